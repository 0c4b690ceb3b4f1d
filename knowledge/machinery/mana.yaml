# Making, keeping and spending mana, and working out what a permanent could produce.
- version: 2

# Each amount of mana that an `add` instruction offers, before replacements.
- define: offered_by
  kind: things
  when:
    - amount: {of: {natural: $value.times}, is: $n}
    - let: {$production: $value.add}
    - any:
        - [test: not is_term($production), let: {$mana: "= mana_times($production, $n)"}]
        - - match: {value: $production, is: {one_of: $options}}
          - member: {of: $options, is: $option}
          - let: {$mana: "= mana_times($option, $n)"}
        - - match: {value: $production, is: {one_type: $types}}
          - each: {of: $types, is: $type}
          - let: {$mana: "= mana_times(mana_of($type), $n)"}
        - - match: {value: $production, is: {combination: $types}}
          - collect: {of: $type, where: [each: {of: $types, is: $type}], is: $all}
          - member: {of: "= mana_combinations($all, $n)", is: $mana}
        - - match: {value: $production, is: {each_type: $types}}
          - collect: {of: $type, where: [each: {of: $types, is: $type}], is: $all}
          - let: {$mana: "= mana_times(mana_of($all), $n)"}
    - test: mana_types($mana)
  gives: $mana

- define: productions_of
  kind: things
  when:
    - each: {of: {offered_by: $value}, is: $mana}
    - let: {$riders: = $value.spend_only or $value.on_spend}
    - count: {where: [supertype: {object: $in.self, supertype: Snow}], is: $snow}
  gives:
    produces: = $in.self or $in.actor
    mana: $mana
    type: = mana_types($mana)
    amount: = mana_value($mana)
    player: $in.actor
    tapped: $in.tapped_for_mana
    mana_ability: = null if $in.stack_object else 'yes'
    origin:
      source: $in.self
      snow: = 'yes' if $snow else null
      spend_only: $value.spend_only
      on_spend: $value.on_spend
      stays: $value.stays
      context: = $in if $riders else null

- define: all_unspent
  kind: amount
  when: [sum: {of: $amount, where: [pool: {player: $in.you, amount: $amount}], is: $n}]
  gives: $n

- rule: mana-would-be-lost
  when:
    - event: {event: {pool_empties: $player}}
    - pool: {player: $player, type: $type, origin: $origin, amount: $amount}
    - not: {mana_stays: {player: $player, type: $type, origin: $origin}}
  then:
    - mana_lost: {player: $player, type: $type, origin: $origin, amount: $amount}

- rule: mana-would-change-type
  when:
    - in_force: {ability: {lost_mana_becomes: $type, who: $who}, source: $source, context: $context}
    - seat: {player: $player}
    - matches: {thing: $player, filter: $who, in: $context}
  then:
    - kept_as: {player: $player, type: $type, source: $source}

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
          - test: $purpose.for.turned_face_up
          - matches: {thing: $asker, filter: $filter}
        - - match: {value: $value, is: {pays_to_turn_up: morph}}
          - copiable: {object: $purpose.for.turned_face_up, face: $face}
          - member: {of: $face.abilities, is: $keyword}
          - test: head($keyword) in ('morph', 'megamorph') and $purpose.cost in listed(subject($keyword))
        - - match: {value: $value, is: {pays_to_turn_up: manifest}}
          - manifested: {object: $purpose.for.turned_face_up, cloaked: $cloaked}
          - copiable: {object: $asker, face: $face}
          - test: not $cloaked and $purpose.cost.mana == $face.cost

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

- define: cast_card
  kind: filter
  when: [each: {of: $value, is: $card}, each: {of: {later_selves: $card}, is: $before}, became: {object: $before, new: $it}]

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

# Costs are ignored, so an effect that asks what was paid is told of one counter, or of anything that could be chosen.
- {define: as_if_paid, kind: things, when: [test: not $value], gives: $in}

- define: as_if_paid
  kind: things
  when:
    - test: $value
    - let: {$part: "= $value[0]"}
    - collect:
        of: $thing
        where: [test: $part.as, member: {of: "= within($part, 'choose')", is: $choice}, each: {of: $choice, is: $thing}]
        is: $things
    - let: {$next: "= but($in, $part.as, $things, $part.as + ' amount', 1) if $part.as else $in"}
    - each: {of: {as_if_paid: = rest($value)}, in: $next, is: $paid}
  gives: $paid

- rule: suppose-ability-resolves
  cites: 106.7
  says: Suppose that each of its abilities resolved now, whether or not its costs could be paid.
  when:
    - examined: $object
    - has_ability: {object: $object, ability: $ability, id: $id}
    - test: "'add' in words($ability.do)"
    - held_by: {object: $object, player: $player}
    - holds: {condition: $ability.while, in: "= context($object, $player)"}
    # The two `not`s keep this out of the proof, where it matters only once a replacement effect cites it.
    - count: {where: [not: {not: {taps_for_mana: {object: $object, id: $id}}}], is: $tapping}
    - let: {$context: "= but(context($object, $player), 'tapped_for_mana', 'yes' if $tapping else null, 'x', 1)"}
    - each: {of: {as_if_paid: = listed($ability.cost)}, in: $context, is: $paid}
  then:
    - would_resolve:
        object: $object
        ability: $ability
        steps: = listed($ability.do)
        context: $paid

- rule: suppose-next-step
  cites: 608.2c
  says: Instructions are followed in order, along any branch that could be taken.
  when:
    - would_resolve: {object: $object, ability: $ability, steps: $steps, context: $context}
    - test: $steps
    - let: {$step: "= $steps[0]", $word: "= head($steps[0])"}
    - any:
        - [test: "$word not in ('if', 'pick', 'note', 'note_amount', 'put_counters')", let: {$inner: [], $next: $context}]
        - [test: $word == 'put_counters', let: {$inner: [], $next: "= but($context, 'counted', $step.put_counters)"}]
        - - test: $word in ('may', 'pay', 'do', 'modes', 'repeat', 'for_each', 'trigger')
          - member: {of: "= (joined(subject($step), $step.then), $step.else, $step.do)", is: $inner}
          - test: $word not in ('repeat', 'for_each') or $inner == $step.do
          - let: {$next: $context}
        - [test: $word == 'if', holds: {condition: $step.if, in: $context}, let: {$inner: $step.then, $next: $context}]
        - - test: $word == 'if'
          - not: {holds: {condition: $step.if, in: $context}}
          - let: {$inner: $step.else, $next: $context}
        - - test: $word == 'pick'
          - each: {of: any_color, in: $context, is: $color}
          - let: {$inner: [], $next: "= but($context, $step.as or 'pick', $color)"}
        - - test: $word == 'note'
          - collect: {of: $thing, where: [each: {of: $step.note, in: $context, is: $thing}], is: $things}
          - let: {$inner: [], $next: "= but($context, $step.as or 'note', $things)"}
        - - test: $word == 'note_amount'
          - amount: {of: $step.note_amount, in: $context, is: $n}
          - let: {$inner: [], $next: "= but($context, $step.as, $n)"}
  then:
    - would_resolve: {object: $object, ability: $ability, steps: "= joined($inner, rest($steps))", context: $next}

- rule: suppose-mana-is-added
  cites: 106.7
  says: The mana that it would add counts; for an ability that copies types, work that out for each type in turn.
  when:
    - would_resolve: {object: $object, ability: $ability, steps: $steps, context: $context}
    - match: {value: "= $steps[0]", is: {add: $production, whole: $step}}
    - member: {of: "= ('W', 'U', 'B', 'R', 'G', 'C') if 'could_produce' in words($production) else 'none'", is: $seen}
    # An ability that has just put on a counter has at least one to count.
    - count: {where: [member: {of: "= within($ability.do, 'counters')", is: {counters: $context.counted}}], is: $counts}
    - let: {$adding: "= but($step, 'times', null) if $counts else $step"}
    - each: {of: {productions_of: $adding}, in: "= but($context, 'seen', $seen)", is: $event}
  then:
    - would_produce: {object: $object, ability: $ability, given: = null if $seen == 'none' else $seen, event: $event}

# As a filter it reads each ability as written. The next rule owns up to where that is not enough.
- define: could_make
  kind: filter
  cites: 106.7
  says: An ability of $it would make that type of mana.
  when:
    - collect: {of: $type, where: [each: {of: {types_named: $value}, is: $type}], is: $wanted}
    - each: {of: {types_written_on: $it}, is: $made}
    - test: $made in $wanted

- define: types_named
  kind: things
  when:
    - any:
        - [test: head($value) != 'could_produce', each: {of: $value, is: $type}]
        - [each: {of: $value.could_produce, is: $other}, each: {of: {types_written_on: $other}, is: $type}]
  gives: $type

- define: types_written_on
  kind: things
  when:
    - ability: {object: $value, ability: $ability}
    - test: "'add' in words($ability.do)"
    - held_by: {object: $value, player: $player}
    - member: {of: "= within($ability.do, 'add')", is: $step}
    - each: {of: {offered_by: $step}, in: "= but(context($value, $player), 'x', 1)", is: $mana}
  gives: = mana_types($mana)

- define: mana_spent
  kind: amount
  takes: [type]
  when:
    - sum:
        of: $amount
        where:
          - each: {of: $value, is: $x}
          - any:
              - [mana_paid: {object: $x, type: $paid, origin: $origin, amount: $amount}, test: "$type in (null, $paid)"]
              - - taken_as_paid: {object: $x, mana: $mana}
                - let: {$paid: null, $origin: null, $amount: "= mana_showing($mana, ($type,)) if $type else mana_value($mana)"}
        is: $n
  gives: $n

- define: colors_spent
  kind: amount
  when:
    - count:
        of: $type
        where:
          - each: {of: $value, is: $x}
          - any:
              - mana_paid: {object: $x, type: $type}
              - [taken_as_paid: {object: $x, mana: $mana}, member: {of: = mana_symbols($mana), is: $type}]
          - test: $type in ('W', 'U', 'B', 'R', 'G')
        is: $n
  gives: $n

- define: snow_spent
  kind: amount
  cites: 107.4h
  says: "{S} spent is mana from a snow source."
  when:
    - sum:
        of: $amount
        where: [each: {of: $value, is: $x}, mana_paid: {object: $x, origin: $origin, amount: $amount}, test: $origin.snow]
        is: $n
  gives: $n

- define: mana_from
  kind: amount
  takes: [spent_on]
  when:
    - sum:
        of: $amount
        where:
          - each: {of: $spent_on, is: $x}
          - mana_paid: {object: $x, origin: $origin, amount: $amount}
          - test: $origin.source
          - matches: {thing: $origin.source, filter: $value}
        is: $n
  gives: $n

- define: reads_mana_spent
  kind: condition
  when:
    - member: {of: [mana_spent, colors_spent, snow_spent, mana_from], is: $word}
    - test: within($value, $word)

- rule: its-own-mana-matters
  when:
    - spending: {event: {cast: $spell}}
    - has_ability: {object: $spell, ability: $ability}
    - holds: {condition: {reads_mana_spent: $ability}, in: null}
  then:
    - minds_mana_spent: $spell

- {define: printed_creature, kind: filter, when: [copiable: {object: $it, face: $face}, test: "'Creature' in $face.types"]}

# An unread part counts if it is known to be about mana.
- {define: adds_mana, kind: condition, when: [test: "'add' in words($value)"]}

- {define: adds_mana, kind: condition, when: [holds: {condition: {may_add_mana: $value}}]}

- define: may_add_mana
  kind: condition
  when: [member: {of: "= within($value, 'unread')", is: $part}, test: "'mana' in listed($part.may_affect)"]

- define: is_mana_ability
  kind: condition
  when:
    - test: head($value) == 'cost'
    - holds: {condition: {adds_mana: $value.do}}
    - let: {$words: "= words(($value.cost, $value.do))"}
    - not: [member: {of: [target, loyalty, draw, mill, search, surveil, top, library], is: $word}, test: $word in $words]

- define: with_mana_ability
  kind: filter
  when:
    - ability: {object: $it, ability: $ability}
    - any:
        - holds: {condition: {is_mana_ability: $ability}}
        - - test: "'tapped_for_mana' in heads($ability.whenever) or 'adds_mana' in heads($ability.whenever)"
          - test: "'add' in words($ability.do) and 'target' not in words($ability.do)"

- rule: spell-has-delve
  when: [spending: {player: $player, event: {cast: $spell}}, has_ability: {object: $spell, ability: delve}]
  then: [delving: {spell: $spell, player: $player}]
