# Wordings about when an ability triggers, and about what an effect has moved or left.
- version: 2

- form: later
  prints:
    at the beginning of the next turn's <step s>: {step: $s, provided: in_a_later_turn}

- form: thing
  prints:
    <one_only t><^things t>, if it's still there,: {left_behind: $t}
    <plural>those of <things t> that are still there: {left_behind: $t}

- form: amount
  prints:
    that card's mana value: {value_as_a_card: $_}

- form: event
  prints:
    one or more players <plural>discard* <batch f>: {discarded: $f, player: player, together: yes}
    one or more players <plural>sacrifice* <batch f>: {sacrificed: $f, player: player, together: yes}
    one or more opponents <plural>lose* life: {loses_life: opponent, together: yes}
