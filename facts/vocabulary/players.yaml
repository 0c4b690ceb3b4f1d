# Players who have left the game, and what else the turn and state-based actions keep note of.
- version: 1

- {fact: departed, fields: [player], says: $player has left the game}
- {fact: turn_missed, fields: [player], says: a turn of $player would have begun}
- {fact: has_emblem, fields: [player, ability], says: $player owns an emblem with $ability, quiet: yes}
- {fact: still_asked, fields: [player, word], says: a choice of the kind $word still falls to $player, quiet: yes}
# `controller` is that of the object which asks for the choice, and nothing where a rule does.
- {fact: choice_falls_to, fields: [player, controller], says: "a choice falls to $player[, for an object of $controller]", quiet: yes}
- {fact: may_stand_in, fields: [player, picker], says: $picker may have $player make the choice}

- {fact: cut_short, fields: [player], says: $player has ended the turn, quiet: yes}
- {fact: busy_cleanup, fields: [player], says: players have had priority in the cleanup step of $player, quiet: yes}
- {fact: step_repeats, fields: [], says: the step is to be repeated}
- {fact: world_tie, fields: [object], says: $object became a world permanent along with another, on_leaving: ends}
