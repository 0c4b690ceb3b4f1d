# Votes, secret choices and auctions whose results are used in a way that no other card shares.
- version: 2

- card: Wheel of Misfortune
  cost: "{2}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {name_number: 0, by: {each: player}, as: numbers}
        - {note_amount: {greatest: {answer_of: {that: candidate}, among: {that: numbers}}, among: {each: player}}, as: highest}
        - {note_amount: {least: {answer_of: {that: candidate}, among: {that: numbers}}, among: {each: player}}, as: lowest}
        - damage: {that: highest}
          to:
            each:
              - player
              - {such_that: {number: {answer_of: {that: candidate}, among: {that: numbers}}, is: {equals: {that: highest}}}}
          from: self
        - do: [{discard: {each: card, in: hand, of: actor}}, {draw: 7}]
          by:
            each:
              - player
              - {such_that: {number: {answer_of: {that: candidate}, among: {that: numbers}}, is: {not: {equals: {that: lowest}}}}}

- card: Menacing Ogre
  cost: "{3}{R}{R}"
  types: [Creature]
  subtypes: [Ogre]
  power: 3
  toughness: 3
  abilities:
    - trample
    - haste
    - whenever: {enters: self}
      do:
        - {name_number: 0, by: {each: player}, as: numbers}
        - {note_amount: {greatest: {answer_of: {that: candidate}, among: {that: numbers}}, among: {each: player}}, as: highest}
        - note:
            each:
              - player
              - {such_that: {number: {answer_of: {that: candidate}, among: {that: numbers}}, is: {equals: {that: highest}}}}
          as: bold
        - {lose_life: {that: highest}, by: {that: bold}}
        - {if: {check: {that: bold}, is: you}, then: [{put_counters: "+1/+1", on: self, amount: 2}]}

- card: Expert-Level Safe
  cost: "{2}"
  types: [Artifact]
  abilities:
    - {whenever: [{enters: self}], do: [{exile: {top: 2, of: you}, face_down: yes}]}
    - cost: [{mana: "{1}"}, tap_symbol]
      do:
        - {note: {target: opponent, as: rival}}
        - {name_number: 1, up_to: 3, by: [you, {that: rival}], as: numbers}
        - if: {number: {answer_of: you, among: {that: numbers}}, is: {equals: {answer_of: {that: rival}, among: {that: numbers}}}}
          then: [{note: {exiled_with: self}, as: loot}, {sacrifice: self}, {move: {that: loot}, to: hand}]
          else: [{exile: {top: 1, of: you}, face_down: yes}]

- card: Seize the Spotlight
  cost: "{2}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {choose_word: [fame, fortune], by: {each: opponent}, as: words}
        - {note: {choose: creature, of: {each: [opponent, {answered: fame, among: {that: words}}]}, count: one_each}, as: taken}
        - {effect: {affects: {that: taken}, with: [{control: you}]}, until: end_of_turn}
        - {untap: {that: taken}}
        - {effect: {affects: {that: taken}, with: [{gain: haste}]}, until: end_of_turn}
        - for_each: {each: [opponent, {answered: fortune, among: {that: words}}]}
          do: [{draw: 1}, {create: {predefined: Treasure}}]

- card: Prisoner's Dilemma
  cost: "{3}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {choose_word: [silence, snitch], by: {each: opponent}, as: words}
        - {note: {each: [opponent, {answered: silence, among: {that: words}}]}, as: silent}
        - if: {not: {exists: {each: [opponent, {answered: snitch, among: {that: words}}]}}}
          then: [{damage: 4, to: {each: opponent}, from: self}]
          else:
            - if: {exists: {that: silent}}
              then: [{damage: 12, to: {that: silent}, from: self}]
              else: [{damage: 8, to: {each: opponent}, from: self}]
    - {flashback: [{mana: "{5}{R}{R}"}]}

- card: Expropriate
  cost: "{7}{U}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {vote: [time, money], as: votes}
        - {repeat: {votes_for: time, among: {that: votes}}, do: [extra_turn]}
        - for_each: {ballots: money, among: {that: votes}}
          do:
            - {note: {choose: [permanent, {owner: {is: {voter: {that: each}}}}]}, as: prize}
            - {effect: {affects: {that: prize}, with: [{control: you}]}}
        - {exile: self}

- card: Selvala's Stampede
  cost: "{4}{G}{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {vote: [wild, free], as: votes}
        - {reveal: {down_to: [creature, card], count: {votes_for: wild, among: {that: votes}}, of: you}, as: seen}
        - {move: {those: {that: seen}, which: creature}, to: battlefield}
        - shuffle
        - may:
            - move: {choose: permanent_card, in: hand, of: you, count: {votes_for: free, among: {that: votes}}, up_to: yes}
              to: battlefield

- card: Mob Verdict
  cost: "{2}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {vote_among: {each: [player, {not: {is: actor}}]}, as: votes}
        - damage: {times: [2, {votes_for: {controller_of: {that: candidate}}, among: {that: votes}}]}
          to: {each: {any: [opponent, [creature, {controller: opponent}]]}}
          from: self
        - {draw: {votes_for: you, among: {that: votes}}}

- card: Trap the Trespassers
  cost: "{2}{U}"
  types: [Instant]
  abilities:
    - spell:
        - {vote_among: {each: [creature, {not: {controller: you}}]}, as: votes}
        - for_each: {voted_for: {that: votes}}
          do:
            - {put_counters: stun, on: {that: each}, amount: {votes_for: {that: each}, among: {that: votes}}}
            - {tap: {that: each}}

- card: Council Guardian
  cost: "{5}{W}"
  types: [Creature]
  subtypes: [Giant, Soldier]
  power: 5
  toughness: 5
  abilities:
    - whenever: {enters: self}
      do:
        - {vote: [U, B, R, G], as: votes}
        - for_each: {most_voted: {that: votes}}
          do: [{effect: {affects: self, with: [{gain: {protection: {color: {that: each}}}}]}}]

- card: Elrond of the White Council
  cost: "{3}{G}{U}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Elf, Noble]
  power: 3
  toughness: 3
  abilities:
    - whenever: {enters: self}
      do:
        - {vote: [fellowship, aid], as: votes}
        - for_each: {ballots: fellowship, among: {that: votes}}
          do: [{note: {choose: creature, of: actor}, by: {voter: {that: each}}, as: sent}]
        - {effect: {affects: {that: sent}, with: [{control: you}, {gain: {cant: {attacks: self, to: {is: {owner_of: self}}}}}]}}
        - repeat: {votes_for: aid, among: {that: votes}}
          do: [{put_counters: "+1/+1", on: {each: creature, of: you}, amount: 1}]
          at_once: yes

- card: Trial of a Time Lord
  layout: saga
  cost: "{1}{W}{W}"
  types: [Enchantment]
  subtypes: [Saga]
  abilities:
    - whenever: [{counter_put: self, kind: lore}]
      chapter: [1, 2, 3]
      do: [{exile: {target: [{not: token}, creature, {controller: opponent}]}, until_leaves: self}]
    - whenever: {counter_put: self, kind: lore}
      chapter: [4]
      do:
        - {vote: [innocent, guilty], as: votes}
        - if:
            number: {votes_for: guilty, among: {that: votes}}
            is: {at_least: {plus: [{votes_for: innocent, among: {that: votes}}, 1]}}
          then: [{move: {exiled_with: self}, to: library, position: bottom}]

- card: Fateful Tempest
  cost: "{2}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {vote: [past, present], as: votes}
        - {mill: {votes_for: past, among: {that: votes}}, as: milled}
        - {damage: {mana_value: {that: milled}}, to: {each: opponent}, from: self}
        - {exile: {top: {votes_for: present, among: {that: votes}}, of: you}, as: exiled}
        - {effect: {may_play: {that: exiled}}, until: end_of_your_next_turn}

- card: Collective Voyage
  cost: "{G}"
  types: [Sorcery]
  abilities:
    - spell:
        - {for_each: {starting_with: you, among: {each: player}}, do: [{contribute: yes, by: {that: each}, as: paid}]}
        - {search: [basic, land, card], count: {total_of_answers: {that: paid}}, up_to: yes, by: {each: player}, as: found}
        - {move: {that: found}, to: battlefield, tapped: yes, under: owner}
        - {shuffle: yes, by: {each: player}}

- card: Mages' Contest
  cost: "{1}{R}{R}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: spell, in: stack, as: contested}}
        - {auction: [you, {controller_of: {that: contested}}], opening: 1, as: winner}
        - {lose_life: {that: winner}, by: {that: winner}}
        - {if: {check: {that: winner}, is: you}, then: [{counter: {that: contested}}]}

- card: Illicit Auction
  cost: "{3}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: creature, as: prize}}
        - {auction: {each: player}, opening: 0, as: winner}
        - {lose_life: {that: winner}, by: {that: winner}}
        - {effect: {affects: {that: prize}, with: [{control: {that: winner}}]}}

- card: Pain's Reward
  cost: "{2}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - {auction: {each: player}, opening: any, as: winner}
        - {lose_life: {that: winner}, by: {that: winner}}
        - {draw: 4, by: {that: winner}}

- card: Call to the Void
  cost: "{4}{B}"
  types: [Sorcery]
  abilities:
    - spell:
        - note: [{choose: creature, of: actor}, {choose: [creature, {not: {controller: {is: actor}}}]}]
          by: {each: player}
          as: doomed
        - {destroy: {that: doomed}}

- card: "Malik, Grim Manipulator"
  cost: "{2}{R}{W}{B}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Rogue]
  power: 4
  toughness: 3
  abilities:
    - whenever: {enters: self}
      do:
        - {note: {target: opponent, as: rival}}
        - {note: {choose: creature, of: {that: rival}}, by: [you, {that: rival}], as: doomed}
        - {sacrifice: {that: doomed}, by: {that: rival}}
    - {whenever: [{sacrificed: [creature], player: opponent}], do: [{create: {predefined: Treasure}}]}

- card: Ensnared by the Mara
  cost: "{2}{R}{R}"
  types: [Sorcery]
  abilities:
    - spell:
        - for_each: {each: opponent}
          do:
            - villainous: {that: each}
              either:
                - do:
                    - {exile: {down_to: [card, {not: land}], of: actor}, by: {that: each}, as: dug}
                    - {may: [{cast: {those: {present: {that: dug}}, which: {not: land}}, free: yes}]}
                - do:
                    - {exile: {top: 4, of: actor}, by: {that: each}, as: four}
                    - {damage: {mana_value: {that: four}}, to: {that: each}, from: self}

- card: This Is How It Ends
  cost: "{3}{B}"
  types: [Instant]
  abilities:
    - spell:
        - {note: {target: creature, as: victim}}
        - {note: {owner_of: {that: victim}}, as: loser}
        - {move: {that: victim}, to: library, position: shuffled, by: {that: loser}}
        - villainous: {that: loser}
          either:
            - {do: [{lose_life: 5, by: {that: loser}}]}
            - {do: [{move: {choose: [creature, {owner: {is: actor}}]}, to: library, position: shuffled, by: {that: loser}}]}

- card: Hunted by The Family
  cost: "{5}{U}{U}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {target: [creature, {not: {controller: you}}], count: 4, up_to: yes, as: prey}}
        - for_each: {that: prey}
          do:
            - villainous: {controller_of: {that: each}}
              either:
                - do:
                    - effect:
                        affects: {that: each}
                        with:
                          - {set_types: Creature}
                          - {set_subtypes: Human}
                          - {set_colors: W}
                          - {base_power: 1}
                          - {base_toughness: 1}
                          - lose_abilities
                - {do: [{create: {copy_of: {that: each}}}]}

- card: "The Master, Gallifrey's End"
  cost: "{2}{B}{R}"
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Time Lord, Rogue]
  power: 4
  toughness: 3
  abilities:
    - whenever: {dies: [{not: token}, artifact, creature, {controller: you}]}
      do:
        - pay: [{exile: {that: object}, as: gone}]
          then:
            - note:
                choose:
                  - opponent
                  - such_that:
                      number: {life: {that: candidate}}
                      is: {equals: {greatest: {life: {that: candidate}}, among: {each: opponent}}}
              as: richest
            - villainous: {that: richest}
              either: [{do: [{lose_life: 4, by: {that: richest}}]}, {do: [{create: {copy_of: {present: {that: gone}}}}]}]
