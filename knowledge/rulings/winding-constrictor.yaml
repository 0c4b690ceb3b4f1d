- version: 1

- rule: winding-constrictor-each-instruction
  ruling: {card: Winding Constrictor, date: 2017-02-09}
  cites: [608.2c, 614.1a]
  says: An effect that puts counters in several separate instructions gets the extra counter for each.
  explains: [replaces: {source: $it, event: {counters_put: $holder, whole: $event}}]
  when:
    - name: {object: $it, name: Winding Constrictor}
    - stacked: {object: $top, instructions: $instructions}
    - zone: {object: $top, zone: stack}
    - test: len(within($instructions, 'put_counters')) > 1

- rule: winding-constrictor-not-as-it-enters
  ruling: {card: Winding Constrictor, date: 2017-02-09}
  cites: 614.12
  says: It adds nothing for itself or for permanents that enter together with it.
  explains: [event: {event: {counters_put: $holder}}]
  when:
    - name: {object: $card, name: Winding Constrictor}
    - event: {event: {moves: $card, to: battlefield}}
    - event: {event: {moves: _, to: battlefield, becomes: $holder}}
