- version: 1

- rule: ghalta-cost-is-locked
  ruling: {card: "Ghalta, Primal Hunger", date: 2018-01-19}
  cites: [601.2f, 601.2g]
  says: Its cost is fixed before mana is made, so a creature that lowered it can then be sacrificed for mana.
  explains: [event: {event: {sacrificed: $creature}}]
  when:
    - name: {object: $spell, name: "Ghalta, Primal Hunger"}
    - zone: {object: $spell, zone: stack}
    - cast_from: $spell
    - not: {happened: {word: cast, event: {cast: $spell}}}
    - type: {object: $creature, type: Creature}

- rule: ghalta-negative-power
  ruling: {card: "Ghalta, Primal Hunger", date: 2018-01-19}
  cites: 107.1b
  says: A creature with negative power lowers the total, and a total of zero or less takes nothing off.
  explains: [total_cost: _]
  when:
    - name: {object: $spell, name: "Ghalta, Primal Hunger"}
    - casting: {spell: $spell, player: $player}
    - controller: {object: $creature, player: $player}
    - zone: {object: $creature, zone: battlefield}
    - type: {object: $creature, type: Creature}
    - power: {object: $creature, amount: $power}
    - test: $power < 0

- rule: ghalta-keeps-its-green
  ruling: {card: "Ghalta, Primal Hunger", date: 2018-01-19}
  cites: 118.7a
  says: However much power there is, {G}{G} is still to pay.
  explains: [cost_change: {source: $spell, mana: $off}]
  when:
    - name: {object: $spell, name: "Ghalta, Primal Hunger"}
    - sum: {of: = mana_value($more), where: [cost_change: {how: more, mana: $more}], is: $increase}
    - test: mana_value($off) > 10 + $increase
