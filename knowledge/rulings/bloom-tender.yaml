- version: 1

- rule: bloom-tender-one-permanent-many-colors
  ruling: {card: Bloom Tender, date: 2008-08-01}
  cites: 105.2b
  says: A multicolored permanent counts for each of its colors.
  explains: [would_add: {event: {produces: $it, player: $player}}]
  when:
    - name: {object: $it, name: Bloom Tender}
    - controller: {object: $permanent, player: $player}
    - zone: {object: $permanent, zone: battlefield}
    - count: {of: $color, where: [color: {object: $permanent, color: $color}], is: $n}
    - test: $n > 1

- rule: bloom-tender-each-color-once
  ruling: {card: Bloom Tender, date: 2008-08-01}
  cites: 106.3
  says: Each color gives one mana at most, however many permanents have it.
  explains: [would_add: {event: {produces: $it, player: $player}}]
  when:
    - name: {object: $it, name: Bloom Tender}
    - controller: {object: $permanent, player: $player}
    - zone: {object: $permanent, zone: battlefield}
    - color: {object: $permanent, color: $color}
    - color: {object: $other, color: $color}
    - test: $other != $permanent
    - zone: {object: $other, zone: battlefield}
    - controller: {object: $other, player: $player}

- rule: bloom-tender-no-colorless
  ruling: {card: Bloom Tender, date: 2008-08-01}
  cites: 105.4
  says: A colorless permanent does not make it add {C}.
  explains: [would_add: {event: {produces: $it, player: $player}}]
  when:
    - name: {object: $it, name: Bloom Tender}
    - controller: {object: $permanent, player: $player}
    - zone: {object: $permanent, zone: battlefield}
    - not: {color: $permanent}
    - not: {type: {object: $permanent, type: Land}}
