# Attacking bands, and who divides the damage of what faces a creature with banding.
- version: 2

- rule: illegal-band
  cites: [508.1e, 702.22c, 702.22d]
  says: A band attacks one defender. It is creatures with banding and at most one without, or creatures of one quality, one of which bands with others of it.
  when:
    - $first is in the band $first
    - someone declares attackers
    - $plain is the number of ways in which:
        - $member is in the band $first
        - $member does not have banding
    - $plain is more than 1
    - not:
        - $leader is in the band $first
        - $leader bands with other $quality
        - not:
            - $other is in the band $first
            - not: $other fits $quality as said by $leader for nothing
  then:
    - the rules refuse $first because "$first can't be in that band, which may have only one creature without banding"

- rule: leaves-its-band
  cites: [702.22e, 702.22f]
  says: A band lasts for the combat, whatever abilities are lost, but a creature that leaves combat leaves it.
  when:
    - $object is in the band $band
    - any:
        - $object leaves combat
        - $object phases out with something
        - the end of combat step ends
        - the turn of someone reaches the cleanup step
  then:
    - it is no longer so that $object is in the band $band

- rule: band-is-blocked-as-one
  cites: 702.22h
  says: What blocks one creature of a band blocks them all, even those that it could not have blocked.
  when:
    - $mate is in a band with $attacker
    - $blocker is declared as blocking $attacker
    - not: $blocker is declared as blocking $mate
  then:
    - $blocker comes to block $mate through its band

- rule: rest-of-the-band-is-blocked
  cites: 702.22h
  says: Each other creature of the band becomes blocked by that same blocker.
  when:
    - $blocker comes to block $mate through its band
    - $player controls $blocker
  then:
    - next, $blocker blocks $mate
    - next, $mate is blocked by $blocker
    - next, $mate becomes blocked
    - next, for $player it becomes so that $blocker is blocking $mate
    - next, for $player it becomes so that $mate is blocked

- rule: effect-blocks-the-band
  cites: 702.22i
  says: An effect that makes one creature of a band blocked makes them all blocked.
  when:
    - $mate is in a band with $attacker
    - a player is told to "$things becomes blocked"
    - $attacker is one of $things
    - $mate is not blocked
  then:
    - $mate becomes blocked
    - from now on $mate is blocked

- rule: banding
  cites: [702.22j, 702.22k]
  says: The controller of a creature with banding assigns the damage of a creature that it blocks or is blocked by.
  when:
    - $source is in combat with $creature
    - $creature has banding
    - $player controls $creature
  then:
    - $player assigns the damage of $source

- rule: bands-with-other
  cites: [702.22j, 702.22k, 702.22b]
  says: So does the controller of a creature that bands with others of its quality, if the same creature faces another such.
  when:
    - $source is in combat with $creature
    - $creature bands with other $quality
    - $creature fits $quality as said by $creature for nothing
    - $source is in combat with $other
    - $other is not $creature
    - $other fits $quality as said by $creature for nothing
    - $player controls $creature
  then:
    - $player assigns the damage of $source

- define: instance_of
  kind: filter
  cites: 702.22b
  says: To lose banding is to lose every "bands with other" as well.
  when:
    - test: >-
        head($it) == 'bands with other'
        and ($value == 'banding' or (head($value) == 'bands with other' and subject($value) == 'anything'))
