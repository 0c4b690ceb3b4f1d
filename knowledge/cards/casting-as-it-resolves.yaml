# Cards that have a spell cast as they resolve, in words of their own.
- version: 1

- card: "Bilbo, Thief in the Night"
  cost: "{1}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Halfling, Rogue]
  power: 2
  toughness: 2
  abilities:
    - {costs_less: "{1}", for: {cast: [spell, {not: [{cast_from: hand}, {owner: you}]}], player: you}}
    - whenever: {attacks: self}
      do:
        - may:
            - {cast: {choose: [{any: [artifact, instant, sorcery]}, card, {not: land}], in: graveyard, of: you}, as: spell}
        - {effect: {if_would: {moves: [{is: {that: spell}}, {any: [instant, sorcery]}], to: graveyard}, goes_to: exile}}

- card: "Gale, Waterdeep Prodigy"
  cost: "{2}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 1
  toughness: 3
  abilities:
    - whenever: {cast: [{any: [instant, sorcery]}, spell], player: you, from: hand}
      do:
        - may:
            - cast:
                target:
                  - card
                  - any:
                      - [instant, {such_that: {check: {that: object}, is: sorcery}}]
                      - [sorcery, {such_that: {check: {that: object}, is: instant}}]
                in: graveyard
                of: you
                up_to: yes
              then_exile: yes
    - {no_game_effect: commander}

- card: Finale of Promise
  cost: "{X}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: [instant, card, {mana_value: {at_most: X}}], in: graveyard, of: you, up_to: yes, as: first}}
        - {note: {target: [sorcery, card, {mana_value: {at_most: X}}], in: graveyard, of: you, up_to: yes, as: second}}
        - cast: {choose: card, among: [{that: first}, {that: second}], count: 2, up_to: yes}
          free: yes
          then_exile: yes
          as: spells
        - {if: {number: X, is: {at_least: 10}}, then: [{copy_spell: {that: spells}, count: 2, new_targets: yes}]}

- card: Evercoat Ursine
  cost: "{4}{G}"
  types: [Creature]
  subtypes: [Elemental, Bear]
  power: 6
  toughness: 5
  abilities:
    - trample
    - {hideaway: 3}
    - {hideaway: 3}
    - whenever: {deals_damage: self, to: player, combat: yes}
      if: {exists: {exiled_with: self}}
      do: [{may: [{cast: {choose: card, among: {exiled_with: self}}, free: yes, or_play: yes}]}]

- card: Transcendent Dragon
  cost: "{4}{U}{U}"
  types: [Creature]
  subtypes: [Dragon]
  power: 4
  toughness: 3
  abilities:
    - flash
    - flying
    - whenever: {enters: self}
      if: {check: self, is: was_cast}
      do:
        - {counter: {target: spell, in: stack, as: spell}, goes_to: exile}
        - {may: [{cast: {those: {present: {that: spell}}, which: {in: exile}}, free: yes}]}

- card: Guile
  cost: "{3}{U}{U}{U}"
  types: [Creature]
  subtypes: [Elemental, Incarnation]
  power: 6
  toughness: 6
  abilities:
    - {blockers: self, at_least: 3}
    - if_would: {countered: spell, player: you}
      instead: [{exile: {that: object}, as: card}, {may: [{cast: {that: card}, free: yes, or_play: yes}]}]
    - {whenever: {moves: self, to: graveyard}, do: [{move: self, to: library, position: shuffled}]}

- card: Talent of the Telepath
  cost: "{2}{U}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: opponent, as: victim}}
        - {reveal: {top: 7, of: {that: victim}}, by: {that: victim}, as: cards}
        - cast:
            choose: [{any: [instant, sorcery]}, card, {not: land}]
            among: {that: cards}
            count:
              if: {number: {count: {each: [{any: [instant, sorcery]}, card], in: graveyard, of: you}}, is: {at_least: 2}}
              then: 2
              else: 1
            up_to: yes
          free: yes
        - {move: {unmoved: {that: cards}}, to: graveyard, by: {that: victim}}

- card: Unexpected Results
  cost: "{2}{G}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - shuffle
        - {reveal: {top: 1, of: you}, as: card}
        - if: {check: {that: card}, is: land}
          then: [{may: [{move: {that: card}, to: battlefield}, {move: self, to: hand}]}]
          else: [{may: [{cast: {that: card}, free: yes}]}]

- card: Creative Technique
  cost: "{4}{R}"
  types: [Sorcery]
  abilities:
    - demonstrate
    - spell:
        - shuffle
        - {reveal: {down_to: [card, {not: land}], of: you}, as: cards}
        - {exile: {those: {that: cards}, which: {not: land}}, as: card}
        - {move: {unmoved: {that: cards}}, to: library, position: bottom, at_random: yes}
        - {may: [{cast: {that: card}, free: yes}]}

- card: Transforming Flourish
  cost: "{2}{R}"
  types: [Instant]
  abilities:
    - demonstrate
    - spell:
        - {destroy: {target: [{any: [artifact, creature]}, {not: {controller: you}}], as: victim}, as: destroyed}
        - if: {did: destroyed}
          then:
            - do:
                - {exile: {down_to: [card, {not: land}], of: actor}, as: cards}
                - {may: [{cast: {those: {that: cards}, which: {not: land}}, free: yes}]}
              by: {controller_of: {that: victim}}

- card: Guff Rewrites History
  cost: "{2}{R}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: [permanent, {not: enchantment}, {not: land}], of: {each: player}, count: one_each, as: doomed}}
        - {note: {controller_of: {that: doomed}}, as: players}
        - {move: {that: doomed}, to: library, position: shuffled}
        - do:
            - {exile: {down_to: [card, {not: land}], of: actor}, as: cards}
            - move: {those: {that: cards}, which: [land, {owner: {is: actor}}]}
              to: library
              position: bottom
              at_random: yes
          by: {that: players}
        - {may: [{cast: {those: {that: cards}, which: [{not: land}, {owner: {is: actor}}]}, free: yes}], by: {that: players}}

- card: Ogre Battlecaster
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Ogre, Shaman]
  power: 3
  toughness: 3
  abilities:
    - first strike
    - whenever: {attacks: self}
      do:
        - may:
            - cast: {target: [{any: [instant, sorcery]}, card], in: graveyard, of: you}
              additional: [{mana: "{R}{R}"}]
              then_exile: yes
              as: spell
        - if: {did: spell}
          then:
            - {trigger: [{effect: {affects: self, with: [{boost: [{mana_value: {that: spell}}, 0]}]}, until: end_of_turn}]}

- card: Spectral Arcanist
  cost: "{3}{U}"
  types: [Creature]
  subtypes: [Spirit, Wizard]
  power: 3
  toughness: 2
  abilities:
    - flying
    - whenever: {enters: self}
      do:
        - may:
            - cast:
                choose:
                  - {any: [instant, sorcery]}
                  - card
                  - {not: land}
                  - {mana_value: {at_most: {count: {each: {subtype: Spirit}, of: you}}}}
                in: graveyard
              free: yes
              then_exile: yes

- card: Ziatora's Envoy
  cost: "{1}{B}{R}{G}"
  types: [Creature]
  subtypes: [Lizard, Warrior]
  power: 5
  toughness: 4
  abilities:
    - trample
    - whenever: {deals_damage: self, to: player, combat: yes}
      do:
        - {note: {top: 1, of: you}, as: card}
        - {look: {that: card}}
        - may:
            - cast: {choose: {any: [land, {mana_value: {at_most: {that: amount}}}]}, among: {that: card}}
              free: yes
              or_play: yes
          else: [{move: {that: card}, to: hand}]
    - {blitz: [{mana: "{2}{B}{R}{G}"}]}

- card: "Kylox, Visionary Inventor"
  cost: "{5}{U}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Lizard, Artificer]
  power: 4
  toughness: 4
  abilities:
    - menace
    - {ward: [{mana: "{2}"}]}
    - haste
    - whenever: {attacks: self}
      do:
        - {sacrifice: {choose: [another, creature], of: you, count: any}, as: fuel}
        - {exile: {top: {power: {that: fuel}}, of: you}, as: cards}
        - may:
            - {cast: {choose: [{any: [instant, sorcery]}, card, {not: land}], among: {that: cards}, count: any}, free: yes}

- card: Evolving Door
  cost: "{2}{G}"
  types: [Artifact]
  abilities:
    - cost: [{mana: "{1}"}, tap_symbol, {sacrifice: {choose: creature, of: actor}, as: old}]
      do:
        - search:
            - creature
            - card
            - such_that:
                number: {distinct: colors, among: {that: candidate}}
                is: {equals: {plus: [{distinct: colors, among: {that: old}}, 1]}}
          as: card
        - {exile: {that: card}}
        - shuffle
        - {may: [{cast: {that: card}}]}
      only: [as_sorcery]

- card: Eye of the Storm
  cost: "{5}{U}{U}"
  types: [Enchantment]
  abilities:
    - whenever: {cast: [{any: [instant, sorcery]}, card]}
      do:
        - {exile: {that: object}}
        - do:
            - {copy_card: {those: {exiled_with: self}, which: {any: [instant, sorcery]}}, as: copies}
            - {cast: {choose: anything, among: {that: copies}, count: {count: {that: copies}}, up_to: yes}, free: yes}
          by: {that: player}

- card: Surge to Victory
  cost: "{4}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {exile: {target: [{any: [instant, sorcery]}, card], in: graveyard, of: you, as: card}}
        - effect: {affects: {each: creature, of: you}, with: [{boost: [{mana_value: {that: card}}, 0]}]}
          until: end_of_turn
        - effect:
            whenever: {deals_damage: [creature, {controller: you}], to: player, combat: yes}
            do: [{copy_card: {that: card}, as: copy}, {may: [{cast: {that: copy}, free: yes}]}]
          until: end_of_turn

- card: Spellweaver Helix
  cost: "{3}"
  types: [Artifact]
  abilities:
    - whenever: {enters: self}
      do: [{may: [{exile: {target: [sorcery, card, {jointly: the same owner}], count: 2, in: graveyard}}]}]
    - whenever: {cast: card}
      if: {check: {that: object}, is: {named: {names_of: {exiled_with: self}}}}
      do:
        - {note: {choose: {named: {names_of: {that: object}}}, among: {exiled_with: self}, as: same}}
        - may: [{copy_card: {except: {that: same}, from: {exiled_with: self}}, as: copy}]
          then: [{may: [{cast: {that: copy}, free: yes}]}]

- card: Reversal of Fortune
  cost: "{4}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: opponent, as: victim}}
        - {reveal: {each: card, in: hand, of: {that: victim}}, by: {that: victim}}
        - may: [{copy_card: {choose: [{any: [instant, sorcery]}, card], in: hand, of: {that: victim}}, as: copy}]
          then: [{may: [{cast: {that: copy}, free: yes}]}]

- card: Saruman of Many Colors
  cost: "{3}{W}{U}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Avatar, Wizard]
  power: 5
  toughness: 4
  abilities:
    - {ward: [{discard: {choose: [{any: [enchantment, instant, sorcery]}, card], in: hand, of: actor}}]}
    - whenever: {cast: spell, player: you, nth: {equals: 2}}
      do:
        - {note_amount: {mana_value: {that: object}}, as: size}
        - {mill: 2, by: {each: opponent}, as: milled}
        - if: {exists: {that: milled}}
          then:
            - trigger:
                - exile:
                    target:
                      - {any: [enchantment, instant, sorcery]}
                      - card
                      - {owner: opponent}
                      - {mana_value: {at_most: {that: size}}}
                    in: graveyard
                    as: card
                - {copy_card: {that: card}, as: copy}
                - {may: [{cast: {that: copy}, free: yes}]}

- card: Rod of Absorption
  cost: "{2}{U}"
  types: [Artifact]
  abilities:
    - whenever: {cast: [{any: [instant, sorcery]}, spell]}
      do:
        - {note: {that: object}, as: spell}
        - effect: {if_would: {moves: {is: {that: spell}}, to: graveyard, resolved: yes}, instead: [{exile: {that: spell}}]}
          once: yes
    - cost: [{mana: "{X}"}, tap_symbol, {sacrifice: self}]
      do: [{may: [{cast: {choose: [card, {not: land}], count: any, among: {exiled_with: self}}, total: X, free: yes}]}]

- card: Goliath Daydreamer
  cost: "{2}{R}{R}"
  types: [Creature]
  subtypes: [Giant, Wizard]
  power: 4
  toughness: 4
  abilities:
    - whenever: {cast: [{any: [instant, sorcery]}, spell], player: you, from: hand}
      do:
        - {note: {that: object}, as: spell}
        - effect:
            if_would: {moves: [{is: {that: spell}}, card, {owner: you}], to: graveyard, resolved: yes}
            instead: [{move: {that: spell}, to: exile, counters: dream, amount: 1}]
          once: yes
    - whenever: {attacks: self}
      do:
        - may:
            - cast: {choose: [card, {not: land}], among: {each: [card, {has_counter: dream}], in: exile, of: you}}
              free: yes

- card: "Lady Loki, Agent of Chaos"
  cost: "{5}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [God, Sorcerer, Villain]
  power: 5
  toughness: 5
  abilities:
    - whenever: {cast: [{any: [instant, sorcery, {subtype: Villain}]}, spell], player: you, nth: {equals: 1}}
      do:
        - {exile: {that: object}}
        - {exile: {down_to: [card, {not: land}], of: you}, as: cards}
        - {note: {those: {that: cards}, which: {not: land}}, as: card}
        - {note_amount: {minus: [{mana_value: {that: object}}, {mana_value: {that: card}}]}, as: gap}
        - if: {exists: {that: card}}
          then:
            - damage: {greater: [{that: gap}, {minus: [{mana_value: {that: card}}, {mana_value: {that: object}}]}]}
              to: {each: opponent}
              from: self
        - {may: [{cast: {that: card}, free: yes}]}

- card: "Codie, Vociferous Codex"
  cost: "{3}"
  supertypes: [Legendary]
  types: [Artifact, Creature]
  subtypes: [Book, Construct]
  power: 1
  toughness: 4
  abilities:
    - {cant: {cast: [spell, {any: [artifact, battle, creature, enchantment, planeswalker]}], player: you}}
    - cost: [{mana: "{4}"}, tap_symbol]
      do:
        - {add: "{W}{U}{B}{R}{G}"}
        - effect:
            whenever: {cast: spell, player: you}
            do:
              - {note_amount: {minus: [{mana_value: {that: object}}, 1]}, as: size}
              - exile: {down_to: [{any: [instant, sorcery]}, card, {mana_value: {at_most: {that: size}}}], of: you}
                as: cards
              - note: {those: {that: cards}, which: [{any: [instant, sorcery]}, {mana_value: {at_most: {that: size}}}]}
                as: card
              - {effect: {may_play: {that: card}, only: spells, free: yes}, until: end_of_turn}
              - {move: {except: {that: card}, from: {that: cards}}, to: library, position: bottom, at_random: yes}
          until: end_of_turn
          once: yes

- card: Baral and Kari Zev
  cost: "{1}{U}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human]
  power: 2
  toughness: 4
  abilities:
    - first strike
    - menace
    - whenever: {cast: [{any: [instant, sorcery]}, spell], player: you, nth: {equals: 1}}
      do:
        - may:
            - cast:
                choose:
                  - card
                  - {not: land}
                  - {mana_value: {at_most: {minus: [{mana_value: {that: object}}, 1]}}}
                  - {type: {card_types_of: {that: object}}}
                in: hand
                of: you
              free: yes
          else:
            - create:
                name: First Mate Ragavan
                supertypes: Legendary
                types: Creature
                subtypes: [Monkey, Pirate]
                colors: R
                power: 2
                toughness: 1
              as: monkey
            - {effect: {affects: {that: monkey}, with: [{gain: haste}]}, until: end_of_turn}

- card: Hazoret's Undying Fury
  cost: "{4}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - shuffle
        - {exile: {top: 4, of: you}, as: cards}
        - may:
            - {cast: {choose: [card, {not: land}, {mana_value: {at_most: 5}}], among: {that: cards}, count: any}, free: yes}
        - effect: {cant: {becomes_untapped: [land, {controller: you}], in_untap_step: yes, player: you}}
          until: {next_untap: you}

- card: "Chandra, Pyromaster"
  cost: "{2}{R}{R}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Chandra]
  loyalty: 4
  abilities:
    - cost: [{loyalty: 1}]
      do:
        - {damage: 1, to: {target: {any: [player, planeswalker]}, as: target1}, from: self}
        - damage: 1
          to: {target: creature, up_to: yes, of: {controller_of: {that: target1}}, as: target2}
          from: self
          together: yes
        - {effect: {cant: {blocks: {is: {that: target2}}}}, until: end_of_turn}
    - cost: [{loyalty: 0}]
      do:
        - {note: {top: 1, of: you}, as: noted1}
        - {exile: {top: 1, of: you}}
        - {effect: {may_play: {that: noted1}}, until: end_of_turn}
    - cost: [{loyalty: -7}]
      do:
        - {exile: {top: 10, of: you}, as: cards}
        - {note: {choose: [{any: [instant, sorcery]}, card], among: {that: cards}, as: card}}
        - {repeat: 3, do: [{copy_card: {that: card}, as: copies}]}
        - {cast: {choose: anything, among: {that: copies}, count: 3, up_to: yes}, free: yes}

- card: "Nashi, Moon's Legacy"
  cost: "{B}{G}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Rat, Shaman]
  power: 3
  toughness: 4
  abilities:
    - menace
    - {ward: [{mana: "{1}"}]}
    - whenever: {attacks: self}
      do:
        - {exile: {target: [{any: [legendary, {subtype: Rat}]}, card], in: graveyard, of: you, up_to: yes, as: card}}
        - {copy_card: {that: card}, as: copy}
        - {may: [{cast: {that: copy}}]}

- card: Wand of Wonder
  cost: "{3}{R}"
  types: [Artifact]
  abilities:
    - cost: [{mana: "{4}"}, tap_symbol]
      do:
        - {roll: 20, as: result}
        - {exile: {down_to: [{any: [instant, sorcery]}, card], of: actor}, by: {each: opponent}, as: cards}
        - {move: {those: {that: cards}, which: {not: {any: [instant, sorcery]}}}, to: library}
        - {shuffle: yes, by: {each: opponent}}
        - cast:
            choose: [{any: [instant, sorcery]}, card, {not: land}]
            among: {those: {present: {that: cards}}, which: {in: exile}}
            count:
              if: {number: {that: result}, is: {at_least: 20}}
              then: 3
              else: {if: {number: {that: result}, is: {at_least: 10}}, then: 2, else: 1}
            up_to: yes
          free: yes

- card: Spellweaver Volute
  cost: "{3}{U}{U}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [instant, card], in: graveyard}
    - whenever: {cast: [sorcery, spell], player: you}
      do:
        - {note: enchanted, as: card}
        - {copy_card: {that: card}, as: copy}
        - may: [{cast: {that: copy}, free: yes}]
          then: [{exile: {that: card}}, {attach: self, to: {choose: [instant, card], in: graveyard}}]
