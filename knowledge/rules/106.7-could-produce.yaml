# What a permanent could produce. The game runs each `would_produce` event through every order of replacements,
# and gives back the types as `would_yield`.
- version: 1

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

- rule: copies-mana-types
  cites: 106.7
  says: An ability that names what other permanents could produce looks at each of them.
  when:
    - in_force: {source: $permanent, ability: $ability, context: $context}
    - member: {of: "= within($ability.do, 'could_produce')", is: {could_produce: $others}}
    - each: {of: $others, in: $context, is: $other}
  then:
    - reflects: {permanent: $permanent, ability: $ability, from: $other}

- rule: could-produce
  cites: 106.7
  says: A permanent could produce any type that one of its abilities would make, after replacements in any order.
  when:
    - would_yield: {permanent: $permanent, given: null, type: $type}
  then:
    - could_produce: {permanent: $permanent, type: $type}

- rule: could-produce-by-reflection
  cites: 106.7
  says: A permanent that copies mana types could produce whatever it would make of a type it can see.
  when:
    - reflects: {permanent: $permanent, ability: $ability, from: $other}
    - could_produce: {permanent: $other, type: $seen}
    - would_yield: {permanent: $permanent, ability: $ability, given: $seen, type: $type}
  then:
    - could_produce: {permanent: $permanent, type: $type}

- rule: no-commander
  cites: [903.4f, 106.7]
  says: Without a commander there is no color identity to name, so that ability makes nothing.
  when:
    - asked_about: $permanent
    - not: {could_produce: $permanent}
    - has_ability: {object: $permanent, ability: $ability}
    - test: "'commander_colors' in words($ability.do)"
    - held_by: {object: $permanent, player: $player}
    - not: [commander: $card, owner: {object: $card, player: $player}]
  then:
    - produces_nothing: $permanent

- rule: could-produce-nothing
  cites: 106.7
  says: If no ability of it would make mana of a defined type, it could produce none.
  when:
    - asked_about: $permanent
    - not: {could_produce: $permanent}
    - collect: {of: $other, where: [reflects: {permanent: $permanent, from: $other}], is: $_seen}
  then:
    - produces_nothing: $permanent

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
