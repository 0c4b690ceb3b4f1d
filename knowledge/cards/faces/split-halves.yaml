# Second halves of split cards. The source of the bundle lacks them, and an import replaces them.
- version: 1

- second_face: Assemble
  cost: "{4}{G}{W}"
  types: [Instant]
  abilities:
    - spell:
        - create:
            name: ""
            types: [Creature]
            subtypes: [Elf, Knight]
            colors: [W, G]
            power: 2
            toughness: 2
            abilities: [vigilance]
          count: 3

- second_face: Away
  cost: "{2}{B}"
  types: [Instant]
  abilities: [fuse, spell: [{sacrifice: {choose: creature, of: actor}, by: {target: player}}]]

- second_face: Battery
  cost: "{3}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {create: {name: "", types: [Creature], subtypes: [Elephant], colors: [G], power: 3, toughness: 3}}

- second_face: Bedazzle
  cost: "{4}{B}{R}"
  types: [Instant]
  abilities:
    - spell:
        - {destroy: {target: [{not: basic}, land]}}
        - {damage: 2, to: {target: {any: [opponent, planeswalker]}}, from: self}

- second_face: Blood
  cost: "{R}{G}"
  types: [Sorcery]
  abilities:
    - fuse
    - spell:
        - {note: {target: creature, of: you, as: it}}
        - {damage: {power: {that: it}}, to: {target: any_target}, from: {that: it}}

- second_face: Bother
  cost: "{4}{W/U}{W/U}"
  types: [Sorcery]
  abilities:
    - spell:
        - create:
            name: ""
            types: [Artifact, Creature]
            subtypes: [Thopter]
            colors: []
            power: 1
            toughness: 1
            abilities: [flying]
          count: 3
        - {surveil: 2}

- second_face: Burn
  cost: "{1}{R}"
  types: [Instant]
  abilities: [fuse, spell: [{damage: 2, to: {target: any_target}, from: self}]]

- second_face: Bust
  cost: "{5}{R}"
  types: [Sorcery]
  abilities: [spell: [{destroy: {each: land}}]]

- second_face: Bustle
  cost: "{4}{R/G}{R/G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {effect: {affects: {each: creature, of: you}, with: [{boost: [2, 2]}, {gain: trample}]}, until: end_of_turn}
        - {may: [{turn_face_up: {choose: [creature, face_down], of: you}}]}

- second_face: Call
  cost: "{4}{W}{U}"
  types: [Sorcery]
  abilities:
    - fuse
    - spell:
        - create:
            {name: "", types: [Creature], subtypes: [Bird], colors: [W], power: 1, toughness: 1, abilities: [flying]}
          count: 4

- second_face: Carnage
  cost: "{2}{B}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {damage: 3, to: {target: opponent, as: victim}, from: self}
        - {discard: {choose: card, in: hand, of: actor, count: 2}, by: {that: victim}}

- second_face: Chaos
  cost: "{2}{R}"
  types: [Instant]
  abilities: [{spell: [{effect: {cant: {blocks: creature}}, until: end_of_turn}]}]

- second_face: Colossus
  cost: "{R}{G}"
  types: [Instant]
  abilities: [spell: [{effect: {affects: {target: creature}, with: [{boost: [4, 2]}, {gain: trample}]}, until: end_of_turn}]]

- second_face: Concoct
  cost: "{3}{U}{B}"
  types: [Sorcery]
  abilities: [{spell: [{surveil: 3}, {move: {choose: [creature, card], in: graveyard, of: you}, to: battlefield}]}]

- second_face: Consume
  cost: "{2}{W}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: player, as: victim}}
        - sacrifice:
            choose:
              - creature
              - {power: {equals: {greatest: {power: {that: candidate}}, among: {each: creature, of: {that: victim}}}}}
            of: actor
            as: it
          by: {that: victim}
        - {gain_life: {power: {that: it}}}

- second_face: Dangerous
  cost: "{3}{G}"
  types: [Sorcery]
  abilities:
    - fuse
    - spell:
        - {note: {target: creature, as: it}}
        - {effect: {must: {blocks_creature: creature, other: {is: {that: it}}}}, until: end_of_turn}

- second_face: Day
  cost: "{2}{W}"
  types: [Instant]
  abilities:
    - spell: [{effect: {affects: {each: creature, of: {target: player}}, with: [{boost: [1, 1]}]}, until: end_of_turn}]

- second_face: Death
  cost: "{1}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {move: {target: [creature, card], in: graveyard, of: you, as: it}, to: battlefield}
        - {lose_life: {mana_value: {that: it}}}

- second_face: Deliver
  cost: "{2}{U}"
  types: [Instant]
  abilities: [{spell: [{move: {target: permanent}, to: hand}]}]

- second_face: Demand
  cost: "{1}{W}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {search: [multicolored, card], as: found}
        - {reveal: {that: found}}
        - {move: {that: found}, to: hand}
        - shuffle

- second_face: Deploy
  cost: "{2}{W}{U}"
  types: [Instant]
  abilities:
    - spell:
        - create:
            name: ""
            types: [Artifact, Creature]
            subtypes: [Thopter]
            colors: []
            power: 1
            toughness: 1
            abilities: [flying]
          count: 2
        - {gain_life: {count: {each: creature, of: you}}}

- second_face: Desist
  cost: "{4}{G/W}{G/W}"
  types: [Sorcery]
  abilities: [{spell: [{destroy: {each: {any: [artifact, enchantment]}}}]}]

- second_face: Determined
  cost: "{G}{U}"
  types: [Instant]
  abilities:
    - {spell: [{effect: {cant: {countered: [another, spell, {controller: you}]}}, until: end_of_turn}, {draw: 1}]}

- second_face: Development
  cost: "{3}{U}{R}"
  types: [Instant]
  abilities:
    - spell:
        - repeat: 3
          do:
            - may: [{draw: 1, by: you}]
              by: {each: opponent}
              anyone: first
              else:
                - {create: {name: "", types: [Creature], subtypes: [Elemental], colors: [R], power: 3, toughness: 1}}

- second_face: Dirty
  cost: "{2}{G}"
  types: [Sorcery]
  abilities: [fuse, spell: [{move: {target: card, in: graveyard, of: you}, to: hand}]]

- second_face: Dispersal
  cost: "{3}{U}{B}"
  types: [Instant]
  abilities:
    - spell:
        - do:
            - move:
                choose:
                  - {not: land}
                  - permanent
                  - mana_value:
                      {equals: {greatest: {mana_value: {that: candidate}}, among: {each: permanent, of: actor}}}
                of: actor
              to: hand
            - {discard: {choose: card, in: hand, of: actor}}
          by: {each: opponent}

- second_face: Done
  cost: "{3}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {tap: {target: creature, count: 2, up_to: yes, as: it}}
        - effect: {cant: {becomes_untapped: {is: {that: it}}, in_untap_step: yes}}
          until: {next_untap: {controller_of: {that: it}}}

- second_face: Ends
  cost: "{3}{R}{W}"
  types: [Instant]
  abilities: [{spell: [{sacrifice: {choose: [attacking, creature], of: actor, count: 2}, by: {target: player}}]}]

- second_face: Entering
  cost: "{4}{B}{R}"
  types: [Sorcery]
  abilities:
    - fuse
    - spell:
        - {move: {choose: [creature, card], in: graveyard, as: it}, to: battlefield}
        - {effect: {affects: {that: it}, with: [{gain: haste}]}, until: end_of_turn}

- second_face: Error
  cost: "{U}{B}"
  types: [Instant]
  abilities: [{spell: [{counter: {target: [multicolored, spell], in: stack}}]}]

- second_face: Explosion
  cost: "{X}{U}{U}{R}{R}"
  types: [Instant]
  abilities: [spell: [{damage: X, to: {target: any_target}, from: self}, {draw: X, by: {target: player}}]]

- second_face: Fall
  cost: "{B}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: player, as: victim}}
        - {reveal: {choose: card, in: hand, of: actor, count: 2, at_random: yes, as: shown}, by: {that: victim}}
        - {discard: {those: {that: shown}, which: [{not: land}, card]}, by: {that: victim}}

- second_face: Finality
  cost: "{4}{B}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {may: [{put_counters: +1/+1, on: {choose: creature, of: you}, amount: 2}]}
        - {effect: {affects: {each: creature}, with: [{boost: [-4, -4]}]}, until: end_of_turn}

- second_face: Flourish
  cost: "{4}{G}{W}"
  types: [Sorcery]
  abilities: [{spell: [{effect: {affects: {each: creature, of: you}, with: [{boost: [2, 2]}]}, until: end_of_turn}]}]

- second_face: Furious
  cost: "{3}{R}{R}"
  types: [Sorcery]
  abilities: [{spell: [{damage: 3, to: {each: [creature, {not: {has: flying}}]}, from: self}]}]

- second_face: Gone
  cost: "{2}{R}"
  types: [Instant]
  abilities: [spell: [{move: {target: [creature, {not: {controller: you}}]}, to: hand}]]

- second_face: Ice
  cost: "{1}{U}"
  types: [Instant]
  abilities:
    - spell: [{tap: {target: permanent}}, {draw: 1}]

- second_face: Incongruity
  cost: "{1}{G}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {exile: {target: creature, as: it}}
        - create: {name: "", types: [Creature], subtypes: [Frog, Lizard], colors: [G], power: 3, toughness: 3}
          by: {controller_of: {that: it}}

- second_face: Intervention
  cost: "{2}{R}{W}"
  types: [Instant]
  abilities: [{spell: [{damage: 3, to: {target: any_target}, from: self}, {gain_life: 3}]}]

- second_face: Invent
  cost: "{4}{U}{R}"
  types: [Instant]
  abilities:
    - spell:
        - {search: [instant, card], as: one}
        - {search: [sorcery, {not: {is: {that: one}}}, card], as: other}
        - {reveal: [{that: one}, {that: other}]}
        - {move: [{that: one}, {that: other}], to: hand}
        - shuffle

- second_face: Jetsam
  cost: "{4}{U/B}{U/B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {mill: 3, by: {each: opponent}}
        - for_each: {each: opponent}
          do:
            - may: [{cast: {choose: [card, {not: land}], in: graveyard, of: {that: each}}, free: yes, then_exile: yes}]

- second_face: Killer
  cost: "{2}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - damage: 3
          to:
            - {target: creature, as: it}
            - {each: [{not: {is: {that: it}}}, creature, {subtype: {creature_types_of: {that: it}}}]}
          from: self

- second_face: Loss
  cost: "{2}{B}"
  types: [Instant]
  abilities:
    - fuse
    - spell:
        - {effect: {affects: {each: [creature, {controller: opponent}]}, with: [{boost: [-1, -1]}]}, until: end_of_turn}

- second_face: Malice
  cost: "{3}{B}"
  types: [Instant]
  abilities: [{spell: [{destroy: {target: [{not: {color: B}}, creature]}, no_regeneration: yes}]}]

- second_face: No More
  cost: "{2}{W}"
  types: [Instant]
  abilities: [fuse, {spell: [{phase_out: {target: creature, of: you, count: any}}]}]

- second_face: Pull
  cost: "{4}{B/R}{B/R}"
  types: [Sorcery]
  abilities:
    - spell:
        - move: {target: [creature, {jointly: the same owner}, card], count: 2, up_to: yes, in: graveyard, as: them}
          to: battlefield
        - {effect: {affects: {that: them}, with: [{gain: haste}]}, until: end_of_turn}
        - {effect: {whenever: {step: end}, do: [{sacrifice: {that: them}}]}, once: yes}

- second_face: Punishment
  cost: "{X}{B}{G}"
  types: [Sorcery]
  abilities: [{spell: [{destroy: {each: [{any: [artifact, creature, enchantment]}, {mana_value: {equals: X}}]}}]}]

- second_face: Reality
  cost: "{2}{G}"
  types: [Instant]
  abilities: [{spell: [{destroy: {target: artifact}}]}]

- second_face: Release
  cost: "{4}{R}{W}"
  types: [Sorcery]
  abilities:
    - fuse
    - spell:
        - sacrifice: {choose: [permanent, {one_of_each: {any: [artifact, creature, enchantment, land, planeswalker]}}], of: actor, count: any}
          by: {each: player}

- second_face: Replicate
  cost: "{1}{G}{U}"
  types: [Sorcery]
  abilities: [spell: [{create: {copy_of: {target: creature, of: you}}}]]

- second_face: Resurgence
  cost: "{3}{R}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - effect: {affects: {each: creature, of: you}, with: [{gain: first strike}, {gain: vigilance}]}
          until: end_of_turn
        - {if: {during: [main, main 2]}, then: [{extra_phases: [combat, main 2]}]}

- second_face: Revenge
  cost: "{4}{W}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {set_life: {times: [2, {life: you}]}}
        - {lose_life: {half: {life: actor}, round: up}, by: {target: opponent}}

- second_face: Run
  cost: "{3}{R}{G}"
  types: [Instant]
  abilities:
    - spell:
        - {note_amount: {minus: [{count: {each: [attacking, creature]}}, 1]}, as: others}
        - effect: {affects: {each: [attacking, creature], of: you}, with: [{boost: [{that: others}, 0]}]}
          until: end_of_turn

- second_face: Seek
  cost: "{W}{B}"
  types: [Instant]
  abilities:
    - spell:
        - {search: card, of: {target: opponent, as: victim}, as: found}
        - {exile: {that: found}}
        - {gain_life: {mana_value: {that: found}}}
        - {shuffle: yes, by: {that: victim}}

- second_face: Serve
  cost: "{1}{U}"
  types: [Instant]
  abilities: [fuse, spell: [{effect: {affects: {target: creature}, with: [{boost: [-6, 0]}]}, until: end_of_turn}]]

- second_face: Simple
  cost: "{1}{G}{W}"
  types: [Sorcery]
  abilities: [{spell: [{destroy: {each: {subtype: [Aura, Equipment]}}}]}]

- second_face: Statue
  cost: "{2}{B}{G}"
  types: [Instant]
  abilities: [{spell: [{destroy: {target: {any: [artifact, creature, enchantment]}}}]}]

- second_face: Suffering
  cost: "{3}{R}"
  types: [Sorcery]
  abilities: [{spell: [{destroy: {target: land}}]}]

- second_face: Take
  cost: "{2}{U}"
  types: [Sorcery]
  abilities:
    - fuse
    - spell:
        - {remove_counters: +1/+1, from: {target: creature, of: you}, amount: all, as: removed}
        - {draw: {that: removed}}

- second_face: Tear
  cost: "{W}"
  types: [Instant]
  abilities:
    - spell: {destroy: {target: enchantment}}
    - fuse

- second_face: Threat
  cost: "{2}{R}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - create:
            name: ""
            types: [Creature]
            subtypes: [Beast]
            colors: [R, G]
            power: 4
            toughness: 4
            abilities: [trample]

- second_face: Trouble
  cost: "{2}{R}"
  types: [Sorcery]
  abilities:
    - fuse
    - spell:
        - {note: {target: player, as: victim}}
        - {damage: {count: {each: card, in: hand, of: {that: victim}}}, to: {that: victim}, from: self}

- second_face: Tumble
  cost: "{5}{R}"
  types: [Sorcery]
  abilities: [spell: [{damage: 6, to: {each: [creature, {has: flying}]}, from: self}]]

- second_face: Wane
  cost: "{W}"
  types: [Instant]
  abilities: [{spell: [{destroy: {target: enchantment}}]}]

- second_face: Warden
  cost: "{3}{W}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - create:
            name: ""
            types: [Creature]
            subtypes: [Sphinx]
            colors: [W, U]
            power: 4
            toughness: 4
            abilities: [flying, vigilance]

- second_face: Well
  cost: "{W}"
  types: [Sorcery]
  abilities: [fuse, spell: [{gain_life: {times: [2, {count: {each: creature, of: you}}]}}]]

- second_face: Willing
  cost: "{1}{W}{B}"
  types: [Instant]
  abilities:
    - fuse
    - spell:
        - {effect: {affects: {each: creature, of: you}, with: [{gain: deathtouch}, {gain: lifelink}]}, until: end_of_turn}
