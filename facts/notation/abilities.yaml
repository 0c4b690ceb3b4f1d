# The shapes of an ability. docs/notation.md explains how to read a signature.
- version: 1

- words: face
  are:
    name(text) cost?(mana) supertypes?(text*) types(text*) subtypes?(text*) colors?(color*) power?(amount) toughness?(amount) loyalty?(amount) defense?(amount) abilities?(ability*): $name

- words: ability
  # Any ability may work from other zones, or exist only while a condition holds.
  common: from?(zone*) while?(condition)
  are:
    unread(text) may_affect?(aspect*) events?(text*) text?(text): not understood ($unread)
    spell(instruction*): $spell
    cost(instruction*) do(instruction*) only?(restriction*) keyword?(text): "$cost: $do[ (only $only)]"
    whenever(event*) if?(condition) do(instruction*) batched?(flag) times_a_turn?(number) chapter?(number*): whenever $whenever[, if $if], $do
    when(condition) do(instruction*): when $when, $do
    affects(things) with(change*) defining?(flag): "$affects: $with"
    cant(event*): it can't happen that $cant
    must(event): if able, $must
    enters_with(text) amount(amount) who?(filter) if?(condition): enters with $amount $enters_with counters[ if $if]
    enters_tapped(filter) if?(condition) unless_pay?(instruction*): $enters_tapped enters tapped[ if $if][ unless you $unless_pay]
    as_enters(instruction*): as it enters, $as_enters
    enters_as_copy(things) except?(change*) optional?(flag): enters as a copy of $enters_as_copy[, except $except]
    if_would(event) instead?(instruction*) amount?(amount) goes_to?(zone) position?(top|bottom|shuffled) optional?(flag): if $if_would, instead[ $instead][ the amount is $amount][ it goes to $goes_to]
    prevent(event) amount?(amount) shield?(amount) then?(instruction*) optional?(flag): prevent it[ (up to $amount)][ (the next $shield)] when $prevent[, then $then]
    unpreventable(event): it can't be prevented when $unpreventable
    if_produces(event) times?(number) type?(values) exactly?(mana): if $if_produces, it makes[ $times times as much][ $type in place of other types][ exactly $exactly]
    triggers_again(event*) of(filter): abilities of $of trigger once more when $triggers_again
    never_triggers(event*) of?(filter): abilities[ of $of] don't trigger when $never_triggers
    # With `counted`, its things are picked as it is announced, and `things_paid` is their number.
    additional_cost(instruction*) optional?(flag) counted?(flag): casting it also costs $additional_cost
    alternative_cost(instruction*) for?(event) if?(condition) once_a_turn?(flag): may be cast for $alternative_cost[ if $if]
    costs_more(mana) for(event) times?(amount): costs $costs_more more[ times $times] when $for
    # `for_paying` is an optional additional cost that earns the reduction.
    costs_less(mana) for(event) times?(amount) floor?(number) only_colored?(flag) for_paying?(instruction*): costs $costs_less less[ times $times] when $for
    costs_extra(instruction*) for(event) times?(amount): also costs $costs_extra[ times $times] when $for
    costs_at_least(number) for(event): costs at least $costs_at_least mana when $for
    # `using` is the keyword that it must be cast with. `then_exile` keeps the spell out of the graveyard afterwards.
    # What is played that way enters with the `counter`, or `tapped`, or `gains` an ability.
    # Any mana may be spent on the spell as though it were `mana`. A started effect may have so many `uses` in all.
    # `then` triggers each time that it is used, and knows the spell or land as {that: object}. `amount` is of the `counter`.
    may_play(things) who?(things) only?(spells|lands) free?(flag) alternative?(instruction*) additional?(instruction*) using?(text) once_a_turn?(flag) then_exile?(flag) counter?(text) tapped?(flag|lands) gains?(ability) gains_until?(duration) mana?(values) flash?(flag) costs_less?(mana) uses?(number) then?(instruction*) amount?(amount): $may_play may be played[ for $alternative][ if you also $additional][ using $using]
    cant_pay_life(event*): life can't be paid when $cant_pay_life
    cant_sacrifice(filter) for(event*): $cant_sacrifice can't be sacrificed to pay when $for
    crews_as(amount) saddles?(flag): crews as though its power were $crews_as greater
    flash_for(instruction*): may be cast as though it had flash for $flash_for more
    as_though_flash(event): as though with flash, $as_though_flash
    sorcery_timing(filter): $sorcery_timing can cast spells only at sorcery speed
    cast_only(restriction*): cast it only $cast_only
    extra_lands(amount|unlimited) who(filter): $who may play $extra_lands more lands each turn
    hand_size(amount|unlimited) who(filter): the maximum hand size of $who is $hand_size
    player_has(ability) who(filter): $who has $player_has
    no_game_effect(text): matters only outside a game in progress ($no_game_effect)

- words: restriction
  are:
    as_sorcery: as a sorcery
    as_instant: as an instant
    times_a_turn(number): $times_a_turn times each turn
    once: once
    if(condition): if $if
    any_player: by any player

- words: change
  are:
    boost(amount*): gets $boost
    base_power(amount): has base power $base_power
    base_toughness(amount): has base toughness $base_toughness
    switch_pt: has power and toughness switched
    gain(ability): has "$gain"
    lose(ability): loses $lose
    lose_abilities: loses all abilities
    add_types(values): is also $add_types
    set_types(values): is only $set_types
    remove_types(values): is not $remove_types
    add_subtypes(values): is also $add_subtypes
    set_subtypes(values): is $set_subtypes
    all_creature_types: is every creature type
    add_supertypes(values): is $add_supertypes
    remove_supertypes(values): is not $remove_supertypes
    add_colors(values): is also $add_colors
    set_colors(values): has the colors $set_colors
    control(things): is controlled by $control
    copy(things) except?(change*): is a copy of $copy[, except $except]

- words: duration
  are:
    end_of_turn: the end of the turn
    end_of_combat: the end of combat
    your_next_turn: your next turn
    end_of_your_next_turn: the end of your next turn
    next_untap(things): the next untap step of $next_untap is over
    no_longer(condition): it is no longer so that $no_longer
