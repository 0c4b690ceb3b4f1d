# Words for the graveyard.
- version: 1

- words: filter
  are:
    topmost(filter): that is the top $topmost of its graveyard
    bottommost: that is at the bottom of its graveyard
    lying_above(things): above $lying_above

- words: instruction
  are:
    trade_in(things) for(things): sacrifice $trade_in and return $for to the battlefield at the same time
