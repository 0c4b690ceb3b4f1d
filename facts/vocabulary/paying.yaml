# The terms that a spell is cast on, and other ways to pay for it.
- version: 1

- {fact: told_how, fields: [terms], says: the effect sets terms for casting it, quiet: yes}
- {fact: cast_on_terms, fields: [object, terms], says: $object was cast on the terms $terms, quiet: yes, on_leaving: ends}
- {fact: permission_used, fields: [permit, card], says: the permission $permit was used for $card, quiet: yes}
- {fact: cast_in_all, fields: [spell, amount, most], says: $spell would bring the total mana value to $amount of $most, quiet: yes}
- {fact: exiler, fields: [object, player], says: $object was exiled by $player, quiet: yes, on_leaving: ends}
- {fact: may_see, fields: [player, card], says: $player may look at $card}
- fact: foretell_cost
  fields: [object, cost]
  says: $object was given the foretell cost $cost
  told: $object has the foretell cost $cost:cost
  on_leaving: ends

- {fact: owing, fields: [player, mana], says: $player owes $mana, quiet: yes}
- fact: life_instead
  fields: [source, life, mana]
  says: $source lets $life life be paid and leaves $mana
  told: $source lets $life life be paid in place of mana, which leaves $mana to pay
- {fact: burdened, fields: [object, id], says: an effect adds more than mana to the cost of ability $id of $object, quiet: yes}
- {fact: assisted, fields: [player, mana], says: $player pays $mana of the cost}
- fact: owed_as
  fields: [mana]
  says: with the mana for X it must be paid as $mana
  told: only some mana may be spent on X, so the cost is paid as $mana

- {fact: aiming_copy, fields: [thing, needed, legal], says: $thing could be $legal of the $needed targets of the copy, quiet: yes}
- {fact: copy_may_target, fields: [thing], says: the copy may target $thing}
- {fact: extra_copy, fields: [source, id], says: $source makes one more copy by its ability $id, told: $source makes one more copy}
- {fact: retargeted, fields: [instruction, changed, of], says: $instruction would change $changed of $of targets, quiet: yes}
- {fact: targets_stay, fields: [instruction], says: $instruction changes no target, quiet: yes}
