# Cards that say what can't block or be blocked, or what that costs, in words of their own.
- version: 1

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

- card: Ydwen Efreet
  cost: "{R}{R}{R}"
  types: Creature
  subtypes: Efreet
  power: 3
  toughness: 6
  abilities:
    - whenever: {blocks: self}
      do: [{flip_coin: [], else: [{undo_block: self}, {effect: {cant: {blocks: self}}, until: end_of_turn}]}]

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

- card: Heat Wave
  cost: "{2}{R}"
  types: Enchantment
  abilities:
    - {cumulative upkeep: [{mana: "{R}"}]}
    - {cant: {blocks_creature: [{color: U}, creature], other: [creature, {controller: you}]}}
    - {attack_tax: [{pay_life: 1}], for: {blocks: [{not: {color: U}}, creature, {declared_blocking: {controller: you}}]}}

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
                {prevent: {deals_damage: {any: [{is: {that: it}}, [creature, {blocked_by_creature: {is: {that: it}}}]]}, combat: yes}}
              until: end_of_combat

- card: Ironclaw Curse
  cost: "{R}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - {enchant: [creature]}
    - {affects: enchanted, with: [{boost: [0, -1]}]}
    - {cant: {blocks_creature: enchanted, other: [creature, {power: {at_least: {toughness: enchanted}}}]}}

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

- card: Pompous Gadabout
  cost: "{2}{G}"
  types: Creature
  subtypes: [Human, Citizen]
  power: 4
  toughness: 2
  abilities:
    - {affects: self, with: [{gain: hexproof}], while: {turn_of: you}}
    - {cant: {blocked_by: self, other: [creature, {not: {such_that: {exists: {names_of: {that: candidate}}}}}]}}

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

- card: Twins of Discord
  cost: "{7}"
  types: Creature
  subtypes: Eldrazi
  power: 8
  toughness: 6
  abilities:
    - whenever: {declares_attack: you}
      do:
        - {choose_parity: yes, as: quality}
        - {effect: {cant: {blocks: [creature, {mana_value: {parity: {that: quality}}}]}}, until: end_of_turn}
    - {affects: {each: [another, colorless, creature, {controller: you}]}, with: [{gain: {bloodthirst: 2}}]}

- card: White Tiger, Ava Ayala
  cost: "{1}{G}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Hero]
  power: 2
  toughness: 2
  abilities:
    - cost: [{mana: "{5}{G}"}]
      do:
        - {put_counters: +1/+1, on: self, amount: 1}
        - create:
            name: The Tiger God
            supertypes: Legendary
            types: Creature
            subtypes: [Cat, God]
            colors: [G]
            power: 4
            toughness: 4
            abilities: [{blockers: self, at_most: 1}]
      only: [once]
      keyword: power-up

- card: Cybernetica Datasmith
  cost: "{1}{U}{B}"
  types: [Artifact, Creature]
  subtypes: [Human, Artificer]
  power: 0
  toughness: 1
  abilities:
    - {protection: [{subtype: Robot}]}
    - cost: [{mana: "{U}"}, tap_symbol]
      do:
        - {draw: 1, by: {target: player, as: drawer}}
        - create:
            name: ""
            types: [Artifact, Creature]
            subtypes: Robot
            colors: []
            power: 4
            toughness: 4
            abilities: [{cant: {blocks: self}}]
          by: {target: [player, {not: {is: {that: drawer}}}]}
