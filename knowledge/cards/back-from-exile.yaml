# Cards that exile something and bring it back, in words of their own.
- version: 1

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

- card: Colfenor's Urn
  cost: "{3}"
  types: Artifact
  abilities:
    - {whenever: {dies: [creature, {toughness: {at_least: 4}}, {owner: you}]}, do: [{may: [{exile: {that: object}}]}]}
    - whenever: {step: end}
      if: {number: {ever_exiled_with: self}, is: {at_least: 3}}
      do:
        - {sacrifice: self, as: broken}
        - {if: {did: broken}, then: [{move: {exiled_with: self}, to: battlefield, under: owner}]}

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

- card: Delay
  cost: "{1}{U}"
  types: Instant
  abilities:
    - spell:
        - {counter: {target: spell, in: stack, as: it}, goes_to: exile}
        - {note: {those: {present: {that: it}}, which: {in: exile}}, as: card}
        - {put_counters: time, on: {that: card}, amount: 3}
        - {effect: {affects: {those: {that: card}, which: {not: {has: suspend}}}, with: [{gain: {suspend: 0, cost: []}}]}}

- card: Epochrasite
  cost: "{2}"
  types: [Artifact, Creature]
  subtypes: Construct
  power: 1
  toughness: 1
  abilities:
    - {enters_with: +1/+1, amount: 3, if: {check: self, is: {not: {cast_from: hand}}}}
    - whenever: {dies: self}
      do:
        - {exile: self, as: card}
        - {put_counters: time, on: {that: card}, amount: 3}
        - {effect: {affects: {that: card}, with: [{gain: {suspend: 0, cost: []}}]}}

- card: Sinister Concierge
  cost: "{1}{U}"
  types: Creature
  subtypes: [Human, Wizard]
  power: 2
  toughness: 1
  abilities:
    - whenever: {dies: self}
      do:
        - may: [{exile: self, as: own}, {put_counters: time, on: {that: own}, amount: 3}]
          then:
            - if: {did: own}
              then:
                - {exile: {target: creature, up_to: yes}, as: other}
                - {put_counters: time, on: {that: other}, amount: 3}
                - effect:
                    affects: {those: {present: [{that: own}, {that: other}]}, which: {not: {has: suspend}}}
                    with: [{gain: {suspend: 0, cost: []}}]

- card: Tom, Bert, and William
  cost: "{3}{B}{G}"
  supertypes: Legendary
  types: Creature
  subtypes: Troll
  power: 5
  toughness: 5
  abilities:
    - cost: [{mana: "{1}"}, {sacrifice: {choose: [another, creature], of: actor}, as: outcome1}]
      do: [{draw: {power: {that: outcome1}}}, {discard: {choose: card, in: hand, of: actor}}]
    - whenever: {dies: self}
      if: {check: self, is: creature}
      do: [{move: self, to: battlefield, being: [{set_types: [Artifact]}]}]

- card: Rory Williams
  cost: "{W}{U}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Soldier]
  power: 3
  toughness: 3
  abilities:
    - {no_game_effect: commander}
    - whenever: {enters: self}
      do:
        - may: [{search: {named: Amy Pond}, as: found1}, {reveal: {that: found1}}, {move: {that: found1}, to: hand}, shuffle]
          by: {target: player}
    - first strike
    - lifelink
    - whenever: {cast: [self, {not: {cast_from: exile}}], player: you}
      from: stack
      do:
        - {exile: self, as: card}
        - {put_counters: time, on: {that: card}, amount: 3}
        - {effect: {affects: {that: card}, with: [{gain: {suspend: 0, cost: []}}]}}
        - {investigate: 1}
