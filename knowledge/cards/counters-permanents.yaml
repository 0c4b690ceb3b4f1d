# Other permanents that put, move or count counters in a way of their own.
- version: 1

- card: Forge of Heroes
  types: [Land]
  abilities:
    - {cost: [tap_symbol], do: [{add: "{C}"}]}
    - cost: [tap_symbol]
      do:
        - note:
            target: [commander, {such_that: {happened: {enters: {is: {that: candidate}}}}}]
            as: target1
        - if: {check: {that: target1}, is: [creature]}
          then: [{put_counters: "+1/+1", on: {that: target1}, amount: 1}]
        - if: {check: {that: target1}, is: [planeswalker]}
          then: [{put_counters: loyalty, on: {that: target1}, amount: 1}]

- card: Feast of the Victorious Dead
  cost: "{W}{B}"
  types: [Enchantment]
  abilities:
    - whenever: [{step: end, player: you}]
      if: {happened: {dies: creature}}
      do:
        - {gain_life: {occurrences: {dies: creature}}}
        - share_out: "+1/+1"
          amount: {occurrences: {dies: creature}}
          among: [creature, {controller: you}]

- card: Conformer Shuriken
  cost: "{2}"
  supertypes: [Legendary]
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - affects: enchanted
      with:
        - gain:
            whenever: [{attacks: self}]
            do:
              - {tap: {target: creature, of: defending_player, as: target1}}
              - put_counters: "+1/+1"
                on: self
                amount: {minus: [{power: {that: target1}}, {power: self}]}
    - {equip: [{mana: "{2}"}]}

- card: Hoarder's Overflow
  cost: "{1}{R}"
  types: [Enchantment]
  abilities:
    - whenever:
        - {enters: self}
        - cast: spell
          player: you
          provided:
            - {number: {mana_spent: {spells_of: {that: player}}}, is: {at_least: 4}}
            - number:
                minus: [{mana_spent: {spells_of: {that: player}}}, {mana_spent: {that: object}}]
              is: {not: {at_least: 4}}
      do: [{put_counters: stash, on: self, amount: 1}]
    - cost: [{mana: "{1}{R}"}, {sacrifice: self}]
      do: [{discard: {each: card, in: [hand], of: actor}}, {draw: {counters: stash, of: self}}]

- card: Corrosion
  cost: "{1}{B}{R}"
  types: [Enchantment]
  abilities:
    - {cumulative upkeep: [{mana: "{1}"}]}
    - whenever: [{step: upkeep, player: you}]
      do:
        - {put_counters: rust, on: {each: artifact, of: {target: opponent}}, amount: 1}
        - destroy:
            each:
              - artifact
              - such_that:
                  number: {mana_value: {that: candidate}}
                  is: {at_most: {counters: rust, of: {that: candidate}}}
          no_regeneration: yes
    - whenever: [{leaves: self}]
      do: [{remove_counters: rust, from: {each: permanent}, amount: all}]

- card: "Arcee, Sharpshooter // Arcee, Acrobatic Coupe"
  layout: transform
  faces:
    - name: "Arcee, Sharpshooter"
      cost: "{1}{R}{W}"
      supertypes: [Legendary]
      types: [Artifact, Creature]
      subtypes: [Robot]
      power: 2
      toughness: 2
      abilities:
        - {more than meets the eye: [{mana: "{R}{W}"}]}
        - first strike
        - cost:
            - {mana: "{1}"}
            - remove_counters: "+1/+1"
              from: self
              amount: {if: {number: X, is: {at_least: 1}}, then: X, else: 1}
              as: outcome1
          do: [{damage: {that: outcome1}, to: {target: creature}, from: self}, {transform: self}]
    - name: "Arcee, Acrobatic Coupe"
      colors: [W, R]
      supertypes: [Legendary]
      types: [Artifact]
      subtypes: [Vehicle]
      power: 2
      toughness: 2
      abilities:
        - living metal
        - whenever:
            - cast:
                - spell
                - {targeting: [{any: [creature, {subtype: Vehicle}]}, permanent, {controller: you}]}
              player: you
          do:
            - put_counters: "+1/+1"
              on: self
              amount:
                count:
                  those: {targets_of: {that: object}}
                  which: [{any: [creature, {subtype: Vehicle}]}, permanent, {controller: you}]
            - {transform: self}

- card: Suppression Ray // Orderly Plaza
  layout: modal_dfc
  faces:
    - name: Suppression Ray
      cost: "{3}{W/U}{W/U}"
      types: [Sorcery]
      abilities:
        - spell:
            - {tap: {each: creature, of: {target: player}}, as: caught}
            - pay:
                - {choose_number: {counters: energy, of: actor}, as: number}
                - {remove_counters: energy, from: actor, amount: {that: number}}
              then:
                - put_counters: stun
                  on: {choose: creature, among: {that: caught}, count: {that: number}, up_to: yes}
                  amount: 1
    - name: Orderly Plaza
      types: [Land]
      abilities:
        - {enters_tapped: self}
        - {cost: [tap_symbol], do: [{add: {one_of: ["{W}", "{U}"]}}]}

- card: Heliod's Punishment
  cost: "{1}{W}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [creature]}
    - {enters_with: task, amount: 4}
    - {cant: [{attacks: enchanted}, {blocks: enchanted}]}
    - affects: enchanted
      with:
        - lose_abilities
        - gain:
            cost: [tap_symbol]
            do:
              - {remove_counters: task, from: granter, amount: 1}
              - {if: {check: granter, is: {not: {has_counter: task}}}, then: [{destroy: granter}]}

- card: Rakdos Riteknife
  cost: "{2}"
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - affects: enchanted
      with:
        - {boost: [{counters: blood, of: self}, 0]}
        - gain:
            cost: [tap_symbol, {sacrifice: {choose: creature, of: actor}}]
            do: [{put_counters: blood, on: granter, amount: 1}]
    - cost: [{mana: "{B}{R}"}, {sacrifice: self}]
      do:
        - sacrifice: {choose: permanent, count: {counters: blood, of: self}, of: actor}
          by: {target: player}
    - {equip: [{mana: "{2}"}]}
