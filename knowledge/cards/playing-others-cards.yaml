# Cards that let one player play another's cards, in words of their own.
- version: 1

- card: "Gonti, Night Minister"
  cost: "{2}{B}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Aetherborn, Rogue]
  power: 3
  toughness: 4
  abilities:
    - whenever: {cast: spell, provided: {check: {that: object}, is: {not: {owner: {is: {that: player}}}}}}
      do: [{create: {predefined: Treasure}, by: {that: player}}]
    - whenever: {deals_damage: creature, to: opponent, combat: yes}
      do:
        - {note: {top: 1, of: {that: to}}, as: card}
        - {note: {controller_of: {that: object}}, as: thief}
        - {look: {that: card}, by: {that: thief}}
        - {exile: {that: card}, face_down: yes, by: {that: thief}}
        - {effect: {may_play: {that: card}, who: {that: thief}, mana: any_type}}

- card: Mnemonic Betrayal
  cost: "{1}{U}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {exile: {each: [card, {owner: opponent}], in: graveyard}, as: cards}
        - {effect: {may_play: {that: cards}, only: spells, mana: any_type}, until: end_of_turn}
        - {effect: {whenever: {step: end}, do: [{move: {that: cards}, to: graveyard}]}, once: yes}
        - {exile: self}

- card: "Breeches, Brazen Plunderer"
  cost: "{3}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Goblin, Pirate]
  power: 3
  toughness: 3
  abilities:
    - menace
    - whenever: {deals_damage: [{subtype: Pirate}, {controller: you}], to: opponent, together: yes}
      batched: yes
      do:
        - {exile: {top: 1, of: {that: to}}, as: cards}
        - {effect: {may_play: {that: cards}, mana: any_color}, until: end_of_turn}
    - {no_game_effect: commander}

- card: "Tinybones, Bauble Burglar"
  cost: "{1}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Skeleton, Rogue]
  power: 1
  toughness: 3
  abilities:
    - whenever: {discarded: card, player: opponent}
      do: [{move: {those: {present: {that: object}}, which: {in: graveyard}}, to: exile, counters: stash, amount: 1}]
    - {may_play: {each: [card, {not: {owner: you}}, {has_counter: stash}], in: exile}, mana: any_type, while: {turn_of: you}}
    - cost: [{mana: "{3}{B}"}, tap_symbol]
      do: [{discard: {choose: card, in: hand, of: actor}, by: {each: opponent}}]
      only: [as_sorcery]

- card: Share the Spoils
  cost: "{1}{R}"
  types: [Enchantment]
  abilities:
    - {whenever: [{enters: self}, {loses_game: opponent}], do: [{exile: {top: 1, of: {each: player}}}]}
    - may_play: {exiled_with: self}
      who: active_player
      once_a_turn: yes
      mana: any_color
      then: [{exile: {top: 1, of: {that: player}}}]

- card: "Valki, God of Lies // Tibalt, Cosmic Impostor"
  layout: modal_dfc
  faces:
    - name: "Valki, God of Lies"
      cost: "{1}{B}"
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [God]
      power: 2
      toughness: 1
      abilities:
        - whenever: {enters: self}
          do:
            - {reveal: {each: card, in: hand, of: actor}, by: {each: opponent}}
            - {exile: {choose: [creature, card], in: hand, of: {each: opponent}, count: one_each}, until_leaves: self}
        - cost: [{mana: "{X}"}]
          do:
            - {note: {choose: [creature, card, {mana_value: {equals: X}}], among: {exiled_with: self}, as: card}}
            - {if: {exists: {that: card}}, then: [{effect: {affects: self, with: [{copy: {that: card}}]}}]}
    - name: "Tibalt, Cosmic Impostor"
      cost: "{5}{B}{R}"
      supertypes: [Legendary]
      types: [Planeswalker]
      subtypes: [Tibalt]
      loyalty: 5
      abilities:
        - {as_enters: [{effect: {may_play: {exiled_with: self}, mana: any_color}}]}
        - {cost: [{loyalty: 2}], do: [{exile: {top: 1, of: {each: player}}}]}
        - {cost: [{loyalty: -3}], do: [{exile: {target: {any: [artifact, creature]}}}]}
        - {cost: [{loyalty: -8}], do: [{exile: {each: card, in: graveyard}}, {add: "{R}{R}{R}"}]}

- card: Soul Partition
  cost: "{1}{W}"
  types: [Instant]
  abilities:
    - spell:
        - {exile: {target: [permanent, {not: land}], as: card}}
        - {effect: {may_play: {that: card}, who: {those: {owner_of: {that: card}}, which: you}}}
        - effect:
            may_play: {that: card}
            who: {those: {owner_of: {that: card}}, which: opponent}
            additional: [{mana: "{2}"}]

- card: "Xanathar, Guild Kingpin"
  cost: "{4}{U}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Beholder]
  power: 5
  toughness: 6
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - {note: {target: opponent, as: victim}}
        - {effect: {cant: {cast: spell, player: {is: {that: victim}}}}, until: end_of_turn}
        - {effect: {may_look: {top: 1, of: {that: victim}}}, until: end_of_turn}
        - {effect: {may_play: {top: 1, of: {that: victim}}, mana: any_color}, until: end_of_turn}

- card: Sen Triplets
  cost: "{2}{W}{U}{B}"
  supertypes: [Legendary]
  types: [Artifact, Creature]
  subtypes: [Human, Wizard]
  power: 3
  toughness: 3
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - {note: {target: opponent, as: victim}}
        - effect: {cant: [{cast: spell, player: {is: {that: victim}}}, {activated: anything, player: {is: {that: victim}}}]}
          until: end_of_turn
        - {effect: {may_look: {each: card, in: hand, of: {that: victim}}, who: {each: player}}, until: end_of_turn}
        - {effect: {may_play: {each: card, in: hand, of: {that: victim}}}, until: end_of_turn}

- card: Blightwing Bandit
  cost: "{3}{B}"
  types: [Creature]
  subtypes: [Faerie, Rogue]
  power: 2
  toughness: 2
  abilities:
    - flying
    - deathtouch
    - whenever: {cast: spell, player: you, nth: {equals: 1}, provided: {turn_of: opponent}}
      do:
        - {note: {top: 1, of: active_player}, as: card}
        - {look: {that: card}}
        - {exile: {that: card}, face_down: yes}
        - {effect: {may_play: {that: card}, mana: any_type}}

- card: The Ruinous Powers
  cost: "{2}{B}{R}"
  types: [Enchantment]
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - {pick: opponent, at_random: yes, as: victim}
        - {exile: {top: 1, of: {that: victim}}, as: card}
        - effect:
            may_play: {that: card}
            mana: any_color
            then:
              - if: {check: {that: object}, is: spell}
                then: [{lose_life: {mana_value: {that: object}}, by: {owner_of: {that: object}}}]
          until: end_of_turn

- card: Curse of Hospitality
  cost: "{2}{R}"
  types: [Enchantment]
  subtypes: [Aura, Curse]
  abilities:
    - {enchant: player}
    - {affects: {each: [creature, {attacking_at: enchanted}]}, with: [{gain: trample}]}
    - whenever: {deals_damage: creature, to: enchanted, combat: yes}
      do:
        - {exile: {top: 1, of: {that: to}}, by: {that: to}, as: card}
        - {note: {controller_of: {that: object}}, as: guest}
        - {effect: {may_play: {that: card}, who: {that: guest}, mana: any_color}, until: end_of_turn}

- card: Triple Triad
  cost: "{3}{R}{R}{R}"
  types: [Enchantment]
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - {exile: {top: 1, of: actor}, by: {each: player}, as: cards}
        - {note: {those: {that: cards}, which: {owner: you}}, as: yours}
        - note: {those: {that: cards}, which: {mana_value: {at_most: {minus: [{mana_value: {that: yours}}, 1]}}}}
          as: lesser
        - {effect: {may_play: [{that: yours}, {that: lesser}], free: yes}, until: end_of_turn}

- card: Elite Spellbinder
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Human, Cleric]
  power: 3
  toughness: 1
  abilities:
    - flying
    - whenever: {enters: self}
      do:
        - {note: {target: opponent, as: victim}}
        - {look: {each: card, in: hand, of: {that: victim}}}
        - may:
            - {exile: {choose: [card, {not: land}], in: hand, of: {that: victim}, as: card}}
            - {effect: {may_play: {that: card}, who: {that: victim}, additional: [{mana: "{2}"}]}}

- card: Lightstall Inquisitor
  cost: "{W}"
  types: [Creature]
  subtypes: [Angel, Wizard]
  power: 2
  toughness: 1
  abilities:
    - vigilance
    - whenever: {enters: self}
      do:
        - {exile: {choose: card, in: hand, of: actor}, by: {each: opponent}, as: cards}
        - for_each: {that: cards}
          do: [{effect: {may_play: {that: each}, who: {owner_of: {that: each}}, additional: [{mana: "{1}"}], tapped: lands}}]

- card: Suspend Aggression
  cost: "{1}{R}{W}"
  types: [Instant]
  abilities:
    - spell:
        - {exile: [{target: [permanent, {not: land}]}, {top: 1, of: you}], as: cards}
        - for_each: {that: cards}
          do:
            - effect: {may_play: {that: each}, who: {owner_of: {that: each}}}
              until: {end_of_next_turn_of: {owner_of: {that: each}}}

- card: Memory Vessel
  cost: "{3}{R}{R}"
  types: [Artifact]
  abilities:
    - cost: [tap_symbol, {exile: self}]
      do:
        - {exile: {top: 7, of: actor}, by: {each: player}, as: cards}
        - for_each: {each: player}
          do:
            - effect: {may_play: {those: {present: {that: cards}}, which: {owner: {is: {that: each}}}}, who: {that: each}}
              until: your_next_turn
        - {effect: {cant: [{cast: spell, from: hand}, {played: anything, from: hand}]}, until: your_next_turn}
      only: [as_sorcery]

- card: Covetous Urge
  cost: "{U/B}{U/B}{U/B}{U/B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: opponent, as: victim}}
        - {reveal: {each: card, in: hand, of: {that: victim}}, by: {that: victim}}
        - {exile: {choose: [card, {not: land}], in: [graveyard, hand], of: {that: victim}, as: card}}
        - {effect: {may_play: {that: card}, only: spells, mana: any_color}}

- card: Psychic Intrusion
  cost: "{3}{U}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: opponent, as: victim}}
        - {reveal: {each: card, in: hand, of: {that: victim}}, by: {that: victim}}
        - {exile: {choose: [card, {not: land}], in: [graveyard, hand], of: {that: victim}, as: card}}
        - {effect: {may_play: {that: card}, only: spells, mana: any_color}}

- card: Grinning Totem
  cost: "{4}"
  types: [Artifact]
  abilities:
    - cost: [{mana: "{2}"}, tap_symbol, {sacrifice: self}]
      do:
        - {note: {target: opponent, as: victim}}
        - {search: card, of: {that: victim}, as: card}
        - {exile: {that: card}}
        - {shuffle: yes, by: {that: victim}}
        - {effect: {may_play: {that: card}}, until: your_next_upkeep}
        - {effect: {whenever: {step: upkeep, player: you}, do: [{move: {that: card}, to: graveyard}]}, once: yes}

- card: Planeswalker's Mischief
  cost: "{2}{U}"
  types: [Enchantment]
  abilities:
    - cost: [{mana: "{3}{U}"}]
      do:
        - {reveal: {choose: card, in: hand, of: actor, at_random: yes}, by: {target: opponent}, as: card}
        - if: {check: {that: card}, is: {any: [instant, sorcery]}}
          then:
            - {exile: {that: card}}
            - {effect: {may_play: {that: card}, only: spells, free: yes}}
            - {effect: {whenever: {step: end}, do: [{move: {that: card}, to: hand}]}, once: yes}
      only: [as_sorcery]

- card: "Haldan, Avid Arcanist"
  cost: "{2}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 1
  toughness: 4
  abilities:
    - {no_game_effect: commander}
    - whenever: {enters: self}
      do:
        - may:
            - {search: {named: "Pako, Arcane Retriever"}, as: found1}
            - {reveal: {that: found1}}
            - {move: {that: found1}, to: hand}
            - shuffle
          by: {target: player}
    - may_play:
        those: {each: [card, {has_counter: fetch}, {exiled_by: you}], in: exile}
        which: {any: [land, [spell, {not: creature}]]}
      mana: any_color

- card: "Evelyn, the Covetous"
  cost: "{2}{U/B}{B}{B/R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Vampire, Rogue]
  power: 2
  toughness: 5
  abilities:
    - flash
    - whenever: {enters: {any: [self, [{subtype: Vampire}, {controller: you}]]}}
      do:
        - {exile: {top: 1, of: {each: player}}, as: cards}
        - {put_counters: collection, on: {that: cards}, amount: 1}
    - {may_play: {each: [card, {has_counter: collection}, {exiled_by: you}], in: exile}, once_a_turn: yes, mana: any_color}

- card: Havengul Lich
  cost: "{3}{U}{B}"
  types: [Creature]
  subtypes: [Zombie, Wizard]
  power: 4
  toughness: 4
  abilities:
    - cost: [{mana: "{1}"}]
      do:
        - {note: {target: [creature, card], in: graveyard, as: card}}
        - {effect: {may_play: {that: card}, only: spells}, until: end_of_turn}
        - effect:
            whenever: {cast: {cast_card: {that: card}}, player: you}
            do: [{effect: {affects: self, with: [{gain_activated: {that: card}}]}, until: end_of_turn}]
          until: end_of_turn
          once: yes

- card: King Narfi's Betrayal
  layout: saga
  cost: "{1}{U}{B}"
  types: [Enchantment]
  subtypes: [Saga]
  abilities:
    - whenever: {counter_put: self, kind: lore}
      chapter: [1]
      do:
        - {mill: 4, by: {each: player}}
        - may:
            - {exile: {choose: [{any: [creature, planeswalker]}, card], in: graveyard, of: {each: player}, count: one_each}}
    - whenever: {counter_put: self, kind: lore}
      chapter: [2, 3]
      do: [{effect: {may_play: {those: {exiled_with: self}, which: [spell, spell]}, mana: any_color}, until: end_of_turn}]

- card: "Summon: Esper Valigarmanda"
  layout: saga
  cost: "{3}{R}"
  types: [Enchantment, Creature]
  subtypes: [Saga, Drake]
  power: 3
  toughness: 3
  abilities:
    - whenever: {counter_put: self, kind: lore}
      chapter: [1]
      do: [{exile: {choose: [{any: [instant, sorcery]}, card], in: graveyard, of: {each: player}, count: one_each}}]
    - whenever: {counter_put: self, kind: lore}
      chapter: [2, 3, 4]
      do:
        - {add: "{R}", times: {counters: lore, of: self}}
        - may: [{cast: {choose: [{any: [instant, sorcery]}, card, {not: land}], among: {exiled_with: self}}, mana: any_type}]
    - flying
    - haste

- card: Author of Shadows
  cost: "{4}{B}"
  types: [Creature]
  subtypes: [Shade, Warlock]
  power: 3
  toughness: 3
  abilities:
    - whenever: {enters: self}
      do:
        - {exile: {each: [card, {owner: opponent}], in: graveyard}, as: cards}
        - {note: {choose: [card, {not: land}], among: {that: cards}, as: card}}
        - {effect: {may_play: {that: card}, only: spells, mana: any_color}}

- card: "Mr. Monopoly, On the Go"
  cost: "{3}{R}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Monopoly]
  loyalty: 5
  abilities:
    - {cost: [{loyalty: 0}], do: [{roll: 6, as: outcome1}, {put_counters: loyalty, on: self, amount: {that: outcome1}}]}
    - cost: [{loyalty: -2}]
      do:
        - {exile: {top: 2, of: {target: opponent}}, as: cards}
        - {effect: {may_play: {that: cards}, mana: any_type}, until: end_of_turn}
    - {cost: [{loyalty: -4}], do: [{destroy: {target: artifact}}]}
    - {cost: [{loyalty: -40}], do: [{create: {predefined: Treasure}, count: 200}]}

- card: Extraordinary Journey
  cost: "{X}{X}{U}{U}"
  types: [Enchantment]
  abilities:
    - whenever: {enters: self}
      do:
        - {exile: {target: creature, count: X, up_to: yes, as: target1}}
        - {for_each: {that: target1}, do: [{effect: {may_play: {that: each}, who: {owner_of: {that: each}}}}]}
    - whenever: {enters: [creature, {not: token}]}
      batched: yes
      if: {check: {that: object}, is: {any: [{entered_from: exile}, {cast_from: exile}]}}
      times_a_turn: 1
      do: [{draw: 1}]

- card: "Gonti, Lord of Luxury"
  cost: "{2}{B}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Aetherborn, Rogue]
  power: 2
  toughness: 3
  abilities:
    - deathtouch
    - whenever: {enters: self}
      do:
        - {note: {top: 4, of: {target: opponent}}, as: seen}
        - {look: {that: seen}}
        - {exile: {choose: card, among: {that: seen}, as: card}, face_down: yes}
        - {move: {unmoved: {that: seen}}, to: library, position: bottom, at_random: yes}
        - {effect: {may_play: {that: card}, only: spells, mana: any_type}}

- card: Siphon Insight
  cost: "{U}{B}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {top: 2, of: {target: opponent}}, as: seen}
        - {look: {that: seen}}
        - {exile: {choose: card, among: {that: seen}, as: card}, face_down: yes}
        - {move: {unmoved: {that: seen}}, to: library, position: bottom}
        - {effect: {may_play: {that: card}, mana: any_color}}
    - {flashback: [{mana: "{1}{U}{B}"}]}

- card: "Kotose, the Silent Spider"
  cost: "{3}{U}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Ninja]
  power: 4
  toughness: 4
  abilities:
    - whenever: {enters: self}
      do:
        - {exile: {target: [card, {not: [basic, land]}, {owner: opponent}], in: graveyard, as: first}}
        - search: [card, {named: {names_of: {that: first}}}]
          count: any
          in: [graveyard, hand, library]
          of: {owner_of: {that: first}}
          as: found
        - {exile: {that: found}}
        - {shuffle: yes, by: {owner_of: {that: first}}}
        - effect: {may_play: [{that: first}, {that: found}], uses: 1, mana: any_color}
          until: {no_longer: {check: self, is: [{in: battlefield}, {controller: you}]}}
