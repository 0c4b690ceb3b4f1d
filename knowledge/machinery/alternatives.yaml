# Choices that are made as an effect resolves.
- version: 2

- rule: choose-a-number-in-a-range
  when:
    - doing: {instruction: {choose_number: $greatest, at_least: $at_least, most_first: $most_first, as: $name}, context: $context}
    - amount: {of: {natural: $greatest}, in: $context, is: $most}
    - let: {$least: = $at_least or 0}
    - collect: {of: = $most + $least - $n if $most_first else $n, where: [member: {of: "= numbers($least, $most)", is: $n}], is: $numbers}
  then:
    - expands: {instructions: {select: "= $numbers or ($least,)", of: number, as: $name}, context: $context}

- rule: choose-odd-or-even
  when: [doing: {instruction: {choose_parity: _, as: $name}, context: $context}]
  then: [expands: {instructions: {select: [odd, even], of: odd or even, as: $name}, context: $context}]

- define: signed_pair
  kind: things
  when: [amount: {of: {bonus: "= $value[0]"}, is: $p}, amount: {of: {bonus: "= $value[1]"}, is: $t}]
  gives: = text('+' if $p >= 0 else '', $p, '/', '+' if $t >= 0 else '', $t)

- rule: one-of-two-bonuses
  when:
    - doing: {instruction: {boost_either: $one, or: $other, on: $things, until: $until}, context: $context}
    - each: {of: {signed_pair: $one}, in: $context, is: $first}
    - each: {of: {signed_pair: $other}, in: $context, is: $second}
  then:
    - expands:
        instructions:
          - {select: [$first, $second], of: change to power and toughness, as: picked}
          - if: {check: {that: picked}, is: {one_among: [$first]}}
            then: [{effect: {affects: $things, with: [boost: $one]}, until: $until}]
            else: [{effect: {affects: $things, with: [boost: $other]}, until: $until}]
        context: $context

- rule: lose-an-ability-of-choice
  when: [doing: {instruction: {lose_one_of: $abilities, on: $things, until: $until}, context: $context}]
  then:
    - expands:
        instructions: [{select: $abilities, of: ability, as: gained}, {lose_selected: $things, until: $until}]
        context: $context

- rule: lose-the-ability-chosen
  when: [doing: {instruction: {lose_selected: $things, until: $until}, context: $context}]
  then: [expands: {instructions: {effect: {affects: $things, with: [lose: $context.gained]}, until: $until}, context: $context}]

- rule: pick-the-counter-to-add-or-remove
  when:
    - doing: {instruction: {add_or_remove: any, on: $things, every: null}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $holder}
  then:
    - expands: {instructions: {add_or_remove: {choose: {counter_kind: $holder}}, on: $holder}, context: $context}

- rule: add-or-remove-a-counter
  when:
    - doing: {instruction: {add_or_remove: $wanted, on: $things, every: $every}, context: $context}
    - test: $wanted != 'any' or $every
    - each: {of: {present: $things}, in: $context, is: $holder}
    - any: [[test: $every, counters: {holder: $holder, kind: $kind}], [test: not $every, member: {of: $wanted, is: $kind}]]
    - count: {where: [counters: {holder: $holder, kind: $kind}], is: $held}
  then:
    - expands:
        instructions:
          - {select: "= ('add', 'remove') if $held else ('add',)", of: "= text('whether to add or remove a ', $kind, ' counter')", as: picked}
          - if: {check: {that: picked}, is: {one_among: [add]}}
            then: [{put_counters: $kind, on: $holder, amount: 1}]
            else: [{remove_counters: $kind, from: $holder, amount: 1}]
        context: $context

- rule: pick-who-shares-the-counters
  when:
    - doing: {instruction: {share_out: $kind, amount: $amount, among: $filter}, context: $context}
    - amount: {of: {natural: $amount}, in: $context, is: $n}
    - test: $n > 0
  then:
    - expands: {instructions: {deal_out: {choose: $filter, count: $n, up_to: yes}, kind: $kind, left: $n, given: []}, context: $context}

# Each gets at least one, and the last gets what is left. `given` has each holder so far with its number.
- rule: pick-the-next-share
  when:
    - doing: {instruction: {deal_out: $holders, kind: $kind, left: $left, given: $given}, context: $context}
    - test: len($holders) > 1
  then:
    - expands:
        instructions:
          - {select: "= numbers(1, $left - len($holders) + 1)", of: "= text('number of counters for ', $holders[0])", as: picked}
          - {share_picked: $holders, kind: $kind, left: $left, given: $given}
        context: $context

- rule: share-is-picked
  when: [doing: {instruction: {share_picked: $holders, kind: $kind, left: $left, given: $given}, context: $context}]
  then:
    - expands:
        instructions:
          deal_out: = rest($holders)
          kind: $kind
          left: = $left - $context.picked
          given: = listed($given) + (($holders[0], $context.picked),)
        context: $context

- rule: shares-are-put-on
  when:
    - doing: {instruction: {deal_out: [$last], kind: $kind, left: $left, given: $given}, context: $context}
    - member: {of: "= listed($given) + (($last, $left),)", is: [$holder, $n]}
  then:
    - proposes: {event: {counters_put: $holder, kind: $kind, amount: $n, player: $context.actor, by_effect: yes}}

- rule: suspicion-is-cleared
  when:
    - doing: {instruction: {clear_suspicion: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - marked: {object: $object, mark: suspected}
  then:
    - proposes: {event: {unsets: {marked: $object, mark: suspected}, player: $context.actor}}

- {context: picked, holds: text, says: the one of a few options that was picked}

- rule: counters-that-it-lacks-are-moved
  when:
    - doing: {instruction: {move_missing_counters: $origin, to: $things}, context: $context}
    - each: {of: {present: $origin}, in: $context, is: $from}
    - each: {of: {present: $things}, in: $context, is: $to}
    - zone: {object: $to, zone: battlefield}
    - counters: {holder: $from, kind: $kind}
    - not: {counters: {holder: $to, kind: $kind}}
  then:
    - shifts: {from: $from, to: $to, kind: $kind, amount: 1, context: $context}

- rule: whole-amount-is-divided
  when: [doing: {instruction: {divided_in_full: _}, context: $context}]
  then: [expands: {instructions: [], context: $context}, assumes: {text: as many counters as possible were distributed}]

# Outside a Planechase game, nothing comes of the planar die.
- rule: planar-die-does-nothing
  when: [doing: {instruction: {roll_planar_die: _}, context: $context}]
  then: [expands: {instructions: [], context: $context}, assumes: {text: this is not a Planechase game}]
