# Carrying a cost from the text to its total.
- version: 2

- rule: special-action
  when: [has_ability: {ability: {special: _, whole: $ability}, object: $object, id: $id}, zone: $object]
  then: [special_action: {object: $object, id: $id, ability: $ability}]

- rule: cost-of-a-special-action
  when: [taking_action: {ability: {special: $cost}}, member: {of: $cost, is: $part, place: $place}]
  then: [stated_cost: {instruction: $part, place: [0, $place]}]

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

# The fewest things that could make up a total, so that a default choice takes no more than it needs.
- define: fewest
  kind: amount
  takes: [worth, total]
  when:
    - collect:
        of: [$n, $x]
        where: [each: {of: $value, is: $x}, amount: {of: "= term($worth, $x)", is: $n}]
        is: $all
    - count:
        of: $x
        where:
          - member: {of: $all, is: [$n, $x]}
          - sum: {of: $m, where: [member: {of: $all, is: [$m, $y]}, test: $m > $n or ($m == $n and $y < $x)], is: $better}
          - test: $better < $total
        is: $needed
  gives: $needed

- define: helping_power
  kind: amount
  when:
    - amount: {of: {power: $value}, is: $power}
    - sum:
        of: $n
        where:
          - each: {of: $value, is: $x}
          - ability: {object: $x, id: $_id, ability: {crews_as: $more, saddles: $saddles, while: $condition}}
          - let: {$theirs: "= but($in, 'self', $x)"}
          - holds: {condition: $condition, in: $theirs}
          - test: $in.paid_for.keyword == 'crew' or ($saddles and $in.paid_for.keyword == 'saddle')
          - amount: {of: $more, in: $theirs, is: $n}
        is: $bonus
  gives: = $power + $bonus

- rule: exile-cards-for-their-types
  cites: 118.3
  says: Any number of other cards are exiled, so long as they have enough card types among them.
  when: [doing: {instruction: {exile_with_types: $n}, context: $context}]
  then:
    - expands:
        instructions:
          - require: {number: {distinct: card types, among: {each: card, in: graveyard, of: actor}}, is: {at_least: $n}}
          - note: {choose: card, in: graveyard, of: actor, count: any, as: exiled}
          - require: {number: {distinct: card types, among: {that: exiled}}, is: {at_least: $n}}
          - exile: {that: exiled}
        context: $context

- rule: cost-adds-up
  when: [doing: {instruction: {require: $condition}, context: $context}, holds: {condition: $condition, in: $context}]
  then: [expands: {instructions: [], context: $context}]

- rule: next-reduction
  when:
    - reductions: {mana: $mana, left: $left}
    - match: {value: "= $left[0]", is: [$floor, _, $off, $spills]}
  then:
    - reducing:
        mana: $mana
        symbols: = mana_symbols($off)
        generic: = mana_generic_part($off)
        terms: [= 0 - $floor, $spills, = rest($left)]

- rule: symbol-of-a-reduction
  when: [cost_change: {how: less, mana: $off}, member: {of: = mana_symbols($off), is: $symbol}]
  then: [reduced_by: $symbol]

- rule: symbol-is-taken-off
  cites: 118.7
  says: A reduction takes off mana of its own type first.
  when:
    - reducing: {mana: $mana, symbols: $symbols, generic: $generic, terms: $terms}
    - let: {$written: "= $symbols[0]"}
    - test: $written
    - any: [reduces_as: {symbol: $written, other: $symbol}, [not: {reduces_as: $written}, let: {$symbol: $written}]]
    - let: {$less: "= $mana if $symbol == '1' else mana_less($mana, text('{', $symbol, '}'), null, 'no')"}
    - count: {where: [test: "$less == $mana and $terms[1]", comes_off_generic: $symbol], is: $spilled}
  then:
    - reducing: {mana: $less, symbols: = rest($symbols), generic: = $generic + $spilled, terms: $terms}

- rule: generic-mana-is-taken-off
  cites: 118.7a
  says: A generic reduction takes off generic mana only.
  when: [reducing: {mana: $mana, symbols: [], generic: $generic, terms: [$floor, _, $left]}]
  then: [reductions: {mana: "= mana_less($mana, mana_generic($generic), $floor)", left: $left}]

- rule: plain-cost
  when:
    - stated_cost: {instruction: $part, place: $place}
    - test: head($part) not in ('own_mana_cost', 'mana_cost_of')
    - not: {cost_branch: $place}
  then:
    - cost_part: {instruction: $part, place: $place}

- rule: cost-equal-to-the-mana-cost
  when:
    - stated_cost: {instruction: own_mana_cost, place: $place}
    - pricing: $event
    - mana_cost: {object: = subject($event), mana: $mana}
  then:
    - cost_part: {instruction: {mana: $mana}, place: $place}

- rule: choice-of-costs
  when:
    - stated_cost: {instruction: {either: $ways}, place: $place}
    - test: "within($ways, 'mana')"
    - member: {of: $ways, is: $way, place: $number}
  then:
    - cost_branch: {place: $place, number: $number, cost: = $way.do or $way, is_mana: "= len(within($way, 'mana')) > 0"}

- rule: chosen-cost
  cites: 601.2b
  says: Where a cost offers a choice, the one that was announced becomes part of the total.
  when:
    - cost_branch: {place: $place, number: $number, cost: $cost}
    - any: [branch_taken: {place: $place, number: $number}, [not: {branch_taken: $place}, test: $number == 0]]
    - member: {of: $cost, is: $part, place: $at}
  then:
    - cost_part: {instruction: $part, place: "= $place + ($at,)"}

# Reductions with a floor go first, which is the order that leaves the least to pay.
- rule: increased-cost
  when:
    - base_cost: $base
    - any: [announces: $start, [not: {announces: _}, let: {$start: $base}]]
    - collect: {of: [$source, $id, $mana], where: [cost_change: {how: more, source: $source, id: $id, mana: $mana}], is: $more}
    - collect:
        of: [= 0 - ($floor or 0), "= text($source, $id)", $mana, = $spills != 'no']
        where: [cost_change: {how: less, source: $source, id: $id, mana: $mana, floor: $floor, spills: $spills}]
        is: $less
  then:
    - reductions: {mana: "= mana_sum(joined($start, lasts($more)))", left: = sorted($less)}

# Where this holds, a default choice of modes or targets that fails is not the last word.
- rule: choices-bear-on-the-cost
  when:
    - pricing: _
    - any:
        - - any: [in_force: {source: $source, ability: $ability}, functions: {object: $source, ability: $ability}]
          - test: head($ability) in ('costs_more', 'costs_less', 'costs_extra', 'as_though_flash', 'cant')
          - test: "'targeting' in words($ability) or 'targets_of' in words($ability)"
        - [spell_text: $text, test: "'mode_cost' in words($text)", casting: {spell: $source}]
        - [casting: {spell: $source}, ability: {object: $source, ability: {escalate: _}}]
  then:
    - choices_matter: $source

- rule: activated-ability
  when:
    - has_ability: {object: $object, ability: $ability, id: $id}
    - test: head($ability) == 'cost' or $ability.unread == 'activated'
    - zone: $object
    - any: [test: $ability.while == null, in_force: {source: $object, id: $id}]
  then:
    - activated_ability: {object: $object, id: $id, ability: $ability}

- rule: activated-ability-of-an-emblem
  when:
    - has_emblem: {ability: {cost: _, whole: $ability}}
    - effect: {id: $id, ability: $ability, context: $context}
  then:
    - activated_ability: {object: $context.self, id: $id, ability: $ability}

- rule: used-once
  when:
    - event: {event: {activated: $object, id: $id}}
    - activated_ability: {object: $object, id: $id, ability: $ability}
    - test: "'once' in listed($ability.only)"
  then:
    - adds: {fact: {marked: $object, mark: [used, $id]}}

# Such a mana ability is really activated for a payment, however plain its own cost.
- rule: ability-costs-more-than-mana
  when:
    - in_force: {ability: {costs_extra: _, for: $pattern}, context: $context}
    - pricing: {event: {activated: $object, id: $id, whole: $event}}
    - holds: {condition: {fits: $event, pattern: $pattern}, in: $context}
  then:
    - burdened: {object: $object, id: $id}
