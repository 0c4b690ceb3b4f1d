# More words about casting, activating and paying.
- version: 1

- words: ability
  are:
    may_look(things) who?(things): $may_look may be looked at[ by $who]
    flash_or_perish(filter): $flash_or_perish may be cast as though it had flash, and is then sacrificed in the next cleanup step
    life_for_mana(color) life(number): you may pay $life life in place of each $life_for_mana mana in a cost
    x_paid_with(color*): only $x_paid_with mana may be spent on X
    takes_found(filter) mana?(values): what $takes_found finds while searching their library is exiled, and you may play it[ with $mana]
    buyback_less(number): buyback costs cost $buyback_less less
    plots_from(things): you may plot $plots_from
    foretells_any_turn(filter): $foretells_any_turn may foretell on any player's turn
    copies_more(filter): $copies_more copies a spell once more whenever they copy it

- words: restriction
  are:
    paid_with(values): with $paid_with mana
    x_paid_with(color*): with $x_paid_with mana for X

- words: instruction
  are:
    # Only in costs.
    mana_cost_of(things) less?(mana): the mana cost of $mana_cost_of[ reduced by $less]
    give_up_found(things) to(things): exile $give_up_found for $to
    double_x(things): double the value of X of $double_x
    become_plotted(things): $become_plotted becomes plotted
    become_foretold(things) cost?(instruction*): $become_foretold becomes foretold[, with the foretell cost $cost]

- words: duration
  are:
    end_of_next_turn_of(things): the end of the next turn of $end_of_next_turn_of
    next_end_step_of(things): the next end step of $next_end_step_of
    next_exile: another card is exiled with this

- words: things
  are:
    # In an ability that an Equipment grants, the Equipment.
    granter: what grants this ability
    announced: that spell or ability
    first_cast(filter): the first $first_cast that you cast this turn
    types_spent(things): the types of mana spent on $types_spent
    sacrificed_by(things): the permanents that $sacrificed_by sacrificed this turn
    latest_spell: the spell most recently cast this turn

- words: filter
  are:
    starting_player: the starting player
    with_activated_ability(any|nonmana|tapping|exhaust): with an activated ability ($with_activated_ability)
    with_symbol(hybrid|Phyrexian): with a $with_symbol symbol in its mana cost
    put_there_from(zone*): that was put there from $put_there_from this turn
    exiled_by(filter): that $exiled_by exiled
    foretold: foretold
    warped: warped
    cast_for_own_offer: cast for its own alternative cost
    being_cycled: that is being cycled
    with_enchant(text): with enchant $with_enchant
    hidden: face down in exile
    printed_with(text): with $printed_with of its own

- words: amount
  are:
    cast_before(filter) than(things): the number of $cast_before spells that you cast before $than this turn
    every_mode: any number
    symbols(values) of(things): the number of $symbols mana symbols in the mana cost of $of

- words: condition
  are:
    borrowed: that ability is one that it has from another object
    activation_costs(tap|X): the cost of that ability includes $activation_costs

- words: event
  are:
    foretold(filter): $foretold is foretold[ by $player]
    gives_gift(filter): $gives_gift gives a gift
    plotted(filter): $plotted becomes plotted
