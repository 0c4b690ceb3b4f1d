# Words for looking back at what an earlier instruction or a trigger's event did.
- version: 1

- words: filter
  are:
    # Of the outcome of a move: where it went in the end, whatever replaced that.
    ended_in(zone): that went to the $ended_in zone
    already_targeted: that it targets already

- words: things
  are:
    # Of a spell with one target, whatever that has since been changed to.
    first_target_of(things): what $first_target_of targeted as it was cast

- words: amount
  are:
    x_of(things): the value of X for $x_of
