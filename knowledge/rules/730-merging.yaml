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
    - let: {$merge: {merge_with: {target: [creature, not: {subtype: Human}, owner: {is: $owner}]}}}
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
    - $player does this:
        - {select: [top, bottom], of: place on the creature, as: end}
        - merge_at_that_end: $creature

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
  when: [count: {where: [each: {of: $value, is: $object}, component: {object: $object, time: $_time}], is: $n}]
  gives: $n
