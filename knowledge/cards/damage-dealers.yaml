# Cards that deal damage in amounts, or to recipients, that only they describe.
- version: 1

- card: Ezuri's Predation
  cost: "{5}{G}{G}{G}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {each: [creature, {controller: opponent}]}, as: prey}
        - create: {name: "", types: Creature, subtypes: [Phyrexian, Beast], colors: G, power: 4, toughness: 4}
          count: {count: {that: prey}}
          as: beasts
        - for_each: {that: prey}
          do:
            - fight: {choose: {not: {such_that: {happened: {fights: {is: {that: candidate}}}}}}, among: {that: beasts}}
              with: {that: each}

- card: Call Forth the Tempest
  cost: "{5}{R}{R}{R}"
  types: Sorcery
  abilities:
    - cascade
    - cascade
    - spell:
        - damage: {mana_value: {except: self, from: {spells_of: you}}}
          to: {each: [creature, {controller: opponent}]}
          from: self

- card: Dragonhawk, Fate's Tempest
  cost: "{3}{R}{R}"
  supertypes: Legendary
  types: Creature
  subtypes: [Bird, Dragon]
  power: 5
  toughness: 5
  abilities:
    - flying
    - whenever: [{enters: self}, {attacks: self}]
      do:
        - {exile: {top: {count: {each: [creature, {power: {at_least: 4}}], of: you}}, of: you}, as: cards}
        - {effect: {may_play: {that: cards}}, until: your_next_end_step}
        - effect:
            whenever: {step: end, player: you}
            do:
              - damage: {times: [2, {count: {those: {present: {that: cards}}, which: {in: exile}}}]}
                to: {each: opponent}
                from: self
          once: yes

- card: Leyline Tyrant
  cost: "{2}{R}{R}"
  types: Creature
  subtypes: Dragon
  power: 4
  toughness: 4
  abilities:
    - flying
    - {keeps_mana: R, who: you}
    - whenever: {dies: self}
      do: [{pay: [choose_x, {mana: "{R}", times: X}], then: [{trigger: [{damage: X, to: {target: any_target}, from: self}]}]}]

- card: Molten Psyche
  cost: "{1}{R}{R}"
  types: Sorcery
  abilities:
    - spell:
        - do:
            - {move: {each: card, in: hand, of: actor}, to: library, position: shuffled, as: old}
            - {draw: {count: {that: old}}}
          by: {each: player}
        - if: {number: {count: {each: artifact, of: you}}, is: {at_least: 3}}
          then: [{damage: {occurrences: {draws: {is: {that: candidate}}}}, to: {each: opponent}, from: self}]

- card: Bottle-Cap Blast
  cost: "{4}{R}"
  types: Instant
  abilities:
    - improvise
    - spell:
        - {damage: 5, to: {target: any_target}, from: self, as: hit}
        - {create: {predefined: Treasure}, count: {excess_damage: {that: hit}}, tapped: yes}

- card: Contest of Claws
  cost: "{1}{G}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: creature, of: you, as: own}}
        - {damage: {power: {that: own}}, to: {target: [creature, {not: {is: {that: own}}}]}, from: {that: own}, as: hit}
        - {if: {number: {excess_damage: {that: hit}}, is: {at_least: 1}}, then: [{discover: {excess_damage: {that: hit}}}]}

- card: Unleash the Inferno
  cost: "{1}{B}{R}{G}"
  types: Instant
  abilities:
    - spell:
        - {damage: 7, to: {target: {any: [creature, planeswalker]}}, from: self, as: hit}
        - {note_amount: {excess_damage: {that: hit}}, as: excess}
        - if: {number: {that: excess}, is: {at_least: 1}}
          then:
            - trigger:
                - destroy:
                    target: [{any: [artifact, enchantment]}, {controller: opponent}, {mana_value: {at_most: {that: excess}}}]

- card: Rhino's Rampage
  cost: "{R/G}"
  types: Sorcery
  abilities:
    - spell:
        - {effect: {affects: {target: creature, of: you, as: own}, with: [{boost: [1, 0]}]}, until: end_of_turn}
        - {fight: {that: own}, with: {target: [creature, {controller: opponent}], as: foe}, as: hit}
        - if: {number: {excess_damage: {those: {that: hit}, which: {is: {that: foe}}}}, is: {at_least: 1}}
          then: [{trigger: [{destroy: {target: [{not: creature}, artifact, {mana_value: {at_most: 3}}], up_to: yes}}]}]

- card: Fall of Cair Andros
  cost: "{2}{R}"
  types: Enchantment
  abilities:
    - whenever: {dealt_excess_damage: [creature, {controller: opponent}], combat: no}
      do: [{amass: {that: amount}, type: Orc}]
    - {cost: [{mana: "{7}{R}"}], do: [{damage: 7, to: {target: creature}, from: self}]}

- card: Overclocked Electromancer
  cost: "{2}{R}"
  types: Creature
  subtypes: [Lizard, Wizard]
  power: 2
  toughness: 2
  abilities:
    - whenever: {step: combat, player: you}
      do: [{pay: [{remove_counters: energy, from: actor, amount: 3}], then: [{put_counters: +1/+1, on: self, amount: 1}]}]
    - whenever: {attacks: self}
      do: [{effect: {affects: self, with: [{boost: [{doubling: {power: self}}, 0]}]}, until: end_of_turn}]
    - whenever: {deals_damage: self, to: creature, combat: yes}
      if: {happened: {dealt_excess_damage: {is: {that: to}}}}
      do: [{put_counters: energy, on: you, amount: {total: {dealt_excess_damage: {is: {that: to}}}}}]

- card: Arcbond
  cost: "{2}{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, as: it}}
        - effect:
            whenever: {dealt_damage: {is: {that: it}}}
            do: [{damage: {that: amount}, to: {each: {any: [[creature, {not: {is: {that: it}}}], player]}}, from: {that: it}}]
          until: end_of_turn

- card: Olórin's Searing Light
  cost: "{2}{R}{W}"
  types: Instant
  abilities:
    - spell:
        - exile:
            choose: [creature, {power: {equals: {greatest: {power: {that: candidate}}, among: {each: creature, of: actor}}}}]
            of: actor
          by: {each: opponent}
          as: lost
        - if: {number: {count: {each: [{any: [instant, sorcery]}, card], in: graveyard, of: you}}, is: {at_least: 2}}
          then:
            - damage: {power: {those: {that: lost}, which: {controller: {is: {that: candidate}}}}}
              to: {each: opponent}
              from: self

- card: Sarkhan's Unsealing
  cost: "{3}{R}"
  types: Enchantment
  abilities:
    - whenever: {cast: [creature, spell, {power: [{at_least: 4}, {at_most: 6}]}], player: you}
      do: [{damage: 4, to: {target: any_target}, from: self}]
    - whenever: {cast: [creature, spell, {power: {at_least: 7}}], player: you}
      do: [{damage: 4, to: {each: {any: [opponent, [{any: [creature, planeswalker]}, {controller: opponent}]]}}, from: self}]

- card: Incinerator of the Guilty
  cost: "{4}{R}{R}"
  types: Creature
  subtypes: Dragon
  power: 6
  toughness: 6
  abilities:
    - flying
    - trample
    - whenever: {deals_damage: self, to: player, combat: yes}
      do:
        - {note: {that: to}, as: foe}
        - pay: [choose_x, {collect_evidence: X}]
          then: [{trigger: [{damage: X, to: {each: {any: [creature, planeswalker]}, of: {that: foe}}, from: self}]}]

- card: Plasma Caster
  cost: "{1}{R}"
  types: Artifact
  subtypes: Equipment
  abilities:
    - {affects: enchanted, with: [{boost: [1, 1]}]}
    - {whenever: {attacks: enchanted}, do: [{put_counters: energy, on: actor, amount: 2}]}
    - cost: [{remove_counters: energy, from: you, amount: 2}]
      do:
        - {note: {target: [creature, {blocking_creature: enchanted}], as: it}}
        - {flip_coin: [{exile: {that: it}}], else: [{damage: 1, to: {that: it}, from: self}]}
    - {equip: [{mana: "{2}"}]}

- card: Craig Boone, Novac Guard
  cost: "{1}{R}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Soldier]
  power: 3
  toughness: 3
  abilities:
    - reach
    - lifelink
    - whenever: {declares_attack: you, amount: {at_least: 2}}
      do:
        - {put_counters: quest, on: self, amount: 2, as: put}
        - if: {did: put}
          then:
            - trigger:
                - {note: {target: creature, up_to: yes, as: it}}
                - pay: [{damage: {counters: quest, of: self}, to: actor, from: self}]
                  by: {controller_of: {that: it}}
                  else: [{damage: {counters: quest, of: self}, to: {that: it}, from: self}]

- card: Fear, Fire, Foes!
  cost: "{X}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {effect: {unpreventable: {deals_damage: anything}}, until: end_of_turn}
        - {note: {target: creature, as: it}}
        - {damage: X, to: {that: it}, from: self}
        - damage: 1
          to: {each: [creature, {not: {is: {that: it}}}], of: {controller_of: {that: it}}}
          from: self
          together: yes

- card: Quakebringer
  cost: "{3}{R}{R}"
  types: Creature
  subtypes: [Giant, Berserker]
  power: 5
  toughness: 4
  abilities:
    - {cant: {gains_life: opponent}}
    - whenever:
        step: upkeep
        player: you
        provided: {any: [{check: self, is: {in: battlefield}}, {exists: {each: {subtype: Giant}, of: you}}]}
      do: [{damage: 2, to: {each: opponent}, from: self}]
      from: [battlefield, graveyard]
    - {foretell: [{mana: "{2}{R}{R}"}]}

- card: Ghired's Belligerence
  cost: "{X}{R}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {damage: X, to: {target: creature, count: any}, from: self, divided: yes, as: hit}
        - {effect: {whenever: {dies: [creature, {is: {that: hit}}]}, do: [populate]}, until: end_of_turn}

- card: Polukranos, World Eater
  cost: "{2}{G}{G}"
  supertypes: Legendary
  types: Creature
  subtypes: Hydra
  power: 5
  toughness: 5
  abilities:
    - {cost: [{mana: "{X}{X}{G}"}], do: [{monstrosity: X}]}
    - whenever: {becomes_marked: self, mark: monstrous}
      do:
        - {damage: X, to: {target: [creature, {controller: opponent}], count: any, as: prey}, from: self, divided: yes}
        - {damage: {power: {that: dealer}}, to: self, from: {that: prey}}

- card: Kusari-Gama
  cost: "{3}"
  types: Artifact
  subtypes: Equipment
  abilities:
    - affects: enchanted
      with: [{gain: {cost: [{mana: "{2}"}], do: [{effect: {affects: self, with: [{boost: [1, 0]}]}, until: end_of_turn}]}}]
    - whenever: {deals_damage: enchanted, to: [blocking, creature]}
      do:
        - damage: {that: amount}
          to: {each: [creature, {not: {is: {that: to}}}], of: {controller_of: {that: to}}}
          from: self
    - {equip: [{mana: "{3}"}]}

- card: Pandemonium
  cost: "{3}{R}"
  types: Enchantment
  abilities:
    - whenever: {enters: creature}
      do:
        - {note: {target: any_target, chooser: {controller_of: {that: object}}, as: it}}
        - may: [{damage: {power: {that: object}}, to: {that: it}, from: {that: object}}]
          by: {controller_of: {that: object}}

- card: Self-Destruct
  cost: "{1}{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, of: you, as: own}}
        - damage: {power: {that: own}}
          to: [{target: [any_target, {not: {is: {that: own}}}]}, {that: own}]
          from: {that: own}

- card: Band Together
  cost: "{2}{G}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, of: you, count: 2, up_to: yes, as: own}}
        - {damage: {power: {that: dealer}}, to: {target: [creature, {not: {is: {that: own}}}]}, from: {that: own}}

- card: Savage Punch
  cost: "{1}{G}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: creature, of: you, as: own}}
        - {note: {target: [creature, {not: {controller: you}}], as: foe}}
        - if: {exists: {each: [creature, {power: {at_least: 4}}], of: you}}
          then: [{effect: {affects: {that: own}, with: [{boost: [2, 2]}]}, until: end_of_turn}]
        - {fight: {that: own}, with: {that: foe}}

- card: Duel for Dominance
  cost: "{1}{G}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, of: you, as: own}}
        - {note: {target: [creature, {not: {controller: you}}], as: foe}}
        - if: {number: {distinct: powers, among: {each: creature, of: you}}, is: {at_least: 3}}
          then: [{put_counters: +1/+1, on: {that: own}, amount: 1}]
        - {fight: {that: own}, with: {that: foe}}

- card: Grim Contest
  cost: "{1}{B}{G}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, of: you, as: own}}
        - {note: {target: [creature, {controller: opponent}], as: foe}}
        - {damage: {toughness: {that: own}}, to: {that: foe}, from: {that: own}}
        - {damage: {toughness: {that: foe}}, to: {that: own}, from: {that: foe}, together: yes}

- card: Delirium
  cost: "{1}{B}{R}"
  types: Instant
  abilities:
    - {cast_only: [{if: {turn_of: opponent}}], from: stack}
    - spell:
        - {tap: {target: creature, of: active_player, as: it}}
        - {damage: {power: {that: it}}, to: active_player, from: {that: it}}
        - {effect: {prevent: {deals_damage: {is: {that: it}}, combat: yes}}, until: end_of_turn}
        - {effect: {prevent: {deals_damage: anything, to: {is: {that: it}}, combat: yes}}, until: end_of_turn}

- card: Fiery Annihilation
  cost: "{2}{R}"
  types: Instant
  abilities:
    - spell:
        - {damage: 5, to: {target: creature, as: it}, from: self}
        - {exile: {target: [{subtype: Equipment}, {attached_to: {is: {that: it}}}], up_to: yes}}
        - {effect: {if_would: {dies: {is: {that: it}}}, goes_to: exile}, until: end_of_turn}

- card: Torch the Tower
  cost: "{R}"
  types: Instant
  abilities:
    - bargain
    - spell:
        - {note: {target: {any: [creature, planeswalker]}, as: it}}
        - {damage: {if: {check: self, is: {cast_with: bargain}}, then: 3, else: 2}, to: {that: it}, from: self, as: hit}
        - {if: {check: self, is: {cast_with: bargain}}, then: [{scry: 1}]}
        - {effect: {if_would: {dies: {is: {that: hit}}}, goes_to: exile}, until: end_of_turn}

- card: Lithomantic Barrage
  cost: "{R}"
  types: Sorcery
  abilities:
    - {cant: {countered: self}, from: stack}
    - spell:
        - {note: {target: {any: [creature, planeswalker]}, as: it}}
        - {damage: {if: {check: {that: it}, is: {color: [W, U]}}, then: 5, else: 1}, to: {that: it}, from: self}

- card: Wildfire Howl
  cost: "{1}{R}{R}"
  types: Sorcery
  abilities:
    - {gift: card}
    - spell:
        - if: {check: self, is: {cast_with: gift}}
          then:
            - {damage: 1, to: {target: any_target}, from: self}
            - {damage: 2, to: {each: creature}, from: self, together: yes}
          else: [{damage: 2, to: {each: creature}, from: self}]

- card: Flame Sweep
  cost: "{2}{R}"
  types: Instant
  abilities:
    - {spell: [{damage: 2, to: {each: [creature, {not: [{controller: you}, {has: flying}]}]}, from: self}]}

- card: Cathedral Membrane
  cost: "{1}{W/P}"
  types: [Artifact, Creature]
  subtypes: [Phyrexian, Wall]
  power: 0
  toughness: 3
  abilities:
    - defender
    - whenever: {dies: self, provided: {during: [combat, attackers, blockers, damage, end of combat]}}
      do:
        - damage: 6
          to: {each: [creature, {such_that: {this_combat: {blocks_creature: self, other: {is: {that: candidate}}}}}]}
          from: self

- card: Scepter of Empires
  cost: "{3}"
  types: Artifact
  abilities:
    - cost: [tap_symbol]
      do:
        - damage:
            if:
              - {exists: {each: [artifact, {named: Crown of Empires}], of: you}}
              - {exists: {each: [artifact, {named: Throne of Empires}], of: you}}
            then: 3
            else: 1
          to: {target: {any: [player, planeswalker]}}
          from: self

- card: Cut Propulsion
  cost: "{2}{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, as: it}}
        - damage: {times: [{if: {check: {that: it}, is: {has: flying}}, then: 2, else: 1}, {power: {that: it}}]}
          to: {that: it}
          from: {that: it}

- card: Weight of Spires
  cost: "{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, as: it}}
        - {damage: {count: {each: [{not: basic}, land], of: {controller_of: {that: it}}}}, to: {that: it}, from: self}

- card: Firespout
  cost: "{2}{R/G}"
  types: Sorcery
  abilities:
    - spell:
        - damage: 3
          to:
            each:
              - creature
              - any:
                  - [{not: {has: flying}}, {such_that: {number: {mana_spent: self, type: R}, is: {at_least: 1}}}]
                  - [{has: flying}, {such_that: {number: {mana_spent: self, type: G}, is: {at_least: 1}}}]
          from: self

- card: Imminent Doom
  cost: "{2}{R}"
  types: Enchantment
  abilities:
    - {enters_with: doom, amount: 1}
    - whenever: {cast: [spell, {mana_value: {equals: {counters: doom, of: self}}}], player: you}
      do:
        - {damage: {mana_value: {that: object}}, to: {target: any_target}, from: self}
        - {put_counters: doom, on: self, amount: 1}

- card: Whipkeeper
  cost: "{2}{R}{R}"
  types: Creature
  subtypes: Dwarf
  power: 1
  toughness: 1
  abilities:
    - cost: [tap_symbol]
      do:
        - {note: {target: creature, as: it}}
        - {damage: {total: {dealt_damage: {is: {that: it}}}}, to: {that: it}, from: self}

- card: Winter Blast
  cost: "{X}{G}"
  types: Sorcery
  abilities:
    - spell:
        - {tap: {target: creature, count: X, as: them}}
        - {damage: 2, to: {those: {that: them}, which: {has: flying}}, from: self}

- card: Rhystic Lightning
  cost: "{2}{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: any_target, as: it}}
        - pay: [{mana: "{2}"}]
          by: {controller_of: {that: it}}
          then: [{damage: 2, to: {that: it}, from: self}]
          else: [{damage: 4, to: {that: it}, from: self}]

- card: Dwarven Catapult
  cost: "{X}{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {each: creature, of: {target: opponent}}, as: them}
        - {damage: {share: X, among: {that: them}}, to: {that: them}, from: self}

- card: Banshee
  cost: "{2}{B}{B}"
  types: Creature
  subtypes: Spirit
  power: 0
  toughness: 1
  abilities:
    - cost: [{mana: "{X}"}, tap_symbol]
      do:
        - {damage: {half: X, round: down}, to: {target: any_target}, from: self}
        - {damage: {half: X, round: up}, to: you, from: self, together: yes}

- card: Eternal Flame
  cost: "{2}{R}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {damage: {count: {each: {subtype: Mountain}, of: you}}, to: {target: {any: [opponent, planeswalker]}}, from: self}
        - {damage: {half: {count: {each: {subtype: Mountain}, of: you}}, round: up}, to: you, from: self, together: yes}

- card: Lava Storm
  cost: "{3}{R}{R}"
  types: Instant
  abilities:
    - spell:
        - either:
            - {damage: 2, to: {each: [attacking, creature]}, from: self}
            - {damage: 2, to: {each: [blocking, creature]}, from: self}

- card: Tropical Storm
  cost: "{X}{G}"
  types: Sorcery
  abilities:
    - spell:
        - damage:
            plus:
              - {if: {check: {that: candidate}, is: {has: flying}}, then: X, else: 0}
              - {if: {check: {that: candidate}, is: {color: U}}, then: 1, else: 0}
          to: {each: creature}
          from: self

- card: Kaervek's Hex
  cost: "{3}{B}"
  types: Sorcery
  abilities:
    - spell:
        - damage:
            plus:
              - {if: {check: {that: candidate}, is: {not: {color: B}}}, then: 1, else: 0}
              - {if: {check: {that: candidate}, is: {color: G}}, then: 1, else: 0}
          to: {each: creature}
          from: self

- card: Shower of Coals
  cost: "{3}{R}{R}"
  types: Sorcery
  abilities:
    - spell:
        - damage: {if: {number: {count: {each: card, in: graveyard, of: you}}, is: {at_least: 7}}, then: 4, else: 2}
          to: {target: any_target, count: 3, up_to: yes}
          from: self

- card: Purging Scythe
  cost: "{5}"
  types: Artifact
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - damage: 2
          to: {choose: [creature, {toughness: {equals: {least: {toughness: {that: candidate}}, among: {each: creature}}}}]}
          from: self

- card: Superior Numbers
  cost: "{G}{G}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: creature, as: it}}
        - damage: {minus: [{count: {each: creature, of: you}}, {count: {each: creature, of: {target: opponent}}}]}
          to: {that: it}
          from: self

- card: The Fallen
  cost: "{1}{B}{B}{B}"
  types: Creature
  subtypes: Zombie
  power: 2
  toughness: 3
  abilities:
    - whenever: {step: upkeep, player: you}
      do: [{damage: 1, to: {each: [{any: [opponent, planeswalker]}, {ever_damaged_by: self}]}, from: self}]

- card: Gollum, Obsessed Stalker
  cost: "{1}{B}"
  supertypes: Legendary
  types: Creature
  subtypes: [Halfling, Horror]
  power: 1
  toughness: 1
  abilities:
    - skulk
    - whenever: {step: end, player: you}
      do:
        - lose_life: {total: {gains_life: you}}
          by: {each: [opponent, {ever_damaged_by: self, by_name: yes, combat: yes}]}

- card: Blazing Effigy
  cost: "{1}{R}"
  types: Creature
  subtypes: Elemental
  power: 0
  toughness: 3
  abilities:
    - whenever: {dies: self}
      do:
        - damage: {plus: [3, {total: {deals_damage: [{not: self}, anything, {named: Blazing Effigy}], to: self}}]}
          to: {target: creature}
          from: self

- card: Mount Velus Manticore
  cost: "{2}{R}{R}"
  types: [Enchantment, Creature]
  subtypes: Manticore
  power: 3
  toughness: 4
  abilities:
    - whenever: {step: combat, player: you}
      do:
        - pay: [{discard: {choose: card, in: hand, of: you}, as: card}]
          then: [{trigger: [{damage: {distinct: card types, among: {that: card}}, to: {target: any_target}, from: self}]}]

- card: Dragonspark Reactor
  cost: "{1}{R}"
  types: Artifact
  abilities:
    - {whenever: {enters: {any: [self, [artifact, {controller: you}]]}}, do: [{put_counters: charge, on: self, amount: 1}]}
    - cost: [{mana: "{4}"}, {sacrifice: self}]
      do: [{damage: {counters: charge, of: self}, to: [{target: player}, {target: creature, up_to: yes}], from: self}]

- card: Angrath, Minotaur Pirate
  cost: "{4}{B}{R}"
  supertypes: Legendary
  types: Planeswalker
  subtypes: Angrath
  loyalty: 5
  abilities:
    - cost: [{loyalty: 2}]
      do:
        - damage: 1
          to: [{target: {any: [opponent, planeswalker]}, as: target1}, {each: creature, of: {controller_of: {that: target1}}}]
          from: self
    - {cost: [{loyalty: -3}], do: [{move: {target: [{subtype: Pirate}, card], in: graveyard, of: you}, to: battlefield}]}
    - cost: [{loyalty: -11}]
      do:
        - {note: {target: opponent, as: foe}}
        - {note: {each: creature, of: {that: foe}}, as: crew}
        - {destroy: {that: crew}}
        - {damage: {power: {that: crew}}, to: {that: foe}, from: self}

- card: Kaya, Orzhov Usurper
  cost: "{1}{W}{B}"
  supertypes: Legendary
  types: Planeswalker
  subtypes: Kaya
  loyalty: 3
  abilities:
    - cost: [{loyalty: 1}]
      do:
        - {exile: {target: [card, {jointly: the same owner}], count: 2, up_to: yes, in: graveyard}, as: outcome1}
        - {if: {exists: {those: {that: outcome1}, which: [creature, card]}}, then: [{gain_life: 2}]}
    - {cost: [{loyalty: -1}], do: [{exile: {target: [{not: land}, permanent, {mana_value: {at_most: 1}}]}}]}
    - cost: [{loyalty: -5}]
      do:
        - {note: {target: player, as: foe}}
        - {note_amount: {count: {each: card, in: exile, of: {that: foe}}}, as: number}
        - {damage: {that: number}, to: {that: foe}, from: self}
        - {gain_life: {that: number}}

- card: Elektra, Femme Fatale
  cost: "{3}{R}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Assassin, Hero]
  power: 3
  toughness: 2
  abilities:
    - whenever: {enters: self}
      do: [{may: [{damage: 2, to: you, from: self}], then: [{trigger: [{damage: 4, to: {target: creature}, from: self}]}]}]

- card: Iron Fist, Living Weapon
  cost: "{2}{R}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Warrior, Hero]
  power: 2
  toughness: 3
  abilities:
    - whenever: {cast: [spell, {targeting: [creature, {controller: you}]}], player: you}
      do:
        - effect:
            affects: self
            with:
              - {gain: {cost: [tap_symbol], do: [{damage: {power: self}, to: {target: [another, any_target]}, from: self}]}}
          until: end_of_turn

- card: Barbarian Bully
  cost: "{2}{R}"
  types: Creature
  subtypes: [Human, Barbarian]
  power: 2
  toughness: 2
  abilities:
    - cost: [{discard: {choose: card, in: hand, of: you, at_random: yes}}]
      do:
        - {may: [{damage: 4, to: actor, from: self}], by: {each: player}, as: taken}
        - {if: {not: {did: taken}}, then: [{effect: {affects: self, with: [{boost: [2, 2]}]}, until: end_of_turn}]}
      only: [{times_a_turn: 1}]

- card: Flaming Gambit
  cost: "{X}{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: {any: [player, planeswalker]}, as: it}}
        - {note: {choose: creature, of: actor, up_to: yes}, by: {controller_of: {that: it}}, as: shield}
        - if: {exists: {that: shield}}
          then: [{damage: X, to: {that: shield}, from: self}]
          else: [{damage: X, to: {that: it}, from: self}]
    - {flashback: [{mana: "{X}{R}{R}"}]}

- card: Stench of Evil
  cost: "{2}{B}{B}"
  types: Sorcery
  abilities:
    - spell:
        - {destroy: {each: {subtype: Plains}}, as: lands}
        - for_each: {that: lands}
          do:
            - pay: [{mana: "{2}"}]
              by: {controller_of: {that: each}}
              else: [{damage: 1, to: {controller_of: {that: each}}, from: self}]

- card: Elder Spawn
  cost: "{4}{U}{U}{U}"
  types: Creature
  subtypes: Spawn
  power: 6
  toughness: 6
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - pay: [{sacrifice: {choose: {subtype: Island}, of: you}}]
          else: [{sacrifice: self}, {damage: 6, to: you, from: self}]
    - {cant: {blocked_by: self, other: [{color: R}, creature]}}

- card: Cyclone
  cost: "{2}{G}{G}"
  types: Enchantment
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - {put_counters: wind, on: self, amount: 1}
        - pay: [{mana: "{G}", times: {counters: wind, of: self}}]
          then: [{damage: {counters: wind, of: self}, to: {each: {any: [creature, player]}}, from: self}]
          else: [{sacrifice: self}]

- card: Gargantuan Gorilla
  cost: "{4}{G}{G}{G}"
  types: Creature
  subtypes: Ape
  power: 7
  toughness: 7
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - pay: [{sacrifice: {choose: {subtype: Forest}, of: you}, as: forest}]
          then:
            - if: {check: {that: forest}, is: snow}
              then: [{effect: {affects: self, with: [{gain: trample}]}, until: end_of_turn}]
          else: [{sacrifice: self}, {damage: 7, to: you, from: self}]
    - cost: [tap_symbol]
      do:
        - {damage: {power: self}, to: {target: [another, creature], as: target1}, from: self}
        - {damage: {power: {that: target1}}, to: self, from: {that: target1}}

- card: Consuming Ferocity
  cost: "{1}{R}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - {enchant: [{not: {subtype: Wall}}, creature]}
    - {affects: enchanted, with: [{boost: [1, 0]}]}
    - whenever: {step: upkeep, player: you}
      do:
        - {put_counters: +1/+0, on: enchanted, amount: 1}
        - if: {number: {counters: +1/+0, of: enchanted}, is: {at_least: 3}}
          then:
            - {damage: {power: enchanted}, to: {controller_of: enchanted}, from: enchanted}
            - {destroy: enchanted, no_regeneration: yes}

- card: Sentinel Tower
  cost: "{4}"
  types: Artifact
  abilities:
    - whenever: {cast: [{any: [instant, sorcery]}, spell], provided: {turn_of: you}}
      do: [{damage: {plus: [1, {earlier: {cast: [{any: [instant, sorcery]}, spell]}}]}, to: {target: any_target}, from: self}]

- card: Thunderwave
  cost: "{2}{R}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {roll: 20, as: die}
        - {if: {number: {that: die}, is: {at_most: 9}}, then: [{damage: 3, to: {each: creature}, from: self}]}
        - if: {number: {that: die}, is: [{at_least: 10}, {at_most: 19}]}
          then: [{damage: 3, to: {except: {choose: creature, up_to: yes}, from: {each: creature}}, from: self}]
        - if: {number: {that: die}, is: {at_least: 20}}
          then: [{damage: 6, to: {each: [creature, {controller: opponent}]}, from: self}]

- card: Cerebral Vortex
  cost: "{1}{U}{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: player, as: it}}
        - {draw: 2, by: {that: it}}
        - {damage: {occurrences: {draws: {is: {that: it}}}}, to: {that: it}, from: self}

- card: Builder's Bane
  cost: "{X}{X}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {destroy: {target: artifact, count: X}, as: wrecks}
        - damage: {count: {those: {that: wrecks}, which: [binned, {controller: {is: {that: candidate}}}]}}
          to: {each: player}
          from: self

- card: Hellfire
  cost: "{2}{B}{B}{B}"
  types: Sorcery
  abilities:
    - spell:
        - {destroy: {each: [{not: {color: B}}, creature]}, as: dead}
        - {damage: {plus: [{count: {those: {that: dead}, which: binned}}, 3]}, to: you, from: self}

- card: Cosmic Horror
  cost: "{3}{B}{B}{B}"
  types: Creature
  subtypes: Horror
  power: 7
  toughness: 7
  abilities:
    - first strike
    - whenever: {step: upkeep, player: you}
      do:
        - pay: [{mana: "{3}{B}{B}{B}"}]
          else: [{destroy: self, as: end}, {if: {did: end}, then: [{damage: 7, to: you, from: self}]}]

- card: Ichneumon Druid
  cost: "{1}{G}{G}"
  types: Creature
  subtypes: [Human, Druid]
  power: 1
  toughness: 1
  abilities:
    - whenever: {cast: [instant, spell], player: opponent, nth: {at_least: 2}}
      do: [{damage: 4, to: {that: player}, from: self}]

- card: Archery Training
  cost: "{W}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - {enchant: [creature]}
    - {whenever: {step: upkeep, player: you}, do: [{may: [{put_counters: arrow, on: self, amount: 1}]}]}
    - affects: enchanted
      with:
        - gain:
            cost: [tap_symbol]
            do: [{damage: {counters: arrow, of: granter}, to: {target: [{any: [attacking, blocking]}, creature]}, from: self}]

- card: Sunfire Torch
  cost: "{R}"
  types: Artifact
  subtypes: Equipment
  abilities:
    - affects: enchanted
      with:
        - {boost: [1, 0]}
        - gain:
            whenever: {attacks: self}
            do: [{pay: [{sacrifice: granter}], then: [{trigger: [{damage: 2, to: {target: any_target}, from: self}]}]}]
    - {equip: [{mana: "{1}"}]}

- card: Spare Dagger
  cost: "{1}"
  types: Artifact
  subtypes: Equipment
  abilities:
    - affects: enchanted
      with:
        - {boost: [1, 0]}
        - gain:
            whenever: {attacks: self}
            do: [{pay: [{sacrifice: granter}], then: [{trigger: [{damage: 1, to: {target: any_target}, from: self}]}]}]
    - {equip: [{mana: "{1}"}]}

- card: Gnostro, Voice of the Crags
  cost: "{1}{U}{R}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: Chimera
  power: 3
  toughness: 3
  abilities:
    - cost: [tap_symbol]
      do:
        - modes:
            - {do: [{scry: {occurrences: {cast: spell, player: you}}}]}
            - {do: [{damage: {occurrences: {cast: spell, player: you}}, to: {target: creature}, from: self}]}
            - {do: [{gain_life: {occurrences: {cast: spell, player: you}}}]}

- card: Jaws, Relentless Predator
  cost: "{3}{R}{R}"
  supertypes: Legendary
  types: Creature
  subtypes: Shark
  power: 5
  toughness: 5
  abilities:
    - trample
    - haste
    - {whenever: {deals_damage: self, to: player, combat: yes}, do: [{create: {predefined: Blood}, count: {that: amount}}]}
    - whenever: [{sacrificed: [{not: creature}, artifact]}, {destroyed: [{not: creature}, artifact]}]
      do: [{damage: 1, to: {each: opponent}, from: self}]

- card: Firesong and Sunspeaker
  cost: "{4}{R}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: [Minotaur, Cleric]
  power: 4
  toughness: 6
  abilities:
    - affects: {each: [{color: R}, {any: [instant, sorcery]}, spell, {controller: you}], in: stack}
      with: [{gain: lifelink}]
    - whenever: {gains_life: you, provided: {check: {that: source}, is: [{color: W}, {any: [instant, sorcery]}, spell]}}
      do: [{damage: 3, to: {target: {any: [creature, player]}}, from: self}]

- card: Bronze Bombshell
  cost: "{4}"
  types: [Artifact, Creature]
  subtypes: Construct
  power: 4
  toughness: 1
  abilities:
    - when: {check: self, is: {not: {owner: you}}}
      do: [{sacrifice: self, as: blast}, {if: {did: blast}, then: [{damage: 7, to: you, from: self}]}]

- card: Vivien's Invocation
  cost: "{5}{G}{G}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {top: 7, of: you}, as: seen}
        - {look: {that: seen}}
        - {move: {choose: [creature, card], among: {that: seen}, up_to: yes, as: taken}, to: battlefield, as: beast}
        - {move: {except: {that: taken}, from: {that: seen}}, to: library, position: bottom, at_random: yes}
        - if: {check: {that: beast}, is: creature}
          then:
            - trigger:
                - {damage: {power: {that: beast}}, to: {target: [creature, {controller: opponent}]}, from: {that: beast}}

- card: Immard, the Stormcleaver
  cost: "{1}{U}{R}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Soldier]
  power: 4
  toughness: 4
  abilities:
    - whenever: [{enters: self}, {attacks: self}]
      do:
        - either: [{put_counters: charge, on: self, amount: 1}, {remove_counters: charge, from: self, amount: 1, as: spent}]
        - if: {did: spent}
          then:
            - trigger:
                - modes:
                    - {do: [{damage: 4, to: {target: any_target}, from: self}]}
                    - do: [{effect: {affects: self, with: [{gain: lifelink}, {gain: indestructible}]}, until: end_of_turn}]

- card: Gimli, Mournful Avenger
  cost: "{1}{R}{G}"
  supertypes: Legendary
  types: Creature
  subtypes: [Dwarf, Warrior]
  power: 3
  toughness: 2
  abilities:
    - affects: self
      with: [{gain: indestructible}]
      while: {number: {occurrences: {dies: [creature, {controller: you}]}}, is: {at_least: 2}}
    - whenever: {dies: [another, creature, {controller: you}]}
      do:
        - {put_counters: +1/+1, on: self, amount: 1}
        - if: {number: times_resolved, is: {equals: 3}}
          then: [{trigger: [{fight: self, with: {target: [creature, {not: {controller: you}}], up_to: yes}}]}]
