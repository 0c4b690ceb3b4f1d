# More things that abilities can watch for. The rules for zone changes, damage and counters give the others.
- version: 2

- rule: player-is-attacked
  cites: 508.3e
  says: A player attacks each player or planeswalker at whom they declare one or more attackers.
  when:
    - something attacks $defender by $player at time $time
    - $time is the least $moment where:
        - something attacks $defender at time $moment
    - $n is the number of ways in which:
        - something attacks $defender
  then:
    - the event counts as $player attacks $defender with $n creatures by $player

- rule: crime
  cites: 700.13
  says: To cast, activate or put on the stack something that targets an opponent or what is theirs is to commit a crime.
  when:
    - something becomes a target because of $source by $player at time $first
    - $first is the least $time where:
        - $target becomes a target because of $source at time $time
        - any:
            - $target fits "opponent" for $player
            - $target fits "in battlefield and stack and graveyard controlled by opponent" for $player
    - not: earlier this turn $source is made as a copy
    - not:
        - earlier this turn something becomes a target because of $source at time $earlier
        - not: something becomes a target at time $earlier
  then:
    - the event counts as $player commits a crime because of $source

- rule: comes-off
  cites: [701.3d, 603.10c]
  says: What is attached becomes unattached when it moves to something else, or when it or its host leaves.
  when:
    - the event is seen from just before
    - $event happens
    - any:
        - all:
            - the word for $event is "attached", "unattached" or "moves"
            - $object is the subject of $event
            - $object is attached to $host
        - all:
            - $event is that $host moves
            - $object is attached to $host
            - not: $object moves
    - $object is on the battlefield
    - $host is in some zone
  then:
    - the event counts as $object comes off $host

- rule: enters-attached
  cites: 603.2e
  says: What enters attached to something becomes attached to it.
  when:
    - something moves to the battlefield, becoming $object
    - $object is attached to $host
  then:
    - the event counts as $object becomes attached to $host

- rule: each-counter-removed
  cites: 603.2c
  says: An ability that watches for a counter being removed triggers for each one.
  when:
    - a trigger watches for anything like "a counter is removed from something"
    - $n $kind counters are removed from $holder
    - $number is each number from 1 to $n
  then:
    - the event counts as $kind counter number $number is removed from $holder

- rule: helper-crews-or-saddles
  cites: [702.122b, 702.171c]
  says: A creature crews a Vehicle, or saddles a Mount, when it is tapped to pay for that ability.
  when:
    - $helper becomes tapped
    - $effect is on the stack as $ability_on_stack
    - $object is the source of $effect
    - the keyword of $effect is "crew" or "saddle"
    - $ability_on_stack is in some zone
    - not: earlier this turn an ability of something is activated as $ability_on_stack
  cases:
    - when:
        - the keyword of $effect is "crew"
      then:
        - the event counts as $helper crews $object
    - then:
        - the event counts as $helper saddles $object

- rule: becomes-crewed
  cites: 702.122e
  says: A Vehicle becomes crewed when a crew ability of it resolves.
  when:
    - $object ceases to exist with the outcome "yes"
    - $effect is on the stack as $object
    - the keyword of $effect is "crew"
  then:
    - the event counts as the source of $effect becomes crewed

- rule: day-and-night-change-places
  cites: 731.1a
  says: Day becomes night, or night day, only in a game that was already one or the other.
  when:
    - it becomes $time
    - the event is seen from just before
    - the time of day is $was
    - $was is not $time
  then:
    - the event counts as day and night change places to $time

- rule: place-in-combat-is-remembered
  cites: 608.2h
  says: A creature that has left the battlefield is known by what it last did in combat.
  when:
    - $object moves from the battlefield
    - any:
        - all:
            - $object is attacking
            - $role is "attacking"
        - all:
            - $object is blocking
            - $role is "blocking"
        - all:
            - $object is blocked
            - $role is "blocked"
  then:
    - from now on $object was $role as it left

- rule: attachments-are-remembered
  cites: 608.2h
  says: A permanent that has left the battlefield is known by what was last attached to it.
  when:
    - $host moves from the battlefield
    - $other is attached to $host
    - $other is in some zone
  then:
    - from now on $other was attached to $host as it left
