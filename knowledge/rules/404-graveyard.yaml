# The order of a graveyard.
- version: 2

- define: lying_above
  kind: filter
  cites: [404.1, 404.2]
  says: A card is put on top of its owner's graveyard, and the order is never changed.
  when:
    - $it is in the graveyard
    - $lower is one of $value
    - $lower is in the graveyard
    - $player owns $it
    - $player owns $lower
    - $it has timestamp $later
    - $lower has timestamp $earlier
    - $later is more than $earlier
