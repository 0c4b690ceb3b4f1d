- version: 1

- rule: rhystic-study-paid-on-resolution
  ruling: {card: Rhystic Study, date: 2004-10-04}
  cites: [603.3, 118.12a]
  says: The opponent decides whether to pay as the trigger resolves, which is after casting and before the spell resolves.
  explains: [resolves: {context: $context}]
  when:
    - name: {object: $context.self, name: Rhystic Study}
    - match: {value: $context.event, is: {cast: $spell}}
    - zone: {object: $spell, zone: stack}

- rule: rhystic-study-draw-is-decided-last
  ruling: {card: Rhystic Study, date: 2004-10-04}
  cites: [118.12a, 608.2c]
  says: Its controller decides whether to draw only after the opponent has declined to pay.
  explains: [doing: {instruction: {draw: _}, context: $context}]
  when:
    - name: {object: $context.self, name: Rhystic Study}
