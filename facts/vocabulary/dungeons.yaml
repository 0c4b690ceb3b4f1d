# Dungeons and the initiative. The object of each is only the source of its abilities, and is in no zone.
- version: 1

- {fact: dungeon_room, fields: [dungeon, room, leads, instructions], says: the room $room of $dungeon leads to $leads and says $instructions, quiet: yes}
- {fact: dungeon_entrance, fields: [dungeon, room, only], says: the dungeon $dungeon starts at $room and is entered only as $only, quiet: yes}
- fact: in_dungeon
  fields: [player, object, dungeon, room]
  says: $player is in the room $room of $dungeon, which is $object
  told: $player is in the room $room of $dungeon
- {fact: completed, fields: [player, dungeon], says: $player has completed $dungeon}
- fact: holds_initiative
  fields: [player, object]
  says: $player has the initiative, which is $object
  told: $player has the initiative
