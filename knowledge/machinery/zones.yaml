# The records that a zone change leaves.
- version: 2

- define: could_enchant
  kind: filter
  when:
    - any: [seat: $it, zone: $it]
    - holds: {condition: {may_attach: $value, to: $it}}

- rule: aura-starts-on-its-host
  when: [doing: {instruction: {start_on: $hosts}, context: $context}, each: {of: $hosts, in: $context, is: $host}]
  then: [proposes: {event: {sets: {attached: $context.self, to: $host}, player: $context.you}}]

- rule: land-was-played
  after: counter-about-to-be-put
  when: [event: {event: {moves: _, played: yes, becomes: $new, whole: $event}}, moment: after]
  then: [occurs: {event: $event, form: "= recast($event, 'played', $new)"}]

- rule: newly-arrived
  when: [event: {event: {moves: _, to: battlefield, becomes: $new}}]
  then: [adds: {fact: {sick: $new}}]

- rule: arrives-tapped
  when: [event: {event: {moves: _, to: battlefield, becomes: $new, tapped: yes}}]
  then: [adds: {fact: {tapped: $new}}]

- rule: arrives-face-down
  when: [event: {event: {moves: _, becomes: $new, face_down: yes}}]
  then: [adds: {fact: {face_down: $new}}]

- rule: arrives-showing-a-face
  when:
    - event: {event: {moves: $old, to: $zone, from: $from, becomes: $new, face: $face}}
    - test: $zone in ('battlefield', 'stack')
    - any: [[test: $face != null, let: {$place: $face}], [test: $from == null, showing: {object: $old, place: $place}]]
  then:
    - adds: {fact: {showing: $new, place: $place}}

- rule: arrives-attached
  when: [event: {event: {moves: _, to: battlefield, becomes: $new, attached_to: $host}}, test: $host]
  then: [adds: {fact: {attached: $new, to: $host}}]

- rule: event-as-itself
  after: land-was-played
  when:
    - event: $event
    - member:
        of: [step, destroyed, regenerates, sacrificed, cast, copied, countered, activated, targeted, becomes_tapped,
             becomes_untapped, turned_face_up, transforms, attached, attacks, declares_attack, blocks, becomes_blocked,
             blocks_creature, blocked_by, unblocked, deals_damage, gains_life, loses_life, draws, scries, surveils,
             searches, loses_game, wins_game, counters_put, counters_removed, becomes_marked, produces, pool_empties,
             triggers]
        is: = head($event)
  then:
    - occurs: {event: $event, form: $event}

- rule: subject-to-the-legend-rule
  when:
    - supertype: {supertype: Legendary, object: $object}
    - zone: {object: $object, zone: battlefield}
    - name: {object: $object, name: $name}
    - exists: [name: {object: $other, name: $name}, test: $other != $object]
    - controller: {object: $object, player: $player}
    - not:
        - in_force: {ability: {no_legend_rule: $filter}, context: $context}
        - matches: {thing: $object, filter: $filter, in: $context}
  then:
    - legend: {object: $object, name: $name, player: $player}

- rule: commander-was-cast
  when:
    - event: {event: {cast: $spell, from: command, player: $player}}
    - commander: $spell
    - called: {object: $spell, name: $name}
  then:
    - adjusts: {fact: {commander_casts: $player, name: $name}, by: 1}

- define: commander_casts
  kind: amount
  when: [sum: {of: $amount, where: [commander_casts: {player: $in.you, name: $_name, amount: $amount}], is: $n}]
  gives: $n

- rule: commander-has-just-left
  when:
    - commander: $old
    - event: {event: {moves: $old, to: $zone, becomes: $card}}
    - test: $zone in ('graveyard', 'exile')
  then:
    - adds: {fact: {commander_away: $card}}
