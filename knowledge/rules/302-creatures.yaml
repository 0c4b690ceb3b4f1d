- version: 2

- rule: summoning-sickness
  cites: 302.6
  says: A creature is summoning sick until its controller has begun a turn with it.
  when:
    - $object is newly arrived
    - $object is a creature
    - $object does not have haste
  then:
    - $object is summoning sick

- rule: sick-creature-cannot-use-the-symbols
  cites: [302.6, 602.5a]
  says: A summoning sick creature can't pay {T} or {Q} for its own abilities.
  when:
    - a player is activating $effect of $object
    - the cost of $effect includes "{T}" or "{Q}"
    - $object is summoning sick
    - not:
        - an effect says "abilities of $filter may be activated as though it had haste"
        - $object fits $filter
  then:
    - the rules refuse $object because "$object is summoning sick"

- rule: new-controller
  cites: [302.6, 506.4]
  says: A permanent that changes controller starts over as newly arrived, and leaves combat.
  when:
    - $object changes controller
    - $object is on the battlefield
  then:
    - from now on $object is newly arrived
    - once for all of them, $object leaves combat

- rule: sickness-wears-off
  cites: 302.6
  says: As a player's turn begins, what they control is no longer newly arrived.
  when:
    - the turn of $player reaches the untap step
    - $object is newly arrived
    - $player controls $object
  then:
    - it is no longer so that $object is newly arrived
