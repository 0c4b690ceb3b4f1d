# Choices during a resolution, and what several players or several objects do at once.
- version: 2

- rule: option-must-be-possible
  cites: 608.2d
  says: A player can't choose to do the impossible, which matters when something hangs on the choice.
  when:
    - a player may choose to $instruction
    - $instruction reads "may $steps"
    - $instruction has a consequence, alternative or label
    - $first is the first of $steps
  then:
    - a player may choose to $first along with nothing only if that can be done

- rule: way-must-be-possible
  cites: 608.2d
  says: Of several things to do, a player can choose only one that is possible.
  when:
    - a player may choose to "one of $ways"
    - $way is among $ways
    # What is done to all of a kind can be chosen though there are none, or some are immune.
    - test: head(subject($way)) != 'each'
  then:
    - a player may choose to $way only if that can be done

- rule: players-act-in-step
  cites: 608.2e
  says: Players who do several things all do the first together, and then the second.
  when:
    - asked_of_several: {instruction: {do: $steps, whole: $instruction}}
    # A step with an actor of its own, or with an outcome that another needs, has to be taken player by player.
    - test: len(listed($steps)) == 1 or not names_given($instruction)
    - not: [member: {of: $steps, is: $step}, test: $step.by != null]
  then:
    - in_step: $instruction

- rule: players-decide-in-turn
  cites: [608.2e, 101.4]
  says: Players make their choices in turn order, and then all act together.
  when:
    - asked_of_several: $instruction
    - test: head($instruction) in ('may', 'pay')
    - test: sorted(keys($instruction)) == ('by', 'may') or not names_given(but($instruction, 'as', null))
  then:
    - decided_in_turn: $instruction

- table: actions-that-can-be-simultaneous
  cites: 608.2f
  says: These actions can be taken on several players or objects at once.
  columns: [word, amount, apart]
  rows:
    - [move, null, []]
    - [exile, null, []]
    - [destroy, null, []]
    - [sacrifice, null, []]
    - [tap, null, []]
    - [untap, null, []]
    - [add, null, []]
    - [create, count, []]
    - [gain_life, gain_life, []]
    - [lose_life, lose_life, []]
    - [draw, draw, []]
    - [mill, mill, []]
    - [damage, damage, [to, from]]
    - [put_counters, amount, [on]]
  then:
    - $word can be done to several at once, adding up $amount and keeping $apart apart
