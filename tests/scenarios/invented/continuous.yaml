# Cards for the scenarios on continuous effects.
- version: 1

- {color_indicator: Tavern Smasher, colors: [R]}
- {card: Roaming Chassis, cost: "{2}", types: [Artifact], subtypes: [Vehicle], power: 3, toughness: 2, abilities: [living metal]}
- {card: Sudden Turn, cost: "{1}", types: [Instant], abilities: [spell: [transform: {target: creature}]]}
- card: Solar Tutor
  cost: "{1}"
  types: [Enchantment]
  abilities: [{affects: {each: creature, in: stack, of: you}, with: [gain: flanking]}]
- {card: Loud Herald, cost: "{1}", types: [Artifact], abilities: [{whenever: {cast: self}, do: [draw: 1]}]}
