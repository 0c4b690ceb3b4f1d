# Cards that bring others back from a graveyard, in words of their own.
- version: 1

- card: Patriarch's Bidding
  cost: "{3}{B}{B}"
  types: Sorcery
  abilities:
    - spell:
        - {pick: creature type, by: {each: player}, as: tribes}
        - move: {each: [creature, card, {subtype: {that: tribes}}], in: graveyard, of: actor}
          to: battlefield
          by: {each: player}

- card: Breach the Multiverse
  cost: "{5}{B}{B}"
  types: Sorcery
  abilities:
    - spell:
        - {mill: 10, by: {each: player}}
        - for_each: {each: player}
          do: [{note: {choose: [{any: [creature, planeswalker]}, card], in: graveyard, of: {that: each}}, as: taken}]
        - {move: {that: taken}, to: battlefield}
        - {effect: {affects: {each: creature, of: you}, with: [{add_subtypes: Phyrexian}]}}

- card: Starfall Invocation
  cost: "{3}{W}{W}"
  types: Sorcery
  abilities:
    - {gift: card}
    - spell:
        - {destroy: {each: creature}, as: dead}
        - if: {check: self, is: {cast_with: gift}}
          then: [{move: {choose: [creature, card, {in: graveyard}, {owner: you}], among: {that: dead}}, to: battlefield}]

- card: Zero Point Ballad
  cost: "{X}{B}"
  types: Sorcery
  abilities:
    - spell:
        - {destroy: {each: [creature, {toughness: {at_most: X}}]}, as: dead}
        - {lose_life: X}
        - if: {number: X, is: {at_least: 6}}
          then: [{move: {choose: [creature, card, {in: graveyard}], among: {that: dead}}, to: battlefield}]

- card: Sorin, Lord of Innistrad
  cost: "{2}{W}{B}"
  supertypes: Legendary
  types: Planeswalker
  subtypes: Sorin
  loyalty: 3
  abilities:
    - cost: [{loyalty: 1}]
      do:
        - create: {name: "", abilities: [lifelink], types: Creature, subtypes: Vampire, colors: [B], power: 1, toughness: 1}
    - {cost: [{loyalty: -2}], do: [{emblem: [{affects: {each: [creature, {controller: you}]}, with: [{boost: [1, 0]}]}]}]}
    - cost: [{loyalty: -6}]
      do:
        - {destroy: {target: {any: [creature, [another, planeswalker]]}, count: 3, up_to: yes}, as: dead}
        - {move: {those: {present: {that: dead}}, which: [card, {in: graveyard}]}, to: battlefield}

- card: Bringer of the Last Gift
  cost: "{6}{B}{B}"
  types: Creature
  subtypes: [Vampire, Demon]
  power: 6
  toughness: 6
  abilities:
    - flying
    - whenever: {enters: self}
      if: {check: self, is: was_cast}
      do:
        - {sacrifice: {each: [another, creature], of: actor}, by: {each: player}, as: dead}
        - move: {each: [creature, card, {not: {is: {that: dead}}}], in: graveyard, of: actor}
          to: battlefield
          by: {each: player}

- card: Nine-Lives Familiar
  cost: "{1}{B}{B}"
  types: Creature
  subtypes: Cat
  power: 1
  toughness: 1
  abilities:
    - {enters_with: revival, amount: 8, if: {check: self, is: was_cast}}
    - whenever: {dies: self}
      if: {check: self, is: {has_counter: revival}}
      do:
        - {note_amount: {minus: [{counters: revival, of: self}, 1]}, as: lives}
        - effect: {whenever: {step: end}, do: [{move: self, to: battlefield, counters: revival, amount: {that: lives}}]}
          once: yes

- card: Saffi Eriksdotter
  cost: "{G}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Scout]
  power: 2
  toughness: 2
  abilities:
    - cost: [{sacrifice: self}]
      do:
        - {note: {target: creature, as: it}}
        - effect: {whenever: {dies: [{is: {that: it}}, {owner: you}]}, do: [{move: {that: it}, to: battlefield}]}
          until: end_of_turn
          once: yes

- card: Deathmist Raptor
  cost: "{1}{G}{G}"
  types: Creature
  subtypes: [Dinosaur, Beast]
  power: 3
  toughness: 3
  abilities:
    - deathtouch
    - whenever: {turned_face_up: [permanent, {controller: you}]}
      do: [{may: [{either: [{move: self, to: battlefield}, {enter_face_down: self}]}]}]
      from: graveyard
    - {megamorph: [{mana: "{4}{G}"}]}

- card: Call of the Death-Dweller
  cost: "{2}{B}"
  types: Sorcery
  abilities:
    - spell:
        - move:
            target: [creature, card, {jointly: total mana value, at_most: 3}]
            in: graveyard
            of: you
            count: 2
            up_to: yes
          to: battlefield
          as: back
        - {put_counters: deathtouch, on: {choose: permanent, among: {that: back}}, amount: 1}
        - {put_counters: menace, on: {choose: permanent, among: {that: back}}, amount: 1}

- card: Plague Reaver
  cost: "{2}{B}"
  types: Creature
  subtypes: Beast
  power: 6
  toughness: 5
  abilities:
    - {whenever: {step: end, player: you}, do: [{sacrifice: {each: [another, creature], of: you}}]}
    - cost: [{discard: {choose: card, count: 2, in: hand, of: you}}, {sacrifice: self}]
      do:
        - {note: {target: opponent, as: heir}}
        - effect:
            {whenever: {step: upkeep, player: {is: {that: heir}}}, do: [{move: self, to: battlefield, by: {that: heir}}]}
          once: yes

- card: Balthor the Defiled
  cost: "{2}{B}{B}"
  supertypes: Legendary
  types: Creature
  subtypes: [Zombie, Dwarf]
  power: 2
  toughness: 2
  abilities:
    - {affects: {each: [{subtype: Minion}, creature]}, with: [{boost: [1, 1]}]}
    - cost: [{mana: "{B}{B}{B}"}, {exile: self}]
      do: [{move: {each: [{color: [B, R]}, creature, card], in: graveyard, of: actor}, to: battlefield, by: {each: player}}]

- card: The Beamtown Bullies
  cost: "{1}{B}{R}{G}"
  supertypes: Legendary
  types: Creature
  subtypes: [Ogre, Devil, Warrior]
  power: 4
  toughness: 4
  abilities:
    - vigilance
    - haste
    - cost: [tap_symbol]
      do:
        - {note: {target: [opponent, {is: active_player}], as: foe}}
        - move: {target: [{not: legendary}, creature, card], in: graveyard, of: you}
          to: battlefield
          by: {that: foe}
          as: gift
        - {effect: {affects: {that: gift}, with: [{gain: haste}]}}
        - {goad: {that: gift}}
        - {effect: {whenever: {step: end}, do: [{exile: {that: gift}}]}, once: yes}

- card: Dawnbreak Reclaimer
  cost: "{4}{W}{W}"
  types: Creature
  subtypes: Angel
  power: 5
  toughness: 5
  abilities:
    - flying
    - whenever: {step: end, player: you}
      do:
        - {note: {choose: [creature, card, {owner: opponent}], in: graveyard}, as: theirs}
        - if: {exists: {that: theirs}}
          then: [{note: {owner_of: {that: theirs}}, as: foe}]
          else: [{pick: opponent, as: foe}]
        - {note: {choose: [creature, card], in: graveyard, of: you}, by: {that: foe}, as: yours}
        - {may: [{move: [{that: theirs}, {that: yours}], to: battlefield, under: owner}]}

- card: Jailbreak
  cost: "{1}{W}"
  types: Sorcery
  abilities:
    - spell:
        - {move: {target: [permanent_card, {owner: opponent}], in: graveyard}, to: battlefield, under: owner, as: freed}
        - trigger:
            - move:
                target: [permanent_card, {mana_value: {at_most: {mana_value: {that: freed}}}}]
                in: graveyard
                of: you
                up_to: yes
              to: battlefield
          for: {that: freed}

- card: Endless Whispers
  cost: "{2}{B}{B}"
  types: Enchantment
  abilities:
    - affects: {each: creature}
      with:
        - gain:
            whenever: {dies: self}
            do:
              - {note: {target: opponent, as: heir}}
              - effect:
                  whenever: {step: end}
                  do: [{move: {those: {present: self}, which: {in: graveyard}}, to: battlefield, by: {that: heir}}]
                once: yes

- card: Lifeline
  cost: "{5}"
  types: Artifact
  abilities:
    - whenever: {dies: creature}
      if: {exists: {each: creature}}
      do:
        - {note: {that: object}, as: dead}
        - {effect: {whenever: {step: end}, do: [{move: {that: dead}, to: battlefield, under: owner}]}, once: yes}

- card: Vengevine
  cost: "{2}{G}{G}"
  types: Creature
  subtypes: Elemental
  power: 4
  toughness: 3
  abilities:
    - haste
    - whenever: {cast: [creature, spell], player: you, nth: {equals: 2}}
      do: [{may: [{move: self, to: battlefield}]}]
      from: graveyard

- card: Visions of Dread
  cost: "{2}{B}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {choose: [creature, card], in: graveyard, of: actor}, by: {target: opponent}, as: pick}
        - {move: {that: pick}, to: battlefield}
    - {flashback: [{mana: "{8}{B}{B}"}]}
    - costs_less: "{1}"
      for: {cast: self}
      times: {greatest: {mana_value: {that: candidate}}, among: {each: [commander, {owner: you}], in: [battlefield, command]}}
      from: stack
      while: {check: self, is: {cast_with: flashback}}

- card: Tasha, Unholy Archmage
  cost: "{2}{U}{B}"
  supertypes: Legendary
  types: Planeswalker
  subtypes: Tasha
  loyalty: 4
  abilities:
    - cost: [{loyalty: 1}]
      do:
        - effect:
            whenever: {attacks: creature, to: {any: [you, self]}}
            do: [{put_counters: "-1/-1", on: {that: object}, amount: 1}]
          until: your_next_turn
    - cost: [{loyalty: -2}]
      do:
        - {note: {choose: [creature, card], in: graveyard, of: actor}, by: {target: opponent}, as: pick}
        - {move: {that: pick}, to: battlefield, as: risen}
        - {effect: {affects: {that: risen}, with: [{gain: {ward: [{mana: "{2}"}]}}]}}
    - cost: [{loyalty: -6}]
      do:
        - {reveal: {down_to: [creature, card], count: 3, of: actor}, as: outcome1, by: {target: opponent, as: target2}}
        - {move: {those: {that: outcome1}, which: [creature, card]}, to: battlefield}
        - {move: {unmoved: {that: outcome1}}, to: graveyard, by: {that: target2}}

- card: Gruesome Menagerie
  cost: "{3}{B}{B}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {choose: [creature, card, {mana_value: {equals: 1}}], in: graveyard, of: you}, as: one}
        - {note: {choose: [creature, card, {mana_value: {equals: 2}}], in: graveyard, of: you}, as: two}
        - {note: {choose: [creature, card, {mana_value: {equals: 3}}], in: graveyard, of: you}, as: three}
        - {move: [{that: one}, {that: two}, {that: three}], to: battlefield}

- card: Queen Kayla bin-Kroog
  cost: "{1}{R}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Noble]
  power: 2
  toughness: 3
  abilities:
    - cost: [{mana: "{4}"}, tap_symbol]
      do:
        - {discard: {each: card, in: hand, of: you}, as: old}
        - {draw: {count: {that: old}}}
        - note: {choose: [{any: [artifact, creature]}, {mana_value: {equals: 1}}], among: {that: old}, up_to: yes}
          as: one
        - note: {choose: [{any: [artifact, creature]}, {mana_value: {equals: 2}}], among: {that: old}, up_to: yes}
          as: two
        - note: {choose: [{any: [artifact, creature]}, {mana_value: {equals: 3}}], among: {that: old}, up_to: yes}
          as: three
        - {move: [{that: one}, {that: two}, {that: three}], to: battlefield}
      only: [as_sorcery]

- card: Traveling Plague
  cost: "{3}{B}{B}"
  types: Enchantment
  subtypes: Aura
  abilities:
    - {enchant: [creature]}
    - {whenever: {step: upkeep}, do: [{put_counters: plague, on: self, amount: 1}]}
    - affects: enchanted
      with: [{boost: [{times: [-1, {counters: plague, of: self}]}, {times: [-1, {counters: plague, of: self}]}]}]
    - whenever: {leaves: enchanted}
      do: [{move: {those: {present: self}, which: {in: graveyard}}, to: battlefield, by: {controller_of: {that: object}}}]

- card: Brilliance Unleashed
  cost: "{4}{U}{R}"
  types: Sorcery
  abilities:
    - spell:
        - modes:
            - {do: [{damage: 5, to: {target: creature}, from: self}]}
            - do:
                - {note: {target: [artifact, card], in: graveyard, of: you, as: relic}}
                - if: {check: {that: relic}, is: creature}
                  then: [{move: {that: relic}, to: battlefield}]
                  else:
                    - move: {that: relic}
                      to: battlefield
                      being:
                        - {add_types: [Artifact, Creature]}
                        - {add_subtypes: Robot}
                        - {base_power: 3}
                        - {base_toughness: 3}
                        - {gain: flying}
          count: 2
          at_least: 1

- card: Too Evil to Stay Dead
  cost: "{2}{B}"
  types: Sorcery
  abilities:
    - {teamwork: 4}
    - spell:
        - if: {check: self, is: {cast_with: teamwork}}
          then: [{move: {target: [creature, card], in: graveyard, of: you}, to: battlefield}]
          else: [{move: {target: [creature, card, {mana_value: {at_most: 4}}], in: graveyard, of: you}, to: battlefield}]

- card: Moment of Reckoning
  cost: "{3}{W}{W}{B}{B}"
  types: Sorcery
  abilities:
    - spell:
        - modes:
            - {do: [{destroy: {target: [{not: land}, permanent]}}]}
            - {do: [{move: {target: [{not: land}, permanent_card], in: graveyard, of: you}, to: battlefield}]}
          count: 4
          at_least: 0
          repeats: yes

- card: Goblin Welder
  cost: "{R}"
  types: Creature
  subtypes: [Goblin, Artificer]
  power: 1
  toughness: 1
  abilities:
    - cost: [tap_symbol]
      do:
        - {note: {target: artifact, as: old}}
        - {note: {target: [artifact, card], in: graveyard, of: {controller_of: {that: old}}, as: new}}
        - {trade_in: {that: old}, for: {that: new}, by: {controller_of: {that: old}}}

- card: Transmute Artifact
  cost: "{U}{U}"
  types: Sorcery
  abilities:
    - spell:
        - {sacrifice: {choose: artifact, of: you}, as: old}
        - if: {did: old}
          then:
            - {search: [artifact, card], as: found}
            - {note_amount: {minus: [{mana_value: {that: found}}, {mana_value: {that: old}}]}, as: gap}
            - if: {number: {that: gap}, is: {at_least: 1}}
              then:
                - pay: [{mana: "{1}", times: {that: gap}}]
                  then: [{move: {that: found}, to: battlefield}]
                  else: [{move: {that: found}, to: graveyard}]
              else: [{move: {that: found}, to: battlefield}]
            - shuffle

- card: From Father to Son
  cost: "{1}{W}"
  types: Sorcery
  abilities:
    - spell:
        - {search: [{subtype: Vehicle}, card], as: found}
        - {reveal: {that: found}}
        - if: {check: self, is: {cast_from: graveyard}}
          then: [{move: {that: found}, to: battlefield}]
          else: [{move: {that: found}, to: hand}]
        - shuffle
    - {flashback: [{mana: "{4}{W}{W}{W}"}]}

- card: All Hallow's Eve
  cost: "{2}{B}{B}"
  types: Sorcery
  abilities:
    - {spell: [{exile: self}, {put_counters: scream, on: self, amount: 2}]}
    - whenever: {step: upkeep, player: you}
      if: {check: self, is: [{in: exile}, {has_counter: scream}]}
      do:
        - {remove_counters: scream, from: self, amount: 1}
        - if: {check: self, is: {not: {has_counter: scream}}}
          then:
            - {move: self, to: graveyard}
            - {move: {each: [creature, card], in: graveyard, of: actor}, to: battlefield, by: {each: player}}
      from: exile

- card: Sacred Ground
  cost: "{1}{W}"
  types: Enchantment
  abilities:
    - whenever: {dies: [land, {owner: you}], provided: {resolving_for: opponent}}
      do: [{move: {that: object}, to: battlefield}]

- card: Revival Experiment
  cost: "{4}{B}{G}"
  types: Sorcery
  abilities:
    - spell:
        - move:
            choose: [card, {one_of_each: {any: [artifact, battle, creature, enchantment, land, planeswalker]}}]
            count: any
            up_to: yes
            in: graveyard
            of: you
          to: battlefield
          as: revived
        - {lose_life: {times: [3, {count: {that: revived}}]}}
        - {exile: self}

- card: Grave Endeavor
  cost: "{5}{B}{B}"
  types: Instant
  abilities:
    - spell:
        - {roll: 10, count: 2, as: both}
        - {pick_result: {that: both}, as: picked}
        - move: {choose: [creature, card], in: graveyard, of: you}
          to: battlefield
          counters: +1/+1
          amount: {that: picked}
        - {lose_life: {minus: [{that: both}, {that: picked}]}, by: {each: opponent}}
        - {gain_life: {minus: [{that: both}, {that: picked}]}}
