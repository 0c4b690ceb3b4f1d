- version: 1

- rule: told-to-lose
  cites: 104.3e
  says: An effect may say that a player loses.
  when: [doing: {instruction: {lose: _}, context: $context}]
  then: [proposes: {event: {loses_game: $context.actor}}]

- rule: told-to-win
  cites: 104.2b
  says: An effect may say that a player wins.
  when: [doing: {instruction: {win: _}, context: $context}]
  then: [proposes: {event: {wins_game: $context.actor}}]

- rule: player-loses
  cites: 104.5
  says: A player who loses leaves the game.
  when: [event: {event: {loses_game: $player}}]
  then: [adds: {fact: {lost: $player}}]

- rule: player-wins
  cites: 104.1
  says: The game ends as soon as a player wins.
  when: [event: {event: {wins_game: $player}}]
  then: [adds: {fact: {game_over: $player}}]

- rule: last-player-standing
  cites: [104.2a, 104.4a]
  says: The game ends when at most one player is left.
  when:
    - event: {event: {loses_game: _}}
    - collect:
        of: $player
        where: [seat: $player, not: {lost: $player}, not: {event: {event: {loses_game: $player}}}]
        is: $left
    - test: len($left) < 2
  then:
    - adds: {fact: {game_over: "= $left[0]"}}

- rule: game-is-over
  cites: 104.1
  says: Nothing more happens in a game that has ended.
  when: [acting: $player, game_over: _]
  then: [forbidden: {subject: $player, reason: the game is over}]

- rule: player-has-left
  cites: 104.5
  says: A player who has lost is out of the game.
  when: [acting: $player, lost: $player, not: {game_over: _}]
  then: [forbidden: {subject: $player, reason: they have left the game}]

- rule: objects-leave-with-their-owner
  cites: 800.4a
  says: When a player leaves, so does everything that they own, and their abilities on the stack.
  when:
    - lost: $player
    - zone: {object: $object, zone: $zone}
    - test: $zone != 'library'
    - any: [owner: {object: $object, player: $player}, [test: $zone == 'stack', held_by: {object: $object, player: $player}]]
  then:
    - state_based: {event: {ceases: $object}}

- rule: control-ends-with-the-player
  cites: 800.4a
  says: Effects that give control to a player end when that player leaves.
  when:
    - lost: $player
    - effect: {id: $id, ability: {affects: _, with: $changes}, context: $context}
    - test: $context.you == $player and 'control' in heads($changes)
  then:
    - state_based: {event: {ends: $id, player: $player}}
