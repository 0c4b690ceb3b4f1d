# Searching, shuffling and the other keyword actions.
- version: 2

- event: $player searches the library of $owner
  is: {searches: $player, other: $owner, own: = 'yes' if $player == $owner else null}
  told: {during: $the_context.stack_object}
- sentence: $player has searched the library of $owner during this resolution, with no shuffle since
  if:
    - test: $the_context.stack_object
    - happened: {word: searches, event: {searches: $player, other: $owner, during: $the_context.stack_object, serial: $time}}
    - not: [happened: {word: shuffles, event: {shuffles: $owner, serial: $later}}, test: $later > $time]

- {event: $card is drawn into the hand, is: {moves: $card, to: hand, how: draw}}

- {event: "$player shuffles[ for $source][ as part of that]", is: {shuffles: $player, for: $source, incidental: $that}}
- sentence: $player is the one whose cards $things would be
  if:
    - any:
        - each: {of: $things.of, in: $the_context, is: $player}
        - [test: "$things.of == null and head($things) != 'each'", let: {$player: $the_context.actor}]

- sentence: $player has goaded $object already
  if:
    - effect: {ability: {must: $requirements}, context: $theirs, until: your_next_turn}
    - member: {of: $requirements, is: {attacks: $who, to: $whom}}
    - test: $whom and $theirs.you == $player
    - matches: {thing: $object, filter: $who, in: $theirs}
- sentence: the ability was put on the stack, or set up if it is delayed, at time $time
  if:
    - stacked: {object: $the_context.stack_object, id: $id}
    - let: {$time: = $id if is_number($id) else arrival($the_context.stack_object)}
