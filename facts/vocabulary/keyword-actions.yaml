# Libraries, and the designations that keyword actions give.
- version: 1

- {fact: looking, fields: [term, context], says: $term is worked out, quiet: yes}
- {fact: inspected, fields: [things, context], says: it matters what $things is, quiet: yes, aside: yes}
- fact: shuffled
  fields: [player]
  says: the library of $player has been shuffled
  told: $player's library has been shuffled
- {fact: is_monarch, fields: [player, time], says: $player is the monarch}
- fact: tempted
  fields: [player, amount]
  says: the Ring has tempted $player $amount times
  told: the Ring has tempted $player <amount:once|$amount times>
- fact: bears_ring
  fields: [object, player]
  says: $object is the Ring-bearer of $player
  told: $object is $player's Ring-bearer
  on_leaving: remembered
- {fact: manifested, fields: [object, cloaked], says: $object was manifested or cloaked, on_leaving: ends}
- {fact: card_copy, fields: [object], says: $object is a copy of a card, on_leaving: ends}
- {fact: hidden_in_exile, fields: [object], says: $object was exiled face down, on_leaving: ends}
- {fact: acts_next, fields: [player, own, all], says: "$player is the next to pick among $own, out of $all", quiet: yes}
- {fact: kept_out_face_down, fields: [object], says: an effect keeps $object out as a face-down card}
- {fact: search_is_shallow, fields: [player, depth], says: $player searches only the top $depth cards}
