# The inner steps of putting cards into a library, and of effects on scrying.
- version: 2

- rule: place-on-top
  when:
    - doing: {instruction: {place_on_top: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $card}
    - not: {zone: {object: $card, zone: library}}
    - owner: {object: $card, player: $owner}
  then:
    - proposes: {event: {moves: $card, to: library, position: top, player: $owner, how: to be ordered}}

- rule: part-at-the-ends
  when:
    - doing: {instruction: {part_at_the_ends: $things, raised: $raised}, context: $context}
    - collect: {of: $card, where: [each: {of: $raised, in: $context, is: $card}], is: $up}
    - each: {of: $things, in: $context, is: $card}
    - owner: {object: $card, player: $owner}
  then:
    - proposes: {event: {moves: $card, to: library, position: "= 'top' if $card in $up else 'bottom'", player: $owner}}

- rule: effect-watches-for-scrying
  when:
    - any:
        - in_force: {ability: {scries_more: _, whole: $ability}, source: $source, id: $id, context: $context}
        - in_force: {ability: {surveils_more: _, whole: $ability}, source: $source, id: $id, context: $context}
        - in_force: {ability: {draws_to_scry: _, whole: $ability}, source: $source, id: $id, context: $context}
  then:
    - watches_actions: {source: $source, id: $id, ability: $ability, context: $context}

- rule: returns-on-untapping
  when:
    - event: {event: {about_to_untap: $player}}
    - effect: {id: $id, ability: {returns_on_untapping: $object}, context: $context}
    - test: $context.you == $player
  then:
    - entails: {event: {ends: $id}}

- rule: returns-as-its-effect-ends
  when:
    - event: {event: {ends: $id}}
    - effect: {id: $id, ability: {returns_on_untapping: $things}, context: $context}
    - each: {of: $things, in: $context, is: $object}
    - zone: {object: $object, zone: battlefield}
    - owner: {object: $object, player: $owner}
  then:
    - entails: {event: {moves: $object, to: hand, player: $owner}}

- rule: card-was-explored
  when:
    - doing: {instruction: {make: {explores: $object}}, context: $context}
    - member: {of: $context.explored, is: $card}
    - exists: {watches: {word: explores_a}}
  then:
    - proposes: {event: {explores_a: $object, other: $card, player: $context.actor}}

- rule: explored-card-is-seen
  when: [event: {event: {explores_a: _, whole: $event}}]
  then: [occurs: {event: $event, form: $event}]

- rule: add-both-chosen-counters
  when: [doing: {instruction: {add_one: [$first, $second], on: $things}, context: $context}]
  then:
    - expands:
        instructions: [{put_counters: $first, on: $things, amount: 1}, {put_counters: $second, on: $things, amount: 1, together: yes}]
        context: $context
