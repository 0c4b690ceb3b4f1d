# What the rules tell the game about a roll of dice.
- version: 1

- fact: dice_to_roll
  fields: [number, sides, ignored, bonus]
  says: $number dice of $sides sides are rolled, ignoring the lowest $ignored and adding $bonus
  told:
    ignored=0: $number <number:die is|dice are> rolled
    otherwise: $number dice are rolled, and the lowest $ignored <ignored:is|are> ignored
- fact: may_shift_roll
  fields: [source, id, ability, context]
  says: $source may change the result
