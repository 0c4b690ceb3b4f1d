- version: 2

- rule: unknown-card-is-drawn-and-tested
  when:
    - event: {event: {moves: $card, how: draw}}
    - card: {object: $card, layout: unknown}
    - watches: {word: moves, source: $source, pattern: $pattern, context: $context}
    - test: "'by_drawing' in words($pattern)"
    - owner: {object: $card, player: $context.you}
    - holds: {condition: {asks_what_it_is: = subject($pattern)}, in: null}
  then:
    - doubt: {object: $source, part: {unread: corner, text: what an unknown card of the library is}}

- rule: host-to-be-has-left
  when:
    - looking: {term: {choose: $filter}, context: $context}
    - member: {of: "= within($filter, 'able_to_enchant')", is: {able_to_enchant: $things}}
    - each: {of: $things, in: $context, is: $host}
    - was_in: $host
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: what could have enchanted a permanent that has left}}

- rule: discarded-card-is-hidden
  when:
    - event: {event: {discarded: _, goes_to: library, source: $source}}
    - any:
        - [watches: {word: discarded, pattern: $pattern}, holds: {condition: {asks_what_it_is: = subject($pattern)}, in: null}]
        - - stacked: {source: $source, instructions: $steps}
          - member: {of: "= within($steps, 'discard') + within($steps, 'connive')", is: $step}
          - test: head($step) == 'connive' or names_given($step)
  then:
    - doubt: {object: $source, part: {unread: corner, text: what a card is once it is discarded into a library}}

# It does not trigger if it is never seen (603.2f).
- rule: card-with-a-trigger-is-discarded-unseen
  when:
    - event: {event: {discarded: $card, goes_to: library}}
    - ability: {object: $card, ability: {whenever: $patterns}}
    - member: {of: $patterns, is: {discarded: self}}
  then:
    - doubt: {object: $card, part: {unread: corner, text: whether it triggers when it is discarded unseen}}

# The counters of each permanent are moved apart, which shows only to what replaces or watches their arrival.
- rule: counters-come-from-several
  when:
    - doing: {instruction: {move_counters: _, from: $origin, up_to: yes}, context: $context}
    - each: {of: {present: $origin}, in: $context, is: $one}
    - counters: {holder: $one, kind: $kind}
    - each: {of: {present: $origin}, in: $context, is: $other}
    - test: $other != $one
    - counters: {holder: $other, kind: $kind}
    - zone: {object: $watcher, zone: battlefield}
    - ability: {object: $watcher, ability: $ability}
    - test: "'counters_put' in words($ability)"
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: counters that are moved from several permanents at once}}
