- version: 1

- rule: smothering-tithe-all-draws-first
  ruling: {card: Smothering Tithe, date: 2019-01-25}
  cites: [121.2, 603.3]
  says: A player who draws several cards has them all before deciding on any of the payments.
  explains: [triggered: {source: $it, context: $context}]
  when:
    - name: {object: $it, name: Smothering Tithe}
    - waiting: {source: $it, context: $earlier}
    - test: $earlier.event != $context.event and subject($earlier.event) == subject($context.event)
