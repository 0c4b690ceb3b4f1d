# Omens. The source of the bundle lacks them, and an import replaces them.
- version: 1

- second_face: Absorb Essence
  cost: "{1}{W}"
  types: [Instant]
  subtypes: [Omen]
  abilities:
    - spell:
        - {effect: {affects: {target: creature}, with: [{boost: [2, 2]}, {gain: lifelink}, {gain: hexproof}]}, until: end_of_turn}

- second_face: Charring Bite
  cost: "{1}{R}"
  types: [Sorcery]
  subtypes: [Omen]
  abilities: [spell: [{damage: 5, to: {target: [creature, {not: {has: flying}}]}, from: self}]]

- second_face: Chilling Screech
  cost: "{1}{U}"
  types: [Instant]
  subtypes: [Omen]
  abilities: [{spell: [{counter: {target: [spell, {mana_value: {at_most: 2}}], in: stack}}]}]

- second_face: Claim Territory
  cost: "{2}{G}"
  types: [Sorcery]
  subtypes: [Omen]
  abilities:
    - spell:
        - {search: [basic, {subtype: Forest}, card], count: 2, up_to: yes, as: found}
        - {reveal: {that: found}}
        - {move: {choose: card, among: {unmoved: {that: found}}}, to: battlefield, tapped: yes}
        - {move: {unmoved: {that: found}}, to: hand}
        - shuffle

- second_face: Coil and Catch
  cost: "{3}{U}"
  types: [Instant]
  subtypes: [Omen]
  abilities: [spell: [{draw: 3}, {discard: {choose: card, in: hand, of: actor, count: 1}}]]

- second_face: Dusk Sight
  cost: "{1}{B}"
  types: [Sorcery]
  subtypes: [Omen]
  abilities: [{spell: [{put_counters: +1/+1, on: {target: creature, up_to: yes}, amount: 1}, {draw: 1}]}]

- second_face: Dynamic Soar
  cost: "{2}{G}"
  types: [Sorcery]
  subtypes: [Omen]
  abilities: [spell: [{put_counters: +1/+1, on: {target: creature, of: you}, amount: 3}]]

- second_face: Exude Toxin
  cost: "{X}{B}{B}"
  types: [Sorcery]
  subtypes: [Omen]
  abilities:
    - spell:
        - {effect: {affects: {each: [creature, {not: {subtype: Dragon}}]}, with: [{boost: [{minus: [0, X]}, {minus: [0, X]}]}]}, until: end_of_turn}

- second_face: Flush Out
  cost: "{1}{R}"
  types: [Sorcery]
  subtypes: [Omen]
  abilities:
    - spell: [{discard: {choose: card, in: hand, of: actor}, as: discarded}, {if: {did: discarded}, then: [{draw: 2}]}]

- second_face: Petty Revenge
  cost: "{1}{B}"
  types: [Sorcery]
  subtypes: [Omen]
  abilities: [{spell: [{destroy: {target: [creature, {power: {at_most: 3}}]}}]}]

- second_face: Roost Seek
  cost: "{G}"
  types: [Sorcery]
  subtypes: [Omen]
  abilities: [spell: [{search: [basic, land, card], as: found}, {reveal: {that: found}}, {move: {that: found}, to: hand}, shuffle]]

- second_face: Signaling Roar
  cost: "{1}{W}"
  types: [Sorcery]
  subtypes: [Omen]
  abilities:
    - {spell: [{create: {name: "", types: [Creature], subtypes: [Soldier], colors: [W], power: 2, toughness: 2}}]}

- second_face: Skimming Strike
  cost: "{1}{U}"
  types: [Instant]
  subtypes: [Omen]
  abilities: [spell: [{tap: {target: creature, up_to: yes}}, {draw: 1}]]
