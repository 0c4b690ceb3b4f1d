# A chapter is a trigger on the lore counter of that number; section 603 sees to it.
- version: 2

- rule: final-chapter
  cites: 714.2d
  says: A Saga's final chapter is the highest among its chapter abilities.
  when:
    - $saga is a Saga
    - $last is the greatest $n where:
        - $saga has $ability
        - $n is among the chapters of $ability
  then:
    - the final chapter of $saga is number $last

- rule: saga-enters-with-lore
  cites: 714.3a
  says: A Saga without read ahead enters with a lore counter, by an ability that it can lose like any other.
  when:
    - $saga is entering
    - $saga is a Saga
    - $saga does not have read ahead
    - not: an effect takes all abilities from $saga
    - something moves to the battlefield, becoming $saga
  then:
    - a rule about $saga changes how it enters
    - instead it enters with 1 more lore counter

- rule: read-ahead
  cites: [714.3b, 702.155b]
  says: A Saga with read ahead enters with as many lore counters as the chapter that its controller picks.
  when:
    - $saga is entering
    - $saga has read ahead
    - the final chapter of $saga is number $last
    - something moves to the battlefield, becoming $saga by $player
    - $chapters is the list of each $n where:
        - $n is each number from 1 to $last
  then:
    - a rule about $saga changes how it enters for $player
    - the replacement first carries out "start at chapter a chosen one of $chapters"

- rule: skipped-chapters
  cites: 702.155a
  says: In the turn that it enters, such a Saga's chapter triggers only at exactly that many lore counters.
  when:
    - $trigger sees its event
    - $saga is the source of $trigger
    - $trigger has chapters
    - $saga has read ahead
    - earlier this turn $saga enters
    - $saga does not have the ordinal of the event of $trigger lore counters
  then:
    - $saga keeps $trigger from triggering

- rule: saga-advances
  cites: 714.3c
  says: As their first main phase begins, a player puts a lore counter on each of their Sagas; no effect does this.
  when:
    - the main step of $player begins
    - the final chapter of $saga is number something
    - $saga is on the battlefield
    - $player controls $saga
  then:
    - 1 lore counter is put on $saga by no effect by $player

- rule: saga-is-over
  cites: [704.5s, 714.4]
  says: A Saga that has reached its final chapter is sacrificed once none of its chapters waits to resolve.
  when:
    - $saga has $n lore counters
    - the final chapter of $saga is number $last
    - $n is at least $last
    - $saga is on the battlefield
    - not:
        - any:
            - $trigger of $saga has triggered and waits
            - all:
                - $trigger of $saga is on the stack as $object
                - $object is in some zone
        - $trigger has a chapter
  then:
    - $saga is sacrificed

- rule: final-chapter-resolves
  cites: [714.2e, 608.2p]
  says: The final chapter ability is the one that has the Saga's last number.
  when:
    - $object ceases to exist with the outcome "yes"
    - $trigger of $saga is on the stack as $object
    - the final chapter of $saga is number $last
    - $last is among the chapters of $trigger
    - the ordinal of the cause of $trigger is $last
  then:
    - the event counts as the final chapter ability of $saga resolves
