- version: 1

- rule: draw-one-at-a-time
  cites: 121.2
  says: Drawing several cards is that many separate draws.
  when: [doing: {instruction: {draw: $amount, as: $name}, context: $context}]
  then: [expands: {instructions: {repeat: $amount, do: {draw_one: null, as: $name}, as: $name}, context: $context}]

- rule: draw-a-card
  when: [doing: {instruction: {draw_one: _}, context: $context}]
  then: [proposes: {event: {draws: $context.actor, amount: 1}}]

- rule: drawn-card-goes-to-hand
  cites: 121.1
  says: To draw is to put the top card of one's library into one's hand.
  when:
    - event: {event: {draws: $player}}
    - library: {player: $player, cards: $cards}
  then:
    - entails: {event: {moves: "= $cards[0]", to: hand}}
