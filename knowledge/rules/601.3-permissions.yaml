# What lets a player cast or play a card from where it is.
- version: 2

- rule: play-from-hand
  cites: [601.3, 305.1]
  says: A player may cast or play the cards in their own hand.
  when:
    - $player means to cast or play $card
    - $card is in the hand
    - $player owns $card
  then:
    - $card may be played from where it is

- rule: told-to-cast
  cites: 608.2g
  says: An effect that tells a player to cast a card lets them do so as it resolves.
  when:
    - a player means to cast or play $card as an effect instructed
  then:
    - $card may be played from where it is

- rule: effect-lets-it-be-played
  cites: 601.3
  says: An effect may let a player play a card from another zone, perhaps only once each turn.
  when:
    - $player means to $way $card
    - $effect says "$things may be played"
    - any:
        - the restrictions of $effect are nothing
        - all:
            - $way is "cast"
            - the restrictions of $effect are "spells"
        - all:
            - $way is "play"
            - the restrictions of $effect are "lands"
    - the beneficiary of $effect or else "you" names $player
    - $card is one of $things
    - not:
        - $effect is once a turn
        - any:
            - earlier this turn something is cast under the permission of $effect
            - earlier this turn something is played under the permission of $effect
    - not: the permission of $effect has been used as often as it may be
  then:
    - $effect lets $card be played

- rule: permission-is-used-up
  cites: 611.2a
  says: A permission to play one card ends when it has been used.
  when:
    - $effect was started and says "something may be played"
    - any:
        - $effect works only once
        - $effect allows just one use
    - $event happens
    - the last of the permission of $event is the place of $effect
  then:
    - $effect is over

- rule: permission-changes-what-is-played
  cites: [614.1c, 400.7h, 400.7i]
  says: A permission may say that what is played under it enters with a counter or tapped, or gains an ability.
  when:
    - event: {event: {moves: _, rider: {may_play: _, whole: $rider}, becomes: $new, player: $player, whole: $event}}
    - any:
        - [test: $rider.counter, let: {$step: {will_enter_with: $rider.counter, on: self, amount: = $rider.amount or 1}}]
        - [test: $rider.tapped == 'yes' and not $event.played, let: {$step: {will_enter_tapped: self}}]
        - [test: $rider.gains, let: {$step: {effect: {affects: self, with: [gain: $rider.gains]}, until: $rider.gains_until}}]
  then:
    - follows_up: {instructions: $step, context: "= context($new, $player)"}

- rule: exiled-in-place-of-the-graveyard
  cites: 614.1a
  says: A permission may say that a spell cast under it is exiled in place of going to the graveyard.
  when:
    - $spell is marked "to be exiled"
    - $spell moves from the stack to the graveyard
  then:
    - a rule about $spell replaces the event
    - instead its destination is exile

- rule: permitted-by-the-way-it-is-cast
  cites: 601.3
  says: Some ways of casting a card work from another zone.
  when:
    - $player means to cast or play $card with the options $options
    - $card may be cast with $option from $zone
    - $option is among $options
    - $card is in $zone
    - $player owns $card
  then:
    - $card may be played from where it is

- rule: no-permission
  cites: 601.3
  says: A card can be cast or played only where a rule or effect allows it.
  when:
    - a player means to cast or play $card
    - not: $card may be played from where it is
  cases:
    - when: [$card is in a sideboard]
      then: [the rules refuse $card because "nothing lets that player play $card from outside the game"]
    - when: [$card is in $zone]
      then: [the rules refuse $card because "nothing lets that player play $card from the $zone zone"]
