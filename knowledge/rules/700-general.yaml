- version: 2

- rule: no-mode-twice
  cites: 700.2d
  says: The same mode is picked more than once only where the text allows it.
  explains:
    - the rules refuse $object because something
  when:
    - the modes of $object don't fit

- rule: mode-was-chosen-before
  cites: 700.2b
  says: A mode that the text rules out, because it was chosen for this very object, can't be chosen.
  when:
    - $object offers the modes $modes, each once $span
    - $mode was chosen for $object in turn $then
    - $mode is among $modes in place $place
    - any:
        - $span is "ever"
        - it is the something step of turn $then
    - $number is $place plus 1
  then:
    - mode $number has been chosen before

- rule: another-player-chooses
  cites: [700.2e, 601.7, 601.7a]
  says: The text may have another player choose a mode or a target, and the controller says which of them does.
  when:
    - the text has a player such as $player choose
    - $player has not lost
  then:
    - $player may be the one to choose
