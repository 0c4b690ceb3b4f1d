# The game makes three events of each new step: the old one ends, the turn reaches the new one, and it begins.
- version: 2

- rule: extra-phases
  cites: [500.8, "500.10"]
  says: Additional phases come right after this one, the latest to be added first. An added step has a phase to itself.
  when:
    - doing: {instruction: {extra_phases: $phases}, context: $context}
    - turn: {step: $step, number: $number}
    - to_come: {steps: $steps}
    - min:
        of: $place
        where:
          - member: {of: $steps, is: $next, place: $place}
          - test: $next in ('untap', 'main', 'combat', 'main 2', 'end') or ($next == 'upkeep' and $step not in ('untap', 'upkeep'))
        is: $at
    - let:
        $combat: [combat, attackers, blockers, damage, end of combat]
        $first: = listed($phases)[0]
        $added: = $combat if $first == 'combat' else ('untap', 'upkeep', 'draw') if $first == 'untap' else ($first,)
  then:
    - proposes: {event: {plans: "= $steps[:$at] + $added + rest($phases) + $steps[$at:]", player: $context.you}}

- rule: extra-step
  cites: 500.9
  says: An additional step comes right after the one that it is added to.
  when:
    - a player is told to "there is another $step step after this one"
    - the rest of the turn is $steps
  then:
    - the turn is to go on with $step along with $steps

- rule: skip-a-step
  cites: [500.11, 614.1b, 614.10]
  says: A step or phase that is skipped is passed as though it were not there.
  when:
    - the $step step of $player is next
    - $effect says "$who skips the $step step"
    - $player fits $who
  then:
    - $effect skips the $step step

- rule: skip-a-turn
  cites: [500.11, 614.10]
  says: A turn that is skipped never begins.
  when:
    - the $turn step of $player is next
    - $effect says "$who skips the $only turn"
    - any:
        - $turn is "extra turn"
        - all:
            - $turn is "turn"
            - $only is nothing
    - $player fits $who
  then:
    - $effect skips $turn

- rule: skip-is-used-up
  cites: 614.10a
  says: Each effect that skips the next one skips a different one.
  when:
    - the something step of $player is next
    - $first is the least the place of $each_effect where:
        - $each_effect skips something
        - $each_effect works only once
    - $effect skips something
    - the place of $effect is $first
  then:
    - next, $effect ends for $player

- rule: extra-turn
  cites: 500.7
  says: An extra turn comes right after this one, the latest first.
  when:
    - $player is told to "take an extra turn"
  then:
    - $player gets an extra turn

- rule: extra-turn-with-terms
  cites: [500.7, 614.10a]
  says: What an effect says about its extra turn waits for that very turn, and so never applies if it is skipped.
  when:
    - a player is told to "$players takes an extra turn; as it begins, $steps"
    - $players names $player
  then:
    - $player gets an extra turn that starts with $steps

- rule: draw-step
  cites: 504.1
  says: The active player draws a card.
  when:
    - the draw step of $player begins
    - $player has not lost
  then:
    - $player is to "draw 1 card"

- rule: no-attackers-no-blocks
  cites: 508.8
  says: With no attackers, there is no step for blockers or for combat damage.
  when:
    - it is the attackers step
    - not: something is attacking
    - not: someone is the defending player for something
  then:
    - the blockers step is skipped
    - the damage step is skipped

# It comes as the step is reached, so effects that last the turn still apply to it.
- rule: discard-to-hand-size
  cites: [514.1, 402.2, 613.11]
  says: In cleanup the active player discards down to their maximum hand size, seven unless effects change it.
  when:
    - the turn of $player reaches the cleanup step
    - $player has $held cards in the hand
    - the maximum hand size of $player is $most
    - $held is more than $most
    - $extra is $held minus $most
  then:
    - $player is to "discard a chosen card in hand of the player who does it ($extra)"

- rule: damage-wears-off
  cites: [514.2, 120.6]
  says: In cleanup, damage is removed from permanents.
  when:
    - the cleanup step of someone begins
    - $object has some damage marked on it
    - not:
        - an effect says "damage stays on $filter in the cleanup step"
        - $object fits $filter
  then:
    - it is no longer so that $object has some damage marked on it

- rule: another-cleanup-step
  cites: [514.3a, 704.3]
  says: A cleanup step in which players got priority is followed by another.
  when:
    - it is the cleanup step
    - players have had priority in the cleanup step of someone
  then:
    - the step is to be repeated

- rule: sorcery-moment
  cites: 307.1
  says: Sorcery timing is a main phase of one's own turn, with nothing else on the stack.
  when:
    - it is the $step step in the turn of $player
    - $step is main or main 2
    - not:
        - $object is on the stack
        - not: a player is casting $object
  then:
    - $player could cast a sorcery now
