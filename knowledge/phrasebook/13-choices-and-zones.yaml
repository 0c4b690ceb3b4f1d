# Choices with too many options to list, and finer points of objects and zones.
- version: 2

- sentence: $word is offered as a creature type
  if: [offered: {word: $word}, doing: {instruction: {pick: creature type}}]
- sentence: the name of $card is offered as a card name
  if: [offered: {object: $card}, test: $card, doing: {instruction: {pick: card name}}]
- sentence: $card is what the named card must be
  if:
    - doing: {instruction: {pick: card name, which: $filter}, context: $context}
    - any: [test: $filter == null, matches: {thing: $card, filter: $filter, in: $context}]
- sentence: $word spells $subtype
  if:
    - let: {$one: = lower($subtype)}
    - test: "$word in ($one, $one + 's', $one + 'es', $one[:-1] + 'ies', $one[:-1] + 'ves')"
- sentence: $subtype is a subtype of some card at hand
  if:
    - any: [subtype: {subtype: $subtype}, [offered: {designed: $designed}, member: {of: $designed, is: $subtype}]]
    - test: $subtype != 'every creature type'

- sentence: an effect takes all abilities from $object
  means: It has none of its printed ones left, and not because it was given a basic land type, which spares intrinsic ones.
  if:
    - copiable: {object: $object, face: $face}
    - test: $face.abilities
    - not: [ability: {object: $object, id: $id}, test: "$id[0] == 0"]
    - not: [subtype: {object: $object, subtype: $subtype}, each: {of: basic_land_types, in: null, is: $subtype}]
- sentence: $cards have just been put on top of the library of $owner from elsewhere
  if:
    - exists: {event: {event: {moves: _, to: library}}}
    - moment: after
    - library: {player: $owner, cards: $all}
    - collect:
        of: $card
        where:
          - member: {of: $all, is: $card}
          - event: {event: {moves: _, becomes: $card, from: $from, position: $position, how: null}}
          - test: $from != 'library' and $position not in ('bottom', 'shuffled')
        is: $cards
- sentence: $player is next to put $cards in order
  then: [follows_up: {instructions: {reorder: $cards}, context: "= context(null, $player)"}]
- sentence: $object was a spell that $player took from $caster
  if:
    - event: {event: {moves: $spell, from: stack, to: battlefield, becomes: $object}}
    - default_controller: {object: $spell, player: $caster}
    - controller: {object: $spell, player: $player}
    - test: $caster != $player
- sentence: $object was the transforming card with the faces $front and $back
  if: [called: {object: $object, name: $name}, card: {name: $name, layout: transform, faces: [$front, $back]}]
- sentence: $value is the predefined token $name
  if: [match: {value: $value, is: {predefined: $name}}]
- sentence: $thing is a player who is protected from $source
  if:
    - seat: $thing
    - guarded_by: {thing: $thing, ability: {protection: $filter}}
    - matches: {thing: $source, filter: $filter, in: "= context(null, $thing)"}
