# What becomes of a game that goes on after a player has left it.
- version: 2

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

- rule: borrowed-objects-are-exiled
  cites: [800.4a, 800.4c]
  says: What a player who has left still controls, once the effects that gave them control have ended, is exiled.
  when:
    - $player has lost
    - $player controls $object
    - $object arrived under $player
    - $object is in some zone
    - $owner owns $object
    - $owner has not lost
  then:
    - as a state-based action $object moves to exile

- rule: leaving-the-game-is-leaving-the-battlefield
  cites: 603.6c
  says: A permanent that leaves the game with its owner leaves the battlefield, though it goes to no zone.
  when:
    - $permanent leaves the game from the battlefield
    - $player controls or else owns $permanent
  then:
    - the event counts as $permanent leaves the battlefield by $player

- rule: back-from-exile-when-the-source-leaves-the-game
  cites: [610.3, 800.4a]
  says: Cards exiled until something leaves the battlefield come back when it leaves the game. That is no trigger.
  when:
    - $source ceases to exist by $player
    - something is exiled from $zone until $source leaves
    - $cards is the list of each $card where:
        - $card is exiled from $zone until $source leaves
  then:
    - $player is to "return $cards to $zone under their owners' control" for $source

- rule: a-player-who-has-left-pays-nothing
  cites: 800.4f
  says: A cost that is asked of a player who has left is not paid.
  when:
    - $player has lost
  then:
    - $player has left, and pays no cost

- rule: the-turn-that-would-have-begun
  cites: 800.4m
  says: An effect that lasts until the next turn of a player who has left ends when that turn would have begun.
  when:
    - the turn of $next reaches the untap step
    - $player has lost
    - $effect was started to last until "your next turn" or "the end of your next turn"
    - the controller of $effect is $player
    - $player sits $n places after the active player
    - $next sits $further places after the active player
    - $n is more than 0
    - $further is more than $n
  then:
    - $effect is over
