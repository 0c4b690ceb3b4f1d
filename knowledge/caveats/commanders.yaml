- version: 2

- rule: pregame-color-is-unknown
  cites: 903.4b
  says: The color chosen before the game is known only for the object that set-up gave it to.
  when:
    - commander: $card
    - zone: $card
    - ability: {object: $card, ability: {pregame_color: _}}
    - not: {chosen: $card}
  then:
    - doubt: {object: $card, part: {unread: corner, text: the color that was chosen for it before the game}}
