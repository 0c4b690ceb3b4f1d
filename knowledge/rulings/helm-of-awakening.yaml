- version: 1

- rule: helm-of-awakening-down-to-nothing
  ruling: {card: Helm of Awakening, date: 2004-10-04}
  cites: 601.2f
  says: It can bring a cost down to nothing, but no further.
  explains: [total_cost: $mana]
  when:
    - name: {object: $it, name: Helm of Awakening}
    - cost_change: {source: $it}
    - test: mana_value($mana) == 0

- rule: helm-of-awakening-sacrificed-for-the-spell
  ruling: {card: Helm of Awakening, date: 2004-10-04}
  cites: [601.2f, 601.2h]
  says: A spell keeps the discount even if the Helm is sacrificed to pay for it.
  explains: [event: {event: {sacrificed: $it}}]
  when:
    - name: {object: $it, name: Helm of Awakening}
    - zone: {object: $spell, zone: stack}
    - cast_from: $spell
    - not: {happened: {word: cast, event: {cast: $spell}}}
