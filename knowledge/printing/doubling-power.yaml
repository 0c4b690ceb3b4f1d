# Doubling and tripling power and toughness.
- version: 2

- form: clause
  prints:
    <doubled b> of <things t> <duration d>: {effect: {affects: $t, with: {boost: $b}}, until: $d}

- form: doubled
  prints:
    double the power: [{doubling: {power: $_}}, 0]
    double the toughness: [0, {doubling: {toughness: $_}}]
    double the power and toughness: [{doubling: {power: $_}}, {doubling: {toughness: $_}}]
    triple the power and toughness: [{doubling: {times: [2, {power: $_}]}}, {doubling: {times: [2, {toughness: $_}]}}]
