# What an effect puts off until later, and what it leaves where it was.
- version: 2

- form: later
  prints:
    at the beginning of the next turn's <step s>: {step: $s, provided: in_a_later_turn}

- form: thing
  prints:
    whatever of <^things t> has not been moved: {left_behind: $t}

- form: amount
  prints:
    that card's mana value: {value_as_a_card: $_}
