# Plain questions, and the caveats on every answer.
- version: 1

- {fact: asked_about, fields: [object], says: $object is asked about, quiet: yes}
- {fact: power_and_toughness, fields: [object, power, toughness], says: $object is $power/$toughness}
- {fact: asks, fields: [verb, object, word], says: it is asked whether $object $verb $word, quiet: yes}
- {fact: question_filter, fields: [filter], says: $filter, quiet: yes}
- {fact: answerable, fields: [word], says: $word is known, quiet: yes}
- {fact: is_so, fields: [object, word], says: $word is true of $object}
- {fact: is_not_so, fields: [object, word], says: $word is not true of $object}
- {fact: comparing, fields: [object], says: $object is compared, quiet: yes}
- {fact: trait, fields: [trait], says: $trait, quiet: yes}

- {fact: consulted, fields: [word], says: the answer consulted $word, quiet: yes}
- {fact: doubt, fields: [object, part, aspect], says: an unread part of $object may affect $aspect}
- {fact: state_hangs_on, fields: [consulted], says: state-based actions hang on $consulted}
- {fact: caveat, fields: [object, part], says: an unread part of $object could change the answer}
- {fact: may_have_triggered, fields: [object, part], says: an unread ability of $object may have triggered}
- {fact: unread_source, fields: [object, part, player], says: an unread part of $object may add mana}
- {fact: unread_production, fields: [object, part], says: an unread part of $object may add mana}
- {fact: unread_ability, fields: [object, part], says: an unread part of $object may be an activated ability}
- {fact: unread_restriction, fields: [object, part], says: a restriction of $object is unread}
- {fact: unread_cost, fields: [object, part], says: a cost of $object is unread}
- {fact: unread_card, fields: [object, part], says: an unread part of $object may change how it is played}
- {fact: unread_face, fields: [object, part], says: a face of $object is missing}
- {fact: unread_resolution, fields: [object, part], says: an unread part of $object may change how it resolves}
- {fact: unread_on_stack, fields: [object, part], says: a trigger of $object may lack a target}
- {fact: unread_answer, fields: [object, part], says: an unread part of $object may be what is asked about}
- {fact: beyond_the_rules, fields: [object, part], says: the rules in force don't cover what $object does here}
