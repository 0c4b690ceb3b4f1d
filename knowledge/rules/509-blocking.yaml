- version: 1

- rule: would-block
  when: [blocking_with: {object: $blocker, attacker: $attacker}]
  then:
    - attempts: {form: {blocks: $blocker}}
    - attempts: {form: {blocks_creature: $blocker, other: $attacker}}
    - attempts: {form: {blocked_by: $attacker, other: $blocker}}
    - attempts: {form: {becomes_blocked: $attacker}}

- rule: block-out-of-turn
  cites: 509.1
  says: Blockers are declared once, as the declare blockers step begins.
  when:
    - declaring: {step: blockers, player: $player}
    - test: $player
    - any: [not: {turn: {step: blockers}}, declared: blockers]
  then:
    - forbidden: {subject: $player, reason: it is not the time to block}

- rule: block-limit
  cites: 509.1a
  says: A creature blocks one attacker, and as many more as effects allow.
  when:
    - blocking_with: $blocker
    - sum:
        of: = 1000000 if $extra == 'any' else $extra
        where:
          - in_force: {ability: {extra_blocks: $extra, who: $who}, context: $context}
          - matches: {thing: $blocker, filter: $who, in: $context}
        is: $more
  then:
    - block_limit: {object: $blocker, most: = 1 + $more}

- rule: unable-to-block
  cites: 509.1a
  says: A blocker is an untapped creature, and blocks what attacks its controller or their planeswalker.
  when:
    - blocking_with: {object: $blocker, attacker: $attacker}
    - any:
        - [tapped: $blocker, let: {$reason: it is tapped}]
        - [not: {matches: {thing: $blocker, filter: [creature, permanent], in: null}}, let: {$reason: it is not a creature}]
        - - block_limit: {object: $blocker, most: $most}
          - count: {where: [blocking_with: {object: $blocker, attacker: $_other}], is: $n}
          - test: $n > $most
          - let: {$reason: it can't block so many creatures}
        - - not:
              - attacking: {object: $attacker, defender: $defender}
              - each: {of: {controller_of: $defender}, in: null, is: $player}
              - controller: {object: $blocker, player: $player}
          - let: {$reason: that creature is not attacking its controller}
  then:
    - forbidden: {subject: $blocker, reason: $reason}

- rule: block-restriction
  cites: 509.1b
  says: A declaration of blockers that disobeys a restriction is illegal.
  explains: [prohibited: _]
  when: [declaring: blockers]

- rule: number-of-blockers
  cites: 509.1b
  says: An effect may bound the number of creatures that can block an attacker.
  when:
    - blocking_with: {attacker: $attacker}
    - in_force: {ability: {blockers: $filter, at_least: $least, at_most: $most}, context: $context}
    - matches: {thing: $attacker, filter: $filter, in: $context}
    - count: {where: [blocking_with: {object: $_blocker, attacker: $attacker}], is: $n}
    - test: $n < ($least or 0) or $n > ($most or $n)
  then:
    - forbidden: {subject: $attacker, reason: it can't be blocked by that number of creatures}

- rule: could-block
  when:
    - declaring: blockers
    - attacking: {object: $attacker, defender: $defender}
    - each: {of: {controller_of: $defender}, in: null, is: $player}
    - each: {of: {each: [creature, untapped], of: you}, in: {you: $player}, is: $blocker}
  then:
    - could_declare: {object: $blocker, other: $attacker, player: $player}

# One block obeys "blocks if able" or "must be blocked", but each pair that is called for counts.
- rule: block-requirement
  cites: 509.1c
  says: An effect may require a creature to block, or to be blocked, if that is possible.
  when:
    - declaring: blockers
    - in_force: {ability: {must: $pattern}, source: $source, id: $id, context: $context}
    - could_declare: {object: $blocker, other: $attacker, player: $player}
    - member:
        of:
          - {blocks: $blocker}
          - {becomes_blocked: $attacker}
          - {blocks_creature: $blocker, other: $attacker}
          - {blocked_by: $attacker, other: $blocker}
        is: $form
    - holds: {condition: {fits: $form, pattern: $pattern}, in: $context}
  then:
    - would_obey:
        requirement: [$source, $id, = $attacker if head($form) == 'blocked_by' else $form]
        object: $blocker
        other: $attacker
        player: $player

- rule: too-few-block-requirements
  cites: 509.1c
  says: Blockers must obey as many requirements as they can without breaking a restriction or paying a cost.
  when: [could_obey_more: $object, turn: {step: blockers}]
  then: [forbidden: {subject: $object, reason: it must block as required}]

- rule: become-blocked
  cites: 509.1h
  says: An effect can make an attacker blocked with nothing blocking it.
  when:
    - doing: {instruction: {become_blocked: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $attacker}
    - attacking: $attacker
    - not: {blocked: $attacker}
  then:
    - proposes: {event: {becomes_blocked: $attacker}}
    - proposes: {event: {sets: {blocked: $attacker}, player: $context.you}}

- rule: blocks
  cites: [509.1g, 509.1h]
  says: The chosen creatures become blockers, and what they block becomes blocked.
  when: [declaring: blockers, attempts: $event]
  then: [proposes: $event]

- rule: is-blocking
  when: [event: {event: {blocks_creature: $blocker, other: $attacker}}]
  then:
    - adds: {fact: {blocking: $blocker, attacker: $attacker}}
    - adds: {fact: {blocked: $attacker}}

- rule: unblocked
  cites: 509.1h
  says: An attacker with no blockers is unblocked.
  when: [declaring: blockers, attacking: $attacker, not: {blocking_with: {attacker: $attacker}}, not: {blocked: $attacker}]
  then: [proposes: {event: {unblocked: $attacker}}]

- rule: block-is-remembered
  cites: 608.2h
  says: A blocker that has left the battlefield is known by what it last blocked.
  when: [event: {event: {moves: $blocker, from: battlefield}}, blocking: {object: $blocker, attacker: $attacker}]
  then: [adds: {fact: {left_blocking: $blocker, attacker: $attacker}}]
