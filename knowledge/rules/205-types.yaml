# Any subtype that is not listed here is a creature type.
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

- rule: legendary-spell
  cites: 205.4e
  says: A legendary instant or sorcery can be cast only by a player with a legendary creature or planeswalker.
  when:
    - $player is casting $spell
    - $spell fits "legendary instant or sorcery"
    - not: $player has something that is "legendary creature or planeswalker"
  then:
    - the rules refuse $spell because "$spell can be cast only by a player with a legendary creature or planeswalker"
