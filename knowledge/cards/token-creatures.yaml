# Creatures that create tokens in a way of their own.
- version: 1

- card: Quartzwood Crasher
  cost: "{2}{R}{R}{G}"
  types: [Creature]
  subtypes: [Dinosaur, Beast]
  power: 6
  toughness: 6
  abilities:
    - trample
    - whenever: {deals_damage: [creature, {controller: you}, {has: trample}], to: player, combat: yes}
      batched: yes
      do:
        - create:
            name: ""
            types: Creature
            subtypes: [Dinosaur, Beast]
            colors: G
            power: {that: amount}
            toughness: {that: amount}
            abilities:
              - trample

- card: "Gluntch, the Bestower"
  cost: "{1}{G}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Jellyfish]
  power: 0
  toughness: 5
  abilities:
    - flying
    - whenever: {step: end, player: you}
      do:
        - {note: {choose: player}, as: first}
        - {put_counters: +1/+1, on: {choose: creature, of: actor}, amount: 2, by: {that: first}}
        - {note: {choose: [player, {not: {is: {that: first}}}]}, as: second}
        - {draw: 1, by: {that: second}}
        - {note: {choose: [player, {not: {is: [{that: first}, {that: second}]}}]}, as: third}
        - {create: {predefined: Treasure}, count: 2, by: {that: third}}

- card: Rose Room Treasurer
  cost: "{3}{R}"
  types: [Creature]
  subtypes: [Ogre, Warrior]
  power: 4
  toughness: 3
  abilities:
    - whenever: {enters: [another, creature, {controller: you}]}
      do:
        - if: {number: times_resolved, is: {at_most: 2}}
          then: [{create: {predefined: Treasure}}]
          else: [choose_x, {pay: [{mana: "{X}"}], then: [{trigger: [{damage: X, to: {target: any_target}, from: self}]}]}]

- card: Hydra Broodmaster
  cost: "{4}{G}{G}"
  types: [Creature]
  subtypes: [Hydra]
  power: 7
  toughness: 7
  abilities:
    - {cost: [{mana: "{X}{X}{G}"}], do: [{monstrosity: X}]}
    - whenever: {becomes_marked: self, mark: monstrous}
      do: [{create: {name: "", types: Creature, subtypes: Hydra, colors: G, power: X, toughness: X}, count: X}]

- card: "Felisa, Fang of Silverquill"
  cost: "{2}{W}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Vampire, Wizard]
  power: 3
  toughness: 2
  abilities:
    - flying
    - mentor
    - whenever: {dies: [{not: token}, creature, {controller: you}]}
      if: {check: {that: object}, is: {has_counter: any}}
      do:
        - create:
            name: ""
            abilities:
              - flying
            types: [Creature]
            subtypes: [Inkling]
            colors: [W, B]
            power: 2
            toughness: 1
          count: {counters: any, of: {that: object}}
          tapped: yes

- card: "Vren, the Relentless"
  cost: "{2}{U}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Rat, Rogue]
  power: 3
  toughness: 4
  abilities:
    - {ward: [{mana: "{2}"}]}
    - {if_would: {dies: [creature, {controller: opponent}]}, goes_to: exile}
    - whenever: {step: end}
      do:
        - create:
            name: ""
            types: Creature
            subtypes: Rat
            colors: B
            power: 1
            toughness: 1
            abilities:
              - affects: self
                with:
                  - boost:
                      - {count: {each: [another, {subtype: Rat}, {controller: you}]}}
                      - {count: {each: [another, {subtype: Rat}, {controller: you}]}}
          count: {occurrences: {moves: [creature, {controller: opponent}], from: battlefield, to: exile}}

- card: Iridescent Hornbeetle
  cost: "{4}{G}"
  types: [Creature]
  subtypes: [Insect]
  power: 3
  toughness: 4
  abilities:
    - whenever: {step: end, player: you}
      do:
        - create: {name: "", types: Creature, subtypes: Insect, colors: G, power: 1, toughness: 1}
          count: {total: {counters_put: [creature, {controller: you}], kind: +1/+1, player: you}}

- card: "Shilgengar, Sire of Famine"
  cost: "{3}{B}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Elder, Demon]
  power: 6
  toughness: 6
  abilities:
    - flying
    - cost: [{sacrifice: {choose: [another, creature], of: you, as: victim}}]
      do:
        - create: {predefined: Blood}
          count: {if: {check: {that: victim}, is: {subtype: Angel}}, then: {toughness: {that: victim}}, else: 1}
    - cost: [{mana: "{W/B}{W/B}{W/B}"}, {sacrifice: {choose: [{subtype: Blood}, token], count: 6, of: actor}}]
      do:
        - move: {each: [creature, card], in: graveyard, of: you}
          to: battlefield
          counters: finality
          amount: 1
          being: [{add_subtypes: [Vampire]}]

- card: Printlifter Ooze
  cost: "{1}{G}"
  types: [Creature]
  subtypes: [Ooze]
  power: 2
  toughness: 2
  abilities:
    - deathtouch
    - whenever: {turned_face_up: {any: [self, [creature, {controller: you}]]}}
      do:
        - create: {name: "", types: Creature, subtypes: Ooze, colors: G, power: 0, toughness: 0, abilities: [trample]}
          counters: +1/+1
          amount: {count: {each: [creature, {controller: you}]}}
    - {disguise: [{mana: "{3}{G}"}]}

- card: Swarming Goblins
  cost: "{4}{R}"
  types: [Creature]
  subtypes: [Goblin]
  power: 4
  toughness: 3
  abilities:
    - whenever: {enters: self}
      do:
        - {roll: 20, as: outcome1}
        - if: {rolled: {that: outcome1}, is: [{at_least: 1}, {at_most: 9}]}
          then: [{create: {name: "", types: [Creature], subtypes: [Goblin], colors: [R], power: 1, toughness: 1}}]
        - if: {rolled: {that: outcome1}, is: [{at_least: 10}, {at_most: 19}]}
          then: [{create: {name: "", types: [Creature], subtypes: [Goblin], colors: [R], power: 1, toughness: 1}, count: 2}]
        - if: {rolled: {that: outcome1}, is: {equals: 20}}
          then: [{create: {name: "", types: [Creature], subtypes: [Goblin], colors: [R], power: 1, toughness: 1}, count: 3}]

- card: "Genku, Future Shaper"
  cost: "{2}{W}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Moonfolk, Wizard]
  power: 2
  toughness: 5
  abilities:
    - whenever: {leaves: [another, {not: token}, permanent, {controller: you}]}
      do:
        - modes:
            - do:
                - create:
                    name: ""
                    abilities:
                      - vigilance
                    types: [Creature]
                    subtypes: [Fox]
                    colors: [W]
                    power: 2
                    toughness: 2
            - do:
                - create:
                    name: ""
                    abilities:
                      - flying
                    types: [Creature]
                    subtypes: [Moonfolk]
                    colors: [U]
                    power: 1
                    toughness: 2
            - do:
                - create:
                    name: ""
                    abilities:
                      - lifelink
                    types: [Creature]
                    subtypes: [Rat]
                    colors: [B]
                    power: 1
                    toughness: 1
          fresh: this_turn
    - {cost: [{mana: "{3}{W}{U}"}], do: [{put_counters: +1/+1, on: {each: [creature, {controller: you}]}, amount: 1}]}

- card: Stitcher Geralf
  cost: "{3}{U}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 3
  toughness: 4
  abilities:
    - cost: [{mana: "{2}{U}"}, tap_symbol]
      do:
        - {mill: 3, by: {each: player}, as: milled}
        - exile: {choose: [creature, card, {in: graveyard}], among: {present: {that: milled}}, count: 2, up_to: yes}
          as: exiled
        - create:
            name: ""
            types: Creature
            subtypes: Zombie
            colors: U
            power: {power: {that: exiled}}
            toughness: {power: {that: exiled}}

- card: Varchild's War-Riders
  cost: "{1}{R}"
  types: [Creature]
  subtypes: [Human, Warrior]
  power: 3
  toughness: 4
  abilities:
    - cumulative upkeep:
        - {create: {name: "", types: Creature, subtypes: Survivor, colors: R, power: 1, toughness: 1}, by: {choose: opponent}}
    - trample
    - {rampage: 1}

- card: "Spiders-Man, Heroic Horde"
  cost: "{1}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Spider, Hero]
  power: 2
  toughness: 3
  abilities:
    - {web slinging: [{mana: "{4}{G}{G}"}]}
    - whenever: {enters: self}
      if: {check: self, is: {cast_with: web slinging}}
      do:
        - {gain_life: 3}
        - create: {name: "", types: Creature, subtypes: Spider, colors: G, power: 2, toughness: 1, abilities: [reach]}
          count: 2

- card: Outlaw Stitcher
  cost: "{3}{U}"
  types: [Creature]
  subtypes: [Human, Warlock]
  power: 1
  toughness: 4
  abilities:
    - whenever: {enters: self}
      do:
        - {create: {name: "", types: Creature, subtypes: [Zombie, Rogue], colors: [U, B], power: 2, toughness: 2}, as: token}
        - put_counters: +1/+1
          on: {that: token}
          amount: {times: [2, {greater: [0, {minus: [{occurrences: {cast: spell, player: you}}, 1]}]}]}
    - {plot: [{mana: "{4}{U}"}]}

- card: "Henry Wu, InGen Geneticist"
  cost: "{B}{G}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Scientist]
  power: 1
  toughness: 4
  abilities:
    - {affects: [self, {each: [another, {subtype: Human}, creature, {controller: you}]}], with: [{gain: exploit}]}
    - whenever: {exploits: [creature, {controller: you}], other: [{not: {subtype: Human}}, creature]}
      do: [{draw: 1}, {if: {check: {that: other}, is: {power: {at_least: 3}}}, then: [{create: {predefined: Treasure}}]}]

- card: Herald of Anafenza
  cost: "{W}"
  types: [Creature]
  subtypes: [Human, Soldier]
  power: 1
  toughness: 2
  abilities:
    - {outlast: [{mana: "{2}{W}"}]}
    - whenever: {activated: self, keyword: outlast, player: you}
      do: [{create: {name: "", types: Creature, subtypes: Warrior, colors: W, power: 1, toughness: 1}}]

- card: Kav Landseeker
  cost: "{3}{R}"
  types: [Creature]
  subtypes: [Kavu, Soldier]
  power: 4
  toughness: 3
  abilities:
    - menace
    - whenever: {enters: self}
      do:
        - {create: {predefined: Lander}, as: lander}
        - effect: {whenever: {step: end, player: you, provided: in_a_later_turn}, do: [{sacrifice: {that: lander}}]}
          once: yes

- card: Hazezon Tamar
  cost: "{4}{R}{G}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Warrior]
  power: 2
  toughness: 4
  abilities:
    - whenever: {enters: self}
      do:
        - effect:
            whenever: {step: upkeep, player: you}
            do:
              - create: {name: "", types: Creature, subtypes: [Sand, Warrior], colors: [R, G, W], power: 1, toughness: 1}
                count: {count: {each: land, of: you}}
          once: yes
    - {whenever: {leaves: self}, do: [{exile: {each: [{subtype: Sand}, {subtype: Warrior}]}}]}

- card: Spiny Starfish
  cost: "{2}{U}"
  types: [Creature]
  subtypes: [Starfish]
  power: 0
  toughness: 1
  abilities:
    - {cost: [{mana: "{U}"}], do: [{regenerate: self}]}
    - whenever: {step: end}
      if: {happened: {regenerates: self}}
      do:
        - create: {name: "", types: Creature, subtypes: Starfish, colors: U, power: 0, toughness: 1}
          count: {occurrences: {regenerates: self}}

- card: "Tobias, Doomed Conqueror"
  cost: "{2}{W}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Soldier]
  power: 3
  toughness: 2
  abilities:
    - flash
    - whenever: {dies: self}
      do:
        - create: {name: "", types: Creature, subtypes: Zombie, colors: B, power: 2, toughness: 2}
          count: {occurrences: {dies: [{not: token}, creature, {controller: you}]}}

- card: "Mutagen Man, Living Ooze"
  cost: "{X}{G}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Ooze, Mutant]
  power: 2
  toughness: 3
  abilities:
    - trample
    - {costs_less: "{1}", for: {activated: [artifact, token, {controller: you}, permanent]}}
    - {whenever: {enters: self}, do: [{create: {predefined: Mutagen}, count: X}]}

- card: "The Ghoul, Gunslinger"
  cost: "{1}{B}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Zombie, Mutant, Rogue]
  power: 2
  toughness: 3
  abilities:
    - first strike
    - whenever: {dies: {any: [self, [{not: token}, {subtype: [Zombie, Mutant]}, {controller: you}]]}}
      do:
        - {put_counters: rad, on: {target: player, as: exposed}, amount: 2}
        - {if: {check: {that: exposed}, is: you}, then: [{create: {predefined: Treasure}}]}

- card: Virtual Assistant
  cost: "{1}{U}"
  types: [Artifact, Creature]
  subtypes: [Illusion, Advisor]
  power: 3
  toughness: 3
  abilities:
    - defender
    - whenever: {cast: [spell, {cast_with: teamwork}], player: you}
      do:
        - create: {name: "", types: [Artifact, Creature], subtypes: [Robot, Hero], power: 1, toughness: 1, abilities: [flying]}

- card: "Dyadrine, Synthesis Amalgam"
  cost: "{X}{G}{W}"
  supertypes: [Legendary]
  types: [Artifact, Creature]
  subtypes: [Construct]
  power: 0
  toughness: 1
  abilities:
    - trample
    - {enters_with: +1/+1, amount: {mana_spent: self}}
    - whenever: {declares_attack: you}
      do:
        - if: {number: {count: {each: [creature, {has_counter: +1/+1}], of: you}}, is: {at_least: 2}}
          then:
            - may: [{remove_counters: +1/+1, from: {choose: [creature, {has_counter: +1/+1}], of: you, count: 2}, amount: 1}]
              then: [{draw: 1}, {create: {name: "", types: [Artifact, Creature], subtypes: Robot, power: 2, toughness: 2}}]

- card: Elemental Expressionist
  cost: "{U/R}{U/R}{U/R}{U/R}"
  types: [Creature]
  subtypes: [Orc, Wizard]
  power: 4
  toughness: 4
  abilities:
    - whenever:
        - {cast: [{any: [instant, sorcery]}, spell], player: you}
        - {copied: [{any: [instant, sorcery]}, spell], player: you}
      do:
        - effect:
            affects: {target: [creature, {controller: you}]}
            with:
              - {gain: {if_would: {leaves: self}, goes_to: exile}}
              - gain:
                  whenever: {moves: self, from: battlefield, to: exile}
                  do: [{create: {name: "", types: Creature, subtypes: Elemental, colors: [U, R], power: 4, toughness: 4}}]
          until: end_of_turn

- card: "Mari, the Killing Quill"
  cost: "{1}{B}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Vampire, Assassin]
  power: 3
  toughness: 2
  abilities:
    - whenever: {dies: [creature, {controller: opponent}]}
      do: [{exile: {that: object}}, {put_counters: hit, on: {that: object}, amount: 1}]
    - affects: {each: [{subtype: [Assassin, Mercenary, Rogue]}, {controller: you}]}
      with:
        - {gain: deathtouch}
        - gain:
            whenever: {deals_damage: self, to: player, combat: yes}
            do:
              - pay: [{remove_counters: hit, from: {choose: [card, {has_counter: hit}], in: exile, of: {that: to}}, amount: 1}]
                then: [{draw: 1}, {create: {predefined: Treasure}, count: 2}]

- card: "Rootha, Mastering the Moment"
  cost: "{2}{U}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Orc, Sorcerer]
  power: 3
  toughness: 4
  abilities:
    - whenever: {step: combat, player: you}
      if: {happened: {cast: [{any: [instant, sorcery]}, spell], player: you}}
      do:
        - note_amount:
            greatest: {mana_value: {that: candidate}}
            among: {those: {spells_of: you}, which: {any: [instant, sorcery]}}
          as: size
        - create:
            name: ""
            types: Creature
            subtypes: Elemental
            colors: [U, R]
            power: {that: size}
            toughness: {that: size}
            abilities:
              - flying
              - haste

- card: "G'raha Tia, Scion Reborn"
  cost: "{W}{U}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Cat, Wizard]
  power: 2
  toughness: 3
  abilities:
    - lifelink
    - whenever: {cast: [{not: creature}, spell], player: you}
      do:
        - pay: [{pay_life: {mana_value: {that: object}}}]
          then:
            - once_this_turn
            - {create: {name: "", types: Creature, subtypes: Hero, power: 1, toughness: 1}, as: hero}
            - {put_counters: +1/+1, on: {that: hero}, amount: {mana_value: {that: object}}}

- card: Tetravus
  cost: "{6}"
  types: [Artifact, Creature]
  subtypes: [Construct]
  power: 1
  toughness: 1
  abilities:
    - flying
    - {enters_with: +1/+1, amount: 3}
    - whenever: {step: upkeep, player: you}
      do:
        - {choose_number: {counters: +1/+1, of: self}, as: number}
        - {remove_counters: +1/+1, from: self, amount: {that: number}, as: removed}
        - create:
            name: ""
            types: [Artifact, Creature]
            subtypes: Tetravite
            power: 1
            toughness: 1
            abilities:
              - flying
              - {cant: {attached: {subtype: Aura}, to: self}}
          count: {that: removed}
    - whenever: {step: upkeep, player: you}
      do:
        - may: [{exile: {choose: [token, {created_with: self}], count: any}, as: outcome1}]
          then: [{put_counters: +1/+1, on: self, amount: {count: {that: outcome1}}}]

- card: "Zimone, All-Questioning"
  cost: "{1}{G}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Wizard]
  power: 1
  toughness: 1
  abilities:
    - whenever: {step: end, player: you}
      if: [{happened: {enters: land, player: you}}, {number: {count: {each: land, of: you}}, is: prime}]
      do:
        - create:
            name: "Primo, the Indivisible"
            supertypes: Legendary
            types: Creature
            subtypes: Fractal
            colors: [G, U]
            power: 0
            toughness: 0
          as: primo
        - {put_counters: +1/+1, on: {that: primo}, amount: {count: {each: land, of: you}}}

- card: Crafty Cutpurse
  cost: "{3}{U}"
  types: [Creature]
  subtypes: [Human, Pirate]
  power: 2
  toughness: 2
  abilities:
    - flash
    - {whenever: {enters: self}, do: [{effect: {takes_tokens: opponent}, until: end_of_turn}]}

- card: "Lucy MacLean, Positively Armed"
  cost: "{4}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Survivor]
  power: 3
  toughness: 5
  abilities:
    - whenever: {enters: token}
      do:
        - {note: {target: [player, {not: {is: {controller_of: {that: object}}}}], as: other}}
        - may: [{create: {copy_of: {that: object}}, by: {that: other}, as: copy}]
          then: [once_this_turn, {if: [{did: copy}, {check: {that: other}, is: opponent}], then: [{draw: 1}]}]

- card: Foul Emissary
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Human, Horror]
  power: 1
  toughness: 1
  abilities:
    - whenever: {enters: self}
      do:
        - {note: {top: 4, of: you}, as: seen}
        - {look: {that: seen}}
        - may:
            - {reveal: {choose: [creature, card], among: {that: seen}, as: taken}}
            - {move: {that: taken}, to: hand}
        - {move: {except: {that: taken}, from: {that: seen}}, to: library, position: bottom}
    # A card on the stack that has not been cast is being cast.
    - whenever:
        sacrificed: self
        player: you
        provided: {exists: {each: [card, {has: emerge}, {controller: you}, {not: {such_that: {happened: {cast: {is: {that: candidate}}}}}}], in: stack}}
      do: [{create: {name: "", types: Creature, subtypes: [Eldrazi, Horror], power: 3, toughness: 2}}]
