# Cards that remove, compare or react to permanents and spells in a way of their own.
- version: 1

- card: Canoptek Spyder
  cost: "{5}"
  types: [Artifact, Creature]
  subtypes: [Spider]
  power: 4
  toughness: 4
  abilities:
    - flying
    - whenever: {enters: [another, {not: token}, {any: [[artifact, creature], {subtype: Vehicle}]}, {controller: you}]}
      do: [{draw: 1}]

- card: Sower of Discord
  cost: "{4}{B}{B}"
  types: [Creature]
  subtypes: [Demon]
  power: 6
  toughness: 6
  abilities:
    - flying
    - {as_enters: [{keep_choice: {choose: player, count: 2}}]}
    - whenever: {dealt_damage: [player, {is: chosen}]}
      do: [{lose_life: {that: amount}, by: {except: {that: object}, from: chosen}}]

- card: "Zodiark, Umbral God"
  cost: "{B}{B}{B}{B}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [God]
  power: 5
  toughness: 5
  abilities:
    - indestructible
    - whenever: {enters: self}
      do:
        - sacrifice:
            choose: [{not: {subtype: God}}, creature]
            of: actor
            count: {half: {count: {each: [{not: {subtype: God}}, creature], of: actor}}, round: down}
          by: {each: player}
    - {whenever: {sacrificed: [another, creature], player: player}, do: [{put_counters: +1/+1, on: self, amount: 1}]}

- card: Curse of the Cabal
  cost: "{9}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - sacrifice: {choose: permanent, of: actor, count: {half: {count: {each: permanent, of: actor}}, round: down}}
          by: {target: player}
    - {suspend: 2, cost: [{mana: "{2}{B}{B}"}]}
    - whenever: {step: upkeep, player: player}
      if: {check: self, is: [{in: exile}, {has: suspend}, {has_counter: time}]}
      from: [exile]
      do:
        - pay: [{sacrifice: {choose: permanent, of: actor}}]
          by: {that: player}
          then: [{put_counters: time, on: self, amount: 2}]

- card: Rakdos the Defiler
  cost: "{2}{B}{B}{R}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Demon]
  power: 7
  toughness: 6
  abilities:
    - flying
    - trample
    - whenever: {attacks: self}
      do:
        - sacrifice:
            choose: [{not: {subtype: Demon}}, permanent]
            of: actor
            count: {half: {count: {each: [{not: {subtype: Demon}}, permanent], of: actor}}, round: up}
    - whenever: {deals_damage: self, to: player, combat: yes}
      do:
        - sacrifice:
            choose: [{not: {subtype: Demon}}, permanent]
            of: actor
            count: {half: {count: {each: [{not: {subtype: Demon}}, permanent], of: actor}}, round: up}
          by: {that: to}

- card: Malevolent Witchkite
  cost: "{4}{B}{B}"
  types: [Creature]
  subtypes: [Dragon, Warlock]
  power: 5
  toughness: 4
  abilities:
    - flying
    - whenever: {enters: self}
      do:
        - {sacrifice: {choose: {any: [artifact, enchantment, token]}, of: you, count: any}, as: given}
        - {draw: {count: {that: given}}}

- card: Progenitor's Icon
  cost: "{3}"
  types: [Artifact]
  abilities:
    - {as_enters: [{pick: creature type, keep: yes}]}
    - {cost: [tap_symbol], do: [{add: {one_type: any_color}}]}
    - cost: [tap_symbol]
      do: [{effect: {as_though_flash: {cast: [spell, {subtype: chosen}], player: you}}, until: end_of_turn, once: yes}]

- card: Inferno of the Star Mounts
  cost: "{4}{R}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Dragon]
  power: 6
  toughness: 6
  abilities:
    - {cant: {countered: self}, from: stack}
    - flying
    - haste
    - cost: [{mana: "{R}"}]
      do:
        - {effect: {affects: self, with: [{boost: [1, 0]}]}, until: end_of_turn}
        - if: {check: self, is: [{in: battlefield}, {power: {equals: 20}}]}
          then: [{trigger: [{damage: 20, to: {target: any_target}, from: self}]}]

- card: Jared Carthalion
  cost: "{W}{U}{B}{R}{G}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Jared]
  loyalty: 5
  abilities:
    - cost: [{loyalty: 1}]
      do:
        - create:
            name: ""
            types: [Creature]
            subtypes: [Kavu]
            colors: [W, U, B, R, G]
            abilities:
              - trample
            power: 3
            toughness: 3
    - cost: [{loyalty: -3}]
      do:
        - for_each: {target: creature, count: 2, up_to: yes}
          do: [{put_counters: +1/+1, on: {that: each}, amount: {distinct: colors, among: {that: each}}}]
    - cost: [{loyalty: -6}]
      do:
        - {move: {target: [multicolored, card], in: graveyard, of: you, as: target1}, to: hand}
        - if: {check: {that: target1}, is: [{color: W}, {color: U}, {color: B}, {color: R}, {color: G}]}
          then: [{draw: 1}, {create: {predefined: Treasure}, count: 2}]
    - {no_game_effect: commander}

- card: Golden Demise
  cost: "{1}{B}{B}"
  types: [Sorcery]
  abilities:
    - ascend
    - spell:
        - if: citys_blessing
          then:
            - {effect: {affects: {each: [creature, {controller: opponent}]}, with: [{boost: [-2, -2]}]}, until: end_of_turn}
          else: [{effect: {affects: {each: creature}, with: [{boost: [-2, -2]}]}, until: end_of_turn}]

- card: Kumena's Awakening
  cost: "{2}{U}{U}"
  types: [Enchantment]
  abilities:
    - ascend
    - whenever: {step: upkeep, player: you}
      do: [{if: citys_blessing, then: [{draw: 1}], else: [{draw: 1, by: {each: player}}]}]

- card: Royal Decree
  cost: "{2}{W}{W}"
  types: [Enchantment]
  abilities:
    - {cumulative upkeep: [{mana: "{W}"}]}
    - whenever: {becomes_tapped: [permanent, {any: [{subtype: [Swamp, Mountain]}, {color: [B, R]}]}]}
      do: [{damage: 1, to: {controller_of: {that: object}}, from: self}]

- card: Wretched Banquet
  cost: "{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: creature, as: victim}}
        - if: {check: {that: victim}, is: {power: {at_most: {least: {power: {that: candidate}}, among: {each: creature}}}}}
          then: [{destroy: {that: victim}}]

- card: Coalborn Entity
  cost: "{4}{R}"
  types: [Creature]
  subtypes: [Elemental]
  power: 4
  toughness: 4
  abilities:
    - {cost: [{mana: "{2}{R}"}], do: [{damage: 1, to: {target: {any: [[creature, token], player, planeswalker]}}, from: self}]}

- card: "Loki, God of Mischief"
  cost: "{1}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [God, Sorcerer, Villain]
  power: 2
  toughness: 1
  abilities:
    - whenever: {targeted: {any: [player, permanent]}, source: [ability, {controller: you}]}
      times_a_turn: 1
      do: [{draw: 1}]

- card: "Reidane, God of the Worthy // Valkmira, Protector's Shield"
  layout: modal_dfc
  faces:
    - name: "Reidane, God of the Worthy"
      cost: "{2}{W}"
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [God]
      power: 2
      toughness: 3
      abilities:
        - flying
        - vigilance
        - {enters_tapped: [snow, land, {controller: opponent}]}
        - {costs_more: "{2}", for: {cast: [{not: creature}, spell, {mana_value: {at_least: 4}}], player: opponent}}
    - name: "Valkmira, Protector's Shield"
      cost: "{3}{W}"
      supertypes: [Legendary]
      types: [Artifact]
      abilities:
        - prevent:
            deals_damage: [anything, {not: player}, {controller: opponent}]
            to: {any: [you, [permanent, {controller: you}]]}
          amount: 1
        - whenever: {targeted: {any: [you, [another, permanent, {controller: you}]]}, source: {controller: opponent}}
          do: [{pay: [{mana: "{1}"}], by: {controller_of: {that: source}}, else: [{counter: {that: source}}]}]

- card: "Hisoka, Minamo Sensei"
  cost: "{2}{U}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 1
  toughness: 3
  abilities:
    - cost: [{mana: "{2}{U}"}, {discard: {choose: card, in: hand, of: actor, as: discarded}}]
      do:
        - {note: {target: spell, in: stack, as: spell}}
        - if: {check: {that: spell}, is: {mana_value: {equals: {mana_value: {that: discarded}}}}}
          then: [{counter: {that: spell}}]

- card: Cursed Scroll
  cost: "{1}"
  types: [Artifact]
  abilities:
    - cost: [{mana: "{3}"}, tap_symbol]
      do:
        - {note: {target: any_target, as: victim}}
        - {pick: card name, as: name}
        - {reveal: {choose: card, in: hand, of: you, at_random: yes, as: shown}}
        - {if: {check: {that: shown}, is: {named: {that: name}}}, then: [{damage: 2, to: {that: victim}, from: self}]}

- card: Magus of the Scroll
  cost: "{R}"
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 1
  toughness: 1
  abilities:
    - cost: [{mana: "{3}"}, tap_symbol]
      do:
        - {note: {target: any_target, as: victim}}
        - {pick: card name, as: name}
        - {reveal: {choose: card, in: hand, of: you, at_random: yes, as: shown}}
        - {if: {check: {that: shown}, is: {named: {that: name}}}, then: [{damage: 2, to: {that: victim}, from: self}]}

- card: Diviner's Lockbox
  cost: "{4}"
  types: [Artifact]
  abilities:
    - cost: [{mana: "{1}"}, tap_symbol]
      do:
        - {pick: card name, as: name}
        - {reveal: {top: 1, of: you}}
        - {if: {check: {top: 1, of: you}, is: {named: {that: name}}}, then: [{sacrifice: self}, {draw: 3}]}
      only: [as_sorcery]

- card: Dementia Sliver
  cost: "{3}{U}{B}"
  types: [Creature]
  subtypes: [Sliver]
  power: 3
  toughness: 3
  abilities:
    - affects: {each: {subtype: Sliver}}
      with:
        - gain:
            cost: [tap_symbol]
            do:
              - {note: {target: opponent, as: victim}}
              - {pick: card name, as: name}
              - {reveal: {choose: card, in: hand, of: {that: victim}, at_random: yes, as: shown}, by: {that: victim}}
              - {if: {check: {that: shown}, is: {named: {that: name}}}, then: [{discard: {that: shown}, by: {that: victim}}]}
            only: [{if: {turn_of: you}}]

- card: Candles of Leng
  cost: "{2}"
  types: [Artifact]
  abilities:
    - cost: [{mana: "{4}"}, tap_symbol]
      do:
        - {reveal: {top: 1, of: you}}
        - if: {check: {top: 1, of: you}, is: {named: {names_of: {each: card, in: graveyard, of: you}}}}
          then: [{move: {top: 1, of: you}, to: graveyard}]
          else: [{draw: 1}]

- card: Bazaar of Wonders
  cost: "{3}{U}{U}"
  supertypes: [World]
  types: [Enchantment]
  abilities:
    - {whenever: {enters: self}, do: [{exile: {each: card, in: graveyard}}]}
    - whenever: {cast: spell}
      do:
        - if:
            check: {that: object}
            is: {named: {names_of: [{each: card, in: graveyard}, {each: [{not: token}, permanent]}]}}
          then: [{counter: {that: object}}]

- card: Tablet of the Guilds
  cost: "{2}"
  types: [Artifact]
  abilities:
    - {as_enters: [{keep_choice: {choose: {one_among: [W, U, B, R, G]}, count: 2}}]}
    - whenever: {cast: [spell, {color: chosen}], player: you}
      do: [{gain_life: {count: {those: {colors_of: {that: object}}, which: {is: chosen}}}}]

- card: Dead Ringers
  cost: "{4}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: [{not: {color: B}}, creature], count: 2, as: pair}}
        - if:
            - number: {least: {distinct: colors, among: {that: candidate}}, among: {that: pair}}
              is: {equals: {distinct: colors, among: {that: pair}}}
            - {both_legal: {that: pair}}
          then: [{destroy: {that: pair}, no_regeneration: yes}]

- card: Bone Shaman
  cost: "{2}{R}{R}"
  types: [Creature]
  subtypes: [Giant, Shaman]
  power: 3
  toughness: 3
  abilities:
    - cost: [{mana: "{B}"}]
      do:
        - effect:
            affects: self
            with:
              - gain:
                  cant: {regenerates: [creature, {such_that: {happened: {deals_damage: self, to: {is: {that: candidate}}}}}]}
          until: end_of_turn

- card: Divine Intervention
  cost: "{6}{W}{W}"
  types: [Enchantment]
  abilities:
    - {enters_with: intervention, amount: 2}
    - {whenever: {step: upkeep, player: you}, do: [{remove_counters: intervention, from: self, amount: 1}]}
    - whenever:
        counters_removed: self
        kind: intervention
        player: you
        provided: {not: {check: self, is: {has_counter: intervention}}}
      do: [draw_game]

- card: "Finneas, Ace Archer"
  cost: "{G}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Rabbit, Archer]
  power: 2
  toughness: 2
  abilities:
    - vigilance
    - reach
    - whenever: {attacks: self}
      do:
        - put_counters: +1/+1
          on: {each: [another, creature, {controller: you}, {any: [token, {subtype: Rabbit}]}]}
          amount: 1
        - {if: {number: {power: {each: [creature, {controller: you}]}}, is: {at_least: 10}}, then: [{draw: 1}]}

- card: Deadly Complication
  cost: "{1}{B}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - modes:
            - {do: [{destroy: {target: creature}}]}
            - do:
                - put_counters: +1/+1
                  on: {target: [{marked: suspected}, creature, {controller: you}], as: suspect}
                  amount: 1
                - {may: [{clear_suspicion: {that: suspect}}]}
          count: 2
          at_least: 1

- card: Let's Play a Game
  cost: "{3}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - modes:
            - do:
                - effect: {affects: {each: [creature, {controller: opponent}]}, with: [{boost: [-1, -1]}]}
                  until: end_of_turn
            - {do: [{discard: {choose: card, in: hand, of: actor, count: 2}, by: {each: opponent}}]}
            - {do: [{lose_life: 3, by: {each: opponent}}, {gain_life: 3}]}
          count:
            if: {number: {distinct: card types, among: {each: card, in: graveyard, of: you}}, is: {at_least: 4}}
            then: 3
            else: 1
          at_least: 1

- card: Giant Slug
  cost: "{1}{B}"
  types: [Creature]
  subtypes: [Slug]
  power: 1
  toughness: 1
  abilities:
    - cost: [{mana: "{5}"}]
      do:
        - effect:
            whenever: {step: upkeep, player: you}
            do:
              - {pick: basic land type, as: type}
              - {effect: {affects: self, with: [{gain: {landwalk: [land, {subtype: {that: type}}]}}]}, until: end_of_turn}
          once: yes

- card: Vona's Hunger
  cost: "{2}{B}"
  types: [Instant]
  abilities:
    - ascend
    - spell:
        - if: citys_blessing
          then:
            - sacrifice: {choose: creature, of: actor, count: {half: {count: {each: creature, of: actor}}, round: up}}
              by: {each: opponent}
          else: [{sacrifice: {choose: creature, of: actor}, by: {each: opponent}}]

- card: Elspeth Tirel
  cost: "{3}{W}{W}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Elspeth]
  loyalty: 4
  abilities:
    - {cost: [{loyalty: 2}], do: [{gain_life: {count: {each: [creature, {controller: you}]}}}]}
    - cost: [{loyalty: -2}]
      do: [{create: {name: "", types: [Creature], subtypes: [Soldier], colors: [W], power: 1, toughness: 1}, count: 3}]
    - {cost: [{loyalty: -5}], do: [{destroy: {each: [another, {not: land}, {not: token}, permanent]}}]}

- card: "Talion, the Kindly Lord"
  cost: "{2}{U}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Faerie, Noble]
  power: 3
  toughness: 4
  abilities:
    - flying
    - {as_enters: [{choose_number: 10, at_least: 1, as: number}, {keep_number: {that: number}}]}
    - whenever:
        cast:
          - spell
          - any:
              - {mana_value: {equals: {number_among: chosen}}}
              - {power: {equals: {number_among: chosen}}}
              - {toughness: {equals: {number_among: chosen}}}
        player: opponent
      do: [{lose_life: 2, by: {that: player}}, {draw: 1}]

- card: Acrobatic Cheerleader
  cost: "{1}{W}"
  types: [Creature]
  subtypes: [Human, Survivor]
  power: 2
  toughness: 2
  abilities:
    - whenever: {step: main 2, player: you, provided: never_triggered}
      if: {check: self, is: tapped}
      times_a_turn: 1
      do: [{put_counters: flying, on: self, amount: 1}]

- card: Graceful Takedown
  cost: "{1}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: [creature, {bearing: {subtype: Aura}}, {controller: you}], count: any, as: enchanted}}
        - {note: {target: [creature, {controller: you}, {not: {is: {that: enchanted}}}], up_to: yes, as: other}}
        - {note: {target: [creature, {not: {controller: you}}], as: victim}}
        - {damage: {power: {that: dealer}}, from: [{that: enchanted}, {that: other}], to: {that: victim}}

- card: Contractual Safeguard
  cost: "{2}{W}"
  types: [Instant]
  abilities:
    - spell:
        - if: [{happened: {cast: self, player: you}}, {turn_of: you}, {during: [main, main 2]}]
          then: [{put_counters: shield, on: {choose: creature, of: you}, amount: 1}]
        - {note: {choose: [creature, {has_counter: any}], of: you}, as: model}
        - {add_one: {choose: {counter_kind: {that: model}}}, on: {except: {that: model}, from: {each: creature, of: you}}}

- card: The Foretold Soldier
  cost: "{2}{G}{G}"
  types: [Creature]
  subtypes: [Alien, Zombie, Soldier]
  power: 6
  toughness: 6
  abilities:
    - {must: {becomes_blocked: self}}
    - {blockers: self, at_most: 1}
    - whenever: {deals_total_damage: self}
      do: [{exile: self, face_down: yes, as: exiled}, {become_foretold: {that: exiled}}]
    - {foretell: [{mana: "{1}{G}"}]}

- card: Leyline of Combustion
  cost: "{2}{R}{R}"
  types: [Enchantment]
  abilities:
    - {no_game_effect: opening hand}
    - whenever: {targeted: {any: [you, [permanent, {controller: you}]]}, source: {controller: opponent}}
      batched: yes
      do: [{damage: 2, to: {controller_of: {that: source}}, from: self}]

- card: Goblin Lyre
  cost: "{3}"
  types: [Artifact]
  abilities:
    - cost: [{sacrifice: self}]
      do:
        - {note: {target: {any: [opponent, planeswalker]}, as: foe}}
        - flip_coin: [{damage: {count: {each: creature, of: you}}, to: {that: foe}, from: self}]
          else:
            - damage:
                count:
                  each: creature
                  of: [{those: {that: foe}, which: player}, {controller_of: {those: {that: foe}, which: planeswalker}}]
              to: you
              from: self

- card: The Fantastic Four
  cost: "{R}{G}{W}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Hero]
  power: 4
  toughness: 4
  abilities:
    - whenever:
        - {enters: self}
        - {cast: [spell, {any: [{power: {equals: 4}}, {toughness: {equals: 4}}, {mana_value: {equals: 4}}]}], player: you}
      do:
        - modes:
            - {do: [{create: {name: "", types: Creature, subtypes: Wall, power: 0, toughness: 4, abilities: [defender]}}]}
            - {do: [{damage: 3, to: {each: opponent}, from: self}]}
            - {do: [{put_counters: +1/+1, on: {target: creature}, amount: 2}]}
            - {do: [{draw: 1}]}
          fresh: this_turn

- card: Hateful Eidolon
  cost: "{B}"
  types: [Enchantment, Creature]
  subtypes: [Spirit]
  power: 1
  toughness: 2
  abilities:
    - lifelink
    - whenever: {dies: [creature, {bearing: {subtype: Aura}}]}
      do: [{draw: {count: {those: {attachments_left: {that: object}}, which: [{subtype: Aura}, {controller: you}]}}}]

- card: "Legate Lanius, Caesar's Ace"
  cost: "{2}{B}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Soldier]
  power: 2
  toughness: 2
  abilities:
    - whenever: {enters: self}
      do:
        - sacrifice: {choose: creature, of: actor, count: {tenth: {count: {each: creature, of: actor}}}}
          by: {each: opponent}
    - {whenever: {sacrificed: [creature], player: opponent}, do: [{put_counters: +1/+1, on: self, amount: 1}]}

- card: Meddle
  cost: "{1}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: spell, in: stack, as: spell}}
        - if:
            - {number: {times_targeted: {that: spell}}, is: {equals: 1}}
            - {check: {targets_of: {that: spell}}, is: [creature, permanent]}
          then: [{aim: {that: spell}, to: {choose: [creature, {not: {is: {targets_of: {that: spell}}}}]}}]

# A land that is no creature may still regenerate.
- card: Catastrophe
  cost: "{4}{W}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - either:
            - do:
                - {destroy: {each: [land, {not: creature}]}}
                - {destroy: {each: [land, creature]}, no_regeneration: yes, together: yes}
            - {destroy: {each: creature}, no_regeneration: yes}
