- version: 2

- rule: first-strike
  cites: [510.4, 702.7b, 702.4b]
  says: If any creature in combat has first strike or double strike, only those deal damage in a first step.
  when:
    - combat damage is being assigned
    - not: something dealt its damage in the first combat damage step
    - $object is in combat
    - $object has first strike or double strike
  then:
    - $object deals damage in the first combat damage step

- rule: assigns-its-power
  cites: 510.1a
  says: A creature assigns combat damage equal to its power, in the one step or two in which it deals it.
  when:
    - combat damage is being assigned
    - $object is in combat
    - any:
        - $object deals damage in the first combat damage step
        - all:
            - not: something deals damage in the first combat damage step
            - any:
                - not: $object dealt its damage in the first combat damage step
                - $object has double strike
    - not:
        - an effect says "$filter assigns no combat damage"
        - $object fits $filter
    - $effects is the number of ways in which:
        - an effect says "$filter assigns combat damage equal to its toughness"
        - $object fits $filter
    - any:
        - all:
            - $effects is 0
            - $object has power $n
        - all:
            - $effects is more than 0
            - $object has toughness $n
    - $n is more than 0
  then:
    - $object assigns $n combat damage

- rule: may-assign-as-though-unblocked
  cites: 510.1c
  says: An effect may let a blocked creature assign its damage as though it were not blocked.
  when:
    - $attacker assigns some combat damage
    - $attacker is blocked
    - $effect says "$filter may assign its combat damage as though it weren't blocked"
    - $attacker fits $filter
  then:
    - the controller of $effect may have $attacker assign its damage as though unblocked

- rule: unblocked-damage
  cites: 510.1b
  says: An unblocked creature assigns its damage to what it is attacking.
  when:
    - $attacker has $n damage left to divide
    - $attacker is attacking $defender
    - not: $attacker divides its damage freely
    - any:
        - $attacker is not blocked
        - $attacker assigns its damage as though unblocked
  then:
    - $attacker assigns $n damage to $defender

- rule: attacker-faces-its-blockers
  cites: 510.1c
  says: A blocked creature assigns its damage among its blockers.
  when:
    - $attacker assigns some combat damage
    - $attacker is attacking
    - $blocker is blocking $attacker
    - not: $attacker assigns its damage as though unblocked
    - not: $attacker divides its damage freely
  then:
    - $attacker is in combat with $blocker

- rule: blocker-faces-its-attackers
  cites: 510.1d
  says: A blocker assigns its damage among the creatures that it blocks.
  when:
    - $blocker assigns some combat damage
    - $blocker is blocking $attacker
    - $attacker is attacking
  then:
    - $blocker is in combat with $attacker

- rule: divided-as-chosen
  cites: [510.1c, 510.1d]
  says: Damage is divided among several creatures in any way that the player likes.
  when:
    - $n damage from $source is allotted to $creature
  then:
    - $source assigns $n damage to $creature

- rule: one-damage-is-lethal
  cites: 702.2c
  says: Any damage from a source with deathtouch counts as lethal when damage is assigned.
  explains:
    - some damage from $source is lethal to something
  when:
    - $source has deathtouch

- rule: trample
  cites: [702.19b, 702.19d]
  says: A creature with trample assigns what is beyond lethal damage to what it is attacking.
  when:
    - $attacker assigns some combat damage
    - $attacker is blocked
    - $attacker has trample or trample over planeswalkers
    - $attacker is attacking $defender
    - not: $attacker divides its damage freely
    - not: $attacker assigns its damage as though unblocked
    - not: someone assigns the damage of $attacker
    - not: $attacker gives a blocker less than lethal damage
    - $attacker has $left damage left to divide
    - $spent is the total of $n where:
        - $n damage from $attacker is lethal to $blocker
        - not: some damage from $attacker is allotted to $blocker
  then:
    - $attacker assigns $left minus $spent damage to $defender

- rule: less-than-lethal
  cites: 702.19b
  says: Nothing tramples over unless every blocker is assigned lethal damage.
  when:
    - $n damage from $attacker is allotted to $blocker
    - $lethal damage from $attacker is lethal to $blocker
    - $n is less than $lethal
  then:
    - $attacker gives a blocker less than lethal damage

- rule: combat-damage-is-simultaneous
  cites: 510.2
  says: All the combat damage that was assigned is dealt at once.
  when:
    - any:
        - $source assigns some damage to $recipient
        - $source carries some damage past something to $recipient
    - $assigned is the total of $part where:
        - any:
            - $source assigns $part damage to $recipient
            - $source carries $part damage past something to $recipient
    - $passed is the total of $part where:
        - $source carries $part damage past $recipient to someone
    - $n is $assigned minus $passed
    - $n is more than 0
    - any:
        - all:
            - $recipient is a player
            - $recipient has not lost
        - $source is in combat with $recipient
        - $source may assign some or more damage to $recipient
        - all:
            - $recipient is in some zone
            - $recipient is a planeswalker or a battle
            - not: $recipient was removed from combat
  then:
    - next, $source deals $n combat damage to $recipient
