# Cards that bring more creatures into an attack, or attack afresh, in words of their own.
- version: 1

- card: Moraug, Fury of Akoum
  cost: "{4}{R}{R}"
  supertypes: Legendary
  types: Creature
  subtypes: [Minotaur, Warrior]
  power: 6
  toughness: 6
  abilities:
    - affects: {each: [creature, {controller: you}]}
      with: [{boost: [{occurrences: {attacks: {is: {that: candidate}}}}, 0]}]
    - whenever: {enters: [land, {controller: you}]}
      if: [{turn_of: you}, {during: [main, main 2]}]
      do:
        - {note_amount: combats_to_come, as: later}
        - extra_combat
        - effect:
            whenever: {step: combat, provided: {in_added_combat: {that: later}}}
            do: [{untap: {each: creature, of: you}}]
          until: end_of_turn
          once: yes

- card: Andúril, Flame of the West
  cost: "{3}"
  supertypes: Legendary
  types: Artifact
  subtypes: Equipment
  abilities:
    - {affects: enchanted, with: [{boost: [3, 1]}]}
    - whenever: {attacks: enchanted}
      do:
        - if: {check: {that: object}, is: legendary}
          then:
            - create: {name: "", types: Creature, subtypes: Spirit, colors: W, power: 1, toughness: 1, abilities: [flying]}
              count: 2
              tapped: yes
              attacking: yes
          else:
            - create: {name: "", types: Creature, subtypes: Spirit, colors: W, power: 1, toughness: 1, abilities: [flying]}
              count: 2
              tapped: yes
    - {equip: [{mana: "{2}"}]}

- card: Kari Zev, Skyship Raider
  cost: "{1}{R}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Pirate]
  power: 1
  toughness: 3
  abilities:
    - first strike
    - menace
    - whenever: {attacks: self}
      do:
        - create: {name: Ragavan, supertypes: Legendary, types: Creature, subtypes: Monkey, colors: R, power: 2, toughness: 1}
          tapped: yes
          attacking: yes
          as: monkey
        - {effect: {whenever: {step: end of combat}, do: [{exile: {that: monkey}}]}, once: yes}

- card: Olivia, Crimson Bride
  cost: "{4}{B}{R}"
  supertypes: Legendary
  types: Creature
  subtypes: [Vampire, Noble]
  power: 3
  toughness: 4
  abilities:
    - flying
    - haste
    - whenever: {attacks: self}
      do:
        - move: {target: [creature, card], in: graveyard, of: you, as: risen}
          to: battlefield
          tapped: yes
          attacking: yes
        - effect:
            affects: {that: risen}
            with: [{gain: {when: {not: {exists: {each: [legendary, {subtype: Vampire}], of: you}}}, do: [{exile: self}]}}]

- card: Calamity, Galloping Inferno
  cost: "{4}{R}{R}"
  supertypes: Legendary
  types: Creature
  subtypes: [Horse, Mount]
  power: 4
  toughness: 6
  abilities:
    - haste
    - whenever: {attacks: self, provided: {check: self, is: {marked: saddled}}}
      do:
        - repeat: 2
          do:
            - note:
                choose: [{not: legendary}, creature, {such_that: {happened: {saddles: {is: {that: candidate}}, other: self}}}]
              as: rider
            - {create: {copy_of: {that: rider}}, tapped: yes, attacking: yes, as: double}
            - {effect: {whenever: {step: end}, do: [{sacrifice: {that: double}}]}, once: yes}
    - {saddle: 1}

- card: Stangg, Echo Warrior
  cost: "{2}{R}{G}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Warrior]
  power: 3
  toughness: 4
  abilities:
    - whenever: {attacks: self}
      do:
        - create:
            name: Stangg Twin
            supertypes: Legendary
            types: Creature
            subtypes: [Human, Warrior]
            colors: [R, G]
            power: 3
            toughness: 4
          tapped: yes
          attacking: yes
          as: twin
        - for_each: {each: [{subtype: [Aura, Equipment]}, {attached_to: self}]}
          do: [{create: {copy_of: {that: each}}, attached_to: {that: twin}, as: gear}]
        - {effect: {whenever: {step: end}, do: [{sacrifice: [{that: twin}, {that: gear}]}]}, once: yes}

- card: Tahngarth, First Mate
  cost: "{2}{R}{G}"
  supertypes: Legendary
  types: Creature
  subtypes: [Minotaur, Warrior]
  power: 5
  toughness: 5
  abilities:
    - {blockers: self, at_most: 1}
    - whenever: {declares_attack: opponent}
      if: {check: self, is: tapped}
      do:
        - may: [{effect: {affects: self, with: [{control: {that: object}}]}, until: end_of_combat}]
          then: [{start_attacking: self, against: {choose: [{any: [player, planeswalker]}, under_attack]}}]

- card: Meandering Towershell
  cost: "{3}{G}{G}"
  types: Creature
  subtypes: Turtle
  power: 5
  toughness: 9
  abilities:
    - {landwalk: [land, {subtype: Island}]}
    - whenever: {attacks: self}
      do:
        - {exile: self, as: shell}
        - effect:
            whenever: {step: attackers, player: you, provided: in_a_later_turn}
            do: [{move: {that: shell}, to: battlefield, tapped: yes, attacking: yes}]
          once: yes

- card: Living Laser
  cost: "{4}{R}"
  supertypes: Legendary
  types: Creature
  subtypes: [Elemental, Villain]
  power: 4
  toughness: 4
  abilities:
    - haste
    - whenever: {attacks: self}
      do:
        - create: {copy_of: self, except: [{remove_supertypes: Legendary}]}
          count: {occurrences: {discarded: card, player: you}}
          tapped: yes
          attacking: yes
          as: beams
        - {effect: {whenever: {step: end}, do: [{exile: {that: beams}}]}, once: yes}

- card: Nick Fury, Spymaster
  cost: "{4}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Spy, Hero]
  power: 4
  toughness: 4
  abilities:
    - first strike
    - whenever: {attacks: [creature, {controller: you}], alone: yes}
      do:
        - {draw: 1}
        - may:
            - move: {choose: [creature, card, {mana_value: {at_most: 3}}], in: hand, of: you}
              to: battlefield
              tapped: yes
              attacking: yes
              as: agent
            - {effect: {affects: {that: agent}, with: [{gain: indestructible}]}, until: end_of_turn}

- card: Shredder, Shadow Master
  cost: "{3}{B}{B}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Ninja]
  power: 5
  toughness: 5
  abilities:
    - whenever: {attacks: self, to: player}
      do:
        - for_each: {each: [opponent, {not: {is: {that: to}}}]}
          do:
            - create: {copy_of: self, except: [{remove_supertypes: Legendary}]}
              tapped: yes
              attacking: {that: each}
              as: shadows
        - {effect: {whenever: {step: end of combat}, do: [{sacrifice: {that: shadows}}]}, once: yes}
    - whenever: {deals_damage: self, to: player, combat: yes}
      do: [{lose_life: {half: {life: actor}, round: up}, by: {that: to}}]

- card: Summoner's Grimoire
  cost: "{3}{G}"
  types: Artifact
  subtypes: [Book, Equipment]
  abilities:
    - job select
    - affects: enchanted
      with:
        - {add_subtypes: Shaman}
        - gain:
            whenever: {attacks: self}
            do:
              - {note: {choose: [creature, card], in: hand, of: you, up_to: yes}, as: called}
              - if: {check: {that: called}, is: enchantment}
                then: [{move: {that: called}, to: battlefield, tapped: yes, attacking: yes}]
                else: [{move: {that: called}, to: battlefield}]
    - {equip: [{mana: "{3}"}]}

- card: Gemini Engine
  cost: "{6}"
  types: [Artifact, Creature]
  subtypes: Construct
  power: 3
  toughness: 4
  abilities:
    - whenever: {attacks: self}
      do:
        - create:
            name: Twin
            types: [Artifact, Creature]
            subtypes: Construct
            power: {power: self}
            toughness: {toughness: self}
          attacking: yes
          as: twin
        - {effect: {whenever: {step: end of combat}, do: [{sacrifice: {that: twin}}]}, once: yes}
