# Looking back at what an earlier instruction or a trigger's event did.
- version: 1

- {define: ended_in, kind: filter, when: [became: {object: $it, new: $new}, matches: {thing: $new, filter: {in: $value}}]}
# What entered is known as the permanent that it became.
- {define: ended_in, kind: filter, when: [test: $value == 'battlefield', matches: {thing: $it, filter: permanent}]}

- define: x_of
  kind: amount
  when: [sum: {of: $x, where: [each: {of: $value, is: $spell}, x_value: {object: $spell, x: $x}], is: $n}]
  gives: $n

- {define: already_targeted, kind: filter, when: [targeting: {object: $in.stack_object, target: $it}]}

- define: first_target_of
  kind: things
  when:
    - each: {of: $value, is: $spell}
    - min: {of: [$at, $thing], where: [happened: {word: targeted, event: {targeted: $thing, source: $spell, serial: $at}}], is: [_, $x]}
  gives: $x

- {define: even_if_gone, kind: filter, when: [test: $it != null]}
- define: choose
  kind: things
  cites: 608.2h
  says: An effect that only needs to know what an object is uses it as it last was, if it has left.
  takes: [among]
  when:
    - test: "'even_if_gone' in listed($value)"
    - each: {of: $among, is: $x}
    - not: {zone: $x}
    - matches: {thing: $x, filter: $value}
  gives: $x

- {define: both_legal, kind: condition, when: [amount: {of: {count: $value}, is: 2}]}
