# Cards whose way of rolling again, hiding cards or copying while face up is theirs alone.
- version: 1

- card: Delina, Wild Mage
  cost: "{3}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Elf, Shaman]
  power: 3
  toughness: 2
  abilities:
    - whenever: {attacks: self}
      do:
        - {note: {target: creature, of: you, as: original}}
        - repeatable:
            - {roll: 20, as: die}
            - if: {rolled: {that: die}, is: [{at_least: 1}, {at_most: 14}]}
              then:
                - &token
                  create:
                    copy_of: {that: original}
                    except: [{remove_supertypes: Legendary}, {gain: {whenever: {step: end of combat}, do: {exile: self}}}]
                  tapped: yes
                  attacking: yes
            - if: {rolled: {that: die}, is: [{at_least: 15}, {at_most: 20}]}
              then: [*token, {may: roll_again}]

- card: Vesuvan Shapeshifter
  cost: "{3}{U}{U}"
  types: [Creature]
  subtypes: [Shapeshifter]
  power: 0
  toughness: 0
  abilities:
    - enters_as_copy: {choose: [another, creature]}
      except: &mask {gain: {whenever: {step: upkeep, player: you}, do: {may: {turn_face_down: self}}}}
      optional: yes
    - {turns_up_as_copy: {choose: [another, creature]}, except: *mask}
    - morph: {mana: "{1}{U}"}

# The opponent picks a pile by naming a card in it.
- card: Hostile Negotiations
  cost: "{3}{B}"
  types: [Instant]
  abilities:
    - spell:
        - {exile: {top: 3, of: you}, face_down: yes, as: first}
        - {exile: {top: 3, of: you}, face_down: yes, as: second}
        - {pick: opponent, as: rival}
        - {note: {choose: card, among: [{that: first}, {that: second}]}, by: {that: rival}, as: named}
        - if: {check: {that: named}, is: {is: {that: first}}}
          then: [{move: {that: first}, to: hand}, {move: {that: second}, to: graveyard}]
          else: [{move: {that: second}, to: hand}, {move: {that: first}, to: graveyard}]
        - lose_life: 3

- card: Mr. House, President and CEO
  cost: "{R}{W}{B}"
  supertypes: [Legendary]
  types: [Artifact, Creature]
  subtypes: [Human]
  power: 0
  toughness: 4
  abilities:
    - whenever: {rolls: you, amount: {at_least: 4}}
      do:
        - if: {number: {that: amount}, is: {at_least: 6}}
          then:
            - &robot {create: {name: "", types: [Artifact, Creature], subtypes: [Robot], colors: [], power: 3, toughness: 3}}
            - {create: {predefined: Treasure}, together: yes}
          else: [*robot]
    - cost: [{mana: "{4}"}, tap_symbol]
      do: [{roll: 6, count: {plus: [1, {mana_from: {subtype: Treasure}, spent_on: {that: stack_object}}]}}]

- card: Celebr-8000
  cost: "{5}"
  types: [Artifact, Creature]
  subtypes: [Clown, Robot]
  power: 3
  toughness: 3
  abilities:
    - whenever: {step: combat, player: you}
      do:
        - {roll: 6, count: 2, as: dice}
        - for_each: {results: {that: dice}, which: {equals: 1}}
          do: [{effect: {affects: self, with: {boost: [1, 1]}}, until: end_of_turn}]
        - for_each: {results: {that: dice}, which: {equals: 2}}
          do: [{effect: {affects: self, with: {gain: menace}}, until: end_of_turn}]
        - for_each: {results: {that: dice}, which: {equals: 3}}
          do: [{effect: {affects: self, with: {gain: vigilance}}, until: end_of_turn}]
        - for_each: {results: {that: dice}, which: {equals: 4}}
          do: [{effect: {affects: self, with: {gain: lifelink}}, until: end_of_turn}]
        - for_each: {results: {that: dice}, which: {equals: 5}}
          do: [{effect: {affects: self, with: {gain: flying}}, until: end_of_turn}]
        - for_each: {results: {that: dice}, which: {equals: 6}}
          do: [{effect: {affects: self, with: {gain: indestructible}}, until: end_of_turn}]
        - if: {number: {different_results: {that: dice}}, is: {equals: 1}}
          then: [{effect: {affects: self, with: {gain: double strike}}, until: end_of_turn}]
