# Permanents that another effect has enter as copies.
- version: 1

# A copied daybound would have it enter with its back face up, which may be one that can't enter (712.13a).
- rule: double-faced-card-copies-daybound
  when:
    - in_force: {ability: {enter_as_copies: $things}, source: $source, context: $context}
    - event: {event: {moves: $card, to: battlefield}}
    - card: {object: $card, faces: [_, _]}
    - each: {of: $things, in: $context, is: $model}
    - ability: {object: $model, ability: daybound}
  then:
    - doubt: {object: $card, part: {unread: corner, text: which face is up as it enters as a copy of a daybound permanent}}

# An ability that the copy has "if it's a creature" goes by the copied values, which a static ability may add to (707.9f).
- rule: copy-may-enter-as-a-creature
  when:
    - doing: {instruction: {become_copy: $things, except: $changes}, context: $context}
    - member: {of: $changes, is: {if_copy_is: creature}}
    - each: {of: $things, in: $context, is: $original}
    - matches: {thing: $original, filter: [creature, {not: {copied_as: creature}}], in: $context}
    - ability: {object: $source, ability: {affects: _, with: $animation}}
    - test: "'add_types' in heads($animation) or 'set_types' in heads($animation)"
    - zone: {object: $source, zone: battlefield}
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: what it gains as a copy that a static ability makes a creature}}

# 107.3m would give the copied ability the X of the spell, but the rulings on such cards say that a copied X is 0.
- rule: copied-ability-asks-for-x
  when:
    - x_value: {object: $object, x: $x}
    - test: $x > 0
    - zone: {object: $object, zone: battlefield}
    - card: {object: $object, faces: $faces}
    - test: within($faces[0].abilities, 'enters_as_copy') or within($faces[0].abilities, 'enters_as_copy_and')
    - has_ability: {object: $object, ability: $ability}
    - test: "'X' in words($ability) and (head($ability) == 'enters_with' or within($ability.whenever, 'enters'))"
  then:
    - doubt: {object: $object, part: {unread: corner, text: whether the ability that it copied uses the X paid for it}}
