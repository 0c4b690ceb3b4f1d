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
