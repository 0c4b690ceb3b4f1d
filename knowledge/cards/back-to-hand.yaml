# Cards that return something to a hand in a way of their own.
- version: 1

- card: Cloudstone Curio
  cost: "{3}"
  types: Artifact
  abilities:
    - whenever: {enters: [{not: artifact}, permanent, {controller: you}]}
      do:
        - may:
            - move:
                choose:
                  - permanent
                  - controller: you
                  - not: {is: {that: object}}
                  - type: {those: {card_types_of: {that: object}}, which: {one_among: [Artifact, Battle, Creature, Enchantment, Land, Planeswalker]}}
              to: hand

- card: Feather, the Redeemed
  cost: "{R}{W}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: Angel
  power: 3
  toughness: 4
  abilities:
    - flying
    - whenever: {cast: [{any: [instant, sorcery]}, spell, {targeting: [creature, permanent, {controller: you}]}], player: you}
      do:
        - {note: {that: object}, as: spell}
        - effect:
            if_would: {moves: [{is: {that: spell}}, card, {owner: you}], to: graveyard, resolved: yes}
            goes_to: exile
            instead:
              - {note: {present: {that: object}}, as: card}
              - {effect: {whenever: {step: end}, do: [{move: {that: card}, to: hand}]}, once: yes}
          until: end_of_turn

- card: Sakashima the Impostor
  cost: "{2}{U}{U}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Rogue]
  power: 3
  toughness: 1
  abilities:
    - enters_as_copy: {choose: creature, in: [battlefield]}
      except:
        - {named: Sakashima the Impostor}
        - {add_supertypes: Legendary}
        - gain:
            cost: [{mana: "{2}{U}{U}"}]
            do: [{effect: {whenever: {step: end}, do: [{move: self, to: hand}]}, once: yes}]
      optional: yes

- card: Back for Seconds
  cost: "{2}{B}"
  types: Sorcery
  abilities:
    - bargain
    - spell:
        - {note: {target: [creature, card], in: graveyard, of: you, count: 2, up_to: yes, as: dead}}
        - if: {check: self, is: {cast_with: bargain}}
          then: [{move: {choose: [card, {mana_value: {at_most: 4}}], up_to: yes, among: {that: dead}}, to: battlefield}]
        - {move: {unmoved: {that: dead}}, to: hand}

- card: Whirlpool Whelm
  cost: "{1}{U}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, as: victim}}
        - {clash: yes, as: clash}
        - if: {did: clash}
          then: [{may: [{move: {that: victim}, to: library, position: top}], else: [{move: {that: victim}, to: hand}]}]
          else: [{move: {that: victim}, to: hand}]

- card: Barrin's Spite
  cost: "{2}{U}{B}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: [creature, {jointly: the same controller}], count: 2, as: both}}
        - {sacrifice: {choose: creature, among: {that: both}, as: lost}, by: {controller_of: {that: both}}}
        - {move: {except: {that: lost}, from: {that: both}}, to: hand}

- card: Linessa, Zephyr Mage
  cost: "{3}{U}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Wizard]
  power: 3
  toughness: 3
  abilities:
    - cost: [{mana: "{X}{U}{U}"}, tap_symbol]
      do: [{move: {target: [creature, {mana_value: {equals: X}}]}, to: hand}]
    - cost: [{discard: {choose: [another, card, {named: "Linessa, Zephyr Mage"}], in: hand, of: actor}}]
      do:
        - do:
            - {move: {choose: creature, of: actor}, to: hand}
            - {move: {choose: artifact, of: actor}, to: hand}
            - {move: {choose: enchantment, of: actor}, to: hand}
            - {move: {choose: land, of: actor}, to: hand}
          by: {target: player}

- card: Northampton Farm
  types: Land
  abilities:
    - {cost: [tap_symbol], do: [{add: "{C}"}]}
    - {cost: [{mana: "{1}"}, tap_symbol], do: [{exile: {target: [creature, {owner: you}]}}]}
    - cost: [{mana: "{2}"}, tap_symbol, {sacrifice: self}]
      do:
        - {move: {choose: [creature, card], among: {exiled_with: self}}, to: battlefield}
        - {move: {exiled_with: self}, to: hand}

- card: Bruna, Light of Alabaster
  cost: "{3}{W}{W}{U}"
  supertypes: Legendary
  types: Creature
  subtypes: Angel
  power: 5
  toughness: 5
  abilities:
    - flying
    - vigilance
    - whenever: [{attacks: self}, {blocks: self}]
      do:
        - {attach: {choose: [{subtype: Aura}, permanent, {able_to_enchant: self}], count: any}, to: self}
        - move: {choose: [{subtype: Aura}, card, {able_to_enchant: self}], count: any, in: [graveyard, hand], of: you}
          to: battlefield
          attached_to: self

- card: Decoy Gambit
  cost: "{2}{U}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, of: {each: opponent}, count: one_each, up_to: yes, as: picked}}
        - may: [{draw: 1, by: you}]
          by: {controller_of: {that: picked}}
          else: [{move: {those: {that: picked}, which: {controller: {is: {that: decider}}}}, to: hand}]

- card: Guiding Spirit
  cost: "{1}{W}{U}"
  types: Creature
  subtypes: [Angel, Spirit]
  power: 1
  toughness: 2
  abilities:
    - flying
    - cost: [tap_symbol]
      do:
        - {note: {target: player, as: owner}}
        - {move: {choose: [creature, card, {topmost: card}], in: graveyard, of: {that: owner}}, to: library, position: top}
