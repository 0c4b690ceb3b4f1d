- version: 1

- rule: put-counters
  cites: 122.1
  says: Counters are put on objects and players.
  when:
    - doing: {instruction: {put_counters: $kind, on: $things, amount: $amount, divided: $divided}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $holder}
    - let: {$share: "= ($context.shares[$holder] or 0) if $divided else $amount"}
    - amount: {of: $share, in: "= but($context, 'candidate', $holder)", is: $n}
    - test: $n > 0
  then:
    - proposes:
        event: >-
          = term('will_enter', $holder, 'key', 'counters', 'value', (($kind, $n),), 'player', $context.actor)
          if $holder == $context.entering else
          term('counters_put', $holder, 'kind', $kind, 'amount', $n, 'player', $context.actor,
          'by_effect', $context.paying != 'cost')

- rule: remove-counters
  cites: 122.1
  says: An effect removes as many of the counters as are there to remove.
  when:
    - doing: {instruction: {remove_counters: $wanted, from: $things, amount: $amount}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $holder}
    - counters: {holder: $holder, kind: $kind, amount: $held}
    - any:
        - test: $wanted == $kind or ($wanted == 'any' and $amount == 'all')
        - [test: $wanted == 'any', not: [counters: {holder: $holder, kind: $other}, test: $other != $kind]]
    - amount: {of: = $held if $amount == 'all' else $amount, in: $context, is: $n}
    - test: $n > 0
  then:
    - proposes: {event: {counters_removed: $holder, kind: $kind, amount: "= min($n, $held)"}}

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

- rule: move-counters
  cites: 122.5
  says: To move a counter is to remove it and put it on the other object; if either can't be done, neither is.
  when:
    - shifts: {from: $from, to: $to, kind: $kind, amount: $n, context: $context}
    - let:
        $off: {counters_removed: $from, kind: $kind, amount: $n}
        $onto: {counters_put: $to, kind: $kind, amount: $n, player: $context.actor, by_effect: yes}
    - not:
        - in_force: {ability: {cant: $patterns}, context: $theirs}
        - member: {of: $patterns, is: $pattern}
        - member: {of: [$off, $onto], is: $form}
        - holds: {condition: {fits: $form, pattern: $pattern}, in: $theirs}
    - sum: {of: $amount, where: [shifts: {to: $to, kind: $kind, amount: $amount}], is: $total}
  then:
    - proposes: {event: $off}
    - proposes: {event: "= but($onto, 'amount', $total)"}

- rule: put-the-same-counters
  cites: [122.8, 122.9]
  says: To put one object's counters on another is to put as many of each kind as the first has, or last had.
  when:
    - doing: {instruction: {copy_counters: $origin, on: $things, kind: $wanted}, context: $context}
    - each: {of: $origin, in: $context, is: $from}
    - counters: {holder: $from, kind: $kind, amount: $n}
    - test: $wanted in (null, $kind)
    - each: {of: {present: $things}, in: $context, is: $to}
  then:
    - proposes: {event: {counters_put: $to, kind: $kind, amount: $n, player: $context.actor, by_effect: yes}}

- rule: double-counters
  cites: 701.10e
  says: To double counters is to put on as many as are already there.
  when:
    - doing: {instruction: {double_counters: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $holder}
    - counters: {holder: $holder, kind: $kind, amount: $n}
  then:
    - proposes: {event: {counters_put: $holder, kind: $kind, amount: $n, player: $context.actor, by_effect: yes}}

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

- rule: each-counter-is-put
  cites: [122.6, 603.2c]
  says: An ability that watches for "a counter" sees each one of several.
  when:
    - event: {event: {counters_put: $holder, kind: $kind, amount: $n, whole: $event}}
    - moment: after
    - counters: {holder: $holder, kind: $kind, amount: $held}
    - member: {of: "= numbers($held - $n + 1, $held)", is: $place}
  then:
    - occurs:
        event: $event
        form: {counter_put: $holder, kind: $kind, amount: 1, place: $place, player: $event.player, serial: $event.serial}

- rule: counter-about-to-be-put
  when: [event: {event: {counters_put: $holder, whole: $event}}, moment: proposed]
  then: [occurs: {event: $event, form: "= recast($event, 'counter_put', $holder)"}]

- rule: counters-cease-with-the-object
  cites: 122.2
  says: Counters on an object that changes zones are not removed; they just stop existing.
  when:
    - occurs: {form: {leaves: $object, whole: $form}}
    - moment: before
    - counters: {holder: $object}
    - watches: {word: counters_removed, source: $source, id: $id, pattern: {counters_removed: $filter}, context: $context}
    - matches: {thing: $object, filter: $filter, in: $context}
  then:
    - near_miss: {source: $source, id: $id, form: $form, reason: its counters ceased to exist and were not removed}
