# What is kept about a permanent's making, its choices and its phasing.
- version: 1

- {fact: created_with, fields: [object, source], says: $object was created with $source, on_leaving: remembered}
- {fact: model, fields: [object, face], says: $object has the values $face of what was chosen for it, quiet: yes, on_leaving: ends}
- {fact: token_settled, fields: [source, face], says: $source has settled which token is created, quiet: yes}
- fact: held_out
  fields: [object, source, tapped]
  says: $object stays phased out until $source leaves[ and returns $tapped]
  told: $object stays phased out until $source leaves the battlefield
- {fact: unboosted_power, fields: [object, amount], says: $object has a base power of $amount}
- {fact: unboosted_toughness, fields: [object, amount], says: $object has a base toughness of $amount}
- {fact: raised_limit, fields: [object, most], says: that ability of $object may be used $most times each turn}
- {fact: delved, fields: [object, card], says: $card was exiled to pay for $object, on_leaving: carried}
- {fact: once_exiled_with, fields: [object, card], says: $card has left exile after $object exiled it, on_leaving: ends}
- {fact: has_triggered, fields: [object], says: the ability of $object that triggers only once has done so, on_leaving: ends}
- {fact: goes_by_power, fields: [object], says: damage to $object is measured against its power}
- {fact: lethal_at, fields: [object, amount], says: $amount damage in all is lethal to $object}
- {fact: uncopiable, fields: [object], says: $object can't be copied}
- {fact: monstrous_for, fields: [object, amount], says: $object became monstrous with X at $amount, on_leaving: remembered}
- {fact: began_untapped, fields: [object, player, turn], says: $player had $object untapped as turn $turn began, quiet: yes, on_leaving: remembered}
- {fact: took_turn, fields: [player, turn], says: $player took turn $turn, quiet: yes}
- {fact: start_noted, fields: [turn], says: what was untapped as turn $turn began is on record, quiet: yes}
