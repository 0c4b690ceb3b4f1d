# Cards that act on creatures as they block or are blocked, in words of their own.
- version: 1

- card: Balduvian Warlord
  cost: "{3}{R}"
  types: Creature
  subtypes: [Human, Barbarian]
  power: 3
  toughness: 2
  abilities:
    - cost: [tap_symbol]
      do:
        - {note: {target: [blocking, creature], as: blocker}}
        - {undo_block: {that: blocker}}
        - {start_blocking: {that: blocker}, against: {choose: [attacking, creature]}}
      only: [{if: {during: blockers}}]

- card: Defensive Formation
  cost: "{W}"
  types: Enchantment
  abilities:
    - {divides_damage_of: [creature, {attacking_at: you}]}

- card: Elturel Survivors
  cost: "{3}{R}"
  types: Creature
  subtypes: [Tiefling, Peasant]
  power: 0
  toughness: 4
  abilities:
    - trample
    - myriad
    - affects: self
      with: [{boost: [{count: {each: land, of: defending_player}}, 0]}]
      while: {check: self, is: attacking}

- card: Godsend
  cost: "{1}{W}{W}"
  supertypes: Legendary
  types: Artifact
  subtypes: Equipment
  abilities:
    - {affects: enchanted, with: [{boost: [3, 3]}]}
    - whenever:
        - {blocks: enchanted}
        - {becomes_blocked: enchanted, provided: {exists: {each: [creature, {blocking_creature: enchanted}]}}}
      do:
        - may:
            - exile:
                choose:
                  - creature
                  - {any: [{blocking_creature: {is: {that: object}}}, {blocked_by_creature: {is: {that: object}}}]}
    - {cant: {cast: {named: {names_of: {exiled_with: self}}}, player: opponent}}
    - {equip: [{mana: "{3}"}]}

- card: Ride Down
  cost: "{R}{W}"
  types: Instant
  abilities:
    - spell:
        - {destroy: {target: [blocking, creature], as: blocker}}
        - effect:
            affects:
              each:
                - creature
                - {such_that: {this_combat: {blocked_by: {is: {that: candidate}}, other: {is: {that: blocker}}}}}
            with: [{gain: trample}]
          until: end_of_turn

- card: Delif's Cone
  cost: "{0}"
  types: Artifact
  abilities:
    - cost: [tap_symbol, {sacrifice: self}]
      do:
        - {note: {target: creature, of: you, as: it}}
        - effect:
            whenever: {unblocked: {is: {that: it}}}
            do:
              - may: [{gain_life: {power: {that: it}}}]
                then: [{effect: {assigns_no_damage: {is: {that: it}}}, until: end_of_turn}]
          until: end_of_turn

- card: Delif's Cube
  cost: "{1}"
  types: Artifact
  abilities:
    - cost: [{mana: "{2}"}, tap_symbol]
      do:
        - {note: {target: creature, of: you, as: it}}
        - effect:
            whenever: {unblocked: {is: {that: it}}}
            do:
              - {effect: {assigns_no_damage: {is: {that: it}}}, until: end_of_turn}
              - {put_counters: cube, on: self, amount: 1}
          until: end_of_turn
    - {cost: [{mana: "{2}"}, {remove_counters: cube, from: self, amount: 1}], do: [{regenerate: {target: creature}}]}

- card: Triton Tactics
  cost: "{U}"
  types: Instant
  abilities:
    - spell:
        - effect: {affects: {target: creature, count: 2, up_to: yes, as: pair}, with: [{boost: [0, 3]}]}
          until: end_of_turn
        - {untap: {that: pair}}
        - effect:
            whenever: {step: end of combat}
            do:
              - note:
                  each: [creature, {such_that: {happened: {blocked_by: {is: {that: candidate}}, other: {is: {that: pair}}}}}]
                as: held
              - {tap: {that: held}}
              - effect: {cant: {becomes_untapped: {is: {that: held}}, in_untap_step: yes}}
                until: {next_untap: {controller_of: {that: held}}}
          until: end_of_turn
          once: yes

- card: Serene Master
  cost: "{1}{W}"
  types: Creature
  subtypes: [Human, Monk]
  power: 0
  toughness: 2
  abilities:
    - whenever: {blocks: self}
      do:
        - {note: {target: [creature, {blocked_by_creature: self}], as: foe}}
        - if: {exists: {present: self}}
          then:
            - {note_amount: {power: self}, as: own}
            - {effect: {affects: self, with: [{base_power: {power: {that: foe}}}]}, until: end_of_combat}
            - {effect: {affects: {that: foe}, with: [{base_power: {that: own}}]}, until: end_of_combat}

- card: Defiant Vanguard
  cost: "{2}{W}"
  types: Creature
  subtypes: [Human, Rebel]
  power: 2
  toughness: 2
  abilities:
    - whenever: {blocks: self}
      do:
        - effect:
            whenever: {step: end of combat}
            do:
              - destroy:
                  - self
                  - {each: [creature, {such_that: {happened: {blocks_creature: self, other: {is: {that: candidate}}}}}]}
          once: yes
    - cost: [{mana: "{5}"}, tap_symbol]
      do:
        - {search: [{subtype: Rebel}, permanent_card, {mana_value: {at_most: 4}}], as: outcome1}
        - {move: {that: outcome1}, to: battlefield}
        - shuffle

- card: Gaze of the Gorgon
  cost: "{3}{B/G}"
  types: Instant
  abilities:
    - spell:
        - {regenerate: {target: creature, as: it}}
        - effect:
            whenever: {step: end of combat}
            do:
              - destroy:
                  each:
                    - creature
                    - such_that:
                        any:
                          - {happened: {blocks_creature: {is: {that: candidate}}, other: {is: {that: it}}}}
                          - {happened: {blocked_by: {is: {that: candidate}}, other: {is: {that: it}}}}
          until: end_of_turn
          once: yes

- card: Venomous Breath
  cost: "{3}{G}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, as: it}}
        - effect:
            whenever: {step: end of combat}
            do:
              - destroy:
                  each:
                    - creature
                    - such_that:
                        any:
                          - {happened: {blocks_creature: {is: {that: candidate}}, other: {is: {that: it}}}}
                          - {happened: {blocked_by: {is: {that: candidate}}, other: {is: {that: it}}}}
          until: end_of_turn
          once: yes

- card: Glyph of Doom
  cost: "{B}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: [{subtype: Wall}, creature], as: wall}}
        - effect:
            whenever: {step: end of combat}
            do:
              - destroy:
                  each: [creature, {such_that: {happened: {blocked_by: {is: {that: candidate}}, other: {is: {that: wall}}}}}]
          until: end_of_turn
          once: yes

- card: False Orders
  cost: "{R}"
  types: Instant
  abilities:
    - {cast_only: [{if: {during: blockers}}], from: stack}
    - spell:
        - {note: {target: creature, of: defending_player, as: it}}
        - {undo_block: {that: it}}
        - {may: [{start_blocking: {that: it}, against: {choose: [attacking, creature]}}]}

- card: No Quarter
  cost: "{3}{R}"
  types: Enchantment
  abilities:
    - whenever:
        blocked_by: creature
        other: creature
        provided: {check: {that: other}, is: {power: {at_most: {minus: [{power: {that: object}}, 1]}}}}
      do: [{destroy: {that: other}}]
    - whenever:
        blocks_creature: creature
        other: creature
        provided: {check: {that: other}, is: {power: {at_most: {minus: [{power: {that: object}}, 1]}}}}
      do: [{destroy: {that: other}}]

- card: Venom
  cost: "{1}{G}{G}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - {enchant: [creature]}
    - whenever:
        - {blocks_creature: enchanted, other: [{not: {subtype: Wall}}, creature]}
        - {blocked_by: enchanted, other: [{not: {subtype: Wall}}, creature]}
      do:
        - {note: {that: other}, as: foe}
        - {effect: {whenever: {step: end of combat}, do: [{destroy: {that: foe}}]}, once: yes}

- card: Laccolith Rig
  cost: "{R}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - {enchant: [creature]}
    - whenever: {becomes_blocked: enchanted}
      do:
        - may: [{damage: {power: {that: object}}, to: {target: creature}, from: {that: object}}]
          then: [{effect: {assigns_no_damage: {is: {that: object}}}, until: end_of_turn}]

- card: Gaze of Pain
  cost: "{1}{B}"
  types: Sorcery
  abilities:
    - spell:
        - effect:
            whenever: {unblocked: [creature, {controller: you}]}
            do:
              - may: [{damage: {power: {that: object}}, to: {target: creature}, from: {that: object}}]
                then: [{effect: {assigns_no_damage: {is: {that: object}}}, until: end_of_turn}]
          until: end_of_turn

- card: Farrel's Mantle
  cost: "{2}{W}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - {enchant: [creature]}
    - whenever: {unblocked: enchanted}
      do:
        - may:
            - damage: {plus: [{power: {that: object}}, 2]}
              to: {target: [creature, {not: {is: {that: object}}}]}
              from: {that: object}
          by: {controller_of: {that: object}}
          then: [{effect: {assigns_no_damage: {is: {that: object}}}, until: end_of_turn}]

- card: Sentinel
  cost: "{4}"
  types: [Artifact, Creature]
  subtypes: Shapeshifter
  power: 1
  toughness: 1
  abilities:
    - cost: [{mana: "{0}"}]
      do:
        - {note: {target: [creature, {any: [{blocking_creature: self}, {blocked_by_creature: self}]}], as: foe}}
        - {effect: {affects: self, with: [{base_toughness: {plus: [1, {power: {that: foe}}]}}]}}

- card: Sworn Defender
  cost: "{2}{W}{W}"
  types: Creature
  subtypes: [Human, Knight]
  power: 1
  toughness: 3
  abilities:
    - cost: [{mana: "{1}"}]
      do:
        - {note: {target: [creature, {any: [{blocking_creature: self}, {blocked_by_creature: self}]}], as: foe}}
        - effect:
            affects: self
            with: [{base_power: {minus: [{toughness: {that: foe}}, 1]}}, {base_toughness: {plus: [1, {power: {that: foe}}]}}]
          until: end_of_turn

- card: Feint
  cost: "{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: [attacking, creature], as: it}}
        - {tap: {each: [creature, {blocking_creature: {is: {that: it}}}]}}
        - effect: {prevent: {deals_damage: {any: [{is: {that: it}}, [creature, {blocking_creature: {is: {that: it}}}]]}, combat: yes}}
          until: end_of_turn

- card: Tidal Flats
  cost: "{U}"
  types: Enchantment
  abilities:
    - cost: [{mana: "{U}{U}"}]
      do:
        - for_each: {each: [attacking, creature, {not: {has: flying}}]}
          do:
            - pay: [{mana: "{1}"}]
              by: {controller_of: {that: each}}
              else:
                - effect:
                    affects: {each: [creature, {blocking_creature: {is: {that: each}}}], of: you}
                    with: [{gain: first strike}]
                  until: end_of_turn

- card: Goblin Flotilla
  cost: "{2}{R}"
  types: Creature
  subtypes: Goblin
  power: 2
  toughness: 2
  abilities:
    - {landwalk: [land, {subtype: Island}]}
    - whenever: {step: combat}
      do:
        - pay: [{mana: "{R}"}]
          else:
            - effect:
                whenever: [{blocks_creature: self, other: creature}, {blocked_by: self, other: creature}]
                do: [{effect: {affects: {that: other}, with: [{gain: first strike}]}, until: end_of_turn}]
              until: end_of_combat

- card: Righteous Indignation
  cost: "{2}{W}"
  types: Enchantment
  abilities:
    - whenever: {blocks_creature: creature, other: [{color: [B, R]}, creature]}
      do: [{effect: {affects: {that: object}, with: [{boost: [1, 1]}]}, until: end_of_turn}]

- card: Wolverine, Claws Out
  cost: "{3}{G}"
  supertypes: Legendary
  types: Creature
  subtypes: [Mutant, Berserker, Hero]
  power: 2
  toughness: 5
  abilities:
    - {assigns_as_unblocked: self}
    - whenever: {attacks: [{subtype: Mutant}, {controller: you}]}
      do: [{effect: {affects: {that: object}, with: [{boost: [{doubling: {power: {that: object}}}, 0]}]}, until: end_of_turn}]

- card: Galactus, Devourer of Worlds
  cost: "{10}"
  supertypes: Legendary
  types: Creature
  subtypes: [Elder, Alien]
  power: 12
  toughness: 12
  abilities:
    - flying
    - trample
    - indestructible
    - {whenever: {enters: self}, do: [{exile: {target: permanent}}]}
    - must:
        attacks: self
        to:
          - opponent
          - such_that:
              number: {life: {that: candidate}}
              is: {equals: {greatest: {life: {that: candidate}}, among: {each: opponent}}}
      while: {not: {exists: {each: [creature, {named: "Silver Surfer, Galactus's Herald"}], of: you}}}

- card: Gideon's Triumph
  cost: "{1}{W}"
  types: Instant
  abilities:
    - spell:
        - sacrifice:
            choose:
              - creature
              - such_that:
                  {any: [{happened: {attacks: {is: {that: candidate}}}}, {happened: {blocks: {is: {that: candidate}}}}]}
            of: actor
            count: {if: {exists: {each: [{subtype: Gideon}, planeswalker], of: you}}, then: 2, else: 1}
          by: {target: opponent}

- card: Might Makes Right
  cost: "{5}{R}"
  types: Enchantment
  abilities:
    - whenever: {step: combat, player: you}
      if:
        not:
          exists:
            each:
              - creature
              - {not: {controller: you}}
              - {power: {equals: {greatest: {power: {that: candidate}}, among: {each: creature}}}}
      do:
        - effect: {affects: {target: [creature, {controller: opponent}], as: it}, with: [{control: you}]}
          until: end_of_turn
        - {untap: {that: it}}
        - {effect: {affects: {that: it}, with: [{gain: haste}]}, until: end_of_turn}

- card: Triarch Stalker
  cost: "{3}{B}{B}"
  types: [Artifact, Creature]
  subtypes: Necron
  power: 4
  toughness: 5
  abilities:
    - {whenever: {step: combat, player: you}, do: [{pick: opponent, keep: yes}]}
    - {affects: {each: [creature, {attacking_at: {is: chosen}}]}, with: [{gain: menace}]}

- card: Wall of Tombstones
  cost: "{1}{B}"
  types: Creature
  subtypes: Wall
  power: 0
  toughness: 1
  abilities:
    - defender
    - whenever: {step: upkeep, player: you}
      do:
        - effect:
            affects: self
            with: [{base_toughness: {plus: [1, {count: {each: [creature, card], in: graveyard, of: you}}]}}]

- card: Protean Raider
  cost: "{1}{U}{R}"
  types: Creature
  subtypes: [Shapeshifter, Pirate]
  power: 2
  toughness: 2
  abilities:
    - {enters_as_copy: {choose: creature}, optional: yes, while: {happened: {declares_attack: you}}}
