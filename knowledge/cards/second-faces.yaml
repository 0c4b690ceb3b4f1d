# Second faces that the source of the bundle lacks, for the most played cards. An import replaces them.
- version: 1

- second_face: Murkwater Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Grimclimb Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Searstep Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Pillarverge Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Lavaglide Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Timbercrown Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Tidechannel Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Boulderloft Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Slitherbore Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Mistgate Pathway
  types: [Land]
  abilities: [{cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Malakir Mire
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Bala Ged Sanctuary
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Valakut Stoneforge
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Sejiri Glacier
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Glasspool Shore
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Kazuul's Cliffs
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Khalni Territory
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Hagra Broodpit
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Ondu Skyruins
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Silundi Isle
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Kabira Plateau
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Spikefield Cave
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Jwari Ruins
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Old-Growth Grove
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{B}", "{G}"]}}}]

- second_face: Burnwillow Clearing
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{R}", "{G}"]}}}]

- second_face: Legion Stronghold
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{R}", "{W}"]}}}]

- second_face: Inundated Archive
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{U}", "{B}"]}}}]

- second_face: Haven of the Harvest
  types: [Land]
  abilities: [{enters_tapped: self}, {cost: tap_symbol, do: {add: {one_of: ["{G}", "{W}"]}}}]

- second_face: Soporific Springs
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Fell Mire
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Witch-Blessed Meadow
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Garden of Freyalise
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Sea Gate, Reborn
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Mystic Peak
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Hydroelectric Laboratory
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{U}"}}]

- second_face: Boggart Bog
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Tanglespan Bridgeworks
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Agadeem, the Undercrypt
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{B}"}}]

- second_face: Volcanic Fissure
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Shatterskull, the Hammer Pass
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{R}"}}]

- second_face: Turntimber, Serpentine Wood
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{G}"}}]

- second_face: Razorgrass Field
  types: [Land]
  abilities: [{enters_tapped: self, unless_pay: {pay_life: 3}}, {cost: tap_symbol, do: {add: "{W}"}}]

- second_face: Harnfel, Horn of Bounty
  cost: "{4}{R}"
  supertypes: [Legendary]
  types: [Artifact]
  abilities:
    - cost: {discard: {choose: card, in: hand, of: actor}}
      do:
        - {exile: {top: 2, of: you}, as: cards}
        - {effect: {may_play: {that: cards}}, until: end_of_turn}

- second_face: Tear
  cost: "{W}"
  types: [Instant]
  abilities:
    - spell: {destroy: {target: enchantment}}
    - fuse

- second_face: Swift End
  cost: "{1}{B}{B}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell: [{destroy: {target: {any: [creature, planeswalker]}}}, {lose_life: 2}]

- second_face: Locthwain Scorn
  cost: "{1}{B}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {effect: {affects: {target: creature}, with: {boost: [-3, -3]}}, until: end_of_turn}
        - {gain_life: 2}

- second_face: Fertile Footsteps
  cost: "{2}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell: [{search: [basic, land], as: found}, {move: {that: found}, to: battlefield}, shuffle]

- second_face: Garenbrig Growth
  cost: "{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell: {move: {target: {any: [creature, land]}, in: graveyard, of: you}, to: hand}

- second_face: Ardenvale Fealty
  cost: "{1}{W}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        create:
          {name: Knight, types: Creature, subtypes: Knight, colors: W, power: 2, toughness: 2, abilities: vigilance}

- second_face: Sweeping Cleave
  cost: "{1}{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        effect: {affects: {target: [creature, {controller: you}]}, with: {gain: double strike}}
        until: end_of_turn

- second_face: Petty Theft
  cost: "{1}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell: {move: {target: [permanent, {not: land}, {controller: opponent}]}, to: hand}

- second_face: Ice
  cost: "{1}{U}"
  types: [Instant]
  abilities:
    - spell: [{tap: {target: permanent}}, {draw: 1}]
