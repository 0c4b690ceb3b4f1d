# Levelers, Classes, Cases and station cards. Each later part of their text boxes is read as an ability with a condition,
# and these say when that condition holds.
- version: 2

- define: number
  kind: condition
  cites: [711.2a, 711.2b]
  says: A leveler has the size and abilities of a band while its level counters are within that band.
  when:
    - test: $value.counters == 'level'
    - amount: {of: $value, is: $n}
    - matches: {thing: $n, filter: $term.is}

- define: number
  kind: condition
  cites: [721.2a, 721.2b]
  says: A station card has what stands by a station symbol while it has at least that many charge counters.
  when:
    - test: $value.counters == 'charge'
    - face: {object: $in.self, face: $face}
    - test: "'station' in listed($face.abilities)"
    - amount: {of: $value, is: $n}
    - matches: {thing: $n, filter: $term.is}

- define: check
  kind: condition
  cites: [716.2a, 716.2b]
  says: A Class has the abilities of each level that this permanent has reached.
  when:
    - test: text($term.is.marked)[:6] == 'level '
    - each: {of: $value, is: $class}
    - marked: {object: $class, mark: $term.is.marked}

- define: check
  kind: condition
  cites: 719.3a
  says: A Case is checked for being solved only until it has been.
  when:
    - test: $term.is['not'].marked == 'solved'
    - each: {of: $value, is: $case}
    - not: {marked: {object: $case, mark: solved}}

- define: check
  kind: condition
  cites: [719.3b, 719.3c]
  says: A Case has its last ability once this permanent has been solved.
  when:
    - test: $term.is.marked == 'solved'
    - each: {of: $value, is: $case}
    - marked: {object: $case, mark: solved}
