# The keywords that most sets use. Those about blocking and combat damage are with sections 509 and 510.
- version: 1

- rule: deathtouch
  cites: 702.2b
  says: Any damage from a source with deathtouch is enough to destroy a creature.
  when:
    - event: {event: {deals_damage: $source, to: $object}}
    - ability: {object: $source, ability: deathtouch}
    - type: {object: $object, type: Creature}
  then:
    - adds: {fact: {marked: $object, mark: touched by deathtouch}}

- rule: enchant
  cites: [702.5a, 303.4a]
  says: An Aura spell targets what it is to enchant.
  when: [keyword: {ability: {enchant: $filter, in: $zone, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability: {spell: [note: {target: $filter, in: $zone, as: enchanting}], from: [stack]}

- rule: equip
  cites: 702.6a
  says: Equip attaches the Equipment to a creature of its controller's, at sorcery timing.
  when: [keyword: {ability: {equip: $cost, only: $filter, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          cost: $cost
          do: [{attach: self, to: {target: "= joined('creature', $filter)", of: you}}]
          only: [as_sorcery]
          keyword: equip

- rule: haste
  cites: 702.10c
  says: A creature with haste can pay {T} and {Q} however new it is.
  explains: [pricing: {event: {activated: $object}}]
  when: [sick: $object, type: {object: $object, type: Creature}, ability: {object: $object, ability: haste}]

# The keywords of a permanent, and those that an effect gives a player.
- rule: permanent-has-keyword
  when:
    - seeking: _
    - may_be_target: $thing
    - zone: {object: $thing, zone: battlefield}
    - ability: {object: $thing, ability: $ability}
  then: [guarded_by: {thing: $thing, ability: $ability}]
- rule: player-has-keyword
  when:
    - in_force: {ability: {player_has: $granted, who: $who}, context: $context}
    - any:
        - [test: not $granted.protection, let: {$ability: $granted}]
        - [test: $granted.protection, each: {of: {settled_protection: $granted}, in: $context, is: $ability}]
    - seat: $player
    - matches: {thing: $player, filter: $who, in: $context}
  then:
    - guarded_by: {thing: $player, ability: $ability}

- rule: hexproof
  cites: [702.11b, 702.11d]
  says: Opponents can't target what has hexproof, or has hexproof from the kind of source they use.
  when:
    - seeking: {context: $context}
    - any:
        - [guarded_by: {thing: $thing, ability: hexproof}, let: {$filter: null}]
        - guarded_by: {thing: $thing, ability: {hexproof from: $filter}}
    - each: {of: {controller_of: $thing}, in: $context, is: $player}
    - test: $player != $context.you
    - not:
        - in_force: {ability: {ignores_hexproof: $ignored, who: $who}, context: $theirs}
        - matches: {thing: $context.you, filter: $who, in: $theirs}
        - matches: {thing: $thing, filter: $ignored, in: $theirs}
    - matches: {thing: $context.self, filter: $filter, in: "= context($thing, $player)"}
  then:
    - untargetable: $thing

- rule: shroud
  cites: 702.18a
  says: No one can target what has shroud.
  when: [seeking: _, guarded_by: {thing: $thing, ability: shroud}]
  then: [untargetable: $thing]

- rule: indestructible
  cites: 702.12b
  says: A permanent with indestructible can't be destroyed.
  when: [event: {event: {destroyed: $object, whole: $event}}, ability: {object: $object, ability: indestructible}]
  then: [impossible: $event]

- define: protected
  kind: condition
  when:
    - ability: {object: $value, ability: {protection: $filter}, id: $id}
    - controller: {object: $value, player: $player}
    - matches: {thing: $term.from, filter: $filter, in: "= context($value, $player)"}
    - not:
        - attached: {object: $term.from, to: $value}
        - timestamp: {time: "= $id[1]", object: $granter}
        - ability: {object: $granter, ability: {stays_attached: $spared}}
        - test: $id[0] == 2
        - matches: {thing: $term.from, filter: $spared, in: {self: $granter}}

- rule: protection-sheds-curses
  cites: [702.16c, 704.5m]
  says: A player with protection can't be enchanted by an Aura of that kind.
  when:
    - in_force: {ability: {player_has: {protection: _}}}
    - guarded_by: {thing: $player, ability: {protection: $filter}}
    - attached: {object: $aura, to: $player}
    - zone: {object: $aura, zone: battlefield}
    - matches: {thing: $aura, filter: $filter, in: "= context($player, $player)"}
  then:
    - state_based: {event: {moves: $aura, to: graveyard}}

- rule: protection-from-targeting
  cites: 702.16b
  says: What has protection can't be targeted by a source of that kind.
  when:
    - seeking: {context: $context}
    - guarded_by: {thing: $thing, ability: {protection: $filter}}
    - each: {of: {controller_of: $thing}, in: $context, is: $player}
    - matches: {thing: $context.self, filter: $filter, in: "= context($thing, $player)"}
  then:
    - untargetable: $thing

- rule: protection-from-damage
  cites: 702.16e
  says: Damage from a source of that kind is prevented.
  when:
    - event: {event: {deals_damage: $source, to: $thing, whole: $event}}
    - any:
        - holds: {condition: {protected: $thing, from: $source}, in: null}
        - - guarded_by: {thing: $thing, ability: {protection: $filter}}
          - matches: {thing: $source, filter: $filter, in: "= context($thing, $thing)"}
    - not: {unpreventable: $event}
  then:
    - replaces: {event: $event, source: $thing, id: protection, rank: 4}

- rule: prowess
  cites: 702.108a
  says: Prowess gives +1/+1 for the turn whenever its controller casts a noncreature spell.
  when: [keyword: prowess]
  then:
    - means:
        keyword: prowess
        ability:
          whenever: [{cast: [spell, not: creature], player: you}]
          do: [{effect: {affects: self, with: [boost: [1, 1]]}, until: end_of_turn}]

- rule: ward
  cites: 702.21a
  says: Ward counters an opponent's spell or ability that targets it, unless they pay.
  when: [keyword: {ability: {ward: $cost, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [{targeted: self, player: opponent}]
          do: [{pay: $cost, by: {that: player}, else: [counter: {that: source}]}]
