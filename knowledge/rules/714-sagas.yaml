# A chapter is a trigger on the lore counter of that number; section 603 sees to it.
- version: 1

- rule: final-chapter
  cites: 714.2d
  says: A Saga's final chapter is the highest among its chapter abilities.
  when:
    - subtype: {subtype: Saga, object: $saga}
    - max: {of: $n, where: [ability: {object: $saga, ability: $ability}, member: {of: $ability.chapter, is: $n}], is: $last}
  then:
    - final_chapter: {object: $saga, number: $last}

- rule: saga-enters-with-lore
  cites: 714.3a
  says: A Saga without read ahead enters with a lore counter.
  when:
    - entering: $saga
    - subtype: {object: $saga, subtype: Saga}
    - not: {ability: {object: $saga, ability: read ahead}}
    - event: {event: {moves: _, to: battlefield, becomes: $saga, whole: $event}}
  then:
    - replaces:
        {event: $event, source: $saga, id: lore, rank: 3,
         becomes: "= but($event, 'counters', joined($event.counters, (('lore', 1),)))"}

- rule: read-ahead
  cites: [714.3b, 702.155b]
  says: A Saga with read ahead enters with as many lore counters as the chapter that its controller picks.
  when:
    - entering: $saga
    - ability: {object: $saga, ability: read ahead}
    - final_chapter: {object: $saga, number: $last}
    - event: {event: {moves: _, to: battlefield, becomes: $saga, player: $player, whole: $event}}
  then:
    - replaces:
        {event: $event, source: $saga, id: lore, context: "= context($saga, $player)", rank: 3, becomes: $event,
         first: {start_at: {choose: {one_among: "= numbers(1, $last)"}}}}

- rule: saga-starts-at-the-chapter
  when: [doing: {instruction: {start_at: [$n]}, context: $context}]
  then: [proposes: {event: {will_enter: $context.self, key: counters, value: [[lore, $n]], player: $context.actor}}]

- rule: skipped-chapters
  cites: 702.155a
  says: In the turn that it enters, such a Saga's chapter triggers only at exactly that many lore counters.
  when:
    - noticed: {source: $saga, id: $id, ability: $ability, form: $form}
    - test: $ability.chapter
    - ability: {object: $saga, ability: read ahead}
    - happened: {word: enters, event: {enters: $saga}}
    - not: {counters: {holder: $saga, kind: lore, amount: $form.place}}
  then:
    - suppressed: {source: $saga, id: $id, form: $form, by: $saga}

- rule: saga-advances
  cites: 714.3c
  says: As their first main phase begins, a player puts a lore counter on each of their Sagas; no effect does this.
  when:
    - event: {event: {step: main, player: $player}}
    - final_chapter: $saga
    - zone: {object: $saga, zone: battlefield}
    - controller: {object: $saga, player: $player}
  then:
    - entails: {event: {counters_put: $saga, kind: lore, amount: 1, player: $player, by_effect: no}}

- rule: saga-is-over
  cites: [704.5s, 714.4]
  says: A Saga that has reached its final chapter is sacrificed once none of its chapters waits to resolve.
  when:
    - counters: {kind: lore, holder: $saga, amount: $n}
    - final_chapter: {object: $saga, number: $last}
    - test: $n >= $last
    - zone: {object: $saga, zone: battlefield}
    - not:
        - any:
            - waiting: {source: $saga, ability: $ability}
            - [stacked: {object: $trigger, source: $saga, ability: $ability}, zone: $trigger]
        - test: $ability.chapter
  then:
    - state_based: {event: {sacrificed: $saga}}
