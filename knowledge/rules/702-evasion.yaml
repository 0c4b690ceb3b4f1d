# The keywords that restrict blocking.
- version: 2

- rule: flying
  cites: [702.9b, 702.17b]
  says: Only a creature with flying or reach can block one with flying.
  when:
    - $blocker would block $attacker that has flying
    - not: $blocker has flying or reach
    - not:
        - an effect says "$filter can block $others as though it had reach"
        - $blocker fits $filter
        - $attacker fits $others
  then:
    - the rules refuse $blocker because "$blocker can't block a creature with flying"

- rule: menace
  cites: 702.111b
  says: A creature with menace can't be blocked by just one creature.
  when:
    - something would block $attacker that has menace
    - $n is the number of ways in which:
        - something is declared as blocking $attacker
    - $n is 1
  then:
    - the rules refuse $attacker because "$attacker has menace, so name two or more blockers on one line"

- rule: landwalk
  cites: 702.14c
  says: A creature with landwalk can't be blocked while the defending player has such a land.
  when:
    - $blocker would block $attacker that has "landwalk ($filter)"
    - $player controls $blocker
    - $player has something that is $filter
  then:
    - the rules refuse $attacker because "$attacker can't be blocked, because of its landwalk"

- rule: protection-from-blocking
  cites: 702.16f
  says: A creature with protection can't be blocked by creatures of that kind.
  when:
    - $blocker is declared as blocking $attacker
    - $attacker has protection from the object $blocker
  then:
    - the rules refuse $attacker because "$attacker has protection from that blocker"

- rule: fear
  cites: 702.36b
  says: Only an artifact creature or a black one can block a creature with fear.
  when:
    - $blocker would block an attacker that has fear
    - not: $blocker fits "artifact or of the color B"
  then:
    - the rules refuse $blocker because "$blocker can't block a creature with fear"

- rule: intimidate
  cites: 702.13b
  says: Only an artifact creature, or one that shares a color with it, can block a creature with intimidate.
  when:
    - $blocker would block $attacker that has intimidate
    - not: $blocker fits "artifact or sharing a color with $attacker"
  then:
    - the rules refuse $blocker because "$blocker can't block that creature with intimidate"

- rule: shadow
  cites: 702.28b
  says: Creatures with shadow and creatures without it can't block each other.
  when:
    - $blocker is declared as blocking $attacker
    - any:
        - all:
            - $blocker would block $attacker that has shadow
            - $blocker does not have shadow
        - all:
            - $blocker has shadow
            - $attacker does not have shadow
  then:
    - the rules refuse $blocker because "$blocker can't block that creature, since only one of the two has shadow"

- rule: horsemanship
  cites: 702.31b
  says: Only a creature with horsemanship can block one that has it.
  when:
    - $blocker would block an attacker that has horsemanship
    - $blocker does not have horsemanship
  then:
    - the rules refuse $blocker because "$blocker can't block a creature with horsemanship"

- rule: skulk
  cites: 702.118b
  says: A creature with skulk can't be blocked by one with greater power.
  when:
    - $blocker would block $attacker that has skulk
    - $attacker has power $power
    - $blocker has power $theirs
    - $theirs is more than $power
  then:
    - the rules refuse $blocker because "$blocker can't block a creature with skulk that has less power"
