# Which permanents a continuous effect changes, and how it combines with others.
- version: 2

- ruling: later-arrivals-are-not-affected
  cites: 611.2c
  says: It affects only what was there as it resolved, and not what arrives or comes to qualify later in the turn.
  words: [later, turn]
  cards:
    Boros Charm: 2013-07-01
    Camaraderie: 2018-10-05
    Crash Through: 2020-06-23
    Craterhoof Behemoth: {date: 2017-03-14, words: [affects, come]}
    Crippling Fear: 2021-02-05
    End-Raze Forerunners: 2019-01-25
    Felidar Retreat: 2020-09-25
    Garruk Wildspeaker: 2009-10-01
    Goblin War Party: 2019-06-14
    God-Eternal Rhonas: 2019-05-03
    Goreclaw, Terror of Qal Sisma: 2018-07-13
    Haze of Rage: {date: 2021-03-19, words: [affects, begin]}
    Heroic Intervention: 2020-06-23
    Kamahl, Heart of Krosa: 2020-11-10
    Kenrith, the Returned King: 2019-10-04
    Massacre Wurm: 2020-06-23
    Overrun: 2009-10-01
    Rally of Wings: 2019-05-03
    Rootborn Defenses: 2017-03-14
    Serra the Benevolent: 2019-06-14
    Sudden Spoiling: 2021-03-19
    Terror of Mount Velus: 2020-01-24
    Toxic Deluge: 2020-08-07
    Vault of the Archangel: 2011-01-22
  explains:
    - $object is asked about
    - $word is not true of $object
  when:
    - $effect was started and says "$things is changed so that it $changes"
    - the source of $effect is $this
    - $object is on the battlefield
    - $object has timestamp $time
    - $time is more than the place of $effect
    - $things names $other
    - $player controls $other
    - $player controls $object
    - any:
        - all:
            - $object is asked about
            - $changes mention "gets something" or "has base power something"
        - all:
            - it is asked whether $object $verb $keyword
            - $changes contain "has $ability"
            - the word for $ability is $keyword

- ruling: marked-damage-turns-lethal
  cites: [120.6, 704.5g]
  says: Damage stays marked until the turn ends, so it can become lethal once this has left the battlefield.
  words: [marked, lethal]
  cards:
    Avacyn, Angel of Hope: 2020-08-07
    Canopy Tactician: 2021-02-05
    Chief of the Foundry: 2020-08-07
    Darksteel Forge: 2020-08-07
    Death Baron: 2018-07-13
    Empyrean Eagle: 2019-07-12
    Feline Sovereign: 2020-06-23
    Gauntlet of Power: 2021-03-19
    General's Enforcer: 2020-04-17
    Imperious Perfect: 2020-11-10
    Knight Exemplar: 2013-07-01
    Legion Lieutenant: 2018-01-19
    Lyra Dawnbringer: 2018-04-27
    Maja, Bretagard Protector: 2021-02-05
    Master of Etherium: 2020-08-07
    Might Sliver: 2021-03-19
    Mirari's Wake: 2021-06-18
    Morophon, the Boundless: 2019-06-14
    Rally the Ranks: 2021-02-05
    Sephara, Sky's Blade: 2019-07-12
    Sinew Sliver: 2021-03-19
    Tempered Steel: 2020-08-07
    Tendershoot Dryad: 2018-01-19
    Vanquisher's Banner: 2021-03-19
  explains:
    - as a state-based action, $creature is destroyed
  when:
    - earlier this turn $this leaves the battlefield by $player at time $left
    - $player controls $creature
    - $creature has some damage marked on it
    - not:
        - earlier this turn something deals damage to $creature at time $time
        - $time is more than $left

- ruling: counters-apply-over-a-new-base
  cites: 613.4c
  says: Counters and bonuses apply on top of the base power and toughness that it sets, whenever they began.
  words: [modify, started]
  cards:
    Allosaurus Shepherd: 2020-06-23
    Frogify: 2020-08-07
    Kasmina's Transmutation: 2019-05-03
    Kenrith's Transformation: 2019-10-04
    Oko, Thief of Crowns: 2019-10-04
    Polymorphist's Jest: 2014-07-18
    Reprobation: 2019-06-14
    Scale Up: 2019-06-14
    Turn to Frog: 2014-07-18
    Warkite Marauder: 2018-01-19
  explains:
    - an effect of $this alters $creature
  when:
    - an effect changes $creature so that it "has base power something"
    - any:
        - $creature has some +1/+1 counters
        - $creature has some -1/-1 counters

- ruling: later-base-size-wins
  cites: [613.4b, 613.7]
  says: It overwrites earlier effects that set base power and toughness, and later ones overwrite it.
  words: [base, setting]
  cards:
    Frogify: 2020-08-07
    Kasmina's Transmutation: 2019-05-03
    Kenrith's Transformation: 2019-10-04
    Oko, Thief of Crowns: 2019-10-04
    Polymorphist's Jest: 2014-07-18
    Warkite Marauder: 2018-01-19
  explains:
    - $creature is asked about
  when:
    - any:
        - $this is attached to $creature
        - all:
            - $own_effect was started and says "$own is changed"
            - the source of $own_effect is $this
            - $own names $creature
    - $effect says "$things is changed so that it $changes"
    - the source of $effect is not $this
    - $changes mention "has base power something"
    - $things names $creature

- ruling: ability-gained-later-is-kept
  cites: [613.1f, 613.7]
  says: An ability that the creature gains afterwards is not lost.
  words: [gains, keep]
  cards:
    Frogify: 2020-08-07
    Kasmina's Transmutation: 2019-05-03
    Kenrith's Transformation: 2019-10-04
    Oko, Thief of Crowns: 2019-10-04
    Reprobation: 2019-06-14
  explains:
    - $word is true of $creature
  when:
    - an effect takes all abilities from $creature
    - any:
        - $this is attached to $creature
        - all:
            - $effect was started and says "$things is changed"
            - the source of $effect is $this
            - $things names $creature
    - $creature has $ability
    - the word for $ability is $word

- ruling: defining-ability-works-everywhere
  cites: [604.3, 113.6a]
  says: What its own ability defines about it holds in every zone, and not just on the battlefield.
  words: [ability, zones]
  cards:
    Abomination of Llanowar: 2020-11-10
    Adeline, Resplendent Cathar: 2021-09-24
    Aeon Chronicler: 2021-03-19
    Anax, Hardened in the Forge: 2020-01-24
    Ashaya, Soul of the Wild: 2020-09-25
    Bloodline Pretender: 2021-02-05
    Body of Knowledge: 2020-11-10
    Bronze Guardian: 2021-04-16
    Brood Monitor: {date: 2015-08-25, words: [works, zones]}
    Callaphe, Beloved of the Sea: 2020-01-24
    Catacomb Sifter: {date: 2015-08-25, words: [works, zones]}
    Consuming Aberration: 2021-03-19
    Crib Swap: {date: 2020-08-07, words: [applies, zones]}
    Darksteel Juggernaut: 2011-01-01
    Daxos, Blessed by the Sun: 2020-01-24
    Drowner of Hope: {date: 2015-08-25, words: [works, zones]}
    Eyeless Watcher: {date: 2015-08-25, words: [works, zones]}
    Filigree Attendant: 2021-06-18
    From Beyond: {date: 2015-08-25, words: [works, zones]}
    Geist-Honored Monk: 2011-09-22
    Guardian Gladewalker: 2021-02-05
    Herald of Kozilek: {date: 2015-08-25, words: [works, zones]}
    Lord of Extinction: 2018-12-07
    Masked Vandal: 2021-02-05
    Master of Etherium: 2020-08-07
    Mirror Entity: {date: 2021-03-19, words: [applies, zones]}
    Nighthawk Scavenger: 2020-09-25
    Realmwalker: 2021-02-05
    Renata, Called to the Hunt: 2020-01-24
    Serra Avatar: 2012-07-01
    Silverwing Squadron: 2019-10-04
    Sire of Stagnation: {date: 2015-08-25, words: [works, zones]}
    Smothering Abomination: {date: 2015-08-25, words: [works, zones]}
    Splinterfright: 2011-09-22
    Tarmogoyf: 2021-03-19
    Tymaret, Chosen from Death: 2020-01-24
    Wintermoor Commander: 2019-10-04
  explains:
    - $this is asked about
    - $word is true of $this
  when:
    - $this is in the hand, the graveyard, the library, exile or the command zone
    - any:
        - all:
            - $this is asked about
            - not: $this has changeling
            - not: $this has devoid
        - all:
            - $this has changeling
            - it is asked whether $this something $type
            - not: $type is "creature", "artifact", "enchantment", "instant" or "legendary"
            - not: $type is "white", "blue", "black", "red" or "green"
        - all:
            - $this has devoid
            - it is asked whether $this something "colorless"

- ruling: sliver-abilities-add-up
  cites: [613.1f, 113.2c]
  says: What Slivers give each other adds up, though a second instance of an ability such as flying does nothing more.
  words: [provide, benefit]
  cards:
    Blur Sliver: 2013-07-01
    Bonescythe Sliver: 2013-07-01
    Crystalline Sliver: 2013-07-01
    Galerider Sliver: 2013-07-01
    Heart Sliver: 2013-07-01
    Horned Sliver: 2013-07-01
    Megantic Sliver: 2013-07-01
    Might Sliver: 2013-07-01
    Muscle Sliver: 2013-07-01
    Predatory Sliver: 2013-07-01
    Pulmonic Sliver: 2013-07-01
    Sentinel Sliver: 2013-07-01
    Sinew Sliver: 2013-07-01
    Sliver Hivelord: 2014-07-18
    Sliver Legion: 2013-07-01
    Striking Sliver: 2013-07-01
    Syphon Sliver: 2013-07-01
    Venom Sliver: 2014-07-18
    Winged Sliver: 2013-07-01
  explains:
    - an effect of $this alters $sliver
  when:
    - an effect of $other alters $sliver
    - $other has the same name as $this
    - $other is not $this

- ruling: former-sliver-misses-its-own-gift
  cites: [613.1d, 611.3a]
  says: If it stops being a Sliver it no longer gets what it gives, though other Slivers still do.
  words: [affect, continue]
  cards:
    Blur Sliver: 2013-07-01
    Bonescythe Sliver: 2013-07-01
    Crystalline Sliver: 2013-07-01
    Galerider Sliver: 2013-07-01
    Heart Sliver: 2013-07-01
    Horned Sliver: 2013-07-01
    Megantic Sliver: 2013-07-01
    Might Sliver: 2013-07-01
    Muscle Sliver: 2013-07-01
    Predatory Sliver: 2013-07-01
    Pulmonic Sliver: 2013-07-01
    Sentinel Sliver: 2013-07-01
    Sinew Sliver: 2013-07-01
    Sliver Hivelord: 2014-07-18
    Sliver Legion: 2013-07-01
    Striking Sliver: 2013-07-01
    Syphon Sliver: 2013-07-01
    Two-Headed Sliver: 2013-07-01
    Venom Sliver: 2014-07-18
    Virulent Sliver: 2013-07-01
    Winged Sliver: 2013-07-01
  explains:
    - $this is asked about
    - $word is not true of $this
  when:
    - $this is on the battlefield
    - $this is not a Sliver

- ruling: animated-permanent-is-summoning-sick
  cites: 302.6
  says: Once it is a creature it can attack or use {T} abilities only if it has been under your control since your turn began.
  words: [turn, attack]
  cards:
    Blinkmoth Nexus: 2020-08-07
    Celestial Colonnade: 2010-03-01
    Creeping Tar Pit: 2010-03-01
    Cultivator's Caravan: 2017-09-29
    Faerie Conclave: 2008-08-01
    Guardian Idol: 2008-08-01
    Hissing Quagmire: 2016-01-22
    Lavaclaw Reaches: 2010-03-01
    Lumbering Falls: 2015-08-25
    Mutavault: 2008-08-01
    Needle Spires: 2016-01-22
    Raging Ravine: 2010-03-01
    Shambling Vent: 2015-08-25
    Skysovereign, Consul Flagship: 2017-09-29
    Smuggler's Copter: 2017-09-29
    Stirring Wildwood: 2010-03-01
    Treetop Village: 2008-08-01
    Wandering Fumarole: 2016-01-22
  explains:
    - $this is summoning sick
  when:
    - the rules refuse something because something
    - $this is a creature

- ruling: attached-equipment-is-no-creature
  cites: 702.151b
  says: While it is attached it is not a creature, and has no creature types.
  words: [reconfigure, subtypes]
  cards:
    Blade of the Oni: 2022-02-18
    Cloudsteel Kirin: 2022-02-18
    Komainu Battle Armor: 2022-02-18
    Lion Sash: 2022-02-18
    Lizard Blades: 2022-02-18
    Rabbit Battery: 2022-02-18
    Tanuki Transplanter: 2022-02-18
    The Reality Chip: 2022-02-18
  explains:
    - '"creature" is not true of $this'
  when:
    - $this is attached to something

- ruling: tapped-equipment-may-be-reconfigured
  cites: 702.151a
  says: It can be reconfigured while it is tapped, and stays tapped.
  words: [reconfigure, relevant]
  cards:
    Blade of the Oni: 2022-02-18
    Cloudsteel Kirin: 2022-02-18
    Komainu Battle Armor: 2022-02-18
    Lion Sash: 2022-02-18
    Lizard Blades: 2022-02-18
    Rabbit Battery: 2022-02-18
    Tanuki Transplanter: 2022-02-18
    The Reality Chip: 2022-02-18
  explains:
    - the total mana cost is something
  when:
    - a player is activating an effect of $this
    - $this is tapped

- ruling: attachments-keep-their-controller
  cites: [303.4e, 301.5d]
  says: Gaining control of a creature gives no control of the Auras and Equipment on it.
  words: [cause, attached]
  cards:
    Act of Aggression: 2011-06-01
    Act of Treason: 2019-07-12
    Captivating Vampire: 2010-08-15
    Coercive Recruiter: 2020-11-10
    Traitorous Greed: 2020-06-23
  explains:
    - $top resolves
  when:
    - $top was put on the stack by $this to $instructions
    - $instructions mention "is controlled by something"
    - $top targets $creature
    - something is attached to $creature
