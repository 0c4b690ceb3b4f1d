# The order of a graveyard (404.2).
- version: 1

- words: filter
  are:
    topmost(filter): that is the top $topmost of its graveyard
    bottommost: that is at the bottom of its graveyard
    lying_above(things): above $lying_above
