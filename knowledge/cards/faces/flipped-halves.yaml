# Lower halves of flip cards. The source of the bundle lacks them, and an import replaces them.
- version: 1

- second_face: Autumn-Tail, Kitsune Sage
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Fox, Wizard]
  power: 4
  toughness: 5
  abilities:
    - cost: [{mana: "{1}"}]
      do:
        - attach: {target: [{subtype: Aura}, {attached_to: creature}], as: aura}
          to: {choose: [creature, {not: {bearing: {is: {that: aura}}}}]}

- second_face: Azamuki, Treachery Incarnate
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Spirit]
  power: 5
  toughness: 2
  abilities:
    - cost: [{remove_counters: ki, from: self, amount: 1}]
      do: [{effect: {affects: {target: creature}, with: [{control: you}]}, until: end_of_turn}]

- second_face: Dokai, Weaver of Life
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Monk]
  power: 3
  toughness: 3
  abilities:
    - cost: [{mana: "{4}{G}{G}"}, tap_symbol]
      do:
        - {note_amount: {count: {each: land, of: you}}, as: lands}
        - create:
            name: ""
            types: [Creature]
            subtypes: [Elemental]
            colors: [G]
            power: {that: lands}
            toughness: {that: lands}

- second_face: Erayo's Essence
  supertypes: [Legendary]
  types: [Enchantment]
  abilities: [{whenever: {cast: spell, player: opponent, nth: {equals: 1}}, do: [{counter: {that: object}}]}]

- second_face: Goka the Unjust
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Ogre, Shaman]
  power: 4
  toughness: 4
  abilities:
    - cost: [tap_symbol]
      do:
        - damage: 4
          to: {target: [creature, {such_that: {happened: {dealt_damage: {is: {that: candidate}}}}}]}
          from: self

- second_face: Homura's Essence
  supertypes: [Legendary]
  types: [Enchantment]
  abilities:
    - affects: {each: creature, of: you}
      with:
        - {boost: [2, 2]}
        - {gain: flying}
        - {gain: {cost: [{mana: "{R}"}], do: [{effect: {affects: self, with: [{boost: [1, 0]}]}, until: end_of_turn}]}}

- second_face: Ichiga, Who Topples Oaks
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Spirit]
  power: 4
  toughness: 3
  abilities:
    - trample
    - cost: [{remove_counters: ki, from: self, amount: 1}]
      do: [{effect: {affects: {target: creature}, with: [{boost: [2, 2]}]}, until: end_of_turn}]

- second_face: Jaraku the Interloper
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Spirit]
  power: 3
  toughness: 4
  abilities:
    - cost: [{remove_counters: ki, from: self, amount: 1}]
      do:
        - {note: {target: spell, in: stack, as: it}}
        - {pay: [{mana: "{2}"}], by: {controller_of: {that: it}}, else: [{counter: {that: it}}]}

- second_face: Kaiso, Memory of Loyalty
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Spirit]
  power: 3
  toughness: 4
  abilities:
    - flying
    - cost: [{remove_counters: ki, from: self, amount: 1}]
      do: [{effect: {prevent: {deals_damage: anything, to: {is: {target: creature}}}}, until: end_of_turn}]

- second_face: Kenzo the Hardhearted
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Samurai]
  power: 3
  toughness: 4
  abilities: [double strike, {bushido: 2}]

- second_face: Kuon's Essence
  supertypes: [Legendary]
  types: [Enchantment]
  abilities:
    - {whenever: {step: upkeep, player: player}, do: [{sacrifice: {choose: creature, of: actor}, by: {that: player}}]}

- second_face: Nighteyes the Desecrator
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Rat, Wizard]
  power: 4
  toughness: 2
  abilities: [{cost: [{mana: "{4}{B}"}], do: [{move: {target: [creature, card], in: graveyard}, to: battlefield}]}]

- second_face: Rune-Tail's Essence
  supertypes: [Legendary]
  types: [Enchantment]
  abilities: [{prevent: {deals_damage: anything, to: [creature, {controller: you}]}}]

- second_face: Sasaya's Essence
  supertypes: [Legendary]
  types: [Enchantment]
  abilities:
    - whenever: {tapped_for_mana: [land, {controller: you}]}
      do:
        - add: {combination: types_produced}
          times: {count: {each: [land, {not: {is: {that: object}}}, {named: {names_of: {that: object}}}], of: you}}

- second_face: Scarmaker
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Spirit]
  power: 4
  toughness: 4
  abilities:
    - cost: [{remove_counters: ki, from: self, amount: 1}]
      do: [{effect: {affects: {target: creature}, with: [{gain: fear}]}, until: end_of_turn}]

- second_face: Shidako, Broodmistress
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Snake, Shaman]
  power: 3
  toughness: 3
  abilities:
    - cost: [{mana: "{G}"}, {sacrifice: {choose: creature, of: actor}}]
      do: [{effect: {affects: {target: creature}, with: [{boost: [3, 3]}]}, until: end_of_turn}]

- second_face: Stabwhisker the Odious
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Rat, Shaman]
  power: 3
  toughness: 3
  abilities:
    - whenever: {step: upkeep, player: opponent}
      do: [{lose_life: {minus: [3, {count: {each: card, in: hand, of: actor}}]}, by: {that: player}}]

- second_face: Tobita, Master of Winds
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 3
  toughness: 3
  abilities: [{affects: {each: creature, of: you}, with: [{gain: flying}]}]

- second_face: Tok-Tok, Volcano Born
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Goblin, Shaman]
  power: 2
  toughness: 2
  abilities:
    - {protection: {color: R}}
    - {if_would: {deals_damage: [{color: R}, anything, {not: player}], to: player}, amount: {plus: [{that: amount}, 1]}}

- second_face: Tomoya the Revealer
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 2
  toughness: 3
  abilities:
    - cost: [{mana: "{3}{U}{U}"}, tap_symbol]
      do: [{draw: {count: {each: card, in: hand, of: you}}, by: {target: player}}]
