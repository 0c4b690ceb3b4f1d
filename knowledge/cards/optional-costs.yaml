# Spells whose effect hangs on an optional or alternative cost, in words of their own.
- version: 1

- card: Swallow Whole
  cost: "{W}"
  types: [Sorcery]
  abilities:
    - {additional_cost: [{tap: {choose: [untapped, creature, {controller: you}]}, as: eater}], from: stack}
    - {spell: [{exile: {target: [tapped, creature]}}, {put_counters: +1/+1, on: {that: eater}, amount: 1}]}

- card: Monstrous Emergence
  cost: "{1}{G}"
  types: [Sorcery]
  abilities:
    - {additional_cost: [{behold: creature, as: beast}], from: stack}
    - {spell: [{damage: {power: {that: beast}}, to: {target: creature}, from: self}]}

- card: Dragon's Fire
  cost: "{1}{R}"
  types: [Instant]
  abilities:
    - {additional_cost: [{behold: {subtype: Dragon}, as: dragon}], optional: yes, from: stack}
    - spell:
        - damage: {if: {check: self, is: {cast_with: additional}}, then: {power: {that: dragon}}, else: 3}
          to: {target: {any: [creature, planeswalker]}}
          from: self

- card: Hulk's Thunderclap
  cost: "{1}{G}"
  types: [Sorcery]
  abilities:
    - {additional_cost: [{behold: [{subtype: Gamma}, creature]}], optional: yes, from: stack}
    - spell:
        - {note: {target: [creature, {controller: you}], as: hulk}}
        - {damage: {power: {that: hulk}}, to: {target: [creature, {not: {is: {that: hulk}}}]}, from: {that: hulk}}
        - if: {check: self, is: {cast_with: additional}}
          then: [{destroy: {target: [{not: creature}, {any: [artifact, enchantment]}]}}]

- card: Chocobo Kick
  cost: "{1}{G}"
  types: [Sorcery]
  abilities:
    - {kicker: [{move: {choose: [land, {controller: you}]}, to: hand}]}
    - spell:
        - {note: {target: [creature, {controller: you}], as: kicker}}
        - damage: {times: [{if: {check: self, is: {cast_with: kicker}}, then: 2, else: 1}, {power: {that: kicker}}]}
          to: {target: [creature, {controller: opponent}]}
          from: {that: kicker}

- card: Urza's Rage
  cost: "{2}{R}"
  types: [Instant]
  abilities:
    - {kicker: [{mana: "{8}{R}"}]}
    - {cant: {countered: self}, from: stack}
    - spell:
        - {note: {target: any_target, as: victim}}
        - if: {check: self, is: {cast_with: kicker}}
          then: [{damage: 10, to: {that: victim}, from: self, unpreventable: yes}]
          else: [{damage: 3, to: {that: victim}, from: self}]

- card: Avacyn's Judgment
  cost: "{1}{R}"
  types: [Sorcery]
  abilities:
    - {madness: [{mana: "{X}{R}"}]}
    - spell:
        - damage: {if: {check: self, is: {cast_with: madness}}, then: X, else: 2}
          to: {target: any_target, count: any}
          from: self
          divided: yes

- card: From Under the Floorboards
  cost: "{3}{B}{B}"
  types: [Sorcery]
  abilities:
    - {madness: [{mana: "{X}{B}{B}"}]}
    - spell:
        - {note_amount: {if: {check: self, is: {cast_with: madness}}, then: X, else: 3}, as: size}
        - create: {name: Zombie Token, types: Creature, subtypes: Zombie, colors: B, power: 2, toughness: 2}
          tapped: yes
          count: {that: size}
        - {gain_life: {that: size}}

- card: Reclaim the Wastes
  cost: "{G}"
  types: [Sorcery]
  abilities:
    - {kicker: [{mana: "{3}"}]}
    - spell:
        - {search: [basic, land, card], count: {if: {check: self, is: {cast_with: kicker}}, then: 2, else: 1}, as: cards}
        - {reveal: {that: cards}}
        - {move: {that: cards}, to: hand}
        - shuffle

- card: The Five Doctors
  cost: "{5}{G}"
  types: [Sorcery]
  abilities:
    - {kicker: [{mana: "{5}"}]}
    - spell:
        - {search: [{subtype: Doctor}, card], count: 5, up_to: yes, in: [library, graveyard], as: cards}
        - {reveal: {that: cards}}
        - if: {check: self, is: {cast_with: kicker}}
          then: [{move: {that: cards}, to: battlefield}]
          else: [{move: {that: cards}, to: hand}]
        - {if: searched_library, then: [shuffle]}

- card: Waste Management
  cost: "{2}{B}"
  types: [Instant]
  abilities:
    - {kicker: [{mana: "{3}{B}"}]}
    - spell:
        - if: {check: self, is: {cast_with: kicker}}
          then: [{exile: {each: card, in: graveyard, of: {target: player}}, as: cards}]
          else: [{exile: {target: [card, {jointly: the same owner}], in: graveyard, count: 2, up_to: yes}, as: cards}]
        - create: {name: Rogue Token, types: Creature, subtypes: Rogue, colors: B, power: 2, toughness: 2}
          count: {count: {those: {that: cards}, which: creature}}

- card: Elemental Appeal
  cost: "{R}{R}{R}{R}"
  types: [Sorcery]
  abilities:
    - {kicker: [{mana: "{5}"}]}
    - spell:
        - create:
            name: Elemental Token
            types: Creature
            subtypes: Elemental
            colors: R
            power: 7
            toughness: 1
            abilities: [trample, haste]
          as: token
        - {effect: {whenever: {step: end}, do: [{exile: {that: token}}]}, once: yes}
        - if: {check: self, is: {cast_with: kicker}}
          then: [{effect: {affects: {that: token}, with: [{boost: [7, 0]}]}, until: end_of_turn}]

- card: The Last Ronin's Technique
  cost: "{3}{W}"
  types: [Instant]
  abilities:
    - {sneak: [{mana: "{1}{W}"}]}
    - spell:
        - if: {check: self, is: {cast_with: sneak}}
          then:
            - create:
                name: Ninja Turtle Spirit Token
                types: Creature
                subtypes: [Ninja, Turtle, Spirit]
                colors: W
                power: 1
                toughness: 1
              count: 3
              tapped: yes
              attacking: yes
          else:
            - create:
                name: Ninja Turtle Spirit Token
                types: Creature
                subtypes: [Ninja, Turtle, Spirit]
                colors: W
                power: 1
                toughness: 1
              count: 3

- card: Undergrowth
  cost: "{G}"
  types: [Instant]
  abilities:
    - {additional_cost: [{mana: "{2}{R}"}], optional: yes, from: stack}
    - spell:
        - if: {check: self, is: {cast_with: additional}}
          then: [{effect: {prevent: {deals_damage: {not: [{color: R}, creature]}, combat: yes}}, until: end_of_turn}]
          else: [{effect: {prevent: {deals_damage: anything, combat: yes}}, until: end_of_turn}]

- card: Devour Intellect
  cost: "{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: opponent, as: victim}}
        - if: {number: {mana_from: {subtype: Treasure}, spent_on: self}, is: {at_least: 1}}
          then:
            - {reveal: {each: card, in: hand, of: {that: victim}}, by: {that: victim}}
            - {note: {choose: [card, {not: land}], in: hand, of: {that: victim}, as: card}}
            - {discard: {that: card}, by: {that: victim}}
          else: [{discard: {choose: card, in: hand, of: actor}, by: {that: victim}}]

- card: Comet Storm
  cost: "{X}{R}{R}"
  types: [Instant]
  abilities:
    - {multikicker: [{mana: "{1}"}]}
    - {spell: [{damage: X, to: {target: any_target, count: {plus: [1, {times_kicked: self}]}}, from: self}]}

- card: Voidpouncer
  cost: "{1}{R}"
  types: [Creature]
  subtypes: [Eldrazi]
  power: 3
  toughness: 1
  abilities:
    - devoid
    - {kicker: [{mana: "{2}{C}"}]}
    - {enters_with: +1/+1, amount: 2, if: {check: self, is: {cast_with: kicker}}}
    - {enters_with: trample, amount: 1, if: {check: self, is: {cast_with: kicker}}}
    - {affects: self, with: [{gain: haste}], while: {check: self, is: {cast_with: kicker}}}

- card: Verdant Mastery
  cost: "{5}{G}"
  types: [Sorcery]
  abilities:
    - {alternative_cost: [{mana: "{3}{G}"}], from: stack}
    - spell:
        - {search: [basic, land, card], count: 4, up_to: yes, as: cards}
        - {reveal: {that: cards}}
        - if: {check: self, is: {cast_with: alternative}}
          then:
            - {note: {choose: card, among: {unmoved: {that: cards}}, as: present}}
            - {pick: opponent, as: rival}
            - {move: {that: present}, to: battlefield, tapped: yes, by: {that: rival}}
        - {move: {choose: card, among: {unmoved: {that: cards}}, count: 2}, to: battlefield, tapped: yes}
        - {move: {unmoved: {that: cards}}, to: hand}
        - shuffle

- card: Urgent Necropsy
  cost: "{2}{B}{G}"
  types: [Instant]
  abilities:
    - {additional_cost: [{collect_evidence: {mana_value: {targets_of: self}}}], from: stack}
    - spell:
        - destroy:
            - {target: artifact, up_to: yes}
            - {target: creature, up_to: yes}
            - {target: enchantment, up_to: yes}
            - {target: planeswalker, up_to: yes}

- card: Liquid Fire
  cost: "{4}{R}{R}"
  types: [Sorcery]
  abilities:
    - {additional_cost: [{choose_number: 5, as: part}], from: stack}
    - spell:
        - {note: {target: creature, as: victim}}
        - {damage: {that: part}, to: {that: victim}, from: self}
        - {damage: {minus: [5, {that: part}]}, to: {controller_of: {that: victim}}, from: self, together: yes}

- card: Close Encounter
  cost: "{1}{G}"
  types: [Instant]
  abilities:
    - additional_cost:
        - {reveal: {choose: [creature, {any: [permanent, warped]}], in: [battlefield, exile], of: actor}, as: beast}
      from: stack
    - {spell: [{damage: {power: {that: beast}}, to: {target: creature}, from: self}]}

- card: Hierophant Bio-Titan
  cost: "{10}{G}{G}"
  types: [Creature]
  subtypes: [Tyranid]
  power: 12
  toughness: 12
  abilities:
    - additional_cost:
        - {repeat: X, do: [{remove_counters: +1/+1, from: {choose: [creature, {has_counter: +1/+1}], of: actor}, amount: 1}]}
      from: stack
    - {costs_less: "{2}", for: {cast: self}, times: {x_of: self}, from: stack}
    - vigilance
    - reach
    - {ward: [{mana: "{2}"}]}
    - {cant: {blocked_by: self, other: [creature, {power: {at_most: 2}}]}}

- card: Maddening Cacophony
  cost: "{1}{U}"
  types: [Sorcery]
  abilities:
    - {kicker: [{mana: "{3}{U}"}]}
    - spell:
        - if: {check: self, is: {cast_with: kicker}}
          then: [{mill: {half: {count: {each: card, in: library, of: actor}}, round: up}, by: {each: opponent}}]
          else: [{mill: 8, by: {each: opponent}}]

- card: Dark Knight's Greatsword
  cost: "{2}{B}"
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - job select
    - {affects: enchanted, with: [{boost: [3, 0]}, {add_subtypes: [Knight]}]}
    - cost: [{pay_life: 3}]
      do: [{attach: self, to: {target: [creature, {controller: you}]}}]
      only: [as_sorcery, {times_a_turn: 1}]
      keyword: equip

- card: Clay Golem
  cost: "{4}"
  types: [Artifact, Creature]
  subtypes: [Golem]
  power: 4
  toughness: 4
  abilities:
    - {cost: [{mana: "{6}"}, {roll: 8, as: result}], do: [{monstrosity: {that: result}}]}
    - {whenever: {becomes_marked: self, mark: monstrous}, do: [{destroy: {target: permanent}}]}

- card: Sphinx of the Chimes
  cost: "{4}{U}{U}"
  types: [Creature]
  subtypes: [Sphinx]
  power: 5
  toughness: 6
  abilities:
    - flying
    - cost:
        - {note: {choose: [card, {not: land}], in: hand, of: actor, as: first}}
        - discard:
            - {that: first}
            - {choose: [card, {not: {is: {that: first}}}, {named: {names_of: {that: first}}}], in: hand, of: actor}
      do: [{draw: 4}]

- card: Illuminated Folio
  cost: "{5}"
  types: [Artifact]
  subtypes: [Book]
  abilities:
    - cost:
        - {mana: "{1}"}
        - tap_symbol
        - {note: {choose: card, in: hand, of: actor, as: first}}
        - reveal:
            - {that: first}
            - {choose: [card, {not: {is: {that: first}}}, {color: {colors_of: {that: first}}}], in: hand, of: actor}
      do: [{draw: 1}]

- card: Synchronized Eviction
  cost: "{4}{U}"
  types: [Instant]
  abilities:
    - costs_less: "{2}"
      for: {cast: self}
      from: stack
      while:
        number: {greatest: {kin: [creature, {controller: you}], of: {that: candidate}}, among: {each: creature, of: you}}
        is: {at_least: 1}
    - {spell: [{bury: {target: [{not: land}, permanent]}, below: 1}]}
