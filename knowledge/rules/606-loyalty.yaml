- version: 2

- rule: starting-loyalty
  cites: 306.5b
  says: A planeswalker enters with as many loyalty counters as its printed loyalty.
  when:
    - $permanent would enter under $player
    - $permanent is a planeswalker
    - not: an effect takes all abilities from $permanent
    - the copiable values of $permanent are $face
    - the loyalty of $face comes to $n as $permanent enters under $player
  then:
    - a rule about $permanent changes how it enters
    - instead it enters with $n more loyalty counters

- rule: loyalty-timing
  cites: 606.3
  says: A loyalty ability is activated at sorcery timing.
  when:
    - it is attempted that $event
    - $event is that a loyalty ability of $object is activated by $player
    - not: $player could cast a sorcery now
    - not:
        - an effect says "as though with flash, $pattern"
        - $event matches $pattern
  then:
    - the rules refuse $object because "a loyalty ability of $object can't be activated now"

- rule: one-loyalty-ability-a-turn
  cites: 606.3
  says: Only one loyalty ability of a permanent is activated in a turn.
  when:
    - it is attempted that a loyalty ability of $object is activated
    - earlier this turn a loyalty ability of $object is activated
    - $used is the number of ways in which:
        - earlier this turn a loyalty ability of $object is activated at time $time
    - not:
        - that ability of $object may be used $most times each turn
        - $used is less than $most
  then:
    - the rules refuse $object because "a loyalty ability of $object was already activated this turn"

- rule: limit-is-raised
  cites: 101.1
  says: An effect may let an ability be activated more often than once each turn. Two such effects do not add up.
  when:
    - an effect says "the limit is $most each turn when $pattern"
    - it is attempted that $event
    - $event matches $pattern
  then:
    - that ability of the subject of $event may be used $most times each turn

- rule: loyalty-cost
  cites: 606.4
  says: A loyalty cost puts on, or takes off, that many loyalty counters.
  when:
    - $player is told to "pay a loyalty cost of $amount"
    - $amount comes to $n
  cases:
    - when:
        - $n is more than 0
      then:
        - $n loyalty counters are put on the source
    - when:
        - $n is less than 0
      then:
        - 0 minus $n loyalty counters are removed from the source by $player

- rule: too-little-loyalty
  cites: 606.6
  says: A negative loyalty cost needs at least that many loyalty counters.
  when:
    - a player is told to "pay a loyalty cost of $amount"
    - $amount comes to $n
    - '"the number of loyalty counters on this" comes to $held'
    - $held plus $n is less than 0
  then:
    - the rules refuse the source because "it has too few loyalty counters"

- rule: loyalty-costs-combine
  cites: 606.5
  says: All the loyalty counters that a cost adds or removes are taken together, as one change.
  when:
    - '"some loyalty" is one of the costs'
    - the cost is worked out for something
    - $total is the total of $n where:
        - '"$amount loyalty" is one of the costs'
        - $amount comes to $n
  then:
    - '"$total loyalty" is paid in place 0'
