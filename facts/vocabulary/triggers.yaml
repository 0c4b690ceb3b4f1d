# What triggered keywords remember and work out.
- version: 1

- {fact: newly_held, fields: [object, player], says: $object came to $player since their last upkeep, on_leaving: remembered}
- {fact: haunts, fields: [object, victim], says: $object haunts $victim, on_leaving: ends}
- {fact: paired, fields: [object, with, player], says: $object is paired with $with, on_leaving: ends}
- {fact: cascades_into, fields: [card, exiled, context], says: $card is the first cheaper nonland card of the library}
