# What mana may be spent on, and what spending it does.
- version: 1

- rule: unrestricted-mana
  cites: 106.1
  says: Mana in a pool may be spent on any cost.
  when:
    - at_hand: {type: $type, origin: $origin}
    - test: $origin.spend_only == null
    - not: {wrong_source: {type: $type, origin: $origin}}
  then:
    - spendable: {type: $type, origin: $origin}

- define: allows
  kind: condition
  takes: [purpose]
  when:
    - let: {$asker: = $purpose.pays_for or $purpose.takes_action}
    - any:
        - [test: head($value) != 'pays_for', holds: {condition: {fits: $purpose, pattern: $value}}]
        - - match: {value: $value, is: {pays_for: $filter}}
          - test: $asker
          - matches: {thing: $asker, filter: $filter}
        - match: {value: $value, is: {pays_symbols: _}}
        - - match: {value: $value, is: {cost_contains: $symbol}}
          - each: {of: {costs_of: $purpose}, is: $cost}
          - member: {of: "= within($cost, 'mana')", is: $part}
          - test: $symbol in $part.mana or ($symbol == '{X}' and $part.times == 'X')
        - - match: {value: $value, is: {turned_face_up: $filter}}
          - face_down: $asker
          - matches: {thing: $asker, filter: $filter}

# The costs that a payment is for, as they are written.
- define: costs_of
  kind: things
  when:
    - any:
        - [mana_cost: {object: $value.cast, mana: $mana}, let: {$cost: {mana: $mana}}]
        - - ability: {object: $value.activated, id: $id, ability: $ability}
          - test: $value.id[:len($id)] == $id
          - member: {of: = $ability.cost or $ability, is: $cost}
        - - cast_with: {object: $value.cast, option: $option}
          - ability: {object: $value.cast, ability: $cost}
          - test: head($cost) == ('kicker' if $option == 'kicked' else $option)
        - [test: $value.pays_for, let: {$cost: $value.cost}]
  gives: $cost

- rule: restricted-mana
  cites: 106.6
  says: Mana with a restriction may be spent only as it says.
  when:
    - at_hand: {type: $type, origin: $origin}
    - member: {of: $origin.spend_only, is: $pattern}
    - spending: {event: $purpose}
    - holds: {condition: {allows: $pattern, purpose: $purpose}, in: $origin.context}
    - not: {wrong_source: {type: $type, origin: $origin}}
  then:
    - spendable: {type: $type, origin: $origin}

- rule: spell-takes-only-some-mana
  cites: 601.2h
  says: A spell may say which sources' mana can be spent to cast it.
  when:
    - spending: {player: $player, event: {cast: $spell}}
    - has_ability: {object: $spell, ability: {paid_only_by: $filter}}
    - at_hand: {type: $type, origin: $origin}
    - not: [test: $origin.source, matches: {thing: $origin.source, filter: $filter, in: "= context($spell, $player)"}]
  then:
    - wrong_source: {type: $type, origin: $origin}

- rule: restriction-is-not-met
  cites: 106.6
  says: Restricted mana can't pay for anything else.
  when: [at_hand: {type: $type, origin: $origin}, not: {spendable: {type: $type, origin: $origin}}]
  then: [barred_mana: = $origin.source or 'the pool']

- rule: mana-pays-its-own-symbol
  cites: 107.4
  says: Mana pays a symbol of its own type, or one generic mana.
  when:
    - spendable: {type: $type, origin: $origin}
    - member: {of: "= $type if 'pays_symbols' in heads($origin.spend_only) else ($type, 'generic')", is: $symbol}
  then:
    - pays: {type: $type, origin: $origin, symbol: $symbol}

- rule: spent-as-though
  cites: [609.4b, 118.14]
  says: Mana may be spent as though it were another type, which changes neither the cost nor what was spent.
  when:
    - in_force: {ability: {spends_as: $types, who: $who, only: $only, for: $patterns}, context: $context}
    - spending: {player: $player, event: $purpose}
    - matches: {thing: $player, filter: $who, in: $context}
    - any:
        - test: $patterns == null
        - [member: {of: $patterns, is: $pattern}, holds: {condition: {fits: $purpose, pattern: $pattern}, in: $context}]
    - spendable: {type: $type, origin: $origin}
    - test: $only == null or $type in listed($only)
    - each: {of: $types, in: $context, is: $symbol}
  then:
    - pays: {type: $type, origin: $origin, symbol: $symbol}

- define: cast_card
  kind: filter
  when: [each: {of: $value, is: $card}, each: {of: {later_selves: $card}, is: $before}, became: {object: $before, new: $it}]

- rule: snow-mana
  cites: 107.4h
  says: "{S} is paid with mana of any type from a snow source."
  when: [spendable: {type: $type, origin: $origin}, test: $origin.snow]
  then: [pays: {type: $type, origin: $origin, symbol: S}]

- rule: spent-mana
  cites: 118.3a
  says: Paying mana takes it out of the pool.
  when: [event: {event: {spends: $player, type: $type, origin: $origin, amount: $amount, serial: $serial}}]
  then: [adjusts: {fact: {pool: $player, type: $type, origin: $origin}, by: = 0 - $amount, part: $serial}]

- rule: mana-rider
  cites: [106.6, 106.6a]
  says: Each mana that carries an extra effect has that effect when it is spent.
  when:
    - event: {event: {spends: _, origin: $origin, amount: $amount, for: $purpose}}
    - test: $origin.on_spend and $purpose
  then:
    - follows_up: {instructions: {repeat: $amount, do: $origin.on_spend}, context: "= bind($origin.context, $purpose)"}

# An automatic payment leaves these colors open where it can.
- rule: colors-needed-later
  when:
    - zone: {object: $card, zone: hand}
    - owner: {object: $card, player: $player}
    - mana_cost: {object: $card, mana: $cost}
    - member: {of: = mana_symbols($cost), is: $symbol, place: $place}
  then:
    - symbol_in_hand: {player: $player, symbol: $symbol, card: $card, place: $place}

# Mana is spent before the spell counts as cast, so the casting in hand is added.
- define: casts_from_command
  kind: amount
  when:
    - each: {of: $value, is: $spell}
    - called: {object: $spell, name: $name}
    - sum: {of: $amount, where: [commander_casts: {player: $in.you, name: $name, amount: $amount}], is: $earlier}
    - count:
        where: [cast_from: {object: $spell, zone: command}, not: {happened: {word: cast, event: {cast: $spell}}}]
        is: $now
  gives: = $earlier + $now
