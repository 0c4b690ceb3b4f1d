- version: 1

- rule: foundry-inspector-x-comes-first
  ruling: {card: Foundry Inspector, date: 2016-09-20}
  cites: [601.2b, 601.2f]
  says: X is chosen first, and the reduction comes off the resulting total.
  explains: [cost_change: {source: $it}]
  when:
    - name: {object: $it, name: Foundry Inspector}
    - casting: {context: $context}
    - test: $context.x > 0
