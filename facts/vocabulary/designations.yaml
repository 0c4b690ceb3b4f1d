# Sectors, waterbend costs, and spells that ask whether they were cast before.
- version: 1

- {fact: sector, fields: [object, name], says: $object is in $name sector, on_leaving: ends}
- {fact: waterbending, fields: [event, amount], says: a waterbend cost of $amount is being paid}
- {fact: ever_cast, fields: [player, name, time], says: $player has cast a spell named $name this game}
