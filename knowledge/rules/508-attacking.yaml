- version: 1

- rule: would-attack
  when:
    - attacking_with: {object: $object, defender: $defender}
    - declaring: {player: $player}
    - count: {where: [attacking_with: $_other], is: $n}
  then:
    - attempts: {form: {attacks: $object, to: $defender, player: $player, alone: = $n == 1}}

- rule: attack-out-of-turn
  cites: 508.1
  says: The active player declares attackers, once, as the declare attackers step begins.
  when:
    - declaring: {step: attackers, player: $player}
    - test: $player
    - any: [not: {turn: {player: $player, step: attackers}}, declared: attackers]
  then:
    - forbidden: {subject: $player, reason: it is not their time to attack}

- rule: unable-to-attack
  cites: 508.1a
  says: An attacker is an untapped creature of the active player's that is not summoning sick.
  when:
    - attacking_with: $object
    - declaring: {player: $player}
    - any:
        - [tapped: $object, let: {$reason: it is tapped}]
        - [summoning_sick: $object, let: {$reason: it is summoning sick}]
        - - not: {matches: {thing: $object, filter: [creature, permanent, controller: you], in: {you: $player}}}
          - let: {$reason: it is not a creature that they control}
  then:
    - forbidden: {subject: $object, reason: $reason}

- rule: wrong-defender
  cites: 508.1b
  says: A creature attacks an opponent, or an opponent's planeswalker.
  when:
    - attacking_with: {defender: $defender}
    - declaring: {player: $player}
    - not: {matches: {thing: $defender, filter: {any: [opponent, [planeswalker, permanent, controller: opponent]]}, in: {you: $player}}}
  then:
    - forbidden: {subject: $defender, reason: it can't be attacked}

- rule: defender
  cites: 702.3b
  says: A creature with defender can't attack.
  when: [attacking_with: $object, ability: {object: $object, ability: defender}]
  then: [forbidden: {subject: $object, reason: it has defender}]

- rule: attacking-taps
  cites: [508.1f, 702.20b]
  says: Attackers are tapped, unless they have vigilance.
  when: [attacking_with: $object, not: {ability: {object: $object, ability: vigilance}}]
  then: [proposes: {event: {becomes_tapped: $object}}]

- rule: attacks
  cites: 508.1k
  says: The chosen creatures become attacking creatures.
  when:
    - declaring: attackers
    - attempts: {form: {attacks: _, player: $player, whole: $event}}
    - count: {where: [attacking_with: $_other], is: $n}
  then:
    - proposes: $event
    - proposes: {event: {declares_attack: $player, amount: $n}}

- rule: declaration-is-made
  when: [declaring: $step, turn: {player: $player}]
  then: [proposes: {event: {sets: {declared: $step}, player: $player}}]

- rule: is-attacking
  when: [event: {event: {attacks: $object, to: $defender}}]
  then: [adds: {fact: {attacking: $object, defender: $defender}}]

- rule: enters-attacking
  cites: 508.4
  says: A creature that enters attacking was never declared as an attacker.
  when:
    - event: {event: {moves: _, to: battlefield, attacking: yes, becomes: $new, player: $player}}
    - turn: {player: $player, step: $step}
    - test: $step in ('attackers', 'blockers', 'damage')
    - collect: {of: $defender, where: [any: [attacking: {defender: $defender}, each: {of: {each: opponent}, in: {you: $player}, is: $defender}]], is: $all}
  then:
    - adds: {fact: {attacking: $new, defender: "= $all[0]"}}

- rule: removed-from-combat
  cites: 506.4
  says: A creature removed from combat is no longer attacking or blocking.
  when: [event: {event: {leaves_combat: $object}}]
  then:
    - drops: {fact: {attacking: $object}}
    - drops: {fact: {blocking: $object}}

- rule: no-longer-a-creature
  cites: 506.4
  says: What stops being a creature leaves combat.
  when: [in_combat: $object, not: {type: {object: $object, type: Creature}}]
  then: [state_based: {event: {leaves_combat: $object}}]

- rule: combat-ends
  cites: 511.3
  says: Everything leaves combat when the end of combat step is over.
  when: [event: {event: {step_ends: end of combat}}]
  then:
    - drops: {fact: {attacking: null}}
    - drops: {fact: {blocking: null}}
    - drops: {fact: {blocked: null}}
    - drops: {fact: {declared: null}}
    - drops: {fact: {struck_first: null}}
