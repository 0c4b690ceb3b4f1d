# An opponent left to chance.
- version: 2

- form: action
  prints:
    choose* an opponent at random[<yes k>]: {pick: opponent, at_random: yes, keep: $k}
