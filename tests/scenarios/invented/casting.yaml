# Invented cards for the scenarios about casting.
- version: 1

- card: Scale of Equals
  cost: "{2}"
  type_line: Artifact
  text: "{T}, Sacrifice a creature: Destroy target creature with power less than the sacrificed creature's power."

- card: Fickle Blight
  cost: "{X}{B}"
  types: [Instant]
  abilities:
    - spell:
        - effect: {affects: {target: creature}, with: [boost: [{minus: [0, X]}, {if: {turn_of: you}, then: -1, else: -2}]]}
          until: end_of_turn

- card: Self-Winding Charm
  types: [Artifact]
  abilities: [{cost: [tap_symbol], do: [{put_counters: charge, on: granter, amount: 1}]}]
