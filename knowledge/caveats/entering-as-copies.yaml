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
