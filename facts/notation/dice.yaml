# Words for the results of dice. A named `roll` is its dice as things, and their total as an amount.
- version: 1

- words: ability
  common: from?(zone*) while?(condition)
  are:
    rolls_one_more(filter): $rolls_one_more rolls one more die and ignores the lowest roll
    shifts_roll(instruction*) once_a_turn?(flag): after you roll a die, you may $shifts_roll to change the result by 1

- words: instruction
  are:
    # A roll and its table, which `roll_again` starts anew.
    repeatable(instruction*): $repeatable
    roll_again: roll again
    # One die of a roll, once its result is settled.
    tell_roll(number) natural(number) sides(number) die(number): get the result $tell_roll
    pick_result(things): choose one result of $pick_result

- words: things
  are:
    results(things) which(filter): the results of $results that are $which

- words: amount
  are:
    different_results(things): the number of different results of $different_results

- words: condition
  are:
    # A row of a results table.
    rolled(amount) is(filter): the result $rolled is $is
    highest_natural: the die shows its highest number
