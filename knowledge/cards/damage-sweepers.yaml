# Spells and abilities that damage a whole group, in words of their own.
- version: 1

- card: Call Forth the Tempest
  cost: "{5}{R}{R}{R}"
  types: Sorcery
  abilities:
    - cascade
    - cascade
    - spell:
        - damage: {mana_value: {except: self, from: {spells_of: you}}}
          to: {each: [creature, {controller: opponent}]}
          from: self

- card: Molten Psyche
  cost: "{1}{R}{R}"
  types: Sorcery
  abilities:
    - spell:
        - do:
            - {move: {each: card, in: hand, of: actor}, to: library, position: shuffled, as: old}
            - {draw: {count: {that: old}}}
          by: {each: player}
        - if: {number: {count: {each: artifact, of: you}}, is: {at_least: 3}}
          then: [{damage: {occurrences: {draws: {is: {that: candidate}}}}, to: {each: opponent}, from: self}]

- card: Arcbond
  cost: "{2}{R}"
  types: Instant
  abilities:
    - spell:
        - {note: {target: creature, as: it}}
        - effect:
            whenever: {dealt_damage: {is: {that: it}}}
            do: [{damage: {that: amount}, to: {each: {any: [[creature, {not: {is: {that: it}}}], player]}}, from: {that: it}}]
          until: end_of_turn

- card: Olórin's Searing Light
  cost: "{2}{R}{W}"
  types: Instant
  abilities:
    - spell:
        - exile:
            choose: [creature, {power: {equals: {greatest: {power: {that: candidate}}, among: {each: creature, of: actor}}}}]
            of: actor
          by: {each: opponent}
          as: lost
        - if: {number: {count: {each: [{any: [instant, sorcery]}, card], in: graveyard, of: you}}, is: {at_least: 2}}
          then:
            - damage: {power: {those: {that: lost}, which: [creature, {controller: {is: {that: candidate}}}]}}
              to: {each: opponent}
              from: self

- card: Fear, Fire, Foes!
  cost: "{X}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {effect: {unpreventable: {deals_damage: anything}}, until: end_of_turn}
        - {note: {target: creature, as: it}}
        - {damage: X, to: {that: it}, from: self}
        - damage: 1
          to: {each: [creature, {not: {is: {that: it}}}], of: {controller_of: {that: it}}}
          from: self
          together: yes

- card: Wildfire Howl
  cost: "{1}{R}{R}"
  types: Sorcery
  abilities:
    - {gift: card}
    - spell:
        - if: {check: self, is: {cast_with: gift}}
          then:
            - {damage: 1, to: {target: any_target}, from: self}
            - {damage: 2, to: {each: creature}, from: self, together: yes}
          else: [{damage: 2, to: {each: creature}, from: self}]

- card: Flame Sweep
  cost: "{2}{R}"
  types: Instant
  abilities:
    - {spell: [{damage: 2, to: {each: [creature, {not: [creature, {controller: you}, {has: flying}]}]}, from: self}]}

- card: Firespout
  cost: "{2}{R/G}"
  types: Sorcery
  abilities:
    - spell:
        - damage: 3
          to:
            each:
              - creature
              - any:
                  - [{not: {has: flying}}, {such_that: {number: {mana_spent: self, type: R}, is: {at_least: 1}}}]
                  - [{has: flying}, {such_that: {number: {mana_spent: self, type: G}, is: {at_least: 1}}}]
          from: self

- card: Winter Blast
  cost: "{X}{G}"
  types: Sorcery
  abilities:
    - spell:
        - {tap: {target: creature, count: X, as: them}}
        - {damage: 2, to: {those: {that: them}, which: [creature, {has: flying}]}, from: self}

- card: Lava Storm
  cost: "{3}{R}{R}"
  types: Instant
  abilities:
    - spell:
        - either:
            - {damage: 2, to: {each: [attacking, creature]}, from: self}
            - {damage: 2, to: {each: [blocking, creature]}, from: self}

- card: Tropical Storm
  cost: "{X}{G}"
  types: Sorcery
  abilities:
    - spell:
        - damage:
            plus:
              - {if: {check: {that: candidate}, is: {has: flying}}, then: X, else: 0}
              - {if: {check: {that: candidate}, is: {color: U}}, then: 1, else: 0}
          to: {each: creature}
          from: self

- card: Kaervek's Hex
  cost: "{3}{B}"
  types: Sorcery
  abilities:
    - spell:
        - damage:
            plus:
              - {if: {check: {that: candidate}, is: {not: {color: B}}}, then: 1, else: 0}
              - {if: {check: {that: candidate}, is: {color: G}}, then: 1, else: 0}
          to: {each: creature}
          from: self

- card: Thunderwave
  cost: "{2}{R}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {roll: 20, as: die}
        - {if: {number: {that: die}, is: {at_most: 9}}, then: [{damage: 3, to: {each: creature}, from: self}]}
        - if: {number: {that: die}, is: [{at_least: 10}, {at_most: 19}]}
          then: [{damage: 3, to: {except: {choose: creature, up_to: yes}, from: {each: creature}}, from: self}]
        - if: {number: {that: die}, is: {at_least: 20}}
          then: [{damage: 6, to: {each: [creature, {controller: opponent}]}, from: self}]

- card: Builder's Bane
  cost: "{X}{X}{R}"
  types: Sorcery
  abilities:
    - spell:
        - {destroy: {target: artifact, count: X}, as: wrecks}
        - damage: {count: {those: {that: wrecks}, which: [artifact, binned, {controller: {is: {that: candidate}}}]}}
          to: {each: player}
          from: self
