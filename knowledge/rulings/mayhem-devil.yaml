- version: 1

- rule: mayhem-devil-its-controller-aims
  ruling: {card: Mayhem Devil, date: 2019-05-03}
  cites: [603.3a, 603.3d]
  says: Its controller picks the target, whoever made the sacrifice.
  explains: [triggered: {source: $it, context: $context}]
  when:
    - name: {object: $it, name: Mayhem Devil}
    - match: {value: $context.event, is: {sacrificed: _, player: $player}}
    - test: $player != $context.you

- rule: mayhem-devil-sacrifice-as-a-cost
  ruling: {card: Mayhem Devil, date: 2019-05-03}
  cites: [603.3, 601.2h]
  says: >-
    A sacrifice made as a cost puts its trigger above that spell or ability; one made by an effect waits for the effect to
    end.
  explains: [triggered: {source: $it, context: $context}]
  when:
    - name: {object: $it, name: Mayhem Devil}
    - test: head($context.event) == 'sacrificed'
    - zone: {zone: stack}

- rule: mayhem-devil-sees-itself
  ruling: {card: Mayhem Devil, date: 2019-05-03}
  cites: 603.10a
  says: It triggers for its own sacrifice.
  explains: [triggered: {source: $it, context: $context}]
  when:
    - name: {object: $it, name: Mayhem Devil}
    - match: {value: $context.event, is: {sacrificed: $it}}

- rule: mayhem-devil-legend-rule
  ruling: {card: Mayhem Devil, date: 2019-05-03}
  cites: 704.5j
  says: A permanent lost to the legend rule is not sacrificed, so it does not trigger.
  explains: [event: {event: {moves: $legend, from: battlefield, to: graveyard}}]
  when:
    - name: {object: $it, name: Mayhem Devil}
    - zone: {object: $it, zone: battlefield}
    - state_based_choice: {instruction: {move: {except: _, from: $legends}}}
    - test: $legend in $legends
