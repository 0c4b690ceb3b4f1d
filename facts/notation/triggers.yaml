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
    paired_with(things): the creature paired with $paired_with

- words: amount
  are:
    times_resolved: the number of times this ability has resolved this turn
    times_activated: the number of times this ability has been activated this turn

- words: condition
  are:
    of_mana_ability: it is a mana ability
    this_combat(event): this combat, $this_combat

- words: instruction
  are:
    # A reflexive trigger for each of some things that were just affected.
    trigger(instruction*) for?(things): a trigger[ for each of $for] to $trigger
    once_this_turn: do this only once each turn
