# An object's characteristics before any continuous effect, and as it last was.
- version: 1

- rule: printed-face
  when:
    - card: {object: $object, layout: $layout, faces: $faces}
    - not: {copying: $object}
    - any:
        - showing: {object: $object, place: $place}
        - [not: {showing: $object}, test: "len($faces) == 1 or $layout not in ('split', 'aftermath')", let: {$place: 0}]
  then:
    - copiable: {object: $object, face: "= $faces[$place]"}

- rule: split-card-is-both-halves
  cites: 709.4
  says: Off the stack, a split card has the characteristics of both halves together.
  when:
    - card: {object: $object, layout: $layout, faces: [$left, $right]}
    - test: $layout in ('split', 'aftermath')
    - not: {showing: $object}
  then:
    - copiable:
        object: $object
        face:
          name: [$left.name, $right.name]
          cost: = mana_sum(($left.cost, $right.cost))
          types: = joined($left.types, $right.types)
          subtypes: = joined($left.subtypes, $right.subtypes)
          abilities: = joined($left.abilities, $right.abilities)

- rule: entered-as-a-copy
  cites: 707.5
  says: What enters as a copy has the copied values from the start.
  when: [copying: {object: $object, face: $face}]
  then: [copiable: {object: $object, face: $face}]

- rule: face-up
  when: [copiable: {object: $object, face: $face}, card: $object, not: {face_down: $object}]
  then: [face: {object: $object, face: $face}]

- rule: face-down
  cites: 708.2a
  says: A face-down spell or permanent is a 2/2 creature with no name, cost, subtypes or text.
  when: [face_down: $object, zone: {object: $object, zone: $zone}, test: "$zone in ('stack', 'battlefield')"]
  then: [face: {object: $object, face: {types: [Creature], power: 2, toughness: 2}}]

- rule: starting-name
  when: [face: {object: $object, face: $face}, member: {of: $face.name, is: $name}]
  then: [name: {object: $object, name: $name}]
- rule: starting-cost
  when: [face: {object: $object, face: $face}, test: $face.cost]
  then: [mana_cost: {object: $object, mana: $face.cost}]
- rule: starting-supertypes
  when: [face: {object: $object, face: $face}, member: {of: $face.supertypes, is: $supertype}]
  then: [supertype: {object: $object, supertype: $supertype}]
- rule: starting-types
  when: [face: {object: $object, face: $face}, member: {of: $face.types, is: $type}]
  then: [type: {object: $object, type: $type}]
- rule: starting-subtypes
  when: [face: {object: $object, face: $face}, member: {of: $face.subtypes, is: $subtype}]
  then: [subtype: {object: $object, subtype: $subtype}]
- rule: starting-abilities
  when:
    - face: {object: $object, face: $face}
    - member: {of: $face.abilities, is: $ability, place: $place}
    - test: not ($ability.while and is_keyword(head($ability)))
  then: [ability: {object: $object, ability: $ability, id: [0, $place]}]
- rule: conditional-keyword
  cites: 604.1
  says: A keyword that an object has only while something is so comes from a static ability that grants it.
  when:
    - face: {object: $object, face: $face}
    - member: {of: $face.abilities, is: $ability, place: $place}
    - test: $ability.while and is_keyword(head($ability))
    - let: {$bare: "= but($ability, 'while', null, 'from', null)"}
    - let: {$keyword: "= head($bare) if len(keys($bare)) == 1 and subject($bare) in (null, 'yes') else $bare"}
  then:
    - ability:
        object: $object
        ability: {affects: self, with: [gain: $keyword], while: $ability.while, from: $ability.from}
        id: [0, $place]
- rule: starting-power
  when: [face: {object: $object, face: $face}, test: $face.power != null]
  then: [power: {object: $object, amount: = $face.power if is_number($face.power) else 0}]
- rule: starting-toughness
  when: [face: {object: $object, face: $face}, test: $face.toughness != null]
  then: [toughness: {object: $object, amount: = $face.toughness if is_number($face.toughness) else 0}]

- rule: starting-colors
  cites: 202.2
  says: An object has the colors of its mana cost, or of its color indicator.
  when:
    - face: {object: $object, face: $face}
    - member: {of: = mana_colors($face.cost) if $face.colors == null else $face.colors, is: $color}
  then:
    - color: {object: $object, color: $color}

- rule: starting-controller
  when:
    - zone: {object: $object, zone: $zone}
    - test: $zone in ('battlefield', 'stack')
    - any:
        - default_controller: {object: $object, player: $player}
        - [not: {default_controller: $object}, owner: {object: $object, player: $player}]
  then:
    - controller: {object: $object, player: $player}

- rule: held-by-controller
  when: [controller: {object: $object, player: $player}]
  then: [held_by: {object: $object, player: $player}]
- rule: held-by-owner
  when: [owner: {object: $object, player: $player}, not: {controller: $object}]
  then: [held_by: {object: $object, player: $player}]

- rule: last-known-values
  when: [last_known: {characteristic: copiable, object: $object, value: $value}]
  then: [copiable: {object: $object, face: $value}]
- rule: last-known-name
  when: [last_known: {characteristic: name, object: $object, value: $value}]
  then: [name: {object: $object, name: $value}]
- rule: last-known-cost
  when: [last_known: {characteristic: mana_cost, object: $object, value: $value}]
  then: [mana_cost: {object: $object, mana: $value}]
- rule: last-known-controller
  when: [last_known: {characteristic: controller, object: $object, value: $value}]
  then: [controller: {object: $object, player: $value}]
- rule: last-known-supertype
  when: [last_known: {characteristic: supertype, object: $object, value: $value}]
  then: [supertype: {object: $object, supertype: $value}]
- rule: last-known-type
  when: [last_known: {characteristic: type, object: $object, value: $value}]
  then: [type: {object: $object, type: $value}]
- rule: last-known-subtype
  when: [last_known: {characteristic: subtype, object: $object, value: $value}]
  then: [subtype: {object: $object, subtype: $value}]
- rule: last-known-color
  when: [last_known: {characteristic: color, object: $object, value: $value}]
  then: [color: {object: $object, color: $value}]
- rule: last-known-ability
  when: [last_known: {characteristic: ability, object: $object, value: $value, id: $id}]
  then: [ability: {object: $object, ability: $value, id: $id}]
- rule: last-known-power
  cites: 608.2h
  says: An object that has gone is known as it last was.
  when: [last_known: {characteristic: power, object: $object, value: $value}]
  then: [power: {object: $object, amount: $value}]
- rule: last-known-toughness
  cites: 608.2h
  says: An object that has gone is known as it last was.
  when: [last_known: {characteristic: toughness, object: $object, value: $value}]
  then: [toughness: {object: $object, amount: $value}]
