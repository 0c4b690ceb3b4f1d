# Effects that let a player do once more what the rules would not allow.
- version: 2

- rule: further-uses-add-up
  cites: [101.1, 606.3]
  says: Each effect that allows one more activation adds to however many are allowed already.
  when:
    - it is attempted that $event
    - $more is the number of ways in which:
        - $effect says "there may be one more use this turn when $pattern"
        - $event matches $pattern
    - $more is more than 0
    - any:
        - $usual is 1
        - all:
            - $other_effect says "the limit is $usual each turn when $raised"
            - $event matches $raised
  then:
    - that ability of the subject of $event may be used $usual plus $more times each turn

- rule: adapts-as-though-it-had-no-counters
  cites: [101.1, 701.46a]
  says: An effect may let a creature adapt once as though it had no +1/+1 counters.
  when:
    - doing: {instruction: {adapt: $amount}, context: $context}
    - collect:
        of: {make: {ends: $id}}
        where: [effect: {id: $id, ability: {adapts_anew: $things}, context: $its}, each: {of: $things, in: $its, is: $context.self}]
        is: $endings
    - test: $endings
    - collect: {of: {put_counters: +1/+1, on: self, amount: $amount}, where: [counters: {holder: $context.self, kind: +1/+1}], is: $growth}
  then:
    - expands: {instructions: = $endings + $growth, context: $context, place: 1}
