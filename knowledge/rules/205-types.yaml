# Any subtype that is not listed for another card type is a creature type.
- version: 2

- table: artifact-types
  cites: 205.3g
  says: Artifacts have their own subtypes.
  columns: [subtype]
  rows:
    [Attraction, Blood, Bobblehead, Book, Clue, Contraption, Equipment, Food, Fortification, Gold, Incubator, Infinity, Junk,
     Lander, Map, Mutagen, Powerstone, Spacecraft, Stone, Treasure, Vehicle, Vibranium]
  then:
    - $subtype is a subtype of artifact

- table: enchantment-types
  cites: 205.3h
  says: Enchantments have their own subtypes.
  columns: [subtype]
  rows: [Aura, Background, Cartouche, Case, Class, Curse, Plan, Role, Room, Rune, Saga, Shard, Shrine]
  then:
    - $subtype is a subtype of enchantment

- table: land-types
  cites: 205.3i
  says: Lands have their own subtypes.
  columns: [subtype]
  rows:
    [Cave, Desert, Forest, Gate, Island, Lair, Locus, Mine, Mountain, Plains, Planet, Power-Plant, Sphere, Swamp, Tower, Town,
     Urza's]
  then:
    - $subtype is a subtype of land

- table: planeswalker-types
  cites: 205.3j
  says: Planeswalkers have their own subtypes.
  columns: [subtype]
  rows:
    [Ajani, Aminatou, Angrath, Arlinn, Ashiok, Bahamut, Basri, Bolas, Calix, Chandra, Comet, Dack, Dakkon, Daretti, Davriel,
     Dellian, Dihada, Domri, Dovin, Ellywick, Elminster, Elspeth, Estrid, Freyalise, Garruk, Gideon, Grist, Guff, Huatli, Jace,
     Jared, Jaya, Jeska, Kaito, Karn, Kasmina, Kaya, Kiora, Koth, Liliana, Lolth, Lukka, Minsc, Mordenkainen, Nahiri, Narset,
     Niko, Nissa, Nixilis, Oko, Quintorius, Ral, Rowan, Saheeli, Samut, Sarkhan, Serra, Sivitri, Sorin, Szat, Tamiyo, Tasha,
     Teferi, Teyo, Tezzeret, Tibalt, Tyvar, Ugin, Urza, Venser, Vivien, Vraska, Vronos, Will, Windgrace, Wrenn, Xenagos,
     Yanggu, Yanling, Zariel]
  then:
    - $subtype is a subtype of planeswalker

- table: spell-types
  cites: 205.3k
  says: Instants and sorceries share their subtypes.
  columns: [subtype]
  rows: [Adventure, Arcane, Lesson, Omen, Trap]
  then:
    - $subtype is a subtype of instant
    - $subtype is a subtype of sorcery

- table: battle-types
  cites: 205.3q
  says: Battles have their own subtype.
  columns: [subtype]
  rows: [Siege]
  then:
    - $subtype is a subtype of battle

- table: creature-type-is-chosen
  cites: [205.3e, 205.3m]
  says: A chosen creature type is one of those that exist.
  columns: [subtype]
  rows:
    [Advisor, Aetherborn, Alien, Ally, Angel, Antelope, Ape, Archer, Archon, Armadillo, Army, Artificer, Assassin,
     Assembly-Worker, Astartes, Atog, Aurochs, Avatar, Azra, Badger, Balloon, Barbarian, Bard, Basilisk, Bat, Bear, Beast,
     Beaver, Beeble, Beholder, Berserker, Bird, Bison, Blinkmoth, Boar, Bringer, Brushwagg, C'tan, Camarid, Camel,
     Capybara, Caribou, Carrier, Cat, Centaur, Child, Chimera, Citizen, Cleric, Clown, Cockatrice, Construct, Coward,
     Coyote, Crab, Crocodile, Custodes, Cyberman, Cyclops, Dalek, Dauthi, Demigod, Demon, Deserter, Detective, Devil,
     Dinosaur, Djinn, Doctor, Dog, Dragon, Drake, Dreadnought, Drix, Drone, Druid, Dryad, Dwarf, Echidna, Efreet, Egg,
     Elder, Eldrazi, Elemental, Elephant, Elf, Elk, Employee, Eternal, Eye, Faerie, Ferret, Fish, Flagbearer, Fox, Fractal,
     Frog, Fungus, Gamer, Gamma, Gargoyle, Germ, Giant, Giraffe, Gith, Glimmer, Gnoll, Gnome, Goat, Goblin, God, Golem,
     Gorgon, Graveborn, Gremlin, Griffin, Guest, Hag, Halfling, Hamster, Harpy, Hedgehog, Hellion, Hero, Hippo, Hippogriff,
     Homarid, Homunculus, Horror, Horse, Human, Hydra, Hyena, Illusion, Imp, Incarnation, Inhuman, Inkling, Inquisitor,
     Insect, Jackal, Jellyfish, Juggernaut, Kangaroo, Kavu, Kirin, Kithkin, Knight, Kobold, Kor, Kraken, Kree, Lamia,
     Lammasu, Leech, Lemur, Leviathan, Lhurgoyf, Licid, Lizard, Llama, Lobster, Manticore, Masticore, Mercenary, Merfolk,
     Metathran, Minion, Minotaur, Mite, Mole, Monger, Mongoose, Monk, Monkey, Moogle, Moonfolk, Mount, Mouse, Mutant, Myr,
     Mystic, Nautilus, Necron, Nephilim, Nightmare, Nightstalker, Ninja, Noble, Noggle, Nomad, Nymph, Octopus, Ogre, Ooze,
     Orb, Orc, Orgg, Otter, Ouphe, Ox, Oyster, Pangolin, Peasant, Pegasus, Pentavite, Performer, Pest, Phelddagrif,
     Phoenix, Phyrexian, Pilot, Pincher, Pirate, Plant, Platypus, Porcupine, Possum, Praetor, Primarch, Prism, Processor,
     Qu, Rabbit, Raccoon, Ranger, Rat, Rebel, Reflection, Rhino, Rigger, Robot, Rogue, Sable, Salamander, Samurai, Sand,
     Saproling, Satyr, Scarecrow, Scientist, Scion, Scorpion, Scout, Sculpture, Seal, Serf, Serpent, Servo, Shade, Shaman,
     Shapeshifter, Shark, Sheep, Shi'ar, Siren, Skeleton, Skrull, Skunk, Slith, Sliver, Sloth, Slug, Snail, Snake, Soldier,
     Soltari, Sorcerer, Spawn, Specter, Spellshaper, Sphinx, Spider, Spike, Spirit, Splinter, Sponge, Spy, Squid, Squirrel,
     Starfish, Surrakar, Survivor, Symbiote, Synth, Tentacle, Tetravite, Thalakos, Thopter, Thrull, Tiefling, Time Lord,
     Toy, Treefolk, Trilobite, Triskelavite, Troll, Turtle, Tyranid, Unicorn, Utrom, Vampire, Varmint, Vedalken, Villain,
     Volver, Wall, Walrus, Warlock, Warrior, Weasel, Weird, Werewolf, Whale, Wizard, Wolf, Wolverine, Wombat, Worm, Wraith,
     Wurm, Yeti, Zombie, Zubera]
  when:
    - $word is offered as a creature type
    - $word spells $subtype
    - $subtype is allowed by the instruction
  then:
    - $subtype is a legal choice

- rule: newer-creature-type-is-chosen
  cites: 205.3e
  says: A creature type also exists if a card in the game, or one that was written for it, has it.
  when:
    - $word is offered as a creature type
    - $subtype is a subtype of some card at hand
    - $word spells $subtype
    - not: $subtype is a subtype of something
    - $subtype is allowed by the instruction
  then:
    - $subtype is a legal choice

- rule: subtype-goes-with-its-type
  cites: [205.1a, 205.3d]
  says: An object has no subtype that belongs to none of its card types.
  when:
    - the game is at layer "land types"
    - an effect has begun to apply to $object
    - $object has the subtype $subtype
    - not:
        - $subtype goes with $type
        - $object has the type $type
  then:
    - by rule $object loses the subtype $subtype

- rule: old-types-are-kept
  cites: 205.1b
  says: An effect that says "in addition" or "still", or that makes an artifact creature, leaves the old card types.
  explains:
    - $object has the type $type
  when:
    - the starting values of $object are $face
    - not: $type is among the types of $face
    - $old is among the types of $face
    - $object has the type $old

- rule: legendary-spell
  cites: 205.4e
  says: A legendary instant or sorcery can be cast only by a player with a legendary creature or planeswalker.
  when:
    - $player is casting $spell
    - $spell fits "legendary instant or sorcery"
    - not: $player has something that is "legendary creature or planeswalker"
  then:
    - the rules refuse $spell because "$spell can be cast only by a player with a legendary creature or planeswalker"
