# Words for Rooms, flip, meld and preparation cards, battles, merged permanents, and what is face down or transformed.
- version: 1

- words: ability
  common: from?(zone*) while?(condition)
  are:
    enters_prepared(filter): $enters_prepared enters prepared
    as_transforms(instruction*): as it transforms, $as_transforms
    # It is that copy until it is turned face down, as it is if it entered as one.
    turns_up_as_copy(things) except?(change*): as it is turned face up, it may become a copy of $turns_up_as_copy[, except $except]
    sees_face_down(filter): you may look at $sees_face_down

- words: instruction
  are:
    # The player picks which door.
    unlock_door(things): unlock a locked door of $unlock_door
    lock_or_unlock(things): lock or unlock a door of $lock_or_unlock
    prepare(things): $prepare becomes prepared
    unprepare(things): $unprepare becomes unprepared
    flip(things): flip $flip
    return_flipped(things): return $return_flipped to the battlefield flipped
    meld(things) into(text) tapped?(flag) attacking?(flag): meld $meld into $into
    # `being` takes the place of the usual 2/2 creature.
    enter_face_down(things) under?(owner) tapped?(flag) being?(change*): put $enter_face_down onto the battlefield face down
    turn_down_as(things) being(change*): turn $turn_down_as face down, so that it $being
    # It changes the copiable values of the permanent that is entering or being turned up.
    take_shape(change*): have it be so that it $take_shape
    # Each is a `take_shape`, and is chosen by its size.
    pick_shape(instruction*): choose one of $pick_shape
    # This mode's share of the modes' worth.
    pawprints(number): (this mode is worth $pawprints)
    # Steps of the rules.
    turn_door(things) side(text) open(flag): turn the $side door of $turn_door to $open
    cast_transformed(things): cast $cast_transformed transformed without paying its mana cost
    pick_protector(things): have $pick_protector protect it
    merge_with(things): merge this with $merge_with
    craft_from(things): craft this from $craft_from

- words: event
  are:
    # A Room adds the `mark` of the door that has the ability.
    unlocks_door(filter) mark?(text): a door of $unlocks_door is unlocked
    fully_unlocks(filter): $fully_unlocks is fully unlocked
    mutates(filter): $mutates mutates
    saga_ends(filter): the final chapter ability of $saga_ends resolves

- words: happening
  are:
    unlocks_door(text) mark(text): the $mark door of $unlocks_door is unlocked
    locks_door(text) mark(text): the $mark door of $locks_door is locked
    copies_inset(text): a copy of the prepare spell of $copies_inset is made in exile
    flips(text): $flips flips

- words: filter
  are:
    with_locked_door: with a locked door
    with_inset(Adventure|Omen|prepare spell): with a $with_inset
    revealed_as(text): that is a $revealed_as card when revealed
    double_faced: double-faced
    transformed: transformed
    protected_by(filter): protected by $protected_by

- words: amount
  are:
    unlocked_doors(things): the number of unlocked doors among $unlocked_doors
    times_mutated(things): the number of times $times_mutated has mutated

- words: things
  are:
    # Nothing else is attacked.
    defender_of(things): the player who defends $defender_of

- words: condition
  are:
    hit_since_last_turn: you've been dealt combat damage since your last turn
    activating_now(text): you're activating a $activating_now ability
