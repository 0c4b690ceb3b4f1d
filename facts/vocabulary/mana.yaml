# Making mana.
- version: 1

- {fact: adding, fields: [instruction, context], says: $instruction, quiet: yes}
- {fact: would_add, fields: [event, instruction, context], says: $event, quiet: yes}
- {fact: adds_nothing, fields: [source], says: $source adds no mana}
- {fact: not_offered, fields: [object, mana], says: $object does not offer $mana, quiet: yes}

- {fact: mana_source, fields: [object, id, ability, player], says: $player may use a mana ability of $object, quiet: yes}
- {fact: uses_left, fields: [amount], says: it may be activated $amount more times, quiet: yes}
# `loop` gives this: how many symbols of a type each round has to pay. Generic mana is then paid with other types first.
- {fact: saving_mana, fields: [player, type, symbols], says: "$player saves {$type} for later", quiet: yes, aside: yes}
- {fact: symbol_in_hand, fields: [player, symbol, card, place], says: "$card needs {$symbol}", quiet: yes, aside: yes}

# Spending is asked about the mana that is `at_hand`. A symbol is a type, S or generic.
- {fact: at_hand, fields: [type, origin], says: "there is {$type} to spend", quiet: yes}
- {fact: spendable, fields: [type, origin], says: "the {$type} may be spent on it", quiet: yes}
- {fact: barred_mana, fields: [source], says: the mana of $source can't be spent on it}
- {fact: pays, fields: [type, origin, symbol], says: "{$type} pays for $symbol mana", quiet: yes}
- {fact: delving, fields: [spell, player], says: $spell has delve, quiet: yes}
- fact: stands_in
  fields: [object, how, symbols, instruction, context]
  says: $object pays for one mana by $how
  told: $object pays for one mana with $how

- {fact: examined, fields: [object], says: what $object could produce is asked, quiet: yes}
- {fact: would_resolve, fields: [object, ability, steps, context], says: $object would do $steps, quiet: yes}
# `given` is the type that a reflecting ability is supposed to see.
- {fact: would_produce, fields: [object, ability, given, event], says: $event, quiet: yes}
- {fact: would_yield, fields: [permanent, ability, given, type], says: "$permanent would make {$type}[ if it saw {$given}]"}
- {fact: reflects, fields: [permanent, ability, from], says: $permanent looks at what $from could produce, staged: yes}
- {fact: could_produce, fields: [permanent, type], says: "$permanent could produce {$type}"}
- {fact: produces_nothing, fields: [permanent, type], says: $permanent could produce no mana}

- {fact: mana_stays, fields: [player, type, origin], says: "$player keeps the unspent {$type}"}
- {fact: mana_lost, fields: [player, type, origin, amount], says: $player would lose $amount $type mana, quiet: yes}
- {fact: kept_as, fields: [player, type, source], says: "$source turns the mana that $player would lose into {$type}"}
- {fact: wrong_source, fields: [type, origin], says: the spell takes no mana from that source}
- {fact: minds_mana_spent, fields: [object], says: it matters which mana is spent on $object, quiet: yes}
- fact: mana_paid
  fields: [object, type, origin, amount]
  says: $amount $type mana was spent to cast $object
  told: $amount {$type} <amount:was|were> spent to cast $object
  on_leaving: carried
# The colored symbols show some of what was spent. The rest of it, and its sources, are not known.
- fact: taken_as_paid
  fields: [object, mana]
  says: $mana is taken as spent to cast $object
  on_leaving: carried
