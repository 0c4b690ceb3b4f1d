# Leaving combat, and the times within it.
- version: 2

- rule: removed-from-combat
  cites: 506.4
  says: A creature removed from combat is no longer attacking or blocking.
  when:
    - $object leaves combat
  then:
    - it is no longer so that $object is attacking
    - it is no longer so that $object is blocking
    - it is no longer so that $object is blocked

- rule: no-longer-attacked
  cites: 506.4c
  says: A planeswalker that is removed from combat is no longer attacked, though its attackers stay in combat.
  when:
    - any:
        - $object leaves combat
        - $object phases out with something
    - something is attacking $object
  then:
    - from now on $object was removed from combat

- rule: no-longer-a-creature
  cites: 506.4
  says: What stops being a creature leaves combat.
  when:
    - $object is in combat
    - $object is not a creature
    - not:
        - something is attacking $object
        - $object is a planeswalker
  then:
    - $object leaves combat

- rule: attacked-but-no-longer-blocking
  cites: 506.4d
  says: A blocking planeswalker that stops being a creature stops blocking, and is still attacked.
  when:
    - $object is blocking $attacker
    - something is attacking $object
    - $object is not a creature
    - $object is a planeswalker
    - $player controls $object
  then:
    - as a state-based action for $player it stops being so that $object is blocking $attacker

- rule: no-longer-a-planeswalker
  cites: [506.4, 506.4d]
  says: What stops being a planeswalker is no longer attacked, though it may still be blocking.
  when:
    - something is attacking $object
    - $object is on the battlefield
    - $object is not a planeswalker
    - $object is not a battle
    - not: $object was removed from combat
    - $player controls $object
  then:
    - as a state-based action for $player it becomes so that $object was removed from combat

- define: first_combat
  kind: condition
  cites: [506.7d, 506.7g]
  says: A point in combat means that of the turn's first combat, unless the text also says "during combat".
  when:
    - not: earlier this turn the end of combat step of someone begins

- define: blocks_not_skipped
  kind: condition
  cites: 506.7f
  says: In a combat without a declare blockers step, it is never after blockers are declared.
  when:
    - any:
        - something is attacking
        - someone is the defending player for something
        - not: earlier this turn the attackers step of someone begins

- rule: combat-ends
  cites: 511.3
  says: Everything leaves combat when the end of combat step is over.
  when:
    - any:
        - the end of combat step ends
        - the turn of someone reaches the cleanup step
  then:
    - it is no longer so that something was removed from combat
    - it is no longer so that something is attacking
    - it is no longer so that something is blocking
    - it is no longer so that something is blocked
    - it is no longer so that something had to attack this combat
    - it is no longer so that someone is the defending player for something
    - it is no longer so that something has been declared
    - it is no longer so that something dealt its damage in the first combat damage step
