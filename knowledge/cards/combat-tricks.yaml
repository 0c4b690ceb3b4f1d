# Cards that change who attacks or blocks what, or how combat damage is assigned, in words of their own.
- version: 1

- card: Portal Manipulator
  cost: "{2}{W/U}{W/U}"
  types: Creature
  subtypes: [Human, Wizard]
  power: 3
  toughness: 2
  abilities:
    - flash
    - whenever: {enters: self, provided: {during: attackers}}
      do:
        - {note: {target: player, as: foe}}
        - start_attacking: {target: [attacking, creature, {not: {controller: {is: {that: foe}}}}], count: any}
          against: {that: foe}

- card: Balduvian Warlord
  cost: "{3}{R}"
  types: Creature
  subtypes: [Human, Barbarian]
  power: 3
  toughness: 2
  abilities:
    - cost: [tap_symbol]
      do:
        - {note: {target: [blocking, creature], as: blocker}}
        - {undo_block: {that: blocker}}
        - {start_blocking: {that: blocker}, against: {choose: [attacking, creature]}}
      only: [{if: {during: blockers}}]

- card: Defensive Formation
  cost: "{W}"
  types: Enchantment
  abilities:
    - {divides_damage_of: [creature, {attacking_at: you}]}
