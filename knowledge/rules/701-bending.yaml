- version: 2

- rule: airbend
  cites: [701.65a, 701.65b]
  says: The objects are exiled, and the owner of each card may cast it from there for {2}.
  when:
    - $player is told to "airbend $things"
    - $objects is the list of each $object where:
        - $object is one of $things
    - $objects is not empty
  then:
    - $player is to "exile $objects so that each may be cast for two mana"

- rule: waterbend
  cites: [701.67a, 701.67b]
  says: Tapping an artifact or creature pays for one generic mana of a waterbend cost, and of nothing else.
  when:
    - $player is spending mana so that $event
    - $helper is among those that may pay the waterbend cost
    - $source is the subject of $event
  then:
    - by "waterbend" $player may "tap $helper" to pay for $source with $helper in place of "generic"
