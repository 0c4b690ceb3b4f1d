# A phased-out permanent is in no zone, so nothing finds it, but it stays the same object.
# The game puts back on the battlefield what is no longer `phased_out`.
- version: 1

- rule: phase-out
  cites: 702.26b
  says: An effect may have a permanent phase out.
  when:
    - doing: {instruction: {phase_out: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - zone: {object: $object, zone: battlefield}
  then:
    - leaves_phase: $object

- rule: phasing
  cites: 702.26a
  says: Before untapping, the active player's permanents with phasing phase out.
  when:
    - event: {event: {before_untapping: $player}}
    - ability: {ability: phasing, object: $object}
    - zone: {object: $object, zone: battlefield}
    - controller: {object: $object, player: $player}
  then:
    - leaves_phase: $object

- rule: phases-out-indirectly
  cites: 702.26g
  says: What is attached to a permanent phases out with it.
  when: [leaves_phase: $host, attached: {object: $object, to: $host}, zone: {object: $object, zone: battlefield}]
  then: [leaves_phase: {object: $object, with: $host}]

- rule: phases-out
  cites: 702.26h
  says: What would phase out both directly and indirectly does so indirectly.
  when:
    - leaves_phase: {object: $object, with: $host}
    - not: [leaves_phase: {object: $object, with: $other}, test: $other and not $host]
  then:
    - proposes: {event: {phases_out: $object, with: $host}}
    - entails: {event: {phases_out: $object, with: $host}}

- rule: is-phased-out
  cites: [702.26b, 702.26d]
  says: A phased-out permanent is out of combat and treated as though it did not exist, though it has not changed zones.
  when: [event: {event: {phases_out: $object, with: $host, player: $player}}]
  then:
    - drops: {fact: {zone: $object}}
    - drops: {fact: {attacking: $object}}
    - drops: {fact: {blocking: $object}}
    - adds: {fact: {phased_out: $object, player: $player, with: $host}}

- rule: nothing-happens-while-phased-out
  cites: 702.26b
  says: Nothing can affect a phased-out permanent.
  when: [phased_out: $object, event: $event, test: subject($event) == $object and head($event) != 'deals_damage']
  then: [impossible: $event]

- rule: phases-in
  cites: 702.26a
  says: Before untapping, what phased out under the active player phases in.
  when: [event: {event: {before_untapping: $player}}, phased_out: {object: $object, player: $player, with: null}]
  then: [phases_in: $object]

- rule: phases-in-indirectly
  cites: 702.26g
  says: What phased out with another permanent phases in with it.
  when: [phases_in: $host, phased_out: {object: $object, with: $host}]
  then: [phases_in: $object]

- rule: is-phased-in
  cites: [702.26c, 302.6]
  says: A permanent that phases in exists again, and has been with its controller all along.
  when: [phases_in: $object]
  then:
    - drops: {fact: {phased_out: $object}}
    - drops: {fact: {sick: $object}}
