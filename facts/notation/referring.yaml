# Words for looking back at what an earlier instruction or a trigger's event did.
- version: 1

- words: filter
  are:
    # Of the outcome of a move: where it went in the end, whatever replaced that.
    ended_in(zone): that went to the $ended_in zone
    # Only in a `choose` with `among`: what has since left may be picked, as it last was.
    even_if_gone: whether or not it is still there
    already_targeted: that it targets already

- words: things
  are:
    # Of a spell with one target, whatever that has since been changed to.
    first_target_of(things): what $first_target_of targeted as it was cast

- words: amount
  are:
    x_of(things): the value of X for $x_of

- words: condition
  are:
    # Of two targets. Nothing can be learned of an illegal one (608.2b).
    both_legal(things): both of $both_legal are still legal targets
