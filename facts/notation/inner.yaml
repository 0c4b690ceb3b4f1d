# Events that only the rules speak of. They are declared so that a proof can print them.
- version: 1

- words: happening
  are:
    produces(text) mana(mana): $produces produces $mana
    spends(text) type(text) amount(number): $spends spends $amount $type mana
    pool_empties(text): $pool_empties's mana pool empties
    creates(text) amount(number): $amount $creates tokens are created
    ceases(text): $ceases ceases to exist
    chooses(text) value(text): $chooses has a choice made for it
    starts(ability): "an effect starts: $starts"
    ends(number): an effect ends
    reaches(step) player(text): $player's turn reaches the $reaches:step
    step_ends(step): the $step_ends:step ends
    changes_control(text) player(text): $player gains control of $changes_control
    unattached(text): $unattached becomes unattached
    leaves_combat(text): $leaves_combat is removed from combat
    sets(text): a note is made
    unsets(text): a note is dropped
    adjusts(text): a tally changes
    triggers(text): $triggers triggers

# The steps that keywords and rules break an instruction into. Rules in sentences quote them.
- words: instruction
  are:
    require(condition): make sure that $require
    draw_one: draw one card
    draw_these(things): draw $draw_these
    mill_cards(things): mill $mill_cards
    cycle: cycle this
    set_aside(things) how(text): exile $set_aside with $how
    pick_to_untap(things): pick $pick_to_untap to untap
    start_on(things): have it start on $start_on
    start_at(things): start at chapter $start_at
    proliferate_times(amount): proliferate $proliferate_times times
    take_its_place(things): put this onto the battlefield attacking $take_its_place
    tap_creatures(filter) total_power(amount): tap any $tap_creatures with total power $total_power
    start_haunting(things): exile this haunting $start_haunting
    pair_with(things): pair this with $pair_with
    exploit_one(things): exploit $exploit_one
    reconfigures(things): reconfigure this onto $reconfigures
    encode_on(things): encode this on $encode_on
    become_copy(things) except?(change*): become a copy of $become_copy[, except $except]

- words: amount
  are:
    times_paid(text) of(things): the number of times that the $times_paid cost of $of was paid

- words: filter
  are:
    instance_of(ability): an instance of $instance_of
    makes_mana: making mana
    goes_with(text): going with $goes_with
