# Keywords that trigger when a spell is cast, or that set up a trigger to cast it.
- version: 1

- rule: storm
  cites: 702.40a
  says: When it is cast, it is copied for each spell that was cast before it this turn.
  when: [keyword: storm]
  then:
    - means:
        keyword: storm
        ability: {whenever: [cast: self], from: [stack], do: [{copy_spell: self, count: earlier_spells, new_targets: yes}]}

- define: earlier_spells
  kind: amount
  when: [count: {where: [happened: {word: cast, event: $cast}, test: $cast.serial < $in.event.serial], is: $n}]
  gives: $n

- rule: gravestorm
  cites: 702.69a
  says: When it is cast, it is copied for each permanent that went to a graveyard this turn.
  when: [keyword: gravestorm]
  then:
    - means:
        keyword: gravestorm
        ability:
          whenever: [cast: self]
          from: [stack]
          do: [{copy_spell: self, count: {occurrences: {dies: anything}}, new_targets: yes}]

- rule: ripple
  cites: 702.60a
  says: When it is cast, its caster may reveal that many cards, cast its namesakes free, and put the rest on the bottom.
  when: [keyword: {ability: {ripple: $n, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [cast: self]
          from: [stack]
          do:
            - may:
                - {note: {top: $n, of: you}, as: revealed}
                - for_each: {those: {that: revealed}, which: namesake}
                  do: [may: [{cast: {that: each}, free: yes}]]
                - {move: {those: {present: {that: revealed}}, which: {in: [library]}}, to: library, position: bottom}

- {define: namesake, kind: filter, when: [name: {object: $in.self, name: $name}, name: {object: $it, name: $name}]}

- rule: cascade
  cites: 702.85a
  says: When it is cast, cards are exiled down to a cheaper nonland card, which may be cast free; the rest go to the bottom.
  when: [keyword: cascade, let: {$cheaper: [not: land, mana_value: {at_most: {minus: [mana_value: self, 1]}}]}]
  then:
    - means:
        keyword: cascade
        ability:
          whenever: [cast: self]
          from: [stack]
          do:
            - {note: {down_to: $cheaper, of: you}, as: passed}
            - {note: {those: {that: passed}, which: $cheaper}, as: hit}
            - exile: {that: passed}
            - {if: {did: hit}, then: [may: [cascade_into: {that: hit}]]}
            - {move: {those: {present: {that: passed}}, which: {in: [exile]}}, to: library, position: bottom}

- rule: cascade-casts
  cites: 702.85a
  says: The card that cascade finds is cast without paying its mana cost.
  when: [doing: {instruction: {cascade_into: $things}, context: $context}]
  then: [expands: {instructions: {cast: $things, free: yes}, context: $context}]

- rule: rebound
  cites: 702.88a
  says: A spell cast from hand is exiled as it resolves, and may be cast free in its controller's next upkeep.
  when:
    - event: {event: {moves: $spell, from: stack, to: graveyard, resolved: yes, becomes: $card, whole: $event}}
    - ability: {object: $spell, ability: rebound}
    - cast_from: {object: $spell, zone: hand}
    - controller: {object: $spell, player: $player}
    - owner: {object: $spell, player: $player}
  then:
    - replaces:
        event: $event
        source: $spell
        id: rebound
        context: = context($spell, $player)
        rank: 4
        becomes: = but($event, 'to', 'exile')
        instead: [{effect: {whenever: [{step: upkeep, player: you}], do: [may: [{cast: $card, free: yes}]]}, once: yes}]

- rule: miracle
  cites: [702.94a, 603.11]
  says: A player may reveal it as their first draw of the turn, which triggers a chance to cast it for its miracle cost.
  when:
    - event: {event: {draws: $player, serial: $serial}}
    - event: {event: {moves: _, from: library, to: hand, becomes: $card}}
    - ability: {object: $card, ability: {miracle: _}}
    - owner: {object: $card, player: $player}
    - not: [happened: {word: draws, event: {draws: $player, serial: $earlier}}, test: $earlier < $serial]
  then:
    - follows_up:
        instructions: [may: [reveal: self, trigger: [may: [{cast: self, with: miracle}]]]]
        context: = context($card, $player)

- rule: miracle-cost
  cites: 702.94a
  says: The miracle cost is on offer only as the miracle trigger resolves.
  when: [intends: {card: $card}, ability: {object: $card, ability: {miracle: $cost}}]
  then: [offers: {card: $card, option: miracle, alternative: $cost}]

- rule: no-miracle-at-will
  cites: 702.94a
  says: The miracle cost is on offer only as the miracle trigger resolves.
  when: [intends: {card: $card, options: $options, instructed: no}, test: "'miracle' in listed($options)"]
  then: [forbidden: {subject: $card, reason: its miracle ability is not resolving}]

- rule: extort
  cites: 702.101a
  says: With each spell, its controller may pay {W/B} to drain 1 life from each opponent.
  when: [keyword: extort]
  then:
    - means:
        keyword: extort
        ability:
          whenever: [{cast: spell, player: you}]
          do: [{pay: [mana: "{W/B}"], then: [{lose_life: 1, by: {each: opponent}, as: drained}, gain_life: {that: drained}]}]

- rule: demonstrate
  cites: 702.144a
  says: Its caster may copy it, and then an opponent of their choice copies it too.
  when: [keyword: demonstrate]
  then:
    - means:
        keyword: demonstrate
        ability:
          whenever: [cast: self]
          from: [stack]
          do:
            - may:
                - {copy_spell: self, new_targets: yes}
                - {pick: opponent, as: pupil}
                - {copy_spell: self, new_targets: yes, by: {that: pupil}}

- rule: cipher
  cites: 702.99a
  says: As it resolves, the card may be exiled, encoded on a creature of its controller's.
  when: [keyword: cipher]
  then:
    - means:
        keyword: cipher
        ability:
          spell:
            - if: [{check: self, is: card}, exists: {each: creature, of: you}]
              then: [may: [encode_on: {choose: creature, of: you}]]
          from: [stack]

- rule: encoded
  cites: [702.99a, 702.99c]
  says: While the card stays in exile, the creature's combat damage to a player lets a copy of it be cast free.
  when: [doing: {instruction: {encode_on: $things}, context: $context}, each: {of: $things, in: $context, is: $creature}]
  then:
    - expands: {instructions: [exile: self, lend_cipher: $creature], context: $context}

- rule: creature-has-the-cipher
  when:
    - doing: {instruction: {lend_cipher: $creature}, context: $context}
    - each: {of: {present: self}, in: $context, is: $card}
  then:
    - expands:
        instructions:
          effect:
            affects: $creature
            with:
              - gain:
                  whenever: [{deals_damage: self, to: player, combat: yes}]
                  do: [may: [{copy_card: $card, as: copy}, {cast: {that: copy}, free: yes}]]
          until: {no_longer: {exists: {present: $card}}}
        context: $context

- rule: increment
  cites: 702.191a
  says: It gets a +1/+1 counter when its controller spends more mana on a spell than its power or its toughness.
  when: [keyword: increment, let: {$below: {not: {at_least: {mana_spent: {that: object}}}}}]
  then:
    - means:
        keyword: increment
        ability:
          whenever: [{cast: spell, player: you}]
          if: {check: self, is: [creature, any: [power: $below, toughness: $below]]}
          do: [{put_counters: +1/+1, on: self, amount: 1}]
