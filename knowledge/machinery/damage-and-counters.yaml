# The records of life, damage, draws and counters.
- version: 2

- rule: life-is-paid
  after: token-was-created
  when: [event: {event: {loses_life: $player, paid: yes, whole: $event}}]
  then: [occurs: {event: $event, form: {pays_life: $player, amount: $event.amount, player: $player, serial: $event.serial}}]

- rule: life-goes-up
  when: [event: {event: {gains_life: $player, amount: $n, serial: $serial}}]
  then: [adjusts: {fact: {life: $player}, by: $n, part: $serial}]

- rule: life-goes-down
  when: [event: {event: {loses_life: $player, amount: $n, serial: $serial}}]
  then: [adjusts: {fact: {life: $player}, by: = 0 - $n, part: $serial}]

# An effect that is only supposed has no object to be its source. This stands in: a source with a controller and nothing more.
- {define: effect_of, kind: things, when: [seat: $value], gives: $term}

- {define: controller, kind: filter, when: [test: $it.effect_of, matches: {thing: $it.effect_of, filter: $value}]}

- define: controller_of
  kind: things
  when: [each: {of: $value, is: $source}, test: $source.effect_of]
  gives: $source.effect_of

- define: takes_damage
  kind: condition
  when:
    - any:
        - [seat: $value, not: {lost: $value}]
        - [zone: {object: $value, zone: battlefield}, matches: {thing: $value, filter: any_target}]

- rule: source-withers-or-infects
  when:
    - event: {event: {deals_damage: $source, whole: $event}}
    - member: {of: [infect, wither], is: $keyword}
    - any:
        - ability: {object: $source, ability: $keyword}
        - - in_force: {ability: {dealt_as_though: $pattern, with: $keyword}, context: $context}
          - holds: {condition: {fits: $event, pattern: $pattern}, in: $context}
  then:
    - dealt_with: {event: $event, keyword: $keyword}

- rule: damage-about-to-be-dealt
  after: damage-dealt-at-once
  when:
    - event: {event: {deals_damage: $source, to: $to, whole: $event}}
    - moment: proposed
  then:
    - occurs: {event: $event, form: "= but(recast($event, 'dealt_damage', $to), 'source', $source)"}
    - occurs: {event: $event, form: "= recast($event, 'deals_total_damage', $source)"}

- rule: earlier-excess-is-forgotten
  when: [event: {event: {deals_damage: _, to: $object}}, last_excess: $object]
  then: [drops: {fact: {last_excess: $object}}]

- rule: excess-is-remembered
  when: [excess: {object: $object, amount: $n}]
  then: [adds: {fact: {last_excess: $object, amount: $n}}]

- define: excess_damage
  kind: amount
  when: [sum: {of: $amount, where: [each: {of: $value, is: $x}, last_excess: {object: $x, amount: $amount}], is: $n}]
  gives: $n

- rule: draws-as-told
  after: dealt-excess-damage
  when: [event: {event: {draws_cards: $player, amount: $n, whole: $event}}]
  then:
    - occurs: {event: $event, form: $event}
    - follows_up: {instructions: {repeat: $n, do: draw_one}, context: "= context(null, $player)"}

- rule: draw-a-card
  when: [doing: {instruction: {draw_one: _}, context: $context}, turn: {player: $active, step: $step}]
  then:
    - proposes:
        event:
          draws: $context.actor
          amount: 1
          in_draw_step: = 'yes' if $step == 'draw' and $active == $context.actor else null

- define: first_draw_of_draw_step
  kind: condition
  when:
    - test: $in.event.in_draw_step
    - not:
        - happened: {word: draws, event: {draws: $in.object, in_draw_step: yes, serial: $serial}}
        - test: $serial < $in.event.serial

- rule: effect-minds-who-puts-counters
  when:
    - any: [doing: {instruction: {put_counters: _, on: actor}}, doing: {instruction: {will_enter_with: _}}]
    - in_force: {ability: $ability, source: $source}
    - member: {of: "= joined(within($ability, 'counters_put'), within($ability, 'counter_put'))", is: $pattern}
    - test: $pattern.player
  then:
    - minds_who_puts: $source

- rule: choose-counters-to-remove
  cites: 122.1
  says: Where there is a choice of which counters to remove, or of how many, they are all picked and then removed at once.
  when:
    - doing: {instruction: {remove_counters: $wanted, from: $things, amount: $amount, up_to: $some, as: $name}, context: $context}
    - test: $amount != 'all' and ($some or $wanted == 'any')
    - each: {of: {present: $things}, in: $context, is: $holder}
    - count: {of: $kind, where: [counters: {holder: $holder, kind: $kind}], is: $kinds}
    - test: $some or $kinds > 1
    - amount: {of: $amount, in: $context, is: $n}
  then:
    - expands:
        instructions: {pick_counters: $wanted, from: $holder, left: $n, up_to: $some, picked: [], as: $name}
        context: $context

# `picked` has the kind of each counter so far. They go `to` another object, or else are removed.
- rule: pick-the-next-counter
  when:
    - doing: {instruction: {pick_counters: $wanted, from: $holder, left: $left, picked: $picked, whole: $step}, context: $context}
    - collect:
        of: $kind
        where:
          - counters: {holder: $holder, kind: $kind, amount: $held}
          - test: $wanted in ('any', $kind)
          - count: {where: [member: {of: $picked, is: $kind, place: $_place}], is: $taken}
          - test: $held > $taken
        is: $kinds
    - let:
        $done: = recast($step, 'take_counters', $picked)
        $next: "= but(recast($step, 'counter_picked', term('choose', term('one_among', $kinds))), 'kind', $wanted)"
    - any:
        - [test: $left <= 0 or not $kinds, let: {$steps: $done}]
        - [test: $left > 0 and $kinds and not $step.up_to, let: {$steps: $next}]
        - - test: $left > 0 and $kinds and $step.up_to
          - let:
              $steps:
                - {select: [yes, no], of: whether to remove a counter, as: another}
                - {if: wants_another, then: [$next], else: [$done]}
  then:
    - expands: {instructions: $steps, context: $context}

- {define: wants_another, kind: condition, when: [test: $in.another == 'yes']}

- rule: counter-is-picked
  when: [doing: {instruction: {counter_picked: [$kind], kind: $wanted, whole: $step}, context: $context}]
  then:
    - expands:
        instructions: >-
          = but(recast($step, 'pick_counters', $wanted), 'left', $step.left - 1, 'picked', listed($step.picked) + ($kind,), 'kind', null)
        context: $context

- rule: remove-the-chosen-counter
  when:
    - doing: {instruction: {take_counters: $picked, from: $holder, to: null}, context: $context}
    - member: {of: $picked, is: $kind}
    - count: {where: [member: {of: $picked, is: $kind, place: $_place}], is: $n}
  then:
    - proposes: {event: {counters_removed: $holder, kind: $kind, amount: $n, player: $context.actor}}

- rule: move-the-chosen-counters
  when:
    - doing: {instruction: {take_counters: $picked, from: $from, to: $to}, context: $context}
    - zone: {object: $to, zone: battlefield}
    - test: $to != $from
    - member: {of: $picked, is: $kind}
    - count: {where: [member: {of: $picked, is: $kind, place: $_place}], is: $n}
  then:
    - shifts: {from: $from, to: $to, kind: $kind, amount: $n, context: $context}

# A choice among values, which no object passes as a filter.
- {define: counter_kind, kind: filter, when: [each: {of: {present: $value}, is: $holder}, counters: {holder: $holder, kind: $it}]}

- {define: one_among, kind: filter, when: [test: $it in listed($value)]}

- define: choose
  kind: things
  when:
    - any:
        - [each: {of: {present: $value.counter_kind}, is: $holder}, counters: {holder: $holder, kind: $x}]
        - member: {of: $value.one_among, is: $x}
  gives: $x

- rule: choose-counters-to-move
  when:
    - doing: {instruction: {move_counters: $wanted, from: $origin, to: $things, amount: $amount, up_to: $some, whole: $step}, context: $context}
    - test: $some or ($wanted == 'any' and $amount != 'all')
    - each: {of: {present: $origin}, in: $context, is: $from}
    - each: {of: {present: $things}, in: $context, is: $to}
    - any:
        - - test: $some
          - collect:
              of: [$kind, {choose: {one_among: $numbers}}]
              where:
                - counters: {holder: $from, kind: $kind, amount: $held}
                - test: $wanted in ('any', $kind)
                - collect: {of: = $held - $n, where: [member: {of: "= numbers(0, $held)", is: $n}], is: $numbers}
              is: $offers
          - let: {$steps: {move_chosen: $offers, from: $from, to: $to, at_least_one: $step.at_least_one}}
        - - test: not $some
          - amount: {of: $amount, in: $context, is: $n}
          - let: {$steps: {pick_counters: any, from: $from, to: $to, left: $n, picked: []}}
  then:
    - expands: {instructions: $steps, context: $context}

- rule: one-counter-must-move
  when:
    - doing: {instruction: {move_chosen: $offers, from: $from, to: $to, at_least_one: yes}, context: $context}
    - not: [member: {of: $offers, is: [_, [$amount]]}, test: $amount > 0]
  then:
    - expands: {instructions: {pick_counters: any, from: $from, to: $to, left: 1, picked: []}, context: $context}

- rule: counters-to-move
  when:
    - any:
        - - doing:
              instruction: {move_counters: $wanted, from: $origin, to: $things, amount: $amount, up_to: null}
              context: $context
          - test: $wanted != 'any' or $amount == 'all'
        - - doing: {instruction: {move_chosen: $offers, from: $origin, to: $things}, context: $context}
          - member: {of: $offers, is: [$wanted, [$amount]]}
    - each: {of: {present: $origin}, in: $context, is: $from}
    - counters: {holder: $from, kind: $kind, amount: $held}
    - test: $wanted in ('any', $kind)
    - amount: {of: = $held if $amount == 'all' else $amount, in: $context, is: $n}
    - each: {of: {present: $things}, in: $context, is: $to}
    - zone: {object: $to, zone: battlefield}
    - test: $n > 0 and $to != $from
  then:
    - shifts: {from: $from, to: $to, kind: $kind, amount: "= min($n, $held)", context: $context}

- rule: another-of-each-kind
  when:
    - doing: {instruction: {each_counter_again: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $holder}
    - counters: {holder: $holder, kind: $kind}
  then:
    - proposes: {event: {counters_put: $holder, kind: $kind, amount: 1, player: $context.actor, by_effect: yes}}

- rule: choose-a-counter-to-add
  when:
    - doing: {instruction: {another_counter: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $holder}
  then:
    - expands: {instructions: {add_one: {choose: {counter_kind: $holder}}, on: $holder}, context: $context}

- rule: add-the-chosen-counter
  when: [doing: {instruction: {add_one: [$kind], on: $things}, context: $context}]
  then: [expands: {instructions: {put_counters: $kind, on: $things, amount: 1}, context: $context}]

- rule: counters-arrive
  when: [event: {event: {counters_put: $holder, kind: $kind, amount: $n, serial: $serial}}]
  then:
    - adjusts: {fact: {counters: $holder, kind: $kind}, by: $n, part: $serial}
    - drops: {fact: {counter_time: $holder, kind: $kind}}
    - adds: {fact: {counter_time: $holder, kind: $kind, time: $serial}}

- rule: counters-leave
  when: [event: {event: {counters_removed: $holder, kind: $kind, amount: $n, serial: $serial}}]
  then: [adjusts: {fact: {counters: $holder, kind: $kind}, by: = 0 - $n, part: $serial}]

- rule: counter-about-to-be-put
  after: each-counter-is-put
  when: [event: {event: {counters_put: $holder, whole: $event}}, moment: proposed]
  then: [occurs: {event: $event, form: "= recast($event, 'counter_put', $holder)"}]
