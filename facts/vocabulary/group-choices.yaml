# Who makes a player's choices, and steps that a player may skip.
- version: 1

- {fact: decides_for, fields: [player, controller], says: $controller makes the choices of $player}
- {fact: decides_search, fields: [player, controller], says: $controller makes the choices of $player in a search}
- {fact: may_pass_over, fields: [step, instructions, context], says: the $step may be skipped}
- {fact: ballot_filler, fields: [voter, player], says: $player chooses how $voter votes, quiet: yes}

# `place` counts from 0 in the order of voting or of facing a choice.
- {fact: due_to_vote, fields: [player, place], says: $player is due to vote in place $place, quiet: yes}
- {fact: has_votes, fields: [player, place, amount, extra], says: "$player, in place $place, has $amount votes and may cast $extra more"}
- {fact: being_asked, fields: [player], says: $player is casting a vote, quiet: yes}
- {fact: faces_choice, fields: [player, place, times], says: "$player, in place $place, faces the choice $times times"}
- {fact: flips_are_fixed, fields: [player], says: the coins of $player come up heads and win}
- {fact: has_flipped, fields: [player], says: $player has flipped a coin this turn}
- {fact: may_take_total, fields: [player, amount], says: $player is to be given the life total $amount, quiet: yes}
- {fact: has_paradigm, fields: [player, name], says: a spell named $name with paradigm has resolved for $player}
- {fact: may_waterbend_with, fields: [object], says: $object is among those that may pay the waterbend cost, quiet: yes}
- {fact: has_pregame_color, fields: [object, color], says: $color was chosen for $object before the game}
- {fact: modes_on_offer, fields: [object, modes, span], says: "$object offers the modes $modes, each once $span", quiet: yes}
