- version: 2

- settings: {starting_life: 30}

- keyword: Scald N
  means: Whenever this creature attacks, defending player loses N life.

- house_rule: Wake
  text: Whenever a creature you control dies, you gain 1 life.

- withdraw: legend-rule

- sentence: $player is badly poisoned
  if: [$player has $n poison counters, $n is at least 20]

- rule: twenty-poison
  replaces: ten-poison
  says: A player with twenty or more poison counters loses.
  when: [$player is badly poisoned]
  then: [$player loses the game]

- table: discounts
  cites: house rule
  says: Some spells cost less.
  columns: [name, mana]
  rows: [[Steam Hound, "{1}"]]
  when: [a player is casting $spell, $spell is named $name]
  cases:
    - when: [$spell is red]
      then: [a rule about $spell takes $mana off the cost]

- ruling: scald-needs-no-damage
  cites: 508.1m
  says: It triggers on attacking.
  cards: {Steam Hound: 2026-01-10}
  explains: [$trigger of $this has triggered]

- {card: Steam Hound, cost: 1R, type_line: Legendary Creature - Dog, pt: 2/2, text: Scald 3}
