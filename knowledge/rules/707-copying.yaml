- version: 2

- rule: enters-as-a-copy
  cites: [707.5, 616.1c]
  says: A permanent that enters as a copy becomes one before other replacements look at it.
  when:
    - $permanent would enter
    - $effect of $permanent says "enters as a copy of $things, except $changes"
    - exists: $things names something
    - $changes with the own abilities of $permanent spelled out are $exceptions
    - $effect takes note of the entering
    - $effect is told apart from any that $permanent had before it became a copy
  then:
    - $effect replaces the event
    - that applies as a copy effect
    - the event still happens
    - the replacement first carries out "become a copy of $things, except $exceptions"

- rule: copy-of-a-spell
  cites: 707.10
  says: A copy of a spell is not cast, and keeps the choices that were made for the original.
  when:
    - $copy is made as a copy of $original
    - someone owns $copy
  then:
    - from now on $copy is a copy of a spell

- rule: copy-keeps-x
  cites: 707.10
  says: A copy has the original's X.
  when:
    - $copy is made as a copy of $original
    - X was $x for $original
  then:
    - from now on X was $x for $copy

- rule: copy-keeps-costs
  cites: 707.10
  says: A copy counts as having the original's alternative and additional costs, though it was not itself foretold, nor did it escape.
  when:
    - $copy is made as a copy of $original
    - $original was cast with $option
    - not: $option is "foretold", "escape" or "suspend"
  then:
    - from now on $copy was cast with $option

- rule: copy-becomes-a-token
  cites: [608.3f, 707.10f]
  says: What a copied permanent spell leaves on the battlefield is a token; a copy anywhere else is about to cease.
  when:
    - $copy moves, becoming $object
    - $copy is a copy of a spell
    - $copy is on the stack
  then:
    - from now on $object is a token

- define: sides_of
  kind: things
  takes: [except]
  cites: [707.8a, 707.10g]
  says: A token or spell that is made as a copy of something double-faced has both faces, and the same one up.
  when:
    - each: {of: {later_selves: $value}, is: $card}
    - card: {object: $card, layout: $layout, faces: [$front, $back]}
    - test: $layout in ('transform', 'modal_dfc')
    - not: {face_down: $value}
    - sum: {of: $place, where: [showing: {object: $value, place: $place}], is: $up}
    - copiable: {object: $value, face: $shown}
    # Another copy effect covers both faces.
    - let: {$is_own: "= $shown == ($front, $back)[$up]"}
    - each: {of: {altered_face: = $front if $is_own else $shown, by: = listed($except)}, is: $new_front}
    - each: {of: {altered_face: = $back if $is_own else $shown, by: = listed($except)}, is: $new_back}
  gives: {layout: $layout, faces: [$new_front, $new_back], up: $up}

- define: copied_as
  kind: filter
  cites: 707.9f
  says: An exception that depends on what the copy is looks at the copied values, and not at the original as it is now.
  when:
    - each: {of: {copiable_face: $it}, is: $face}
    - test: "title($value) in listed($face.types) or $value.subtype in listed($face.subtypes)"

- rule: chosen-object-is-a-model
  cites: 707.2c
  says: A static ability that copies takes the values that the original had when it first applied.
  when:
    - $original is chosen for $object
    - $original is in some zone
    - a lasting copy of $original would have the values $face
  then:
    - from now on $object has the values $face of what was chosen for it

- rule: spell-cannot-be-copied
  cites: 113.6g
  says: A spell's own "can't be copied" works on the stack.
  when:
    - $spell is on the stack
    - $spell says that no copy of it can be made
  then:
    - $spell can't be copied
