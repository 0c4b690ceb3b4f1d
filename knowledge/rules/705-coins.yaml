- version: 2

- rule: flip-coins
  cites: [705.2, 705.3]
  says: Coins are flipped one by one, and an effect may say how they come up whatever really happens.
  when:
    - doing: {instruction: {flip_coins: $amount, uncalled: $uncalled, as: $name, usually: $usual}, context: $context}
    - amount: {of: {natural: $amount}, in: $context, is: $n}
    - $n is more than 0
    - count:
        of: $source
        where:
          - in_force: {ability: {wins_first_flips: $who}, source: $source, context: $theirs}
          - matches: {thing: $context.actor, filter: $who, in: $theirs}
          - not: {happened: {word: flips_coins, event: {flips_coins: $context.actor}}}
        is: $lucky
    - let:
        $sides: = ('heads', 'tails') if $uncalled else ('lost', 'won') if $usual == 'lost' else ('won', 'lost')
        $fixed: = ('heads',) if $uncalled else ('won',)
  then:
    - expands:
        instructions:
          - make: {flips_coins: $context.actor}
          - {repeat: $n, do: {toss: = $fixed if $lucky else $sides, as: $name}}
        context: $context

# Each such effect doubles the coins again.
- rule: toss-a-coin
  cites: [705.2, 614.1a]
  says: A coin falls one way or the other. A player who flips several in its place keeps the one that they like.
  when:
    - doing: {instruction: {toss: $sides, as: $name}, context: $context}
    - count:
        of: [$source, $id]
        where:
          - in_force: {ability: {flips_two: $who}, source: $source, id: $id, context: $theirs}
          - matches: {thing: $context.actor, filter: $who, in: $theirs}
        is: $doublings
  then:
    - expands:
        instructions:
          - {fall: $sides, doubled: $doublings, as: flip}
          - {tell_flip: {that: flip}, fixed: = len($sides) == 1}
          - {record: {that: flip}, as: $name}
        context: $context

- rule: flip-until-a-loss
  cites: 705.2
  says: The player flips again after each flip that they win, as often as the text allows.
  when:
    - doing: {instruction: {flip_until_loss: $most, may_stop: $may_stop, as: $name}, context: $context}
    - amount: {of: = 1000 if $most == 'any' else $most, in: $context, is: $n}
    - $n is more than 0
    - let: {$again: {flip_until_loss: = $n - 1, may_stop: $may_stop, as: later flips}}
  then:
    - expands:
        instructions:
          - {note: [], as: later flips}
          - {flip_coins: 1, usually: "= null if $may_stop else 'lost'", as: this flip}
          - if: {number: {flips: won, among: {that: this flip}}, is: {at_least: 1}}
            then: = term('may', $again, 'asking', 'flip again', 'usually', 'no') if $may_stop else $again
          - {note: [that: this flip, that: later flips], as: $name}
        context: $context
