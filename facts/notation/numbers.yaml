# Numbers that the rules treat apart (107).
- version: 1

- words: amount
  are:
    # In a `boost`, any other amount that is worked out counts as 0 when it is negative.
    doubling(amount): $doubling again
    times_targeted(things): the number of targets that were chosen for $times_targeted

- words: restriction
  are:
    x_is(amount): with X equal to $x_is
