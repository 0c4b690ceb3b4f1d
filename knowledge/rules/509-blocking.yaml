- version: 2

- rule: block-out-of-turn
  cites: 509.1
  says: Blockers are declared once, as the declare blockers step begins.
  when:
    - $player declares blockers
    - there is $player
    - any:
        - not: it is the blockers step
        - blockers have been declared
  then:
    - the rules refuse $player because "it is not the time for $player to block"

- rule: block-limit
  cites: 509.1a
  says: A creature blocks one attacker, and as many more as effects allow.
  when:
    - $blocker is declared as blocking something
    - $more is the total of $n where:
        - an effect says "$who can block $extra more creatures"
        - $blocker fits $who
        - any:
            - all:
                - $extra is "any"
                - $n is 1000000
            - all:
                - $extra is not "any"
                - $n is $extra
    - $counted is the total of $n where:
        - an effect says "$who can block as many more creatures as $amount"
        - $blocker fits $who
        - $amount comes to $n
    - $all is $more plus $counted
  then:
    - $blocker can block 1 plus $all creatures

- rule: unable-to-block
  cites: 509.1a
  says: A blocker is an untapped creature, and blocks what attacks its controller or their planeswalker.
  when:
    - $blocker is declared as blocking $attacker
    - any:
        - all:
            - $blocker is tapped
            - not:
                - an effect says "$filter can block as though it were untapped"
                - $blocker fits $filter
            - $reason is "$blocker is tapped"
        - all:
            - $blocker does not fit "creature permanent"
            - $reason is "$blocker is not a creature"
        - all:
            - $blocker can block $most creatures
            - $n is the number of ways in which:
                - $blocker is declared as blocking something
            - $n is more than $most
            - $reason is "$blocker can't block so many creatures"
        - all:
            - not:
                - $attacker is attacking
                - $player defends against $attacker
                - $player controls $blocker
            - $reason is "that creature is not attacking the controller of $blocker"
  then:
    - the rules refuse $blocker because $reason

- rule: block-restriction
  cites: 509.1b
  says: A declaration of blockers that disobeys a restriction is illegal.
  explains:
    - it is prohibited that something
  when:
    - someone declares blockers

- rule: number-of-blockers
  cites: 509.1b
  says: An effect may bound the number of creatures that can block an attacker.
  when:
    - something is declared as blocking $attacker
    - an effect says "$filter can be blocked only by $least or more $most or fewer creatures"
    - $attacker fits $filter
    - $n is the number of ways in which:
        - something is declared as blocking $attacker
    - any:
        - $n is less than $least or else 0
        - $n is more than $most or else $n
  then:
    - the rules refuse $attacker because "$attacker can't be blocked by that number of creatures"

- rule: block-requirement
  cites: 509.1c
  says: An effect may require a creature to block, or to be blocked, if that is possible.
  when:
    - someone declares blockers
    - $effect says "if able, $pattern"
    - $player might declare $blocker against $attacker
    - any:
        - all:
            - $event is that $blocker blocks
            - $what is $event
        - all:
            - $event is that $attacker becomes blocked
            - $what is $event
        - all:
            - $event is that $blocker blocks $attacker
            - $what is $event
        - all:
            - $event is that $attacker is blocked by $blocker
            - $what is $attacker
    - $event matches $pattern
  then:
    - $effect requires of $what that $player declare $blocker against $attacker

- rule: too-few-block-requirements
  cites: 509.1c
  says: Blockers must obey as many requirements as they can without breaking a restriction or paying a cost.
  when:
    - $object could be declared against something
    - it is the blockers step
  then:
    - the rules refuse $object because "$object must block as required"

- rule: become-blocked
  cites: 509.1h
  says: An effect can make an attacker blocked with nothing blocking it.
  when:
    - a player is told to "$things becomes blocked"
    - $attacker is one of $things
    - $attacker is attacking
    - $attacker is not blocked
  then:
    - $attacker becomes blocked
    - from now on $attacker is blocked

- rule: blocks
  cites: [509.1g, 509.1h]
  says: The chosen creatures become blockers, and what they block becomes blocked.
  when:
    - someone declares blockers
    - it is attempted that $event
  then:
    - next, $event

- rule: unblocked
  cites: 509.1h
  says: An attacker with no blockers is unblocked.
  when:
    - someone declares blockers
    - $attacker is attacking
    - not: something is declared as blocking $attacker
    - not: something comes to block $attacker through its band
    - $attacker is not blocked
  then:
    - next, $attacker attacks and isn't blocked

- rule: block-is-remembered
  cites: 608.2h
  says: A blocker that has left the battlefield is known by what it last blocked.
  when:
    - $blocker moves from the battlefield
    - $blocker is blocking $attacker
  then:
    - from now on $blocker was blocking $attacker

- rule: blocks-once
  cites: 509.3a
  says: A trigger on a creature blocking goes off once, however many it blocks.
  explains:
    - something counts as $form
  when:
    - $form is that something blocks

- rule: blocks-each-creature
  cites: 509.3b
  says: A trigger on blocking a creature goes off for each creature that is blocked.
  explains:
    - something counts as $form
  when:
    - $form is that something blocks $attacker

- rule: becomes-blocked-once
  cites: 509.3c
  says: A trigger on becoming blocked goes off once, however many block.
  explains:
    - something counts as $form
  when:
    - $form is that something becomes blocked

- rule: blocked-by-each-creature
  cites: 509.3d
  says: A trigger on becoming blocked by a creature goes off for each blocker.
  explains:
    - something counts as $form
  when:
    - $form is that something is blocked by $blocker

- rule: attacks-unblocked
  cites: 509.3g
  says: A trigger on attacking unblocked goes off if no blocker is declared for the creature.
  explains:
    - something counts as $form
  when:
    - $form is that something attacks and isn't blocked
