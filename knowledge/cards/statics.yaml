# Permanents whose static abilities are worded in a way of their own.
- version: 1

- card: "Minthara, Merciless Soul"
  cost: "{2}{W}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Elf, Cleric]
  power: 2
  toughness: 2
  abilities:
    - {ward: [{mana: "{1}", times: {counters: experience, of: you}}]}
    - whenever: {step: end, player: you}
      if: {happened: {leaves: [permanent, {controller: you}]}}
      do: [{put_counters: experience, on: actor, amount: 1}]
    - {affects: {each: [creature, {controller: you}]}, with: [{boost: [{counters: experience, of: you}, 0]}]}

- card: On Wings of Gold
  cost: "{3}{W}"
  types: [Enchantment]
  abilities:
    - affects: {each: [creature, {controller: you}, {any: [{subtype: Zombie}, token]}]}
      with: [{boost: [1, 1]}, {gain: flying}]
    - whenever: {moves: [card, {owner: you}], from: graveyard}
      batched: yes
      do: [{create: {name: "", types: [Creature], subtypes: [Zombie], colors: [W], power: 1, toughness: 1}}]

- card: "Narfi, Betrayer King"
  cost: "{3}{U}{B}"
  supertypes: [Legendary, Snow]
  types: [Creature]
  subtypes: [Zombie, Wizard]
  power: 4
  toughness: 3
  abilities:
    - {affects: {each: [another, creature, {any: [snow, {subtype: Zombie}]}, {controller: you}]}, with: [{boost: [1, 1]}]}
    - {cost: [{mana: "{S}{S}{S}"}], do: [{move: self, to: battlefield, tapped: yes}], from: [graveyard]}

- card: Sliver Gravemother
  cost: "{W}{U}{B}{R}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Sliver]
  power: 6
  toughness: 6
  abilities:
    - {no_legend_rule: [{subtype: Sliver}, {controller: you}]}
    - affects: {each: [{subtype: Sliver}, creature, card], in: graveyard, of: you}
      with: [{gain: {encore: [{mana: "{1}", times: {mana_value: self}}]}}]
    - {encore: [{mana: "{5}"}]}

- card: Graywater's Fixer
  cost: "{2}{B}{R}"
  types: [Creature]
  subtypes: [Lizard, Mercenary]
  power: 4
  toughness: 4
  abilities:
    - affects: {each: [{subtype: [Assassin, Mercenary, Pirate, Rogue, Warlock]}, creature, card], in: graveyard, of: you}
      with: [{gain: {encore: [{mana: "{1}", times: {mana_value: self}}]}}]

- card: Dosan the Falling Leaf
  cost: "{1}{G}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Monk]
  power: 2
  toughness: 2
  abilities:
    - {cant: {cast: spell, player: {not: {is: active_player}}}}

- card: City of Solitude
  cost: "{2}{G}"
  types: [Enchantment]
  abilities:
    - {cant: [{cast: spell, player: {not: {is: active_player}}}, {activated: anything, player: {not: {is: active_player}}}]}

- card: Fires of Invention
  cost: "{3}{R}"
  types: [Enchantment]
  abilities:
    - {cant: {cast: spell, player: you}, while: {not: {turn_of: you}}}
    - {cant: {cast: spell, player: you, nth: {at_least: 3}}}
    - alternative_cost: []
      for: {cast: [spell, {mana_value: {at_most: {count: {each: [land, {controller: you}]}}}}], player: you}

- card: Sanctum of All
  cost: "{W}{U}{B}{R}{G}"
  supertypes: [Legendary]
  types: [Enchantment]
  subtypes: [Shrine]
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - may:
            - {search: [{subtype: Shrine}, card], in: [library, graveyard], as: outcome1}
            - {move: {that: outcome1}, to: battlefield}
        - {if: searched_library, then: [shuffle]}
    - triggers_again: []
      of: [another, {subtype: Shrine}, {controller: you}, permanent]
      while: {number: {count: {each: [{subtype: Shrine}, {controller: you}]}}, is: {at_least: 6}}

- card: Phyrexian Ingester
  cost: "{6}{U}"
  types: [Creature]
  subtypes: [Phyrexian, Beast]
  power: 3
  toughness: 3
  abilities:
    - {whenever: {enters: self}, do: [{may: [{exile: {target: [{not: token}, creature]}}]}]}
    - affects: self
      with:
        - boost:
            - {power: {those: {exiled_with: self}, which: creature}}
            - {toughness: {those: {exiled_with: self}, which: creature}}

- card: Threefold Signal
  cost: "{3}"
  types: [Artifact]
  abilities:
    - {whenever: {enters: self}, do: [{scry: 3}]}
    - affects:
        each: [spell, {controller: you}, {such_that: {number: {distinct: colors, among: {that: candidate}}, is: {equals: 3}}}]
        in: stack
      with: [{gain: {replicate: [{mana: "{3}"}]}}]

- card: Viral Spawning
  cost: "{2}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - create:
            name: ""
            abilities:
              - {toxic: 1}
            types: [Creature]
            subtypes: [Phyrexian, Beast]
            colors: [G]
            power: 3
            toughness: 3
    - affects: self
      with: [{gain: {flashback: [{mana: "{2}{G}"}]}}]
      from: graveyard
      while: {exists: {each: [opponent, {such_that: {number: {counters: poison, of: {that: candidate}}, is: {at_least: 3}}}]}}

- card: Magnigoth Treefolk
  cost: "{4}{G}"
  types: [Creature]
  subtypes: [Treefolk]
  power: 2
  toughness: 6
  abilities:
    - affects: self
      with: [{gain: {landwalk: [land, {subtype: Plains}]}}]
      while: {exists: {each: [land, {subtype: Plains}], of: you}}
    - affects: self
      with: [{gain: {landwalk: [land, {subtype: Island}]}}]
      while: {exists: {each: [land, {subtype: Island}], of: you}}
    - {affects: self, with: [{gain: {landwalk: [land, {subtype: Swamp}]}}], while: {exists: {each: [land, {subtype: Swamp}], of: you}}}
    - affects: self
      with: [{gain: {landwalk: [land, {subtype: Mountain}]}}]
      while: {exists: {each: [land, {subtype: Mountain}], of: you}}
    - affects: self
      with: [{gain: {landwalk: [land, {subtype: Forest}]}}]
      while: {exists: {each: [land, {subtype: Forest}], of: you}}

- card: Exquisite Firecraft
  cost: "{1}{R}{R}"
  types: [Sorcery]
  abilities:
    - cant: {countered: self}
      from: stack
      while: {number: {count: {each: [{any: [instant, sorcery]}, card], in: graveyard, of: you}}, is: {at_least: 2}}
    - spell: [{damage: 4, to: {target: any_target}, from: self}]

- card: "Rayami, First of the Fallen"
  cost: "{1}{B}{G}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Vampire]
  power: 5
  toughness: 4
  abilities:
    - if_would: {dies: [{not: token}, creature]}
      goes_to: exile
      instead: [{put_counters: blood, on: {that: object}, amount: 1}]
    - affects: self
      with:
        - gain_keywords: {each: [creature, card, {has_counter: blood}], in: exile}
          among:
            - flying
            - first strike
            - double strike
            - deathtouch
            - haste
            - hexproof
            - indestructible
            - lifelink
            - menace
            - protection
            - reach
            - trample
            - vigilance

- card: Spark Rupture
  cost: "{2}{W}"
  types: [Enchantment]
  abilities:
    - {whenever: {enters: self}, do: [{draw: 1}]}
    - affects: {each: [planeswalker, {has_counter: loyalty}]}
      with:
        - lose_abilities
        - {set_types: Creature}
        - {base_power: {counters: loyalty, of: {that: candidate}}}
        - {base_toughness: {counters: loyalty, of: {that: candidate}}}

- card: "Liu Bei, Lord of Shu"
  cost: "{3}{W}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Soldier]
  power: 2
  toughness: 4
  abilities:
    - horsemanship
    - affects: self
      with: [{boost: [2, 2]}]
      while: {exists: {each: [permanent, {named: ["Guan Yu, Sainted Warrior", "Zhang Fei, Fierce Warrior"]}], of: you}}

- card: Bloodfire Enforcers
  cost: "{3}{R}"
  types: [Creature]
  subtypes: [Human, Monk]
  power: 5
  toughness: 2
  abilities:
    - affects: self
      with: [{gain: first strike}, {gain: trample}]
      while:
        - {exists: {each: [instant, card], in: graveyard, of: you}}
        - {exists: {each: [sorcery, card], in: graveyard, of: you}}

- card: Tenacious Hunter
  cost: "{2}{G}{G}"
  types: [Creature]
  subtypes: [Crocodile]
  power: 4
  toughness: 4
  abilities:
    - {affects: self, with: [{gain: vigilance}, {gain: deathtouch}], while: {exists: {each: [creature, {has_counter: -1/-1}]}}}

- card: Swimmer in Nightmares
  cost: "{2}{U}"
  types: [Creature]
  subtypes: [Nightmare, Merfolk]
  power: 1
  toughness: 4
  abilities:
    - affects: self
      with: [{boost: [3, 0]}]
      while:
        exists:
          each:
            - player
            - {such_that: {number: {count: {each: card, in: graveyard, of: {that: candidate}}}, is: {at_least: 10}}}
    - cant: {blocked_by: self, other: anything}
      while: {exists: {each: [{subtype: Ashiok}, planeswalker, {controller: you}]}}

- card: Warden of the Beyond
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 2
  toughness: 2
  abilities:
    - vigilance
    - {affects: self, with: [{boost: [2, 2]}], while: {exists: {each: [card, {owner: opponent}], in: exile}}}

- card: Common Cause
  cost: "{2}{W}"
  types: [Enchantment]
  abilities:
    - affects: {each: [{not: artifact}, creature]}
      with: [{boost: [2, 2]}]
      while:
        exists:
          those: any_color
          which:
            such_that: {not: {exists: {except: {each: {color: {that: candidate}}}, from: {each: [{not: artifact}, creature]}}}}

- card: Sheltering Prayers
  cost: "{W}"
  types: [Enchantment]
  abilities:
    - affects:
        each:
          - basic
          - land
          - {controller: {such_that: {number: {count: {each: land, of: {that: candidate}}}, is: {at_most: 3}}}}
      with: [{gain: shroud}]

- card: "Beast, Erudite Aerialist"
  cost: "{3}{G/U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Mutant, Scientist, Hero]
  power: 3
  toughness: 3
  abilities:
    - {affects: self, with: [{gain: flying}], while: {happened: {counters_put: self, kind: +1/+1, player: you}}}
    - {whenever: {deals_damage: self, to: player, combat: yes}, do: [{draw: 1}]}

- card: Kid Loki
  cost: "{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [God, Hero, Villain]
  power: 1
  toughness: 1
  abilities:
    - affects:
        each:
          - creature
          - {controller: you}
          - {such_that: {happened: {counters_put: {is: {that: candidate}}, kind: +1/+1, player: you}}}
      with: [{gain: hexproof}]
    - {whenever: {draws: you, nth: {equals: 2}}, do: [{put_counters: +1/+1, on: self, amount: 1}]}

- card: Mornsong Aria
  cost: "{1}{B}{B}"
  supertypes: [Legendary]
  types: [Enchantment]
  abilities:
    - {cant: {draws: player}}
    - {cant: {gains_life: player}}
    - whenever: {step: draw, player: player}
      do:
        - do: [{lose_life: 3}, {search: [card], as: outcome1}, {move: {that: outcome1}, to: hand}, shuffle]
          by: {that: player}

- card: Stabilizer
  cost: "{2}"
  types: [Artifact]
  abilities:
    - {cant: {activated: anything, keyword: cycling}}

- card: Asmoranomardicadaistinaculdacar
  colors: [B, R]
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 3
  toughness: 3
  abilities:
    - {alternative_cost: [{mana: "{B/R}"}], if: {happened: {discarded: card, player: you}}, from: stack}
    - whenever: {enters: self}
      do:
        - may:
            - {search: [card, {named: The Underworld Cookbook}], as: outcome1}
            - {reveal: {that: outcome1}}
            - {move: {that: outcome1}, to: hand}
            - shuffle
    - cost: [{sacrifice: {choose: {subtype: Food}, count: 2, of: actor}}]
      do: [{note: {target: creature, as: target1}}, {damage: 6, to: {that: target1}, from: {that: target1}}]

- card: Peter Parker // Amazing Spider-Man
  layout: modal_dfc
  faces:
    - name: Peter Parker
      cost: "{1}{W}"
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Human, Scientist, Hero]
      power: 0
      toughness: 1
      abilities:
        - whenever: {enters: self}
          do:
            - create:
                name: ""
                abilities:
                  - reach
                types: [Creature]
                subtypes: [Spider]
                colors: [G]
                power: 2
                toughness: 1
        - {cost: [{mana: "{1}{G}{W}{U}"}], do: [{transform: self}], only: [as_sorcery]}
    - name: Amazing Spider-Man
      cost: "{1}{G}{W}{U}"
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Spider, Human, Hero]
      power: 4
      toughness: 4
      abilities:
        - vigilance
        - reach
        - affects: {each: [legendary, spell, {controller: you}, {not: colorless}], in: stack}
          with: [{gain: {web slinging: [{mana: "{G}{W}{U}"}]}}]

- card: See Double
  cost: "{2}{U}{U}"
  types: [Instant]
  abilities:
    - {cant: {copied: self}, from: stack}
    - spell:
        - modes:
            - {do: [{copy_spell: {target: spell, in: stack}, new_targets: yes}]}
            - {do: [{create: {copy_of: {target: creature}}}]}
          count:
            if:
              exists:
                each:
                  - opponent
                  - {such_that: {number: {count: {each: card, in: graveyard, of: {that: candidate}}}, is: {at_least: 8}}}
            then: 2
            else: 1
          at_least: 1

- card: Display of Power
  cost: "{1}{R}{R}"
  types: [Instant]
  abilities:
    - {cant: {copied: self}, from: stack}
    - {spell: [{copy_spell: {target: [{any: [instant, sorcery]}, spell], count: any, in: stack}, new_targets: yes}]}

- card: Choreographed Sparks
  cost: "{R}{R}"
  types: [Instant]
  abilities:
    - {cant: {copied: self}, from: stack}
    - spell:
        - modes:
            - do: [{copy_spell: {target: [{any: [instant, sorcery]}, spell, {controller: you}], in: stack}, new_targets: yes}]
            - do:
                - {copy_spell: {target: [creature, spell, {controller: you}], in: stack}, as: outcome1}
                - effect:
                    affects: {that: outcome1}
                    with: [{gain: haste}, {gain: {whenever: {step: end}, do: [{sacrifice: self}]}}]
          count: 2
          at_least: 1

- card: Hidden Predators
  cost: "{G}"
  types: [Enchantment]
  abilities:
    - when: [{exists: {each: [creature, {power: {at_least: 4}}, {controller: opponent}]}}, {check: self, is: enchantment}]
      do:
        - if: {check: self, is: enchantment}
          then:
            - effect:
                affects: self
                with: [{set_types: Creature}, {set_subtypes: Beast}, {base_power: 4}, {base_toughness: 4}]

- card: Lurking Jackals
  cost: "{B}"
  types: [Enchantment]
  abilities:
    - when:
        - {exists: {each: [opponent, {such_that: {number: {life: {that: candidate}}, is: {at_most: 10}}}]}}
        - {check: self, is: enchantment}
      do:
        - if: {check: self, is: enchantment}
          then:
            - effect:
                affects: self
                with: [{set_types: Creature}, {set_subtypes: Jackal}, {base_power: 3}, {base_toughness: 2}]

- card: Opal Avenger
  cost: "{2}{W}"
  types: [Enchantment]
  abilities:
    - when: [{number: {life: you}, is: {at_most: 10}}, {check: self, is: enchantment}]
      do:
        - if: {check: self, is: enchantment}
          then:
            - effect:
                affects: self
                with: [{set_types: Creature}, {set_subtypes: Soldier}, {base_power: 3}, {base_toughness: 5}]

- card: Starting Town
  types: [Land]
  subtypes: [Town]
  abilities:
    - {enters_tapped: self, if: {not: {early_turn: 3}}}
    - {cost: [tap_symbol], do: [{add: "{C}"}]}
    - {cost: [tap_symbol, {pay_life: 1}], do: [{add: {one_type: any_color}}]}

- card: Rain of Gore
  cost: "{B}{R}"
  types: [Enchantment]
  abilities:
    - if_would: {gains_life: player, provided: {caused_by_own: {that: object}}}
      instead: [{lose_life: {that: amount}, by: {that: object}}]

- card: "Thrun, Breaker of Silence"
  cost: "{3}{G}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Troll, Shaman]
  power: 5
  toughness: 5
  abilities:
    - {cant: {countered: self}, from: stack}
    - trample
    - {cant: {targeted: self, source: {not: {color: G}}, player: opponent}}
    - {affects: self, with: [{gain: indestructible}], while: {turn_of: you}}

- card: "Shanna, Sisay's Legacy"
  cost: "{G}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Warrior]
  power: 0
  toughness: 0
  abilities:
    - {cant: {targeted: self, other: {not: spell}, player: opponent}}
    - affects: self
      with: [{boost: [{count: {each: [creature, {controller: you}]}}, {count: {each: [creature, {controller: you}]}}]}]

- card: Lavabrink Venturer
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Human, Soldier]
  power: 3
  toughness: 3
  abilities:
    - {as_enters: [{keep_choice: {choose: {one_among: [odd, even]}}}]}
    - {protection: {mana_value: {parity: chosen}}}

- card: "Zabaz, the Glimmerwasp"
  cost: "{1}"
  supertypes: [Legendary]
  types: [Artifact, Creature]
  subtypes: [Insect]
  power: 0
  toughness: 0
  abilities:
    - {modular: 1}
    - if_would: {counters_put: [creature, {controller: you}, permanent], kind: +1/+1, provided: {caused_by_keyword: modular}}
      amount: {plus: [{that: amount}, 1]}
    - {cost: [{mana: "{R}"}], do: [{destroy: {target: [artifact, {controller: you}]}}]}
    - {cost: [{mana: "{W}"}], do: [{effect: {affects: self, with: [{gain: flying}]}, until: end_of_turn}]}

- card: "Takeno, Samurai General"
  cost: "{5}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Samurai]
  power: 3
  toughness: 3
  abilities:
    - {bushido: 2}
    - affects: {each: [another, {subtype: Samurai}, creature, {controller: you}]}
      with: [{boost: [{bushido_points: {that: candidate}}, {bushido_points: {that: candidate}}]}]

- card: Call to Arms
  cost: "{1}{W}"
  types: [Enchantment]
  abilities:
    - as_enters:
        - {do: [{pick: color, as: hue1}, {pick: opponent, as: second2}]}
        - {keep_choice: [{that: hue1}, {that: second2}]}
    - affects: {each: [{color: W}, creature]}
      with: [{boost: [1, 1]}]
      while:
        not:
          exists:
            except: chosen
            from: {commonest_colors: {each: [{not: token}, permanent], of: {those: chosen, which: player}}}
    - when:
        exists:
          except: chosen
          from: {commonest_colors: {each: [{not: token}, permanent], of: {those: chosen, which: player}}}
      do: [{sacrifice: self}]
