# What restricted mana may be spent on, and special actions.
- version: 2

- form: spending
  prints:
    to pay a morph cost: {pays_to_turn_up: morph}
    to pay a mana cost to turn a manifested creature face up: {pays_to_turn_up: manifest}

- form: whole
  prints:
    you may discard <this> any time you could cast an instant: {special: {discard: self}, do: [], from: hand}
