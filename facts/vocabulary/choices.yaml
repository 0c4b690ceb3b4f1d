# Choices with too many options to list, and choices that set-up left out.
- version: 1

# `word` is in lower case. For a card name, `object` is that face outside the game. `designed` has the subtypes of written cards.
- {fact: offered, fields: [word, object, designed], says: $word is offered as the choice, quiet: yes}
- {fact: may_answer, fields: [value], says: $value is a legal choice}
# `option` is how set-up would have stated it.
- {fact: unchosen, fields: [object, what, option], says: set-up gave no $what for $object, quiet: yes, on_leaving: remembered}
- {fact: chosen_amiss, fields: [object, text], says: "set-up gave $text for $object, which is not a known choice", quiet: yes, on_leaving: remembered}
- {fact: choice_is_unknown, fields: [object, part], says: what was chosen for $object is not known, aside: yes}
- {fact: hangs_on_the_choice, fields: [object, ability, part], says: an ability of $object refers to that choice, aside: yes}
- {fact: passes_by_whatever_was_chosen, fields: [object, ability], says: no choice would give that ability of $object anything to apply to, aside: yes}
