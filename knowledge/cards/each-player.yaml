# Cards on which each player, or each opponent, does something that is worded as on no other card.
- version: 2

- card: "Braids, Arisen Nightmare"
  cost: "{1}{B}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Nightmare]
  power: 3
  toughness: 3
  abilities:
    - whenever: {step: end, player: you}
      do:
        - pay: [{sacrifice: {choose: {any: [artifact, creature, enchantment, land, planeswalker]}, of: actor}, as: offering}]
          then:
            - pay: [{sacrifice: {choose: [permanent, {type: {card_types_of: {that: offering}}}], of: actor}}]
              by: {each: opponent}
              else: [{lose_life: 2, by: {that: decider}}, {draw: 1}]

- card: Court of Cunning
  cost: "{1}{U}{U}"
  types: [Enchantment]
  abilities:
    - {whenever: [{enters: self}], do: [become_monarch]}
    - whenever: {step: upkeep, player: you}
      do: [{mill: {if: {check: you, is: monarch}, then: 10, else: 2}, by: {target: player, count: any}}]

- card: Court of Vantress
  cost: "{2}{U}{U}"
  types: [Enchantment]
  abilities:
    - {whenever: [{enters: self}], do: [become_monarch]}
    - whenever: {step: upkeep, player: you}
      do:
        - {note: {target: [another, {any: [enchantment, artifact]}], up_to: yes, as: model}}
        - if: {exists: {that: model}}
          then:
            - if: {check: you, is: monarch}
              then: [{may: [{create: {copy_of: {that: model}}}]}]
              else: [{may: [{effect: {affects: self, with: [{copy: {that: model}, except: [keeps_this_ability]}]}}]}]

- card: Noble Heritage
  cost: "{1}{W}"
  supertypes: [Legendary]
  types: [Enchantment]
  subtypes: [Background]
  abilities:
    - affects: {each: [commander, creature, {owner: you}]}
      with:
        - gain:
            whenever: [{enters: self}, {step: upkeep, player: you}]
            do:
              - may: [{put_counters: "+1/+1", on: {choose: creature, of: actor}, amount: 2}]
                by: {each: player}
                then:
                  - if: {check: {that: decider}, is: opponent}
                    then:
                      - {effect: {player_has: {protection: {controller: {is: {that: decider}}}}, who: you}, until: your_next_turn}

- card: "Nicol Bolas, Dragon-God"
  cost: "{U}{B}{B}{B}{R}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Bolas]
  loyalty: 4
  abilities:
    - {affects: self, with: [{gain_activated: {each: [another, planeswalker]}, only: loyalty}]}
    - cost: [{loyalty: 1}]
      do: [{draw: 1}, {exile: {choose: anything, in: [hand, battlefield], of: actor}, by: {each: opponent}}]
    - {cost: [{loyalty: -3}], do: [{destroy: {target: {any: [creature, planeswalker]}}}]}
    - cost: [{loyalty: -8}]
      do:
        - lose: yes
          by:
            each:
              - opponent
              - {such_that: {not: {exists: {each: [legendary, {any: [creature, planeswalker]}], of: {that: candidate}}}}}

- card: Benthic Anomaly
  cost: "{6}{U}"
  types: [Creature]
  subtypes: [Eldrazi, Serpent]
  power: 7
  toughness: 8
  abilities:
    - devoid
    - whenever: {cast: self, player: you}
      do:
        - {note: {choose: creature, of: {each: opponent}, count: one_each}, as: models}
        - create:
            copy_of: {choose: creature, among: {that: models}}
            except:
              - {base_power: {power: {that: models}}}
              - {base_toughness: {toughness: {that: models}}}
              - {set_colors: []}
              - {set_types: Creature}
              - {set_subtypes: Eldrazi}

- card: "Zurzoth, Chaos Rider"
  cost: "{2}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Devil]
  power: 2
  toughness: 3
  abilities:
    - whenever: [{draws: opponent, nth: {equals: 1}}]
      if: {not: {turn_of: {is: {that: object}}}}
      do:
        - create:
            name: ""
            abilities:
              - {whenever: [{dies: self}], do: [{damage: 1, to: {target: any_target}, from: self}]}
            types: [Creature]
            subtypes: [Devil]
            colors: [R]
            power: 1
            toughness: 1
    - whenever: {attacks: [{subtype: Devil}, {controller: you}], to: player}
      batched: yes
      do:
        - do: [{draw: 1}, {discard: {choose: card, in: hand, of: actor, at_random: yes}}]
          by: [you, {those: {attacked_by: {that: object}}, which: player}]

- card: Tempt with Mayhem
  cost: "{1}{R}{R}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: [{any: [instant, sorcery]}, spell], in: stack, as: spell}}
        - {may: [{copy_spell: {that: spell}, new_targets: yes, as: copies}], by: {each: opponent}}
        - {copy_spell: {that: spell}, count: {plus: [1, {count: {controller_of: {that: copies}}}]}, new_targets: yes}

- card: Demonic Junker
  cost: "{6}{B}"
  types: [Artifact]
  subtypes: [Vehicle]
  power: 4
  toughness: 3
  abilities:
    - {affinity: [artifact]}
    - whenever: {enters: self}
      do:
        - {destroy: {target: creature, of: {each: player}, count: one_each, up_to: yes}, as: wrecked}
        - {if: {check: {that: wrecked}, is: {controller: you}}, then: [{put_counters: "+1/+1", on: self, amount: 2}]}
    - {crew: 2}

- card: "Rocco, Street Chef"
  cost: "{R}{G}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Elf, Druid]
  power: 2
  toughness: 4
  abilities:
    - whenever: {step: end, player: you}
      do:
        - {exile: {top: 1, of: actor}, by: {each: player}, as: dishes}
        - for_each: {that: dishes}
          do: [{effect: {may_play: {that: each}, who: {owner_of: {that: each}}}, until: your_next_end_step}]
    - whenever: [{played: [land], player: player, from: exile}, {cast: [spell], player: player, from: exile}]
      do: [{put_counters: "+1/+1", on: {target: creature}, amount: 1}, {create: {predefined: Food}}]

- card: Rootweaver Druid
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Elf, Druid]
  power: 2
  toughness: 1
  abilities:
    - whenever: {enters: self}
      do:
        - {may: [{search: [basic, land, card], count: 3, up_to: yes, as: found}], by: {each: opponent}}
        - {note: {choose: [card, {owner: {is: actor}}], among: {that: found}}, by: {each: opponent}, as: gifts}
        - {move: {that: gifts}, to: battlefield, tapped: yes}
        - {move: {unmoved: {that: found}}, to: battlefield, tapped: yes, under: owner}
        - {shuffle: yes, by: {each: [opponent, has_searched]}}

- card: Zoyowa Lava-Tongue
  cost: "{B}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Goblin, Warlock]
  power: 2
  toughness: 2
  abilities:
    - deathtouch
    - whenever: {step: end, player: you}
      if: {happened: {moves: [permanent_card, {owner: you}], to: graveyard}}
      do:
        - pay: [{either: [{discard: {choose: card, in: hand, of: actor}}, {sacrifice: {choose: permanent, of: actor}}]}]
          by: {each: opponent}
          else: [{damage: 3, to: {that: decider}, from: self}]

- card: Osseous Sticktwister
  cost: "{1}{B}"
  types: [Artifact, Creature]
  subtypes: [Scarecrow]
  power: 2
  toughness: 2
  abilities:
    - lifelink
    - whenever: {step: end, player: you}
      if: {number: {distinct: card types, among: {each: card, in: graveyard, of: you}}, is: {at_least: 4}}
      do:
        - pay:
            - either: [{sacrifice: {choose: [{not: land}, permanent], of: actor}}, {discard: {choose: card, in: hand, of: actor}}]
          by: {each: opponent}
          else: [{damage: {power: self}, to: {that: decider}, from: self}]

- card: Snort
  cost: "{3}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - may: [{discard: {each: card, in: hand, of: actor}}, {draw: 5}]
          by: {each: player}
          then: [{damage: 5, to: {those: {that: decider}, which: opponent}, from: self}]
    - {flashback: [{mana: "{5}{R}"}]}

- card: Geth's Summons
  cost: "{2}{B}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: [creature, card], in: graveyard, of: you, up_to: yes, as: yours}}
        - {move: {that: yours}, to: battlefield}
        - move:
            target: [creature, card]
            in: graveyard
            of: {each: [opponent, {such_that: {number: {counters: poison, of: {that: candidate}}, is: {at_least: 3}}}]}
            count: one_each
            up_to: yes
          to: battlefield

- card: "Vaevictis Asmadi, the Dire"
  cost: "{3}{B}{R}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Elder, Dragon]
  power: 6
  toughness: 6
  abilities:
    - flying
    - whenever: {attacks: self}
      do:
        - {note: {target: permanent, of: {each: player}, count: one_each, as: doomed}}
        - {sacrifice: {those: {that: doomed}, which: {controller: {is: actor}}}, by: {each: player}, as: lost}
        - {reveal: {top: 1, of: actor}, by: {controller_of: {that: lost}}, as: seen}
        - {move: {those: {that: seen}, which: permanent_card}, to: battlefield, under: owner}

- card: Highcliff Felidar
  cost: "{5}{W}{W}"
  types: [Creature]
  subtypes: [Cat, Beast]
  power: 5
  toughness: 5
  abilities:
    - vigilance
    - whenever: {enters: self}
      do:
        - for_each: {each: opponent}
          do:
            - note:
                choose:
                  - creature
                  - {power: {equals: {greatest: {power: {that: candidate}}, among: {each: creature, of: {that: each}}}}}
                of: {that: each}
              as: mightiest
        - {destroy: {that: mightiest}}

- card: Tolarian Contempt
  cost: "{3}{U}{U}"
  types: [Enchantment]
  abilities:
    - {whenever: [{enters: self}], do: [{put_counters: rejection, on: {each: [creature, {controller: opponent}]}, amount: 1}]}
    - whenever: {step: end, player: you}
      do:
        - {note: {target: [creature, {has_counter: rejection}], of: {each: opponent}, count: one_each, up_to: yes, as: rejected}}
        - {for_each: {that: rejected}, do: [{top_or_bottom: {that: each}}]}

- card: Thieves' Auction
  cost: "{4}{R}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {exile: {each: [{not: token}, permanent]}, as: lots}
        - process:
            - for_each: {starting_with: you, among: {each: player}}
              do:
                - move: {choose: [card, {in: exile}], among: {that: lots}}
                  to: battlefield
                  tapped: yes
                  by: {that: each}
                  as: bought
            - {if: {did: bought}, then: [again]}

- card: Hypergenesis
  types: [Sorcery]
  abilities:
    - {suspend: 3, cost: [{mana: "{1}{G}{G}"}]}
    - spell:
        - process:
            - for_each: {starting_with: you, among: {each: player}}
              do:
                - may:
                    - move: {choose: [{any: [artifact, creature, enchantment, land]}, card], in: hand, of: actor}
                      to: battlefield
                      as: put
                  by: {that: each}
            - {if: {did: put}, then: [again]}
  colors: [G]

- card: Eureka
  cost: "{2}{G}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - process:
            - for_each: {starting_with: you, among: {each: player}}
              do: [{may: [{move: {choose: permanent_card, in: hand, of: actor}, to: battlefield, as: put}], by: {that: each}}]
            - {if: {did: put}, then: [again]}

- card: Scholarship Sponsor
  cost: "{3}{W}"
  types: [Creature]
  subtypes: [Human, Advisor]
  power: 3
  toughness: 3
  abilities:
    - whenever: {enters: self}
      do:
        - {note_amount: {greatest: {count: {each: land, of: {that: candidate}}}, among: {each: player}}, as: most}
        - note:
            each:
              - player
              - {such_that: {number: {count: {each: land, of: {that: candidate}}}, is: {at_most: {minus: [{that: most}, 1]}}}}
          as: behind
        - search: [basic, land, card]
          count: {minus: [{that: most}, {count: {each: land, of: actor}}]}
          up_to: yes
          by: {that: behind}
          as: found
        - {move: {that: found}, to: battlefield, tapped: yes, under: owner}
        - {shuffle: yes, by: {that: behind}}

- card: Wave of Vitriol
  cost: "{5}{G}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {sacrifice: {each: {any: [artifact, enchantment, [{not: basic}, land]]}, of: actor}, by: {each: player}, as: lost}
        - may:
            - search: [basic, land, card]
              count: {count: {those: {that: lost}, which: [land, {controller: {is: actor}}]}}
              up_to: yes
              as: found
          by: {controller_of: {those: {that: lost}, which: land}}
        - {move: {that: found}, to: battlefield, tapped: yes, under: owner}
        - {shuffle: yes, by: {each: [player, has_searched]}}

- card: Spiteful Repossession
  cost: "{4}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - damage: {minus: [{count: {each: land, of: {that: candidate}}}, {count: {each: land, of: you}}]}
          to:
            each:
              - opponent
              - such_that:
                  number: {count: {each: land, of: {that: candidate}}}
                  is: {at_least: {plus: [{count: {each: land, of: you}}, 1]}}
          from: self
          as: dealt
        - {create: {predefined: Treasure}, count: {that: dealt}}

- card: Sculpted Sunburst
  cost: "{3}{W}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {choose: creature, of: you}, as: yours}
        - if: {did: yours}
          then:
            - note: {choose: [creature, {power: {at_most: {power: {that: yours}}}}], of: actor}
              by: {each: opponent}
              as: theirs
            - {exile: {except: [{that: yours}, {that: theirs}], from: {each: creature}}}

- card: Order of Succession
  cost: "{3}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {choose_word: [left, right], as: way}
        - for_each: {starting_with: you, among: {each: player}}
          do:
            - if: {check: you, is: {answered: left, among: {that: way}}}
              then: [{note: {choose: creature, of: {neighbor: actor, side: left}}, by: {that: each}, as: heirlooms}]
              else: [{note: {choose: creature, of: {neighbor: actor, side: right}}, by: {that: each}, as: heirlooms}]
        - for_each: {that: heirlooms}
          do:
            - if: {check: you, is: {answered: left, among: {that: way}}}
              then: [{effect: {affects: {that: each}, with: [{control: {neighbor: {controller_of: {that: each}}, side: right}}]}}]
              else: [{effect: {affects: {that: each}, with: [{control: {neighbor: {controller_of: {that: each}}, side: left}}]}}]

- card: "Inniaz, the Gale Force"
  cost: "{3}{U}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Djinn]
  power: 4
  toughness: 4
  abilities:
    - flying
    - cost: [{mana: "{2}{W/U}"}]
      do: [{effect: {affects: {each: [attacking, creature, {has: flying}]}, with: [{boost: [1, 1]}]}, until: end_of_turn}]
    - whenever:
        declares_attack: you
        provided: {number: {count: {each: [attacking, creature, {has: flying}], of: you}}, is: {at_least: 3}}
      do:
        - {note: {choose: [{not: land}, permanent], of: {each: player}, count: one_each}, as: gifts}
        - for_each: {that: gifts}
          do: [{effect: {affects: {that: each}, with: [{control: {neighbor: {controller_of: {that: each}}, side: left}}]}}]

- card: Grenzo's Rebuttal
  cost: "{4}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {create: {name: "", types: Creature, subtypes: Ogre, colors: R, power: 4, toughness: 4}}
        - for_each: {starting_with: you, among: {each: player}}
          do:
            - note:
                - {choose: artifact, of: {neighbor: actor, side: left}}
                - {choose: creature, of: {neighbor: actor, side: left}}
                - {choose: land, of: {neighbor: actor, side: left}}
              by: {that: each}
              as: doomed
        - {destroy: {that: doomed}}

- card: "Lim-Dûl's Hex"
  cost: "{1}{B}"
  types: [Enchantment]
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - pay: [{either: [{mana: "{B}"}, {mana: "{3}"}]}]
          by: {each: player}
          else: [{damage: 1, to: {that: decider}, from: self}]

- card: Loxodon Peacekeeper
  cost: "{1}{W}"
  types: [Creature]
  subtypes: [Elephant, Soldier]
  power: 4
  toughness: 4
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - note:
            choose:
              - player
              - such_that:
                  number: {life: {that: candidate}}
                  is: {equals: {least: {life: {that: candidate}}, among: {each: player}}}
          as: poorest
        - {effect: {affects: self, with: [{control: {that: poorest}}]}}

- card: Celestial Convergence
  cost: "{2}{W}{W}"
  types: [Enchantment]
  abilities:
    - {enters_with: omen, amount: 7}
    - whenever: {step: upkeep, player: you}
      do:
        - {remove_counters: omen, from: self, amount: 1}
        - if: {check: self, is: {not: {has_counter: omen}}}
          then:
            - note:
                each:
                  - player
                  - such_that:
                      number: {life: {that: candidate}}
                      is: {equals: {greatest: {life: {that: candidate}}, among: {each: player}}}
              as: richest
            - if: {number: {count: {that: richest}}, is: {equals: 1}}
              then: [{win: yes, by: {that: richest}}]
              else: [draw_game]

- card: Sands of Time
  cost: "{4}"
  types: [Artifact]
  abilities:
    - {skips: untap, who: player}
    - whenever: {step: upkeep, player: player}
      do:
        - {note: {each: [{any: [artifact, creature, land]}, untapped], of: {that: player}}, as: ready}
        - {untap: {each: [{any: [artifact, creature, land]}, tapped], of: actor}, by: {that: player}}
        - {tap: {that: ready}, by: {that: player}}

- card: Worms of the Earth
  cost: "{2}{B}{B}{B}"
  types: [Enchantment]
  abilities:
    - {cant: [{played: land, player: player}]}
    - {cant: {enters: land}}
    - whenever: {step: upkeep, player: player}
      do:
        - pay: [{either: [{sacrifice: {choose: land, of: actor, count: 2}}, {damage: 5, to: actor, from: self}]}]
          by: {each: player}
          anyone: each
          then: [{destroy: self}]

- card: "Malcolm, Keen-Eyed Navigator"
  cost: "{2}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Siren, Pirate]
  power: 2
  toughness: 2
  abilities:
    - flying
    - whenever: {deals_damage: [{subtype: Pirate}, {controller: you}], to: opponent, together: yes}
      batched: yes
      do: [{create: {predefined: Treasure}, count: {count: {that: to}}}]
    - {no_game_effect: commander}

- card: Ainok Strike Leader
  cost: "{1}{W}"
  types: [Creature]
  subtypes: [Dog, Warrior]
  power: 2
  toughness: 2
  abilities:
    - whenever: {attacks: [{any: [self, [commander, {owner: you}]]}, {controller: you}]}
      batched: yes
      do:
        - for_each: {each: opponent}
          do:
            - create: {name: "", types: Creature, subtypes: Goblin, colors: R, power: 1, toughness: 1}
              tapped: yes
              attacking: {that: each}
    - cost: [{sacrifice: self}]
      do: [{effect: {affects: {each: [creature, token, {controller: you}]}, with: [{gain: indestructible}]}, until: end_of_turn}]

- card: Mardu Siegebreaker
  cost: "{1}{R}{W}{B}"
  types: [Creature]
  subtypes: [Human, Warrior]
  power: 4
  toughness: 4
  abilities:
    - deathtouch
    - haste
    - whenever: [{enters: self}]
      do: [{exile: {target: [another, creature, {controller: you}], up_to: yes}, until_leaves: self}]
    - whenever: {attacks: self}
      do:
        - for_each: {each: opponent}
          do: [{create: {copy_of: {exiled_with: self}}, tapped: yes, attacking: {that: each}, as: copies}]
        - {effect: {whenever: {step: end, player: you}, do: [{sacrifice: {that: copies}}]}, once: yes}

- card: "Nils, Discipline Enforcer"
  cost: "{2}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Cleric]
  power: 2
  toughness: 2
  abilities:
    - whenever: [{step: end, player: you}]
      do: [{put_counters: "+1/+1", on: {target: creature, up_to: yes, of: {each: player}, count: one_each}, amount: 1}]
    - attack_tax: [{mana: "{1}", times: {counters: any, of: {that: object}}}]
      for: {attacks: [creature, {has_counter: any}], to: {any: [you, [planeswalker, {controller: you}]]}}

- card: "Nelly Borca, Impulsive Accuser"
  cost: "{2}{R}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Detective]
  power: 2
  toughness: 4
  abilities:
    - vigilance
    - {whenever: [{attacks: self}], do: [{suspect: {target: creature}}, {goad: {each: [{marked: suspected}, creature]}}]}
    - whenever: {deals_damage: [creature, {controller: opponent}], to: opponent, combat: yes, together: yes}
      batched: yes
      do: [{draw: 1, by: [you, {controller_of: {that: object}}]}]

- card: "Rendmaw, Creaking Nest"
  cost: "{3}{B}{G}"
  supertypes: [Legendary]
  types: [Artifact, Creature]
  subtypes: [Scarecrow]
  power: 5
  toughness: 5
  abilities:
    - menace
    - reach
    - whenever:
        - {enters: self}
        - played: [land, {such_that: {number: {distinct: card types, among: {that: candidate}}, is: {at_least: 2}}}]
          player: you
        - cast: [spell, card, {such_that: {number: {distinct: card types, among: {that: candidate}}, is: {at_least: 2}}}]
          player: you
      do:
        - create: {name: "", types: Creature, subtypes: Bird, colors: B, power: 2, toughness: 2, abilities: [flying]}
          tapped: yes
          by: {each: player}
          as: birds
        - {effect: {must: {attacks: {is: {that: birds}}}}}
        - {effect: {must: {attacks: {is: {that: birds}}, to: [player, {not: you}]}}}

- card: Wurmquake
  cost: "{4}{G}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note_amount: {mana_spent: self}, as: size}
        - create:
            name: ""
            types: Creature
            subtypes: [Phyrexian, Wurm]
            colors: G
            power: {that: size}
            toughness: {that: size}
            abilities:
              - trample
              - {toxic: 1}
        - create:
            name: ""
            types: Creature
            subtypes: [Phyrexian, Wurm]
            colors: G
            power: {that: size}
            toughness: {that: size}
            abilities:
              - trample
              - {toxic: 1}
          count: {count: {each: [opponent, {such_that: {number: {counters: poison, of: {that: candidate}}, is: {at_least: 3}}}]}}
    - {flashback: [{mana: "{8}{G}{G}"}]}

- card: Wall of Mourning
  cost: "{1}{W}"
  types: [Creature]
  subtypes: [Wall]
  power: 0
  toughness: 4
  abilities:
    - defender
    - {whenever: {enters: self}, do: [{exile: {top: {count: {each: opponent}}, of: you}, face_down: yes}]}
    - whenever: [{step: end, player: you}]
      if: {number: {distinct: powers, among: {each: [creature, {controller: you}]}}, is: {at_least: 3}}
      do: [{move: {choose: [card, {is: {exiled_with: self}}], in: [exile]}, to: hand}]

- card: "Parnesse, the Subtle Brush"
  cost: "{2}{U}{B}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Vampire, Wizard]
  power: 4
  toughness: 4
  abilities:
    - whenever:
        - {targeted: [{any: [you, [permanent, {controller: you}]]}], source: [{any: [spell, ability]}, {controller: opponent}]}
      do: [{pay: [{pay_life: 4}], by: {controller_of: {that: source}}, else: [{counter: {that: source}}]}]
    - whenever: {copied: spell, player: you}
      do: [{may: [{copy_spell: {that: other}, new_targets: yes}], by: {target: opponent, up_to: yes}}]

- card: Barroom Brawl
  cost: "{1}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {fight: {target: creature, of: you}, with: {target: creature, of: {neighbor: you, side: left}}}
        - {may: [{copy_spell: self, new_targets: yes}], by: {neighbor: you, side: left}}

- card: Turf War
  cost: "{4}{R}"
  types: [Enchantment]
  abilities:
    - whenever: [{enters: self}]
      do: [{put_counters: contested, on: {target: land, of: {each: player}, count: one_each}, amount: 1}]
    - whenever: {deals_damage: creature, to: player, combat: yes}
      if: {exists: {each: [land, {has_counter: contested}], of: {that: to}}}
      do:
        - {note: {choose: [land, {has_counter: contested}], of: {that: to}}, by: {controller_of: {that: object}}, as: turf}
        - {effect: {affects: {that: turf}, with: [{control: {controller_of: {that: object}}}]}}
        - {untap: {that: turf}, by: {controller_of: {that: object}}}

- card: Disciple of Caelus Nin
  cost: "{4}{W}"
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 3
  toughness: 4
  abilities:
    - whenever: {enters: self}
      do:
        - for_each: {starting_with: you, among: {each: player}}
          do: [{note: {choose: permanent, of: actor, count: 5, up_to: yes}, by: {that: each}, as: kept}]
        - {phase_out: {except: {that: kept}, from: {each: [another, permanent]}}}
    - {cant: [{phases_in: permanent}]}

- card: Mysterious Stranger
  cost: "{2}{R}{R}"
  types: [Creature]
  subtypes: [Human, Rogue]
  power: 3
  toughness: 2
  abilities:
    - flash
    - whenever: {enters: self}
      do:
        - exile:
            target: [{any: [instant, sorcery]}, card]
            in: graveyard
            of: {owner_of: {each: [{any: [instant, sorcery]}, card], in: graveyard}}
            count: one_each
          as: exiled
        - if: {number: {count: {that: exiled}}, is: {at_least: 2}}
          then:
            - {copy_card: {choose: card, among: {that: exiled}, at_random: yes}, as: copy}
            - {may: [{cast: {that: copy}, free: yes}]}

- card: "Liliana, Dreadhorde General"
  cost: "{4}{B}{B}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Liliana]
  loyalty: 6
  abilities:
    - {whenever: [{dies: [creature, {controller: you}]}], do: [{draw: 1}]}
    - cost: [{loyalty: 1}]
      do: [{create: {name: "", types: [Creature], subtypes: [Zombie], colors: [B], power: 2, toughness: 2}}]
    - {cost: [{loyalty: -4}], do: [{sacrifice: {choose: creature, count: 2, of: actor}, by: {each: player}}]}
    - cost: [{loyalty: -9}]
      do:
        - note:
            - {choose: artifact, of: actor}
            - {choose: battle, of: actor}
            - {choose: creature, of: actor}
            - {choose: enchantment, of: actor}
            - {choose: land, of: actor}
            - {choose: planeswalker, of: actor}
          by: {each: opponent}
          as: kept
        - {sacrifice: {except: {that: kept}, from: {each: permanent, of: actor}}, by: {each: opponent}}

- card: Consuming Tide
  cost: "{2}{U}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {choose: [{not: land}, permanent], of: actor}, by: {each: player}, as: kept}
        - {move: {except: {that: kept}, from: {each: [{not: land}, permanent]}}, to: hand}
        - draw:
            count:
              each:
                - opponent
                - such_that:
                    number: {count: {each: card, in: hand, of: {that: candidate}}}
                    is: {at_least: {plus: [{count: {each: card, in: hand, of: you}}, 1]}}

- card: Mythos of Snapdax
  identity: [W, B, R]
  cost: "{2}{W}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - for_each: {each: player}
          do:
            - if:
                - {number: {mana_spent: self, type: B}, is: {at_least: 1}}
                - {number: {mana_spent: self, type: R}, is: {at_least: 1}}
              then: [{note: you, as: picker}]
              else: [{note: {that: each}, as: picker}]
            - note:
                - {choose: [{not: land}, artifact], of: {that: each}}
                - {choose: [{not: land}, creature], of: {that: each}}
                - {choose: [{not: land}, enchantment], of: {that: each}}
                - {choose: [{not: land}, planeswalker], of: {that: each}}
              by: {that: picker}
              as: kept
        - {sacrifice: {except: {that: kept}, from: {each: [{not: land}, permanent], of: actor}}, by: {each: player}}
