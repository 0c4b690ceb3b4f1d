# Cards on which a player guesses at what is hidden.
- version: 1

- card: Mindblaze
  cost: "{5}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: player, as: victim}}
        - {pick: card name, which: {not: land}, as: name}
        - {name_number: 1, as: guess}
        - {reveal: {each: card, in: library, of: actor}, by: {that: victim}}
        - if: {number: {count: {each: [card, {named: {that: name}}], in: library, of: {that: victim}}}, is: {equals: {answer_of: you, among: {that: guess}}}}
          then: [{damage: 8, to: {that: victim}, from: self}]
        - {shuffle: yes, by: {that: victim}}

- card: Scrying Glass
  cost: "{2}"
  types: Artifact
  abilities:
    - cost: [{mana: "{3}"}, tap_symbol]
      do:
        - {note: {target: opponent, as: rival}}
        - {name_number: 1, as: guess}
        - {pick: color, as: hue}
        - {reveal: {each: card, in: hand, of: actor}, by: {that: rival}, as: seen}
        - if: {number: {count: {those: {that: seen}, which: [card, {color: {that: hue}}]}}, is: {equals: {answer_of: you, among: {that: guess}}}}
          then: [{draw: 1}]

- card: Liar's Pendulum
  cost: "{1}"
  types: Artifact
  abilities:
    - cost: [{mana: "{2}"}, tap_symbol]
      do:
        - {note: {target: opponent, as: rival}}
        - {pick: card name, as: name}
        - {choose_word: [present, absent], by: {that: rival}, as: guess}
        - may: [{reveal: {each: card, in: hand, of: you}}]
          then:
            - if: {exists: {each: [card, {named: {that: name}}], in: hand, of: you}}
              then: [{if: {check: {that: rival}, is: {answered: absent, among: {that: guess}}}, then: [{draw: 1}]}]
              else: [{if: {check: {that: rival}, is: {answered: present, among: {that: guess}}}, then: [{draw: 1}]}]

- card: Gollum, Scheming Guide
  cost: "{1}{B}"
  supertypes: Legendary
  types: Creature
  subtypes: [Halfling, Horror]
  power: 2
  toughness: 1
  abilities:
    - whenever: {attacks: self}
      do:
        - {look: {top: 2, of: you}, as: seen}
        - {reorder: {that: seen}}
        # Whichever kind is put to them, the opponent's answer amounts to one of these.
        - {note: {choose: opponent, as: rival}}
        - {choose_word: [land, nonland], by: {that: rival}, as: guess}
        - {reveal: {top: 1, of: you}, as: card}
        - if:
            any:
              - [{check: {that: card}, is: land}, {check: {that: rival}, is: {answered: land, among: {that: guess}}}]
              - [{check: {that: card}, is: {not: land}}, {check: {that: rival}, is: {answered: nonland, among: {that: guess}}}]
          then: [{remove_from_combat: self}]
          else: [{draw: 1}, {effect: {cant: {blocked_by: self, other: anything}}, until: end_of_turn}]
