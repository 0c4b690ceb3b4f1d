# Searching, ordering and drawing from a library, and instructions that are repeated.
- version: 1

- words: instruction
  are:
    # It is followed once more whenever it has reached an `again`.
    process(instruction*): $process
    again: repeat this process
    at_will(instruction*) cost(instruction*): as many times as you choose, you may $cost to $at_will
    put_in_order(things): put $put_in_order on top of the library in any order
    to_either_end(things): the owners of $to_either_end put each on the top or the bottom of their libraries
    return_on_untapping(things): return $return_on_untapping to its owner's hand as you next untap your permanents
    # Steps of the instructions above.
    place_on_top(things): place $place_on_top on top of the library
    part_at_the_ends(things) raised(things): put $raised on top, and the rest of $part_at_the_ends on the bottom

- words: ability
  are:
    searches_top(number) who(filter): $who searches only the top $searches_top cards of a library
    on_show(hand|top card) who(filter): $who plays with the $on_show revealed
    scries_more(amount) who(filter): $who scries $scries_more in place of that amount
    surveils_more(amount) who(filter): $who surveils $surveils_more in place of that amount
    draws_to_scry(filter): $draws_to_scry draws cards in place of scrying
    returns_on_untapping(things): $returns_on_untapping returns to its owner's hand as you untap

- words: filter
  are:
    # Only in a `choose` or `search` of any number: a different thing is picked for each member of an `any`.
    one_of_each(filter): one for each of $one_of_each
    near_the_top(number): among the top $near_the_top cards, if it is in a library
    drawn_this_turn: drawn this turn
    put_in_by(things): put onto the battlefield with $put_in_by
    able_to_enchant(things): that could enchant $able_to_enchant

- words: event
  are:
    explores_a(filter) other(filter): $explores_a explores $other

- words: amount
  are:
    third(amount) round(up|down): a third of $third, rounded $round

# These ask about the event in hand.
- words: condition
  are:
    by_drawing: it is drawn
    by_an_effect: an effect causes it
    by_their_own_effect: a spell or ability of that player causes it

- {context: again, holds: flag, says: the process is to be repeated}
