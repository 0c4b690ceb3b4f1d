- version: 2

- rule: end-the-turn
  cites: [724.1, 724.1a, 724.1b]
  says: Ending the turn drops the triggers that are waiting, and exiles the stack.
  when:
    - $actor is told to "end the turn"
    - $spells is the list of each $spell where:
        - $spell is on the stack
        - $spell is represented by a card
    - collect:
        of: {make: {ceases: $ability}}
        where: [$ability is on the stack, $ability is not represented by a card]
        is: $abilities
  then:
    - $actor does this:
        - make: {unsets: {waiting: null}}
        - {move: $spells, to: exile}
        - do: $abilities
        - make: {sets: {cut_short: $actor}}

# The game drops that note once no state-based action is left, and before any trigger goes on the stack.
- rule: straight-to-cleanup
  cites: [724.1c, 724.1d]
  says: State-based actions are checked. Then the step ends, combat is over, and the cleanup step begins.
  when:
    - for $actor it stops being so that $actor has ended the turn
    - it is the $step step of turn $number in the turn of $player
  then:
    - $actor does this:
        - make: {step_ends: $step, player: $player}
        - make: {reaches: cleanup, player: $player, number: $number}
        - make: {step: cleanup, player: $player}
