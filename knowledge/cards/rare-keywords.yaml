# Cards with a keyword, or a form of one, that no other card has.
- version: 2

- card: Space Beleren
  cost: "{2}{W}{U}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Jace]
  loyalty: 3
  abilities:
    - space sculptor
    - cost: [{loyalty: 1}]
      do:
        - effect:
            cant:
              - {blocked_by: [creature, {in_sector: alpha}], other: {not: {in_sector: alpha}}}
              - {blocked_by: [creature, {in_sector: beta}], other: {not: {in_sector: beta}}}
              - {blocked_by: [creature, {in_sector: gamma}], other: {not: {in_sector: gamma}}}
          until: end_of_turn
    - cost: [{loyalty: -1}]
      do:
        - {note: {choose: {one_among: [alpha, beta, gamma]}}, as: sector}
        - {put_counters: "+1/+1", on: {each: [creature, {in_sector: {that: sector}}]}, amount: 1}
    - cost: [{loyalty: -5}]
      do:
        - {note: {choose: {one_among: [alpha, beta, gamma]}}, as: sector}
        - {destroy: {each: [creature, {in_sector: {that: sector}}]}}

- card: Oscorp Industries
  types: [Land]
  abilities:
    - {enters_tapped: self}
    - {whenever: [{enters: self, from: graveyard}], do: [{lose_life: 2}]}
    - {cost: [tap_symbol], do: [{add: {one_of: ["{U}", "{B}", "{R}"]}}]}
    - {may_play: self, from: graveyard, while: {happened: {discarded: self, player: you}}}
