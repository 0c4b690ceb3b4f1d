# Costs that take any number of things, so long as they add up to enough.
- version: 2

- rule: tap-creatures-for-their-power
  cites: [702.122a, 702.122d, 702.171a, 702.194a]
  says: Any number of untapped creatures are tapped, so long as their power adds up to enough.
  when:
    - $player is told to "tap any $filter with total power $total"
    - $barred is the list of each $creature where:
        - the keyword of the thing being paid for is "crew"
        - an effect says "it can't happen that $patterns"
        - $creature is a creature
        - the event that $creature crews the source matches one of $patterns
    - let: {$able: "= ('creature', 'untapped', $filter) + ((term('not', term('is', $barred)),) if $barred else ())"}
    - amount: {of: {fewest: {each: $able, of: actor}, worth: helping_power, total: $total}, in: $the_context, is: $n}
    - let: {$useful: [$able, such_that: {number: {helping_power: {that: candidate}}, is: {at_least: 1}}]}
  then:
    - $player does this:
        - require: {number: {helping_power: {each: $useful, of: actor}}, is: {at_least: $total}}
        - note: {choose: $able, of: actor, count: any, at_least: $n, as: helpers}
        - require: {number: {helping_power: {that: helpers}}, is: {at_least: $total}}
        - tap: {that: helpers}

- rule: cost-falls-short
  cites: 118.3
  says: What is offered must come to all that the cost asks for.
  when:
    - a player is told to "make sure that $condition"
    - $condition does not hold
  then:
    - the rules refuse the source because "what there is to pay with does not add up to enough"

- rule: collect-evidence
  cites: 701.59a
  says: To collect evidence is to exile cards with at least that total mana value from one's graveyard.
  when:
    - $player is told to "collect evidence $amount"
    - $amount comes to $total
    - $name is the label of the instruction
    - amount: {of: {fewest: {each: card, in: graveyard, of: actor}, worth: mana_value, total: $total}, in: $the_context, is: $n}
  then:
    - $player does this:
        - require: {number: {mana_value: {each: card, in: graveyard, of: actor}}, is: {at_least: $total}}
        - note: {choose: card, in: graveyard, of: actor, count: any, at_least: $n, as: evidence}
        - require: {number: {mana_value: {that: evidence}}, is: {at_least: $total}}
        - {exile: {that: evidence}, as: $name}
