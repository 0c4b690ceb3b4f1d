# Comparisons, counts of kinds, and looking back at what happened.
- version: 2

- words: amount
  are:
    greater(amount*): the greater of $greater
    lesser(amount*): the lesser of $lesser
    counter_kinds(things): the number of kinds of counters on $counter_kinds
    type_words(things): the number of supertypes, card types and subtypes of $type_words
    most_alike(things): the greatest number of $most_alike that have a creature type in common
    # It is worked out as the spell becomes cast, and is 0 for a copy.
    as_cast(amount): $as_cast as you cast this spell
    # In a trigger: the like events of this turn that came before its own.
    earlier(event): the number of times earlier this turn that $earlier
    times_tempted: the number of times that the Ring has tempted you
    toxic_value(things): the total toxic value of $toxic_value

- words: condition
  are:
    # The amount is measured for each player as {that: candidate}.
    ahead_in(amount) who(things): $who is ahead of each other player in $ahead_in
    happened_last_turn(event): last turn, $happened_last_turn
    # Only for the "if" of an attack trigger.
    attacked_with_power(filter): you attacked with creatures with total power $attacked_with_power this combat
    chose_bearer(filter): you chose $chose_bearer as your Ring-bearer
    shield_is_spent: the regeneration shield that this ability made has been used

- words: filter
  are:
    parity(things): of the chosen quality, $parity
    cast_this_turn: that was cast this turn
    # These two test an ability on the stack.
    from_source(filter): from $from_source
    loyalty_ability: that is a loyalty ability
    # The notation does not tell partner from the abilities like it, so an answer that rests on this has a caveat.
    partnered: with partner

- words: things
  are:
    source_of(things): the source of $source_of
    convokers_of(things): each creature that convoked $convokers_of
    aimed_at_on_entering: the player that this targeted as it entered

- words: event
  are:
    chooses_bearer(filter): $chooses_bearer is chosen as a Ring-bearer[ by $player]
    forages(filter): $forages forages
    championed(filter) other?(filter): $championed is championed[ with $other]
