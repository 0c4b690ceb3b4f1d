# Permanents that draw, gain or search by a count or comparison of their own.
- version: 1

- card: Sword of Hearth and Home
  cost: "{3}"
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - affects: enchanted
      with: [{boost: [2, 2]}, {gain: {protection: {color: G}}}, {gain: {protection: {color: W}}}]
    - whenever: [{deals_damage: enchanted, to: player, combat: yes}]
      do:
        - {exile: {target: [creature, {owner: you}], up_to: yes, as: blinked}}
        - {search: [basic, land, card], as: found}
        - {move: [{that: blinked}, {that: found}], to: battlefield}
        - shuffle
    - {equip: [{mana: "{2}"}]}

- card: "Nissa, Steward of Elements"
  cost: "{X}{G}{U}"
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Nissa]
  loyalty: X
  abilities:
    - {cost: [{loyalty: 2}], do: [{scry: 2}]}
    - cost: [{loyalty: 0}]
      do:
        - {note: {top: 1, of: you}, as: top card}
        - {look: {that: top card}}
        - if:
            check: {that: top card}
            is: {any: [land, [creature, {mana_value: {at_most: {counters: loyalty, of: self}}}]]}
          then: [{may: [{move: {that: top card}, to: battlefield}]}]
    - cost: [{loyalty: -6}]
      do:
        - {untap: {target: [land, {controller: you}], count: 2, up_to: yes, as: target1}}
        - effect:
            affects: {that: target1}
            with:
              - {add_types: [Creature]}
              - {add_subtypes: [Elemental]}
              - {base_power: 5}
              - {base_toughness: 5}
              - {gain: flying}
              - {gain: haste}
          until: end_of_turn

- card: "Brimaz, Blight of Oreskos"
  cost: "{2}{W}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Phyrexian, Cat]
  power: 3
  toughness: 4
  abilities:
    - whenever: [{cast: [creature, spell, {any: [{subtype: Phyrexian}, artifact]}], player: you}]
      do: [{incubate: {mana_value: {that: object}}}]
    - whenever: [{step: end}]
      if: {happened: {dies: [{subtype: Phyrexian}, {controller: you}]}}
      do: [proliferate]

- card: Nuka-Nuke Launcher
  cost: "{2}"
  types: [Artifact]
  subtypes: [Equipment]
  abilities:
    - {affects: enchanted, with: [{boost: [3, 0]}, {gain: intimidate}]}
    - whenever: [{attacks: enchanted}]
      do:
        - {note: defending_player, as: victim}
        - effect:
            whenever: [{cast: spell, player: {is: {that: victim}}}]
            do: [{put_counters: rad, on: actor, amount: 2, by: {that: victim}}]
          until: {end_of_next_turn_of: {that: victim}}
    - {equip: [{mana: "{3}"}]}

- card: "Mila, Crafty Companion // Lukka, Wayward Bonder"
  layout: modal_dfc
  faces:
    - name: "Mila, Crafty Companion"
      cost: "{1}{W}{W}"
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Fox]
      power: 2
      toughness: 3
      abilities:
        - whenever:
            - declares_attack: opponent
              provided:
                exists: {each: [creature, {attacking_it: [planeswalker, {controller: you}]}]}
          do: [{put_counters: loyalty, on: {each: [planeswalker, {controller: you}]}, amount: 1}]
        - whenever:
            - targeted: [permanent, {controller: you}]
              source: [{any: [spell, ability]}, {controller: opponent}]
          do: [{may: [{draw: 1}]}]
    - name: "Lukka, Wayward Bonder"
      cost: "{4}{R}{R}"
      supertypes: [Legendary]
      types: [Planeswalker]
      subtypes: [Lukka]
      loyalty: 5
      abilities:
        - cost: [{loyalty: 1}]
          do:
            - pay: [{discard: {choose: card, in: [hand], of: actor}, as: discarded}]
              then: [{draw: {if: {check: {that: discarded}, is: creature}, then: 2, else: 1}}]
        - cost: [{loyalty: -2}]
          do:
            - move: {target: [creature, card], in: [graveyard], of: you, as: target1}
              to: battlefield
            - {effect: {affects: {that: target1}, with: [{gain: haste}]}}
            - effect: {whenever: [{step: upkeep, player: you}], do: [{exile: {that: target1}}]}
              once: yes
        - cost: [{loyalty: -7}]
          do:
            - emblem:
                - whenever: [{enters: [creature, {controller: you}]}]
                  do:
                    - damage: {power: {that: object}}
                      to: {target: any_target}
                      from: {that: object}

- card: Irreverent Gremlin
  cost: "{1}{R}"
  types: [Creature]
  subtypes: [Gremlin]
  power: 2
  toughness: 2
  abilities:
    - menace
    - whenever: [{enters: [another, creature, {controller: you}, {power: {at_most: 2}}]}]
      do:
        - pay: [{discard: {choose: card, in: [hand], of: actor}}]
          then: [{draw: 1}, once_this_turn]

- card: "Wernog, Rider's Chaplain"
  cost: "{W}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human]
  power: 1
  toughness: 2
  abilities:
    - whenever: [{enters: self}, {leaves: self}]
      do:
        - may: [{investigate: 1}]
          by: {each: opponent}
          then: [{note: {that: decider}, as: curious}]
        - {lose_life: 1, by: {each: [opponent, {not: {is: {that: curious}}}]}}
        - {investigate: {plus: [1, {count: {that: curious}}]}}
    - {no_game_effect: commander}

- card: Voracious Bibliophile
  cost: "{3}{U}"
  types: [Creature]
  subtypes: [Dragon]
  power: 3
  toughness: 3
  abilities:
    - flying
    - vigilance
    - whenever: [{cast: [spell, {targeting: anything}], player: you}]
      do: [{draw: {times_targeted: {that: object}}}]

- card: Misfortune Teller
  cost: "{3}{B}"
  types: [Creature]
  subtypes: [Human, Warlock]
  power: 3
  toughness: 1
  abilities:
    - deathtouch
    - whenever: [{enters: self}, {deals_damage: self, to: player, combat: yes}]
      do:
        - {exile: {target: card, in: [graveyard], as: omen}}
        - if: {check: {that: omen}, is: creature}
          then:
            - create:
                name: ""
                types: [Creature]
                subtypes: [Rogue]
                colors: [B]
                power: 2
                toughness: 2
        - {if: {check: {that: omen}, is: land}, then: [{create: {predefined: Treasure}}]}
        - {if: {check: {that: omen}, is: [{not: creature}, {not: land}]}, then: [{gain_life: 3}]}

- card: Hollow Marauder
  cost: "{6}{B}"
  types: [Creature]
  subtypes: [Specter, Rogue]
  power: 4
  toughness: 2
  abilities:
    - costs_less: "{1}"
      for: {cast: self}
      times: {count: {each: [creature, card], in: [graveyard], of: you}}
      from: [stack]
    - flying
    - whenever: [{enters: self}]
      do:
        - {note: {target: opponent, count: any, as: victims}}
        - {discard: {choose: card, in: [hand], of: actor}, by: {that: victims}, as: discarded}
        - draw:
            minus:
              - {count: {that: victims}}
              - {count: {those: {that: discarded}, which: {mana_value: {at_least: 4}}}}

- card: "Blim, Comedic Genius"
  cost: "{2}{B}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Imp]
  power: 4
  toughness: 3
  abilities:
    - flying
    - whenever: [{deals_damage: self, to: player, combat: yes}]
      do:
        - effect: {affects: {target: [permanent, {controller: you}]}, with: [{control: {that: to}}]}
        - lose_life: {count: {each: [permanent, {not: {owner: {is: actor}}}], of: actor}}
          by: {each: player}
        - discard:
            choose: card
            count: {count: {each: [permanent, {not: {owner: {is: actor}}}], of: actor}}
            in: [hand]
            of: actor
          by: {each: player}

- card: Scythe Specter
  cost: "{4}{B}{B}"
  types: [Creature]
  subtypes: [Specter]
  power: 4
  toughness: 4
  abilities:
    - flying
    - whenever: [{deals_damage: self, to: player, combat: yes}]
      do:
        - {discard: {choose: card, in: [hand], of: actor}, by: {each: opponent}, as: discarded}
        - note_amount: {greatest: {mana_value: {that: candidate}}, among: {that: discarded}}
          as: most
        - lose_life: {that: most}
          by: {owner_of: {those: {that: discarded}, which: {mana_value: {equals: {that: most}}}}}

- card: Creeping Dread
  cost: "{3}{B}"
  types: [Enchantment]
  abilities:
    - whenever: [{step: upkeep, player: you}]
      do:
        - {discard: {choose: card, in: [hand], of: actor}, by: {each: player}, as: discarded}
        - lose_life: 3
          by:
            owner_of:
              those: {that: discarded}
              which:
                - {owner: opponent}
                - {type: {card_types_of: {those: {that: discarded}, which: {owner: you}}}}

- card: "Cait, Cage Brawler"
  cost: "{R}{G}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Warrior]
  power: 1
  toughness: 1
  abilities:
    - {affects: self, with: [{gain: indestructible}], while: {turn_of: you}}
    - whenever: [{attacks: self}]
      do:
        - {draw: 1, by: [you, defending_player]}
        - discard: {choose: card, in: [hand], of: actor}
          by: [you, defending_player]
          as: discarded
        - if:
            check: {that: discarded}
            is:
              - {owner: you}
              - mana_value:
                  equals: {greatest: {mana_value: {that: candidate}}, among: {that: discarded}}
          then: [{put_counters: "+1/+1", on: self, amount: 2}]

- card: Mister Negative
  cost: "{5}{W}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Villain]
  power: 5
  toughness: 5
  abilities:
    - vigilance
    - lifelink
    - whenever: [{enters: self}]
      do:
        - {note_amount: {total: {loses_life: you}}, as: before}
        - {may: [{exchange_life: [you, {target: opponent}]}]}
        - {draw: {minus: [{total: {loses_life: you}}, {that: before}]}}

- card: Embermouth Sentinel
  cost: "{2}"
  types: [Artifact, Creature]
  subtypes: [Chimera]
  power: 2
  toughness: 1
  abilities:
    - whenever: [{enters: self}]
      do:
        - may:
            - {search: [basic, land, card], as: found}
            - {reveal: {that: found}}
            - if: {exists: {each: {subtype: Dragon}, of: you}}
              then: [{move: {that: found}, to: battlefield, tapped: yes}, shuffle]
              else: [shuffle, {move: {that: found}, to: library, position: top}]

- card: Armored Kincaller
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Dinosaur]
  power: 3
  toughness: 3
  abilities:
    - whenever: [{enters: self}]
      do:
        - {pay: [{reveal: {choose: [{subtype: Dinosaur}, card], in: [hand], of: you}}], as: paid}
        - if: {any: [{did: paid}, {exists: {each: [another, {subtype: Dinosaur}], of: you}}]}
          then: [{gain_life: 3}]

- card: Medomai's Prophecy
  layout: saga
  cost: "{1}{U}"
  types: [Enchantment]
  subtypes: [Saga]
  abilities:
    - {whenever: [{counter_put: self, kind: lore}], chapter: [1], do: [{scry: 2}]}
    - whenever: [{counter_put: self, kind: lore}]
      chapter: [2]
      do: [{pick: card name, keep: yes}]
    - whenever: [{counter_put: self, kind: lore}]
      chapter: [3]
      do:
        - {note: chosen, as: foretold}
        - effect:
            whenever: [{cast: [spell, {named: {that: foretold}}], player: you, nth: {equals: 1}}]
            do: [{draw: 2}]
          until: end_of_turn
          once: yes
    - whenever: [{counter_put: self, kind: lore}]
      chapter: [4]
      do: [{look: {top: 1, of: {each: player}}}]

- card: "Splinter, Aging Champion"
  cost: "{2}{W}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Mutant, Ninja, Rat]
  power: 2
  toughness: 2
  abilities:
    - {whenever: [{enters: self}], do: [{destroy: {target: [tapped, creature], up_to: yes}}]}
    - {whenever: [{leaves: self}], do: [{draw: 1, by: [you, {target: [player, {not: you}]}]}]}

- card: Laquatus's Champion
  cost: "{4}{B}{B}"
  types: [Creature]
  subtypes: [Nightmare, Horror]
  power: 6
  toughness: 3
  abilities:
    - {whenever: [{enters: self}], do: [{lose_life: 6, by: {target: player}}]}
    - {whenever: [{leaves: self}], do: [{gain_life: 6, by: aimed_at_on_entering}]}
    - {cost: [{mana: "{B}"}], do: [{regenerate: self}]}

- card: Soul Scourge
  cost: "{4}{B}"
  types: [Creature]
  subtypes: [Nightmare, Horror]
  power: 3
  toughness: 2
  abilities:
    - flying
    - {whenever: [{enters: self}], do: [{lose_life: 3, by: {target: player}}]}
    - {whenever: [{leaves: self}], do: [{gain_life: 3, by: aimed_at_on_entering}]}
