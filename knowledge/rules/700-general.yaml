- version: 2

- rule: no-mode-twice
  cites: 700.2d
  says: The same mode is picked more than once only where the text allows it.
  explains:
    - the rules refuse $object because something
  when:
    - the modes of $object don't fit

- rule: mode-is-remembered
  cites: 700.2b
  says: A mode is chosen as the ability is put on the stack, and counts as chosen whether or not that resolves.
  when:
    - taking_modes: {object: $object, modes: $modes}
    - $mode is among $modes
    - it is the something step of turn $turn in the turn of $player
  then:
    - proposes: {event: {sets: {mode_taken: $object, mode: $mode, turn: $turn}, player: $player}}

- rule: mode-was-chosen-before
  cites: 700.2b
  says: A mode that the text rules out, because it was chosen for this very object, can't be chosen.
  when:
    - announcing: {part: {modes: $modes, fresh: $span}, context: $context}
    - mode_taken: {object: $context.self, mode: $mode, turn: $then}
    - $mode is among $modes in place $place
    - any:
        - $span is "ever"
        - it is the something step of turn $then
  then:
    - spent_mode: {number: = $place + 1}

- rule: another-player-chooses
  cites: [700.2e, 601.7, 601.7a]
  says: The text may have another player choose a mode or a target, and the controller says which of them does.
  when:
    - announcing: {part: $part, context: $context}
    - each: {of: $part.chooser, in: $context, is: $player}
  then:
    - may_be_asked: $player
