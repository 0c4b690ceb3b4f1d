- version: 1

- rule: welcoming-vampire-power-as-it-enters
  ruling: {card: Welcoming Vampire, date: 2021-11-19}
  cites: [603.2, 603.6a]
  says: Power matters only as the creature enters; raising it afterwards does not stop the draw.
  explains: [resolves: {context: $context}]
  when:
    - name: {object: $context.self, name: Welcoming Vampire}
    - match: {value: $context.event, is: {enters: $creature}}
    - power: {object: $creature, amount: $power}
    - test: $power > 2

- rule: welcoming-vampire-counters-and-anthems
  ruling: {card: Welcoming Vampire, date: 2021-11-19}
  cites: [603.6a, 611.3c]
  says: Counters that a creature enters with and continuous effects already count toward its power.
  explains: [near_miss: {source: $it, form: {enters: $creature, player: $player}}, triggered: {source: $it}]
  when:
    - name: {object: $it, name: Welcoming Vampire}
    - controller: {object: $it, player: $player}
    - event: {event: {moves: _, to: battlefield, becomes: $creature, player: $player}}
    - test: $creature != $it
    - power: {object: $creature, amount: $power}
    - face: {object: $creature, face: $face}
    - test: is_number($face.power) and ($face.power <= 2) != ($power <= 2)
