- version: 1

- rule: cathars-crusade-newcomer-too
  ruling: {card: Cathars' Crusade, date: 2012-05-01}
  cites: 608.2h
  says: The creature that entered gets a counter too, if it is still there.
  explains: [proposes: {event: {counters_put: $new}}]
  when:
    - name: {object: $it, name: Cathars' Crusade}
    - doing: {context: $context}
    - test: $context.self == $it and subject($context.event) == $new
