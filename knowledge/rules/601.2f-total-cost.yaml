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
    - cost_part: {instruction: {mana: $mana}, place: [0]}

- rule: alternative-cost-is-the-start
  cites: [601.2f, 118.9]
  says: An alternative cost is paid in place of the mana cost.
  when: [casting: _, uses: {alternative: $cost}, member: {of: $cost, is: $part, place: $place}]
  then: [cost_part: {instruction: $part, place: [0, $place]}]

- rule: announced-additional-cost
  cites: [601.2f, 118.8]
  says: The additional costs that were announced are added.
  when: [casting: _, uses: {option: $option, additional: $cost}, member: {of: $cost, is: $part, place: $place}]
  then: [cost_part: {instruction: $part, place: [1, $option, $place]}]

- rule: mandatory-additional-cost
  cites: [601.2f, 118.8]
  says: A spell's own additional costs are added.
  when:
    - casting: {spell: $spell}
    - in_force: {source: $spell, ability: {additional_cost: $cost, optional: null}, id: $id}
    - member: {of: $cost, is: $part, place: $place}
  then:
    - cost_part: {instruction: $part, place: [2, $id, $place]}

- rule: activation-cost
  cites: 602.2b
  says: An activated ability's cost is worked out and paid as a spell's is.
  when: [activating: {ability: $ability}, member: {of: $ability.cost, is: $part, place: $place}]
  then: [cost_part: {instruction: $part, place: [0, $place]}]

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
    - pricing: $event
    - in_force: {ability: {costs_less: $mana, for: $pattern, whole: $ability}, source: $source, id: $id, context: $context}
    - holds: {condition: {fits: $event, pattern: $pattern}, in: $context}
    - amount: {of: {natural: $ability.times}, in: "= bind($context, $event)", is: $n}
    - test: $n > 0
  then:
    - cost_change: {source: $source, id: $id, how: less, mana: "= mana_times($mana, $n)", floor: $ability.floor}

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
        of: [= 0 - ($floor or 0), "= text($source, $id)", $mana, = $spills or 'yes']
        where: [cost_change: {how: less, source: $source, id: $id, mana: $mana, floor: $floor, spills: $spills}]
        is: $less
  then:
    - reductions: {mana: "= mana_sum(joined($start, lasts($more)))", left: = sorted($less)}

- rule: reduced-cost
  when:
    - reductions: {mana: $mana, left: $left}
    - match: {value: "= $left[0]", is: [$floor, _, $off, $spills]}
  then:
    - reductions: {mana: "= mana_less($mana, $off, 0 - $floor, $spills)", left: = rest($left)}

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
    - test: head($part) != 'mana'
  then:
    - other_cost: {instruction: $part, place: $place, late: "= head($part) in ('sacrifice', 'exile', 'move', 'discard', 'cycle', 'do')"}

- rule: phyrexian-life
  cites: 107.4f
  says: A Phyrexian symbol may be paid with 2 life in place of its mana.
  when: [announces: {phyrexian: $n}, test: $n > 0]
  then: [other_cost: {instruction: {pay_life: = 2 * $n}, place: [3], late: no}]
