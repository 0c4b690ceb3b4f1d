# Tests of what else a card has besides the face that is up.
- version: 1

- define: with_inset
  kind: filter
  cites: [715.2a, 715.2b, 720.2a, 720.2b, 722.2a]
  says: An object has an Adventure, an Omen or a prepare spell if that is among its copiable values, used or not.
  when:
    - copiable: {object: $it, face: $face}
    - test: $face.inset
    - not: {face_down: $it}
    - test: >-
        $value == ('prepare spell' if $face.inset_kind == 'prepare' else 'Omen' if 'Omen' in listed($face.inset.subtypes) else 'Adventure')

- define: double_faced
  kind: filter
  when:
    - each: {of: {later_selves: $it}, is: $card}
    - card: {object: $card, layout: $layout}
    - test: $layout in ('transform', 'modal_dfc', 'meld')
    - not: {component: $it}

- define: transformed
  kind: filter
  cites: 701.27g
  says: A transformed permanent is a double-faced one with its back face up, and never a melded or merged one.
  when:
    - showing: {object: $it, place: 1}
    - matches: {thing: $it, filter: [permanent, double_faced]}
