# Keywords that offer a cost on top of the others, and what comes of paying it.
# A spell's `cast_with` facts hold each option's name and, for these, [option, times paid, cost, what was chosen].
- version: 1

- rule: kicker
  cites: [702.33a, 702.33c]
  says: Kicker is an optional additional cost, and multikicker one that may be paid any number of times.
  when:
    - casts_with: {card: $card, ability: $keyword, place: $place}
    - test: head($keyword) in ('kicker', 'multikicker')
  then:
    - offers: {card: $card, option: kicker, additional: = subject($keyword), repeats: = head($keyword) != 'kicker', place: $place}

- define: times_paid
  kind: amount
  takes: [of]
  when:
    - sum: {of: $times, where: [each: {of: $of, is: $x}, cast_with: {object: $x, option: [$value, $times, _, _]}], is: $n}
  gives: $n
- {define: times_kicked, kind: amount, when: [amount: {of: {times_paid: kicker, of: $value}, is: $n}], gives: $n}
- define: kicked_with
  kind: filter
  cites: 702.33f
  says: An ability may ask for one of two kicker costs in particular.
  when: [cast_with: {object: $it, option: [kicker, _, [mana: $value], _]}]

- rule: plain-additional-cost
  cites: [702.27a, 702.175a, 702.56a, 702.157a]
  says: Buyback and offspring are optional additional costs; replicate and squad may be paid any number of times.
  when:
    - casts_with: {card: $card, ability: $keyword, place: $place}
    - member: {of: [[buyback, no], [offspring, no], [replicate, yes], [squad, yes]], is: [= head($keyword), $repeats]}
  then:
    - offers: {card: $card, option: = head($keyword), additional: = subject($keyword), repeats: $repeats, place: $place}

- rule: buyback
  cites: 702.27a
  says: A spell that was bought back goes to its owner's hand, in place of the graveyard, as it resolves.
  when:
    - cast_with: {option: buyback, object: $spell}
    - event: {event: {moves: $spell, from: stack, to: graveyard, resolved: yes, whole: $event}}
  then:
    - replaces: {event: $event, source: $spell, id: buyback, rank: 4, becomes: "= but($event, 'to', 'hand')"}

- rule: offspring-or-squad
  cites: [702.175a, 702.157a]
  says: When it enters, offspring makes a 1/1 token copy of it, and squad a token copy for each payment.
  when:
    - any:
        - - keyword: {ability: {offspring: _, whole: $keyword}}
          - let: {$create: {create: {copy_of: self, except: [base_power: 1, base_toughness: 1]}}}
        - - keyword: {ability: {squad: _, whole: $keyword}}
          - let: {$create: {create: {copy_of: self}, count: {times_paid: squad, of: self}}}
  then:
    - means:
        keyword: $keyword
        ability: {whenever: [enters: self], if: {check: self, is: {cast_with: = head($keyword)}}, do: [$create]}

- rule: casualty
  cites: 702.153a
  says: Casualty's cost is the sacrifice of a creature with at least that power.
  when: [casts_with: {card: $card, ability: {casualty: $n}, place: $place}]
  then:
    - offers:
        card: $card
        option: casualty
        additional: [sacrifice: {choose: [creature, power: {at_least: $n}], of: you}]
        place: $place

- rule: conspire
  cites: 702.78a
  says: Conspire's cost is tapping two creatures that each share a color with the spell.
  when: [casts_with: {card: $card, ability: conspire, place: $place}]
  then:
    - offers:
        card: $card
        option: conspire
        additional: [tap: {choose: [creature, untapped, color: {colors_of: self}], of: you, count: 2}]
        place: $place

- rule: copied-for-each-payment
  cites: [702.56a, 702.153a, 702.78a]
  says: When it is cast, the spell is copied for each payment of replicate, casualty or conspire.
  when: [keyword: $keyword, test: "head($keyword) in ('replicate', 'casualty', 'conspire')"]
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [cast: self]
          if: {check: self, is: {cast_with: = head($keyword)}}
          do: [{copy_spell: self, count: {times_paid: = head($keyword), of: self}, new_targets: yes}]
          from: [stack]

- rule: bargain
  cites: 702.166a
  says: Bargain's cost is the sacrifice of an artifact, enchantment or token.
  when: [casts_with: {card: $card, ability: bargain}]
  then:
    - offers: {card: $card, option: bargain, additional: [sacrifice: {choose: {any: [artifact, enchantment, token]}, of: you}]}

- rule: teamwork
  cites: 702.194a
  says: Teamwork's cost is tapping creatures with that much power in all.
  when: [casts_with: {card: $card, ability: {teamwork: $n}}]
  then: [offers: {card: $card, option: teamwork, additional: [{tap_creatures: creature, total_power: $n}]}]

- rule: entwine
  cites: 702.42a
  says: For its entwine cost, all of the spell's modes are chosen.
  when: [casts_with: {card: $card, ability: {entwine: $cost}}]
  then: [offers: {card: $card, option: entwine, additional: $cost, notes: {all_modes: yes}}]

- rule: escalate
  cites: 702.120a
  says: The escalate cost is paid for each mode after the first.
  when:
    - casting: {spell: $spell, context: $context}
    - ability: {object: $spell, ability: {escalate: $cost}}
    - member: {of: "= numbers(2, $context.modes or 1)", is: $time}
    - member: {of: $cost, is: $part, place: $place}
  then:
    - stated_cost: {instruction: $part, place: [6, $time, $place]}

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
    - casting: {context: $context}
    - member: {of: $context.spliced, is: $card, place: $which}
    - ability: {object: $card, ability: {splice: $cost}}
    - member: {of: $cost, is: $part, place: $place}
  then:
    - stated_cost: {instruction: $part, place: [9, $which, $place]}

- rule: spliced-text
  cites: [702.47b, 702.47c]
  says: The spell gains each one's text, after its own.
  when:
    - casting: {context: $context}
    - member: {of: $context.spliced, is: $card, place: $which}
    - ability: {object: $card, ability: $ability, id: $id}
    - test: head($ability) == 'spell' or $ability.unread == 'effect'
  then:
    - spell_text: {instructions: = $ability.spell or $ability, place: [10, $which, $id]}

- rule: nothing-to-announce
  cites: 601.2b
  says: A keyword that applies by itself may be named, to no further effect.
  when:
    - casts_with: {card: $card, ability: $keyword}
    - member: {of: [spree, tiered, escalate, affinity, undaunted, convoke, delve, improvise], is: = head($keyword)}
  then:
    - offers: {card: $card, option: = head($keyword)}

- rule: gift
  cites: 702.174a
  says: The gift is promised by choosing an opponent.
  when: [casts_with: {card: $card, ability: {gift: _}}]
  then: [offers: {card: $card, option: gift, first: [note: {choose: opponent, as: choice}]}]

- define: promised
  kind: things
  when: [cast_with: {object: $in.self, option: [gift, _, _, $players]}, member: {of: $players, is: $player}]
  gives: $player

- define: present_given
  kind: things
  when:
    - member:
        of:
          - [card, {draw: 1}]
          - [Food, {create: {predefined: Food}}]
          - [Treasure, {create: {predefined: Treasure}}]
          - [extra turn, {extra_turn: yes}]
          - - tapped Fish
            - {create: {name: Fish Token, types: [Creature], subtypes: [Fish], colors: [U], power: 1, toughness: 1}, tapped: yes}
          - - Octopus
            - create: {name: Octopus Token, types: [Creature], subtypes: [Octopus], colors: [U], power: 8, toughness: 8}
        is: [$value, $instruction]
  gives: = but($instruction, 'by', 'promised')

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
    - uses: gift
    - casting: {spell: $spell}
    - not: {matches: {thing: $spell, filter: permanent_card, in: null}}
    - ability: {object: $spell, ability: {gift: $what}}
    - each: {of: {present_given: $what}, in: null, is: $give}
  then:
    - spell_text: {instructions: [$give], place: [-1]}
