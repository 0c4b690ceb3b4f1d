# Adventures, Omens and other halves that are cast, which the source of the bundle lacks. An import replaces them.
- version: 1

- second_face: Stomp
  cost: "{1}{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {effect: {unpreventable: {deals_damage: anything}}, until: end_of_turn}
        - {damage: 2, to: {target: any_target}, from: self}

- second_face: Embereth Blaze
  cost: "{1}{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{damage: 2, to: {target: any_target}, from: self}]]

- second_face: Blow Off Steam
  cost: "{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{damage: 1, to: {target: any_target}, from: self}]]

- second_face: Vantress Visions
  cost: "{1}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{copy_spell: {target: ability, in: stack, of: you}, new_targets: yes}]]

- second_face: Birthright Boon
  cost: "{1}{W}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {search: {subtype: [Aura, Equipment]}, as: found}
        - {reveal: {that: found}}
        - {move: {that: found}, to: hand}
        - shuffle

- second_face: Can't Wake Up
  cost: "{1}{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{mill: 4, by: {target: player}}]]

- second_face: Venture Deeper
  cost: "{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{mill: 4, by: {target: player}}]]

- second_face: Ysgard's Call
  cost: "{X}{W}{W}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {create: {name: Soldier Token, types: [Creature], subtypes: [Soldier], colors: [W], power: 1, toughness: 1}, count: X}

- second_face: Fungus Frolic
  cost: "{2}{G}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {create: {name: Saproling Token, types: [Creature], subtypes: [Saproling], colors: [G], power: 1, toughness: 1}, count: 2}

- second_face: Heart's Desire
  cost: "{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {create: {name: Human Token, types: [Creature], subtypes: [Human], colors: [W], power: 1, toughness: 1}}

- second_face: Rider in Need
  cost: "{2}{W}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {create: {name: Knight Token, types: [Creature], subtypes: [Knight], colors: [W], power: 2, toughness: 2, abilities: [vigilance]}}

- second_face: Welcome Home
  cost: "{5}{G}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {create: {name: Bear Token, types: [Creature], subtypes: [Bear], colors: [G], power: 2, toughness: 2}, count: 3}

- second_face: Treats to Share
  cost: "{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{create: {predefined: Food}}]]

- second_face: Psionic Pulse
  cost: "{2}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{counter: {target: [spell, {not: creature}], in: stack}}]]

- second_face: Mesmeric Glare
  cost: "{2}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{counter: {target: [spell, {mana_value: {at_most: 3}}], in: stack}}]]

- second_face: Dread Whispers
  cost: "{1}{B}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{draw: 1}, {lose_life: 1}]]

- second_face: Profane Insight
  cost: "{2}{B}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{draw: 1}, {lose_life: 1}]]

- second_face: Bear Down
  cost: "{1}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{destroy: {target: {any: [artifact, enchantment]}}}]]

- second_face: Battle Display
  cost: "{R}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{destroy: {target: artifact}}]]

- second_face: Chop Down
  cost: "{2}{W}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{destroy: {target: [creature, {power: {at_least: 4}}]}}]]

- second_face: Cast Off
  cost: "{3}{W}{W}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{destroy: {each: [creature, {not: {subtype: Giant}}]}}]]

- second_face: Capsizing Wave
  cost: "{1}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{move: {target: creature}, to: hand}]]

- second_face: Steam Clean
  cost: "{1}{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{move: {target: [permanent, {not: land}]}, to: hand}]]

- second_face: Usher to Safety
  cost: "{W}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{move: {target: permanent, of: you}, to: hand}]]

- second_face: Plant Beans
  cost: "{1}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{effect: {extra_lands: 1, who: you}, until: end_of_turn}]]

- second_face: Bind Spirit
  cost: "{1}{B}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{move: {target: creature, in: graveyard, of: you}, to: hand}]]

- second_face: Alter Fate
  cost: "{1}{B}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{move: {target: creature, in: graveyard, of: you}, to: hand}]]

- second_face: Sand Augury
  cost: "{1}{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{scry: 1}, {draw: 1}]]

- second_face: Seasonal Ritual
  cost: "{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{add: {one_type: any_color}}]]

- second_face: Dizzying Swoop
  cost: "{1}{W}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{tap: {target: creature, count: 2, up_to: yes}}]]

- second_face: Boulder Rush
  cost: "{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{effect: {affects: {target: creature}, with: [{boost: [2, 0]}]}, until: end_of_turn}]]

- second_face: Gift of the Fae
  cost: "{1}{W}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{effect: {affects: {target: creature}, with: [{boost: [2, 1]}, {gain: flying}]}, until: end_of_turn}]]

- second_face: Oaken Boon
  cost: "{3}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{put_counters: +1/+1, on: {target: creature}, amount: 2}]]

- second_face: Harvest Fear
  cost: "{3}{B}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{discard: {choose: card, in: hand, of: actor, count: 2}, by: {target: opponent}}]]

- second_face: Haggle
  cost: "{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{pay: [{discard: {choose: card, in: hand, of: actor, count: 1}}], then: [{draw: 1}]}]]

- second_face: Coil and Catch
  cost: "{3}{U}"
  types: [Instant]
  subtypes: [Omen]
  abilities: [spell: [{draw: 3}, {discard: {choose: card, in: hand, of: actor, count: 1}}]]

- second_face: Roost Seek
  cost: "{G}"
  types: [Sorcery]
  subtypes: [Omen]
  abilities: [spell: [{search: [basic, land], as: found}, {reveal: {that: found}}, {move: {that: found}, to: hand}, shuffle]]

- second_face: Exude Toxin
  cost: "{X}{B}{B}"
  types: [Sorcery]
  subtypes: [Omen]
  abilities:
    - spell:
        - {effect: {affects: {each: [creature, {not: {subtype: Dragon}}]}, with: [{boost: [{minus: [0, X]}, {minus: [0, X]}]}]}, until: end_of_turn}

- second_face: Dynamic Soar
  cost: "{2}{G}"
  types: [Sorcery]
  subtypes: [Omen]
  abilities: [spell: [{put_counters: +1/+1, on: {target: creature, of: you}, amount: 3}]]

- second_face: Skimming Strike
  cost: "{1}{U}"
  types: [Instant]
  subtypes: [Omen]
  abilities: [spell: [{tap: {target: creature, up_to: yes}}, {draw: 1}]]

- second_face: Charring Bite
  cost: "{1}{R}"
  types: [Sorcery]
  subtypes: [Omen]
  abilities: [spell: [{damage: 5, to: {target: [creature, {not: {has: flying}}]}, from: self}]]

- second_face: Absorb Essence
  cost: "{1}{W}"
  types: [Instant]
  subtypes: [Omen]
  abilities:
    - spell:
        - {effect: {affects: {target: creature}, with: [{boost: [2, 2]}, {gain: lifelink}, {gain: hexproof}]}, until: end_of_turn}

- second_face: Dawn
  cost: "{3}{W}{W}"
  types: [Sorcery]
  abilities: [aftermath, spell: [{move: {each: [creature, {power: {at_most: 2}}], in: graveyard, of: you}, to: hand}]]

- second_face: Ribbons
  cost: "{X}{B}{B}"
  types: [Sorcery]
  abilities: [aftermath, spell: [{lose_life: X, by: {each: opponent}}]]

- second_face: Mind
  cost: "{4}{U}{U}"
  types: [Instant]
  abilities: [aftermath, spell: [{draw: 2}]]

- second_face: Injury
  cost: "{2}{R}"
  types: [Sorcery]
  abilities: [aftermath, spell: [{damage: 2, to: [{target: creature}, {target: {any: [player, planeswalker]}}], from: self}]]

- second_face: Oblivion
  cost: "{4}{B}"
  types: [Sorcery]
  abilities: [aftermath, spell: [{discard: {choose: card, in: hand, of: actor, count: 2}, by: {target: opponent}}]]

- second_face: Ruin
  cost: "{1}{R}{R}"
  types: [Sorcery]
  abilities: [aftermath, spell: [{damage: {count: {each: land, of: you}}, to: {target: creature}, from: self}]]

- second_face: Earth
  cost: "{X}{R}{R}"
  types: [Sorcery]
  abilities: [aftermath, spell: [{damage: X, to: {each: [creature, {not: {has: flying}}]}, from: self}]]

- second_face: Feed
  cost: "{3}{G}"
  types: [Sorcery]
  abilities: [aftermath, spell: [{draw: {count: {each: [creature, {power: {at_least: 3}}], of: you}}}]]

- second_face: Explosion
  cost: "{X}{U}{U}{R}{R}"
  types: [Instant]
  abilities: [spell: [{damage: X, to: {target: any_target}, from: self}, {draw: X, by: {target: player}}]]

- second_face: Replicate
  cost: "{1}{G}{U}"
  types: [Sorcery]
  abilities: [spell: [{create: {copy_of: {target: creature, of: you}}}]]

- second_face: Bust
  cost: "{5}{R}"
  types: [Sorcery]
  abilities: [spell: [{destroy: {each: land}}]]

- second_face: Colossus
  cost: "{R}{G}"
  types: [Instant]
  abilities: [spell: [{effect: {affects: {target: creature}, with: [{boost: [4, 2]}, {gain: trample}]}, until: end_of_turn}]]

- second_face: Battery
  cost: "{3}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {create: {name: Elephant Token, types: [Creature], subtypes: [Elephant], colors: [G], power: 3, toughness: 3}}

- second_face: Gone
  cost: "{2}{R}"
  types: [Instant]
  abilities: [spell: [{move: {target: [creature, {not: {controller: you}}]}, to: hand}]]

- second_face: Tumble
  cost: "{5}{R}"
  types: [Sorcery]
  abilities: [spell: [{damage: 6, to: {each: [creature, {has: flying}]}, from: self}]]

- second_face: Away
  cost: "{2}{B}"
  types: [Instant]
  abilities: [fuse, spell: [{sacrifice: {choose: creature, of: actor}, by: {target: player}}]]

- second_face: Burn
  cost: "{1}{R}"
  types: [Instant]
  abilities: [fuse, spell: [{damage: 2, to: {target: any_target}, from: self}]]

- second_face: Well
  cost: "{W}"
  types: [Sorcery]
  abilities: [fuse, spell: [{gain_life: {times: [2, {count: {each: creature, of: you}}]}}]]

- second_face: Dirty
  cost: "{2}{G}"
  types: [Sorcery]
  abilities: [fuse, spell: [{move: {target: card, in: graveyard, of: you}, to: hand}]]

- second_face: Loss
  cost: "{2}{B}"
  types: [Instant]
  abilities:
    - fuse
    - spell:
        - {effect: {affects: {each: [creature, {controller: opponent}]}, with: [{boost: [-1, -1]}]}, until: end_of_turn}

- second_face: Serve
  cost: "{1}{U}"
  types: [Instant]
  abilities: [fuse, spell: [{effect: {affects: {target: creature}, with: [{boost: [-6, 0]}]}, until: end_of_turn}]]

- second_face: Willing
  cost: "{1}{W}{B}"
  types: [Instant]
  abilities:
    - fuse
    - spell:
        - {effect: {affects: {each: creature, of: you}, with: [{gain: deathtouch}, {gain: lifelink}]}, until: end_of_turn}

- second_face: Hook-Haunt Drifter
  types: [Creature]
  subtypes: [Spirit]
  colors: [U]
  power: 1
  toughness: 2
  abilities: [flying, {if_would: {moves: self, to: graveyard}, goes_to: exile, from: [battlefield, stack]}]

- {color_indicator: Hook-Haunt Drifter, colors: [U]}
