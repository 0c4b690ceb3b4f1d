# Cards with two faces, where the bundle lacks the second face of the real ones.
- version: 1

- card: Fen Pupil // Fen Master
  layout: flip
  faces:
    - {name: Fen Pupil, cost: "{1}{B}", types: [Creature], subtypes: [Rat], power: 1, toughness: 1}
    - {name: Fen Master, supertypes: [Legendary], types: [Creature], subtypes: [Rat, Wizard], power: 4, toughness: 2}
