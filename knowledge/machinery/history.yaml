# What is kept so that an ability can look back at it.
- version: 2

- rule: measure-as-it-is-cast
  when:
    - event: {event: {cast: $spell, player: $player}}
    - ability: {object: $spell, ability: $ability}
    - member: {of: "= within($ability, 'as_cast')", is: {as_cast: $measure}}
    - amount: {of: $measure, in: "= context($spell, $player)", is: $n}
  then:
    - adds: {fact: {measured_as_cast: $spell, measure: $measure, amount: $n}}

# What stands in for mana is tapped in a context of its own, which does not know the spell as the object on the stack.
- rule: convokers-are-noted
  when:
    - doing: {instruction: {tap: $things}, context: $context}
    - test: $context.paying and $context.stack_object == null
    - zone: {object: $context.self, zone: stack}
    - ability: {object: $context.self, ability: convoke}
    - member: {of: $things, is: $creature}
    - type: {object: $creature, type: Creature}
  then:
    - proposes: {event: {sets: {convoked: $context.self, by: $creature}, player: $context.you}}

- rule: ring-bearer-is-chosen
  when: [doing: {instruction: {bear_ring: [$object]}, context: $context}]
  then: [proposes: {event: {chooses_bearer: $object, player: $context.actor}}]

- rule: has-foraged
  when: [doing: {instruction: {forage: _}, context: $context}]
  then: [expands: {instructions: {make: {forages: $context.actor}}, context: $context, place: 1}]

- rule: foraging-and-ring-bearing-are-seen
  after: keyword-action-is-seen
  when: [event: $event, member: {of: [chooses_bearer, forages], is: = head($event)}]
  then: [occurs: {event: $event, form: $event}]

- rule: is-championed
  after: keyword-action-is-seen
  cites: 702.72c
  says: A permanent is championed by the one whose champion ability exiles it.
  when:
    - event: {event: {moves: $object, from: battlefield, to: exile, source: $champion, whole: $event}}
    - ability: {object: $champion, ability: {champion: _}}
  then:
    - occurs: {event: $event, form: {championed: $object, other: $champion, player: $event.player, serial: $event.serial}}

- rule: base-size-is-remembered
  cites: 608.2h
  says: A permanent that has left the battlefield is known by the base power and toughness that it last had.
  when:
    - event: {event: {moves: $object, from: battlefield}}
    - exists: [ability: {ability: $ability}, test: "within($ability, 'unboosted_power') or within($ability, 'unboosted_toughness')"]
    - unboosted_power: {object: $object, amount: $power}
    - unboosted_toughness: {object: $object, amount: $toughness}
  then:
    - adds: {fact: {left_with_base_size: $object, power: $power, toughness: $toughness}}

- rule: base-size-as-it-last-was
  when: [left_with_base_size: {object: $object, power: $power, toughness: $toughness}]
  then: [unboosted_power: {object: $object, amount: $power}, unboosted_toughness: {object: $object, amount: $toughness}]

# It is about the declaration, so what held as the ability triggered still holds once that is on the stack.
- define: attacked_with_power
  kind: condition
  when:
    - any:
        - stacked: {object: $in.stack_object}
        - holds: {condition: {number: {power: {each: [attacking, creature], of: you}}, is: $value}}
