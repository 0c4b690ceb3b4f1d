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
    - power: {object: $object, amount: $power}
    - test: $power > 0
  then:
    - deals_now: {object: $object, amount: $power}

- rule: unblocked-damage
  cites: 510.1b
  says: An unblocked creature assigns its damage to what it is attacking.
  when: [deals_now: {object: $object, amount: $n}, attacking: {object: $object, defender: $to}, not: {blocked: $object}]
  then: [assigns: {source: $object, to: $to, amount: $n}]

- rule: lethal-damage-for-a-blocker
  cites: [702.19b, 702.2c]
  says: Lethal damage is toughness less the damage already marked, or 1 from a source with deathtouch.
  when:
    - deals_now: $attacker
    - blocking: {object: $blocker, attacker: $attacker}
    - toughness: {object: $blocker, amount: $toughness}
    - timestamp: {object: $blocker, time: $time}
    - sum: {of: $n, where: [damage: {object: $blocker, amount: $n}], is: $marked}
    - count: {where: [ability: {object: $attacker, ability: deathtouch}], is: $deadly}
  then:
    - lethal: {source: $attacker, object: $blocker, amount: "= max(min($toughness - $marked, 1 if $deadly else $toughness), 0)", time: $time}

- rule: blocked-damage
  cites: 510.1c
  says: A blocked creature assigns its damage among its blockers.
  when:
    - lethal: {source: $attacker, object: $blocker, amount: $lethal, time: $time}
    - deals_now: {object: $attacker, amount: $power}
    - sum: {of: $n, where: [lethal: {source: $attacker, amount: $n, time: $other}, test: $other < $time], is: $spent}
    - count: {where: [any: [[lethal: {source: $attacker, time: $other}, test: $other > $time], ability: {object: $attacker, ability: trample}]], is: $more}
  then:
    - assigns: {source: $attacker, to: $blocker, amount: "= min($lethal, $power - $spent) if $more else $power - $spent"}

- rule: order-of-assignment
  when:
    - deals_now: $attacker
    - count: {where: [lethal: {source: $attacker}], is: $blockers}
    - test: $blockers > 1
  then:
    - assumes: {text: an attacker assigns lethal damage to each of its blockers in the order that they arrived}

- rule: trample
  cites: 702.19b
  says: A creature with trample assigns what is beyond lethal damage to what it is attacking.
  when:
    - deals_now: {object: $attacker, amount: $power}
    - blocked: $attacker
    - ability: {object: $attacker, ability: trample}
    - attacking: {object: $attacker, defender: $to}
    - sum: {of: $n, where: [lethal: {source: $attacker, amount: $n}], is: $spent}
  then:
    - assigns: {source: $attacker, to: $to, amount: = $power - $spent}

- rule: blocker-damage
  cites: 510.1d
  says: A blocker assigns its damage to the creature that it blocks.
  when: [deals_now: {object: $blocker, amount: $n}, blocking: {object: $blocker, attacker: $attacker}, attacking: $attacker]
  then: [assigns: {source: $blocker, to: $attacker, amount: $n}]

- rule: combat-damage-is-simultaneous
  cites: 510.2
  says: All the combat damage that was assigned is dealt at once.
  when: [assigns: {source: $source, to: $to, amount: $n}, test: $n > 0, any: [seat: $to, zone: $to]]
  then: [proposes: {event: {deals_damage: $source, to: $to, amount: $n, combat: yes}}]
