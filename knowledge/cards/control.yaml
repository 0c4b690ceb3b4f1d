# Cards that change control in a way of their own.
- version: 1

- card: Gilded Drake
  cost: "{1}{U}"
  types: [Creature]
  subtypes: [Drake]
  power: 3
  toughness: 3
  abilities:
    - flying
    - whenever: {enters: self}
      do:
        - {exchange_control: [self, {target: [creature, {controller: opponent}], up_to: yes}], as: exchange}
        - {if: {not: {did: exchange}}, then: [{sacrifice: self}]}
        - resolves_anyway

- card: Reins of Power
  cost: "{2}{U}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: opponent, as: rival}}
        - {note: {each: creature, of: you}, as: yours}
        - {note: {each: creature, of: {that: rival}}, as: theirs}
        - {untap: [{that: yours}, {that: theirs}]}
        - if: {exists: {that: rival}}
          then:
            - {effect: {affects: {that: theirs}, with: [{control: you}, {gain: haste}]}, until: end_of_turn}
            - {effect: {affects: {that: yours}, with: [{control: {that: rival}}, {gain: haste}]}, until: end_of_turn}

- card: Twist Allegiance
  cost: "{6}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: opponent, as: rival}}
        - {note: {each: creature, of: you}, as: yours}
        - {note: {each: creature, of: {that: rival}}, as: theirs}
        - {effect: {affects: {that: theirs}, with: [{control: you}]}, until: end_of_turn}
        - {effect: {affects: {that: yours}, with: [{control: {that: rival}}]}, until: end_of_turn}
        - {untap: [{that: yours}, {that: theirs}]}
        - {effect: {affects: [{that: yours}, {that: theirs}], with: [{gain: haste}]}, until: end_of_turn}

- card: Seraph
  cost: "{6}{W}"
  types: [Creature]
  subtypes: [Angel]
  power: 4
  toughness: 4
  abilities:
    - flying
    - whenever: {dies: [creature, {such_that: {happened: {deals_damage: self, to: {is: {that: candidate}}}}}]}
      do:
        - {note: {present: {that: object}}, as: fallen}
        - effect:
            whenever: {step: end}
            do:
              - {move: {that: fallen}, to: battlefield}
              - effect:
                  whenever: [{changes_control: self, other: you}, {leaves: self, player: you}]
                  do: [{sacrifice: {that: fallen}}]
                once: yes
          once: yes

- card: Duplicity
  cost: "{3}{U}{U}"
  types: [Enchantment]
  abilities:
    - {whenever: {enters: self}, do: [{exile: {top: 5, of: you}, face_down: yes}]}
    - whenever: {step: upkeep, player: you}
      do:
        - {note: {those: {exiled_with: self}, which: {owner: you}}, as: earlier}
        - {may: [{exile: {each: card, in: hand, of: you}, face_down: yes}], then: [{move: {that: earlier}, to: hand}]}
    - {whenever: {step: end, player: you}, do: [{discard: {choose: card, in: hand, of: actor}}]}
    - whenever: [{changes_control: self, other: you}, {leaves: self, player: you}]
      do: [{move: {each: [card, {is: {exiled_with: self}}], in: exile}, to: graveyard}]

- card: "Grishnákh, Brash Instigator"
  cost: "{2}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Goblin, Soldier]
  power: 1
  toughness: 1
  abilities:
    - whenever: {enters: self}
      do:
        - {amass: 2, type: Orc, as: army}
        - trigger:
            - effect:
                affects:
                  target: [{not: legendary}, creature, {controller: opponent}, {power: {at_most: {power: {that: army}}}}]
                  as: taken
                with: [{control: you}]
              until: end_of_turn
            - {untap: {that: taken}}
            - {effect: {affects: {that: taken}, with: [{gain: haste}]}, until: end_of_turn}

- card: Discerning Financier
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Human, Noble]
  power: 2
  toughness: 3
  abilities:
    - whenever: {step: upkeep, player: you}
      if:
        exists:
          each:
            - opponent
            - such_that:
                number: {count: {each: land, of: {that: candidate}}}
                is: {at_least: {plus: [{count: {each: land, of: you}}, 1]}}
      do: [{create: {predefined: Treasure}}]
    - cost: [{mana: "{2}{W}"}]
      do:
        - {pick: opponent, as: heir}
        - {effect: {affects: {target: [{subtype: Treasure}, {controller: you}]}, with: [{control: {that: heir}}]}}
        - {draw: 1}

- card: Crown of Doom
  cost: "{3}"
  types: [Artifact]
  abilities:
    - whenever: {attacks: [creature], to: {any: [you, [planeswalker, {controller: you}]]}}
      do: [{effect: {affects: {that: object}, with: [{boost: [2, 0]}]}, until: end_of_turn}]
    - cost: [{mana: "{2}"}]
      do: [{effect: {affects: self, with: [{control: {target: [player, {not: {is: {owner_of: self}}}]}}]}}]
      only: [{if: {turn_of: you}}]

- card: Coveted Falcon
  cost: "{1}{U}{U}"
  types: [Artifact, Creature]
  subtypes: [Bird]
  power: 1
  toughness: 4
  abilities:
    - flying
    - whenever: {attacks: self}
      do: [{effect: {affects: {target: [permanent, {owner: you}, {not: {controller: you}}]}, with: [{control: you}]}}]
    - {disguise: [{mana: "{1}{U}"}]}
    - whenever: {turned_face_up: self}
      do:
        - {note: {target: opponent, as: heir}}
        - {note: {target: [permanent, {controller: you}], count: any, as: given}}
        - {effect: {affects: {that: given}, with: [{control: {that: heir}}]}}
        - {draw: {count: {those: {that: given}, which: {controller: {is: {that: heir}}}}}}

- card: Fateful Handoff
  cost: "{3}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: [{any: [artifact, creature]}, {controller: you}], as: given}}
        - {draw: {mana_value: {that: given}}}
        - {pick: opponent, as: heir}
        - {effect: {affects: {that: given}, with: [{control: {that: heir}}]}}

- card: Herald of Leshrac
  cost: "{6}{B}"
  types: [Creature]
  subtypes: [Avatar]
  power: 2
  toughness: 4
  abilities:
    - flying
    - {cumulative upkeep: [{effect: {affects: {choose: [land, {not: {controller: you}}]}, with: [{control: you}]}}]}
    - affects: self
      with:
        - boost:
            - {count: {each: [land, {controller: you}, {not: {owner: you}}]}}
            - {count: {each: [land, {controller: you}, {not: {owner: you}}]}}
    - whenever: {leaves: self}
      do: [{effect: {affects: {each: [land, {not: {owner: you}}], of: you}, with: [{control: {owner_of: {that: candidate}}}]}}]

- card: Cultural Exchange
  cost: "{4}{U}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: player, as: one}}
        - {note: {target: [player, {not: {is: {that: one}}}], as: two}}
        - {note: {choose: creature, of: {that: one}, count: {count: {each: creature, of: {that: two}}}, up_to: yes}, as: first}
        - {note: {choose: creature, of: {that: two}, count: {count: {that: first}}}, as: second}
        - {effect: {affects: {that: first}, with: [{control: {that: two}}]}}
        - {effect: {affects: {that: second}, with: [{control: {that: one}}]}}

- card: "Eriette, the Beguiler"
  cost: "{1}{W}{U}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Warlock]
  power: 4
  toughness: 4
  abilities:
    - lifelink
    - whenever:
        attached: [{subtype: Aura}, {controller: you}]
        to: [{not: land}, permanent, {controller: opponent}]
        provided: {check: {that: to}, is: {mana_value: {at_most: {mana_value: {that: object}}}}}
      do:
        - effect: {affects: {that: to}, with: [{control: you}]}
          until: {no_longer: {check: {that: object}, is: {attached_to: {is: {that: to}}}}}

- card: Legerdemain
  cost: "{2}{U}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - exchange_control:
            - {target: {any: [artifact, creature]}, as: one}
            - target:
                - permanent
                - {not: {is: {that: one}}}
                - {type: {those: {card_types_of: {that: one}}, which: {one_among: [Artifact, Creature]}}}

- card: Gauntlets of Chaos
  cost: "{5}"
  types: [Artifact]
  abilities:
    - cost: [{mana: "{5}"}, {sacrifice: self}]
      do:
        - exchange_control:
            - {target: [{any: [artifact, creature, land]}, {controller: you}], as: one}
            - target:
                - permanent
                - {controller: opponent}
                - {type: {those: {card_types_of: {that: one}}, which: {one_among: [Artifact, Creature, Land]}}}
              as: two
          as: exchange
        - {if: {did: exchange}, then: [{destroy: {each: [{subtype: Aura}, {attached_to: {is: [{that: one}, {that: two}]}}]}}]}

- card: Juxtapose
  cost: "{3}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: player, as: rival}}
        - note:
            choose:
              - creature
              - {mana_value: {equals: {greatest: {mana_value: {that: candidate}}, among: {each: creature, of: actor}}}}
            of: actor
          by: [you, {that: rival}]
          as: creatures
        - {exchange_control: {that: creatures}}
        - note:
            choose:
              - artifact
              - {mana_value: {equals: {greatest: {mana_value: {that: candidate}}, among: {each: artifact, of: actor}}}}
            of: actor
          by: [you, {that: rival}]
          as: artifacts
        - {exchange_control: {that: artifacts}}

- card: Charisma
  cost: "{U}{U}{U}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [creature]}
    - whenever: {deals_damage: enchanted, to: creature}
      do: [{effect: {affects: {that: to}, with: [{control: you}]}, until: {no_longer: {check: self, is: {in: battlefield}}}}]

- card: Old Man of the Sea
  cost: "{1}{U}{U}"
  types: [Creature]
  subtypes: [Djinn]
  power: 2
  toughness: 3
  abilities:
    - {may_stay_tapped: self}
    - cost: [tap_symbol]
      do:
        - effect: {affects: {target: [creature, {power: {at_most: {power: self}}}], as: taken}, with: [{control: you}]}
          until: {no_longer: [{check: self, is: tapped}, {check: {that: taken}, is: {power: {at_most: {power: self}}}}]}

- card: Scarwood Bandits
  cost: "{2}{G}{G}"
  types: [Creature]
  subtypes: [Human, Rogue]
  power: 2
  toughness: 2
  abilities:
    - {landwalk: [land, {subtype: Forest}]}
    - cost: [{mana: "{2}{G}"}, tap_symbol]
      do:
        - {note: {target: artifact, as: loot}}
        - {pay: [{mana: "{2}"}], by: {each: opponent}, as: ransom}
        - if: {not: {did: ransom}}
          then:
            - effect: {affects: {that: loot}, with: [{control: you}]}
              until: {no_longer: {check: self, is: {in: battlefield}}}

- card: Stolen Uniform
  cost: "{U}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: [creature, {controller: you}], as: bearer}}
        - {effect: {affects: {target: {subtype: Equipment}, as: gear}, with: [{control: you}]}, until: end_of_turn}
        - {attach: {that: gear}, to: {that: bearer}}
        - effect:
            whenever: [{changes_control: {is: {that: gear}}, other: you}, {leaves: {is: {that: gear}}, player: you}]
            if: {check: {that: gear}, is: {attached_to: [creature, {controller: you}]}}
            do: [{unattach: {that: gear}}]
          until: end_of_turn
          once: yes

- card: Evil's Thrall
  cost: "{2}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: creature, as: taken}}
        - if:
            exists: {each: [{subtype: Villain}, {mana_value: {at_least: {plus: [{mana_value: {that: taken}}, 1]}}}], of: you}
          then: [{effect: {affects: {that: taken}, with: [{control: you}]}, until: end_of_your_next_turn}]
          else: [{effect: {affects: {that: taken}, with: [{control: you}]}, until: end_of_turn}]
        - {untap: {that: taken}}
        - {effect: {affects: {that: taken}, with: [{gain: haste}]}, until: end_of_turn}

- card: "Loki, God of Lies"
  cost: "{1}{R}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [God, Sorcerer, Villain]
  power: 3
  toughness: 3
  abilities:
    - whenever:
        cast: [spell, {targeting: creature}]
        player: you
        provided: {number: {count: {targets_of: {that: object}}}, is: {equals: 1}}
      do:
        - {note: {targets_of: {that: object}}, as: taken}
        - {effect: {affects: {that: taken}, with: [{control: you}]}, until: end_of_turn}
        - if: {turn_of: you}
          then: [{untap: {that: taken}}, {effect: {affects: {that: taken}, with: [{gain: haste}]}, until: end_of_turn}]

- card: Crown of Empires
  cost: "{2}"
  types: [Artifact]
  abilities:
    - cost: [{mana: "{3}"}, tap_symbol]
      do:
        - {note: {target: creature, as: subject}}
        - if:
            - {exists: {each: [artifact, {named: Scepter of Empires}], of: you}}
            - {exists: {each: [artifact, {named: Throne of Empires}], of: you}}
          then: [{effect: {affects: {that: subject}, with: [{control: you}]}}]
          else: [{tap: {that: subject}}]

- card: "Aminatou, the Fateshifter"
  cost: "{W}{U}{B}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Aminatou]
  loyalty: 3
  abilities:
    - {cost: [{loyalty: 1}], do: [{draw: 1}, {move: {choose: card, in: hand, of: you}, to: library, position: top}]}
    - cost: [{loyalty: -1}]
      do: [{exile: {target: [another, permanent, {owner: you}], as: target1}}, {move: {that: target1}, to: battlefield}]
    - cost: [{loyalty: -6}]
      do:
        - {note: {choose: {one_among: [left, right]}}, as: direction}
        - if: {check: {that: direction}, is: {one_among: left}}
          then:
            - effect:
                affects: {each: [another, {not: land}, permanent]}
                with: [{control: {neighbor: {controller_of: {that: candidate}}, side: right}}]
          else:
            - effect:
                affects: {each: [another, {not: land}, permanent]}
                with: [{control: {neighbor: {controller_of: {that: candidate}}, side: left}}]
    - {no_game_effect: commander}

- card: Modify Memory
  cost: "{4}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {exchange_control: {target: [creature, {jointly: different controllers}], count: 2, as: pair}}
        - if: [{both_legal: {that: pair}}, {not: {check: {that: pair}, is: {controller: you}}}]
          then: [{draw: 3}]

- card: "Kitsune, Dragon's Daughter"
  cost: "{4}{U}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Fox, Warlock, Avatar]
  power: 6
  toughness: 6
  abilities:
    - vigilance
    - whenever: [{enters: self}, {deals_damage: self, to: player, combat: yes}]
      do: [{may: [{exchange_control: {target: [another, creature, {jointly: different controllers}], count: 2}}]}]

- card: Confusion in the Ranks
  cost: "{3}{R}{R}"
  types: [Enchantment]
  abilities:
    - whenever: {enters: {any: [artifact, creature, enchantment]}}
      do:
        - exchange_control:
            - {that: object}
            - target:
                - permanent
                - {not: {controller: {is: {controller_of: {that: object}}}}}
                - {type: {card_types_of: {that: object}}}
              chooser: {controller_of: {that: object}}

- card: Wild Dogs
  cost: "{G}"
  types: [Creature]
  subtypes: [Dog]
  power: 2
  toughness: 1
  abilities:
    - whenever: {step: upkeep, player: you}
      if: {exists: {each: [player, {such_that: {ahead_in: {life: {that: candidate}}, who: {that: candidate}}}]}}
      do:
        - effect:
            affects: self
            with: [{control: {each: [player, {such_that: {ahead_in: {life: {that: candidate}}, who: {that: candidate}}}]}}]
    - {cycling: [{mana: "{2}"}]}

- card: Ghazbán Ogre
  cost: "{G}"
  types: [Creature]
  subtypes: [Ogre]
  power: 2
  toughness: 2
  abilities:
    - whenever: {step: upkeep, player: you}
      if: {exists: {each: [player, {such_that: {ahead_in: {life: {that: candidate}}, who: {that: candidate}}}]}}
      do:
        - effect:
            affects: self
            with: [{control: {each: [player, {such_that: {ahead_in: {life: {that: candidate}}, who: {that: candidate}}}]}}]

- card: Wild Mammoth
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Elephant]
  power: 3
  toughness: 4
  abilities:
    - whenever: {step: upkeep, player: you}
      if:
        exists:
          each: [player, {such_that: {ahead_in: {count: {each: creature, of: {that: candidate}}}, who: {that: candidate}}}]
      do:
        - effect:
            affects: self
            with:
              - control:
                  each:
                    - player
                    - {such_that: {ahead_in: {count: {each: creature, of: {that: candidate}}}, who: {that: candidate}}}

- card: Thoughtbound Primoc
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Bird, Beast]
  power: 2
  toughness: 3
  abilities:
    - flying
    - whenever: {step: upkeep, player: you}
      if:
        exists:
          each:
            - player
            - {such_that: {ahead_in: {count: {each: {subtype: Wizard}, of: {that: candidate}}}, who: {that: candidate}}}
      do:
        - effect:
            affects: self
            with:
              - control:
                  each:
                    - player
                    - such_that: {ahead_in: {count: {each: {subtype: Wizard}, of: {that: candidate}}}, who: {that: candidate}}

- card: Chaos Lord
  cost: "{4}{R}{R}{R}"
  types: [Creature]
  subtypes: [Human]
  power: 7
  toughness: 7
  abilities:
    - first strike
    - whenever: {step: upkeep, player: you}
      do:
        - {note: {target: opponent, as: heir}}
        - if: {number: {count: {each: permanent}}, is: even}
          then: [{effect: {affects: self, with: [{control: {that: heir}}]}}]
    - {attacks_as_though_haste: self, while: {not: {happened: {enters: self}}}}

- card: Thieving Skydiver
  cost: "{1}{U}"
  types: [Creature]
  subtypes: [Merfolk, Rogue]
  power: 2
  toughness: 1
  abilities:
    - {kicker: [{mana: "{X}"}]}
    - {cast_only: [{if: {any: [{number: X, is: {at_least: 1}}, {not: {check: self, is: {cast_with: kicker}}}]}}], from: stack}
    - flying
    - whenever: {enters: self}
      if: {check: self, is: {cast_with: kicker}}
      do:
        - {effect: {affects: {target: [artifact, {mana_value: {at_most: X}}], as: target1}, with: [{control: you}]}}
        - {if: {check: {that: target1}, is: [{subtype: Equipment}]}, then: [{attach: {that: target1}, to: self}]}

- card: Nihiloor
  cost: "{2}{W}{U}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Horror]
  power: 3
  toughness: 5
  abilities:
    - whenever: {enters: self}
      do:
        - for_each: {each: opponent}
          do:
            - {tap: {choose: [untapped, creature], of: you, up_to: yes}, as: tapped}
            - if: {exists: {that: tapped}}
              then:
                - trigger:
                    - effect:
                        affects: {target: [creature, {power: {at_most: {power: {that: tapped}}}}], of: {that: each}}
                        with: [{control: you}]
                      until: {no_longer: {check: self, is: [{in: battlefield}, {controller: you}]}}
    - whenever: {attacks: [creature, {controller: you}, {owner: opponent}]}
      do: [{gain_life: 2}, {lose_life: 2, by: {owner_of: {that: object}}}]
