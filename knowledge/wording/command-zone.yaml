# Cards that leave the command zone without being cast.
- version: 1

- phrase: action
  reads:
    put ~ onto the battlefield from the command zone: {move: self, to: battlefield}

- clues: works_from
  are:
    'put ~ onto the battlefield from the command zone': command
    # A color chosen before the game holds in every zone (CR 903.4b). Each zone needs a clue of its own.
    'your commander, choose a color': command
    'is your commander, choose a color': battlefield
    'commander, choose a color': stack
    'commander, choose a color before': hand
    'commander, choose a color before the': graveyard
    'commander, choose a color before the game': exile
