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
