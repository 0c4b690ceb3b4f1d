# Cards that copy spells and abilities, or take them over, in words of their own.
- version: 1

- card: Unbound Flourishing
  cost: "{2}{G}"
  types: [Enchantment]
  abilities:
    - whenever: {cast: [spell, {any: [artifact, battle, creature, enchantment, planeswalker]}, x_in_cost], player: you}
      do: [{double_x: {that: object}}]
    - whenever:
        - {cast: [{any: [instant, sorcery]}, spell, x_in_cost], player: you}
        - {activated: anything, player: you, mana_ability: no, provided: {activation_costs: X}}
      do: [{copy_spell: announced, new_targets: yes}]

- card: Aboleth Spawn
  cost: "{2}{U}"
  types: [Creature]
  subtypes: [Fish, Horror]
  power: 2
  toughness: 3
  abilities:
    - flash
    - {ward: [{mana: "{2}"}]}
    - whenever:
        set_off: anything
        other: [creature, {controller: opponent}]
        provided: {check: {source_of: {that: object}}, is: {is: {that: other}}}
      do: [{may: [{copy_spell: {that: object}, new_targets: yes}]}]

- card: "Ulalek, Fused Atrocity"
  cost: "{C/W}{C/U}{C/B}{C/R}{C/G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Eldrazi]
  power: 2
  toughness: 5
  abilities:
    - devoid
    - whenever: {cast: [{subtype: Eldrazi}, spell], player: you}
      do:
        - pay: [{mana: "{C}{C}"}]
          then:
            - {copy_spell: {each: spell, in: stack, of: you}, new_targets: yes}
            - {copy_spell: {each: [ability, {not: {is: {that: stack_object}}}], in: stack, of: you}, new_targets: yes}

- card: "Alania, Divergent Storm"
  cost: "{3}{U}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Otter, Wizard]
  power: 3
  toughness: 5
  abilities:
    - whenever: {cast: spell, player: you}
      if:
        check: {that: object}
        is: {is: [{first_cast: instant}, {first_cast: sorcery}, {first_cast: [{subtype: Otter}, {not: self}]}]}
      do: [{may: [{draw: 1, by: {target: opponent}}], then: [{copy_spell: {that: object}, new_targets: yes}]}]

- card: Perplexing Chimera
  cost: "{4}{U}"
  types: [Enchantment, Creature]
  subtypes: [Chimera]
  power: 3
  toughness: 3
  abilities:
    - whenever: {cast: spell, player: opponent}
      do:
        - may:
            - {exchange_control: [self, {that: object}]}
            - if: {check: {that: object}, is: {controller: you}}
              then: [{may: [{retarget: {that: object}, optional: yes}]}]

- card: Sea Gate Stormcaller
  cost: "{1}{U}"
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 2
  toughness: 1
  abilities:
    - {kicker: [{mana: "{4}{U}"}]}
    - whenever: {enters: self}
      do:
        - {note_amount: {if: {check: self, is: {cast_with: kicker}}, then: 2, else: 1}, as: copies}
        - effect:
            whenever: {cast: [{any: [instant, sorcery]}, spell, {mana_value: {at_most: 2}}], player: you}
            do: [{copy_spell: {that: object}, count: {that: copies}, new_targets: yes}]
          until: end_of_turn
          once: yes

- card: "Gandalf, Westward Voyager"
  cost: "{3}{G}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Avatar, Wizard]
  power: 5
  toughness: 5
  abilities:
    - whenever: {cast: [spell, {mana_value: {at_least: 5}}], player: you}
      do:
        - {reveal: {top: 1, of: actor}, by: {each: opponent}, as: cards}
        - if: {check: {that: cards}, is: {type: {card_types_of: {that: object}}}}
          then: [{copy_spell: {that: object}, new_targets: yes}, {draw: 1, by: {each: opponent}}]
          else: [{draw: 1}]

- card: Spider-Verse
  cost: "{3}{R}{R}"
  types: [Enchantment]
  abilities:
    - {no_legend_rule: [{subtype: Spider}, {controller: you}]}
    - whenever: {cast: [spell, {not: [{cast_from: hand}, {owner: you}]}], player: you}
      do:
        - may: [{copy_spell: {that: object}, new_targets: yes, as: copy}]
          then: [{effect: {affects: {those: {that: copy}, which: permanent_card}, with: [{gain: haste}]}}, once_this_turn]

- card: Spinerock Tyrant
  cost: "{3}{R}{R}"
  types: [Creature]
  subtypes: [Dragon]
  power: 6
  toughness: 6
  abilities:
    - flying
    - wither
    - whenever:
        cast: [{any: [instant, sorcery]}, spell, {such_that: {number: {times_targeted: {that: candidate}}, is: {equals: 1}}}]
        player: you
      do:
        - may:
            - {copy_spell: {that: object}, new_targets: yes, as: copy}
            - {effect: {affects: [{that: object}, {that: copy}], with: [{gain: wither}]}}

- card: Bill Potts
  cost: "{3}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human]
  power: 2
  toughness: 4
  abilities:
    - whenever:
        - cast: [{any: [instant, sorcery]}, spell, {targeting: self}]
          player: you
          provided: {number: {count: {targets_of: announced}}, is: {equals: 1}}
        - activated: anything
          player: you
          provided: [{check: announced, is: {targeting: self}}, {number: {count: {targets_of: announced}}, is: {equals: 1}}]
      times_a_turn: 1
      do: [{copy_spell: announced, new_targets: yes}]
    - {no_game_effect: commander}

- card: "Agrus Kos, Eternal Soldier"
  cost: "{3}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Spirit, Soldier]
  power: 3
  toughness: 4
  abilities:
    - vigilance
    - whenever:
        targeted: self
        source: [ability, {such_that: {number: {count: {targets_of: {that: candidate}}}, is: {equals: 1}}}]
      do:
        - pay: [{mana: "{1}{R/W}"}]
          then: [{copy_spell: {that: source}, one_for_each: {each: [another, creature], of: you}}]

- card: "Jackal, Genius Geneticist"
  cost: "{G}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Scientist, Villain]
  power: 1
  toughness: 1
  abilities:
    - trample
    - whenever: {cast: [creature, spell, {mana_value: {equals: {power: self}}}], player: you}
      do:
        - {copy_spell: {that: object}, except: [{remove_supertypes: Legendary}]}
        - {put_counters: +1/+1, on: self, amount: 1}

- card: "Dynaheir, Invoker Adept"
  cost: "{1}{U}{R}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 4
  toughness: 4
  abilities:
    - haste
    - {activates_as_though_haste: [another, creature, {controller: you}]}
    - cost: [tap_symbol]
      do:
        - effect:
            whenever:
              activated: anything
              player: you
              mana_ability: no
              provided: {number: {mana_spent: announced}, is: {at_least: 4}}
            do: [{copy_spell: announced, new_targets: yes}]
          until: end_of_turn
          once: yes

- card: "Sala, Deck Boss"
  cost: "{1}{U}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Squid, Pirate]
  power: 3
  toughness: 3
  abilities:
    - {affects: {each: [creature, {with_activated_ability: exhaust}], of: you}, with: [{gain: haste}]}
    - whenever: {activated: anything, keyword: exhaust, mana_ability: no, player: you}
      do: [{copy_spell: {that: other}, new_targets: yes}]

- card: Storm of Forms
  cost: "{3}{U}"
  types: [Instant]
  abilities:
    - whenever: {cast: self}
      from: stack
      do: [{copy_spell: self, count: {counter_kinds: {each: permanent, of: you}}, new_targets: yes}]
    - {spell: [{move: {target: [{not: land}, permanent]}, to: hand}]}

- card: Magus Lucea Kane
  cost: "{1}{G}{U}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Tyranid, Wizard]
  power: 1
  toughness: 1
  abilities:
    - {whenever: {step: combat, player: you}, do: [{put_counters: +1/+1, on: {target: creature}, amount: 1}]}
    - cost: [tap_symbol]
      do:
        - {add: "{C}{C}"}
        - effect:
            whenever:
              - {cast: [spell, x_in_cost], player: you}
              - {activated: anything, player: you, provided: {activation_costs: X}}
            do: [{copy_spell: announced, new_targets: yes}]
          until: end_of_turn
          once: yes

- card: Cherished Hatchling
  cost: "{1}{G}"
  types: [Creature]
  subtypes: [Dinosaur]
  power: 2
  toughness: 1
  abilities:
    - whenever: {dies: self}
      do:
        - {effect: {as_though_flash: {cast: [{subtype: Dinosaur}, spell], player: you}}, until: end_of_turn}
        - effect:
            whenever: {cast: [{subtype: Dinosaur}, spell], player: you}
            do:
              - effect:
                  affects: {that: object}
                  with:
                    - {gain: {whenever: {enters: self}, do: [{may: [{fight: self, with: {target: [another, creature]}}]}]}}
          until: end_of_turn

- card: Reckless Blaze
  cost: "{3}{R}{R}"
  types: [Sorcery]
  subtypes: [Lesson]
  abilities:
    - spell:
        - {damage: 5, to: {each: creature}, from: self, as: burned}
        - effect: {whenever: {dies: [creature, {controller: you}, {is: {that: burned}}]}, do: [{add: "{R}"}]}
          until: end_of_turn

- card: "Krark, the Thumbless"
  cost: "{1}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Goblin, Wizard]
  power: 2
  toughness: 2
  abilities:
    - whenever: {cast: [{any: [instant, sorcery]}, spell], player: you}
      do: [{flip_coin: [{copy_spell: {that: object}, new_targets: yes}], else: [{move: {that: object}, to: hand}]}]
    - {no_game_effect: commander}

- card: "Taigam, Master Opportunist"
  cost: "{1}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Monk]
  power: 2
  toughness: 2
  abilities:
    - whenever: {cast: spell, player: you, nth: {equals: 2}}
      do:
        - {copy_spell: {that: object}}
        - {move: {that: object}, to: exile, counters: time, amount: 4}
        - effect:
            affects: {those: {present: {that: object}}, which: {not: {has: suspend}}}
            with: [{gain: {suspend: 0, cost: []}}]
