# Permanents whose triggered abilities deal damage in amounts, or to recipients, that only they describe.
- version: 1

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

- card: Imminent Doom
  cost: "{2}{R}"
  types: Enchantment
  abilities:
    - {enters_with: doom, amount: 1}
    - whenever: {cast: [spell, {mana_value: {equals: {counters: doom, of: self}}}], player: you}
      do:
        - {damage: {mana_value: {that: object}}, to: {target: any_target}, from: self}
        - {put_counters: doom, on: self, amount: 1}

- card: Purging Scythe
  cost: "{5}"
  types: Artifact
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - damage: 2
          to: {choose: [creature, {toughness: {equals: {least: {toughness: {that: candidate}}, among: {each: creature}}}}]}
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
        - damage: {plus: [3, {total: {deals_damage: [anything, {not: player}, {not: self}, {named: Blazing Effigy}], to: self}}]}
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
            - if: {check: {that: forest}, is: [snow, permanent]}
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
