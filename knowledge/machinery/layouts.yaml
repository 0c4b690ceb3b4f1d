# The records of doors, prepared spells, battles, crafting and merging.
- version: 2

- rule: layout-event-is-seen
  when:
    - event: $event
    - member: {of: [unlocks_door, mutates, ventures, completes_dungeon, takes_initiative], is: = head($event)}
  then:
    - occurs: {event: $event, form: $event}

- rule: doors-of-a-room
  when:
    - copiable: {object: $object, face: $face}
    - test: $face.doors
    - zone: {object: $object, zone: battlefield}
    - not: {face_down: $object}
    - member: {of: $face.doors, is: $half, place: $at}
  then:
    - door: {object: $object, side: "= 'right' if $at else 'left'", name: $half.name, cost: $half.cost}

- rule: door-was-picked
  when:
    - doing: {instruction: {turn_picked_door: $room}, context: $context}
    - door: {object: $room, name: $context.door, side: $side}
    - count: {where: [unlocked: {object: $room, side: $side}], is: $open}
  then:
    - expands: {instructions: {turn_door: $room, side: $side, open: = not $open}, context: $context}

- rule: door-is-turned
  when:
    - doing: {instruction: {turn_door: $things, side: $side, open: $open}, context: $context}
    - each: {of: $things, in: $context, is: $room}
  then:
    - proposes: {event: "= term('unlocks_door' if $open == 'yes' else 'locks_door', $room, 'mark', $side, 'player', $context.actor)"}

- {define: with_locked_door, kind: filter, when: [door: {object: $it, side: $side}, not: {unlocked: {object: $it, side: $side}}]}

- define: unlocked_doors
  kind: amount
  when: [count: {where: [each: {of: $value, is: $room}, unlocked: {object: $room, side: $side}, door: {object: $room, side: $side}], is: $n}]
  gives: $n

# The event's serial number is free to name the copy.
- rule: prepared-spell-waits-in-exile
  when:
    - event: {event: {copies_inset: $permanent, inset: $face, player: $player, serial: $serial}}
    - let: {$copy: "= text('#', $serial)"}
  then:
    - adds: {fact: {card: $copy, name: $face.name, layout: normal, faces: [$face], identity: []}}
    - adds: {fact: {called: $copy, name: $face.name}}
    - adds: {fact: {owner: $copy, player: $player}}
    - adds: {fact: {zone: exile, object: $copy}}
    - adds: {fact: {timestamp: $copy, time: $serial}}
    - adds: {fact: {spell_copy: $copy}}
    - adds: {fact: {prepared_copy: $copy, permanent: $permanent}}

- rule: protector-is-noted
  when: [doing: {instruction: {pick_protector: $players}, context: $context}, each: {of: $players, in: $context, is: $player}]
  then: [proposes: {event: {sets: {protector: $context.self, player: $player}, player: $context.actor}}]

- rule: told-to-cast-it-transformed
  when:
    - doing: {instruction: {cast_transformed: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $card}
    - card: {object: $card, layout: transform}
    - not: {token: $card}
  then:
    - expands: {instructions: {cast: $card, free: yes, with: transformed}, context: $context}

- rule: cast-transformed
  when:
    - intends: {card: $card, options: $options, instructed: yes}
    - test: "'transformed' in $options"
    - card: {object: $card, faces: [_, $back]}
  then:
    - offers: {card: $card, option: transformed, looks: $back, move: {face: 1}}

- rule: materials-are-noted
  when:
    - doing: {instruction: {note_materials: $things}, context: $context}
    - each: {of: {present: self}, in: $context, is: $card}
    - each: {of: {present: $things}, in: $context, is: $material}
  then:
    - proposes: {event: {sets: {crafted_from: $card, material: $material}, player: $context.you}}

# It is on the stack while its cost is paid, and is activated only afterwards.
- define: activating_now
  kind: condition
  when:
    - stacked: {object: $ability, kind: ability, ability: {cost: _, keyword: $value}, context: $theirs}
    - zone: $ability
    - test: $theirs.you == $in.you
    - not: {happened: {word: activated, event: {activated: _, other: $ability}}}

- rule: end-of-the-pile-was-picked
  when: [doing: {instruction: {merge_at_that_end: $creature}, context: $context}]
  then:
    - proposes: {event: {mutates: $creature, other: $context.self, position: $context.end, player: $context.you}}
    - proposes: {event: {ceases: $context.self}}

- rule: spell-goes-under
  when:
    - event: {event: {mutates: $object, other: $spell, position: bottom, serial: $time}}
    - each: {of: {component_of: $spell, time: $time}, in: null, is: $component}
  then:
    - adds: {fact: "= recast($component, 'component', $object)"}

- rule: spell-goes-on-top
  when:
    - event: {event: {mutates: $object, other: $spell, position: top, serial: $time}}
    - sum: {of: $since, where: [topped_at: {object: $object, time: $since}], is: $joined}
    - each: {of: {component_of: $object, time: $joined}, in: null, is: $covered}
    - each: {of: {component_of: $spell, time: $time}, in: null, is: $top}
  then:
    - adds: {fact: $covered}
    - drops: {fact: {card: $object}}
    - drops: {fact: {token: $object}}
    - drops: {fact: {vague: $object}}
    - drops: {fact: {showing: $object}}
    - drops: {fact: {copying: $object}}
    - drops: {fact: {shaped: $object}}
    - drops: {fact: {took_shape: $object}}
    - drops: {fact: {face_down: $object}}
    - drops: {fact: {manifested: $object}}
    - drops: {fact: {topped_at: $object}}
    - adds: {fact: {topped_at: $object, time: $time, commander: $top.commander}}
    - adds: {fact: {card: $object, name: $top.name, layout: $top.layout, faces: $top.faces, identity: $top.identity}}

# Commander damage is kept by name, so a commander goes on being called by its own.
- rule: merged-permanent-is-called
  when:
    - event: {event: {mutates: $object, other: $spell, position: $position}}
    - any: [commander: $spell, [test: $position == 'top', not: {commander: $object}]]
    - called: {object: $spell, name: $name}
  then:
    - drops: {fact: {called: $object}}
    - adds: {fact: {called: $object, name: $name}}

- rule: spell-became-part-of-it
  when: [event: {event: {mutates: $object, other: $spell}}]
  then: [adds: {fact: {became: $spell, new: $object}}]

# The top of an object, as a `component` fact. Its values are those from before any merging or copy effect that lasts a while.
- define: component_of
  kind: things
  takes: [time]
  when:
    - card: {object: $value, name: $name, layout: $layout, faces: $faces, identity: $identity}
    - count: {where: [any: [token: $value, spell_copy: $value]], is: $unreal}
    - count:
        where:
          - commander: $value
          - any: [topped_at: {object: $value, commander: yes}, not: {component: {object: $value, commander: yes}}]
        is: $leads
    - sum: {of: $place, where: [showing: {object: $value, place: $place}], is: $up}
    - collect:
        of: $other
        where:
          - any:
              - [face_down: $value, let: {$other: {types: [Creature]}}]
              - copying: {object: $value, face: $other}
              - shaped: {object: $value, face: $other}
        is: $others
  gives:
    {component: $value, time: $time, name: $name, layout: $layout, faces: $faces, identity: $identity, token: = $unreal > 0,
     commander: = $leads > 0, face: "= $others[0] or $faces[$up]"}

# The abilities keep the order in which they came, since a limit on using one goes by its place.
- define: merged_face
  kind: things
  takes: [of]
  when:
    - sum: {of: $since, where: [topped_at: {object: $of, time: $since}], is: $joined}
    - collect:
        of: [$time, $at, $ability]
        where:
          - any:
              - [component: {object: $of, time: $time, face: $face}, test: $time < $joined]
              - let: {$time: $joined, $face: $value}
              - [component: {object: $of, time: $time, face: $face}, test: $time > $joined]
          - member: {of: $face.abilities, is: $ability, place: $at}
        is: $all
  gives: = but($value, 'abilities', lasts($all))

- rule: face-down-values-are-listed
  when:
    - event: {event: {moves: _, to: battlefield, becomes: $new, listed: $changes}}
    - test: $changes
    - each: {of: {altered_face: {name: [], types: []}, by: $changes}, in: null, is: $face}
  then:
    - adds: {fact: {face_down_as: $new, face: $face}}

- rule: face-down-values-are-gone
  when: [event: {event: {turned_face_up: $object}}, face_down_as: $object]
  then: [drops: {fact: {face_down_as: $object}}]

- define: copiable_face
  kind: things
  when: [face_down_as: {object: $value, face: $face}, face_down: $value]
  gives: = but($face, 'name', 'face-down creature')

- rule: shape-is-noted
  when:
    - doing: {instruction: {take_shape: $changes}, context: $context}
    - collect:
        of: [$at, $fixed]
        where: [member: {of: $changes, is: $change, place: $at}, each: {of: {fixed: $change}, in: $context, is: $fixed}]
        is: $all
  then:
    - proposes: {event: {unsets: {took_shape: $context.self}, player: $context.you}}
    - expands: {instructions: {make: {sets: {took_shape: $context.self, changes: = lasts($all)}}}, context: $context}

- rule: shapes-to-pick-from
  when:
    - doing: {instruction: {pick_shape: $shapes}, context: $context}
    - collect:
        of: "= text($size[0].base_power, '/', $size[1].base_toughness)"
        where: [member: {of: $shapes, is: {take_shape: $size}}]
        is: $sizes
  then:
    - expands: {instructions: [{select: $sizes, of: size, as: size}, take_picked_shape: $shapes], context: $context}

- rule: shape-was-picked
  when:
    - doing: {instruction: {take_picked_shape: $shapes}, context: $context}
    - member: {of: $shapes, is: {take_shape: $size}}
    - test: $context.size == text($size[0].base_power, '/', $size[1].base_toughness)
  then:
    - expands: {instructions: {take_shape: $size}, context: $context}

- rule: player-was-hit
  when: [event: {event: {deals_damage: _, combat: yes, to: $player}}, seat: $player]
  then: [adds: {fact: {hit_lately: $player}}]

- rule: hit-is-forgotten
  when: [hit_lately: $player, event: {event: {reaches: cleanup, player: $player}}]
  then: [drops: {fact: {hit_lately: $player}}]

- {define: hit_since_last_turn, kind: condition, when: [hit_lately: $in.you]}

- rule: turned-down-with-other-values
  when:
    - doing: {instruction: {turn_down_as: $things, being: $changes}, context: $context}
    - collect: {of: $object, where: [each: {of: {present: $things}, in: $context, is: $object}, not: {face_down: $object}], is: $objects}
  then:
    - expands: {instructions: [turn_face_down: $objects, {list_values: $objects, being: $changes}], context: $context}

- rule: values-of-what-was-turned-down
  when:
    - doing: {instruction: {list_values: $objects, being: $changes}, context: $context}
    - member: {of: $objects, is: $object}
    - face_down: $object
    - each: {of: {altered_face: {name: [], types: []}, by: $changes}, in: null, is: $face}
  then:
    - proposes: {event: {sets: {face_down_as: $object, face: $face}, player: $context.you}}
