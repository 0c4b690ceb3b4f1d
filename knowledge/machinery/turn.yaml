# The records of the turn.
- version: 2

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

- rule: extra-combat
  when: [doing: {instruction: {extra_combat: _}, context: $context}]
  then: [expands: {instructions: {extra_phases: [combat]}, context: $context}]

- rule: turn-is-replanned
  when: [event: {event: {plans: $steps}}, turn: {step: $step, number: $number}]
  then:
    - drops: {fact: {agenda: null}}
    - adds: {fact: {agenda: $step, number: $number, steps: $steps}}

- rule: new-turn-has-no-history
  when: [event: {event: {reaches: untap}}]
  then: [drops: {fact: {happened: null}}, drops: {fact: {happened_before: null}}]

- rule: last-turn-is-remembered
  when: [event: {event: {reaches: untap}}, happened: {word: $word, event: $event}]
  then: [adds: {fact: {happened_before: $word, event: $event}}]

- rule: extra-turn-is-due
  when: [event: {event: {gets_extra_turn: $player, serial: $serial, instructions: $steps, context: $context}}]
  then: [adds: {fact: {extra_turn: $player, serial: $serial, instructions: $steps, context: $context}}]

- rule: untap-limit
  when:
    - turn: {step: untap, player: $player}
    - in_force: {ability: {untaps_at_most: $most, of: $filter, who: $who}, context: $context}
    - matches: {thing: $player, filter: $who, in: $context}
  then:
    - untap_limit: {filter: $filter, most: $most, context: $context}

- rule: picked-to-untap
  when: [doing: {instruction: {pick_to_untap: $things}, context: $context}, member: {of: $things, is: $object}]
  then: [proposes: {event: {sets: {picked_to_untap: $object}, player: $context.you}}]

- rule: picks-are-spent
  when: [event: {event: {step_ends: untap}}, picked_to_untap: _]
  then: [drops: {fact: {picked_to_untap: null}}]

- {define: monarch, kind: filter, when: [is_monarch: $it]}

- rule: new-ring-bearer
  when: [doing: {instruction: {bear_ring: [$object]}, context: $context}]
  then:
    - proposes: {event: {unsets: {bears_ring: null, player: $context.actor}, player: $context.actor}}
    - proposes: {event: {sets: {bears_ring: $object, player: $context.actor}, player: $context.actor}}

- {define: ring_bearer, kind: filter, when: [bears_ring: $it]}

- {define: day, kind: condition, when: [daytime: day]}

- {define: night, kind: condition, when: [daytime: night]}

# The first turn has no last turn, so nothing is true of one.
- define: last_turn
  kind: amount
  when:
    - last_player: _
    - count:
        of: $event
        where: [happened_before: {word: = head($value), event: $event}, holds: {condition: {fits: $event, pattern: $value}}]
        is: $n
  gives: $n

- rule: it-is-day-or-night
  when: [event: {event: {dawns: $time}}]
  then: [drops: {fact: {daytime: null}}, adds: {fact: {daytime: $time}}]

- rule: last-player
  when: [event: {event: {reaches: untap}}, turn: {player: $player}]
  then: [drops: {fact: {last_player: null}}, adds: {fact: {last_player: $player}}]

- rule: each-cleanup-starts-quiet
  when: [event: {event: {reaches: _}}, busy_cleanup: _]
  then: [drops: {fact: {busy_cleanup: null}}]

- rule: combat-keeps-its-place
  after: history-keeps-how-it-stood
  when:
    - event: {event: {step: combat, player: $player, serial: $serial, whole: $event}}
    - moment: after
    - to_come: {steps: $steps}
    - count: {where: [member: {of: $steps, is: combat, place: $_place}], is: $n}
  then:
    - occurs: {event: $event, form: {combat_begins: $player, amount: $n, serial: $serial}}
