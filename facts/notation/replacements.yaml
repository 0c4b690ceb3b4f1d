# Words for counters, and for replacement effects that `if_would` and `prevent` can't express.
- version: 1

- words: ability
  are:
    redirect(event) to(things) shield?(amount) optional?(flag): when $redirect, it[ (the next $shield)] is dealt to $to instead
    dealt_as_though(event) with(text): when $dealt_as_though, it is as though the source had $with
    life_floor(number) who(filter): damage can't bring the life total of $who below $life_floor
    also_creates(event) token(token) count?(amount): if $also_creates, so is[ $count] $token
    creates_instead(event) tokens(token*) optional?(flag): if $creates_instead, as many of $tokens are created instead
    enters_as(change*) who(filter): $who enters so that it $enters_as
    enters_only_if(instruction*): it goes to the graveyard in place of entering, unless you $enters_only_if
    enters_as_copy_and(things) except?(change*) then(instruction*): may enter as a copy of $enters_as_copy_and[, except $except]; $then
    mills_more(amount) who(filter): $who mills $mills_more cards in place of that amount
    proliferates_twice(filter): $proliferates_twice proliferates twice in place of once
    always_regenerates(filter): $always_regenerates regenerates whenever it would be destroyed
    as_turned_up(instruction*): as it is turned face up, $as_turned_up
    survives_no_life(filter): $survives_no_life does not lose for having 0 or less life
    no_legend_rule(filter): the legend rule does not apply to $no_legend_rule
    counter_limit(number) kind(text): it can't have more than $counter_limit $kind counters
    enters_untapped(filter): $enters_untapped enters untapped

- words: instruction
  are:
    will_enter_tapped(things): $will_enter_tapped enters tapped
    keep_choice(things): choose $keep_choice
    will_enter_under(things): it enters under the control of $will_enter_under
    # `up_to`, with `all`, is any number of them, or with `at_least_one` one or more.
    move_counters(text|any) from(things) to(things) amount(amount|all) up_to?(flag) at_least_one?(flag): move $amount $move_counters counters from $from onto $to
    # The steps of picking several counters. `picked` has the kind of each so far.
    pick_counters(text|any) from(text) to?(text) left(number) picked(text*) up_to?(flag): pick $left more counters on $from
    counter_picked(things) kind(text|any) from(text) to?(text) left(number) picked(text*) up_to?(flag): pick a counter on $from
    take_counters(text*) from(text) to?(text) left?(number) picked?(text*) up_to?(flag): take the counters picked off $from
    copy_counters(things) on(things) kind?(text): put the[ $kind] counters of $copy_counters on $on
    shield_each(things) amount(amount): give each of $shield_each a shield against $amount damage this turn
    double_counters(things): double each kind of counter on $double_counters
    add_one(things) on(things): put a counter on $on, of $add_one
    each_counter_again(things): give $each_counter_again one more counter of each kind that it has
    another_counter(things): give $another_counter one more counter of a kind that it has
    # Its steps are `will_enter_with`. The test waits until the permanent enters, and sees it as it will be then.
    if_it_enters_as(filter) then(instruction*): if it enters as $if_it_enters_as, $then
    will_enter_with(text) on(things) amount(amount): $on enters with $amount more $will_enter_with counters

- words: event
  are:
    dealt_excess_damage(filter) combat?(flag): $dealt_excess_damage is dealt excess damage[ (combat $combat)]
    pays_life(filter) amount?(filter): $pays_life pays life
    draws_cards(filter) amount?(filter): $draws_cards is told to draw[ $amount] cards
    damage_prevented(filter): damage to $damage_prevented is prevented

- words: filter
  are:
    spell_from(things): that $spell_from was cast as
    choosable_source: that can be chosen as a source of damage
    chosen_source(things): that is the source $chosen_source
    counter_kind(things): kind of counter on $counter_kind
    one_among(text*): one of $one_among

- words: things
  are:
    effect_of(things): an effect of $effect_of

- words: amount
  are:
    excess_damage(things): the excess damage just dealt to $excess_damage
    devoured(things): the number of permanents that $devoured devoured

- words: condition
  are:
    library_holds_that_many: your library has at least that many cards in it
    first_draw_of_draw_step: it is the first card that the player draws in their draw step

- words: happening
  are:
    will_enter(text) key(text) value(text): "$will_enter is to enter with this $key: $value"
