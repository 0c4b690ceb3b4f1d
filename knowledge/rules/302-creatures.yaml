- version: 1

- rule: summoning-sickness
  cites: 302.6
  says: A creature is summoning sick until its controller has begun a turn with it.
  when:
    - sick: $object
    - type: {object: $object, type: Creature}
    - not: {ability: {object: $object, ability: haste}}
  then:
    - summoning_sick: $object

- rule: sick-creature-cannot-use-the-symbols
  cites: [302.6, 602.5a]
  says: A summoning sick creature can't pay {T} or {Q} for its own abilities.
  when:
    - activating: {object: $object, ability: $ability}
    - test: "'tap_symbol' in listed($ability.cost) or 'untap_symbol' in listed($ability.cost)"
    - summoning_sick: $object
    - not:
        - in_force: {ability: {activates_as_though_haste: $filter}, context: $context}
        - matches: {thing: $object, filter: $filter, in: $context}
  then:
    - forbidden: {subject: $object, reason: it is summoning sick}

- rule: new-controller
  cites: [302.6, 506.4]
  says: A permanent that changes controller starts over as newly arrived, and leaves combat.
  when:
    - event: {event: {changes_control: $object}}
    - zone: {object: $object, zone: battlefield}
  then:
    - adds: {fact: {sick: $object}}
    - entails: {event: {leaves_combat: $object}}

- rule: sickness-wears-off
  cites: 302.6
  says: As a player's turn begins, what they control is no longer newly arrived.
  when:
    - event: {event: {reaches: untap, player: $player}}
    - sick: $object
    - controller: {object: $object, player: $player}
  then:
    - drops: {fact: {sick: $object}}
