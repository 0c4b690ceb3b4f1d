# Making mana.
- version: 1

- {fact: adding, fields: [instruction, context], says: $instruction, quiet: yes}
- {fact: would_add, fields: [event], says: $event, quiet: yes}
- {fact: adds_nothing, fields: [source], says: $source adds no mana}
- {fact: not_offered, fields: [object, mana], says: $object does not offer $mana, quiet: yes}

- {fact: examined, fields: [object], says: what $object could produce is asked, quiet: yes}
- {fact: would_resolve, fields: [object, ability, steps, context], says: $object would do $steps, quiet: yes}
# `given` is the type that a reflecting ability is supposed to see.
- {fact: would_produce, fields: [object, ability, given, event], says: $event, quiet: yes}
- {fact: would_yield, fields: [permanent, ability, given, type], says: "$permanent would make {$type}[ of {$given}]"}
- {fact: reflects, fields: [permanent, ability, from], says: $permanent looks at what $from could produce, staged: yes}
- {fact: could_produce, fields: [permanent, type], says: "$permanent could produce {$type}"}
- {fact: produces_nothing, fields: [permanent, type], says: $permanent could produce no mana}
