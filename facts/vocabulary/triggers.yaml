# What triggered abilities remember and work out.
- version: 1

- fact: newly_held
  fields: [object, player]
  says: $object came to $player since their last upkeep
  told: $object came under $player's control since that player's last upkeep
  on_leaving: remembered
- {fact: haunts, fields: [object, victim], says: $object haunts $victim, on_leaving: ends}
- {fact: paired, fields: [object, with, player], says: $object is paired with $with, on_leaving: ends}

- {fact: may_trigger, fields: [source, id, ability, context, form, pattern], says: $source may trigger, quiet: yes}
- {fact: looked_back, fields: [source, id, ability, context], says: $source saw the event, quiet: yes}
- {fact: condition_met, fields: [source, id, ability, context, mana_ability], says: the condition of $source is met}
- {fact: occasion, fields: [source, id, form, occasion], says: $form, quiet: yes}
- {fact: occasioned, fields: [source, id, ability, context, form, forms], says: $source would trigger, quiet: yes}
- {fact: done_for_the_turn, fields: [source, id], says: what $source offers once a turn has been done}
- {fact: stacking, fields: [object, id, context], says: $object is put on the stack, quiet: yes}
- {fact: left_combat_as, fields: [object, role], says: $object was $role as it left, on_leaving: remembered}
- {fact: left_bearing, fields: [object, other], says: $other was attached to $object as it left, on_leaving: remembered}
- {fact: resembles, fields: [form, other, reason], says: $reason, quiet: yes, aside: yes}
- fact: exiled_by_grant
  fields: [object, grant]
  says: $object was exiled by an ability that came with $grant
  told: $object was exiled by a gained or copied ability
  on_leaving: ends
- fact: chosen_by_grant
  fields: [object, grant]
  says: the choice for $object was made by an ability that came with $grant
  told: the choice for $object was made by a gained or copied ability
  on_leaving: remembered
