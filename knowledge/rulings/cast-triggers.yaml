# Abilities that trigger when a spell is cast or a card is cycled.
- version: 2

- ruling: trigger-outlasts-the-spell
  cites: [603.3, 113.7a]
  says: Its trigger resolves before the spell, and still does if the spell is countered.
  words: [spell, countered]
  cards:
    Alela, Artful Provocateur: 2019-10-04
    Annoyed Altisaur: 2021-03-19
    Apex Devastator: 2021-03-19
    Arasta of the Endless Web: 2020-01-24
    Artificer's Assistant: 2018-04-27
    Aurora Phoenix: {date: 2020-11-10, words: [casts, caused]}
    Beast Whisperer: 2021-03-19
    Bituminous Blast: 2021-06-18
    Blisterspit Gremlin: 2020-04-17
    Bloodbraid Elf: 2021-06-18
    Boarding Party: 2021-03-19
    Bontu's Monument: 2017-04-18
    Bruna, the Fading Light: 2016-07-13
    Chulane, Teller of Tales: 2019-10-04
    Cindervines: 2019-01-25
    Consuming Aberration: 2021-03-19
    Double Vision: 2020-06-23
    Drowned Secrets: 2018-10-05
    Elder Deep-Fiend: 2016-07-13
    Electrostatic Field: 2018-10-05
    Ethersworn Sphinx: 2021-06-18
    Firebrand Archer: 2017-07-14
    Flux Channeler: 2019-05-03
    Forceful Denial: {date: 2020-11-10, words: [cascade, effect]}
    Forsaken Monument: 2020-09-25
    Ghostly Pilferer: 2020-06-23
    Guttersnipe: 2018-07-13
    Hazoret's Monument: 2017-04-18
    Imoti, Celebrant of Bounty: {date: 2020-11-10, words: [cascade, effect]}
    Ishai, Ojutai Dragonspeaker: 2020-11-10
    Jhoira, Weatherlight Captain: 2020-08-07
    Kaervek the Merciless: 2021-03-19
    Kefnet's Monument: 2017-04-18
    Kozilek, Butcher of Truth: 2018-12-07
    Lifecrafter's Bestiary: 2017-02-09
    Lightning-Rig Crew: 2020-11-10
    Maelstrom Colossus: {date: 2020-11-10, words: [cascade, effect]}
    Mangara, the Diplomat: 2020-06-23
    Meteoric Mace: {date: 2020-11-10, words: [cascade, effect]}
    Monastery Mentor: 2014-11-24
    Monastery Swiftspear: {date: 2021-03-19, words: [casts, caused]}
    Murmuring Mystic: 2018-10-05
    Myrsmith: 2020-08-07
    Natural Reclamation: {date: 2020-11-10, words: [cascade, effect]}
    Niv-Mizzet, Parun: 2018-10-05
    Oketra's Monument: 2017-04-18
    Rhonas's Monument: 2017-04-18
    Riddlesmith: 2020-08-07
    Roiling Vortex: 2020-09-25
    Runaway Steam-Kin: 2018-10-05
    Sai, Master Thopterist: 2018-07-13
    Sakashima's Protege: {date: 2020-11-10, words: [cascade, effect]}
    Satyr Enchanter: 2018-07-13
    Season of Growth: 2019-07-12
    Shardless Agent: 2021-06-18
    Shark Typhoon: 2020-04-17
    Sigil of the Empty Throne: 2021-03-19
    Song of Creation: 2020-04-17
    Sprite Dragon: 2020-04-17
    Sram, Senior Edificer: 2021-03-19
    Sweet-Gum Recluse: {date: 2020-11-10, words: [cascade, effect]}
    Talrand, Sky Summoner: 2021-03-19
    Teshar, Ancestor's Apostle: 2018-04-27
    The Circle of Loyalty: 2019-10-04
    The First Sliver: 2021-06-18
    Throes of Chaos: {date: 2021-06-18, words: [cascade, normally]}
    Tome of the Guildpact: 2019-01-25
    Traxos, Scourge of Kroog: 2018-04-27
    Treacherous Blessing: 2020-01-24
    Tuvasa the Sunlit: 2018-07-13
    Ulamog, the Infinite Gyre: 2018-12-07
    Vanquisher's Banner: 2017-09-29
    Volcanic Torrent: {date: 2020-11-10, words: [cascade, effect]}
    Wavebreak Hippocamp: 2020-01-24
    Whirlwind of Thought: 2020-04-17
    Worthy Knight: 2019-10-04
    Young Pyromancer: 2021-03-19
  explains:
    - something resolves
  when:
    - the source is $this
    - the trigger event is that $spell is cast
    - $spell is not on the stack

- ruling: creature-spell-is-never-noncreature
  cites: 702.108a
  says: A spell that is a creature never counts as a noncreature spell, whatever other types it has.
  words: [type, prowess]
  cards:
    Monastery Mentor: 2014-11-24
    Monastery Swiftspear:
      date: 2014-09-20
      says: Prowess ignores any spell that is a creature, whatever other types it has, and lands are not cast at all.
  explains:
    - a trigger of $this does not trigger when $spell is cast by $player
  when:
    - $player controls $this
    - $spell is a creature
    - $spell has the type $type
    - $type is not "Creature"

- ruling: draw-is-decided-last
  cites: [118.12a, 608.2c]
  says: Its controller decides whether to draw only after the opponent has declined to pay.
  words: [whether, pay]
  cards:
    Mystic Remora: 2007-09-16
    Rhystic Study: 2004-10-04
  explains:
    - a player is told to "draw some cards"
  when:
    - the source is $this

- ruling: cycling-trigger-comes-first
  cites: [702.29c, 603.3]
  says: An ability that triggers on cycling resolves before the cycling ability draws its card.
  words: [cycle, draw]
  cards:
    Archfiend of Ifnir: 2017-04-18
    Curator of Mysteries: 2017-04-18
    Drake Haven: 2017-04-18
    Fractured Sanity: 2021-06-18
    Shark Typhoon: 2020-04-17
    Titanoth Rex: 2020-04-17
    Vizier of Tumbling Sands: 2017-04-18
    Void Beckoner: 2020-04-17
  explains:
    - something resolves
  when:
    - the source is $this
    - any:
        - the trigger event is that something is cycled
        - all:
            - the trigger event is that $card is discarded
            - earlier this turn $card is cycled
