# A target that has become illegal, or that shrugs off part of the effect.
- version: 2

- ruling: illegal-target-stops-everything
  cites: 608.2b
  says: >-
    When all of its targets are illegal the spell or ability does not resolve, and not even the parts that have no target
    happen.
  words: [illegal, resolve]
  cards:
    Amphin Mutineer: 2020-11-10
    An Offer You Can't Refuse: {date: 2022-04-29, words: [longer, tokens]}
    Anguished Unmaking: 2016-04-08
    Apex Altisaur: 2019-08-23
    Assassin's Trophy: 2018-10-05
    Beast Within: 2021-03-19
    Bladebrand: 2020-11-10
    Brash Taunter: 2020-06-23
    Broken Bond: 2018-04-27
    Chandra's Ignition: 2015-06-22
    Chaos Warp: 2011-09-22
    Crib Swap: 2020-08-07
    Deathrite Shaman: 2016-06-08
    Deathsprout: 2019-05-03
    Dissolve: 2013-09-15
    Fated Infatuation: 2013-09-15
    Feed the Swarm: 2020-09-25
    Fell the Mighty: 2014-11-07
    Field of Ruin: 2021-03-19
    Fists of Flame: 2019-06-14
    Generous Gift: 2019-06-14
    Ghost Quarter: 2011-09-22
    Go for the Throat: {date: 2011-06-01, words: [targeted, tries]}
    Gods Willing: {date: 2013-09-15, words: [scry, appears]}
    Into the Roil: {date: 2009-10-01, words: [targeted, entire]}
    Kogla, the Titan Ape: {date: 2020-04-17, words: [legal, longer]}
    Mana Drain: 2020-11-10
    Nature's Claim: 2021-03-19
    Pact of Negation: 2021-03-19
    Path to Exile: 2021-03-19
    Pongify: 2021-03-19
    Rapid Hybridization: 2013-01-24
    Ravenform: 2021-02-05
    Renegade Tactics: 2020-11-10
    Rewind: 2020-06-23
    Rite of Replication: 2009-10-01
    Scavenging Ooze: 2020-06-23
    Seize the Day: 2018-12-07
    Sevinne's Reclamation: 2019-08-23
    Slaughter Pact: 2021-03-19
    Soul's Majesty: 2009-02-01
    Sundering Growth: 2017-03-14
    Sword of Fire and Ice: 2020-08-07
    Sword of Light and Shadow: 2020-08-07
    Teferi, Time Raveler: 2019-05-03
    Thassa, God of the Sea: 2013-09-15
    The Ozolith: 2020-04-17
    Thorn Mammoth: 2019-10-04
    Titan's Strength: 2013-09-15
    Twitch: 2010-03-01
    Victimize: 2020-11-10
  explains:
    - $top does nothing because $reason
  when:
    - $reason is "all of its targets are illegal"
    - $top was put on the stack by $this to something

- ruling: aura-with-illegal-target-never-enters
  cites: [608.3b, 303.4a]
  says: If its target is illegal the Aura does not resolve. It never enters the battlefield, so nothing triggers.
  words: [illegal, resolve]
  cards:
    Angelic Gift: 2020-11-10
    Dragon Mantle: 2020-11-10
    Kenrith's Transformation: 2019-10-04
    Rancor: 2018-03-16
    Rune of Might: 2021-02-05
    Rune of Mortality: 2021-02-05
    Rune of Sustenance: 2021-02-05
  explains:
    - $this does nothing because $reason
  when:
    - $reason is "all of its targets are illegal"

- ruling: surviving-target-stops-nothing
  cites: [608.2c, 702.12b]
  says: If its target is legal but is not destroyed, the rest of its effect still happens.
  words: [destroyed, indestructible]
  cards:
    Assassin's Trophy: 2018-10-05
    Beast Within: {date: 2013-07-01, words: [regenerated, indestructible]}
    Deathsprout: {date: 2019-05-03, words: [illegal, resolve]}
    Feed the Swarm: {date: 2020-09-25, words: [illegal, resolve]}
    Field of Ruin: {date: 2021-03-19, words: [illegal, resolve]}
    Generous Gift: {date: 2019-06-14, words: [illegal, resolve]}
    Nature's Claim: {date: 2021-03-19, words: [illegal, resolve]}
    Pongify: {date: 2021-03-19, words: [illegal, resolve]}
    Rapid Hybridization: 2013-07-01
  explains:
    - it can't happen that $target is destroyed
  when:
    - $top targets $target
    - $top is on the stack
    - $top was put on the stack by $this to something

- ruling: negative-power-gives-no-life
  cites: 107.1b
  says: If the creature's power is negative, its controller neither gains nor loses life.
  words: [negative, lose]
  cards:
    Swords to Plowshares: 2018-03-16
  explains:
    - $this resolves
  when:
    - $this targets $creature
    - $creature has power $power
    - $power is less than 0

- ruling: needs-both-targets
  cites: 601.2c
  says: It can't be cast with just one creature card to target.
  words: [targets, targeting]
  cards:
    Victimize: 2020-11-10
  explains:
    - the rules refuse $this because $reason
  when:
    - $reason is "there are too few legal targets for $this"

- ruling: color-is-checked-on-resolution
  cites: 608.2c
  says: It can target something of any color, and looks at the color only as it resolves.
  words: [blue, resolution]
  cards:
    Pyroblast: 2016-06-08
  explains:
    - $this resolves
  when:
    - $this targets $target
    - $target is not blue

- ruling: uncounterable-spell-is-a-legal-target
  cites: [608.2c, 101.2]
  says: It can target a spell that can't be countered. That spell stays, and the rest of its effect still happens.
  words: [legal, countered]
  cards:
    Absorb: 2019-01-25
    An Offer You Can't Refuse: 2022-04-29
    Countersquall: 2018-12-07
    Essence Capture: 2019-01-25
    Mana Drain: {date: 2020-11-10, words: [illegal, resolve]}
    Pact of Negation: 2021-03-19
    Render Silent: 2013-04-15
    Swan Song: {date: 2013-09-15, words: [countered, controller]}
    Thought Collapse: 2019-01-25
  explains:
    - it can't happen that $spell is countered
  when:
    - $this targets $spell
    - $this is on the stack

- ruling: uncounterable-spell-may-be-targeted
  cites: [608.2c, 101.2]
  says: A spell that can't be countered can still be targeted by a counterspell, whose other effects then happen.
  words: [countered, happen]
  cards:
    Abrupt Decay: 2021-03-19
    Akroma, Angel of Fury: 2021-03-19
    Allosaurus Shepherd: 2020-06-23
    Chandra, Awakened Inferno: 2019-07-12
    Commence the Endgame: 2019-05-03
    Destiny Spinner: 2020-01-24
    Domri, Anarch of Bolas: 2019-05-03
    Dovin's Veto: 2021-03-19
    Prowling Serpopard: 2017-04-18
    Rhythm of the Wild: 2019-01-25
    Shifting Ceratops: 2019-07-12
    Surrak Dragonclaw: 2014-09-20
    Thryx, the Sudden Storm: 2020-01-24
    Toski, Bearer of Secrets: 2021-02-05
    Veil of Summer: 2019-07-12
  explains:
    - it can't happen that $spell is countered
  when:
    - $effect says "it can't happen that $patterns"
    - the source of $effect is $this
    - $patterns include "something is countered"
    - $player controls $spell
    - the controller of $effect is $player
    - any:
        - $spell is $this
        - $this is not on the stack

- ruling: each-ward-triggers
  cites: 702.21a
  says: A spell that targets several permanents with ward triggers each of them, and is countered unless all are paid for.
  words: [casts, countered]
  cards:
    Adrix and Nev, Twincasters: 2021-04-16
    Bronze Guardian: 2021-04-16
    Kappa Cannoneer: 2022-02-18
    Mirrorshell Crab: 2022-02-18
    Octavia, Living Thesis: 2021-04-16
    Patchwork Automaton: 2022-02-18
    Sedgemoor Witch: 2021-04-16
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that $this becomes a target
    - $other_trigger of $other has triggered
    - the cause of $other_trigger is that $other becomes a target
    - $other is not $this
    - $other has ward

- ruling: cycling-is-an-activated-ability
  cites: 702.29a
  says: Cycling is an activated ability, so what counters abilities can counter it, and what counters spells can't.
  words: [cycling, interact]
  cards:
    Akroma's Vengeance: 2008-10-01
    Angelsong: 2008-10-01
    Barren Moor: 2008-10-01
    Blasted Landscape: 2008-10-01
    Cloud of Faeries: 2008-10-01
    Decree of Justice: 2008-10-01
    Decree of Pain: 2008-10-01
    Drifting Meadow: 2008-10-01
    Forgotten Cave: 2008-10-01
    Gempalm Incinerator: 2008-10-01
    Gempalm Polluter: 2008-10-01
    Lonely Sandbar: 2008-10-01
    Lull: 2008-10-01
    Polluted Mire: 2008-10-01
    Remote Isle: 2008-10-01
    Secluded Steppe: 2008-10-01
    Slippery Karst: 2008-10-01
    Smoldering Crater: 2008-10-01
    Starstorm: 2008-10-01
    Street Wraith: 2008-10-01
    Tranquil Thicket: 2008-10-01
    Unearth: 2008-10-01
  explains:
    - $top is countered
  when:
    - $top was put on the stack by $this to something
    - earlier this turn $card is cycled
    - any:
        - $card is $this
        - $this became $card
