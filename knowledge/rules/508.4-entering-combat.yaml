# Creatures that enter attacking or blocking.
- version: 2

- rule: enters-attacking
  cites: [508.4, 506.3a, 506.3b, 508.4a]
  says: A creature of the active player's that enters attacking was never declared, and attacks only what can still be attacked.
  when:
    - $creature enters under $player to attack one of $defenders
    - it is the $step step in the turn of $player
    - $step is combat, attackers, blockers, damage or end of combat
    - $creature is a creature
    - $defender is the first of $defenders
  then:
    - as a result, for $player it becomes so that $creature is attacking $defender

- rule: picks-what-it-attacks
  cites: 508.4
  says: Its controller chooses what it attacks, as far as the effect leaves that open.
  when:
    - $creature enters under $player to attack one of $defenders
    - the size of $defenders is more than 1
    - $creature is attacking
  then:
    - $player is to "choose which of $defenders $creature attacks" for $creature

- rule: enters-blocking
  cites: [509.4, 509.4a, 506.3e]
  says: A creature can enter blocking only what attacks its controller. It was never declared, and did not block.
  when:
    - $creature enters under $player to block $named
    - $creature is a creature
    - $named is attacking
    - $player defends against $named
    - $attacker is $named or in a band with it
  then:
    - as a result, for $player it becomes so that $creature is blocking $attacker
    - as a result, $attacker is blocked by $creature

- rule: blocked-by-a-newcomer
  cites: 509.3c
  says: An unblocked attacker becomes blocked when a creature enters blocking it.
  when:
    - $creature enters under $player to block $named
    - $creature is a creature
    - $named is attacking
    - $player defends against $named
    - $attacker is $named or in a band with it
    - $attacker is not blocked
  then:
    - once for all of them, $attacker becomes blocked
    - once for all of them, for $player it becomes so that $attacker is blocked
