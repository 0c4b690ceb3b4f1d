# Corners of the keywords that the rules in force leave out.
- version: 1

# Such a payment has no total cost, so nothing else brings the ability to mind.
- rule: unread-change-to-an-echo-cost
  when:
    - resolving: $trigger
    - stacked: {object: $trigger, ability: {whenever: _, if: newly_yours}}
    - in_force: {source: $source, ability: {unread: static, whole: $part}}
    - test: "'costs' in listed($part.may_affect)"
  then:
    - doubt: {object: $source, part: $part}

# Firebending is no event of its own.
- rule: unread-trigger-may-watch-a-keyword-resolve
  when:
    - resolving: $object
    - stacked: {object: $object, source: $origin, instructions: $instructions}
    - ability: {object: $origin, ability: {firebending: _}}
    - test: "'add' in words($instructions)"
    - in_force: {source: $source, ability: {unread: trigger, whole: $part}}
    - test: "'other' in listed($part.events)"
  then:
    - doubt: {object: $source, part: $part, leaves: stack}

# With its time counters applied first, it would be no creature to the other effect (614.12).
- rule: impending-permanent-enters-as-a-creature
  when:
    - cast_with: {object: $spell, option: impending}
    - event: {event: {moves: $spell, to: battlefield, becomes: $new, whole: $event}}
    - entering: $new
    - replaces: {event: $event, source: $source, ability: $ability}
    - test: $source != $new and 'creature' in words($ability)
  then:
    - doubt: {object: $source, part: {unread: corner, text: whether it sees an impending permanent as a creature}}

# The copied ability is linked to a cost of its own, which was not paid (702.33e, 702.166c).
- rule: copy-is-asked-about-a-cost-of-its-own
  when:
    - cast_with: {object: $object, option: $option}
    - zone: {object: $object, zone: battlefield}
    - copiable: {object: $object, face: $face}
    - not: [card: {object: $object, faces: $faces}, member: {of: $faces, is: $own}, test: $own.name == $face.name]
    - has_ability: {object: $object, ability: $ability}
    - test: "term('cast_with', $option) in within($ability, 'cast_with') + within($ability.do, 'cast_with')"
  then:
    - doubt: {object: $object, part: {unread: corner, text: whether the costs that it was cast for count for what it copies}, aspect: characteristics}
