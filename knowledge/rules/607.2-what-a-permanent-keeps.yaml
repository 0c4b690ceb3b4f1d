# What a permanent keeps, so that its other abilities can refer to it.
- version: 2

- rule: token-is-linked-to-its-maker
  cites: [607.1d, 607.2c]
  says: An object's other abilities can refer to the tokens that it created.
  when:
    - $source has just created $token, and has an ability that refers to its tokens
  then:
    - from now on $token was created with $source

- rule: monstrosity-is-remembered
  cites: 701.37c
  says: The X with which a permanent becomes monstrous is kept.
  when:
    - $player is told to "monstrosity X"
    - not: the source is marked "monstrous"
    - '"X" comes to $n'
    - $creature is the source
  then:
    - from now on $creature became monstrous with X at $n

- define: X
  kind: amount
  cites: 701.37c
  says: An ability that triggers as a permanent becomes monstrous uses the X of that monstrosity.
  when: [test: $in.event.mark == 'monstrous', monstrous_for: {object: $in.self, amount: $n}]
  gives: $n
