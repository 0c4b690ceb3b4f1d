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

- rule: unable-to-block
  cites: 509.1a
  says: A blocker is an untapped creature, and blocks one creature that attacks its controller or their planeswalker.
  when:
    - blocking_with: {object: $blocker, attacker: $attacker}
    - any:
        - [tapped: $blocker, let: {$reason: it is tapped}]
        - [not: {matches: {thing: $blocker, filter: [creature, permanent], in: null}}, let: {$reason: it is not a creature}]
        - [blocking_with: {object: $blocker, attacker: $other}, test: $other != $attacker, let: {$reason: it can block only one creature}]
        - - not:
              - attacking: {object: $attacker, defender: $defender}
              - each: {of: {controller_of: $defender}, in: null, is: $player}
              - controller: {object: $blocker, player: $player}
          - let: {$reason: that creature is not attacking its controller}
  then:
    - forbidden: {subject: $blocker, reason: $reason}

- rule: flying
  cites: [702.9b, 702.17b]
  says: Only a creature with flying or reach can block one with flying.
  when:
    - blocking_with: {object: $blocker, attacker: $attacker}
    - ability: {object: $attacker, ability: flying}
    - not: {any: [ability: {object: $blocker, ability: flying}, ability: {object: $blocker, ability: reach}]}
  then:
    - forbidden: {subject: $blocker, reason: it can't block a creature with flying}

- rule: menace
  cites: 702.111b
  says: A creature with menace can't be blocked by just one creature.
  when:
    - blocking_with: {attacker: $attacker}
    - ability: {object: $attacker, ability: menace}
    - count: {where: [blocking_with: {object: $_blocker, attacker: $attacker}], is: 1}
  then:
    - forbidden: {subject: $attacker, reason: it has menace}

- rule: landwalk
  cites: 702.14c
  says: A creature with landwalk can't be blocked while the defending player has such a land.
  when:
    - blocking_with: {object: $blocker, attacker: $attacker}
    - ability: {object: $attacker, ability: {landwalk: $filter}}
    - controller: {object: $blocker, player: $player}
    - each: {of: {each: $filter, of: you}, in: "= context($attacker, $player)", is: $_land}
  then:
    - forbidden: {subject: $attacker, reason: it has landwalk}

- rule: protection-from-blocking
  cites: 702.16f
  says: A creature with protection can't be blocked by creatures of that kind.
  when:
    - blocking_with: {object: $blocker, attacker: $attacker}
    - holds: {condition: {protected: $attacker, from: $blocker}, in: null}
  then:
    - forbidden: {subject: $attacker, reason: it has protection from that blocker}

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
  when: [declaring: blockers, attacking: $attacker, not: {blocking_with: {attacker: $attacker}}]
  then: [proposes: {event: {unblocked: $attacker}}]
