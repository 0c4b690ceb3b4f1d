# Invented cards for the scenarios about casting.
- version: 1

- card: Scale of Equals
  cost: "{2}"
  type_line: Artifact
  text: "{T}, Sacrifice a creature: Destroy target creature with power less than the sacrificed creature's power."
