# Cards that exile others, or bring them back from exile, in words of their own.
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

- card: Cosmic Intervention
  cost: "{3}{W}"
  types: Instant
  abilities:
    - spell:
        - effect:
            if_would: {dies: [permanent, {controller: you}]}
            goes_to: exile
            instead:
              - {note: {that: object}, as: saved}
              - {effect: {whenever: {step: end}, do: [{move: {that: saved}, to: battlefield, under: owner}]}, once: yes}
          until: end_of_turn
    - {foretell: [{mana: "{1}{W}"}]}

- card: Everything Comes to Dust
  cost: "{7}{W}{W}{W}"
  types: Sorcery
  abilities:
    - convoke
    - spell:
        - exile:
            {each: {any: [artifact, enchantment, [creature, {not: {subtype: {creature_types_of: {convokers_of: self}}}}]]}}

- card: Calix, Destiny's Hand
  cost: "{2}{G}{W}"
  supertypes: Legendary
  types: Planeswalker
  subtypes: Calix
  loyalty: 4
  abilities:
    - cost: [{loyalty: 1}]
      do:
        - {note: {top: 4, of: you}, as: seen1}
        - {look: {that: seen1}}
        - may: [{reveal: {choose: [enchantment, card], among: {that: seen1}, as: taken2}}, {move: {that: taken2}, to: hand}]
        - {move: {except: {that: taken2}, from: {that: seen1}}, to: library, position: bottom, at_random: yes}
    - cost: [{loyalty: -3}]
      do:
        - {note: {target: [{any: [creature, enchantment]}, {not: {controller: you}}], as: prisoner}}
        - {note: {target: enchantment, of: you, as: jail}}
        - {if: {exists: {that: jail}}, then: [{exile: {that: prisoner}, until_leaves: {that: jail}}]}
    - {cost: [{loyalty: -7}], do: [{move: {each: [enchantment, card], in: graveyard, of: you}, to: battlefield}]}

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

- card: Nahiri, the Harbinger
  cost: "{2}{R}{W}"
  supertypes: Legendary
  types: Planeswalker
  subtypes: Nahiri
  loyalty: 4
  abilities:
    - {cost: [{loyalty: 2}], do: [{pay: [{discard: {choose: card, in: hand, of: actor}}], then: [{draw: 1}]}]}
    - {cost: [{loyalty: -2}], do: [{exile: {target: {any: [enchantment, [tapped, artifact], [tapped, creature]]}}}]}
    - cost: [{loyalty: -8}]
      do:
        - {search: [{any: [artifact, creature]}, card], as: outcome1}
        - {move: {that: outcome1}, to: battlefield}
        - shuffle
        - {effect: {affects: {that: outcome1}, with: [{gain: haste}]}}
        - {effect: {whenever: {step: end}, do: [{move: {that: outcome1}, to: hand}]}, once: yes}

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

- card: Colfenor's Urn
  cost: "{3}"
  types: Artifact
  abilities:
    - {whenever: {dies: [creature, {toughness: {at_least: 4}}, {owner: you}]}, do: [{may: [{exile: {that: object}}]}]}
    - whenever: {step: end}
      if: {number: {count: {exiled_with: self}}, is: {at_least: 3}}
      do:
        - {sacrifice: self, as: broken}
        - {if: {did: broken}, then: [{move: {exiled_with: self}, to: battlefield, under: owner}]}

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

- card: Parallax Wave
  cost: "{2}{W}{W}"
  types: Enchantment
  abilities:
    - {fading: 5}
    - {cost: [{remove_counters: fade, from: self, amount: 1}], do: [{exile: {target: creature}}]}
    - {whenever: {leaves: self}, do: [{move: {exiled_with: self}, to: battlefield, under: owner}]}

- card: Parallax Tide
  cost: "{2}{U}{U}"
  types: Enchantment
  abilities:
    - {fading: 5}
    - {cost: [{remove_counters: fade, from: self, amount: 1}], do: [{exile: {target: land}}]}
    - {whenever: {leaves: self}, do: [{move: {exiled_with: self}, to: battlefield, under: owner}]}

- card: Kaya, Ghost Assassin
  cost: "{2}{W}{B}"
  supertypes: Legendary
  types: Planeswalker
  subtypes: Kaya
  loyalty: 5
  abilities:
    - cost: [{loyalty: 0}]
      do:
        - {note: {target: creature, up_to: yes, as: it}}
        - {either: [{exile: {that: it}, as: away}, {exile: self, as: away}]}
        - effect: {whenever: {step: upkeep, player: you}, do: [{move: {that: away}, to: battlefield, under: owner}]}
          once: yes
        - {lose_life: 2}
    - {cost: [{loyalty: -1}], do: [{lose_life: 2, by: {each: opponent}}, {gain_life: 2}]}
    - {cost: [{loyalty: -2}], do: [{discard: {choose: card, in: hand, of: actor}, by: {each: opponent}}, {draw: 1}]}

- card: Vanish into Memory
  cost: "{2}{W}{U}"
  types: Instant
  abilities:
    - spell:
        - {exile: {target: creature, as: it}}
        - {draw: {power: {that: it}}}
        - effect:
            whenever: {step: upkeep, player: you}
            do:
              - {move: {that: it}, to: battlefield, under: owner, as: back}
              - {discard: {choose: card, count: {toughness: {that: back}}, in: hand, of: you}}
          once: yes

- card: Portcullis
  cost: "{4}"
  types: Artifact
  abilities:
    - whenever: {enters: creature}
      if: {number: {count: {each: [creature, {not: {is: {that: object}}}]}}, is: {at_least: 2}}
      do:
        - {exile: {that: object}, as: barred}
        - {effect: {whenever: {leaves: self}, do: [{move: {that: barred}, to: battlefield, under: owner}]}, once: yes}

- card: Quarantine Field
  cost: "{X}{X}{W}{W}"
  types: Enchantment
  abilities:
    - {enters_with: isolation, amount: X}
    - whenever: {enters: self}
      do:
        - exile:
            {target: [{not: land}, permanent, {controller: opponent}], count: {counters: isolation, of: self}, up_to: yes}
          until_leaves: self

- card: Livio, Oathsworn Sentinel
  cost: "{1}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Knight]
  power: 2
  toughness: 2
  abilities:
    - cost: [{mana: "{1}{W}"}]
      do:
        - {note: {target: [another, creature], as: target1}}
        - may: [{exile: {that: target1}}, {put_counters: aegis, on: {that: target1}, amount: 1}]
          by: {controller_of: {that: target1}}
    - cost: [{mana: "{2}{W}"}, tap_symbol]
      do: [{move: {each: [card, {has_counter: aegis}], in: exile}, to: battlefield, under: owner}]
    - {no_game_effect: commander}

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

- card: Sengir Nosferatu
  cost: "{3}{B}{B}"
  types: Creature
  subtypes: Vampire
  power: 4
  toughness: 4
  abilities:
    - flying
    - cost: [{mana: "{1}{B}"}, {exile: self}]
      do:
        - create:
            name: ""
            types: Creature
            subtypes: Bat
            colors: B
            power: 1
            toughness: 2
            abilities:
              - flying
              - cost: [{mana: "{1}{B}"}, {sacrifice: self}]
                do:
                  - move: {choose: [card, {not: hidden}, {named: Sengir Nosferatu}], in: exile}
                    to: battlefield
                    under: owner

- card: Shifty Doppelganger
  cost: "{2}{U}"
  types: Creature
  subtypes: Shapeshifter
  power: 1
  toughness: 1
  abilities:
    - cost: [{mana: "{3}{U}"}, {exile: self}]
      do:
        - pay: [{move: {choose: [creature, card], in: hand, of: you}, to: battlefield, as: guest}]
          then:
            - {effect: {affects: {that: guest}, with: [{gain: haste}]}, until: end_of_turn}
            - effect:
                whenever: {step: end}
                do: [{sacrifice: {that: guest}, as: gone}, {if: {did: gone}, then: [{move: self, to: battlefield}]}]
              once: yes

- card: Circle of Confinement
  cost: "{1}{W}"
  types: Enchantment
  abilities:
    - whenever: {enters: self}
      do: [{exile: {target: [creature, {controller: opponent}, {mana_value: {at_most: 3}}]}, until_leaves: self}]
    - whenever: {cast: [{subtype: Vampire}, spell, {named: {names_of: {exiled_with: self}}}], player: opponent}
      do: [{gain_life: 2}]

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

- card: Lae'zel's Acrobatics
  cost: "{3}{W}"
  types: Instant
  abilities:
    - spell:
        - {exile: {each: [{not: token}, creature], of: you}, as: troupe}
        - {roll: 20, as: die}
        - if: {number: {that: die}, is: {at_least: 10}}
          then:
            - {move: {that: troupe}, to: battlefield, under: owner, as: back}
            - {exile: {that: back}, as: again}
            - {effect: {whenever: {step: end}, do: [{move: {that: again}, to: battlefield, under: owner}]}, once: yes}
          else: [{effect: {whenever: {step: end}, do: [{move: {that: troupe}, to: battlefield, under: owner}]}, once: yes}]

- card: Deep-Cavern Bat
  cost: "{1}{B}"
  types: Creature
  subtypes: Bat
  power: 1
  toughness: 1
  abilities:
    - flying
    - lifelink
    - whenever: {enters: self}
      do:
        - {note: {target: opponent, as: foe}}
        - {look: {each: card, in: hand, of: {that: foe}}}
        - {may: [{exile: {choose: [{not: land}, card], in: hand, of: {that: foe}}, until_leaves: self}]}

- card: Kitesail Freebooter
  cost: "{1}{B}"
  types: Creature
  subtypes: [Human, Pirate]
  power: 1
  toughness: 2
  abilities:
    - flying
    - whenever: {enters: self}
      do:
        - {note: {target: opponent, as: foe}}
        - {reveal: {each: card, in: hand, of: {that: foe}}, by: {that: foe}}
        - {exile: {choose: [{not: creature}, {not: land}, card], in: hand, of: {that: foe}}, until_leaves: self}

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
        - if: {check: {that: gone}, is: {any: [instant, {has: flash}]}}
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

- card: Astral Drift
  cost: "{2}{W}"
  types: Enchantment
  abilities:
    - whenever: {cycled: self, player: you}
      do:
        - may: [{exile: {target: creature, as: it}}]
          then: [{effect: {whenever: {step: end}, do: [{move: {that: it}, to: battlefield, under: owner}]}, once: yes}]
    - whenever: {cycled: [another, card], player: you}
      do:
        - may: [{exile: {target: creature, as: it}}]
          then: [{effect: {whenever: {step: end}, do: [{move: {that: it}, to: battlefield, under: owner}]}, once: yes}]
    - {cycling: [{mana: "{2}{W}"}]}

- card: Indomitable Creativity
  cost: "{X}{R}{R}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {destroy: {target: {any: [artifact, creature]}, count: X}, as: lost}
        - for_each: {that: lost}
          do:
            - do:
                - {reveal: {down_to: [{any: [artifact, creature]}, card], of: actor}, as: shown}
                - {exile: {those: {that: shown}, which: {any: [artifact, creature]}}, as: found}
              by: {controller_of: {that: each}}
        - {move: {that: found}, to: battlefield, under: owner}
        - {shuffle: yes, by: {controller_of: {that: lost}}}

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
