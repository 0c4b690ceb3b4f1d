# Cards that put permanents onto the battlefield in a way of their own.
- version: 1

- card: Lich-Knights' Conquest
  cost: "{4}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {sacrifice: {choose: {any: [artifact, enchantment, token]}, of: you, count: any}, as: given}
        - {move: {choose: [creature, card], in: graveyard, of: you, count: {count: {that: given}}}, to: battlefield}

- card: Emeria Shepherd
  cost: "{5}{W}{W}"
  types: [Creature]
  subtypes: [Angel]
  power: 4
  toughness: 4
  abilities:
    - flying
    - whenever: {enters: [land, {controller: you}]}
      do:
        - {note: {target: [{not: land}, permanent_card], in: graveyard, of: you, as: card}}
        - if: {check: {that: object}, is: {subtype: Plains}}
          then: [{may: [{move: {that: card}, to: battlefield}], else: [{may: [{move: {that: card}, to: hand}]}]}]
          else: [{may: [{move: {that: card}, to: hand}]}]

- card: Dance of the Manse
  cost: "{X}{W}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - note:
            target: [card, {any: [artifact, [enchantment, {not: {subtype: Aura}}]]}, {mana_value: {at_most: X}}]
            in: graveyard
            of: you
            count: X
            up_to: yes
            as: cards
        - if: {number: X, is: {at_least: 6}}
          then: [{move: {that: cards}, to: battlefield, being: [{add_types: Creature}, {base_power: 4}, {base_toughness: 4}]}]
          else: [{move: {that: cards}, to: battlefield}]

- card: Necromantic Selection
  cost: "{4}{B}{B}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {destroy: {each: creature}, as: destroyed}
        - move: {choose: [creature, card, {in: graveyard}], among: {present: {that: destroyed}}}
          to: battlefield
          being: [{add_colors: B}, {add_subtypes: Zombie}]
        - {exile: self}

- card: Open the Way
  cost: "{X}{G}{G}"
  types: [Sorcery]
  abilities:
    - {cast_only: [{if: {number: X, is: {at_most: {count: {each: player}}}}}], from: stack}
    - spell:
        - {reveal: {down_to: [land, card], count: X, of: actor}, as: outcome1}
        - {move: {those: {that: outcome1}, which: [land, card]}, to: battlefield, tapped: yes}
        - {move: {unmoved: {that: outcome1}}, to: library, position: bottom, at_random: yes}

- card: "Drana, the Last Bloodchief"
  cost: "{3}{B}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Vampire, Cleric]
  power: 4
  toughness: 4
  abilities:
    - flying
    - whenever: {attacks: self}
      do:
        - move: {choose: [{not: legendary}, creature, card], in: graveyard, of: you, chooser: defending_player}
          to: battlefield
          counters: +1/+1
          amount: 1
          being: [{add_subtypes: Vampire}]

- card: Ghouls' Night Out
  cost: "{3}{B}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - move: {choose: [creature, card], in: graveyard, of: {each: player}, count: one_each}
          to: battlefield
          being: [{add_colors: B}, {add_subtypes: Zombie}]
          as: risen
        - {effect: {affects: {that: risen}, with: [{gain: decayed}]}}

- card: Trove Warden
  cost: "{2}{W}{W}"
  types: [Creature]
  subtypes: [Cat, Beast]
  power: 3
  toughness: 4
  abilities:
    - vigilance
    - whenever: {enters: [land, {controller: you}]}
      do: [{exile: {target: [permanent_card, {mana_value: {at_most: 3}}], in: graveyard, of: you}}]
    - whenever: {dies: self}
      do: [{move: {those: {exiled_with: self}, which: permanent_card}, to: battlefield, under: owner}]

- card: Spirit-Sister's Call
  cost: "{3}{W}{B}"
  types: [Enchantment]
  abilities:
    - whenever: {step: end, player: you}
      do:
        - {note: {target: permanent_card, in: graveyard, of: you}, as: outcome1}
        - pay: [{sacrifice: {choose: [permanent, {type: {card_types_of: {that: outcome1}}}], of: actor}}]
          then:
            - {move: {that: outcome1}, to: battlefield}
            - {effect: {affects: {that: outcome1}, with: [{gain: {if_would: {leaves: self}, goes_to: exile}}]}}

- card: Abuelo's Awakening
  cost: "{X}{3}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - move: {target: [card, {any: [artifact, [enchantment, {not: {subtype: Aura}}]]}], in: graveyard, of: you}
          to: battlefield
          counters: +1/+1
          amount: X
          being: [{add_types: Creature}, {add_subtypes: Spirit}, {base_power: 1}, {base_toughness: 1}, {gain: flying}]

- card: "Excava, the Risen Past"
  cost: "{2}{R}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Spirit, Horse]
  power: 3
  toughness: 3
  abilities:
    - flying
    - haste
    - whenever: {attacks: self}
      do:
        - move:
            target: [card, {any: [artifact, creature, [enchantment, {not: {subtype: Aura}}]]}, {mana_value: {at_most: 3}}]
            in: graveyard
            of: you
            up_to: yes
          to: battlefield
          counters: finality
          amount: 1
          being: [{add_types: Creature}, {add_subtypes: Spirit}, {base_power: 1}, {base_toughness: 1}, {gain: flying}]

- card: Reincarnation
  cost: "{1}{G}{G}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: creature, as: doomed}}
        - effect:
            whenever: {dies: {is: {that: doomed}}}
            do:
              - move: {choose: [creature, card], in: graveyard, of: {owner_of: {that: object}}}
                to: battlefield
                under: owner
          until: end_of_turn
          once: yes

- card: Lim-Dûl the Necromancer
  cost: "{5}{B}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 4
  toughness: 4
  abilities:
    - whenever: {dies: [creature, {controller: opponent}]}
      do:
        - pay: [{mana: "{1}{B}"}]
          then:
            - if: {check: {present: {that: object}}, is: creature}
              then: [{move: {that: object}, to: battlefield, being: [{add_subtypes: Zombie}]}]
              else: [{move: {that: object}, to: battlefield}]
    - {cost: [{mana: "{1}{B}"}], do: [{regenerate: {target: {subtype: Zombie}}}]}

- card: Lumbering Battlement
  cost: "{4}{W}"
  types: [Creature]
  subtypes: [Beast]
  power: 4
  toughness: 5
  abilities:
    - vigilance
    - whenever: {enters: self}
      do: [{exile: {choose: [another, {not: token}, creature, {controller: you}], count: any}, until_leaves: self}]
    - affects: self
      with: [{boost: [{times: [2, {count: {exiled_with: self}}]}, {times: [2, {count: {exiled_with: self}}]}]}]

- card: Thunderous Velocipede
  cost: "{1}{G}{G}"
  types: [Artifact]
  subtypes: [Vehicle]
  power: 5
  toughness: 5
  abilities:
    - trample
    - enters_with: +1/+1
      amount: 1
      who: [another, {any: [{subtype: Vehicle}, creature]}, {controller: you}, {mana_value: {at_most: 4}}]
    - enters_with: +1/+1
      amount: 3
      who: [another, {any: [{subtype: Vehicle}, creature]}, {controller: you}, {mana_value: {at_least: 5}}]
    - {crew: 3}

- card: Ancient Imperiosaur
  cost: "{5}{G}{G}"
  types: [Creature]
  subtypes: [Dinosaur]
  power: 6
  toughness: 6
  abilities:
    - convoke
    - trample
    - {ward: [{mana: "{2}"}]}
    - {enters_with: +1/+1, amount: {times: [2, {count: {convokers_of: self}}]}}

- card: Investigator's Journal
  cost: "{2}"
  types: [Artifact]
  subtypes: [Book, Clue]
  abilities:
    - {enters_with: suspect, amount: {greatest: {count: {each: creature, of: {that: candidate}}}, among: {each: player}}}
    - {cost: [{mana: "{2}"}, tap_symbol, {remove_counters: suspect, from: self, amount: 1}], do: [{draw: 1}]}
    - {cost: [{mana: "{2}"}, {sacrifice: self}], do: [{draw: 1}]}

- card: Ambitious Dragonborn
  cost: "{3}{G}"
  types: [Creature]
  subtypes: [Dragon, Barbarian]
  power: 0
  toughness: 0
  abilities:
    - enters_with: +1/+1
      amount:
        greatest: {power: {that: candidate}}
        among: [{each: creature, of: you}, {each: [creature, card], in: graveyard, of: you}]

- card: Thought Sponge
  cost: "{3}{U}"
  types: [Creature]
  subtypes: [Sponge]
  power: 1
  toughness: 1
  abilities:
    - flash
    - {enters_with: +1/+1, amount: {greatest: {occurrences: {draws: {is: {that: candidate}}}}, among: {each: opponent}}}
    - {whenever: {dies: self}, do: [{draw: {power: self}}]}

- card: Cryptborn Horror
  cost: "{1}{B/R}{B/R}"
  types: [Creature]
  subtypes: [Horror]
  power: 0
  toughness: 0
  abilities:
    - trample
    - {enters_with: +1/+1, amount: {total: {loses_life: opponent}}}

- card: Devouring Hellion
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Hellion]
  power: 2
  toughness: 2
  abilities:
    - as_enters:
        - {sacrifice: {choose: [another, {any: [creature, planeswalker]}], of: you, count: any}, as: eaten}
        - {will_enter_with: +1/+1, on: self, amount: {times: [2, {count: {that: eaten}}]}}

- card: Dracoplasm
  cost: "{U}{R}"
  types: [Creature]
  subtypes: [Shapeshifter]
  power: 0
  toughness: 0
  abilities:
    - flying
    - as_enters:
        - {sacrifice: {choose: [another, creature], of: you, count: any}, as: eaten}
        - {take_shape: [{base_power: {power: {that: eaten}}}, {base_toughness: {toughness: {that: eaten}}}]}
    - {cost: [{mana: "{R}"}], do: [{effect: {affects: self, with: [{boost: [1, 0]}]}, until: end_of_turn}]}

- card: Sheltered Valley
  types: [Land]
  abilities:
    - {as_enters: [{sacrifice: {each: [another, permanent, {named: Sheltered Valley}], of: you}}]}
    - whenever: {step: upkeep, player: you}
      if: {number: {count: {each: [land, {controller: you}]}}, is: {at_most: 3}}
      do: [{gain_life: 1}]
    - {cost: [tap_symbol], do: [{add: "{C}"}]}

- card: Soulgorger Orgg
  cost: "{3}{R}{R}"
  types: [Creature]
  subtypes: [Nightmare, Orgg]
  power: 6
  toughness: 6
  abilities:
    - trample
    - whenever: {enters: self}
      do: [{lose_life: {greater: [0, {minus: [{life: you}, 1]}]}, as: lost}, {keep_number: {that: lost}}]
    - {whenever: {leaves: self}, do: [{gain_life: {number_among: chosen}}]}

- card: Dose of Dawnglow
  cost: "{4}{B}"
  types: [Instant]
  abilities:
    - spell:
        - {move: {target: [creature, card], in: graveyard, of: you}, to: battlefield}
        - {if: {not: [{turn_of: you}, {during: [main, main 2]}]}, then: [{blight: 2}]}

- card: Ashling's Prerogative
  cost: "{1}{R}"
  types: [Enchantment]
  abilities:
    - {as_enters: [{keep_choice: {choose: {one_among: [odd, even]}}}]}
    - {affects: {each: [creature, {mana_value: {parity: chosen}}]}, with: [{gain: haste}]}
    - {enters_tapped: [creature, {not: {mana_value: {parity: chosen}}}]}

- card: "Indominus Rex, Alpha"
  cost: "{1}{U/B}{U/B}{G}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Dinosaur, Mutant]
  power: 6
  toughness: 6
  abilities:
    - as_enters:
        - {discard: {choose: [creature, card], in: hand, of: you, count: any}, as: fed}
        - {if: {check: {that: fed}, is: {has: flying}}, then: [{will_enter_with: flying, on: self, amount: 1}]}
        - {if: {check: {that: fed}, is: {has: first strike}}, then: [{will_enter_with: first strike, on: self, amount: 1}]}
        - {if: {check: {that: fed}, is: {has: double strike}}, then: [{will_enter_with: double strike, on: self, amount: 1}]}
        - {if: {check: {that: fed}, is: {has: deathtouch}}, then: [{will_enter_with: deathtouch, on: self, amount: 1}]}
        - {if: {check: {that: fed}, is: {has: hexproof}}, then: [{will_enter_with: hexproof, on: self, amount: 1}]}
        - {if: {check: {that: fed}, is: {has: haste}}, then: [{will_enter_with: haste, on: self, amount: 1}]}
        - {if: {check: {that: fed}, is: {has: indestructible}}, then: [{will_enter_with: indestructible, on: self, amount: 1}]}
        - {if: {check: {that: fed}, is: {has: lifelink}}, then: [{will_enter_with: lifelink, on: self, amount: 1}]}
        - {if: {check: {that: fed}, is: {has: menace}}, then: [{will_enter_with: menace, on: self, amount: 1}]}
        - {if: {check: {that: fed}, is: {has: reach}}, then: [{will_enter_with: reach, on: self, amount: 1}]}
        - {if: {check: {that: fed}, is: {has: trample}}, then: [{will_enter_with: trample, on: self, amount: 1}]}
        - {if: {check: {that: fed}, is: {has: vigilance}}, then: [{will_enter_with: vigilance, on: self, amount: 1}]}
    - {whenever: {enters: self}, do: [{draw: {counters: any, of: self}}]}

- card: Tarrian's Journal // The Tomb of Aclazotz
  layout: transform
  faces:
    - name: Tarrian's Journal
      cost: "{1}{B}"
      supertypes: [Legendary]
      types: [Artifact]
      subtypes: [Book]
      abilities:
        - cost: [tap_symbol, {sacrifice: {choose: [another, {any: [artifact, creature]}], of: actor}}]
          do: [{draw: 1}]
          only: [as_sorcery]
        - {cost: [{mana: "{2}"}, tap_symbol, {discard: {each: card, in: hand, of: actor}}], do: [{transform: self}]}
    - name: The Tomb of Aclazotz
      supertypes: [Legendary]
      types: [Land]
      subtypes: [Cave]
      abilities:
        - {cost: [tap_symbol], do: [{add: "{B}"}]}
        - cost: [tap_symbol]
          do:
            - effect:
                may_play: {those: {each: card, in: graveyard, of: you}, which: [creature, spell]}
                uses: 1
                counter: finality
                gains: {enters_as: [{add_subtypes: Vampire}], who: self}
              until: end_of_turn

- card: "Melira, the Living Cure"
  cost: "{G}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Scout]
  power: 3
  toughness: 3
  abilities:
    - if_would: {counters_put: you, kind: poison}
      instead:
        - {put_counters: poison, on: you, amount: 1}
        - {effect: {cant: {counters_put: you, kind: poison}}, until: end_of_turn}
    - cost: [{exile: self}]
      do:
        - {note: {target: [another, {any: [creature, artifact]}], as: saved}}
        - effect: {whenever: {dies: {is: {that: saved}}}, do: [{move: {that: object}, to: battlefield, under: owner}]}
          until: end_of_turn
          once: yes

- card: Savage Summoning
  cost: "{G}"
  types: [Instant]
  abilities:
    - {cant: {countered: self}, from: stack}
    - spell:
        - {effect: {as_though_flash: {cast: [creature, spell], player: you}}, until: end_of_turn, once: yes}
        - {effect: {next_spell: [creature, spell], who: you, uncounterable: yes}, until: end_of_turn}
        - {effect: {next_spell: [creature, spell], who: you, gains: [{enters_with: +1/+1, amount: 1}]}, until: end_of_turn}
