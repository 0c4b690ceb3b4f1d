# Cards that watch for damage, or look back at it, in words of their own.
- version: 1

- card: Admiral Beckett Brass
  cost: "{1}{U}{B}{R}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Pirate]
  power: 3
  toughness: 3
  abilities:
    - {affects: {each: [another, {subtype: Pirate}, {controller: you}]}, with: [{boost: [1, 1]}]}
    - whenever: {step: end, player: you}
      do:
        - effect:
            affects:
              target:
                - {not: land}
                - permanent
                - controller:
                    such_that:
                      number: {different: {deals_damage: {subtype: Pirate}, to: {is: {that: candidate}}, combat: yes}}
                      is: {at_least: 3}
            with: [{control: you}]

- card: Mindblade Render
  cost: "{1}{B}"
  types: Creature
  subtypes: [Azra, Warrior]
  power: 1
  toughness: 3
  abilities:
    - whenever: {deals_damage: {subtype: Warrior}, to: opponent, combat: yes, together: yes}
      batched: yes
      do: [{draw: 1}, {lose_life: 1}]

- card: Azra Oddsmaker
  cost: "{1}{B}{R}"
  types: Creature
  subtypes: [Azra, Warrior]
  power: 3
  toughness: 3
  abilities:
    - whenever: {step: combat, player: you}
      do:
        - pay: [{discard: {choose: card, in: hand, of: you}}]
          then:
            - {note: {choose: creature}, as: bet}
            - effect: {whenever: {deals_damage: {is: {that: bet}}, to: player, combat: yes}, do: [{draw: 2}]}
              until: end_of_turn

- card: Taii Wakeen, Perfect Shot
  cost: "{R}{W}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Mercenary]
  power: 2
  toughness: 3
  abilities:
    - whenever:
        deals_damage: [anything, {not: player}, {controller: you}]
        to: creature
        combat: no
        provided: {number: {that: amount}, is: {equals: {toughness: {that: to}}}}
      do: [{draw: 1}]
    - cost: [{mana: "{X}"}, tap_symbol]
      do:
        - effect:
            if_would:
              {deals_damage: [anything, {not: player}, {not: player}, {controller: you}], to: [{any: [permanent, player]}], combat: no}
            amount: {plus: [{that: amount}, X]}
          until: end_of_turn

- card: The Beast, Deathless Prince
  cost: "{2}{B}{R}"
  supertypes: Legendary
  types: Creature
  subtypes: Demon
  power: 6
  toughness: 6
  abilities:
    - whenever: {cast: self, player: you}
      do:
        - {effect: {affects: {target: creature, as: target1}, with: [{control: you}]}, until: end_of_turn}
        - {untap: {that: target1}}
        - {effect: {affects: {that: target1}, with: [{gain: menace}, {gain: haste}]}, until: end_of_turn}
    - {enters_tapped: self}
    - {enters_with: stun, amount: 6}
    - whenever:
        {deals_damage: creature, to: player, combat: yes, provided: {check: {that: object}, is: {owner: {is: {that: to}}}}}
      do: [{untap: self}, {draw: 1}]

- card: Aegar, the Freezing Flame
  cost: "{1}{U}{R}"
  supertypes: Legendary
  types: Creature
  subtypes: [Giant, Wizard]
  power: 3
  toughness: 3
  abilities:
    - whenever: {dealt_excess_damage: [{any: [creature, planeswalker]}, {controller: opponent}]}
      if:
        happened:
          deals_damage: [{any: [[{subtype: [Giant, Wizard]}, permanent], spell]}, {controller: you}]
          to: {is: {that: object}}
      do: [{draw: 1}]

- card: Green Dragon
  cost: "{4}{G}{G}"
  types: Creature
  subtypes: Dragon
  power: 4
  toughness: 4
  abilities:
    - flying
    - whenever: {enters: self}
      do:
        - effect: {whenever: {dealt_damage: [creature, {controller: opponent}]}, do: [{destroy: {that: object}}]}
          until: end_of_turn

- card: Greatbow Doyen
  cost: "{4}{G}"
  types: Creature
  subtypes: [Elf, Archer]
  power: 2
  toughness: 4
  abilities:
    - {affects: {each: [another, {subtype: Archer}, creature, {controller: you}]}, with: [{boost: [1, 1]}]}
    - whenever: {deals_damage: [{subtype: Archer}, {controller: you}], to: creature}
      do: [{damage: {that: amount}, to: {controller_of: {that: to}}, from: {that: object}}]

- card: Kosei, Penitent Warlord
  cost: "{1}{G}{G}"
  supertypes: Legendary
  types: Creature
  subtypes: [Ogre, Samurai]
  power: 0
  toughness: 5
  abilities:
    - affects: self
      with:
        - gain:
            whenever: {deals_damage: self, to: opponent, combat: yes}
            do:
              - {draw: {that: amount}}
              - {damage: {that: amount}, to: {each: [opponent, {not: {is: {that: to}}}]}, from: self}
      while: {check: self, is: [{bearing: {subtype: Aura}}, {bearing: {subtype: Equipment}}, {has_counter: any}]}

- card: Touch of Moonglove
  cost: "{B}"
  types: Instant
  abilities:
    - spell:
        - effect: {affects: {target: creature, of: you, as: it}, with: [{boost: [1, 0]}, {gain: deathtouch}]}
          until: end_of_turn
        - effect:
            whenever:
              {dies: [creature, {such_that: {happened: {deals_damage: {is: {that: it}}, to: {is: {that: candidate}}}}}]}
            do: [{lose_life: 2, by: {controller_of: {that: object}}}]
          until: end_of_turn

- card: Jagged Poppet
  cost: "{1}{B}{R}"
  types: Creature
  subtypes: [Ogre, Warrior]
  power: 3
  toughness: 4
  abilities:
    - {whenever: {dealt_damage: self}, do: [{discard: {choose: card, count: {that: amount}, in: hand, of: actor}}]}
    - whenever: {deals_damage: self, to: player, combat: yes}
      if: {not: {exists: {each: card, in: hand, of: you}}}
      do: [{discard: {choose: card, count: {that: amount}, in: hand, of: actor}, by: {that: to}}]

- card: Glyph of Life
  cost: "{W}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: [{subtype: Wall}, creature], as: wall}}
        - effect: {whenever: {deals_damage: [attacking, creature], to: {is: {that: wall}}}, do: [{gain_life: {that: amount}}]}
          until: end_of_turn

- card: Antagonism
  cost: "{3}{R}"
  types: Enchantment
  abilities:
    - whenever: {step: end}
      do:
        - if: {not: {happened: {dealt_damage: [player, {not: {is: active_player}}]}}}
          then: [{damage: 2, to: active_player, from: self}]

- card: Wicked Akuba
  cost: "{B}{B}"
  types: Creature
  subtypes: Spirit
  power: 2
  toughness: 2
  abilities:
    - cost: [{mana: "{B}"}]
      do: [{lose_life: 1, by: {target: [player, {such_that: {happened: {deals_damage: self, to: {is: {that: candidate}}}}}]}}]

- card: Justice
  cost: "{2}{W}{W}"
  types: Enchantment
  abilities:
    - {whenever: {step: upkeep, player: you}, do: [{pay: [{mana: "{W}{W}"}], else: [{sacrifice: self}]}]}
    - whenever: {deals_total_damage: [{color: R}, {any: [[creature, permanent], spell]}]}
      do: [{damage: {that: amount}, to: {controller_of: {that: object}}, from: self}]

- card: Mangara's Equity
  cost: "{1}{W}{W}"
  types: Enchantment
  abilities:
    - {as_enters: [{keep_choice: {choose: {one_among: [B, R]}}}]}
    - {whenever: {step: upkeep, player: you}, do: [{pay: [{mana: "{1}{W}"}], else: [{sacrifice: self}]}]}
    - whenever: {deals_damage: [creature, {color: chosen}], to: {any: [you, [{color: W}, creature, {controller: you}]]}}
      do: [{damage: {that: amount}, to: {that: object}, from: self}]

- card: Giant Albatross
  cost: "{1}{U}"
  types: Creature
  subtypes: Bird
  power: 1
  toughness: 1
  abilities:
    - flying
    - whenever: {dies: self}
      do:
        - pay: [{mana: "{1}{U}"}]
          then:
            - for_each: {each: [creature, {such_that: {happened: {deals_damage: {is: {that: candidate}}, to: self}}}]}
              do:
                - pay: [{pay_life: 2}]
                  by: {controller_of: {that: each}}
                  else: [{destroy: {that: each}, no_regeneration: yes}]

- card: Brine Hag
  cost: "{2}{U}{U}"
  types: Creature
  subtypes: Hag
  power: 2
  toughness: 2
  abilities:
    - whenever: {dies: self}
      do:
        - effect:
            affects: {each: [creature, {such_that: {happened: {deals_damage: {is: {that: candidate}}, to: self}}}]}
            with: [{base_power: 0}, {base_toughness: 2}]

- card: Wolverine, Best There Is
  cost: "{1}{R}{G}"
  supertypes: Legendary
  types: Creature
  subtypes: [Mutant, Berserker, Hero]
  power: 2
  toughness: 2
  abilities:
    - {if_would: {deals_damage: self}, amount: {times: [2, {that: amount}]}}
    - whenever: {step: end}
      if: {happened: {deals_damage: self, to: [another, creature]}}
      do: [{put_counters: +1/+1, on: self, amount: 1}]
    - {cost: [{mana: "{1}{G}"}], do: [{regenerate: self}]}

- card: Grothama, All-Devouring
  cost: "{3}{G}{G}"
  supertypes: Legendary
  types: Creature
  subtypes: Wurm
  power: 10
  toughness: 8
  abilities:
    - affects: {each: [another, creature]}
      with: [{gain: {whenever: {attacks: self}, do: [{may: [{fight: self, with: granter}]}]}}]
    - whenever: {leaves: self}
      do: [{draw: {total: {deals_damage: [anything, {not: player}, {controller: {is: actor}}], to: self}}, by: {each: player}}]

- card: Shark Shredder, Killer Clone
  cost: "{2}{B}{B}"
  supertypes: Legendary
  types: Creature
  subtypes: [Shark, Octopus, Ninja]
  power: 4
  toughness: 4
  abilities:
    - {sneak: [{mana: "{3}{B}{B}"}]}
    - first strike
    - whenever: {deals_damage: self, to: player, combat: yes}
      do:
        - move: {target: [creature, card], in: graveyard, of: {that: to}, up_to: yes}
          to: battlefield
          tapped: yes
          attacking: {that: to}

- card: Willie Lumpkin, Postman
  cost: "{W}{U}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Citizen]
  power: 1
  toughness: 3
  abilities:
    - {cant: {blocked_by: self, other: anything}}
    - whenever: {deals_damage: self, to: opponent, combat: yes}
      do:
        - {note: {that: to}, as: foe}
        - {draw: 1}
        - may: [{draw: 1}]
          by: {that: foe}
          then:
            - effect:
                cant: {attacks: [creature, {controller: {is: {that: foe}}}], to: {any: [you, [permanent, {controller: you}]]}}
              until: {next_turn_of: {that: foe}}

- card: Faramir, Prince of Ithilien
  cost: "{2}{W}{U}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Noble]
  power: 3
  toughness: 3
  abilities:
    - whenever: {step: end, player: you}
      do:
        - {pick: opponent, as: foe}
        - effect:
            whenever: {step: end, player: {is: {that: foe}}}
            do:
              - if: {not: {happened: {declares_attack_on: {is: {that: foe}}, to: you}}}
                then: [{draw: 1}]
                else:
                  - create: {name: "", types: Creature, subtypes: [Human, Soldier], colors: W, power: 1, toughness: 1}
                    count: 3
          once: yes

- card: Neyam Shai Murad
  cost: "{2}{W}{B}"
  supertypes: Legendary
  types: Creature
  subtypes: [Human, Rogue]
  power: 3
  toughness: 3
  abilities:
    - whenever: {deals_damage: self, to: player, combat: yes}
      do:
        - may: [{move: {target: permanent_card, in: graveyard, of: {that: to}}, to: hand, by: {that: to}}]
          then:
            - {note: {choose: permanent_card, in: graveyard, of: you}, by: {that: to}, as: gift}
            - {move: {that: gift}, to: battlefield}

- card: Hordewing Skaab
  cost: "{4}{U}"
  types: Creature
  subtypes: [Zombie, Horror]
  power: 3
  toughness: 3
  abilities:
    - flying
    - {affects: {each: [another, {subtype: Zombie}, {controller: you}]}, with: [{gain: flying}]}
    - whenever: {deals_damage: [{subtype: Zombie}, {controller: you}], to: opponent, combat: yes, together: yes}
      batched: yes
      do:
        - {note_amount: {count: {those: {just_damaged_by: {that: object}}, which: opponent}}, as: hit}
        - {may: [{draw: {that: hit}}], then: [{discard: {choose: card, count: {that: hit}, in: hand, of: you}}]}

- card: The Aetherspark
  cost: "{4}"
  supertypes: Legendary
  types: [Artifact, Planeswalker]
  subtypes: Equipment
  loyalty: 4
  abilities:
    - {cant: {attacks: creature, to: self}, while: {check: self, is: {attached_to: creature}}}
    - affects: self
      with:
        - gain:
            whenever: {deals_total_damage: enchanted, combat: yes, provided: {turn_of: you}}
            do: [{put_counters: loyalty, on: self, amount: {that: amount}}]
      while: {check: self, is: {attached_to: creature}}
    - cost: [{loyalty: 1}]
      do:
        - {attach: self, to: {target: [creature, {controller: you}], up_to: yes, as: target1}}
        - {put_counters: +1/+1, on: {that: target1}, amount: 1}
    - {cost: [{loyalty: -5}], do: [{draw: 2}]}
    - {cost: [{loyalty: -10}], do: [{add: {one_type: any_color}, times: 10}]}

- card: Ghastlord of Fugue
  cost: "{U/B}{U/B}{U/B}{U/B}{U/B}"
  types: Creature
  subtypes: [Spirit, Avatar]
  power: 4
  toughness: 4
  abilities:
    - {cant: {blocked_by: self, other: anything}}
    - whenever: {deals_damage: self, to: player, combat: yes}
      do:
        - {reveal: {each: card, in: hand, of: {that: to}}, by: {that: to}}
        - {note: {choose: card, in: hand, of: {that: to}}, as: pick}
        - {exile: {that: pick}, by: {that: to}}

- card: The Second Doctor
  cost: "{2}{W}{U}"
  supertypes: Legendary
  types: Creature
  subtypes: [Time Lord, Doctor]
  power: 2
  toughness: 4
  abilities:
    - {hand_size: unlimited, who: player}
    - whenever: {step: end, player: you}
      do:
        - may: [{draw: 1}]
          by: {each: player}
          then:
            - {note: {those: {that: decider}, which: opponent}, as: guest}
            - if: {exists: {that: guest}}
              then:
                - effect:
                    cant:
                      attacks: [creature, {controller: {is: {that: guest}}}]
                      to: {any: [you, [permanent, {controller: you}]]}
                  until: {next_turn_of: {that: guest}}

- card: Pirated Copy
  cost: "{4}{U}"
  types: Creature
  subtypes: [Shapeshifter, Pirate]
  power: 0
  toughness: 0
  abilities:
    - enters_as_copy: {choose: creature, in: battlefield}
      except:
        - {add_subtypes: [Pirate]}
        - gain:
            whenever: {deals_damage: {any: [self, [creature, {named: {names_of: self}}]]}, to: player, combat: yes}
            do: [{draw: 1}]
      optional: yes
