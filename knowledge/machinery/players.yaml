# What is kept about players from turn to turn, and auctions.
- version: 2

- rule: cast-is-remembered
  when:
    - event: {event: {cast: $spell, player: $player, serial: $time}}
    - ability: {object: $spell, ability: {spell: $steps}}
    - test: "'cast_this_game' in words($steps)"
    - name: {object: $spell, name: $name}
  then:
    - adds: {fact: {ever_cast: $player, name: $name, time: $time}}

# Only a spell that asks about its own name is remembered.
- define: cast_this_game
  kind: amount
  when: [count: {of: $time, where: [name: {object: $in.self, name: $name}, ever_cast: {player: $in.you, name: $name, time: $time}], is: $n}]
  gives: $n

- rule: number-is-noted-anew
  when: [doing: {instruction: {renote: $amount}, context: $context}, amount: {of: $amount, in: $context, is: $n}]
  then:
    - expands:
        instructions: [make: {unsets: {chosen: $context.self}}, make: {chooses: $context.self, value: $n}]
        context: $context

- rule: dethroning-is-seen
  when: [event: {event: {becomes_monarch: _, serial: $serial}}, moment: before, is_monarch: $player]
  then: [adds: {fact: {happened: dethroned, event: {dethroned: $player, serial: $serial}}}]

- define: monarch_as_turn_began
  kind: filter
  when:
    - collect: {of: $at, where: [happened: {word: becomes_monarch, event: {becomes_monarch: _, serial: $at}}], is: $changes}
    - any:
        - [test: not $changes, is_monarch: $it]
        - [test: $changes, happened: {word: dethroned, event: {dethroned: $it, serial: = min($changes)}}]

- rule: mode-is-remembered
  when:
    - taking_modes: {object: $object, modes: $modes}
    - $mode is among $modes
    - it is the something step of turn $turn in the turn of $player
  then:
    - proposes: {event: {sets: {mode_taken: $object, mode: $mode, turn: $turn}, player: $player}}

- rule: modes-are-on-offer
  when: [announcing: {part: {modes: $modes, fresh: $span}, context: $context}, test: $span]
  then: [modes_on_offer: {object: $context.self, modes: $modes, span: $span}]

- rule: chooser-is-named
  when: [announcing: {part: $part, context: $context}, each: {of: $part.chooser, in: $context, is: $player}]
  then: [named_to_choose: $player]

# The extra turn is as old as the effect, so one that was gained meanwhile comes first.
- rule: extra-turn-after-a-controlled-one
  when:
    - the cleanup step of $player begins
    - in_force: {ability: {controls_player: _, then_extra_turn: yes}, time: $time}
  then:
    - adds: {fact: {extra_turn: $player, serial: $time}}

- rule: terms-of-an-extra-turn
  when:
    - event: {event: {begins_extra_turn: _, instructions: $steps, context: $context}}
    - there is $steps
  then:
    - follows_up: {instructions: $steps, context: $context}

- rule: phases-are-promised
  when:
    - doing: {instruction: {after_second_main: $phases, then: $steps}, context: $context}
  then:
    - expands: {instructions: {effect: {promised_phases: $phases, then: $steps}, until: end_of_turn}, context: $context}

- rule: phases-after-the-second-main-phase
  when:
    - the main 2 step ends by $player
    - amount: {of: {occurrences: {step: main 2}}, in: null, is: $mains}
    - $mains is less than 2
    - collect: {of: $id, where: [effect: {id: $id, ability: {promised_phases: _}}], is: $ids}
    - effect: {id: $id, ability: {promised_phases: $phases, then: $steps}, context: $context}
    - count: {of: $other, where: [member: {of: $ids, is: $other}, test: $other > $id], is: $later}
    - let: {$moment: {step: combat, provided: {number: {occurrences: {step: main 2}}, is: {equals: = $mains + $later}}}}
  then:
    - follows_up:
        instructions:
          - make: {ends: $id}
          - extra_phases: $phases
          - {effect: {whenever: [$moment], do: $steps}, until: end_of_turn, once: yes}
        context: = but($context, 'part', $id)

- rule: option-to-skip
  cites: 614.10b
  says: An effect may offer a skip, with something to be done in return before play goes on.
  when:
    - nearing: {step: $step, player: $player}
    - in_force: {ability: {may_skip: $what, then: $steps}, context: $context}
    - test: $context.you == $player and ($step == $what or ($step, $what) == ('extra turn', 'turn'))
  then:
    - may_pass_over: {step: "= $step if $what == 'turn' else $step + ' step'", instructions: $steps, context: $context}

- rule: life-and-size-are-set
  when: [doing: {instruction: {set_base: $which, of: $creature, to: $size, life: $life}, context: $context}]
  then:
    - expands:
        instructions: [effect: {affects: $creature, with: ["= term('base_' + $which, $size)"]}, set_life: $life]
        context: $context

- rule: totals-are-given-out
  when:
    - doing: {instruction: {redistribute_life: _, given: $given}, context: $context}
    - collect: {of: $each, where: [each: {of: {starting_with: you, among: {each: player}}, in: $context, is: $each}], is: $order}
    - test: len(listed($given)) == len($order)
    - member: {of: $order, is: $player, place: $place}
    - life: {player: "= $given[$place]", amount: $n}
  then:
    - may_take_total: {player: $player, amount: $n}

- rule: redistribute-life
  when:
    - doing: {instruction: {redistribute_life: _, given: $given}, context: $context}
    - collect: {of: $each, where: [each: {of: {starting_with: you, among: {each: player}}, in: $context, is: $each}], is: $order}
    - let: {$done: = listed($given)}
    - test: len($done) < len($order)
    - let: {$player: "= $order[len($done)]"}
    - collect: {of: $each, where: [member: {of: $order, is: $each}, test: $each not in $done], is: $left}
  then:
    - expands:
        instructions:
          - {select: [], among: $left, of: "= text('whose life total goes to ', 'you' if $player == $context.you else $player[1:])", as: giver}
          - {hand_over_life: $done}
        context: $context

- rule: life-total-is-handed-over
  when:
    - doing: {instruction: {hand_over_life: $done}, context: $context}
  then:
    - expands: {instructions: {redistribute_life: yes, given: "= joined($done, $context.giver)"}, context: $context}

- rule: jailed
  when: [doing: {instruction: {jail: $things}, context: $context}]
  then: [expands: {instructions: [{exile: $things, as: jailed}, effect: {returns_on_crowning: {that: jailed}}], context: $context}]

- rule: return-for-a-new-monarch
  when:
    - $player becomes the monarch
    - effect: {id: $id, ability: {returns_on_crowning: $things}, context: $context}
    - test: $player != $context.you
  then:
    - follows_up:
        instructions: [make: {ends: $id}, {move: {those: {present: $things}, which: {in: exile}}, to: battlefield, under: owner}]
        context: $context
