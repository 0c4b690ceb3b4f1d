# A phased-out permanent is in no zone, so nothing finds it, but it stays the same object.
- version: 2

- rule: phase-out
  cites: 702.26b
  says: An effect may have a permanent phase out.
  when:
    - a player is told to "$things phases out until $holders leaves the battlefield"
    - $object is one of $things
    - $object is on the battlefield
    - any:
        - $holders is nothing
        - all:
            - $holders names $holder
            - any:
                - $holder is in some zone
                - $holder is phased out
    - not: an effect forbids that $object phases out with nothing
  then:
    - $object is to phase out

- rule: phases-out-for-a-time
  cites: [610.4, 610.4b, 610.4c]
  says: What phases out until something leaves the battlefield waits for that, and does not go if it has left already.
  when:
    - a player is told to "$things phases out until $holders leaves the battlefield"
    - $holders names $holder
    - $object is one of $things
    - $object is to phase out with nothing
  then:
    - from now on $object stays phased out until $holder leaves and returns the tapped status of the instruction

- rule: phasing
  cites: 702.26a
  says: Before untapping, the active player's permanents with phasing phase out.
  when:
    - the untap step of $player is about to begin
    - $object has phasing
    - $object is on the battlefield
    - $player controls $object
    - not: an effect forbids that $object phases out with nothing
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
    - not: the word for $event is "deals_damage", "triggers" or "phases_in"
  then:
    - $event can't happen

- rule: phases-in
  cites: 702.26a
  says: Before untapping, what phased out under the active player phases in.
  when:
    - the untap step of $player is about to begin
    - $object is phased out under $player with nothing
    - not: $object stays phased out until something leaves
    - not: an effect forbids that $object comes back into phase
  then:
    - $object phases in

- rule: phases-in-when-told
  cites: 702.26c
  says: An effect may have a permanent phase in.
  when:
    - a player is told to "$things phases in"
    - $things names $object
    - $object is phased out
    - not: an effect forbids that $object comes back into phase
  then:
    - $object phases in

- rule: phases-in-as-its-keeper-leaves
  cites: [610.4, 610.4a]
  says: What phased out until something leaves phases in right after that, and not in an untap step.
  when:
    - $object stays phased out until $source leaves
    - $source moves from the battlefield by $player
    - the event has just happened
  then:
    - $player is to "$object phases in" for $source

- rule: phases-in-indirectly
  cites: 702.26g
  says: What phased out with another permanent phases in with it.
  when:
    - $host phases in
    - $object is phased out with $host
  then:
    - $object phases in

- rule: phasing-in-happens
  cites: 702.26c
  says: All that phases in at one time does so together.
  when:
    - $object phases in
  then:
    - next, $object comes back into phase
    - once for all of them, $object comes back into phase

- rule: is-phased-in
  cites: 702.26c
  says: A permanent that phases in exists again.
  when:
    - $object comes back into phase
  then:
    - it is no longer so that $object is phased out
    - it is no longer so that $object stays phased out until something leaves
    - $object is on the battlefield again
    - the event counts as $object comes back into phase

- rule: phases-in-tapped
  cites: 610.4
  says: The effect that kept it out may have it come back tapped.
  when:
    - $object comes back into phase
    - $object stays phased out until something leaves and returns "yes"
  then:
    - from now on $object is tapped

- rule: phased-out-permanent-settles-in
  cites: [702.26d, 302.6]
  says: A phased-out permanent has been with its controller all along.
  when:
    - $object is phased out under $player
    - the turn of $player reaches the untap step
  then:
    - it is no longer so that $object is newly arrived
