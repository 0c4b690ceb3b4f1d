# Extra turns and phases, and control of another player.
- version: 1

- words: instruction
  are:
    # `then` is done as the turn begins, and never if it is skipped.
    extra_turn_for(things) then(instruction*): $extra_turn_for takes an extra turn; as it begins, $then
    # `then` is a trigger at the start of the combat phase that is added.
    after_second_main(step*) then?(instruction*): after the second main phase come $after_second_main[; at that combat, $then]

- words: condition
  are:
    in_extra_turn: it is an extra turn

- words: ability
  common: from?(zone*) while?(condition)
  are:
    controls_player(things) then_extra_turn?(flag): you control $controls_player
    controls_searchers(filter): you control $controls_searchers while they search their library
    may_skip(text) then(instruction*): you may skip your $may_skip; if you do, $then
