- version: 1

- rule: rest-in-peace-nothing-dies
  ruling: {card: Rest in Peace, date: 2018-03-16}
  cites: [700.4, 603.2g]
  says: Creatures are exiled and never die, so "dies" abilities do not trigger.
  explains: [replaces: {source: $it, event: {moves: $creature, from: battlefield}}]
  when:
    - name: {object: $it, name: Rest in Peace}
    - type: {object: $creature, type: Creature}
    - watches: {word: dies, pattern: {dies: $filter}, context: $context}
    - matches: {thing: $creature, filter: $filter, in: $context}

- rule: rest-in-peace-exiles-itself
  ruling: {card: Rest in Peace, date: 2018-03-16}
  cites: [614.6, 608.2n]
  says: When a spell destroys it, it is exiled itself, and the spell then reaches the graveyard.
  explains: [replaces: {source: $it, event: {moves: $it}}]
  when:
    - name: {object: $it, name: Rest in Peace}
    - zone: {object: $spell, zone: stack}
    - card: $spell

- rule: rest-in-peace-discards-still-count
  ruling: {card: Rest in Peace, date: 2018-03-16}
  cites: [701.9a, 614.6]
  says: A card exiled on its way from the hand has still been discarded, for every ability that cares.
  explains: [triggered: {context: $context}]
  when:
    - name: {object: $it, name: Rest in Peace}
    - zone: {object: $it, zone: battlefield}
    - match: {value: $context.event, is: {discarded: _}}
