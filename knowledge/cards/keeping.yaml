# Cards that spare some permanents in a way of their own.
- version: 1

- card: Promise of Loyalty
  cost: "{4}{W}"
  types: Sorcery
  abilities:
    - spell:
        - {put_counters: vow, on: {choose: creature, of: actor, as: sworn}, amount: 1, by: {each: player}}
        - {sacrifice: {except: {that: sworn}, from: {each: creature, of: actor}}, by: {each: player}}
        - for_each: {that: sworn}
          do:
            - effect: {cant: {attacks: {is: {that: each}}, to: {any: [you, [planeswalker, {controller: you}]]}}}
              until: {no_longer: {check: {that: each}, is: {has_counter: vow}}}

- card: Greymond, Avacyn's Stalwart
  cost: "{2}{W}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Soldier]
  power: 3
  toughness: 4
  abilities:
    - {as_enters: [{keep_choice: {choose: {one_among: [first strike, vigilance, lifelink]}, count: 2}}]}
    - {affects: {each: [{subtype: Human}, permanent], of: you}, with: [{gain: first strike}], while: {check: chosen, is: {one_among: [first strike]}}}
    - {affects: {each: [{subtype: Human}, permanent], of: you}, with: [{gain: vigilance}], while: {check: chosen, is: {one_among: [vigilance]}}}
    - {affects: {each: [{subtype: Human}, permanent], of: you}, with: [{gain: lifelink}], while: {check: chosen, is: {one_among: [lifelink]}}}
    - affects: {each: [{subtype: Human}, permanent], of: you}
      with: [{boost: [2, 2]}]
      while: {number: {count: {each: [{subtype: Human}, permanent], of: you}}, is: {at_least: 4}}

- card: Disorienting Choice
  cost: "{3}{G}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: {any: [artifact, enchantment]}, of: {each: opponent}, count: one_each, up_to: yes, as: picked}}
        - may: [{exile: {those: {that: picked}, which: {controller: {is: actor}}}}]
          by: {controller_of: {that: picked}}
        - if: {exists: {those: {present: {that: picked}}, which: permanent}}
          then:
            - {search: [land, card], count: {count: {those: {present: {that: picked}}, which: permanent}}, up_to: yes, as: found}
            - {move: {that: found}, to: battlefield, tapped: yes}
            - shuffle
