# The words about players: their order at the table, their life, and what they have done.
- version: 1

- define: starting_with
  kind: things
  takes: [among]
  when:
    - each: {of: $value, is: $first}
    - seat: {player: $first, place: $start}
    - count: {of: $player, where: [seat: $player], is: $seats}
    - member: {of: "= numbers(0, $seats - 1)", is: $later}
    - seat: {player: $x, place: = ($start + $later) % $seats}
    - exists: {each: {of: $among, is: $x}}
  gives: $x

# Play passes to the left.
- define: neighbor
  kind: things
  takes: [side]
  when:
    - each: {of: $value, is: $player}
    - collect: {of: $x, where: [each: {of: {starting_with: $player, among: {each: player}}, is: $x}, test: $x != $player], is: $others}
    - test: $others
  gives: = $others[0] if $side == 'left' else $others[-1]

- define: starting_life
  kind: amount
  cites: ["103.4", 903.7]
  says: A player's starting life total is what they began the game with.
  when:
    - count: {of: $player, where: [commander_game: $player], is: $commanders}
    - game_setting: {name: = 'commander_life' if $commanders else 'starting_life', value: $n}
  gives: $n
- define: life_as_turn_began
  kind: amount
  when: [amount: {of: {minus: [plus: [life: $value, total: {loses_life: {is: $value}}], total: {gains_life: {is: $value}}]}, is: $n}]
  gives: $n
- {define: players_out, kind: amount, when: [count: {of: $player, where: [lost: $player], is: $n}], gives: $n}

- define: has_searched
  kind: filter
  when: [happened: {word: searches, event: {searches: $it, during: $during}}, test: $during == $in.stack_object]

- {define: in_extra_turn, kind: condition, when: [happened: {word: begins_extra_turn}]}

# Being goaded is kept as its second requirement, which a resolved effect or a static ability may impose.
- define: goaded
  kind: filter
  cites: 701.15b
  says: A creature is goaded for as long as an effect that goads it lasts.
  when:
    - any:
        - effect: {ability: $ability, context: $theirs}
        - - ability: {object: $source, ability: {must: _, whole: $ability}}
          - zone: {object: $source, zone: battlefield}
          - controller: {object: $source, player: $player}
          - let: {$theirs: "= context($source, $player)"}
    - member: {of: $ability.must, is: {attacks: $who, to: [player, not: you]}}
    - holds: {condition: $ability.while, in: $theirs}
    - matches: {thing: $it, filter: $who, in: $theirs}

- {define: attacked, kind: filter, when: [attacking: {defender: $it}]}

- {define: fifth, kind: amount, when: [amount: {of: $value, is: $n}], gives: = $n // 5}

# Only a deed counts: a player who has left is not one who "didn't attack".
- define: departed_doers
  kind: things
  cites: 800.4i
  says: What asks which players did something this turn takes in those who have since left the game.
  when:
    - test: len(listed($value)) == 2 and listed($value)[0] in ('player', 'opponent')
    - let: {$deed: "= $value[1].such_that"}
    - test: >-
        head($deed) in ('happened', 'this_combat')
        or (head($deed.number) in ('occurrences', 'total', 'different') and head($deed['is']) == 'at_least')
    - lost: $x
    - matches: {thing: $x, filter: $value}
  gives: $x
