- version: 1

- rule: chrome-mox-needs-a-colored-card
  ruling: {card: Chrome Mox, date: 2020-08-07}
  cites: [106.5, 607.2a]
  says: With nothing imprinted, or a colorless card, it makes no mana, not even {C}.
  explains: [produces_nothing: $it, adds_nothing: $it]
  when:
    - name: {object: $it, name: Chrome Mox}
    - zone: {object: $it, zone: battlefield}

- rule: chrome-mox-one-color-each-time
  ruling: {card: Chrome Mox, date: 2020-08-07}
  cites: 607.2a
  says: With a multicolored card imprinted, one of its colors is picked anew at each tap.
  explains: [could_produce: $it, would_add: {event: {produces: $it}}]
  when:
    - name: {object: $it, name: Chrome Mox}
    - exiled_with: {object: $card, source: $it}
    - count: {of: $color, where: [color: {object: $card, color: $color}], is: $n}
    - test: $n > 1
