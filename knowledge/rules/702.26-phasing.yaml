# A phased-out permanent is in no zone, so nothing finds it, but it stays the same object.
# The game puts back on the battlefield what is no longer `phased_out`.
- version: 2

- rule: phase-out
  cites: 702.26b
  says: An effect may have a permanent phase out.
  when:
    - a player is told to "$things phases out"
    - $object is one of $things
    - $object is on the battlefield
  then:
    - $object is to phase out

- rule: phasing
  cites: 702.26a
  says: Before untapping, the active player's permanents with phasing phase out.
  when:
    - the untap step of $player is about to begin
    - $object has phasing
    - $object is on the battlefield
    - $player controls $object
  then:
    - $object is to phase out

- rule: phases-out-indirectly
  cites: 702.26g
  says: What is attached to a permanent phases out with it.
  when:
    - $host is to phase out
    - $object is attached to $host
    - $object is on the battlefield
  then:
    - $object is to phase out with $host

- rule: phases-out
  cites: 702.26h
  says: What would phase out both directly and indirectly does so indirectly.
  when:
    - $object is to phase out with $host
    - not:
        - $object is to phase out with $other
        - there is $other
        - not: there is $host
  then:
    - next, $object phases out with $host
    - once for all of them, $object phases out with $host

- rule: is-phased-out
  cites: [702.26b, 702.26d]
  says: A phased-out permanent is out of combat and treated as though it did not exist, though it has not changed zones.
  when:
    - $object phases out with $host by $player
  then:
    - it is no longer so that $object is in some zone
    - it is no longer so that $object is attacking
    - it is no longer so that $object is blocking
    - from now on $object is phased out under $player with $host

- rule: nothing-happens-while-phased-out
  cites: 702.26b
  says: Nothing can affect a phased-out permanent.
  when:
    - $object is phased out
    - $event happens
    - the subject of $event is $object
    - not: the word for $event is "deals_damage" or "triggers"
  then:
    - $event can't happen

- rule: phases-in
  cites: 702.26a
  says: Before untapping, what phased out under the active player phases in.
  when:
    - the untap step of $player is about to begin
    - $object is phased out under $player with nothing
  then:
    - $object phases in

- rule: phases-in-indirectly
  cites: 702.26g
  says: What phased out with another permanent phases in with it.
  when:
    - $host phases in
    - $object is phased out with $host
  then:
    - $object phases in

- rule: is-phased-in
  cites: [702.26c, 302.6]
  says: A permanent that phases in exists again, and has been with its controller all along.
  when:
    - $object phases in
  then:
    - it is no longer so that $object is phased out
    - it is no longer so that $object is newly arrived
