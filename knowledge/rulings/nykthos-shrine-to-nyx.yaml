- version: 1

- rule: nykthos-is-a-mana-ability
  ruling: {card: "Nykthos, Shrine to Nyx", date: 2013-09-15}
  cites: [605.1a, 605.3b]
  says: Its devotion ability is a mana ability, so nobody can respond to it.
  explains: [would_add: {event: {produces: $it}}]
  when:
    - name: {object: $it, name: "Nykthos, Shrine to Nyx"}
    - adding: {instruction: $instruction}
    - test: "'devotion' in words($instruction)"

- rule: nykthos-generic-is-no-devotion
  ruling: {card: "Nykthos, Shrine to Nyx", date: 2013-09-15}
  cites: 700.5
  says: Generic mana in a permanent's cost adds no devotion.
  explains: [would_add: {event: {produces: $it, player: $player, type: [$color]}}]
  when:
    - name: {object: $it, name: "Nykthos, Shrine to Nyx"}
    - adding: {instruction: $instruction}
    - test: "'devotion' in words($instruction)"
    - controller: {object: $permanent, player: $player}
    - zone: {object: $permanent, zone: battlefield}
    - mana_cost: {object: $permanent, mana: $mana}
    - test: $color in mana_colors($mana) and mana_value($mana) > len(mana_symbols($mana))

- rule: nykthos-text-is-no-devotion
  ruling: {card: "Nykthos, Shrine to Nyx", date: 2013-09-15}
  cites: 700.5
  says: Mana symbols in a permanent's rules text add no devotion.
  explains: [would_add: {event: {produces: $it, player: $player, type: [$color]}}]
  when:
    - name: {object: $it, name: "Nykthos, Shrine to Nyx"}
    - adding: {instruction: $instruction}
    - test: "'devotion' in words($instruction)"
    - controller: {object: $permanent, player: $player}
    - zone: {object: $permanent, zone: battlefield}
    - mana_cost: $permanent
    - ability: {object: $permanent, ability: $ability}
    - member: {of: "= joined(within($ability, 'mana'), within($ability, 'add'))", is: $part}
    - test: mana_of($color) in text(subject($part))

- rule: nykthos-hybrid-is-devotion
  ruling: {card: "Nykthos, Shrine to Nyx", date: 2013-09-15}
  cites: [700.5, 107.4e]
  says: Hybrid and Phyrexian symbols add devotion to each of their colors.
  explains: [would_add: {event: {produces: $it, player: $player, type: [$color]}}]
  when:
    - name: {object: $it, name: "Nykthos, Shrine to Nyx"}
    - adding: {instruction: $instruction}
    - test: "'devotion' in words($instruction)"
    - controller: {object: $permanent, player: $player}
    - zone: {object: $permanent, zone: battlefield}
    - mana_cost: {object: $permanent, mana: $mana}
    - member: {of: = mana_symbols($mana), is: $symbol}
    - test: "'/' in $symbol and $color in $symbol"
