# Words for the combat phase.
- version: 1

- words: things
  are:
    same_side_as(things): $same_side_as or a planeswalker they control

- words: condition
  are:
    first_combat: no combat phase of this turn has reached its end
    blocks_not_skipped: the declare blockers step was not skipped

- words: instruction
  are:
    be_blessed: get the city's blessing
    equip_planeswalker(things): attach this to $equip_planeswalker as though it were a creature
    aim_attack(things) among(things): choose which of $among $aim_attack attacks

- words: ability
  are:
    equip planeswalker(instruction*): equip planeswalker $value
