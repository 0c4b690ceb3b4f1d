# Creatures that enter attacking or blocking, and other words of combat.
- version: 2

- form: tokens
  prints:
    <count_each n?> <token t> <that_is n?> tapped and attacking <things p>: {create: $t, count: $n, tapped: yes, attacking: $p}
    <count_each n?> <token t> <that_is n?> blocking <things p>: {create: $t, count: $n, blocking: $p}

- form: things
  prints:
    <things p> or a planeswalker they control: {same_side_as: $p}

- form: arrival
  prints:
    <onto t> the battlefield tapped and attacking <things p>: {move: $t, to: battlefield, tapped: yes, attacking: $p}
