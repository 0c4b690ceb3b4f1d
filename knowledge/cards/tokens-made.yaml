# Noncreature permanents that create tokens in a way of their own.
- version: 1

- card: "Nissa, Ascended Animist"
  cost: "{3}{G}{G}{G/P}{G/P}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Nissa]
  loyalty: 7
  abilities:
    - compleated
    - cost: [{loyalty: 1}]
      do:
        - create:
            name: ""
            types: [Creature]
            subtypes: [Phyrexian, Horror]
            colors: [G]
            power: {counters: loyalty, of: self}
            toughness: {counters: loyalty, of: self}
    - {cost: [{loyalty: -1}], do: [{destroy: {target: {any: [artifact, enchantment]}}}]}
    - cost: [{loyalty: -7}]
      do:
        - effect:
            affects: {each: [creature, {controller: you}]}
            with:
              - boost:
                  - {count: {each: [{subtype: Forest}, {controller: you}]}}
                  - {count: {each: [{subtype: Forest}, {controller: you}]}}
              - {gain: trample}
          until: end_of_turn

- card: Murmuration
  cost: "{4}{W}"
  types: [Enchantment]
  abilities:
    - {affects: {each: [{subtype: Bird}, {controller: you}]}, with: [{boost: [1, 1]}, {gain: vigilance}]}
    - whenever: {step: end, player: you}
      do:
        - create: {name: Storm Crow, types: Creature, subtypes: Bird, colors: U, power: 1, toughness: 2, abilities: [flying]}
          count: {occurrences: {cast: spell, player: you}}

- card: Visions of Phyrexia
  cost: "{2}{R}{R}"
  types: [Enchantment]
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - {note: {top: 1, of: you}, as: noted1}
        - {exile: {top: 1, of: you}}
        - {effect: {may_play: {that: noted1}}, until: end_of_turn}
    - whenever: {step: end, player: you}
      if:
        not: {any: [{happened: {played: card, from: exile, player: you}}, {happened: {cast: spell, from: exile, player: you}}]}
      do: [{create: {predefined: Powerstone}, tapped: yes}]

- card: Throne of Empires
  cost: "{4}"
  types: [Artifact]
  abilities:
    - cost: [{mana: "{1}"}, tap_symbol]
      do:
        - create: {name: "", types: Creature, subtypes: Soldier, colors: W, power: 1, toughness: 1}
          count:
            if:
              - {exists: {each: [artifact, {named: Crown of Empires}], of: you}}
              - {exists: {each: [artifact, {named: Scepter of Empires}], of: you}}
            then: 5
            else: 1

- card: Waking the Trolls
  layout: saga
  cost: "{4}{R}{G}"
  types: [Enchantment]
  subtypes: [Saga]
  abilities:
    - {whenever: {counter_put: self, kind: lore}, chapter: [1], do: [{destroy: {target: land}}]}
    - whenever: {counter_put: self, kind: lore}
      chapter: [2]
      do: [{move: {target: [land, card], in: graveyard}, to: battlefield}]
    - whenever: {counter_put: self, kind: lore}
      chapter: [3]
      do:
        - {note: {target: opponent, as: rival}}
        - create:
            name: ""
            types: Creature
            subtypes: [Troll, Warrior]
            colors: G
            power: 4
            toughness: 4
            abilities:
              - trample
          count: {greater: [0, {minus: [{count: {each: land, of: you}}, {count: {each: land, of: {that: rival}}}]}]}

- card: Sarkhan the Mad
  cost: "{3}{B}{R}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Sarkhan]
  loyalty: 7
  abilities:
    - cost: [{loyalty: 0}]
      do:
        - {note: {top: 1, of: you}, as: card}
        - {reveal: {that: card}}
        - {move: {that: card}, to: hand}
        - {damage: {mana_value: {that: card}}, to: self, from: self}
    - cost: [{loyalty: -2}]
      do:
        - {note: {target: creature, as: victim}}
        - {sacrifice: {that: victim}, by: {controller_of: {that: victim}}}
        - create: {name: "", types: Creature, subtypes: Dragon, colors: R, power: 5, toughness: 5, abilities: [flying]}
          by: {controller_of: {that: victim}}
    - cost: [{loyalty: -4}]
      do:
        - damage: {power: {that: dealer}}
          to: {target: {any: [player, planeswalker]}}
          from: {each: [{subtype: Dragon}, creature, {controller: you}]}

- card: Lightning Coils
  cost: "{3}"
  types: [Artifact]
  abilities:
    - {whenever: {dies: [{not: token}, creature, {controller: you}]}, do: [{put_counters: charge, on: self, amount: 1}]}
    - whenever: {step: upkeep, player: you}
      if: {check: self, is: {such_that: {number: {counters: charge, of: {that: candidate}}, is: {at_least: 5}}}}
      do:
        - {remove_counters: charge, from: self, amount: all, as: outcome1}
        - create: {name: "", abilities: [haste], types: [Creature], subtypes: [Elemental], colors: [R], power: 3, toughness: 1}
          count: {that: outcome1}
          as: outcome2
        - {effect: {whenever: {step: end}, do: [{exile: {that: outcome2}}]}, once: yes}

- card: Determined Iteration
  cost: "{1}{R}"
  types: [Enchantment]
  abilities:
    - whenever: {step: combat, player: you}
      do:
        - {populate: yes, as: token}
        - {effect: {affects: {that: token}, with: [{gain: haste}]}}
        - {effect: {whenever: {step: end}, do: [{sacrifice: {that: token}}]}, once: yes}

- card: Gutter Grime
  cost: "{4}{G}"
  types: [Enchantment]
  abilities:
    - whenever: {dies: [{not: token}, creature, {controller: you}]}
      do:
        - {put_counters: slime, on: self, amount: 1}
        - create:
            knowing_its_maker:
              name: ""
              types: Creature
              subtypes: Ooze
              colors: G
              abilities:
                - affects: self
                  defining: yes
                  with:
                    - {base_power: {counters: slime, of: {each: [permanent, {is: maker}]}}}
                    - {base_toughness: {counters: slime, of: {each: [permanent, {is: maker}]}}}

- card: Saproling Burst
  cost: "{4}{G}"
  types: [Enchantment]
  abilities:
    - {fading: 7}
    - cost: [{remove_counters: fade, from: self, amount: 1}]
      do:
        - create:
            knowing_its_maker:
              name: ""
              types: Creature
              subtypes: Saproling
              colors: G
              abilities:
                - affects: self
                  defining: yes
                  with:
                    - {base_power: {counters: fade, of: {each: [permanent, {is: maker}]}}}
                    - {base_toughness: {counters: fade, of: {each: [permanent, {is: maker}]}}}
    - {whenever: {leaves: self}, do: [{destroy: {each: [token, {created_with: self}]}, no_regeneration: yes}]}

- card: Kozilek's Unsealing
  cost: "{2}{U}"
  types: [Enchantment]
  abilities:
    - devoid
    - whenever: {cast: [creature, spell, {mana_value: [{at_least: 4}, {at_most: 6}]}], player: you}
      do:
        - create:
            name: ""
            types: Creature
            subtypes: [Eldrazi, Spawn]
            power: 0
            toughness: 1
            abilities:
              - {cost: [{sacrifice: self}], do: [{add: "{C}"}]}
          count: 2
    - {whenever: {cast: [creature, spell, {mana_value: {at_least: 7}}], player: you}, do: [{draw: 3}]}

- card: Eumidian Hatchery
  types: [Land]
  abilities:
    - {cost: [tap_symbol, {pay_life: 1}], do: [{add: "{B}"}, {put_counters: hatchling, on: self, amount: 1}]}
    - whenever: {dies: self}
      do:
        - create: {name: "", types: Creature, subtypes: Insect, colors: B, power: 1, toughness: 1, abilities: [flying]}
          count: {counters: hatchling, of: self}

- card: Phyrexian Processor
  cost: "{4}"
  types: [Artifact]
  abilities:
    - {as_enters: [{choose_number: {life: you}, as: paid}, {pay_life: {that: paid}}, {keep_number: {that: paid}}]}
    - cost: [{mana: "{4}"}, tap_symbol]
      do:
        - create:
            name: ""
            types: Creature
            subtypes: [Phyrexian, Minion]
            colors: B
            power: {number_among: chosen}
            toughness: {number_among: chosen}

- card: "Sarpadian Empires, Vol. VII"
  cost: "{3}"
  types: [Artifact]
  subtypes: [Book]
  abilities:
    - {as_enters: [{keep_choice: {choose: {one_among: [Citizen, Camarid, Thrull, Goblin, Saproling]}}}]}
    - cost: [{mana: "{3}"}, tap_symbol]
      do:
        - if: {check: chosen, is: {one_among: Citizen}}
          then: [{create: {name: "", types: Creature, subtypes: Citizen, colors: W, power: 1, toughness: 1}}]
        - if: {check: chosen, is: {one_among: Camarid}}
          then: [{create: {name: "", types: Creature, subtypes: Camarid, colors: U, power: 1, toughness: 1}}]
        - if: {check: chosen, is: {one_among: Thrull}}
          then: [{create: {name: "", types: Creature, subtypes: Thrull, colors: B, power: 1, toughness: 1}}]
        - if: {check: chosen, is: {one_among: Goblin}}
          then: [{create: {name: "", types: Creature, subtypes: Goblin, colors: R, power: 1, toughness: 1}}]
        - if: {check: chosen, is: {one_among: Saproling}}
          then: [{create: {name: "", types: Creature, subtypes: Saproling, colors: G, power: 1, toughness: 1}}]

- card: Dragon Cultist
  cost: "{4}{R}"
  supertypes: [Legendary]
  types: [Enchantment]
  subtypes: [Background]
  abilities:
    - affects: {each: [commander, creature, {owner: you}]}
      with:
        - gain:
            whenever: {step: end, player: you}
            if:
              happened:
                deals_damage:
                  - {controller: you}
                  - {such_that: {number: {total: {deals_damage: {is: {that: candidate}}}}, is: {at_least: 5}}}
            do:
              - {create: {name: "", types: Creature, subtypes: Dragon, colors: R, power: 4, toughness: 4, abilities: [flying]}}

- card: C.A.M.P.
  cost: "{3}"
  types: [Artifact]
  subtypes: [Fortification]
  abilities:
    - whenever: {tapped_for_mana: enchanted}
      do:
        - {put_counters: +1/+1, on: {target: [creature, {controller: you}], as: camper}, amount: 1}
        - {if: {check: {that: camper}, is: {color: types_produced}}, then: [{create: {predefined: Junk}}]}
    - {fortify: [{mana: "{3}"}]}

- card: Imperial Mask
  cost: "{4}{W}"
  types: [Enchantment]
  abilities:
    - whenever: {enters: self}
      if: {check: self, is: {not: token}}
      do: [{create: {copy_of: self}, by: {each: [player, {not: you}, {not: opponent}]}}]
    - {player_has: hexproof, who: you}
