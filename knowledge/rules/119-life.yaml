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
    - $player is told to "exchange life total with the $which of $things"
    - $creature is one of $things that is "creature permanent"
    - any:
        - all: [$which is "power", $creature has power $n]
        - all: [$which is "toughness", $creature has toughness $n]
    - $player has $life life
    - not: [$n is more than $life, an effect forbids that $player gains some life by $player]
    - not: [$n is less than $life, an effect forbids that $player loses some life by $player]
  then:
    - $player is to "set the $which of $creature to $life and the life total to $n"

- rule: life-is-redistributed
  cites: [119.5, 119.7, 119.8]
  says: Each player gains or loses the difference, but no one may be given a total that they can't gain or lose life to reach.
  when:
    - a player is told to "redistribute any number of players' life totals"
    - $player is to be given the life total $n
    - not:
        - $one is to be given the life total $new
        - $one has $old life
        - any:
            - all: [$new is more than $old, an effect forbids that $one gains some life by $one]
            - all: [$new is less than $old, an effect forbids that $one loses some life by $one]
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

- rule: damage-without-loss-of-life
  cites: [120.3a, 101.2]
  says: An effect may keep damage from causing loss of life. The damage is still dealt.
  when:
    - $player loses some life from damage
    - $effect says "damage doesn't cause $who to lose life"
    - $player fits $who
  then:
    - the event can't happen
