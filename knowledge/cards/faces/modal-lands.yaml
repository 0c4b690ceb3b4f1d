# Lands on the backs of modal double-faced cards. The source of the bundle lacks them, and an import replaces them.
- version: 1

- second_face: Agadeem, the Undercrypt
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Age-Graced Chapel
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{W}", "{B}"]}}}]

- second_face: Akoum Teeth
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Bala Ged Sanctuary
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Beyeen Coast
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Blackbloom Bog
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Boggart Bog
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Boulderloft Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Burnwillow Clearing
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{R}", "{G}"]}}}]

- second_face: Crackling Falls
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{U}", "{R}"]}}}]

- second_face: Drowned Jungle
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{G}", "{U}"]}}}]

- second_face: Emeria, Shattered Skyclave
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Fell Mire
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Garden of Freyalise
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Glasspool Shore
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Grimclimb Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Hagra Broodpit
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Haven of the Harvest
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{G}", "{W}"]}}}]

- second_face: Hydroelectric Laboratory
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Inundated Archive
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{U}", "{B}"]}}}]

- second_face: Jwari Ruins
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Kabira Plateau
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Kazandu Valley
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Kazuul's Cliffs
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Khalni Territory
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Lavaglide Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Legion Stronghold
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{R}", "{W}"]}}}]

- second_face: Makindi Mesas
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Malakir Mire
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Mistgate Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Murkwater Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Mystic Peak
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Old-Growth Grove
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{B}", "{G}"]}}}]

- second_face: Ondu Skyruins
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Pelakka Caverns
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Pillarverge Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Razorgrass Field
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Sanguine Morass
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{B}", "{R}"]}}}]

- second_face: Sea Gate, Reborn
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Searstep Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Sejiri Glacier
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Shatterskull, the Hammer Pass
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Silundi Isle
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Skyclave Basilica
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Slitherbore Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Song-Mad Ruins
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Soporific Springs
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Spikefield Cave
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Tangled Vale
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Tanglespan Bridgeworks
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Tidechannel Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Timbercrown Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Turntimber, Serpentine Wood
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Umara Skyfalls
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Valakut Stoneforge
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Vastwood Thicket
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Volcanic Fissure
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Witch-Blessed Meadow
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Zof Bloodbog
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{B}"}}]
