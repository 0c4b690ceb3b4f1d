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

- rule: choose-counters-to-remove
  cites: 122.1
  says: Where there are several kinds of counter to remove, the player picks the kind of each.
  when:
    - doing: {instruction: {remove_counters: any, from: $things, amount: $amount, as: $name}, context: $context}
    - test: $amount != 'all'
    - each: {of: {present: $things}, in: $context, is: $holder}
    - count: {of: $kind, where: [counters: {holder: $holder, kind: $kind}], is: $kinds}
    - test: $kinds > 1
  then:
    - expands:
        instructions: {repeat: $amount, do: {remove_one: {choose: {counter_kind: $holder}}, from: $holder, as: $name}, as: $name}
        context: $context

- rule: remove-the-chosen-counter
  when: [doing: {instruction: {remove_one: [$kind], from: $holder}}]
  then: [proposes: {event: {counters_removed: $holder, kind: $kind, amount: 1}}]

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
    - doing: {instruction: {move_counters: $wanted, from: $origin, to: $things, amount: $amount, up_to: $some}, context: $context}
    - test: $some or ($wanted == 'any' and $amount != 'all')
    - each: {of: {present: $origin}, in: $context, is: $from}
    - each: {of: {present: $things}, in: $context, is: $to}
    - any:
        - - test: $some
          - counters: {holder: $from, kind: $kind, amount: $held}
          - test: $wanted in ('any', $kind)
          - collect: {of: = $held - $n, where: [member: {of: "= numbers(0, $held)", is: $n}], is: $numbers}
          - let: {$steps: {move_chosen: [$kind], from: $from, to: $to, amount: {choose: {one_among: $numbers}}}}
        - - test: not $some
          - let: {$one: {move_chosen: {choose: {counter_kind: $from}}, from: $from, to: $to, amount: [1]}}
          - let: {$steps: {repeat: $amount, do: $one}}
  then:
    - expands: {instructions: $steps, context: $context}

- rule: counters-to-move
  when:
    - any:
        - - doing:
              instruction: {move_counters: $wanted, from: $origin, to: $things, amount: $amount, up_to: null}
              context: $context
          - test: $wanted != 'any' or $amount == 'all'
        - doing: {instruction: {move_chosen: [$wanted], from: $origin, to: $things, amount: [$amount]}, context: $context}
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
