# What X counts as in a mana value, and what counts toward devotion.
- version: 2

- ruling: x-is-zero-on-the-battlefield
  cites: 202.3e
  says: The X in a permanent's mana cost counts as 0.
  words: [mana, considered]
  cards:
    Abrupt Decay: 2021-03-19
    Archmage's Charm: 2019-06-14
    Blast Zone: 2019-05-03
    Claim the Firstborn: 2019-10-04
    Despark: 2019-05-03
    Fatal Push: 2020-08-07
    Feed the Swarm: 2020-09-25
    In Search of Greatness: 2021-02-05
    Metalwork Colossus: 2016-09-20
    Morbid Curiosity: 2016-09-20
    One with the Machine: 2018-07-13
    Padeem, Consul of Innovation: 2016-09-20
    Pernicious Deed: 2018-03-16
    Rush of Knowledge: 2020-08-07
    Skyclave Apparition: 2020-09-25
    Ugin, the Spirit Dragon: 2020-06-23
    Vraska, Golgari Queen: 2018-10-05
  explains:
    - $permanent has mana value something
  when:
    - $permanent is on the battlefield
    - $permanent has the mana cost $cost
    - $cost has an X in it
    - any:
        - $this is on the stack
        - $this is on the battlefield

- ruling: x-is-zero-in-a-graveyard
  cites: 202.3e
  says: The X in the mana cost of a card in a graveyard counts as 0.
  words: [graveyard, considered]
  cards:
    Cavalier of Night: 2019-07-12
    Command the Dreadhorde: 2019-05-03
    Finale of Devastation: 2019-05-03
    Geth, Lord of the Vault: 2020-08-07
    Goblin Engineer: 2021-03-19
    Gyruda, Doom of Depths: 2020-04-17
    Reanimate: 2018-12-07
    Sevinne's Reclamation: 2019-08-23
    Sorin, Vengeful Bloodlord: 2019-05-03
    Sun Titan: 2010-08-15
    Teshar, Ancestor's Apostle: 2018-04-27
    Unearth: 2019-06-14
  explains:
    - $card has mana value something
  when:
    - $card is in the graveyard
    - $card has the mana cost $cost
    - $cost has an X in it
    - any:
        - $this is on the stack
        - $this is on the battlefield

- ruling: x-is-zero-in-a-library
  cites: 202.3e
  says: The X in the mana cost of a card in a library counts as 0.
  words: [mana, considered]
  cards:
    Chord of Calling: 2020-08-07
    Dark Confidant: 2020-08-07
    Dark Tutelage: 2010-08-15
    Eldritch Evolution: {date: 2016-07-13, words: [opportunity, spend]}
    Fiend Artisan: 2020-04-17
    Fierce Empath: 2020-08-07
    Genesis Hydra: 2017-11-17
    Muxus, Goblin Grandee: 2020-06-23
    Ranger-Captain of Eos: 2019-06-14
    Spellseeker: 2018-06-08
    Treasure Mage: 2020-08-07
    Trinket Mage: 2021-03-19
    Twilight Prophet: 2018-01-19
    Yuriko, the Tiger's Shadow: 2020-11-10
  explains:
    - $card has mana value something
  when:
    - $card is in the library
    - $card has the mana cost $cost
    - $cost has an X in it
    - any:
        - $this is on the stack
        - $this is on the battlefield

- ruling: x-counts-on-the-stack
  cites: 202.3e
  says: The mana value of a spell includes the value that was chosen for X.
  words: [use, determine]
  cards:
    Brinelin, the Moon Kraken: 2020-11-10
    Imoti, Celebrant of Bounty: 2020-11-10
    Kaervek the Merciless: 2021-03-19
    Lavinia, Azorius Renegade: 2021-03-19
    Lurrus of the Dream-Den: 2020-04-17
    Shark Typhoon: 2020-04-17
    Spell Swindle: 2017-09-29
    Sunbird's Invocation: 2017-09-29
    Thryx, the Sudden Storm: 2020-01-24
    Void Winnower: 2015-08-25
  explains:
    - $spell has mana value something
  when:
    - X was $x for $spell
    - $x is more than 0
    - $spell is on the stack
    - $spell has the mana cost $cost
    - $cost has an X in it
    - any:
        - $this is on the stack
        - $this is on the battlefield

- ruling: hybrid-counts-toward-devotion
  cites: [700.5, 107.4e]
  says: Hybrid and Phyrexian symbols add devotion to each of their colors.
  words: [hybrid, monocolored]
  cards:
    Abhorrent Overlord: 2013-09-15
    Anax, Hardened in the Forge: 2020-01-24
    Athreos, Shroud-Veiled: 2020-01-24
    Callaphe, Beloved of the Sea: 2020-01-24
    Daxos, Blessed by the Sun: 2020-01-24
    Erebos, Bleak-Hearted: 2020-01-24
    Erebos, God of the Dead: 2013-09-15
    Evangel of Heliod: 2013-09-15
    Fanatic of Mogis: 2013-09-15
    Gray Merchant of Asphodel: 2020-01-24
    Heliod, God of the Sun: 2013-09-15
    Heliod, Sun-Crowned: 2020-01-24
    Iroas, God of Victory: 2014-04-26
    Karametra's Acolyte: 2013-09-15
    Klothys, God of Destiny: 2020-01-24
    Kruphix, God of Horizons: 2014-04-26
    Master of Waves: 2013-09-15
    Mogis, God of Slaughter: 2013-09-15
    Nylea, God of the Hunt: 2013-09-15
    Nylea, Keen-Eyed: 2020-01-24
    Nyx Lotus: 2020-01-24
    Pharika, God of Affliction: 2014-04-26
    Phenax, God of Deception: 2013-09-15
    Purphoros, God of the Forge: 2013-09-15
    Renata, Called to the Hunt: 2020-01-24
    Reverent Hoplite: 2020-01-24
    Thassa's Oracle: 2020-01-24
    Thassa, Deep-Dwelling: 2020-01-24
    Thassa, God of the Sea: 2013-09-15
    Tymaret, Chosen from Death: 2020-01-24
    Xenagos, God of Revels: 2013-09-15
  explains:
    - '"creature" is true of $this'
    - '"creature" is not true of $this'
    - $this is asked about
    - $this would add mana
    - an effect of $this is on the stack as something
  when:
    - $player controls $this
    - $player controls $permanent
    - $permanent is on the battlefield
    - $permanent has the color $color
    - $permanent has the mana cost $cost
    - $cost has a hybrid or Phyrexian symbol of $color
    - $this is counting devotion to $color

- ruling: text-adds-no-devotion
  cites: 700.5
  says: Mana symbols in a permanent's rules text add no devotion.
  words: [text, devotion]
  cards:
    Abhorrent Overlord: 2013-09-15
    Anax, Hardened in the Forge: 2020-01-24
    Athreos, Shroud-Veiled: 2020-01-24
    Callaphe, Beloved of the Sea: 2020-01-24
    Daxos, Blessed by the Sun: 2020-01-24
    Erebos, Bleak-Hearted: 2020-01-24
    Erebos, God of the Dead: 2013-09-15
    Evangel of Heliod: 2013-09-15
    Fanatic of Mogis: 2013-09-15
    Gray Merchant of Asphodel: 2020-01-24
    Heliod, God of the Sun: 2013-09-15
    Heliod, Sun-Crowned: 2020-01-24
    Iroas, God of Victory: 2014-04-26
    Karametra's Acolyte: 2013-09-15
    Klothys, God of Destiny: 2020-01-24
    Kruphix, God of Horizons: 2014-04-26
    Master of Waves: 2013-09-15
    Mogis, God of Slaughter: 2013-09-15
    Nylea, God of the Hunt: 2013-09-15
    Nylea, Keen-Eyed: 2020-01-24
    Nyx Lotus: 2020-01-24
    Pharika, God of Affliction: 2014-04-26
    Phenax, God of Deception: 2013-09-15
    Purphoros, God of the Forge: 2013-09-15
    Renata, Called to the Hunt: 2020-01-24
    Reverent Hoplite: 2020-01-24
    Thassa's Oracle: 2020-01-24
    Thassa, Deep-Dwelling: 2020-01-24
    Thassa, God of the Sea: 2013-09-15
    Tymaret, Chosen from Death: 2020-01-24
    Xenagos, God of Revels: 2013-09-15
  explains:
    - '"creature" is true of $this'
    - '"creature" is not true of $this'
    - $this is asked about
    - $this would add mana
    - an effect of $this is on the stack as something
  when:
    - $player controls $this
    - $player controls $permanent
    - $permanent is on the battlefield
    - $permanent has the color $color
    - $permanent is not $this
    - $permanent has the mana cost something
    - $permanent has $ability
    - the text of $ability shows a symbol of $color
    - $this is counting devotion to $color

- ruling: own-aura-adds-devotion
  cites: [700.5, 303.4e]
  says: An Aura on another player's permanent is still yours, and adds to your devotion.
  words: [towards, devotion]
  cards:
    Anax, Hardened in the Forge: 2020-01-24
    Athreos, Shroud-Veiled: 2020-01-24
    Callaphe, Beloved of the Sea: 2020-01-24
    Daxos, Blessed by the Sun: 2020-01-24
    Erebos, Bleak-Hearted: 2020-01-24
    Gray Merchant of Asphodel: 2020-01-24
    Heliod, Sun-Crowned: 2020-01-24
    Klothys, God of Destiny: 2020-01-24
    Nylea, Keen-Eyed: 2020-01-24
    Nyx Lotus: 2020-01-24
    Renata, Called to the Hunt: 2020-01-24
    Reverent Hoplite: 2020-01-24
    Thassa's Oracle: 2020-01-24
    Thassa, Deep-Dwelling: 2020-01-24
    Tymaret, Chosen from Death: 2020-01-24
  explains:
    - '"creature" is true of $this'
    - '"creature" is not true of $this'
    - $this is asked about
    - $this would add mana
    - an effect of $this is on the stack as something
  when:
    - $player controls $this
    - $player controls $permanent
    - $permanent is on the battlefield
    - $permanent has the color $color
    - $permanent is an Aura
    - $permanent is attached to $host
    - $player does not control $host
    - $this is counting devotion to $color

- ruling: devotion-is-counted-on-resolution
  cites: [608.2h, 700.5]
  says: Devotion is counted as the ability resolves, so this permanent counts only if it is still there.
  words: [devotion, among]
  cards:
    Abhorrent Overlord: 2013-09-15
    Evangel of Heliod: 2013-09-15
    Fanatic of Mogis: 2013-09-15
    Gray Merchant of Asphodel: 2020-01-24
    Master of Waves: 2013-09-15
    Reverent Hoplite: 2020-01-24
    Thassa's Oracle: 2020-01-24
  explains:
    - $top resolves
  when:
    - $top was put on the stack by $this to $instructions
    - $this has left the battlefield
    - $instructions mention "your devotion to something"
