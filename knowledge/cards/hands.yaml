# Cards that watch a hand in a way of their own.
- version: 1

# Its "if" is part of the state that it waits for, and is checked again as it resolves.
- card: Veiled Crocodile
  cost: "{2}{U}"
  types: Enchantment
  abilities:
    - when:
        - {exists: {each: [player, {such_that: {number: {count: {each: card, in: hand, of: {that: candidate}}}, is: {equals: 0}}}]}}
        - {check: self, is: enchantment}
      do:
        - if: {check: self, is: enchantment}
          then: [{effect: {affects: self, with: [{set_types: Creature}, {set_subtypes: Crocodile}, {base_power: 4}, {base_toughness: 4}]}}]

- card: Teachings of the Archaics
  cost: "{2}{U}"
  types: Sorcery
  subtypes: Lesson
  abilities:
    - spell:
        - {note_amount: {greatest: {count: {each: card, in: hand, of: {that: candidate}}}, among: {each: opponent}}, as: most}
        - if: {number: {that: most}, is: {at_least: {plus: [{count: {each: card, in: hand, of: you}}, 4]}}}
          then: [{draw: 3}]
          else: [{if: {number: {that: most}, is: {at_least: {plus: [{count: {each: card, in: hand, of: you}}, 1]}}}, then: [{draw: 2}]}]

- card: Tainted Specter
  cost: "{3}{B}"
  types: Creature
  subtypes: Specter
  power: 2
  toughness: 2
  abilities:
    - flying
    - cost: [{mana: "{1}{B}{B}"}, tap_symbol]
      only: [as_sorcery]
      do:
        - {note: {target: player, as: victim}}
        - pay: [{move: {choose: card, in: hand, of: actor}, to: library, position: top}]
          by: {that: victim}
          else:
            - {discard: {choose: card, in: hand, of: actor}, by: {that: victim}, as: lost}
            - {if: {did: lost}, then: [{damage: 1, to: [{each: creature}, {each: player}], from: self}]}

- card: Cryptic Gateway
  cost: "{5}"
  types: Artifact
  abilities:
    - cost: [{tap: {choose: [untapped, creature, {controller: you}], count: 2}, as: keepers}]
      do:
        - may:
            - move:
                choose:
                  - creature
                  - card
                  - such_that: {not: {check: {that: keepers}, is: {not: {subtype: {creature_types_of: {that: candidate}}}}}}
                in: hand
                of: you
              to: battlefield

- card: Abaddon the Despoiler
  cost: "{2}{U}{B}{R}"
  supertypes: Legendary
  types: Creature
  subtypes: [Astartes, Warrior]
  power: 5
  toughness: 5
  abilities:
    - trample
    - affects: {each: [spell, was_cast, {cast_from: hand}, {owner: you}, {mana_value: {at_most: {total: {loses_life: opponent}}}}], in: stack, of: you}
      with: [{gain: cascade}]
      while: {turn_of: you}

- card: Hand of Vecna
  cost: "{3}"
  supertypes: Legendary
  types: Artifact
  subtypes: Equipment
  abilities:
    - whenever: {step: combat, player: you}
      do:
        - {note_amount: {count: {each: card, in: hand, of: you}}, as: size}
        - effect:
            affects: {choose: [creature, {any: [enchanted, [{named: Vecna}, {controller: you}]]}]}
            with: [{boost: [{that: size}, {that: size}]}]
          until: end_of_turn
    - {equip: [{pay_life: {count: {each: card, in: hand, of: you}}}]}
    - {equip: [{mana: "{2}"}]}

- card: Otterball Antics
  cost: "{1}{U}"
  types: Sorcery
  abilities:
    - spell:
        - {create: {name: "", types: Creature, subtypes: Otter, colors: [U, R], power: 1, toughness: 1, abilities: [prowess]}, as: otter}
        - if: {check: self, is: [was_cast, {not: [{cast_from: hand}, {owner: you}]}]}
          then: [{put_counters: +1/+1, on: {that: otter}, amount: 1}]
    - {flashback: [{mana: "{3}{U}"}]}

- card: Narset Transcendent
  cost: "{2}{W}{U}"
  supertypes: Legendary
  types: Planeswalker
  subtypes: Narset
  loyalty: 6
  abilities:
    - cost: [{loyalty: 1}]
      do:
        - {look: {top: 1, of: you}, as: seen}
        - if: {check: {that: seen}, is: [{not: creature}, {not: land}, card]}
          then: [{may: [{reveal: {that: seen}}, {move: {that: seen}, to: hand}]}]
    - cost: [{loyalty: -2}]
      do:
        - effect:
            whenever: {cast: [{any: [instant, sorcery]}, spell], player: you, from: hand}
            do: [{effect: {affects: {that: object}, with: [{gain: rebound}]}}]
          until: end_of_turn
          once: yes
    - cost: [{loyalty: -9}]
      do: [{emblem: [{cant: {cast: [{not: creature}, spell], player: opponent}}]}]
