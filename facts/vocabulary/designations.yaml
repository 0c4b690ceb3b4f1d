# Sectors, waterbend costs, spells that ask whether they were cast before, and those that can't enter.
- version: 1

- {fact: sector, fields: [object, name], says: $object is in $name sector, on_leaving: ends}
- {fact: waterbending, fields: [event, amount], says: a waterbend cost of $amount is being paid}
- {fact: ever_cast, fields: [player, name, time], says: $player has cast a spell named $name this game}
- {fact: stranded, fields: [object], says: $object has resolved and could not leave the stack, quiet: yes}
- {fact: sector_is_due, fields: [player, object], says: $player has to give $object a sector}
- {fact: still_sculpting, fields: [], says: an ability of something with space sculptor is on the stack}
