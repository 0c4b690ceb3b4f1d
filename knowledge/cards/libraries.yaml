# A card that compares a number with the size of a library, which the grammar has no wording for.
- version: 1

- card: Thassa's Oracle
  cost: "{U}{U}"
  types: Creature
  subtypes: [Merfolk, Wizard]
  power: 1
  toughness: 3
  abilities:
    - whenever: [{enters: self}]
      do:
        - {note: {top: {devotion: [U]}, of: you}, as: seen}
        - {look: {that: seen}}
        - {move: {choose: card, up_to: yes, among: {that: seen}, as: taken}, to: library, position: top}
        - {move: {except: {that: taken}, from: {that: seen}}, to: library, position: bottom, at_random: yes}
        # One card more than X is enough to look for, and a library of no set size has it.
        - if: {number: {count: {top: {plus: [{devotion: [U]}, 1]}, of: you}}, is: {at_most: {devotion: [U]}}}
          then: [win]
