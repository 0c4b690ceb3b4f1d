- version: 2

- rule: told-to-lose
  cites: 104.3e
  says: An effect may say that a player loses.
  when:
    - $player is told to "lose the game"
  then:
    - $player loses the game

- rule: told-to-win
  cites: 104.2b
  says: An effect may say that a player wins.
  when:
    - $player is told to "win the game"
  then:
    - $player wins the game

- rule: player-loses
  cites: 104.5
  says: A player who loses leaves the game.
  when:
    - $player loses the game
  then:
    - from now on $player has lost

- rule: player-wins
  cites: 104.1
  says: The game ends as soon as a player wins.
  when:
    - $player wins the game
  then:
    - from now on the game is over and $player has won

- rule: last-player-standing
  cites: [104.2a, 104.4a]
  says: The game ends when at most one player is left.
  when:
    - someone loses the game
    - $left is the list of each $player where:
        - $player is a player
        - $player has not lost
        - not: $player loses the game
    - the size of $left is less than 2
  then:
    - from now on the game is over and the first of $left has won

- rule: game-is-over
  cites: 104.1
  says: Nothing more happens in a game that has ended.
  when:
    - $player acts
    - the game is over
  then:
    - the rules refuse $player because "$player can't act, since the game is over"

- rule: player-has-left
  cites: 104.5
  says: A player who has lost is out of the game.
  when:
    - $player acts
    - $player has lost
    - not: the game is over
  then:
    - the rules refuse $player because "$player has left the game"

- rule: concede
  cites: 104.3a
  says: A player may concede at any time, and loses at once. No card can stop that.
  when:
    - supposed: {verb: concede, context: $context}
  then:
    - expands: {instructions: {make: {loses_game: $context.you, conceded: yes}}, context: $context}

- rule: mandatory-loop
  cites: [104.4b, 732.4]
  says: A loop made only of mandatory actions draws the game.
  when:
    - something would go on forever, with no choice that could stop it
    - it is the something step in the turn of $player
  then:
    - next, $player declares the game drawn

- rule: game-is-drawn
  cites: 104.4b
  says: A drawn game is over, and no one has won it.
  when:
    - someone declares the game drawn
  then:
    - from now on the game is over

- rule: told-to-draw-the-game
  cites: 104.4c
  says: An effect may say that the game is a draw.
  when:
    - $player is told to "the game is a draw"
  then:
    - $player declares the game drawn
