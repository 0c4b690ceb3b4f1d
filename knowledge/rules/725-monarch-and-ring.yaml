# Two designations whose abilities belong to no card. Each is given a name to stand as their source.
- version: 1

- rule: become-the-monarch
  cites: 725.1
  says: An effect may make a player the monarch.
  when: [doing: {instruction: {become_monarch: _}, context: $context}, not: {is_monarch: $context.actor}]
  then: [proposes: {event: {becomes_monarch: $context.actor}}]

- rule: one-monarch
  cites: 725.3
  says: There is only one monarch at a time.
  when: [event: {event: {becomes_monarch: $player, serial: $time}}]
  then:
    - drops: {fact: {is_monarch: null}}
    - adds: {fact: {is_monarch: $player, time: $time}}
    - adds: {fact: {called: the crown, name: The Monarch}}

- rule: abilities-of-the-monarch
  cites: 725.2
  says: The monarch draws in their end step, and is succeeded by whoever's creature deals them combat damage.
  when:
    - is_monarch: {player: $player, time: $time}
    - member:
        of:
          - {whenever: [{step: end, player: you}], do: [draw: 1]}
          - whenever: [{deals_damage: creature, to: you, combat: yes}]
            do: [{become_monarch: yes, by: {controller_of: {that: object}}}]
        is: $ability
        place: $place
  then:
    - in_force: {source: the crown, id: [0, $place], ability: $ability, context: "= context('the crown', $player)", time: $time}

- rule: monarch-leaves-the-game
  cites: 725.4
  says: When the monarch leaves, the active player, or else the next in turn, becomes the monarch.
  when:
    - is_monarch: $gone
    - lost: $gone
    - turn: {player: $active}
    - seat: {player: $active, place: $first}
    - min: {of: "= (($seat - $first) % 100, $player)", where: [seat: {player: $player, place: $seat}, not: {lost: $player}], is: [_, $heir]}
  then:
    - state_based: {event: {becomes_monarch: $heir}}

- {define: monarch, kind: filter, when: [is_monarch: $it]}

- rule: the-ring-tempts
  cites: [701.54a, 701.54d]
  says: The Ring gains its next ability, and the player picks a creature of theirs to bear it.
  when: [doing: {instruction: {ring_tempts: _}, context: $context}]
  then:
    - expands:
        instructions:
          - make: {adjusts: {tempted: $context.actor}, amount: 1}
          - make: {sets: {called: the ring, name: The Ring}}
          - bear_ring: {choose: creature, of: actor}
          - make: {is_tempted: $context.actor}
        context: $context

- rule: new-ring-bearer
  when: [doing: {instruction: {bear_ring: [$object]}, context: $context}]
  then:
    - proposes: {event: {unsets: {bears_ring: null, player: $context.actor}, player: $context.actor}}
    - proposes: {event: {sets: {bears_ring: $object, player: $context.actor}, player: $context.actor}}

- rule: ring-bearer-changes-hands
  cites: 701.54a
  says: A creature stops being a Ring-bearer when another player gains control of it.
  when: [event: {event: {changes_control: $object}}, bears_ring: $object]
  then: [drops: {fact: {bears_ring: $object}}]

- {define: ring_bearer, kind: filter, when: [bears_ring: $it]}

- rule: ring-bearer-is-legendary
  cites: 701.54c
  says: A Ring-bearer is legendary.
  when: [bears_ring: $object, zone: $object, timestamp: {object: $object, time: $time}]
  then:
    - continuous:
        effect: [$object, the ring]
        ability: {affects: self, with: [add_supertypes: Legendary]}
        context: {self: $object}
        time: $time

- rule: abilities-of-the-ring
  cites: 701.54c
  says: The Ring has one more ability for each of the first four times that it has tempted its owner.
  when:
    - tempted: {player: $player, amount: $times}
    - let: {$bearer: [ring_bearer, controller: you]}
    - member:
        of:
          - cant: [{blocked_by: $bearer, other: {power: {at_least: {plus: [power: {each: $bearer}, 1]}}}}]
          - {whenever: [attacks: $bearer], do: [draw: 1, discard: {choose: card, in: hand, of: you}]}
          - whenever: [{blocked_by: $bearer, other: creature}]
            do:
              - {note: {that: other}, as: blocker}
              - effect: {whenever: [step: end of combat], do: [{sacrifice: {that: blocker}, by: {controller_of: {that: blocker}}}]}
                once: yes
          - {whenever: [{deals_damage: $bearer, to: player, combat: yes}], do: [{lose_life: 3, by: {each: opponent}}]}
        is: $ability
        place: $place
    - test: $place < $times
  then:
    - in_force: {source: the ring, id: [$player, $place], ability: $ability, context: "= context('the ring', $player)", time: 0}
