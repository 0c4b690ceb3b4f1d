# Creatures that change objects by amounts or conditions of their own.
- version: 1

- card: Nalfeshnee
  cost: "{5}{R}"
  types: [Creature]
  subtypes: [Beast, Demon]
  power: 4
  toughness: 6
  abilities:
    - flying
    - whenever: [{cast: spell, player: you, from: exile}]
      do:
        - {copy_spell: {that: object}, new_targets: yes, as: copy}
        - if: {check: {that: object}, is: permanent_card}
          then:
            - effect:
                affects: {that: copy}
                with: [{gain: haste}, {gain: {whenever: [{step: end}], do: [{sacrifice: self}]}}]

- card: "Aurelia, Exemplar of Justice"
  cost: "{2}{R}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Angel]
  power: 2
  toughness: 5
  abilities:
    - flying
    - mentor
    - whenever: [{step: combat, player: you}]
      do:
        - {note: {target: [creature, {controller: you}], up_to: yes, as: target1}}
        - {effect: {affects: {that: target1}, with: [{boost: [2, 0]}]}, until: end_of_turn}
        - if: {check: {that: target1}, is: {color: R}}
          then: [{effect: {affects: {that: target1}, with: [{gain: trample}]}, until: end_of_turn}]
        - if: {check: {that: target1}, is: {color: W}}
          then:
            - {effect: {affects: {that: target1}, with: [{gain: vigilance}]}, until: end_of_turn}

- card: "Obzedat, Ghost Council"
  cost: "{1}{W}{W}{B}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Spirit, Advisor]
  power: 5
  toughness: 5
  abilities:
    - {whenever: [{enters: self}], do: [{lose_life: 2, by: {target: opponent}}, {gain_life: 2}]}
    - whenever: [{step: end, player: you}]
      do:
        - pay: [{exile: self}]
          then:
            - effect:
                whenever: [{step: upkeep, player: you}]
                do:
                  - {move: self, to: battlefield, under: owner}
                  - {effect: {affects: self, with: [{gain: haste}]}}
              once: yes

- card: Bounding Felidar
  cost: "{5}{W}"
  types: [Creature]
  subtypes: [Cat, Beast, Mount]
  power: 4
  toughness: 7
  abilities:
    - whenever: [{attacks: self, provided: {check: self, is: {marked: saddled}}}]
      do:
        - {put_counters: "+1/+1", on: {each: [another, creature, {controller: you}]}, amount: 1}
        - {gain_life: {count: {each: [another, creature, {controller: you}]}}}
    - {saddle: 2}

- card: Xathrid Gorgon
  cost: "{5}{B}"
  types: [Creature]
  subtypes: [Gorgon]
  power: 3
  toughness: 6
  abilities:
    - deathtouch
    - cost: [{mana: "{2}{B}"}, tap_symbol]
      do:
        - {put_counters: petrification, on: {target: creature, as: statue}, amount: 1}
        - effect:
            affects: {that: statue}
            with: [{gain: defender}, {add_types: Artifact}, {set_colors: []}]
        - {effect: {cant: [{activated: {is: {that: statue}}}]}}

- card: Festering Newt
  cost: "{B}"
  types: [Creature]
  subtypes: [Salamander]
  power: 1
  toughness: 1
  abilities:
    - whenever: [{dies: self}]
      do:
        - {note: {target: [creature, {controller: opponent}], as: victim}}
        - if: {exists: {each: [creature, {named: Bogbrew Witch}], of: you}}
          then: [{effect: {affects: {that: victim}, with: [{boost: [-4, -4]}]}, until: end_of_turn}]
          else: [{effect: {affects: {that: victim}, with: [{boost: [-1, -1]}]}, until: end_of_turn}]

- card: Vhati il-Dal
  cost: "{2}{B}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Warrior]
  power: 3
  toughness: 3
  abilities:
    - cost: [tap_symbol]
      do:
        - {note: {target: creature, as: victim}}
        - either:
            - {effect: {affects: {that: victim}, with: [{base_power: 1}]}, until: end_of_turn}
            - {effect: {affects: {that: victim}, with: [{base_toughness: 1}]}, until: end_of_turn}

- card: Bladecoil Serpent
  identity: [U, B, R]
  cost: "{X}{6}"
  types: [Artifact, Creature]
  subtypes: [Serpent]
  power: 5
  toughness: 4
  abilities:
    - {whenever: [{enters: self}], do: [{draw: {half: {mana_spent: self, type: U}, round: down}}]}
    - whenever: [{enters: self}]
      do:
        - discard:
            choose: card
            count: {half: {mana_spent: self, type: B}, round: down}
            in: [hand]
            of: actor
          by: {each: opponent}
    - whenever: [{enters: self}]
      do:
        - repeat: {half: {mana_spent: self, type: R}, round: down}
          do:
            - effect: {affects: self, with: [{boost: [1, 0]}, {gain: trample}, {gain: haste}]}
              until: end_of_turn

- card: Graven Dominator
  cost: "{4}{W}{W}"
  types: [Creature]
  subtypes: [Gargoyle]
  power: 4
  toughness: 4
  abilities:
    - flying
    - haunt
    - whenever: [{enters: self}, {dies: haunted}]
      do:
        - effect:
            affects: {each: [another, creature]}
            with: [{base_power: 1}, {base_toughness: 1}]
          until: end_of_turn

- card: Goblin Ski Patrol
  cost: "{1}{R}"
  types: [Creature]
  subtypes: [Goblin]
  power: 1
  toughness: 1
  abilities:
    - cost: [{mana: "{1}{R}"}]
      do:
        - {effect: {affects: self, with: [{boost: [2, 0]}, {gain: flying}]}}
        - effect: {whenever: [{step: end}], do: [{sacrifice: self, by: {controller_of: self}}]}
          once: yes
      only: [once, {if: {exists: {each: [snow, {subtype: Mountain}], of: you}}}]

- card: Frantic Scapegoat
  cost: "{R}"
  types: [Creature]
  subtypes: [Goat]
  power: 1
  toughness: 1
  abilities:
    - haste
    - {whenever: [{enters: self}], do: [{suspect: self}]}
    - whenever: [{enters: [another, creature, {controller: you}]}]
      batched: yes
      if: {check: self, is: {marked: suspected}}
      do:
        - may:
            - {note: {choose: creature, among: {that: object}}, as: scapegoat}
            - {suspect: {that: scapegoat}}
            - {if: {did: scapegoat}, then: [{clear_suspicion: self}]}

- card: Symbiote Spider-Man
  cost: "{2}{U/B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Symbiote, Spider, Hero]
  power: 2
  toughness: 4
  abilities:
    - whenever: [{deals_damage: self, to: player, combat: yes}]
      do:
        - {note: {top: {that: amount}, of: you}, as: seen1}
        - {look: {that: seen1}}
        - {move: {choose: card, among: {that: seen1}, as: taken2}, to: hand}
        - {move: {except: {that: taken2}, from: {that: seen1}}, to: graveyard}
    - cost: [{mana: "{2}{U/B}"}, {exile: self}]
      do:
        - put_counters: "+1/+1"
          on: {target: [creature, {controller: you}], as: target1}
          amount: 1
        - effect:
            affects: {that: target1}
            with:
              - gain:
                  whenever: [{deals_damage: self, to: player, combat: yes}]
                  do:
                    - {note: {top: {that: amount}, of: you}, as: seen1}
                    - {look: {that: seen1}}
                    - {move: {choose: card, among: {that: seen1}, as: taken2}, to: hand}
                    - {move: {except: {that: taken2}, from: {that: seen1}}, to: graveyard}
      only: [as_sorcery]
      from: [graveyard]

- card: "Flash Thompson, Spider-Fan"
  cost: "{1}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Citizen]
  power: 2
  toughness: 2
  abilities:
    - flash
    - whenever: [{enters: self}]
      do:
        - modes: [{do: [{tap: {target: creature}}]}, {do: [{untap: {target: creature}}]}]
          count: 2
          at_least: 1

- card: "Kalitas, Bloodchief of Ghet"
  cost: "{5}{B}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Vampire, Warrior]
  power: 5
  toughness: 5
  abilities:
    - cost: [{mana: "{B}{B}{B}"}, tap_symbol]
      do:
        - {destroy: {target: creature}, as: slain}
        - if: {exists: {those: {that: slain}, which: binned}}
          then:
            - create:
                name: ""
                types: [Creature]
                subtypes: [Vampire]
                colors: [B]
                power: {power: {that: slain}}
                toughness: {toughness: {that: slain}}

- card: Bloodfeather Phoenix
  cost: "{1}{R}"
  types: [Creature]
  subtypes: [Phoenix]
  power: 2
  toughness: 2
  abilities:
    - flying
    - {cant: [{blocks: self}]}
    - whenever:
        - deals_damage: [{any: [instant, sorcery]}, spell, {controller: you}]
          to: {any: [opponent, battle]}
      do:
        - pay: [{mana: "{R}"}]
          then:
            - {move: self, to: battlefield, as: risen}
            - {effect: {affects: {that: risen}, with: [{gain: haste}]}, until: end_of_turn}
      from: [graveyard]

- card: "Akroma, Vision of Ixidor"
  cost: "{5}{W}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Angel]
  power: 6
  toughness: 6
  abilities:
    - flying
    - first strike
    - vigilance
    - trample
    - whenever: [{step: combat}]
      do:
        - for_each: {each: [another, creature], of: you}
          do:
            - note_amount:
                plus:
                  - {count: {those: {that: each}, which: {has: flying}}}
                  - {count: {those: {that: each}, which: {has: first strike}}}
                  - {count: {those: {that: each}, which: {has: double strike}}}
                  - {count: {those: {that: each}, which: {has: deathtouch}}}
                  - {count: {those: {that: each}, which: {has: haste}}}
                  - {count: {those: {that: each}, which: {has: hexproof}}}
                  - {count: {those: {that: each}, which: {has: indestructible}}}
                  - {count: {those: {that: each}, which: {has: lifelink}}}
                  - {count: {those: {that: each}, which: {has: menace}}}
                  - {count: {those: {that: each}, which: {has: protection}}}
                  - {count: {those: {that: each}, which: {has: reach}}}
                  - {count: {those: {that: each}, which: {has: trample}}}
                  - {count: {those: {that: each}, which: {has: vigilance}}}
                  - {count: {those: {that: each}, which: partnered}}
              as: keywords
            - effect: {affects: {that: each}, with: [{boost: [{that: keywords}, {that: keywords}]}]}
              until: end_of_turn
    - {no_game_effect: commander}

- card: Biomancer's Familiar
  cost: "{G}{U}"
  types: [Creature]
  subtypes: [Mutant]
  power: 2
  toughness: 2
  abilities:
    - {costs_less: "{2}", for: {activated: [creature, {controller: you}, permanent]}, floor: 1}
    - cost: [tap_symbol]
      do:
        - {note: {target: creature, as: mutant}}
        - {effect: {adapts_anew: {that: mutant}}, until: end_of_turn}

- card: Shay Cormac
  cost: "{W}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Knight, Rogue]
  power: 1
  toughness: 1
  abilities:
    - cost: [{mana: "{1}"}]
      do:
        - effect:
            affects: {each: [permanent, {controller: opponent}]}
            with:
              - {lose_every: hexproof}
              - {lose: indestructible}
              - {lose_every: protection}
              - {lose: shroud}
              - {lose_every: ward}
          until: end_of_turn
    - whenever:
        - targeted: [creature, {controller: opponent}, permanent]
          source: [{any: [spell, ability]}, {controller: you}]
      do: [{put_counters: bounty, on: {that: object}, amount: 1}]
    - whenever: [{dies: [creature, {has_counter: bounty}]}]
      do: [{put_counters: "+1/+1", on: self, amount: 2}]
