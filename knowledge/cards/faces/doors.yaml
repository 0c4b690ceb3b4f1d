# Second doors of Rooms. The source of the bundle lacks them, and an import replaces them.
- version: 1

- second_face: Access Maze
  cost: "{5}{B}{B}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - may_play: {each: card, in: hand, of: you}
      only: spells
      alternative: [{pay_life: {mana_value: self}}]
      once_a_turn: yes
      while: {turn_of: you}

- second_face: Awakening Hall
  cost: "{6}{B}{B}"
  types: [Enchantment]
  subtypes: [Room]
  abilities: [{whenever: {unlocks_door: self}, do: [{move: {each: [creature, card], in: graveyard, of: you}, to: battlefield}]}]

- second_face: Cadaver Lab
  cost: "{B}"
  types: [Enchantment]
  subtypes: [Room]
  abilities: [{whenever: {unlocks_door: self}, do: [{move: {target: [creature, card], in: graveyard, of: you}, to: hand}]}]

- second_face: Defaced Gallery
  cost: "{1}{R}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - whenever: {declares_attack: you}
      do: [{effect: {affects: {each: [attacking, creature], of: you}, with: [{boost: [1, 0]}]}, until: end_of_turn}]

- second_face: Dim Oubliette
  cost: "{4}{B}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - whenever: {unlocks_door: self}
      do: [{mill: 3}, {move: {choose: [creature, card], in: graveyard, of: you}, to: battlefield}]

- second_face: Drowned Diner
  cost: "{3}{U}{U}"
  types: [Enchantment]
  subtypes: [Room]
  abilities: [{whenever: {unlocks_door: self}, do: [{draw: 3}, {discard: {choose: card, in: hand, of: actor}}]}]

- second_face: Dusty Parlor
  cost: "{2}{W}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - whenever: {cast: [enchantment, spell], player: you}
      do: [{put_counters: +1/+1, on: {target: creature, up_to: yes}, amount: {mana_value: {that: object}}}]

- second_face: Elegant Rotunda
  cost: "{2}{W}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - whenever: {unlocks_door: self}
      do: [{put_counters: +1/+1, on: {target: creature, count: 2, up_to: yes}, amount: 1}]

- second_face: Forgotten Cellar
  cost: "{3}{G}{G}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - whenever: {unlocks_door: self}
      do:
        - {effect: {may_play: {each: card, in: graveyard, of: you}, only: spells}, until: end_of_turn}
        - {effect: {if_would: {moves: [card, {owner: you}], to: graveyard}, goes_to: exile}, until: end_of_turn}

- second_face: Fractured Realm
  cost: "{5}{U}{U}"
  types: [Enchantment]
  subtypes: [Room]
  abilities: [{triggers_again: [], of: [permanent, {controller: you}]}]

- second_face: Hospital Room
  cost: "{3}{W}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - {whenever: {declares_attack: you}, do: [{put_counters: +1/+1, on: {target: [attacking, creature]}, amount: 1}]}

- second_face: Lecture Hall
  cost: "{5}{U}{U}"
  types: [Enchantment]
  subtypes: [Room]
  abilities: [{affects: {each: [another, permanent], of: you}, with: [{gain: hexproof}]}]

- second_face: Locker Room
  cost: "{4}{U}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - {whenever: {deals_damage: [creature, {controller: you}], to: player, combat: yes}, batched: yes, do: [{draw: 1}]}

- second_face: Misty Salon
  cost: "{3}{U}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - whenever: {unlocks_door: self}
      do:
        - {note_amount: {unlocked_doors: {each: {subtype: Room}, of: you}}, as: doors}
        - create:
            name: ""
            types: [Creature]
            subtypes: [Spirit]
            colors: [U]
            power: {that: doors}
            toughness: {that: doors}
            abilities: [flying]

- second_face: Porcelain Gallery
  cost: "{4}{W}{W}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - affects: {each: creature, of: you}
      with: [{base_power: {count: {each: creature, of: you}}}, {base_toughness: {count: {each: creature, of: you}}}]

- second_face: Promising Stairs
  cost: "{2}{U}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - {surveil: 1}
        - {if: {number: {distinct: names, among: {each: {subtype: Room}, of: you}}, is: {at_least: 8}}, then: [win]}

- second_face: Prop Room
  cost: "{2}{W}"
  types: [Enchantment]
  subtypes: [Room]
  abilities: [{untaps_for_others: [creature, {controller: you}]}]

- second_face: Rickety Gazebo
  cost: "{3}{G}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - whenever: {unlocks_door: self}
      do:
        - {mill: 4, as: milled}
        - move:
            choose: permanent_card
            count: 2
            up_to: yes
            among: {those: {present: {that: milled}}, which: where_milled}
          to: hand

- second_face: Ritual Chamber
  cost: "{3}{B}{B}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - whenever: {unlocks_door: self}
      do:
        - create:
            {name: "", types: [Creature], subtypes: [Demon], colors: [B], power: 6, toughness: 6, abilities: [flying]}

- second_face: Shattered Yard
  cost: "{4}{R}"
  types: [Enchantment]
  subtypes: [Room]
  abilities: [{whenever: {step: end, player: you}, do: [{damage: 1, to: {each: opponent}, from: self}]}]

- second_face: Slimy Aquarium
  cost: "{3}{U}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - whenever: {unlocks_door: self}
      do: [{manifest_dread: yes, as: it}, {put_counters: +1/+1, on: {that: it}, amount: 1}]

- second_face: Staff Room
  cost: "{2}{G}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - whenever: {deals_damage: [creature, {controller: you}], to: player, combat: yes}
      do:
        - if: {check: {that: object}, is: face_down}
          then: [{may: [{turn_face_up: {that: object}}], else: [{put_counters: +1/+1, on: {that: object}, amount: 1}]}]
          else: [{put_counters: +1/+1, on: {that: object}, amount: 1}]

- second_face: Steaming Sauna
  cost: "{3}{U}{U}"
  types: [Enchantment]
  subtypes: [Room]
  abilities: [{hand_size: unlimited, who: you}, {whenever: {step: end, player: you}, do: [{draw: 1}]}]

- second_face: Torture Pit
  cost: "{3}{R}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - if_would: {deals_damage: [anything, {not: player}, {controller: you}], to: opponent, combat: no}
      amount: {plus: [{that: amount}, 2]}

- second_face: Tunnel of Hate
  cost: "{4}{R}{R}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - whenever: {declares_attack: you}
      do: [{effect: {affects: {target: [attacking, creature]}, with: [{gain: double strike}]}, until: end_of_turn}]

- second_face: Warped Space
  cost: "{4}{R}{R}"
  types: [Enchantment]
  subtypes: [Room]
  abilities: [{alternative_cost: [{mana: "{0}"}], for: {cast: spell, player: you, from: exile}, once_a_turn: yes}]

- second_face: Weight Room
  cost: "{5}{G}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - whenever: {unlocks_door: self}
      do: [{manifest_dread: yes, as: it}, {put_counters: +1/+1, on: {that: it}, amount: 3}]

- second_face: Widow's Walk
  cost: "{3}{B}"
  types: [Enchantment]
  subtypes: [Room]
  abilities:
    - whenever: {attacks: [creature, {controller: you}], alone: yes}
      do: [{effect: {affects: {that: object}, with: [{boost: [1, 0]}, {gain: deathtouch}]}, until: end_of_turn}]
