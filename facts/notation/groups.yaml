# What several targets, or several things chosen at once, must be as a group.
- version: 1

- words: filter
  are:
    # Only in a `target`, `choose` or `search`. knowledge/terms/groups.yaml lists the texts.
    jointly(text) at_most?(amount): with $jointly[ $at_most or less]

- {context: company, holds: things, says: the others that were picked for the same words}
