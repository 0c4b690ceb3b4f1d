# What is face down, and copies of it.
- version: 2

- rule: face-down-already
  cites: 708.2b
  says: Nothing happens to a face-down permanent that an effect would turn face down.
  when:
    - $object is being turned face down
    - $object is face down
  then:
    - the event can't happen

- rule: copy-of-the-face-down-has-no-name
  cites: [707.2, 708.2a]
  says: A copy of something face down has no name, so it shares a name with nothing.
  when:
    - $object is named "face-down creature"
    - the game is at layer "3"
  then:
    - by rule $object loses the name "face-down creature"

- define: copiable_face
  kind: things
  cites: 708.2
  says: What a face-down object is said to be, the ward of a disguise or cloak included, is all that a copy takes.
  when:
    - face_down: $value
    - not: {face_down_as: $value}
    - count:
        where: [any: [disguised: $value, manifested: {object: $value, cloaked: yes}]]
        is: $warded
    - let: {$ward: {ward: [mana: "{2}"]}}
  gives: {name: face-down creature, types: [Creature], power: 2, toughness: 2, abilities: "= ($ward,) if $warded else null"}

- rule: enters-face-down
  cites: [708.2a, 708.3]
  says: An effect may put a card onto the battlefield face down.
  when:
    - doing: {instruction: {enter_face_down: $things, under: $under, tapped: $tapped, being: $changes}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $card}
    - not: {zone: {object: $card, zone: battlefield}}
    - owner: {object: $card, player: $owner}
  then:
    - proposes:
        event: {moves: $card, to: battlefield, face_down: yes, tapped: $tapped, listed: $changes, player: = $owner if $under else $context.actor}

- rule: other-face-down-values
  cites: "708.2"
  says: A face-down permanent has only the values that the effect which turned it down has listed.
  when:
    - $object is face down as $face
    - $object is face down
    - $object is on the battlefield
  then:
    - $object shows the values $face

- rule: exiled-card-is-turned-up
  cites: 406.3
  says: An effect may turn up a card that was exiled face down.
  when:
    - $player is told to "turn $things face up"
    - $card is one of $things
    - $card was exiled face down
  then:
    - for $player it stops being so that $card was exiled face down

- rule: face-down-may-be-seen
  cites: 708.5
  says: Leave to look at what is face down changes nothing, since no information is hidden here.
  when:
    - something has $ability
    - $ability reads "you may look at something"
  then:
    - $ability changes nothing in the game

- rule: shape-is-taken
  cites: [208.2b, 707.2]
  says: What a permanent is made as it enters or is turned up becomes part of its copiable values.
  when:
    - $object took on the values $changes
    - the game is at layer "1"
    - $object is on the battlefield
    - the copiable values of $object are $face
    - $face changed by $changes is $changed
  then:
    - by rule the copiable values of $object are $changed

- define: revealed_as
  kind: filter
  cites: 708.12
  says: What is asked of a revealed face-down permanent is asked of the card.
  when:
    - the card that $it is has the printed type $value

- rule: turns-up-as-a-copy
  cites: [708.11, 707.2]
  says: A permanent that becomes a copy as it is turned face up has the copied abilities in time for them to trigger.
  when:
    - $object is turned face up
    - the copiable values of $object are $face
    - $ability is among the abilities of $face
    - $ability reads "as it is turned face up, it may become a copy of $things, except $changes"
    - $player controls $object
  then:
    - a rule about $object replaces the event for $player
    - that is optional
    - the event still happens
    - the replacement first carries out "become a copy of $things, except $changes"

- rule: copy-ends-face-down
  cites: 611.2a
  says: Such a permanent is that copy only until it is turned face down.
  when:
    - $object is being turned face down
    - $object is a something card with the faces $faces
    - the abilities of the first of $faces includes "as it is turned face up, it may become a copy of something"
  then:
    - $object stops being the copy that it became
