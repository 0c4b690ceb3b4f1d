# Halves with aftermath. The source of the bundle lacks them, and an import replaces them.
- version: 1

- second_face: Authority
  cost: "{1}{W}"
  types: [Sorcery]
  abilities:
    - aftermath
    - spell:
        - {tap: {target: [creature, {controller: opponent}], count: 2, up_to: yes}}
        - {effect: {affects: {each: creature, of: you}, with: [{gain: vigilance}]}, until: end_of_turn}

- second_face: Believe
  cost: "{4}{G}"
  types: [Sorcery]
  abilities:
    - aftermath
    - spell:
        - {note: {top: 1, of: you}, as: it}
        - {look: {that: it}}
        - {if: {check: {that: it}, is: creature}, then: [{may: [{move: {that: it}, to: battlefield}], as: entered}]}
        - {if: {not: {did: entered}}, then: [{move: {that: it}, to: hand}]}

- second_face: Chance
  cost: "{3}{R}"
  types: [Sorcery]
  abilities:
    - aftermath
    - spell:
        - {discard: {choose: card, count: any, in: hand, of: actor}, as: discarded}
        - {draw: {count: {that: discarded}}}

- second_face: Comply
  cost: "{W}"
  types: [Sorcery]
  abilities:
    - aftermath
    - spell:
        - {pick: card name, as: name}
        - {effect: {cant: {cast: [spell, {named: {that: name}}], player: opponent}}, until: your_next_turn}

- second_face: Cooperate
  cost: "{2}{U}"
  types: [Instant]
  abilities:
    - aftermath
    - {spell: [{copy_spell: {target: [{any: [instant, sorcery]}, spell], in: stack}, new_targets: yes}]}

- second_face: Dawn
  cost: "{3}{W}{W}"
  types: [Sorcery]
  abilities: [aftermath, spell: [{move: {each: [creature, {power: {at_most: 2}}, card], in: graveyard, of: you}, to: hand}]]

- second_face: Despair
  cost: "{1}{B}"
  types: [Sorcery]
  abilities:
    - aftermath
    - spell:
        - effect:
            affects: {each: creature, of: you}
            with:
              - {gain: menace}
              - gain:
                  whenever: {deals_damage: self, to: player, combat: yes}
                  do: [{discard: {choose: card, in: hand, of: actor}, by: {that: to}}]
          until: end_of_turn

- second_face: Dust
  cost: "{3}{W}"
  types: [Sorcery]
  abilities: [aftermath, {spell: [{exile: {target: [creature, {has_counter: -1/-1}], count: any}}]}]

- second_face: Earth
  cost: "{X}{R}{R}"
  types: [Sorcery]
  abilities: [aftermath, spell: [{damage: X, to: {each: [creature, {not: {has: flying}}]}, from: self}]]

- second_face: Excess
  cost: "{1}{R}"
  types: [Sorcery]
  abilities:
    - aftermath
    - spell:
        - create: {predefined: Treasure}
          count: {different: {deals_damage: [creature, {controller: you}], to: player, combat: yes}}

- second_face: Fame
  cost: "{1}{R}"
  types: [Sorcery]
  abilities:
    - aftermath
    - {spell: [{effect: {affects: {target: creature}, with: [{boost: [2, 0]}, {gain: haste}]}, until: end_of_turn}]}

- second_face: Feed
  cost: "{3}{G}"
  types: [Sorcery]
  abilities: [aftermath, spell: [{draw: {count: {each: [creature, {power: {at_least: 3}}], of: you}}}]]

- second_face: Fight
  cost: "{3}{G}"
  types: [Sorcery]
  abilities:
    - aftermath
    - {spell: [{fight: {target: creature, of: you}, with: {target: [creature, {controller: opponent}]}}]}

- second_face: Finish
  cost: "{2}{B}"
  types: [Sorcery]
  abilities:
    - aftermath
    - {additional_cost: [{sacrifice: {choose: creature, of: actor}}], from: stack}
    - {spell: [{destroy: {target: creature}}]}

- second_face: Injury
  cost: "{2}{R}"
  types: [Sorcery]
  abilities: [aftermath, spell: [{damage: 2, to: [{target: creature}, {target: {any: [player, planeswalker]}}], from: self}]]

- second_face: Lead
  cost: "{3}{G}"
  types: [Sorcery]
  abilities:
    - aftermath
    - spell:
        - {note: {target: creature, as: it}}
        - {effect: {must: {blocks_creature: creature, other: {is: {that: it}}}}, until: end_of_turn}

- second_face: Market
  cost: "{2}{U}"
  types: [Sorcery]
  abilities: [aftermath, {spell: [{draw: 2}, {discard: {choose: card, in: hand, of: actor, count: 2}}]}]

- second_face: Memory
  cost: "{4}{U}{U}"
  types: [Sorcery]
  abilities:
    - aftermath
    - spell:
        - do: [{move: {each: card, in: [hand, graveyard], of: actor}, to: library, position: shuffled}, {draw: 7}]
          by: {each: player}

- second_face: Mind
  cost: "{4}{U}{U}"
  types: [Instant]
  abilities: [aftermath, spell: [{draw: 2}]]

- second_face: Oblivion
  cost: "{4}{B}"
  types: [Sorcery]
  abilities: [aftermath, spell: [{discard: {choose: card, in: hand, of: actor, count: 2}, by: {target: opponent}}]]

- second_face: Return
  cost: "{3}{B}"
  types: [Sorcery]
  abilities:
    - aftermath
    - spell:
        - {exile: {target: card, in: graveyard}}
        - {create: {name: "", types: [Creature], subtypes: [Zombie], colors: [B], power: 2, toughness: 2}}

- second_face: Ribbons
  cost: "{X}{B}{B}"
  types: [Sorcery]
  abilities: [aftermath, spell: [{lose_life: X, by: {each: opponent}}]]

- second_face: Riches
  cost: "{5}{U}{U}"
  types: [Sorcery]
  abilities:
    - aftermath
    - spell:
        - {do: [{note: {choose: creature, of: actor, as: them}}], by: {each: opponent}}
        - {effect: {affects: {that: them}, with: [{control: you}]}}

- second_face: Rubble
  cost: "{2}{R}"
  types: [Sorcery]
  abilities:
    - aftermath
    - spell:
        - {note: {target: land, count: 3, up_to: yes, as: it}}
        - effect: {cant: {becomes_untapped: {is: {that: it}}, in_untap_step: yes}}
          until: {next_untap: {controller_of: {that: it}}}

- second_face: Ruin
  cost: "{1}{R}{R}"
  types: [Sorcery]
  abilities: [aftermath, spell: [{damage: {count: {each: land, of: you}}, to: {target: creature}, from: self}]]

- second_face: Survive
  cost: "{1}{G}"
  types: [Sorcery]
  abilities:
    - aftermath
    - {spell: [{move: {each: card, in: graveyard, of: actor}, to: library, position: shuffled, by: {each: player}}]}

- second_face: Victory
  cost: "{2}{W}"
  types: [Sorcery]
  abilities:
    - aftermath
    - {spell: [{effect: {affects: {target: creature}, with: [{gain: double strike}]}, until: end_of_turn}]}
