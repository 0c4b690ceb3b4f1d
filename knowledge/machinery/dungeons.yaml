# The records of dungeons, the initiative and dice. An event's serial number is free to name the object that it makes.
- version: 2

- rule: room-was-picked
  when:
    - doing: {instruction: {go_to_room: $dungeon}, context: $context}
    - in_dungeon: {player: $context.actor, object: $object}
  then:
    - proposes: {event: {ventures: $context.actor, dungeon: $dungeon, room: $context.room, other: $object}}

- rule: dungeon-was-picked
  when:
    - doing: {instruction: {enter_dungeon: _}, context: $context}
    - dungeon_entrance: {dungeon: $context.dungeon, room: $room}
  then:
    - proposes: {event: {ventures: $context.actor, dungeon: $context.dungeon, room: $room}}

- rule: venture-marker-moves
  when:
    - event: {event: {ventures: $player, dungeon: $dungeon, room: $room, other: $held, serial: $serial}}
    - let: {$object: "= $held or text('#', $serial)"}
  then:
    - drops: {fact: {in_dungeon: $player}}
    - adds: {fact: {in_dungeon: $player, object: $object, dungeon: $dungeon, room: $room}}
    - adds: {fact: {called: $object, name: $dungeon}}

- rule: initiative-changes-hands
  when: [event: {event: {takes_initiative: $player, serial: $serial}}]
  then:
    - drops: {fact: {holds_initiative: null}}
    - adds: {fact: {holds_initiative: $player, object: "= text('#', $serial)"}}
    - adds: {fact: {called: "= text('#', $serial)", name: The Initiative}}

- rule: dungeon-goes-with-its-owner
  when: [event: {event: {sets: {departed: $player}}}, in_dungeon: $player]
  then: [drops: {fact: {in_dungeon: $player}}]

- {define: completed_dungeon, kind: condition, when: [completed: $in.you]}
- {define: has_completed, kind: condition, when: [completed: {player: $in.you, dungeon: $value}]}
- {define: has_initiative, kind: condition, when: [holds_initiative: $in.you]}
- {define: with_initiative, kind: filter, when: [holds_initiative: $it]}
- {define: your_dungeon, kind: filter, when: [in_dungeon: {player: $in.you, object: $it}]}
- define: dungeons_completed
  kind: amount
  when: [count: {where: [completed: {player: $in.you, dungeon: $_name}], is: $n}]
  gives: $n

- define: results
  kind: things
  takes: [which]
  when: [each: {of: $value, is: $die}, matches: {thing: $die.result, filter: $which}]
  gives: $die

- define: different_results
  kind: amount
  when: [count: {of: $die.result, where: [each: {of: $value, is: $die}], is: $n}]
  gives: $n

- {define: highest_natural, kind: condition, when: [test: $in.event.natural == $in.event.sides]}

- rule: one-result-is-picked
  when:
    - doing: {instruction: {pick_result: $dice, as: $name}, context: $context}
    - collect: {of: $die.result, where: [each: {of: $dice, in: $context, is: $die}], is: $results}
  then:
    - expands: {instructions: {select: $results, of: result, as: = $name or 'result'}, context: $context}

- rule: table-is-kept
  when: [doing: {instruction: {repeatable: $steps}, context: $context}]
  then: [expands: {instructions: $steps, context: "= but($context, 'table', $steps)"}]
