# The total cost of a spell or activated ability, in the order that 601.2f gives.
- version: 2

- rule: mana-cost-is-the-start
  cites: 601.2f
  says: The total cost starts from the mana cost, unless an alternative cost replaces it.
  when:
    - a player is casting $spell
    - not: an alternative cost is used
    - $spell has the mana cost $mana
  then:
    - the payment of $mana is the starting cost

- rule: alternative-cost-is-the-start
  cites: [601.2f, 118.9]
  says: An alternative cost is paid in place of the mana cost.
  when:
    - a player is casting something
    - the caster chose an option for $cost
  then:
    - $cost is the starting cost

- rule: announced-additional-cost
  cites: [601.2f, 118.8]
  says: The additional costs that were announced are added.
  when:
    - a player is casting something
    - the caster chose an option also paying $cost $n times as $instance
  then:
    - $cost is an announced cost $n times for $instance

- rule: mandatory-additional-cost
  cites: [601.2f, 118.8]
  says: A spell's own additional costs are added.
  when:
    - a player is casting $spell
    - $effect of $spell says "casting it also costs $cost"
    - $effect is not optional
  then:
    - $cost is a mandatory cost for the place of $effect

- rule: cost-of-a-mode
  cites: [700.2h, 702.172a, 702.183a]
  says: The cost that is printed with a mode is added when that mode is chosen.
  when:
    - a player is casting something
    - $cost is among the costs of the chosen modes in place $mode
  then:
    - $cost is a mode's cost for $mode

- rule: cost-of-a-mode-is-behind-it
  cites: 700.2h
  says: A mode's cost was paid as the spell was cast.
  when:
    - a player is told to "(this mode costs something)"
  then:
    - it is remarked that "the cost of that mode has been paid"

- rule: activation-cost
  cites: 602.2b
  says: An activated ability's cost is worked out and paid as a spell's is.
  when:
    - any:
        - all:
            - a player is activating $effect of something
            - not: something is paid in place of the activation cost
            - $cost is the cost of $effect
        - $cost is paid in place of the activation cost
  then:
    - $cost is the starting cost

- rule: cost-added-by-an-effect
  cites: [601.2f, 118.8]
  says: Another effect may add a cost that is not mana.
  when:
    - the cost is worked out for $event
    - $effect says "also costs $cost times $times when $pattern"
    - $event matches $pattern
    - $times comes to $n times for $event
  then:
    - $cost is an effect's cost $n times for the source of $effect along with the place of $effect

- rule: cost-equal-to-no-mana-cost
  cites: 118.6
  says: A cost that is based on the mana cost of an object that has none can't be paid.
  when:
    - any:
        - all:
            - a player is activating $effect of $object
            - $cost is the cost of $effect
        - all:
            - a player is casting $object
            - the caster chose an option for $cost
    - $cost includes "its mana cost"
    - not: $object has the mana cost something
  then:
    - the rules refuse $object because "$object has no mana cost to pay"

- rule: mana-before-changes
  cites: [601.2f, 107.3a]
  says: The mana in those costs is added up, with each X at its announced value.
  when:
    - the cost is worked out for something
    - the mana in the costs adds up to $mana with each X announced
    - show: the text of something makes X something
  then:
    - the cost starts at $mana

- rule: cost-increase
  cites: 601.2f
  says: Cost increases are added.
  when:
    - the cost is worked out for $event
    - $effect says "costs $mana more times $times when $pattern"
    - $event matches $pattern
    - $times comes to $n times for $event
    - $n is more than 0
  then:
    - $effect makes it cost $n lots of $mana more

- rule: cost-reduction
  cites: [601.2f, 118.7a]
  says: Reductions come after increases, and a generic one takes off generic mana only.
  when:
    - the cost is worked out for $event
    - $effect says "costs $mana less times $times when $pattern"
    - $event matches $pattern
    - $times comes to $n times for $event
    - $n is more than 0
    - any:
        - $effect does not have an optional cost
        - the offer of $effect was taken
  then:
    - $effect makes it cost $n lots of $mana less

- rule: cost-minimum
  cites: 601.2f
  says: An effect that sets the total directly comes last.
  when:
    - the cost is worked out for $event
    - $effect says "costs at least $least mana when $pattern"
    - $event matches $pattern
  then:
    - $effect makes it cost $least generic mana at least

- rule: total-cost
  cites: 601.2f
  says: The total is the starting cost, plus additions and increases, minus reductions, and then any minimum.
  when:
    - the cost after increases and reductions is $mana
    - $minimum is the greatest $n where:
        - any:
            - $n is 0
            - all:
                - an effect makes it cost $least at least
                - $n is the mana value in $least
    - $short is $minimum minus the mana value in $mana
    - $extra is $short generic mana
  then:
    - the total mana cost is $mana together with $extra

- rule: costs-other-than-mana
  cites: 601.2h
  says: The other costs are paid in any order, so those that take an object away go last.
  when:
    - $part is one of the costs in place $place
    - not: the word for $part is "mana" or "loyalty"
  cases:
    - when:
        - hide: to pay the word for $part takes an object away
      then:
        - $part is paid last in place $place
    - then:
        - $part is paid in place $place

- rule: phyrexian-life
  cites: 107.4f
  says: A Phyrexian symbol may be paid with 2 life in place of its mana.
  when:
    - $n Phyrexian symbols are to be paid with life
    - $n is more than 0
    - $life is 2 times $n
  then:
    - '"pay $life life" is paid in place 3'

- table: costs-that-take-an-object-away
  cites: 601.2h
  says: These costs may take away an object that another cost needs.
  sentence: to pay $word takes an object away
  columns: [word]
  rows: [sacrifice, exile, move, discard, cycle, do]
