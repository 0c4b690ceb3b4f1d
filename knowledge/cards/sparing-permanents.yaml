# Permanents that pick what is destroyed or sacrificed in a way of their own.
- version: 1

- card: The Eternal Wanderer
  cost: "{4}{W}{W}"
  supertypes: [Legendary]
  types: [Planeswalker]
  loyalty: 5
  abilities:
    - cant:
        - attacks: creature
          to: self
          provided: {number: {count: {each: {declared_against: self}}}, is: {not: {at_most: 1}}}
    - cost: [{loyalty: 1}]
      do:
        - {exile: {target: {any: [artifact, creature]}, up_to: yes, as: target1}}
        - {note: {owner_of: {that: target1}}, as: owner}
        - effect:
            whenever: [{step: end, player: {is: {that: owner}}}]
            do: [{move: {that: target1}, to: battlefield, under: owner}]
          once: yes
    - cost: [{loyalty: 0}]
      do:
        - create:
            name: ""
            abilities:
              - double strike
            types: [Creature]
            subtypes: [Samurai]
            colors: [W]
            power: 2
            toughness: 2
    - cost: [{loyalty: -4}]
      do:
        - {for_each: {each: player}, do: [{note: {choose: creature, of: {that: each}}, as: spared}]}
        - sacrifice: {except: {that: spared}, from: {each: creature, of: actor}}
          by: {each: player}

- card: Amalia Benavides Aguirre
  cost: "{W}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Vampire, Scout]
  power: 2
  toughness: 2
  abilities:
    - {ward: [{pay_life: 3}]}
    - whenever: [{gains_life: you}]
      do:
        - {explore: self}
        - if: {number: {power: self}, is: {equals: 20}}
          then: [{destroy: {each: [another, creature]}}]

- card: Fall of the First Civilization
  layout: saga
  cost: "{2}{W}"
  types: [Enchantment]
  subtypes: [Saga]
  abilities:
    - whenever: [{counter_put: self, kind: lore}]
      chapter: [1]
      do: [{draw: 2, by: [you, {target: opponent}]}]
    - whenever: [{counter_put: self, kind: lore}]
      chapter: [2]
      do: [{exile: {target: [artifact, {controller: opponent}]}}]
    - whenever: [{counter_put: self, kind: lore}]
      chapter: [3]
      do:
        - note: {choose: [{not: land}, permanent], of: actor, count: 3}
          by: {each: player}
          as: spared
        - {destroy: {except: {that: spared}, from: {each: [{not: land}, permanent]}}}

- card: Urza's Sylex
  cost: "{3}"
  supertypes: [Legendary]
  types: [Artifact]
  abilities:
    - cost: [{mana: "{2}{W}{W}"}, tap_symbol, {exile: self}]
      do:
        - {note: {choose: land, of: actor, count: 6}, by: {each: player}, as: spared}
        - {destroy: {except: {that: spared}, from: {each: permanent}}}
      only: [as_sorcery]
    - whenever: [{moves: self, from: battlefield, to: exile}]
      do:
        - pay: [{mana: "{2}"}]
          then:
            - {search: [planeswalker, card], as: outcome1}
            - {reveal: {that: outcome1}}
            - {move: {that: outcome1}, to: hand}
            - shuffle

- card: Selfless Glyphweaver // Deadly Vanity
  layout: modal_dfc
  faces:
    - name: Selfless Glyphweaver
      cost: "{2}{W}"
      types: [Creature]
      subtypes: [Human, Cleric]
      power: 2
      toughness: 3
      abilities:
        - cost: [{exile: self}]
          do:
            - effect:
                affects: {each: [creature, {controller: you}]}
                with: [{gain: indestructible}]
              until: end_of_turn
    - name: Deadly Vanity
      cost: "{5}{B}{B}{B}"
      types: [Sorcery]
      abilities:
        - spell:
            - destroy:
                except: {choose: {any: [creature, planeswalker]}}
                from: {each: {any: [creature, planeswalker]}}

- card: Phyrexian Dreadnought
  cost: "{1}"
  types: [Artifact, Creature]
  subtypes: [Phyrexian, Dreadnought]
  power: 12
  toughness: 12
  abilities:
    - trample
    - whenever: [{enters: self}]
      do:
        - pay:
            - {note: {choose: creature, of: actor, count: any}, as: fodder}
            - {require: {number: {power: {that: fodder}}, is: {at_least: 12}}}
            - {sacrifice: {that: fodder}}
          else: [{sacrifice: self}]

- card: Spreading Plague
  cost: "{4}{B}"
  types: [Enchantment]
  abilities:
    - whenever: [{enters: creature}]
      do:
        - destroy:
            each: [creature, {not: {is: {that: object}}}, {color: {colors_of: {that: object}}}]
          no_regeneration: yes

- card: Xathrid Demon
  cost: "{3}{B}{B}{B}"
  types: [Creature]
  subtypes: [Demon]
  power: 7
  toughness: 7
  abilities:
    - flying
    - trample
    - whenever: [{step: upkeep, player: you}]
      do:
        - {sacrifice: {choose: [another, creature], of: actor}, as: victim}
        - if: {did: victim}
          then: [{lose_life: {power: {that: victim}}, by: {each: opponent}}]
          else: [{tap: self}, {lose_life: 7}]

- card: Soul Tithe
  cost: "{1}{W}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [{not: land}, permanent]}
    - whenever: [{step: upkeep, player: {is: {controller_of: enchanted}}}]
      do:
        - pay: [{mana: "{1}", times: {mana_value: enchanted}}]
          by: {that: player}
          else: [{sacrifice: enchanted, by: actor}]

- card: Eye of Singularity
  cost: "{3}{W}"
  supertypes: [World]
  types: [Enchantment]
  abilities:
    - whenever: [{enters: self}]
      do:
        - destroy:
            each:
              - permanent
              - {not: [basic, land]}
              - {has_namesakes: {at_least: 2}, among: permanent}
          no_regeneration: yes
    - whenever: [{enters: [permanent, {not: [basic, land]}]}]
      do:
        - destroy:
            each: [permanent, {not: {is: {that: object}}}, {named: {names_of: {that: object}}}]
          no_regeneration: yes

- card: Knight of the Mists
  cost: "{2}{U}"
  types: [Creature]
  subtypes: [Human, Knight]
  power: 2
  toughness: 2
  abilities:
    - flanking
    - whenever: [{enters: self}]
      do:
        - pay: [{mana: "{U}"}]
          else: [{destroy: {target: {subtype: Knight}}, no_regeneration: yes}]

- card: Sundering Titan
  cost: "{8}"
  types: [Artifact, Creature]
  subtypes: [Golem]
  power: 7
  toughness: 10
  abilities:
    - whenever: [{enters: self}, {leaves: self}]
      do:
        - destroy:
            - {choose: [land, {subtype: Plains}]}
            - {choose: [land, {subtype: Island}]}
            - {choose: [land, {subtype: Swamp}]}
            - {choose: [land, {subtype: Mountain}]}
            - {choose: [land, {subtype: Forest}]}

- card: Ouphe Vandals
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Ouphe, Rogue]
  power: 2
  toughness: 2
  abilities:
    - cost: [{mana: "{G}"}, {sacrifice: self}]
      do:
        - counter: {target: [activated_ability, {from_source: artifact}], in: [stack], as: ability}
        - {destroy: {source_of: {that: ability}}}

- card: Venomous Fangs
  cost: "{2}{G}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [creature]}
    - {whenever: [{deals_damage: enchanted, to: [creature]}], do: [{destroy: {that: to}}]}

- card: Saw
  cost: "{2}"
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - {affects: enchanted, with: [{boost: [2, 0]}]}
    - whenever: [{attacks: enchanted}]
      do:
        - pay:
            - sacrifice: {choose: [permanent, {not: self}, {not: {is: {that: object}}}], of: actor}
          then: [{draw: 1}]
    - {equip: [{mana: "{2}"}]}

- card: Soul Ransom
  cost: "{2}{U}{B}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [creature]}
    - {affects: enchanted, with: [{control: you}]}
    - cost: [{discard: {choose: card, count: 2, in: [hand], of: actor}}]
      do:
        - {note: {controller_of: self}, as: captor}
        - {sacrifice: self, by: {that: captor}}
        - {draw: 2, by: {that: captor}}
      only: [any_player, {if: {check: self, is: {controller: opponent}}}]

- card: Pharika's Spawn
  cost: "{3}{B}"
  types: [Creature]
  subtypes: [Gorgon]
  power: 3
  toughness: 4
  abilities:
    - escape:
        - {mana: "{5}{B}"}
        - {exile: {choose: [another, card], count: 3, in: [graveyard], of: you}}
    - {enters_with: "+1/+1", amount: 2, if: {check: self, is: {cast_with: escape}}}
    - whenever: [{enters: self}]
      if: {check: self, is: {cast_with: escape}}
      do:
        - sacrifice: {choose: [{not: {subtype: Gorgon}}, creature], of: actor}
          by: {each: opponent}

- card: Callous Sell-Sword // Burn Together
  layout: adventure
  faces:
    - name: Callous Sell-Sword
      cost: "{1}{B}"
      types: [Creature]
      subtypes: [Human, Soldier]
      power: 2
      toughness: 2
      abilities:
        - {enters_with: "+1/+1", amount: {occurrences: {dies: [creature, {controller: you}]}}}
    - name: Burn Together
      cost: "{R}"
      types: [Sorcery]
      subtypes: [Adventure]
      abilities:
        - spell:
            - {note: {target: [creature, {controller: you}], as: target1}}
            - damage: {power: {that: target1}}
              to: {target: [{not: {is: {that: target1}}}, any_target]}
              from: {that: target1}
            - {sacrifice: {that: target1}}

- card: Hold for Ransom
  cost: "{1}{W}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [creature]}
    - {cant: [{attacks: enchanted}, {blocks: enchanted}]}
    - affects: enchanted
      with:
        - gain:
            cost: [{mana: "{7}"}]
            do: [{do: [{sacrifice: granter}, {draw: 1}], by: {controller_of: granter}}]
            only: [as_sorcery]

- card: Ayesha Tanaka
  cost: "{W}{W}{U}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Artificer]
  power: 2
  toughness: 2
  abilities:
    - banding
    - cost: [tap_symbol]
      do:
        - {note: {target: [activated_ability, {from_source: artifact}], in: [stack], as: ability}}
        - pay: [{mana: "{W}"}]
          by: {controller_of: {that: ability}}
          else: [{counter: {that: ability}}]
