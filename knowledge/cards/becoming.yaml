# Cards that make a permanent something else in a way of their own.
- version: 1

- card: Tishana's Tidebinder
  cost: "{2}{U}"
  types: [Creature]
  subtypes: [Merfolk, Wizard]
  power: 3
  toughness: 2
  abilities:
    - flash
    - whenever: {enters: self}
      do:
        - {note: {target: {any: [activated_ability, triggered_ability]}, in: stack, up_to: yes, as: ability}}
        - note: {those: {source_of: {that: ability}}, which: [permanent, {any: [artifact, creature, planeswalker]}]}
          as: source
        - {counter: {that: ability}, as: countered}
        - if: {exists: {that: countered}}
          then:
            - effect: {affects: {that: source}, with: [lose_abilities]}
              until: {no_longer: {check: self, is: {in: battlefield}}}

- card: "Éowyn, Fearless Knight"
  cost: "{2}{R}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Knight]
  power: 3
  toughness: 4
  abilities:
    - haste
    - whenever: {enters: self}
      do:
        - {exile: {target: [creature, {controller: opponent}, {power: {at_least: {plus: [{power: self}, 1]}}}], as: target1}}
        - effect:
            affects: {each: [legendary, creature, {controller: you}]}
            with: [{gain: {protection: {color: {colors_of: {that: target1}}}}}]
          until: end_of_turn

- card: Ebony Fly
  cost: "{2}"
  types: [Artifact]
  abilities:
    - {enters_tapped: self}
    - {cost: [tap_symbol], do: [{add: "{C}"}]}
    - cost: [{mana: "{4}"}]
      do:
        - {roll: 6, as: result}
        - may:
            - effect:
                affects: self
                with:
                  - {add_types: [Artifact, Creature]}
                  - {set_subtypes: Insect}
                  - {base_power: {that: result}}
                  - {base_toughness: {that: result}}
                  - {gain: flying}
              until: end_of_turn
    - whenever: {attacks: self}
      do: [{effect: {affects: {target: [another, attacking, creature]}, with: [{gain: flying}]}, until: end_of_turn}]

- card: "Olivia, Mobilized for War"
  cost: "{1}{B}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Vampire, Knight]
  power: 3
  toughness: 3
  abilities:
    - flying
    - whenever: {enters: [another, creature, {controller: you}]}
      do:
        - pay: [{discard: {choose: card, in: hand, of: actor}}]
          then:
            - {put_counters: +1/+1, on: {that: object}, amount: 1}
            - {effect: {affects: {that: object}, with: [{gain: haste}]}, until: end_of_turn}
            - {effect: {affects: {that: object}, with: [{add_subtypes: Vampire}]}}

- card: Guidelight Matrix
  cost: "{2}"
  types: [Artifact]
  abilities:
    - {whenever: {enters: self}, do: [{draw: 1}]}
    - cost: [{mana: "{2}"}, tap_symbol]
      do: [{mark: {target: [{subtype: Mount}, {controller: you}]}, with: saddled}]
      only: [as_sorcery]
    - cost: [{mana: "{2}"}, tap_symbol]
      do:
        - effect: {affects: {target: [{subtype: Vehicle}, {controller: you}]}, with: [{add_types: [Artifact, Creature]}]}
          until: end_of_turn

- card: "Kolodin, Triumph Caster"
  cost: "{R}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Pilot]
  power: 2
  toughness: 3
  abilities:
    - {affects: {each: [{any: [{subtype: Mount}, {subtype: Vehicle}]}, {controller: you}]}, with: [{gain: haste}]}
    - {whenever: {enters: [{subtype: Mount}, {controller: you}]}, do: [{mark: {that: object}, with: saddled}]}
    - whenever: {enters: [{subtype: Vehicle}, {controller: you}]}
      do: [{effect: {affects: {that: object}, with: [{add_types: [Artifact, Creature]}]}, until: end_of_turn}]

- card: Liege of the Tangle
  cost: "{6}{G}{G}"
  types: [Creature]
  subtypes: [Elemental]
  power: 8
  toughness: 8
  abilities:
    - trample
    - whenever: {deals_damage: self, to: player, combat: yes}
      do:
        - {note: {target: [land, {controller: you}], count: any, as: lands}}
        - may:
            - {put_counters: awakening, on: {that: lands}, amount: 1}
            - for_each: {that: lands}
              do:
                - effect:
                    affects: {that: each}
                    with:
                      - {add_types: Creature}
                      - {add_subtypes: Elemental}
                      - {set_colors: G}
                      - {base_power: 8}
                      - {base_toughness: 8}
                  until: {no_longer: {check: {that: each}, is: {has_counter: awakening}}}

- card: Quicksilver Fountain
  cost: "{3}"
  types: [Artifact]
  abilities:
    - whenever: {step: upkeep}
      do:
        - put_counters: flood
          on: {target: [{not: {subtype: Island}}, land], of: {that: player}, chooser: {that: player}, as: land}
          amount: 1
          by: {that: player}
        - effect: {affects: {that: land}, with: [{set_subtypes: Island}]}
          until: {no_longer: {check: {that: land}, is: {has_counter: flood}}}
    - whenever: {step: end}
      if: {not: {exists: {each: [land, {not: {subtype: Island}}]}}}
      do: [{remove_counters: flood, from: {each: land}, amount: all}]

- card: Wild Shape
  cost: "{G}"
  types: [Instant]
  abilities:
    - spell:
        - modes:
            - do:
                - effect:
                    affects: {target: [creature, {controller: you}]}
                    with: [{set_subtypes: [Turtle]}, {base_power: 1}, {base_toughness: 3}, {gain: hexproof}]
                  until: end_of_turn
            - do:
                - effect:
                    affects: {target: [creature, {controller: you}]}
                    with: [{set_subtypes: [Spider]}, {base_power: 1}, {base_toughness: 5}, {gain: reach}]
                  until: end_of_turn
            - do:
                - effect:
                    affects: {target: [creature, {controller: you}]}
                    with: [{set_subtypes: [Elephant]}, {base_power: 3}, {base_toughness: 3}, {gain: trample}]
                  until: end_of_turn

- card: Mercurial Transformation
  cost: "{1}{U}"
  types: [Sorcery]
  subtypes: [Lesson]
  abilities:
    - spell:
        - {note: {target: [{not: land}, permanent], as: changed}}
        - {note: {choose: {one_among: [Frog, Octopus]}}, as: kind}
        - if: {check: {that: kind}, is: {one_among: Frog}}
          then:
            - effect:
                affects: {that: changed}
                with:
                  - lose_abilities
                  - {set_types: Creature}
                  - {set_subtypes: Frog}
                  - {set_colors: U}
                  - {base_power: 1}
                  - {base_toughness: 1}
              until: end_of_turn
          else:
            - effect:
                affects: {that: changed}
                with:
                  - lose_abilities
                  - {set_types: Creature}
                  - {set_subtypes: Octopus}
                  - {set_colors: U}
                  - {base_power: 4}
                  - {base_toughness: 4}
              until: end_of_turn

- card: Tenth District Hero
  cost: "{1}{W}"
  types: [Creature]
  subtypes: [Human]
  power: 2
  toughness: 3
  abilities:
    - cost: [{mana: "{1}{W}"}, {collect_evidence: 2}]
      do:
        - effect:
            affects: self
            with: [{set_subtypes: [Human, Detective]}, {base_power: 4}, {base_toughness: 4}, {gain: vigilance}]
    - cost: [{mana: "{2}{W}"}, {collect_evidence: 4}]
      do:
        - if: {check: self, is: {subtype: Detective}}
          then:
            - effect:
                affects: self
                with:
                  - {add_supertypes: Legendary}
                  - {set_types: Creature}
                  - {named: "Mileva, the Stalwart"}
                  - {base_power: 5}
                  - {base_toughness: 5}
                  - {gain: {affects: {each: [another, creature, {controller: you}]}, with: [{gain: indestructible}]}}

- card: Dominaria's Judgment
  cost: "{2}{W}"
  types: [Instant]
  abilities:
    - spell:
        - if: {exists: {each: [{subtype: Plains}, {controller: you}]}}
          then:
            - effect: {affects: {each: [creature, {controller: you}]}, with: [{gain: {protection: {color: W}}}]}
              until: end_of_turn
        - if: {exists: {each: [{subtype: Island}, {controller: you}]}}
          then:
            - effect: {affects: {each: [creature, {controller: you}]}, with: [{gain: {protection: {color: U}}}]}
              until: end_of_turn
        - if: {exists: {each: [{subtype: Swamp}, {controller: you}]}}
          then:
            - effect: {affects: {each: [creature, {controller: you}]}, with: [{gain: {protection: {color: B}}}]}
              until: end_of_turn
        - if: {exists: {each: [{subtype: Mountain}, {controller: you}]}}
          then:
            - effect: {affects: {each: [creature, {controller: you}]}, with: [{gain: {protection: {color: R}}}]}
              until: end_of_turn
        - if: {exists: {each: [{subtype: Forest}, {controller: you}]}}
          then:
            - effect: {affects: {each: [creature, {controller: you}]}, with: [{gain: {protection: {color: G}}}]}
              until: end_of_turn

- card: Mondo Gecko
  cost: "{1}{U}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Lizard, Mutant]
  power: 2
  toughness: 3
  abilities:
    - cost: [{mana: "{1}"}, {discard: {choose: card, in: hand, of: actor}}]
      do:
        - {pick: color, as: color}
        - effect: {affects: self, with: [{set_colors: {that: color}}, {gain: {hexproof from: {color: {that: color}}}}]}
          until: end_of_turn
    - whenever: {deals_damage: self, to: player, combat: yes}
      do: [{draw: {distinct: colors, among: {each: [permanent, {controller: you}]}}}]

- card: Faith's Shield
  cost: "{W}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: [permanent, {controller: you}], as: shielded}}
        - {pick: color, as: color}
        - if: {number: {life: you}, is: {at_most: 5}}
          then:
            - effect: {affects: {each: permanent, of: you}, with: [{gain: {protection: {color: {that: color}}}}]}
              until: end_of_turn
            - {effect: {player_has: {protection: {color: {that: color}}}, who: you}, until: end_of_turn}
          else:
            - {effect: {affects: {that: shielded}, with: [{gain: {protection: {color: {that: color}}}}]}, until: end_of_turn}

- card: Alacrian Armory
  cost: "{3}{W}"
  types: [Artifact]
  abilities:
    - {affects: {each: [creature, {controller: you}]}, with: [{boost: [0, 1]}, {gain: vigilance}]}
    - whenever: {step: combat, player: you}
      do:
        - {note: {target: [{subtype: [Mount, Vehicle]}, {controller: you}], up_to: yes, as: ride}}
        - {mark: {those: {that: ride}, which: {subtype: Mount}}, with: saddled}
        - effect: {affects: {those: {that: ride}, which: {subtype: Vehicle}}, with: [{add_types: [Artifact, Creature]}]}
          until: end_of_turn

- card: Foraging Wickermaw
  cost: "{2}"
  types: [Artifact, Creature]
  subtypes: [Scarecrow]
  power: 1
  toughness: 3
  abilities:
    - {whenever: {enters: self}, do: [{surveil: 1}]}
    - cost: [{mana: "{1}"}]
      do:
        - {pick: color, as: color}
        - {add: {one_type: {that: color}}}
        - {effect: {affects: self, with: [{set_colors: {that: color}}]}, until: end_of_turn}
      only: [{times_a_turn: 1}]

- card: Soul Sculptor
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Human]
  power: 1
  toughness: 1
  abilities:
    - cost: [{mana: "{1}{W}"}, tap_symbol]
      do:
        - {note: {each: spell, in: stack}, as: earlier}
        - effect: {affects: {target: creature}, with: [{set_types: Enchantment}, lose_abilities]}
          until: {no_longer: {not: {exists: {each: [creature, spell, was_cast, {not: {is: {that: earlier}}}], in: stack}}}}

- card: "Koh, the Face Stealer"
  cost: "{4}{B}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Shapeshifter, Spirit]
  power: 6
  toughness: 6
  abilities:
    - {whenever: {enters: self}, do: [{exile: {target: [another, creature], up_to: yes}}]}
    - {whenever: {dies: [another, {not: token}, creature]}, do: [{may: [{exile: {that: object}}]}]}
    - {cost: [{pay_life: 1}], do: [{keep_choice: {choose: [creature, card], among: {exiled_with: self}}}]}
    - {affects: self, with: [{gain_activated: {those: chosen, which: {in: exile}}, triggered: yes}]}
