# Mana sources that refer to two different choices, which the grammar takes for one.
- version: 1

- card: Three Tree City
  supertypes: Legendary
  types: Land
  abilities:
    - {as_enters: [{pick: creature type, keep: yes}]}
    - {cost: [tap_symbol], do: [{add: "{C}"}]}
    - cost: [{mana: "{2}"}, tap_symbol]
      do:
        - {pick: color, as: color}
        - {add: {one_type: {that: color}}, times: {count: {each: [creature, {controller: you}, {subtype: chosen}]}}}
