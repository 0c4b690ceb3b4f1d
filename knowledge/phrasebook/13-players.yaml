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
- event: $player leads the departure
  is: {sets: {departed: $player}, leads: yes, player: $player}
  means: They depart, and whoever else has lost goes with them.
- sentence: right afterwards <event>
  then: [follows_up: {instructions: {make: $event}, context: "= context(null, $event_player)"}]
  means: A separate event, with no check of state-based actions before it.
- sentence: for $player the phased-out $object is dealt with so that <event>
  then:
    - follows_up: {instructions: [make: {unsets: {phased_out: $object}}, make: $event], context: "= context(null, $player)"}
- sentence: $event starts giving control to $player
  if: [member: {of: "= listed($event.starts['with'])", is: {control: $takers}}, member: {of: $takers, is: $player}]
- {event: $object goes out of the game with $player, is: {ceases: $object, player: $player, part: departure}}
