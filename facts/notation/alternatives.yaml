# Choices that are made as an effect resolves, and effects that wait for the next spell.
- version: 2

- words: instruction
  are:
    # The first key is the greatest that may be chosen. A script takes the least, or with `most_first` the greatest.
    choose_number(amount) at_least?(number) most_first?(flag): choose a number[ from $at_least] up to $choose_number
    choose_parity: choose odd or even
    boost_either(amount*) or(amount*) on(things) until(duration): $on gets $boost_either or $or until $until
    lose_one_of(ability*) on(things) until(duration): $on loses one of $lose_one_of until $until
    # `any` is one of the kinds of counter that are there, or with `every` each of them.
    add_or_remove(text|any) on(things) every?(flag): put another $add_or_remove counter on $on or remove one
    # The things are not targets.
    share_out(text) amount(amount) among(filter): distribute $amount $share_out counters among any number of $among
    time_travel: time travel
    clear_suspicion(things): $clear_suspicion is no longer suspected
    move_missing_counters(things) to(things): move a counter of each kind that $to lacks from $move_missing_counters onto it
    # After a division of "up to" an amount, which is always made in full.
    divided_in_full: (the whole amount is divided)
    roll_planar_die: roll the planar die

- words: ability
  common: from?(zone*) while?(condition)
  are:
    next_spell(filter) who(filter) gains?(ability*) uncounterable?(flag): the next $next_spell that $who casts[ has $gains][ can't be countered ($uncounterable)]

- words: ability
  are:
    another_use(event): there may be one more use this turn when $another_use
    adapts_anew(things): the next time $adapts_anew adapts, it adapts as though it had no +1/+1 counters on it
