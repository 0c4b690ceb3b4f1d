# Keywords that let something else stand in for mana, once the total cost is known.
- version: 2

- rule: convoke
  cites: [702.51a, 702.51b]
  says: With convoke, tapping a creature pays for one generic mana, or one mana of its color.
  when:
    - $player is spending mana so that $spell is cast
    - $spell has, itself or by a keyword, convoke
    - $player has $creature that is "creature untapped"
    - $colors is the list of each $color where:
        - $creature has the color $color
  then:
    - by convoke $player may "tap $creature" to pay for $spell with $creature in place of $colors along with "generic"

- rule: delve
  cites: [702.66a, 702.66b]
  says: With delve, exiling a card from your graveyard pays for one generic mana.
  when:
    - $player is spending mana so that $spell is cast
    - $spell has, itself or by a keyword, delve
    - $player has $card that is "card" in the graveyard
  then:
    - by delve $player may "exile $card" to pay for $spell with $card in place of "generic"

- rule: improvise
  cites: [702.126a, 702.126b]
  says: With improvise, tapping an artifact pays for one generic mana.
  when:
    - $player is spending mana so that $spell is cast
    - $spell has, itself or by a keyword, improvise
    - $player has $artifact that is "artifact untapped"
  then:
    - by improvise $player may "tap $artifact" to pay for $spell with $artifact in place of "generic"
