# Spells and abilities that deal damage in amounts that only they describe.
- version: 1

- card: Ezuri's Predation
  cost: "{5}{G}{G}{G}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {each: [creature, {controller: opponent}]}, as: prey}
        - create: {name: "", types: Creature, subtypes: [Phyrexian, Beast], colors: G, power: 4, toughness: 4}
          count: {count: {that: prey}}
          as: beasts
        - for_each: {that: prey}
          do:
            - fight: {choose: [token, {not: {such_that: {happened: {fights: {is: {that: candidate}}}}}}], among: {that: beasts}}
              with: {that: each}

- card: Bottle-Cap Blast
  cost: "{4}{R}"
  types: Instant
  abilities:
    - improvise
    - spell:
        - {damage: 5, to: {target: any_target}, from: self, as: hit}
        - {create: {predefined: Treasure}, count: {excess_damage: {that: hit}}, tapped: yes}

- card: Contest of Claws
  cost: "{1}{G}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: creature, of: you, as: own}}
        - {damage: {power: {that: own}}, to: {target: [creature, {not: {is: {that: own}}}]}, from: {that: own}, as: hit}
        - {if: {number: {excess_damage: {that: hit}}, is: {at_least: 1}}, then: [{discover: {excess_damage: {that: hit}}}]}

- card: Unleash the Inferno
  cost: "{1}{B}{R}{G}"
  types: Instant
  abilities:
    - spell:
        - {damage: 7, to: {target: {any: [creature, planeswalker]}}, from: self, as: hit}
        - {note_amount: {excess_damage: {that: hit}}, as: excess}
        - if: {number: {that: excess}, is: {at_least: 1}}
          then:
            - trigger:
                - destroy:
                    target: [{any: [artifact, enchantment]}, {controller: opponent}, {mana_value: {at_most: {that: excess}}}]

- card: Rhino's Rampage
  cost: "{R/G}"
  types: Sorcery
  abilities:
    - spell:
        - {effect: {affects: {target: creature, of: you, as: own}, with: [{boost: [1, 0]}]}, until: end_of_turn}
        - {fight: {that: own}, with: {target: [creature, {controller: opponent}], as: foe}, as: hit}
        - if: {number: {excess_damage: {those: {that: hit}, which: [creature, {is: {that: foe}}]}}, is: {at_least: 1}}
          then: [{trigger: [{destroy: {target: [{not: creature}, artifact, {mana_value: {at_most: 3}}], up_to: yes}}]}]

- card: Ghired's Belligerence
  cost: "{X}{R}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {damage: X, to: {target: creature, count: any}, from: self, divided: yes, as: hit}
        - {effect: {whenever: {dies: [creature, {is: {that: hit}}]}, do: [populate]}, until: end_of_turn}

- card: Self-Destruct
  cost: "{1}{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, of: you, as: own}}
        - damage: {power: {that: own}}
          to: [{target: [any_target, {not: {is: {that: own}}}]}, {that: own}]
          from: {that: own}

- card: Band Together
  cost: "{2}{G}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, of: you, count: 2, up_to: yes, as: own}}
        - {damage: {power: {that: dealer}}, to: {target: [creature, {not: {is: {that: own}}}]}, from: {that: own}}

- card: Savage Punch
  cost: "{1}{G}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: creature, of: you, as: own}}
        - {note: {target: [creature, {not: {controller: you}}], as: foe}}
        - if: {exists: {each: [creature, {power: {at_least: 4}}], of: you}}
          then: [{effect: {affects: {that: own}, with: [{boost: [2, 2]}]}, until: end_of_turn}]
        - {fight: {that: own}, with: {that: foe}}

- card: Duel for Dominance
  cost: "{1}{G}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, of: you, as: own}}
        - {note: {target: [creature, {not: {controller: you}}], as: foe}}
        - if: {number: {distinct: powers, among: {each: creature, of: you}}, is: {at_least: 3}}
          then: [{put_counters: +1/+1, on: {that: own}, amount: 1}]
        - {fight: {that: own}, with: {that: foe}}

- card: Grim Contest
  cost: "{1}{B}{G}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, of: you, as: own}}
        - {note: {target: [creature, {controller: opponent}], as: foe}}
        - {damage: {toughness: {that: own}}, to: {that: foe}, from: {that: own}}
        - {damage: {toughness: {that: foe}}, to: {that: own}, from: {that: foe}, together: yes}

- card: Delirium
  cost: "{1}{B}{R}"
  types: Instant
  abilities:
    - {cast_only: [{if: {turn_of: opponent}}], from: stack}
    - spell:
        - {tap: {target: creature, of: active_player, as: it}}
        - {damage: {power: {that: it}}, to: active_player, from: {that: it}}
        - {effect: {prevent: {deals_damage: {is: {that: it}}, combat: yes}}, until: end_of_turn}
        - {effect: {prevent: {deals_damage: anything, to: {is: {that: it}}, combat: yes}}, until: end_of_turn}

- card: Fiery Annihilation
  cost: "{2}{R}"
  types: Instant
  abilities:
    - spell:
        - {damage: 5, to: {target: creature, as: it}, from: self}
        - {exile: {target: [{subtype: Equipment}, {attached_to: {is: {that: it}}}], up_to: yes}}
        - {effect: {if_would: {dies: {is: {that: it}}}, goes_to: exile}, until: end_of_turn}

- card: Torch the Tower
  cost: "{R}"
  types: Instant
  abilities:
    - bargain
    - spell:
        - {note: {target: {any: [creature, planeswalker]}, as: it}}
        - {damage: {if: {check: self, is: {cast_with: bargain}}, then: 3, else: 2}, to: {that: it}, from: self, as: hit}
        - {if: {check: self, is: {cast_with: bargain}}, then: [{scry: 1}]}
        - {effect: {if_would: {dies: {is: {that: hit}}}, goes_to: exile}, until: end_of_turn}

- card: Lithomantic Barrage
  cost: "{R}"
  types: Sorcery
  abilities:
    - {cant: {countered: self}, from: stack}
    - spell:
        - {note: {target: {any: [creature, planeswalker]}, as: it}}
        - {damage: {if: {check: {that: it}, is: {color: [W, U]}}, then: 5, else: 1}, to: {that: it}, from: self}

- card: Scepter of Empires
  cost: "{3}"
  types: Artifact
  abilities:
    - cost: [tap_symbol]
      do:
        - damage:
            if:
              - {exists: {each: [artifact, {named: Crown of Empires}], of: you}}
              - {exists: {each: [artifact, {named: Throne of Empires}], of: you}}
            then: 3
            else: 1
          to: {target: {any: [player, planeswalker]}}
          from: self

- card: Cut Propulsion
  cost: "{2}{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, as: it}}
        - damage: {times: [{if: {check: {that: it}, is: {has: flying}}, then: 2, else: 1}, {power: {that: it}}]}
          to: {that: it}
          from: {that: it}

- card: Weight of Spires
  cost: "{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, as: it}}
        - {damage: {count: {each: [{not: basic}, land], of: {controller_of: {that: it}}}}, to: {that: it}, from: self}

- card: Whipkeeper
  cost: "{2}{R}{R}"
  types: Creature
  subtypes: Dwarf
  power: 1
  toughness: 1
  abilities:
    - cost: [tap_symbol]
      do:
        - {note: {target: creature, as: it}}
        - {damage: {total: {dealt_damage: {is: {that: it}}}}, to: {that: it}, from: self}

- card: Rhystic Lightning
  cost: "{2}{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: any_target, as: it}}
        - pay: [{mana: "{2}"}]
          by: {controller_of: {that: it}}
          then: [{damage: 2, to: {that: it}, from: self}]
          else: [{damage: 4, to: {that: it}, from: self}]

- card: Dwarven Catapult
  cost: "{X}{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {each: creature, of: {target: opponent}}, as: them}
        - {damage: {share: X, among: {that: them}}, to: {that: them}, from: self}

- card: Banshee
  cost: "{2}{B}{B}"
  types: Creature
  subtypes: Spirit
  power: 0
  toughness: 1
  abilities:
    - cost: [{mana: "{X}"}, tap_symbol]
      do:
        - {damage: {half: X, round: down}, to: {target: any_target}, from: self}
        - {damage: {half: X, round: up}, to: you, from: self, together: yes}

- card: Eternal Flame
  cost: "{2}{R}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {damage: {count: {each: {subtype: Mountain}, of: you}}, to: {target: {any: [opponent, planeswalker]}}, from: self}
        - {damage: {half: {count: {each: {subtype: Mountain}, of: you}}, round: up}, to: you, from: self, together: yes}

- card: Shower of Coals
  cost: "{3}{R}{R}"
  types: Sorcery
  abilities:
    - spell:
        - damage: {if: {number: {count: {each: card, in: graveyard, of: you}}, is: {at_least: 7}}, then: 4, else: 2}
          to: {target: any_target, count: 3, up_to: yes}
          from: self

- card: Superior Numbers
  cost: "{G}{G}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: creature, as: it}}
        - damage: {minus: [{count: {each: creature, of: you}}, {count: {each: creature, of: {target: opponent}}}]}
          to: {that: it}
          from: self

- card: Angrath, Minotaur Pirate
  cost: "{4}{B}{R}"
  supertypes: Legendary
  types: Planeswalker
  subtypes: Angrath
  loyalty: 5
  abilities:
    - cost: [{loyalty: 2}]
      do:
        - damage: 1
          to: [{target: {any: [opponent, planeswalker]}, as: target1}, {each: creature, of: {controller_of: {that: target1}}}]
          from: self
    - {cost: [{loyalty: -3}], do: [{move: {target: [{subtype: Pirate}, card], in: graveyard, of: you}, to: battlefield}]}
    - cost: [{loyalty: -11}]
      do:
        - {note: {target: opponent, as: foe}}
        - {note: {each: creature, of: {that: foe}}, as: crew}
        - {destroy: {that: crew}}
        - {damage: {power: {that: crew}}, to: {that: foe}, from: self}

- card: Kaya, Orzhov Usurper
  cost: "{1}{W}{B}"
  supertypes: Legendary
  types: Planeswalker
  subtypes: Kaya
  loyalty: 3
  abilities:
    - cost: [{loyalty: 1}]
      do:
        - {exile: {target: [card, {jointly: the same owner}], count: 2, up_to: yes, in: graveyard}, as: outcome1}
        - {if: {exists: {those: {that: outcome1}, which: [creature, card]}}, then: [{gain_life: 2}]}
    - {cost: [{loyalty: -1}], do: [{exile: {target: [{not: land}, permanent, {mana_value: {at_most: 1}}]}}]}
    - cost: [{loyalty: -5}]
      do:
        - {note: {target: player, as: foe}}
        - {note_amount: {count: {each: card, in: exile, of: {that: foe}}}, as: number}
        - {damage: {that: number}, to: {that: foe}, from: self}
        - {gain_life: {that: number}}

- card: Barbarian Bully
  cost: "{2}{R}"
  types: Creature
  subtypes: [Human, Barbarian]
  power: 2
  toughness: 2
  abilities:
    - cost: [{discard: {choose: card, in: hand, of: you, at_random: yes}}]
      do:
        - {may: [{damage: 4, to: actor, from: self}], by: {each: player}, as: taken}
        - {if: {not: {did: taken}}, then: [{effect: {affects: self, with: [{boost: [2, 2]}]}, until: end_of_turn}]}
      only: [{times_a_turn: 1}]

- card: Flaming Gambit
  cost: "{X}{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: {any: [player, planeswalker]}, as: it}}
        - {note: {choose: creature, of: actor, up_to: yes}, by: {controller_of: {that: it}}, as: shield}
        - if: {exists: {that: shield}}
          then: [{damage: X, to: {that: shield}, from: self}]
          else: [{damage: X, to: {that: it}, from: self}]
    - {flashback: [{mana: "{X}{R}{R}"}]}

- card: Stench of Evil
  cost: "{2}{B}{B}"
  types: Sorcery
  abilities:
    - spell:
        - {destroy: {each: {subtype: Plains}}, as: lands}
        - for_each: {that: lands}
          do:
            - pay: [{mana: "{2}"}]
              by: {controller_of: {that: each}}
              else: [{damage: 1, to: {controller_of: {that: each}}, from: self}]

- card: Cerebral Vortex
  cost: "{1}{U}{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: player, as: it}}
        - {draw: 2, by: {that: it}}
        - {damage: {occurrences: {draws: {is: {that: it}}}}, to: {that: it}, from: self}

- card: Hellfire
  cost: "{2}{B}{B}{B}"
  types: Sorcery
  abilities:
    - spell:
        - {destroy: {each: [{not: {color: B}}, creature]}, as: dead}
        - {damage: {plus: [{count: {those: {that: dead}, which: binned}}, 3]}, to: you, from: self}

- card: Sunfire Torch
  cost: "{R}"
  types: Artifact
  subtypes: Equipment
  abilities:
    - affects: enchanted
      with:
        - {boost: [1, 0]}
        - gain:
            whenever: {attacks: self}
            do: [{pay: [{sacrifice: granter}], then: [{trigger: [{damage: 2, to: {target: any_target}, from: self}]}]}]
    - {equip: [{mana: "{1}"}]}

- card: Spare Dagger
  cost: "{1}"
  types: Artifact
  subtypes: Equipment
  abilities:
    - affects: enchanted
      with:
        - {boost: [1, 0]}
        - gain:
            whenever: {attacks: self}
            do: [{pay: [{sacrifice: granter}], then: [{trigger: [{damage: 1, to: {target: any_target}, from: self}]}]}]
    - {equip: [{mana: "{1}"}]}

- card: Gnostro, Voice of the Crags
  cost: "{1}{U}{R}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: Chimera
  power: 3
  toughness: 3
  abilities:
    - cost: [tap_symbol]
      do:
        - modes:
            - {do: [{scry: {occurrences: {cast: spell, player: you}}}]}
            - {do: [{damage: {occurrences: {cast: spell, player: you}}, to: {target: creature}, from: self}]}
            - {do: [{gain_life: {occurrences: {cast: spell, player: you}}}]}

- card: Vivien's Invocation
  cost: "{5}{G}{G}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {top: 7, of: you}, as: seen}
        - {look: {that: seen}}
        - {move: {choose: [creature, card], among: {that: seen}, up_to: yes, as: taken}, to: battlefield, as: beast}
        - {move: {except: {that: taken}, from: {that: seen}}, to: library, position: bottom, at_random: yes}
        - if: {check: {that: beast}, is: creature}
          then:
            - trigger:
                - {damage: {power: {that: beast}}, to: {target: [creature, {controller: opponent}]}, from: {that: beast}}

- card: Oath of Mages
  cost: "{1}{R}"
  types: Enchantment
  abilities:
    - whenever: {step: upkeep, player: player}
      do:
        - note:
            target:
              - player
              - {such_that: {number: {life: {that: candidate}}, is: {at_least: {plus: [{life: {that: player}}, 1]}}}}
            chooser: {that: player}
            as: richer
        - {may: [{damage: 1, to: {that: richer}, from: self}], by: {that: player}}
