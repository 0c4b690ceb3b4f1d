- version: 1

- rule: psychosis-crawler-each-card
  ruling: {card: Psychosis Crawler, date: 2011-06-01}
  cites: [121.2, 603.2c]
  says: Drawing several cards triggers it once for each.
  explains: [triggered: {source: $it, context: $context}]
  when:
    - name: {object: $it, name: Psychosis Crawler}
    - waiting: {source: $it, context: $earlier}
    - test: $earlier.event != $context.event
