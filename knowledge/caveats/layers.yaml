# What the rules on copies and on cards with several faces leave out.
- version: 1

- rule: second-copy-effect-undoes-the-first
  cites: 707.9e
  says: What else a copy effect does is not done if another copy effect is applied after it.
  when:
    - doing: {instruction: {become_copy: _}, context: $context}
    - copying: $context.self
    - entry_note: $context.self
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: what is left of the first of two copy effects}}

- rule: melded-cards-are-counted
  cites: 712.21e
  says: A melded permanent that moved is one object, but two cards.
  when:
    - parted: $melded
    - doing: {instruction: $instruction, context: $context}
    - test: $context.became[$melded]
    - member: {of: "= within($instruction, 'that')", is: {that: $name}}
    - test: $melded in listed($context[$name])
    - member: {of: "= within($instruction, 'count') + within($instruction, 'for_each')", is: $counting}
    - test: subject($counting) == term('that', $name) or 'card' in words(subject($counting))
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: whether a melded permanent counts here as one or as two}}

- rule: melded-face-is-off-the-battlefield
  cites: 712.4b
  says: Off the battlefield, a meld pair is two cards with their front faces.
  when:
    - card: {layout: meld, object: $object, faces: [$face]}
    - test: not $face.cost and 'Land' not in listed($face.types)
    - zone: {object: $object, zone: $zone}
    - test: $zone != 'battlefield'
    - not: {intends: {card: $object}}
    - not: {marked: {object: $object, mark: melding}}
  then:
    - doubt: {object: $object, part: {unread: corner, text: a melded permanent anywhere but on the battlefield}, aspect: characteristics}

# The way to end it is kept as an ability of the permanent, though by the rules it is the player's.
- rule: effect-may-be-ended-by-another
  when:
    - effect: {ability: {affects: $objects, with: $changes}, context: $context}
    - test: "'ends_for' in heads($changes)"
    - member: {of: $objects, is: $object}
    - zone: $object
    - not: [controller: {object: $object, player: $context.you}, ability: {object: $object, ability: {special: _, keyword: end}}]
    - any: [taking_action: {object: $object}, consulted: read special_action]
  then:
    - doubt: {object: $object, part: {unread: corner, text: who may pay to end its effect}}

- rule: second-copy-effect-may-follow
  cites: 707.9g
  says: A later copy effect would undo the trigger that is tied to the first, and that is not worked out.
  when:
    - event: {event: {moves: $card, to: battlefield}}
    - ability: {object: $card, ability: {enters_as_copy_and: _, then: $steps}}
    - test: "'trigger' in heads($steps)"
    - ability: {object: $other, ability: $ability}
    - test: head($ability) in ('enter_as_copies', 'enters_as_copy', 'enters_as_copy_and')
    - zone: {object: $other, zone: battlefield}
  then:
    - doubt: {object: $card, part: {unread: corner, text: whether a second copy effect undoes its trigger}, aspect: entering}
