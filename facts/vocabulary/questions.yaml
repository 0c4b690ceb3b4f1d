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
