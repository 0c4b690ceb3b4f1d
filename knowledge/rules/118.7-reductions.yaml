# Taking one reduction off a cost: its symbols one at a time, and then its generic mana.
- version: 2

- rule: phyrexian-reduction
  cites: 118.7f
  says: A reduction by a Phyrexian symbol is one by a mana of its color.
  when:
    - the cost is reduced by $symbol
    - $symbol is the Phyrexian symbol of $color
  then:
    - a reduction by $symbol is one by $color

- rule: snow-reduction
  cites: 118.7g
  says: A reduction by snow mana is one by that much generic mana.
  when:
    - the cost is reduced by "S"
  then:
    - a reduction by "S" is one by "1"

- rule: reduction-of-a-type-that-is-not-there
  cites: 118.7b
  says: A reduction by a type of mana that the cost does not ask for comes off the generic mana.
  when:
    - any:
        - the cost is reduced by $symbol
        - a reduction by something is one by $symbol
    - the cost starts at $cost
    - not: $symbol is among the mana types of $cost
  then:
    - what is left of a reduction by $symbol comes off the generic mana

- rule: reduction-beyond-the-colored-mana
  cites: 118.7c
  says: What is left of a colored reduction, once that color is used up, comes off the generic mana.
  when:
    - any:
        - the cost is reduced by $symbol
        - a reduction by something is one by $symbol
    - the cost starts at $cost
    - $symbol is among the colors in $cost
  then:
    - what is left of a reduction by $symbol comes off the generic mana

- rule: reduction-beyond-the-colorless-mana
  cites: 118.7d
  says: What is left of a colorless reduction, once the colorless mana is used up, comes off the generic mana.
  when:
    - the cost is reduced by "C"
    - the cost starts at $cost
    - '"C" is among the mana types of $cost'
  then:
    - what is left of a reduction by "C" comes off the generic mana
