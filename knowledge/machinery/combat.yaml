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

# Whom a creature may attack as it enters: `$value` is `yes`, or those that the effect allows. The first is the default.
- define: open_to_attack
  kind: things
  when:
    - any: [attacking: {defender: $defender}, each: {of: attackable, is: $defender}]
    - each: {of: attackable, is: $defender}
    - test: "'yes' in listed($value) or $defender in listed($value)"
  gives: $defender

- rule: attack-is-redirected
  when: [event: {event: {sets: {attacking: $object}}}]
  then: [drops: {fact: {attacking: $object}}]

- rule: defending-player-is-noted
  when:
    - any:
        - event: {event: {attacks: $object, to: $defender}}
        - event: {event: {sets: {attacking: $object, defender: $defender}}}
    - each: {of: {defender_of: $defender}, in: null, is: $player}
  then:
    - drops: {fact: {defended_by: $object}}
    - adds: {fact: {defended_by: $object, player: $player}}

- define: defending_against
  kind: things
  when:
    - each: {of: $value, is: $attacker}
    - any:
        - [attacking_with: {object: $attacker, defender: $defender}, each: {of: {defender_of: $defender}, is: $player}]
        - defended_by: {object: $attacker, player: $player}
        - - attacking: {object: $attacker, defender: $defender}
          - not: {defended_by: $attacker}
          - each: {of: {defender_of: $defender}, is: $player}
  gives: $player

# The creature that an ability's event was about comes before the ability's own source.
- define: player_defending
  kind: things
  when:
    - collect: {of: $x, where: [each: {of: {defending_against: [that: object, that: other]}, is: $x}], is: $named}
    - collect: {of: $x, where: [each: {of: {defending_against: [self, enchanted]}, is: $x}], is: $own}
    - collect: {of: $x, where: [attacking: $attacker, each: {of: {defending_against: $attacker}, is: $x}], is: $all}
    - collect:
        of: $x
        where:
          - turn: {player: $active, step: $step}
          - test: $step in ('combat', 'attackers', 'blockers', 'damage', 'end of combat')
          - each: {of: {each: opponent}, in: {you: $active}, is: $x}
        is: $others
    - member: {of: = $in.defending or $named or $own or $all or $others, is: $player}
  gives: $player

- define: same_side_as
  kind: things
  when:
    - each: {of: $value, is: $player}
    - any: [let: {$x: $player}, each: {of: {each: planeswalker, of: $player}, is: $x}]
  gives: $x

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
    - attacking: $attacker
    - each: {of: {defending_against: $attacker}, in: null, is: $player}
    - each: {of: {each: creature, of: you}, in: {you: $player}, is: $blocker}
    - any:
        - not: {tapped: $blocker}
        - [in_force: {ability: {blocks_while_tapped: $who}, context: $context}, matches: {thing: $blocker, filter: $who, in: $context}]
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

# A creature that faces nothing else has its damage counted first. Among such tramplers, those with deathtouch
# go first and then the oldest, so that the most gets through.
- rule: damage-is-counted-ahead
  when:
    - faces: {source: $source, object: $object}
    - faces: {source: $ally, object: $object}
    - test: $ally != $source
    - count: {where: [faces: {source: $ally, object: $_any}], is: 1}
    - any:
        - not: {tramples: $ally}
        - - tramples: {object: $ally, place: $its}
          - tramples: {object: $source, place: $own}
          - count: {where: [faces: {source: $source, object: $_other}], is: $faced}
          - test: $faced > 1 or $its < $own
    - any:
        - allotted: {source: $ally, to: $object, amount: $n}
        - [not: {allotted: $ally}, deals_now: {object: $ally, amount: $n}]
  then:
    - counted_ahead: {source: $source, object: $object, ally: $ally, amount: $n}

- rule: may-trample
  when:
    - assigning: _
    - attacking: $object
    - any: [ability: {object: $object, ability: trample}, ability: {object: $object, ability: trample over planeswalkers}]
    - not: {banded_against: $object}
    - timestamp: {object: $object, time: $time}
    - count: {where: [ability: {object: $object, ability: deathtouch}], is: $deadly}
  then:
    - tramples: {object: $object, place: [= 0 if $deadly else 1, $time, $object]}

- rule: lethal-damage-in-combat
  when:
    - faces: {source: $source, object: $object}
    - any:
        - [toughness: {object: $object, amount: $toughness}, not: {goes_by_power: $object}]
        - lethal_at: {object: $object, amount: $toughness}
    - timestamp: {object: $object, time: $time}
    - sum: {of: $n, where: [damage: {object: $object, amount: $n}], is: $marked}
    - sum:
        of: = $toughness if $touch and $n else $n
        where:
          - counted_ahead: {source: $source, object: $object, ally: $ally, amount: $n}
          - count: {where: [ability: {object: $ally, ability: deathtouch}], is: $touch}
        is: $shared
    - count: {where: [ability: {object: $source, ability: deathtouch}], is: $deadly}
  then:
    - lethal:
        source: $source
        object: $object
        amount: = max(min($toughness - $marked - $shared, 1 if $deadly else $toughness), 0)
        time: $time

- rule: damage-can-be-divided
  when:
    - deals_now: {object: $source, amount: $power}
    - count: {where: [faces: {source: $source, object: $_any}], is: $faced}
    - any: [test: $faced > 1, [test: $faced, tramples: $source]]
    - any:
        - banded_against: {source: $source, player: $player}
        - [not: {banded_against: $source}, controller: {object: $source, player: $player}]
  then:
    - divides: {source: $source, player: $player, amount: $power}

- rule: no-band-is-declared
  when:
    - attacking_with: $object
    - ability: {object: $object, ability: banding}
    - attacking_with: $other
    - test: $other != $object
    - not: {in_band: _}
  then:
    - assumes: {text: the attackers did not form a band}

# What a player has not allotted goes to the others in turn.
- rule: damage-left-to-divide
  when:
    - deals_now: {object: $source, amount: $power}
    - sum: {of: $n, where: [allotted: {source: $source, to: $_to, amount: $n}], is: $spent}
  then:
    - undivided: {source: $source, amount: = $power - $spent}

- rule: too-little-for-all
  when:
    - divides: {source: $source, player: $player}
    - undivided: {source: $source, amount: $power}
    - count: {where: [served: {source: $source}], is: $faced}
    - sum: {of: $n, where: [served: {source: $source, amount: $n}], is: $needed}
    - test: $faced > 1 and $needed > $power
  then:
    - falls_short: {source: $source, player: $player}

- rule: order-of-assignment
  when:
    - lethal: {source: $source, object: $object, amount: $n, time: $time}
    - not: {allotted: {source: $source, to: $object}}
    - any:
        - served_first: {source: $source, object: $object, place: $place}
        - [not: {served_first: {source: $source, object: $object}}, let: {$place: $time}]
  then:
    - served: {source: $source, object: $object, amount: $n, place: $place}

- rule: damage-is-divided
  after: unblocked-damage
  when:
    - served: {source: $source, object: $object, amount: $lethal, place: $place}
    - undivided: {source: $source, amount: $power}
    - sum: {of: $n, where: [served: {source: $source, amount: $n, place: $other}, test: $other < $place], is: $spent}
    - count:
        where:
          - any:
              - [served: {source: $source, place: $other}, test: $other > $place]
              - [tramples: $source, not: {spares_a_blocker: $source}]
        is: $more
  then:
    - assigns: {source: $source, to: $object, amount: "= min($lethal, $power - $spent) if $more else $power - $spent"}

- rule: usual-assignment
  when:
    - divides: $source
    - undivided: {source: $source, amount: $power}
    - count: {where: [served: {source: $source}], is: $faced}
    - sum: {of: $n, where: [served: {source: $source, amount: $n}], is: $needed}
    - any:
        - test: $faced > 1 and $power
        - [test: $faced and $power > $needed, tramples: $source, not: {spares_a_blocker: $source}]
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
    - not: [in_force: {ability: {ignores_landwalk: $land}}, test: $land in listed($ability.landwalk)]
  then:
    - evades: {object: $attacker, blocker: $blocker, ability: $ability}

# Others' damage is counted first. Of several that trample over planeswalkers, the oldest goes first.
- rule: loyalty-to-cover
  when:
    - assigns: {source: $source, to: $planeswalker}
    - ability: {object: $source, ability: trample over planeswalkers}
    - type: {object: $planeswalker, type: Planeswalker}
    - sum: {of: $n, where: [counters: {holder: $planeswalker, kind: loyalty, amount: $n}], is: $loyalty}
    - sum:
        of: $n
        where:
          - assigns: {source: $ally, to: $planeswalker, amount: $n}
          - test: $ally != $source and $n > 0
          - not: [ability: {object: $ally, ability: trample over planeswalkers}, test: arrival($ally) > arrival($source)]
        is: $ahead
  then:
    - loyalty_to_cover: {source: $source, object: $planeswalker, amount: "= max($loyalty - $ahead, 0)"}

- rule: damage-is-carried-over
  when:
    - may_carry_over: {source: $source, amount: $most, object: $planeswalker, player: $player}
    - sum: {of: $n, where: [held_back: {source: $source, amount: $n}], is: $kept}
  then:
    - carries_over: {source: $source, amount: = $most - $kept, object: $planeswalker, player: $player}

- rule: usual-carrying-over
  when: [may_carry_over: $source, not: {held_back: $source}]
  then: [assumes: {text: all the combat damage beyond a planeswalker's loyalty was assigned to its controller}]

- rule: last-attack-is-forgotten
  when: [attacked_in_last_turn: {player: $player}, event: {event: {reaches: untap}}, turn: {player: $player}]
  then: [drops: {fact: {attacked_in_last_turn: null, player: $player}}]

- rule: last-attack-is-remembered
  when: [event: {event: {reaches: untap}}, happened: {word: attacks, event: {attacks: $object, to: $defender, player: $player}}]
  then: [adds: {fact: {attacked_in_last_turn: $object, player: $player, defender: $defender}}]

- rule: damage-is-remembered-for-the-game
  when:
    - event: {event: {deals_damage: $source, to: $to, combat: $combat}}
    - face: {object: $source, face: $face}
    - test: "within($face.abilities, 'has_ever_damaged') or within($face.abilities, 'ever_damaged_by')"
  then:
    - adds: {fact: {has_damaged: $source, to: $to, combat: = $combat or 'no', name: $face.name}}

- rule: fight-is-seen
  when: [event: {event: {fights: _, whole: $event}}]
  then: [occurs: {event: $event, form: $event}]
