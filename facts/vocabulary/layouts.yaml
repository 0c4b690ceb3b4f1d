# Cards with more than one face.
- version: 1

- {fact: parts_into, fields: [object, names], says: $object parts into the cards $names, told: "$object is two cards, $names:list"}
- {fact: parted, fields: [object, one, other], says: $object became $one and $other, quiet: yes, on_leaving: remembered}
