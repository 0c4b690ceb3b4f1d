# Effects that change who attacks or blocks what, once the declarations are over.
- version: 2

- rule: reselect-what-is-attacked
  cites: [508.7, 508.7a, 508.7b, 508.7c]
  says: The creature stays in combat and is not declared again. It may be turned on anything that its controller could attack.
  when:
    - $player is told to "reselect which $filter $things is attacking"
    - $creature is one of $things
    - $creature is attacking $present
    - $attacker controls $creature
    - $defenders is the list of each $defender where:
        - any:
            - $defender is $present
            - $attacker could attack $defender
        - $attacker could attack $defender
        - $defender fits $filter
    - $defenders is not empty
  then:
    - $player is to "choose which of $defenders $creature attacks"

- rule: is-now-attacking
  cites: [508.4, 508.4b]
  says: An effect can make a creature of the attacking player's attack what that player could attack, without declaring it.
  when:
    - a player is told to "$things is now attacking $others"
    - $creature is one of $things that is "creature permanent"
    - $player controls $creature
    - it is the $step step in the turn of $player
    - $step is combat, attackers, blockers, damage or end of combat
    - $defender is one of $others
    - $player could attack $defender
  then:
    - from now on $creature is attacking $defender

- rule: now-blocks
  cites: [509.3a, 509.3b, 509.3d, 702.22h]
  says: An effect can make a creature block one that attacks its controller, whatever restrictions there are on declaring it.
  when:
    - a player is told to "$things now blocks $others"
    - $blocker is one of $things that is "creature permanent"
    - $named is one of $others
    - $named is attacking
    - $player controls $blocker
    - $player defends against $named
    - $attacker is $named or in a band with it
    - not: $blocker is blocking $attacker
  then:
    - an effect has $blocker block $attacker

- rule: effect-makes-a-block
  cites: [509.3b, 509.3d]
  says: The one then blocks the other, for every ability that watches.
  when:
    - a player is told to "$things now blocks $others"
    - an effect has $blocker block $attacker
  then:
    - $blocker blocks $attacker
    - $attacker is blocked by $blocker
    - from now on $blocker is blocking $attacker

- rule: effect-makes-a-blocker
  cites: 509.3a
  says: A trigger on blocking goes off only if the creature was not blocking already.
  when:
    - a player is told to "$things now blocks $others"
    - an effect has $blocker block something
    - not: $blocker is blocking
  then:
    - $blocker blocks

- rule: effect-blocks-an-attacker
  cites: 509.3c
  says: A trigger on becoming blocked goes off only if the attacker was unblocked.
  when:
    - a player is told to "$things now blocks $others"
    - an effect has something block $attacker
    - $attacker is not blocked
  then:
    - $attacker becomes blocked
    - from now on $attacker is blocked

- rule: block-is-undone
  cites: 506.4
  says: The blocker leaves combat.
  when:
    - a player is told to "remove $things from combat, and what only it had blocked becomes unblocked"
    - $blocker is one of $things
    - $blocker is in combat
  then:
    - $blocker leaves combat

- rule: becomes-unblocked
  cites: 509.1h
  says: A blocked creature becomes unblocked only where an effect says so.
  when:
    - $player is told to "remove $things from combat, and what only it had blocked becomes unblocked"
    - $blocker is one of $things
    - $blocker is blocking $attacker
    - not: $attacker has been blocked this combat by another than $blocker
  then:
    - for $player it stops being so that $attacker is blocked
