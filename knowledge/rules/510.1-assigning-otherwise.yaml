# Effects and keywords that change how combat damage is assigned.
- version: 2

- rule: controller-may-assign-past-blockers
  cites: 510.1c
  says: An effect may leave it to a blocked creature's own controller whether it assigns its damage as though unblocked.
  when:
    - $attacker assigns some combat damage
    - $attacker is blocked
    - $effect says "$filter assigns its combat damage past its blockers"
    - $attacker fits $filter
    - $player controls $attacker
  cases:
    - when:
        - $effect is optional
      then:
        - $player may have $attacker assign its damage as though unblocked
    - then:
        - $attacker must assign its damage as though unblocked

- rule: may-divide-among-the-defenders
  cites: [510.1b, 510.1c]
  says: An effect may let an attacker divide its damage among the defending player and any of their creatures.
  when:
    - $attacker assigns some combat damage
    - $effect says "$filter may divide its combat damage among the defending player and their creatures"
    - $attacker fits $filter
    - $attacker is attacking
  then:
    - the controller of $effect may have $attacker divide its damage freely

- rule: any-defending-creature-is-within-reach
  cites: [510.1b, 510.1c]
  says: Such a creature can then assign damage to creatures that are not blocking it.
  when:
    - $attacker assigns $n combat damage
    - any:
        - all:
            - $attacker divides its damage freely
            - $least is 0
        - all:
            - an effect says "$filter, if unblocked, may assign its combat damage to a creature"
            - $attacker fits $filter
            - $attacker is attacking
            - $attacker is not blocked
            - $least is $n
    - $player defends against $attacker
    - $player has $creature that is "creature"
  then:
    - $attacker may assign $least or more damage to $creature

- rule: the-rest-goes-to-the-defending-player
  cites: 510.1b
  says: What it assigns to none of those creatures goes to the defending player.
  when:
    - $attacker divides its damage freely
    - $attacker has $left damage left to divide
    - $player defends against $attacker
  then:
    - $attacker assigns $left damage to $player

- rule: another-player-divides
  cites: 510.1c
  says: An effect may have the defending player divide an attacker's damage among its blockers.
  when:
    - $source is in combat with something
    - $effect says "you divide the combat damage of $filter among its blockers"
    - $source fits $filter
  then:
    - the controller of $effect assigns the damage of $source

- rule: trample-over-planeswalkers
  cites: 702.19c
  says: Damage beyond the attacked planeswalker's loyalty, counting what others assign to it, may go to its controller.
  when:
    - $attacker assigns $n damage to $planeswalker
    - $attacker has trample over planeswalkers
    - $attacker is attacking $planeswalker
    - $planeswalker is on the battlefield
    - $planeswalker is a planeswalker
    - not: $planeswalker was removed from combat
    - $attacker needs to assign $needed damage to $planeswalker
    - $n is more than $needed
    - $player controls $planeswalker
  then:
    - $attacker may carry $n minus $needed damage past $planeswalker to $player

- rule: trample-over-a-missing-planeswalker
  cites: 702.19e
  says: With the planeswalker out of combat, all that would have gone to it goes to the defending player.
  when:
    - $attacker assigns $n damage to $planeswalker
    - $attacker has trample over planeswalkers
    - $attacker is attacking $planeswalker
    - $planeswalker is a planeswalker
    - any:
        - not: $planeswalker is in some zone
        - $planeswalker was removed from combat
    - $n is more than 0
    - $player defends against $attacker
  then:
    - $attacker carries $n damage past $planeswalker to $player
