# Creatures that put, move or count counters in a way of their own.
- version: 1

- card: Emiel the Blessed
  cost: "{2}{W}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Unicorn]
  power: 4
  toughness: 4
  abilities:
    - cost: [{mana: "{3}"}]
      do:
        - {exile: {target: [another, creature, {controller: you}], as: target1}}
        - {move: {that: target1}, to: battlefield, under: owner}
    - whenever: [{enters: [another, creature, {controller: you}]}]
      do:
        - pay: [{mana: "{G/W}"}]
          then:
            - put_counters: "+1/+1"
              on: {that: object}
              amount: {if: {check: {that: object}, is: {subtype: Unicorn}}, then: 2, else: 1}

- card: "Lathiel, the Bounteous Dawn"
  cost: "{2}{G}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Unicorn]
  power: 2
  toughness: 2
  abilities:
    - lifelink
    - whenever: [{step: end}]
      if: {happened: {gains_life: you}}
      do:
        - put_counters: "+1/+1"
          on: {target: [another, creature], count: {total: {gains_life: you}}, up_to: yes}
          amount: {total: {gains_life: you}}
          divided: yes
        - divided_in_full

- card: "Goldberry, River-Daughter"
  cost: "{1}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Nymph]
  power: 1
  toughness: 3
  abilities:
    - cost: [tap_symbol]
      do: [{move_missing_counters: {target: [another, permanent, {controller: you}]}, to: self}]
    - cost: [{mana: "{U}"}, tap_symbol]
      do:
        - {note_amount: {counters: any, of: self}, as: held}
        - move_counters: any
          from: self
          to: {target: [another, permanent, {controller: you}]}
          amount: all
          up_to: yes
          at_least_one: yes
        - if: {number: {counters: any, of: self}, is: {at_most: {minus: [{that: held}, 1]}}}
          then: [{draw: 1}]

- card: "Arwen, Mortal Queen"
  cost: "{1}{G}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Elf, Noble]
  power: 2
  toughness: 2
  abilities:
    - {enters_with: indestructible, amount: 1}
    - cost: [{mana: "{1}"}, {remove_counters: indestructible, from: self, amount: 1}]
      do:
        - effect:
            affects: {target: [another, creature], as: target1}
            with: [{gain: indestructible}]
          until: end_of_turn
        - {put_counters: "+1/+1", on: {that: target1}, amount: 1}
        - {put_counters: lifelink, on: {that: target1}, amount: 1, together: yes}
        - {put_counters: "+1/+1", on: self, amount: 1}
        - {put_counters: lifelink, on: self, amount: 1, together: yes}

- card: Canopy Gargantuan
  cost: "{5}{G}{G}"
  types: [Creature]
  subtypes: [Dragon]
  power: 7
  toughness: 7
  abilities:
    - flying
    - {ward: [{mana: "{2}"}]}
    - whenever: [{step: upkeep, player: you}]
      do:
        - for_each: {each: [another, creature], of: you}
          do: [{put_counters: "+1/+1", on: {that: each}, amount: {toughness: {that: each}}}]

- card: "Marcus, Mutant Mayor"
  cost: "{3}{G}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Mutant, Advisor]
  power: 4
  toughness: 4
  abilities:
    - vigilance
    - trample
    - whenever: [{deals_damage: [creature, {controller: you}], to: player, combat: yes}]
      do:
        - if: {check: {that: object}, is: {has_counter: "+1/+1"}}
          then: [{draw: 1}]
          else: [{put_counters: "+1/+1", on: {that: object}, amount: 1}]

- card: "Lily Bowen, Raging Grandma"
  cost: "{3}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Mutant, Warrior]
  power: 0
  toughness: 0
  abilities:
    - vigilance
    - {enters_with: "+1/+1", amount: 2}
    - whenever: [{step: upkeep, player: you}]
      do:
        - if: {number: {power: self}, is: {at_most: 16}}
          then: [{put_counters: "+1/+1", on: self, amount: {counters: "+1/+1", of: self}}]
          else:
            - remove_counters: "+1/+1"
              from: self
              amount: {greater: [0, {minus: [{counters: "+1/+1", of: self}, 1]}]}
              as: removed
            - {gain_life: {that: removed}}

- card: Jhoira's Timebug
  cost: "{2}"
  types: [Artifact, Creature]
  subtypes: [Insect]
  power: 1
  toughness: 2
  abilities:
    - cost: [tap_symbol]
      do:
        - note:
            target: {any: [permanent, [card, {has: suspend}, {has_counter: time}]]}
            in: [battlefield, exile]
            of: you
            as: clock
        - if: {check: {that: clock}, is: {has_counter: time}}
          then: [{may: [{add_or_remove: time, on: {that: clock}}]}]

- card: Amy Pond
  cost: "{2}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human]
  power: 2
  toughness: 2
  abilities:
    - {no_game_effect: commander}
    - whenever: [{enters: self}]
      do:
        - may:
            - {search: {named: Rory Williams}, as: found1}
            - {reveal: {that: found1}}
            - {move: {that: found1}, to: hand}
            - shuffle
          by: {target: player}
    - whenever: [{deals_damage: self, to: player, combat: yes}]
      do:
        - remove_counters: time
          from: {choose: [card, {has: suspend}, {has_counter: time}], in: [exile], of: you}
          amount: {that: amount}
    - {no_game_effect: commander}

- card: Drizzt Do'Urden
  cost: "{3}{G}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Elf, Ranger]
  power: 3
  toughness: 3
  abilities:
    - double strike
    - whenever: [{enters: self}]
      do:
        - create:
            name: Guenhwyvar
            abilities:
              - trample
            types: [Creature]
            supertypes: [Legendary]
            subtypes: [Cat]
            colors: [G]
            power: 4
            toughness: 1
    - whenever: [{dies: creature}]
      if: {check: {that: object}, is: {power: {at_least: {plus: [{power: self}, 1]}}}}
      do:
        - put_counters: "+1/+1"
          on: self
          amount: {minus: [{power: {that: object}}, {power: self}]}

- card: Bioessence Hydra
  cost: "{3}{G}{U}"
  types: [Creature]
  subtypes: [Hydra, Mutant]
  power: 4
  toughness: 4
  abilities:
    - trample
    - enters_with: "+1/+1"
      amount: {counters: loyalty, of: {each: [planeswalker, {controller: you}]}}
    - whenever: [{counters_put: [planeswalker, permanent, {controller: you}], kind: loyalty}]
      batched: yes
      do: [{put_counters: "+1/+1", on: self, amount: {that: amount}}]

- card: Spike Cannibal
  cost: "{1}{B}{B}"
  types: [Creature]
  subtypes: [Spike]
  power: 0
  toughness: 0
  abilities:
    - {enters_with: "+1/+1", amount: 1}
    - whenever: [{enters: self}]
      do: [{move_counters: "+1/+1", from: {each: creature}, to: self, amount: all}]

- card: Arcbound Wanderer
  cost: "{6}"
  types: [Artifact, Creature]
  subtypes: [Golem]
  power: 0
  toughness: 0
  abilities:
    - {modular: 0}
    - {enters_with: "+1/+1", amount: {colors_spent: self}}

- card: Clay Champion
  identity: [W, G]
  cost: "{X}{4}"
  types: [Artifact, Creature]
  subtypes: [Construct]
  power: 2
  toughness: 2
  abilities:
    - {enters_with: "+1/+1", amount: {times: [3, {half: {mana_spent: self, type: G}, round: down}]}}
    - whenever: [{enters: self}]
      do:
        - put_counters: "+1/+1"
          on: {target: [another, creature, {controller: you}], count: 2, up_to: yes}
          amount: {half: {mana_spent: self, type: W}, round: down}

- card: Pious Kitsune
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Fox, Cleric]
  power: 1
  toughness: 2
  abilities:
    - whenever: [{step: upkeep, player: you}]
      do:
        - {put_counters: devotion, on: self, amount: 1}
        - if: {exists: {each: [creature, {named: Eight-and-a-Half-Tails}]}}
          then: [{gain_life: {counters: devotion, of: self}}]
    - {cost: [tap_symbol, {remove_counters: devotion, from: self, amount: 1}], do: [{gain_life: 1}]}

- card: "Tui and La, Moon and Ocean"
  cost: "{3}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Fish, Spirit]
  power: 3
  toughness: 3
  abilities:
    - {whenever: [{becomes_tapped: self}], do: [{draw: 1}]}
    - {whenever: [{becomes_untapped: self}], do: [{put_counters: "+1/+1", on: self, amount: 1}]}

- card: "Auntie Ool, Cursewretch"
  cost: "{1}{B}{R}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Goblin, Warlock]
  power: 4
  toughness: 4
  abilities:
    - {ward: [{blight: 2}]}
    - whenever: [{counters_put: [creature, permanent], kind: "-1/-1"}]
      do:
        - if: {check: {that: object}, is: {controller: you}}
          then: [{draw: 1}]
          else: [{lose_life: 1, by: {controller_of: {that: object}}}]

- card: "Black Panther, Wakandan King"
  cost: "{G}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Noble, Hero]
  power: 2
  toughness: 2
  abilities:
    - first strike
    - whenever: [{enters: {any: [self, [creature, {controller: you}]]}}]
      do: [{put_counters: "+1/+1", on: {target: [land, {controller: you}]}, amount: 1}]
    - cost: [{mana: "{3}"}]
      do:
        - {note: {target: [land, {controller: you}], as: mine}}
        - {note_amount: {counters: "+1/+1", of: {that: mine}}, as: held}
        - {move_counters: "+1/+1", from: {that: mine}, to: {target: creature}, amount: all}
        - {note_amount: {minus: [{that: held}, {counters: "+1/+1", of: {that: mine}}]}, as: moved}
        - if: {number: {that: moved}, is: {at_least: 1}}
          then: [{gain_life: {that: moved}}, {draw: 1}]

- card: Oft-Nabbed Goat
  cost: "{1}{B}"
  types: [Creature]
  subtypes: [Goat]
  power: 0
  toughness: 5
  abilities:
    - cost: [{mana: "{1}"}]
      do:
        - {draw: 1}
        - {effect: {affects: self, with: [{control: you}]}}
        - {put_counters: "-1/-1", on: self, amount: 1}
      only: [any_player, {if: {check: self, is: {controller: opponent}}}, as_sorcery]
    - whenever: [{dies: self}]
      if: {check: self, is: {has_counter: "-1/-1"}}
      do:
        - {draw: {counters: "-1/-1", of: self}, by: {owner_of: self}}
        - lose_life: {counters: "-1/-1", of: self}
          by: {each: [player, {not: {is: {owner_of: self}}}]}

- card: Codespell Cleric
  cost: "{W}"
  types: [Creature]
  subtypes: [Human, Cleric]
  power: 1
  toughness: 1
  abilities:
    - vigilance
    - whenever: [{enters: self}]
      if:
        happened:
          cast: spell
          player: you
          nth: {equals: 2}
          provided: {check: {that: object}, is: self}
      do: [{put_counters: "+1/+1", on: {target: creature}, amount: 1}]

- card: Silumgar Scavenger
  cost: "{4}{B}"
  types: [Creature]
  subtypes: [Zombie, Bird]
  power: 2
  toughness: 3
  abilities:
    - flying
    - exploit
    - whenever: [{dies: [another, creature, {controller: you}]}]
      do:
        - {put_counters: "+1/+1", on: self, amount: 1}
        - if: {happened: {exploits: self, other: {is: {that: object}}}}
          then: [{effect: {affects: self, with: [{gain: haste}]}, until: end_of_turn}]

- card: Flowstone Sculpture
  cost: "{6}"
  types: [Artifact, Creature]
  subtypes: [Shapeshifter]
  power: 4
  toughness: 4
  abilities:
    - cost: [{mana: "{2}"}, {discard: {choose: card, in: [hand], of: actor}}]
      do:
        - either:
            - {put_counters: "+1/+1", on: self, amount: 1}
            - {effect: {affects: self, with: [{gain_one_of: [flying, first strike, trample]}]}}

- card: Etched Slith
  cost: "{1}{B}"
  types: [Artifact, Creature]
  subtypes: [Phyrexian, Slith]
  power: 1
  toughness: 1
  abilities:
    - menace
    - whenever: [{deals_damage: self, to: player, combat: yes}]
      do:
        - {put_counters: "+1/+1", on: self, amount: 1, as: grown}
        - if: {did: grown}
          then:
            - trigger:
                - may:
                    - remove_counters: any
                      from: {target: {any: [[another, permanent], opponent]}}
                      amount: 1

- card: Super-Adaptoid
  cost: "{2}"
  supertypes: [Legendary]
  types: [Artifact, Creature]
  subtypes: [Robot, Villain]
  power: 0
  toughness: 2
  abilities:
    - affects: self
      with: [{base_power: {count: {each: [legendary, creature, {controller: you}]}}}]
      defining: yes
    - whenever: [{enters: self}, {attacks: self}]
      do:
        - {note: {target: [another, creature], as: model}}
        - if: [{check: {that: model}, is: {has: haste}}, {check: self, is: {not: {has: haste}}}]
          then: [{put_counters: haste, on: self, amount: 1}]
        - if: [{check: {that: model}, is: {has: flying}}, {check: self, is: {not: {has: flying}}}]
          then: [{put_counters: flying, on: self, amount: 1}]
        - if:
            - {check: {that: model}, is: {has: first strike}}
            - {check: self, is: {not: {has: first strike}}}
          then: [{put_counters: first strike, on: self, amount: 1}]
        - if:
            - {check: {that: model}, is: {has: double strike}}
            - {check: self, is: {not: {has: double strike}}}
          then: [{put_counters: double strike, on: self, amount: 1}]
        - if:
            - {check: {that: model}, is: {has: deathtouch}}
            - {check: self, is: {not: {has: deathtouch}}}
          then: [{put_counters: deathtouch, on: self, amount: 1}]
        - if:
            - {check: {that: model}, is: {has: indestructible}}
            - {check: self, is: {not: {has: indestructible}}}
          then: [{put_counters: indestructible, on: self, amount: 1}]
        - if:
            - {check: {that: model}, is: {has: lifelink}}
            - {check: self, is: {not: {has: lifelink}}}
          then: [{put_counters: lifelink, on: self, amount: 1}]
        - if: [{check: {that: model}, is: {has: menace}}, {check: self, is: {not: {has: menace}}}]
          then: [{put_counters: menace, on: self, amount: 1}]
        - if: [{check: {that: model}, is: {has: reach}}, {check: self, is: {not: {has: reach}}}]
          then: [{put_counters: reach, on: self, amount: 1}]
        - if: [{check: {that: model}, is: {has: trample}}, {check: self, is: {not: {has: trample}}}]
          then: [{put_counters: trample, on: self, amount: 1}]
        - if:
            - {check: {that: model}, is: {has: vigilance}}
            - {check: self, is: {not: {has: vigilance}}}
          then: [{put_counters: vigilance, on: self, amount: 1}]

- card: Sovereign Okinec Ahau
  cost: "{2}{G}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Cat, Noble]
  power: 3
  toughness: 4
  abilities:
    - {ward: [{mana: "{2}"}]}
    - whenever: [{attacks: self}]
      do:
        - for_each: {each: creature, of: you}
          do:
            - put_counters: "+1/+1"
              on: {that: each}
              amount: {minus: [{power: {that: each}}, {unboosted_power: {that: each}}]}

- card: "Rocksteady, Mutant Marauder"
  cost: "{2}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Rhino, Mutant]
  power: 3
  toughness: 3
  abilities:
    - {no_game_effect: commander}
    - whenever: [{enters: self}]
      do:
        - may:
            - {search: {named: "Bebop, Skull & Crossbones"}, as: found}
            - {reveal: {that: found}}
            - {move: {that: found}, to: hand}
            - shuffle
          by: {target: player}
    - trample
    - whenever: [{enters: [another, {not: token}, creature, {controller: you}]}]
      do: [{put_counters: "+1/+1", on: {target: creature}, amount: 1}]
