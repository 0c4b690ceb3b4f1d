# What is left out about players who have left.
- version: 2

# Their life and counters are kept, but not what they had in their zones (CR 800.4i).
- rule: departed-player-is-counted
  when:
    - departed: $player
    - doing: {instruction: $instruction, context: $context}
    - member: {of: "= within($instruction, 'count') + within($instruction, 'exists') + within($instruction, 'for_each')", is: $asking}
    - member: {of: "= within(subject($asking), 'each')", is: $each}
    - member: {of: "= within($each, 'that') + within($each, 'controller_of')", is: $who}
    - each: {of: $who, in: $context, is: $player}
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: what a player had before leaving the game}}
