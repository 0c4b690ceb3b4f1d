# Land faces of modal cards that the source of the bundle lacks. An import replaces them.
- version: 1

- second_face: Tangled Vale
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Song-Mad Ruins
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Vastwood Thicket
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Makindi Mesas
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Blackbloom Bog
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Kazandu Valley
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Beyeen Coast
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Zof Bloodbog
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Pelakka Caverns
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Skyclave Basilica
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Akoum Teeth
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Umara Skyfalls
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Sanguine Morass
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{B}", "{R}"]}}}]

- second_face: Age-Graced Chapel
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{W}", "{B}"]}}}]

- second_face: Crackling Falls
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{U}", "{R}"]}}}]

- second_face: Drowned Jungle
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{G}", "{U}"]}}}]

- second_face: Orderly Plaza
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{W}", "{U}"]}}}]

- second_face: Emeria, Shattered Skyclave
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{W}"}}]
