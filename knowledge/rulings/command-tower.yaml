- version: 1

- rule: command-tower-two-commanders
  ruling: {card: Command Tower, date: 2020-11-10}
  cites: [903.4, 702.124c]
  says: With two commanders it makes any color in either one's identity.
  explains: [could_produce: $it, would_add: {event: {produces: $it}}]
  when:
    - name: {object: $it, name: Command Tower}
    - controller: {object: $it, player: $player}
    - count: {of: $card, where: [commander: $card, zone: $card, owner: {object: $card, player: $player}], is: $n}
    - test: $n > 1

- rule: command-tower-colorless-commander
  ruling: {card: Command Tower, date: 2020-11-10}
  cites: [903.4, 105.4]
  says: With a colorless commander it makes nothing, not even {C}.
  explains: [produces_nothing: $it, adds_nothing: $it]
  when:
    - name: {object: $it, name: Command Tower}
    - zone: {object: $it, zone: battlefield}
    - controller: {object: $it, player: $player}
    - commander: $card
    - owner: {object: $card, player: $player}

- rule: command-tower-no-commander
  ruling: {card: Command Tower, date: 2020-11-10}
  cites: 903.4f
  says: Without a commander it makes nothing.
  explains: [produces_nothing: $it, adds_nothing: $it]
  when:
    - name: {object: $it, name: Command Tower}
    - zone: {object: $it, zone: battlefield}
    - controller: {object: $it, player: $player}
    - not: [commander: $card, owner: {object: $card, player: $player}]
