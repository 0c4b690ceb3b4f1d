# The keywords that replace an event, most of them by having a permanent enter with counters.
- version: 1

- rule: fading
  cites: 702.32a
  says: It enters with fade counters and loses one each upkeep; with none to lose, it is sacrificed.
  when: [keyword: {ability: {fading: $n, whole: $keyword}}]
  then:
    - means: {keyword: $keyword, place: 0, ability: {enters_with: fade, amount: $n}}
    - means:
        keyword: $keyword
        place: 1
        ability:
          whenever: [{step: upkeep, player: you}]
          do: [{remove_counters: fade, from: self, amount: 1, as: faded}, {if: {not: {did: faded}}, then: [sacrifice: self]}]

- rule: amplify
  cites: 702.38a
  says: It enters with counters for each card revealed from hand that shares a creature type with it.
  when:
    - occurs: {form: {enters: $new, player: $player}, event: $event}
    - entering: $new
    - ability: {object: $new, ability: {amplify: $n, whole: $ability}, id: $id}
    - collect: {of: $type, where: [subtype: {object: $new, subtype: $type}, not: {subtype_of: $type}], is: $types}
    - collect: {of: $card, where: [event: {event: {moves: $card}}], is: $moving}
  then:
    - replaces:
        event: $event
        source: $new
        id: $id
        ability: $ability
        context: = but(context($new, $player), 'entering', $new)
        rank: 3
        becomes: $event
        first:
          - {note: {choose: [subtype: $types, not: {is: $moving}], in: hand, of: you, count: any}, as: shown}
          - {will_enter_with: +1/+1, on: self, amount: {times: [$n, count: {that: shown}]}}

- rule: modular
  cites: 702.43a
  says: It enters with +1/+1 counters, and when it dies as many as it had may go on an artifact creature.
  when: [keyword: {ability: {modular: $n, whole: $keyword}}]
  then:
    - means: {keyword: $keyword, place: 0, ability: {enters_with: +1/+1, amount: $n}}
    - means:
        keyword: $keyword
        place: 1
        ability:
          whenever: [dies: self]
          do: [may: [{put_counters: +1/+1, on: {target: [artifact, creature]}, amount: {counters: +1/+1, of: self}}]]

- rule: dredge
  cites: 702.52a
  says: In place of a draw, its owner may mill that many cards and return it from the graveyard to hand.
  when: [keyword: {ability: {dredge: $n, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability: {if_would: {draws: you}, optional: yes, instead: [mill: $n, {move: self, to: hand}], from: [graveyard]}

- rule: bloodthirst
  cites: [702.54a, 702.54b]
  says: It enters with +1/+1 counters if an opponent was dealt damage this turn; X is how much.
  when: [keyword: {ability: {bloodthirst: $n, whole: $keyword}}, let: {$blood: {dealt_damage: opponent}}]
  then:
    - means:
        keyword: $keyword
        ability: {enters_with: +1/+1, amount: "= term('total', $blood) if $n == 'X' else $n", if: {happened: $blood}}

- rule: graft
  cites: 702.58a
  says: It enters with +1/+1 counters, and may pass one to each other creature that enters.
  when: [keyword: {ability: {graft: $n, whole: $keyword}}]
  then:
    - means: {keyword: $keyword, place: 0, ability: {enters_with: +1/+1, amount: $n}}
    - means:
        keyword: $keyword
        place: 1
        ability:
          whenever: [enters: [another, creature]]
          if: {check: self, is: {has_counter: +1/+1}}
          do: [may: [{move_counters: +1/+1, from: self, to: {that: object}, amount: 1}]]

- rule: vanishing
  cites: [702.63a, 702.63b]
  says: It enters with time counters and loses one each upkeep; when the last goes, it is sacrificed.
  when: [keyword: {ability: {vanishing: $n, whole: $keyword}}, let: {$timed: {check: self, is: {has_counter: time}}}]
  then:
    - means: {keyword: $keyword, place: 0, ability: {enters_with: time, amount: $n}}
    - means:
        keyword: $keyword
        place: 1
        ability: {whenever: [{step: upkeep, player: you}], if: $timed, do: [{remove_counters: time, from: self, amount: 1}]}
    - means:
        keyword: $keyword
        place: 2
        ability: {whenever: [{counters_removed: self, kind: time, provided: {not: $timed}}], do: [sacrifice: self]}

- rule: absorb
  cites: 702.64a
  says: That much of the damage from each source is prevented.
  when: [keyword: {ability: {absorb: $n, whole: $keyword}}]
  then: [means: {keyword: $keyword, ability: {prevent: {deals_damage: anything, to: self}, amount: $n}}]

- rule: devour
  cites: [702.82a, 702.82b]
  says: As it enters, its controller may sacrifice creatures, and it gets that many counters for each.
  when: [keyword: {ability: {devour: $n, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          as_enters:
            - may: [{sacrifice: {choose: creature, of: you, count: any}, as: meal}]
            - {will_enter_with: +1/+1, on: self, amount: {times: [$n, that: meal]}}
            - has_devoured: {that: meal}

- rule: meal-is-remembered
  when: [doing: {instruction: {has_devoured: $amount}, context: $context}, amount: {of: $amount, in: $context, is: $n}]
  then: [proposes: {event: {adjusts: {devoured: $context.self}, amount: $n, player: $context.you}}]

- define: devoured
  kind: amount
  when: [sum: {of: $amount, where: [each: {of: $value, is: $x}, devoured: {object: $x, amount: $amount}], is: $n}]
  gives: $n

- rule: umbra-armor
  cites: 702.89a
  says: In place of the enchanted permanent being destroyed, its damage is removed and the Aura is destroyed.
  when:
    - event: {event: {destroyed: $host, whole: $event}}
    - attached: {object: $aura, to: $host}
    - in_force: {source: $aura, ability: umbra armor, id: $id, context: $context}
  then:
    - replaces:
        {event: $event, source: $aura, id: $id, ability: umbra armor, context: $context, rank: 4,
         first: {make: {unsets: {damage: $host}}}, instead: {destroy: self}}

- rule: unleash
  cites: 702.98a
  says: It may enter with a +1/+1 counter, and can't block while it has one.
  when: [keyword: unleash]
  then:
    - means: {keyword: unleash, place: 0, ability: {as_enters: [may: [{will_enter_with: +1/+1, on: self, amount: 1}]]}}
    - means: {keyword: unleash, place: 1, ability: {cant: [blocks: [self, has_counter: +1/+1]]}}

- rule: tribute
  cites: [702.104a, 702.104b]
  says: As it enters, an opponent may pay tribute by giving it that many +1/+1 counters.
  when: [keyword: {ability: {tribute: $n, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          as_enters:
            - {pick: opponent, as: payer}
            - may: [{will_enter_with: +1/+1, on: self, amount: $n}, {mark: self, with: paid tribute}]
              by: {that: payer}
              as: tribute

- rule: fabricate
  cites: 702.123a
  says: When it enters, it gets that many +1/+1 counters or else its controller gets that many Servos.
  when:
    - keyword: {ability: {fabricate: $n, whole: $keyword}}
    - let: {$servo: {name: Servo, types: [Artifact, Creature], subtypes: [Servo], power: 1, toughness: 1}}
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [enters: self]
          do:
            - if: {check: {each: permanent}, is: self}
              then: [{may: [{put_counters: +1/+1, on: self, amount: $n}], else: [{create: $servo, count: $n}]}]
              else: [{create: $servo, count: $n}]

- rule: riot
  cites: 702.136a
  says: It enters with a +1/+1 counter, or else gains haste.
  when: [keyword: riot]
  then:
    - means:
        keyword: riot
        ability:
          as_enters:
            - may: [{will_enter_with: +1/+1, on: self, amount: 1}]
              else: [effect: {affects: self, with: [gain: haste]}]

- rule: ravenous
  cites: 702.156a
  says: It enters with X +1/+1 counters, and draws a card if X is 5 or more.
  when: [keyword: ravenous]
  then:
    - means: {keyword: ravenous, place: 0, ability: {enters_with: +1/+1, amount: X}}
    - means: {keyword: ravenous, place: 1, ability: {whenever: [enters: self], if: {number: X, is: {at_least: 5}}, do: [draw: 1]}}
