# Votes, goading, and the terms of an extra turn.
- version: 2

- {event: $player ends the vote $ballots, is: {voting_ends: $player, player: $player, other: $ballots}}
- {event: $player goads $object, is: {is_goaded: $object, player: $player}}
- event: $player gets an extra turn that starts with $instructions
  is: {gets_extra_turn: $player, instructions: $instructions}
  told: {context: $the_context}
