# Cards that make mana, or ask for a cost, in words of their own.
- version: 1

- card: Carpet of Flowers
  cost: "{G}"
  types: [Enchantment]
  abilities:
    - whenever: [{step: main, player: you}, {step: main 2, player: you}]
      do:
        - {note_amount: {count: {each: {subtype: Island}, of: {target: opponent}}}, as: islands}
        - may: [{add: {one_type: any_color}, times: {that: islands}}]
          then: [{if: {number: {that: islands}, is: {at_least: 1}}, then: [once_this_turn]}]

- card: Jeweled Amulet
  cost: "{0}"
  types: [Artifact]
  abilities:
    - cost: [{mana: "{1}"}, tap_symbol]
      do: [{put_counters: charge, on: self, amount: 1}, {keep_choice: {types_spent: {that: stack_object}}}]
      only: [{if: {check: self, is: {not: {has_counter: charge}}}}]
    - {cost: [tap_symbol, {remove_counters: charge, from: self, amount: 1}], do: [{add: {one_type: chosen}}]}

- card: "Kalain, Reclusive Painter"
  cost: "{B}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Elf, Bard]
  power: 1
  toughness: 2
  abilities:
    - {whenever: {enters: self}, do: [{create: {predefined: Treasure}}]}
    - enters_with: +1/+1
      amount: {mana_from: {subtype: Treasure}, spent_on: {that: object}}
      who: [another, creature, {controller: you}]

- card: Coin of Mastery
  cost: "{4}"
  types: [Artifact]
  abilities:
    - {enters_with: +1/+1, amount: {mana_from: artifact, spent_on: {that: object}}, who: [creature, {controller: you}]}
    - {cost: [tap_symbol], do: [{create: {predefined: Treasure}}]}

- card: "Omnath, Locus of All"
  cost: "{W}{U}{B/P}{R}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Phyrexian, Elemental]
  power: 4
  toughness: 4
  abilities:
    - {lost_mana_becomes: B, who: you}
    - whenever: {step: main, player: you}
      do:
        - {note: {top: 1, of: you}, as: card}
        - {look: {that: card}}
        - if: {number: {symbols: any_color, of: {that: card}}, is: {at_least: 3}}
          then: [{may: [{reveal: {that: card}}, {add: {combination: {colors_of: {that: card}}}, times: 3}]}]
        - {move: {that: card}, to: hand}

- card: "Toralf, God of Fury // Toralf's Hammer"
  layout: modal_dfc
  faces:
    - name: "Toralf, God of Fury"
      cost: "{2}{R}{R}"
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [God]
      power: 5
      toughness: 4
      abilities:
        - trample
        - whenever: {dealt_excess_damage: [{any: [creature, planeswalker]}, {controller: opponent}], combat: no}
          do: [{damage: {that: amount}, to: {target: [any_target, {not: {is: {that: object}}}]}, from: self}]
    - name: Toralf's Hammer
      cost: "{1}{R}"
      supertypes: [Legendary]
      types: [Artifact]
      subtypes: [Equipment]
      abilities:
        - affects: enchanted
          with:
            - gain:
                cost: [{mana: "{1}{R}"}, tap_symbol, {unattach: granter}]
                do: [{damage: 3, to: {target: any_target}, from: granter}, {move: granter, to: hand}]
        - {affects: enchanted, with: [{boost: [3, 0]}], while: {check: enchanted, is: legendary}}
        - {equip: [{mana: "{1}{R}"}]}

- card: Mechtitan Core
  cost: "{2}"
  types: [Artifact]
  subtypes: [Vehicle]
  power: 2
  toughness: 4
  abilities:
    - cost:
        - {mana: "{5}"}
        - {exile: {choose: [another, {any: [[artifact, creature], {subtype: Vehicle}]}], of: actor, count: 4}, as: parts}
        - {exile: self}
      do:
        - create:
            name: Mechtitan
            supertypes: Legendary
            types: [Artifact, Creature]
            subtypes: Construct
            colors: [W, U, B, R, G]
            power: 10
            toughness: 10
            abilities: [flying, vigilance, trample, lifelink, haste]
          as: titan
        - effect:
            whenever: {leaves: {is: {that: titan}}}
            do: [{move: {that: parts}, to: battlefield, tapped: yes, under: owner}]
          once: yes
    - {crew: 2}

- card: Tranquil Frillback
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Dinosaur]
  power: 3
  toughness: 3
  abilities:
    - whenever: {enters: self}
      do:
        - pay: [{choose_number: 3, at_least: 1, most_first: yes, as: paid}, {mana: "{G}", times: {that: paid}}]
          then:
            - trigger:
                - modes:
                    - {do: [{destroy: {target: {any: [artifact, enchantment]}}}]}
                    - {do: [{exile: {each: card, in: graveyard, of: {target: player}}}]}
                    - {do: [{gain_life: 4}]}
                  count: {that: paid}
                  at_least: 0

- card: Draco
  cost: "{16}"
  types: [Artifact, Creature]
  subtypes: [Dragon]
  power: 9
  toughness: 9
  abilities:
    - costs_less: "{2}"
      for: {cast: self}
      times: {distinct: basic land types, among: {each: [land, {controller: you}]}}
      from: stack
    - flying
    - whenever: {step: upkeep, player: you}
      do:
        - pay: [{mana: "{2}", times: {minus: [5, {distinct: basic land types, among: {each: land, of: you}}]}}]
          else: [{sacrifice: self}]

- card: Power Sink
  cost: "{X}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: spell, in: stack, as: spell}}
        - {note: {controller_of: {that: spell}}, as: victim}
        - pay: [{mana: "{1}", times: X}]
          by: {that: victim}
          else:
            - {counter: {that: spell}}
            - {tap: {each: [land, with_mana_ability], of: {that: victim}}, by: {that: victim}}
            - {lose_mana: yes, by: {that: victim}}

- card: Cataclysmic Prospecting
  cost: "{X}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {damage: X, to: {each: creature}, from: self}
        - {create: {predefined: Treasure}, tapped: yes, count: {mana_from: {subtype: Desert}, spent_on: self}}

- card: Bounty of the Luxa
  cost: "{2}{G}{U}"
  types: [Enchantment]
  abilities:
    - whenever: {step: main, player: you}
      do:
        - {remove_counters: flood, from: self, amount: all, as: removed}
        - if: {number: {that: removed}, is: {equals: 0}}
          then: [{put_counters: flood, on: self, amount: 1}, {draw: 1}]
          else: [{add: "{C}{G}{U}"}]

- card: Conduit of Storms // Conduit of Emrakul
  layout: transform
  faces:
    - name: Conduit of Storms
      cost: "{2}{R}"
      types: [Creature]
      subtypes: [Werewolf, Horror]
      power: 2
      toughness: 3
      abilities:
        - whenever: {attacks: self}
          do:
            - effect: {whenever: [{step: main, player: you}, {step: main 2, player: you}], do: [{add: "{R}"}]}
              until: end_of_turn
              once: yes
        - {cost: [{mana: "{3}{R}{R}"}], do: [{transform: self}]}
    - name: Conduit of Emrakul
      types: [Creature]
      subtypes: [Eldrazi, Werewolf]
      power: 5
      toughness: 4
      abilities:
        - whenever: {attacks: self}
          do:
            - effect: {whenever: [{step: main, player: you}, {step: main 2, player: you}], do: [{add: "{C}{C}"}]}
              until: end_of_turn
              once: yes

- card: Brass Infiniscope
  cost: "{4}"
  types: [Artifact]
  abilities:
    - cost: [tap_symbol]
      do:
        - {add: "{C}{C}"}
        - effect:
            whenever: {cast: [spell, x_in_cost], player: you}
            do: [{draw: 1}, {gain_life: {half: {x_of: {that: object}}, round: down}}]
          until: end_of_turn
          once: yes

- card: Open the Omenpaths
  identity: [R]
  cost: "{2}{R}"
  types: [Instant]
  abilities:
    - spell:
        - modes:
            - do:
                - add:
                    one_of:
                      - "{W}{W}{U}{U}"
                      - "{W}{W}{B}{B}"
                      - "{W}{W}{R}{R}"
                      - "{W}{W}{G}{G}"
                      - "{U}{U}{B}{B}"
                      - "{U}{U}{R}{R}"
                      - "{U}{U}{G}{G}"
                      - "{B}{B}{R}{R}"
                      - "{B}{B}{G}{G}"
                      - "{R}{R}{G}{G}"
                  spend_only: [{cast: [{any: [creature, enchantment]}, spell]}]
            - {do: [{effect: {affects: {each: creature, of: you}, with: [{boost: [1, 0]}]}, until: end_of_turn}]}

- card: Light from Within
  cost: "{2}{W}{W}"
  types: [Enchantment]
  abilities:
    - affects: {each: creature, of: you}
      with: [{boost: [{symbols: W, of: {that: candidate}}, {symbols: W, of: {that: candidate}}]}]

- card: Sanity Grinding
  cost: "{U}{U}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: opponent, as: victim}}
        - {reveal: {top: 10, of: you}, as: cards}
        - {mill: {symbols: U, of: {that: cards}}, by: {that: victim}}
        - {move: {that: cards}, to: library, position: bottom}

- card: Namor the Sub-Mariner
  cost: "{1}{U}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Mutant, Merfolk, Villain]
  power: 0
  toughness: 4
  abilities:
    - flying
    - {affects: self, with: [{base_power: {count: {each: [{subtype: Merfolk}, {controller: you}]}}}], defining: yes}
    - whenever:
        cast: [{not: creature}, spell, {such_that: {number: {symbols: U, of: {that: candidate}}, is: {at_least: 1}}}]
        player: you
      do:
        - create: {name: Merfolk Token, types: Creature, subtypes: Merfolk, colors: U, power: 1, toughness: 1}
          count: {symbols: U, of: {that: object}}

- card: "Tellah, Great Sage"
  cost: "{3}{U}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 3
  toughness: 3
  abilities:
    - whenever: {cast: [{not: creature}, spell], player: you}
      do:
        - {create: {name: Hero Token, types: Creature, subtypes: Hero, power: 1, toughness: 1}}
        - {if: {number: {mana_spent: {that: object}}, is: {at_least: 4}}, then: [{draw: 2}]}
        - if: {number: {mana_spent: {that: object}}, is: {at_least: 8}}
          then: [{sacrifice: self}, {damage: {mana_spent: {that: object}}, to: {each: opponent}, from: self}]

- card: Ward of Bones
  cost: "{6}"
  types: [Artifact]
  abilities:
    - cant:
        cast: creature
        player: opponent
        provided:
          number: {count: {each: creature, of: {that: player}}}
          is: {at_least: {plus: [{count: {each: creature, of: you}}, 1]}}
    - cant:
        cast: artifact
        player: opponent
        provided:
          number: {count: {each: artifact, of: {that: player}}}
          is: {at_least: {plus: [{count: {each: artifact, of: you}}, 1]}}
    - cant:
        cast: enchantment
        player: opponent
        provided:
          number: {count: {each: enchantment, of: {that: player}}}
          is: {at_least: {plus: [{count: {each: enchantment, of: you}}, 1]}}
    - cant:
        played: anything
        player: opponent
        provided:
          number: {count: {each: land, of: {that: player}}}
          is: {at_least: {plus: [{count: {each: land, of: you}}, 1]}}

- card: Falkenrath Gorger
  cost: "{R}"
  types: [Creature]
  subtypes: [Vampire, Berserker]
  power: 2
  toughness: 1
  abilities:
    - affects:
        each: [{subtype: Vampire}, creature, card, {owner: you}]
        in: [hand, graveyard, exile, library, stack, command]
      with: [{gain: {madness: [own_mana_cost]}}]

- card: Haunting Wind
  cost: "{3}{B}"
  types: [Enchantment]
  abilities:
    - whenever: [{becomes_tapped: artifact}, {activated: [artifact, permanent], provided: {not: {activation_costs: tap}}}]
      do: [{damage: 1, to: {controller_of: {that: object}}, from: self}]

- card: Artifact Possession
  cost: "{2}{B}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [artifact]}
    - whenever: [{becomes_tapped: enchanted}, {activated: enchanted, provided: {not: {activation_costs: tap}}}]
      do: [{damage: 2, to: {controller_of: {that: object}}, from: self}]

- card: Ice Cave
  cost: "{3}{U}{U}"
  types: [Enchantment]
  abilities:
    - whenever: {cast: spell}
      do:
        - pay: [{mana_cost_of: {that: object}}]
          by: {each: [player, {not: {is: {that: player}}}]}
          anyone: first
          then: [{counter: {that: object}}]

- card: Hankyu
  cost: "{1}"
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - affects: enchanted
      with:
        - {gain: {cost: [tap_symbol], do: [{put_counters: aim, on: granter, amount: 1}]}}
        - gain:
            cost: [tap_symbol, {remove_counters: aim, from: granter, amount: all, as: removed}]
            do: [{damage: {that: removed}, to: {target: any_target}, from: self}]
    - {equip: [{mana: "{4}"}]}

- card: "Korvold, Gleeful Glutton"
  cost: "{5}{B}{R}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Dragon, Noble]
  power: 4
  toughness: 4
  abilities:
    - {costs_less: "{1}", for: {cast: self}, times: {distinct: card types, among: {sacrificed_by: you}}, from: stack}
    - flying
    - trample
    - haste
    - whenever: {deals_damage: self, to: player, combat: yes}
      do:
        - note_amount:
            count:
              those: {card_types_of: {each: card, in: graveyard, of: you}}
              which: {one_among: [Artifact, Battle, Creature, Enchantment, Land, Planeswalker]}
          as: x1
        - {put_counters: +1/+1, on: self, amount: {that: x1}}
        - {draw: {that: x1}}

- card: Professor Hojo
  cost: "{1}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Scientist]
  power: 2
  toughness: 2
  abilities:
    - costs_less: "{2}"
      for:
        activated: anything
        player: you
        provided:
          - {check: announced, is: {targeting: [creature, {controller: you}]}}
          - not:
              happened:
                activated: anything
                player: you
                provided: {check: announced, is: {targeting: [creature, {controller: you}]}}
      while: {turn_of: you}
    - whenever: {targeted: [creature, {controller: you}, permanent], source: [activated_ability]}
      batched: yes
      times_a_turn: 1
      do: [{draw: 1}]

- card: Mutated Cultist
  cost: "{2}{B}"
  types: [Creature]
  subtypes: [Eldrazi, Horror]
  power: 1
  toughness: 3
  abilities:
    - devoid
    - whenever: {cast: self}
      from: stack
      do:
        - {remove_counters: any, from: {target: {any: [permanent, opponent]}, up_to: yes}, amount: all, as: removed}
        - effect: {costs_less: "{1}", for: {cast: spell, player: you}, times: {that: removed}}
          until: end_of_turn
          once: yes
    - deathtouch

- card: Mothrider Cavalry
  cost: "{2}{W}{W}"
  types: [Creature]
  subtypes: [Human, Samurai]
  power: 2
  toughness: 2
  abilities:
    - costs_less: "{2}"
      for: {cast: self}
      from: stack
      while: {not: {exists: {each: [creature, card, {not: {named: Mothrider Cavalry}}], in: hand, of: you}}}
    - flying
    - {affects: {each: [another, creature, {controller: you}]}, with: [{boost: [1, 1]}]}

- card: Tariff
  cost: "{1}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - do:
            - note:
                choose:
                  - creature
                  - {mana_value: {equals: {greatest: {mana_value: {that: candidate}}, among: {each: creature, of: actor}}}}
                of: actor
                as: dearest
            - if: {exists: {that: dearest}}
              then: [{pay: [{mana_cost_of: {that: dearest}}], by: actor, else: [{sacrifice: {that: dearest}, by: actor}]}]
          by: {each: player}

- card: Skyblade's Boon
  cost: "{1}{W}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [creature]}
    - {affects: enchanted, with: [{boost: [1, 1]}, {gain: flying}]}
    - {cost: [{mana: "{2}{W}"}], do: [{move: self, to: hand}], from: [battlefield, graveyard]}

- card: Nemesis Phoenix
  cost: "{3}{R}{R}"
  types: [Creature]
  subtypes: [Phoenix]
  power: 4
  toughness: 2
  abilities:
    - flying
    - cost: [{mana: "{2}{R}"}]
      do: [{move: self, to: battlefield, tapped: yes, attacking: yes}]
      only:
        - if:
            - {during: attackers}
            - number: {count: {those: {attacked_by: {each: [creature, attacking], of: you}}, which: opponent}}
              is: {at_least: 2}
      from: graveyard

- card: Say Its Name
  cost: "{1}{G}"
  types: [Sorcery]
  abilities:
    - {spell: [{mill: 3}, {may: [{move: {choose: [{any: [creature, land]}, card], in: graveyard, of: you}, to: hand}]}]}
    - cost: [{exile: [self, {choose: [card, {not: self}, {named: Say Its Name}], in: graveyard, of: actor, count: 2}]}]
      do:
        - {search: [card, {named: "Altanak, the Thrice-Called"}], in: [graveyard, hand, library], as: card}
        - {move: {that: card}, to: battlefield}
        - {if: searched_library, then: [shuffle]}
      only: [as_sorcery]
      from: graveyard

- card: Accursed Witch // Infectious Curse
  layout: transform
  faces:
    - name: Accursed Witch
      cost: "{3}{B}"
      types: [Creature]
      subtypes: [Human, Shaman]
      power: 4
      toughness: 2
      abilities:
        - {costs_less: "{1}", for: {cast: [spell, {targeting: self}], player: opponent}}
        - {whenever: {dies: self}, do: [{move: self, to: battlefield, transformed: yes, attached_to: {target: opponent}}]}
    - name: Infectious Curse
      colors: [B]
      types: [Enchantment]
      subtypes: [Aura, Curse]
      abilities:
        - {enchant: player}
        - {costs_less: "{1}", for: {cast: [spell, {targeting: enchanted}], player: you}}
        - {whenever: {step: upkeep, player: enchanted}, do: [{lose_life: 1, by: {that: player}}, {gain_life: 1}]}

- card: Merseine
  cost: "{2}{U}{U}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [creature]}
    - {enters_with: net, amount: 3}
    - {cant: {becomes_untapped: enchanted, in_untap_step: yes}, while: {check: self, is: {has_counter: net}}}
    - cost: [{mana_cost_of: enchanted}]
      do: [{remove_counters: net, from: self, amount: 1}]
      only: [any_player, {if: {check: enchanted, is: {controller: you}}}]

- card: Replicating Ring
  cost: "{3}"
  supertypes: [Snow]
  types: [Artifact]
  abilities:
    - {cost: [tap_symbol], do: [{add: {one_type: any_color}}]}
    - whenever: {step: upkeep, player: you}
      do:
        - {put_counters: night, on: self, amount: 1}
        - if: {number: {counters: night, of: self}, is: {at_least: 8}}
          then:
            - {remove_counters: night, from: self, amount: all}
            - create:
                name: Replicated Ring
                supertypes: Snow
                types: Artifact
                abilities: [{cost: [tap_symbol], do: [{add: {one_type: any_color}}]}]
              count: 8

- card: "Svella, Ice Shaper"
  cost: "{1}{R}{G}"
  supertypes: [Legendary, Snow]
  types: [Creature]
  subtypes: [Troll, Warrior]
  power: 2
  toughness: 4
  abilities:
    - cost: [{mana: "{3}"}, tap_symbol]
      do:
        - create:
            name: Icy Manalith
            supertypes: Snow
            types: Artifact
            abilities: [{cost: [tap_symbol], do: [{add: {one_type: any_color}}]}]
    - cost: [{mana: "{6}{R}{G}"}, tap_symbol]
      do:
        - {look: {top: 4, of: you}, as: outcome1}
        - {may: [{cast: {choose: [card, {not: land}], among: {unmoved: {that: outcome1}}}, free: yes}]}
        - {move: {unmoved: {that: outcome1}}, to: library, position: bottom, at_random: yes}

- card: Valiant Changeling
  cost: "{5}{W}{W}"
  types: [Creature]
  subtypes: [Shapeshifter]
  power: 3
  toughness: 3
  abilities:
    - costs_less: "{1}"
      for: {cast: self}
      times:
        if: {exists: {each: [creature, {subtype: every creature type}], of: you}}
        then: 5
        else: {lesser: [5, {count: {creature_types_of: {each: creature, of: you}}}]}
      from: stack
    - changeling
    - double strike
