# Invented cards for the scenarios about keywords.
- version: 1

- card: Costly Whisper
  cost: "{U}"
  type_line: Instant — Arcane
  text: "As an additional cost to cast this spell, discard a card.\nYou gain 1 life."

- card: Keeper of Old Tales
  cost: "{1}{W}"
  type_line: Creature — Dwarf
  power: 2
  toughness: 2
  text: "Storied\nAs long as you have an enduring story, this creature has flying."

- card: Joint Effort
  cost: "{R}"
  type_line: Instant
  text: "Teamwork 2\nYou gain 1 life. If this spell was cast using teamwork, destroy target artifact."

- card: Twice Promising
  cost: "{1}"
  type_line: Creature — Cat
  power: 2
  toughness: 2
  text: "Offspring {1}\nOffspring {2}\nSquad {1}\nSquad {2}"

- card: Masked Riddler
  cost: "{2}{U}"
  type_line: Creature — Sphinx
  power: 2
  toughness: 3
  text: "Disguise {X}{U}\nWhen this creature is turned face up, you gain X life."
