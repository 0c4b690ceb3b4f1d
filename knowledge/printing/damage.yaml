# Damage that several deal, that a player takes by choice, and shields that are divided.
- version: 2

- form: clause
  prints:
    <^subject s> each <plural>deal* damage equal to their power to <things t>: {damage: {power: {that: dealer}}, to: $t, from: $s}
    prevent the next <amount n> damage that would be dealt this turn to <things t>, divided as you choose:
      {shield_among: self, on: $t, amount: $n, divided: yes}

- form: action
  prints:
    have* <this> deal <amount n> damage to <them>: {damage: $n, to: actor, from: self}

- form: things
  prints:
    <things p> or a planeswalker that player controls: {choose: {any: [player, planeswalker]}, among: {same_side_as: $p}}
