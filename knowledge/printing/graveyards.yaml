# Where a card lies in a graveyard, and how it came there.
- version: 2

- form: qualifier
  prints:
    that <past>be* put there from the battlefield this turn: {such_that: {happened: {moves: $it, from: battlefield}}}
    that <past>be* put there this turn: {such_that: {happened: {moves: $it}}}
    that be* nearest the top: {topmost: $_}
    that be* at the bottom: bottommost

- form: adjective
  prints:
    face-up: {not: hidden}
