# Keywords that say what an object is.
- version: 1

- rule: changeling
  cites: 702.73a
  says: Changeling makes an object every creature type, in every zone.
  when: [keyword: changeling]
  then: [means: {keyword: changeling, ability: {affects: self, with: [all_creature_types], defining: yes}}]

- rule: devoid
  cites: 702.114a
  says: Devoid makes an object colorless, in every zone.
  when: [keyword: devoid]
  then: [means: {keyword: devoid, ability: {affects: self, with: [set_colors: []], defining: yes}}]

- rule: living-metal
  cites: 702.161a
  says: A Vehicle with living metal is an artifact creature during its controller's turn.
  when: [keyword: living metal]
  then: [means: {keyword: living metal, ability: {affects: self, with: [add_types: [Artifact, Creature]], while: {turn_of: you}}}]

- rule: reconfigure
  cites: [702.151a, 702.151b]
  says: Reconfigure attaches or unattaches the Equipment at sorcery timing, and while attached it is not a creature.
  when: [keyword: {ability: {reconfigure: $cost, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        place: 0
        ability:
          cost: $cost
          do: [reconfigures: {target: [creature, another], of: you}]
          only: [as_sorcery]
          keyword: reconfigure
    - means:
        keyword: $keyword
        place: 1
        ability:
          cost: $cost
          do: [reconfigures: []]
          only: [as_sorcery, if: {check: self, is: {attached_to: creature}}]
          keyword: unattach
    - means:
        keyword: $keyword
        place: 2
        ability: {affects: self, with: [remove_types: [Creature]], while: {exists: enchanted}}

- rule: reconfigured-onto-a-creature
  cites: 301.5c
  says: An Equipment with reconfigure can be attached though it is a creature.
  when:
    - doing: {instruction: {reconfigures: $things}, context: $context}
    - zone: {object: $context.self, zone: battlefield}
    - each: {of: {present: $things}, in: $context, is: $host}
    - not: {attached: {object: $context.self, to: $host}}
  then:
    - proposes: {event: {attached: $context.self, to: $host}}

- rule: reconfigured-off
  when:
    - doing: {instruction: {reconfigures: []}, context: $context}
    - attached: {object: $context.self, to: $host}
    - zone: $context.self
  then: [proposes: {event: {unattached: $context.self, to: $host}}]

- rule: station
  cites: 702.184a
  says: Station taps another creature, at sorcery timing, for as many charge counters as its power.
  when: [keyword: station]
  then:
    - means:
        keyword: station
        ability:
          cost: [{tap: {choose: [creature, another, untapped], of: you}, as: crew}]
          do: [{put_counters: charge, on: self, amount: {power: {that: crew}}}]
          only: [as_sorcery]
          keyword: station

- rule: ascend-on-a-permanent
  cites: 702.131b
  says: A player with ten or more permanents, one of them with ascend, gets the city's blessing for good.
  when:
    - ability: {ability: ascend, object: $object}
    - zone: {object: $object, zone: battlefield}
    - controller: {object: $object, player: $player}
    - not: {blessed: $player}
    - count:
        of: $other
        where: [controller: {object: $other, player: $player}, zone: {object: $other, zone: battlefield}]
        is: $n
    - test: $n >= 10
  then:
    - state_based: {event: {sets: {blessed: $player}, player: $player}}

- rule: ascend-on-a-spell
  cites: 702.131a
  says: An instant or sorcery with ascend first gives the city's blessing to a controller of ten or more permanents.
  when: [keyword: ascend]
  then: [means: {keyword: ascend, ability: {spell: [ascends: self]}}]

- rule: spell-ascends
  when:
    - doing: {instruction: {ascends: _}, context: $context}
    - matches: {thing: $context.self, filter: {any: [instant, sorcery]}, in: $context}
    - holds: {condition: {number: {count: {each: permanent, of: you}}, is: {at_least: 10}}, in: $context}
  then:
    - proposes: {event: {sets: {blessed: $context.you}, player: $context.you}}

- {define: citys_blessing, kind: condition, when: [blessed: $in.you]}
- define: citys_blessing
  kind: condition
  cites: 702.131d
  says: The city's blessing comes at once, before anything checks for it.
  when:
    - ability: {ability: ascend, object: $object}
    - zone: {object: $object, zone: battlefield}
    - controller: {object: $object, player: $in.you}
    - count:
        of: $other
        where: [controller: {object: $other, player: $in.you}, zone: {object: $other, zone: battlefield}]
        is: $n
    - test: $n >= 10

- rule: start-your-engines
  cites: [702.179a, 702.179d]
  says: Its controller's speed becomes 1, and then rises once in each of their turns when an opponent loses life, up to 4.
  when:
    - ability: {ability: start your engines, object: $object}
    - zone: {object: $object, zone: battlefield}
    - controller: {object: $object, player: $player}
    - not: {speed: $player}
  then:
    - state_based: {event: {sets: {speed: $player, amount: 1}, player: $player}}
    - state_based:
        event:
          starts:
            whenever: [{loses_life: opponent, provided: {turn_of: you}}]
            if: {number: speed, is: {at_most: 3}}
            do: [make: {adjusts: {speed: $player}, amount: 1}]
            batched: yes
            times_a_turn: 1
          context: = context(null, $player)
          player: $player

- {define: speed, kind: amount, when: [sum: {of: $amount, where: [speed: {player: $in.you, amount: $amount}], is: $n}], gives: $n}
