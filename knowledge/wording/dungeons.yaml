# Dungeons and the initiative (309, 726).
- version: 1

- phrase: dungeon
  reads:
    lost mine of phandelver: Lost Mine of Phandelver
    dungeon of the mad mage: Dungeon of the Mad Mage
    tomb of annihilation: Tomb of Annihilation

- phrase: action
  reads:
    venture(s) into undercity: {venture_into: Undercity}

- phrase: doing
  reads:
    venture(s) into the dungeon: {ventures: WHO}
    complete(s) a dungeon: {completes_dungeon: WHO}
    take(s) the initiative: {takes_initiative: WHO}

- phrase: attacked
  reads:
    the player who has the initiative: [player, with_initiative]

- phrase: such_a_player
  reads:
    the player who has the initiative: [player, with_initiative]

- phrase: fact
  reads:
    you've completed <dungeon>: {has_completed: $dungeon}
    you haven't completed <dungeon>: {not: {has_completed: $dungeon}}
    a player you're attacking has the initiative: &attacked {exists: {each: [creature, {controller: you}, {attacking_at: [player, with_initiative]}]}}
    you or a player you're attacking has the initiative: {any: [has_initiative, *attacked]}

- phrase: counted
  reads:
    differently named dungeon(s) you've completed: dungeons_completed

- phrase: barred
  reads:
    venture into the dungeon more than once each turn: {ventures: WHO, nth: {at_least: 2}}

- phrase: static
  reads:
    room abilities of dungeons you own trigger an additional time: {triggers_again: [], of: your_dungeon}

- clues: events
  are:
    '\bventure': ventures
    '\bcomplete': completes_dungeon
    '\binitiative': takes_initiative

- phrase: effect
  reads:
    for each opponent, you create <tokens> unless that player <toll>:
      {for_each: {each: opponent}, do: [{pay: [$toll], by: {that: each}, else: [$tokens]}]}

- phrase: sentence
  reads:
    create <how_many> of those tokens instead if <condition>: {amend: create, set: {count: {if: $condition, then: $how_many, else: OLD}}}
