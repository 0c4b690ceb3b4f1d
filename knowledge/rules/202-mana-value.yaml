- version: 2

- rule: mana-value
  cites: 202.3
  says: Mana value is the total of the mana cost, in which X is 0 off the stack and what was announced on it.
  when:
    - $object has the mana cost $cost
    - $x is the total of $announced where:
        - any:
            - $object is judged as a spell with X at $announced
            - all:
                - X was $announced for $object
                - any:
                    - $object is on the stack
                    - $object has left the stack
    - $mana is $cost with X at $x
  then:
    - $object has mana value the mana value in $mana

- rule: mana-value-of-a-back-face
  cites: 202.3b
  says: The back face of a transforming card has the mana value of its front.
  when:
    - $object shows face 1
    - not: $object has the mana cost something
    - $object is not face down
    - $object is a $layout card with the faces $front and $back
    - $layout is "transform" or "flip"
    - the copiable values of $object are $back
  then:
    - the front of $object has mana value the mana value in the cost of $front

- rule: mana-value-of-a-back-face-that-has-left
  cites: [202.3b, 608.2h]
  says: A transforming card that left with its back face up is remembered with the mana value of its front.
  when:
    - $object last had $back as its "copiable"
    - not: $object has the mana cost something
    - $object was the transforming card with the faces $front and $back
    - not: $object is face down
  then:
    - the front of $object has mana value the mana value in the cost of $front

- rule: mana-value-without-a-cost
  cites: 202.3a
  says: An object with no mana cost has mana value 0, back faces aside.
  when:
    - someone owns $object
    - not: $object has the mana cost something
    - $value is the total of $amount where:
        - the front of $object has mana value $amount
  then:
    - $object has mana value $value

- rule: x-counts-on-the-stack
  cites: 202.3e
  says: X adds to a mana value only while the object is on the stack.
  explains:
    - $object has mana value something
  when:
    - $object has the mana cost $cost
    - $cost has an X in it
