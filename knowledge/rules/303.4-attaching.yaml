# Effects that limit what may be attached to what.
- version: 2

- rule: attachment-is-forbidden
  cites: [303.4c, 301.5c]
  says: An Aura or Equipment that an effect forbids to be where it is, is attached illegally.
  when:
    - an effect says "it can't happen that $patterns"
    - $pattern is among $patterns
    - $pattern reads "something becomes attached"
    - $object is attached to $host
    - $object is on the battlefield
    - the event that $object becomes attached to $host matches $pattern
  cases:
    - when:
        - $object is an Aura
      then:
        - as a state-based action $object moves to the graveyard
    - then:
        - as a state-based action $object becomes unattached from $host

- rule: one-host-only
  cites: [301.5c, 303.4d]
  says: If an effect would attach it to several things, its controller picks one of them.
  when:
    - a player is told to "attach $things to $hosts"
    - $object is one of $things
    - $object is on the battlefield
    - $legal is the list of each $host where:
        - $host is one of $hosts
        - $object could be attached to $host
    - the size of $legal is more than 1
    - $player controls $object
  then:
    - $player is to "attach $object to a chosen anything among $legal"

- rule: as-it-becomes-attached
  cites: 614.1c
  says: What is done as an Equipment becomes attached is done at once, without the stack.
  when:
    - $object becomes attached to something
    - an effect of $object says "as it becomes attached, $instructions"
  then:
    - $instructions are followed
