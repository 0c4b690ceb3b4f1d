# Coin flips, piles and random picks that are worded as on no other card.
- version: 2

- card: Tibalt's Trickery
  cost: "{1}{R}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: spell, in: stack, as: spell}}
        - {note: {controller_of: {that: spell}}, as: caster}
        - {counter: {that: spell}}
        - {name_number: 1, up_to: 3, at_random: yes, as: number}
        - do:
            - {mill: {total_of_answers: {that: number}}}
            - {exile: {down_to: [card, {not: land}, {not: {named: {names_of: {that: spell}}}}], of: actor}, as: dug}
            - may:
                - cast: {those: {present: {that: dug}}, which: [{not: land}, {not: {named: {names_of: {that: spell}}}}]}
                  free: yes
            - {move: {those: {present: {that: dug}}, which: {in: exile}}, to: library, position: bottom, at_random: yes}
          by: {that: caster}

- card: Maddening Hex
  cost: "{1}{R}{R}"
  types: [Enchantment]
  subtypes: [Aura, Curse]
  abilities:
    - {enchant: player}
    - whenever: {cast: [{not: creature}, spell], player: enchanted}
      do:
        - {roll: 6, as: result}
        - {damage: {that: result}, to: {that: player}, from: self}
        - {attach: self, to: {choose: [opponent, {not: {is: {that: player}}}], at_random: yes}}

- card: Fiery Gambit
  cost: "{2}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: creature, as: victim}}
        - {flip_until_loss: any, may_stop: yes, as: coins}
        - {note_amount: {flips: won, among: {that: coins}}, as: wins}
        - if: {number: {flips: lost, among: {that: coins}}, is: {equals: 0}}
          then:
            - {damage: 3, to: {that: victim}, from: self}
            - {if: {number: {that: wins}, is: {at_least: 2}}, then: [{damage: 6, to: {each: opponent}, from: self}]}
            - {if: {number: {that: wins}, is: {at_least: 3}}, then: [{draw: 9}, {untap: {each: land, of: you}}]}

- card: Squee's Revenge
  cost: "{1}{U}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {pick: number, as: number}
        - {flip_until_loss: {that: number}, as: coins}
        - if: {number: {flips: lost, among: {that: coins}}, is: {equals: 0}}
          then: [{draw: {times: [2, {flips: all, among: {that: coins}}]}}]

- card: "Breeches, the Blastmaker"
  cost: "{1}{U}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Goblin, Pirate]
  power: 3
  toughness: 3
  abilities:
    - menace
    - whenever: {cast: spell, player: you, nth: {equals: 2}}
      do:
        - pay: [{sacrifice: {choose: artifact, of: actor}}]
          then:
            - flip_coin: [{trigger: [{copy_spell: {that: object}, new_targets: yes}]}]
              else: [{trigger: [{damage: {mana_value: {that: object}}, to: {target: any_target}, from: self}]}]

- card: Mana Clash
  cost: "{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: opponent, as: rival}}
        - process:
            - {flip_coins: 1, uncalled: yes, by: [you, {that: rival}], as: coins}
            - {damage: 1, to: {each: [player, {answered: tails, among: {that: coins}}]}, from: self}
            - {if: {number: {flips: tails, among: {that: coins}}, is: {at_least: 1}}, then: [again]}

- card: Mogg Assassin
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Goblin, Assassin]
  power: 2
  toughness: 1
  abilities:
    - cost: [tap_symbol]
      do:
        - {note: {target: [creature, {controller: opponent}], as: yours}}
        - {note: {target: creature, chooser: {controller_of: {that: yours}}, as: theirs}}
        - {flip_coin: [{destroy: {that: yours}}], else: [{destroy: {that: theirs}}]}

- card: Tide of War
  cost: "{4}{R}{R}"
  types: [Enchantment]
  abilities:
    - whenever: {blocks: creature}
      batched: yes
      do:
        - flip_coin: [{sacrifice: {each: [blocking, creature], of: actor}, by: {each: player}}]
          else: [{sacrifice: {each: [blocked, creature], of: actor}, by: {each: player}}]

- card: Frenetic Sliver
  cost: "{1}{U}{R}"
  types: [Creature]
  subtypes: [Sliver]
  power: 2
  toughness: 2
  abilities:
    - affects: {each: {subtype: Sliver}}
      with:
        - gain:
            cost: [{mana: "{0}"}]
            do:
              - if: {check: self, is: {in: battlefield}}
                then:
                  - flip_coin:
                      - {exile: self, as: gone}
                      - {effect: {whenever: {step: end}, do: [{move: {that: gone}, to: battlefield, under: owner}]}, once: yes}
                    else: [{sacrifice: self}]

- card: Make an Example
  cost: "{3}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - for_each: {each: opponent}
          do: [{separate: {each: creature, of: actor}, by: {that: each}, as: piles}, {choose_pile: {that: piles}, as: picked}]
        - {sacrifice: {those: {in_pile: {that: picked}}, which: {controller: {is: actor}}}, by: {each: opponent}}

- card: Whims of the Fates
  cost: "{5}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - for_each: {starting_with: you, among: {each: player}}
          do:
            - {separate: {each: permanent, of: actor}, piles: 3, by: {that: each}, as: piles}
            - {choose_pile: {that: piles}, at_random: yes, by: {that: each}, as: picked}
        - {sacrifice: {those: {in_pile: {that: picked}}, which: {controller: {is: actor}}}, by: {each: player}}

- card: Bend or Break
  cost: "{3}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - for_each: {each: player}
          do:
            - {separate: {each: [{not: token}, land], of: actor}, by: {that: each}, as: piles}
            - {pick: opponent, by: {that: each}, as: rival}
            - {choose_pile: {that: piles}, by: {that: rival}, as: picked}
        - {destroy: {in_pile: {that: picked}}}
        - {tap: {except: {in_pile: {that: picked}}, from: {in_pile: {that: piles}}}}

- card: Stand or Fall
  cost: "{3}{R}"
  types: [Enchantment]
  abilities:
    - whenever: {step: combat, player: you}
      do:
        - for_each: {each: opponent}
          do:
            - {separate: {each: creature, of: {that: each}}, as: piles}
            - {choose_pile: {that: piles}, by: {that: each}, as: picked}
        - {effect: {cant: {blocks: [creature, {not: {is: {in_pile: {that: picked}}}}]}}, until: end_of_turn}

- card: Brilliant Ultimatum
  cost: "{W}{W}{U}{U}{U}{B}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {exile: {top: 5, of: you}, as: five}
        - {separate: {that: five}, by: {choose: opponent}, as: piles}
        - {choose_pile: {that: piles}, as: picked}
        - {cast: {choose: card, among: {in_pile: {that: picked}}, count: 5, up_to: yes}, free: yes, or_play: yes}

- card: "Jace, Architect of Thought"
  cost: "{2}{U}{U}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Jace]
  loyalty: 4
  abilities:
    - cost: [{loyalty: 1}]
      do:
        - effect:
            whenever: [{attacks: [creature, {controller: opponent}]}]
            do: [{effect: {affects: {that: object}, with: [{boost: [-1, 0]}]}, until: end_of_turn}]
          until: your_next_turn
    - cost: [{loyalty: -2}]
      do:
        - {note: {top: 3, of: you}, as: noted1}
        - {reveal: {top: 3, of: you}}
        - {pick: opponent, as: rival2}
        - {separate: {that: noted1}, as: outcome3, by: {that: rival2}}
        - {choose_pile: {that: outcome3}, as: outcome4}
        - {move: {in_pile: {that: outcome4}}, to: hand}
        - {move: {other_piles: {that: outcome4}, among: {that: outcome3}}, to: library, position: bottom}
    - cost: [{loyalty: -8}]
      do:
        - for_each: {each: player}
          do:
            - {search: [card, {not: land}], of: {that: each}, as: found}
            - {exile: {that: found}, as: taken}
            - {shuffle: yes, by: {that: each}}
        - {may: [{cast: {choose: card, among: {that: taken}, count: {count: {that: taken}}, up_to: yes}, free: yes}]}

- card: Crabomination
  cost: "{4}{B}{B}"
  types: [Creature]
  subtypes: [Crab, Demon]
  power: 5
  toughness: 5
  abilities:
    - {emerge: [{mana: "{5}{B}{B}"}], of: [artifact]}
    - whenever: {enters: self}
      do:
        - {note: {target: opponent, as: victim}}
        - exile:
            - {top: 1, of: actor}
            - {choose: card, in: graveyard, of: actor, at_random: yes}
            - {choose: card, in: hand, of: actor, at_random: yes}
          by: {that: victim}
          as: exiled
        - {may: [{cast: {choose: [card, {not: land}], among: {that: exiled}}, free: yes}]}

- card: Omenpath Journey
  cost: "{3}{G}"
  types: [Enchantment]
  abilities:
    - whenever: {enters: self}
      do: [{search: [land, card, {jointly: different names}], count: 5, up_to: yes, as: found}, {exile: {that: found}}, shuffle]
    - whenever: [{step: end, player: you}]
      do:
        - {note: {choose: [card, {is: {exiled_with: self}}], at_random: yes, in: [exile], as: choice1}}
        - {move: {that: choice1}, to: battlefield, tapped: yes}

- card: Capricious Efreet
  cost: "{4}{R}{R}"
  types: [Creature]
  subtypes: [Efreet]
  power: 6
  toughness: 4
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - {note: {target: [{not: land}, permanent, {controller: you}], as: yours}}
        - {note: {target: [{not: land}, permanent, {not: {controller: you}}], count: 2, up_to: yes, as: theirs}}
        - {destroy: {choose: permanent, among: [{that: yours}, {that: theirs}], at_random: yes}}

- card: Sinister Waltz
  cost: "{3}{B}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: [creature, card], in: graveyard, of: you, count: 3, as: dancers}}
        - {move: {choose: card, among: {that: dancers}, count: 2, at_random: yes}, to: battlefield}
        - {move: {unmoved: {that: dancers}}, to: library, position: bottom}

- card: Signal the Clans
  cost: "{R}{G}"
  types: [Instant]
  abilities:
    - spell:
        - {search: [creature, card], count: 3, as: found}
        - {reveal: {that: found}}
        - if: {number: {distinct: names, among: {that: found}}, is: {equals: 3}}
          then: [{move: {choose: card, among: {that: found}, at_random: yes}, to: hand}]
        - shuffle

- card: Scrambleverse
  cost: "{6}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {each: [{not: land}, permanent]}, as: all}
        - for_each: {that: all}
          do: [{pick: player, at_random: yes, as: heir}, {effect: {affects: {that: each}, with: [{control: {that: heir}}]}}]
        - {untap: {that: all}}

- card: "Sin, Spira's Punishment"
  cost: "{4}{B}{G}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Leviathan, Avatar]
  power: 7
  toughness: 7
  abilities:
    - flying
    - whenever: [{enters: self}, {attacks: self}]
      do:
        - process:
            - {exile: {choose: permanent_card, in: graveyard, of: you, at_random: yes}, as: exiled}
            - {create: {copy_of: {that: exiled}}, tapped: yes}
            - {if: {check: {that: exiled}, is: land}, then: [again]}

- card: Tyrant of Discord
  cost: "{4}{R}{R}{R}"
  types: [Creature]
  subtypes: [Elemental]
  power: 7
  toughness: 7
  abilities:
    - whenever: {enters: self}
      do:
        - {note: {target: opponent, as: victim}}
        - process:
            - {sacrifice: {choose: permanent, of: actor, at_random: yes}, by: {that: victim}, as: lost}
            - {if: {check: {that: lost}, is: {not: land}}, then: [again]}

- card: Explosion of Riches
  cost: "{5}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {draw: 1, as: yours}
        - {may: [{draw: 1, as: theirs}], by: {each: [player, {not: you}]}}
        - {trigger: [{damage: 5, to: {target: opponent, at_random: yes}, from: self}], for: [{that: yours}, {that: theirs}]}

- card: Crystalline Giant
  cost: "{3}"
  types: [Artifact, Creature]
  subtypes: [Giant]
  power: 3
  toughness: 3
  abilities:
    - whenever: {step: combat, player: you}
      do:
        - {random_new_counter: [flying, first strike, deathtouch, hexproof, lifelink, menace, reach, trample, vigilance, "+1/+1"]}

- card: Outlaws' Merriment
  cost: "{1}{R}{W}{W}"
  types: [Enchantment]
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - modes:
            - do:
                - create:
                    name: ""
                    types: Creature
                    subtypes: [Human, Warrior]
                    colors: [W, R]
                    power: 3
                    toughness: 1
                    abilities:
                      - trample
                      - haste
            - do:
                - create:
                    name: ""
                    types: Creature
                    subtypes: [Human, Cleric]
                    colors: [W, R]
                    power: 2
                    toughness: 1
                    abilities:
                      - lifelink
                      - haste
            - do:
                - create:
                    name: ""
                    types: Creature
                    subtypes: [Human, Rogue]
                    colors: [W, R]
                    power: 1
                    toughness: 2
                    abilities:
                      - haste
                      - {whenever: {enters: self}, do: [{damage: 1, to: {target: any_target}, from: self}]}
          at_random: yes

- card: Haphazard Bombardment
  cost: "{5}{R}"
  types: [Enchantment]
  abilities:
    - whenever: [{enters: self}]
      do:
        - {note: {choose: [{not: enchantment}, permanent, {not: {controller: you}}], count: 4, as: choice1}}
        - {put_counters: aim, on: {that: choice1}, amount: 1}
    - whenever: {step: end, player: you}
      if: {number: {count: {each: [permanent, {not: {controller: you}}, {has_counter: aim}]}}, is: {at_least: 2}}
      do: [{destroy: {choose: [permanent, {not: {controller: you}}, {has_counter: aim}], at_random: yes}}]

- card: Orcish Librarian
  cost: "{1}{R}"
  types: [Creature]
  subtypes: [Orc]
  power: 1
  toughness: 1
  abilities:
    - cost: [{mana: "{R}"}, tap_symbol]
      do:
        - {look: {top: 8, of: you}, as: seen}
        - {exile: {choose: card, among: {that: seen}, count: 4, at_random: yes}}
        - {reorder: {unmoved: {that: seen}}}

- card: Nebuchadnezzar
  cost: "{3}{U}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 3
  toughness: 3
  abilities:
    - cost: [{mana: "{X}"}, tap_symbol]
      do:
        - {pick: card name, as: name}
        - {note: {target: opponent, as: victim}}
        - {reveal: {choose: card, in: hand, of: actor, count: X, at_random: yes}, by: {that: victim}, as: seen}
        - {discard: {those: {that: seen}, which: {named: {that: name}}}, by: {that: victim}}
      only: [{if: {turn_of: you}}]

- card: Friendly Fire
  cost: "{3}{R}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: creature, as: victim}}
        - {reveal: {choose: card, in: hand, of: actor, at_random: yes}, by: {controller_of: {that: victim}}, as: seen}
        - {damage: {mana_value: {that: seen}}, to: [{that: victim}, {controller_of: {that: victim}}], from: self}

- card: Tourach's Canticle
  cost: "{3}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: opponent, as: victim}}
        - {reveal: {each: card, in: hand, of: actor}, by: {that: victim}}
        - {discard: {choose: card, in: hand, of: actor, chooser: you}, by: {that: victim}}
        - {discard: {choose: card, in: hand, of: actor, at_random: yes}, by: {that: victim}}

- card: Skull Rend
  cost: "{3}{B}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {damage: 2, to: {each: opponent}, from: self}
        - {discard: {choose: card, in: hand, of: actor, count: 2, at_random: yes}, by: {each: opponent}}

- card: River Song's Diary
  cost: "{3}"
  types: [Artifact]
  subtypes: [Book]
  abilities:
    - whenever: {cast: [{any: [instant, sorcery]}, spell], from: hand}
      do:
        - {note: {that: object}, as: spell}
        - effect: {if_would: {moves: {is: {that: spell}}, to: graveyard, resolved: yes}, instead: [{exile: {that: spell}}]}
          once: yes
    - whenever: {step: upkeep, player: you}
      if: {number: {count: {exiled_with: self}}, is: {at_least: 4}}
      do: [{note: {choose: card, among: {exiled_with: self}, at_random: yes}, as: page}, {may: [{cast: {that: page}, free: yes}]}]

- card: "Kefka, Dancing Mad"
  cost: "{5}{B}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 6
  toughness: 6
  abilities:
    - {affects: self, with: [{gain: indestructible}], while: {turn_of: you}}
    - whenever: {step: end, player: you}
      do:
        - {exile: {choose: card, in: graveyard, of: {each: opponent}, count: one_each, at_random: yes}, as: exiled}
        - may:
            - {cast: {choose: [card, {not: land}], among: {that: exiled}, count: {count: {that: exiled}}, up_to: yes}, free: yes}
        - for_each: {each: [spell, {cast_card: {that: exiled}}], in: stack}
          do: [{lose_life: {mana_value: {that: each}}, by: {owner_of: {that: each}}}]

- card: Haktos the Unscarred
  cost: "{R}{R}{W}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Warrior]
  power: 6
  toughness: 1
  abilities:
    - {must: {attacks: self}}
    - {as_enters: [{name_number: 2, up_to: 4, at_random: yes, as: number}, {keep_number: {total_of_answers: {that: number}}}]}
    - {protection: [anything, {not: player}, {mana_value: {not: {equals: {number_among: chosen}}}}]}

- card: Genesis Storm
  cost: "{4}{G}{G}"
  types: [Sorcery]
  abilities:
    - {whenever: [{cast: self, player: you}], do: [{copy_spell: self, count: commander_casts}]}
    - spell:
        - {reveal: {down_to: [{not: land}, permanent_card], of: you}, as: seen}
        - {may: [{move: {those: {that: seen}, which: [{not: land}, permanent_card]}, to: battlefield}]}
        - {move: {unmoved: {that: seen}}, to: library, position: bottom, at_random: yes}

- card: Abstract Performance
  cost: "{5}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {exile: {top: 4, of: you}, face_down: yes, as: hidden}
        - {exile: {top: 4, of: you}, as: open}
        - {pick: opponent, as: critic}
        - {choose_word: [face-down pile, face-up pile], by: {that: critic}, as: verdict}
        - if: {check: {that: critic}, is: {answered: face-up pile, among: {that: verdict}}}
          then: [{move: {that: open}, to: graveyard}, {note: {present: {that: hidden}}, as: kept}]
          else: [{move: {that: hidden}, to: graveyard}, {note: {present: {that: open}}, as: kept}]
        - {look: {that: kept}}
        - {may: [{cast: {choose: [card, {not: land}], among: {that: kept}}, free: yes}]}
        - {move: {those: {present: {that: kept}}, which: {in: exile}}, to: hand}

- card: Last One Standing
  cost: "{1}{B}{R}"
  types: [Sorcery]
  abilities:
    - {spell: [{destroy: {except: {choose: creature, at_random: yes}, from: {each: creature}}}]}

- card: Chef's Kiss
  cost: "{1}{R}{R}"
  types: [Instant]
  abilities:
    - spell:
        - note:
            target:
              - spell
              - {targeting: {any: [permanent, player]}}
              - {such_that: {number: {count: {targets_of: {that: candidate}}}, is: {equals: 1}}}
            in: stack
            as: spell
        - {effect: {affects: {that: spell}, with: [{control: you}]}}
        - {copy_spell: {that: spell}, as: copy}
        - for_each: [{that: spell}, {that: copy}]
          do:
            - {note: {each: {any: [opponent, [permanent, {not: {controller: you}}]]}}, as: theirs}
            - if: {check: {targets_of: {that: each}}, is: {is: {that: theirs}}}
              then: [{may: [{retarget: {that: each}, to: {that: theirs}}]}]
              else: [{retarget: {that: each}, to: {that: theirs}}]
