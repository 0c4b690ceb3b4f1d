# Cards that copy in a way of their own.
- version: 1

- card: Cursed Mirror
  cost: "{2}{R}"
  types: [Artifact]
  abilities:
    - {cost: [tap_symbol], do: [{add: "{R}"}]}
    - as_enters:
        - {may: [{effect: {affects: self, with: [{copy: {choose: creature}, except: [{gain: haste}]}]}, until: end_of_turn}]}

- card: Saw in Half
  cost: "{2}{B}"
  types: [Instant]
  abilities:
    - spell:
        - {destroy: {target: creature, as: victim}, as: destroyed}
        - if: {exists: {those: {that: destroyed}, which: binned}}
          then:
            - create:
                copy_of: {that: victim}
                except:
                  - {base_power: {half: {power: {that: victim}}, round: up}}
                  - {base_toughness: {half: {toughness: {that: victim}}, round: up}}
              count: 2
              by: {controller_of: {that: victim}}

- card: Springheart Nantuko
  cost: "{1}{G}"
  types: [Enchantment, Creature]
  subtypes: [Insect, Monk]
  power: 1
  toughness: 1
  abilities:
    - {bestow: [{mana: "{1}{G}"}]}
    - {affects: enchanted, with: [{boost: [1, 1]}]}
    - whenever: {enters: [land, {controller: you}]}
      do:
        - if: {check: self, is: {attached_to: [creature, {controller: you}]}}
          then: [{pay: [{mana: "{1}{G}"}], then: [{create: {copy_of: enchanted}, as: copy}]}]
        - if: {not: {exists: {that: copy}}}
          then: [{create: {name: "", types: Creature, subtypes: Insect, colors: G, power: 1, toughness: 1}}]

- card: Duplicant
  cost: "{6}"
  types: [Artifact, Creature]
  subtypes: [Shapeshifter]
  power: 2
  toughness: 4
  abilities:
    - {whenever: {enters: self}, do: [{may: [{exile: {target: [{not: token}, creature]}}]}]}
    - affects: self
      with:
        - {set_subtypes: {creature_types_of: {last_exiled: {those: {exiled_with: self}, which: creature}}}}
        - {add_subtypes: Shapeshifter}
        - {base_power: {power: {last_exiled: {those: {exiled_with: self}, which: creature}}}}
        - {base_toughness: {toughness: {last_exiled: {those: {exiled_with: self}, which: creature}}}}
      while: {exists: {those: {exiled_with: self}, which: creature}}

- card: Doppelgang
  cost: "{X}{X}{X}{G}{U}"
  types: [Sorcery]
  abilities:
    - {spell: [{create: {copy_of: {target: permanent, count: X}}, count: X}]}

- card: Vesuvan Duplimancy
  cost: "{3}{U}"
  types: [Enchantment]
  abilities:
    - whenever:
        cast: [spell, {targeting: [{any: [artifact, creature]}, {controller: you}]}]
        player: you
        provided: {number: {count: {targets_of: {that: object}}}, is: {equals: 1}}
      do: [{create: {copy_of: {first_target_of: {that: object}}, except: [{remove_supertypes: Legendary}]}}]

- card: Fractured Identity
  cost: "{3}{W}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {exile: {target: [{not: land}, permanent], as: victim}}
        - {create: {copy_of: {that: victim}}, by: {each: [player, {not: {is: {controller_of: {that: victim}}}}]}}

- card: Faerie Artisans
  cost: "{3}{U}"
  types: [Creature]
  subtypes: [Faerie, Artificer]
  power: 2
  toughness: 2
  abilities:
    - flying
    - whenever: {enters: [{not: token}, creature, {controller: opponent}]}
      do:
        - {create: {copy_of: {that: object}, except: [{add_types: Artifact}]}, as: copy}
        - {exile: {each: [token, {created_with: self}, {not: {is: {that: copy}}}]}}

- card: Infinite Reflection
  cost: "{5}{U}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [creature]}
    - whenever: {enters: self, provided: {check: self, is: {attached_to: creature}}}
      do: [{effect: {affects: {each: [{not: token}, creature, {not: enchanted}], of: you}, with: [{copy: enchanted}]}}]
    - {enter_as_copies: enchanted, who: [{not: token}, creature, {controller: you}]}

- card: "Taskmaster, Mercenary Mimic"
  cost: "{2}{U}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Mercenary, Villain]
  power: 3
  toughness: 5
  abilities:
    - whenever: {step: main, player: you}
      do:
        - effect:
            affects: self
            with:
              - copy: {target: [creature], in: [battlefield, graveyard], up_to: yes}
                except:
                  - {named: "Taskmaster, Mercenary Mimic"}
                  - {add_supertypes: Legendary}
                  - {set_types: Creature}
                  - {set_subtypes: [Human, Mercenary, Villain]}
          until: your_next_turn

- card: Absorbing Man
  cost: "{1}{G}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Villain]
  power: 4
  toughness: 4
  abilities:
    - vigilance
    - whenever: {step: main, player: you}
      do:
        - effect:
            affects: self
            with:
              - copy: {target: {any: [artifact, [enchantment, {not: {subtype: Aura}}], land]}, up_to: yes}
                except:
                  - {named: Absorbing Man}
                  - {add_supertypes: Legendary}
                  - {add_types: Creature}
                  - {add_subtypes: [Human, Villain]}
                  - {base_power: 4}
                  - {base_toughness: 4}
                  - {gain: vigilance}
          until: your_next_turn

- card: "Orvar, the All-Form"
  cost: "{3}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Shapeshifter]
  power: 3
  toughness: 3
  abilities:
    - changeling
    - whenever: {cast: [{any: [instant, sorcery]}, spell], player: you}
      if: {check: {that: object}, is: {targeting: [another, permanent, {controller: you}]}}
      do: [{create: {copy_of: {choose: [another, permanent, {controller: you}], among: {targets_of: {that: object}}}}}]
    - whenever: {discarded: self, player: you, source: {controller: opponent}}
      do: [{create: {copy_of: {target: permanent}}}]

- card: Wall of Stolen Identity
  cost: "{3}{U}"
  types: [Creature]
  subtypes: [Shapeshifter, Wall]
  power: 0
  toughness: 0
  abilities:
    - enters_as_copy_and: {choose: creature}
      except: [{add_subtypes: Wall}, {gain: defender}]
      then:
        - trigger:
            - {tap: {that: original}}
            - effect: {cant: {becomes_untapped: {is: {that: original}}, in_untap_step: yes}}
              until: {no_longer: {check: self, is: [{in: battlefield}, {controller: you}]}}

- card: Superior Spider-Man
  cost: "{2}{U}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Spider, Human, Hero]
  power: 4
  toughness: 4
  abilities:
    - enters_as_copy_and: {choose: [creature, card], in: graveyard}
      except: [{named: Superior Spider-Man}, {add_subtypes: [Spider, Human, Hero]}, {base_power: 4}, {base_toughness: 4}]
      then: [{trigger: [{exile: {that: original}}]}]

- card: Moritte of the Frost
  cost: "{2}{G}{U}{U}"
  supertypes: [Legendary, Snow]
  types: [Creature]
  subtypes: [Shapeshifter]
  power: 0
  toughness: 0
  abilities:
    - changeling
    - enters_as_copy_and: {choose: [permanent, {controller: you}]}
      except: [{add_supertypes: [Legendary, Snow]}, {if_copy_is: creature, then: [{gain: changeling}]}]
      then: [{if_it_enters_as: creature, then: [{will_enter_with: +1/+1, on: self, amount: 2}]}]

- card: Ochre Jelly
  cost: "{X}{G}"
  types: [Creature]
  subtypes: [Ooze]
  power: 0
  toughness: 0
  abilities:
    - trample
    - {enters_with: +1/+1, amount: X}
    - whenever: {dies: self}
      if: {number: {counters: +1/+1, of: self}, is: {at_least: 2}}
      do:
        - effect:
            whenever: {step: end}
            do: [{create: {copy_of: self}, counters: +1/+1, amount: {half: {counters: +1/+1, of: self}, round: down}}]
          once: yes

- card: The Mimeoplasm
  cost: "{2}{B}{G}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Ooze]
  power: 0
  toughness: 0
  abilities:
    - as_enters:
        - pay: [{exile: {choose: [creature, card], in: graveyard, count: 2, as: pair}}]
          then:
            - {note: {choose: card, among: {that: pair}, as: original}}
            - {note: {except: {that: original}, from: {present: {that: pair}}}, as: other}
            - {become_copy: {that: original}}
            - {will_enter_with: +1/+1, on: self, amount: {power: {that: other}}}

- card: The Apprentice's Folly
  layout: saga
  cost: "{2}{U}{R}"
  types: [Enchantment]
  subtypes: [Saga]
  abilities:
    - whenever: {counter_put: self, kind: lore}
      chapter: [1, 2]
      do:
        - create:
            copy_of: {target: [{not: token}, creature, {controller: you}, {not: {named: {names_of: {each: token, of: you}}}}]}
            except: [{remove_supertypes: Legendary}, {add_subtypes: Reflection}, {gain: haste}]
    - whenever: {counter_put: self, kind: lore}
      chapter: [3]
      do: [{sacrifice: {each: [{subtype: Reflection}, {controller: you}], of: actor}}]

- card: "Daretti, Ingenious Iconoclast"
  cost: "{1}{B}{R}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Daretti]
  loyalty: 3
  abilities:
    - cost: [{loyalty: 1}]
      do:
        - create:
            name: ""
            abilities:
              - defender
            types: [Artifact, Creature]
            subtypes: [Construct]
            colors: []
            power: 1
            toughness: 1
    - cost: [{loyalty: -1}]
      do: [{pay: [{sacrifice: {choose: artifact, of: actor}}], then: [{destroy: {target: {any: [artifact, creature]}}}]}]
    - {cost: [{loyalty: -6}], do: [{create: {copy_of: {target: artifact, in: [battlefield, graveyard]}}, count: 3}]}

- card: Assimilation Aegis
  cost: "{1}{W}{U}"
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - {whenever: {enters: self}, do: [{exile: {target: creature, up_to: yes}, until_leaves: self}]}
    - whenever: {attached: self, to: creature}
      do:
        - {note: {that: to}, as: host}
        - effect: {affects: {that: host}, with: [{copy: {choose: [creature, card], among: {exiled_with: self}}}]}
          until: {no_longer: {check: self, is: {attached_to: {is: {that: host}}}}}
    - {equip: [{mana: "{2}"}]}

- card: Blade of Shared Souls
  cost: "{2}{U}"
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - for mirrodin
    - whenever: {attached: self, to: creature}
      do:
        - {note: {target: [creature, {controller: you}, {not: {is: {that: to}}}], as: original}}
        - may:
            - effect: {affects: {that: to}, with: [{copy: {that: original}}]}
              until: {no_longer: {check: self, is: {attached_to: {is: {that: to}}}}}
    - {equip: [{mana: "{2}"}]}

- card: Polymorphous Rush
  cost: "{2}{U}"
  types: [Instant]
  abilities:
    - {costs_more: "{1}{U}", for: {cast: self}, times: {minus: [{count: {targets_of: self}}, 1]}, from: stack}
    - spell:
        - {note: {target: [creature, {controller: you}], count: any, as: changed}}
        - {effect: {affects: {that: changed}, with: [{copy: {choose: creature}}]}, until: end_of_turn}

- card: Espers to Magicite
  cost: "{3}{B}"
  types: [Instant]
  abilities:
    - spell:
        - {exile: {each: card, in: graveyard, of: {each: opponent}}, as: exiled}
        - trigger:
            - create:
                copy_of: {target: [creature, card, {is: {that: exiled}}], in: exile, up_to: yes}
                except: [{set_types: Artifact}]

- card: "Shelob, Child of Ungoliant"
  cost: "{4}{B}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Spider, Demon]
  power: 8
  toughness: 8
  abilities:
    - deathtouch
    - {ward: [{mana: "{2}"}]}
    - affects: {each: [another, {subtype: Spider}, {controller: you}]}
      with: [{gain: deathtouch}, {gain: {ward: [{mana: "{2}"}]}}]
    - whenever:
        dies:
          - another
          - creature
          - {such_that: {happened: {deals_damage: [{subtype: Spider}, {controller: you}], to: {is: {that: candidate}}}}}
      do:
        - create:
            copy_of: {that: object}
            except:
              - {set_types: Artifact}
              - {set_subtypes: Food}
              - {gain: {cost: [{mana: "{2}"}, tap_symbol, {sacrifice: self}], do: [{gain_life: 3}]}}

- card: Augmenter Pugilist // Echoing Equation
  layout: modal_dfc
  faces:
    - name: Augmenter Pugilist
      cost: "{1}{G}{G}"
      types: [Creature]
      subtypes: [Troll, Druid]
      power: 3
      toughness: 3
      abilities:
        - trample
        - affects: self
          with: [{boost: [5, 5]}]
          while: {number: {count: {each: [land, {controller: you}]}}, is: {at_least: 8}}
    - name: Echoing Equation
      cost: "{3}{U}{U}"
      types: [Sorcery]
      abilities:
        - spell:
            - {note: {target: [creature, {controller: you}], as: original}}
            - effect:
                affects: {each: [creature, {controller: you}, {not: {is: {that: original}}}]}
                with: [{copy: {that: original}, except: [{remove_supertypes: Legendary}]}]
              until: end_of_turn

- card: Dance of Many
  cost: "{U}{U}"
  types: [Enchantment]
  abilities:
    - {whenever: {enters: self}, do: [{create: {copy_of: {target: [{not: token}, creature]}}}]}
    - {whenever: {leaves: self}, do: [{exile: {each: [token, {created_with: self}]}}]}
    - {whenever: {leaves: [token, {created_with: self}]}, do: [{sacrifice: self}]}
    - {whenever: {step: upkeep, player: you}, do: [{pay: [{mana: "{U}{U}"}], else: [{sacrifice: self}]}]}

- card: Twilight Diviner
  cost: "{2}{B}"
  types: [Creature]
  subtypes: [Elf, Cleric]
  power: 3
  toughness: 3
  abilities:
    - {whenever: {enters: self}, do: [{surveil: 2}]}
    - whenever: {enters: [another, creature, {controller: you}, {any: [{entered_from: graveyard}, {cast_from: graveyard}]}]}
      batched: yes
      times_a_turn: 1
      do: [{create: {copy_of: {choose: [creature, even_if_gone], among: {that: object}}}}]

- card: Battle for Bretagard
  layout: saga
  cost: "{1}{G}{W}"
  types: [Enchantment]
  subtypes: [Saga]
  abilities:
    - whenever: {counter_put: self, kind: lore}
      chapter: [1]
      do: [{create: {name: "", types: [Creature], subtypes: [Human, Warrior], colors: [W], power: 1, toughness: 1}}]
    - whenever: {counter_put: self, kind: lore}
      chapter: [2]
      do: [{create: {name: "", types: [Creature], subtypes: [Elf, Warrior], colors: [G], power: 1, toughness: 1}}]
    - whenever: {counter_put: self, kind: lore}
      chapter: [3]
      do:
        - create:
            copy_of: {choose: [{any: [artifact, creature]}, token, {controller: you}, {jointly: different names}], count: any}

- card: "Niko, Light of Hope"
  cost: "{2}{W}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 3
  toughness: 4
  abilities:
    - {whenever: {enters: self}, do: [{create: {predefined: Shard}, count: 2}]}
    - cost: [{mana: "{2}"}, tap_symbol]
      do:
        - {note: {target: [{not: legendary}, creature, {controller: you}], as: original}}
        - {exile: {that: original}, as: exiled}
        - effect: {affects: {each: [{subtype: Shard}, {controller: you}]}, with: [{copy: {that: original}}]}
          until: {next_end_step_of: {each: player}}
        - {effect: {whenever: {step: end}, do: [{move: {that: exiled}, to: battlefield, under: owner}]}, once: yes}

- card: "Mimeoplasm, Revered One"
  cost: "{X}{B}{G}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Ooze]
  power: 0
  toughness: 0
  abilities:
    - as_enters:
        - {exile: {choose: [creature, card], count: X, up_to: yes, in: graveyard, of: you}, as: outcome1}
        - {will_enter_with: +1/+1, on: self, amount: {times: [3, {count: {those: {that: outcome1}, which: [creature, card]}}]}}
    - cost: [{mana: "{2}"}]
      do:
        - effect:
            affects: self
            with:
              - copy: {target: [creature, card, {is: {exiled_with: self}}], in: exile}
                except: [{base_power: 0}, {base_toughness: 0}, keeps_this_ability]

- card: Trickster's Talisman
  cost: "{U}"
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - affects: enchanted
      with:
        - {boost: [1, 1]}
        - gain:
            whenever: {deals_damage: self, to: player, combat: yes}
            do: [{pay: [{sacrifice: granter}], then: [{create: {copy_of: self}}]}]
    - {equip: [{mana: "{2}"}]}

- card: Abyssal Harvester
  cost: "{1}{B}{B}"
  types: [Creature]
  subtypes: [Demon, Warlock]
  power: 3
  toughness: 2
  abilities:
    - cost: [tap_symbol]
      do:
        - exile: {target: [creature, card, {such_that: {happened: {moves: {is: {that: candidate}}}}}], in: graveyard, as: card}
        - {create: {copy_of: {that: card}, except: [{add_subtypes: Nightmare}]}, as: copy}
        - {exile: {each: [{subtype: Nightmare}, token, {controller: you}, {not: {is: {that: copy}}}]}}

- card: March from Velis Vel
  cost: "{2}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {pick: land type, which: {not: {one_among: [Plains, Island, Swamp, Mountain, Forest]}}, as: type}
        - {note: {each: [land, {controller: you}, {subtype: {that: type}}]}, as: lands}
        - {effect: {affects: {that: lands}, with: [{copy: {target: [creature, {controller: you}]}}]}, until: end_of_turn}
        - {effect: {affects: {that: lands}, with: [{gain: haste}]}, until: end_of_turn}
    - {flashback: [{mana: "{4}{U}"}]}

- card: Mindlink Mech
  cost: "{2}{U}"
  types: [Artifact]
  subtypes: [Vehicle]
  power: 4
  toughness: 3
  abilities:
    - flying
    - whenever: {crewed: self, nth: {equals: 1}}
      do:
        - effect:
            affects: self
            with:
              - copy: {target: [{not: legendary}, creature, {such_that: {happened: {crews: {is: {that: candidate}}, other: self}}}]}
                except: [{base_power: 4}, {base_toughness: 3}, {add_types: [Artifact]}, {add_subtypes: [Vehicle]}, {gain: flying}]
          until: end_of_turn
    - {crew: 1}
