# Instants and sorceries that put, move or count counters in a way of their own.
- version: 1

- card: Rise and Shine
  cost: "{1}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - effect:
            affects: {target: [{not: creature}, artifact, {controller: you}], as: target1}
            with: [{add_types: [Artifact, Creature]}, {base_power: 0}, {base_toughness: 0}]
        - {put_counters: "+1/+1", on: {that: target1}, amount: 4}
    - {overload: [{mana: "{4}{U}{U}"}]}

- card: Valgavoth's Onslaught
  cost: "{X}{X}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {repeat: X, do: [{manifest_dread: yes, as: dreaded}]}
        - {put_counters: "+1/+1", on: {that: dreaded}, amount: X}

- card: Bioshift
  cost: "{G/U}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: creature, as: giver}}
        - move_counters: "+1/+1"
          from: {that: giver}
          to:
            target:
              - creature
              - {not: {is: {that: giver}}}
              - {controller: {is: {controller_of: {that: giver}}}}
          amount: all
          up_to: yes

- card: Dismantle
  cost: "{2}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {destroy: {target: artifact, as: scrap}}
        - if: {check: {that: scrap}, is: {has_counter: any}}
          then:
            - {note: {choose: artifact, of: you}, as: heir}
            - either:
                - put_counters: "+1/+1"
                  on: {that: heir}
                  amount: {counters: any, of: {that: scrap}}
                - put_counters: charge
                  on: {that: heir}
                  amount: {counters: any, of: {that: scrap}}
