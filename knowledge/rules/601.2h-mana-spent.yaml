# Which mana was spent to cast a spell. A permanent remembers it from the spell that it was.
- version: 1

- rule: mana-spent-is-noted
  cites: [601.2h, 400.7d]
  says: Abilities can ask which mana was spent to cast a spell.
  when: [event: {event: {spends: _, type: $type, origin: $origin, amount: $amount, for: {cast: $spell}, serial: $serial}}]
  then: [adjusts: {fact: {mana_paid: $spell, type: $type, origin: $origin}, by: $amount, part: $serial}]

- define: mana_spent
  kind: amount
  takes: [type]
  when:
    - sum:
        of: $amount
        where:
          - each: {of: $value, is: $x}
          - mana_paid: {object: $x, type: $paid, amount: $amount}
          - test: $type in (null, $paid)
        is: $n
  gives: $n
- define: colors_spent
  kind: amount
  when:
    - count: {of: $type, where: [each: {of: $value, is: $x}, mana_paid: {object: $x, type: $type}, test: $type != 'C'], is: $n}
  gives: $n
- define: snow_spent
  kind: amount
  cites: 107.4h
  says: "{S} spent is mana from a snow source."
  when:
    - sum:
        of: $amount
        where: [each: {of: $value, is: $x}, mana_paid: {object: $x, origin: $origin, amount: $amount}, test: $origin.snow]
        is: $n
  gives: $n
- define: mana_from
  kind: amount
  takes: [spent_on]
  when:
    - sum:
        of: $amount
        where:
          - each: {of: $spent_on, is: $x}
          - mana_paid: {object: $x, origin: $origin, amount: $amount}
          - test: $origin.source
          - matches: {thing: $origin.source, filter: $value}
        is: $n
  gives: $n

- define: reads_mana_spent
  kind: condition
  when:
    - member: {of: [mana_spent, colors_spent, snow_spent, mana_from], is: $word}
    - test: within($value, $word)

- rule: its-own-mana-matters
  when:
    - spending: {event: {cast: $spell}}
    - has_ability: {object: $spell, ability: $ability}
    - holds: {condition: {reads_mana_spent: $ability}, in: null}
  then:
    - minds_mana_spent: $spell

- rule: sunburst
  cites: [702.44a, 702.44b]
  says: With sunburst it enters with a counter for each color of mana spent on it, +1/+1 for a creature and else charge.
  when: [keyword: sunburst]
  then:
    - means:
        keyword: sunburst
        place: 1
        ability: {enters_with: +1/+1, amount: {colors_spent: self}, if: {check: self, is: printed_creature}}
    - means:
        keyword: sunburst
        place: 2
        ability: {enters_with: charge, amount: {colors_spent: self}, if: {check: self, is: {not: printed_creature}}}

- {define: printed_creature, kind: filter, when: [copiable: {object: $it, face: $face}, test: "'Creature' in $face.types"]}
