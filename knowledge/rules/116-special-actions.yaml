# A keyword may mean {special: COST, do, only, keyword, from}: something that a player pays for and does at once.
- version: 2

- rule: special-action-is-taken
  cites: 116.1
  says: A special action does not use the stack, and is not an activated ability.
  when:
    - $player takes $effect of $object as a special action
  then:
    - the cost is worked out for the event that $player takes the special action $effect

- rule: special-action-from-the-wrong-place
  cites: [116.2, 702.170f]
  says: A player takes a card's special action only with their own card, from the zone that it names or that an effect lets them plot from.
  when:
    - $player takes $effect of $object as a special action
    - not:
        - $effect is still in force
        - $player controls or else owns $object
    - not:
        - the keyword of $effect is "plot"
        - $other_effect says "you may plot $things"
        - the controller of $other_effect is $player
        - $object is one of $things
  then:
    - the rules refuse $object because "that player can't do that with $object from where it is"

- rule: special-action-has-its-time
  cites: 116.2
  says: Each special action says when it may be taken.
  when:
    - $player takes $effect of $object as a special action
    - $restriction is among the restrictions of $effect
    - not:
        - the keyword of $effect is "foretell"
        - an effect says "$who may foretell on any player's turn"
        - $player fits $who
  then:
    - $object is allowed only $restriction
