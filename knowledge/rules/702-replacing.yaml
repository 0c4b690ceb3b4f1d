# The keywords that replace an event, most of them by having a permanent enter with counters.
- version: 2

- keyword: fading N
  cites: 702.32a
  says: It enters with fade counters and loses one each upkeep; with none to lose, it is sacrificed.
  means:
    - This permanent enters with N fade counters on it.
    - whenever: [{step: upkeep, player: you}]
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

- keyword: modular N
  cites: 702.43a
  says: It enters with +1/+1 counters, and when it dies as many as it had may go on an artifact creature.
  means:
    - This permanent enters with N +1/+1 counters on it.
    - When this permanent dies, you may put a +1/+1 counter on target artifact creature for each +1/+1 counter on this permanent.

- keyword: dredge N
  cites: 702.52a
  says: In place of a draw, its owner may mill that many cards and return it from the graveyard to hand.
  means: {if_would: {draws: you}, optional: yes, instead: [mill: N, {move: self, to: hand}], from: [graveyard]}

- rule: bloodthirst
  cites: [702.54a, 702.54b]
  says: It enters with +1/+1 counters if an opponent was dealt damage this turn; X is how much.
  when: [keyword: {ability: {bloodthirst: $n, whole: $keyword}}, let: {$blood: {dealt_damage: opponent}}]
  then:
    - means:
        keyword: $keyword
        ability: {enters_with: +1/+1, amount: "= term('total', $blood) if $n == 'X' else $n", if: {happened: $blood}}

- keyword: graft N
  cites: 702.58a
  says: It enters with +1/+1 counters, and may pass one to each other creature that enters.
  means:
    - This permanent enters with N +1/+1 counters on it.
    - >-
      Whenever another creature enters, if this permanent has a +1/+1 counter on it, you may move a +1/+1 counter from this
      permanent onto that creature.

- keyword: vanishing N
  cites: [702.63a, 702.63b]
  says: It enters with time counters and loses one each upkeep; when the last goes, it is sacrificed.
  means:
    - This permanent enters with N time counters on it.
    - At the beginning of your upkeep, if this permanent has a time counter on it, remove a time counter from it.
    - whenever: [{counters_removed: self, kind: time, provided: {not: {check: self, is: {has_counter: time}}}}]
      do: [sacrifice: self]

- keyword: absorb N
  cites: 702.64a
  says: That much of the damage from each source is prevented.
  means: {prevent: {deals_damage: anything, to: self}, amount: N}

- keyword: devour N
  cites: [702.82a, 702.82b]
  says: As it enters, its controller may sacrifice creatures, and it gets that many counters for each.
  means:
    as_enters:
      - {may: [{sacrifice: {choose: creature, of: you, count: any}, as: meal}]}
      - {will_enter_with: +1/+1, on: self, amount: {times: [N, that: meal]}}
      - {has_devoured: {that: meal}}

- rule: umbra-armor
  cites: 702.89a
  says: In place of the enchanted permanent being destroyed, its damage is removed and the Aura is destroyed.
  when:
    - $host is destroyed
    - $aura is attached to $host
    - $effect of $aura says umbra armor
    - let: {$healing: {make: {unsets: {damage: $host}}}}
    # It is the work of whatever would have destroyed the permanent.
    - let: {$destroying: {make: {destroyed: $aura, by_effect: $the_event.by_effect, source: $the_event.source, player: $the_event.player}}}
  then:
    - $effect replaces the event
    - the replacement first carries out $healing
    - the replacement carries out $destroying

- keyword: unleash
  cites: 702.98a
  says: It may enter with a +1/+1 counter, and can't block while it has one.
  means:
    - {as_enters: [may: [{will_enter_with: +1/+1, on: self, amount: 1}]]}
    - {cant: [blocks: [self, has_counter: +1/+1]]}

- keyword: tribute N
  cites: [702.104a, 702.104b]
  says: As it enters, an opponent may pay tribute by giving it that many +1/+1 counters.
  means:
    as_enters:
      - {pick: opponent, as: payer}
      - {may: [{will_enter_with: +1/+1, on: self, amount: N}, {mark: self, with: paid tribute}], by: {that: payer}, as: tribute}

- keyword: fabricate N
  cites: 702.123a
  says: When it enters, it gets that many +1/+1 counters or else its controller gets that many Servos.
  means:
    whenever: [enters: self]
    do:
      - if: {check: {each: permanent}, is: self}
        then:
          - may: [{put_counters: +1/+1, on: self, amount: N}]
            else: [{create: {name: Servo, types: [Artifact, Creature], subtypes: [Servo], power: 1, toughness: 1}, count: N}]
        else: [{create: {name: Servo, types: [Artifact, Creature], subtypes: [Servo], power: 1, toughness: 1}, count: N}]

- keyword: riot
  cites: 702.136a
  says: It enters with a +1/+1 counter, or else gains haste.
  means:
    as_enters: [{may: [{will_enter_with: +1/+1, on: self, amount: 1}], else: [effect: {affects: self, with: [gain: haste]}]}]

- keyword: ravenous
  cites: 702.156a
  says: It enters with X +1/+1 counters, and draws a card if X is 5 or more.
  means:
    - This permanent enters with X +1/+1 counters on it.
    - When this permanent enters, if X is 5 or more, draw a card.
