# Abilities that trigger when something enters.
- version: 2

- ruling: landfall-needs-no-land-play
  cites: 603.6a
  says: It triggers however a land enters under your control, whether it is played or put there by an effect.
  words: [landfall, well]
  cards:
    Adventuring Gear: 2009-10-01
    Akoum Hellkite: 2015-08-25
    Avenger of Zendikar: 2010-03-01
    Bloodghast: 2009-10-01
    Emeria Angel: 2009-10-01
    Felidar Retreat: 2020-09-25
    Geode Rager: 2020-09-25
    Hedron Crab: 2009-10-01
    Jaddi Offshoot: 2015-08-25
    Kazandu Nectarpot: 2020-09-25
    Khalni Heart Expedition: 2009-10-01
    Lotus Cobra: {date: 2020-09-25, words: [landfall, puts]}
    Ob Nixilis, the Fallen: 2009-10-01
    Omnath, Locus of Creation: 2020-09-25
    Omnath, Locus of Rage: 2015-08-25
    Oran-Rief Hydra: 2015-08-25
    Phylath, World Sculptor: 2020-09-25
    Rampaging Baloths: 2009-10-01
    Retreat to Coralhelm: 2015-08-25
    Retreat to Emeria: 2015-08-25
    Retreat to Hagra: 2015-08-25
    Retreat to Kazandu: 2015-08-25
    Roil Elemental: 2009-10-01
    Ruin Crab: 2020-09-25
    Scute Swarm: 2020-09-25
    Spitfire Lagac: 2020-09-25
    Territorial Scythecat: 2020-09-25
    Tunneling Geopede: 2015-08-25
    Undergrowth Champion: 2015-08-25
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that $land enters
    - $land is a land
    - something is on the stack

- ruling: triggers-on-one-arrival-are-ordered
  cites: 603.3b
  says: Its controller orders all of their abilities that trigger on one arrival, and the last put on the stack resolves first.
  words: [under, order]
  cards:
    Adventuring Gear: 2009-10-01
    Agent of Erebos: 2014-04-26
    Akoum Hellkite: 2015-08-25
    Avenger of Zendikar: 2010-03-01
    Bloodghast: 2009-10-01
    Doomwake Giant: 2014-04-26
    Eidolon of Blossoms: 2014-04-26
    Emeria Angel: 2009-10-01
    Felidar Retreat: 2020-09-25
    Geode Rager: 2020-09-25
    Grim Guardian: 2014-04-26
    Hedron Crab: 2009-10-01
    Jaddi Offshoot: 2015-08-25
    Kazandu Nectarpot: 2020-09-25
    Khalni Heart Expedition: 2009-10-01
    Lotus Cobra: {date: 2009-10-01, words: [landfall, resolves]}
    Ob Nixilis, the Fallen: 2009-10-01
    Omnath, Locus of Creation: 2020-09-25
    Omnath, Locus of Rage: 2015-08-25
    Oran-Rief Hydra: 2015-08-25
    Phylath, World Sculptor: 2020-09-25
    Rampaging Baloths: 2009-10-01
    Retreat to Coralhelm: 2015-08-25
    Retreat to Emeria: 2015-08-25
    Retreat to Hagra: 2015-08-25
    Retreat to Kazandu: 2015-08-25
    Roil Elemental: 2009-10-01
    Ruin Crab: 2020-09-25
    Scute Swarm: 2020-09-25
    Spitfire Lagac: 2020-09-25
    Territorial Scythecat: 2020-09-25
    Tunneling Geopede: 2015-08-25
    Undergrowth Champion: 2015-08-25
    Underworld Coinsmith: 2014-04-26
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that $newcomer enters
    - $newcomer is a land or an enchantment
    - $other_trigger of $other has triggered
    - the cause of $other_trigger is the cause of $trigger
    - the controller of $other_trigger is the controller of $trigger
    - $other is not $newcomer
    - not: $other has the same name as $this

- ruling: enchantment-creature-is-an-enchantment
  cites: 205.2b
  says: Any enchantment that enters under your control triggers it, even one with other types too.
  words: [constellation, reason]
  cards:
    Agent of Erebos: 2014-04-26
    Archon of Sun's Grace: 2020-01-24
    Doomwake Giant: 2014-04-26
    Eidolon of Blossoms: 2014-04-26
    Grim Guardian: 2014-04-26
    Nessian Wanderer: 2020-01-24
    Protean Thaumaturge: 2020-01-24
    Setessan Champion: 2020-01-24
    Underworld Coinsmith: 2014-04-26
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that $newcomer enters
    - $newcomer is an enchantment
    - $newcomer is a creature, an artifact or a land
    - $newcomer is not $this

- ruling: sees-others-that-enter-with-it
  cites: 603.6a
  says: It triggers for what enters together with it.
  words: [same, time]
  cards:
    Altar of the Brood: 2014-09-20
    Daxos, Blessed by the Sun: 2020-01-24
    Hammer of Nazahn: 2020-08-07
    Kyler, Sigardian Emissary: 2021-09-24
    Qasali Slingers: 2017-08-25
    Rampaging Ferocidon: 2017-09-29
    Soul's Attendant: 2010-06-15
    Thalia's Lieutenant: 2016-04-08
    Wayward Servant: 2017-04-18
  explains:
    - $trigger of $this has triggered
  when:
    - something moves, becoming $this
    - the cause of $trigger is that $other enters
    - $other is not $this

- ruling: once-for-each-that-enters
  cites: [603.2c, 603.6a]
  says: It triggers separately for each of several that enter together.
  words: [times, separate]
  cards:
    Impact Tremors: 2015-02-25
  explains:
    - $trigger of $this has triggered
  when:
    - $other_trigger of $this has triggered
    - the cause of $other_trigger is not the cause of $trigger

- ruling: power-may-drop-after-entering
  cites: [603.2, 603.6a]
  says: Power matters only as the creature enters, so lowering it afterwards does not stop the draw.
  words: [stop, drawing]
  cards:
    Garruk's Uprising: 2020-06-23
    Temur Ascendancy: 2021-03-19
  explains:
    - something resolves
  when:
    - the source is $this
    - the trigger event is that $creature enters
    - $creature is not $this
    - $creature has power $power
    - $power is less than 4

- ruling: never-enters-without-the-discard
  cites: [614.1a, 614.6]
  says: If no land card is discarded it never enters, so nothing sees it arrive and it can't be tapped for mana.
  words: [look, opportunity]
  cards:
    Mox Diamond: 2008-05-01
  explains:
    - $this moves to the graveyard
  when:
    - $this is not on the battlefield
    - $this is on the stack
    - not: $this is countered
    - not: earlier this turn $this is countered

- ruling: becoming-a-creature-is-not-entering
  cites: 603.6a
  says: Becoming a creature is not entering the battlefield, so nothing that watches for a creature to enter triggers.
  words: [having, changed]
  cards:
    Celestial Colonnade: 2010-03-01
    Consulate Dreadnought: 2017-09-29
    Creeping Tar Pit: 2010-03-01
    Cultivator's Caravan: 2017-09-29
    Hissing Quagmire: 2016-01-22
    Lavaclaw Reaches: 2010-03-01
    Lumbering Falls: 2015-08-25
    Needle Spires: 2016-01-22
    Peacewalker Colossus: 2017-09-29
    Raging Ravine: 2010-03-01
    Shambling Vent: 2015-08-25
    Skysovereign, Consul Flagship: 2017-09-29
    Smuggler's Copter: 2017-09-29
    Stirring Wildwood: 2010-03-01
    Wandering Fumarole: 2016-01-22
  explains:
    - $top resolves
  when:
    - $top was put on the stack by $this to $instructions
    - $instructions contain "also has the types $types" or "is only $types"
    - '"Creature" is among $types'
    - $trigger watches for "$filter enters"
    - $filter mentions "creature"
    - the source of $trigger is on the battlefield

- ruling: entering-attacking-is-not-attacking
  cites: 508.4
  says: A creature that enters attacking was never declared as an attacker, so nothing that watches for attacks triggers for it.
  words: [never, purposes]
  cards:
    Adeline, Resplendent Cathar: 2021-09-24
    Dokuchi Silencer: 2022-02-18
    Fallen Shinobi: 2019-06-14
    Hero of Bladehold: 2011-06-01
    Ingenious Infiltrator: 2019-06-14
    Leonin Warleader: 2018-07-13
    Mist-Syndicate Naga: 2019-06-14
    Moon-Circuit Hacker: 2022-02-18
    Moonblade Shinobi: 2019-06-14
    Moonsnare Specialist: 2022-02-18
    Nezumi Prowler: 2022-02-18
    Ninja of the Deep Hours: 2021-03-19
    Parhelion II: 2019-05-03
    Prosperous Thief: 2022-02-18
    Silver-Fur Master: 2022-02-18
    Spring-Leaf Avenger: 2022-02-18
    Thousand-Faced Shadow: {date: 2022-02-18, words: [abilities, ninja]}
  explains:
    - $top resolves
  when:
    - $top was put on the stack by $this to $instructions
    - $instructions has something enter attacking
    - $trigger watches for "$filter attacks"
    - the source of $trigger is on the battlefield
    - any:
        - the source of $trigger is not $this
        - $this has myriad

- ruling: ninja-attacks-the-same-defender
  cites: 702.49c
  says: It enters attacking the player or planeswalker that the returned creature was attacking.
  words: [ninjutsu, rule]
  cards:
    Dokuchi Silencer: 2022-02-18
    Fallen Shinobi: 2019-06-14
    Ingenious Infiltrator: 2019-06-14
    Mist-Syndicate Naga: 2019-06-14
    Moon-Circuit Hacker: 2022-02-18
    Moonblade Shinobi: 2019-06-14
    Moonsnare Specialist: 2022-02-18
    Nezumi Prowler: 2022-02-18
    Ninja of the Deep Hours: 2021-03-19
    Prosperous Thief: 2022-02-18
    Silver-Fur Master: 2022-02-18
    Spring-Leaf Avenger: 2022-02-18
    Thousand-Faced Shadow: 2022-02-18
  explains:
    - $this moves to the battlefield attacking $defender
  when:
    - any:
        - $defender is a planeswalker
        - someone sits 2 places after the active player

- ruling: condition-is-checked-again
  cites: 603.4
  says: Its "if" is checked both when it would trigger and as it resolves, and if it is false by then it does nothing.
  words: [control, resolves]
  cards:
    Emeria, the Sky Ruin: 2009-10-01
    Fathom Mage: {date: 2013-04-15, words: [comparison, known]}
    Felidar Sovereign: {date: 2015-08-25, words: [check, begins]}
    Garruk's Uprising: 2020-06-23
    Gyre Sage: {date: 2013-04-15, words: [comparison, known]}
    Inventors' Fair: {date: 2016-09-20, words: [artifacts, ones]}
    Knight of the White Orchid: 2008-10-01
    Land Tax: 2009-10-01
    Loyal Apprentice: 2018-07-13
    Loyal Drake: 2018-07-13
    Loyal Guardian: 2018-07-13
    Loyal Subordinate: 2018-07-13
    Loyal Unicorn: 2018-07-13
    Thopter Spy Network: 2015-06-22
  explains:
    - $top does nothing because something
  when:
    - $trigger of $this is on the stack as $top
    - not: the condition of $trigger holds
