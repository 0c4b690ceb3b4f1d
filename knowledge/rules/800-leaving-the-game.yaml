# What becomes of a game that goes on after a player has left it.
# Losing is one event and departing the next, with no check of state-based actions between them.
- version: 2

- rule: players-depart-at-once
  cites: [800.4a, 104.5]
  says: Players who lose leave at once, without waiting for state-based actions.
  when:
    - $player loses the game
    - not: the game is over
  then:
    - right afterwards $player leads the departure

- rule: those-who-lose-together-depart-together
  cites: 800.4a
  says: Everyone who has lost by then leaves in the same event.
  when:
    - someone leads the departure
    - $other has lost
    - not: $other has left the game
    - not: $other departs
  then:
    - once for all of them, $other departs

- rule: objects-leave-with-their-owner
  cites: 800.4a
  says: When a player leaves, so does everything that they own, and their abilities on the stack.
  when:
    - $player departs
    - $object is in $zone
    - any:
        - $player owns $object
        - all:
            - $zone is the stack
            - $object is not represented by a card
            - $player controls $object
    - not:
        - $zone is the library
        - $object is an "unknown" card
  then:
    - $object goes out of the game with $player

- rule: phased-out-permanents-leave-too
  cites: [702.26k, 800.4a]
  says: A phased-out permanent leaves the game with its owner, and nothing triggers.
  when:
    - $player departs
    - $object is phased out
    - $player owns $object
  then:
    - for $player the phased-out $object is dealt with so that $object goes out of the game with $player

- rule: emblems-have-an-owner
  cites: 114.2
  says: An emblem belongs to the player who got it.
  when:
    - $player is told to "get an emblem with $abilities"
    - $ability is among $abilities
  then:
    - from now on $player owns an emblem with $ability

- rule: emblems-leave-with-their-owner
  cites: 800.4a
  says: An emblem is an object, and leaves the game with its owner.
  when:
    - $player departs
    - $player owns an emblem with $ability
    - $effect was started and says $ability
    - the controller of $effect is $player
  then:
    - $effect is over

- rule: control-ends-with-the-player
  cites: 800.4a
  says: Effects that give control to a player end when that player leaves. Control that they gave to another stays.
  when:
    - $player departs
    - $effect was started and says "something is changed so that it $changes"
    - $change is among $changes
    - $change reads "is controlled by $players"
    - $player is among $players
  then:
    - $effect ends for $player

- rule: borrowed-objects-are-exiled
  cites: 800.4a
  says: What a player who has left still controls, once the effects that gave them control have ended, is exiled.
  when:
    - $player departs
    - $objects is the list of each $object where:
        - $object arrived under $player
        - $object is in some zone
        - $player controls $object
    - $objects is not empty
  then:
    - $player is to "put $objects into exile"

- rule: borrowed-and-phased-out
  cites: [702.26n, 800.4a]
  says: That goes for a phased-out permanent too, if it had come onto the battlefield under that player.
  when:
    - $player departs
    - $object is phased out under $player
    - $object arrived under $player
    - not: $player owns $object
  then:
    - for $player the phased-out $object is dealt with so that $object moves to exile

- rule: no-one-to-go-back-to
  cites: 800.4c
  says: An object whose control would go back to a player who has left is exiled at once.
  when:
    - $object changes controller by $player
    - $player has left the game
    - $object arrived under $player
  then:
    - $player is to "put $object into exile"

- rule: leaving-the-game-is-leaving-the-battlefield
  cites: 603.6c
  says: A permanent that leaves the game with its owner leaves the battlefield, though it goes to no zone.
  when:
    - $permanent leaves the game from the battlefield
    - $player controls or else owns $permanent
  then:
    - the event counts as $permanent leaves the battlefield by $player

- rule: back-from-exile-when-the-source-leaves-the-game
  cites: [610.3, 610.3d, 800.4a]
  says: Cards exiled until something leaves the battlefield come back together when it leaves the game. That is no trigger.
  when:
    - $source leaves the game from the battlefield by $player
    - something is exiled from $zone until $source leaves
    - $cards is the list of each $card where:
        - $other leaves the game from the battlefield
        - $card is exiled from $zone until $other leaves
  then:
    - $player is to "return $cards to $zone under their owners' control" for $source

- rule: nothing-comes-to-a-player-who-has-left
  cites: [800.4b, 800.4d]
  says: A player who has left gets control of nothing, old or new, and no token is made for them.
  when:
    - $player has left the game
    - $event happens
    - any:
        - $event is that something moves to the battlefield by $player
        - $event is that something moves to the stack by $player
        - all:
            - the word for $event is "creates"
            - the player of $event is $player
        - $event starts giving control to $player
  then:
    - $event can't happen

- rule: a-player-who-has-left-pays-nothing
  cites: 800.4f
  says: A cost that is asked of a player who has left is not paid.
  when:
    - $player has lost
  then:
    - $player has left, and pays no cost

- table: other-choices-are-still-made
  cites: 800.4g
  says: Any other choice that an object asks of a player who has left is still made.
  columns: [word]
  rows: [pick, note, select, modes, may, either]
  when:
    - $player has left the game
  then:
    - a choice of the kind $word still falls to $player

- rule: controller-picks-a-stand-in
  cites: 800.4g
  says: The object's controller picks another player to make it, and an opponent if there is one.
  when:
    - a choice falls to $gone, for an object of $controller
    - $controller is a player
    - $controller has not lost
    - $player is a player
    - $player has not lost
    - $player is not $controller
  then:
    - $controller may have $player make the choice

- rule: next-in-turn-stands-in
  cites: 800.4h
  says: A choice that a rule asks of a player who has left is made by the next player in turn order.
  when:
    - a choice falls to $gone, for an object of $controller
    - not:
        - $controller is a player
        - $controller has not lost
    - $player is the next in turn after $gone
  then:
    - $player may have $player make the choice

- rule: a-turn-with-no-active-player
  cites: 800.4j
  says: The turn of a player who has left goes on, but its steps are no player's.
  when:
    - $player has left the game
    - $trigger sees its event
    - the event of $trigger is that the something step of $player begins
    - what $trigger watches for has a player
  then:
    - $player keeps $trigger from triggering

- rule: no-turn-for-a-player-who-has-left
  cites: 800.4k
  says: A turn that a player who has left would take does not begin.
  when:
    - the "turn" step of $player is next
    - $player has left the game
  then:
    - next, the turn of $player is missed

- rule: the-turn-that-would-have-begun
  cites: 800.4m
  says: An effect that lasts until the next turn of a player who has left, or a point in it, ends when that turn would have begun.
  when:
    - the turn of $player is missed
    - $effect was started to last until $duration
    - any:
        - all:
            - the controller of $effect is $player
            - $duration reads "your next turn" or "the end of your next turn" or "your next upkeep" or "your next end step"
        - all:
            - any:
                - $duration reads "the next turn of $things is over"
                - $duration reads "the next untap step of $things"
                - $duration reads "the next untap step of $things is over"
            - '"the controller of $things" names $player'
  then:
    - $effect is over

- rule: phases-in-after-the-missed-turn
  cites: 702.26n
  says: What phased out under a player who has left phases in during the first untap step after their turn would have begun.
  when:
    - the untap step of someone is about to begin
    - a turn of $player would have begun
    - $object is phased out under $player with nothing
  then:
    - $object phases in
