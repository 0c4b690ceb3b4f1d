# Cards for the scenarios on day, night and living metal.
- version: 1

- {color_indicator: Tavern Smasher, colors: [R]}
- {card: Roaming Chassis, cost: "{2}", types: [Artifact], subtypes: [Vehicle], power: 3, toughness: 2, abilities: [living metal]}
- {card: Sudden Turn, cost: "{1}", types: [Instant], abilities: [spell: [transform: {target: creature}]]}
