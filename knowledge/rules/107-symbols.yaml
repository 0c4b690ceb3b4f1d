- version: 2

- define: in_place_of_negative
  kind: amount
  cites: 107.1b
  says: A negative number counts as 0 where it would be the result of an effect.
  when:
    - $value comes to $n
    - $n is less than 0
  gives: 0

- define: doubling
  kind: amount
  cites: [701.11b, 701.11c]
  says: To triple a power or toughness is to add it twice more, even if it is negative.
  when:
    - the word for $value is "times"
    - $value comes to $n
  gives: $n

- define: doubling
  kind: amount
  cites: [107.1b, 701.10c]
  says: Doubling a negative power or toughness takes that much away again.
  when:
    - $value comes to $n
    - $n is less than 0
  gives: $n

- define: doubling
  kind: amount
  cites: 701.10b
  says: To double a power or toughness is to add it again.
  when:
    - $value comes to $n
  gives: $n

- define: mana_value
  kind: amount
  cites: 107.2
  says: With no exiled card to measure, the number is 0.
  when:
    - $value reads "the cards exiled with something"
    - not: $value names something
  gives: 0

- define: X
  kind: amount
  cites: 107.3j
  says: In an ability that a permanent has only as a copy of another, an undefined X is 0.
  when:
    - the ability is about a permanent that was cast with an X and enters as a copy
  gives: 0

- define: X
  kind: amount
  cites: 107.3n
  says: A delayed trigger uses the X of the spell that made it.
  when:
    - the ability was left behind by a spell whose X was $n
  gives: $n

- rule: tap-symbol
  cites: 107.5
  says: The tap symbol in a cost means tapping this permanent.
  when:
    - $player is told to "{T}"
  then:
    - $player taps the source

- rule: tap-symbol-needs-untapped
  cites: 107.5
  says: A permanent that is already tapped can't pay the tap symbol.
  when:
    - any:
        - all:
            - a player is activating $effect of $permanent
            - the cost of $effect includes "{T}"
        - all:
            - a player is told to "{T}"
            - $permanent is the source
    - any:
        - $permanent is tapped
        - $permanent is not on the battlefield
  then:
    - the rules refuse $permanent because "$permanent can't be tapped to pay {T}"

- rule: untap-symbol
  cites: 107.6
  says: The untap symbol in a cost means untapping this permanent.
  when:
    - $player is told to "{Q}"
  then:
    - the source becomes untapped

- rule: untap-symbol-needs-tapped
  cites: 107.6
  says: A permanent that is already untapped can't pay the untap symbol.
  when:
    - a player is told to "{Q}"
    - not:
        - the source is tapped
        - the source is in some zone
  then:
    - the rules refuse the source because "it must be tapped to pay {Q}"

- rule: x-is-zero-when-not-paid
  cites: 107.3b
  says: When a spell is cast without paying a cost that has X in it, X must be 0.
  when:
    - a player is casting $spell
    - the value of X is more than 0
    - $spell has the mana cost $cost
    - $cost has an X in it
    - not:
        - $part is one of the costs
        - $part has an X in it
  then:
    - the rules refuse $spell because "X must be 0 for $spell"
    - $spell can't be paid for because "X must be 0"

- rule: x-is-defined
  cites: 107.3c
  says: Where an ability's text says what X is, that is its value.
  when:
    - a player is activating $effect of $object
    - $restriction is among the restrictions of $effect
    - $restriction reads "with X equal to $amount"
    - $amount comes to $n times
  then:
    - the text of $object makes X $n

- rule: defined-x-is-not-chosen
  cites: 107.3c
  says: A player can't pick a value for an X that the text defines.
  when:
    - the text of $object makes X $n
    - a player is activating something of $object
    - the value of X is not $n
  then:
    - the rules refuse $object because "the text of $object makes X $n"

- rule: x-of-a-special-action
  cites: 107.3d
  says: An X in the cost of a special action is chosen just before it is paid.
  when:
    - a player takes $effect of $object as a special action
    - the price of $effect has an X in it
  then:
    - a cost of $object has an X
