# Taking one reduction off a cost: its symbols one at a time, and then its generic mana.
- version: 1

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

- rule: phyrexian-reduction
  cites: 118.7f
  says: A reduction by a Phyrexian symbol is one by a mana of its color.
  when: [reduced_by: $symbol, test: "$symbol[1:] == '/P'"]
  then: [reduces_as: {symbol: $symbol, other: "= $symbol[0]"}]

- rule: snow-reduction
  cites: 118.7g
  says: A reduction by snow mana is one by that much generic mana.
  when: [reduced_by: S]
  then: [reduces_as: {symbol: S, other: "1"}]

- rule: reduction-of-a-type-that-is-not-there
  cites: 118.7b
  says: A reduction by a type of mana that the cost does not ask for comes off the generic mana.
  when:
    - any: [reduced_by: $symbol, reduces_as: {other: $symbol}]
    - base_cost: $cost
    - test: $symbol not in mana_types($cost)
  then:
    - comes_off_generic: $symbol

- rule: reduction-beyond-the-colored-mana
  cites: 118.7c
  says: What is left of a colored reduction, once that color is used up, comes off the generic mana.
  when:
    - any: [reduced_by: $symbol, reduces_as: {other: $symbol}]
    - base_cost: $cost
    - test: $symbol in mana_colors($cost)
  then:
    - comes_off_generic: $symbol

- rule: reduction-beyond-the-colorless-mana
  cites: 118.7d
  says: What is left of a colorless reduction, once the colorless mana is used up, comes off the generic mana.
  when: [reduced_by: C, base_cost: $cost, test: "'C' in mana_types($cost)"]
  then: [comes_off_generic: C]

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
