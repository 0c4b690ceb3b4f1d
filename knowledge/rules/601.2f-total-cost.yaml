# The total cost of a spell or activated ability, in the order that 601.2f gives.
- version: 1

- rule: mana-cost-is-the-start
  cites: 601.2f
  says: The total cost starts from the mana cost, unless an alternative cost replaces it.
  when:
    - casting: {spell: $spell}
    - not: [uses: {alternative: $cost}, test: $cost != null]
    - mana_cost: {object: $spell, mana: $mana}
  then:
    - stated_cost: {instruction: {mana: $mana}, place: [0]}

- rule: alternative-cost-is-the-start
  cites: [601.2f, 118.9]
  says: An alternative cost is paid in place of the mana cost.
  when: [casting: _, uses: {alternative: $cost}, member: {of: $cost, is: $part, place: $place}]
  then: [stated_cost: {instruction: $part, place: [0, $place]}]

- rule: announced-additional-cost
  cites: [601.2f, 118.8]
  says: The additional costs that were announced are added.
  when:
    - casting: _
    - uses: {additional: $cost, times: $times, place: $which}
    - member: {of: $cost, is: $part, place: $place}
    - member: {of: "= numbers(1, $times)", is: $time}
  then:
    - stated_cost: {instruction: $part, place: [1, $which, $time, $place]}

- rule: mandatory-additional-cost
  cites: [601.2f, 118.8]
  says: A spell's own additional costs are added.
  when:
    - casting: {spell: $spell}
    - in_force: {source: $spell, ability: {additional_cost: $cost, optional: null}, id: $id}
    - member: {of: $cost, is: $part, place: $place}
  then:
    - stated_cost: {instruction: $part, place: [2, = text($id), $place]}

- rule: cost-of-a-mode
  cites: [700.2h, 702.172a, 702.183a]
  says: The cost that is printed with a mode is added when that mode is chosen.
  when:
    - casting: {context: $context}
    - member: {of: $context.mode_costs, is: $cost, place: $mode}
    - member: {of: $cost, is: $part, place: $place}
  then:
    - stated_cost: {instruction: $part, place: [4, $mode, $place]}

- rule: cost-of-a-mode-is-behind-it
  cites: 700.2h
  says: A mode's cost was paid as the spell was cast.
  when: [doing: {instruction: {mode_cost: _}}]
  then: [remark: {text: the cost of that mode has been paid}]

- rule: activation-cost
  cites: 602.2b
  says: An activated ability's cost is worked out and paid as a spell's is.
  when:
    - any: [[activating: {ability: $ability}, not: {paying_instead: _}, let: {$cost: $ability.cost}], paying_instead: $cost]
    - member: {of: $cost, is: $part, place: $place}
  then:
    - stated_cost: {instruction: $part, place: [0, $place]}

- rule: cost-added-by-an-effect
  cites: [601.2f, 118.8]
  says: Another effect may add a cost that is not mana.
  when:
    - pricing: $event
    - in_force: {ability: {costs_extra: $cost, for: $pattern, times: $times}, source: $source, id: $id, context: $context}
    - holds: {condition: {fits: $event, pattern: $pattern}, in: $context}
    - amount: {of: {natural: $times}, in: "= bind($context, $event)", is: $n}
    - member: {of: "= numbers(1, $n)", is: $time}
    - member: {of: $cost, is: $part, place: $place}
  then:
    - stated_cost: {instruction: $part, place: [5, "= text($source, $id)", $time, $place]}

- rule: plain-cost
  when:
    - stated_cost: {instruction: $part, place: $place}
    - test: head($part) != 'own_mana_cost'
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

- rule: cost-equal-to-no-mana-cost
  cites: 118.6
  says: A cost that is based on the mana cost of an object that has none can't be paid.
  when:
    - any: [activating: {object: $object, ability: {cost: $cost}}, [casting: {spell: $object}, uses: {alternative: $cost}]]
    - test: "'own_mana_cost' in heads($cost)"
    - not: {mana_cost: $object}
  then:
    - forbidden: {subject: $object, reason: it has no mana cost to pay}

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

- rule: mana-before-changes
  cites: [601.2f, 107.3a]
  says: The mana in those costs is added up, with each X at its announced value.
  when:
    - pricing: {context: $context}
    - collect:
        of: [$place, "= mana_times(mana_with_x($mana, $context.x), $n)"]
        where:
          - cost_part: {instruction: {mana: $mana, times: $times}, place: $place}
          - amount: {of: {natural: $times}, in: $context, is: $n}
        is: $parts
  then:
    - base_cost: = mana_sum(lasts($parts))

- rule: cost-increase
  cites: 601.2f
  says: Cost increases are added.
  when:
    - pricing: $event
    - in_force: {ability: {costs_more: $mana, for: $pattern, times: $times}, source: $source, id: $id, context: $context}
    - holds: {condition: {fits: $event, pattern: $pattern}, in: $context}
    - amount: {of: {natural: $times}, in: "= bind($context, $event)", is: $n}
    - test: $n > 0
  then:
    - cost_change: {source: $source, id: $id, how: more, mana: "= mana_times($mana, $n)"}

- rule: cost-reduction
  cites: [601.2f, 118.7a]
  says: Reductions come after increases, and a generic one takes off generic mana only.
  when:
    - pricing: {event: $event, context: $paying}
    - in_force: {ability: {costs_less: $mana, for: $pattern, whole: $ability}, source: $source, id: $id, context: $context}
    - holds: {condition: {fits: $event, pattern: $pattern}, in: $context}
    - amount: {of: {natural: $ability.times}, in: "= bind($context, $event)", is: $n}
    - test: $n > 0
    - test: $ability.for_paying == null or $paying[$source]
    - let: {$spills: = 'no' if $ability.only_colored else null}
  then:
    - cost_change: {source: $source, id: $id, how: less, mana: "= mana_times($mana, $n)", floor: $ability.floor, spills: $spills}

- rule: cost-minimum
  cites: 601.2f
  says: An effect that sets the total directly comes last.
  when:
    - pricing: $event
    - in_force: {ability: {costs_at_least: $least, for: $pattern}, source: $source, id: $id, context: $context}
    - holds: {condition: {fits: $event, pattern: $pattern}, in: $context}
  then:
    - cost_change: {source: $source, id: $id, how: at least, mana: = mana_generic($least)}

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

- rule: total-cost
  cites: 601.2f
  says: The total is the starting cost, plus additions and increases, minus reductions, and then any minimum.
  when:
    - reductions: {mana: $mana, left: []}
    - collect: {of: = mana_value($least), where: [cost_change: {how: at least, mana: $least}], is: $minimums}
  then:
    - total_cost: = mana_sum(($mana, mana_generic(max(joined($minimums, 0)) - mana_value($mana))))

- rule: costs-other-than-mana
  cites: 601.2h
  says: The other costs are paid in any order, so those that take an object away go last.
  when:
    - cost_part: {instruction: $part, place: $place}
    - test: head($part) not in ('mana', 'loyalty')
  then:
    - other_cost:
        instruction: $part
        place: $place
        late: = head($part) in ('sacrifice', 'exile', 'move', 'discard', 'cycle', 'do')

- rule: phyrexian-life
  cites: 107.4f
  says: A Phyrexian symbol may be paid with 2 life in place of its mana.
  when: [announces: {phyrexian: $n}, test: $n > 0]
  then: [other_cost: {instruction: {pay_life: = 2 * $n}, place: [3], late: no}]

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
