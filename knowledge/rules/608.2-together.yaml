# Choices during a resolution, and what several players or several objects do at once.
- version: 1

# The game tries whatever must be possible, on a copy of the table.
- rule: option-must-be-possible
  cites: 608.2d
  says: A player can't choose to do the impossible, which matters when something hangs on the choice.
  when:
    - on_offer: {instruction: {may: $steps, whole: $may}}
    - test: $may.then or $may.else or $may.as
  then:
    - must_be_possible: {instructions: "= listed($steps)[:1]"}

- rule: way-must-be-possible
  cites: 608.2d
  says: Of several things to do, a player can choose only one that is possible.
  when: [on_offer: {instruction: {either: $ways}}, member: {of: $ways, is: $way}]
  then: [must_be_possible: {instructions: $way}]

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

# Each with the key of an amount that adds up, and the keys of the things that keep amounts apart.
- rule: actions-that-can-be-simultaneous
  cites: 608.2f
  says: These actions can be taken on several players or objects at once.
  when:
    - member:
        of:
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
        is: [$word, $amount, $apart]
  then:
    - simultaneous: {word: $word, amount: $amount, apart: $apart}

- rule: done-for-all-at-once
  cites: 608.2f
  says: What is done for each of several things is done for all at once, unless it has to go one at a time.
  when:
    - asked_for_each: $steps
    - test: "'choose' not in words($steps) and (len($steps) < 2 or not names_given($steps))"
    - not:
        - member: {of: $steps, is: $step}
        - any: [test: not is_term($step) or $step.divided, not: {simultaneous: = head($step)}]
  then:
    - all_at_once: $steps
