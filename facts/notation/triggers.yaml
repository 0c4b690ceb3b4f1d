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
    paired_with(things): the creature paired with $paired_with

- words: amount
  are:
    times_resolved: the number of times this ability has resolved this turn
    times_activated: the number of times this ability has been activated this turn

- words: condition
  are:
    newly_yours: this has come to you since your last upkeep
    outgrown: that creature has more power or more toughness than this
    lacked(text): this had no $lacked counter
    of_mana_ability: it is a mana ability
    this_combat(event): this combat, $this_combat

- words: instruction
  are:
    # A reflexive trigger for each of some things that were just affected.
    trigger(instruction*) for?(things): a trigger[ for each of $for] to $trigger
    once_this_turn: do this only once each turn

# Why an ability did not trigger. No card uses these; they are declared so that they can be printed.
- words: happening
  are:
    unfit(text) for(filter): $unfit does not fit "$for"
    barred(text) as(filter): $barred fits "$as", which is ruled out
    someone_elses(text): another player controls $someone_elses
    wrong_place(filter): it waits for number $wrong_place of the turn
    wrong_amount(number) not(filter): the amount is $wrong_amount, not $not
    wrong_key(text) not(text): the $wrong_key is not $not
    went_to(zone): going to $went_to is not dying
    untrue(condition): its condition, "$untrue", is false
    stopped_by(text): it was stopped by $stopped_by
