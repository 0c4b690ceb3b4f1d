- version: 2

- rule: attack-out-of-turn
  cites: 508.1
  says: The active player declares attackers, once, as the declare attackers step begins.
  when:
    - $player declares attackers
    - there is $player
    - any:
        - not: it is the attackers step in the turn of $player
        - attackers have been declared
  then:
    - the rules refuse $player because "it is not the time for $player to attack"

- rule: unable-to-attack
  cites: [508.1a, 302.6, 702.10b]
  says: An attacker is an untapped creature of the active player's that is not summoning sick.
  when:
    - $object is declared as attacking $defender
    - $player declares something
    - any:
        - all:
            - $object is tapped
            - $reason is "$object is tapped"
        - all:
            - $object is summoning sick
            - not:
                - an effect says "$filter can attack as though it had haste"
                - $object fits $filter
            - not: an effect lets $object attack $defender despite "summoning sickness"
            - $reason is "$object is summoning sick"
        - all:
            - $object is declared as attacking $one
            - $object is declared as attacking $other
            - $one is not $other
            - $reason is "$object can attack only one player or planeswalker"
        - all:
            - $object does not fit "creature permanent controlled by you" for $player
            - $reason is "$object is not a creature that the attacking player controls"
  then:
    - the rules refuse $object because $reason

- rule: wrong-defender
  cites: 508.1b
  says: A creature attacks an opponent, or an opponent's planeswalker.
  when:
    - something is declared as attacking $defender
    - $player declares something
    - not: $player could attack $defender
  then:
    - the rules refuse $defender because "$defender can't be attacked"

- rule: defender
  cites: 702.3b
  says: A creature with defender can't attack.
  when:
    - $object is declared as attacking $defender
    - $object has defender
    - not: an effect lets $object attack $defender despite "defender"
    - not:
        - an effect says "$filter can attack as though it had no defender"
        - $object fits $filter
  then:
    - the rules refuse $object because "$object has defender, so it can't attack"

- rule: attack-restriction
  cites: 508.1c
  says: A declaration of attackers that disobeys a restriction is illegal.
  explains:
    - it is prohibited that something attacks
  when:
    - someone declares attackers

- rule: attack-requirement
  cites: 508.1d
  says: An effect may require a creature to attack if it is able to.
  when:
    - someone declares attackers
    - $effect says "if able, $pattern"
    - $pattern reads "something attacks"
    - $player might declare $object against $defender
    - the event that $object attacks $defender by $player matches $pattern
  then:
    - $effect requires of $object that $player declare $object against $defender

- rule: player-must-attack
  cites: 508.1d
  says: An effect may require a player to attack with some creature, and any one obeys it.
  when:
    - someone declares attackers
    - $effect says "if able, $pattern"
    - the word for $pattern is "declares_attack_on"
    - $player might declare $object against $defender
    - the event that $player attacks $defender with 1 creatures by $player matches $pattern
  then:
    - $effect requires of $player that $player declare $object against $defender

- rule: had-to-attack
  cites: 506.6
  says: A creature had to attack if an effect required that of it as attackers were declared.
  when:
    - $object is declared as attacking something
    - $effect says "if able, $pattern"
    - $pattern reads "something attacks"
    - $player might declare $object against $defender
    - the event that $object attacks $defender by $player matches $pattern
  then:
    - next, for $player it becomes so that $object had to attack this combat

- rule: too-few-attack-requirements
  cites: 508.1d
  says: Attackers must obey as many requirements as they can without breaking a restriction or paying a cost.
  when:
    - $object could be declared against something
    - it is the attackers step
  then:
    - the rules refuse $object because "$object must attack as required"

- rule: cost-to-attack-or-block
  cites: [508.1h, 508.1j, 509.1d]
  says: The costs to attack or block are paid in full, or the declaration is illegal.
  when:
    - someone declares something
    - $effect says "it costs $cost each time that $pattern"
    - it is attempted that $event
    - $event matches $pattern
    - any:
        - $event is that something is blocked by $object
        - all:
            - not: $event is that something is blocked by something
            - $object is the subject of $event
    - $player controls $object
  then:
    - $effect makes $player pay $cost for $object so that $event

- rule: as-it-attacks
  cites: 508.1g
  says: The active player chooses which optional costs to pay as a creature attacks.
  when:
    - $object is declared as attacking something
    - $effect of $object says "as it attacks, $instructions"
  then:
    - $effect has $instructions followed as attackers are declared

- rule: attacking-taps
  cites: [508.1f, 702.20b]
  says: Attackers are tapped, unless they have vigilance.
  when:
    - $object is declared as attacking something
    - $object does not have vigilance
  then:
    - next, $object is tapped to attack

- rule: attacks
  cites: 508.1k
  says: The chosen creatures become attacking creatures.
  when:
    - someone declares attackers
    - it is attempted that $event
    - $event is that something attacks by $player
    - $n is the number of ways in which:
        - something is declared as attacking something
  then:
    - next, $event
    - next, $player attacks with $n creatures

- rule: checked-as-attackers-are-declared
  cites: 508.2a
  says: An ability that waits for an attack looks at the creature only as it is declared.
  explains:
    - a trigger does not trigger when $form
  when:
    - $form is that something attacks

- rule: player-attacks-once
  cites: 508.3d
  says: A trigger on a player attacking goes off once, however many creatures are declared.
  explains:
    - something counts as $form
  when:
    - $form is that someone attacks with some creatures

- rule: player-is-attacked-once
  cites: 508.3b
  says: A trigger on a player or permanent being attacked goes off once for each that is.
  explains:
    - something counts as $form
  when:
    - $form is that someone attacks something with some creatures

- rule: one-of-several-defending-players
  cites: 508.5a
  says: '"Defending player" is one player. If no attacker settles which, the controller of the spell or ability chooses.'
  when:
    - the resolving text speaks of a defending player who could be $player or another
  then:
    - $player may be chosen as the defending player
