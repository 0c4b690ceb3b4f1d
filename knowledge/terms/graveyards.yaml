# The top and the bottom of a graveyard.
- version: 2

- define: topmost
  kind: filter
  when:
    - zone: {object: $it, zone: graveyard}
    - matches: {thing: $it, filter: $value}
    - not: {each: {of: {each: [card, $value, {lying_above: $it}], in: graveyard}, is: $_higher}}

- define: bottommost
  kind: filter
  when:
    - zone: {object: $it, zone: graveyard}
    - not: [zone: {object: $lower, zone: graveyard}, matches: {thing: $it, filter: {lying_above: $lower}}]

- rule: graveyard-order-is-taken
  when:
    - looking: {term: $term}
    - test: "within($term, 'topmost') or 'bottommost' in words($term) or within($term, 'lying_above')"
  then:
    - assumes: {text: "each graveyard is in the order in which its cards were named or arrived, the last on top"}
