- version: 2

- table: dungeons
  cites: [309.2a, 309.4a]
  says: A player who ventures picks one of three dungeons, and Undercity only when told to.
  columns: [dungeon, room, only]
  rows:
    - [Lost Mine of Phandelver, Cave Entrance, null]
    - [Dungeon of the Mad Mage, Yawning Portal, null]
    - [Tomb of Annihilation, Trapped Entry, null]
    - [Undercity, Secret Entrance, Undercity]
  then:
    - the dungeon $dungeon starts at $room and is entered only as $only

- table: rooms
  cites: "309.4"
  says: Each room of a dungeon has an effect, and arrows to the next ones.
  columns: [dungeon, room, leads, text]
  rows:
    - [&mine Lost Mine of Phandelver, Cave Entrance, [Goblin Lair, Mine Tunnels], [scry: 1]]
    - - *mine
      - Goblin Lair
      - [Storeroom, Dark Pool]
      - [create: {name: "", types: [Creature], subtypes: [Goblin], colors: [R], power: 1, toughness: 1}]
    - [*mine, Mine Tunnels, [Dark Pool, Fungi Cavern], &treasure [create: {predefined: Treasure}]]
    - [*mine, Storeroom, [Temple of Dumathoin], [{put_counters: +1/+1, on: {target: creature}, amount: 1}]]
    - [*mine, Dark Pool, [Temple of Dumathoin], [{lose_life: 1, by: {each: opponent}}, gain_life: 1]]
    - [*mine, Fungi Cavern, [Temple of Dumathoin], [{effect: {affects: {target: creature}, with: [boost: [-4, 0]]}, until: your_next_turn}]]
    - [*mine, Temple of Dumathoin, [], [draw: 1]]

    - [&mage Dungeon of the Mad Mage, Yawning Portal, [Dungeon Level], [gain_life: 1]]
    - [*mage, Dungeon Level, [Goblin Bazaar, Twisted Caverns], [scry: 1]]
    - [*mage, Goblin Bazaar, [Lost Level], *treasure]
    - - *mage
      - Twisted Caverns
      - [Lost Level]
      - [note: {target: creature, as: held}, {effect: {cant: [attacks: {is: {that: held}}]}, until: your_next_turn}]
    - [*mage, Lost Level, [Runestone Caverns, Muiral's Graveyard], [scry: 2]]
    - [*mage, Runestone Caverns, [Deep Mines], [{exile: {top: 2, of: you}, as: found}, effect: {may_play: {that: found}}]]
    - - *mage
      - Muiral's Graveyard
      - [Deep Mines]
      - [{create: {name: "", types: [Creature], subtypes: [Skeleton], colors: [B], power: 1, toughness: 1}, count: 2}]
    - [*mage, Deep Mines, [Mad Wizard's Lair], [scry: 3]]
    - - *mage
      - Mad Wizard's Lair
      - []
      - - {draw: 3, as: drawn}
        - reveal: {that: drawn}
        - may: [{cast: {choose: [card, not: land], among: {that: drawn}}, free: yes}]

    - [&tomb Tomb of Annihilation, Trapped Entry, [Veils of Fear, Oubliette], [{lose_life: 1, by: {each: player}}]]
    - - *tomb
      - Veils of Fear
      - [Sandfall Cell]
      - [{pay: [discard: {choose: card, in: [hand], of: actor}], by: {each: player}, else: [{lose_life: 2, by: actor}]}]
    - - *tomb
      - Sandfall Cell
      - [Cradle of the Death God]
      - [{pay: [sacrifice: {choose: {any: [creature, artifact, land]}, of: actor}], by: {each: player}, else: [{lose_life: 2, by: actor}]}]
    - - *tomb
      - Oubliette
      - [Cradle of the Death God]
      - - discard: {choose: card, in: [hand], of: actor}
        - sacrifice:
            - {choose: creature, of: actor, as: one}
            - {choose: [artifact, not: {is: {that: one}}], of: actor, as: two}
            - {choose: [land, not: {is: [that: one, that: two]}], of: actor}
    - - *tomb
      - Cradle of the Death God
      - []
      - - create:
            {name: The Atropal, supertypes: [Legendary], types: [Creature], subtypes: [God, Horror], colors: [B], power: 4, toughness: 4,
             abilities: [deathtouch]}

    - - Undercity
      - Secret Entrance
      - [Forge, Lost Well]
      - [{search: [basic, land, card], as: found}, reveal: {that: found}, {move: {that: found}, to: hand}, shuffle]
    - [Undercity, Forge, [Trap!, Arena], [{put_counters: +1/+1, on: {target: creature}, amount: 2}]]
    - [Undercity, Lost Well, [Arena, Stash], [scry: 2]]
    - [Undercity, Trap!, [Archives], [{lose_life: 5, by: {target: player}}]]
    - [Undercity, Arena, [Archives, Catacombs], [goad: {target: creature}]]
    - [Undercity, Stash, [Catacombs], *treasure]
    - [Undercity, Archives, [Throne of the Dead Three], [draw: 1]]
    - - Undercity
      - Catacombs
      - [Throne of the Dead Three]
      - [create: {name: "", types: [Creature], subtypes: [Skeleton], colors: [B], power: 4, toughness: 1, abilities: [menace]}]
    - - Undercity
      - Throne of the Dead Three
      - []
      - - {reveal: {top: 10, of: you}, as: seen}
        - {move: {choose: [creature, card], among: {that: seen}}, to: battlefield, counters: +1/+1, amount: 3, as: crowned}
        - {effect: {affects: {that: crowned}, with: [gain: hexproof]}, until: your_next_turn}
        - shuffle
  then:
    - the room $room of $dungeon leads to $leads and says $text

- rule: venture-to-the-next-room
  handles: [venture, venture_into]
  cites: [701.49b, 309.5a, 309.3]
  says: A player who is in a dungeon follows an arrow to the next room.
  when:
    - $player is told to venture
    - $player is in the room $room of $dungeon, which is something
    - the room $room of $dungeon leads to $rooms and says something
    - $rooms is not empty
    - not: an effect forbids that $player moves on in a dungeon
  then:
    - $player picks one of the rooms $rooms of $dungeon

- rule: venture-into-a-new-dungeon
  cites: [701.49a, 701.49d, 309.2a]
  says: Any other player picks a dungeon, of the kind named if one is, and starts in its first room.
  when:
    - $player is told to venture into $kind
    - not:
        - $player is in the room $room of $dungeon, which is something
        - the room $room of $dungeon leads to $rooms and says something
        - $rooms is not empty
    - not: an effect forbids that $player moves on in a dungeon
    - $dungeons is the list of each $name where:
        - the dungeon $name starts at something and is entered only as $kind
  then:
    - $player picks one of the dungeons $dungeons

- rule: venture-out-of-the-last-room
  cites: [701.49c, 309.5b]
  says: A player who ventures from the last room completes that dungeon first.
  when:
    - $player is told to venture
    - $player is in the room $room of $dungeon, which is something
    - the room $room of $dungeon leads to $rooms and says something
    - not: $rooms is not empty
    - not: an effect forbids that $player moves on in a dungeon
  then:
    - $player finishes $dungeon

- rule: room-ability
  cites: 309.4c
  says: The ability of a room triggers as its dungeon's owner moves into it.
  when:
    - $player is in the room $room, which says $text, of the dungeon card $object
  then:
    - $object says $text when $player moves into the room $room

- rule: dungeon-is-over
  cites: [704.5t, 309.6]
  says: A dungeon is removed once the ability of its last room has left the stack.
  when:
    - $player is in the room $room of $dungeon, which is $source
    - the room $room of $dungeon leads to $rooms and says something
    - not: $rooms is not empty
    - not: $trigger of $source has triggered and waits
    - not:
        - $trigger of $source is on the stack as $object
        - $object is in some zone
  then:
    - $player finishes $dungeon

- rule: dungeon-is-completed
  cites: 309.7
  says: A player completes a dungeon as it is removed from the game.
  when:
    - $player finishes $dungeon
  then:
    - it is no longer so that $player is in the room something of $dungeon, which is something
    - from now on $player has completed $dungeon
