# The words that look at spells, abilities and their costs.
- version: 1

# The layers put the object in its place as the ability is granted.
- {define: granter, kind: things, when: [member: {of: $in.self, is: $x}], gives: $x}

- define: announced
  kind: things
  when: [member: {of: = $in.event.cast or $in.event.other, is: $x}]
  gives: $x

- define: latest_spell
  kind: things
  when:
    - max: {of: $at, where: [happened: {word: cast, event: {cast: _, serial: $at}}], is: $last}
    - happened: {word: cast, event: {cast: $spell, serial: $last}}
  gives: $spell

- {define: starting_player, kind: filter, when: [seat: {player: $it, place: 0}]}

- define: with_activated_ability
  kind: filter
  when:
    - ability: {object: $it, ability: $ability}
    - any:
        - test: head($ability) == 'cost' and ($value == 'any' or ($value == 'tapping' and 'tap_symbol' in listed($ability.cost)))
        - - test: head($ability) == 'cost' and $value == 'nonmana'
          - test: "'add' not in words($ability.do) or 'target' in words($ability.do) or 'loyalty' in heads($ability.cost)"
        - test: $ability.keyword == $value or (head($ability) == 'outlast' and $value != 'exhaust')
        - - test: $value in ('any', 'nonmana')
          - test: >-
              head($ability) in ('aura swap', 'commander ninjutsu', 'craft', 'crew', 'cycling', 'embalm', 'encore', 'equip', 'eternalize',
              'fortify', 'level up', 'ninjutsu', 'reconfigure', 'reinforce', 'saddle', 'scavenge', 'station', 'transfigure',
              'transmute', 'unearth')

- define: with_symbol
  kind: filter
  cites: 107.4g
  says: A card may ask for any Phyrexian symbol, or any hybrid one.
  when:
    - mana_cost: {object: $it, mana: $cost}
    - member: {of: = mana_symbols($cost), is: $symbol}
    - test: "'/P' in $symbol if $value == 'Phyrexian' else ('/' in $symbol and $symbol[1:] != '/P')"

- define: symbols
  kind: amount
  takes: [of]
  when:
    - collect: {of: $color, where: [each: {of: $value, is: $color}], is: $colors}
    - sum: {of: "= mana_showing($cost, $colors)", where: [each: {of: $of, is: $x}, mana_cost: {object: $x, mana: $cost}], is: $n}
  gives: $n

- define: activation_costs
  kind: condition
  when:
    - member: {of: $in.event.cost_words, is: $word}
    - test: "$word == 'tap_symbol' if $value == 'tap' else '{X}' in $word"

# The id of an ability that is had from another object names the effect that lends it.
- define: borrowed
  kind: condition
  when: [test: "len($in.event.id) == 7 and text(\"'\", $in.self, \"'\") in $in.event.id[2]"]

- {define: hidden, kind: filter, when: [any: [hidden_in_exile: $it, set_aside: {object: $it, how: foretell}]]}

- define: cast_before
  kind: amount
  takes: [than]
  when:
    - each: {of: $than, is: $spell}
    - happened: {word: cast, event: {cast: $spell, serial: $at}}
    - count: {of: $event, where: [each: {of: {this_turn: {cast: $value, player: you}}, is: $event}, test: $event.serial < $at], is: $n}
  gives: $n

- {define: printed_with, kind: filter, when: [copiable: {object: $it, face: $face}, test: $value in heads($face.abilities)]}

- define: first_cast
  kind: things
  when:
    - min: {of: $event.serial, where: [each: {of: {this_turn: {cast: $value, player: you}}, is: $event}], is: $first}
    - happened: {word: cast, event: {cast: $spell, serial: $first}}
  gives: $spell

- define: types_spent
  kind: things
  when: [each: {of: $value, is: $object}, mana_paid: {object: $object, type: $type}]
  gives: $type

# More than any card has.
- {define: every_mode, kind: amount, when: [test: yes], gives: 99}

- define: put_there_from
  kind: filter
  when: [happened: {word: moves, event: {moves: _, from: $zone, becomes: $it}}, test: $zone in listed($value)]

# A card that set-up put in exile may have been exiled by anyone.
- define: exiled_by
  kind: filter
  when: [not: [exiler: {object: $it, player: $player}, not: {matches: {thing: $player, filter: $value}}]]

- {define: foretold, kind: filter, when: [set_aside: {object: $it, how: foretell}, zone: {object: $it, zone: exile}]}

- define: sacrificed_by
  kind: things
  when: [each: {of: $value, is: $player}, happened: {word: sacrificed, event: {sacrificed: $x, player: $player}}]
  gives: $x

- define: warped
  kind: filter
  cites: 702.185b
  says: A warped card in exile is one that its warp ability exiled.
  when: [set_aside: {object: $it, how: warp}, zone: {object: $it, zone: exile}]

# The ability is on the stack by the time that its cost is paid.
- define: being_cycled
  kind: filter
  when: [stacked: {object: $ability, source: $it, ability: {cost: $cost}}, test: "'cycle' in listed($cost)"]

- {define: with_enchant, kind: filter, when: [ability: {object: $it, ability: {enchant: $what}}, test: listed($what) == listed($value)]}
