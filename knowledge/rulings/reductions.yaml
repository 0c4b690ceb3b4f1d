# The order in which a cost is worked out, and how far a reduction goes.
- version: 2

- ruling: total-cost-in-order
  cites: 601.2f
  says: >-
    The total starts from the mana cost or the alternative cost that is used. Increases are added first, and reductions come
    off last.
  words: [increases, reductions]
  cards:
    Ancient Grudge: 2021-03-19
    Angelfire Ignition: 2021-09-24
    Animar, Soul of Elements: 2018-03-16
    Army of the Damned: 2021-03-19
    Artful Dodge: 2021-03-19
    Battle Screech: 2021-03-19
    Blasphemous Act: 2020-11-10
    Blustersquall: {date: 2013-04-15, words: [overload, too]}
    Bontu's Monument: 2017-04-18
    Cackling Counterpart: 2021-03-19
    Chatter of the Squirrel: 2021-03-19
    Cloud Key: 2021-03-19
    Counterflux: {date: 2013-04-15, words: [overload, too]}
    Croaking Counterpart: 2021-09-24
    Cyclonic Rift: 2020-08-07
    Damn: {date: 2021-06-18, words: [overload, too]}
    Deep Analysis: 2021-03-19
    Dread Return: 2021-03-19
    Dryad's Revival: 2021-09-24
    Echo of Eons: 2021-03-19
    Electrickery: {date: 2013-04-15, words: [overload, too]}
    Embercleave: 2019-10-04
    Endurance: 2021-06-18
    Faithful Mending: 2021-09-24
    Faithless Looting: 2021-03-19
    Forbidden Alchemy: 2021-03-19
    Force of Will: 2020-08-07
    Foundation Breaker: 2021-06-18
    Fury: 2021-06-18
    Galvanic Iteration: 2021-09-24
    Gargos, Vicious Watcher: 2019-07-12
    Ghalta, Primal Hunger: 2018-01-19
    Gnarlid Colony: 2020-09-25
    Goblin Electromancer: 2018-10-05
    Grief: 2021-06-18
    Hazoret's Monument: 2017-04-18
    Herald's Horn: 2017-08-25
    Hero of Iroas: 2018-12-07
    Increasing Devotion: 2021-03-19
    Into the Roil: 2020-09-25
    Invigorate: 2020-08-07
    Kefnet's Monument: 2017-04-18
    Lava Dart: 2021-03-19
    Light Up the Stage: 2019-01-25
    Lingering Souls: 2021-03-19
    Memory Deluge: 2021-09-24
    Mizzium Mortars: {date: 2013-04-15, words: [overload, too]}
    Mizzium Skin: {date: 2013-04-15, words: [overload, too]}
    Momentary Blink: 2021-03-19
    Mulldrifter: 2021-03-19
    Nullpriest of Oblivion: 2020-09-25
    Oketra's Monument: 2017-04-18
    Otherworldly Gaze: 2021-09-24
    Past in Flames: 2021-03-19
    Reckless Charge: 2021-03-19
    Reveillark: {date: 2008-04-01, words: [evoke, too]}
    Rhonas's Monument: 2017-04-18
    Rite of Harmony: 2021-09-24
    Rite of Oblivion: 2021-09-24
    Sentinel's Eyes: 2020-01-24
    Shriekmaw: 2021-03-19
    Skyclave Relic: 2020-09-25
    Solitude: 2021-06-18
    Spider Spawning: 2021-03-19
    Starnheim Aspirant: 2021-02-05
    Starnheim Courser: 2021-02-05
    Strike It Rich: 2021-06-18
    The Cauldron of Eternity: 2019-10-04
    The Great Henge: 2019-10-04
    The Immortal Sun: 2018-01-19
    The Magic Mirror: 2019-10-04
    Think Twice: 2021-03-19
    Thryx, the Sudden Storm: 2020-01-24
    Unburial Rites: 2021-03-19
    Uro, Titan of Nature's Wrath: 2020-01-24
    Vandalblast: 2021-03-19
    Visions of Dominance: 2021-09-24
    Visions of Glory: 2021-09-24
    Visions of Ruin: 2021-09-24
    Watcher of the Spheres: 2020-06-23
    Woe Strider: 2020-01-24
  explains:
    - the total mana cost is something
  when:
    - any:
        - a player is casting $this
        - an effect of $this changes the cost
    - any:
        - all:
            - an effect makes it cost something more
            - an effect makes it cost something less
        - all:
            - an alternative cost is used
            - an effect of something changes the cost

- ruling: mana-value-ignores-what-was-paid
  cites: [202.3, 118.9c]
  says: Its mana value comes from its mana cost alone, whatever was paid and however.
  words: [change, mana]
  cards:
    Become Immense: 2021-03-19
    Blustersquall: 2013-04-15
    Conclave Tribunal: 2018-10-05
    Counterflux: 2013-04-15
    Damn: 2021-06-18
    Dig Through Time: 2021-03-19
    Electrickery: 2013-04-15
    Impervious Greatwurm: 2018-10-05
    March of the Multitudes: 2018-10-05
    Mizzium Mortars: 2013-04-15
    Mizzium Skin: 2013-04-15
    Obelisk of Urd: 2018-10-05
    Reverse Engineer: 2018-07-13
    Scatter the Seeds: 2018-10-05
    Stoke the Flames: 2014-07-18
    Whir of Invention: 2017-02-09
  explains:
    - $this has mana value something
  when:
    - $this is on the stack
    - any:
        - $this was cast with something
        - $this has convoke
        - $this has delve
        - $this has improvise

- ruling: reduction-is-generic-only
  cites: 118.7a
  says: It takes off generic mana only, never a colored symbol.
  words: [colored, cost]
  cards:
    Baral, Chief of Compliance: {date: 2021-03-19, words: [reduction, generic]}
    Cloud Key: {date: 2021-03-19, words: [reduction, generic]}
    Conduit of Ruin: 2015-08-25
    Dragonlord's Servant: {date: 2015-02-25, words: [colored, requirement]}
    Emerald Medallion: 2004-10-04
    Etherium Sculptor: {date: 2008-10-01, words: [generic, portion]}
    Goblin Electromancer: {date: 2018-10-05, words: [reduces, generic]}
    Goblin Warchief: {date: 2018-04-27, words: [reduces, generic]}
    Grand Arbiter Augustin IV: {date: 2006-05-01, words: [reduces, generic]}
    Helm of Awakening: 2004-10-04
    Herald of the Pantheon: {date: 2015-06-22, words: [colored, requirement]}
    Herald's Horn: {date: 2017-08-25, words: [reduces, generic]}
    Jace's Sanctum: {date: 2015-06-22, words: [colored, requirement]}
    Jet Medallion: 2004-10-04
    Nightscape Familiar: 2004-10-04
    Pearl Medallion: 2004-10-04
    Rakdos, Lord of Riots: {date: 2020-11-10, words: [colored, requirement]}
    Ruby Medallion: 2004-10-04
    Sapphire Medallion: 2004-10-04
    Stormscape Familiar: 2004-10-04
    Sunscape Familiar: 2004-10-04
    Warden of Evos Isle: {date: 2020-11-10, words: [colored, requirement]}
  explains:
    - an effect of $this changes the cost
  when:
    - the cost starts at $base
    - not: an effect makes it cost something more
    - the mana value in $base is more than 0
    - the generic part of $base is 0

- ruling: own-reduction-leaves-colored-mana
  cites: 118.7a
  says: Its own reduction takes off generic mana only, so the colored mana is still to pay.
  words: [reduction, generic]
  cards:
    Blasphemous Act: {date: 2020-11-10, words: [reduce, below]}
    Chandra's Incinerator: 2020-06-23
    Embercleave: 2019-10-04
    Emry, Lurker of the Loch: 2019-10-04
    The Cauldron of Eternity: 2019-10-04
    The Circle of Loyalty: 2019-10-04
    The Great Henge: 2019-10-04
    The Magic Mirror: 2019-10-04
  explains:
    - the total mana cost is $mana
  when:
    - a player is casting $this
    - an effect of $this changes the cost
    - the generic part of $mana is 0
    - the mana value in $mana is more than 0

- ruling: two-colors-one-reduction
  cites: 601.2f
  says: A spell that is both red and green still costs just {1} less.
  words: [red, green]
  cards:
    Goblin Anarchomancer: 2021-06-18
  explains:
    - an effect of $this changes the cost
  when:
    - a player is casting $spell
    - $spell is red
    - $spell is green

- ruling: reductions-stack
  cites: 601.2f
  says: With several of them, the reductions add up.
  words: [effect, cumulative]
  cards:
    Emerald Medallion: 2004-10-04
    Goblin Electromancer: {date: 2017-03-14, words: [make, instant]}
    Helm of Awakening: 2004-10-04
    Jet Medallion: 2004-10-04
    Nightscape Familiar: 2004-10-04
    Pearl Medallion: 2004-10-04
    Ruby Medallion: 2004-10-04
    Sapphire Medallion: 2004-10-04
    Stormscape Familiar: 2004-10-04
    Sunscape Familiar: 2004-10-04
    Urza's Incubator: {date: 2004-10-04, words: [cumulative]}
  explains:
    - an effect of $this changes the cost
  when:
    - an effect of $other changes the cost
    - $other has the same name as $this
    - $other is not $this

- ruling: two-x-symbols
  cites: 107.3a
  says: Each of its two X symbols is paid, so it costs twice the chosen X.
  words: [twice, want]
  cards:
    Chalice of the Void: 2021-03-19
    Cryptic Trilobite: 2020-04-17
    Walking Ballista: 2020-08-07
  explains:
    - the cost starts at something
  when:
    - a player is casting $this
    - the payment of {X}{X} is one of the costs
    - the value of X is more than 0

- ruling: phyrexian-mana-value
  cites: 202.3g
  says: Each Phyrexian symbol adds one to its mana value.
  words: [symbol, count]
  cards:
    Act of Aggression: 2011-06-01
    Birthing Pod: 2011-06-01
    Dismember: 2011-06-01
    Gitaxian Probe: 2011-06-01
    Gut Shot: 2011-06-01
    Mental Misstep: 2011-06-01
    Mutagenic Growth: 2011-06-01
    Norn's Annex: 2011-06-01
    Noxious Revival: 2011-06-01
    Phyrexian Metamorph: 2011-06-01
    Tezzeret's Gambit: 2011-06-01
  explains:
    - $this has mana value something

- ruling: phyrexian-symbol-is-colored
  cites: 202.2d
  says: It has the color of its Phyrexian symbols, even when life is paid for them.
  words: [symbols, appears]
  cards:
    Act of Aggression: 2011-06-01
    Birthing Pod: 2011-06-01
    Gitaxian Probe: 2011-06-01
    Gut Shot: 2011-06-01
    Mental Misstep: 2011-06-01
    Mutagenic Growth: 2011-06-01
    Norn's Annex: 2011-06-01
    Noxious Revival: 2011-06-01
    Phyrexian Metamorph: 2011-06-01
    Tezzeret's Gambit: 2011-06-01
  explains:
    - $color is true of $this
  when:
    - $color is "white", "blue", "black", "red" or "green"

- ruling: too-little-life-for-phyrexian
  cites: [107.4f, 119.4]
  says: A player with less than 2 life can't pay for a Phyrexian symbol with life.
  words: [less, pay]
  cards:
    Act of Aggression: 2011-06-01
    Birthing Pod: 2011-06-01
    Dismember: 2011-06-01
    Gitaxian Probe: 2011-06-01
    Gut Shot: 2011-06-01
    Mental Misstep: 2011-06-01
    Mutagenic Growth: 2011-06-01
    Norn's Annex: 2011-06-01
    Noxious Revival: 2011-06-01
    Phyrexian Metamorph: 2011-06-01
    Tezzeret's Gambit: 2011-06-01
  explains:
    - the rules refuse something because something
  when:
    - $this is still being cast
    - $player controls $this
    - $player has $life life
    - $life is less than 2
    - $player can't make something

- ruling: sick-creature-may-be-tapped-for-a-cost
  cites: 302.6
  says: Summoning sickness does not keep a creature from being tapped for it.
  words: [tap, recent]
  cards:
    Chord of Calling: 2021-03-19
    Conclave Tribunal: 2018-10-05
    Cultivator's Caravan: {date: 2017-09-29, words: [crew, came]}
    Hour of Reckoning: 2021-03-19
    March of the Multitudes: 2018-10-05
    Obelisk of Urd: 2018-10-05
    Peacewalker Colossus: {date: 2017-09-29, words: [crew, came]}
    Scatter the Seeds: 2018-10-05
    Skysovereign, Consul Flagship: {date: 2017-09-29, words: [crew, came]}
    Smuggler's Copter: {date: 2017-09-29, words: [crew, came]}
    Springleaf Drum: 2020-08-07
    Sprout Swarm: 2021-03-19
  explains:
    - next, $creature becomes tapped
  when:
    - a player is told to something
    - the source is $this
    - $creature is summoning sick
    - $creature is not $this

- ruling: may-sacrifice-itself
  cites: [118.3, 701.21a]
  says: It can be sacrificed to pay for its own ability.
  words: [sacrifice, ability]
  cards:
    Chittering Witch: 2019-10-04
    Dark-Dweller Oracle: 2018-07-13
    Goblin Trashmaster: 2018-07-13
    Hashep Oasis: 2017-07-14
    Ifnir Deadlands: 2017-07-14
    Indulgent Aristocrat: 2016-04-08
    Ipnu Rivulet: 2017-07-14
    Pashalik Mons: 2019-06-14
    Ramunap Ruins: 2017-07-14
    Scavenger Grounds: 2017-07-14
    Scrapyard Recombiner: 2019-06-14
    Shefet Dunes: 2017-07-14
    Thopter Foundry: 2020-08-07
    Throne of Geth: 2020-08-07
    Viscera Seer: 2010-08-15
  explains:
    - next, $this is sacrificed
  when:
    - a player is told to something
    - the source is $this
