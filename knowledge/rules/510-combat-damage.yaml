- version: 1

- {rule: in-combat, when: [any: [attacking: $object, blocking: $object]], then: [in_combat: $object]}

- rule: first-strike
  cites: [510.4, 702.7b, 702.4b]
  says: If any creature in combat has first strike or double strike, only those deal damage in a first step.
  when:
    - assigning: _
    - not: {struck_first: _}
    - in_combat: $object
    - any: [ability: {object: $object, ability: first strike}, ability: {object: $object, ability: double strike}]
  then:
    - strikes_first: $object

- rule: second-step-is-due
  when: [strikes_first: $object, turn: {player: $player}]
  then: [proposes: {event: {sets: {struck_first: $object}, player: $player}}]

- rule: second-step-is-over
  when: [assigning: _, struck_first: _, turn: {player: $player}]
  then: [proposes: {event: {unsets: {struck_first: null}, player: $player}}]

- rule: assigns-its-power
  cites: 510.1a
  says: A creature assigns combat damage equal to its power, in the one step or two in which it deals it.
  when:
    - assigning: _
    - in_combat: $object
    - any:
        - strikes_first: $object
        - [not: {strikes_first: _}, any: [not: {struck_first: $object}, ability: {object: $object, ability: double strike}]]
    - not:
        - in_force: {ability: {assigns_no_damage: $filter}, context: $context}
        - matches: {thing: $object, filter: $filter, in: $context}
    - count:
        where:
          - in_force: {ability: {assigns_by_toughness: $filter}, context: $context}
          - matches: {thing: $object, filter: $filter, in: $context}
        is: $stout
    - any: [[test: not $stout, power: {object: $object, amount: $n}], [test: $stout, toughness: {object: $object, amount: $n}]]
    - test: $n > 0
  then:
    - deals_now: {object: $object, amount: $n}

- rule: may-assign-as-though-unblocked
  cites: 510.1c
  says: An effect may let a blocked creature assign its damage as though it were not blocked.
  when:
    - deals_now: $attacker
    - blocked: $attacker
    - in_force: {ability: {assigns_as_unblocked: $filter}, context: $context}
    - matches: {thing: $attacker, filter: $filter, in: $context}
  then:
    - may_go_round: {source: $attacker, player: $context.you}

- rule: unblocked-damage
  cites: 510.1b
  says: An unblocked creature assigns its damage to what it is attacking.
  when:
    - deals_now: {object: $object, amount: $n}
    - attacking: {object: $object, defender: $to}
    - any: [not: {blocked: $object}, goes_round: $object]
  then:
    - assigns: {source: $object, to: $to, amount: $n}

- rule: attacker-faces-its-blockers
  cites: 510.1c
  says: A blocked creature assigns its damage among its blockers.
  when:
    - deals_now: $attacker
    - attacking: $attacker
    - blocking: {object: $blocker, attacker: $attacker}
    - not: {goes_round: $attacker}
  then: [faces: {source: $attacker, object: $blocker}]

- rule: blocker-faces-its-attackers
  cites: 510.1d
  says: A blocker assigns its damage among the creatures that it blocks.
  when: [deals_now: $blocker, blocking: {object: $blocker, attacker: $attacker}, attacking: $attacker]
  then: [faces: {source: $blocker, object: $attacker}]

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

- rule: one-damage-is-lethal
  cites: 702.2c
  says: Any damage from a source with deathtouch counts as lethal when damage is assigned.
  explains: [lethal: {source: $source}]
  when: [ability: {object: $source, ability: deathtouch}]

- rule: banding
  cites: [702.22j, 702.22k]
  says: The controller of a creature with banding assigns the damage of a creature that it blocks or is blocked by.
  when:
    - faces: {source: $source, object: $object}
    - ability: {object: $object, ability: banding}
    - controller: {object: $object, player: $player}
  then:
    - banded_against: {source: $source, player: $player}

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

- rule: trample
  cites: [702.19b, 702.19d]
  says: A creature with trample assigns what is beyond lethal damage to what it is attacking.
  when:
    - deals_now: {object: $attacker, amount: $power}
    - blocked: $attacker
    - ability: {object: $attacker, ability: trample}
    - attacking: {object: $attacker, defender: $to}
    - not: {goes_round: $attacker}
    - not: {banded_against: $attacker}
    - sum: {of: $n, where: [lethal: {source: $attacker, amount: $n}], is: $spent}
  then:
    - assigns: {source: $attacker, to: $to, amount: = $power - $spent}

- rule: combat-damage-is-simultaneous
  cites: 510.2
  says: All the combat damage that was assigned is dealt at once.
  when:
    - assigns: {source: $source, to: $to, amount: $n}
    - test: $n > 0
    - any:
        - [seat: $to, not: {lost: $to}]
        - faces: {source: $source, object: $to}
        - [zone: $to, type: {object: $to, type: Planeswalker}, not: {no_longer_attacked: $to}]
  then:
    - proposes: {event: {deals_damage: $source, to: $to, amount: $n, combat: yes}}
