# Cards that repeat what they have done.
- version: 1

- card: Cultivator Colossus
  cost: "{4}{G}{G}{G}"
  types: [Creature]
  subtypes: [Plant, Beast]
  power: 0
  toughness: 0
  abilities:
    - trample
    - affects: self
      with:
        - {base_power: {count: {each: [land, {controller: you}]}}}
        - {base_toughness: {count: {each: [land, {controller: you}]}}}
      defining: yes
    - whenever: [{enters: self}]
      do:
        - process:
            - pay:
                - {move: {choose: [land, card], in: [hand], of: you}, to: battlefield, tapped: yes}
              then: [{draw: 1}, again]

- card: Claim Jumper
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Rabbit, Mercenary]
  power: 3
  toughness: 3
  abilities:
    - vigilance
    - whenever: [{enters: self}]
      if:
        exists:
          each:
            - opponent
            - such_that:
                number: {count: {each: land, of: {that: candidate}}}
                is: {at_least: {plus: [{count: {each: land, of: you}}, 1]}}
      do:
        - may:
            - {search: [{subtype: Plains}, card], as: first}
            - {move: {that: first}, to: battlefield, tapped: yes}
        - if:
            exists:
              each:
                - opponent
                - such_that:
                    number: {count: {each: land, of: {that: candidate}}}
                    is: {at_least: {plus: [{count: {each: land, of: you}}, 1]}}
          then:
            - may:
                - {search: [{subtype: Plains}, card], as: second}
                - {move: {that: second}, to: battlefield, tapped: yes}
        - {if: searched_library, then: [shuffle]}

- card: Professor Onyx
  cost: "{4}{B}{B}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Liliana]
  loyalty: 5
  abilities:
    - whenever:
        - {cast: [{any: [instant, sorcery]}, spell], player: you}
        - {copied: [{any: [instant, sorcery]}, spell], player: you}
      do: [{lose_life: 2, by: {each: opponent}}, {gain_life: 2}]
    - cost: [{loyalty: 1}]
      do:
        - {lose_life: 1}
        - {note: {top: 3, of: you}, as: seen1}
        - {look: {that: seen1}}
        - {move: {choose: card, among: {that: seen1}, as: taken2}, to: hand}
        - {move: {except: {that: taken2}, from: {that: seen1}}, to: graveyard}
    - cost: [{loyalty: -3}]
      do:
        - sacrifice:
            choose:
              - creature
              - power:
                  equals: {greatest: {power: {that: candidate}}, among: {each: creature, of: actor}}
            of: actor
          by: {each: opponent}
    - cost: [{loyalty: -8}]
      do:
        - repeat: 7
          do:
            - pay: [{discard: {choose: card, in: [hand], of: actor}}]
              by: {each: opponent}
              else: [{lose_life: 3, by: actor}]

- card: Another Round
  cost: "{X}{X}{2}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - repeat: {plus: [X, 1]}
          do:
            - {exile: {choose: creature, of: you, count: any}, as: gone}
            - {move: {that: gone}, to: battlefield, under: owner}

- card: Primal Surge
  cost: "{8}{G}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - process:
            - {exile: {top: 1, of: you}, as: seen}
            - if: {check: {that: seen}, is: permanent_card}
              then: [{pay: [{move: {that: seen}, to: battlefield}], then: [again]}]

- card: Invoke Despair
  cost: "{1}{B}{B}{B}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: opponent, as: victim}}
        - {sacrifice: {choose: creature, of: actor}, by: {that: victim}, as: first}
        - {if: {not: {did: first}}, then: [{lose_life: 2, by: {that: victim}}, {draw: 1}]}
        - {sacrifice: {choose: enchantment, of: actor}, by: {that: victim}, as: second}
        - {if: {not: {did: second}}, then: [{lose_life: 2, by: {that: victim}}, {draw: 1}]}
        - {sacrifice: {choose: planeswalker, of: actor}, by: {that: victim}, as: third}
        - {if: {not: {did: third}}, then: [{lose_life: 2, by: {that: victim}}, {draw: 1}]}

- card: Zimone and Dina
  cost: "{B}{G}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Dryad]
  power: 3
  toughness: 4
  abilities:
    - whenever: [{draws: you, nth: {equals: 2}}]
      do: [{lose_life: 2, by: {target: opponent}}, {gain_life: 2}]
    - cost: [tap_symbol, {sacrifice: {choose: [another, creature], of: actor}}]
      do:
        - {draw: 1}
        - {may: [{move: {choose: [land, card], in: [hand], of: you}, to: battlefield, tapped: yes}]}
        - if: {number: {count: {each: [land, {controller: you}]}}, is: {at_least: 8}}
          then:
            - {draw: 1}
            - may:
                - {move: {choose: [land, card], in: [hand], of: you}, to: battlefield, tapped: yes}

- card: Insatiable Frugivore
  cost: "{3}{B}"
  types: [Creature]
  subtypes: [Rat, Berserker]
  power: 2
  toughness: 4
  abilities:
    - whenever: [{enters: self}]
      do:
        - process:
            - {create: {predefined: Food}}
            - {pay: [{exile: {choose: card, count: 3, in: [graveyard], of: you}}], then: [again]}
    - cost: [{mana: "{3}{B}"}, {sacrifice: {choose: {subtype: Food}, count: X, of: actor}}]
      do:
        - effect:
            affects: {each: [creature, {controller: you}]}
            with: [{boost: [X, 0]}, {gain: menace}]
          until: end_of_turn

- card: Firemind's Foresight
  cost: "{5}{U}{R}"
  types: [Instant]
  abilities:
    - spell:
        - {search: [instant, card, {mana_value: {equals: 3}}], as: first}
        - {reveal: {that: first}}
        - {move: {that: first}, to: hand}
        - {search: [instant, card, {mana_value: {equals: 2}}], as: second}
        - {reveal: {that: second}}
        - {move: {that: second}, to: hand}
        - {search: [instant, card, {mana_value: {equals: 1}}], as: third}
        - {reveal: {that: third}}
        - {move: {that: third}, to: hand}
        - shuffle

- card: Hoarder's Greed
  cost: "{3}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - process:
            - {lose_life: 2}
            - {draw: 2}
            - {clash: yes, as: clash}
            - {if: {did: clash}, then: [again]}

- card: Remorseless Punishment
  cost: "{3}{B}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: opponent, as: victim}}
        - repeat: 2
          do:
            - pay:
                - either:
                    - {discard: {choose: card, count: 2, in: [hand], of: actor}}
                    - {sacrifice: {choose: {any: [creature, planeswalker]}, of: actor}}
              by: {that: victim}
              else: [{lose_life: 5, by: actor}]

- card: Ad Nauseam
  cost: "{3}{B}{B}"
  types: [Instant]
  abilities:
    - spell:
        - {reveal: {top: 1, of: you}, as: first}
        - {move: {that: first}, to: hand}
        - {lose_life: {mana_value: {that: first}}}
        - at_will: [{move: {that: next}, to: hand}, {lose_life: {mana_value: {that: next}}}]
          cost: [{reveal: {top: 1, of: you}, as: next}]
