# Cards that change who attacks or blocks what, or how combat damage is assigned, in words of their own.
- version: 1

- card: Portal Manipulator
  cost: "{2}{W/U}{W/U}"
  types: Creature
  subtypes: [Human, Wizard]
  power: 3
  toughness: 2
  abilities:
    - flash
    - whenever: {enters: self, provided: {during: attackers}}
      do:
        - {note: {target: player, as: foe}}
        - start_attacking: {target: [attacking, creature, {not: {controller: {is: {that: foe}}}}], count: any}
          against: {that: foe}

- card: Balduvian Warlord
  cost: "{3}{R}"
  types: Creature
  subtypes: [Human, Barbarian]
  power: 3
  toughness: 2
  abilities:
    - cost: [tap_symbol]
      do:
        - {note: {target: [blocking, creature], as: blocker}}
        - {undo_block: {that: blocker}}
        - {start_blocking: {that: blocker}, against: {choose: [attacking, creature]}}
      only: [{if: {during: blockers}}]

- card: Defensive Formation
  cost: "{W}"
  types: Enchantment
  abilities:
    - {divides_damage_of: [creature, {attacking_at: you}]}

- card: The Black Gate
  supertypes: Legendary
  types: Land
  subtypes: Gate
  abilities:
    - {enters_tapped: self, unless_pay: [{pay_life: 3}]}
    - {cost: [tap_symbol], do: [{add: "{B}"}]}
    - cost: [{mana: "{1}{B}"}, tap_symbol]
      do:
        - note:
            choose:
              - player
              - such_that:
                  number: {life: {that: candidate}}
                  is: {equals: {greatest: {life: {that: candidate}}, among: {each: player}}}
          as: leader
        - effect: {cant: {blocked_by: {is: {target: creature}}, other: [creature, {controller: {is: {that: leader}}}]}}
          until: end_of_turn

- card: Illusionist's Gambit
  cost: "{2}{U}{U}"
  types: Instant
  abilities:
    - {cast_only: [{if: [{turn_of: opponent}, {during: blockers}]}], from: stack}
    - spell:
        - {note: {each: [attacking, creature]}, as: army}
        - {remove_from_combat: {that: army}}
        - {untap: {that: army}}
        - {note_amount: combats_to_come, as: later}
        - extra_combat
        - effect: {must: {attacks: {is: {that: army}}, provided: {number: combats_to_come, is: {equals: {that: later}}}}}
          until: end_of_turn
        - effect:
            cant:
              attacks: {is: {that: army}}
              to: {any: [you, [planeswalker, {controller: you}]]}
              provided: {number: combats_to_come, is: {equals: {that: later}}}
          until: end_of_turn

- card: Elturel Survivors
  cost: "{3}{R}"
  types: Creature
  subtypes: [Tiefling, Peasant]
  power: 0
  toughness: 4
  abilities:
    - trample
    - myriad
    - affects: self
      with: [{boost: [{count: {each: land, of: defending_player}}, 0]}]
      while: {check: self, is: attacking}

- card: Call for Aid
  cost: "{4}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: opponent, as: ally}}
        - {note: {each: creature, of: {that: ally}}, as: host}
        - {effect: {affects: {that: host}, with: [{control: you}]}, until: end_of_turn}
        - {untap: {that: host}}
        - {effect: {affects: {that: host}, with: [{gain: haste}]}, until: end_of_turn}
        - {effect: {cant: {attacks: [creature, {controller: you}], to: {is: {that: ally}}}}, until: end_of_turn}
        - {effect: {cant: {sacrificed: {is: {that: host}}, player: you}}, until: end_of_turn}

- card: Godsend
  cost: "{1}{W}{W}"
  supertypes: Legendary
  types: Artifact
  subtypes: Equipment
  abilities:
    - {affects: enchanted, with: [{boost: [3, 3]}]}
    - whenever:
        - {blocks: enchanted}
        - {becomes_blocked: enchanted, provided: {exists: {each: {blocking_creature: enchanted}}}}
      do:
        - may:
            - exile:
                choose:
                  - creature
                  - {any: [{blocking_creature: {is: {that: object}}}, {blocked_by_creature: {is: {that: object}}}]}
    - {cant: {cast: {named: {names_of: {exiled_with: self}}}, player: opponent}}
    - {equip: [{mana: "{3}"}]}

- card: Ride Down
  cost: "{R}{W}"
  types: Instant
  abilities:
    - spell:
        - {destroy: {target: [blocking, creature], as: blocker}}
        - effect:
            affects:
              each:
                - creature
                - {such_that: {this_combat: {blocked_by: {is: {that: candidate}}, other: {is: {that: blocker}}}}}
            with: [{gain: trample}]
          until: end_of_turn

- card: Glorfindel, Dauntless Rescuer
  cost: "{2}{G}"
  supertypes: Legendary
  types: Creature
  subtypes: [Elf, Noble]
  power: 3
  toughness: 2
  abilities:
    - whenever: {scries: you}
      do:
        - modes:
            - {do: [{effect: {must: {becomes_blocked: self}}, until: end_of_turn}]}
            - {do: [{effect: {blockers: self, at_most: 1}, until: end_of_turn}]}
        - {effect: {affects: self, with: [{boost: [1, 1]}]}, until: end_of_turn}

- card: Delif's Cone
  cost: "{0}"
  types: Artifact
  abilities:
    - cost: [tap_symbol, {sacrifice: self}]
      do:
        - {note: {target: creature, of: you, as: it}}
        - effect:
            whenever: {unblocked: {is: {that: it}}}
            do:
              - may: [{gain_life: {power: {that: it}}}]
                then: [{effect: {assigns_no_damage: {is: {that: it}}}, until: end_of_turn}]
          until: end_of_turn

- card: Delif's Cube
  cost: "{1}"
  types: Artifact
  abilities:
    - cost: [{mana: "{2}"}, tap_symbol]
      do:
        - {note: {target: creature, of: you, as: it}}
        - effect:
            whenever: {unblocked: {is: {that: it}}}
            do:
              - {effect: {assigns_no_damage: {is: {that: it}}}, until: end_of_turn}
              - {put_counters: cube, on: self, amount: 1}
          until: end_of_turn
    - {cost: [{mana: "{2}"}, {remove_counters: cube, from: self, amount: 1}], do: [{regenerate: {target: creature}}]}

- card: Trial of Agony
  cost: "{R}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: [creature, {controller: opponent}, {jointly: the same controller}], count: 2, as: pair}}
        - {note: {choose: creature, among: {that: pair}}, by: {controller_of: {that: pair}}, as: burnt}
        - {damage: 5, to: {that: burnt}, from: self}
        - {effect: {cant: {blocks: {is: {except: {that: burnt}, from: {that: pair}}}}}, until: end_of_turn}

- card: Become the Pilot
  cost: "{3}{U}{U}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - {enchant: [{not: commander}, creature]}
    - {affects: enchanted, with: [{control: you}]}
    - {affects: enchanted, with: [{boost: [2, 2]}]}
    - cant:
        blocked_by:
          - enchanted
          - not: {attacking_at: {any: [{is: {owner_of: enchanted}}, [permanent, {controller: {is: {owner_of: enchanted}}}]]}}
        other: anything

- card: Phyrexian Marauder
  cost: "{X}"
  types: [Artifact, Creature]
  subtypes: [Phyrexian, Construct]
  power: 0
  toughness: 0
  abilities:
    - {enters_with: +1/+1, amount: X}
    - {cant: {blocks: self}}
    - {attack_tax: [{mana: "{1}", times: {counters: +1/+1, of: self}}], for: {attacks: self}}

- card: Myr Prototype
  cost: "{5}"
  types: [Artifact, Creature]
  subtypes: Myr
  power: 2
  toughness: 2
  abilities:
    - {whenever: {step: upkeep, player: you}, do: [{put_counters: +1/+1, on: self, amount: 1}]}
    - {attack_tax: [{mana: "{1}", times: {counters: +1/+1, of: self}}], for: {attacks: self}}
    - {attack_tax: [{mana: "{1}", times: {counters: +1/+1, of: self}}], for: {blocks: self}}

- card: Triton Tactics
  cost: "{U}"
  types: Instant
  abilities:
    - spell:
        - effect: {affects: {target: creature, count: 2, up_to: yes, as: pair}, with: [{boost: [0, 3]}]}
          until: end_of_turn
        - {untap: {that: pair}}
        - effect:
            whenever: {step: end of combat}
            do:
              - note:
                  each: [creature, {such_that: {happened: {blocked_by: {is: {that: candidate}}, other: {is: {that: pair}}}}}]
                as: held
              - {tap: {that: held}}
              - effect: {cant: {becomes_untapped: {is: {that: held}}, in_untap_step: yes}}
                until: {next_untap: {controller_of: {that: held}}}
          until: end_of_turn
          once: yes

- card: Serene Master
  cost: "{1}{W}"
  types: Creature
  subtypes: [Human, Monk]
  power: 0
  toughness: 2
  abilities:
    - whenever: {blocks: self}
      do:
        - {note: {target: [creature, {blocked_by_creature: self}], as: foe}}
        - if: {exists: {present: self}}
          then:
            - {note_amount: {power: self}, as: own}
            - {effect: {affects: self, with: [{base_power: {power: {that: foe}}}]}, until: end_of_combat}
            - {effect: {affects: {that: foe}, with: [{base_power: {that: own}}]}, until: end_of_combat}

- card: Defiant Vanguard
  cost: "{2}{W}"
  types: Creature
  subtypes: [Human, Rebel]
  power: 2
  toughness: 2
  abilities:
    - whenever: {blocks: self}
      do:
        - effect:
            whenever: {step: end of combat}
            do:
              - destroy:
                  - self
                  - {each: [creature, {such_that: {happened: {blocks_creature: self, other: {is: {that: candidate}}}}}]}
          once: yes
    - cost: [{mana: "{5}"}, tap_symbol]
      do:
        - {search: [{subtype: Rebel}, permanent_card, {mana_value: {at_most: 4}}], as: outcome1}
        - {move: {that: outcome1}, to: battlefield}
        - shuffle

- card: Gaze of the Gorgon
  cost: "{3}{B/G}"
  types: Instant
  abilities:
    - spell:
        - {regenerate: {target: creature, as: it}}
        - effect:
            whenever: {step: end of combat}
            do:
              - destroy:
                  each:
                    - creature
                    - such_that:
                        any:
                          - {happened: {blocks_creature: {is: {that: candidate}}, other: {is: {that: it}}}}
                          - {happened: {blocked_by: {is: {that: candidate}}, other: {is: {that: it}}}}
          until: end_of_turn
          once: yes

- card: Venomous Breath
  cost: "{3}{G}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, as: it}}
        - effect:
            whenever: {step: end of combat}
            do:
              - destroy:
                  each:
                    - creature
                    - such_that:
                        any:
                          - {happened: {blocks_creature: {is: {that: candidate}}, other: {is: {that: it}}}}
                          - {happened: {blocked_by: {is: {that: candidate}}, other: {is: {that: it}}}}
          until: end_of_turn
          once: yes

- card: Glyph of Doom
  cost: "{B}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: [{subtype: Wall}, creature], as: wall}}
        - effect:
            whenever: {step: end of combat}
            do:
              - destroy:
                  each: [creature, {such_that: {happened: {blocked_by: {is: {that: candidate}}, other: {is: {that: wall}}}}}]
          until: end_of_turn
          once: yes

- card: False Orders
  cost: "{R}"
  types: Instant
  abilities:
    - {cast_only: [{if: {during: blockers}}], from: stack}
    - spell:
        - {note: {target: creature, of: defending_player, as: it}}
        - {undo_block: {that: it}}
        - {may: [{start_blocking: {that: it}, against: {choose: [attacking, creature]}}]}

- card: Ydwen Efreet
  cost: "{R}{R}{R}"
  types: Creature
  subtypes: Efreet
  power: 3
  toughness: 6
  abilities:
    - whenever: {blocks: self}
      do: [{flip_coin: [], else: [{undo_block: self}, {effect: {cant: {blocks: self}}, until: end_of_turn}]}]

- card: No Quarter
  cost: "{3}{R}"
  types: Enchantment
  abilities:
    - whenever:
        blocked_by: creature
        other: creature
        provided: {check: {that: other}, is: {power: {at_most: {minus: [{power: {that: object}}, 1]}}}}
      do: [{destroy: {that: other}}]
    - whenever:
        blocks_creature: creature
        other: creature
        provided: {check: {that: other}, is: {power: {at_most: {minus: [{power: {that: object}}, 1]}}}}
      do: [{destroy: {that: other}}]

- card: Venom
  cost: "{1}{G}{G}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - {enchant: [creature]}
    - whenever:
        - {blocks_creature: enchanted, other: [{not: {subtype: Wall}}, creature]}
        - {blocked_by: enchanted, other: [{not: {subtype: Wall}}, creature]}
      do:
        - {note: {that: other}, as: foe}
        - {effect: {whenever: {step: end of combat}, do: [{destroy: {that: foe}}]}, once: yes}

- card: Basalt Golem
  cost: "{5}"
  types: [Artifact, Creature]
  subtypes: Golem
  power: 2
  toughness: 4
  abilities:
    - {cant: {blocked_by: self, other: [artifact, creature]}}
    - whenever: {blocked_by: self, other: creature}
      do:
        - {note: {that: other}, as: foe}
        - effect:
            whenever: {step: end of combat}
            do:
              - {sacrifice: {that: foe}, by: {controller_of: {that: foe}}, as: gone}
              - if: {did: gone}
                then:
                  - create:
                      {name: "", types: [Artifact, Creature], subtypes: Wall, power: 0, toughness: 2, abilities: [defender]}
                    by: {controller_of: {that: foe}}
          once: yes

- card: Laccolith Rig
  cost: "{R}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - {enchant: [creature]}
    - whenever: {becomes_blocked: enchanted}
      do:
        - may: [{damage: {power: {that: object}}, to: {target: creature}, from: {that: object}}]
          then: [{effect: {assigns_no_damage: {is: {that: object}}}, until: end_of_turn}]

- card: Gaze of Pain
  cost: "{1}{B}"
  types: Sorcery
  abilities:
    - spell:
        - effect:
            whenever: {unblocked: [creature, {controller: you}]}
            do:
              - may: [{damage: {power: {that: object}}, to: {target: creature}, from: {that: object}}]
                then: [{effect: {assigns_no_damage: {is: {that: object}}}, until: end_of_turn}]
          until: end_of_turn

- card: Farrel's Mantle
  cost: "{2}{W}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - {enchant: [creature]}
    - whenever: {unblocked: enchanted}
      do:
        - may:
            - damage: {plus: [{power: {that: object}}, 2]}
              to: {target: [creature, {not: {is: {that: object}}}]}
              from: {that: object}
          by: {controller_of: {that: object}}
          then: [{effect: {assigns_no_damage: {is: {that: object}}}, until: end_of_turn}]

- card: Expedition Lookout
  cost: "{1}{U}"
  types: Creature
  subtypes: [Merfolk, Rogue]
  power: 2
  toughness: 3
  abilities:
    - defender
    - attacks_despite_defender: self
      while:
        exists:
          each:
            - opponent
            - {such_that: {number: {count: {each: card, in: graveyard, of: {that: candidate}}}, is: {at_least: 8}}}
    - cant: {blocked_by: self, other: anything}
      while:
        exists:
          each:
            - opponent
            - {such_that: {number: {count: {each: card, in: graveyard, of: {that: candidate}}}, is: {at_least: 8}}}

- card: Sentinel
  cost: "{4}"
  types: [Artifact, Creature]
  subtypes: Shapeshifter
  power: 1
  toughness: 1
  abilities:
    - cost: [{mana: "{0}"}]
      do:
        - {note: {target: [creature, {any: [{blocking_creature: self}, {blocked_by_creature: self}]}], as: foe}}
        - {effect: {affects: self, with: [{base_toughness: {plus: [1, {power: {that: foe}}]}}]}}

- card: Sworn Defender
  cost: "{2}{W}{W}"
  types: Creature
  subtypes: [Human, Knight]
  power: 1
  toughness: 3
  abilities:
    - cost: [{mana: "{1}"}]
      do:
        - {note: {target: [creature, {any: [{blocking_creature: self}, {blocked_by_creature: self}]}], as: foe}}
        - effect:
            affects: self
            with: [{base_power: {minus: [{toughness: {that: foe}}, 1]}}, {base_toughness: {plus: [1, {power: {that: foe}}]}}]
          until: end_of_turn

- card: Rumbling Ruin
  cost: "{5}{R}"
  types: Creature
  subtypes: Elemental
  power: 6
  toughness: 6
  abilities:
    - whenever: {enters: self}
      do:
        - {note_amount: {counters: +1/+1, of: {each: creature, of: you}}, as: number}
        - effect: {cant: {blocks: [creature, {controller: opponent}, {power: {at_most: {that: number}}}]}}
          until: end_of_turn

- card: Walking Desecration
  cost: "{2}{B}"
  types: Creature
  subtypes: Zombie
  power: 1
  toughness: 1
  abilities:
    - cost: [{mana: "{B}"}, tap_symbol]
      do:
        - {pick: creature type, as: tribe}
        - {effect: {must: {attacks: [creature, {subtype: {that: tribe}}]}}, until: end_of_turn}

- card: Heat Wave
  cost: "{2}{R}"
  types: Enchantment
  abilities:
    - {cumulative upkeep: [{mana: "{R}"}]}
    - {cant: {blocks_creature: [{color: U}, creature], other: [creature, {controller: you}]}}
    - {attack_tax: [{pay_life: 1}], for: {blocks: [{not: {color: U}}, creature, {declared_blocking: {controller: you}}]}}

- card: Akron Legionnaire
  cost: "{6}{W}{W}"
  types: Creature
  subtypes: [Giant, Soldier]
  power: 8
  toughness: 4
  abilities:
    - {cant: {attacks: [creature, {controller: you}, {not: artifact}, {not: {named: Akron Legionnaire}}]}}

- card: Sewers of Estark
  cost: "{2}{B}{B}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, as: it}}
        - if: {check: {that: it}, is: attacking}
          then: [{effect: {cant: {blocked_by: {is: {that: it}}, other: anything}}, until: end_of_turn}]
        - if: {check: {that: it}, is: blocking}
          then:
            - effect:
                {prevent: {deals_damage: {any: [{is: {that: it}}, {blocked_by_creature: {is: {that: it}}}]}, combat: yes}}
              until: end_of_combat

- card: Feint
  cost: "{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: [attacking, creature], as: it}}
        - {tap: {each: [creature, {blocking_creature: {is: {that: it}}}]}}
        - effect: {prevent: {deals_damage: {any: [{is: {that: it}}, {blocking_creature: {is: {that: it}}}]}, combat: yes}}
          until: end_of_turn

- card: Tidal Flats
  cost: "{U}"
  types: Enchantment
  abilities:
    - cost: [{mana: "{U}{U}"}]
      do:
        - for_each: {each: [attacking, creature, {not: {has: flying}}]}
          do:
            - pay: [{mana: "{1}"}]
              by: {controller_of: {that: each}}
              else:
                - effect:
                    affects: {each: [creature, {blocking_creature: {is: {that: each}}}], of: you}
                    with: [{gain: first strike}]
                  until: end_of_turn

- card: Goblin Flotilla
  cost: "{2}{R}"
  types: Creature
  subtypes: Goblin
  power: 2
  toughness: 2
  abilities:
    - {landwalk: [land, {subtype: Island}]}
    - whenever: {step: combat}
      do:
        - pay: [{mana: "{R}"}]
          else:
            - effect:
                whenever: [{blocks_creature: self, other: creature}, {blocked_by: self, other: creature}]
                do: [{effect: {affects: {that: other}, with: [{gain: first strike}]}, until: end_of_turn}]
              until: end_of_combat

- card: Ironclaw Curse
  cost: "{R}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - {enchant: [creature]}
    - {affects: enchanted, with: [{boost: [0, -1]}]}
    - {cant: {blocks_creature: enchanted, other: [creature, {power: {at_least: {toughness: enchanted}}}]}}

- card: Flowering Lumberknot
  cost: "{3}{G}"
  types: Creature
  subtypes: Treefolk
  power: 5
  toughness: 5
  abilities:
    - {cant: [{attacks: self}, {blocks: self}], while: {not: {check: {paired_with: self}, is: {has: soulbond}}}}

- card: Righteous Indignation
  cost: "{2}{W}"
  types: Enchantment
  abilities:
    - whenever: {blocks_creature: creature, other: [{color: [B, R]}, creature]}
      do: [{effect: {affects: {that: object}, with: [{boost: [1, 1]}]}, until: end_of_turn}]

- card: Concussive Bolt
  cost: "{3}{R}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {damage: 4, to: {target: {any: [player, planeswalker]}, as: it}, from: self}
        - if: {number: {count: {each: artifact, of: you}}, is: {at_least: 3}}
          then:
            - {note: {controller_of: {that: it}}, as: foe}
            - {effect: {cant: {blocks: [creature, {controller: {is: {that: foe}}}]}}, until: end_of_turn}

- card: Arcum's Whistle
  cost: "{3}"
  types: Artifact
  abilities:
    - cost: [{mana: "{3}"}, tap_symbol]
      do:
        - {note: {target: [{not: {subtype: Wall}}, creature, {not: newly_controlled}], of: active_player, as: it}}
        - pay: [{mana: "{1}", times: {mana_value: {that: it}}}]
          by: active_player
          else:
            - {effect: {must: {attacks: {is: {that: it}}}}, until: end_of_turn}
            - effect:
                whenever: {step: end}
                do: [{if: {not: {happened: {attacks: {is: {that: it}}}}}, then: [{destroy: {that: it}}]}]
              once: yes
      only: [{if: [{during: [upkeep, draw, main, combat]}, first_combat]}]

- card: Pompous Gadabout
  cost: "{2}{G}"
  types: Creature
  subtypes: [Human, Citizen]
  power: 4
  toughness: 2
  abilities:
    - {affects: self, with: [{gain: hexproof}], while: {turn_of: you}}
    - {cant: {blocked_by: self, other: [creature, {not: {such_that: {exists: {names_of: {that: candidate}}}}}]}}

- card: Wolverine, Claws Out
  cost: "{3}{G}"
  supertypes: Legendary
  types: Creature
  subtypes: [Mutant, Berserker, Hero]
  power: 2
  toughness: 5
  abilities:
    - {assigns_as_unblocked: self}
    - whenever: {attacks: [{subtype: Mutant}, {controller: you}]}
      do: [{effect: {affects: {that: object}, with: [{boost: [{doubling: {power: {that: object}}}, 0]}]}, until: end_of_turn}]

- card: Mythos of Vadrok
  cost: "{2}{R}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {damage: 5, to: {target: {any: [creature, planeswalker]}, count: any, as: them}, from: self, divided: yes}
        - if:
            - {number: {mana_spent: self, type: W}, is: {at_least: 1}}
            - {number: {mana_spent: self, type: U}, is: {at_least: 1}}
          then:
            - effect: {cant: [{attacks: {is: {that: them}}}, {blocks: {is: {that: them}}}, {activated: {is: {that: them}}}]}
              until: your_next_turn

- card: Opportunistic Dragon
  cost: "{2}{R}{R}"
  types: Creature
  subtypes: Dragon
  power: 4
  toughness: 3
  abilities:
    - flying
    - whenever: {enters: self}
      do:
        - {note: {target: [{any: [{subtype: Human}, artifact]}, {controller: opponent}], as: prize}}
        - effect: {affects: {that: prize}, with: [{control: you}, lose_abilities]}
          until: {no_longer: {check: self, is: {in: battlefield}}}
        - effect: {cant: [{attacks: {is: {that: prize}}}, {blocks: {is: {that: prize}}}]}
          until: {no_longer: {check: self, is: {in: battlefield}}}

- card: Agility Bobblehead
  cost: "{3}"
  types: Artifact
  subtypes: Bobblehead
  abilities:
    - {cost: [tap_symbol], do: [{add: {one_type: any_color}}]}
    - cost: [{mana: "{3}"}, tap_symbol]
      do:
        - effect:
            affects: {target: creature, of: you, count: {count: {each: {subtype: Bobblehead}, of: you}}, up_to: yes, as: them}
            with: [{gain: haste}]
          until: end_of_turn
        - {effect: {cant: {blocked_by: {is: {that: them}}, other: {not: [creature, {has: haste}]}}}, until: end_of_turn}

- card: Galactus, Devourer of Worlds
  cost: "{10}"
  supertypes: Legendary
  types: Creature
  subtypes: [Elder, Alien]
  power: 12
  toughness: 12
  abilities:
    - flying
    - trample
    - indestructible
    - {whenever: {enters: self}, do: [{exile: {target: permanent}}]}
    - must:
        attacks: self
        to:
          - opponent
          - such_that:
              number: {life: {that: candidate}}
              is: {equals: {greatest: {life: {that: candidate}}, among: {each: opponent}}}
      while: {not: {exists: {each: [creature, {named: "Silver Surfer, Galactus's Herald"}], of: you}}}

- card: Furygale Flocking
  cost: "{8}{R}{R}"
  types: Sorcery
  abilities:
    - costs_less: "{1}"
      for: {cast: self}
      times: {count: {each: [{any: [instant, sorcery]}, card], in: graveyard, of: you}}
      from: stack
    - spell:
        - for_each: {each: opponent}
          do:
            - create:
                name: ""
                types: Creature
                subtypes: Elemental
                colors: [U, R]
                power: 3
                toughness: 3
                abilities: [flying]
              count: 2
              as: flock
            - {effect: {must: {attacks: {is: {that: flock}}, to: {is: {that: each}}}}, until: end_of_turn}
        - {effect: {affects: {that: flock}, with: [{gain: haste}]}, until: end_of_turn}

- card: The Brothers' War
  layout: saga
  cost: "{3}{R}"
  types: Enchantment
  subtypes: Saga
  abilities:
    - whenever: {counter_put: self, kind: lore}
      chapter: [1]
      do: [{create: {predefined: Powerstone}, count: 2, tapped: yes}]
    - whenever: {counter_put: self, kind: lore}
      chapter: [2]
      do:
        - {note: {target: player, count: 2, as: brothers}}
        - effect: {must: {attacks: [creature, {controller: {is: {that: brothers}}}], to: {is: {that: brothers}}}}
          until: your_next_turn
    - whenever: {counter_put: self, kind: lore}
      chapter: [3]
      do:
        - {note_amount: {count: {each: [artifact, {controller: you}]}}, as: x1}
        - {damage: {that: x1}, to: {target: any_target, as: target2}, from: self}
        - {damage: {that: x1}, to: {target: [{not: {is: {that: target2}}}, any_target]}, from: self, together: yes}

- card: Skrelv, Defector Mite
  cost: "{W}"
  supertypes: Legendary
  types: [Artifact, Creature]
  subtypes: [Phyrexian, Mite]
  power: 1
  toughness: 1
  abilities:
    - {toxic: 1}
    - {cant: {blocks: self}}
    - cost: [{mana: "{W/P}"}, tap_symbol]
      do:
        - {pick: color, as: hue}
        - effect:
            affects: {target: [another, creature], of: you, as: it}
            with: [{gain: {toxic: 1}}, {gain: {hexproof from: {color: {that: hue}}}}]
          until: end_of_turn
        - {effect: {cant: {blocked_by: {is: {that: it}}, other: [creature, {color: {that: hue}}]}}, until: end_of_turn}

- card: Sungold Sentinel
  cost: "{1}{W}"
  types: Creature
  subtypes: [Human, Soldier]
  power: 3
  toughness: 2
  abilities:
    - {whenever: [{enters: self}, {attacks: self}], do: [{exile: {target: card, up_to: yes, in: graveyard}}]}
    - cost: [{mana: "{1}{W}"}]
      do:
        - {pick: color, as: hue}
        - {effect: {affects: self, with: [{gain: {hexproof from: {color: {that: hue}}}}]}, until: end_of_turn}
        - {effect: {cant: {blocked_by: self, other: [creature, {color: {that: hue}}]}}, until: end_of_turn}
      only: [{if: {number: {distinct: powers, among: {each: creature, of: you}}, is: {at_least: 3}}}]

- card: Sab-Sunen, Luxa Embodied
  cost: "{3}{G}{U}"
  supertypes: Legendary
  types: Creature
  subtypes: God
  power: 6
  toughness: 6
  abilities:
    - reach
    - trample
    - indestructible
    - {cant: [{attacks: self}, {blocks: self}], while: {number: {counters: any, of: self}, is: {not: even}}}
    - whenever: {step: main, player: you}
      do:
        - {put_counters: +1/+1, on: self, amount: 1}
        - {if: {number: {counters: any, of: self}, is: {not: even}}, then: [{draw: 2}]}

- card: Gideon's Triumph
  cost: "{1}{W}"
  types: Instant
  abilities:
    - spell:
        - sacrifice:
            choose:
              - creature
              - such_that:
                  {any: [{happened: {attacks: {is: {that: candidate}}}}, {happened: {blocks: {is: {that: candidate}}}}]}
            of: actor
            count: {if: {exists: {each: [{subtype: Gideon}, planeswalker], of: you}}, then: 2, else: 1}
          by: {target: opponent}

- card: Might Makes Right
  cost: "{5}{R}"
  types: Enchantment
  abilities:
    - whenever: {step: combat, player: you}
      if:
        not:
          exists:
            each:
              - creature
              - {not: {controller: you}}
              - {power: {equals: {greatest: {power: {that: candidate}}, among: {each: creature}}}}
      do:
        - effect: {affects: {target: [creature, {controller: opponent}], as: it}, with: [{control: you}]}
          until: end_of_turn
        - {untap: {that: it}}
        - {effect: {affects: {that: it}, with: [{gain: haste}]}, until: end_of_turn}

- card: Triarch Stalker
  cost: "{3}{B}{B}"
  types: [Artifact, Creature]
  subtypes: Necron
  power: 4
  toughness: 5
  abilities:
    - {whenever: {step: combat, player: you}, do: [{pick: opponent, keep: yes}]}
    - {affects: {each: [creature, {attacking_at: {is: chosen}}]}, with: [{gain: menace}]}

- card: Wall of Tombstones
  cost: "{1}{B}"
  types: Creature
  subtypes: Wall
  power: 0
  toughness: 1
  abilities:
    - defender
    - whenever: {step: upkeep, player: you}
      do:
        - effect:
            affects: self
            with: [{base_toughness: {plus: [1, {count: {each: [creature, card], in: graveyard, of: you}}]}}]

- card: Protean Raider
  cost: "{1}{U}{R}"
  types: Creature
  subtypes: [Shapeshifter, Pirate]
  power: 2
  toughness: 2
  abilities:
    - {enters_as_copy: {choose: creature}, optional: yes, while: {happened: {declares_attack: you}}}
