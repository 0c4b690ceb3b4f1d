# Cards that change creatures by amounts or conditions of their own.
- version: 1

- card: Phyresis Outbreak
  cost: "{2}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {put_counters: poison, on: actor, amount: 1, by: {each: opponent}}
        - effect:
            affects: {each: [creature, {controller: opponent}]}
            with:
              - boost:
                  - {times: [-1, {counters: poison, of: {controller_of: {that: candidate}}}]}
                  - {times: [-1, {counters: poison, of: {controller_of: {that: candidate}}}]}
          until: end_of_turn

- card: Doors of Durin
  cost: "{3}{R}{G}"
  supertypes: [Legendary]
  types: [Artifact]
  abilities:
    - whenever: [{declares_attack: you}]
      do:
        - {scry: 2}
        - {note: {top: 1, of: you}, as: top card}
        - may:
            - {reveal: {that: top card}}
            - if: {check: {that: top card}, is: [creature, card]}
              then:
                - {move: {that: top card}, to: battlefield, tapped: yes, attacking: yes}
                - if: {exists: {each: {subtype: Dwarf}, of: you}}
                  then:
                    - effect: {affects: {that: top card}, with: [{gain: trample}]}
                      until: your_next_turn
                - if: {exists: {each: {subtype: Elf}, of: you}}
                  then:
                    - effect: {affects: {that: top card}, with: [{gain: hexproof}]}
                      until: your_next_turn

- card: Autumn's Veil
  cost: "{G}"
  types: [Instant]
  abilities:
    - spell:
        - effect:
            cant: [{countered: [spell, {controller: you}], source: [spell, {color: [U, B]}]}]
          until: end_of_turn
        - effect:
            cant:
              - targeted: [creature, permanent, {controller: you}]
                source: [spell, {color: [U, B]}]
          until: end_of_turn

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

- card: Double Major
  cost: "{G}{U}"
  types: [Instant]
  abilities:
    - spell:
        - copy_spell: {target: [creature, spell], in: [stack], of: you}
          except: [{remove_supertypes: Legendary}]

- card: Endurance Bobblehead
  cost: "{3}"
  types: [Artifact]
  subtypes: [Bobblehead]
  abilities:
    - {cost: [tap_symbol], do: [{add: {one_type: any_color}}]}
    - cost: [{mana: "{3}"}, tap_symbol]
      do:
        - effect:
            affects:
              target: [creature, {controller: you}]
              count: {count: {each: {subtype: Bobblehead}, of: you}}
              up_to: yes
            with: [{boost: [1, 0]}, {gain: indestructible}]
          until: end_of_turn
      only: [as_sorcery]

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

- card: Solar Array
  cost: "{3}"
  types: [Artifact]
  abilities:
    - cost: [tap_symbol]
      do:
        - {add: {one_type: any_color}}
        - effect:
            whenever: [{cast: [artifact, spell], player: you}]
            do: [{effect: {affects: {that: object}, with: [{gain: sunburst}]}}]
          until: end_of_turn
          once: yes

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

- card: Cavernous Maw
  types: [Land]
  subtypes: [Cave]
  abilities:
    - {cost: [tap_symbol], do: [{add: "{C}"}]}
    - cost: [{mana: "{2}"}]
      do:
        - effect:
            affects: self
            with:
              - {add_types: [Creature]}
              - {add_subtypes: [Elemental]}
              - {base_power: 3}
              - {base_toughness: 3}
          until: end_of_turn
      only:
        - if:
            number:
              plus:
                - {count: {each: [another, {subtype: Cave}, {controller: you}]}}
                - {count: {each: [{subtype: Cave}, card], in: [graveyard], of: you}}
            is: {at_least: 3}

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

- card: Riding the Dilu Horse
  cost: "{2}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {effect: {affects: {target: creature}, with: [{boost: [2, 2]}, {gain: horsemanship}]}}

- card: In Oketra's Name
  cost: "{1}{W}"
  types: [Instant]
  abilities:
    - spell:
        - effect: {affects: {each: [{subtype: Zombie}, {controller: you}]}, with: [{boost: [2, 1]}]}
          until: end_of_turn
        - effect:
            affects: {each: [{not: {subtype: Zombie}}, creature, {controller: you}]}
            with: [{boost: [1, 1]}]
          until: end_of_turn

- card: Mammoth Harness
  cost: "{3}{G}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [creature]}
    - {affects: enchanted, with: [{lose: flying}]}
    - whenever:
        - {blocks_creature: enchanted, other: creature}
        - {blocked_by: enchanted, other: creature}
      do: [{effect: {affects: {that: other}, with: [{gain: first strike}]}, until: end_of_turn}]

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

- card: Gilt-Leaf Ambush
  cost: "{2}{G}"
  types: [Kindred, Instant]
  subtypes: [Elf]
  abilities:
    - spell:
        - create:
            name: ""
            types: [Creature]
            subtypes: [Elf, Warrior]
            colors: [G]
            power: 1
            toughness: 1
          count: 2
          as: elves
        - {clash: yes, as: clash}
        - if: {did: clash}
          then: [{effect: {affects: {that: elves}, with: [{gain: deathtouch}]}, until: end_of_turn}]

- card: Arm the Cathars
  cost: "{1}{W}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - effect: {affects: {target: creature, as: first}, with: [{boost: [3, 3]}]}
          until: end_of_turn
        - effect:
            affects: {target: [creature, {not: {is: {that: first}}}], up_to: yes, as: second}
            with: [{boost: [2, 2]}]
          until: end_of_turn
        - effect:
            affects:
              target: [creature, {not: {is: [{that: first}, {that: second}]}}]
              up_to: yes
              as: third
            with: [{boost: [1, 1]}]
          until: end_of_turn
        - effect:
            affects: [{that: first}, {that: second}, {that: third}]
            with: [{gain: vigilance}]
          until: end_of_turn

- card: Joint Assault
  cost: "{G}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: creature, as: first}}
        - effect: {affects: [{that: first}, {paired_with: {that: first}}], with: [{boost: [2, 2]}]}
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

- card: Behind the Mask
  cost: "{U}"
  types: [Instant]
  abilities:
    - {additional_cost: [{collect_evidence: 6}], optional: yes, from: [stack]}
    - spell:
        - {note: {target: {any: [artifact, creature]}, as: masked}}
        - if: {check: self, is: {cast_with: additional}}
          then:
            - effect:
                affects: {that: masked}
                with: [{add_types: [Artifact, Creature]}, {base_power: 1}, {base_toughness: 1}]
              until: end_of_turn
          else:
            - effect:
                affects: {that: masked}
                with: [{add_types: [Artifact, Creature]}, {base_power: 4}, {base_toughness: 3}]
              until: end_of_turn

- card: Arcum's Weathervane
  cost: "{2}"
  types: [Artifact]
  abilities:
    - cost: [{mana: "{2}"}, tap_symbol]
      do: [{effect: {affects: {target: [snow, land]}, with: [{remove_supertypes: Snow}]}}]
    - cost: [{mana: "{2}"}, tap_symbol]
      do:
        - {effect: {affects: {target: [{not: snow}, basic, land]}, with: [{add_supertypes: Snow}]}}

- card: Eliminate the Impossible
  cost: "{1}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {investigate: 1}
        - {note: {each: [creature, {controller: opponent}]}, as: noted1}
        - effect: {affects: {each: [creature, {controller: opponent}]}, with: [{boost: [-2, 0]}]}
          until: end_of_turn
        - {clear_suspicion: {that: noted1}}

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

- card: Spry and Mighty
  cost: "{4}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {choose: creature, of: you, count: 2}, as: pair}
        - if: {number: {count: {that: pair}}, is: {equals: 2}}
          then:
            - note_amount:
                minus:
                  - {greatest: {power: {that: candidate}}, among: {that: pair}}
                  - {least: {power: {that: candidate}}, among: {that: pair}}
              as: gap
            - {draw: {that: gap}}
            - effect:
                affects: {that: pair}
                with: [{boost: [{that: gap}, {that: gap}]}, {gain: trample}]
              until: end_of_turn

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

- card: Ritual of the Returned
  cost: "{3}{B}"
  types: [Instant]
  abilities:
    - spell:
        - {exile: {target: [creature, card], in: [graveyard], of: you, as: corpse}}
        - create:
            name: ""
            types: [Creature]
            subtypes: [Zombie]
            colors: [B]
            power: {power: {that: corpse}}
            toughness: {toughness: {that: corpse}}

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

- card: The Chain Veil
  cost: "{4}"
  supertypes: [Legendary]
  types: [Artifact]
  abilities:
    - whenever: [{step: end, player: you}]
      if: {not: {happened: {activated: planeswalker, loyalty: yes, player: you}}}
      do: [{lose_life: 2}]
    - cost: [{mana: "{4}"}, tap_symbol]
      do:
        - effect:
            another_use: {activated: [planeswalker, {controller: you}], loyalty: yes, player: you}
          until: end_of_turn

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

- card: Mystic Reflection
  cost: "{1}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: [{not: legendary}, creature], as: model}}
        - effect: {enter_as_copies: {that: model}, who: {any: [creature, planeswalker]}}
          until: end_of_turn
          once: yes
    - {foretell: [{mana: "{U}"}]}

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

- card: Excavator
  cost: "{2}"
  types: [Artifact]
  abilities:
    - cost: [tap_symbol, {sacrifice: {choose: [basic, land], of: actor}, as: dug}]
      do:
        - {note: {target: creature, as: walker}}
        - for_each: basic_land_types
          do:
            - if: {check: {that: dug}, is: {subtype: {that: each}}}
              then:
                - effect:
                    affects: {that: walker}
                    with: [{gain: {landwalk: [land, {subtype: {that: each}}]}}]
                  until: end_of_turn

- card: Urza Assembles the Titans
  layout: saga
  cost: "{3}{W}{W}"
  types: [Enchantment]
  subtypes: [Saga]
  abilities:
    - read ahead
    - whenever: [{counter_put: self, kind: lore}]
      chapter: [1]
      do:
        - {scry: 4}
        - {may: [{reveal: {top: 1, of: you}, as: outcome1}]}
        - if: {check: {that: outcome1}, is: [planeswalker, card]}
          then: [{move: {that: outcome1}, to: hand}]
    - whenever: [{counter_put: self, kind: lore}]
      chapter: [2]
      do:
        - may:
            - move: {choose: [planeswalker, card, {mana_value: {at_most: 6}}], in: [hand], of: you}
              to: battlefield
    - whenever: [{counter_put: self, kind: lore}]
      chapter: [3]
      do:
        - effect:
            uses_a_turn: 2
            for: {activated: [planeswalker, {controller: you}], loyalty: yes, player: you}
          until: end_of_turn
