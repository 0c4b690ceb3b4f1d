# The game makes three events of each new step: the old one ends, the turn reaches the new one, and it begins.
- version: 1

# Reaching an untap step is beginning a turn, so the turn only `moves_on` to an additional one.
- rule: turn-moves-on
  cites: 500.1
  says: A turn goes through its steps in order.
  when:
    - any:
        - event: {event: {reaches: $step, player: $player, number: $number, rest: $rest}}
        - event: {event: {moves_on: $step, player: $player, number: $number, rest: $rest}}
  then:
    - drops: {fact: {turn: null}}
    - drops: {fact: {agenda: null}}
    - adds: {fact: {turn: $player, step: $step, number: $number}}

- rule: changed-turn-moves-on
  when: [event: $event, test: "head($event) in ('reaches', 'moves_on') and $event.rest"]
  then: [adds: {fact: {agenda: = subject($event), number: $event.number, steps: $event.rest}}]

- rule: steps-to-come
  when:
    - turn: {step: $step, number: $number}
    - any:
        - agenda: {step: $step, number: $number, steps: $steps}
        - - not: {agenda: {step: $step, number: $number}}
          - let: {$all: [untap, upkeep, draw, main, combat, attackers, blockers, damage, end of combat, main 2, end, cleanup]}
          - member: {of: $all, is: $step, place: $place}
          - let: {$steps: "= $all[$place + 1:]"}
  then:
    - to_come: {steps: $steps}

- rule: extra-phases
  cites: 500.8
  says: Additional phases come right after this one, the latest to be added first.
  when:
    - doing: {instruction: {extra_phases: $phases}, context: $context}
    - turn: {step: $step, number: $number}
    - to_come: {steps: $steps}
    - min:
        of: $place
        where: [member: {of: $steps, is: $next, place: $place}, test: "$next in ('untap', 'main', 'combat', 'main 2', 'end')"]
        is: $at
    - let:
        $combat: [combat, attackers, blockers, damage, end of combat]
        $first: = listed($phases)[0]
        $added: = $combat if $first == 'combat' else ('untap', 'upkeep', 'draw') if $first == 'untap' else ($first,)
  then:
    - proposes: {event: {plans: "= $steps[:$at] + $added + rest($phases) + $steps[$at:]", player: $context.you}}

- rule: extra-combat
  when: [doing: {instruction: {extra_combat: _}, context: $context}]
  then: [expands: {instructions: {extra_phases: [combat]}, context: $context}]

- rule: extra-step
  cites: 500.9
  says: An additional step comes right after the one that it is added to.
  when: [doing: {instruction: {extra_step: $step}, context: $context}, to_come: {steps: $steps}]
  then: [proposes: {event: {plans: "= joined($step, $steps)", player: $context.you}}]

- rule: turn-is-replanned
  when: [event: {event: {plans: $steps}}, turn: {step: $step, number: $number}]
  then:
    - drops: {fact: {agenda: null}}
    - adds: {fact: {agenda: $step, number: $number, steps: $steps}}

- rule: skip-a-step
  cites: [500.11, 614.10]
  says: A step or phase that is skipped is passed as though it were not there.
  when:
    - nearing: {step: $step, player: $player}
    - in_force: {ability: {skips: $step, who: $who}, id: $id, context: $context}
    - matches: {thing: $player, filter: $who, in: $context}
  then:
    - passed_over: {step: "= $step + ' step'", id: $id}

- rule: skip-a-turn
  cites: [500.11, 614.10]
  says: A turn that is skipped never begins.
  when:
    - nearing: {step: $turn, player: $player}
    - in_force: {ability: {skips_turn: $who, only: $only}, id: $id, context: $context}
    - test: $turn == 'extra turn' or ($turn == 'turn' and not $only)
    - matches: {thing: $player, filter: $who, in: $context}
  then:
    - passed_over: {step: $turn, id: $id}

- rule: skip-is-used-up
  cites: 614.10a
  says: Each effect that skips the next one skips a different one.
  when:
    - nearing: {player: $player}
    - min: {of: $id, where: [passed_over: {id: $id}, effect: {id: $id, once: yes}], is: $first}
  then:
    - proposes: {event: {ends: $first, player: $player}}

- rule: end-the-turn
  cites: 724.1
  says: Ending the turn exiles the stack, drops waiting triggers and goes straight to cleanup.
  when:
    - doing: {instruction: {end_turn: _}, context: $context}
    - turn: {player: $player, step: $step, number: $number}
    - collect: {of: $spell, where: [zone: {object: $spell, zone: stack}, card: $spell], is: $spells}
    - collect:
        of: {make: {ceases: $ability}}
        where: [zone: {object: $ability, zone: stack}, not: {card: $ability}]
        is: $abilities
  then:
    - expands:
        context: $context
        instructions:
          - make: {unsets: {waiting: null}}
          - {move: $spells, to: exile}
          - do: $abilities
          - make: {step_ends: $step, player: $player}
          - make: {reaches: cleanup, player: $player, number: $number}
          - make: {step: cleanup, player: $player}

- rule: new-turn-has-no-history
  when: [event: {event: {reaches: untap}}]
  then: [drops: {fact: {happened: null}}, drops: {fact: {happened_before: null}}]

- rule: last-turn-is-remembered
  when: [event: {event: {reaches: untap}}, happened: {word: $word, event: $event}]
  then: [adds: {fact: {happened_before: $word, event: $event}}]

- rule: extra-turn
  cites: 500.7
  says: An extra turn comes right after this one, the latest first.
  when: [doing: {instruction: {extra_turn: _}, context: $context}]
  then: [proposes: {event: {gets_extra_turn: $context.actor}}]

- rule: extra-turn-is-due
  when: [event: {event: {gets_extra_turn: $player, serial: $serial}}]
  then: [adds: {fact: {extra_turn: $player, serial: $serial}}]

- rule: draw-step
  cites: 504.1
  says: The active player draws a card.
  when: [event: {event: {step: draw, player: $player}}]
  then: [follows_up: {instructions: {draw: 1}, context: "= context(null, $player)"}]

- rule: no-attackers-no-blocks
  cites: 508.8
  says: With no attackers, there is no step for blockers or for combat damage.
  when: [turn: {step: attackers}, not: {attacking: _}, member: {of: [blockers, damage], is: $step}]
  then: [skipped: $step]

- rule: discard-to-hand-size
  cites: [514.1, 402.2, 613.11]
  says: In cleanup the active player discards down to their maximum hand size, seven unless effects change it.
  when:
    - event: {event: {step: cleanup, player: $player}}
    - count: {of: $card, where: [zone: {object: $card, zone: hand}, owner: {object: $card, player: $player}], is: $held}
    - collect:
        of: [$time, $size]
        where:
          - in_force: {ability: {hand_size: $amount, who: $who}, context: $context, time: $time}
          - matches: {thing: $player, filter: $who, in: $context}
          - amount: {of: = 1000000 if $amount == 'unlimited' else $amount, in: $context, is: $size}
        is: $sizes
    - let: {$set: "= max($sizes) if $sizes else (0, 7)"}
    - sum:
        of: $n
        where:
          - in_force: {ability: {hand_size_change: $amount, who: $who}, context: $context, time: $time}
          - test: $time >= $set[0]
          - matches: {thing: $player, filter: $who, in: $context}
          - amount: {of: $amount, in: $context, is: $n}
        is: $change
    - let: {$most: "= max($set[1] + $change, 0)"}
    - test: $held > $most
  then:
    - follows_up:
        instructions: {discard: {choose: card, in: hand, of: actor, count: = $held - $most}}
        context: = context(null, $player)

- rule: damage-wears-off
  cites: 514.2
  says: In cleanup, damage is removed from permanents.
  when: [event: {event: {step: cleanup}}]
  then: [drops: {fact: {damage: null}}]

- rule: sorcery-moment
  cites: 307.1
  says: Sorcery timing is a main phase of one's own turn, with nothing else on the stack.
  when:
    - turn: {player: $player, step: $step}
    - test: $step in ('main', 'main 2')
    - not: [zone: {object: $object, zone: stack}, not: {casting: {spell: $object}}]
  then:
    - sorcery_moment: $player
