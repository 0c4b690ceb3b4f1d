# What is kept about players from turn to turn, and auctions.
- version: 2

- rule: cast-is-remembered
  when:
    - event: {event: {cast: $spell, player: $player, serial: $time}}
    - ability: {object: $spell, ability: {spell: $steps}}
    - test: "'cast_this_game' in words($steps)"
    - name: {object: $spell, name: $name}
  then:
    - adds: {fact: {ever_cast: $player, name: $name, time: $time}}

# Only a spell that asks about its own name is remembered.
- define: cast_this_game
  kind: amount
  when: [count: {of: $time, where: [name: {object: $in.self, name: $name}, ever_cast: {player: $in.you, name: $name, time: $time}], is: $n}]
  gives: $n

- rule: number-is-noted-anew
  when: [doing: {instruction: {renote: $amount}, context: $context}, amount: {of: $amount, in: $context, is: $n}]
  then:
    - expands:
        instructions: [make: {unsets: {chosen: $context.self}}, make: {chooses: $context.self, value: $n}]
        context: $context

- rule: dethroning-is-seen
  when: [event: {event: {becomes_monarch: _, serial: $serial}}, moment: before, is_monarch: $player]
  then: [adds: {fact: {happened: dethroned, event: {dethroned: $player, serial: $serial}}}]

- define: monarch_as_turn_began
  kind: filter
  when:
    - collect: {of: $at, where: [happened: {word: becomes_monarch, event: {becomes_monarch: _, serial: $at}}], is: $changes}
    - any:
        - [test: not $changes, is_monarch: $it]
        - [test: $changes, happened: {word: dethroned, event: {dethroned: $it, serial: = min($changes)}}]
