# Cards that work on lore counters, and two-faced cards whose wording is theirs alone.
- version: 1

- card: Garnet, Princess of Alexandria
  cost: "{G}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Noble, Cleric]
  power: 2
  toughness: 2
  abilities:
    - lifelink
    - whenever: {attacks: self}
      do:
        - note:
            choose: [{subtype: Saga}, {such_that: {number: {counters: lore, of: {that: candidate}}, is: {at_least: 1}}}]
            of: you
            count: any
          as: sagas
        - {remove_counters: lore, from: {that: sagas}, amount: 1}
        - {put_counters: +1/+1, on: self, amount: {count: {that: sagas}}}

- card: Invasion of Gobakhan // Lightshield Array
  layout: transform
  faces:
    - name: Invasion of Gobakhan
      cost: "{1}{W}"
      types: [Battle]
      subtypes: [Siege]
      defense: 3
      abilities:
        - whenever: {enters: self}
          do:
            - {note: {target: opponent, as: victim}}
            - {look: {each: card, in: hand, of: {that: victim}}}
            - {exile: {choose: [card, {not: land}], in: hand, of: {that: victim}, up_to: yes, as: card}}
            - {effect: {may_play: {that: card}, who: {owner_of: {that: card}}, additional: [{mana: "{2}"}]}}
    - name: Lightshield Array
      colors: [W]
      types: [Enchantment]
      abilities:
        - whenever: {step: end, player: you}
          do: {put_counters: +1/+1, on: {each: [creature, {such_that: {happened: {attacks: {is: {that: candidate}}}}}]}, amount: 1}
        - cost: {sacrifice: self}
          do: {effect: {affects: {each: [creature, {controller: you}]}, with: [{gain: hexproof}, {gain: indestructible}]}, until: end_of_turn}

- card: Zenos yae Galvus // Shinryu, Transcendent Rival
  layout: transform
  faces:
    - name: Zenos yae Galvus
      cost: "{3}{B}{B}"
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Human, Noble, Warrior]
      power: 4
      toughness: 4
      abilities:
        - whenever: {enters: self}
          do:
            - {keep_choice: {choose: [creature, {controller: opponent}], as: friend}}
            - effect: {affects: {each: [creature, another, {not: {is: {that: friend}}}]}, with: {boost: [-2, -2]}}
              until: end_of_turn
        - {whenever: {leaves: {is: {those: chosen, which: permanent}}}, do: {transform: self}}
    - name: Shinryu, Transcendent Rival
      colors: [B]
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Dragon]
      power: 8
      toughness: 8
      abilities:
        - flying
        - as_transforms: {keep_choice: {choose: opponent}}
        - {whenever: {loses_game: {is: chosen}}, do: win}

- card: Unstable Glyphbridge // Sandswirl Wanderglyph
  layout: transform
  faces:
    - name: Unstable Glyphbridge
      cost: "{3}{W}{W}"
      types: [Artifact]
      abilities:
        - whenever: {enters: self}
          if: {check: self, is: was_cast}
          do:
            - {note: {choose: [creature, {power: {at_most: 2}}], of: {each: player}, count: one_each}, as: spared}
            - destroy: {each: [creature, {not: {is: {that: spared}}}]}
        - craft: {mana: "{3}{W}{W}"}
          with: materials
          materials: {choose: [another, artifact], in: [battlefield, graveyard], of: you}
    - name: Sandswirl Wanderglyph
      colors: [W]
      types: [Artifact, Creature]
      subtypes: [Golem]
      power: 5
      toughness: 3
      abilities:
        - flying
        - whenever: {cast: spell, player: opponent, provided: {turn_of: {is: {that: player}}}}
          do:
            effect:
              cant: {attacks: [creature, {controller: {is: {that: player}}}], to: &yours {any: [you, [planeswalker, {controller: you}]]}}
            until: end_of_turn
        - cant: {cast: spell, player: [opponent, {such_that: {happened: {declares_attack_on: {is: {that: candidate}}, to: *yours}}}]}

- card: Optimus Prime, Hero // Optimus Prime, Autobot Leader
  layout: transform
  faces:
    - name: Optimus Prime, Hero
      cost: "{3}{U}{R}{W}"
      supertypes: [Legendary]
      types: [Artifact, Creature]
      subtypes: [Robot]
      power: 4
      toughness: 8
      abilities:
        - more than meets the eye: {mana: "{2}{U}{R}{W}"}
        - {whenever: {step: end}, do: {bolster: 1}}
        - {whenever: {dies: self}, do: {move: self, to: battlefield, transformed: yes, under: owner}}
    - name: Optimus Prime, Autobot Leader
      colors: [W, U, R]
      supertypes: [Legendary]
      types: [Artifact]
      subtypes: [Vehicle]
      power: 6
      toughness: 8
      abilities:
        - living metal
        - trample
        - whenever: {declares_attack: you}
          do:
            - {bolster: 2, as: weakest}
            - {effect: {affects: {that: weakest}, with: {gain: trample}}, until: end_of_turn}
            - effect: {whenever: {deals_damage: {is: {that: weakest}}, to: player, combat: yes}, do: {transform: self}}
              until: end_of_turn
              once: yes
