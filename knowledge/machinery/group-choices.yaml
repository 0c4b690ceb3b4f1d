# The inner steps of votes, coin flips and piles. `record` adds an answer to an instruction's outcome: a term with the
# `answer` as a list, who gave it (`by`), and the thing in hand that it was `for`.
- version: 2

- rule: vote-is-told
  when: [doing: {instruction: {tell_vote: $choices}, context: $context}, each: {of: $choices, in: $context, is: $choice}]
  then: [proposes: {event: {votes: $context.actor, player: $context.actor, for: $choice}}]

- rule: answer-is-told
  when: [doing: {instruction: {tell_answer: $choices}, context: $context}, each: {of: $choices, in: $context, is: $choice}]
  then: [proposes: {event: {answers: $context.actor, player: $context.actor, answer: $choice}}]

- rule: choose-a-word
  when: [doing: {instruction: {choose_word: $words, as: $name}, context: $context}]
  then:
    - expands:
        instructions: [{select: $words, of: choice, as: word}, tell_answer: {that: word}, {record: {that: word}, as: $name}]
        context: $context

- rule: name-a-number
  when:
    - doing: {instruction: {name_number: $least, up_to: $most, at_random: $random, as: $name}, context: $context}
    - amount: {of: $least, in: $context, is: $low}
    - amount: {of: = $most or 0, in: $context, is: $high}
    - let: {$about: "= 'number, at random' if $random else 'number'"}
  then:
    - expands:
        instructions:
          - = term('select', numbers($low, $high), 'of', $about, 'as', 'number') if $most else term('pick', 'number', 'as', 'number')
          - tell_answer: {that: number}
          - {record: {that: number}, as: $name}
        context: $context

- rule: contribute-mana
  when: [doing: {instruction: {contribute: _, as: $name}, context: $context}]
  then:
    - expands:
        instructions:
          - {pick: number, as: number}
          - if: {number: {that: number}, is: {at_least: 1}}
            then: [{pay: [{mana: "{1}", times: {that: number}}], then: [{record: {that: number}, by: actor, as: $name}]}]
        context: $context

- rule: one-coin-falls
  when: [doing: {instruction: {fall: $sides, doubled: 0, as: $name}, context: $context}]
  then: [expands: {instructions: {select: $sides, of: "coin flip, at random", as: $name}, context: $context}]

- rule: two-coins-fall
  when: [doing: {instruction: {fall: $sides, doubled: $n, as: $name}, context: $context}, test: $n > 0]
  then:
    - expands:
        instructions:
          - {fall: $sides, doubled: = $n - 1, as: one coin}
          - {fall: $sides, doubled: = $n - 1, as: other coin}
          - select: []
            among: {those: [won, heads, lost, tails], which: {is_among: [that: one coin, that: other coin]}}
            of: flip to keep
            as: $name
        context: $context

- {define: is_among, kind: filter, when: [each: {of: $value, is: $it}]}

- rule: flip-is-told
  when:
    - doing: {instruction: {tell_flip: $flip, fixed: $fixed}, context: $context}
    - each: {of: $flip, in: $context, is: $side}
    - any:
        - [test: $side == 'won' or $fixed, let: {$event: {wins_flip: $context.actor}}]
        - [test: $side == 'lost', let: {$event: {loses_flip: $context.actor}}]
        - [test: "$side in ('heads', 'tails')", let: {$event: {coin_falls: $context.actor, side: $side}}]
  then:
    - proposes: {event: "= but($event, 'player', $context.actor)"}

- rule: pile-is-told
  when:
    - doing: {instruction: {tell_pile: $things, number: $number}, context: $context}
    - collect: {of: $object, where: [each: {of: $things, in: $context, is: $object}], is: $objects}
  then:
    - proposes: {event: {makes_pile: $context.actor, player: $context.actor, number: $number, of: = $objects or null}}

- rule: pile-is-taken
  when:
    - doing: {instruction: {take_pile: $piles, as: $name}, context: $context}
    - each: {of: $piles, in: $context, is: $pile}
    - test: text('pile ', $pile.number) == $context['pile label']
  then:
    - expands:
        instructions: [tell_answer: {that: pile label}, {record: $pile.answer, number: $pile.number, as: $name}]
        context: $context

- rule: choice-is-seen
  when: [event: $event, test: "head($event) in ('voting_ends', 'flips_coins', 'begins_extra_turn')"]
  then: [occurs: {event: $event, form: $event}]

- rule: counter-at-random
  when:
    - doing: {instruction: {random_new_counter: $kinds}, context: $context}
    - collect: {of: $kind, where: [member: {of: $kinds, is: $kind}, not: {counters: {holder: $context.self, kind: $kind}}], is: $lacking}
    - test: $lacking
  then:
    - expands:
        instructions: [{select: $lacking, of: "kind of counter, at random", as: kind}, put_that_counter: self]
        context: $context

- rule: counter-that-was-picked
  when: [doing: {instruction: {put_that_counter: $things}, context: $context}]
  then: [expands: {instructions: {put_counters: $context.kind, on: $things, amount: 1}, context: $context}]

- rule: flip-coins
  when:
    - doing: {instruction: {flip_coins: $amount, uncalled: $uncalled, as: $name, usually: $usual}, context: $context}
    - amount: {of: {natural: $amount}, in: $context, is: $n}
    - $n is more than 0
    - count: {of: $player, where: [flips_are_fixed: $player, test: $player == $context.actor], is: $lucky}
    - let:
        $sides: = ('heads', 'tails') if $uncalled else ('lost', 'won') if $usual == 'lost' else ('won', 'lost')
        $fixed: = ('heads',) if $uncalled else ('won',)
  then:
    - expands:
        instructions:
          - make: {flips_coins: $context.actor}
          - {repeat: $n, do: {tossed: = $fixed if $lucky else $sides, as: $name}}
        context: $context

- {rule: has-flipped, when: [happened: {word: flips_coins, event: {flips_coins: $player}}], then: [has_flipped: $player]}

- rule: toss-is-kept
  when: [doing: {instruction: {tossed: $sides, as: $name}, context: $context}]
  then:
    - expands:
        instructions:
          - {toss: $sides, as: flip}
          - {tell_flip: {that: flip}, fixed: = len($sides) == 1}
          - {record: {that: flip}, as: $name}
        context: $context

- rule: flip-until-a-loss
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

- rule: piles-are-made
  when:
    - doing: {instruction: {make_piles: $things, piles: $last, from_number: $this, as: $name}, context: $context}
    - collect: {of: $object, where: [each: {of: {present: $things}, in: $context, is: $object}], is: $all}
    - let: {$some: "= term('select', (), 'among', $all, 'count', 'any', 'of', text('what goes in pile ', $this), 'as', 'pile')"}
    - let: {$rest: {make_piles: {except: {that: pile}, from: $all}, piles: $last, from_number: = $this + 1, as: later piles}}
  then:
    - expands:
        instructions:
          - {note: [], as: later piles}
          - = $some if $this < $last else term('note', $all, 'as', 'pile')
          - {tell_pile: {that: pile}, number: $this}
          - {record: {that: pile}, number: $this, as: this pile}
          - {do: = $rest if $this < $last else ()}
          - {note: [that: this pile, that: later piles], as: $name}
        context: $context

- rule: choose-a-pile
  when:
    - doing: {instruction: {choose_pile: $piles, at_random: $random, as: $name}, context: $context}
    - collect: {of: "= text('pile ', $pile.number)", where: [each: {of: $piles, in: $context, is: $pile}], is: $labels}
    - $labels is not empty
  then:
    - expands:
        instructions:
          - {select: $labels, of: "= 'pile, at random' if $random else 'pile'", as: pile label}
          - {take_pile: $piles, as: $name}
        context: $context
