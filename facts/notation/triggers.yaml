# Words for triggered abilities and the keywords that stand for them.
- version: 1

- words: filter
  are:
    haunted: the creature that this haunts
    paired: paired
    has_namesakes(filter) among(filter): that is one of $has_namesakes $among with one name
    attacking_it(filter): attacking $attacking_it
    blocking_it(things): blocking $blocking_it
    entered_from(zone): that entered from $entered_from

- words: things
  are:
    spells_of(things): the spells that $spells_of cast this turn
    left_behind(things): those of $left_behind that have not been moved
    paired_with(things): the creature paired with $paired_with

- words: amount
  are:
    value_as_a_card(things): the mana value that $value_as_a_card had as a card
    times_resolved: the number of times this ability has resolved this turn
    times_activated: the number of times this ability has been activated this turn

- words: condition
  are:
    newly_yours: this has come to you since your last upkeep
    outgrown: that creature has more power or more toughness than this
    lacked(text): this had no $lacked counter
    in_a_later_turn: the turn in which this was set up is over
    of_mana_ability: it is a mana ability
    this_combat(event): this combat, $this_combat

- words: instruction
  are:
    # A reflexive trigger for each of some things that were just affected.
    trigger(instruction*) for?(things): a trigger[ for each of $for] to $trigger
    once_this_turn: do this only once each turn

# Why an ability did not trigger or apply. No card uses these; they are declared so that they can be printed.
# They have the forms of a fact's `told` wording, and `of` is the object whose ability it is.
- words: happening
  are:
    unfit(text) for(filter) of?(text): $for:failed
    barred(text) as(filter) of?(text): $as:passed
    another_one(text): $another_one is not the one that it is about
    someone_elses(text): another player controls $someone_elses
    not_its_owners(text): another player owns $not_its_owners
    wrong_size(text) in(text) has(number) not(filter) of?(text): $wrong_size has $in $has, $not:missed
    wrong_place(filter): it triggers only on $wrong_place:ordinal such event in a turn, and this is not that one
    wrong_amount(number) not(filter) of?(text): the amount is $wrong_amount, $not:missed
    wrong_origin(zone): it watches only for what comes from $wrong_origin:zone
    wrong_destination(zone): it watches only for what goes to $wrong_destination:zone
    wrong_kind(text) not(text): it watches for $not counters, not $wrong_kind counters
    wrong_keyword(text): it watches only for $wrong_keyword abilities
    wrong_mana(values): the mana is not of the type that it watches for
    wrong_key(text): that is not the event that it watches for
    went_to(zone): going to $went_to:zone is not dying
    untrue(condition) of?(text): $untrue:false
    stopped_by(text): $stopped_by keeps it from triggering
