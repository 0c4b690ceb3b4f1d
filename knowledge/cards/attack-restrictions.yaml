# Cards that say who must attack, who can't, or whom they attack, in words of their own.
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
        - effect: {must: {attacks: {is: {that: army}}, provided: {in_added_combat: {that: later}}}}
          until: end_of_turn
        - effect:
            cant:
              attacks: {is: {that: army}}
              to: {any: [you, [planeswalker, {controller: you}]]}
              provided: {in_added_combat: {that: later}}
          until: end_of_turn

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

- card: Akron Legionnaire
  cost: "{6}{W}{W}"
  types: Creature
  subtypes: [Giant, Soldier]
  power: 8
  toughness: 4
  abilities:
    - {cant: {attacks: [creature, {controller: you}, {not: artifact}, {not: {named: Akron Legionnaire}}]}}

- card: Flowering Lumberknot
  cost: "{3}{G}"
  types: Creature
  subtypes: Treefolk
  power: 5
  toughness: 5
  abilities:
    - {cant: [{attacks: self}, {blocks: self}], while: {not: {check: {paired_with: self}, is: {has: soulbond}}}}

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

- card: Mythos of Vadrok
  identity: [W, U, R]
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

- card: Chaos Dragon
  cost: "{1}{R}{R}"
  types: Creature
  subtypes: Dragon
  power: 4
  toughness: 4
  abilities:
    - flying
    - haste
    - {must: {attacks: self}}
    - whenever: {step: combat, player: you}
      do:
        - {roll: 20, by: {each: player}}
        - note:
            each:
              - opponent
              - such_that:
                  number: {last_roll: {that: candidate}}
                  is: {equals: {greatest: {last_roll: {that: candidate}}, among: {each: player}}}
          as: lucky
        - {effect: {cant: {attacks: self, to: {is: {same_side_as: {that: lucky}}}}}, until: end_of_combat}
