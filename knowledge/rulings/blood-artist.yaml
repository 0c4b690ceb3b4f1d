- version: 1

- rule: blood-artist-dies-with-others
  ruling: {card: Blood Artist, date: 2016-06-08}
  cites: 603.10a
  says: When it dies together with other creatures, it triggers for each of them as well as for itself.
  explains: [triggered: {source: $it, context: $context}]
  when:
    - name: {object: $it, name: Blood Artist}
    - event: {event: {moves: $it, from: battlefield, to: graveyard}}
    - test: subject($context.event) != $it
