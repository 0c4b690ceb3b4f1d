# Events that only the rules speak of. They are declared so that a proof can print them.
- version: 1

- words: happening
  are:
    produces(text) mana(mana): $produces produces $mana
    spends(text) type(text) amount(number): $spends spends $amount $type mana
    pool_empties(text): the pool of $pool_empties empties
    creates(text) amount(number): $amount $creates tokens are created
    ceases(text): $ceases ceases to exist
    chooses(text) value(text): $chooses has a choice made for it
    starts(ability): "an effect starts: $starts"
    ends(number): an effect ends
    reaches(step) player(text): the turn of $player reaches its $reaches step
    step_ends(step): the $step_ends step ends
    changes_control(text) player(text): $player gains control of $changes_control
    unattached(text): $unattached becomes unattached
    leaves_combat(text): $leaves_combat is removed from combat
    sets(text): a note is made
    unsets(text): a note is dropped
    adjusts(text): a tally changes
    triggers(text): $triggers triggers
