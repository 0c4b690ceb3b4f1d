# Keywords that offer a cost on top of the others, and what comes of paying it.
# A spell's `cast_with` facts hold each option's name and, for these, [option, times paid, cost, what was chosen].
- version: 2

- rule: kicker
  cites: [702.33a, 702.33c]
  says: Kicker is an optional additional cost, and multikicker one that may be paid any number of times.
  when:
    - $card, as it would be cast, has "kicker $cost" or "multikicker $cost"
  cases:
    - when:
        - the ability reads "kicker something"
      then:
        - $card may be cast with kicker also paying $cost
    - then:
        - $card may be cast with kicker also paying $cost any number of times

- table: plain-additional-cost
  cites: [702.27a, 702.175a, 702.56a, 702.157a]
  says: Buyback and offspring are optional additional costs; replicate and squad may be paid any number of times.
  columns: [keyword, repeats]
  rows: [[buyback, no], [offspring, no], [replicate, yes], [squad, yes]]
  when:
    - $card, as it would be cast, has $ability
    - the word for $ability is $keyword
  cases:
    - when:
        - $repeats is "yes"
      then:
        - $card may be cast with $keyword also paying the price of $ability any number of times
    - then:
        - $card may be cast with $keyword also paying the price of $ability

- rule: buyback
  cites: 702.27a
  says: A spell that was bought back goes to its owner's hand, in place of the graveyard, as it resolves.
  when:
    - $spell was cast with buyback
    - $spell moves from the stack to the graveyard with the outcome "yes"
  then:
    - a rule about $spell replaces the event
    - instead its destination is the hand

- keyword: offspring COST
  id: offspring-or-squad
  cites: 702.175a
  says: When it enters, a paid offspring cost makes a 1/1 token copy of it.
  means:
    whenever: [enters: self]
    if: {check: self, is: {cast_with: offspring}}
    do: [create: {copy_of: self, except: [base_power: 1, base_toughness: 1]}]

- keyword: squad COST
  cites: 702.157a
  says: When it enters, each payment of its squad cost makes a token copy of it.
  means:
    whenever: [enters: self]
    if: {check: self, is: {cast_with: squad}}
    do: [{create: {copy_of: self}, count: {times_paid: squad, of: self}}]

- rule: casualty
  cites: 702.153a
  says: Casualty's cost is the sacrifice of a creature with at least that power.
  when:
    - $card, as it would be cast, has "casualty $n"
  then:
    - $card may be cast with casualty also paying "sacrifice a chosen creature with power $n or more of you"

- rule: conspire
  cites: 702.78a
  says: Conspire's cost is tapping two creatures that each share a color with the spell.
  when:
    - $card, as it would be cast, has conspire
  then:
    - $card may be cast with conspire also paying "tap a chosen creature untapped sharing a color with this of you (2)"

- keyword: replicate COST
  id: copied-for-each-payment
  cites: 702.56a
  says: When it is cast, the spell is copied for each payment of replicate.
  means:
    whenever: [cast: self]
    if: {check: self, is: {cast_with: replicate}}
    do: [{copy_spell: self, count: {times_paid: replicate, of: self}, new_targets: yes}]
    from: [stack]

- keyword: casualty N
  id: casualty-copies
  cites: 702.153a
  says: When it is cast, the spell is copied for each payment of casualty.
  means:
    whenever: [cast: self]
    if: {check: self, is: {cast_with: casualty}}
    do: [{copy_spell: self, count: {times_paid: casualty, of: self}, new_targets: yes}]
    from: [stack]

- keyword: conspire
  id: conspire-copies
  cites: 702.78a
  says: When it is cast, the spell is copied for each payment of conspire.
  means:
    whenever: [cast: self]
    if: {check: self, is: {cast_with: conspire}}
    do: [{copy_spell: self, count: {times_paid: conspire, of: self}, new_targets: yes}]
    from: [stack]

- rule: bargain
  cites: 702.166a
  says: Bargain's cost is the sacrifice of an artifact, enchantment or token.
  when:
    - $card, as it would be cast, has bargain
  then:
    - $card may be cast with bargain also paying "sacrifice a chosen artifact, enchantment or token of you"

- rule: teamwork
  cites: 702.194a
  says: Teamwork's cost is tapping creatures with that much power in all.
  when:
    - $card, as it would be cast, has "teamwork $n"
  then:
    - $card may be cast with teamwork also paying "tap any creature with total power $n"

- rule: entwine
  cites: 702.42a
  says: For its entwine cost, all of the spell's modes are chosen.
  when:
    - $card, as it would be cast, has "entwine $cost"
  then:
    - $card may be cast with entwine also paying $cost
    - that way the spell is entwined

- rule: escalate
  cites: 702.120a
  says: The escalate cost is paid for each mode after the first.
  when:
    - a player is casting $spell
    - $spell has "escalate $cost"
    - $mode is each number from 2 to the number of modes or else 1
  then:
    - $cost is an escalate cost for $mode

- rule: splice
  cites: 702.47a
  says: Cards in the hand that splice onto the spell may be revealed as it is cast.
  when:
    - intends: {card: $card, player: $player, way: cast, options: $options}
    - test: "'splice' in $options"
    - collect:
        of: $other
        where:
          - ability: {ability: {splice: _, onto: $filter}, object: $other}
          - zone: {object: $other, zone: hand}
          - owner: {object: $other, player: $player}
          - test: $other != $card
          - matches: {thing: $card, filter: $filter, in: "= context($other, $player)"}
        is: $cards
    - test: $cards
  then:
    - offers:
        card: $card
        option: splice
        first: [note: {choose: card, among: $cards, count: any, at_least: 1, as: spliced}]

- rule: spliced-cost
  cites: 702.47a
  says: Each one's splice cost is an additional cost of the spell.
  when:
    - a player is casting something
    - $card is among the cards spliced in place $place
    - $card has "splice onto something for $cost"
  then:
    - $cost is a splice cost for $place

- rule: spliced-text
  cites: [702.47b, 702.47c]
  says: The spell gains each one's text, after its own.
  when:
    - a player is casting something
    - $card is among the cards spliced in place $place
    - $card has $ability as $instance
    - any:
        - $ability has a spell text
        - the unread part of $ability is "effect"
  then:
    - the spell text of $ability or else $ability is part of the text at 10, $place and $instance

- table: nothing-to-announce
  cites: 601.2b
  says: A keyword that applies by itself may be named, to no further effect.
  columns: [keyword]
  rows: [spree, tiered, escalate, affinity, undaunted, convoke, delve, improvise]
  when:
    - $card, as it would be cast, has $ability
    - the word for $ability is $keyword
  then:
    - $card may be cast with $keyword

- rule: gift
  cites: 702.174a
  says: The gift is promised by choosing an opponent.
  when:
    - $card, as it would be cast, has gift
  then:
    - $card may be cast with gift
    - as that is announced the player picks "a chosen opponent" as "choice"

- rule: gift-of-a-permanent
  cites: 702.174b
  says: A permanent's gift is given when it enters.
  when: [keyword: {ability: {gift: $what, whole: $keyword}}, each: {of: {present_given: $what}, in: null, is: $give}]
  then:
    - means:
        keyword: $keyword
        ability: {whenever: [enters: self], if: {check: self, is: {cast_with: gift}}, do: [$give]}

- rule: gift-of-a-spell
  cites: [702.174b, 702.174j]
  says: An instant or sorcery gives its gift before it does anything else.
  when:
    - the caster chose gift
    - a player is casting $spell
    - $spell does not fit "permanent card"
    - $spell has "gift $what"
    - each: {of: {present_given: $what}, in: null, is: $giving}
  then:
    - $giving is part of the text at -1
