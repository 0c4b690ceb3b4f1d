# Making, keeping and spending mana.
- version: 1

- words: instruction
  are:
    # `spend_only` lists what the mana may pay for; in `on_spend`, {that: object} is what it paid for.
    # `stays` is how long it is kept as steps and phases end.
    add(production) times?(amount) spend_only?(event*) on_spend?(instruction*) stays?(end_of_turn|end_of_combat): add $add[ times $times][, only for when $spend_only][, kept until $stays]
    lose_mana: lose all unspent mana

- words: ability
  common: from?(zone*) while?(condition)
  are:
    lost_mana_becomes(text) who(filter): unspent mana that $who would lose becomes $lost_mana_becomes instead
    mana_burn(filter): $mana_burn loses life for each unspent mana lost
    # With no `for`, it applies to every payment.
    spends_as(values) who(filter) only?(values) for?(event*): $who may spend[ $only] mana as though it were $spends_as[ when $for]
    special(instruction*) do(instruction*) only?(restriction*) keyword?(text) called?(text): "as a special action, $special: $do[ (only $only)]"
    paid_only_by(filter): only mana from $paid_only_by may be spent to cast it
    if_produces_color(event) to(values): if $if_produces_color, it makes $to in place of any other color

# What mana may be spent on, besides a spell or an ability.
- words: event
  are:
    pays_for(filter): a cost that $pays_for asks for is paid
    pays_to_turn_up(morph|manifest): a permanent is turned face up by $pays_to_turn_up
    cost_contains(mana): a cost that contains $cost_contains is paid
    pays_symbols(filter): something other than generic mana is paid
    adds_mana(filter) type?(values) mana_ability?(flag): an ability of $adds_mana adds mana[ for $player][ ($type)]

- words: filter
  are:
    with_mana_ability: with a mana ability
    cast_card(things): cast from being $cast_card
    could_make(values): that could produce $could_make
    costing(mana): with the mana cost $costing
    x_in_cost: with X in its mana cost

- words: amount
  are:
    mana_from(filter) spent_on(things): the amount of mana from $mana_from that was spent to cast $spent_on
    snow_spent(things): the amount of snow mana spent to cast $snow_spent
    casts_from_command(things): the number of times that $casts_from_command has been cast from the command zone
    all_unspent: the amount of unspent mana that you have
    colors_spent(things): the number of colors of mana spent to cast $colors_spent
    mana_spent(things) type?(color): the amount of[ $type] mana spent to cast $mana_spent
    unspent(color): the amount of unspent $unspent mana that you have
