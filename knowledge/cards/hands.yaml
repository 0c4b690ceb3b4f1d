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
