# Costs that take any number of things, so long as they add up to enough.
- version: 2

- rule: tap-creatures-for-their-power
  cites: [702.122a, 702.171a, 702.194a]
  says: Any number of untapped creatures are tapped, so long as their power adds up to enough.
  when:
    - doing: {instruction: {tap_creatures: $filter, total_power: $total}, context: $context}
    - let: {$able: [creature, untapped, $filter]}
    - amount: {of: {fewest: {each: $able, of: actor}, worth: helping_power, total: $total}, in: $context, is: $n}
    - let: {$useful: [$able, such_that: {number: {helping_power: {that: candidate}}, is: {at_least: 1}}]}
  then:
    - expands:
        instructions:
          - require: {number: {helping_power: {each: $useful, of: actor}}, is: {at_least: $total}}
          - note: {choose: $able, of: actor, count: any, at_least: $n, as: helpers}
          - require: {number: {helping_power: {that: helpers}}, is: {at_least: $total}}
          - tap: {that: helpers}
        context: $context

- rule: exile-cards-for-their-types
  cites: 118.3
  says: Any number of other cards are exiled, so long as they have enough card types among them.
  when:
    - $player is told to "exile other cards from your graveyard with $n card types among them"
  then:
    - $player does this:
        - require: {number: {distinct: card types, among: {each: card, in: graveyard, of: actor}}, is: {at_least: $n}}
        - note: {choose: card, in: graveyard, of: actor, count: any, as: exiled}
        - require: {number: {distinct: card types, among: {that: exiled}}, is: {at_least: $n}}
        - exile: {that: exiled}

- rule: cost-falls-short
  cites: 118.3
  says: What is offered must come to all that the cost asks for.
  when:
    - a player is told to "make sure that $condition"
    - not: $condition holds
  then:
    - the rules refuse the source because "what there is to pay with does not add up to enough"

- rule: collect-evidence
  cites: 701.59a
  says: To collect evidence is to exile cards with at least that total mana value from one's graveyard.
  when:
    - doing: {instruction: {collect_evidence: $amount, as: $name}, context: $context}
    - amount: {of: $amount, in: $context, is: $total}
    - let: {$cards: {each: card, in: graveyard, of: actor}}
    - amount: {of: {fewest: $cards, worth: mana_value, total: $total}, in: $context, is: $n}
  then:
    - expands:
        instructions:
          - require: {number: {mana_value: $cards}, is: {at_least: $total}}
          - note: {choose: card, in: graveyard, of: actor, count: any, at_least: $n, as: evidence}
          - require: {number: {mana_value: {that: evidence}}, is: {at_least: $total}}
          - {exile: {that: evidence}, as: $name}
        context: $context
