# What it takes to cast a spell or to activate an ability.
- version: 2

- ruling: additional-cost-is-paid-exactly
  cites: [118.8, 601.2h]
  says: Its additional cost has to be paid, and is paid just once.
  words: [without, additional]
  cards:
    Burnt Offering: 2013-04-15
    Crop Rotation: 2020-08-07
    Culling the Weak: 2013-04-15
    Diabolic Intent: 2013-04-15
    Fling: 2019-10-04
    Infernal Plunge: 2013-04-15
    Life's Legacy: 2014-07-18
    Magmatic Insight: 2015-06-22
    Neoform: 2019-05-03
    Rite of Consumption: 2013-04-15
    Sacrifice: 2013-04-15
    Seize the Spoils: 2021-02-05
    Thrill of Possibility: 2020-06-23
    Thud: 2018-07-13
    Tormenting Voice: 2018-07-13
    Village Rites: 2021-02-05
  explains:
    - the rules refuse something because something
  when:
    - $this is still being cast
    - a player lacks something

- ruling: no-mana-cost-no-casting
  cites: [118.6, 202.1b]
  says: With no mana cost it can be cast only for an alternative cost, or without paying, as suspend allows.
  words: [normally, need]
  cards:
    Ancestral Vision: 2021-06-18
    Inevitable Betrayal: 2021-06-18
    Lotus Bloom: 2021-06-18
    Mox Tantalite: 2021-06-18
    Profane Tutor: 2021-06-18
    Resurgent Belief: 2021-06-18
    Sol Talisman: 2021-06-18
    Wheel of Fate: 2021-06-18
  explains:
    - the rules refuse $this because $reason
  when:
    - $reason is "$this has no mana cost to pay"

- ruling: suspending-keeps-timing
  cites: [702.62a, 116.2f]
  says: It can be suspended only at a time when it could be cast.
  words: [suspend, steps]
  cards:
    Aeon Chronicler: 2021-06-18
    Ancestral Vision: 2021-06-18
    Deep-Sea Kraken: 2021-06-18
    Greater Gargadon: 2021-06-18
    Inevitable Betrayal: 2021-06-18
    Inspiring Refrain: 2021-04-16
    Lotus Bloom: 2021-06-18
    Mox Tantalite: 2021-06-18
    Profane Tutor: 2021-06-18
    Resurgent Belief: 2021-06-18
    Rousing Refrain: 2021-04-16
    Search for Tomorrow: 2021-06-18
    Sol Talisman: 2021-06-18
    Wheel of Fate: 2021-06-18
  explains:
    - the rules refuse $this because something
  when:
    - $player takes $effect of $this as a special action
    - not: $player could cast a sorcery now

- ruling: suspending-is-not-casting
  cites: [702.62a, 116.2f]
  says: Suspending it is not casting it, and does not use the stack.
  words: [suspend, responded]
  cards:
    Aeon Chronicler: 2021-06-18
    Ancestral Vision: 2021-06-18
    Deep-Sea Kraken: 2021-06-18
    Greater Gargadon: 2021-06-18
    Inevitable Betrayal: 2021-06-18
    Inspiring Refrain: 2021-04-16
    Lotus Bloom: 2021-06-18
    Mox Tantalite: 2021-06-18
    Profane Tutor: 2021-06-18
    Resurgent Belief: 2021-06-18
    Rousing Refrain: 2021-04-16
    Search for Tomorrow: 2021-06-18
    Sol Talisman: 2021-06-18
    Wheel of Fate: 2021-06-18
  explains:
    - $player takes $effect of $this as a special action
  when:
    - $trigger watches for "something is cast"
    - the source of $trigger is on the battlefield

- ruling: legendary-spell-needs-a-legend
  cites: 205.4e
  says: It can be cast only while its caster controls a legendary creature or planeswalker.
  words: [losing, planeswalkers]
  cards:
    Jaya's Immolating Inferno: 2018-04-27
    Karn's Temporal Sundering: 2018-04-27
    Primevals' Glorious Rebirth: 2018-04-27
    Urza's Ruinous Blast: 2018-04-27
    Yawgmoth's Vile Offering: 2018-04-27
  explains:
    - the rules refuse $this because something
  when:
    - $player is casting $this
    - not:
        - $player controls $legend
        - $legend is on the battlefield
        - $legend is legendary
        - $legend is a creature or a planeswalker

- ruling: commanders-are-taxed-apart
  cites: [903.8, 702.124d]
  says: Each of two commanders has its own tax and its own tally of commander damage.
  words: [separately, combined]
  cards:
    Alena, Kessig Trapper: 2020-11-10
    Anara, Wolvid Familiar: 2020-11-10
    Ardenn, Intrepid Archaeologist: 2020-11-10
    Armix, Filigree Thrasher: 2020-11-10
    Brallin, Skyshark Rider: 2020-04-17
    Brinelin, the Moon Kraken: 2020-11-10
    Bruse Tarl, Boorish Herder: 2020-11-10
    Cazur, Ruthless Stalker: 2020-04-17
    Esior, Wardwing Familiar: 2020-11-10
    Falthis, Shadowcat Familiar: 2020-11-10
    Gilanra, Caller of Wirewood: 2020-11-10
    Halana, Kessig Ranger: 2020-11-10
    Ikra Shidiqi, the Usurper: 2020-11-10
    Ishai, Ojutai Dragonspeaker: 2020-11-10
    Jeska, Thrice Reborn: 2020-11-10
    Kamahl, Heart of Krosa: 2020-11-10
    Kediss, Emberclaw Familiar: 2020-11-10
    Keleth, Sunmane Familiar: 2020-11-10
    Kraum, Ludevic's Opus: 2020-11-10
    Krav, the Unredeemed: 2018-06-08
    Miara, Thorn of the Glade: 2020-11-10
    Pir, Imaginative Rascal: 2018-06-08
    Prava of the Steel Legion: 2020-11-10
    Ravos, Soultender: 2020-11-10
    Rograkh, Son of Rohgahh: 2020-11-10
    Sakashima of a Thousand Faces: 2020-11-10
    Shabraz, the Skyshark: 2020-04-17
    Sidar Kondo of Jamuraa: 2020-11-10
    Slurrk, All-Ingesting: 2020-11-10
    Tevesh Szat, Doom of Fools: 2020-11-10
    Thrasios, Triton Hero: 2020-11-10
    Toothy, Imaginary Friend: 2018-06-08
    Tormod, the Desecrator: 2020-11-10
  explains:
    - the total mana cost is something
  when:
    - $player is casting $this
    - $this was cast from the command zone
    - $player has cast $name from the command zone some times
    - $this is not named $name

- ruling: any-commander-will-do
  cites: [903.3, 903.3d]
  says: Controlling any commander meets its condition, even another player's.
  words: [commanders, need]
  cards:
    Akroma's Will: {date: 2020-11-10, words: [commander, have]}
    Deadly Rollick: 2020-04-17
    Deflecting Swat: 2020-04-17
    Fierce Guardianship: 2020-04-17
    Flawless Maneuver: 2020-04-17
    Jeska's Will: {date: 2020-11-10, words: [commander, have]}
    Kamahl's Will: {date: 2020-11-10, words: [commander, have]}
    Klauth's Will: {date: 2021-07-23, words: [commander, have]}
    Obscuring Haze: 2020-04-17
  explains:
    - $this is cast by $player
  when:
    - $commander is a commander
    - $commander is on the battlefield
    - $player controls $commander
    - $player does not own $commander

- ruling: permission-keeps-timing
  cites: [117.1a, 305.2]
  says: The cards that it exiles keep their usual timing, and a land still needs a land play.
  words: [play, available]
  cards:
    Chandra, Fire Artisan:
      date: 2019-05-03
      says: The cards that she exiles keep their usual timing, and a land still needs a land play.
    Escape to the Wilds: 2019-10-04
    Fallen Shinobi: 2019-06-14
    Jeska's Will: 2020-11-10
    Light Up the Stage: 2019-01-25
    Ragavan, Nimble Pilferer: {date: 2021-06-18, words: [follow, restrictions]}
    Thief of Sanity: {date: 2018-10-05, words: [main, empty]}
    Urza, Lord High Artificer: 2019-06-14
  explains:
    - the rules refuse something because $reason
  when:
    - $reason is "it can be cast only when a sorcery could", "a land can't be played now" or "no land play is left this turn"
    - any:
        - a player is casting something from the card $card
        - a player means to cast or play $card
    - $effect was started and says "something may be played"
    - the source of $effect is $this
    - $effect moved something to become $card

- ruling: permission-is-for-one-casting
  cites: 400.7
  says: A card that was cast has left exile, so the permission does not let it be cast again.
  words: [leave, times]
  cards:
    Chandra, Fire Artisan: 2019-05-03
    Dark-Dweller Oracle: 2018-07-13
    Escape to the Wilds: 2019-10-04
    Fallen Shinobi: 2019-06-14
    Light Up the Stage: 2019-01-25
    Thief of Sanity: 2018-10-05
  explains:
    - the rules refuse $card because something
  when:
    - a player means to cast or play $card
    - not: $card may be played from where it is
    - $effect was started and says "something may be played"
    - the source of $effect is $this
    - $effect moved something to become $exiled
    - $exiled became $spell
    - $spell was cast from exile
    - $spell later became $card

- ruling: standing-permission-keeps-timing
  cites: [117.1a, 601.3]
  says: It changes where a spell may be cast from, but not when.
  words: [follow, permissions]
  cards:
    Bolas's Citadel: 2019-05-03
    Lurrus of the Dream-Den: 2020-04-17
    Mystic Forge: 2019-07-12
  explains:
    - the rules refuse $spell because $reason
  when:
    - $reason is "it can be cast only when a sorcery could"
    - $player is casting $spell
    - $this is on the battlefield
    - $player controls $this
    - any:
        - $spell was cast from the library
        - $spell was cast from the graveyard

- ruling: channel-needs-its-target
  cites: [602.2b, 601.2c]
  says: Its channel ability can't be activated without a target, not even just to discard it.
  words: [requires, discard]
  cards:
    Boseiju, Who Endures: 2022-02-18
    Colossal Skyturtle: 2022-02-18
    Eiganjo, Seat of the Empire: 2022-02-18
    Mirrorshell Crab: 2022-02-18
    Moonsnare Prototype: 2022-02-18
    Otawara, Soaring City: 2022-02-18
    Roaring Earth: 2022-02-18
    Touch the Spirit Realm: 2022-02-18
  explains:
    - the rules refuse $this because $reason
  when:
    - $this is in the hand
    - $reason is "there are too few legal targets for $this"

- ruling: levels-come-in-order
  cites: 716.2a
  says: "A Class gains its levels in order: each can be activated only from the level just before it."
  words: [level, unless]
  cards:
    Bard Class: 2021-07-23
    Cleric Class: 2021-07-23
    Druid Class: 2021-07-23
    Fighter Class: 2021-07-23
    Paladin Class: 2021-07-23
    Ranger Class: 2021-07-23
    Warlock Class: 2021-07-23
    Wizard Class: 2021-07-23
  explains:
    - the rules refuse $this because $reason
  when:
    - $this is allowed only "if $condition"
    - not: $condition holds

- ruling: ninjutsu-waits-for-blockers
  cites: [702.49a, 509.1h]
  says: Ninjutsu can be used only once blockers have been declared, as until then no attacker is unblocked.
  words: [ninjutsu, nor]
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
    - the rules refuse something because something
  when:
    - it is the attackers step
    - $top was put on the stack by $this to something
    - $top is on the stack
    - a player lacks something

- ruling: split-second-stops-no-triggers
  cites: 702.61b
  says: Split second does not keep abilities from triggering, and those resolve as usual.
  words: [triggering, puts]
  cards:
    Angel's Grace: 2021-03-19
    Krosan Grip: 2021-03-19
    Sudden Spoiling: 2021-03-19
  explains:
    - a trigger has triggered
  when:
    - $this is on the stack
    - $this has split second

- ruling: split-second-allows-mana
  cites: 702.61b
  says: Players still get priority while it is on the stack, and may activate mana abilities.
  words: [limited, special]
  cards:
    Angel's Grace: 2021-03-19
    Krosan Grip: 2021-03-19
    Sudden Edict: 2021-06-18
    Sudden Spoiling: 2021-03-19
  explains:
    - a mana ability of something is activated
  when:
    - $this is on the stack
    - earlier this turn $this is cast
