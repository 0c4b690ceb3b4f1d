# What counts as one gain of life, and as a draw.
- version: 2

- ruling: once-for-each-gain
  cites: [119.9, 603.2c]
  says: It triggers once for each gain of life, whatever the amount.
  words: [triggers, event]
  cards:
    Ajani's Pridemate: {date: 2021-03-19, words: [gaining, whether]}
    Celestial Unicorn: 2021-07-23
    Cleric Class: 2021-07-23
    Defiant Bloodlord: 2015-08-25
    Heliod, Sun-Crowned: 2020-01-24
    Marauding Blight-Priest: 2020-09-25
    Sanguine Bond: {date: 2009-10-01, words: [gaining, whether]}
    Trelasarra, Moon Dancer: 2021-07-23
    Trudge Garden: 2021-04-16
    Veinwitch Coven: 2021-04-16
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that someone gains $n life
    - $n is more than 1

- ruling: for-each-is-one-gain
  cites: [119.9, 608.2h]
  says: Life gained "for each" of something comes as one gain, so it triggers once.
  words: [amount, event]
  cards:
    Ajani's Pridemate: 2021-03-19
    Archangel of Thune: 2020-08-07
    Celestial Unicorn: 2021-07-23
    Cleric Class: 2021-07-23
    Dawn of Hope: 2018-10-05
    Marauding Blight-Priest: 2020-09-25
    Sanguine Bond: 2021-03-19
    Trudge Garden: 2021-04-16
    Veinwitch Coven: 2021-04-16
    Vito, Thorn of the Dusk Rose: 2020-06-23
    Voice of the Blessed: 2021-11-19
  explains:
    - $trigger of $this has triggered
  when:
    - $top was put on the stack by the source of the cause of $trigger to $instructions
    - $top is on the stack
    - $instructions contain "gain $amount life"
    - $amount mentions "the number of something"

- ruling: each-lifelinker-is-a-gain
  cites: [702.15e, 510.2]
  says: Each lifelink creature in combat is a separate gain, but one that damages several things is only one.
  words: [dealing, planeswalkers]
  cards:
    Ajani's Pridemate: 2021-03-19
    Archangel of Thune: 2020-08-07
    Bloodthirsty Aerialist: 2019-07-12
    Celestial Unicorn: 2021-07-23
    Dawn of Hope: 2018-10-05
    Defiant Bloodlord: 2015-08-25
    Dina, Soul Steeper: 2021-04-16
    Epicure of Blood: 2019-07-12
    Heliod, Sun-Crowned: 2020-01-24
    Karlov of the Ghost Council: 2015-11-04
    Marauding Blight-Priest: 2020-09-25
    Sanguine Bond: 2021-03-19
    Trelasarra, Moon Dancer: 2021-07-23
    Trudge Garden: 2021-04-16
    Veinwitch Coven: 2021-04-16
    Vito, Thorn of the Dusk Rose: 2020-06-23
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that $player gains some life
    - $n is the number of ways in which:
        - $source deals combat damage to something by $player
        - $source has lifelink
    - $n is more than 1

- ruling: counter-comes-too-late
  cites: [704.3, 704.5g]
  says: Lethal damage dealt as the life is gained kills it before its counter arrives.
  words: [receive, save]
  cards:
    Ajani's Pridemate: 2021-03-19
    Bloodthirsty Aerialist: 2019-07-12
    Voice of the Blessed: 2021-11-19
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that someone gains some life
    - something deals damage to $this
    - $this has $damage damage marked on it
    - $this has toughness $toughness
    - $damage is at least $toughness

- ruling: once-for-each-card-drawn
  cites: [121.2, 603.2c]
  says: Drawing several cards triggers it once for each.
  words: [multiple, cards]
  cards:
    Chasm Skulker: 2014-07-18
    Consecrated Sphinx: {date: 2017-11-17, words: [draws, draw]}
    Niv-Mizzet, Parun: 2018-10-05
    Niv-Mizzet, the Firemind: 2018-03-16
    Psychosis Crawler: 2011-06-01
    Underworld Dreams: 2004-10-04
  explains:
    - $trigger of $this has triggered
  when:
    - $other_trigger of $this has triggered and waits
    - the cause of $other_trigger is not the cause of $trigger

- ruling: putting-into-hand-is-not-drawing
  cites: 121.5
  says: A card that is put into a hand without the word "draw" has not been drawn, so it does not count.
  words: [specifically, word]
  cards:
    Faerie Vandal: 2019-10-04
    Irencrag Pyromancer: 2019-10-04
    Jolrael, Mwonvuli Recluse: 2020-06-23
    Niv-Mizzet, Parun: 2018-10-05
    Ominous Seas: 2020-04-17
    Oneirophage: 2019-06-14
    Psychic Corrosion: 2018-07-13
    Shabraz, the Skyshark: 2020-04-17
    Teferi's Ageless Insight: 2020-06-23
    The Locust God: 2017-07-14
    Tolarian Kraken: 2020-06-23
    Underworld Dreams: 2020-01-24
  explains:
    - next, $card moves to the hand
  when:
    - $card is in the library
    - a player is told to something
    - $this is on the battlefield
    - $this has $ability
    - any:
        - $ability mentions "something draws a card"
        - $ability mentions "something is told to draw cards"
    - the player controls $this

- ruling: search-may-find-nothing
  cites: 701.23b
  says: A player who searches for a certain kind of card need not find one, even if it is there.
  words: [requires, certain]
  cards:
    Bad River: 2004-10-04
    Captain Sisay: 2004-10-04
    Eladamri's Call: 2004-10-04
    Flood Plain: 2004-10-04
    Goblin Matron: 2004-10-04
    Harrow: 2004-10-04
    Imperial Recruiter: 2004-10-04
    Merchant Scroll: 2004-10-04
    Moggcatcher: 2004-10-04
    Nature's Lore: 2004-10-04
    Primal Growth: 2004-10-04
    Rampant Growth: 2004-10-04
    Rocky Tar Pit: 2004-10-04
    Survival of the Fittest: 2004-10-04
    Three Visits: 2004-10-04
    Wood Elves: 2004-10-04
  explains:
    - next, $player shuffles
  when:
    - a player is told to something
    - the source is $this
    - $top was put on the stack by $this to $instructions
    - $instructions contain "search the library for $filter"
    - $player has something that is $filter in the library
    - the ability was put on the stack, or set up if it is delayed, at time $began
    - not:
        - earlier this turn something moves from the library at time $time
        - $time is more than $began

- ruling: dredge-replaces-any-draw
  cites: 702.52a
  says: Dredge can replace any draw, not just the one in the draw step.
  words: [lets, replace]
  cards:
    Dakmor Salvage: 2013-06-07
    Golgari Grave-Troll: 2013-06-07
    Golgari Thug: 2013-06-07
    Life from the Loam: 2013-06-07
  explains:
    - an effect of $this replaces $event
  when:
    - not: it is the draw step

- ruling: found-card-is-not-drawn
  cites: 121.5
  says: The card is put into the hand and is not drawn, so nothing that watches for draws sees it.
  words: [directly, drawn]
  cards:
    Demonic Tutor: 2004-10-04
  explains:
    - next, something moves to the hand
  when:
    - a player is told to something
    - the source is $this
    - $trigger watches for "something draws a card"
    - the source of $trigger is on the battlefield

- ruling: gain-is-the-total-lost
  cites: 608.2c
  says: The life gained is the total that all of the opponents actually lost.
  words: [amount, lost]
  cards:
    Basilica Screecher: 2013-04-15
    Blind Obedience: 2013-04-15
    Crypt Ghast: 2013-04-15
    Gray Merchant of Asphodel: 2021-03-19
    Life Insurance: 2022-04-29
    Pontiff of Blight: 2013-04-15
    Thrull Parasite: 2013-04-15
    Tithe Drinker: 2013-04-15
  explains:
    - next, someone gains some life
  when:
    - a player is told to something
    - the source is $this
    - someone sits 2 places after the active player

- ruling: madness-card-is-discarded
  cites: 702.35a
  says: Though it goes to exile, it has been discarded, for costs and for abilities that watch for discarding.
  words: [discarded, paid]
  cards:
    Asylum Visitor: 2016-04-08
    Blazing Rootwalla: 2021-06-18
    Fiery Temper: 2016-04-08
    Necrogoyf: 2021-06-18
    Shadowgrange Archfiend: 2021-11-19
    Stensia Masquerade: 2016-04-08
    Terminal Agony: 2021-06-18
  explains:
    - $trigger of $other has triggered
  when:
    - the cause of $trigger is that $this is discarded
    - $other is on the battlefield

- ruling: latest-hand-size-wins
  cites: [613.11, 613.7]
  says: Effects on the maximum hand size apply in timestamp order, so the later one decides.
  words: [timestamp, opposite]
  cards:
    Anvil of Bogardan: 2009-10-01
    Reliquary Tower: 2009-02-01
    Spellbook: 2009-10-01
    Venser's Journal: 2011-01-01
  explains:
    - the cleanup step of $player begins
  when:
    - $effect of $this says "the maximum hand size of something is $most"
    - $other_effect says "the maximum hand size of something is $other"
    - $other is not $most
    - the controller of $effect is $player
    - the controller of $other_effect is $player
