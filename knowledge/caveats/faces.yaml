# Cards with a second half or face, and cards that show none.
- version: 1

# It is the spell that must fit (601.3e), but the choice goes by the card.
- rule: one-face-may-fit-what-is-to-be-cast
  when:
    - told_to_cast: {things: {choose: $filter, whole: $choice}, context: $context}
    - exists: [member: {of: = words($filter), is: $word}, test: "$word not in ('anything', 'card', 'not', 'land')"]
    - each: {of: {choose: card, in: $choice.in, of: $choice.of, among: $choice.among}, in: $context, is: $card}
    - card: {object: $card, layout: $layout}
    - test: $layout in ('split', 'aftermath', 'modal_dfc', 'adventure', 'omen')
  then:
    - doubt: {object: $card, part: {unread: corner, text: which of its halves or faces may be cast this way}}

- rule: characteristic-of-a-card-out-of-sight
  when:
    - looked_at: $card
    - out_of_sight: $card
  then:
    - doubt: {object: $card, part: {unread: corner, text: what a card is while it is exiled face down}}

- rule: count-may-see-a-face-down-card
  when:
    - tallying: {term: $counted}
    - out_of_sight: $card
    - member: {of: "= within($counted, 'each')", is: $term}
    - test: "'exile' in listed($term.in)"
    - exists: [member: {of: = words(subject($term)), is: $word}, test: "$word not in ('card', 'owner', 'you', 'opponent', 'player')"]
  then:
    - doubt: {object: $card, part: {unread: corner, text: what a card is while it is exiled face down}}

- rule: craft-with-unknown-materials
  when: [has_ability: {object: $object, ability: {craft: _, materials: null}}, zone: {object: $object, zone: battlefield}]
  then: [doubt: {object: $object, part: {unread: corner, text: what it is crafted with}, aspect: characteristics}]

# A merged permanent may be face down, or hold what has turned over, or be older as a copy than as a merged permanent (730.2e, 730.2f, 730.2g, 730.2j).
- rule: merged-permanent-is-hard-to-make-out
  when:
    - component: {object: $object, time: $time, layout: $layout, face: $face}
    - zone: {object: $object, zone: battlefield}
    - any:
        - face_down: $object
        - test: $face.name == null or $layout == 'meld'
        - [flipped: $object, test: $layout == 'flip']
        - - effect: {id: $earlier, ability: {affects: $objects, with: $changes}}
          - test: $object in listed($objects) and 'copy' in heads($changes)
          - any: [test: $earlier < $time, [topped_at: {object: $object, time: $since}, test: $earlier < $since]]
  then:
    - doubt: {object: $object, part: {unread: corner, text: "a merged permanent with a face-down, melded, flipped or copied part"}, aspect: characteristics}

# Transforming or flipping a merged permanent turns each component that can be turned (730.2h, 730.2i).
- rule: covered-card-would-turn-over
  when:
    - component: {object: $object, layout: $layout}
    - test: $layout in ('transform', 'modal_dfc', 'flip')
    - doing: {instruction: $instruction, context: $context}
    - test: head($instruction) in ('transform', 'flip', 'turn_face_down')
    - each: {of: = subject($instruction), in: $context, is: $object}
  then:
    - doubt: {object: $object, part: {unread: corner, text: turning over a card that lies under another}}

# The cards under a token, and a commander among other cards, may go elsewhere than the rest (730.3e, 903.9c).
- rule: parts-may-go-separate-ways
  when:
    - any: [comes_apart: $object, parts_into: $object]
    - any:
        - [commander: $object, event: {event: {moves: $object, to: $zone}}, test: "$zone in ('hand', 'library', 'command')"]
        - - token: $object
          - in_force: {ability: {if_would: $pattern}}
          - test: "'card' in words($pattern)"
  then:
    - doubt: {object: $object, part: {unread: corner, text: where each of its cards goes}}

# An effect on a mutating spell goes on to apply to the permanent that it merges with (702.140f).
- rule: effect-on-a-mutating-spell
  when:
    - event: {event: {mutates: _, other: $spell}}
    - any: [[effect: {ability: {affects: $objects}}, test: $spell in listed($objects)], entry_note: $spell]
  then:
    - doubt: {object: $spell, part: {unread: corner, text: what an effect on it does once it has merged}}

# Whoever exiles a melded or merged permanent puts its cards in order (712.21b, 730.3b).
- rule: two-cards-were-exiled-at-once
  when:
    - parted: {one: $one, other: $other}
    - exiled_with: {object: $one, source: $source}
    - exiled_with: {object: $other, source: $source}
    - has_ability: {object: $source, ability: $ability}
    - test: "'last_exiled' in words($ability)"
  then:
    - doubt: {object: $source, part: {unread: corner, text: which of two cards was exiled last}, aspect: characteristics}
