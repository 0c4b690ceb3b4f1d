- version: 1

- rule: springleaf-drum-sick-creature-may-tap
  ruling: {card: Springleaf Drum, date: 2020-08-07}
  cites: 302.6
  says: Summoning sickness does not keep a creature from being tapped for it.
  explains: [proposes: {event: {becomes_tapped: $creature}}]
  when:
    - name: {object: $it, name: Springleaf Drum}
    - doing: {context: $context}
    - test: $context.self == $it
    - summoning_sick: $creature
    - test: $creature != $it
