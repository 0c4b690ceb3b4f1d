# What is left out about players who have left, and about commanders.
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

# Off the battlefield nothing else would bring that text to mind (CR 903.4b).
- rule: commander-color-is-not-chosen
  when:
    - commander: $card
    - card: {object: $card, faces: $faces}
    - member: {of: "= $faces[0].abilities", is: $part}
    - test: $part.unread and $part.text and 'choose a color before the game' in $part.text
    - not: {zone: {object: $card, zone: battlefield}}
  then:
    - doubt: {object: $card, part: $part, aspect: characteristics}
