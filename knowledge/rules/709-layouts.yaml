# Casting cards that have two halves or faces.
- version: 1

- rule: face-may-be-chosen
  cites: [709.3, 712.11b, 715.3, 720.3]
  says: Either half of a split card may be cast, either face of a modal card, and an Adventure or Omen.
  when:
    - intends: {card: $card}
    - card: {object: $card, layout: $layout, faces: $faces}
    - member: {of: $faces, is: $face, place: $place}
    - test: $place == 0 or $layout in ('split', 'aftermath', 'modal_dfc', 'adventure', 'omen')
  then:
    - castable_face: $place

- rule: half-must-be-chosen
  cites: 709.3
  says: A player chooses which half of a split card to cast.
  when:
    - intends: {card: $card, face: null, options: $options}
    - card: {object: $card, layout: $layout}
    - test: $layout in ('split', 'aftermath') and 'fuse' not in $options
  then:
    - needs_a_half: $card

- rule: back-face-is-not-cast
  cites: [712.11, 722.3]
  says: Any other card is cast or played with its front face, unless an ability says otherwise.
  when:
    - intends: {card: $card, face: $face}
    - test: $face
    - not: {castable_face: $face}
    - not: {uses: {move: {face: $face}}}
  then:
    - forbidden: {subject: $card, reason: that face can't be cast or played}

- rule: fuse
  cites: [702.102a, 702.102b, 702.102c, 702.102d]
  says: From the hand, both halves may be cast as one spell, which has both costs and does the left half first.
  when:
    - casts_with: {card: $card, ability: fuse}
    - card: {object: $card, faces: [$left, $right]}
    - collect: {of: $type, where: [member: {of: "= joined($left.types, $right.types)", is: $type}], is: $types}
    - let:
        $both:
          name: [$left.name, $right.name]
          cost: = mana_sum(($left.cost, $right.cost))
          types: $types
          abilities: = joined($left.abilities, $right.abilities)
  then:
    - offers: {card: $card, option: fuse, from: hand, looks: $both, move: {shape: $both}}

- rule: spell-takes-other-values
  when: [event: {event: {moves: _, to: stack, shape: $face, becomes: $spell}}, test: $face]
  then: [adds: {fact: {shaped: $spell, face: $face}}]

- rule: other-values-are-copiable
  cites: [718.3b, 718.3d, 702.102b]
  says: The values that a spell was cast with take the place of its printed ones, for copies too.
  when: [shaped: {object: $object, face: $face}, layer: "1", zone: $object, not: {copying: $object}]
  then: [rule_alters: {object: $object, characteristic: copiable, how: set, value: $face}]

- rule: adventure-is-exiled
  cites: 715.3d
  says: An Adventure is exiled as it resolves, in place of going to the graveyard.
  when:
    - event: {event: {moves: $spell, from: stack, to: graveyard, resolved: yes, whole: $event}}
    - subtype: {object: $spell, subtype: Adventure}
  then:
    - replaces:
        event: $event
        source: $spell
        id: adventure
        rank: 0
        becomes: "= but($event, 'to', 'exile', 'adventure', 'yes')"

- rule: on-an-adventure
  when:
    - event: {event: {moves: $spell, to: exile, adventure: yes, becomes: $card}}
    - controller: {object: $spell, player: $player}
  then:
    - adds: {fact: {set_aside: $card, how: adventure, player: $player}}

- rule: back-from-an-adventure
  cites: 715.3d
  says: Its controller may then play the card from exile, though not as an Adventure.
  when:
    - set_aside: {how: adventure, object: $card, player: $player}
    - intends: {card: $card, player: $player, face: $face}
    - test: not $face
  then:
    - permitted: $card

- rule: omen-is-shuffled-away
  cites: 720.3d
  says: An Omen is shuffled into its owner's library as it resolves, in place of going to the graveyard.
  when:
    - event: {event: {moves: $spell, from: stack, to: graveyard, resolved: yes, whole: $event}}
    - subtype: {object: $spell, subtype: Omen}
    - owner: {object: $spell, player: $player}
  then:
    - replaces:
        event: $event
        source: $spell
        id: omen
        rank: 0
        context: = context($spell, $player)
        becomes: = but($event, 'to', 'library', 'position', 'bottom')
        instead: [shuffle]
