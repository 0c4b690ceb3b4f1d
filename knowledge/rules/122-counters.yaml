- version: 2

- rule: put-counters
  cites: 122.1
  says: Counters are put on objects and players.
  when:
    - $player is told to "put $amount $kind counters on $things"
    - $holder is one of $things
    - the part of $amount that falls to $holder is $n
    - $n is more than 0
  cases:
    - when:
        - $holder is the permanent about to enter
      then:
        - $holder is to enter with $n $kind counters
    - when:
        - $things reads "the player who does it"
        - there is the controller
      then:
        - $n $kind counters are put on $holder by the controller
    - then:
        - $n $kind counters are put on $holder

- rule: who-gives-a-player-counters
  cites: 122.6
  says: The rules don't say who puts on the counters that a player "gets", so the effect's controller is taken to.
  when:
    - $player is told to "put $amount $kind counters on $things"
    - $things reads "the player who does it"
    - $player is not the controller
    - exists: it matters to something who puts counters on
  then:
    - it is assumed that "the counters that a player gets are put on by the controller of the effect"

- rule: remove-counters
  cites: 122.1
  says: An effect removes as many of the counters as are there to remove.
  when:
    - a player is told to "remove $amount $wanted counters from $things"
    - not: the instruction is for up to that many
    - $holder is one of $things
    - $holder has $held $kind counters
    - any:
        - $wanted is $kind
        - all:
            - $wanted is "any"
            - $amount is "all"
        - all:
            - $wanted is "any"
            - not:
                - $holder has $other counters
                - $other is not $kind
    - any:
        - all:
            - $amount is "all"
            - $n is $held
        - all:
            - $amount is not "all"
            - $amount comes to $n
    - $n is more than 0
  then:
    - the lesser of $n and $held $kind counters are removed from $holder

- rule: move-counters
  cites: 122.5
  says: To move a counter is to remove it and put it on the other object; if either can't be done, neither is.
  when:
    - $n $kind counters are to go from $giver to $taker
    - not:
        - any:
            - an effect forbids that $n $kind counters are removed from $giver
            - an effect forbids that $n $kind counters are put on $taker by an effect by the player
    - $total is the total of $amount where:
        - $amount $kind counters are to go from something to $taker
  then:
    - next, $n $kind counters are removed from $giver
    - next, $total $kind counters are put on $taker by an effect by the player

- rule: put-the-same-counters
  cites: [122.8, 122.9]
  says: To put one object's counters on another is to put as many of each kind as the first has, or last had.
  when:
    - a player is told to "put the $wanted counters of $originals on $things"
    - $originals names $original
    - $original has $n $kind counters
    - $wanted is nothing or $kind
    - $holder is one of $things
  then:
    - $n $kind counters are put on $holder

- rule: double-counters
  cites: 701.10e
  says: To double counters is to put on as many as are already there.
  when:
    - a player is told to "double each kind of counter on $things"
    - $holder is one of $things
    - $holder has $n $kind counters
  then:
    - $n $kind counters are put on $holder

- rule: each-counter-is-put
  cites: [122.6, 122.7, 603.2c]
  says: An ability that watches for "a counter" sees each one of several, and so can watch for the fourth.
  when:
    - $n $kind counters are put on $holder
    - the event has just happened
    - $holder has $held $kind counters
    - $number is each number from $held minus $n plus 1 to $held
  then:
    - the event counts as $kind counter number $number is put on $holder

- rule: counters-cease-with-the-object
  cites: 122.2
  says: Counters on an object that changes zones are not removed; they just stop existing.
  when:
    - an event counts as $form
    - $form is that $object leaves the battlefield
    - the event is seen from just before
    - $object has some counters
    - $trigger watches for "one or more counters are removed from $filter"
    - $object fits $filter
  then:
    - $trigger does not trigger when $form because "its counters ceased to exist and were not removed"
