# What counters, replacement effects and state-based actions keep track of.
- version: 1

# A change to the event of entering, settled beforehand. The object is the spell, or the permanent that it will be.
- fact: entry_note
  fields: [object, key, value, serial]
  says: "$object is to enter with this $key: $value"
  told:
    key=counters: $object is to enter with extra counters
    key=tapped, value=yes: $object is to enter tapped
    key=player: $object is to enter under $value's control
    otherwise: a choice is made for how $object enters
  on_leaving: ends
- fact: devoured
  fields: [object, amount]
  says: $object devoured $amount permanents
  told: $object devoured $amount <amount:permanent|permanents>
  on_leaving: remembered
- fact: commander_damage
  fields: [player, owner, name, amount]
  says: $player has been dealt $amount combat damage by $name, the commander of $owner
  told: $player has been dealt $amount combat damage by $owner's commander, $name
- {fact: final_chapter, fields: [object, number], says: the final chapter of $object is number $number}
- {fact: legend, fields: [object, name, player], says: $player controls a legendary permanent named $name, quiet: yes}
- {fact: shifts, fields: [from, to, kind, amount, context], says: $amount $kind counters go from $from to $to, quiet: yes}
# Concluded for an Aura that comes off, and is not put into the graveyard, when it is not legally attached.
- {fact: outlives_its_host, fields: [object], says: $object stays on the battlefield unattached}
- {fact: kept_off, fields: [object], says: $object may not be on what it is attached to}
- {fact: watches_actions, fields: [source, id, ability, context], says: "$source: $ability", quiet: yes}
- fact: rewrites
  fields: [source, id, ability, instruction]
  says: "$source replaces the action"
  told: $source changes what the player does
- {fact: dealt_with, fields: [event, keyword], says: the damage is dealt with $keyword}
- {fact: excess, fields: [event, object, amount], says: $amount of the damage to $object is more than is lethal}
- {fact: last_excess, fields: [object, amount], says: $object was dealt $amount excess damage, on_leaving: remembered}

# Cards that are entering. The rules conclude the first, and the game keeps it as the second while their entering is replaced.
- {fact: is_on_its_way, fields: [object, permanent], says: $object is on its way to becoming $permanent, told: $object is on its way to the battlefield}
- {fact: out_of_reach, fields: [object, permanent], says: $object has yet to become $permanent, told: $object is still entering}
- {fact: cannot_be_picked, fields: [object], says: $object can't be chosen to go elsewhere}
- {fact: only_tried, fields: [object], says: $object is not on the battlefield yet, quiet: yes}
- {fact: uses_up, fields: [event, id], says: $event uses up the effect numbered $id, told: the effect is used up}
- {fact: may_not_enter, fields: [event], says: an effect would keep it from entering, quiet: yes}
- {fact: may_enter_untapped, fields: [event], says: an effect would have it enter untapped, quiet: yes}

# What an effect knows of the other events of a batch, if it `weighs_the_batch`.
- {fact: weighs_the_batch, fields: [event], says: what else happens bears on how $event is replaced, quiet: yes}
- {fact: alongside, fields: [event], says: "at the same time, $event", quiet: yes}
- {fact: put_in_place, fields: [instructions, context, event], says: "in place of an event, $instructions", quiet: yes}
- {fact: gains_meanwhile, fields: [player, amount], says: $player gains $amount life at the same time}
- {fact: outruns_a_shield, fields: [event], says: a shield can't stop all that comes with $event, quiet: yes}
- fact: shares_a_shield
  fields: [event, player]
  says: $player chooses when $event meets the shield
  told: $player chooses which damage the shield stops
- {fact: marked_since, fields: [object, mark, time], says: $object has been $mark since $time, quiet: yes, on_leaving: ends}
- {fact: asks_how_it_stood, fields: [source, word], says: an ability of $source asks how a permanent stood earlier this turn, quiet: yes}
- {fact: minds_who_puts, fields: [source], says: it matters to $source who puts counters on, quiet: yes}
