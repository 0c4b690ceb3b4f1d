# Casting cards that have two halves or faces.
- version: 2

- rule: face-may-be-chosen
  cites: [709.3, 712.11b, 715.3, 720.3, 712.12]
  says: Either half of a split card may be cast, an Adventure or Omen too, and either face of a modal card may be cast or played.
  when:
    - a player means to cast or play $card
    - $card is a $layout card with the faces $faces
    - something is among $faces in place $place
    - any:
        - $place is 0
        - $layout is "split", "aftermath", "modal_dfc", "adventure" or "omen"
  then:
    - face $place can be cast

- rule: half-must-be-chosen
  cites: 709.3
  says: A player chooses which half of a split card to cast.
  when:
    - a player means to cast or play $card with face nothing with the options $options
    - $card is a $layout card
    - $layout is "split" or "aftermath"
    - not: '"fuse" is among $options'
  then:
    - one half of $card must be named

- rule: back-face-is-not-cast
  cites: [712.11, 722.3]
  says: Any other card is cast or played with its front face, unless an ability says otherwise.
  when:
    - a player means to cast or play $card with face $face
    - there is $face
    - not: face $face can be cast
    - not: the option used turns up face $face
  then:
    - the rules refuse $card because "that face of $card can't be cast or played"

- rule: fuse
  cites: [702.102a, 702.102b, 702.102c, 702.102d, 709.4d]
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

- rule: other-values-are-copiable
  cites: [718.3b, 718.3d, 702.102b, 718.3c]
  says: The values that a spell was cast with take the place of its printed ones, for copies too.
  when:
    - $object was cast with the values $face
    - the game is at layer "1"
    - $object is in some zone
    - not: $object entered as a copy of something
  then:
    - by rule the copiable values of $object are $face

- rule: adventure-is-exiled
  cites: 715.3d
  says: An Adventure is exiled as it resolves, in place of going to the graveyard.
  when:
    - $spell moves from the stack to the graveyard with the outcome "yes"
    - $spell is an Adventure
  then:
    - a rule about $spell replaces the event
    - that applies as a self-replacement
    - instead its destination is exile
    - instead its adventure mark is "yes"

- rule: back-from-an-adventure
  cites: 715.3d
  says: Its controller may then play the card from exile, though not as an Adventure.
  when:
    - $card is in exile by "adventure" for $player
    - $player means to cast or play $card with face $face
    - not: there is $face
  then:
    - $card may be played from where it is

- rule: omen-is-shuffled-away
  cites: 720.3d
  says: An Omen is shuffled into its owner's library as it resolves, in place of going to the graveyard.
  when:
    - $spell moves from the stack to the graveyard with the outcome "yes"
    - $spell is an Omen
    - $player owns $spell
  then:
    - a rule about $spell replaces the event for $player
    - that applies as a self-replacement
    - instead its destination is the library
    - instead its position is "bottom"
    - the replacement carries out "shuffle"

- rule: face-down-does-not-transform
  cites: 712.15a
  says: A double-faced permanent can't transform while it is face down.
  when:
    - $object transforms
    - $object is face down
  then:
    - the event can't happen

- rule: flip
  cites: 710.2
  says: A permanent that has a flipped half flips once, and stays flipped.
  when:
    - a player is told to "flip $things"
    - $object is one of $things
    - $object is on the battlefield
    - $object has the flipped half something to its values something
    - not: $object shows the values something
  then:
    - $object flips

- rule: stays-flipped
  cites: [710.2, 110.5, 110.5c]
  says: Being flipped is a status of the permanent.
  when:
    - $object flips
  then:
    - from now on $object is flipped

- rule: returns-flipped
  cites: [710.2, 110.5b]
  says: An effect may have a card enter flipped.
  when:
    - $player is told to "return $things to the battlefield flipped"
    - $card is one of $things
  cases:
    - when:
        - $card is a "flip" card
      then:
        - $card moves to the battlefield with 1 as its face by $player
    - then:
        - $card moves to the battlefield by $player

- rule: flipped-keeps-its-cost
  cites: [710.1c, 710.2]
  says: A flipped permanent has its other name, text, types and size, but the same mana cost and color.
  when:
    - any:
        - $object is flipped
        - all:
            - $object shows face 1
            - $object is a "flip" card
    - $object has the flipped half $other to its values $normal
    - $object is not face down
  then:
    - $object shows the values $other with the cost and color of $normal

- rule: as-it-transforms
  cites: 712.20
  says: What the new face does "as it transforms" is done at once, and does not use the stack.
  when:
    - $object transforms
    - the event has just happened
    - $effect of $object says "as it transforms, $instructions"
  then:
    - $instructions are followed

- rule: modes-have-a-worth
  cites: 700.2i
  says: The pawprints of the chosen modes may come to no more than the spell allows.
  when:
    - a player is casting $spell
    - $spell was put on the stack by $spell to $steps
    - $steps mentions "(this mode is worth something)"
    - $effect of $spell says "as this spell resolves, $text"
    - $text contains "choose $most of something"
    - $total is the total of $n where:
        - $step is among $steps
        - $mode is among the instructions of $step in place $place
        - $mode contains "(this mode is worth $n)"
    - $total is more than $most
  then:
    - the rules refuse $spell because "those modes of $spell are worth $total pawprints, and it allows $most"

- rule: worth-is-behind-it
  cites: 700.2i
  says: A mode's pawprints matter only as the spell is cast.
  when:
    - a player is told to "(this mode is worth something)"
  then:
    - it is remarked that "the pawprints of that mode were counted as the spell was cast"

- define: with_inset
  kind: filter
  cites: [715.2a, 715.2b, 720.2a, 720.2b, 722.2a]
  says: An object has an Adventure, an Omen or a prepare spell if that is among its copiable values, used or not.
  when:
    - the copiable values of $it hold an inset of the kind $value
    - $it is not face down

- define: transformed
  kind: filter
  cites: 701.27g
  says: A transformed permanent is a double-faced one with its back face up, and never a melded or merged one.
  when:
    - $it is a double-faced permanent with its back face up
