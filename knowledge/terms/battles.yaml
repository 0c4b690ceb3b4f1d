# Who defends what is attacked. The rules for battles add the protector.
- version: 1

- define: defender_of
  kind: things
  when:
    - each: {of: $value, is: $thing}
    - not: [protector: $thing, type: {object: $thing, type: Battle}]
    - each: {of: {controller_of: $thing}, is: $player}
  gives: $player

- {define: protected_by, kind: filter, when: [protector: {object: $it, player: $player}, matches: {thing: $player, filter: $value}]}
