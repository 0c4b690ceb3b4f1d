# Paying a mana cost with life, with another player's help, or with only some kinds of mana.
- version: 2

- rule: life-in-place-of-mana
  cites: [118.3, 119.4]
  says: An effect may let life be paid in place of each mana of one color in a cost, hybrid symbols included.
  when:
    - $player owes $mana
    - $effect says "you may pay $life life in place of each $color mana in a cost"
    - the controller of $effect is $player
    - paying for $n symbols of $color in another way leaves $left of $mana
  then:
    - the source of $effect lets $n times $life life be paid and leaves $left

- rule: offering
  cites: [702.48a, 702.48b]
  says: Offering lets a permanent of that kind be sacrificed as an additional cost. It is picked as the cost is announced.
  when:
    - $card, as it would be cast, has "offering $subtype"
    - $filter describes a permanent of the kind $subtype
  then:
    - $card may be cast with offering also paying "sacrifice that offered"
    - as that is announced the player picks "a chosen $filter of you" as "offered"

- rule: offering-costs-less
  cites: [702.48a, 702.48c]
  says: The total is less by the mana cost of what is offered, and colored mana that cancels nothing comes off the generic part.
  when:
    - the caster chose offering
    - a player is casting $spell
    - '"that offered" names $permanent'
    - $permanent has the mana cost $mana
  then:
    - a rule about $spell takes $mana with X at 0 off the cost

- rule: assist
  cites: 702.132a
  says: With assist, the caster may choose another player to pay some of the generic mana.
  when:
    - $card, as it would be cast, has assist
  then:
    - $card may be cast with assist any number of times
    - as that is announced the player picks "a chosen opponent" as "helper"

- rule: another-player-assists
  cites: 702.132a
  says: The chosen player pays their share of the generic mana from their own sources.
  when:
    - the caster chose assist $n times
    - a player is casting something
    - '"that helper" names $player'
    - the total mana cost is $mana
    - $share is the lesser of $n and the generic mana in $mana
  then:
    - $player pays $share generic mana of the cost

- rule: only-some-mana-for-x
  cites: [106.6, 601.2h]
  says: Where only some mana may be spent on X, that much of the generic mana needs it. Reductions come off that part first.
  when:
    - any:
        - all:
            - a player is casting $spell
            - $spell has, itself or by a keyword, "only $colors mana may be spent on X"
        - all:
            - a player is activating $effect of something
            - $restriction is among the restrictions of $effect
            - $restriction reads "with $colors mana for X"
    - the total mana cost is $mana
    - $mana becomes $owed once what is left of X needs one of $colors
  then:
    - with the mana for X it must be paid as $owed

- rule: ability-takes-only-some-mana
  cites: [602.2b, 601.2h]
  says: An ability may say which mana can be spent to activate it.
  when:
    - $player is spending mana so that an ability number $place of $object is activated
    - the ability $place of $object takes only mana of $types
    - there is $type mana from $origin to spend
    - $type is not among $types
  then:
    - the spell takes no $type mana from $origin

- rule: buyback-costs-less
  cites: [601.2f, 702.27a]
  says: Reductions to a buyback cost take off no more, all together, than the generic mana in that cost.
  when:
    - the caster chose buyback also paying $cost
    - a player is casting $spell
    - $part is among $cost
    - $part is a payment of the mana $mana
    - $total is the total of $n where:
        - an effect says "buyback costs cost $n less"
    - $off is the lesser of $total and the generic mana in $mana
    - $off is more than 0
  then:
    - a rule about $spell takes $off generic mana off the cost

- rule: cost-needs-it-attached
  cites: [118.3, 701.3d]
  says: Only something that is attached can be unattached for a cost.
  when:
    - a player is told to "unattach $things"
    - $things names $object
    - not: $object is attached to something
  then:
    - the rules refuse $object because "$object is not attached to anything"

- rule: paying-a-mana-cost
  cites: 107.3h
  says: To pay an object's mana cost is to pay that much mana, with X at 0 unless the object is a spell.
  when:
    - $player is told to "the mana cost of something"
    - the instruction asks for the mana $mana
  then:
    - $player is to the payment of $mana

- rule: no-mana-cost-to-pay
  cites: 118.6
  says: The mana cost of an object that has none can't be paid.
  when:
    - any:
        - a player is told to "the mana cost of $things"
        - all:
            - the cost is worked out for something
            - $part is stated as a cost
            - $part reads "the mana cost of $things"
    - $things names $object
    - not: $object has the mana cost something
  then:
    - the rules refuse $object because "$object has no mana cost to pay"
