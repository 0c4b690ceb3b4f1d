# Cards that exile from a graveyard, or count what is in one, in words of their own.
- version: 1

- card: Erebos's Intervention
  cost: "{X}{B}"
  types: Instant
  abilities:
    - spell:
        - modes:
            - do:
                - effect: {affects: {target: creature}, with: [{boost: [{times: [-1, X]}, {times: [-1, X]}]}]}
                  until: end_of_turn
                - {gain_life: X}
            - {do: [{exile: {target: card, in: graveyard, count: {times: [2, X]}, up_to: yes}}]}

- card: Agatha's Soul Cauldron
  cost: "{2}"
  supertypes: Legendary
  types: Artifact
  abilities:
    - {spends_as: any_color, who: you, for: [{activated: [creature, {controller: you}, permanent]}]}
    - affects: {each: [creature, {controller: you}, {has_counter: +1/+1}]}
      with: [{gain_activated: {those: {exiled_with: self}, which: [creature, card]}}]
    - cost: [tap_symbol]
      do:
        - {exile: {target: card, in: graveyard}, as: gone}
        - if: {check: {that: gone}, is: creature}
          then: [{trigger: [{put_counters: +1/+1, on: {target: creature, of: you}, amount: 1}]}]

- card: Strategic Betrayal
  cost: "{1}{B}"
  types: Sorcery
  abilities:
    - {spell: [{exile: [{choose: creature, of: actor}, {each: card, in: graveyard, of: actor}], by: {target: opponent}}]}

- card: Shadows' Verdict
  cost: "{3}{B}{B}"
  types: Sorcery
  abilities:
    - spell: [{exile: {each: [{any: [creature, planeswalker]}, {mana_value: {at_most: 3}}], in: [battlefield, graveyard]}}]

- card: Sphere of Annihilation
  cost: "{X}{B}"
  types: Artifact
  abilities:
    - {enters_with: void, amount: X}
    - whenever: {step: upkeep, player: you}
      do:
        - exile:
            - self
            - each: [{any: [creature, planeswalker]}, {mana_value: {at_most: {counters: void, of: self}}}]
              in: [battlefield, graveyard]

- card: Moratorium Stone
  cost: "{1}"
  types: Artifact
  abilities:
    - {cost: [{mana: "{2}"}, tap_symbol], do: [{exile: {target: card, in: graveyard}}]}
    - cost: [{mana: "{2}{W}{B}"}, tap_symbol, {sacrifice: self}]
      do:
        - {note: {target: [{not: land}, card], in: graveyard, as: it}}
        - {exile: [{that: it}, {each: {named: {names_of: {that: it}}}, in: [graveyard, battlefield]}]}

- card: Specter of Mortality
  cost: "{3}{B}{B}"
  types: Creature
  subtypes: Specter
  power: 3
  toughness: 3
  abilities:
    - flying
    - whenever: {enters: self}
      do:
        - {exile: {choose: [creature, card], in: graveyard, of: you, count: any}, as: gone}
        - if: {exists: {that: gone}}
          then:
            - trigger:
                - effect:
                    affects: {each: [another, creature]}
                    with: [{boost: [{times: [-1, {count: {that: gone}}]}, {times: [-1, {count: {that: gone}}]}]}]
                  until: end_of_turn

- card: Augusta, Order Returned
  cost: "{2}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: [Spirit, Advisor]
  power: 1
  toughness: 3
  abilities:
    - flying
    - vigilance
    - whenever: {attacks: self}
      do:
        - {exile: {choose: card, in: graveyard, of: actor}, by: {each: player}, as: gone}
        - {note: {those: {that: gone}, which: [{not: land}, card]}, as: spells}
        - if: {exists: {that: spells}}
          then: [{trigger: [{put_counters: +1/+1, on: {target: [attacking, creature]}, amount: {count: {that: spells}}}]}]

- card: Slime Against Humanity
  cost: "{2}{G}"
  types: Sorcery
  abilities:
    - spell:
        - create: {name: "", types: Creature, subtypes: Ooze, colors: G, power: 0, toughness: 0, abilities: [trample]}
          as: ooze
        - put_counters: +1/+1
          on: {that: ooze}
          amount:
            plus:
              - 2
              - count:
                  {each: [card, {any: [{subtype: Ooze}, {named: Slime Against Humanity}]}], in: [exile, graveyard], of: you}
    - {no_game_effect: deck building}

- card: Laboratory Drudge
  cost: "{3}{U}"
  types: Creature
  subtypes: [Zombie, Horror]
  power: 3
  toughness: 4
  abilities:
    - whenever: {step: end}
      do:
        - if:
            any:
              - {happened: {cast: spell, player: you, from: graveyard}}
              - {happened: {activated: {in: graveyard}, player: you}}
          then: [{draw: 1}]

- card: Laquatus's Disdain
  cost: "{1}{U}"
  types: Instant
  abilities:
    - {spell: [{counter: {target: [spell, {cast_from: graveyard}], in: stack}}, {draw: 1}]}

- card: Grime Gorger
  cost: "{2}{B}{G}"
  types: Creature
  subtypes: Horror
  power: 3
  toughness: 3
  abilities:
    - menace
    - whenever: {attacks: self}
      do:
        - exile:
            choose:
              - card
              - one_of_each:
                  {any: [artifact, battle, creature, enchantment, instant, {type: Kindred}, land, planeswalker, sorcery]}
            count: any
            up_to: yes
            in: graveyard
            of: defending_player
          as: eaten
        - {put_counters: +1/+1, on: self, amount: {count: {that: eaten}}}

- card: Keeper of the Dead
  cost: "{B}{B}"
  types: Creature
  subtypes: [Human, Wizard]
  power: 1
  toughness: 2
  abilities:
    - cost: [{mana: "{B}"}, tap_symbol]
      do:
        - note:
            target:
              - opponent
              - any:
                  - such_that:
                      number: {count: {each: [creature, card], in: graveyard, of: you}}
                      is: {at_least: {plus: [{count: {each: [creature, card], in: graveyard, of: {that: candidate}}}, 2]}}
                  - already_targeted
            as: poorer
        - {destroy: {target: [{not: {color: B}}, creature], of: {that: poorer}}}
