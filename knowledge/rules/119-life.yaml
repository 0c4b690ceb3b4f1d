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
