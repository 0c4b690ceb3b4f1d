# Doubts, and the caveats that they become.
- version: 1

# A doubt with no aspect clouds the answer in hand. One with an aspect clouds it if that aspect is at stake.
# `leaves` bounds what an action leaves in doubt by running past it: some aspects, `stack` or `deed`. Null is anything.
- {fact: doubt, fields: [object, part, aspect, leaves], says: "an unread part of $object may affect the game[ in its $aspect]", aside: yes}
- {fact: consulted, fields: [word], says: the answer consulted $word, quiet: yes, aside: yes}
- {fact: state_hangs_on, fields: [consulted], says: state-based actions hang on $consulted, aside: yes}
- {fact: caveat, fields: [object, part, leaves], says: an unread part of $object could change the answer, aside: yes}
- {fact: unread_source, fields: [object, part, player], says: an unread part of $object may add mana, aside: yes}
- {fact: unread_ability, fields: [object, part], says: an unread part of $object may be an activated ability, aside: yes}
- {fact: unread_face, fields: [object, part], says: a face of $object is missing, aside: yes}
- {fact: at_stake, fields: [word], says: $word bears on the answer, quiet: yes, aside: yes}
- {fact: asks_what_lands_make, fields: [source], says: $source asks what lands could produce, aside: yes}
- {fact: out_of_sight, fields: [card], says: $card is face down in exile, aside: yes}
- {fact: counts_the_unknown, fields: [source], says: $source may count an unknown card, aside: yes}

# Questions that the game puts only so that doubts about them can be raised.
- {fact: checking, fields: [], says: state-based actions are checked, quiet: yes, aside: yes}
- {fact: making_mana, fields: [player, object], says: mana is wanted, quiet: yes, aside: yes}
- {fact: tapping, fields: [object, mana], says: $object is to be tapped for mana, quiet: yes, aside: yes}
- {fact: foreseeing, fields: [player], says: only the mana that $player would get is wanted, quiet: yes, aside: yes}
- {fact: numbering, fields: [object], says: the abilities of $object are counted, quiet: yes, aside: yes}
- {fact: unaimed, fields: [spell], says: $spell is priced without its targets, quiet: yes, aside: yes}
- {fact: looked_at, fields: [object], says: it is asked what $object is, quiet: yes, aside: yes}
- {fact: told_to_cast, fields: [things, context], says: $things may be cast, quiet: yes, aside: yes}
- {fact: told_to_play, fields: [card, context], says: $card may be played, quiet: yes, aside: yes}
- {fact: acting_together, fields: [instruction, context], says: several players agreed to $instruction, quiet: yes, aside: yes}
- {fact: recalling, fields: [record, thing], says: the $record is read as it stands, quiet: yes, aside: yes}
- {fact: aiming, fields: [instructions, source], says: the targets of $source are announced, quiet: yes, aside: yes}
- {fact: unread_aim, fields: [object, part], says: an unread part of $object may have targets, aside: yes}
- {fact: passing, fields: [], says: the top of the stack is let resolve, quiet: yes, aside: yes}
- {fact: passing_on, fields: [], says: the whole stack is let resolve, quiet: yes, aside: yes}

# Taints, by number. `changed_with` has each type of base fact that the action changed, and whose it was.
- {fact: tainted, fields: [taint, aspect, object, part, turn, fresh], says: an action ran past a part of $object, aside: yes}
- {fact: changed_with, fields: [taint, record, thing], says: that action changed the $record of $thing, aside: yes}
- {fact: spares, fields: [taint], says: the taint is on another object, aside: yes}
- {fact: lapsed, fields: [taint], says: the taint is over, aside: yes}
- {fact: clouds, fields: [taint], says: the answer rests on the taint, aside: yes}

# Older names for a doubt, which version-1 files may conclude.
- {fact: older_doubt, fields: [object, part, question], says: an unread part of $object may matter, aside: yes}
- {fact: unplayed_layout, fields: [object, part], says: the rules in force don't cover how $object is cast, aside: yes}
- {fact: discount_for_targets, fields: [object, part], says: $object lowers the cost for some targets, quiet: yes, aside: yes}
- {fact: beyond_the_rules, fields: [object, part], says: the rules in force don't cover what $object does here, aside: yes}
- {fact: may_have_triggered, fields: [object, part], says: an unread ability of $object may have triggered, aside: yes}
- {fact: unread_production, fields: [object, part], says: an unread part of $object may add mana, aside: yes}
- {fact: unread_restriction, fields: [object, part], says: a restriction of $object is unread, aside: yes}
- {fact: unread_cost, fields: [object, part], says: a cost of $object is unread, aside: yes}
- {fact: unread_card, fields: [object, part], says: an unread part of $object may change how it is played, aside: yes}
- {fact: unread_resolution, fields: [object, part], says: an unread part of $object may change how it resolves, aside: yes}
- {fact: unread_on_stack, fields: [object, part], says: a trigger of $object may lack a target, aside: yes}
- {fact: unread_answer, fields: [object, part], says: an unread part of $object may be what is asked about, aside: yes}
