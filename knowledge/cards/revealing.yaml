# Cards that reveal or look at cards, and say in their own way what becomes of them.
- version: 1

- card: See the Truth
  cost: "{1}{U}"
  types: Sorcery
  abilities:
    - spell:
        - {look: {top: 3, of: you}, as: seen}
        - if: {check: self, is: [was_cast, {not: [{cast_from: hand}, {owner: you}]}]}
          then: [{move: {that: seen}, to: hand}]
          else:
            - {move: {choose: card, among: {that: seen}}, to: hand}
            - {move: {unmoved: {that: seen}}, to: library, position: bottom}

- card: Parker Luck
  cost: "{2}{B}"
  types: Enchantment
  abilities:
    - whenever: {step: end, player: you}
      do:
        - {note: {target: player, count: 2, as: both}}
        - {reveal: {top: 1, of: actor}, by: {that: both}, as: seen}
        - {lose_life: {mana_value: {those: {that: seen}, which: {not: {owner: {is: actor}}}}}, by: {that: both}}
        - {move: {that: seen}, to: hand}

- card: Tunnel Vision
  cost: "{5}{U}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: player, as: victim}}
        - {pick: card name, as: name}
        - {reveal: {down_to: [card, {named: {that: name}}], of: actor}, by: {that: victim}, as: seen}
        - if: {check: {that: seen}, is: {named: {that: name}}}
          then: [{move: {those: {that: seen}, which: [card, {not: {named: {that: name}}}]}, to: graveyard, by: {that: victim}}]
          else: [{shuffle: yes, by: {that: victim}}]

- card: Selective Adaptation
  cost: "{4}{G}{G}"
  types: Sorcery
  abilities:
    - spell:
        - {reveal: {top: 7, of: you}, as: seen}
        - note:
            choose:
              - card
              - one_of_each:
                  any:
                    - [{has: flying}, card]
                    - [{has: first strike}, card]
                    - [{has: double strike}, card]
                    - [{has: deathtouch}, card]
                    - [{has: haste}, card]
                    - [{has: hexproof}, card]
                    - [{has: indestructible}, card]
                    - [{has: lifelink}, card]
                    - [{has: menace}, card]
                    - [{has: reach}, card]
                    - [{has: trample}, card]
                    - [{has: vigilance}, card]
            count: any
            among: {that: seen}
          as: taken
        - {move: {choose: card, among: {that: taken}}, to: battlefield}
        - {move: {unmoved: {that: taken}}, to: hand}
        - {move: {unmoved: {that: seen}}, to: graveyard}

- card: Guild Feud
  cost: "{5}{R}"
  types: Enchantment
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - {note: {target: opponent, as: rival}}
        - {reveal: {top: 3, of: actor}, by: {that: rival}, as: their cards}
        - {move: {choose: [creature, card], up_to: yes, among: {that: their cards}}, to: battlefield, by: {that: rival}, as: theirs}
        - {move: {unmoved: {that: their cards}}, to: graveyard, by: {that: rival}}
        - {reveal: {top: 3, of: you}, as: your cards}
        - {move: {choose: [creature, card], up_to: yes, among: {that: your cards}}, to: battlefield, as: yours}
        - {move: {unmoved: {that: your cards}}, to: graveyard}
        - {fight: {that: yours}, with: {that: theirs}}

- card: Lost in the Woods
  cost: "{3}{G}{G}"
  types: Enchantment
  abilities:
    - whenever: {attacks: creature, to: {any: [you, [planeswalker, {controller: you}]]}}
      do:
        - {reveal: {top: 1, of: you}, as: seen}
        - {if: {check: {that: seen}, is: [{subtype: Forest}, card]}, then: [{remove_from_combat: {that: object}}]}
        - {move: {that: seen}, to: library, position: bottom}

- card: Amplifire
  cost: "{2}{R}{R}"
  types: Creature
  subtypes: Elemental
  power: 1
  toughness: 1
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - {reveal: {down_to: [creature, card], of: you}, as: seen}
        - {note: {those: {that: seen}, which: [creature, card]}, as: found}
        - effect:
            affects: self
            with: [{base_power: {times: [2, {power: {that: found}}]}}, {base_toughness: {times: [2, {toughness: {that: found}}]}}]
          until: your_next_turn
        - {move: {that: seen}, to: library, position: bottom, at_random: yes}

- card: Stronghold Gambit
  cost: "{1}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {reveal: {choose: card, in: hand, of: actor}, by: {each: player}, as: seen}
        - {note: {those: {that: seen}, which: [creature, card]}, as: creatures}
        - move: {those: {that: creatures}, which: {mana_value: {equals: {least: {mana_value: {that: candidate}}, among: {that: creatures}}}}}
          to: battlefield
          under: owner

- card: Noxious Vapors
  cost: "{1}{B}{B}"
  types: Sorcery
  abilities:
    - spell:
        - {reveal: {each: card, in: hand, of: actor}, by: {each: player}}
        - discard:
            except:
              - {choose: [card, {color: W}], in: hand, of: actor}
              - {choose: [card, {color: U}], in: hand, of: actor}
              - {choose: [card, {color: B}], in: hand, of: actor}
              - {choose: [card, {color: R}], in: hand, of: actor}
              - {choose: [card, {color: G}], in: hand, of: actor}
            from: {each: [{not: land}, card], in: hand, of: actor}
          by: {each: player}

- card: Struggle for Sanity
  cost: "{2}{B}{B}"
  types: Sorcery
  abilities:
    - spell:
        - {note: {target: opponent, as: rival}}
        - {reveal: {each: card, in: hand, of: actor}, by: {that: rival}}
        - process:
            - {exile: {choose: card, in: hand, of: actor}, by: {that: rival}, as: saved}
            - {exile: {choose: card, in: hand, of: {that: rival}}, as: lost}
            - {if: {exists: {each: card, in: hand, of: {that: rival}}}, then: [again]}
        - {move: {that: saved}, to: hand, by: {that: rival}}
        - {move: {that: lost}, to: graveyard, by: {that: rival}}

- card: Thought Dissector
  cost: "{4}"
  types: Artifact
  abilities:
    - cost: [{mana: "{X}"}, tap_symbol]
      do:
        - {note: {target: opponent, as: rival}}
        - if: {check: {top: X, of: {that: rival}}, is: [artifact, card]}
          then:
            - {reveal: {down_to: [artifact, card], of: actor}, by: {that: rival}, as: seen}
            - {move: {those: {that: seen}, which: [artifact, card]}, to: battlefield}
            - {sacrifice: self}
            - {move: {unmoved: {that: seen}}, to: graveyard}
          else:
            - {reveal: {top: X, of: actor}, by: {that: rival}, as: missed}
            - {move: {that: missed}, to: graveyard}

- card: Preferred Selection
  cost: "{2}{G}{G}"
  types: Enchantment
  abilities:
    - whenever: {step: upkeep, player: you}
      do:
        - {look: {top: 2, of: you}, as: seen}
        - pay: [{sacrifice: self}, {mana: "{2}{G}{G}"}]
          then: [{move: {choose: card, among: {that: seen}}, to: hand}]
          else: [{move: {choose: card, among: {that: seen}}, to: library, position: bottom}]

- card: Sphinx Ambassador
  cost: "{5}{U}{U}"
  types: Creature
  subtypes: Sphinx
  power: 5
  toughness: 5
  abilities:
    - flying
    - whenever: {deals_damage: self, to: player, combat: yes}
      do:
        - {search: card, of: {that: to}, as: found}
        - {pick: card name, by: {that: to}, as: name}
        - if: {check: {that: found}, is: [creature, card, {not: {named: {that: name}}}]}
          then: [{may: [{move: {that: found}, to: battlefield}]}]
        - {shuffle: yes, by: {that: to}}

- card: Conundrum Sphinx
  cost: "{2}{U}{U}"
  types: Creature
  subtypes: Sphinx
  power: 4
  toughness: 4
  abilities:
    - flying
    - whenever: {attacks: self}
      do:
        - do:
            - {pick: card name, as: name}
            - {reveal: {top: 1, of: actor}, as: seen}
            - {move: {those: {that: seen}, which: [card, {named: {that: name}}]}, to: hand}
            - {move: {unmoved: {that: seen}}, to: library, position: bottom}
          by: {each: player}

- card: Knight-Errant of Eos
  cost: "{4}{W}"
  types: Creature
  subtypes: [Human, Knight]
  power: 4
  toughness: 4
  abilities:
    - convoke
    - whenever: {enters: self}
      do:
        - {look: {top: 6, of: you}, as: seen}
        - reveal: {choose: [creature, card, {mana_value: {at_most: {count: {convokers_of: self}}}}], count: 2, up_to: yes, among: {that: seen}}
          as: shown
        - {move: {that: shown}, to: hand}
        - shuffle

- card: Hurkyl, Master Wizard
  cost: "{1}{U}{U}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Wizard, Advisor]
  power: 2
  toughness: 4
  abilities:
    - whenever: {step: end, player: you}
      if: {happened: {cast: [{not: creature}, spell], player: you}}
      do:
        - {reveal: {top: 5, of: you}, as: seen}
        - move:
            choose:
              - card
              - one_of_each:
                  any:
                    - [artifact, card, {such_that: {happened: {cast: [{not: creature}, artifact, spell], player: you}}}]
                    - [battle, card, {such_that: {happened: {cast: [{not: creature}, battle, spell], player: you}}}]
                    - [enchantment, card, {such_that: {happened: {cast: [{not: creature}, enchantment, spell], player: you}}}]
                    - [instant, card, {such_that: {happened: {cast: [{not: creature}, instant, spell], player: you}}}]
                    - [{type: Kindred}, card, {such_that: {happened: {cast: [{not: creature}, {type: Kindred}, spell], player: you}}}]
                    - [planeswalker, card, {such_that: {happened: {cast: [{not: creature}, planeswalker, spell], player: you}}}]
                    - [sorcery, card, {such_that: {happened: {cast: [{not: creature}, sorcery, spell], player: you}}}]
            count: any
            up_to: yes
            among: {that: seen}
          to: hand
        - {move: {unmoved: {that: seen}}, to: library, position: bottom, at_random: yes}

- card: "Vault 21: House Gambit"
  cost: "{1}{R}"
  types: Enchantment
  subtypes: Saga
  abilities:
    - whenever: {counter_put: self, kind: lore}
      chapter: [1, 2]
      do: [{discard: {choose: card, in: hand, of: you}}, {draw: 1}]
    - whenever: {counter_put: self, kind: lore}
      chapter: [3]
      do:
        - {reveal: {choose: [{not: land}, card], count: 5, up_to: yes, in: hand, of: you}, as: shown}
        - create: {predefined: Treasure}
          count:
            count:
              those: {that: shown}
              which:
                such_that:
                  exists: {those: {that: shown}, which: [{not: {is: {that: candidate}}}, {mana_value: {equals: {mana_value: {that: candidate}}}}]}

- card: Zur's Weirding
  cost: "{3}{U}"
  types: Enchantment
  abilities:
    - {on_show: hand, who: player}
    - if_would: {draws: player}
      instead:
        - {reveal: {top: 1, of: actor}, by: {that: player}, as: seen}
        - pay: [{pay_life: 2}]
          by: {except: {that: player}, from: {each: player}}
          anyone: first
          then: [{move: {that: seen}, to: graveyard}]
          else: [{draw: 1, by: {that: player}}]

- card: "Zimone's Experiment"
  cost: "{3}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {look: {top: 5, of: you}, as: seen}
        - {may: [{reveal: {choose: [{any: [creature, land]}, card], count: 2, up_to: yes, among: {that: seen}}, as: shown}]}
        - {move: {except: {that: shown}, from: {that: seen}}, to: library, position: bottom, at_random: yes}
        - {move: {those: {that: shown}, which: [land, card]}, to: battlefield, tapped: yes}
        - {move: {those: {that: shown}, which: [{not: land}, creature, card]}, to: hand}
