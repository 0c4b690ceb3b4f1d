- version: 1

- rule: conclave-mentor-not-itself
  ruling: {card: Conclave Mentor, date: 2020-06-23}
  cites: 614.12
  says: It gives itself no extra counter as it enters.
  explains: [event: {event: {counters_put: $it, kind: +1/+1}}]
  when:
    - event: {event: {moves: $card, to: battlefield, becomes: $it}}
    - name: {object: $card, name: Conclave Mentor}

- rule: conclave-mentor-last-known-power
  ruling: {card: Conclave Mentor, date: 2020-06-23}
  cites: 608.2h
  says: The life gained is its power as it last was on the battlefield.
  explains: [resolves: {context: $context}]
  when:
    - name: {object: $context.self, name: Conclave Mentor}
    - match: {value: $context.event, is: {dies: $it}}
    - power: {object: $it, amount: $power}
    - test: $power != 2
