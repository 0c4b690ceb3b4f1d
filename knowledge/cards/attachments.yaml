# Auras, Equipment and cards that move them, each in a way of its own.
- version: 1

- card: "Akiri, Fearless Voyager"
  cost: "{1}{R}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Kor, Warrior]
  power: 3
  toughness: 3
  abilities:
    - whenever:
        declares_attack_on: you
        to: player
        provided: {exists: {each: [{attacking_it: {is: {that: to}}}, {bearing: {subtype: Equipment}}, creature]}}
      do: [{draw: 1}]
    - cost: [{mana: "{W}"}]
      do:
        - may:
            - {note: {choose: [{subtype: Equipment}, {attached_to: [creature, {controller: you}]}], as: gear}}
            - {note: {each: [creature, {bearing: {is: {that: gear}}}]}, as: bearer}
            - {unattach: {that: gear}}
            - {tap: {that: bearer}}
            - {effect: {affects: {that: bearer}, with: [{gain: indestructible}]}, until: end_of_turn}

- card: The Irencrag
  cost: "{2}"
  supertypes: [Legendary]
  types: [Artifact]
  abilities:
    - {cost: [tap_symbol], do: [{add: "{C}"}]}
    - whenever: {enters: [legendary, creature, {controller: you}]}
      do:
        - may:
            - effect:
                affects: self
                with:
                  - {add_supertypes: Legendary}
                  - {set_types: Artifact}
                  - {set_subtypes: Equipment}
                  - {named: "Everflame, Heroes' Legacy"}
                  - lose_abilities
                  - {gain: {equip: [{mana: "{3}"}]}}
                  - {gain: {affects: enchanted, with: [{boost: [3, 3]}]}}

- card: Sword of the Paruns
  cost: "{4}"
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - {affects: {each: [tapped, creature, {controller: you}]}, with: [{boost: [2, 0]}], while: {check: enchanted, is: tapped}}
    - affects: {each: [untapped, creature, {controller: you}]}
      with: [{boost: [0, 2]}]
      while: {check: enchanted, is: untapped}
    - {cost: [{mana: "{3}"}], do: [{may: [{tap: enchanted}], else: [{may: [{untap: enchanted}]}]}]}
    - {equip: [{mana: "{3}"}]}

- card: Flickerform
  cost: "{1}{W}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [creature]}
    - cost: [{mana: "{2}{W}{W}"}]
      do:
        - {note: enchanted, as: host}
        - {note: {each: [{subtype: Aura}, {attached_to: enchanted}]}, as: auras}
        - {exile: [{that: host}, {that: auras}]}
        - effect:
            whenever: {step: end}
            do:
              - {move: {that: host}, to: battlefield, under: owner, as: back}
              - {if: {did: back}, then: [{move: {that: auras}, to: battlefield, under: owner, attached_to: {that: back}}]}
          once: yes

- card: "Lynde, Cheerful Tormentor"
  cost: "{1}{U}{B}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Warlock]
  power: 2
  toughness: 4
  abilities:
    - deathtouch
    - whenever: {dies: [{subtype: Curse}, {owner: you}]}
      do:
        - {note: {that: object}, as: noted1}
        - {effect: {whenever: {step: end}, do: [{move: {that: noted1}, to: battlefield, attached_to: you}]}, once: yes}
    - whenever: {step: upkeep, player: you}
      do:
        - {may: [{attach: {choose: [{subtype: Curse}, {attached_to: you}]}, to: {choose: opponent}, as: moved}]}
        - {if: {did: moved}, then: [{draw: 2}]}

- card: Helm of Kaldra
  cost: "{3}"
  supertypes: [Legendary]
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - {affects: enchanted, with: [{gain: first strike}, {gain: trample}, {gain: haste}]}
    - cost: [{mana: "{1}"}]
      do:
        - if:
            - {exists: {each: [{subtype: Equipment}, {named: Helm of Kaldra}], of: you}}
            - {exists: {each: [{subtype: Equipment}, {named: Sword of Kaldra}], of: you}}
            - {exists: {each: [{subtype: Equipment}, {named: Shield of Kaldra}], of: you}}
          then:
            - create: {name: Kaldra, supertypes: Legendary, types: Creature, subtypes: Avatar, power: 4, toughness: 4}
              as: kaldra
            - attach: {each: [{subtype: Equipment}, {named: [Helm of Kaldra, Sword of Kaldra, Shield of Kaldra]}], of: you}
              to: {that: kaldra}
    - {equip: [{mana: "{2}"}]}

- card: Shield of Kaldra
  cost: "{4}"
  supertypes: [Legendary]
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - affects: {each: [{subtype: Equipment}, {named: [Sword of Kaldra, Shield of Kaldra, Helm of Kaldra]}]}
      with: [{gain: indestructible}]
    - {affects: enchanted, with: [{gain: indestructible}]}
    - {equip: [{mana: "{4}"}]}

- card: Old-Growth Troll
  cost: "{G}{G}{G}"
  types: [Creature]
  subtypes: [Troll, Warrior]
  power: 4
  toughness: 4
  abilities:
    - trample
    - whenever: {dies: self}
      if: {check: self, is: creature}
      do:
        - move: self
          to: battlefield
          being:
            - {set_types: Enchantment}
            - {set_subtypes: Aura}
            - {gain: {enchant: [{subtype: Forest}, {controller: you}]}}
            - gain:
                affects: enchanted
                with:
                  - {gain: {cost: [tap_symbol], do: [{add: "{G}{G}"}]}}
                  - gain:
                      cost: [{mana: "{1}"}, tap_symbol, {sacrifice: self}]
                      do:
                        - create:
                            name: ""
                            types: Creature
                            subtypes: [Troll, Warrior]
                            colors: G
                            power: 4
                            toughness: 4
                            abilities:
                              - trample
                          tapped: yes

- card: Necrotic Plague
  cost: "{2}{B}{B}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [creature]}
    - {affects: enchanted, with: [{gain: {whenever: {step: upkeep, player: you}, do: [{sacrifice: self}]}}]}
    - whenever: {dies: enchanted}
      do:
        - move: self
          to: battlefield
          attached_to:
            target: [creature, {not: {controller: {is: {controller_of: {that: object}}}}}]
            chooser: {controller_of: {that: object}}

- card: Harmonious Emergence
  cost: "{3}{G}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [land, {controller: you}]}
    - affects: enchanted
      with:
        - {add_types: [Creature]}
        - {add_subtypes: [Spirit]}
        - {set_colors: [G]}
        - {base_power: 4}
        - {base_toughness: 5}
        - {gain: vigilance}
        - {gain: haste}
    - if_would: {destroyed: enchanted}
      instead: [{sacrifice: self}, {effect: {affects: {that: object}, with: [{gain: indestructible}]}, until: end_of_turn}]

- card: Crackling Emergence
  cost: "{1}{R}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [land, {controller: you}]}
    - affects: enchanted
      with:
        - {add_types: [Creature]}
        - {add_subtypes: [Spirit]}
        - {set_colors: [R]}
        - {base_power: 3}
        - {base_toughness: 3}
        - {gain: haste}
    - if_would: {destroyed: enchanted}
      instead: [{sacrifice: self}, {effect: {affects: {that: object}, with: [{gain: indestructible}]}, until: end_of_turn}]

- card: Enchantment Alteration
  cost: "{U}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: [{subtype: Aura}, {attached_to: {any: [creature, land]}}], as: aura}}
        - {note: {each: [permanent, {bearing: {is: {that: aura}}}]}, as: host}
        - attach: {that: aura}
          to:
            choose:
              - permanent
              - {not: {is: {that: host}}}
              - {fit_to_bear: {that: aura}}
              - {type: {those: {card_types_of: {that: host}}, which: {one_among: [Creature, Land]}}}

- card: Simic Guildmage
  cost: "{G/U}{G/U}"
  types: [Creature]
  subtypes: [Elf, Wizard]
  power: 2
  toughness: 2
  abilities:
    - cost: [{mana: "{1}{G}"}]
      do:
        - {note: {target: creature, as: giver}}
        - move_counters: +1/+1
          from: {that: giver}
          to: {target: [creature, {not: {is: {that: giver}}}, {controller: {is: {controller_of: {that: giver}}}}]}
          amount: 1
    - cost: [{mana: "{1}{U}"}]
      do:
        - {note: {target: [{subtype: Aura}, {attached_to: permanent}], as: aura}}
        - {note: {each: [permanent, {bearing: {is: {that: aura}}}]}, as: host}
        - attach: {that: aura}
          to: {choose: [permanent, {not: {is: {that: host}}}, {fit_to_bear: {that: aura}}], of: {controller_of: {that: host}}}

- card: Glamer Spinners
  cost: "{4}{W/U}"
  types: [Creature]
  subtypes: [Faerie, Wizard]
  power: 2
  toughness: 4
  abilities:
    - flash
    - flying
    - whenever: {enters: self}
      do:
        - {note: {target: permanent, as: host}}
        - {note: {each: [{subtype: Aura}, {attached_to: {is: {that: host}}}]}, as: auras}
        - attach: {that: auras}
          to: {choose: [permanent, {not: {is: {that: host}}}, {fit_to_bear: {that: auras}}], of: {controller_of: {that: host}}}

- card: Kudzu
  cost: "{1}{G}{G}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [land]}
    - whenever: {becomes_tapped: enchanted}
      do:
        - {destroy: {that: object}}
        - {may: [{attach: self, to: {choose: [land, {fit_to_bear: self}]}}], by: {controller_of: {that: object}}}

- card: Steam Vines
  cost: "{1}{R}{R}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [land]}
    - whenever: {becomes_tapped: enchanted}
      do:
        - {destroy: {that: object}}
        - {damage: 1, to: {controller_of: {that: object}}, from: self}
        - {attach: self, to: {choose: [land, {fit_to_bear: self}]}, by: {controller_of: {that: object}}}

- card: Aura Barbs
  cost: "{2}{R}"
  types: [Instant]
  subtypes: [Arcane]
  abilities:
    - spell:
        - {damage: 2, to: {controller_of: {that: dealer}}, from: {each: enchantment}}
        - damage: 2
          to: {each: [creature, {bearing: {is: {that: dealer}}}]}
          from: {each: [{subtype: Aura}, {attached_to: creature}]}

- card: Baki's Curse
  cost: "{2}{U}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - damage: {times: [2, {count: {each: [{subtype: Aura}, {attached_to: {is: {that: candidate}}}]}}]}
          to: {each: [creature, {bearing: {subtype: Aura}}]}
          from: self

- card: Unforge
  cost: "{2}{R}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: {subtype: Equipment}, as: gear}}
        - {note: {each: [creature, {bearing: {is: {that: gear}}}]}, as: bearer}
        - {destroy: {that: gear}}
        - {damage: 2, to: {that: bearer}, from: self}

- card: Dancing Sword
  cost: "{1}{W}"
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - {affects: enchanted, with: [{boost: [2, 1]}]}
    - whenever: {dies: enchanted}
      do:
        - may:
            - effect:
                affects: self
                with:
                  - {add_types: [Artifact, Creature]}
                  - {remove_subtypes: Equipment}
                  - {set_subtypes: Construct}
                  - {base_power: 2}
                  - {base_toughness: 1}
                  - {gain: flying}
                  - {gain: {ward: [{mana: "{1}"}]}}
    - {equip: [{mana: "{1}"}]}

- card: Bludgeon Brawl
  cost: "{2}{R}"
  types: [Enchantment]
  abilities:
    - affects: {each: [{not: creature}, {not: {subtype: Equipment}}, artifact]}
      with:
        - {add_subtypes: Equipment}
        - {gain: {equip: [{mana: "{1}", times: {mana_value: self}}]}}
        - {gain: {affects: enchanted, with: [{boost: [{mana_value: self}, 0]}]}}

- card: Bride's Gown
  cost: "{1}{W}"
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - {affects: enchanted, with: [{boost: [2, 0]}]}
    - affects: enchanted
      with: [{boost: [0, 2]}, {gain: first strike}]
      while: {exists: {each: [{subtype: Equipment}, {named: Groom's Finery}, {attached_to: [creature, {controller: you}]}]}}
    - {equip: [{mana: "{2}"}]}

- card: Groom's Finery
  cost: "{1}{B}"
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - {affects: enchanted, with: [{boost: [2, 0]}]}
    - affects: enchanted
      with: [{boost: [0, 2]}, {gain: deathtouch}]
      while: {exists: {each: [{subtype: Equipment}, {named: Bride's Gown}, {attached_to: [creature, {controller: you}]}]}}
    - {equip: [{mana: "{2}"}]}

- card: Smoke Spirits' Aid
  cost: "{X}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - create:
            name: Smoke Blessing
            types: Enchantment
            subtypes: Aura
            colors: R
            abilities:
              - {enchant: creature}
              - whenever: {dies: enchanted}
                do: [{damage: 1, to: {controller_of: {that: object}}, from: {that: object}}, {create: {predefined: Treasure}}]
          attached_to: {target: creature, count: X, up_to: yes}

- card: Unexpected Request
  cost: "{2}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {effect: {affects: {target: creature, as: taken}, with: [{control: you}]}, until: end_of_turn}
        - {untap: {that: taken}}
        - {effect: {affects: {that: taken}, with: [{gain: haste}]}, until: end_of_turn}
        - {may: [{attach: {choose: [{subtype: Equipment}, {controller: you}]}, to: {that: taken}, as: gear}]}
        - {if: {did: gear}, then: [{effect: {whenever: {step: end}, do: [{unattach: {that: gear}}]}, once: yes}]}

- card: "Thorin, Mountain-king"
  cost: "{3}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Dwarf, Noble]
  power: 3
  toughness: 4
  abilities:
    - trample
    - whenever: {enters: self}
      do:
        - attach: {target: [{subtype: Equipment}, {controller: you}], count: any}
          to: {target: [creature, {controller: you}], as: bearer}
          as: armed
        - if: {did: armed}
          then: [{trigger: [{damage: {power: {that: bearer}}, to: {target: creature, up_to: yes}, from: {that: bearer}}]}]

- card: "Gilgamesh, Master-at-Arms"
  cost: "{4}{R}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Samurai]
  power: 6
  toughness: 6
  abilities:
    - whenever: [{enters: self}, {attacks: self}]
      do:
        - {note: {top: 6, of: you}, as: seen}
        - {look: {that: seen}}
        - {move: {choose: [{subtype: Equipment}, card], among: {that: seen}, count: any}, to: battlefield, as: arms}
        - {move: {unmoved: {that: seen}}, to: library, position: bottom, at_random: yes}
        - if: {did: arms}
          then:
            - trigger:
                - may:
                    - {attach: {choose: {subtype: Equipment}, among: {that: arms}}, to: {choose: {subtype: Samurai}, of: you}}

- card: "Estrid, the Masked"
  cost: "{1}{G}{W}{U}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Estrid]
  loyalty: 3
  abilities:
    - {cost: [{loyalty: 2}], do: [{untap: {each: [{bearing: {subtype: Aura}}, permanent, {controller: you}]}}]}
    - cost: [{loyalty: -1}]
      do:
        - create: {name: Mask, types: [Enchantment], subtypes: [Aura], colors: [W]}
          attached_to: {target: [another, permanent]}
          having: [{enchant: [permanent]}, umbra armor]
    - cost: [{loyalty: -7}]
      do:
        - {mill: 7}
        - {move: {each: [{not: {subtype: Aura}}, enchantment, card], in: graveyard, of: you}, to: battlefield}
        - {move: {each: [{subtype: Aura}, card], in: graveyard, of: you}, to: battlefield}
    - {no_game_effect: commander}

- card: Animal Friend
  cost: "{1}{G}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [creature]}
    - affects: enchanted
      with:
        - gain:
            whenever: {attacks: self}
            do:
              - {create: {name: "", types: Creature, subtypes: Squirrel, colors: G, power: 1, toughness: 1}, as: token}
              - put_counters: +1/+1
                on: {that: token}
                amount: {count: {each: [{subtype: [Aura, Equipment]}, {attached_to: self}, {not: {is: granter}}]}}

- card: Nettlevine Blight
  cost: "{4}{B}{B}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [{any: [creature, land]}]}
    - affects: enchanted
      with:
        - gain:
            whenever: {step: end, player: you}
            do:
              - {sacrifice: self}
              - {attach: granter, to: {choose: [{any: [creature, land]}, {controller: you}, {fit_to_bear: granter}]}}

- card: Storm Herald
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Human, Shaman]
  power: 3
  toughness: 2
  abilities:
    - haste
    - whenever: {enters: self}
      do:
        - move: {choose: [{subtype: Aura}, card], in: graveyard, of: you, count: any}
          to: battlefield
          entering: [{enchant: [creature, {controller: you}]}]
          as: auras
        - {effect: {whenever: {step: end, player: you}, do: [{exile: {that: auras}}]}, once: yes}
        - {effect: {if_would: {leaves: {is: {that: auras}}}, goes_to: exile}}

- card: Strength-Testing Hammer
  cost: "{1}"
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - whenever: {attacks: enchanted}
      do:
        - {roll: 6, as: result}
        - {effect: {affects: {that: object}, with: [{boost: [{that: result}, 0]}]}, until: end_of_turn}
        - if: {check: {that: object}, is: {power: {at_least: {greatest: {power: {that: candidate}}, among: {each: creature}}}}}
          then: [{draw: 1}]
    - {equip: [{mana: "{3}"}]}

- card: Bronze Cudgels
  cost: "{1}"
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - {cost: [{mana: "{2}"}], do: [{effect: {affects: enchanted, with: [{boost: [times_resolved, 0]}]}, until: end_of_turn}]}
    - {equip: [{mana: "{1}"}]}

- card: Airtight Alibi
  cost: "{2}{G}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - flash
    - {enchant: [creature]}
    - whenever: {enters: self}
      do:
        - {untap: enchanted}
        - {effect: {affects: enchanted, with: [{gain: hexproof}]}, until: end_of_turn}
        - {if: {check: enchanted, is: {marked: suspected}}, then: [{clear_suspicion: enchanted}]}
    - {affects: enchanted, with: [{boost: [2, 2]}]}
    - {cant: {becomes_marked: enchanted, mark: suspected}}

- card: Curse of Shaken Faith
  cost: "{1}{R}"
  types: [Enchantment]
  subtypes: [Aura, Curse]
  abilities:
    - {enchant: player}
    - whenever: [{cast: spell, player: enchanted, nth: {at_least: 2}}, {copied: spell, player: enchanted}]
      do: [{damage: 2, to: {that: player}, from: self}]

- card: Curse of Surveillance
  cost: "{4}{U}"
  types: [Enchantment]
  subtypes: [Aura, Curse]
  abilities:
    - {enchant: player}
    - whenever: {step: upkeep, player: enchanted}
      do:
        - draw: {count: {each: [{subtype: Curse}, {attached_to: {is: {that: player}}}]}}
          by: {target: [player, {not: {is: {that: player}}}], count: any}

- card: Artifact Ward
  cost: "{W}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [creature]}
    - {cant: {blocked_by: enchanted, other: [artifact, creature]}}
    - {prevent: {deals_damage: [artifact, anything, {not: player}], to: enchanted}}
    - {cant: {targeted: enchanted, source: artifact, other: {not: spell}}}

- card: The Masamune
  cost: "{3}"
  supertypes: [Legendary]
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - {affects: enchanted, with: [{gain: first strike}], while: {check: enchanted, is: attacking}}
    - {must: {becomes_blocked: enchanted}, while: {check: enchanted, is: attacking}}
    - affects: enchanted
      with: [{gain: {triggers_again: {dies: creature}, of: {any: [self, [{in: command}, {not: card}, {controller: you}]]}}}]
    - {equip: [{mana: "{2}"}]}

- card: Aura Graft
  cost: "{1}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {effect: {affects: {target: [{subtype: Aura}, {attached_to: permanent}], as: aura}, with: [{control: you}]}}
        - {attach: {that: aura}, to: {choose: [permanent, {not: {bearing: {is: {that: aura}}}}, {fit_to_bear: {that: aura}}]}}
