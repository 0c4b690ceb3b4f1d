# A player's mana pool, and what empties it.
- version: 2

- rule: mana-goes-to-the-pool
  cites: 106.4
  says: Mana that is produced goes into its player's pool.
  when:
    - something produces $mana by $player
    - $type is among the mana types of $mana
    - $n is the amount of $type in $mana
  then:
    - $n $type mana from the origin of the event goes into the pool of $player

- define: unspent
  kind: amount
  cites: 106.4
  says: Unspent mana is the mana in a player's pool.
  when:
    - $n is the total of $amount where:
        - the controller has $amount unspent $value mana
  gives: $n

- rule: pools-empty
  cites: [106.4, 500.5]
  says: Unspent mana is lost as each step and phase ends.
  when:
    - the $step step ends
    - $player has some unspent mana
  then:
    - once for all of them, the pool of $player empties at the end of $step

- rule: losing-unspent-mana
  cites: 106.4
  says: An effect may have a player lose their unspent mana at once.
  when:
    - $player is told to "lose all unspent mana"
  then:
    - the pool of $player empties

- rule: player-keeps-mana
  cites: [106.4, 101.1]
  says: An effect may let a player keep unspent mana as steps and phases end.
  when:
    - the pool of $player empties at the end of $step
    - an effect says "$who keeps unspent $types mana as steps and phases end"
    - there is $step
    - $player fits $who
    - $types names $type
    - $player has some unspent $type mana from $origin
  then:
    - $player keeps the $type mana from $origin

- rule: this-mana-stays
  cites: [106.4, 101.1]
  says: Mana that is kept until the turn or the combat ends is lost only then.
  when:
    - the pool of $player empties at the end of $step
    - $player has some unspent $type mana from $origin
    - there is $step
    - $origin has a duration
    - $step is not cleanup
    - any:
        - the duration of $origin reads "the end of the turn"
        - $step is not end of combat
  then:
    - $player keeps the $type mana from $origin

- rule: emptied-pool
  cites: 106.4
  says: Mana that is lost leaves the pool.
  when:
    - $player would lose $amount $type mana from $origin
  then:
    - $amount $type mana from $origin leaves the pool of $player

- rule: lost-mana-changes-type
  cites: [106.4, 614.1a]
  says: Mana that changes type instead of being lost keeps its restrictions and effects.
  when:
    - $player would lose $amount $type mana from $origin
    - $types is the list of each $new where:
        - the mana that $player would lose turns into $new
    - $types is not empty
    - $first is the first of $types
  then:
    - $amount $first mana from $origin goes into the pool of $player

- rule: losing-mana-costs-life
  cites: 106.4
  says: Losing mana costs life only while an effect says so.
  when:
    - $effect says "$who loses life for each unspent mana lost"
    - $player would lose $amount $type mana from $origin
    - $player fits $who
    - not: the mana that $player would lose turns into something
  then:
    - as a result $player loses $amount life

- keyword: firebending N
  cites: 702.189a
  says: Firebending adds red mana on attacking, which is kept until combat ends.
  means: Whenever this creature attacks, add N {R}. Until end of combat, you don't lose this mana as steps and phases end.
