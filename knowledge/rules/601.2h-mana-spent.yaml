# Which mana was spent to cast a spell. A permanent remembers it from the spell that it was.
- version: 2

- rule: mana-spent-is-noted
  cites: [601.2h, 400.7d]
  says: Abilities can ask which mana was spent to cast a spell.
  when:
    - someone spends $amount $type mana from $origin so that $spell is cast
  then:
    - in addition, $amount $type mana from $origin was spent to cast $spell

- rule: mana-spent-to-activate-is-noted
  cites: [602.2b, 601.2h]
  says: An ability can ask which mana was spent to activate it.
  when:
    - someone spends $amount $type mana from $origin so that an ability of something is activated as $ability
    - there is $ability
  then:
    - in addition, $amount $type mana from $origin was spent to cast $ability

- keyword: sunburst
  cites: [702.44a, 702.44b]
  says: With sunburst it enters with a counter for each color of mana spent on it, +1/+1 for a creature and else charge.
  means:
    - {enters_with: +1/+1, amount: {colors_spent: self}, if: {check: self, is: printed_creature}}
    - {enters_with: charge, amount: {colors_spent: self}, if: {check: self, is: {not: printed_creature}}}
