# Cards with more than one face.
- version: 1

- {fact: parts_into, fields: [object, names], says: $object parts into the cards $names, told: "$object is two cards, $names:list"}
