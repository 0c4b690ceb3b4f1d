# Flashback, overload and spells that are cast for free.
- version: 2

- ruling: other-way-keeps-timing
  cites: [117.1a, 601.3]
  says: Casting it this way does not change when it may be cast, and whatever forbids casting still does.
  words: [timing, cast]
  cards:
    Alrund's Epiphany: 2021-02-05
    Ancient Grudge: 2021-03-19
    Angelfire Ignition: 2021-09-24
    Army of the Damned: 2021-03-19
    Artful Dodge: 2021-03-19
    Battle Mammoth: 2021-02-05
    Battle Screech: 2021-03-19
    Cackling Counterpart: 2021-03-19
    Chainweb Aracnir: {date: 2020-01-24, words: [permission, change]}
    Chatter of the Squirrel: 2021-03-19
    Croaking Counterpart: 2021-09-24
    Damn: {date: 2021-06-18, words: [change, cast]}
    Deep Analysis: 2021-03-19
    Doomskar: 2021-02-05
    Dread Return: 2021-03-19
    Dryad's Revival: 2021-09-24
    Echo of Eons: 2021-03-19
    Faithful Mending: 2021-09-24
    Faithless Looting: 2021-03-19
    Forbidden Alchemy: 2021-03-19
    Galvanic Iteration: 2021-09-24
    Haunting Voyage: 2021-02-05
    Increasing Devotion: 2021-03-19
    Kolaghan, the Storm's Fury: {date: 2014-11-24, words: [dash, responded]}
    Lava Dart: 2021-03-19
    Lingering Souls: 2021-03-19
    Memory Deluge: 2021-09-24
    Mizzium Mortars: {date: 2013-04-15, words: [change, cast]}
    Momentary Blink: 2021-03-19
    Otherworldly Gaze: 2021-09-24
    Ox of Agonas: {date: 2020-01-24, words: [change, cast]}
    Past in Flames: 2021-03-19
    Ragavan, Nimble Pilferer: {date: 2021-06-18, words: [dash, responded]}
    Ravenform: 2021-02-05
    Reckless Charge: 2021-03-19
    Rite of Harmony: 2021-09-24
    Rite of Oblivion: 2021-09-24
    Sage of the Beyond: 2021-02-05
    Spectral Deluge: 2021-02-05
    Spider Spawning: 2021-03-19
    Starnheim Unleashed: 2021-02-05
    Strike It Rich: 2021-06-18
    Think Twice: 2021-03-19
    Unburial Rites: 2021-03-19
    Uro, Titan of Nature's Wrath: {date: 2020-01-24, words: [change, cast]}
    Visions of Dominance: 2021-09-24
    Visions of Glory: 2021-09-24
    Visions of Ruin: 2021-09-24
    Woe Strider: {date: 2020-01-24, words: [change, cast]}
  explains:
    - the rules refuse $this because $reason
  when:
    - $player is casting $this
    - an alternative cost is used
    - any:
        - $reason is "it can be cast only when a sorcery could"
        - it is prohibited that $this is cast

- ruling: exiled-however-it-leaves-the-stack
  cites: [702.34a, 702.133a]
  says: Cast from the graveyard this way, it is exiled however it leaves the stack, even if it is countered or returned to a hand.
  words: [always, afterward]
  cards:
    Ancient Grudge: 2021-03-19
    Angelfire Ignition: 2021-09-24
    Army of the Damned: 2021-03-19
    Artful Dodge: 2021-03-19
    Cackling Counterpart: 2021-03-19
    Chatter of the Squirrel: 2021-03-19
    Chemister's Insight: 2018-10-05
    Croaking Counterpart: 2021-09-24
    Deep Analysis: 2021-03-19
    Dread Return: 2021-03-19
    Dryad's Revival: 2021-09-24
    Echo of Eons: 2021-03-19
    Faithful Mending: 2021-09-24
    Faithless Looting: 2021-03-19
    Forbidden Alchemy: 2021-03-19
    Galvanic Iteration: 2021-09-24
    Gravitic Punch: 2018-10-05
    Increasing Devotion: 2021-03-19
    Lava Dart: 2021-03-19
    Lingering Souls: 2021-03-19
    Memory Deluge: 2021-09-24
    Momentary Blink: 2021-03-19
    Otherworldly Gaze: 2021-09-24
    Past in Flames: 2021-03-19
    Quasiduplicate: 2018-10-05
    Radical Idea: 2018-10-05
    Reckless Charge: 2021-03-19
    Risk Factor: 2018-10-05
    Rite of Harmony: 2021-09-24
    Rite of Oblivion: 2021-09-24
    Spider Spawning: 2021-03-19
    Strike It Rich: 2021-06-18
    Think Twice: 2021-03-19
    Unburial Rites: 2021-03-19
    Visions of Dominance: 2021-09-24
    Visions of Glory: 2021-09-24
    Visions of Ruin: 2021-09-24
  explains:
    - an effect replaces $event
  when:
    - $event is that $this moves from the stack
    - $this was cast with flashback or jump-start
    - not: $event is that something moves with the outcome "yes"

- ruling: flashback-needs-no-first-casting
  cites: 702.34a
  says: It can be cast with flashback however it reached the graveyard, even if it was never cast.
  words: [flashback, having]
  cards:
    Ancient Grudge: 2021-03-19
    Angelfire Ignition: 2021-09-24
    Army of the Damned: 2021-03-19
    Artful Dodge: 2021-03-19
    Battle Screech: 2021-03-19
    Cackling Counterpart: 2021-03-19
    Chatter of the Squirrel: 2021-03-19
    Croaking Counterpart: 2021-09-24
    Deep Analysis: 2021-03-19
    Dread Return: 2021-03-19
    Dryad's Revival: 2021-09-24
    Echo of Eons: 2021-03-19
    Faithful Mending: 2021-09-24
    Faithless Looting: 2021-03-19
    Forbidden Alchemy: 2021-03-19
    Galvanic Iteration: 2021-09-24
    Increasing Devotion: 2021-03-19
    Lava Dart: 2021-03-19
    Lingering Souls: 2021-03-19
    Memory Deluge: 2021-09-24
    Momentary Blink: 2021-03-19
    Otherworldly Gaze: 2021-09-24
    Past in Flames: 2021-03-19
    Reckless Charge: 2021-03-19
    Rite of Harmony: 2021-09-24
    Rite of Oblivion: 2021-09-24
    Spider Spawning: 2021-03-19
    Strike It Rich: 2021-06-18
    Think Twice: 2021-03-19
    Unburial Rites: 2021-03-19
    Visions of Dominance: 2021-09-24
    Visions of Glory: 2021-09-24
    Visions of Ruin: 2021-09-24
  explains:
    - the total mana cost is something
  when:
    - a player is casting $this from the card $card
    - the caster chose flashback
    - $earlier became $card
    - any:
        - earlier this turn $earlier is discarded
        - earlier this turn $card is discarded
        - earlier this turn $earlier is milled
        - earlier this turn $card is milled

- ruling: instructed-free-spell-has-x-at-zero
  cites: 107.3b
  says: A spell that it lets a player cast without paying its mana cost has X at 0.
  words: [choose, value]
  cards:
    Aetherworks Marvel: 2016-09-20
    Annoyed Altisaur: 2021-03-19
    Apex Devastator: 2021-03-19
    Baral's Expertise: 2017-02-09
    Bituminous Blast: 2021-06-18
    Bloodbraid Elf: 2021-06-18
    Boarding Party: 2021-03-19
    Dreadhorde Arcanist: 2021-03-19
    Etali, Primal Storm: 2021-03-19
    Ethersworn Sphinx: 2021-06-18
    Forceful Denial: 2020-11-10
    Imoti, Celebrant of Bounty: 2020-11-10
    Kari Zev's Expertise: 2017-02-09
    Maelstrom Colossus: 2020-11-10
    Meteoric Mace: 2020-11-10
    Mizzix's Mastery: 2015-11-04
    Natural Reclamation: 2020-11-10
    Rishkar's Expertise: 2017-02-09
    Sakashima's Protege: 2020-11-10
    Shardless Agent: 2021-06-18
    Sram's Expertise: 2017-02-09
    Sweet-Gum Recluse: 2020-11-10
    The First Sliver: 2021-06-18
    Throes of Chaos: 2021-06-18
    Volcanic Torrent: 2020-11-10
    Yahenni's Expertise: 2017-02-09
  explains:
    - $spell is cast
  when:
    - $top was put on the stack by $this to something
    - $top is on the stack
    - $top is not $spell
    - $spell was cast with "free"
    - $spell has the mana cost $cost
    - $cost has an X in it

- ruling: instructed-free-spell-keeps-additional-costs
  cites: 118.9d
  says: >-
    Only the mana cost is waived. A required additional cost is still paid, an optional one may be, and no alternative cost
    can be used.
  words: [paying, mandatory]
  cards:
    Aetherworks Marvel: 2016-09-20
    Annoyed Altisaur: 2021-03-19
    Apex Devastator: 2021-03-19
    Bituminous Blast: 2021-06-18
    Bloodbraid Elf: 2021-06-18
    Boarding Party: 2021-03-19
    Dreadhorde Arcanist: 2021-03-19
    Etali, Primal Storm: 2021-03-19
    Ethersworn Sphinx: 2021-06-18
    Forceful Denial: 2020-11-10
    Imoti, Celebrant of Bounty: 2020-11-10
    Kari Zev's Expertise: 2017-02-09
    Maelstrom Colossus: 2020-11-10
    Meteoric Mace: 2020-11-10
    Mizzix's Mastery: 2015-11-04
    Natural Reclamation: 2020-11-10
    Rishkar's Expertise: 2017-02-09
    Sakashima's Protege: 2020-11-10
    Shardless Agent: 2021-06-18
    Sram's Expertise: 2017-02-09
    Sweet-Gum Recluse: 2020-11-10
    The First Sliver: 2021-06-18
    Throes of Chaos: 2021-06-18
    Torrential Gearhulk: 2016-09-20
    Volcanic Torrent: 2020-11-10
    Yahenni's Expertise: 2017-02-09
  explains:
    - $spell is cast
  when:
    - $top was put on the stack by $this to something
    - $top is on the stack
    - $top is not $spell
    - $spell was cast with "free"
    - any:
        - $spell has "casting it also costs something"
        - $spell has kicker

- ruling: free-spell-cannot-be-overloaded
  cites: 118.9a
  says: Cast without paying its mana cost, it can't be overloaded too, as both are alternative costs.
  words: [instructed, overload]
  cards:
    Blustersquall: 2013-04-15
    Counterflux: 2013-04-15
    Cyclonic Rift: 2020-08-07
    Damn: 2021-06-18
    Electrickery: 2013-04-15
    Mizzium Mortars: 2013-04-15
    Mizzium Skin: 2013-04-15
    Vandalblast: 2021-03-19
  explains:
    - the rules refuse $this because something
  when:
    - the caster chose overload
    - the caster chose an option for no mana

- ruling: free-spell-still-pays-x-life
  cites: [107.3b, 118.9d]
  says: Its X is not in its mana cost, so even when it is cast for free X is chosen and that much life is paid.
  words: [without, paying]
  cards:
    Toxic Deluge: 2020-08-07
  explains:
    - the total mana cost is something
  when:
    - a player is casting $this
    - the caster chose an option for no mana

- ruling: modes-go-in-printed-order
  cites: [700.2, 608.2c]
  says: Its modes happen one after another, in the order printed, and not all at once.
  words: [perform, written]
  cards:
    Austere Command: {date: 2020-11-10, words: [sequentially, see]}
    Farewell: 2022-02-18
  explains:
    - $this resolves
  when:
    - the number of modes is more than 1
    - $trigger watches for "something dies" or "something leaves the battlefield"
    - the source of $trigger is on the battlefield

- ruling: no-tax-from-the-hand
  cites: 903.8
  says: A commander that is cast from the hand costs no commander tax, and that casting does not add to it.
  words: [based, tax]
  cards:
    Command Beacon: 2015-11-04
  explains:
    - the total mana cost is something
  when:
    - $player is casting $spell
    - $spell is a commander
    - $spell was cast from the hand
    - earlier this turn $this is sacrificed by $player

- ruling: other-zones-are-not-locked
  cites: 109.2
  says: It does not stop the abilities of cards in other zones, such as cycling.
  words: [zones, cycling]
  cards:
    Grand Abolisher: 2011-09-22
  explains:
    - the total mana cost is something
  when:
    - $player is activating an effect of $card
    - $card is not on the battlefield
    - $card is an artifact, a creature or an enchantment
    - $this is on the battlefield
    - $player does not control $this

- ruling: only-casting-is-stopped
  cites: [601.3, 602.2]
  says: It stops only the casting of spells, so opponents can still activate abilities.
  words: [thing, hands]
  cards:
    Silence: 2021-03-19
  explains:
    - the total mana cost is something
  when:
    - $player is activating an effect of something
    - $effect was started
    - the source of $effect is $this
    - the controller of $effect is not $player

- ruling: overload-has-no-targets
  cites: [702.96b, 702.11b]
  says: Overloaded, it has no targets, so hexproof is no help against it, nor is protection unless it deals damage.
  words: [overload, hexproof]
  cards:
    Blustersquall: 2013-04-15
    Counterflux: 2013-04-15
    Cyclonic Rift: 2020-08-07
    Damn: 2021-06-18
    Electrickery: 2013-04-15
    Mizzium Mortars: 2013-04-15
    Mizzium Skin: 2013-04-15
    Vandalblast: 2021-03-19
  explains:
    - $this resolves
  when:
    - $this was cast with overload
    - any:
        - $permanent has hexproof
        - $permanent has shroud
    - $permanent is on the battlefield
