# Mutate, and the merged permanents that it makes.
- version: 2

- rule: mutate
  cites: 702.140a
  says: A creature card may be cast for its mutate cost.
  when:
    - $card, as it would be cast, has "mutate $cost"
  then:
    - $card may be cast with mutate for $cost

- rule: mutating-spell-has-a-target
  cites: [702.140a, 702.140c]
  says: It then targets a non-Human creature with the same owner, and merges with that as it resolves.
  when:
    - a player is casting $spell
    - the caster chose mutate
    - $owner owns $spell
    - $merge is to merge with a target non-Human creature of $owner
  then:
    - $merge are part of the text at 9

- rule: mutate-without-its-target
  cites: 702.140b
  says: A mutating spell whose target has become illegal resolves as a creature.
  when:
    - $spell is finished with the outcome "no"
    - $spell was cast with mutate
  then:
    - $spell goes to the battlefield zone when it is done

- rule: over-or-under
  cites: [702.140c, 608.3d, 730.2, 730.2b, 730.2c]
  says: The spell goes on top of the creature or under it, as its controller chooses, and nothing enters.
  when:
    - $player is told to "merge this with $things"
    - $creature is one of $things
  then:
    - the spell goes over or under $creature, by choice

- rule: merged-values
  cites: [702.140e, 730.2a]
  says: A merged permanent is its top component, with the abilities of all of them.
  when:
    - $object is a merged permanent
    - the game is at layer "1"
    - $object is on the battlefield
    - the copiable values of $object are $face
    - $face, merged with the rest of $object, is $merged
  then:
    - by rule the copiable values of $object are $merged

- rule: merged-permanent-leaves
  cites: [730.3, 730.3c, 730.3d]
  says: When a merged permanent leaves the battlefield, one permanent leaves, and all its components arrive wherever it goes.
  when:
    - $object moves from the battlefield
    - $object is a merged permanent
  then:
    - $object comes apart

- define: times_mutated
  kind: amount
  cites: 702.140d
  says: A creature mutates each time that a spell merges with it.
  when:
    - $n is the number of ways in which:
        - $value names $object
        - a component joined $object at $time
  gives: $n

- rule: copy-on-top-makes-a-token
  cites: 730.2d
  says: A merged permanent is a token only if its top component is.
  when:
    - a copy of a spell merges on top of $object
  then:
    - the merged permanent $object counts as a token

- rule: merged-with-a-commander
  cites: 903.3c
  says: A merged permanent that has a commander in it is that commander.
  when:
    - a commander merges with $object
  then:
    - the merged permanent $object counts as that commander
