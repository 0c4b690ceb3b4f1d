# While a cost is being paid, the context has `paying`, and an instruction that can't be done in full is forbidden.
- version: 2

- rule: too-little-to-pay-with
  cites: 118.3
  says: A cost can't be paid without everything that it asks for.
  when:
    - $player lacks $things
  then:
    - the rules refuse $player because "$player can't pay a cost that takes $things"

- rule: too-little-mana
  cites: [118.3, 601.2h]
  says: A mana cost must be paid in full.
  when:
    - $player can't make $mana
  then:
    - the rules refuse $player because "$player does not have enough mana to pay $mana"

- rule: cost-needs-the-spell-cast
  cites: 118.3
  says: A cost of casting a spell is not paid if the spell can't be cast.
  when:
    - the spell that $source asks for was not cast
  then:
    - the rules refuse $source because "the spell that $source asks for can't be cast"

- table: cost-object-is-gone
  cites: 118.3
  says: An object that is no longer there can't pay a cost.
  columns: [word]
  rows: [sacrifice, discard, exile, move, reveal, tap, untap]
  when:
    - a player is told to $instruction
    - the word for $instruction is $word
    - the subject of $instruction names $object
    - not: $object is in some zone
    - not:
        - the payment is "effect"
        - something is one of $object
  then:
    - the rules refuse $object because "$object is no longer there to pay with"

- rule: cost-needs-own-permanent
  cites: 701.21a
  says: A player can sacrifice only a permanent that they control.
  when:
    - $player is told to "sacrifice $things"
    - $things names $object
    - not:
        - $object is on the battlefield
        - $player controls $object
  then:
    - the rules refuse $object because "$object can't be sacrificed by that player"

- rule: cost-needs-the-other-state
  cites: 118.3
  says: Only an untapped permanent can be tapped for a cost, and only a tapped one untapped.
  when:
    - any:
        - all:
            - a player is told to "tap $things"
            - $things names $object
            - $object is tapped
        - all:
            - a player is told to "untap $things"
            - $things names $object
            - $object is not tapped
  then:
    - the rules refuse $object because "$object is already as the cost would leave it"

- rule: cost-needs-the-counters
  cites: 118.3
  says: Counters that are not there can't be removed for a cost.
  when:
    - a player is told to "remove $amount $kind counters from $things"
    - $amount is not "all"
    - $amount comes to $wanted
    - $present is the list of each $holder where:
        - $holder is one of $things
    - '"the number of $kind counters on $present" comes to $held'
    - $held is less than $wanted
  then:
    - the rules refuse the source because "that cost takes $wanted of its $kind counters, and it has $held"

- rule: cost-needs-the-cards
  cites: [118.3, 701.17b]
  says: A cost can't take more cards from a library than it holds.
  when:
    - a player is told to $instruction
    - there is the payment
    - the subject of $instruction reads "the top $amount cards of the library of $whose"
    - $whose names $player
    - $amount comes to $n
    - $player has fewer than $n cards in their library
  then:
    - the rules refuse $player because "$player can't pay a cost that takes more cards than the library holds"

- rule: milling-must-be-possible
  cites: 701.17b
  says: A player can't choose to mill more cards than their library holds.
  when:
    - a player may choose to "may $steps"
    - $first is the first of $steps
    - the word for $first is "mill"
  then:
    - a player may choose to $first along with nothing only if that can be done

- rule: cost-needs-the-object
  cites: 118.3
  says: Counters can't be put on something that is no longer there.
  when:
    - a player is told to "put something something counters on $things"
    - not: something is one of $things
  then:
    - the rules refuse the source because "there is nothing to put the counters on"

- rule: cost-needs-the-card
  cites: 118.3
  says: A card can't be taken from a zone that it is not in.
  when:
    - a player is told to "exile $things"
    - the word for $things is "those"
    - not: something is one of $things
  then:
    - the rules refuse the source because "the card is not there"

- rule: no-mana-cost
  cites: 118.6
  says: A spell with no mana cost can be cast only for some alternative cost.
  when:
    - a player is casting $spell
    - not: $spell has the mana cost something
    - not: an alternative cost is used
  then:
    - the rules refuse $spell because "$spell has no mana cost to pay"
    - $spell can't be paid for because "it has no mana cost"

- rule: one-alternative-cost
  cites: 118.9a
  says: Only one alternative cost can apply to a spell.
  when:
    - a player is casting $spell
    - $n is the number of ways in which:
        - an alternative cost is used
    - $n is more than 1
  then:
    - the rules refuse $spell because "$spell can't be cast for two alternative costs"

- rule: without-paying-its-mana-cost
  cites: [118.9, 118.9d]
  says: Not paying the mana cost is an alternative cost, to which other costs and changes still apply.
  when:
    - a player means to cast $card
  then:
    - $card may be cast with free for no mana

- rule: alternative-cost-of-its-own
  cites: 118.9
  says: A card may offer a cost to pay in place of its mana cost.
  when:
    - $card, as it would be cast, has "may be cast for $cost if $condition"
    - the ability does not have a scope
  then:
    - $card may be cast with alternative for $cost only if $condition

- rule: alternative-cost-from-an-effect
  cites: 118.9
  says: An effect may offer a cost to pay in place of a spell's mana cost.
  when:
    - $player means to cast $card
    - $effect says "may be cast for $cost if $condition"
    - not:
        - $effect is once a turn
        - earlier this turn something is cast using the permission of $effect
    - $card is in $zone
    - $condition holds
    - the event that $card is cast from $zone by $player matches the scope of $effect
  then:
    - $card may be cast with alternative for $cost
    - that is the offer of $effect

- rule: optional-additional-cost
  cites: 118.8b
  says: Some additional costs may be left unpaid.
  when:
    - $card, as it would be cast, has "casting it also costs $cost"
    - the ability is optional
    - the ability is not counted
  then:
    - $card may be cast with additional also paying $cost

- rule: additional-cost-from-an-effect
  cites: 118.8b
  says: An effect may offer an additional cost that earns a reduction.
  when:
    - $player means to cast $card
    - $effect says "costs something less when $pattern"
    - $effect has an optional cost
    - the event that $card is cast by $player matches $pattern
  then:
    - $card may be cast with additional also paying the optional cost of $effect
    - that is the offer of $effect

- rule: may-not-be-paid-that-way
  cites: [101.2, 118.3]
  says: An effect may forbid paying life, or sacrificing, to cast spells or activate abilities.
  when:
    - any:
        - all:
            - $effect says "life can't be paid when $patterns"
            - a player is told to "pay $amount life"
            - $amount comes to $n
            - $n is more than 0
        - all:
            - $effect says "$filter can't be sacrificed to pay when $patterns"
            - a player is told to "sacrifice $things"
            - '"those of $things that are $filter" names something'
    - the thing being paid for matches one of $patterns
    - $forbidder is the source of $effect
  then:
    - the rules refuse the source because "that cost can't be paid because of $forbidder"

- rule: cost-needs-a-commander
  cites: 903.4f
  says: A cost that refers to a commander's color identity can't be paid by a player who has no commander.
  when:
    - a player is told to $instruction
    - there is the payment
    - $instruction mentions "the color identity of your commander"
    - not:
        - $card is a commander
        - the controller owns $card
  then:
    - the rules refuse the controller because "that cost needs a commander"

- rule: exiled-to-cast-it
  cites: 607.2q
  says: The cards that were exiled to pay for a permanent spell are exiled with the permanent that it becomes.
  when:
    - $spell moves from the stack to the battlefield, becoming $permanent
    - $card was exiled with $spell
  then:
    - from now on $card was exiled with $permanent
