# Doubts, and the caveats that they become.
- version: 1

# A doubt with no aspect clouds the answer in hand. One with an aspect clouds it if that aspect is at stake.
- {fact: doubt, fields: [object, part, aspect], says: "an unread part of $object may affect the game[ in its $aspect]"}
- {fact: consulted, fields: [word], says: the answer consulted $word, quiet: yes}
- {fact: state_hangs_on, fields: [consulted], says: state-based actions hang on $consulted}
- {fact: caveat, fields: [object, part], says: an unread part of $object could change the answer}
- {fact: unread_source, fields: [object, part, player], says: an unread part of $object may add mana}
- {fact: unread_ability, fields: [object, part], says: an unread part of $object may be an activated ability}
- {fact: unread_face, fields: [object, part], says: a face of $object is missing}
- {fact: at_stake, fields: [word], says: $word bears on the answer, quiet: yes}

# Questions that the game puts only so that doubts about them can be raised.
- {fact: checking, fields: [], says: state-based actions are checked, quiet: yes}
- {fact: making_mana, fields: [player, object], says: mana is wanted, quiet: yes}
- {fact: foreseeing, fields: [player], says: only the mana that $player would get is wanted, quiet: yes}
- {fact: numbering, fields: [object], says: the abilities of $object are counted, quiet: yes}
- {fact: unaimed, fields: [spell], says: $spell is priced without its targets, quiet: yes}
- {fact: recalling, fields: [record, thing], says: the $record is read as it stands, quiet: yes}

# Older names for a doubt, which version-1 files may conclude.
- {fact: unplayed_layout, fields: [object, part], says: the rules in force don't cover how $object is cast}
- {fact: discount_for_targets, fields: [object, part], says: $object lowers the cost for some targets, quiet: yes}
- {fact: beyond_the_rules, fields: [object, part], says: the rules in force don't cover what $object does here}
- {fact: may_have_triggered, fields: [object, part], says: an unread ability of $object may have triggered}
- {fact: unread_production, fields: [object, part], says: an unread part of $object may add mana}
- {fact: unread_restriction, fields: [object, part], says: a restriction of $object is unread}
- {fact: unread_cost, fields: [object, part], says: a cost of $object is unread}
- {fact: unread_card, fields: [object, part], says: an unread part of $object may change how it is played}
- {fact: unread_resolution, fields: [object, part], says: an unread part of $object may change how it resolves}
- {fact: unread_on_stack, fields: [object, part], says: a trigger of $object may lack a target}
- {fact: unread_answer, fields: [object, part], says: an unread part of $object may be what is asked about}
