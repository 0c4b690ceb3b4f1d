# The words that look through the answers of a vote, of coin flips or of piles.
- version: 1

- define: ballots
  kind: things
  takes: [among]
  when:
    - each: {of: $among, is: $ballot}
    # A word that is voted for may also be a word of the notation, as "present" is.
    - any: [test: $value in $ballot.answer, [each: {of: $value, is: $choice}, test: $choice in $ballot.answer]]
  gives: $ballot
- {define: votes_for, kind: amount, when: [amount: {of: {count: {ballots: $value, among: $term.among}}, is: $n}], gives: $n}
- {define: voter, kind: things, when: [each: {of: $value, is: $ballot}], gives: $ballot.by}
- {define: voted_for, kind: things, when: [each: {of: $value, is: $ballot}], gives: $ballot.answer}
- define: most_voted
  kind: things
  when:
    - amount: {of: {greatest: {votes_for: {that: candidate}, among: $value}, among: {voted_for: $value}}, is: $most}
    - each: {of: {voted_for: $value}, is: $choice}
    - amount: {of: {votes_for: $choice, among: $value}, is: $most}
  gives: $choice
- define: voted_like
  kind: filter
  takes: [among]
  when:
    - each: {of: $among, is: {answer: $choice, by: $it}}
    - each: {of: $value, is: $player}
    - each: {of: $among, is: {answer: $choice, by: $player}}
    - test: $choice
- define: voted_unlike
  kind: filter
  takes: [among]
  when:
    - each: {of: $among, is: {answer: $choice, by: $it}}
    - each: {of: $value, is: $player}
    - not: {each: {of: $among, is: {answer: $choice, by: $player}}}
    - test: $choice

# An answer is about the thing that it was given for, or else about the player who gave it.
- define: answered
  kind: filter
  takes: [among]
  when: [each: {of: $among, is: $given}, test: "$value in $given.answer and $it == ($given['for'] or $given.by)"]
- define: answer_of
  kind: amount
  takes: [among]
  when:
    - sum:
        of: = $given.answer[0]
        where: [each: {of: $among, is: $given}, each: {of: $value, is: $player}, test: $player == $given.by]
        is: $n
  gives: $n
- define: total_of_answers
  kind: amount
  when: [sum: {of: "= $given.answer[0]", where: [each: {of: $value, is: $given}], is: $n}]
  gives: $n
- define: flips
  kind: amount
  takes: [among, of]
  when:
    - count:
        of: $flip
        where:
          - each: {of: $among, is: $flip}
          - test: $value == 'all' or $value in $flip.answer
          - any: [test: $of == null, [each: {of: $of, is: $player}, test: $player == $flip.by]]
        is: $n
  gives: $n

- {define: in_pile, kind: things, when: [each: {of: $value, is: $pile}], gives: $pile.answer}
- define: other_piles
  kind: things
  takes: [among]
  when: [each: {of: $among, is: $pile}, each: {of: $value, is: $picked}, test: $pile.number != $picked.number]
  gives: $pile.answer
