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
