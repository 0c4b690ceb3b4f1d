# Keywords that lower a total cost.
- version: 1

- rule: affinity
  cites: 702.41a
  says: The spell costs {1} less for each such permanent that its caster controls.
  when: [keyword: {ability: {affinity: $filter, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability: {costs_less: "{1}", for: {cast: self}, times: {count: {each: $filter, of: you}}, from: [stack]}

- rule: undaunted
  cites: 702.125a
  says: The spell costs {1} less for each opponent.
  when: [keyword: undaunted]
  then:
    - means:
        keyword: undaunted
        ability: {costs_less: "{1}", for: {cast: self}, times: {count: {each: opponent}}, from: [stack]}
