# Doors, insets, flipped halves, merged permanents, battles and dungeons.
- version: 2

- sentence: $card is a Room card with the halves $left and $right
  if: [card: {layout: split, object: $card, faces: [$left, $right]}, test: "'Room' in listed($left.subtypes)"]
- noun: $face with the doors $left and $right, cast as $n
  is: = but($face, 'doors', ($left, $right), 'door', $n)
- sentence: $object is a Room permanent with the values $face
  if: [door: {object: $object, side: left}, copiable: {object: $object, face: $face}]
# What belongs to neither door was added by a copy effect, or says that a face is missing. `offset` keeps the abilities
# of the right door in their places while the left is locked.
- sentence: $face with only the doors $sides open is $shown
  if:
    - match: {value: $face.doors, is: [$left, $right]}
    - let:
        $l: = $left if 'left' in $sides else null
        $r: = $right if 'right' in $sides else null
        $this: {unlocks_door: self}
    - collect:
        of: $ability
        where:
          - member: {of: $face.abilities, is: $ability}
          - test: $ability.unread == 'face' or $ability not in joined($left.abilities, $right.abilities)
        is: $others
    - let:
        $shown: >-
          = but($face, 'name', joined($l.name, $r.name), 'cost', mana_sum(($l.cost, $r.cost)) if $l and $r else $l.cost or $r.cost,
          'offset', 0 if $l else len(listed($left.abilities)), 'abilities',
          joined(swapped($l.abilities, $this, but($this, 'mark', 'left')), swapped($r.abilities, $this, but($this, 'mark', 'right')), $others))
- sentence: $spell was cast as the $side door
  if: [copiable: {object: $spell, face: $face}, member: {of: [left, right], is: $side, place: $at}, test: $at == $face.door]
- sentence: $object lets a player pay $mana to unlock its $side door, $name
  then:
    - given: [called: {object: $object, name: $whole}]
    - has_ability:
        object: $object
        id: [1, "= 20 if $side == 'left' else 21"]
        ability:
          special: [mana: $mana]
          do: [{turn_door: self, side: $side, open: yes}]
          only: [as_sorcery]
          keyword: unlock
          called: ["= lower('unlock ' + $name)", "= lower('unlock ' + $whole)"]
- sentence: $player picks one of the doors $names of $object to turn
  then: [expands: {instructions: [{select: $names, of: door, as: door}, {turn_picked_door: $object}], context: "= but($the_context, 'actor', $player)"}]
- {event: the $side door of $object becomes unlocked, is: {unlocks_door: $object, mark: $side}}
- {event: the $side door of $object becomes locked, is: {locks_door: $object, mark: $side}}

- sentence: $object has the flipped half $other to its values $face
  if: [copiable: {object: $object, face: $face}, let: {$other: $face.flipped}, test: $other]
- {event: $object flips, is: {flips: $object}}

- sentence: $object has the prepare spell $face
  if: [copiable: {object: $object, face: $own}, test: $own.inset_kind == 'prepare', let: {$face: $own.inset}]
- {event: $object is given the designation $mark, is: {becomes_marked: $object, mark: $mark}}
- {event: $player copies $face into exile for $object, is: {copies_inset: $object, spell: $face.name, inset: $face, player: $player}}

- sentence: $face, merged with the rest of $object, is $merged
  if: [each: {of: {merged_face: $face, of: $object}, in: null, is: $merged}]
- sentence: $face changed by $changes is $changed
  if: [each: {of: {altered_face: $face, by: $changes}, in: null, is: $changed}]
- {sentence: $object is a merged permanent, if: [exists: {component: $object}]}

- sentence: $player may protect $battle
  if: [each: {of: {possible_protectors: $battle}, in: null, is: $player}]

- {event: $player moves into the room $room of $dungeon, is: {ventures: $player, dungeon: $dungeon, room: $room}}
- {event: $player moves on in a dungeon, is: {ventures: $player, player: $player}}
- {event: $player finishes $dungeon, is: {completes_dungeon: $player, dungeon: $dungeon}}
- {event: $player becomes the one with the initiative, is: {takes_initiative: $player}}
- sentence: $player picks one of the rooms $rooms of $dungeon
  then: [expands: {instructions: [{select: $rooms, of: next room, as: room}, {go_to_room: $dungeon}], context: "= but($the_context, 'actor', $player)"}]
- sentence: $player picks one of the dungeons $dungeons
  then: [expands: {instructions: [{select: $dungeons, of: dungeon, as: dungeon}, enter_dungeon], context: "= but($the_context, 'actor', $player)", place: 1}]
- sentence: $player is told to venture[ into $name]
  if:
    - doing: {instruction: $an_instruction, context: $a_context}
    - test: head($an_instruction) in ('venture', 'venture_into')
    - let: {$player: $a_context.actor, $name: $an_instruction.venture_into}

- {sentence: $effect offers to change the result, then: [may_shift_roll: {with: $effect}]}
- sentence: the instruction calls for $n dice, of which $ignored are ignored, and adds $bonus
  if:
    - amount: {of: {natural: $the_instruction.count}, in: $the_context, is: $n}
    - amount: {of: = $the_instruction.plus or 0, in: $the_context, is: $bonus}
    - let: {$ignored: "= max($n - 1, 0) if $the_instruction.highest else 0"}
- {sentence: the table row $row covers the result $result, if: [amount: {of: $result, is: $n}, matches: {thing: $n, filter: $row.is}]}
- {sentence: the roll and its table start anew, then: [expands: {instructions: $the_context.table, context: $the_context}]}

- sentence: $player is in the room $room, which says $text, of the dungeon card $object
  if:
    - in_dungeon: {player: $player, object: $object, dungeon: $dungeon, room: $room}
    - dungeon_room: {dungeon: $dungeon, room: $room, instructions: $text}
- sentence: $object says $text when $player moves into the room $room
  then:
    - in_force:
        {source: $object, id: [0, $room], ability: {whenever: [ventures: you], do: $text}, context: "= context($object, $player)", time: 0}

- {sentence: $object stands for the initiative of $player, if: [holds_initiative: {player: $player, object: $object}]}
- sentence: $object has $player venture into Undercity on taking it and in their upkeep
  then:
    - in_force:
        source: $object
        id: [0, 0]
        ability: {whenever: [{step: upkeep, player: you}], do: [venture_into: Undercity]}
        context: = context($object, $player)
        time: 0
    - in_force:
        source: $object
        id: [0, 2]
        ability: {whenever: [takes_initiative: you], do: [venture_into: Undercity]}
        context: = context($object, $player)
        time: 0
- sentence: $object passes from $player to whoever deals them combat damage
  then:
    - in_force:
        source: $object
        id: [0, 1]
        ability:
          whenever: [{deals_damage: creature, to: you, combat: yes}]
          batched: yes
          do: [{take_initiative: yes, by: {controller_of: {that: object}}}]
        context: = context($object, $player)
        time: 0

- sentence: $object is a Siege once types are settled
  if: [subtype: {subtype: Siege, object: $object}, layer: land types, zone: $object]
- sentence: $object is exiled and may be cast transformed when it loses its last defense counter
  then:
    - rule_alters:
        object: $object
        characteristic: ability
        how: add
        id: [1, 22]
        value:
          whenever: [{counters_removed: self, kind: defense, provided: {check: self, is: {not: {has_counter: defense}}}}]
          do: [exile: self, may: [cast_transformed: self]]

- sentence: $ability is craft for $cost with the materials $materials
  if: [keyword: {ability: {craft: $cost, materials: $materials, whole: $ability}}, test: $materials]
- sentence: $ability means paying $cost and exiling this and $materials, as a sorcery, to craft it
  then:
    - means:
        keyword: $ability
        ability:
          cost: = joined($cost, term('exile', 'self'), term('exile', $materials, 'as', 'materials'))
          do: [craft_from: {that: materials}]
          only: [as_sorcery]
          keyword: craft
- sentence: the source returns transformed for its owner, crafted with $things
  then:
    - expands:
        instructions: [note_materials: $things, {move: self, to: battlefield, transformed: yes, under: owner}]
        context: $the_context

- sentence: $instruction is to merge with a target non-Human creature of $player
  if: [let: {$instruction: {merge_with: {target: [creature, not: {subtype: Human}, owner: {is: $player}]}}}]
- sentence: the spell goes over or under $object, by choice
  then:
    - expands:
        instructions: [{select: [top, bottom], of: place on the creature, as: end}, merge_at_that_end: $object]
        context: $the_context
- {sentence: a component joined $object at $time, if: [component: {object: $object, time: $time}]}
- sentence: a copy of a spell merges on top of $object
  if: [event: {event: {mutates: $object, other: $spell, position: top}}, spell_copy: $spell]
- {sentence: a commander merges with $object, if: [event: {event: {mutates: $object, other: $spell}}, commander: $spell]}
- {sentence: the merged permanent $object counts as a token, then: [adds: {fact: {token: $object}}]}
- {sentence: the merged permanent $object counts as that commander, then: [adds: {fact: {commander: $object}}]}

- {sentence: $object stops being the copy that it became, then: [drops: {fact: {copying: $object}}]}
- sentence: the card that $object is has the printed type $word
  if: [card: {object: $object, faces: $faces}, not: {token: $object}, test: "$word in listed($faces[0].types)"]
- sentence: the copiable values of $object hold an inset of the kind $word
  if:
    - copiable: {object: $object, face: $face}
    - test: $face.inset
    - test: >-
        $word == ('prepare spell' if $face.inset_kind == 'prepare' else 'Omen' if 'Omen' in listed($face.inset.subtypes) else 'Adventure')
- sentence: $object is a double-faced permanent with its back face up
  if: [showing: {object: $object, place: 1}, matches: {thing: $object, filter: [permanent, double_faced]}]
