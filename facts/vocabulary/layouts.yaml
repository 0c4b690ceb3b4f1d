# Cards with more than one face.
- version: 1

- {fact: parts_into, fields: [object, names], says: $object parts into the cards $names, told: "$object is two cards, $names:list"}
- {fact: parted, fields: [object, one, other], says: $object became $one and $other, quiet: yes, on_leaving: remembered}
- {fact: shows_instead, fields: [object, face], says: $object shows the values $face, quiet: yes}
- {fact: flipped, fields: [object], says: $object is flipped, on_leaving: remembered}
- fact: took_shape
  fields: [object, changes]
  says: $object took on the values $changes
  told: the values of $object were settled as it entered or was turned over
  on_leaving: ends

# Rooms. A side is left or right.
- {fact: door, fields: [object, side, name, cost], says: the $side door of $object is $name for $cost, quiet: yes}
- {fact: unlocked, fields: [object, side], says: the $side door of $object is unlocked, on_leaving: remembered}

- {fact: prepared_copy, fields: [object, permanent], says: $object is the prepared spell of $permanent, on_leaving: remembered}
- {fact: crafted_from, fields: [object, material], says: $object is being crafted with $material, quiet: yes, on_leaving: ends}
- {fact: melds, fields: [one, other, name], says: $one and $other meld into $name}

# A merged permanent has the card of its top component. Each of the others keeps the values that it had on being covered,
# and `time` is when it joined.
- fact: component
  fields: [object, time, name, layout, faces, identity, token, commander, face]
  says: $name is part of $object
  on_leaving: remembered
- {fact: topped_at, fields: [object, time, commander], says: the top of $object joined it at $time, quiet: yes, on_leaving: remembered}
- {fact: comes_apart, fields: [object], says: $object comes apart, told: each card of $object goes its own way}

- {fact: protector, fields: [object, player], says: $player protects $object, on_leaving: remembered}
- {fact: face_down_as, fields: [object, face], says: $object is face down as $face, quiet: yes, on_leaving: ends}
- {fact: hit_lately, fields: [player], says: $player has been dealt combat damage since their last turn}
