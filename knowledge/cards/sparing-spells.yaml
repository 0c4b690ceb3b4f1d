# Instants and sorceries that pick what is destroyed or sacrificed in a way of their own.
- version: 1

- card: Killing Wave
  cost: "{X}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - for_each: {each: creature}
          do:
            - pay: [{pay_life: X}]
              by: {controller_of: {that: each}}
              else: [{note: {that: each}, as: unpaid}]
        - {sacrifice: {that: unpaid}, by: {each: player}}

- card: Whirlwind Denial
  cost: "{2}{U}"
  types: [Instant]
  abilities:
    - spell:
        - for_each: {each: [{any: [spell, ability]}, {controller: opponent}], in: [stack]}
          do:
            - pay: [{mana: "{4}"}]
              by: {controller_of: {that: each}}
              else: [{note: {that: each}, as: unpaid}]
        - {counter: {that: unpaid}}

- card: Fade Away
  cost: "{2}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - for_each: {each: creature}
          do:
            - pay: [{mana: "{1}"}]
              by: {controller_of: {that: each}}
              else: [{note: {that: each}, as: unpaid}]
        - sacrifice:
            choose: permanent
            of: actor
            count: {count: {those: {that: unpaid}, which: {controller: {is: actor}}}}
          by: {each: player}

- card: Cleansing
  cost: "{W}{W}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - for_each: {each: land}
          do:
            - {pay: [{pay_life: 1}], by: {each: player}, anyone: first, else: [{note: {that: each}, as: unpaid}]}
        - {destroy: {that: unpaid}}

- card: Harsh Mercy
  cost: "{2}{W}"
  types: [Sorcery]
  abilities:
    - spell:
        - {pick: creature type, by: {each: player}, as: spared}
        - {destroy: {each: [creature, {not: {subtype: {that: spared}}}]}, no_regeneration: yes}

- card: Winnowing
  cost: "{4}{W}{W}"
  types: [Sorcery]
  abilities:
    - convoke
    - spell:
        - {for_each: {each: player}, do: [{note: {choose: creature, of: {that: each}}, as: kept}]}
        - sacrifice:
            each:
              - creature
              - {not: {is: {that: kept}}}
              - not:
                  subtype:
                    creature_types_of: {those: {that: kept}, which: {controller: {is: actor}}}
            of: actor
          by: {each: player}

- card: Chain Assassination
  cost: "{2}{B}{B}"
  types: [Instant]
  abilities:
    - {freerunning: [{mana: "{1}{B}"}]}
    - spell:
        - {destroy: {target: creature, as: victim}}
        - {if: {happened: {dies: [creature, {not: {is: {that: victim}}}]}}, then: [{draw: 1}]}

- card: Choice of Damnations
  cost: "{5}{B}"
  types: [Sorcery]
  subtypes: [Arcane]
  abilities:
    - spell:
        - {note: {target: opponent, as: victim}}
        - {pick: number, by: {that: victim}, as: number}
        - may: [{lose_life: {that: number}, by: {that: victim}}]
          else:
            - sacrifice:
                except: {choose: permanent, of: actor, count: {that: number}}
                from: {each: permanent, of: actor}
              by: {that: victim}

- card: Incriminate
  cost: "{1}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: [creature, {jointly: the same controller}], count: 2, as: suspects}}
        - sacrifice: {choose: creature, among: {that: suspects}}
          by: {controller_of: {that: suspects}}

- card: Retribution
  cost: "{2}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - note:
            target: [creature, {controller: opponent}, {jointly: the same controller}]
            count: 2
            as: pair
        - sacrifice: {choose: creature, among: {that: pair}, as: victim}
          by: {controller_of: {that: pair}}
        - {put_counters: "-1/-1", on: {except: {that: victim}, from: {that: pair}}, amount: 1}

- card: Seeds of Innocence
  cost: "{1}{G}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {each: artifact}, as: artifacts}
        - {destroy: {that: artifacts}, no_regeneration: yes}
        - for_each: {that: artifacts}
          do: [{gain_life: {mana_value: {that: each}}, by: {controller_of: {that: each}}}]

- card: Blow Your House Down
  cost: "{2}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: creature, count: 3, up_to: yes, as: blown}}
        - {effect: {cant: [{blocks: {is: {that: blown}}}]}, until: end_of_turn}
        - {destroy: {those: {that: blown}, which: {subtype: Wall}}}

- card: Winnow
  cost: "{1}{W}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: [{not: land}, permanent], as: twin}}
        - if: {check: {that: twin}, is: {has_namesakes: {at_least: 2}, among: permanent}}
          then: [{destroy: {that: twin}}]
        - {draw: 1}

- card: Nissa's Defeat
  cost: "{2}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - destroy:
            target:
              any: [{subtype: Forest}, [{color: G}, enchantment], [{color: G}, planeswalker]]
            as: victim
        - {if: {check: {that: victim}, is: [{subtype: Nissa}, planeswalker]}, then: [{draw: 1}]}

- card: Cut Short
  cost: "{2}{W}"
  types: [Instant]
  abilities:
    - convoke
    - spell:
        - destroy:
            target:
              any:
                - [planeswalker, {such_that: {happened: {activated: {is: {that: candidate}}}}}]
                - [tapped, creature]

- card: Reign of Terror
  cost: "{3}{B}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - either:
            - {destroy: {each: [{color: G}, creature]}, no_regeneration: yes, as: green}
            - {destroy: {each: [{color: W}, creature]}, no_regeneration: yes, as: white}
        - {lose_life: {times: [2, {count: {those: [{that: green}, {that: white}], which: binned}}]}}

- card: Special Move
  cost: "{2}{R}"
  types: [Instant]
  abilities:
    - spell:
        - modes:
            - {do: [{destroy: {target: artifact}}]}
            - do:
                - put_counters: "+1/+1"
                  on: {target: [{any: [attacking, blocking]}, creature, {controller: you}]}
                  amount: 2
            - do:
                - {note: {target: [creature, {controller: you}], as: target1}}
                - damage: {power: {that: target1}}
                  to: {target: [{not: {is: {that: target1}}}, any_target]}
                  from: {that: target1}
                - {sacrifice: {that: target1}}
          count: 2

- card: Read the Runes
  cost: "{X}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {draw: X, as: drawn}
        - sacrifice: {choose: permanent, of: actor, count: {count: {that: drawn}}, up_to: yes}
          as: given
        - discard:
            choose: card
            count: {minus: [{count: {that: drawn}}, {count: {that: given}}]}
            in: [hand]
            of: actor

- card: Windgrace's Judgment
  cost: "{3}{B}{G}"
  types: [Instant]
  abilities:
    - spell:
        - destroy:
            target: [{not: land}, permanent]
            up_to: yes
            of: {each: opponent}
            count: one_each

- card: Rat of God
  cost: "{3}{B}{B}"
  types: [Kindred, Sorcery]
  subtypes: [Rat]
  abilities:
    - spell:
        - {destroy: {each: [{not: {subtype: Rat}}, creature]}, no_regeneration: yes}
        - {amass: {count: {each: {subtype: Rat}, of: actor}}, type: Rat, by: {each: player}}
