# The turn and combat.
- version: 1

# `steps` are all that the turn has left after `step`, once an effect has changed them.
- {fact: agenda, fields: [step, number, steps], says: the turn goes on with $steps}
- {fact: to_come, fields: [steps], says: the turn goes on with $steps, quiet: yes}
- {fact: nearing, fields: [step, player], says: the $step step of $player is next, quiet: yes}
# The step is `turn` for a whole turn. `id` is that of the effect.
- fact: passed_over
  fields: [step, id]
  says: the $step is skipped
  told:
    step=turn|extra turn: the $step is skipped
    otherwise: the $step:step is skipped
- {fact: happened_before, fields: [word, event], says: "last turn, $event", quiet: yes}
- fact: untap_limit
  fields: [filter, most, context]
  says: at most $most $filter may untap
  told: no more than $most of the permanents that count as $filter:filter may untap
- {fact: picked_to_untap, fields: [object], says: $object was picked to untap, on_leaving: ends}
# `with` is the permanent that took it along.
- {fact: phased_out, fields: [object, player, with], says: $object is phased out}
- {fact: changed_as_it_phased_out, fields: [object], says: $object was not as printed when it phased out, quiet: yes, on_leaving: ends}
- {fact: phases_in, fields: [object], says: $object phases in}
- {fact: leaves_phase, fields: [object, with], says: $object phases out}
- {fact: daytime, fields: [time], says: it is $time}
- {fact: blessed, fields: [player], says: $player has the city's blessing}
- {fact: speed, fields: [player, amount], says: $player has speed $amount}

# `other` is what the creature would attack or block.
- {fact: could_declare, fields: [object, other, player], says: $object might be declared against $other, quiet: yes}
- fact: would_obey
  fields: [requirement, object, other, player]
  says: a requirement calls for $object against $other
  told: $object is required to attack or block $other if it can
- {fact: obeyed, fields: [requirement, player], says: a requirement is obeyed, quiet: yes}
- fact: could_obey_more
  fields: [object, other]
  says: $object could be declared against $other
  told: $object could attack or block $other
- fact: combat_cost
  fields: [instructions, context, object, id]
  says: $object needs $instructions to be paid
  told: declaring $object costs $instructions:cost
- fact: done_as_declared
  fields: [instructions, context, id]
  says: $instructions
  told: as attackers are declared, $instructions:steps
- fact: block_limit
  fields: [object, most]
  says: $object can block $most creatures
  told: $object can block <most:one creature|$most creatures>
- {fact: no_longer_attacked, fields: [object], says: $object was removed from combat, on_leaving: ends}
- {fact: faces, fields: [source, object], says: $source is in combat with $object, quiet: yes}
- {fact: falls_short, fields: [source, player], says: $source can't assign lethal damage to all, quiet: yes}
- {fact: divides, fields: [source, player, amount], says: $player divides the $amount damage of $source, quiet: yes}
- {fact: allotted, fields: [source, to, amount], says: $amount damage from $source is allotted to $to}
- {fact: undivided, fields: [source, amount], says: $source has $amount damage left to divide, quiet: yes}
- {fact: spares_a_blocker, fields: [source], says: $source gives a blocker less than lethal damage}
# `place` orders the tramplers that share a blocker.
- {fact: tramples, fields: [object, place], says: $object may trample over its blockers, quiet: yes}
- fact: counted_ahead
  fields: [source, object, ally, amount]
  says: $ally assigns $amount damage to $object ahead of $source
  quiet: yes
# It outlasts the creature's part in the combat, and any change in who controls the planeswalker that it attacked.
- {fact: defended_by, fields: [object, player], says: $player is the defending player for $object, quiet: yes, on_leaving: remembered}
- {fact: served_first, fields: [source, object, place], says: $source assigns damage to $object before others}
- {fact: served, fields: [source, object, amount, place], says: $source comes to $object, quiet: yes}
- {fact: may_go_round, fields: [source, player], says: $source may assign its damage as though unblocked}
- {fact: goes_round, fields: [source], says: $source assigns its damage as though unblocked}
- {fact: evades, fields: [object, blocker, ability], says: $object has $ability, quiet: yes}
- {fact: last_player, fields: [player], says: the last turn was $player's, quiet: yes}
- {fact: banded_against, fields: [source, player], says: $player assigns the damage of $source}
- {fact: its_turn_has_come, fields: [id], says: it is the turn that the effect is about, quiet: yes}

- {aspect: forced_blocks, questions: [no blockers], says: what must block}
- {fact: left_blocking, fields: [object, attacker], says: $object was blocking $attacker, on_leaving: remembered}

# `band` is the first creature that was named for it.
- fact: in_band
  fields: [object, band]
  says: $object is in the band $band
  told: $object is in an attacking band
  on_leaving: ends
- {fact: blocks_through_band, fields: [object, attacker], says: $object comes to block $attacker through its band}
- {fact: made_to_block, fields: [object, attacker], says: an effect has $object block $attacker}
- {fact: had_to_attack, fields: [object], says: $object had to attack this combat, on_leaving: remembered}
- fact: attacked_in_last_turn
  fields: [object, player, defender]
  says: $object attacked $defender in the last turn of $player
  told: $player attacked $defender during their last turn
- fact: has_damaged
  fields: [source, to, combat, name]
  says: "$source, named $name, has dealt damage to $to this game[, with $combat for combat]"
  told: $name has dealt damage to $to this game
- {fact: chooses_attackers, fields: [player], says: $player chooses the attackers}
- {fact: names_attackers, fields: [player], says: $player names the attackers, quiet: yes}
- {fact: chooses_block, fields: [player, object], says: $player chooses how $object blocks}

- {fact: must_go_round, fields: [source], says: $source must assign its damage as though unblocked}
- {fact: may_divide_freely, fields: [player, source], says: $player may have $source divide its damage freely}
- {fact: divides_freely, fields: [source], says: $source divides its damage freely}
- fact: within_reach
  fields: [source, least, object]
  says: $source may assign $least or more damage to $object
  told: $source may assign damage to $object
- fact: loyalty_to_cover
  fields: [source, amount, object]
  says: $source needs to assign $amount damage to $object
- fact: may_carry_over
  fields: [source, amount, object, player]
  says: $source may carry $amount damage past $object to $player
# How much of that the attacking player leaves on the planeswalker.
- {fact: held_back, fields: [source, amount], says: $source holds back $amount damage, quiet: yes}
- {fact: carries_over, fields: [source, amount, object, player], says: $source carries $amount damage past $object to $player}
- {fact: may_be_the_defender, fields: [player], says: $player may be chosen as the defending player}
- {context: defending, holds: player, says: who was chosen as the defending player}
