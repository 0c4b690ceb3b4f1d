# Cards that tap, untap or phase out permanents in a way of their own.
- version: 1

- card: Ripples of Potential
  cost: "{1}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {proliferate: yes, as: grown}
        - {phase_out: {choose: [permanent, {controller: you}], among: {that: grown}, count: any}}

- card: "Teferi, Who Slows the Sunset"
  cost: "{2}{W}{U}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Teferi]
  loyalty: 4
  abilities:
    - cost: [{loyalty: 1}]
      do:
        - {note: [{target: artifact, up_to: yes}, {target: creature, up_to: yes}, {target: land, up_to: yes}], as: picked}
        - {untap: {those: {that: picked}, which: {controller: you}}}
        - {tap: {those: {that: picked}, which: {not: {controller: you}}}}
        - {gain_life: 2}
    - cost: [{loyalty: -2}]
      do:
        - {note: {top: 3, of: you}, as: seen1}
        - {look: {that: seen1}}
        - {move: {choose: card, among: {that: seen1}, as: taken2}, to: hand}
        - {move: {except: {that: taken2}, from: {that: seen1}}, to: library, position: bottom}
    - {cost: [{loyalty: -7}], do: [{emblem: [{untaps_for_others: [permanent, {controller: you}]}, {draws_in_step: opponent}]}]}

- card: Turnabout
  cost: "{2}{U}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: player, as: owner}}
        - {note: {choose: {one_among: [Artifact, Creature, Land]}}, as: type}
        - either:
            - {tap: {each: [untapped, permanent, {type: {that: type}}], of: {that: owner}}}
            - {untap: {each: [tapped, permanent, {type: {that: type}}], of: {that: owner}}}

- card: Faces of the Past
  cost: "{2}{U}"
  types: [Enchantment]
  abilities:
    - whenever: {dies: creature}
      do:
        - either:
            - {tap: {each: [untapped, creature, {subtype: {creature_types_of: {that: object}}}]}}
            - {untap: {each: [tapped, creature, {subtype: {creature_types_of: {that: object}}}]}}

- card: Change of Plans
  cost: "{X}{1}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {connive: {target: [creature, {controller: you}], count: X, as: plotters}}
        - {phase_out: {choose: creature, among: {that: plotters}, count: any}}

- card: Tangle Wire
  cost: "{3}"
  types: [Artifact]
  abilities:
    - {fading: 4}
    - whenever: {step: upkeep}
      do:
        - tap: {choose: [untapped, {any: [artifact, creature, land]}], of: actor, count: {counters: fade, of: self}}
          by: {that: player}

- card: Dream Tides
  cost: "{2}{U}{U}"
  types: [Enchantment]
  abilities:
    - {cant: {becomes_untapped: creature, in_untap_step: yes}}
    - whenever: {step: upkeep}
      do:
        - note: {choose: [tapped, {not: {color: G}}, creature], of: {that: player}, count: any, chooser: {that: player}}
          as: picked
        - if: {exists: {that: picked}}
          then: [{pay: [{mana: "{2}", times: {count: {that: picked}}}], by: {that: player}, then: [{untap: {that: picked}}]}]

- card: Mudslide
  cost: "{2}{R}"
  types: [Enchantment]
  abilities:
    - {cant: {becomes_untapped: [creature, {not: {has: flying}}], in_untap_step: yes}}
    - whenever: {step: upkeep}
      do:
        - note: {choose: [tapped, creature, {not: {has: flying}}], of: {that: player}, count: any, chooser: {that: player}}
          as: picked
        - if: {exists: {that: picked}}
          then: [{pay: [{mana: "{2}", times: {count: {that: picked}}}], by: {that: player}, then: [{untap: {that: picked}}]}]

- card: Magnetic Mountain
  cost: "{1}{R}{R}"
  types: [Enchantment]
  abilities:
    - {cant: {becomes_untapped: [{color: U}, creature], in_untap_step: yes}}
    - whenever: {step: upkeep}
      do:
        - {note: {choose: [tapped, {color: U}, creature], of: {that: player}, count: any, chooser: {that: player}}, as: picked}
        - if: {exists: {that: picked}}
          then: [{pay: [{mana: "{4}", times: {count: {that: picked}}}], by: {that: player}, then: [{untap: {that: picked}}]}]

- card: Thelon's Curse
  cost: "{G}{G}"
  types: [Enchantment]
  abilities:
    - {cant: {becomes_untapped: [{color: U}, creature], in_untap_step: yes}}
    - whenever: {step: upkeep}
      do:
        - {note: {choose: [tapped, {color: U}, creature], of: {that: player}, count: any, chooser: {that: player}}, as: picked}
        - if: {exists: {that: picked}}
          then: [{pay: [{mana: "{U}", times: {count: {that: picked}}}], by: {that: player}, then: [{untap: {that: picked}}]}]

- card: Breaking Wave
  cost: "{2}{U}{U}"
  types: [Sorcery]
  abilities:
    - {flash_for: [{mana: "{2}"}], from: stack}
    - {spell: [{note: {each: [untapped, creature]}, as: upright}, {untap: {each: [tapped, creature]}}, {tap: {that: upright}}]}

- card: Dread Wight
  cost: "{3}{B}{B}"
  types: [Creature]
  subtypes: [Zombie]
  power: 3
  toughness: 4
  abilities:
    - whenever: {step: end of combat}
      do:
        - {note: {each: [creature, {any: [{blocking_creature: self}, {blocked_by_creature: self}]}]}, as: foes}
        - {put_counters: paralyzation, on: {that: foes}, amount: 1}
        - {tap: {that: foes}}
        - for_each: {that: foes}
          do:
            - effect: {cant: {becomes_untapped: {is: {that: each}}, in_untap_step: yes}}
              until: {no_longer: {check: {that: each}, is: {has_counter: paralyzation}}}
        - effect:
            affects: {that: foes}
            with: [{gain: {cost: [{mana: "{4}"}], do: [{remove_counters: paralyzation, from: self, amount: 1}]}}]

- card: Teferi's Realm
  cost: "{1}{U}{U}"
  supertypes: [World]
  types: [Enchantment]
  abilities:
    - whenever: {step: upkeep}
      do:
        - {note: {choose: {one_among: [Artifact, Creature, Land, Enchantment]}, chooser: {that: player}}, as: type}
        - if: {check: {that: type}, is: {one_among: Enchantment}}
          then: [{phase_out: {each: [{not: token}, {not: {subtype: Aura}}, enchantment]}}]
          else: [{phase_out: {each: [{not: token}, permanent, {type: {that: type}}]}}]

- card: Vedalken Anatomist
  cost: "{2}{U}"
  types: [Creature]
  subtypes: [Phyrexian, Vedalken, Wizard]
  power: 1
  toughness: 2
  abilities:
    - cost: [{mana: "{2}{U}"}, tap_symbol]
      do:
        - {put_counters: -1/-1, on: {target: creature, as: patient}, amount: 1}
        - {may: [{either: [{tap: {that: patient}}, {untap: {that: patient}}]}]}

- card: Blinding Beam
  cost: "{2}{W}"
  types: [Instant]
  abilities:
    - spell:
        - modes:
            - {do: [{tap: {target: creature, count: 2}}]}
            - do:
                - {note: {target: player, as: sleeper}}
                - effect: {cant: {becomes_untapped: creature, in_untap_step: yes, provided: {turn_of: {is: {that: sleeper}}}}}
                  until: {next_untap: {that: sleeper}}
    - {entwine: [{mana: "{1}"}]}

- card: Imaginary Threats
  cost: "{2}{U}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: opponent, as: foe}}
        - {effect: {must: {attacks: [creature, {controller: {is: {that: foe}}}]}}, until: end_of_turn}
        - effect:
            cant:
              becomes_untapped: [creature, {controller: {is: {that: foe}}}]
              in_untap_step: yes
              provided: {turn_of: {is: {that: foe}}}
          until: {next_untap: {that: foe}}
    - {cycling: [{mana: "{2}"}]}

- card: Vision Charm
  cost: "{U}"
  types: [Instant]
  abilities:
    - spell:
        - modes:
            - {do: [{mill: 4, by: {target: player}}]}
            - do:
                - {pick: land type, as: old}
                - {pick: basic land type, as: new}
                - effect: {affects: {each: [land, {subtype: {that: old}}]}, with: [{set_subtypes: {that: new}}]}
                  until: end_of_turn
            - {do: [{phase_out: {target: artifact}}]}

- card: Mist of Stagnation
  cost: "{3}{U}{U}"
  types: [Enchantment]
  abilities:
    - {cant: {becomes_untapped: permanent, in_untap_step: yes}}
    - whenever: {step: upkeep}
      do: [{untap: {choose: permanent, count: {count: {each: card, in: graveyard, of: {that: player}}}}, by: {that: player}}]

- card: Out of Time
  cost: "{1}{W}{W}"
  types: [Enchantment]
  abilities:
    - whenever: {enters: self}
      do:
        - {note: {each: creature}, as: creatures}
        - {untap: {that: creatures}}
        - {phase_out: {that: creatures}, until_leaves: self}
        - put_counters: time
          on: self
          amount: {count: {those: {that: creatures}, which: {such_that: {is_phased_out: {that: candidate}}}}}
    - {vanishing: 0}

- card: Savor the Moment
  cost: "{1}{U}{U}"
  types: [Sorcery]
  abilities:
    - {spell: [{extra_turn_for: you, then: [{effect: {skips: untap, who: you}, until: end_of_turn}]}]}

- card: Power Surge
  cost: "{R}{R}"
  types: [Enchantment]
  abilities:
    - whenever: {step: upkeep}
      do: [{damage: {count: {those: {began_untapped: {that: player}}, which: land}}, to: {that: player}, from: self}]

- card: Rasputin Dreamweaver
  cost: "{4}{W}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 4
  toughness: 1
  abilities:
    - {enters_with: dream, amount: 7}
    - {cost: [{remove_counters: dream, from: self, amount: 1}], do: [{add: "{C}"}]}
    - cost: [{remove_counters: dream, from: self, amount: 1}]
      do: [{effect: {prevent: {deals_damage: anything, to: self}, shield: 1, then: []}, until: end_of_turn}]
    - whenever: {step: upkeep, player: you}
      if: {check: {began_untapped: {each: player}}, is: self}
      do: [{put_counters: dream, on: self, amount: 1}]
    - {counter_limit: 7, kind: dream}

- card: Giant Oyster
  cost: "{2}{U}{U}"
  types: [Creature]
  subtypes: [Oyster]
  power: 0
  toughness: 3
  abilities:
    - {may_stay_tapped: self}
    - cost: [tap_symbol]
      do:
        - {note: {target: [tapped, creature], as: prey}}
        - effect: {cant: {becomes_untapped: {is: {that: prey}}, in_untap_step: yes}}
          until: {no_longer: {check: self, is: [{in: battlefield}, tapped]}}
        - effect: {whenever: {step: draw, player: you}, do: [{put_counters: -1/-1, on: {that: prey}, amount: 1}]}
          until: {no_longer: {check: self, is: [{in: battlefield}, tapped]}}
        - effect:
            whenever: [{leaves: self}, {becomes_untapped: self}]
            do: [{remove_counters: -1/-1, from: {that: prey}, amount: all}]
          once: yes
