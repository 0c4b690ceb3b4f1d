# Cards about life totals, winning, goading and turns that are worded as no other card is.
- version: 2

- card: Approach of the Second Sun
  cost: "{6}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - if: [{check: self, is: {cast_from: hand}}, {number: cast_this_game, is: {at_least: 2}}]
          then: [win]
          else: [{bury: self, below: 6}, {gain_life: 7}]

- card: Spectacular Showdown
  cost: "{1}{R}"
  types: [Sorcery]
  abilities:
    - {spell: [{put_counters: double strike, on: {target: creature}, amount: 1, as: armed}, {goad: {that: armed}}]}
    - {overload: [{mana: "{4}{R}{R}{R}"}]}

- card: Strixhaven Stadium
  cost: "{3}"
  types: [Artifact]
  abilities:
    - {cost: [tap_symbol], do: [{add: "{C}"}, {put_counters: point, on: self, amount: 1}]}
    - {whenever: [{deals_damage: [creature], to: you, combat: yes}], do: [{remove_counters: point, from: self, amount: 1}]}
    - whenever: {deals_damage: [creature, {controller: you}], to: opponent, combat: yes}
      do:
        - {put_counters: point, on: self, amount: 1}
        - if: {number: {counters: point, of: self}, is: {at_least: 10}}
          then: [{remove_counters: point, from: self, amount: all}, {lose: yes, by: {that: to}}]

- card: Lightning Runner
  cost: "{3}{R}{R}"
  types: [Creature]
  subtypes: [Human, Warrior]
  power: 2
  toughness: 2
  abilities:
    - double strike
    - haste
    - whenever: {attacks: self}
      do:
        - {put_counters: energy, on: you, amount: 2}
        - {pay: [{remove_counters: energy, from: actor, amount: 8}], then: [{untap: {each: creature, of: you}}, extra_combat]}

- card: Sigarda's Splendor
  cost: "{2}{W}{W}"
  types: [Enchantment]
  abilities:
    - {as_enters: [{keep_number: {life: you}}]}
    - whenever: {step: upkeep, player: you}
      do: [{if: {number: {life: you}, is: {at_least: {number_among: chosen}}}, then: [{draw: 1}]}, {renote: {life: you}}]
    - {whenever: [{cast: [{color: W}, spell], player: you}], do: [{gain_life: 1}]}

- card: Profane Transfusion
  cost: "{6}{B}{B}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: player, count: 2, as: patients}}
        - {exchange_life: {that: patients}}
        - note_amount:
            minus:
              - {greatest: {life: {that: candidate}}, among: {that: patients}}
              - {least: {life: {that: candidate}}, among: {that: patients}}
          as: gap
        - if: {number: {count: {that: patients}}, is: {equals: 2}}
          then: [{create: {name: "", types: [Artifact, Creature], subtypes: Horror, power: {that: gap}, toughness: {that: gap}}}]

- card: Resolute Archangel
  cost: "{5}{W}{W}"
  types: [Creature]
  subtypes: [Angel]
  power: 4
  toughness: 4
  abilities:
    - flying
    - whenever: {enters: self}
      if: {number: {life: you}, is: {at_most: {minus: [starting_life, 1]}}}
      do: [{set_life: starting_life}]

- card: Psychic Transfer
  cost: "{4}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: player, as: other}}
        - if:
            - {number: {life: you}, is: {at_most: {plus: [{life: {that: other}}, 5]}}}
            - {number: {life: {that: other}}, is: {at_most: {plus: [{life: you}, 5]}}}
          then: [{exchange_life: [you, {that: other}]}]

- card: Long Rest
  cost: "{X}{G}{G}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {move: {target: [card, {jointly: different mana values}], in: graveyard, of: you, count: X}, to: hand, as: returned}
        - {if: {number: {count: {that: returned}}, is: {at_least: 8}}, then: [{set_life: starting_life}]}
        - {exile: self}

- card: Lich's Mirror
  cost: "{5}"
  types: [Artifact]
  abilities:
    - if_would: {loses_game: you}
      instead:
        - move: [{each: card, in: [hand, graveyard], of: you}, {each: [permanent, {owner: you}]}]
          to: library
          position: shuffled
        - {draw: 7}
        - {set_life: 20}

- card: Happily Ever After
  cost: "{2}{W}"
  types: [Enchantment]
  abilities:
    - {whenever: [{enters: self}], do: [{do: [{gain_life: 5}, {draw: 1}], by: {each: player}}]}
    - whenever: {step: upkeep, player: you}
      if:
        - {number: {distinct: colors, among: {each: permanent, of: you}}, is: {equals: 5}}
        - number: {distinct: card types, among: [{each: permanent, of: you}, {each: card, in: graveyard, of: you}]}
          is: {at_least: 6}
        - {number: {life: you}, is: {at_least: starting_life}}
      do: [win]

- card: Coalition Victory
  cost: "{3}{W}{U}{B}{R}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - if:
            - {number: {distinct: basic land types, among: {each: land, of: you}}, is: {equals: 5}}
            - {number: {distinct: colors, among: {each: creature, of: you}}, is: {equals: 5}}
          then: [win]

- card: "Atemsis, All-Seeing"
  cost: "{3}{U}{U}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Sphinx]
  power: 4
  toughness: 5
  abilities:
    - flying
    - {cost: [{mana: "{2}{U}"}, tap_symbol], do: [{draw: 2}, {discard: {choose: card, in: [hand], of: actor}}]}
    - whenever: {deals_damage: self, to: opponent}
      do:
        - may:
            - {reveal: {each: card, in: hand, of: you}, as: seen}
            - {if: {number: {distinct: mana values, among: {that: seen}}, is: {at_least: 6}}, then: [{lose: yes, by: {that: to}}]}

- card: Hedron Alignment
  cost: "{2}{U}"
  types: [Enchantment]
  abilities:
    - hexproof
    - whenever: {step: upkeep, player: you}
      do:
        - may:
            - {reveal: {each: card, in: hand, of: you}}
            - if:
                - {exists: {each: [card, {named: Hedron Alignment}, {not: face_down}], in: exile, of: you}}
                - {exists: {each: [card, {named: Hedron Alignment}], in: hand, of: you}}
                - {exists: {each: [card, {named: Hedron Alignment}], in: graveyard, of: you}}
                - {exists: {each: [card, {named: Hedron Alignment}, {owner: you}], in: battlefield}}
              then: [win]
    - {cost: [{mana: "{1}{U}"}], do: [{scry: 1}]}

- card: Call the Spirit Dragons
  cost: "{W}{U}{B}{R}{G}"
  types: [Enchantment]
  abilities:
    - {affects: {each: [{subtype: Dragon}, {controller: you}]}, with: [{gain: indestructible}]}
    - whenever: {step: upkeep, player: you}
      do:
        - for_each: any_color
          do: [{put_counters: "+1/+1", on: {choose: [{subtype: Dragon}, {color: {that: each}}], of: you}, amount: 1, as: blessed}]
        - {if: {number: {count: {that: blessed}}, is: {at_least: 5}}, then: [win]}

- card: Hidetsugu Consumes All // Vessel of the All-Consuming
  layout: transform
  faces:
    - name: Hidetsugu Consumes All
      cost: "{1}{B}{R}"
      types: [Enchantment]
      subtypes: [Saga]
      abilities:
        - whenever: [{counter_put: self, kind: lore}]
          chapter: [1]
          do: [{destroy: {each: [{not: land}, permanent, {mana_value: {at_most: 1}}]}}]
        - {whenever: [{counter_put: self, kind: lore}], chapter: [2], do: [{exile: {each: card, in: [graveyard]}}]}
        - whenever: [{counter_put: self, kind: lore}]
          chapter: [3]
          do: [{exile: self}, {move: self, to: battlefield, transformed: yes}]
    - name: Vessel of the All-Consuming
      types: [Enchantment, Creature]
      subtypes: [Ogre, Shaman]
      power: 3
      toughness: 3
      abilities:
        - trample
        - {whenever: [{deals_total_damage: self}], do: [{put_counters: "+1/+1", on: self, amount: 1}]}
        - whenever: {deals_damage: self, to: player}
          if: {number: {total: {deals_damage: self, to: {is: {that: to}}}}, is: {at_least: 10}}
          do: [{lose: yes, by: {that: to}}]
      colors: [B, R]

- card: Sage of Hours
  cost: "{1}{U}"
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 1
  toughness: 1
  abilities:
    - {whenever: [{cast: [spell, {targeting: self}], player: you}], do: [{put_counters: "+1/+1", on: self, amount: 1}]}
    - cost: [{remove_counters: "+1/+1", from: self, amount: all, as: spent}]
      do: [{repeat: {fifth: {that: spent}}, do: [extra_turn]}]

- card: Besmirch
  cost: "{1}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: creature, as: victim}}
        - {effect: {affects: {that: victim}, with: [{control: you}, {gain: haste}]}, until: end_of_turn}
        - {untap: {that: victim}}
        - {goad: {that: victim}}

- card: Immortal Obligation
  cost: "{1}{W}"
  types: [Instant]
  abilities:
    - spell:
        - move: {target: [creature, card, {owner: opponent}], in: graveyard}
          to: battlefield
          under: owner
          counters: duty
          amount: 1
          as: bound
        - {effect: {must: {attacks: {is: {that: bound}}}}, until: {no_longer: {check: {that: bound}, is: {has_counter: duty}}}}
        - effect: {must: {attacks: {is: {that: bound}}, to: [player, {not: you}]}}
          until: {no_longer: {check: {that: bound}, is: {has_counter: duty}}}
        - effect:
            cant:
              - {attacks: {is: {that: bound}}, to: {any: [you, [permanent, {controller: you}]]}}
              - {blocks_creature: {is: {that: bound}}, other: [creature, {controller: you}]}
          until: {no_longer: {check: {that: bound}, is: {has_counter: duty}}}

- card: Hot Pursuit
  cost: "{1}{R}"
  types: [Enchantment]
  abilities:
    - whenever: {enters: self}
      do:
        - {suspect: {target: [creature, {controller: opponent}], as: quarry}}
        - {effect: {must: {attacks: {is: {that: quarry}}}}, until: {no_longer: {check: self, is: {in: battlefield}}}}
        - effect: {must: {attacks: {is: {that: quarry}}, to: [player, {not: you}]}}
          until: {no_longer: {check: self, is: {in: battlefield}}}
    - whenever: [{step: combat, player: you}]
      if: {number: players_out, is: {at_least: 2}}
      do:
        - {note: {each: [{any: [goaded, {marked: suspected}]}, creature]}, as: noted1}
        - effect: {affects: {each: [{any: [goaded, {marked: suspected}]}, creature]}, with: [{control: you}]}
          until: end_of_turn
        - {untap: {that: noted1}}
        - {effect: {affects: {that: noted1}, with: [{gain: haste}]}, until: end_of_turn}

- card: Molten Firebird
  cost: "{4}{R}"
  types: [Creature]
  subtypes: [Phoenix]
  power: 2
  toughness: 2
  abilities:
    - flying
    - whenever: {dies: self}
      do:
        - {effect: {whenever: {step: end}, do: [{move: self, to: battlefield, under: owner}]}, once: yes}
        - {effect: {skips: draw, who: you}, once: yes}
    - {cost: [{mana: "{4}{R}"}], do: [{exile: self}]}

- card: Ivory Gargoyle
  cost: "{4}{W}"
  types: [Creature]
  subtypes: [Gargoyle]
  power: 2
  toughness: 2
  abilities:
    - flying
    - whenever: {dies: self}
      do:
        - {effect: {whenever: {step: end}, do: [{move: self, to: battlefield, under: owner}]}, once: yes}
        - {effect: {skips: draw, who: you}, once: yes}
    - {cost: [{mana: "{4}{W}"}], do: [{exile: self}]}

- card: Vivien's Stampede
  cost: "{4}{G}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - effect: {affects: {each: creature, of: you}, with: [{gain: vigilance}, {gain: trample}, {gain: melee}]}
          until: end_of_turn
        - effect:
            whenever: [{step: main}, {step: main 2}]
            do: [{draw: {count: {each: [player, {such_that: {happened: {dealt_damage: {is: {that: candidate}}, combat: yes}}}]}}}]
          until: end_of_turn
          once: yes

- card: Thromok the Insatiable
  cost: "{3}{R}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Hellion]
  power: 0
  toughness: 0
  abilities:
    - as_enters:
        - {may: [{sacrifice: {choose: creature, of: you, count: any}, as: meal}]}
        - {will_enter_with: "+1/+1", on: self, amount: {times: [{that: meal}, {that: meal}]}}

- card: Volcano Hellion
  cost: "{2}{R}{R}"
  types: [Creature]
  subtypes: [Hellion]
  power: 6
  toughness: 5
  abilities:
    - {echo: [{mana: "{1}", times: {life: you}}]}
    - whenever: {enters: self}
      do:
        - {note: {target: creature, as: victim}}
        - {pick: number, as: heat}
        - {damage: {that: heat}, to: [you, {that: victim}], from: self, unpreventable: yes}

- card: Last Night Together
  cost: "{3}{R}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: creature, count: 2, as: couple}}
        - {untap: {that: couple}}
        - {put_counters: "+1/+1", on: {that: couple}, amount: 2}
        - effect: {affects: {that: couple}, with: [{gain: vigilance}, {gain: indestructible}, {gain: haste}]}
          until: end_of_turn
        - if: {during: [main, main 2]}
          then:
            - {note_amount: combats_to_come, as: later}
            - extra_combat
            - effect:
                cant:
                  attacks: [creature, {not: {is: {that: couple}}}]
                  provided: {in_added_combat: {that: later}}
              until: end_of_turn

- card: Drain Life
  cost: "{X}{1}{B}"
  types: [Sorcery]
  abilities:
    - {x_paid_with: [B], from: [stack]}
    - spell:
        - {note: {target: any_target, as: victim}}
        - note_amount:
            if: {check: {that: victim}, is: player}
            then: {life: {that: victim}}
            else:
              if: {check: {that: victim}, is: creature}
              then: {toughness: {that: victim}}
              else: {if: {check: {that: victim}, is: planeswalker}, then: {counters: loyalty, of: {that: victim}}, else: X}
          as: most
        - {damage: X, to: {that: victim}, from: self, as: dealt}
        - {gain_life: {lesser: [{that: dealt}, {that: most}]}}

- card: Myth Unbound
  cost: "{2}{G}"
  types: [Enchantment]
  abilities:
    - costs_less: "{1}"
      for: {cast: [commander, {owner: you}], player: you}
      times:
        minus: [{casts_from_command: {that: object}}, {if: {check: {that: object}, is: {cast_from: command}}, then: 1, else: 0}]
    - {whenever: [{moves: [commander, {owner: you}], to: command}], do: [{draw: 1}]}

- card: Convergence of Dominion
  cost: "{3}"
  types: [Artifact]
  abilities:
    - costs_less: "{2}"
      for: {activated: [card, {in: graveyard}, {owner: you}]}
      floor: 1
      while: {exists: {each: [commander, {owner: you}], of: you}}
    - {cost: [{mana: "{3}"}, tap_symbol], do: [{mill: 3}]}

- card: "Neriv, Crackling Vanguard"
  cost: "{2}{R}{W}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Spirit, Dragon]
  power: 4
  toughness: 4
  abilities:
    - flying
    - deathtouch
    - whenever: [{enters: self}]
      do: [{create: {name: "", types: [Creature], subtypes: [Goblin], colors: [R], power: 1, toughness: 1}, count: 2}]
    - whenever: {attacks: self}
      do:
        - {exile: {top: {distinct: names, among: {each: token, of: you}}, of: you}, as: cards}
        - {effect: {may_play: {that: cards}, while: {happened: {attacks: [commander, {controller: you}]}}}}

- card: The Peregrine Dynamo
  cost: "{3}"
  supertypes: [Legendary]
  types: [Artifact, Creature]
  subtypes: [Construct]
  power: 1
  toughness: 5
  abilities:
    - haste
    - cost: [{mana: "{1}"}, tap_symbol]
      do:
        - copy_spell: {target: [ability, {controller: you}, {from_source: [another, legendary, {not: commander}]}], in: stack}
          new_targets: yes

- card: "Myrkul, Lord of Bones"
  cost: "{4}{W}{B}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [God]
  power: 7
  toughness: 5
  abilities:
    - affects: self
      with: [{gain: indestructible}]
      while: {number: {life: you}, is: {at_most: {half: starting_life, round: down}}}
    - whenever: {dies: [another, {not: token}, creature, {controller: you}]}
      do:
        - pay: [{exile: {that: object}, as: bones}]
          then: [{create: {copy_of: {present: {that: bones}}, except: [{set_types: Enchantment}]}}]

- card: Island Sanctuary
  cost: "{1}{W}"
  types: [Enchantment]
  abilities:
    - if_would: {draws: you, provided: [{turn_of: you}, {during: draw}]}
      instead:
        - effect: {cant: {attacks: [creature, {not: {has: flying}}, {not: {has_landwalk: {subtype: Island}}}], to: you}}
          until: your_next_turn
      optional: yes

- card: The Rani
  cost: "{1}{U}{B}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Time Lord, Scientist]
  power: 3
  toughness: 4
  abilities:
    - whenever: [{enters: self}, {attacks: self}]
      do:
        - create:
            name: Mark of the Rani
            types: Enchantment
            subtypes: Aura
            colors: R
            abilities:
              - {enchant: creature}
              - {affects: enchanted, with: [{boost: [2, 2]}]}
              - {must: {attacks: enchanted}}
              - {must: {attacks: enchanted, to: [player, {not: you}]}}
          attached_to: {target: [another, creature]}
    - {whenever: [{deals_damage: [goaded, creature], to: opponent, combat: yes}], do: [{investigate: 1}]}
