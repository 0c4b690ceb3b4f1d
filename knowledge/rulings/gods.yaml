# A permanent that is a creature only with enough devotion.
- version: 2

- ruling: abilities-work-while-no-creature
  cites: 113.6
  says: Its abilities work while it is on the battlefield, whether or not it is a creature.
  words: [function, long]
  cards:
    Athreos, God of Passage: 2020-01-24
    Athreos, Shroud-Veiled: 2020-01-24
    Erebos, Bleak-Hearted: 2020-01-24
    Erebos, God of the Dead: 2013-09-15
    Heliod, God of the Sun: 2013-09-15
    Heliod, Sun-Crowned: 2020-01-24
    Iroas, God of Victory: 2014-04-26
    Klothys, God of Destiny: 2020-01-24
    Kruphix, God of Horizons: 2014-04-26
    Mogis, God of Slaughter: 2013-09-15
    Nylea, God of the Hunt: 2013-09-15
    Nylea, Keen-Eyed: 2020-01-24
    Pharika, God of Affliction: 2014-04-26
    Phenax, God of Deception: 2013-09-15
    Purphoros, God of the Forge: 2013-09-15
    Thassa, Deep-Dwelling: 2020-01-24
    Thassa, God of the Sea: 2013-09-15
  explains:
    - '"creature" is not true of $this'
  when:
    - $this is on the battlefield

- ruling: creature-in-other-zones
  cites: 113.6
  says: Away from the battlefield it is always a creature card, whatever your devotion.
  words: [functions, devotion]
  cards:
    Erebos, God of the Dead: 2013-09-15
    Heliod, God of the Sun: 2013-09-15
    Iroas, God of Victory: 2014-04-26
    Kruphix, God of Horizons: 2014-04-26
    Mogis, God of Slaughter: 2013-09-15
    Nylea, God of the Hunt: 2013-09-15
    Pharika, God of Affliction: 2014-04-26
    Phenax, God of Deception: 2013-09-15
    Purphoros, God of the Forge: 2013-09-15
    Thassa, God of the Sea: 2013-09-15
  explains:
    - '"creature" is true of $this'
  when:
    - $this is not on the battlefield

- ruling: no-creature-no-creature-types
  cites: 205.1a
  says: While it is not a creature it has no creature types, and is just a legendary enchantment.
  words: [stops, continues]
  cards:
    Athreos, God of Passage: 2020-01-24
    Athreos, Shroud-Veiled: 2020-01-24
    Erebos, Bleak-Hearted: 2020-01-24
    Erebos, God of the Dead: 2013-09-15
    Heliod, God of the Sun: 2013-09-15
    Heliod, Sun-Crowned: 2020-01-24
    Iroas, God of Victory: 2014-04-26
    Klothys, God of Destiny: 2020-01-24
    Kruphix, God of Horizons: 2014-04-26
    Mogis, God of Slaughter: 2013-09-15
    Nylea, God of the Hunt: 2013-09-15
    Nylea, Keen-Eyed: 2020-01-24
    Pharika, God of Affliction: 2014-04-26
    Phenax, God of Deception: 2013-09-15
    Purphoros, God of the Forge: 2013-09-15
    Thassa, Deep-Dwelling: 2020-01-24
    Thassa, God of the Sea: 2013-09-15
  explains:
    - '"god" is not true of $this'
  when:
    - $this is on the battlefield

- ruling: devotion-decides-what-enters
  cites: [603.6a, 700.5]
  says: Your devotion, its own symbols included, decides whether a creature has entered.
  words: [devotion, whenever]
  cards:
    Erebos, God of the Dead: 2013-09-15
    Heliod, God of the Sun: 2013-09-15
    Iroas, God of Victory: 2014-04-26
    Kruphix, God of Horizons: 2014-04-26
    Mogis, God of Slaughter: 2013-09-15
    Nylea, God of the Hunt: 2013-09-15
    Pharika, God of Affliction: 2014-04-26
    Phenax, God of Deception: 2013-09-15
    Purphoros, God of the Forge: 2013-09-15
    Thassa, God of the Sea: 2013-09-15
  explains:
    - a trigger does not trigger when $this enters
  when:
    - $this is not a creature

- ruling: stops-attacking-when-no-creature
  cites: 506.4
  says: If it stops being a creature while attacking or blocking, it is removed from combat.
  words: [blocking, stops]
  cards:
    Athreos, God of Passage: 2020-01-24
    Athreos, Shroud-Veiled: 2020-01-24
    Erebos, Bleak-Hearted: 2020-01-24
    Erebos, God of the Dead: 2013-09-15
    Heliod, God of the Sun: 2013-09-15
    Heliod, Sun-Crowned: 2020-01-24
    Iroas, God of Victory: 2014-04-26
    Klothys, God of Destiny: 2020-01-24
    Kruphix, God of Horizons: 2014-04-26
    Mogis, God of Slaughter: 2013-09-15
    Nylea, God of the Hunt: 2013-09-15
    Nylea, Keen-Eyed: 2020-01-24
    Pharika, God of Affliction: 2014-04-26
    Phenax, God of Deception: 2013-09-15
    Purphoros, God of the Forge: 2013-09-15
    Thassa, Deep-Dwelling: 2020-01-24
    Thassa, God of the Sea: 2013-09-15
  explains:
    - $this leaves combat
  when:
    - $this is not a creature
    - $this is on the battlefield

- ruling: type-is-lost-before-abilities
  cites: [613.1d, 613.1f]
  says: Even when it loses all its abilities, too little devotion keeps it from being a creature, as types are settled first.
  words: [stop, appropriate]
  cards:
    Athreos, God of Passage: 2020-01-24
    Athreos, Shroud-Veiled: 2020-01-24
    Erebos, Bleak-Hearted: 2020-01-24
    Heliod, Sun-Crowned: 2020-01-24
    Klothys, God of Destiny: 2020-01-24
    Nylea, Keen-Eyed: 2020-01-24
    Thassa, Deep-Dwelling: 2020-01-24
  explains:
    - '"creature" is not true of $this'
  when:
    - an effect takes all abilities from $this
