# Plain questions.
- version: 1

- {fact: asked_about, fields: [object], says: $object is asked about, quiet: yes}
- {fact: power_and_toughness, fields: [object, power, toughness], says: $object is $power/$toughness}
- {fact: asks, fields: [verb, object, word], says: it is asked whether $object $verb $word, quiet: yes}
- {fact: question_filter, fields: [filter], says: $filter, quiet: yes, aside: yes}
- {fact: answerable, fields: [word], says: $word is known, quiet: yes, aside: yes}
- fact: is_so
  fields: [object, word]
  says: $word is true of $object
  told: $object $word:asked
  aside: yes
- fact: is_not_so
  fields: [object, word]
  says: $word is not true of $object
  told: $object $word:denied
  aside: yes
- {fact: comparing, fields: [object], says: $object is compared, quiet: yes}
- {fact: trait, fields: [trait], says: $trait, quiet: yes, aside: yes}
- {fact: asks_for, fields: [ability], says: it is asked whether something has $ability, quiet: yes}
- {fact: uncontrolled, fields: [object], says: $object has no controller, aside: yes}
- {fact: tallying, fields: [term, context], says: some things are counted, quiet: yes, aside: yes}
- {fact: tallied, fields: [thing], says: $thing is one of those counted, aside: yes}
- {fact: unhindered, fields: [object, other, step], says: nothing forbids declaring $object, quiet: yes, aside: yes}
- {fact: may_fight, fields: [object, verb, other], says: $object can $verb $other, aside: yes}
- {fact: tries_every_way, fields: [], says: every way to cast it is tried, quiet: yes, aside: yes}
# `words` are those of the cards and wordings that the command involves.
- {fact: minding, fields: [verb, word, object, words], says: what set-up left unsaid is looked for, quiet: yes, aside: yes}
- {fact: asks_whether_it_fits, fields: [filter, context], says: a description is tried, quiet: yes, aside: yes}
