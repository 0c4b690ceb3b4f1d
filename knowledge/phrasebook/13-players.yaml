# Players who leave the game.
- version: 2

- event: $player departs
  is: {sets: {departed: $player}}
  means: They have lost, and the game goes on without them.
- {event: the turn of $player is missed, is: {sets: {turn_missed: $player}, player: $player}}
- sentence: $player is the next in turn after $other
  if:
    - seat: {player: $other, place: $from}
    - count: {where: [seat: $each], is: $seats}
    - min:
        of: = ($place - $from) % $seats
        where: [seat: {player: $one, place: $place}, not: {lost: $one}, test: $one != $other]
        is: $gap
    - seat: {player: $player, place: = ($from + $gap) % $seats}
  means: Of those still in the game.
