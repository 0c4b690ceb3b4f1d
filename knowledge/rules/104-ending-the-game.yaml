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

- rule: objects-leave-with-their-owner
  cites: 800.4a
  says: When a player leaves, so does everything that they own, and their abilities on the stack.
  when:
    - $player has lost
    - $object is in $zone
    - $zone is not the library
    - any:
        - $player owns $object
        - all:
            - $zone is the stack
            - $player controls or else owns $object
  then:
    - as a state-based action $object ceases to exist

- rule: control-ends-with-the-player
  cites: 800.4a
  says: Effects that give control to a player end when that player leaves.
  when:
    - $player has lost
    - $effect was started and says "something is changed so that it $changes"
    - the controller of $effect is $player
    - $change is among $changes
    - $change reads "is controlled by someone"
  then:
    - as a state-based action $effect ends for $player
