- version: 1

- rule: valakut-checked-twice
  ruling: {card: "Valakut, the Molten Pinnacle", date: 2009-10-01}
  cites: 603.4
  says: It needs five other Mountains both when the new one enters and when the trigger resolves.
  explains: [near_miss: $subject, does_nothing: $subject]
  when:
    - name: {object: $it, name: "Valakut, the Molten Pinnacle"}
    - any:
        - [test: $subject == $it, noticed: {source: $it}, not: {would_trigger: {source: $it}}]
        - - stacked: {object: $subject, source: $it, ability: $ability, context: $context}
          - not: {holds: {condition: $ability.if, in: $context}}

- rule: valakut-newcomer-may-leave
  ruling: {card: "Valakut, the Molten Pinnacle", date: 2009-10-01}
  cites: [603.4, 608.2a]
  says: Losing the Mountain that triggered it does not lower the count, as losing any other does.
  explains: [resolves: {context: $context}]
  when:
    - name: {object: $context.self, name: "Valakut, the Molten Pinnacle"}
    - match: {value: $context.event, is: {enters: $land}}
    - not: {zone: {object: $land, zone: battlefield}}

- rule: valakut-entering-together
  ruling: {card: "Valakut, the Molten Pinnacle", date: 2009-10-01}
  cites: [603.2c, 603.4]
  says: Mountains that enter together each trigger it, and each counts the others.
  explains: [triggered: {source: $it, context: $context}]
  when:
    - name: {object: $it, name: "Valakut, the Molten Pinnacle"}
    - triggered: {source: $it, context: $other}
    - test: $other.event != $context.event
