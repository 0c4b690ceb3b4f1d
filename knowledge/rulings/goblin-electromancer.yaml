- version: 1

- rule: electromancer-stacks
  ruling: {card: Goblin Electromancer, date: 2017-03-14}
  cites: 601.2f
  says: Each one takes off another {1}.
  explains: [cost_change: {source: $it}]
  when:
    - name: {object: $it, name: Goblin Electromancer}
    - cost_change: {source: $other}
    - name: {object: $other, name: Goblin Electromancer}
    - test: $other != $it

- rule: electromancer-generic-only
  ruling: {card: Goblin Electromancer, date: 2018-10-05}
  cites: 118.7a
  says: It takes off generic mana only, never a colored symbol.
  explains: [cost_change: {source: $it}]
  when:
    - name: {object: $it, name: Goblin Electromancer}
    - base_cost: $base
    - not: {cost_change: {how: more}}
    - test: mana_value($base) > 0 and mana_value(mana_less($base, '{1}')) == mana_value($base)
