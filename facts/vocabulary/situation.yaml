# The base facts of a situation. Objects are "#12" and players "@me".
# `on_leaving` says what a zone change does to a fact about an object, which is its first field:
#   goes: only the new object has it        follows: both have it        remembered: the old one keeps it
#   carried: remembered, and a permanent has it from its spell           ends: neither has it
- version: 1

- {fact: seat, fields: [player, place], says: $player is in the game, quiet: yes}
- {fact: life, fields: [player, amount], says: $player has $amount life, signed: yes}
- {fact: lost, fields: [player], says: $player has lost}
- {fact: pays_nothing, fields: [player], says: "$player has left, and pays no cost"}
- {fact: game_over, fields: [winner], says: "the game is over[, and $winner has won]"}
- fact: turn
  fields: [player, step, number]
  says: it is the $step step of $player's turn
  told: it is $player's $step:step
- {fact: regular_turn, fields: [player], says: the latest turn in the usual order was $player's, quiet: yes}
- {fact: extra_turn, fields: [player, serial, instructions, context], says: $player has an extra turn to come}
- {fact: library, fields: [player, cards], says: the library of $player begins with $cards, quiet: yes}
- {fact: shelf, fields: [player, cards], says: more named cards lie in the library of $player, quiet: yes}
- {fact: sized_library, fields: [player], says: the library of $player has a known size, quiet: yes}
- {fact: drew_from_nothing, fields: [player], says: $player has tried to draw from an empty library}
- {fact: commander_game, fields: [player], says: $player is playing Commander, quiet: yes}
- {fact: looping, fields: [abilities], says: "$abilities would go on forever, with no choice that could stop it"}
- {fact: may_end_a_loop, fields: [source], says: $source may come to end the loop, quiet: yes, aside: yes}
- {fact: dealt, fields: [player, name], says: set-up gave $player the card $name, quiet: yes}
- fact: pool
  fields: [player, type, origin, amount]
  says: $player has $amount $type mana
  told: $player has $amount unspent {$type}
- fact: effect
  fields: [id, ability, context, until, once, turn]
  says: "an effect lasts[ until $until]: $ability"
  told: $ability:effect is in force[ $until:until]
- {fact: prevented, fields: [id, amount], says: a shield has prevented $amount damage}
- {fact: waiting, fields: [serial, source, id, ability, context], says: a trigger of $source waits, quiet: yes}
- {fact: happened, fields: [word, event], says: "this turn, $event", quiet: yes}
- {fact: declared, fields: [step], says: $step have been declared}
- {fact: struck_first, fields: [object], says: $object dealt its damage in the first combat damage step}
- {fact: covers, fields: [aspect, consulted], says: $aspect covers $consulted, quiet: yes}

- {fact: card, fields: [object, name, layout, faces, identity], says: $object is a card, quiet: yes, on_leaving: goes}
- {fact: called, fields: [object, name], says: $object is called $name, quiet: yes, on_leaving: follows}
- {fact: owner, fields: [object, player], says: $player owns $object, quiet: yes, on_leaving: follows}
- {fact: token, fields: [object], says: $object is a token, on_leaving: follows}
- {fact: vague, fields: [object], says: set-up gave $object no card, quiet: yes, on_leaving: follows}
- {fact: spell_copy, fields: [object], says: $object is a copy of a spell, on_leaving: remembered}
- {fact: commander, fields: [object], says: $object is a commander, on_leaving: follows}
- {fact: zone, fields: [object, zone], says: $object is in the $zone zone, quiet: yes, on_leaving: ends}
- {fact: timestamp, fields: [object, time], says: $object has timestamp $time, quiet: yes, on_leaving: remembered}
- {fact: showing, fields: [object, place], says: $object shows one face, quiet: yes, on_leaving: carried}
- {fact: copying, fields: [object, face], says: $object entered as a copy, on_leaving: ends}
- {fact: default_controller, fields: [object, player], says: $object arrived under $player, quiet: yes, on_leaving: ends}
- {fact: tapped, fields: [object], says: $object is tapped, on_leaving: remembered}
- {fact: face_down, fields: [object], says: $object is face down, on_leaving: carried}
- {fact: sick, fields: [object], says: $object has not been with its controller since their turn began, on_leaving: ends}
- fact: counters
  fields: [holder, kind, amount]
  says: $holder has $amount $kind counters
  told: $holder has $amount $kind <amount:counter|counters>
  on_leaving: remembered
- {fact: counter_time, fields: [holder, kind, time], says: $kind counters came at $time, quiet: yes, on_leaving: ends}
- {fact: attached, fields: [object, to], says: $object is attached to $to, on_leaving: remembered}
- fact: chosen
  fields: [object, value]
  says: $value was chosen for $object
  told: $value:color was chosen for $object
  on_leaving: remembered
- {fact: exiled_with, fields: [object, source], says: $object was exiled with $source, on_leaving: ends}
- {fact: exiled_until, fields: [object, source, from], says: $object is exiled until $source leaves, on_leaving: ends}
- {fact: damage, fields: [object, amount], says: $object has $amount damage marked on it, on_leaving: ends}
- fact: marked
  fields: [object, mark]
  says: $object is $mark
  told:
    mark=used: an ability of $object has been used
  on_leaving: remembered
- {fact: attacking, fields: [object, defender], says: $object is attacking $defender, on_leaving: ends}
- {fact: blocking, fields: [object, attacker], says: $object is blocking $attacker, on_leaving: ends}
- {fact: blocked, fields: [object], says: $object is blocked, on_leaving: ends}
- fact: cast_with
  fields: [object, option]
  says: $object was cast with $option
  told: $object was cast $option:option
  on_leaving: carried
- fact: cast_from
  fields: [object, zone]
  says: $object was cast from the $zone zone
  told: $object was cast from $zone:zone
  on_leaving: carried
- {fact: cast_by_another, fields: [object], says: $object was cast by a player who does not own it, on_leaving: carried}
- {fact: x_value, fields: [object, x], says: X was $x for $object, on_leaving: carried}
- fact: targeting
  fields: [object, target]
  says: $object targets $target
  told: $object targets $target
  on_leaving: remembered
- fact: stacked
  fields: [object, kind, source, id, ability, instructions, context, targets]
  says: $object was put on the stack
  told: $object was put on the stack
  on_leaving: remembered
- fact: was_in
  fields: [object, zone]
  says: $object has left the $zone zone
  told: $object has left $zone:zone
  on_leaving: remembered
- {fact: became, fields: [object, new], says: $object became a new object, quiet: yes, on_leaving: remembered}
- fact: last_known
  fields: [object, characteristic, value, id]
  says: $object as it last was
  quiet: yes
  on_leaving: remembered
