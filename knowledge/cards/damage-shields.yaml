# Cards that prevent, change or redirect damage in words of their own.
- version: 1

- card: Magma Pummeler
  cost: "{X}{R}{R}"
  types: Creature
  subtypes: Elemental
  power: 0
  toughness: 0
  abilities:
    - {enters_with: +1/+1, amount: X}
    - prevent: {deals_damage: anything, to: self, provided: {check: self, is: {has_counter: +1/+1}}}
      then:
        - {remove_counters: +1/+1, from: self, amount: {that: amount}, as: lost}
        - if: {number: {that: lost}, is: {at_least: 1}}
          then: [{trigger: [{damage: {that: lost}, to: {target: any_target}, from: self}]}]

- card: Bloatfly Swarm
  cost: "{3}{B}"
  types: Creature
  subtypes: [Insect, Mutant]
  power: 0
  toughness: 0
  abilities:
    - flying
    - {enters_with: +1/+1, amount: 5}
    - prevent: {deals_damage: anything, to: self, provided: {check: self, is: {has_counter: +1/+1}}}
      then:
        - {remove_counters: +1/+1, from: self, amount: {that: amount}, as: lost}
        - {put_counters: rad, on: {each: player}, amount: {that: lost}}

- card: Sokrates, Athenian Teacher
  cost: "{1}{W}{U}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Advisor]
  power: 0
  toughness: 4
  abilities:
    - defender
    - {affects: self, with: [{gain: hexproof}], while: {check: self, is: untapped}}
    - cost: [tap_symbol]
      do:
        - effect:
            affects: {target: creature}
            with:
              - gain:
                  prevent: {deals_damage: self, to: player, combat: yes}
                  then: [{draw: {half: {that: amount}, round: down}, by: [you, {that: to}]}]
          until: end_of_turn

- card: Sawhorn Nemesis
  cost: "{3}{R}"
  types: Creature
  subtypes: Dinosaur
  power: 2
  toughness: 4
  abilities:
    - {as_enters: [{pick: player, keep: yes}]}
    - if_would: {deals_damage: [anything, {not: player}], to: {any: [{is: chosen}, [permanent, {controller: {is: chosen}}]]}}
      amount: {times: [2, {that: amount}]}

- card: Ria Ivor, Bane of Bladehold
  cost: "{2}{W}{B}"
  supertypes: Legendary
  types: Creature
  subtypes: [Phyrexian, Knight]
  power: 3
  toughness: 4
  abilities:
    - battle cry
    - whenever: {step: combat, player: you}
      do:
        - {note: {target: creature, as: it}}
        - effect:
            prevent: {deals_damage: {is: {that: it}}, to: player, combat: yes}
            then:
              - create:
                  name: ""
                  types: [Artifact, Creature]
                  subtypes: [Phyrexian, Mite]
                  power: 1
                  toughness: 1
                  abilities: [{toxic: 1}, {cant: {blocks: self}}]
                count: {that: prevented}
          until: end_of_combat
          once: yes

- card: Terrifying Presence
  cost: "{1}{G}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, as: it}}
        - {effect: {prevent: {deals_damage: [creature, {not: {is: {that: it}}}], combat: yes}}, until: end_of_turn}

- card: Immortal Coil
  cost: "{2}{B}{B}"
  types: Artifact
  abilities:
    - {cost: [tap_symbol, {exile: {choose: card, count: 2, in: graveyard, of: you}}], do: [{draw: 1}]}
    - prevent: {deals_damage: anything, to: you}
      then: [{exile: {choose: card, count: {that: prevented}, in: graveyard, of: you}}]
    - {when: {number: {count: {each: card, in: graveyard, of: you}}, is: {equals: 0}}, do: [lose]}

- card: Spirit of Resistance
  cost: "{2}{W}"
  types: Enchantment
  abilities:
    - prevent: {deals_damage: anything, to: you}
      while: {number: {distinct: colors, among: {each: permanent, of: you}}, is: {equals: 5}}

- card: Inspire Awe
  cost: "{3}{G}"
  types: Instant
  abilities:
    - spell:
        - effect: {prevent: {deals_damage: {not: [creature, {any: [enchantment, {bearing: {subtype: Aura}}]}]}, combat: yes}}
          until: end_of_turn
        - {scry: 2}

- card: Wall of Vapor
  cost: "{3}{U}"
  types: Creature
  subtypes: Wall
  power: 0
  toughness: 1
  abilities:
    - defender
    - {prevent: {deals_damage: [creature, {blocked_by_creature: self}], to: self}}

- card: Armored Transport
  cost: "{3}"
  types: [Artifact, Creature]
  subtypes: Construct
  power: 2
  toughness: 1
  abilities:
    - {prevent: {deals_damage: [creature, {blocking_creature: self}], to: self, combat: yes}}

- card: Armament of Nyx
  cost: "{2}{W}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - {enchant: [creature]}
    - {affects: enchanted, with: [{gain: double strike}], while: {check: enchanted, is: enchantment}}
    - {prevent: {deals_damage: enchanted}, while: {check: enchanted, is: {not: enchantment}}}

- card: Plated Pegasus
  cost: "{2}{W}"
  types: Creature
  subtypes: Pegasus
  power: 1
  toughness: 2
  abilities:
    - flash
    - flying
    - {prevent: {deals_damage: spell}, amount: 1}

- card: Equal Treatment
  cost: "{1}{W}"
  types: Instant
  abilities:
    - {spell: [{effect: {if_would: {deals_damage: anything}, amount: 2}, until: end_of_turn}, {draw: 1}]}

- card: Well-Laid Plans
  cost: "{2}{U}"
  types: Enchantment
  abilities:
    - prevent:
        deals_damage: creature
        to: creature
        provided: {check: {that: to}, is: [{not: {is: {that: object}}}, {color: {colors_of: {that: object}}}]}

- card: Woolly Razorback
  cost: "{2}{W}{W}"
  types: Creature
  subtypes: [Boar, Beast]
  power: 7
  toughness: 7
  abilities:
    - {enters_with: ice, amount: 3}
    - {prevent: {deals_damage: self, combat: yes}, while: {check: self, is: {has_counter: ice}}}
    - {affects: self, with: [{gain: defender}], while: {check: self, is: {has_counter: ice}}}
    - {whenever: {blocks: self}, do: [{remove_counters: ice, from: self, amount: 1}]}

- card: Bronze Horse
  cost: "{7}"
  types: [Artifact, Creature]
  subtypes: Horse
  power: 4
  toughness: 4
  abilities:
    - trample
    - {prevent: {deals_damage: [spell, {targeting: self}], to: self}, while: {exists: {each: [another, creature], of: you}}}

- card: Captain's Maneuver
  cost: "{X}{R}{W}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: {any: [creature, planeswalker, player]}, as: first}}
        - {note: {target: [{any: [creature, planeswalker, player]}, {not: {is: {that: first}}}], as: second}}
        - effect: {redirect: {deals_damage: anything, to: {is: {that: first}}}, to: {that: second}, shield: X}
          until: end_of_turn

- card: Chromatic Armor
  cost: "{1}{W}{U}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - {enchant: [creature]}
    - {as_enters: [{pick: color, keep: yes}]}
    - {enters_with: sleight, amount: 1}
    - {prevent: {deals_damage: [anything, {not: player}, {color: chosen}], to: enchanted}}
    - cost: [{mana: "{X}"}]
      do: [{put_counters: sleight, on: self, amount: 1}, {pick: color, keep: yes}]
      only: [{x_is: {counters: sleight, of: self}}]

- card: Samite Ministration
  cost: "{1}{W}"
  types: Instant
  abilities:
    - spell:
        - {note: {choose: [anything, {not: player}, choosable_source], in: [battlefield, stack]}, as: threat}
        - effect:
            prevent: {deals_damage: {chosen_source: {that: threat}}, to: you}
            then:
              - if: [{number: {that: prevented}, is: {at_least: 1}}, {check: {that: object}, is: {color: [B, R]}}]
                then: [{trigger: [{gain_life: {that: prevented}}]}]
          until: end_of_turn

- card: Kill-Suit Cultist
  cost: "{R}"
  types: Creature
  subtypes: [Goblin, Berserker]
  power: 1
  toughness: 1
  abilities:
    - {must: {attacks: self}}
    - cost: [{mana: "{B}"}, {sacrifice: self}]
      do:
        - {note: {target: creature, as: it}}
        - effect: {if_would: {deals_damage: anything, to: {is: {that: it}}}, instead: [{destroy: {that: it}}]}
          until: end_of_turn
          once: yes

- card: Pyramids
  cost: "{6}"
  types: Artifact
  abilities:
    - cost: [{mana: "{2}"}]
      do:
        - modes:
            - {do: [{destroy: {target: [{subtype: Aura}, {attached_to: land}]}}]}
            - do:
                - {note: {target: land, as: it}}
                - effect: {if_would: {destroyed: {is: {that: it}}}, instead: [{heal: {that: it}}]}
                  until: end_of_turn
                  once: yes

- card: Sunfire Balm
  cost: "{2}{W}"
  types: Instant
  abilities:
    - spell:
        - effect: {prevent: {deals_damage: anything, to: {is: {target: any_target}}}, shield: 4, then: []}
          until: end_of_turn
    - {cycling: [{mana: "{1}{W}"}]}
    - whenever: {cycled: self, player: you}
      do:
        - {note: {target: any_target, as: it}}
        - {may: [{effect: {prevent: {deals_damage: anything, to: {is: {that: it}}}, shield: 1}, until: end_of_turn}]}

- card: Elvish Healer
  cost: "{2}{W}"
  types: Creature
  subtypes: [Elf, Cleric]
  power: 1
  toughness: 2
  abilities:
    - cost: [tap_symbol]
      do:
        - {note: {target: any_target, as: it}}
        - effect:
            prevent: {deals_damage: anything, to: {is: {that: it}}}
            shield: {if: {check: {that: it}, is: [{color: G}, creature]}, then: 2, else: 1}
          until: end_of_turn

- card: Heroism
  cost: "{2}{W}"
  types: Enchantment
  abilities:
    - cost: [{sacrifice: {choose: [{color: W}, creature], of: you}}]
      do:
        - for_each: {each: [attacking, {color: R}, creature]}
          do:
            - pay: [{mana: "{2}{R}"}]
              by: {controller_of: {that: each}}
              else: [{effect: {prevent: {deals_damage: {is: {that: each}}, combat: yes}}, until: end_of_turn}]

- card: Scars of the Veteran
  cost: "{4}{W}"
  types: Instant
  abilities:
    - {alternative_cost: [{exile: {choose: [{color: W}, card], in: hand, of: you}}], from: stack}
    - spell:
        - {note: {target: any_target, as: it}}
        - effect:
            prevent: {deals_damage: anything, to: {is: {that: it}}}
            shield: 7
            then:
              - if: {check: {that: it}, is: creature}
                then:
                  - effect: {whenever: {step: end}, do: [{put_counters: +0/+1, on: {that: it}, amount: {that: prevented}}]}
                    once: yes
          until: end_of_turn

- card: Phyrexian Vindicator
  cost: "{W}{W}{W}{W}"
  types: Creature
  subtypes: [Phyrexian, Horror]
  power: 5
  toughness: 5
  abilities:
    - flying
    - prevent: {deals_damage: anything, to: self}
      then:
        - if: {number: {that: prevented}, is: {at_least: 1}}
          then: [{trigger: [{damage: {that: prevented}, to: {target: [another, any_target]}, from: self}]}]

- card: Khârn the Betrayer
  cost: "{3}{R}"
  supertypes: Legendary
  types: Creature
  subtypes: [Astartes, Berserker]
  power: 5
  toughness: 1
  abilities:
    - {must: {attacks: self}}
    - {must: {blocks: self}}
    - {whenever: [{changes_control: self, other: you}, {leaves: self, player: you}], do: [{draw: 2}]}
    - prevent: {deals_damage: anything, to: self}
      then: [{pick: opponent, as: heir}, {effect: {affects: self, with: [{control: {that: heir}}]}}]

- card: Dark Dabbling
  cost: "{2}{B}"
  types: Instant
  abilities:
    - spell:
        - {regenerate: {target: creature, as: first}}
        - {draw: 1}
        - if: {number: {count: {each: [card, {any: [instant, sorcery]}], in: graveyard, of: you}}, is: {at_least: 2}}
          then: [{regenerate: {each: [creature, {not: {is: {that: first}}}], of: you}}]

- card: Desperate Gambit
  cost: "{R}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {choose: [anything, {not: player}, {controller: you}, choosable_source], in: [battlefield, stack]}, as: weapon}
        - flip_coin:
            - effect: {if_would: {deals_damage: {chosen_source: {that: weapon}}}, amount: {times: [2, {that: amount}]}}
              until: end_of_turn
              once: yes
          else:
            - {effect: {prevent: {deals_damage: {chosen_source: {that: weapon}}}}, until: end_of_turn, once: yes}
