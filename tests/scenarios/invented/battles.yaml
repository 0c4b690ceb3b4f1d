# Battles that are something else too, and other frames that no real card has.
- version: 1

- {card: Rolling Rampart, types: [Battle, Creature], power: 3, toughness: 3, defense: 2}
- card: Siege Pike
  types: [Artifact, Battle]
  subtypes: [Equipment]
  defense: 2
  abilities: [{affects: enchanted, with: {boost: [2, 0]}}]
- {card: Fen Moonglass, types: [Artifact], abilities: [{unread: static, may_affect: entering, text: what enters is a copy}]}
- {card: Loaded Knucklebones, types: [Artifact], abilities: [{unread: static, may_affect: chance, text: dice fall oddly}]}
- {card: Nameless Kiln, types: [Artifact], abilities: [{craft: {mana: "{1}"}, with: moonlight}]}
