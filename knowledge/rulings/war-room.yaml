- version: 1

- rule: war-room-needs-a-commander
  ruling: {card: War Room, date: 2020-11-10}
  cites: 903.4f
  says: A player with no commander can't activate its drawing ability at all.
  explains: [forbidden: _]
  when:
    - name: {object: $it, name: War Room}
    - doing: {instruction: {pay_life: _}, context: $context}
    - test: $context.self == $it
    - not: [commander: $card, owner: {object: $card, player: $context.you}]
