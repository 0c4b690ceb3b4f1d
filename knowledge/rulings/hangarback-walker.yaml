- version: 1

- rule: hangarback-walker-counters-had-not-cancelled
  ruling: {card: Hangarback Walker, date: 2015-06-22}
  cites: [704.3, 704.8]
  says: Killed by -1/-1 counters, it still makes a Thopter for each +1/+1 counter that it had.
  explains: [resolves: {context: $context}]
  when:
    - name: {object: $context.self, name: Hangarback Walker}
    - match: {value: $context.event, is: {dies: $it}}
    - counters: {holder: $it, kind: -1/-1}
    - counters: {holder: $it, kind: +1/+1}
