# Cards that exile others, or act on exiled cards, in words of their own.
- version: 1

- card: Mimic Vat
  cost: "{3}"
  types: Artifact
  abilities:
    - whenever: {dies: [{not: token}, creature]}
      do:
        - {note: {exiled_with: self}, as: older}
        - may: [{exile: {that: object}, as: new}]
          then: [{if: {exists: {that: new}}, then: [{move: {that: older}, to: graveyard}]}]
    - cost: [{mana: "{3}"}, tap_symbol]
      do:
        - {create: {copy_of: {choose: [card, {is: {exiled_with: self}}], in: exile}}, as: outcome1}
        - {effect: {affects: {that: outcome1}, with: [{gain: haste}]}}
        - {effect: {whenever: {step: end}, do: [{exile: {that: outcome1}}]}, once: yes}

- card: Valakut Exploration
  cost: "{2}{R}"
  types: Enchantment
  abilities:
    - whenever: {enters: [land, {controller: you}]}
      do: [{note: {top: 1, of: you}, as: noted1}, {exile: {top: 1, of: you}}, {effect: {may_play: {that: noted1}}}]
    - whenever: {step: end, player: you}
      if: {exists: {exiled_with: self}}
      do:
        - {move: {exiled_with: self}, to: graveyard, as: spent}
        - {damage: {count: {that: spent}}, to: {each: opponent}, from: self}

- card: Everything Comes to Dust
  cost: "{7}{W}{W}{W}"
  types: Sorcery
  abilities:
    - convoke
    - spell:
        - exile:
            {each: {any: [artifact, enchantment, [creature, {not: {subtype: {creature_types_of: {convokers_of: self}}}}]]}}

- card: Selective Obliteration
  cost: "{3}{C}{C}"
  types: Sorcery
  abilities:
    - spell:
        - for_each: {each: player}
          do:
            - {pick: color, by: {that: each}, as: hue}
            - note: {each: [permanent, {not: colorless}, {not: [monocolored, {color: {that: hue}}]}], of: {that: each}}
              as: doomed
        - {exile: {that: doomed}}

- card: Pull from Eternity
  cost: "{W}"
  types: Instant
  abilities:
    - {spell: [{move: {target: [card, {not: hidden}], in: exile}, to: graveyard}]}

- card: Summary Dismissal
  cost: "{2}{U}{U}"
  types: Instant
  abilities:
    - {spell: [{exile: {each: [another, spell], in: stack}}, {counter: {each: ability, in: stack}}]}

- card: Anoint with Affliction
  cost: "{1}{B}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, as: it}}
        - if:
            any:
              - {check: {that: it}, is: {mana_value: {at_most: 3}}}
              - {number: {counters: poison, of: {controller_of: {that: it}}}, is: {at_least: 3}}
          then: [{exile: {that: it}}]

- card: Sarulf, Realm Eater
  cost: "{1}{B}{G}"
  supertypes: Legendary
  types: Creature
  subtypes: Wolf
  power: 3
  toughness: 3
  abilities:
    - {whenever: {dies: [permanent, {controller: opponent}]}, do: [{put_counters: +1/+1, on: self, amount: 1}]}
    - whenever: {step: upkeep, player: you}
      if: {check: self, is: {has_counter: +1/+1}}
      do:
        - may: [{remove_counters: +1/+1, from: self, amount: all, as: lost}]
          then:
            - if: {did: lost}
              then: [{exile: {each: [another, {not: land}, permanent, {mana_value: {at_most: {that: lost}}}]}}]

- card: Cannibalize
  cost: "{1}{B}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: [creature, {jointly: the same controller}], count: 2, as: pair}}
        - {exile: {choose: creature, among: {that: pair}, as: eaten}}
        - {put_counters: +1/+1, on: {except: {that: eaten}, from: {that: pair}}, amount: 2}

- card: Stonebinder's Familiar
  cost: "{W}"
  types: Creature
  subtypes: [Spirit, Dog]
  power: 1
  toughness: 1
  abilities:
    - whenever: {moves: card, to: exile, provided: {turn_of: you}}
      batched: yes
      times_a_turn: 1
      do: [{put_counters: +1/+1, on: self, amount: 1}]

- card: Expel the Unworthy
  cost: "{1}{W}"
  types: Sorcery
  abilities:
    - {kicker: [{mana: "{2}{W}"}]}
    - spell:
        - if: {check: self, is: {cast_with: kicker}}
          then:
            - {exile: {target: creature, as: big}}
            - {gain_life: {mana_value: {that: big}}, by: {controller_of: {that: big}}}
          else:
            - {exile: {target: [creature, {mana_value: {at_most: 3}}], as: small}}
            - {gain_life: {mana_value: {that: small}}, by: {controller_of: {that: small}}}

- card: Cruel Alliance
  cost: "{2}{B}"
  types: Sorcery
  abilities:
    - {teamwork: 2}
    - spell:
        - if: {check: self, is: {cast_with: teamwork}}
          then: [{exile: {target: creature}}, {gain_life: 3}]
          else: [{exile: {target: [creature, {mana_value: {at_most: 3}}]}}]

- card: Thraben Exorcism
  cost: "{1}{W}"
  types: Instant
  abilities:
    - {spell: [{exile: {target: {any: [{subtype: Spirit}, [creature, {has: disturb}], enchantment]}}}]}

- card: Mindreaver
  cost: "{U}{U}"
  types: Creature
  subtypes: [Human, Wizard]
  power: 2
  toughness: 1
  abilities:
    - whenever: {cast: [spell, {targeting: self}], player: you}
      do: [{note: {target: player, as: target1}}, {exile: {top: 3, of: {that: target1}}}]
    - cost: [{mana: "{U}{U}"}, {sacrifice: self}]
      do: [{counter: {target: [spell, {named: {names_of: {exiled_with: self}}}], in: stack}}]

- card: White Sun's Twilight
  cost: "{X}{W}{W}"
  types: Sorcery
  abilities:
    - spell:
        - {gain_life: X}
        - create:
            name: ""
            types: [Artifact, Creature]
            subtypes: [Phyrexian, Mite]
            power: 1
            toughness: 1
            abilities: [{toxic: 1}, {cant: {blocks: self}}]
          count: X
          as: mites
        - {if: {number: X, is: {at_least: 5}}, then: [{destroy: {each: [creature, {not: {is: {that: mites}}}]}}]}

- card: Agonizing Remorse
  cost: "{1}{B}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: opponent, as: foe}}
        - {reveal: {each: card, in: hand, of: {that: foe}}, by: {that: foe}}
        - {exile: {choose: [card, {any: [{not: land}, {in: graveyard}]}], in: [hand, graveyard], of: {that: foe}}}
        - {lose_life: 1}

- card: Dreams of Steel and Oil
  cost: "{B}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: opponent, as: foe}}
        - {reveal: {each: card, in: hand, of: {that: foe}}, by: {that: foe}}
        - exile:
            - {choose: [{any: [artifact, creature]}, card], in: hand, of: {that: foe}}
            - {choose: [{any: [artifact, creature]}, card], in: graveyard, of: {that: foe}}

- card: Check for Traps
  cost: "{1}{B}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: opponent, as: foe}}
        - {reveal: {each: card, in: hand, of: {that: foe}}, by: {that: foe}}
        - {exile: {choose: [{not: land}, card], in: hand, of: {that: foe}}, as: gone}
        - if: {check: {that: gone}, is: {any: [[instant, card], [card, {has: flash}]]}}
          then: [{lose_life: 1, by: {that: foe}}]
          else: [{lose_life: 1}]

- card: Severance Priest
  cost: "{W}{B}{G}"
  types: Creature
  subtypes: [Djinn, Cleric]
  power: 3
  toughness: 3
  abilities:
    - deathtouch
    - whenever: {enters: self}
      do:
        - {note: {target: opponent, as: foe}}
        - {reveal: {each: card, in: hand, of: {that: foe}}, by: {that: foe}}
        - {may: [{exile: {choose: [{not: land}, card], in: hand, of: {that: foe}}}]}
    - whenever: {leaves: self}
      do:
        - create:
            name: ""
            types: Creature
            subtypes: Spirit
            colors: [W]
            power: {mana_value: {exiled_with: self}}
            toughness: {mana_value: {exiled_with: self}}
          by: {owner_of: {exiled_with: self}}

- card: Binding Negotiation
  cost: "{1}{B}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: opponent, as: foe}}
        - {reveal: {each: card, in: hand, of: {that: foe}}, by: {that: foe}}
        - {note: {choose: [{not: land}, card], in: hand, of: {that: foe}, up_to: yes}, as: pick}
        - if: {exists: {that: pick}}
          then: [{discard: {that: pick}, by: {that: foe}}]
          else: [{may: [{move: {choose: [card, {not: hidden}], in: exile, of: {that: foe}}, to: graveyard}]}]

- card: Step Between Worlds
  cost: "{3}{U}{U}"
  types: Sorcery
  abilities:
    - spell:
        - may: [{move: {each: card, in: [hand, graveyard], of: actor}, to: library, position: shuffled}]
          by: {each: player}
          then: [{draw: 7, by: {that: decider}}]
        - {exile: self}
    - {plot: [{mana: "{4}{U}{U}"}]}

- card: Trench Gorger
  cost: "{6}{U}{U}"
  types: Creature
  subtypes: Leviathan
  power: 6
  toughness: 6
  abilities:
    - trample
    - whenever: {enters: self}
      do:
        - may: [{search: [land, card], count: any, as: found}, {exile: {that: found}, as: gone}, shuffle]
          then:
            - effect: {affects: self, with: [{base_power: {count: {that: gone}}}, {base_toughness: {count: {that: gone}}}]}

- card: Thought Prison
  cost: "{5}"
  types: Artifact
  abilities:
    - whenever: {enters: self}
      do:
        - may: [{reveal: {each: card, in: hand, of: actor}, by: {target: player, as: target1}}]
          then: [{note: {choose: [{not: land}, card], in: hand, of: {that: target1}, as: choice2}}, {exile: {that: choice2}}]
    - whenever:
        cast:
          - spell
          - any:
              - {color: {colors_of: {exiled_with: self}}}
              - [{such_that: {exists: {exiled_with: self}}}, {mana_value: {equals: {mana_value: {exiled_with: self}}}}]
        player: player
      do: [{damage: 2, to: {that: player}, from: self}]
