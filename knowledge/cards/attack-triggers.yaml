# Cards that set something off as creatures attack, in words of their own.
- version: 1

- card: Myr Battlesphere
  cost: "{7}"
  types: [Artifact, Creature]
  subtypes: [Myr, Construct]
  power: 4
  toughness: 7
  abilities:
    - whenever: {enters: self}
      do: [{create: {name: "", types: [Artifact, Creature], subtypes: Myr, colors: [], power: 1, toughness: 1}, count: 4}]
    - whenever: {attacks: self}
      do:
        - pay: [{tap: {choose: [untapped, {subtype: Myr}], of: you, count: any}, as: helpers}]
          then:
            - {effect: {affects: self, with: [{boost: [{count: {that: helpers}}, 0]}]}, until: end_of_turn}
            - {damage: {count: {that: helpers}}, to: {attacked_by: self}, from: self}

- card: Tenuous Truce
  cost: "{1}{W}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - {enchant: opponent}
    - {whenever: {step: end, player: enchanted}, do: [{draw: 1, by: [you, {that: player}]}]}
    - whenever:
        - {declares_attack: you, provided: {check: you, is: {on_the_attack: {is: {same_side_as: enchanted}}}}}
        - {declares_attack: enchanted, provided: {check: enchanted, is: {on_the_attack: {is: {same_side_as: you}}}}}
      do: [{sacrifice: self}]

- card: Jumbo Cactuar
  cost: "{5}{G}{G}"
  types: Creature
  subtypes: Plant
  power: 1
  toughness: 7
  abilities:
    - {whenever: {attacks: self}, do: [{effect: {affects: self, with: [{boost: [9999, 0]}]}, until: end_of_turn}]}

- card: Fortune, Loyal Steed
  cost: "{2}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: [Beast, Mount]
  power: 2
  toughness: 4
  abilities:
    - {whenever: {enters: self}, do: [{scry: 2}]}
    - whenever: {attacks: self, provided: {check: self, is: {marked: saddled}}}
      do:
        - effect:
            whenever: {step: end of combat}
            do:
              - exile:
                  - self
                  - choose: [creature, {such_that: {happened: {saddles: {is: {that: candidate}}, other: self}}}]
                    up_to: yes
                as: away
              - {move: {that: away}, to: battlefield, under: owner}
          once: yes
    - {saddle: 1}

- card: Kamiz, Obscura Oculus
  cost: "{1}{W}{U}{B}"
  supertypes: Legendary
  types: Creature
  subtypes: [Octopus, Rogue]
  power: 2
  toughness: 4
  abilities:
    - whenever: {declares_attack: you}
      do:
        - {note: {target: [attacking, creature], as: spy}}
        - {effect: {cant: {blocked_by: {is: {that: spy}}, other: anything}}, until: end_of_turn}
        - {connive: {that: spy}}
        - {note: {choose: [attacking, creature, {power: {at_most: {minus: [{power: {that: spy}}, 1]}}}]}, as: ally}
        - {effect: {affects: {that: ally}, with: [{gain: double strike}]}, until: end_of_turn}

- card: Identity Thief
  cost: "{2}{U}{U}"
  types: Creature
  subtypes: Shapeshifter
  power: 0
  toughness: 3
  abilities:
    - whenever: {attacks: self}
      do:
        - may: [{exile: {target: [another, {not: token}, creature], as: victim}}]
          then:
            - {effect: {affects: self, with: [{copy: {that: victim}}]}, until: end_of_turn}
            - {effect: {whenever: {step: end}, do: [{move: {that: victim}, to: battlefield, under: owner}]}, once: yes}

- card: Suppressor Skyguard
  cost: "{2}{W}{U}"
  types: Creature
  subtypes: [Human, Knight]
  power: 2
  toughness: 4
  abilities:
    - flying
    - whenever: {declares_attack_on: player, to: you}
      if: {exists: {each: [opponent, {not: {is: {that: object}}}, {not: under_attack}]}}
      do: [{effect: {prevent: {deals_damage: anything, to: you, combat: yes}}, until: end_of_combat}]

- card: Vulpine Harvester
  cost: "{3}{W}"
  types: Creature
  subtypes: [Phyrexian, Fox]
  power: 3
  toughness: 3
  abilities:
    - whenever: {attacks: [{subtype: Phyrexian}, {controller: you}]}
      batched: yes
      do:
        - {note: {target: [artifact, card], in: graveyard, of: you, as: relic}}
        - if: {check: {that: relic}, is: {mana_value: {at_most: {power: {that: object}}}}}
          then: [{move: {that: relic}, to: battlefield}]

- card: Skanos Dragonheart
  cost: "{4}{G}"
  supertypes: Legendary
  types: Creature
  subtypes: [Dragon, Ranger]
  power: 4
  toughness: 4
  abilities:
    - whenever: {attacks: self}
      do:
        - note_amount:
            greatest: {power: {that: candidate}}
            among: [{each: [another, {subtype: Dragon}], of: you}, {each: [{subtype: Dragon}, card], in: graveyard, of: you}]
          as: size
        - {effect: {affects: self, with: [{boost: [{that: size}, {that: size}]}]}, until: end_of_turn}
    - {no_game_effect: commander}

- card: Mirkwood Trapper
  cost: "{1}{G}{U}"
  types: Creature
  subtypes: [Elf, Scout]
  power: 1
  toughness: 4
  abilities:
    - whenever: {declares_attack_on: player, to: you}
      do: [{effect: {affects: {target: [attacking, creature]}, with: [{boost: [-2, 0]}]}, until: end_of_turn}]
    - whenever: {declares_attack: player}
      if: {check: {that: object}, is: {not: {on_the_attack: you}}}
      do:
        - {note: {choose: [attacking, creature]}, by: {that: object}, as: favored}
        - {effect: {affects: {that: favored}, with: [{boost: [2, 0]}]}, until: end_of_turn}

- card: Sophina, Spearsage Deserter
  cost: "{2}{R}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Soldier]
  power: 4
  toughness: 4
  abilities:
    - menace
    - {whenever: {attacks: self}, do: [{investigate: {count: {each: [{not: token}, attacking, creature]}}}]}
    - {no_game_effect: commander}

- card: Jurin, Leading the Charge
  cost: "{4}{R}{R}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Barbarian]
  power: 4
  toughness: 6
  abilities:
    - haste
    - {must: {becomes_blocked: self}}
    - whenever: {attacks: self}
      do:
        - effect:
            affects: {each: [creature, {attacking_at: player}], of: you}
            with: [{boost: [{count: {each: creature, of: {attacked_by: {that: candidate}}}}, 0]}]
          until: end_of_turn

- card: Curse of Inertia
  cost: "{2}{U}"
  types: Enchantment
  subtypes: [Aura, Curse]
  abilities:
    - {enchant: player}
    - whenever: {declares_attack_on: player, to: enchanted}
      do:
        - {note: {target: permanent, chooser: {that: object}, as: it}}
        - {may: [{either: [{tap: {that: it}}, {untap: {that: it}}]}], by: {that: object}}

- card: Agrus Kos, Wojek Veteran
  cost: "{3}{R}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Soldier]
  power: 3
  toughness: 3
  abilities:
    - whenever: {attacks: self}
      do:
        - {effect: {affects: {each: [attacking, {color: R}, creature]}, with: [{boost: [2, 0]}]}, until: end_of_turn}
        - {effect: {affects: {each: [attacking, {color: W}, creature]}, with: [{boost: [0, 2]}]}, until: end_of_turn}

- card: Kitesail Skirmisher
  cost: "{3}{U}"
  types: Creature
  subtypes: [Human, Pirate]
  power: 3
  toughness: 1
  abilities:
    - flying
    - whenever: {attacks: self}
      do:
        - effect: {affects: {target: [another, creature, {attacking_at: {is: {attacked_by: self}}}]}, with: [{gain: flying}]}
          until: end_of_turn
    - {encore: [{mana: "{4}{U}"}]}

- card: Total War
  cost: "{3}{R}"
  types: Enchantment
  abilities:
    - whenever: {declares_attack: player}
      do:
        - destroy:
            each:
              - untapped
              - {not: {subtype: Wall}}
              - creature
              - {not: {such_that: {this_combat: {attacks: {is: {that: candidate}}}}}}
              - {not: newly_controlled}
            of: {that: object}

- card: Mob Mentality
  cost: "{R}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - {enchant: [creature]}
    - {affects: enchanted, with: [{gain: trample}]}
    - whenever:
        declares_attack: you
        provided: {not: {exists: {each: [{not: {subtype: Wall}}, creature, {not: attacking}], of: you}}}
      do: [{effect: {affects: enchanted, with: [{boost: [{count: {each: [attacking, creature]}}, 0]}]}, until: end_of_turn}]

- card: Canal Courier
  cost: "{5}{U}"
  types: Creature
  subtypes: [Human, Rogue]
  power: 3
  toughness: 5
  abilities:
    - {whenever: {enters: self}, do: [become_monarch]}
    - whenever:
        attacks: self
        to: player
        provided: {exists: {each: [another, creature, {attacking_at: [player, {not: {is: {that: to}}}]}]}}
      do: [{effect: {cant: {blocked_by: self, other: anything}}, until: end_of_combat}]

- card: Creepy Puppeteer
  cost: "{3}{R}"
  types: Creature
  subtypes: [Human, Rogue]
  power: 4
  toughness: 3
  abilities:
    - haste
    - whenever: {attacks: self}
      if:
        number: {count: {each: [another, creature, {such_that: {this_combat: {attacks: {is: {that: candidate}}}}}]}}
        is: {equals: 1}
      do:
        - may:
            - effect:
                affects: {each: [another, creature, {such_that: {this_combat: {attacks: {is: {that: candidate}}}}}]}
                with: [{base_power: 4}, {base_toughness: 3}]
              until: end_of_turn

- card: Bioplasm
  cost: "{3}{G}{G}"
  types: Creature
  subtypes: Ooze
  power: 4
  toughness: 4
  abilities:
    - whenever: {attacks: self}
      do:
        - {exile: {top: 1, of: you}, as: food}
        - if: {check: {that: food}, is: creature}
          then:
            - effect: {affects: self, with: [{boost: [{power: {that: food}}, {toughness: {that: food}}]}]}
              until: end_of_turn

- card: Human Torch
  cost: "{3}{R}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Hero]
  power: 3
  toughness: 2
  abilities:
    - whenever: {step: combat, player: you}
      if: {number: {occurrences: {cast: [{not: creature}, spell], player: you}}, is: {at_least: 1}}
      do: [{effect: {affects: self, with: [{gain: flying}, {gain: double strike}, {gain: haste}]}, until: end_of_turn}]
    - whenever: {attacks: self}
      do:
        - pay: [{mana: "{R}{G}{W}{U}"}]
          then:
            - effect:
                whenever: {deals_damage: self, to: opponent, combat: yes}
                do: [{damage: {that: amount}, to: {each: [opponent, {not: {is: {that: to}}}]}, from: self}]
              until: end_of_turn

- card: Kratos, Stoic Father
  cost: "{2}{R}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: [God, Warrior]
  power: 4
  toughness: 4
  abilities:
    - whenever: {attacks: [{subtype: God}, {controller: you}]}
      batched: yes
      do: [{put_counters: experience, on: actor, amount: 1}]
    - {whenever: {dies: [{subtype: God}]}, do: [{put_counters: experience, on: actor, amount: 1}]}
    - whenever: {step: end, player: you}
      do: [{put_counters: +1/+1, on: {target: creature}, amount: {counters: experience, of: you}}]
    - {no_game_effect: commander}

- card: The Kingpin of Crime
  cost: "{1}{W}{B}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Villain]
  power: 1
  toughness: 5
  abilities:
    - extort
    - whenever: {declares_attack: you}
      do:
        - pay: [{pay_life: 2}]
          then:
            - effect:
                assigns_by_toughness:
                  - creature
                  - {controller: you}
                  - {such_that: {number: {toughness: {that: candidate}}, is: {not: {at_most: {power: {that: candidate}}}}}}
              until: end_of_turn

- card: Eumidian Wastewaker
  cost: "{2}{B}{B}"
  types: Creature
  subtypes: [Insect, Cleric]
  power: 4
  toughness: 4
  abilities:
    - whenever: {attacks: self}
      do:
        - do:
            - either:
                - {discard: {choose: card, in: hand, of: actor}, as: lost}
                - {sacrifice: {choose: permanent, of: actor}, as: lost}
          by: [you, defending_player]
        - {draw: {count: {those: {that: lost}, which: [land, card, binned]}}}
    - {encore: [{mana: "{6}{B}{B}"}]}

- card: The Sentry, Golden Guardian
  cost: "{3}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Hero]
  power: 5
  toughness: 5
  abilities:
    - flying
    - vigilance
    - indestructible
    - whenever: {enters: self}
      do:
        - create:
            name: The Void
            supertypes: Legendary
            types: Creature
            subtypes: [Horror, Villain]
            colors: [B]
            power: 5
            toughness: 5
            abilities: [flying, indestructible, {must: {attacks: self}}]
          by: {target: opponent}

- card: Icingdeath, Frost Tyrant
  cost: "{2}{W}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: Dragon
  power: 4
  toughness: 3
  abilities:
    - flying
    - vigilance
    - whenever: {dies: self}
      do:
        - create:
            name: "Icingdeath, Frost Tongue"
            supertypes: Legendary
            types: Artifact
            subtypes: Equipment
            colors: [W]
            abilities:
              - {affects: enchanted, with: [{boost: [2, 0]}]}
              - {whenever: {attacks: enchanted}, do: [{tap: {target: creature, of: defending_player}}]}
              - {equip: [{mana: "{2}"}]}
