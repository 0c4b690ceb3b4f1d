# Instants and sorceries that change objects by amounts or conditions of their own.
- version: 1

- card: Phyresis Outbreak
  cost: "{2}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {put_counters: poison, on: actor, amount: 1, by: {each: opponent}}
        - effect:
            affects: {each: [creature, {controller: opponent}]}
            with:
              - boost:
                  - {times: [-1, {counters: poison, of: {controller_of: {that: candidate}}}]}
                  - {times: [-1, {counters: poison, of: {controller_of: {that: candidate}}}]}
          until: end_of_turn

- card: Autumn's Veil
  cost: "{G}"
  types: [Instant]
  abilities:
    - spell:
        - effect:
            cant: [{countered: [spell, {controller: you}], source: [spell, {color: [U, B]}]}]
          until: end_of_turn
        - effect:
            cant:
              - targeted: [creature, permanent, {controller: you}]
                source: [spell, {color: [U, B]}]
          until: end_of_turn

- card: Double Major
  cost: "{G}{U}"
  types: [Instant]
  abilities:
    - spell:
        - copy_spell: {target: [creature, spell], in: [stack], of: you}
          except: [{remove_supertypes: Legendary}]

- card: Riding the Dilu Horse
  cost: "{2}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {effect: {affects: {target: creature}, with: [{boost: [2, 2]}, {gain: horsemanship}]}}

- card: In Oketra's Name
  cost: "{1}{W}"
  types: [Instant]
  abilities:
    - spell:
        - effect: {affects: {each: [{subtype: Zombie}, {controller: you}]}, with: [{boost: [2, 1]}]}
          until: end_of_turn
        - effect:
            affects: {each: [{not: {subtype: Zombie}}, creature, {controller: you}]}
            with: [{boost: [1, 1]}]
          until: end_of_turn

- card: Gilt-Leaf Ambush
  cost: "{2}{G}"
  types: [Kindred, Instant]
  subtypes: [Elf]
  abilities:
    - spell:
        - create:
            name: ""
            types: [Creature]
            subtypes: [Elf, Warrior]
            colors: [G]
            power: 1
            toughness: 1
          count: 2
          as: elves
        - {clash: yes, as: clash}
        - if: {did: clash}
          then: [{effect: {affects: {that: elves}, with: [{gain: deathtouch}]}, until: end_of_turn}]

- card: Arm the Cathars
  cost: "{1}{W}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - effect: {affects: {target: creature, as: first}, with: [{boost: [3, 3]}]}
          until: end_of_turn
        - effect:
            affects: {target: [creature, {not: {is: {that: first}}}], up_to: yes, as: second}
            with: [{boost: [2, 2]}]
          until: end_of_turn
        - effect:
            affects:
              target: [creature, {not: {is: [{that: first}, {that: second}]}}]
              up_to: yes
              as: third
            with: [{boost: [1, 1]}]
          until: end_of_turn
        - effect:
            affects: [{that: first}, {that: second}, {that: third}]
            with: [{gain: vigilance}]
          until: end_of_turn

- card: Joint Assault
  cost: "{G}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: creature, as: first}}
        - effect: {affects: [{that: first}, {paired_with: {that: first}}], with: [{boost: [2, 2]}]}
          until: end_of_turn

- card: Behind the Mask
  cost: "{U}"
  types: [Instant]
  abilities:
    - {additional_cost: [{collect_evidence: 6}], optional: yes, from: [stack]}
    - spell:
        - {note: {target: {any: [artifact, creature]}, as: masked}}
        - if: {check: self, is: {cast_with: additional}}
          then:
            - effect:
                affects: {that: masked}
                with: [{add_types: [Artifact, Creature]}, {base_power: 1}, {base_toughness: 1}]
              until: end_of_turn
          else:
            - effect:
                affects: {that: masked}
                with: [{add_types: [Artifact, Creature]}, {base_power: 4}, {base_toughness: 3}]
              until: end_of_turn

- card: Eliminate the Impossible
  cost: "{1}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {investigate: 1}
        - {note: {each: [creature, {controller: opponent}]}, as: noted1}
        - effect: {affects: {each: [creature, {controller: opponent}]}, with: [{boost: [-2, 0]}]}
          until: end_of_turn
        - {clear_suspicion: {that: noted1}}

- card: Spry and Mighty
  cost: "{4}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {choose: creature, of: you, count: 2}, as: pair}
        - if: {number: {count: {that: pair}}, is: {equals: 2}}
          then:
            - note_amount:
                minus:
                  - {greatest: {power: {that: candidate}}, among: {that: pair}}
                  - {least: {power: {that: candidate}}, among: {that: pair}}
              as: gap
            - {draw: {that: gap}}
            - effect:
                affects: {that: pair}
                with: [{boost: [{that: gap}, {that: gap}]}, {gain: trample}]
              until: end_of_turn

- card: Ritual of the Returned
  cost: "{3}{B}"
  types: [Instant]
  abilities:
    - spell:
        - {exile: {target: [creature, card], in: [graveyard], of: you, as: corpse}}
        - create:
            name: ""
            types: [Creature]
            subtypes: [Zombie]
            colors: [B]
            power: {power: {that: corpse}}
            toughness: {toughness: {that: corpse}}

- card: Mystic Reflection
  cost: "{1}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: [{not: legendary}, creature], as: model}}
        - effect: {enter_as_copies: {that: model}, who: {any: [creature, planeswalker]}}
          until: end_of_turn
          once: yes
    - {foretell: [{mana: "{U}"}]}

- card: Cytoshape
  cost: "{1}{G}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {choose: [{not: legendary}, creature]}, as: model}
        - {effect: {affects: {target: creature}, with: [{copy: {that: model}}]}, until: end_of_turn}
