# Limits on which modes are chosen, and by whom.
- version: 2

- form: mode_count
  prints:
    <mode_count m> that hasn't been chosen: {+: $m, fresh: ever}
    <mode_count m> that hasn't been chosen this turn: {+: $m, fresh: this_turn}
    <mode_count m> at random: {+: $m, at_random: yes}
    <mode_count m>. Each mode must target a different player: {+: $m, apart: yes}
    you may <mode_count m>: {+: $m, optional: yes}
    have <player p> <mode_count m>: {+: $m, chooser: $p}
