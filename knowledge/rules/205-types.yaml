# Any subtype that is not listed here is a creature type.
- version: 1

- rule: artifact-types
  cites: 205.3g
  says: Artifacts have their own subtypes.
  when:
    - member:
        of: [Attraction, Blood, Bobblehead, Book, Clue, Contraption, Equipment, Food, Fortification, Gold, Incubator,
             Infinity, Junk, Lander, Map, Mutagen, Powerstone, Spacecraft, Stone, Treasure, Vehicle, Vibranium]
        is: $subtype
  then: [subtype_of: {subtype: $subtype, type: Artifact}]

- rule: enchantment-types
  cites: 205.3h
  says: Enchantments have their own subtypes.
  when:
    - member:
        of: [Aura, Background, Cartouche, Case, Class, Curse, Plan, Role, Room, Rune, Saga, Shard, Shrine]
        is: $subtype
  then: [subtype_of: {subtype: $subtype, type: Enchantment}]

- rule: land-types
  cites: 205.3i
  says: Lands have their own subtypes.
  when:
    - member:
        of: [Cave, Desert, Forest, Gate, Island, Lair, Locus, Mine, Mountain, Plains, Planet, Power-Plant, Sphere,
             Swamp, Tower, Town, Urza's]
        is: $subtype
  then: [subtype_of: {subtype: $subtype, type: Land}]

- rule: planeswalker-types
  cites: 205.3j
  says: Planeswalkers have their own subtypes.
  when:
    - member:
        of: [Ajani, Aminatou, Angrath, Arlinn, Ashiok, Bahamut, Basri, Bolas, Calix, Chandra, Comet, Dack, Dakkon,
             Daretti, Davriel, Dellian, Dihada, Domri, Dovin, Ellywick, Elminster, Elspeth, Estrid, Freyalise, Garruk,
             Gideon, Grist, Guff, Huatli, Jace, Jared, Jaya, Jeska, Kaito, Karn, Kasmina, Kaya, Kiora, Koth, Liliana,
             Lolth, Lukka, Minsc, Mordenkainen, Nahiri, Narset, Niko, Nissa, Nixilis, Oko, Quintorius, Ral, Rowan,
             Saheeli, Samut, Sarkhan, Serra, Sivitri, Sorin, Szat, Tamiyo, Tasha, Teferi, Teyo, Tezzeret, Tibalt,
             Tyvar, Ugin, Urza, Venser, Vivien, Vraska, Vronos, Will, Windgrace, Wrenn, Xenagos, Yanggu, Yanling,
             Zariel]
        is: $subtype
  then: [subtype_of: {subtype: $subtype, type: Planeswalker}]

- rule: spell-types
  cites: 205.3k
  says: Instants and sorceries share their subtypes.
  when: [member: {of: [Adventure, Arcane, Lesson, Omen, Trap], is: $subtype}, member: {of: [Instant, Sorcery], is: $type}]
  then: [subtype_of: {subtype: $subtype, type: $type}]

- rule: battle-types
  cites: 205.3q
  says: Battles have their own subtype.
  when: [member: {of: [Siege], is: $subtype}]
  then: [subtype_of: {subtype: $subtype, type: Battle}]

# The card types that a subtype goes with.
- define: types_for
  kind: things
  when:
    - any:
        - subtype_of: {subtype: $value, type: $type}
        - [not: {subtype_of: $value}, member: {of: [Creature, Kindred], is: $type}]
  gives: $type

- rule: subtype-goes-with-its-type
  cites: [205.1a, 205.3d]
  says: An object has no subtype that belongs to none of its card types.
  when:
    - layer: land types
    - begun: {objects: $objects}
    - member: {of: $objects, is: $object}
    - subtype: {object: $object, subtype: $subtype}
    - not: [each: {of: {types_for: $subtype}, in: null, is: $type}, type: {object: $object, type: $type}]
  then:
    - rule_alters: {object: $object, characteristic: subtype, how: clear, value: $subtype}

- {define: all_land_types, kind: things, when: [subtype_of: {type: Land, subtype: $subtype}], gives: $subtype}

- define: kin
  kind: amount
  takes: [of]
  when:
    - count:
        of: $other
        where:
          - each: {of: $of, is: $object}
          - subtype: {object: $object, subtype: $subtype}
          - not: {subtype_of: $subtype}
          - any:
              - subtype: {object: $other, subtype: $subtype}
              - subtype: {object: $other, subtype: every creature type}
              - [test: $subtype == 'every creature type', subtype: {object: $other, subtype: $theirs}, not: {subtype_of: $theirs}]
          - test: $other != $object
          - zone: {object: $other, zone: battlefield}
          - matches: {thing: $other, filter: $value, in: "= but($in, 'candidate', null)"}
        is: $n
  gives: $n

- rule: legendary-spell
  cites: 205.4e
  says: A legendary instant or sorcery can be cast only by a player with a legendary creature or planeswalker.
  when:
    - casting: {spell: $spell, player: $player}
    - matches: {thing: $spell, filter: [legendary, any: [instant, sorcery]], in: null}
    - not: {each: {of: {each: [legendary, any: [creature, planeswalker]], of: you}, in: {you: $player}, is: $_legend}}
  then:
    - forbidden: {subject: $spell, reason: its caster has no legendary creature or planeswalker}
