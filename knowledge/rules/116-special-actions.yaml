# A keyword may mean {special: COST, do, only, keyword, from}: something that a player pays for and does at once.
- version: 1

- rule: special-action
  when: [has_ability: {ability: {special: _, whole: $ability}, object: $object, id: $id}, zone: $object]
  then: [special_action: {object: $object, id: $id, ability: $ability}]

- rule: special-action-is-taken
  cites: 116.1
  says: A special action does not use the stack, and is not an activated ability.
  when: [taking_action: {object: $object, ability: $ability, player: $player, context: $context}]
  then: [pricing: {event: {takes_action: $object, keyword: $ability.keyword, player: $player}, context: $context}]

- rule: cost-of-a-special-action
  when: [taking_action: {ability: {special: $cost}}, member: {of: $cost, is: $part, place: $place}]
  then: [stated_cost: {instruction: $part, place: [0, $place]}]

- rule: special-action-from-the-wrong-place
  cites: 116.2
  says: A player takes a card's special action only with their own card, from the zone that it names.
  when:
    - taking_action: {object: $object, id: $id, player: $player}
    - not: [in_force: {source: $object, id: $id}, held_by: {object: $object, player: $player}]
  then:
    - forbidden: {subject: $object, reason: that player can't do that with it from where it is}

- rule: special-action-has-its-time
  cites: 116.2
  says: Each special action says when it may be taken.
  when: [taking_action: {object: $object, ability: $ability, context: $context}, member: {of: $ability.only, is: $restriction}]
  then: [restricted: {subject: $object, restriction: $restriction, context: $context}]
