- version: 1

- rule: trinisphere-comes-last
  ruling: {card: Trinisphere, date: 2020-08-07}
  cites: 601.2f
  says: It looks at the cost after alternative costs, increases and reductions, and raises what is still under three.
  explains: [total_cost: _]
  when:
    - name: {object: $it, name: Trinisphere}
    - cost_change: {source: $it}
    - any: [cost_change: {how: more}, cost_change: {how: less}, [uses: {alternative: $cost}, test: $cost != null]]
    - reductions: {mana: $mana, left: []}
    - test: mana_value($mana) < 3

- rule: trinisphere-cost-is-locked
  ruling: {card: Trinisphere, date: 2020-08-07}
  cites: [601.2f, 601.2h]
  says: The total is fixed before paying, so tapping or sacrificing it as part of the payment changes nothing.
  explains: [event: {event: {sacrificed: $it}}, event: {event: {becomes_tapped: $it}}]
  when:
    - name: {object: $it, name: Trinisphere}
    - zone: {object: $spell, zone: stack}
    - cast_from: $spell
    - not: {happened: {word: cast, event: {cast: $spell}}}
    - not: {spell_copy: $spell}
