# The predefined tokens of 111.10. One that is given no name is named for its subtype (111.4).
- version: 1

- token: Treasure
  name: Treasure Token
  types: [Artifact]
  subtypes: [Treasure]
  abilities:
    - {cost: [tap_symbol, {sacrifice: self}], do: [{add: {one_type: any_color}}]}

- token: Food
  name: Food Token
  types: [Artifact]
  subtypes: [Food]
  abilities:
    - {cost: [{mana: "{2}"}, tap_symbol, {sacrifice: self}], do: [{gain_life: 3}]}

- token: Gold
  name: Gold Token
  types: [Artifact]
  subtypes: [Gold]
  abilities:
    - {cost: [{sacrifice: self}], do: [{add: {one_type: any_color}}]}

- token: Walker
  types: [Creature]
  subtypes: [Zombie]
  colors: [B]
  power: 2
  toughness: 2

- token: Shard
  name: Shard Token
  types: [Enchantment]
  subtypes: [Shard]
  abilities:
    - {cost: [{mana: "{2}"}, {sacrifice: self}], do: [{scry: 1}, {draw: 1}]}

- token: Clue
  name: Clue Token
  types: [Artifact]
  subtypes: [Clue]
  abilities:
    - {cost: [{mana: "{2}"}, {sacrifice: self}], do: [{draw: 1}]}

- token: Blood
  name: Blood Token
  types: [Artifact]
  subtypes: [Blood]
  abilities:
    - cost: [{mana: "{1}"}, tap_symbol, {discard: {choose: card, in: hand, of: actor}}, {sacrifice: self}]
      do: [{draw: 1}]

- token: Powerstone
  name: Powerstone Token
  types: [Artifact]
  subtypes: [Powerstone]
  abilities:
    - &for_artifacts
      cost: [tap_symbol]
      do: [{add: "{C}", spend_only: [{cast: artifact}, {activated: anything}, {pays_for: anything}]}]

- token: Incubator
  layout: transform
  faces:
    - name: Incubator Token
      types: [Artifact]
      subtypes: [Incubator]
      abilities:
        - {cost: [{mana: "{2}"}], do: [{transform: self}]}
    - {name: Phyrexian Token, types: [Artifact, Creature], subtypes: [Phyrexian], power: 0, toughness: 0}

- token: Cursed Role
  name: Cursed
  types: [Enchantment]
  subtypes: [Aura, Role]
  abilities:
    - {enchant: creature}
    - {affects: enchanted, with: [{base_power: 1}, {base_toughness: 1}]}

- token: Monster Role
  name: Monster
  types: [Enchantment]
  subtypes: [Aura, Role]
  abilities:
    - {enchant: creature}
    - {affects: enchanted, with: [{boost: [1, 1]}, {gain: trample}]}

- token: Royal Role
  name: Royal
  types: [Enchantment]
  subtypes: [Aura, Role]
  abilities:
    - {enchant: creature}
    - {affects: enchanted, with: [{boost: [1, 1]}, {gain: {ward: [{mana: "{1}"}]}}]}

- token: Sorcerer Role
  name: Sorcerer
  types: [Enchantment]
  subtypes: [Aura, Role]
  abilities:
    - {enchant: creature}
    - {affects: enchanted, with: [{boost: [1, 1]}, {gain: {whenever: {attacks: self}, do: [{scry: 1}]}}]}

- token: Virtuous Role
  name: Virtuous
  types: [Enchantment]
  subtypes: [Aura, Role]
  abilities:
    - {enchant: creature}
    - affects: enchanted
      with: [{boost: [{count: {each: enchantment, of: you}}, {count: {each: enchantment, of: you}}]}]

- token: Wicked Role
  name: Wicked
  types: [Enchantment]
  subtypes: [Aura, Role]
  abilities:
    - {enchant: creature}
    - {affects: enchanted, with: [{boost: [1, 1]}]}
    - {whenever: {dies: self}, do: [{lose_life: 1, by: {each: opponent}}]}

- token: Young Hero Role
  name: Young Hero
  types: [Enchantment]
  subtypes: [Aura, Role]
  abilities:
    - {enchant: creature}
    - affects: enchanted
      with:
        - gain:
            whenever: {attacks: self}
            if: {check: self, is: {toughness: {at_most: 3}}}
            do: [{put_counters: +1/+1, on: self, amount: 1}]

- token: Map
  name: Map Token
  types: [Artifact]
  subtypes: [Map]
  abilities:
    - cost: [{mana: "{1}"}, tap_symbol, {sacrifice: self}]
      only: [as_sorcery]
      do: [{explore: {target: [creature, {controller: you}]}}]

- token: Junk
  name: Junk Token
  types: [Artifact]
  subtypes: [Junk]
  abilities:
    - cost: [tap_symbol, {sacrifice: self}]
      only: [as_sorcery]
      do:
        - {exile: {top: 1, of: you}, as: card}
        - {effect: {may_play: {that: card}}, until: end_of_turn}

- token: Lander
  name: Lander Token
  types: [Artifact]
  subtypes: [Lander]
  abilities:
    - cost: [{mana: "{2}"}, tap_symbol, {sacrifice: self}]
      do:
        - {search: [basic, land], as: found}
        - {move: {that: found}, to: battlefield, tapped: yes}
        - shuffle

- token: Mutagen
  name: Mutagen Token
  types: [Artifact]
  subtypes: [Mutagen]
  abilities:
    - cost: [{mana: "{1}"}, tap_symbol, {sacrifice: self}]
      only: [as_sorcery]
      do: [{put_counters: +1/+1, on: {target: creature}, amount: 1}]

- token: Vibranium
  name: Vibranium Token
  types: [Artifact]
  subtypes: [Vibranium]
  abilities: [indestructible, *for_artifacts]
