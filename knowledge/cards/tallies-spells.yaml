# Instants and sorceries that draw, gain or search by a count or comparison of their own.
- version: 1

- card: Winds of Abandon
  cost: "{1}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - {exile: {target: [creature, {not: {controller: you}}]}, as: gone}
        - search: [basic, land, card]
          count: {count: {those: {that: gone}, which: {controller: {is: actor}}}}
          by: {controller_of: {that: gone}}
          as: found
        - {move: {that: found}, to: battlefield, tapped: yes, under: owner}
        - {shuffle: yes, by: {controller_of: {that: gone}}}
    - {overload: [{mana: "{4}{W}{W}"}]}

- card: Expand the Sphere
  cost: "{3}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {top: 6, of: you}, as: seen}
        - {look: {that: seen}}
        - move: {choose: [land, card], count: 2, up_to: yes, among: {that: seen}, as: taken}
          to: battlefield
          tapped: yes
          as: lands
        - move: {except: {that: taken}, from: {that: seen}}
          to: library
          position: bottom
          at_random: yes
        - {repeat: {greater: [0, {minus: [2, {count: {that: lands}}]}]}, do: [proliferate]}

- card: Zoyowa's Justice
  cost: "{1}{R}"
  types: [Instant]
  abilities:
    - spell:
        - move: {target: [{any: [artifact, creature]}, {mana_value: {at_least: 1}}], as: victim}
          to: library
          position: shuffled
        - {discover: {mana_value: {that: victim}}, by: {owner_of: {that: victim}}}

- card: Officious Interrogation
  cost: "{W}{U}"
  types: [Instant]
  abilities:
    - costs_more: "{W}{U}"
      for: {cast: self}
      times: {minus: [{count: {targets_of: self}}, 1]}
      from: [stack]
    - {spell: [{investigate: {count: {each: creature, of: {target: player, count: any}}}}]}

- card: See the Unwritten
  cost: "{4}{G}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {top: 8, of: you}, as: seen}
        - {reveal: {that: seen}}
        - move:
            choose: [creature, card]
            count:
              if: {exists: {each: [creature, {power: {at_least: 4}}], of: you}}
              then: 2
              else: 1
            up_to: yes
            among: {that: seen}
            as: taken
          to: battlefield
        - {move: {except: {that: taken}, from: {that: seen}}, to: graveyard}

- card: Multiple Choice
  cost: "{X}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {if: {number: X, is: {any: [{equals: 1}, {at_least: 4}]}}, then: [{scry: 1}, {draw: 1}]}
        - if: {number: X, is: {any: [{equals: 2}, {at_least: 4}]}}
          then:
            - may:
                - {pick: player, as: victim}
                - {move: {choose: creature, of: actor}, to: hand, by: {that: victim}}
        - if: {number: X, is: {at_least: 3}}
          then:
            - create:
                name: ""
                types: [Creature]
                subtypes: [Elemental]
                colors: [U, R]
                power: 4
                toughness: 4

- card: Truce
  cost: "{2}{W}"
  types: [Instant]
  abilities:
    - spell:
        - do:
            - {choose_number: 2, most_first: yes, as: wanted}
            - {draw: {that: wanted}, as: drawn}
            - {gain_life: {times: [2, {minus: [2, {count: {that: drawn}}]}]}}
          by: {each: player}

- card: Temporary Truce
  cost: "{1}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - do:
            - {choose_number: 2, most_first: yes, as: wanted}
            - {draw: {that: wanted}, as: drawn}
            - {gain_life: {times: [2, {minus: [2, {count: {that: drawn}}]}]}}
          by: {each: player}

- card: Devouring Tendrils
  cost: "{1}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: [creature, {controller: you}], as: hunter}}
        - damage: {power: {that: hunter}}
          to: {target: [{any: [creature, planeswalker]}, {not: {controller: you}}], as: prey}
          from: {that: hunter}
        - effect: {whenever: [{dies: {is: {that: prey}}}], do: [{gain_life: 2}]}
          until: end_of_turn
          once: yes

- card: Last Stand
  cost: "{W}{U}{B}{R}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - lose_life: {times: [2, {count: {each: [{subtype: Swamp}, {controller: you}]}}]}
          by: {target: opponent}
        - damage: {count: {each: [{subtype: Mountain}, {controller: you}]}}
          to: {target: creature}
          from: self
        - create:
            name: ""
            types: [Creature]
            subtypes: [Saproling]
            colors: [G]
            power: 1
            toughness: 1
          count: {count: {each: [{subtype: Forest}, {controller: you}]}}
        - {gain_life: {times: [2, {count: {each: [{subtype: Plains}, {controller: you}]}}]}}
        - {draw: {count: {each: [{subtype: Island}, {controller: you}]}}}
        - discard:
            choose: card
            count: {count: {each: [{subtype: Island}, {controller: you}]}}
            in: [hand]
            of: actor

- card: Biomantic Mastery
  cost: "{4}{G/U}{G/U}{G/U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {draw: {count: {each: creature, of: {target: player, as: first}}}}
        - {draw: {count: {each: creature, of: {target: [player, {not: {is: {that: first}}}]}}}}

- card: Dawnglow Infusion
  cost: "{X}{G/W}"
  types: [Sorcery]
  abilities:
    - spell:
        - gain_life:
            plus:
              - {if: {number: {mana_spent: self, type: G}, is: {at_least: 1}}, then: X, else: 0}
              - {if: {number: {mana_spent: self, type: W}, is: {at_least: 1}}, then: X, else: 0}

- card: Forget
  cost: "{U}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: player, as: victim}}
        - discard: {choose: card, count: 2, in: [hand], of: actor}
          by: {that: victim}
          as: discarded
        - {draw: {count: {that: discarded}}, by: {that: victim}}

- card: Skull Raid
  cost: "{3}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - discard: {choose: card, count: 2, in: [hand], of: actor}
          by: {target: opponent}
          as: discarded
        - {draw: {minus: [2, {count: {that: discarded}}]}}
    - {foretell: [{mana: "{1}{B}"}]}

- card: Grim Reminder
  cost: "{2}{B}"
  types: [Instant]
  abilities:
    - spell:
        - {search: [{not: land}, card], as: found}
        - {reveal: {that: found}}
        - lose_life: 6
          by:
            each:
              - opponent
              - such_that:
                  happened:
                    cast: [spell, {named: {names_of: {that: found}}}]
                    player: {is: {that: candidate}}
        - shuffle
    - cost: [{mana: "{B}{B}"}]
      do: [{move: self, to: hand}]
      only: [{if: [{turn_of: you}, {during: [upkeep]}]}]
      from: [graveyard]

- card: Irencrag Feat
  cost: "{1}{R}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {add: "{R}", times: 7}
        - {note_amount: {occurrences: {cast: spell, player: you}}, as: so far}
        - effect: {cant: [{cast: spell, player: you, nth: {at_least: {plus: [{that: so far}, 2]}}}]}
          until: end_of_turn

- card: First Family
  cost: "{2}{G}{U}"
  types: [Instant]
  abilities:
    - spell:
        - note_amount: {distinct: colors, among: [{each: permanent, of: you}, {spells_of: you}]}
          as: colors
        - {draw: {that: colors}}
        - {gain_life: {that: colors}}

- card: Mind Roots
  cost: "{1}{B}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - discard: {choose: card, count: 2, in: [hand], of: actor}
          by: {target: player}
          as: discarded
        - move: {choose: [land, card], up_to: yes, among: {that: discarded}}
          to: battlefield
          tapped: yes

- card: Baleful Stare
  cost: "{2}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: opponent, as: victim}}
        - {reveal: {each: card, in: [hand], of: actor}, by: {that: victim}}
        - draw:
            count:
              each: [card, {any: [{subtype: Mountain}, {color: R}]}]
              in: [hand]
              of: {that: victim}

- card: Withering Gaze
  cost: "{2}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: opponent, as: victim}}
        - {reveal: {each: card, in: [hand], of: actor}, by: {that: victim}}
        - draw:
            count:
              each: [card, {any: [{subtype: Forest}, {color: G}]}]
              in: [hand]
              of: {that: victim}

- card: Devouring Greed
  cost: "{2}{B}{B}"
  types: [Sorcery]
  subtypes: [Arcane]
  abilities:
    - additional_cost: [{sacrifice: {choose: {subtype: Spirit}, count: any, of: actor}, as: paid_sacrifice}]
      optional: yes
      from: [stack]
    - spell:
        - lose_life: {plus: [2, {times: [2, {count: {that: paid_sacrifice}}]}]}
          by: {target: player}
          as: lost
        - {gain_life: {that: lost}}

- card: Flames of the Blood Hand
  cost: "{2}{R}"
  types: [Instant]
  abilities:
    - spell:
        - damage: 4
          to: {target: {any: [player, planeswalker]}, as: victim}
          from: self
          unpreventable: yes
        - {note: {controller_of: {that: victim}}, as: burned}
        - {effect: {if_would: {gains_life: {is: {that: burned}}}, instead: []}, until: end_of_turn}

- card: Mind Grind
  cost: "{X}{U}{B}"
  types: [Sorcery]
  abilities:
    - {cast_only: [{if: {number: X, is: {at_least: 1}}}], from: [stack]}
    - spell:
        - do:
            - {reveal: {down_to: [land, card], count: X, of: actor}, as: revealed}
            - {move: {that: revealed}, to: graveyard}
          by: {each: opponent}
