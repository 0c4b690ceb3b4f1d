# Cards that let others be played from exile, a library or a hand, in words of their own.
- version: 1

- card: "Urabrask, Heretic Praetor"
  cost: "{3}{R}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Phyrexian, Praetor]
  power: 4
  toughness: 4
  abilities:
    - haste
    - whenever: {step: upkeep, player: you}
      do:
        - {note: {top: 1, of: you}, as: card}
        - {exile: {that: card}}
        - {effect: {may_play: {that: card}}, until: end_of_turn}
    - whenever: {step: upkeep, player: opponent}
      do:
        - {note: {that: player}, as: victim}
        - effect:
            if_would: {draws: {is: {that: victim}}}
            instead:
              - {note: {top: 1, of: {that: victim}}, as: card}
              - {exile: {that: card}, by: {that: victim}}
              - {effect: {may_play: {that: card}, who: {that: victim}}, until: end_of_turn}
          until: end_of_turn
          once: yes

- card: Spark of Creativity
  cost: "{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: creature, as: victim}}
        - {note: {top: 1, of: you}, as: card}
        - {exile: {that: card}}
        - may: [{damage: {mana_value: {that: card}}, to: {that: victim}, from: self}]
          else: [{effect: {may_play: {that: card}}, until: end_of_turn}]

- card: Aminatou's Augury
  cost: "{6}{U}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {exile: {top: 8, of: you}, as: cards}
        - {may: [{move: {choose: [land, card], among: {that: cards}}, to: battlefield}]}
        - {note: {those: {present: {that: cards}}, which: {in: exile}}, as: left}
        - {effect: {may_play: {those: {that: left}, which: [spell, artifact]}, free: yes, uses: 1}, until: end_of_turn}
        - {effect: {may_play: {those: {that: left}, which: [spell, battle]}, free: yes, uses: 1}, until: end_of_turn}
        - {effect: {may_play: {those: {that: left}, which: [spell, creature]}, free: yes, uses: 1}, until: end_of_turn}
        - {effect: {may_play: {those: {that: left}, which: [spell, enchantment]}, free: yes, uses: 1}, until: end_of_turn}
        - {effect: {may_play: {those: {that: left}, which: [spell, instant]}, free: yes, uses: 1}, until: end_of_turn}
        - effect: {may_play: {those: {that: left}, which: [spell, {type: Kindred}]}, free: yes, uses: 1}
          until: end_of_turn
        - {effect: {may_play: {those: {that: left}, which: [spell, planeswalker]}, free: yes, uses: 1}, until: end_of_turn}
        - {effect: {may_play: {those: {that: left}, which: [spell, sorcery]}, free: yes, uses: 1}, until: end_of_turn}

- card: Ignite the Future
  cost: "{3}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {exile: {top: 3, of: you}, as: cards}
        - if: {check: self, is: {cast_from: graveyard}}
          then: [{effect: {may_play: {that: cards}, free: yes}, until: end_of_your_next_turn}]
        - {effect: {may_play: {that: cards}}, until: end_of_your_next_turn}
    - {flashback: [{mana: "{7}{R}"}]}

- card: "Nahiri, Forged in Fury"
  cost: "{4}{R}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Kor, Artificer]
  power: 5
  toughness: 4
  abilities:
    - {affinity: [{subtype: Equipment}]}
    - whenever: {attacks: [creature, {bearing: {subtype: Equipment}}, {controller: you}]}
      do:
        - {exile: {top: 1, of: you}, as: card}
        - {effect: {may_play: {that: card}}, until: end_of_turn}
        - effect: {may_play: {those: {present: {that: card}}, which: [spell, {subtype: Equipment}]}, free: yes}
          until: end_of_turn

- card: "Ob Nixilis, Captive Kingpin"
  cost: "{2}{B}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Demon]
  power: 4
  toughness: 3
  abilities:
    - flying
    - trample
    - whenever: {loses_life: opponent, amount: {equals: 1}, together: yes}
      batched: yes
      do:
        - {put_counters: +1/+1, on: self, amount: 1}
        - {exile: {top: 1, of: you}, as: card}
        - {effect: {may_play: {that: card}}, until: your_next_end_step}

- card: Conspiracy Theorist
  cost: "{1}{R}"
  types: [Creature]
  subtypes: [Human, Shaman]
  power: 2
  toughness: 2
  abilities:
    - whenever: {attacks: self}
      do: [{pay: [{mana: "{1}"}, {discard: {choose: card, in: hand, of: actor}}], then: [{draw: 1}]}]
    - whenever: {discarded: [card, {not: land}], player: you}
      batched: yes
      do:
        - pay: [{exile: {choose: {in: graveyard}, among: {that: object}, as: card}}]
          then: [{effect: {may_play: {that: card}, only: spells}, until: end_of_turn}]

- card: Waltz of Rage
  cost: "{3}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: [creature, {controller: you}], as: dancer}}
        - {damage: {power: {that: dancer}}, to: {each: [creature, {not: {is: {that: dancer}}}]}, from: {that: dancer}}
        - effect:
            whenever: {dies: [creature, {controller: you}]}
            do: [{exile: {top: 1, of: you}, as: card}, {effect: {may_play: {that: card}}, until: end_of_your_next_turn}]
          until: end_of_turn

- card: Fire Giant's Fury
  cost: "{1}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: [{subtype: Giant}, {controller: you}], as: giant}}
        - {effect: {affects: {that: giant}, with: [{boost: [2, 2]}, {gain: trample}]}, until: end_of_turn}
        - effect:
            whenever: {deals_damage: {is: {that: giant}}, to: player, combat: yes}
            do:
              - {exile: {top: {that: amount}, of: you}, as: cards}
              - {effect: {may_play: {that: cards}}, until: end_of_your_next_turn}
          until: end_of_turn

- card: End-Blaze Epiphany
  cost: "{X}{R}"
  types: [Instant]
  abilities:
    - spell:
        - {damage: X, to: {target: creature, as: victim}, from: self}
        - effect:
            whenever: {dies: {is: {that: victim}}}
            do:
              - {exile: {top: {power: {that: object}}, of: you}, as: cards}
              - {note: {choose: card, among: {that: cards}, as: card}}
              - {effect: {may_play: {that: card}}, until: end_of_your_next_turn}
          until: end_of_turn
          once: yes

- card: Commander Liara Portyr
  cost: "{3}{R}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Soldier]
  power: 5
  toughness: 3
  abilities:
    - whenever: {declares_attack: you}
      do:
        - {note_amount: {count: {those: {attacked_by: {each: [creature, attacking]}}, which: player}}, as: players}
        - effect: {costs_less: "{1}", for: {cast: spell, player: you, from: exile}, times: {that: players}}
          until: end_of_turn
        - {exile: {top: {that: players}, of: you}, as: cards}
        - {effect: {may_play: {that: cards}, only: spells}, until: end_of_turn}

- card: Durnan of the Yawning Portal
  cost: "{3}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Warrior]
  power: 3
  toughness: 3
  abilities:
    - whenever: {attacks: self}
      do:
        - {note: {top: 4, of: you}, as: seen}
        - {look: {that: seen}}
        - {exile: {choose: [creature, card], among: {that: seen}, up_to: yes, as: card}}
        - {move: {unmoved: {that: seen}}, to: library, position: bottom}
        - {effect: {may_play: {that: card}, only: spells, gains: undaunted}}
    - {no_game_effect: commander}

- card: Flameskull
  cost: "{1}{R}{R}"
  types: [Creature]
  subtypes: [Skeleton]
  power: 3
  toughness: 1
  abilities:
    - flying
    - {cant: {blocks: self}}
    - whenever: {dies: self}
      do:
        - {exile: self, as: skull}
        - if: {did: skull}
          then:
            - {exile: {top: 1, of: you}, as: card}
            - {effect: {may_play: [{that: skull}, {that: card}], uses: 1}, until: end_of_your_next_turn}

- card: Burning Curiosity
  cost: "{2}{R}"
  types: [Sorcery]
  abilities:
    - {additional_cost: [{blight: 1}], optional: yes, from: stack}
    - spell:
        - {exile: {top: {if: {check: self, is: {cast_with: additional}}, then: 3, else: 2}, of: you}, as: cards}
        - {effect: {may_play: {that: cards}}, until: end_of_your_next_turn}

- card: Shadow Urchin
  cost: "{2}{B/R}"
  types: [Creature]
  subtypes: [Ouphe]
  power: 3
  toughness: 4
  abilities:
    - {whenever: {attacks: self}, do: [{blight: 1}]}
    - whenever: {dies: [creature, {controller: you}, {has_counter: any}]}
      do:
        - {exile: {top: {counters: any, of: {that: object}}, of: you}, as: cards}
        - {effect: {may_play: {that: cards}}, until: your_next_end_step}

- card: "Witch-king, Sky Scourge"
  cost: "{5}{B}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Wraith, Noble]
  power: 5
  toughness: 5
  abilities:
    - flying
    - whenever: {attacks: [{subtype: Wraith}, {controller: you}]}
      batched: yes
      do:
        - {exile: {top: {power: {that: object}}, of: you}, as: cards}
        - {effect: {may_play: {that: cards}}, until: end_of_turn}
    - undying

- card: Soulfire Eruption
  cost: "{6}{R}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - for_each: {target: {any: [creature, planeswalker, player]}, count: any}
          do: [{exile: {top: 1, of: you}, as: cards}, {damage: {mana_value: {that: cards}}, to: {that: each}, from: self}]
        - {effect: {may_play: {that: cards}}, until: end_of_your_next_turn}

- card: "Chandra, Legacy of Fire"
  cost: "{4}{R}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Chandra]
  loyalty: 3
  abilities:
    - whenever: {step: end, player: you}
      do: [{damage: {count: {each: [planeswalker, {controller: you}]}}, to: {each: opponent}, from: self}]
    - {cost: [{loyalty: 1}], do: [{add: "{R}", times: {count: {each: [planeswalker, {controller: you}]}}}]}
    - cost: [{loyalty: 0}]
      do:
        - remove_counters: loyalty
          from: {choose: [permanent, {has_counter: loyalty}], of: you, count: any}
          amount: 1
          as: removed
        - {exile: {top: {that: removed}, of: you}, as: cards}
        - {effect: {may_play: {that: cards}}, until: end_of_turn}

- card: Three Wishes
  cost: "{1}{U}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {exile: {top: 3, of: you}, face_down: yes, as: cards}
        - {effect: {may_look: {that: cards}}}
        - {effect: {may_play: {that: cards}}, until: your_next_turn}
        - {effect: {whenever: {step: upkeep, player: you}, do: [{move: {that: cards}, to: graveyard}]}, once: yes}

- card: "Mavinda, Students' Advocate"
  cost: "{2}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Bird, Advisor]
  power: 2
  toughness: 3
  abilities:
    - flying
    - cost: [{mana: "{0}"}]
      do:
        - effect:
            may_play: {target: [{any: [instant, sorcery]}, card], in: graveyard, of: you}
            only: spells
            additional:
              - {mana: "{8}", times: {if: {check: self, is: {targeting: [creature, {controller: you}]}}, then: 0, else: 1}}
            then_exile: yes
          until: end_of_turn
      only: [{times_a_turn: 1}]

- card: "Mikey & Don, Party Planners"
  cost: "{2}{G/U}{G/U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Mutant, Ninja, Turtle]
  power: 3
  toughness: 3
  abilities:
    - {ward: [{mana: "{2}"}]}
    - {sees_top: you}
    - may_play:
        those: {top: 1, of: you}
        which: {any: [land, [spell, {not: creature}, {subtype: [Mutant, Ninja, Turtle]}]]}
    - {may_play: {those: {top: 1, of: you}, which: [spell, creature, {subtype: [Mutant, Ninja, Turtle]}]}, counter: +1/+1}

- card: "Kellan, Planar Trailblazer"
  cost: "{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Faerie, Scout]
  power: 2
  toughness: 1
  abilities:
    - cost: [{mana: "{1}{R}"}]
      do:
        - if: {check: self, is: {subtype: Scout}}
          then:
            - effect:
                affects: self
                with:
                  - {set_subtypes: [Human, Faerie, Detective]}
                  - gain:
                      whenever: {deals_damage: self, to: player, combat: yes}
                      do: [{exile: {top: 1, of: you}, as: card}, {effect: {may_play: {that: card}}, until: end_of_turn}]
    - cost: [{mana: "{2}{R}"}]
      do:
        - if: {check: self, is: [{subtype: Detective}]}
          then:
            - effect:
                affects: self
                with: [{set_subtypes: [Human, Faerie, Rogue]}, {base_power: 3}, {base_toughness: 2}, {gain: double strike}]

- card: Monk Class
  layout: class
  cost: "{W}{U}"
  types: [Enchantment]
  subtypes: [Class]
  abilities:
    - {costs_less: "{1}", for: {cast: [spell], player: you, nth: {equals: 2}}}
    - cost: [{mana: "{W}{U}"}]
      do: [{mark: self, with: level 2}]
      only: [as_sorcery, {if: {check: self, is: [{not: {marked: level 2}}]}}]
      keyword: level
    - whenever: {becomes_marked: self, mark: level 2}
      do: [{move: {target: [{not: land}, permanent], up_to: yes}, to: hand}]
      while: {check: self, is: {marked: level 2}}
    - cost: [{mana: "{1}{W}{U}"}]
      do: [{mark: self, with: level 3}]
      only: [as_sorcery, {if: {check: self, is: [{marked: level 2}, {not: {marked: level 3}}]}}]
      keyword: level
    - whenever: {step: upkeep, player: you}
      while: {check: self, is: {marked: level 3}}
      do:
        - {exile: {top: 1, of: you}, as: card}
        - effect:
            affects: {that: card}
            with: [{gain: {may_play: self, only: spells, from: exile, while: {happened: {cast: spell, player: you}}}}]

- card: Hex Magic
  cost: "{2}{R}"
  types: [Sorcery]
  subtypes: [Arcane]
  abilities:
    - spell:
        - {exile: {each: card, in: hand, of: you}, as: cards}
        - {draw: {count: {that: cards}}}
        - {effect: {may_play: {that: cards}}, until: end_of_your_next_turn}

- card: Magus of the Mind
  cost: "{4}{U}{U}"
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 4
  toughness: 5
  abilities:
    - cost: [{mana: "{U}"}, tap_symbol, {sacrifice: self}]
      do:
        - shuffle
        - {exile: {top: {plus: [1, {occurrences: {cast: spell}}]}, of: you}, as: cards}
        - {effect: {may_play: {that: cards}, free: yes}, until: end_of_turn}

- card: "Chandra, Heart of Fire"
  cost: "{3}{R}{R}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Chandra]
  loyalty: 5
  abilities:
    - cost: [{loyalty: 1}]
      do:
        - {discard: {each: card, in: hand, of: actor}}
        - {exile: {top: 3, of: you}, as: outcome1}
        - {effect: {may_play: {that: outcome1}}, until: end_of_turn}
    - {cost: [{loyalty: 1}], do: [{damage: 2, to: {target: any_target}, from: self}]}
    - cost: [{loyalty: -9}]
      do:
        - {search: [{color: R}, {any: [instant, sorcery]}, card], count: any, in: [graveyard, library], as: cards}
        - {exile: {that: cards}}
        - shuffle
        - {effect: {may_play: {that: cards}, only: spells}, until: end_of_turn}
        - {add: "{R}", times: 6}

- card: "Cosima, God of the Voyage // The Omenkeel"
  layout: modal_dfc
  faces:
    - name: "Cosima, God of the Voyage"
      cost: "{2}{U}"
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [God]
      power: 2
      toughness: 4
      abilities:
        - whenever: {step: upkeep, player: you}
          do:
            - pay: [{exile: self}]
              then:
                - effect:
                    affects: self
                    with:
                      - gain:
                          whenever: {enters: [land, {controller: you}]}
                          if: {check: self, is: {in: exile}}
                          from: exile
                          do:
                            - may: [{put_counters: voyage, on: self, amount: 1}]
                              else:
                                - {note_amount: {counters: voyage, of: self}, as: days}
                                - {move: self, to: battlefield, counters: +1/+1, amount: {that: days}}
                                - {draw: {that: days}}
    - name: The Omenkeel
      cost: "{1}{U}"
      supertypes: [Legendary]
      types: [Artifact]
      subtypes: [Vehicle]
      power: 3
      toughness: 3
      abilities:
        - whenever: {deals_damage: [{subtype: Vehicle}, {controller: you}], to: player, combat: yes}
          do:
            - {note: {top: {that: amount}, of: {that: to}}, as: noted1}
            - {exile: {top: {that: amount}, of: {that: to}}, by: {that: to}}
            - {effect: {may_play: {those: {present: {that: noted1}}, which: [land, land]}}}
        - {crew: 1}

- card: Skyway Robber
  cost: "{3}{U}"
  types: [Creature]
  subtypes: [Bird, Rogue]
  power: 3
  toughness: 3
  abilities:
    - flying
    - {escape: [{mana: "{3}{U}"}, {exile: {choose: [another, card], count: 5, in: graveyard, of: you}}]}
    - affects: self
      while: {check: self, is: {cast_with: escape}}
      with:
        - gain:
            whenever: {deals_damage: self, to: player, combat: yes}
            do:
              - may:
                  - cast: {choose: [{any: [artifact, instant, sorcery]}, card, {not: land}], among: {exiled_with: self}}
                    free: yes

- card: "Desdemona, Freedom's Edge"
  cost: "{2}{R}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Rogue]
  power: 3
  toughness: 4
  abilities:
    - vigilance
    - whenever: {attacks: self}
      do:
        - effect:
            affects: {target: [creature, card, {any: [artifact, {mana_value: {at_most: 3}}]}], in: graveyard, of: you}
            with: [{gain: {escape: [own_mana_cost, {exile: {choose: [another, card], in: graveyard, of: actor, count: 2}}]}}]
          until: end_of_turn

- card: "Chandra, Flameshaper"
  cost: "{5}{R}{R}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Chandra]
  loyalty: 6
  abilities:
    - cost: [{loyalty: 2}]
      do:
        - {add: "{R}{R}{R}"}
        - {exile: {top: 3, of: you}, as: cards}
        - {note: {choose: card, among: {that: cards}, as: card}}
        - {effect: {may_play: {that: card}}, until: end_of_turn}
    - cost: [{loyalty: 1}]
      do:
        - create:
            copy_of: {target: [creature, {controller: you}]}
            except: [{gain: haste}, {gain: {whenever: {step: end}, do: [{sacrifice: self}]}}]
    - cost: [{loyalty: -4}]
      do: [{damage: 8, to: {target: {any: [creature, planeswalker]}, count: any}, from: self, divided: yes}]

- card: Alaundo the Seer
  cost: "{2}{G}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Shaman]
  power: 3
  toughness: 5
  abilities:
    - cost: [tap_symbol]
      do:
        - {draw: 1}
        - {exile: {choose: card, in: hand, of: you, as: card}}
        - {put_counters: time, on: {that: card}, amount: {mana_value: {that: card}}}
        - effect:
            affects: {that: card}
            with:
              - gain:
                  whenever: {counters_removed: [self, {not: {has_counter: time}}], kind: time}
                  if: {check: self, is: {in: exile}}
                  from: exile
                  do:
                    - {may: [{cast: self, free: yes, as: spell}]}
                    - {effect: {affects: {those: {that: spell}, which: creature}, with: [{gain: haste}]}, until: end_of_turn}
        - {remove_counters: time, from: {except: {that: card}, from: {each: card, in: exile, of: you}}, amount: 1}

- card: Abandoned Sarcophagus
  cost: "{3}"
  types: [Artifact]
  abilities:
    - {may_play: {those: {each: card, in: graveyard, of: you}, which: [spell, {has: cycling}]}}
    - {if_would: {moves: [card, {has: cycling}, {owner: you}, {not: being_cycled}], to: graveyard}, goes_to: exile}

- card: "Lukka, Coppercoat Outcast"
  cost: "{3}{R}{R}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Lukka]
  loyalty: 5
  abilities:
    - cost: [{loyalty: 1}]
      do:
        - {exile: {top: 3, of: you}, as: outcome1}
        - effect:
            affects: {those: {that: outcome1}, which: [creature, card]}
            with:
              - gain:
                  may_play: self
                  from: exile
                  while: {exists: {each: [{subtype: Lukka}, planeswalker, {controller: you}]}}
    - cost: [{loyalty: -2}]
      do:
        - {exile: {target: [creature, {controller: you}], as: old}}
        - reveal: {down_to: [creature, card, {mana_value: {at_least: {plus: [{mana_value: {that: old}}, 1]}}}], of: you}
          as: cards
        - move: {those: {that: cards}, which: [creature, {mana_value: {at_least: {plus: [{mana_value: {that: old}}, 1]}}}]}
          to: battlefield
        - {move: {unmoved: {that: cards}}, to: library, position: bottom, at_random: yes}
    - cost: [{loyalty: -7}]
      do: [{damage: {power: {that: dealer}}, to: {each: opponent}, from: {each: [creature, {controller: you}]}}]
