# Cards for the scenarios on continuous effects.
- version: 1

- {card: Roaming Chassis, cost: "{2}", types: [Artifact], subtypes: [Vehicle], power: 3, toughness: 2, abilities: [living metal]}
- {card: Sudden Turn, cost: "{1}", types: [Instant], abilities: [spell: [transform: {target: creature}]]}
- card: Solar Tutor
  cost: "{1}"
  types: [Enchantment]
  abilities: [{affects: {each: creature, in: stack, of: you}, with: [gain: flanking]}]
- {card: Loud Herald, cost: "{1}", types: [Artifact], abilities: [{whenever: {cast: self}, do: [draw: 1]}]}

# Files of version 1 may ask which requirements a declaration obeys.
- {card: Contrary Idol, types: [Artifact]}
- rule: no-one-obeys-the-idol
  cites: house rule
  says: With this on the table, no declaration may obey a requirement.
  when: [called: {object: $idol, name: Contrary Idol}, obeyed: _]
  then: [forbidden: {subject: $idol, reason: it obeys a requirement}]

- card: Late Gift
  cost: "{0}"
  types: [Sorcery]
  abilities:
    - spell:
        - note: {target: opponent, as: friend}
        - effect:
            whenever: {step: end}
            do: [{effect: {affects: {each: creature, of: you}, with: [control: {that: friend}]}}]
          once: yes
- card: Wellspring Sigil
  types: [Artifact]
  abilities: [{cost: [tap_symbol], do: [{emblem: [{cost: [{pay_life: 5}], do: [{add: "{C}"}]}]}]}]
