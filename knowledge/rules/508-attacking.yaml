- version: 1

- rule: would-attack
  when:
    - attacking_with: {object: $object, defender: $defender}
    - declaring: {player: $player}
    - count: {where: [attacking_with: $_other], is: $n}
  then:
    - attempts: {form: {attacks: $object, to: $defender, player: $player, alone: = $n == 1}}
    - attempts: {form: {declares_attack: $player, amount: $n, player: $player}}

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
  cites: [508.1a, 302.6]
  says: An attacker is an untapped creature of the active player's that is not summoning sick.
  when:
    - attacking_with: $object
    - declaring: {player: $player}
    - any:
        - [tapped: $object, let: {$reason: it is tapped}]
        - - summoning_sick: $object
          - not:
              - in_force: {ability: {attacks_as_though_haste: $filter}, context: $context}
              - matches: {thing: $object, filter: $filter, in: $context}
          - let: {$reason: it is summoning sick}
        - - attacking_with: {object: $object, defender: $one}
          - attacking_with: {object: $object, defender: $other}
          - test: $one != $other
          - let: {$reason: it can attack only one player or planeswalker}
        - - not: {matches: {thing: $object, filter: [creature, permanent, controller: you], in: {you: $player}}}
          - let: {$reason: it is not a creature that they control}
  then:
    - forbidden: {subject: $object, reason: $reason}

- define: attackable
  kind: things
  when:
    - any:
        - each: {of: {each: opponent}, is: $defender}
        - each: {of: {each: [planeswalker, controller: opponent]}, is: $defender}
  gives: $defender

- rule: wrong-defender
  cites: 508.1b
  says: A creature attacks an opponent, or an opponent's planeswalker.
  when:
    - attacking_with: {defender: $defender}
    - declaring: {player: $player}
    - not: {each: {of: attackable, in: {you: $player}, is: $defender}}
  then:
    - forbidden: {subject: $defender, reason: it can't be attacked}

- rule: defender
  cites: 702.3b
  says: A creature with defender can't attack.
  when:
    - attacking_with: $object
    - ability: {object: $object, ability: defender}
    - not:
        - in_force: {ability: {attacks_despite_defender: $filter}, context: $context}
        - matches: {thing: $object, filter: $filter, in: $context}
  then:
    - forbidden: {subject: $object, reason: it has defender}

- rule: attack-restriction
  cites: 508.1c
  says: A declaration of attackers that disobeys a restriction is illegal.
  explains: [prohibited: {form: {attacks: _}}]
  when: [declaring: attackers]

- rule: could-attack
  when:
    - declaring: attackers
    - turn: {player: $player}
    - each: {of: {each: [creature, untapped], of: you}, in: {you: $player}, is: $object}
    - each: {of: attackable, in: {you: $player}, is: $defender}
  then:
    - could_declare: {object: $object, other: $defender, player: $player}

- rule: attack-requirement
  cites: 508.1d
  says: An effect may require a creature to attack if it is able to.
  when:
    - declaring: attackers
    - in_force: {ability: {must: {attacks: _, whole: $pattern}}, source: $source, id: $id, context: $context}
    - could_declare: {object: $object, other: $defender, player: $player}
    - holds: {condition: {fits: {attacks: $object, to: $defender, player: $player}, pattern: $pattern}, in: $context}
  then:
    - would_obey: {requirement: [$source, $id, $object], object: $object, other: $defender, player: $player}

- rule: requirement-is-obeyed
  when:
    - would_obey: {requirement: $requirement, object: $object, other: $other, player: $player}
    - any: [attacking_with: {object: $object, defender: $other}, blocking_with: {object: $object, attacker: $other}]
  then:
    - obeyed: {requirement: $requirement, player: $player}

- rule: too-few-attack-requirements
  cites: 508.1d
  says: Attackers must obey as many requirements as they can without breaking a restriction or paying a cost.
  when: [could_obey_more: $object, turn: {step: attackers}]
  then: [forbidden: {subject: $object, reason: it must attack as required}]

- rule: cost-to-attack-or-block
  cites: [508.1h, 508.1j, 509.1d]
  says: The costs to attack or block are paid in full, or the declaration is illegal.
  when:
    - declaring: _
    - in_force: {ability: {attack_tax: $cost, for: $pattern}, source: $source, id: $id, context: $context}
    - attempts: $form
    - holds: {condition: {fits: $form, pattern: $pattern}, in: $context}
    - let: {$object: = $form.other if head($form) == 'blocked_by' else subject($form)}
    - controller: {object: $object, player: $player}
  then:
    - combat_cost:
        instructions: $cost
        context: = but(bind($context, $form), 'actor', $player)
        object: $object
        id: [$source, $id]

- rule: as-it-attacks
  cites: 508.1g
  says: The active player chooses which optional costs to pay as a creature attacks.
  when:
    - attacking_with: $object
    - in_force: {source: $object, ability: {as_attacks: $instructions}, id: $id, context: $context}
  then:
    - done_as_declared: {instructions: $instructions, context: $context, id: $id}

- define: declared_against
  kind: filter
  when: [attacking_with: {object: $it, defender: $defender}, matches: {thing: $defender, filter: $value}]
- define: being_declared
  kind: filter
  when:
    - any: [attacking_with: $it, blocking_with: $it, event: {event: {attacks: $it}}, event: {event: {blocks: $it}}]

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

# `attacking` is yes, or else the player or planeswalker that is attacked.
- rule: enters-attacking
  cites: [508.4, 506.3a, 506.3b]
  says: A creature that enters attacking under the active player was never declared as an attacker.
  when:
    - event: {event: {moves: _, to: battlefield, attacking: $whom, becomes: $new, player: $player}}
    - test: $whom
    - turn: {player: $player, step: $step}
    - test: $step in ('combat', 'attackers', 'blockers', 'damage', 'end of combat')
    - collect:
        of: $defender
        where:
          - any: [attacking: {defender: $defender}, each: {of: attackable, in: {you: $player}, is: $defender}]
          - each: {of: attackable, in: {you: $player}, is: $defender}
          - test: $whom in ('yes', $defender)
        is: $all
    - test: $all
  then:
    - adds: {fact: {attacking: $new, defender: "= $all[0]"}}

- rule: whom-a-newcomer-attacks
  when:
    - doing: {instruction: $instruction, context: $context}
    - test: $instruction.attacking == 'yes'
    - count: {of: $defender, where: [each: {of: attackable, in: $context, is: $defender}], is: $n}
    - test: $n > 1
  then:
    - assumes: {text: a creature that entered attacking joined the first attacker}

- rule: removed-from-combat
  cites: 506.4
  says: A creature removed from combat is no longer attacking or blocking.
  when: [event: {event: {leaves_combat: $object}}]
  then:
    - drops: {fact: {attacking: $object}}
    - drops: {fact: {blocking: $object}}
    - drops: {fact: {blocked: $object}}

- rule: no-longer-attacked
  cites: 506.4c
  says: A planeswalker that is removed from combat is no longer attacked, though its attackers stay in combat.
  when: [event: {event: {leaves_combat: $object}}, attacking: {defender: $object}]
  then: [adds: {fact: {no_longer_attacked: $object}}]

- rule: no-longer-a-creature
  cites: 506.4
  says: What stops being a creature leaves combat.
  when: [in_combat: $object, not: {type: {object: $object, type: Creature}}]
  then: [state_based: {event: {leaves_combat: $object}}]

- rule: combat-ends
  cites: 511.3
  says: Everything leaves combat when the end of combat step is over.
  when: [any: [event: {event: {step_ends: end of combat}}, event: {event: {reaches: cleanup}}]]
  then:
    - drops: {fact: {no_longer_attacked: null}}
    - drops: {fact: {attacking: null}}
    - drops: {fact: {blocking: null}}
    - drops: {fact: {blocked: null}}
    - drops: {fact: {declared: null}}
    - drops: {fact: {struck_first: null}}
