- version: 1

- rule: attach
  cites: 701.3a
  says: To attach is to put it onto something that it could legally be on.
  when:
    - doing: {instruction: {attach: $things, to: $hosts}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - zone: {object: $object, zone: battlefield}
    - each: {of: {present: $hosts}, in: $context, is: $host}
    - not: {attached: {object: $object, to: $host}}
    - holds: {condition: {may_attach: $object, to: $host}, in: $context}
  then:
    - proposes: {event: {attached: $object, to: $host}}

- rule: becomes-attached
  cites: [701.3c, 613.7e]
  says: What is attached to something new gets a new timestamp.
  when: [event: {event: {attached: $object, to: $host, serial: $time}}]
  then:
    - drops: {fact: {attached: $object}}
    - drops: {fact: {timestamp: $object}}
    - adds: {fact: {attached: $object, to: $host}}
    - adds: {fact: {timestamp: $object, time: $time}}

- rule: becomes-unattached
  when: [event: {event: {unattached: $object}}]
  then: [drops: {fact: {attached: $object}}]

- rule: counter
  cites: 701.6a
  says: To counter a spell or ability is to take it off the stack unresolved.
  when:
    - doing: {instruction: {counter: $things, goes_to: $zone, position: $position}, context: $context}
    - each: {of: $things, in: $context, is: $object}
    - zone: {object: $object, zone: stack}
  then:
    - proposes: {event: {countered: $object, goes_to: $zone, position: $position, source: $context.self, player: $context.actor}}

- rule: countered-spell
  cites: 701.6a
  says: A countered spell goes to its owner's graveyard, and a countered ability ceases to exist.
  when:
    - event: {event: {countered: $object, goes_to: $zone, position: $position}}
    - count: {where: [card: $object], is: $cards}
  then:
    - entails: {event: "= term('moves', $object, 'to', $zone or 'graveyard', 'position', $position) if $cards else term('ceases', $object)"}

- rule: destroy
  cites: 701.8a
  says: To destroy a permanent is to put it into its owner's graveyard.
  when:
    - doing: {instruction: {destroy: $things, no_regeneration: $final}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - zone: {object: $object, zone: battlefield}
  then:
    - proposes: {event: {destroyed: $object, by_effect: yes, no_regeneration: $final, source: $context.self}}

- rule: discard
  cites: 701.9a
  says: To discard is to put a card from its owner's hand into their graveyard.
  when:
    - doing: {instruction: {discard: $things}, context: $context}
    - each: {of: $things, in: $context, is: $card}
    - zone: {object: $card, zone: hand}
  then:
    - proposes: {event: {discarded: $card, source: $context.self}}

- rule: goes-to-the-graveyard
  when:
    - event: $event
    - test: head($event) in ('destroyed', 'sacrificed', 'discarded', 'milled')
  then:
    - entails: {event: {moves: = subject($event), to: = $event.goes_to or 'graveyard', position: $event.position}}

- rule: exile
  cites: [701.13a, 610.3a]
  says: To exile is to move it to the exile zone; "until" something leaves, only if that is still there.
  when:
    - doing: {instruction: {exile: $things, until_leaves: $until, face_down: $hidden}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - card: $object
    - not: {zone: {object: $object, zone: exile}}
    - collect: {of: $other, where: [each: {of: $until, in: $context, is: $other}, zone: $other], is: $others}
    - test: $others or $until == null
  then:
    - proposes: {event: {moves: $object, to: exile, source: $context.self, until_leaves: "= $others[0]", hidden: $hidden}}

- rule: fight
  cites: [701.14a, 701.14b]
  says: Creatures that fight deal damage equal to their power to each other, if both are still creatures in play.
  when:
    - doing: {instruction: {fight: $things, with: $others}, context: $context}
    - each: {of: {those: {present: $things}, which: [creature, permanent]}, in: $context, is: $one}
    - each: {of: {those: {present: $others}, which: [creature, permanent]}, in: $context, is: $other}
    - member: {of: [[$one, $other], [$other, $one]], is: [$source, $to]}
    - power: {object: $source, amount: $power}
    - test: $power > 0
  then:
    - proposes: {event: {deals_damage: $source, to: $to, amount: = $power * (2 if $one == $other else 1)}}

- rule: regenerate
  cites: 701.19a
  says: Regenerating sets up a shield against the next destruction this turn.
  when:
    - doing: {instruction: {regenerate: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
  then:
    - proposes: {event: {starts: {regeneration_shield: $object}, once: yes, until: end_of_turn, context: $context, player: $context.you}}

- rule: would-regenerate
  when: [event: {event: {destroyed: $object}}]
  then: [attempts: {form: {regenerates: $object}}]

- rule: regeneration-shield
  cites: [701.19a, 701.19c]
  says: In place of being destroyed, it is tapped, healed and removed from combat, unless it can't be regenerated.
  when:
    - event: {event: {destroyed: $object, no_regeneration: null, whole: $event}}
    - in_force: {ability: {regeneration_shield: $object, whole: $ability}, source: $source, id: $id, context: $context}
    - not: {prohibited: {form: {regenerates: $object}}}
  then:
    - replaces: {event: $event, source: $source, id: $id, ability: $ability, context: $context, rank: 4, becomes: {regenerates: $object, serial: $event.serial, player: $event.player}}

- rule: regenerates
  when: [event: {event: {regenerates: $object}}]
  then:
    - drops: {fact: {damage: $object}}
    - drops: {fact: {marked: $object, mark: touched by deathtouch}}
    - entails: {event: {leaves_combat: $object}}

- rule: regenerating-taps
  when: [event: {event: {regenerates: $object}}, not: {tapped: $object}]
  then: [entails: {event: {becomes_tapped: $object}}]

- rule: reveal-or-look
  cites: 701.20a
  says: Revealing or looking at a card does not move it.
  when:
    - any: [doing: {instruction: {reveal: $things}, context: $context}, doing: {instruction: {look: $things}, context: $context}]
    - each: {of: {present: $things}, in: $context, is: $card}
  then:
    - proposes: {event: {shown: $card}}

- rule: sacrifice
  cites: 701.21a
  says: To sacrifice a permanent, its controller puts it into its owner's graveyard; this is not destroying it.
  when:
    - doing: {instruction: {sacrifice: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - zone: {object: $object, zone: battlefield}
    - controller: {object: $object, player: $context.actor}
  then:
    - proposes: {event: {sacrificed: $object, player: $context.actor, source: $context.self}}

- rule: tap
  cites: 701.26a
  says: Only an untapped permanent can be tapped.
  when:
    - doing: {instruction: {tap: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - zone: {object: $object, zone: battlefield}
    - not: {tapped: $object}
  then:
    - proposes: {event: {becomes_tapped: $object, player: $context.actor}}

- rule: untap
  cites: 701.26b
  says: Only a tapped permanent can be untapped.
  when:
    - doing: {instruction: {untap: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - tapped: $object
  then:
    - proposes: {event: {becomes_untapped: $object, player: $context.actor}}

- {rule: becomes-tapped, when: [event: {event: {becomes_tapped: $object}}], then: [adds: {fact: {tapped: $object}}]}
- {rule: becomes-untapped, when: [event: {event: {becomes_untapped: $object}}], then: [drops: {fact: {tapped: $object}}]}

- rule: transform
  cites: 701.27a
  says: To transform a double-faced permanent is to turn its other face up.
  when:
    - doing: {instruction: {transform: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - zone: {object: $object, zone: battlefield}
    - card: {object: $object, layout: $layout, faces: [_, _]}
    - test: $layout in ('transform', 'modal_dfc')
    - not: [happened: {word: transforms, event: {transforms: $object, serial: $at}}, test: $object == $context.self and $context.event.serial and $at > $context.event.serial]
  then:
    - proposes: {event: {transforms: $object}}

- rule: other-face-is-up
  cites: 613.7g
  says: A permanent that transforms gets a new timestamp.
  when:
    - event: {event: {transforms: $object, serial: $time}}
    - sum: {of: $place, where: [showing: {object: $object, place: $place}], is: $was}
  then:
    - drops: {fact: {showing: $object}}
    - drops: {fact: {timestamp: $object}}
    - adds: {fact: {showing: $object, place: = 1 - $was}}
    - adds: {fact: {timestamp: $object, time: $time}}

- rule: proliferate
  cites: 701.34a
  says: To proliferate is to pick any permanents and players with counters, and give each one more of every kind it has.
  when: [doing: {instruction: {proliferate: _}, context: $context}]
  then:
    - expands:
        instructions: [one_more_of_each: {choose: {has_counter: any}, count: any}, make: {proliferates: $context.actor}]
        context: $context

- rule: one-more-of-each-counter
  when:
    - doing: {instruction: {one_more_of_each: $things}, context: $context}
    - each: {of: $things, in: $context, is: $holder}
    - counters: {holder: $holder, kind: $kind}
  then:
    - proposes: {event: {counters_put: $holder, kind: $kind, amount: 1, player: $context.actor, by_effect: yes}}

- rule: gain-a-designation
  when:
    - doing: {instruction: {mark: $things, with: $mark}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - not: {marked: {object: $object, mark: $mark}}
  then:
    - proposes: {event: {becomes_marked: $object, mark: $mark}}

- rule: has-the-designation
  when: [event: {event: {becomes_marked: $object, mark: $mark}}]
  then: [adds: {fact: {marked: $object, mark: $mark}}]

- rule: options-to-pick-from
  when:
    - doing: {instruction: {pick: $kind}, context: $context}
    - any:
        - [test: $kind == 'color', each: {of: any_color, in: $context, is: $value}]
        - [test: $kind == 'basic land type', each: {of: basic_land_types, in: $context, is: $value}]
        - [test: "$kind in ('player', 'opponent')", each: {of: {each: $kind}, in: "= but($context, 'you', $context.actor)", is: $value}]
        - [test: $kind == 'number', member: {of: [0, 1], is: $value}]
        - [test: $kind == 'card name', name: {object: $object, name: $value}, zone: {object: $object, zone: battlefield}]
        - [test: $kind == 'card name', let: {$value: no card in the game}]
        - - test: $kind == 'card type'
          - member: {of: [Artifact, Battle, Creature, Enchantment, Instant, Kindred, Land, Planeswalker, Sorcery], is: $value}
        - - test: $kind == 'creature type'
          - any: [[subtype: {subtype: $value}, not: {subtype_of: $value}, test: $value != 'every creature type'], let: {$value: Advisor}]
  then:
    - may_pick: $value
