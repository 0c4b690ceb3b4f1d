# Cards for what a player who has left would have had to choose, and for losing the game.
- version: 2

- card: Dye Peddler
  cost: "{2}"
  types: [Creature]
  power: 2
  toughness: 2
  abilities:
    - whenever: [attacks: self]
      do:
        - {pick: color, by: defending_player, as: dye}
        - {effect: {affects: self, with: [set_colors: {that: dye}]}, until: end_of_turn}

- card: Homeward Beacon
  cost: "{2}"
  types: [Artifact]
  abilities:
    - {if_would: {moves: creature, to: exile}, goes_to: hand}

- card: Sunken Beacon
  cost: "{2}"
  types: [Artifact]
  abilities:
    - {if_would: {moves: creature, to: exile}, goes_to: graveyard}

- card: Second Wind Charm
  cost: "{2}"
  types: [Artifact]
  abilities:
    - {if_would: {loses_game: you}, instead: [sacrifice: self, set_life: 5]}

- card: Toll Gate of Echoes
  cost: "{2}"
  types: [Artifact]
  abilities:
    - whenever: [enters: creature]
      do: [{pay: [pay_life: 0], else: [gain_life: 1]}]
