- version: 2

- rule: return-together
  cites: [610.3, 610.3c, 610.3d]
  says: Cards exiled until something leaves return under their owners' control, all at once if their keepers left together.
  when:
    - something is exiled from $zone until $source leaves
    - $source moves from the battlefield by $player at time $time
    - $time is the least $moment where:
        - something is exiled from $zone until $other leaves
        - $other moves from the battlefield at time $moment
    - $cards is the list of each $card where:
        - $card is exiled from $zone until $other leaves
        - $other moves from the battlefield
  then:
    - $player is to "return $cards to $zone under their owners' control" for $source
