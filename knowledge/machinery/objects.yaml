# Unpacking a card's face, and spelling out its abilities.
- version: 2

- rule: printed-face
  when:
    - card: {object: $object, layout: $layout, faces: $faces}
    - not: {copying: $object}
    - any:
        - showing: {object: $object, place: $place}
        - [not: {showing: $object}, test: "len($faces) == 1 or $layout not in ('split', 'aftermath')", let: {$place: 0}]
    - test: $layout != 'split' or 'Room' not in listed($faces[0].subtypes)
  then:
    # A flipped half and an inset spell are part of what a copy takes.
    - copiable:
        object: $object
        face: >-
          = $faces[$place] if len($faces) == 1 else but($faces[0], 'flipped', $faces[1]) if $layout == 'flip'
          else but($faces[$place], 'inset', $faces[1], 'inset_kind', $layout) if $layout in ('adventure', 'omen', 'prepare')
          else $faces[$place]

- rule: face-up
  when: [copiable: {object: $object, face: $face}, card: $object, not: {face_down: $object}, not: {shows_instead: $object}]
  then: [face: {object: $object, face: $face}]

- rule: other-values-show
  when: [shows_instead: {object: $object, face: $face}, card: $object]
  then: [face: {object: $object, face: $face}]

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
  then: [ability: {object: $object, ability: $ability, id: [0, "= $place + ($face.offset or 0)"]}]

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
  cites: 108.4a
  says: Where a card has no controller, its owner stands in.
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

- {define: token_face, kind: things, when: [match: {value: $value, is: {predefined: _}}], gives: $value}

- define: token_face
  kind: things
  cites: 111.3
  says: What the creating effect says of a token is its printed text.
  when:
    - match: {value: $value, is: {name: _, power: $power, toughness: $toughness}}
    - amount: {of: "= term('natural', $power) if is_term($power) else $power or 0", is: $p}
    - amount: {of: "= term('natural', $toughness) if is_term($toughness) else $toughness or 0", is: $t}
    - collect: {of: $name, where: [test: $value.name == '', each: {of: {token_name: $value}, is: $name}], is: $names}
    - let: {$named: "= but($value, 'name', $names[0]) if $names else $value"}
  gives: = $named if $power == null else but($named, 'power', $p, 'toughness', $t)

- define: token_name
  kind: things
  cites: 111.4
  says: A token that is given no name is named for its subtypes, and then the word Token.
  gives: = spaced(joined($value.subtypes or $value.types, 'Token'))

- define: token_face
  kind: things
  cites: 707.2
  says: A token copy has the copiable values of the original.
  when:
    - match: {value: $value, is: {copy_of: $things, except: $changes}}
    - each: {of: $things, is: $original}
    - each: {of: {token_copy: $original, except: $changes}, is: $face}
  gives: $face

- rule: tokens-about-to-be-created
  after: mana-is-added
  when: [event: {event: {creates: $specimen, whole: $event}}, moment: proposed]
  then: [occurs: {event: $event, form: "= recast($event, 'created', $specimen)"}]

- rule: token-was-created
  after: tokens-about-to-be-created
  when: [event: {event: {moves: _, created: yes, becomes: $new, whole: $event}}, moment: after]
  then: [occurs: {event: $event, form: {created: $new, by_effect: $event.by_effect, player: $event.player, serial: $event.serial}}]

- rule: own-abilities
  when: [ability: {object: $object, ability: $ability, id: $id}]
  then: [has_ability: {object: $object, ability: $ability, id: $id}]

- rule: keywords-present
  when: [has_ability: {ability: $ability}]
  then: [keyword: $ability]

- rule: keyword-stands-for-abilities
  when:
    - means: {keyword: $keyword, ability: $ability, place: $place}
    - has_ability: {object: $object, ability: $keyword, id: $id}
  then:
    - has_ability:
        object: $object
        ability: = but($ability, 'while', joined($ability.while, $keyword.while)) if $keyword.while else $ability
        id: = $id + ($place or 0,)

- rule: works-on-the-battlefield
  after: works-where-it-says
  when:
    - zone: {object: $object, zone: battlefield}
    - has_ability: {object: $object, ability: $ability, id: $id}
    - test: $ability.from == null
    - not: {idle: $ability}
    - not: [goes_off_in: {ability: $ability}, test: len(listed($ability.whenever)) == 1]
  then:
    - functions: {object: $object, ability: $ability, id: $id}

- rule: where-a-trigger-can-go-off
  when:
    - keyword: {ability: {whenever: $patterns, from: null, whole: $ability}}
    - member: {of: $patterns, is: $pattern}
    - test: "'self' in listed(subject($pattern))"
    - any:
        - a card sees itself being the word for $pattern from $zones
        - - test: head($pattern) == 'moves' and $pattern.from != 'battlefield'
          - let: {$zones: "= joined($pattern.to, $pattern.from) or every_zone()"}
    - member: {of: $zones, is: $zone}
  then:
    - goes_off_in: {ability: $ability, zone: $zone}

# It stands apart so that what is in force is not derived again each time something that a condition reads changes.
- rule: condition-of-an-ability-holds
  when:
    - functions: {object: $object, ability: $ability, id: $id}
    - test: $ability.while != null
    - held_by: {object: $object, player: $player}
    - let: {$context: "= context($object, $player)"}
    - holds: {condition: $ability.while, in: $context}
  then:
    - condition_holds: {object: $object, ability: $ability, player: $player}

- rule: ability-in-force
  when:
    - functions: {object: $object, ability: $ability, id: $id}
    - held_by: {object: $object, player: $player}
    - let: {$context: "= context($object, $player)"}
    - any: [test: $ability.while == null, condition_holds: {object: $object, ability: $ability, player: $player}]
    - any: [timestamp: {object: $object, time: $time}, [entering: $object, let: {$time: 0}]]
  then:
    - in_force:
        source: $object
        id: $id
        ability: $ability
        context: $context
        time: = max($time, $id[1]) if $id[0] == 2 else $time

- {define: costing, kind: filter, when: [mana_cost: {object: $it, mana: $value}]}

- {define: x_in_cost, kind: filter, when: [mana_cost: {object: $it, mana: $cost}, test: "'X' in mana_symbols($cost)"]}

# The card types that a subtype goes with.
- define: types_for
  kind: things
  when:
    - any:
        - subtype_of: {subtype: $value, type: $type}
        - [not: {subtype_of: $value}, member: {of: [Creature, Kindred], is: $type}]
  gives: $type

- {define: all_land_types, kind: things, when: [subtype_of: {type: Land, subtype: $subtype}], gives: $subtype}

- define: kin
  kind: amount
  takes: [of]
  when:
    - count:
        of: $other
        where:
          - each: {of: $of, is: $object}
          - subtype: {object: $object, subtype: $subtype}
          - not: {subtype_of: $subtype}
          - any:
              - subtype: {object: $other, subtype: $subtype}
              - subtype: {object: $other, subtype: every creature type}
              - [test: $subtype == 'every creature type', subtype: {object: $other, subtype: $theirs}, not: {subtype_of: $theirs}]
          - test: $other != $object
          - zone: {object: $other, zone: battlefield}
          - matches: {thing: $other, filter: $value, in: "= but($in, 'candidate', null)"}
        is: $n
  gives: $n

- rule: spell-takes-other-values
  when: [event: {event: {moves: _, to: stack, shape: $face, becomes: $spell}}, test: $face]
  then: [adds: {fact: {shaped: $spell, face: $face}}]

- rule: on-an-adventure
  when:
    - event: {event: {moves: $spell, to: exile, adventure: yes, becomes: $card}}
    - controller: {object: $spell, player: $player}
  then:
    - adds: {fact: {set_aside: $card, how: adventure, player: $player}}

- rule: saga-starts-at-the-chapter
  when: [doing: {instruction: {start_at: [$n]}, context: $context}]
  then: [proposes: {event: {will_enter: $context.self, key: counters, value: [[lore, $n]], player: $context.actor}}]
