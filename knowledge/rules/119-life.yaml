- version: 2

- rule: gain-life
  cites: 119.3
  says: An effect may have a player gain life; gaining none is no event.
  when:
    - $player is told to "gain $amount life"
    - $amount comes to $n
    - $n is more than 0
  then:
    - $player gains $n life

- rule: lose-life
  cites: [119.3, 119.4]
  says: An effect may have a player lose life, and paying life is losing it.
  when:
    - $player is told to "lose $amount life" or "pay $amount life"
    - $amount comes to $n
    - $n is more than 0
  then:
    - $player loses $n life

- rule: damage-stops-at-a-floor
  cites: [120.4c, 120.4d, 614.1a]
  says: The damage is dealt in full, but the loss of life that it causes stops at the stated total.
  when:
    - $player loses $n life from damage
    - $effect says "damage can't bring the life total of $who below $floor"
    - $player fits $who
    - $player has $life life
    - $life is at least $floor
    - $player gains $gained life at the same time
    - $room is $life plus $gained
    - $room minus $n is less than $floor
  then:
    - $effect replaces the event
    - instead only $room minus $floor of it happens

- rule: too-little-life
  cites: 119.4
  says: A player can't pay more life than they have.
  when:
    - $player is told to "pay $amount life"
    - $amount comes to $n
    - $player has $life life
    - $n is more than 0
    - $n is more than $life
  then:
    - the rules refuse $player because "$player has less than $n life to pay with"

- rule: set-life
  cites: 119.5
  says: Setting a life total is gaining or losing the difference.
  when:
    - $player is told to "life total becomes $amount"
    - $amount comes to $n
    - $player has $life life
  cases:
    - when:
        - $n is more than $life
      then:
        - $player gains $n minus $life life
    - when:
        - $n is less than $life
      then:
        - $player loses $life minus $n life

- rule: exchange-life-with-a-creature
  cites: [701.12a, 701.12g, 119.7, 119.8]
  says: A life total and a creature's power or toughness each become what the other was, or neither changes.
  when:
    - doing: {instruction: {exchange_life_with: $which, of: $things}, context: $context}
    - each: {of: {those: {present: $things}, which: [creature, permanent]}, in: $context, is: $creature}
    - amount: {of: "= term($which, $creature)", in: $context, is: $n}
    - let: {$player: $context.actor}
    - $player has $life life
    - not: [$n is more than $life, an effect forbids that $player gains some life by $player]
    - not: [$n is less than $life, an effect forbids that $player loses some life by $player]
  then:
    - expands:
        instructions: [effect: {affects: $creature, with: ["= term('base_' + $which, $life)"]}, set_life: $n]
        context: $context

- rule: redistribute-life
  cites: [119.7, 119.8]
  says: Each player is given one of the totals, and gains or loses the difference.
  when:
    - doing: {instruction: {redistribute_life: _, given: $given}, context: $context}
    - collect: {of: $each, where: [each: {of: {starting_with: you, among: {each: player}}, in: $context, is: $each}], is: $order}
    - let: {$done: = listed($given)}
    - test: len($done) < len($order)
    - let: {$player: "= $order[len($done)]"}
    - collect: {of: $each, where: [member: {of: $order, is: $each}, test: $each not in $done], is: $left}
  then:
    - expands:
        instructions:
          - {select: [], among: $left, of: "= text('whose life total goes to ', 'you' if $player == $context.you else $player[1:])", as: giver}
          - {hand_over_life: $done}
        context: $context

- rule: life-total-is-handed-over
  cites: 119.5
  says: The totals change only once all of them have been given out.
  when:
    - doing: {instruction: {hand_over_life: $done}, context: $context}
  then:
    - expands: {instructions: {redistribute_life: yes, given: "= joined($done, $context.giver)"}, context: $context}

- rule: life-is-redistributed
  cites: [119.5, 119.7, 119.8]
  says: No player can be given a higher total if they can't gain life, or a lower one if they can't lose it.
  when:
    - doing: {instruction: {redistribute_life: _, given: $given}, context: $context}
    - collect: {of: $each, where: [each: {of: {starting_with: you, among: {each: player}}, in: $context, is: $each}], is: $order}
    - test: len(listed($given)) == len($order)
    - not:
        - $one is among $order in place $at
        - $one has $old life
        - life: {player: "= $given[$at]", amount: $new}
        - any:
            - all: [$new is more than $old, an effect forbids that $one gains some life by $one]
            - all: [$new is less than $old, an effect forbids that $one loses some life by $one]
    - $player is among $order in place $place
    - life: {player: "= $given[$place]", amount: $n}
    - $player has $life life
    - $n is not $life
  then:
    - proposes: {event: "= term('gains_life' if $n > $life else 'loses_life', $player, 'amount', max($n - $life, $life - $n))"}

- rule: damage-without-loss-of-life
  cites: [120.3a, 101.2]
  says: An effect may keep damage from causing loss of life. The damage is still dealt.
  when:
    - $player loses some life from damage
    - $effect says "damage doesn't cause $who to lose life"
    - $player fits $who
  then:
    - the event can't happen
