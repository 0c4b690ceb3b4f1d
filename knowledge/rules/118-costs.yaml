# While a cost is being paid, the context has `paying`, and an instruction that can't be done in full is forbidden.
- version: 1

- rule: too-little-to-pay-with
  cites: 118.3
  says: A cost can't be paid without everything that it asks for.
  when: [too_few: {term: $term, player: $player}]
  then: [forbidden: {subject: $player, reason: [there is too little to pay with, $term]}]

- rule: too-little-mana
  cites: [118.3, 601.2h]
  says: A mana cost must be paid in full.
  when: [short_of: {player: $player, mana: $mana}]
  then: [forbidden: {subject: $player, reason: "= 'the mana for ' + $mana + ' is not to be had'"}]

- rule: cost-needs-the-spell-cast
  cites: 118.3
  says: A cost of casting a spell is not paid if the spell can't be cast.
  when: [left_uncast: $source]
  then: [forbidden: {subject: $source, reason: the spell that it asks for can't be cast}]

- rule: cost-object-is-gone
  cites: 118.3
  says: An object that is no longer there can't pay a cost.
  when:
    - doing: {instruction: $instruction, context: $context}
    - test: head($instruction) in ('sacrifice', 'discard', 'exile', 'move', 'reveal', 'tap', 'untap')
    - each: {of: = subject($instruction), in: $context, is: $object}
    - not: [zone: $object]
    - not: [test: $context.paying == 'effect', each: {of: {present: $object}, in: $context, is: $_now}]
  then:
    - forbidden: {subject: $object, reason: it is no longer there to pay with}

- rule: cost-needs-own-permanent
  cites: 701.21a
  says: A player can sacrifice only a permanent that they control.
  when:
    - doing: {instruction: {sacrifice: $things}, context: $context}
    - each: {of: $things, in: $context, is: $object}
    - not: [zone: {object: $object, zone: battlefield}, controller: {object: $object, player: $context.actor}]
  then:
    - forbidden: {subject: $object, reason: it can't be sacrificed by that player}

- rule: cost-needs-the-other-state
  cites: 118.3
  says: Only an untapped permanent can be tapped for a cost, and only a tapped one untapped.
  when:
    - any:
        - - doing: {instruction: {tap: $things}, context: $context}
          - each: {of: $things, in: $context, is: $object}
          - tapped: $object
        - - doing: {instruction: {untap: $things}, context: $context}
          - each: {of: $things, in: $context, is: $object}
          - not: {tapped: $object}
  then:
    - forbidden: {subject: $object, reason: it is already that way}

- rule: cost-needs-the-counters
  cites: 118.3
  says: Counters that are not there can't be removed for a cost.
  when:
    - doing: {instruction: {remove_counters: $kind, from: $things, amount: $amount}, context: $context}
    - test: $amount != 'all'
    - amount: {of: $amount, in: $context, is: $wanted}
    - amount: {of: {counters: $kind, of: {present: $things}}, in: $context, is: $held}
    - test: $held < $wanted
  then:
    - forbidden: {subject: $context.self, reason: "= text('it takes ', $wanted, ' ', $kind, ' counters, and there are ', $held)"}

- rule: cost-needs-the-object
  cites: 118.3
  says: Counters can't be put on something that is no longer there.
  when:
    - doing: {instruction: {put_counters: _, on: $things}, context: $context}
    - not: {each: {of: {present: $things}, in: $context, is: $_any}}
  then:
    - forbidden: {subject: $context.self, reason: there is nothing to put the counters on}

- rule: no-mana-cost
  cites: 118.6
  says: A spell with no mana cost can be cast only for some alternative cost.
  when:
    - casting: {spell: $spell}
    - not: {mana_cost: $spell}
    - not: [uses: {alternative: $cost}, test: $cost != null]
  then:
    - forbidden: {subject: $spell, reason: it has no mana cost to pay}
    - unpayable: {spell: $spell, reason: it has no mana cost}

- rule: one-alternative-cost
  cites: 118.9a
  says: Only one alternative cost can apply to a spell.
  when:
    - casting: {spell: $spell}
    - count: {of: $place, where: [uses: {place: $place, alternative: $cost}, test: $cost != null], is: $n}
    - test: $n > 1
  then:
    - forbidden: {subject: $spell, reason: two alternative costs can't both be used}

- rule: without-paying-its-mana-cost
  cites: [118.9, 118.9d]
  says: Not paying the mana cost is an alternative cost, to which other costs and changes still apply.
  when: [intends: {card: $card, way: cast}]
  then: [offers: {card: $card, option: free, alternative: []}]

- rule: alternative-cost-of-its-own
  cites: 118.9
  says: A card may offer a cost to pay in place of its mana cost.
  when: [casts_with: {card: $card, ability: {alternative_cost: $cost, for: null, if: $condition}, place: $place}]
  then:
    - offers:
        card: $card
        option: alternative
        alternative: = listed($cost)
        only: = (term('if', $condition),) if $condition else null
        place: $place

- rule: alternative-cost-from-an-effect
  cites: 118.9
  says: An effect may offer a cost to pay in place of a spell's mana cost.
  when:
    - intends: {card: $card, player: $player, way: cast}
    - in_force:
        ability: {alternative_cost: $cost, for: $pattern, if: $condition, whole: $ability}
        source: $source
        id: $id
        context: $context
    - not: [test: $ability.once_a_turn, happened: {word: cast, event: {cast: _, offer: [$source, $id]}}]
    - zone: {object: $card, zone: $zone}
    - holds: {condition: [$condition, {fits: {cast: $card, player: $player, from: $zone}, pattern: $pattern}], in: $context}
  then:
    - offers:
        card: $card
        option: alternative
        alternative: = listed($cost)
        notes: {offer: [$source, $id]}
        place: [2, $source]

- rule: optional-additional-cost
  cites: 118.8b
  says: Some additional costs may be left unpaid.
  when: [casts_with: {card: $card, ability: {additional_cost: $cost, optional: yes, counted: null}, place: $place}]
  then: [offers: {card: $card, option: additional, additional: $cost, place: $place}]

- rule: variable-additional-cost
  cites: 601.2b
  says: How much of a variable cost will be paid is announced before the total is worked out.
  when: [casts_with: {card: $card, ability: {additional_cost: [$cost], counted: yes}}]
  then:
    - offers:
        card: $card
        option: additional
        first: [{note: = subject($cost), as: choice}]
        additional: ["= term(head($cost), term('that', 'choice'))"]

- define: things_paid
  kind: amount
  when: [sum: {of: = len(listed($things)), where: [cast_with: {object: $in.self, option: [additional, _, _, $things]}], is: $n}]
  gives: $n

- rule: additional-cost-from-an-effect
  cites: 118.8b
  says: An effect may offer an additional cost that earns a reduction.
  when:
    - intends: {card: $card, player: $player, way: cast}
    - in_force: {ability: {costs_less: _, for: $pattern, for_paying: $cost}, source: $source, context: $context}
    - test: $cost
    - holds: {condition: {fits: {cast: $card, player: $player}, pattern: $pattern}, in: $context}
  then:
    - offers: {card: $card, option: additional, additional: $cost, notes: "= term($source, 'paid')", place: [2, $source]}

- rule: may-not-be-paid-that-way
  cites: [101.2, 118.3]
  says: An effect may forbid paying life, or sacrificing, to cast spells or activate abilities.
  when:
    - any:
        - - in_force: {ability: {cant_pay_life: $patterns}, source: $source, context: $theirs}
          - doing: {instruction: {pay_life: $amount}, context: $context}
          - amount: {of: $amount, in: $context, is: $n}
          - test: $n > 0
        - - in_force: {ability: {cant_sacrifice: $filter, for: $patterns}, source: $source, context: $theirs}
          - doing: {instruction: {sacrifice: $things}, context: $context}
          - each: {of: {those: $things, which: $filter}, in: $context, is: $_object}
    - member: {of: $patterns, is: $pattern}
    - holds: {condition: {fits: $context.paid_for, pattern: $pattern}, in: $theirs}
  then:
    - forbidden: {subject: $context.self, reason: [that cost can't be paid because of, $source]}

- rule: cost-needs-a-commander
  cites: 903.4f
  says: A cost that refers to a commander's color identity can't be paid by a player who has no commander.
  when:
    - doing: {instruction: $instruction, context: $context}
    - test: $context.paying and 'commander_colors' in words($instruction)
    - not: [commander: $card, owner: {object: $card, player: $context.you}]
  then:
    - forbidden: {subject: $context.you, reason: that cost needs a commander}

- rule: exiled-to-cast-it
  cites: 607.2q
  says: The cards that were exiled to pay for a permanent spell are exiled with the permanent that it becomes.
  when:
    - event: {event: {moves: $spell, from: stack, to: battlefield, becomes: $new}}
    - exiled_with: {object: $card, source: $spell}
  then:
    - adds: {fact: {exiled_with: $card, source: $new}}
