# Cards whose text the reader takes to its last word, but with a pronoun that it gives to the wrong thing.
- version: 1

- card: Mirko Vosk, Mind Drinker
  cost: "{3}{U}{B}"
  supertypes: Legendary
  types: Creature
  subtypes: Vampire
  power: 2
  toughness: 4
  abilities:
    - flying
    - whenever: {deals_damage: self, to: player, combat: yes}
      do:
        - do:
            - {reveal: {down_to: [land, card], count: 4, of: actor}, as: revealed}
            - {move: {that: revealed}, to: graveyard}
          by: {that: to}

- card: Herald of Ilharg
  cost: "{2}{R}{G}"
  types: Creature
  subtypes: [Boar, Beast]
  power: 3
  toughness: 3
  abilities:
    - trample
    - whenever: {cast: [creature, spell], player: you}
      do:
        - {put_counters: +1/+1, on: self, amount: 2}
        - if: {check: {that: object}, is: {mana_value: {at_least: 5}}}
          then: {damage: {counters: any, of: self}, to: {each: opponent}, from: self}

- card: Mirror of Life Trapping
  cost: "{4}"
  types: Artifact
  abilities:
    - whenever: {enters: creature}
      if: {check: {that: object}, is: was_cast}
      do:
        - {note: {those: {exiled_with: self}, which: permanent_card}, as: trapped}
        - {exile: {that: object}}
        - {move: {that: trapped}, to: battlefield, under: owner}

- card: Arna Kennerüd, Skycaptain
  cost: "{2}{W}{U}{B}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Knight]
  power: 4
  toughness: 4
  abilities:
    - flying
    - lifelink
    - ward: {discard: {choose: card, in: hand, of: actor}}
    - whenever:
        attacks:
          - any: [{has_counter: any}, {bearing: {subtype: Equipment}}, {bearing: [{subtype: Aura}, {controller: you}]}]
          - creature
          - controller: you
      do:
        - double_counters: {that: object}
        - create: {copy_of: {each: [{not: token}, permanent, {attached_to: {is: {that: object}}}]}}
          attached_to: {that: object}

- card: Timothar, Baron of Bats
  cost: "{4}{B}{B}"
  supertypes: Legendary
  types: Creature
  subtypes: [Vampire, Noble]
  power: 4
  toughness: 4
  abilities:
    - ward: {discard: {choose: card, in: hand, of: actor}}
    - whenever: {dies: [another, {not: token}, {subtype: Vampire}, {controller: you}]}
      do: {unread: effect}

- card: Cryptic Pursuit
  cost: "{2}{U}{R}"
  types: Enchantment
  abilities:
    - whenever: {cast: [{any: [instant, sorcery]}, spell], player: you, from: hand}
      do: {manifest: {top: 1, of: you}}
    - whenever: {dies: [face_down, creature, {controller: you}]}
      do: {unread: effect}

- card: Burn from Within
  cost: "{X}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {damage: X, to: {target: any_target}, from: self, as: burned}
        - {effect: {affects: {those: {that: burned}, which: creature}, with: [{lose: indestructible}]}, until: end_of_turn}
        - {effect: {if_would: {dies: [creature, {is: {that: burned}}]}, goes_to: exile}, until: end_of_turn}

- card: Crown of the Ages
  cost: "{2}"
  types: Artifact
  abilities:
    - cost: [{mana: "{4}"}, tap_symbol]
      do:
        - {note: {target: [{subtype: Aura}, {attached_to: creature}], as: aura}}
        - {attach: {that: aura}, to: {choose: [creature, {not: {bearing: {is: {that: aura}}}}]}}

- card: Vampiric Embrace
  cost: "{2}{B}{B}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - {enchant: creature}
    - {affects: enchanted, with: [{boost: [2, 2]}, {gain: flying}]}
    - whenever: {dies: [creature, {such_that: {happened: {deals_damage: enchanted, to: {is: {that: candidate}}}}}]}
      do: [{put_counters: +1/+1, on: enchanted, amount: 1}]

- card: Artificer's Hex
  cost: "{B}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - enchant: {subtype: Equipment}
    - whenever: {step: upkeep, player: you}
      if: {check: enchanted, is: {attached_to: creature}}
      do: {destroy: {each: [creature, {bearing: {is: enchanted}}]}}

# "Its" is the creature that has the keyword.
- card: Infantry Shield
  cost: "{2}{R}"
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - {affects: enchanted, with: [gain: menace, gain: {mobilize: {power: self}}]}
    - equip: [mana: "{2}"]
