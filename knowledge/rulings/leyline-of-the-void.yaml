- version: 1

- rule: leyline-of-the-void-tokens-still-die
  ruling: {card: Leyline of the Void, date: 2021-03-19}
  cites: [111.6, 700.4]
  says: A token is not a card, so it still goes to the graveyard and dies.
  explains: [event: {event: {moves: $token, from: battlefield, to: graveyard}}]
  when:
    - name: {object: $it, name: Leyline of the Void}
    - zone: {object: $it, zone: battlefield}
    - controller: {object: $it, player: $player}
    - token: $token
    - not: {owner: {object: $token, player: $player}}
