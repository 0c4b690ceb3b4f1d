# Cards that leave the command zone without being cast.
- version: 1

- phrase: action
  reads:
    put ~ onto the battlefield from the command zone: {move: self, to: battlefield}

- clues: works_from
  are:
    'put ~ onto the battlefield from the command zone': command
