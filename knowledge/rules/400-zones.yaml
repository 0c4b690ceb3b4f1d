# Zone changes. The game gives each `moves` event its `from` and the new object, `becomes`.
- version: 1

- rule: move-to-a-zone
  cites: 400.7
  says: An object that is put into another zone becomes a new object there.
  when:
    - doing: {instruction: {move: $things, to: $zone, whole: $move}, context: $context}
    - any:
        - each: {of: {present: $things}, in: $context, is: $object}
        - [each: {of: $things, in: $context, is: $object}, card: $object, not: {zone: $object}]
    - card: {object: $object, faces: $faces}
    - not: [zone: {object: $object, zone: $zone}, test: $zone != 'library']
    - test: $move.transformed == null or len($faces) > 1
    - owner: {object: $object, player: $owner}
    - amount: {of: {natural: $move.amount}, in: $context, is: $n}
    - collect: {of: $host, where: [each: {of: {present: $move.attached_to}, in: $context, is: $host}], is: $hosts}
  then:
    - proposes:
        event:
          moves: $object
          to: $zone
          player: = $context.actor if $zone == 'battlefield' and $move.under == null else $owner
          position: $move.position
          tapped: $move.tapped
          attacking: $move.attacking
          face: = 1 if $move.transformed else null
          counters: = (($move.counters, $n),) if $move.counters and $n else null
          attached_to: "= $hosts[0] or ('nothing' if $move.attached_to else null)"

- rule: spells-stay-off-the-battlefield
  cites: 400.4a
  says: An instant or sorcery that would enter the battlefield stays where it is.
  when:
    - event: {event: {moves: _, to: battlefield, becomes: $new, whole: $event}}
    - type: {object: $new, type: $type}
    - test: $type in ('Instant', 'Sorcery')
  then:
    - impossible: $event

- rule: tokens-do-not-come-back
  cites: 111.8
  says: A token that has left the battlefield can't move again.
  when:
    - event: {event: {moves: $object, from: $from, whole: $event}}
    - token: $object
    - test: $from not in (null, 'battlefield', 'stack')
  then:
    - impossible: $event

- rule: arrives-under-a-controller
  cites: [110.2, 112.2]
  says: A permanent or spell is controlled by the player under whom it arrived.
  when:
    - event: {event: {moves: _, to: $zone, becomes: $new, player: $player}}
    - test: $zone in ('battlefield', 'stack')
  then:
    - adds: {fact: {default_controller: $new, player: $player}}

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

- rule: arrives-with-counters
  cites: 122.6
  says: Counters that a permanent enters with are put on it, for every effect that cares.
  when:
    - event: {event: {moves: _, becomes: $new, counters: $counters, player: $player}}
    - member: {of: $counters, is: [$kind, $n], place: $place}
    - test: $n > 0
  then:
    - entails: {event: {counters_put: $new, kind: $kind, amount: $n, player: $player, by_effect: yes}, part: $place}

- rule: exiled-with-its-source
  cites: 607.2a
  says: An object's other abilities can refer to the cards that it exiled.
  when: [event: {event: {moves: _, to: exile, becomes: $new, source: $source}}, test: $source]
  then: [adds: {fact: {exiled_with: $new, source: $source}}]

- rule: exiled-for-a-time
  cites: 610.3
  says: A card exiled until something leaves comes back right after it does.
  when: [event: {event: {moves: _, to: exile, from: $from, becomes: $new, until_leaves: $source}}, test: $source]
  then: [adds: {fact: {exiled_until: $new, source: $source, from: $from}}]

- rule: back-from-exile
  cites: [610.3, 610.3c]
  says: The exiled cards return to where they were, under their owners' control.
  when:
    - event: {event: {moves: $source, from: battlefield, player: $player}}
    - exiled_until: {source: $source, from: $zone}
    - collect: {of: $card, where: [exiled_until: {object: $card, source: $source, from: $zone}], is: $cards}
  then:
    - follows_up: {instructions: {move: $cards, to: $zone, under: owner}, context: "= context($source, $player)"}

- rule: event-as-itself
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

- rule: card-is-found-where-it-went
  cites: 603.6
  says: Once a card has moved, abilities see it in its new zone.
  when:
    - event: $event
    - member: {of: [moves, discarded, milled, cycled], is: = head($event)}
    - let: {$old: = subject($event)}
    - any: [became: {object: $old, new: $object}, [not: {became: $old}, let: {$object: $old}]]
  then:
    - occurs: {event: $event, form: "= recast($event, head($event), $object)"}

- rule: enters
  cites: 603.6a
  says: An object that is put onto the battlefield enters, and every permanent there sees it, newcomers included.
  when: [event: {event: {moves: _, to: battlefield, becomes: $new, whole: $event}}]
  then: [occurs: {event: $event, form: {enters: $new, from: $event.from, player: $event.player, serial: $event.serial}}]

- rule: leaves
  cites: 603.6c
  says: A permanent that moves to another zone leaves the battlefield.
  when:
    - event: {event: {moves: $object, from: battlefield, serial: $serial, whole: $event}}
    - held_by: {object: $object, player: $player}
  then: [occurs: {event: $event, form: {leaves: $object, player: $player, serial: $serial}}]

- rule: dies
  cites: 700.4
  says: To die is to be put into a graveyard from the battlefield.
  when:
    - event: {event: {moves: $object, from: battlefield, to: graveyard, serial: $serial, whole: $event}}
    - held_by: {object: $object, player: $player}
  then:
    - occurs: {event: $event, form: {dies: $object, player: $player, serial: $serial}}
