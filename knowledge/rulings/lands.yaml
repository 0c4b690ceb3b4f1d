# How a land enters, and what its types mean.
- version: 2

- ruling: basic-types-do-not-make-it-basic
  cites: [205.4c, 305.8]
  says: It has basic land types but is not a basic land, so what asks for a basic land passes it by.
  words: [lands, types]
  cards:
    Badlands: 2008-10-01
    Bayou: 2008-10-01
    Blood Crypt: 2018-10-05
    Breeding Pool: 2018-10-05
    Canopy Vista: 2015-08-25
    Cinder Glade: 2015-08-25
    Godless Shrine: 2018-10-05
    Hallowed Fountain: 2018-10-05
    Overgrown Tomb: 2018-10-05
    Plateau: 2008-10-01
    Prairie Stream: 2015-08-25
    Sacred Foundry: 2018-10-05
    Savannah: 2008-10-01
    Scrubland: 2008-10-01
    Smoldering Marsh: 2015-08-25
    Steam Vents: 2018-10-05
    Stomping Ground: 2018-10-05
    Sunken Hollow: 2015-08-25
    Taiga: 2008-10-01
    Temple Garden: 2018-10-05
    Tropical Island: 2008-10-01
    Tundra: 2008-10-01
    Underground Sea: 2008-10-01
    Volcanic Island: 2008-10-01
    Watery Grave: 2018-10-05
  explains:
    - '"basic" is not true of $this'
  when:
    - $this is a Plains, an Island, a Swamp, a Mountain or a Forest

- ruling: nonbasic-land-has-its-types
  cites: [205.3i, 305.8]
  says: It has its basic land types without being basic, so what asks for just such a type does affect it.
  words: [specify, cannot]
  cards:
    Canopy Vista: 2015-08-25
    Cinder Glade: 2015-08-25
    Prairie Stream: 2015-08-25
    Smoldering Marsh: 2015-08-25
    Sunken Hollow: 2015-08-25
  explains:
    - $word is true of $this
  when:
    - $word is "plains", "island", "swamp", "mountain" or "forest"

- ruling: gate-is-no-basic-type
  cites: [205.3i, 305.6]
  says: Gate is a land type, but not one of the basic ones.
  words: [basic, type]
  cards:
    Azorius Guildgate: 2013-04-15
    Boros Guildgate: 2013-04-15
    Dimir Guildgate: 2013-04-15
    Golgari Guildgate: 2013-04-15
    Gruul Guildgate: 2013-04-15
    Izzet Guildgate: 2013-04-15
    Orzhov Guildgate: 2013-04-15
    Rakdos Guildgate: 2013-04-15
    Selesnya Guildgate: 2013-04-15
    Simic Guildgate: 2013-04-15
  explains:
    - '"basic" is not true of $this'
  when:
    - $this is a Gate

- ruling: tapped-by-an-effect-stays-tapped
  cites: [110.5b, 614.1c]
  says: >-
    When an effect puts it onto the battlefield tapped it enters tapped, even if its own text would have let it enter
    untapped.
  words: [effect, tapped]
  cards:
    Blood Crypt: 2018-10-05
    Breeding Pool: 2018-10-05
    Choked Estuary: 2016-04-08
    Dwarven Mine: 2019-10-04
    Fortified Village: 2016-04-08
    Frostboil Snarl: 2021-04-16
    Furycalm Snarl: 2021-04-16
    Game Trail: 2016-04-08
    Gingerbread Cabin: 2019-10-04
    Godless Shrine: 2018-10-05
    Hallowed Fountain: 2018-10-05
    Idyllic Grange: 2019-10-04
    Mystic Sanctuary: 2019-10-04
    Necroblossom Snarl: 2021-04-16
    Overgrown Tomb: 2018-10-05
    Port Town: 2016-04-08
    Rejuvenating Springs: 2020-11-10
    Sacred Foundry: 2018-10-05
    Shineshadow Snarl: 2021-04-16
    Spectator Seating: 2020-11-10
    Steam Vents: 2018-10-05
    Stomping Ground: 2018-10-05
    Temple Garden: 2018-10-05
    Training Center: 2020-11-10
    Undergrowth Stadium: 2020-11-10
    Vault of Champions: 2020-11-10
    Vineglimmer Snarl: 2021-04-16
    Watery Grave: 2018-10-05
  explains:
    - next, $this moves to the battlefield tapped
  when:
    - a player is told to something

- ruling: lands-entering-with-it-do-not-count
  cites: [614.12, 614.1c]
  says: It looks only at the lands that are there already, and not at those that enter together with it.
  words: [lands, same]
  cards:
    Blackcleave Cliffs: 2016-09-20
    Blooming Marsh: 2016-09-20
    Botanical Sanctum: 2016-09-20
    Canopy Vista: 2015-08-25
    Cinder Glade: 2015-08-25
    Concealed Courtyard: 2016-09-20
    Copperline Gorge: 2016-09-20
    Darkslick Shores: 2016-09-20
    Deserted Beach: 2021-09-24
    Dragonskull Summit: 2009-10-01
    Drowned Catacomb: 2009-10-01
    Dwarven Mine: 2019-10-04
    Gingerbread Cabin: 2019-10-04
    Glacial Fortress: 2009-10-01
    Haunted Ridge: 2021-09-24
    Idyllic Grange: 2019-10-04
    Inspiring Vantage: 2016-09-20
    Mystic Sanctuary: 2019-10-04
    Overgrown Farmland: 2021-09-24
    Prairie Stream: 2015-08-25
    Razorverge Thicket: 2016-09-20
    Rockfall Vale: 2021-09-24
    Rootbound Crag: 2009-10-01
    Seachrome Coast: 2016-09-20
    Shipwreck Marsh: 2021-09-24
    Smoldering Marsh: 2015-08-25
    Spirebluff Canal: 2016-09-20
    Sunken Hollow: 2015-08-25
    Sunpetal Grove: 2009-10-01
  explains:
    - $this moves to the battlefield
  when:
    - $other moves to the battlefield
    - $other is not $this
    - $other is a land

- ruling: only-land-returns-itself
  cites: 608.2d
  says: With no other land to return, it has to return itself.
  words: [lands, force]
  cards:
    Azorius Chancery: 2013-04-15
    Boros Garrison: 2013-04-15
    Dimir Aqueduct: 2013-04-15
    Golgari Rot Farm: 2013-04-15
    Gruul Turf: 2013-04-15
    Izzet Boilerworks: 2013-04-15
    Orzhov Basilica: 2013-04-15
    Rakdos Carnarium: 2013-04-15
    Selesnya Sanctuary: 2013-04-15
    Simic Growth Chamber: 2013-04-15
  explains:
    - next, $this moves to the hand
  when:
    - a player is told to something
    - the source is $this
    - not:
        - the player controls $land
        - $land is a land
        - $land is on the battlefield
        - $land is not $this

- ruling: departed-players-are-no-opponents
  cites: 800.4a
  says: It counts the opponents who are still in the game, not those who started it.
  words: [opponents, game]
  cards:
    Bountiful Promenade: 2018-06-08
    Luxury Suite: 2018-06-08
    Morphic Pool: 2018-06-08
    Rejuvenating Springs: 2020-11-10
    Sea of Clouds: 2018-06-08
    Spectator Seating: 2020-11-10
    Spire Garden: 2018-06-08
    Training Center: 2020-11-10
    Undergrowth Stadium: 2020-11-10
    Vault of Champions: 2020-11-10
  explains:
    - $this moves to the battlefield
  when:
    - someone has left the game

- ruling: land-type-is-not-a-name
  cites: 205.3i
  says: It looks for land types and not for names, so a nonbasic land with one of those types will do.
  words: [named, nonbasic]
  cards:
    Dragonskull Summit: 2009-10-01
    Drowned Catacomb: 2009-10-01
    Glacial Fortress: 2009-10-01
    Rootbound Crag: 2009-10-01
    Sunpetal Grove: 2009-10-01
  explains:
    - $this moves to the battlefield by $player
  when:
    - not: $this moves to the battlefield tapped
    - $player controls $land
    - $land is on the battlefield
    - $land is a Plains, an Island, a Swamp, a Mountain or a Forest
    - not:
        - $player controls $other
        - $other is on the battlefield
        - $other is basic

- ruling: nonbasic-land-may-be-revealed
  cites: 205.3i
  says: Any land card with one of the two types may be revealed for it, whether or not it is basic.
  words: [appropriate, subtypes]
  cards:
    Choked Estuary: 2016-04-08
    Fortified Village: 2016-04-08
    Frostboil Snarl: 2021-04-16
    Furycalm Snarl: 2021-04-16
    Game Trail: 2016-04-08
    Necroblossom Snarl: 2021-04-16
    Port Town: 2016-04-08
    Shineshadow Snarl: 2021-04-16
    Vineglimmer Snarl: 2021-04-16
  explains:
    - next, $card is shown
  when:
    - a player is told to something
    - $this has yet to become the source
    - $card is not basic

- ruling: mana-gives-no-land-type
  cites: 305.6
  says: It has no land types, whatever mana it makes, so another like it can't be revealed for it.
  words: [itself, satisfy]
  cards:
    Choked Estuary: 2016-04-08
    Fortified Village: 2016-04-08
    Frostboil Snarl: 2021-04-16
    Furycalm Snarl: 2021-04-16
    Game Trail: 2016-04-08
    Necroblossom Snarl: 2021-04-16
    Port Town: 2016-04-08
    Shineshadow Snarl: 2021-04-16
    Vineglimmer Snarl: 2021-04-16
  explains:
    - $this moves to the battlefield tapped
  when:
    - $other has the same name as $this
    - $other is not $this
    - $other is in the hand

- ruling: pain-comes-with-the-mana
  cites: [605.1a, 605.3b]
  says: The damage is part of the mana ability, so it is dealt at once and nobody can respond.
  words: [part, responded]
  cards:
    Battlefield Forge: 2015-06-22
    Caves of Koilos: 2015-06-22
    Llanowar Wastes: 2015-06-22
    Shivan Reef: 2015-06-22
    Yavimaya Coast: 2015-06-22
  explains:
    - next, $this deals damage to $player
  when:
    - a player is told to something
    - not: the ability is being used in the middle of a payment

- ruling: land-is-colorless
  cites: [105.2c, 202.2b]
  says: It is colorless, whatever mana it makes, and so is the source of its damage.
  words: [cycle, colorless]
  cards:
    Battlefield Forge: 2015-06-22
    Caves of Koilos: 2015-06-22
    Llanowar Wastes: 2015-06-22
    Shivan Reef: 2015-06-22
    Yavimaya Coast: 2015-06-22
  explains:
    - '"colorless" is true of $this'
