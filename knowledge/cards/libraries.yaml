# Cards about libraries whose wording is their own.
- version: 1

- card: Thassa's Oracle
  cost: "{U}{U}"
  types: Creature
  subtypes: [Merfolk, Wizard]
  power: 1
  toughness: 3
  abilities:
    - whenever: [{enters: self}]
      do:
        - {note: {top: {devotion: [U]}, of: you}, as: seen}
        - {look: {that: seen}}
        - {move: {choose: card, up_to: yes, among: {that: seen}, as: taken}, to: library, position: top}
        - {move: {except: {that: taken}, from: {that: seen}}, to: library, position: bottom, at_random: yes}
        # One card more than X is enough to look for, and a library of no set size has it.
        - if: {number: {count: {top: {plus: [{devotion: [U]}, 1]}, of: you}}, is: {at_most: {devotion: [U]}}}
          then: [win]

- card: Tainted Pact
  cost: "{1}{B}"
  types: Instant
  abilities:
    - spell:
        - process:
            - {exile: {top: 1, of: you}, as: card}
            - if:
                - did: card
                - not: {exists: {those: {exiled_with: self}, which: [{not: {is: {that: card}}}, {named: {names_of: {that: card}}}]}}
              then: [{may: [{move: {that: card}, to: hand}], else: [again]}]

- card: Lim-Dûl's Vault
  cost: "{U}{B}"
  types: Instant
  abilities:
    - spell:
        - {look: {top: 5, of: you}}
        - at_will: [{move: {top: 5, of: you}, to: library, position: bottom}, {look: {top: 5, of: you}}]
          cost: [{pay_life: 1}]
        - {note: {top: 5, of: you}, as: last}
        - shuffle
        - {put_in_order: {that: last}}

- card: Doomsday
  cost: "{B}{B}{B}"
  types: Sorcery
  abilities:
    - spell:
        - {search: card, count: 5, in: [library, graveyard], as: kept}
        - {exile: {except: {that: kept}, from: {each: card, in: [library, graveyard], of: you}}}
        - {put_in_order: {that: kept}}
        - {lose_life: {half: {life: actor}, round: up}}

- card: Green Sun's Twilight
  cost: "{X}{G}"
  types: Sorcery
  abilities:
    - spell:
        - {reveal: {top: {plus: [X, 1]}, of: you}, as: seen}
        - {note: {choose: [card, {one_of_each: {any: [[creature, card], [land, card]]}}], count: any, up_to: yes, among: {that: seen}}, as: taken}
        - if: {number: X, is: {at_least: 5}}
          then: [{either: [{move: {that: taken}, to: battlefield}, {move: {that: taken}, to: hand}]}]
          else: [{move: {that: taken}, to: hand}]
        - {move: {unmoved: {that: seen}}, to: library, position: bottom, at_random: yes}

- card: Keen Duelist
  cost: "{1}{B}"
  types: Creature
  subtypes: [Human, Wizard]
  power: 2
  toughness: 2
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - {note: {target: opponent, as: rival}}
        - {reveal: {top: 1, of: you}, as: yours}
        - {reveal: {top: 1, of: actor}, by: {that: rival}, as: theirs}
        - {lose_life: {mana_value: {that: theirs}}}
        - {lose_life: {mana_value: {that: yours}}, by: {that: rival}}
        - {move: [{that: yours}, {that: theirs}], to: hand}

- card: Keranos, God of Storms
  cost: "{3}{U}{R}"
  supertypes: Legendary
  types: [Enchantment, Creature]
  subtypes: God
  power: 6
  toughness: 5
  abilities:
    - indestructible
    - {affects: self, with: [{remove_types: Creature}], while: {number: {devotion: [U, R]}, is: {at_most: 6}}}
    - whenever:
        moves: [land, card, {owner: you}]
        from: library
        to: hand
        provided: [by_drawing, {turn_of: you}, {number: {occurrences: {draws: you}}, is: {equals: 1}}]
      do: [{draw: 1}]
    - whenever:
        moves: [{not: land}, card, {owner: you}]
        from: library
        to: hand
        provided: [by_drawing, {turn_of: you}, {number: {occurrences: {draws: you}}, is: {equals: 1}}]
      do: [{damage: 3, to: {target: any_target}, from: self}]

- card: Tithe
  cost: "{W}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: opponent, as: rival}}
        - search: [{subtype: Plains}, card]
          count:
            if: {number: {count: {each: land, of: {that: rival}}}, is: {at_least: {plus: [{count: {each: land, of: you}}, 1]}}}
            then: 2
            else: 1
          up_to: yes
          as: found
        - {reveal: {that: found}}
        - {move: {that: found}, to: hand}
        - shuffle

- card: Boreas Charger
  cost: "{2}{W}"
  types: Creature
  subtypes: Pegasus
  power: 2
  toughness: 1
  abilities:
    - flying
    - whenever: {leaves: self}
      do:
        - note:
            choose: [opponent, {such_that: {number: {count: {each: land, of: {that: candidate}}}, is: {at_least: {plus: [{count: {each: land, of: you}}, 1]}}}}]
            as: rival
        - search: [{subtype: Plains}, card]
          count: {minus: [{count: {each: land, of: {that: rival}}}, {count: {each: land, of: you}}]}
          as: found
        - {reveal: {that: found}}
        - {move: {choose: card, among: {unmoved: {that: found}}}, to: battlefield, tapped: yes}
        - {move: {unmoved: {that: found}}, to: hand}
        - shuffle

- card: Caravan Vigil
  cost: "{G}"
  types: Sorcery
  abilities:
    - spell:
        - {search: [basic, land, card], as: found}
        - {reveal: {that: found}}
        - {if: {happened: {dies: creature}}, then: [{may: [{move: {that: found}, to: battlefield}]}]}
        - {move: {unmoved: {that: found}}, to: hand}
        - shuffle

- card: Nazahn, Revered Bladesmith
  cost: "{4}{G}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: [Cat, Artificer]
  power: 5
  toughness: 4
  abilities:
    - whenever: {enters: self}
      do:
        - {search: [{subtype: Equipment}, card], as: found}
        - {reveal: {that: found}}
        - if: {check: {that: found}, is: {named: Hammer of Nazahn}}
          then: [{move: {that: found}, to: battlefield}]
          else: [{move: {that: found}, to: hand}]
        - shuffle
    - whenever: {attacks: [{bearing: {subtype: Equipment}}, creature, {controller: you}]}
      do: [{may: [{tap: {target: creature, of: defending_player}}]}]

- card: Niv-Mizzet Reborn
  cost: "{W}{U}{B}{R}{G}"
  supertypes: Legendary
  types: Creature
  subtypes: [Dragon, Avatar]
  power: 6
  toughness: 6
  abilities:
    - flying
    - whenever: {enters: self}
      do:
        - {reveal: {top: 10, of: you}, as: seen}
        - move:
            choose:
              - card
              - one_of_each:
                  any:
                    - [{color: W}, {color: U}, {not: {color: [B, R, G]}}, card]
                    - [{color: W}, {color: B}, {not: {color: [U, R, G]}}, card]
                    - [{color: W}, {color: R}, {not: {color: [U, B, G]}}, card]
                    - [{color: W}, {color: G}, {not: {color: [U, B, R]}}, card]
                    - [{color: U}, {color: B}, {not: {color: [W, R, G]}}, card]
                    - [{color: U}, {color: R}, {not: {color: [W, B, G]}}, card]
                    - [{color: U}, {color: G}, {not: {color: [W, B, R]}}, card]
                    - [{color: B}, {color: R}, {not: {color: [W, U, G]}}, card]
                    - [{color: B}, {color: G}, {not: {color: [W, U, R]}}, card]
                    - [{color: R}, {color: G}, {not: {color: [W, U, B]}}, card]
            count: any
            among: {that: seen}
          to: hand
        - {move: {unmoved: {that: seen}}, to: library, position: bottom, at_random: yes}

- card: Warp World
  cost: "{5}{R}{R}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {move: {each: [permanent, {owner: {is: actor}}]}, to: library, position: shuffled, by: {each: player}, as: gone}
        - {reveal: {top: {count: {those: {that: gone}, which: {owner: {is: actor}}}}, of: actor}, by: {each: player}, as: seen}
        - move: {those: {unmoved: {that: seen}}, which: [{any: [artifact, creature, land]}, card, {owner: {is: actor}}]}
          to: battlefield
          by: {each: player}
        - {move: {those: {unmoved: {that: seen}}, which: [enchantment, card, {owner: {is: actor}}]}, to: battlefield, by: {each: player}}
        - {move: {unmoved: {that: seen}}, to: library, position: bottom}

- card: Helm of Obedience
  cost: "{4}"
  types: Artifact
  abilities:
    - cost: [{mana: "{X}"}, tap_symbol]
      only: [{if: {number: X, is: {at_least: 1}}}]
      do:
        - {note: {target: opponent, as: rival}}
        - {note: {each: card, in: graveyard, of: {that: rival}}, as: old}
        - process:
            - {mill: 1, by: {that: rival}, as: milled}
            - {note: {except: {that: old}, from: {each: card, in: graveyard, of: {that: rival}}}, as: new}
            - if:
                - did: milled
                - not: {check: {that: new}, is: creature}
                - {number: {count: {that: new}}, is: {at_most: {minus: [X, 1]}}}
              then: [again]
        - if: {check: {that: new}, is: creature}
          then: [{sacrifice: self}, {move: {choose: [creature, card], among: {that: new}}, to: battlefield}]

- card: Karn, Living Legacy
  cost: "{4}"
  supertypes: Legendary
  types: Planeswalker
  subtypes: Karn
  loyalty: 4
  abilities:
    - {cost: [{loyalty: 1}], do: [{create: {predefined: Powerstone}, tapped: yes}]}
    - cost: [{loyalty: -1}]
      do:
        - pay: [choose_x, {mana: "{X}"}]
          then:
            - {look: {top: X, of: you}, as: seen}
            - {move: {choose: card, among: {that: seen}}, to: hand}
            - {move: {unmoved: {that: seen}}, to: library, position: bottom, at_random: yes}
    - cost: [{loyalty: -7}]
      do:
        - emblem:
            - cost: [{tap: {choose: [untapped, artifact, {controller: you}]}}]
              do: [{damage: 1, to: {target: any_target}, from: self}]
