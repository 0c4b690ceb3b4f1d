# Trying declarations, and sharing out combat damage.
- version: 2

- rule: would-attack
  when:
    - attacking_with: {object: $object, defender: $defender}
    - declaring: {player: $player}
    - count: {where: [attacking_with: $_other], is: $n}
  then:
    - attempts: {form: {attacks: $object, to: $defender, player: $player, alone: = $n == 1}}
    - attempts: {form: {declares_attack: $player, amount: $n, player: $player}}

- define: attackable
  kind: things
  when:
    - any:
        - each: {of: {each: opponent}, is: $defender}
        - each: {of: {each: [planeswalker, controller: opponent]}, is: $defender}
  gives: $defender

- rule: could-attack
  when:
    - declaring: attackers
    - turn: {player: $player}
    - each: {of: {each: [creature, untapped], of: you}, in: {you: $player}, is: $object}
    - each: {of: attackable, in: {you: $player}, is: $defender}
  then:
    - could_declare: {object: $object, other: $defender, player: $player}

- rule: requirement-is-obeyed
  when:
    - would_obey: {requirement: $requirement, object: $object, other: $other, player: $player}
    - any: [attacking_with: {object: $object, defender: $other}, blocking_with: {object: $object, attacker: $other}]
  then:
    - obeyed: {requirement: $requirement, player: $player}

- define: declared_against
  kind: filter
  when: [attacking_with: {object: $it, defender: $defender}, matches: {thing: $defender, filter: $value}]

- define: being_declared
  kind: filter
  when:
    - any: [attacking_with: $it, blocking_with: $it, event: {event: {attacks: $it}}, event: {event: {blocks: $it}}]

- rule: declaration-is-made
  after: attacks
  when: [declaring: $step, turn: {player: $player}]
  then: [proposes: {event: {sets: {declared: $step}, player: $player}}]

- rule: is-attacking
  when: [event: {event: {attacks: $object, to: $defender}}]
  then: [adds: {fact: {attacking: $object, defender: $defender}}]

- rule: whom-a-newcomer-attacks
  when:
    - doing: {instruction: $instruction, context: $context}
    - test: $instruction.attacking == 'yes'
    - count: {of: $defender, where: [each: {of: attackable, in: $context, is: $defender}], is: $n}
    - test: $n > 1
  then:
    - assumes: {text: a creature that entered attacking joined the first attacker}

- rule: would-block
  when: [blocking_with: {object: $blocker, attacker: $attacker}]
  then:
    - attempts: {form: {blocks: $blocker}}
    - attempts: {form: {blocks_creature: $blocker, other: $attacker}}
    - attempts: {form: {blocked_by: $attacker, other: $blocker}}
    - attempts: {form: {becomes_blocked: $attacker}}

- rule: could-block
  when:
    - declaring: blockers
    - attacking: {object: $attacker, defender: $defender}
    - each: {of: {controller_of: $defender}, in: null, is: $player}
    - each: {of: {each: [creature, untapped], of: you}, in: {you: $player}, is: $blocker}
  then:
    - could_declare: {object: $blocker, other: $attacker, player: $player}

- rule: is-blocking
  when: [event: {event: {blocks_creature: $blocker, other: $attacker}}]
  then:
    - adds: {fact: {blocking: $blocker, attacker: $attacker}}
    - adds: {fact: {blocked: $attacker}}

- {rule: in-combat, when: [any: [attacking: $object, blocking: $object]], then: [in_combat: $object]}

- rule: second-step-is-due
  after: unblocked
  when: [strikes_first: $object, turn: {player: $player}]
  then: [proposes: {event: {sets: {struck_first: $object}, player: $player}}]

- rule: second-step-is-over
  after: second-step-is-due
  when: [assigning: _, struck_first: _, turn: {player: $player}]
  then: [proposes: {event: {unsets: {struck_first: null}, player: $player}}]

# A creature that faces nothing else and can't trample has no choice, so its damage is counted first.
- rule: lethal-damage-in-combat
  when:
    - faces: {source: $source, object: $object}
    - toughness: {object: $object, amount: $toughness}
    - timestamp: {object: $object, time: $time}
    - sum: {of: $n, where: [damage: {object: $object, amount: $n}], is: $marked}
    - sum:
        of: $n
        where:
          - faces: {source: $ally, object: $object}
          - test: $ally != $source
          - count: {where: [faces: {source: $ally, object: $_any}], is: 1}
          - not: [attacking: $ally, ability: {object: $ally, ability: trample}]
          - deals_now: {object: $ally, amount: $n}
        is: $shared
    - count: {where: [ability: {object: $source, ability: deathtouch}], is: $deadly}
  then:
    - lethal:
        source: $source
        object: $object
        amount: = max(min($toughness - $marked - $shared, 1 if $deadly else $toughness), 0)
        time: $time

- rule: no-band-is-declared
  when:
    - attacking_with: $object
    - ability: {object: $object, ability: banding}
    - attacking_with: $other
    - test: $other != $object
  then:
    - assumes: {text: the attackers did not form a band}

- rule: too-little-for-all
  when:
    - deals_now: {object: $source, amount: $power}
    - count: {where: [lethal: {source: $source}], is: $faced}
    - sum: {of: $n, where: [lethal: {source: $source, amount: $n}], is: $needed}
    - test: $faced > 1 and $needed > $power
    - any:
        - banded_against: {source: $source, player: $player}
        - [not: {banded_against: $source}, controller: {object: $source, player: $player}]
  then:
    - falls_short: {source: $source, player: $player}

- rule: order-of-assignment
  when:
    - lethal: {source: $source, object: $object, amount: $n, time: $time}
    - any:
        - served_first: {source: $source, object: $object, place: $place}
        - [not: {served_first: {source: $source, object: $object}}, let: {$place: $time}]
  then:
    - served: {source: $source, object: $object, amount: $n, place: $place}

- rule: damage-is-divided
  after: unblocked-damage
  when:
    - served: {source: $source, object: $object, amount: $lethal, place: $place}
    - deals_now: {object: $source, amount: $power}
    - sum: {of: $n, where: [served: {source: $source, amount: $n, place: $other}, test: $other < $place], is: $spent}
    - count:
        where:
          - any:
              - [served: {source: $source, place: $other}, test: $other > $place]
              - [attacking: $source, ability: {object: $source, ability: trample}, not: {banded_against: $source}]
        is: $more
  then:
    - assigns: {source: $source, to: $object, amount: "= min($lethal, $power - $spent) if $more else $power - $spent"}

- rule: usual-assignment
  when:
    - deals_now: {object: $source, amount: $power}
    - count: {where: [lethal: {source: $source}], is: $faced}
    - sum: {of: $n, where: [lethal: {source: $source, amount: $n}], is: $needed}
    - any:
        - test: $faced > 1
        - [test: $faced and $power > $needed, attacking: $source, ability: {object: $source, ability: trample}]
  then:
    - assumes:
        text: "combat damage was divided as just lethal damage to each creature in turn, and the rest to the last recipient"

# An attacker's ability, unless the blocker may block as though it were not there.
- rule: evasion-counts
  when:
    - blocking_with: {object: $blocker, attacker: $attacker}
    - ability: {object: $attacker, ability: $ability}
    - not:
        - in_force: {ability: {blocks_despite: $word, who: $who}, context: $context}
        - test: $word == head($ability)
        - matches: {thing: $blocker, filter: $who, in: $context}
  then:
    - evades: {object: $attacker, blocker: $blocker, ability: $ability}
