# Backs of modal double-faced cards, lands aside. The source of the bundle lacks them, and an import replaces them.
- version: 1

- second_face: Augusta, Dean of Order
  cost: "{2}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Cleric]
  power: 1
  toughness: 3
  abilities:
    - {affects: {each: [another, tapped, creature], of: you}, with: [{boost: [1, 0]}]}
    - {affects: {each: [another, untapped, creature], of: you}, with: [{boost: [0, 1]}]}
    - whenever: {declares_attack: you}
      do: [{untap: {each: creature, of: you}}, {tap: {choose: creature, of: you, count: any}}]

- second_face: Awaken the Blood Avatar
  cost: "{6}{B}{R}"
  types: [Sorcery]
  abilities:
    - additional_cost: [{sacrifice: {choose: creature, of: actor, count: any}}]
      optional: yes
      counted: yes
      from: stack
    - {costs_less: "{2}", for: {cast: self}, times: things_paid, from: stack}
    - spell:
        - {sacrifice: {choose: creature, of: actor}, by: {each: opponent}}
        - create:
            name: ""
            types: [Creature]
            subtypes: [Avatar]
            colors: [B, R]
            power: 3
            toughness: 6
            abilities: [haste, {whenever: {attacks: self}, do: [{damage: 3, to: {each: opponent}, from: self}]}]

- second_face: Embrose, Dean of Shadow
  cost: "{2}{B}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Warlock]
  power: 4
  toughness: 4
  abilities:
    - cost: [tap_symbol]
      do:
        - {put_counters: +1/+1, on: {target: [another, creature], as: it}, amount: 1}
        - {damage: 2, to: {that: it}, from: self}
    - {whenever: {dies: [creature, {controller: you}, {has_counter: +1/+1}]}, do: [{draw: 1}]}

- second_face: Explore the Vastlands
  cost: "{3}"
  types: [Sorcery]
  abilities:
    - spell:
        - {look: {top: 5, of: actor}, by: {each: player}, as: seen}
        - reveal:
            choose: [card, {owner: {is: actor}}, {one_of_each: {any: [land, {any: [instant, sorcery]}]}}]
            among: {that: seen}
            count: any
            up_to: yes
          by: {each: player}
          as: shown
        - {move: {that: shown}, to: hand}
        - {move: {unmoved: {that: seen}}, to: library, position: bottom, at_random: yes}
        - {gain_life: 3, by: {each: player}}

- second_face: Flamethrower Sonata
  cost: "{1}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {discard: {choose: card, in: hand, of: actor, as: it}, as: discarded}
        - {draw: 1}
        - trigger:
            - damage: {mana_value: {that: it}}
              to: {target: [{any: [creature, planeswalker]}, {not: {controller: you}}]}
              from: self
          for: {those: {that: discarded}, which: [{any: [instant, sorcery]}, card]}

- second_face: Ghost-Spider
  cost: "{2}{U}{R}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Spider, Human, Hero]
  power: 4
  toughness: 4
  abilities:
    - flying
    - vigilance
    - haste
    - whenever: [{played: land, player: you, from: exile}, {cast: spell, player: you, from: exile}]
      do: [{put_counters: +1/+1, on: self, amount: 1}]
    - cost: [{remove_counters: any, from: self, amount: 2}]
      do: [{note: {top: 1, of: you}, as: it}, {exile: {that: it}}, {effect: {may_play: {that: it}}, until: end_of_turn}]

- second_face: Green Goblin
  cost: "{1}{U}{B}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Goblin, Human, Villain]
  power: 3
  toughness: 3
  abilities:
    - flying
    - menace
    - {costs_less: "{2}", for: {cast: [spell, {owner: you}], player: you, from: graveyard}}
    - {affects: {each: [{not: land}, card], in: graveyard, of: you}, with: [{gain: {mayhem: [own_mana_cost]}}]}

- second_face: Hakka, Whispering Raven
  cost: "{1}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Bird]
  power: 2
  toughness: 3
  abilities:
    - flying
    - {whenever: {deals_damage: self, to: player, combat: yes}, do: [{move: self, to: hand}, {scry: 2}]}

- second_face: Harnfel, Horn of Bounty
  cost: "{4}{R}"
  supertypes: [Legendary]
  types: [Artifact]
  abilities:
    - cost: {discard: {choose: card, in: hand, of: actor}}
      do:
        - {exile: {top: 2, of: you}, as: cards}
        - {effect: {may_play: {that: cards}}, until: end_of_turn}

- second_face: Imbraham, Dean of Theory
  cost: "{2}{U}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Bird, Wizard]
  power: 3
  toughness: 3
  abilities:
    - flying
    - cost: [{mana: "{X}{U}{U}"}, tap_symbol]
      do:
        - {note: {top: X, of: you}, as: cards}
        - {exile: {that: cards}}
        - {put_counters: study, on: {that: cards}, amount: 1}
        - {may: [{move: {choose: [card, {has_counter: study}], in: exile, of: you}, to: hand}]}

- second_face: Journey to the Oracle
  cost: "{2}{G}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {may: [{move: {choose: [land, card], count: any, in: hand, of: you}, to: battlefield}]}
        - if: {number: {count: {each: land, of: you}}, is: {at_least: 8}}
          then: [{pay: [{discard: {choose: card, in: hand, of: actor}}], then: [{move: self, to: hand}]}]

- second_face: Kaldring, the Rimestaff
  cost: "{1}{U}{B}"
  supertypes: [Legendary, Snow]
  types: [Artifact]
  abilities:
    - cost: [tap_symbol]
      do:
        - effect: {may_play: {target: [snow, permanent_card], in: graveyard, of: you}, tapped: yes}
          until: end_of_turn

- second_face: Lisette, Dean of the Root
  cost: "{2}{G}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Druid]
  power: 4
  toughness: 4
  abilities:
    - whenever: {gains_life: you}
      do:
        - pay: [{mana: "{1}"}]
          then:
            - {put_counters: +1/+1, on: {each: creature, of: you}, amount: 1}
            - {effect: {affects: {each: creature, of: you}, with: [{gain: trample}]}, until: end_of_turn}

- second_face: Nassari, Dean of Expression
  cost: "{3}{R}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Efreet, Shaman]
  power: 4
  toughness: 4
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - {exile: {top: 1, of: {each: opponent}}, as: exiled}
        - {effect: {may_play: {present: {that: exiled}}, only: spells, mana: any_color}, until: end_of_turn}
    - {whenever: {cast: spell, player: you, from: exile}, do: [{put_counters: +1/+1, on: self, amount: 1}]}

- second_face: Restorative Burst
  cost: "{3}{G}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - move: {target: [{any: [creature, land, planeswalker]}, card], in: graveyard, of: you, count: 2, up_to: yes}
          to: hand
        - {gain_life: 4, by: {each: player}}
        - {exile: self}

- second_face: Revel in Silence
  cost: "{W}{W}"
  types: [Instant]
  abilities:
    - spell:
        - effect: {cant: [{cast: spell, player: opponent}, {activated: planeswalker, loyalty: yes, player: opponent}]}
          until: end_of_turn
        - {exile: self}

- second_face: Search for Blex
  cost: "{2}{B}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {look: {top: 5, of: you}, as: seen}
        - {move: {choose: card, count: any, among: {unmoved: {that: seen}}}, to: hand, as: taken}
        - {move: {unmoved: {that: seen}}, to: graveyard}
        - {lose_life: {times: [3, {count: {those: {that: taken}, which: [{ended_in: hand}, card]}}]}}

- second_face: Sword of the Realms
  cost: "{1}{W}"
  supertypes: [Legendary]
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - {affects: enchanted, with: [{boost: [2, 0]}, {gain: vigilance}]}
    - {whenever: {dies: enchanted}, do: [{move: {that: object}, to: hand}]}
    - {equip: [{mana: "{1}{W}"}]}

- second_face: Tergrid's Lantern
  cost: "{3}{B}"
  supertypes: [Legendary]
  types: [Artifact]
  abilities:
    - cost: [tap_symbol]
      do:
        - pay:
            - either:
                - {do: [{sacrifice: {choose: [{not: land}, permanent], of: actor}}]}
                - {do: [{discard: {choose: card, in: hand, of: actor}}]}
          else: [{lose_life: 3, by: actor}]
          by: {target: player}
    - {cost: [{mana: "{3}{B}"}], do: [{untap: self}]}

- second_face: The Prismatic Bridge
  cost: "{W}{U}{B}{R}{G}"
  supertypes: [Legendary]
  types: [Enchantment]
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - {reveal: {down_to: [{any: [creature, planeswalker]}, card], of: actor}, as: shown}
        - {move: {those: {that: shown}, which: [{any: [creature, planeswalker]}, card]}, to: battlefield}
        - {move: {unmoved: {that: shown}}, to: library, position: bottom, at_random: yes}

- second_face: The Ringhart Crest
  cost: "{1}{G}"
  supertypes: [Legendary]
  types: [Artifact]
  abilities:
    - {as_enters: [{pick: creature type, keep: yes}]}
    - cost: [tap_symbol]
      do:
        - {add: "{G}", spend_only: [{cast: [creature, spell, {subtype: chosen}]}, {cast: [legendary, creature, spell]}]}

- second_face: Throne of Death
  cost: "{B}"
  supertypes: [Legendary]
  types: [Artifact]
  abilities:
    - {whenever: {step: upkeep, player: you}, do: [{mill: 1}]}
    - {cost: [{mana: "{2}{B}"}, tap_symbol, {exile: {choose: [creature, card], in: graveyard, of: you}}], do: [{draw: 1}]}

- second_face: Ultimate Spider-Man
  cost: "{3}{R}{G}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Spider, Human, Hero]
  power: 4
  toughness: 3
  abilities:
    - first strike
    - haste
    - cost: [{mana: "{2}"}]
      do:
        - {put_counters: +1/+1, on: self, amount: 1}
        - {effect: {affects: self, with: [{gain: hexproof}, {set_colors: []}]}, until: end_of_turn}
    - whenever: {declares_attack: you}
      do: [{double_counters: {each: {any: [{subtype: Spider}, [legendary, creature]]}, of: you}}]

- second_face: Venom, Lethal Protector
  cost: "{3}{B}{R}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Symbiote, Hero, Villain]
  power: 5
  toughness: 5
  abilities:
    - menace
    - trample
    - haste
    - whenever: {attacks: self}
      do:
        - pay: [{sacrifice: {choose: [another, creature], of: actor}, as: meal}]
          then:
            - {note_amount: {mana_value: {that: meal}}, as: size}
            - {draw: {that: size}}
            - may:
                - move: {choose: [permanent_card, {mana_value: {at_most: {that: size}}}], in: hand, of: you}
                  to: battlefield

- second_face: Will, Scholar of Frost
  cost: "{4}{U}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Will]
  loyalty: 4
  abilities:
    - {costs_less: "{1}", for: {cast: [{any: [instant, sorcery]}, spell], player: you}}
    - cost: [{loyalty: 1}]
      do:
        - effect: {affects: {target: creature, up_to: yes}, with: [{base_power: 0}, {base_toughness: 2}]}
          until: your_next_turn
    - {cost: [{loyalty: -3}], do: [{draw: 2}]}
    - cost: [{loyalty: -7}]
      do:
        - {exile: {target: permanent, count: 5, up_to: yes}, as: exiled}
        - for_each: {that: exiled}
          do:
            - create: {name: "", types: [Creature], subtypes: [Elemental], colors: [U, R], power: 4, toughness: 4}
              by: {controller_of: {that: each}}
