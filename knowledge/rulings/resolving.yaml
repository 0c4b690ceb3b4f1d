# What an ability knows and does as it resolves.
- version: 2

- ruling: counts-spells-from-before-it-came
  cites: 608.2h
  says: Spells cast this turn before it arrived are counted too.
  words: [earlier, countered]
  cards:
    Aetherflux Reservoir: 2016-09-20
  explains:
    - something resolves
  when:
    - the source is $this
    - the trigger event is that something is cast by $player
    - earlier this turn something is cast by $player at time $time
    - $this has timestamp $arrived
    - $time is less than $arrived

- ruling: counts-spells-on-resolution
  cites: 608.2h
  says: Spells are counted as the trigger resolves, so one cast in response counts for both triggers.
  words: [counted, respond]
  cards:
    Aetherflux Reservoir: 2016-09-20
  explains:
    - something resolves
  when:
    - the source is $this
    - the trigger event is that something is cast by $player at time $triggered
    - earlier this turn something is cast by $player at time $time
    - $time is more than $triggered

- ruling: newcomer-is-included
  cites: 608.2h
  says: The creature that entered gets a counter too, if it is still there.
  words: [caused, provided]
  cards:
    Cathars' Crusade: 2012-05-01
  explains:
    - next, some counters are put on $newcomer
  when:
    - a player is told to something
    - the source is $this
    - the subject of the trigger event is $newcomer

- ruling: counters-are-compared-as-it-is-cast
  cites: 603.2
  says: Its counters are compared only as the spell is cast; changing them afterwards changes nothing.
  words: [charge, matters]
  cards:
    Chalice of the Void: 2021-03-19
  explains:
    - something resolves
  when:
    - the source is $this
    - the trigger event is that $spell is cast
    - '"the number of charge counters on this" comes to $now'
    - $spell does not have mana value $now

- ruling: late-counters-catch-nothing
  cites: 603.2
  says: Its counters are compared only as the spell is cast; coming to match it afterwards does not counter it.
  words: [charge, matters]
  cards:
    Chalice of the Void: 2021-03-19
  explains:
    - $spell resolves
  when:
    - earlier this turn $spell is cast at time $cast
    - $this is on the battlefield
    - any:
        - earlier this turn some charge counters are put on $this at time $time
        - earlier this turn some charge counters are removed from $this at time $time
    - $time is more than $cast
    - '"the number of charge counters on $this" comes to $now'
    - $spell has mana value $now

- ruling: counters-the-spell-after-leaving
  cites: 113.7a
  says: Once it has triggered, the spell is countered even if the Chalice has left.
  words: [end, casting]
  cards:
    Chalice of the Void: 2021-03-19
  explains:
    - something resolves
  when:
    - the source is $this
    - the trigger event is that something is cast
    - $this has left the battlefield

- ruling: deals-damage-after-leaving
  cites: 113.7a
  says: When her last counter is removed she still deals the damage, though she has left the battlefield.
  words: [loyalty, though]
  cards:
    Chandra, Fire Artisan: 2019-05-03
  explains:
    - something resolves
  when:
    - the source is $this
    - the trigger event is that some counters are removed from $this
    - $this has left the battlefield
    - $this does not have loyalty counters

- ruling: last-known-power-is-used
  cites: 608.2h
  says: The life gained is its power as it last was on the battlefield.
  words: [existed, much]
  cards:
    Conclave Mentor: 2020-06-23
  explains:
    - something resolves
  when:
    - the source is $this
    - the trigger event is that $dead dies
    - $dead has power $power
    - $power is not 2

- ruling: power-is-read-on-resolution
  cites: 608.2h
  says: The amount is its power as the trigger resolves, or its last known power if it has left.
  words: [checks, goes]
  cards:
    Esper Sentinel: 2021-06-18
  explains:
    - something resolves
  when:
    - the source is $this
    - the trigger event is that something is cast at time $cast
    - any:
        - $this has left the battlefield
        - all:
            - the last some counter on $this came at $time
            - $time is more than $cast
        - all:
            - $effect was started and says "$things is changed"
            - the place of $effect is more than $cast
            - $things names $this

- ruling: negative-amount-is-zero
  cites: [107.1b, 118.5]
  says: With negative power the amount is {0}, which the opponent may still decline to pay.
  words: [negative, want]
  cards:
    Esper Sentinel: 2021-06-18
  explains:
    - something resolves
  when:
    - the source is $this
    - the trigger event is that something is cast
    - $this has power $power
    - $power is less than 0

- ruling: payment-is-decided-on-resolution
  cites: [603.3, 118.12a]
  says: The opponent decides whether to pay as the trigger resolves, which is after casting and before the spell resolves.
  words: [option, announced]
  cards:
    Rhystic Study: 2004-10-04
  explains:
    - something resolves
  when:
    - the source is $this
    - the trigger event is that $spell is cast
    - $spell is on the stack

- ruling: newcomer-may-leave
  cites: [603.4, 608.2a]
  says: Losing the Mountain that triggered it does not lower the count, as losing any other does.
  words: [goes, down]
  cards:
    Valakut, the Molten Pinnacle: 2009-10-01
  explains:
    - something resolves
  when:
    - the source is $this
    - the trigger event is that $land enters
    - $land is not on the battlefield

- ruling: power-is-checked-as-it-enters
  cites: [603.2, 603.6a]
  says: Power matters only as the creature enters; raising it afterwards does not stop the draw.
  words: [raising, reducing]
  cards:
    Welcoming Vampire: 2021-11-19
  explains:
    - something resolves
  when:
    - the source is $this
    - the trigger event is that $creature enters
    - $creature has power $power
    - $power is more than 2
