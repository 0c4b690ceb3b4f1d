# Other permanents that change objects by amounts or conditions of their own.
- version: 1

- card: Doors of Durin
  cost: "{3}{R}{G}"
  supertypes: [Legendary]
  types: [Artifact]
  abilities:
    - whenever: [{declares_attack: you}]
      do:
        - {scry: 2}
        - {note: {top: 1, of: you}, as: top card}
        - may:
            - {reveal: {that: top card}}
            - if: {check: {that: top card}, is: [creature, card]}
              then:
                - {move: {that: top card}, to: battlefield, tapped: yes, attacking: yes}
                - if: {exists: {each: {subtype: Dwarf}, of: you}}
                  then:
                    - effect: {affects: {that: top card}, with: [{gain: trample}]}
                      until: your_next_turn
                - if: {exists: {each: {subtype: Elf}, of: you}}
                  then:
                    - effect: {affects: {that: top card}, with: [{gain: hexproof}]}
                      until: your_next_turn

- card: Endurance Bobblehead
  cost: "{3}"
  types: [Artifact]
  subtypes: [Bobblehead]
  abilities:
    - {cost: [tap_symbol], do: [{add: {one_type: any_color}}]}
    - cost: [{mana: "{3}"}, tap_symbol]
      do:
        - effect:
            affects:
              target: [creature, {controller: you}]
              count: {count: {each: {subtype: Bobblehead}, of: you}}
              up_to: yes
            with: [{boost: [1, 0]}, {gain: indestructible}]
          until: end_of_turn
      only: [as_sorcery]

- card: Solar Array
  cost: "{3}"
  types: [Artifact]
  abilities:
    - cost: [tap_symbol]
      do:
        - {add: {one_type: any_color}}
        - effect:
            whenever: [{cast: [artifact, spell], player: you}]
            do: [{effect: {affects: {that: object}, with: [{gain: sunburst}]}}]
          until: end_of_turn
          once: yes

- card: Cavernous Maw
  types: [Land]
  subtypes: [Cave]
  abilities:
    - {cost: [tap_symbol], do: [{add: "{C}"}]}
    - cost: [{mana: "{2}"}]
      do:
        - effect:
            affects: self
            with:
              - {add_types: [Creature]}
              - {add_subtypes: [Elemental]}
              - {base_power: 3}
              - {base_toughness: 3}
          until: end_of_turn
      only:
        - if:
            number:
              plus:
                - {count: {each: [another, {subtype: Cave}, {controller: you}]}}
                - {count: {each: [{subtype: Cave}, card], in: [graveyard], of: you}}
            is: {at_least: 3}

- card: Mammoth Harness
  cost: "{3}{G}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [creature]}
    - {affects: enchanted, with: [{lose: flying}]}
    - whenever:
        - {blocks_creature: enchanted, other: creature}
        - {blocked_by: enchanted, other: creature}
      do: [{effect: {affects: {that: other}, with: [{gain: first strike}]}, until: end_of_turn}]

- card: Arcum's Weathervane
  cost: "{2}"
  types: [Artifact]
  abilities:
    - cost: [{mana: "{2}"}, tap_symbol]
      do: [{effect: {affects: {target: [snow, land]}, with: [{remove_supertypes: Snow}]}}]
    - cost: [{mana: "{2}"}, tap_symbol]
      do:
        - {effect: {affects: {target: [{not: snow}, basic, land]}, with: [{add_supertypes: Snow}]}}

- card: The Chain Veil
  cost: "{4}"
  supertypes: [Legendary]
  types: [Artifact]
  abilities:
    - whenever: [{step: end, player: you}]
      if: {not: {happened: {activated: planeswalker, loyalty: yes, player: you}}}
      do: [{lose_life: 2}]
    - cost: [{mana: "{4}"}, tap_symbol]
      do:
        - effect:
            another_use: {activated: [planeswalker, {controller: you}], loyalty: yes, player: you}
          until: end_of_turn

- card: Excavator
  cost: "{2}"
  types: [Artifact]
  abilities:
    - cost: [tap_symbol, {sacrifice: {choose: [basic, land], of: actor}, as: dug}]
      do:
        - {note: {target: creature, as: walker}}
        - for_each: basic_land_types
          do:
            - if: {check: {that: dug}, is: {subtype: {that: each}}}
              then:
                - effect:
                    affects: {that: walker}
                    with: [{gain: {landwalk: [land, {subtype: {that: each}}]}}]
                  until: end_of_turn

- card: Urza Assembles the Titans
  layout: saga
  cost: "{3}{W}{W}"
  types: [Enchantment]
  subtypes: [Saga]
  abilities:
    - read ahead
    - whenever: [{counter_put: self, kind: lore}]
      chapter: [1]
      do:
        - {scry: 4}
        - {may: [{reveal: {top: 1, of: you}, as: outcome1}]}
        - if: {check: {that: outcome1}, is: [planeswalker, card]}
          then: [{move: {that: outcome1}, to: hand}]
    - whenever: [{counter_put: self, kind: lore}]
      chapter: [2]
      do:
        - may:
            - move: {choose: [planeswalker, card, {mana_value: {at_most: 6}}], in: [hand], of: you}
              to: battlefield
    - whenever: [{counter_put: self, kind: lore}]
      chapter: [3]
      do:
        - effect:
            uses_a_turn: 2
            for: {activated: [planeswalker, {controller: you}], loyalty: yes, player: you}
          until: end_of_turn
