# A loop that grows is called a draw only if no ability is waiting for some number to be reached.
- version: 1

- rule: threshold-may-end-a-loop
  when:
    - looping: _
    - in_force: {source: $source, ability: $ability}
    - test: head($ability) not in ('cost', 'spell')
    - member: {of: "= joined(words($ability), words($ability.do))", is: $word}
    - test: $word in ('at_least', 'at_most', 'equals', 'even', 'greatest', 'least')
  then:
    - may_end_a_loop: $source
