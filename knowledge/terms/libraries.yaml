# Words about cards in a library, and about how they left it.
- version: 1

- {define: one_of_each, kind: filter, when: [matches: {thing: $it, filter: $value}]}

- define: near_the_top
  kind: filter
  when:
    - any:
        - not: {zone: {object: $it, zone: library}}
        - [library: {cards: $cards}, test: "$it in $cards[:$value]"]

- {define: drawn_this_turn, kind: filter, when: [happened: {word: moves, event: {moves: $it, how: draw}}]}

- define: put_in_by
  kind: filter
  when: [each: {of: $value, is: $source}, happened: {word: moves, event: {moves: $it, to: battlefield, source: $source}}]

- define: able_to_enchant
  kind: filter
  when: [each: {of: $value, is: $host}, holds: {condition: {may_attach: $it, to: $host}}]

- define: third
  kind: amount
  takes: [round]
  when: [amount: {of: $value, is: $n}]
  gives: = ($n + (2 if $round == 'up' else 0)) // 3

- {define: by_drawing, kind: condition, when: [test: $in.event.how == 'draw']}

# The discard of the cleanup step has no source.
- define: by_an_effect
  kind: condition
  when: [test: $in.event.by_effect == 'yes', any: [test: $in.event.source, not: {turn: {step: cleanup}}]]

- define: by_their_own_effect
  kind: condition
  when: [stacked: {object: $in.event.during, context: $theirs}, test: $theirs.you == subject($in.event)]
