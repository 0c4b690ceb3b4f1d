# Keywords that lower a total cost.
- version: 2

- keyword: affinity for QUALITY
  cites: 702.41a
  says: The spell costs {1} less for each such permanent that its caster controls.
  means: {costs_less: "{1}", for: {cast: self}, times: {count: {each: QUALITY, of: you}}, from: [stack]}

- keyword: undaunted
  cites: 702.125a
  says: The spell costs {1} less for each opponent.
  means: This spell costs {1} less to cast for each opponent you have.
