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
  cites: 116.2
  says: A player takes a card's special action only with their own card, from the zone that it names.
  when:
    - $player takes $effect of $object as a special action
    - not:
        - $effect is still in force
        - $player controls or else owns $object
  then:
    - the rules refuse $object because "that player can't do that with $object from where it is"

- rule: special-action-has-its-time
  cites: 116.2
  says: Each special action says when it may be taken.
  when:
    - a player takes $effect of $object as a special action
    - $restriction is among the restrictions of $effect
  then:
    - $object is allowed only $restriction
