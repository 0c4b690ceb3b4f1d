# The commands that suppose an effect with no source, as instructions.
- version: 1

- rule: suppose-an-effect
  when:
    - supposed: {verb: $verb, things: $things, number: $n, kind: $kind, context: $context}
    - member:
        of:
          - [enter, {move: $things, to: battlefield}]
          - [destroy, {destroy: $things}]
          - [bury, {move: $things, to: graveyard}]
          - [exile, {exile: $things}]
          - [bounce, {move: $things, to: hand}]
          - [sacrifice, {sacrifice: $things}]
          - [untap, {untap: $things}]
          - [discard, {discard: $things}]
          - [damage, {damage: $n, to: $things}]
          - [put, {put_counters: $kind, on: $things, amount: $n}]
          - [remove, {remove_counters: $kind, from: $things, amount: $n}]
          - [draw, {draw: = 1 if $n == null else $n}]
          - [gain, {gain_life: $n}]
        is: [$verb, $instruction]
  then:
    - expands: {instructions: $instruction, context: $context}

# Of several objects with one name, a command takes one that suits it.
- rule: suits-the-command
  when:
    - supposed: {verb: $verb, things: [$thing], kind: $kind}
    - any:
        - [test: $verb == 'untap', tapped: $thing]
        - [test: $verb == 'discard', zone: {object: $thing, zone: hand}]
        - [test: $verb == 'remove', counters: {holder: $thing, kind: $kind}]
        - test: $verb not in ('untap', 'discard', 'remove', 'turn up')
  then:
    - suits: $verb

- rule: only-ones-own-are-sacrificed
  cites: 701.21a
  says: A player can sacrifice only a permanent that they control.
  when:
    - supposed: {verb: sacrifice, things: $things, context: $context}
    - member: {of: $things, is: $thing}
    - not: [zone: {object: $thing, zone: battlefield}, controller: {object: $thing, player: $context.you}]
  then:
    - forbidden: {subject: $thing, reason: it is not a permanent that they control}
