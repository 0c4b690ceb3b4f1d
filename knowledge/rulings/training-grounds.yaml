- version: 1

- rule: training-grounds-battlefield-only
  ruling: {card: Training Grounds, date: 2010-06-15}
  cites: 109.2
  says: Abilities of creature cards in other zones, such as cycling, get no discount.
  explains: [total_cost: _]
  when:
    - name: {object: $it, name: Training Grounds}
    - activating: {object: $creature, player: $player, ability: $ability, context: $context}
    - zone: {object: $it, zone: battlefield}
    - controller: {object: $it, player: $player}
    - type: {object: $creature, type: Creature}
    - not: {zone: {object: $creature, zone: battlefield}}

- rule: training-grounds-generic-only
  ruling: {card: Training Grounds, date: 2010-06-15}
  cites: 118.7a
  says: Colored mana in an activation cost is never reduced.
  explains: [cost_change: {source: $it}]
  when:
    - name: {object: $it, name: Training Grounds}
    - base_cost: $base
    - not: {cost_change: {how: more}}
    - let: {$generic: = mana_value($base) - len(mana_symbols($base))}
    - test: mana_symbols($base) and $generic == 1

- rule: training-grounds-leaves-one-mana
  ruling: {card: Training Grounds, date: 2010-06-15}
  cites: 601.2f
  says: All the generic mana can go, provided that the cost keeps one mana of some kind.
  explains: [cost_change: {source: $it}]
  when:
    - name: {object: $it, name: Training Grounds}
    - base_cost: $base
    - not: {cost_change: {how: more}}
    - test: 0 < mana_value($base) - len(mana_symbols($base)) and mana_value($base) - len(mana_symbols($base)) <= 2

- rule: training-grounds-reduces-x
  ruling: {card: Training Grounds, date: 2010-06-15}
  cites: [107.3a, 602.2b]
  says: The mana paid for X is generic, so it is reduced too.
  explains: [cost_change: {source: $it}]
  when:
    - name: {object: $it, name: Training Grounds}
    - activating: {context: $context}
    - test: $context.x

- rule: training-grounds-adds-nothing
  ruling: {card: Training Grounds, date: 2010-06-15}
  cites: 601.2f
  says: A cost with no generic mana stays as it is, and a free one does not rise to {1}.
  explains: [cost_change: {source: $it}]
  when:
    - name: {object: $it, name: Training Grounds}
    - base_cost: $base
    - not: {cost_change: {how: more}}
    - test: mana_value($base) == len(mana_symbols($base))

- rule: training-grounds-reduces-increases
  ruling: {card: Training Grounds, date: 2010-06-15}
  cites: [601.2f, 602.2b]
  says: It works on the total cost, so it can cancel what another effect adds.
  explains: [cost_change: {source: $it}]
  when:
    - name: {object: $it, name: Training Grounds}
    - cost_change: {how: more}
