# Adventures that are instants. The source of the bundle lacks them, and an import replaces them.
- version: 1

- second_face: Aquatic Ingress
  cost: "{2}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        - effect: {affects: {target: creature, count: 2, up_to: yes, as: them}, with: [{boost: [1, 0]}]}
          until: end_of_turn
        - {effect: {cant: {blocked_by: {is: {that: them}}, other: anything}}, until: end_of_turn}

- second_face: Ardenvale Fealty
  cost: "{1}{W}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        create:
          {name: Knight, types: Creature, subtypes: Knight, colors: W, power: 2, toughness: 2, abilities: vigilance}

- second_face: Banishing Coils
  cost: "{2}{W}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{exile: {target: {any: [artifact, enchantment]}}}]}]

- second_face: Bathe in Gold
  cost: "{1}{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{create: {predefined: Treasure}}]}]

- second_face: Bind Spirit
  cost: "{1}{B}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{move: {target: [creature, card], in: graveyard, of: you}, to: hand}]]

- second_face: Blow Off Steam
  cost: "{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{damage: 1, to: {target: any_target}, from: self}]]

- second_face: Boulder Rush
  cost: "{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{effect: {affects: {target: creature}, with: [{boost: [2, 0]}]}, until: end_of_turn}]]

- second_face: Capsizing Wave
  cost: "{1}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{move: {target: creature}, to: hand}]]

- second_face: Chop Down
  cost: "{2}{W}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{destroy: {target: [creature, {power: {at_least: 4}}]}}]]

- second_face: Demonic Stench
  cost: "{B}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        - effect:
            affects: {each: [creature, {such_that: {happened: {blocks: {is: {that: candidate}}}}}]}
            with: [{boost: [-1, -1]}]
          until: end_of_turn

- second_face: Desperate Parry
  cost: "{1}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{effect: {affects: {target: creature}, with: [{boost: [-4, 0]}]}, until: end_of_turn}]}]

- second_face: Dissonant Wave
  cost: "{2}{G}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{counter: {target: [ability, {from_source: {not: creature}}], in: stack}}]}]

- second_face: Dizzying Swoop
  cost: "{1}{W}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{tap: {target: creature, count: 2, up_to: yes}}]]

- second_face: Embereth Blaze
  cost: "{1}{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{damage: 2, to: {target: any_target}, from: self}]]

- second_face: Entropic Cloud
  cost: "{1}{B}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{effect: {affects: {each: creature, of: you}, with: [{gain: deathtouch}]}, until: end_of_turn}]}]

- second_face: Expensive Taste
  cost: "{2}{B}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {note: {target: opponent, as: victim}}
        - {note: {top: 2, of: {that: victim}}, as: cards}
        - {exile: {that: cards}, face_down: yes}
        - {effect: {may_play: {that: cards}}}

- second_face: Follow Him
  cost: "{X}{U}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{investigate: X}]}]

- second_face: Free the Fae
  cost: "{1}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {mill: 4, as: milled}
        - move:
            choose: {any: [instant, sorcery, {subtype: Faerie}]}
            among: {those: {present: {that: milled}}, which: where_milled}
          to: hand

- second_face: Fungus Frolic
  cost: "{2}{G}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {create: {name: "", types: [Creature], subtypes: [Saproling], colors: [G], power: 1, toughness: 1}, count: 2}

- second_face: Gentleman's Rise
  cost: "{2}{B}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - {spell: [{create: {name: "", types: [Creature], subtypes: [Zombie], colors: [B], power: 2, toughness: 2}}]}

- second_face: Go Hog Wild
  cost: "{1}{G}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{effect: {affects: {target: creature}, with: [{boost: [2, 2]}]}, until: end_of_turn}]}]

- second_face: Guard Change
  cost: "{1}{G}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{create: {predefined: Monster Role}, attached_to: {target: creature, of: you}}]}]

- second_face: Haggle
  cost: "{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{pay: [{discard: {choose: card, in: hand, of: actor, count: 1}}], then: [{draw: 1}]}]]

- second_face: Have for Dinner
  cost: "{1}{W}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {create: {name: "", types: [Creature], subtypes: [Human], colors: [W], power: 1, toughness: 1}}
        - {create: {predefined: Food}, together: yes}

- second_face: Heartflame Slash
  cost: "{2}{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{damage: 3, to: {target: any_target}, from: self}]}]

- second_face: Lagoon Breach
  cost: "{1}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{top_or_bottom: {target: [attacking, creature, {not: {controller: you}}]}}]}]

- second_face: Mage Siege
  cost: "{2}{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        - create:
            name: ""
            types: [Creature]
            subtypes: [Wizard]
            colors: [B]
            power: 0
            toughness: 1
            abilities:
              - whenever: {cast: [{not: creature}, spell], player: you}
                do: [{damage: 1, to: {each: opponent}, from: self}]

- second_face: Mend the Wilds
  cost: "{G}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{move: {target: permanent_card, in: graveyard, of: you}, to: library, position: top}]}]

- second_face: Mesmeric Glare
  cost: "{2}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{counter: {target: [spell, {mana_value: {at_most: 3}}], in: stack}}]]

- second_face: On Alert
  cost: "{2}{W}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {effect: {affects: {target: creature, as: it}, with: [{boost: [2, 2]}]}, until: end_of_turn}
        - {untap: {that: it}}

- second_face: Pest Problem
  cost: "{2}{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        - create:
            name: ""
            types: [Creature]
            subtypes: [Rat]
            colors: [B]
            power: 1
            toughness: 1
            abilities: [{cant: {blocks: self}}]
          count: 2

- second_face: Petty Theft
  cost: "{1}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell: {move: {target: [permanent, {not: land}, {controller: opponent}]}, to: hand}

- second_face: Pixie Dust
  cost: "{1}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell: [{effect: {affects: {target: creature, count: 3, up_to: yes}, with: [{gain: flying}]}, until: end_of_turn}]

- second_face: Profane Insight
  cost: "{2}{B}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{draw: 1}, {lose_life: 1}]]

- second_face: Psionic Pulse
  cost: "{2}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{counter: {target: [spell, {not: creature}], in: stack}}]]

- second_face: Puny Snack
  cost: "{2}{B}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{effect: {affects: {target: creature}, with: [{boost: [-2, -2]}]}, until: end_of_turn}]}]

- second_face: Rescue the Foal
  cost: "{1}{W}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - {spell: [{exile: {target: creature, of: you, as: it}}, {move: {that: it}, to: battlefield, under: owner}]}

- second_face: Ride the Rails
  cost: "{1}{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{effect: {affects: {target: creature}, with: [{boost: [2, 1]}]}, until: end_of_turn}]}]

- second_face: Rip the Seams
  cost: "{2}{W}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{destroy: {target: [tapped, creature]}}]}]

- second_face: Scale Deflection
  cost: "{3}{G}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {put_counters: +1/+1, on: {target: creature, as: it}, amount: 2}
        - {untap: {that: it}}
        - {effect: {affects: {that: it}, with: [{gain: hexproof}]}, until: end_of_turn}

- second_face: Scan the Clouds
  cost: "{1}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{draw: 2}, {discard: {choose: card, in: hand, of: actor, count: 2}}]}]

- second_face: Seek Thrills
  cost: "{2}{G}{U}{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {mill: 7, as: milled}
        - {move: {those: {present: {that: milled}}, which: [where_milled, {with_inset: Adventure}, card]}, to: hand}

- second_face: Seek the Beast
  cost: "{1}{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {note: {top: 2, of: you}, as: cards}
        - {exile: {that: cards}}
        - {effect: {may_play: {that: cards}}, until: your_next_end_step}

- second_face: Shield's Might
  cost: "{1}{G}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{effect: {affects: {target: creature}, with: [{boost: [2, 2]}]}, until: end_of_turn}]}]

- second_face: Stomp
  cost: "{1}{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {effect: {unpreventable: {deals_damage: anything}}, until: end_of_turn}
        - {damage: 2, to: {target: any_target}, from: self}

- second_face: Storm Reading
  cost: "{5}{U}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{draw: 4}, {discard: {choose: card, in: hand, of: actor, count: 2}}]}]

- second_face: Sweeping Cleave
  cost: "{1}{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        effect: {affects: {target: [creature, {controller: you}]}, with: {gain: double strike}}
        until: end_of_turn

- second_face: Swift End
  cost: "{1}{B}{B}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell: [{destroy: {target: {any: [creature, planeswalker]}}}, {lose_life: 2}]

- second_face: Swift Spiral
  cost: "{1}{W}"
  types: [Instant]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {exile: {target: [{not: token}, creature], as: it}}
        - {effect: {whenever: {step: end}, do: [{move: {that: it}, to: battlefield, under: owner}]}, once: yes}

- second_face: Take It Back
  cost: "{2}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{move: {target: spell, in: stack}, to: hand}]}]

- second_face: Tempt with Treats
  cost: "{B}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{create: {predefined: Food}}]}]

- second_face: That's Mine
  cost: "{1}{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{create: {predefined: Treasure}}]}]

- second_face: Twice the Rage
  cost: "{1}{R}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{effect: {affects: {target: creature}, with: [{gain: double strike}]}, until: end_of_turn}]}]

- second_face: Tyr's Blessing
  cost: "{W}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{effect: {affects: {target: creature}, with: [{gain: indestructible}]}, until: end_of_turn}]}]

- second_face: Usher to Safety
  cost: "{W}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{move: {target: permanent, of: you}, to: hand}]]

- second_face: Vantress Visions
  cost: "{1}{U}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [spell: [{copy_spell: {target: ability, in: stack, of: you}, new_targets: yes}]]

- second_face: Web Shot
  cost: "{2}{G}"
  types: [Instant]
  subtypes: [Adventure]
  abilities: [{spell: [{destroy: {target: [creature, {has: flying}]}}]}]
