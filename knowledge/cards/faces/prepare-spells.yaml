# Prepare spells. The source of the bundle lacks them, and an import replaces them.
- version: 1

- second_face: Ancestral Recall
  cost: "{U}"
  types: [Instant]
  abilities: [{spell: [{draw: 3, by: {target: player}}]}]

- second_face: Boltwave
  cost: "{R}"
  types: [Sorcery]
  abilities: [{spell: [{damage: 3, to: {each: opponent}, from: self}]}]

- second_face: Braingeyser
  cost: "{X}{U}{U}"
  types: [Sorcery]
  abilities: [{spell: [{draw: X, by: {target: player}}]}]

- second_face: Brainstorm
  cost: "{U}"
  types: [Instant]
  abilities: [{spell: [{draw: 3}, {move: {choose: card, count: 2, in: hand, of: you}, to: library, position: top}]}]

- second_face: Careful Study
  cost: "{U}"
  types: [Sorcery]
  abilities: [{spell: [{draw: 2}, {discard: {choose: card, in: hand, of: actor, count: 2}}]}]

# The search for mana does not look at an effect that offers some, so the notation can't say this yet.
- second_face: Channel
  cost: "{G}{G}"
  types: [Sorcery]
  abilities: [{spell: [{unread: effect, untargeted: yes, may_affect: [mana]}]}]

- second_face: Demonic Tutor
  cost: "{1}{B}"
  types: [Sorcery]
  abilities: [{spell: [{search: card, as: found}, {move: {that: found}, to: hand}, shuffle]}]

- second_face: Exsanguinate
  cost: "{X}{B}{B}"
  types: [Sorcery]
  abilities: [{spell: [{lose_life: X, by: {each: opponent}, as: lost}, {gain_life: {that: lost}}]}]

- second_face: Jump
  cost: "{U}"
  types: [Instant]
  abilities: [{spell: [{effect: {affects: {target: creature}, with: [{gain: flying}]}, until: end_of_turn}]}]

- second_face: Lightning Bolt
  cost: "{R}"
  types: [Instant]
  abilities: [{spell: [{damage: 3, to: {target: any_target}, from: self}]}]

- second_face: Raise Dead
  cost: "{B}"
  types: [Sorcery]
  abilities: [{spell: [{move: {target: [creature, card], in: graveyard, of: you}, to: hand}]}]

- second_face: Rampant Growth
  cost: "{1}{G}"
  types: [Sorcery]
  abilities:
    - {spell: [{search: [basic, land, card], as: found}, {move: {that: found}, to: battlefield, tapped: yes}, shuffle]}

- second_face: Reanimate
  cost: "{B}"
  types: [Sorcery]
  abilities:
    - spell: [{move: {target: [creature, card], in: graveyard, as: it}, to: battlefield}, {lose_life: {mana_value: {that: it}}}]

- second_face: Regrowth
  cost: "{1}{G}"
  types: [Sorcery]
  abilities: [{spell: [{move: {target: card, in: graveyard, of: you}, to: hand}]}]

- second_face: Replenish
  cost: "{3}{W}"
  types: [Sorcery]
  abilities: [{spell: [{move: {each: [enchantment, card], in: graveyard, of: you}, to: battlefield}]}]

- second_face: Secret Rendezvous
  cost: "{1}{W}{W}"
  types: [Sorcery]
  abilities: [{spell: [{draw: 3, by: [you, {target: opponent}]}]}]

- second_face: Seething Song
  cost: "{2}{R}"
  types: [Instant]
  abilities: [{spell: [{add: "{R}{R}{R}{R}{R}"}]}]

- second_face: Sign in Blood
  cost: "{B}{B}"
  types: [Sorcery]
  abilities: [{spell: [{do: [{draw: 2}, {lose_life: 2}], by: {target: player}}]}]

- second_face: Stream of Life
  cost: "{X}{G}"
  types: [Sorcery]
  abilities: [{spell: [{gain_life: X, by: {target: player}}]}]

- second_face: Swords to Plowshares
  cost: "{W}"
  types: [Instant]
  abilities:
    - {spell: [{exile: {target: creature, as: it}}, {gain_life: {power: {that: it}}, by: {controller_of: {that: it}}}]}

- second_face: Wheel of Fortune
  cost: "{2}{R}"
  types: [Sorcery]
  abilities: [{spell: [{do: [{discard: {each: card, in: hand, of: actor}}, {draw: 7}], by: {each: player}}]}]
