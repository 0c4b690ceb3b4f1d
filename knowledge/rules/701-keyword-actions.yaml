- version: 2

- rule: attach
  cites: 701.3a
  says: To attach is to put it onto something that it could legally be on.
  when:
    - a player is told to "attach $things to $hosts"
    - $object is one of $things
    - $object is on the battlefield
    - $host is one of $hosts
    - $object is not attached to $host
    - $object could be attached to $host
    - not:
        - $other is one of $hosts
        - $other is not $host
        - $object could be attached to $other
  then:
    - $object becomes attached to $host

- rule: becomes-attached
  cites: [701.3c, 613.7e]
  says: What is attached to something new gets a new timestamp.
  when:
    - $object becomes attached to $host
  then:
    - it is no longer so that $object is attached to something
    - $object gets a new timestamp
    - from now on $object is attached to $host

- rule: counter
  cites: 701.6a
  says: To counter a spell or ability is to take it off the stack unresolved.
  when:
    - a player is told to "counter $things"
    - $things names $object
    - $object is on the stack
  then:
    - $object is countered

- rule: countered-spell
  cites: 701.6a
  says: A countered spell goes to its owner's graveyard, and a countered ability ceases to exist.
  when:
    - $object is countered
  cases:
    - when:
        - $object is represented by a card
      then:
        - once for all of them, $object moves to the new zone of the event or else the graveyard with the position of the event
            as its position
    - then:
        - once for all of them, $object ceases to exist

- rule: destroy
  cites: 701.8a
  says: To destroy a permanent is to put it into its owner's graveyard.
  when:
    - a player is told to "destroy $things"
    - $object is one of $things
    - $object is on the battlefield
  then:
    - $object is destroyed

- rule: discard
  cites: 701.9a
  says: To discard is to put a card from its owner's hand into their graveyard.
  when:
    - a player is told to "discard $things"
    - $things names $card
    - $card is in the hand
  then:
    - $card is discarded

- rule: exile
  cites: [701.13a, 610.3a, 610.3b]
  says: To exile is to move it to the exile zone; "until" something leaves, only if that is still there.
  when:
    - a player is told to "exile $things until $holders leaves the battlefield"
    - $object is one of $things
    - $object is represented by a card
    - $object is not in exile
    - $present is the list of each $holder where:
        - $holders names $holder
        - any:
            - $holder is in some zone
            - $holder is phased out
    - any:
        - $present is not empty
        - $holders is nothing
  then:
    - $object is exiled until the first of $present leaves

- rule: fight
  cites: [701.14a, 701.14b]
  says: Creatures that fight deal damage equal to their power to each other, if both are still creatures in play.
  when:
    - a player is told to "$things fights $others"
    - $one is one of $things that is "creature permanent"
    - $other is one of $others that is "creature permanent"
    - $source and $recipient are $one and $other either way round
    - $source has power $power
    - $power is more than 0
    - $one is not $other
  then:
    - $source deals $power damage to $recipient

- rule: fight-itself
  cites: 701.14c
  says: A creature that fights itself deals twice its power to itself.
  when:
    - a player is told to "$things fights $others"
    - $creature is one of $things that is "creature permanent"
    - $creature is one of $others
    - $creature has power $power
    - $power is more than 0
  then:
    - $creature deals 2 times $power damage to $creature

- rule: regenerate
  cites: 701.19a
  says: Regenerating sets up a shield against the next destruction this turn.
  when:
    - a player is told to "regenerate $things"
    - $object is one of $things
  then:
    - an effect starts, to work once, that says "$object has a regeneration shield" until "the end of the turn"

- rule: regeneration-shield
  cites: [701.19a, 701.19c]
  says: In place of being destroyed, it is tapped, healed and removed from combat, unless it can't be regenerated.
  when:
    - $object is destroyed
    - the event is not beyond regeneration
    - $effect says "$object has a regeneration shield"
    - not: it is prohibited that $object regenerates
  then:
    - $effect replaces the event
    - instead $object regenerates

- rule: reveal-or-look
  cites: 701.20a
  says: Revealing or looking at a card does not move it.
  when:
    - a player is told to "reveal $things" or "look at $things"
    - $card is one of $things
  then:
    - $card is shown

- rule: sacrifice
  cites: 701.21a
  says: To sacrifice a permanent, its controller puts it into its owner's graveyard; this is not destroying it.
  when:
    - $player is told to "sacrifice $things"
    - $object is one of $things
    - $object is on the battlefield
    - $player controls $object
  then:
    - $player sacrifices $object

- rule: tap
  cites: 701.26a
  says: Only an untapped permanent can be tapped.
  when:
    - a player is told to "tap $things"
    - $object is one of $things
    - $object is on the battlefield
    - $object is not tapped
  then:
    - $object becomes tapped

- rule: untap
  cites: 701.26b
  says: Only a tapped permanent can be untapped.
  when:
    - a player is told to "untap $things"
    - $object is one of $things
    - $object is tapped
  then:
    - $object becomes untapped

- rule: transform
  cites: [701.27a, 701.27d, 701.27f]
  says: To transform a double-faced permanent is to turn its other face up, if that is no instant or sorcery, and it has not since.
  when:
    - a player is told to "transform $things"
    - $object is one of $things
    - $object is on the battlefield
    - $object is a $layout card with the faces $front and $back
    - $layout is "transform" or "modal_dfc"
    - not:
        - $face is among $front and $back
        - '"Instant" or "Sorcery" is among the types of $face'
    - not:
        - $object is the source
        - $object has been "turned over" since $time
        - the ability was put on the stack, or set up if it is delayed, at time $since
        - $time is more than $since
  then:
    - $object transforms

- rule: other-face-is-up
  cites: 613.7g
  says: A permanent that transforms gets a new timestamp.
  when:
    - $object transforms
    - $was is the total of $place where:
        - $object shows face $place
  then:
    - it is no longer so that $object shows face something
    - $object gets a new timestamp
    - from now on $object shows face 1 minus $was

- rule: proliferate
  cites: 701.34a
  says: To proliferate is to pick any permanents and players with counters, and give each one more of every kind it has.
  when:
    - $player is told to "proliferate"
    - $name is the label of the instruction
  then:
    - $player does this:
        - {one_more_of_each: {choose: {has_counter: any}, count: any}, as: $name}
        - make: {proliferates: $player}
