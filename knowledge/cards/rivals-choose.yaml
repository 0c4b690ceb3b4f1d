# Cards that give an opponent a choice, worded as on no other card.
- version: 2

- card: Burning-Rune Demon
  cost: "{4}{B}{B}"
  types: [Creature]
  subtypes: [Demon, Berserker]
  power: 6
  toughness: 6
  abilities:
    - flying
    - whenever: {enters: self}
      do:
        - may:
            - {search: [card, {not: {named: Burning-Rune Demon}}, {jointly: different names}], count: 2, as: found}
            - if: {number: {count: {that: found}}, is: {equals: 2}}
              then:
                - {reveal: {that: found}}
                - {move: {choose: card, among: {that: found}, chooser: {choose: opponent}}, to: hand}
                - {move: {unmoved: {that: found}}, to: graveyard}
            - shuffle

- card: Emergent Ultimatum
  cost: "{B}{B}{G}{G}{G}{U}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {search: [monocolored, card, {jointly: different names}], count: 3, up_to: yes, as: found}
        - {exile: {that: found}, as: exiled}
        - {note: {choose: card, among: {that: exiled}, chooser: {choose: opponent}}, as: denied}
        - {move: {that: denied}, to: library}
        - shuffle
        - {may: [{cast: {choose: [card, {in: exile}], among: {that: exiled}, count: 2, up_to: yes}, free: yes}]}
        - {exile: self}

- card: Sin Prodder
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Devil]
  power: 3
  toughness: 2
  abilities:
    - menace
    - whenever: {step: upkeep, player: you}
      do:
        - {reveal: {top: 1, of: you}, as: seen}
        - may: [{move: {that: seen}, to: graveyard, by: you}]
          by: {each: opponent}
          anyone: first
          then: [{damage: {mana_value: {that: seen}}, to: {that: decider}, from: self}]
          else: [{move: {that: seen}, to: hand}]

- card: Distant Memories
  cost: "{2}{U}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {search: card, as: found}
        - {exile: {that: found}}
        - shuffle
        - {may: [{move: {that: found}, to: hand, by: you}], by: {each: opponent}, anyone: first, else: [{draw: 3}]}

- card: Covenant of Minds
  cost: "{4}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {reveal: {top: 3, of: you}, as: seen}
        - {may: [{move: {that: seen}, to: hand}], by: {target: opponent}, else: [{move: {that: seen}, to: graveyard}, {draw: 5}]}

- card: Protection Racket
  cost: "{2}{B}"
  types: [Enchantment]
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - for_each: {each: opponent}
          do:
            - {reveal: {top: 1, of: you}, as: seen}
            - pay: [{pay_life: {mana_value: {that: seen}}}]
              by: {that: each}
              then: [{exile: {that: seen}}]
              else: [{move: {that: seen}, to: hand}]

- card: Extract Brain
  cost: "{X}{U}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: opponent, as: victim}}
        - {look: {choose: card, in: hand, of: {that: victim}, count: X, chooser: {that: victim}}, as: seen}
        - {may: [{cast: {choose: [card, {not: land}], among: {that: seen}}, free: yes}]}

- card: Guided Passage
  cost: "{G}{U}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {reveal: {each: card, in: library, of: you}}
        - {pick: opponent, as: guide}
        - {note: {choose: [creature, card], in: library, of: you, chooser: {that: guide}}, as: first}
        - {note: {choose: [land, card, {not: {is: {that: first}}}], in: library, of: you, chooser: {that: guide}}, as: second}
        - {note: {choose: [{not: creature}, {not: land}, card], in: library, of: you, chooser: {that: guide}}, as: third}
        - {move: [{that: first}, {that: second}, {that: third}], to: hand}
        - shuffle

- card: Deliver Unto Evil
  cost: "{2}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: card, in: graveyard, of: you, count: 4, up_to: yes, as: cards}}
        - if: {exists: {each: [{subtype: Bolas}, planeswalker], of: you}}
          then: [{move: {that: cards}, to: hand}]
          else:
            - move: {except: {choose: card, among: {that: cards}, count: 2, chooser: {choose: opponent}}, from: {that: cards}}
              to: hand
        - {exile: self}

- card: Wake to Slaughter
  cost: "{3}{B}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: [creature, card], in: graveyard, of: you, count: 2, up_to: yes, as: cards}}
        - {move: {choose: card, among: {that: cards}, chooser: {choose: opponent}}, to: hand}
        - {move: {unmoved: {that: cards}}, to: battlefield, as: woken}
        - {effect: {affects: {that: woken}, with: [{gain: haste}]}}
        - {if: {did: woken}, then: [{effect: {whenever: {step: end}, do: [{exile: {that: woken}}]}, once: yes}]}
    - {flashback: [{mana: "{4}{B}{R}"}]}

- card: Coin of Fate
  cost: "{1}{W}"
  types: [Artifact]
  abilities:
    - {whenever: [{enters: self}], do: [{surveil: 1}]}
    - cost:
        - {mana: "{3}{W}"}
        - tap_symbol
        - {exile: {choose: [creature, card], in: graveyard, of: you, count: 2}, as: pair}
        - {sacrifice: self}
      do:
        - {move: {choose: [card, {in: exile}], among: {that: pair}, chooser: {choose: opponent}}, to: library, position: bottom}
        - {move: {those: {present: {that: pair}}, which: {in: exile}}, to: battlefield, tapped: yes}
        - become_monarch

- card: Rejoin the Fight
  cost: "{5}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {mill: 3}
        - pick_in_turn: {choose: [creature, card], in: graveyard, of: you}
          among: {starting_with: you, among: {each: opponent}}
          as: taken
        - {move: {that: taken}, to: battlefield}

- card: Manifold Insights
  cost: "{2}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {reveal: {top: 10, of: you}, as: seen}
        - pick_in_turn: {choose: [card, {not: land}], among: {that: seen}}
          among: {starting_with: you, among: {each: opponent}}
          as: taken
        - {move: {that: taken}, to: hand}
        - {move: {unmoved: {that: seen}}, to: library, position: bottom, at_random: yes}

- card: Dubious Challenge
  cost: "{3}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {look: {top: 10, of: you}, as: seen}
        - {exile: {choose: [creature, card], among: {that: seen}, count: 2, up_to: yes}, as: pair}
        - shuffle
        - {may: [{move: {choose: card, among: {that: pair}}, to: battlefield}], by: {target: opponent}}
        - {move: {those: {present: {that: pair}}, which: {in: exile}}, to: battlefield}

- card: Echo Chamber
  cost: "{4}"
  types: [Artifact]
  abilities:
    - cost: [{mana: "{4}"}, tap_symbol]
      do:
        - {create: {copy_of: {target: creature, of: {that: rival}, chooser: {choose: opponent, as: rival}}}, as: echo}
        - {effect: {affects: {that: echo}, with: [{gain: haste}]}, until: end_of_turn}
        - {effect: {whenever: {step: end}, do: [{exile: {that: echo}}]}, once: yes}
      only: [as_sorcery]

- card: Demonic Hordes
  cost: "{3}{B}{B}{B}"
  types: [Creature]
  subtypes: [Demon]
  power: 5
  toughness: 5
  abilities:
    - {cost: [tap_symbol], do: [{destroy: {target: land}}]}
    - whenever: {step: upkeep, player: you}
      do: [{pay: [{mana: "{B}{B}{B}"}], else: [{tap: self}, {sacrifice: {choose: land, of: you, chooser: {choose: opponent}}}]}]

- card: "Bane, Lord of Darkness"
  cost: "{1}{W}{U}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [God]
  power: 5
  toughness: 2
  abilities:
    - affects: self
      with: [{gain: indestructible}]
      while: {number: {life: you}, is: {at_most: {half: starting_life, round: down}}}
    - whenever: {dies: [another, {not: token}, creature, {controller: you}]}
      do:
        - may: [{draw: 1, by: you}]
          by: {target: opponent}
          else:
            - may:
                - move: {choose: [creature, card, {toughness: {at_most: {toughness: {that: object}}}}], in: hand, of: you}
                  to: battlefield

- card: Vislor Turlough
  cost: "{3}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Rogue]
  power: 2
  toughness: 5
  abilities:
    - whenever: {enters: self}
      do:
        - may:
            - {pick: opponent, as: heir}
            - {effect: {affects: self, with: [{control: {that: heir}}]}}
            - {effect: {must: {attacks: self}}, until: {no_longer: {exists: {each: self, of: {that: heir}}}}}
            - effect: {must: {attacks: self, to: [player, {not: you}]}}
              until: {no_longer: {exists: {each: self, of: {that: heir}}}}
    - {whenever: [{step: end, player: you}], do: [{draw: 1}, {lose_life: {count: {each: card, in: [hand], of: you}}}]}
    - {no_game_effect: commander}

- card: Trade Secrets
  cost: "{1}{U}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: opponent, as: rival}}
        - process:
            - {draw: 2, by: {that: rival}}
            - {repeat: 4, do: [{may: [{draw: 1}]}]}
            - {choose_word: [stop, again], by: {that: rival}, as: answer}
            - {if: {check: {that: rival}, is: {answered: again, among: {that: answer}}}, then: [again]}

- card: Fatespinner
  cost: "{1}{U}{U}"
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 1
  toughness: 2
  abilities:
    - whenever: {step: upkeep, player: opponent}
      do:
        - {choose_word: [draw step, main phase, combat phase], by: {that: player}, as: part}
        - if: {check: {that: player}, is: {answered: draw step, among: {that: part}}}
          then: [{effect: {skips: draw, who: {is: {that: player}}}, until: end_of_turn}]
        - if: {check: {that: player}, is: {answered: main phase, among: {that: part}}}
          then:
            - {effect: {skips: main, who: {is: {that: player}}}, until: end_of_turn}
            - {effect: {skips: main 2, who: {is: {that: player}}}, until: end_of_turn}
        - if: {check: {that: player}, is: {answered: combat phase, among: {that: part}}}
          then: [{effect: {skips: combat, who: {is: {that: player}}}, until: end_of_turn}]

- card: Guardian Archon
  cost: "{4}{W}{W}"
  types: [Creature]
  subtypes: [Archon]
  power: 5
  toughness: 5
  abilities:
    - flying
    - {as_enters: [{pick: opponent, keep: yes}]}
    - cost: [{require: {exists: chosen}}]
      do:
        - {note: chosen, as: enemy}
        - {effect: {player_has: {protection: {controller: {is: {that: enemy}}}}, who: you}, until: end_of_turn}
        - effect: {affects: {target: permanent, of: you}, with: [{gain: {protection: {controller: {is: {that: enemy}}}}}]}
          until: end_of_turn
      only: [once]

- card: Emissary of Grudges
  cost: "{5}{R}"
  types: [Creature]
  subtypes: [Efreet]
  power: 6
  toughness: 5
  abilities:
    - flying
    - haste
    - {as_enters: [{pick: opponent, keep: yes}]}
    - cost: [{require: {exists: chosen}}]
      do:
        - {note: {target: {any: [spell, ability]}, in: stack, as: threat}}
        - if: {check: {that: threat}, is: [{controller: {is: chosen}}, {targeting: {any: [you, [permanent, {controller: you}]]}}]}
          then: [{retarget: {that: threat}, optional: yes}]
      only: [once]

- card: Ecological Appreciation
  cost: "{X}{2}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - search: [creature, card, {mana_value: {at_most: X}}, {jointly: different names}]
          in: [library, graveyard]
          count: 4
          up_to: yes
          as: found
        - {reveal: {that: found}}
        - {note: {choose: card, among: {that: found}, count: 2, chooser: {choose: opponent}}, as: denied}
        - {move: {that: denied}, to: library}
        - shuffle
        - {move: {except: {that: denied}, from: {that: found}}, to: battlefield}
        - {exile: self}

- card: Plargg and Nassari
  cost: "{3}{R}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Orc, Efreet]
  power: 5
  toughness: 4
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - {exile: {down_to: [{not: land}, card], of: actor}, by: {each: player}, as: exiled}
        - {note: {choose: [{not: land}, card], among: {that: exiled}, chooser: {choose: opponent}}, as: denied}
        - may:
            - cast: {choose: [{not: land}, card, {not: {is: {that: denied}}}], among: {that: exiled}, count: 2, up_to: yes}
              free: yes
