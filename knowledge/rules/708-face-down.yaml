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
    - count:
        where: [any: [disguised: $value, manifested: {object: $value, cloaked: yes}]]
        is: $warded
    - let: {$ward: {ward: [mana: "{2}"]}}
  gives: {name: face-down creature, types: [Creature], power: 2, toughness: 2, abilities: "= ($ward,) if $warded else null"}
