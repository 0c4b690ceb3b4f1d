- version: 1

- rule: guttersnipe-spell-may-be-countered
  ruling: {card: Guttersnipe, date: 2018-07-13}
  cites: [603.3, 113.7a]
  says: Its trigger resolves before the spell, and still does if the spell is countered.
  explains: [resolves: {context: $context}]
  when:
    - name: {object: $context.self, name: Guttersnipe}
    - match: {value: $context.event, is: {cast: $spell}}
    - not: {zone: {object: $spell, zone: stack}}
