# An object's characteristics before any continuous effect, and as it last was.
- version: 2

- rule: split-card-is-both-halves
  cites: 709.4
  says: Off the stack, a split card has the characteristics of both halves together.
  when:
    - $card is a $layout card with the faces $left and $right
    - $layout is "split" or "aftermath"
    - not: $card shows face something
    - not: $card is a Room card with the halves $left and $right
  then:
    - the copiable values of $card are both $left and $right together

- rule: entered-as-a-copy
  cites: [707.5, 707.2]
  says: What enters as a copy has the copied values from the start.
  when:
    - $object entered as a copy of $face
  then:
    - the copiable values of $object are $face

- rule: face-down
  cites: 708.2a
  says: A face-down spell or permanent is a 2/2 creature with no name, cost, subtypes or text.
  when:
    - $object is face down
    - $object is in $zone
    - $zone is the stack or the battlefield
    - not: $object shows the values something
  then:
    - the starting values of $object are a nameless 2/2 creature

- rule: starting-colors
  cites: 202.2
  says: An object has the colors of its mana cost, or of its color indicator.
  when:
    - the starting values of $object are $face
    - any:
        - all:
            - the color indicator of $face is nothing
            - $color is among the colors in the cost of $face
        - $color is among the color indicator of $face
  then:
    - $object has the color $color

- rule: last-known-power
  cites: 608.2h
  says: An object that has gone is known as it last was.
  when:
    - $object last had $value as its power
  then:
    - $object has power $value

- rule: last-known-toughness
  cites: 608.2h
  says: An object that has gone is known as it last was.
  when:
    - $object last had $value as its toughness
  then:
    - $object has toughness $value

- rule: no-controller
  cites: [109.4, 108.4]
  says: Only what is on the battlefield or the stack has a controller.
  when:
    - $object is asked about
    - $object is in some zone
    - not: someone controls $object
  then:
    - $object has no controller
