# Instants and sorceries that create tokens in a way of their own.
- version: 1

- card: Martial Coup
  cost: "{X}{W}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - {create: {name: "", types: Creature, subtypes: Soldier, colors: W, power: 1, toughness: 1}, count: X, as: soldiers}
        - {if: {number: X, is: {at_least: 5}}, then: [{destroy: {each: [creature, {not: {is: {that: soldiers}}}]}}]}

- card: Call the Coppercoats
  cost: "{2}{W}"
  types: [Instant]
  abilities:
    - {costs_more: "{1}{W}", for: {cast: self}, times: {minus: [{count: {targets_of: self}}, 1]}, from: stack}
    - spell:
        - {note: {target: opponent, count: any, as: foes}}
        - create: {name: "", types: Creature, subtypes: [Human, Soldier], colors: W, power: 1, toughness: 1}
          count: {count: {each: creature, of: {that: foes}}}

- card: Hit the Mother Lode
  cost: "{4}{R}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {discover: 10, as: discovered}
        - if: {exists: {that: discovered}}
          then: [{create: {predefined: Treasure}, tapped: yes, count: {minus: [10, {value_as_a_card: {that: discovered}}]}}]

- card: Finale of Glory
  cost: "{X}{W}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - create:
            name: ""
            abilities:
              - vigilance
            types: [Creature]
            subtypes: [Soldier]
            colors: [W]
            power: 2
            toughness: 2
          count: X
        - if: {number: X, is: {at_least: 10}}
          then:
            - create:
                name: ""
                abilities:
                  - flying
                  - vigilance
                types: [Creature]
                subtypes: [Angel]
                colors: [W]
                power: 4
                toughness: 4
              count: X

- card: Glimpse the Impossible
  cost: "{2}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {exile: {top: 3, of: you}, as: cards}
        - {effect: {may_play: {that: cards}}, until: end_of_turn}
        - effect:
            whenever: {step: end}
            if: {check: {present: {that: cards}}, is: {in: exile}}
            do:
              - {move: {those: {present: {that: cards}}, which: {in: exile}}, to: graveyard, as: binned}
              - create:
                  name: ""
                  types: Creature
                  subtypes: [Eldrazi, Spawn]
                  power: 0
                  toughness: 1
                  abilities:
                    - {cost: [{sacrifice: self}], do: [{add: "{C}"}]}
                count: {count: {those: {that: binned}, which: {ended_in: graveyard}}}
          once: yes

- card: Notorious Throng
  cost: "{3}{U}"
  types: [Kindred, Sorcery]
  subtypes: [Rogue]
  abilities:
    - {prowl: [{mana: "{5}{U}"}]}
    - spell:
        - create:
            name: ""
            types: Creature
            subtypes: [Faerie, Rogue]
            colors: B
            power: 1
            toughness: 1
            abilities:
              - flying
          count: {total: {dealt_damage: opponent}}
        - {if: {check: self, is: {cast_with: prowl}}, then: [extra_turn]}

- card: Oversimplify
  cost: "{3}{G}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {exile: {each: creature}, as: exiled}
        - for_each: {each: player}
          do:
            - create: {name: "", types: Creature, subtypes: Fractal, colors: [G, U], power: 0, toughness: 0}
              by: {that: each}
              as: fractal
            - put_counters: +1/+1
              on: {that: fractal}
              by: {that: each}
              amount: {power: {those: {that: exiled}, which: {controller: {is: {that: each}}}}}

- card: Brood Birthing
  cost: "{1}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - create:
            name: ""
            types: Creature
            subtypes: [Eldrazi, Spawn]
            power: 0
            toughness: 1
            abilities:
              - {cost: [{sacrifice: self}], do: [{add: "{C}"}]}
          count: {if: {exists: {each: [{subtype: Eldrazi}, {subtype: Spawn}], of: you}}, then: 3, else: 1}

- card: The Final Days
  cost: "{2}{B}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - create: {name: "", types: Creature, subtypes: Horror, colors: B, power: 2, toughness: 2}
          tapped: yes
          count:
            if: {check: self, is: {cast_from: graveyard}}
            then: {count: {each: [creature, card], in: graveyard, of: you}}
            else: 2
    - {flashback: [{mana: "{4}{B}{B}"}]}

- card: Clowning Around
  cost: "{1}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - create: {name: "", types: [Artifact, Creature], subtypes: [Clown, Robot], colors: W, power: 1, toughness: 1}
          count: 2
        - {roll: 6, as: result}
        - if: {number: {that: result}, is: {at_most: {count: {each: {subtype: Robot}, of: you}}}}
          then:
            - {create: {name: "", types: [Artifact, Creature], subtypes: [Clown, Robot], colors: W, power: 1, toughness: 1}}

- card: Eiganjo Uprising
  cost: "{X}{R}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - create: {name: "", types: Creature, subtypes: Samurai, colors: W, power: 2, toughness: 2, abilities: [vigilance]}
          count: X
          as: yours
        - {effect: {affects: {that: yours}, with: [{gain: menace}, {gain: haste}]}, until: end_of_turn}
        - create: {name: "", types: Creature, subtypes: Samurai, colors: W, power: 2, toughness: 2, abilities: [vigilance]}
          count: {minus: [X, 1]}
          by: {each: opponent}

- card: Mogg Infestation
  cost: "{3}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: player, as: victim}}
        - {destroy: {each: creature, of: {that: victim}}, as: destroyed}
        - create: {name: "", types: Creature, subtypes: Goblin, colors: R, power: 1, toughness: 1}
          count: {times: [2, {count: {those: {that: destroyed}, which: binned}}]}
          by: {that: victim}

- card: Ceaseless Conflict
  cost: "{3}{W}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - {destroy: {each: creature}, as: destroyed}
        - create: {name: "", types: Creature, subtypes: Spirit, colors: [R, W], power: 3, toughness: 2}
          count: {count: {those: {that: destroyed}, which: [{not: token}, {controller: you}]}}

- card: Mercy Killing
  cost: "{2}{G/W}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: creature, as: victim}}
        - {sacrifice: {that: victim}, by: {controller_of: {that: victim}}}
        - create: {name: "", types: Creature, subtypes: [Elf, Warrior], colors: [G, W], power: 1, toughness: 1}
          count: {power: {that: victim}}
          by: {controller_of: {that: victim}}

- card: Timely Reinforcements
  cost: "{2}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - if: {exists: {each: [opponent, {such_that: {not: {number: {life: {that: candidate}}, is: {at_most: {life: you}}}}}]}}
          then: [{gain_life: 6}]
        - if:
            exists:
              each:
                - opponent
                - such_that:
                    not:
                      number: {count: {each: creature, of: {that: candidate}}}
                      is: {at_most: {count: {each: creature, of: you}}}
          then: [{create: {name: "", types: Creature, subtypes: Soldier, colors: W, power: 1, toughness: 1}, count: 3}]

- card: Death by Dragons
  cost: "{4}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: player, as: spared}}
        - create: {name: "", types: Creature, subtypes: Dragon, colors: R, power: 5, toughness: 5, abilities: [flying]}
          by: {each: [player, {not: {is: {that: spared}}}]}

- card: Skeletonize
  cost: "{4}{R}"
  types: [Instant]
  abilities:
    - spell:
        - {damage: 3, to: {target: creature}, from: self, as: burned}
        - effect:
            whenever: {dies: [creature, {is: {that: burned}}]}
            do:
              - create:
                  name: ""
                  types: Creature
                  subtypes: Skeleton
                  colors: B
                  power: 1
                  toughness: 1
                  abilities:
                    - {cost: [{mana: "{B}"}], do: [{regenerate: self}]}
          until: end_of_turn
          once: yes

- card: Broken Visage
  cost: "{4}{B}"
  types: [Instant]
  abilities:
    - spell:
        - {destroy: {target: [{not: artifact}, attacking, creature], as: victim}, no_regeneration: yes}
        - create:
            name: ""
            types: Creature
            subtypes: Spirit
            colors: B
            power: {power: {that: victim}}
            toughness: {toughness: {that: victim}}
          as: spirit
        - {effect: {whenever: {step: end}, do: [{sacrifice: {that: spirit}}]}, once: yes}

- card: Sound the Call
  cost: "{2}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - create:
            name: ""
            types: Creature
            subtypes: Wolf
            colors: G
            power: 1
            toughness: 1
            abilities:
              - affects: self
                with:
                  - boost:
                      - {count: {each: [card, {named: Sound the Call}], in: graveyard}}
                      - {count: {each: [card, {named: Sound the Call}], in: graveyard}}

- card: Glen Elendra's Answer
  cost: "{2}{U}{U}"
  types: [Instant]
  abilities:
    - {cant: {countered: self}, from: stack}
    - spell:
        - {counter: {each: [{any: [spell, ability]}, {controller: opponent}], in: stack}, as: countered}
        - create: {name: "", types: Creature, subtypes: Faerie, colors: [U, B], power: 1, toughness: 1, abilities: [flying]}
          count: {count: {that: countered}}

- card: Break the Spell
  cost: "{W}"
  types: [Instant]
  abilities:
    - spell:
        - {destroy: {target: enchantment}, as: destroyed}
        - {if: {exists: {those: {that: destroyed}, which: {any: [{controller: you}, token]}}}, then: [{draw: 1}]}

- card: Elephant Resurgence
  cost: "{1}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - create:
            name: ""
            types: Creature
            subtypes: Elephant
            colors: G
            abilities:
              - affects: self
                defining: yes
                with:
                  - {base_power: {count: {each: [creature, card], in: graveyard, of: you}}}
                  - {base_toughness: {count: {each: [creature, card], in: graveyard, of: you}}}
          by: {each: player}

- card: Doomsday Confluence
  cost: "{X}{X}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - modes:
            - {do: [{sacrifice: {choose: [{not: artifact}, creature], of: actor}, by: {each: player}}]}
            - do:
                - create:
                    name: ""
                    types: [Artifact, Creature]
                    subtypes: Dalek
                    colors: B
                    power: 3
                    toughness: 3
                    abilities:
                      - menace
            - {do: [{discard: {choose: card, in: hand, of: actor}, by: {each: opponent}}]}
          count: X
          repeats: yes
