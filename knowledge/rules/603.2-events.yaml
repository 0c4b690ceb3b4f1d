# More things that abilities can watch for. The rules for zone changes, damage and counters give the others.
- version: 1

- rule: deed-is-seen
  when: [event: $event, member: {of: [evolves, trains, mentors, enlists, phases_out, set_off, did_once], is: = head($event)}]
  then: [occurs: {event: $event, form: $event}]

- rule: player-is-attacked
  cites: 508.3e
  says: A player attacks each player or planeswalker at whom they declare one or more attackers.
  when:
    - event: {event: {attacks: _, to: $defender, player: $player, serial: $serial, whole: $event}}
    - min: {of: $at, where: [event: {event: {attacks: _, to: $defender, serial: $at}}], is: $serial}
    - count: {where: [event: {event: {attacks: _, to: $defender}}], is: $n}
  then:
    - occurs: {event: $event, form: {declares_attack_on: $player, to: $defender, amount: $n, player: $player, serial: $serial}}

- define: attacking_it
  kind: filter
  when: [attacking: {object: $it, defender: $defender}, matches: {thing: $defender, filter: $value}]

- rule: crime
  cites: 700.13
  says: To cast, activate or put on the stack something that targets an opponent or what is theirs is to commit a crime.
  when:
    - event: {event: {targeted: _, source: $source, player: $player, serial: $serial, whole: $event}}
    - min:
        of: $at
        where:
          - event: {event: {targeted: $target, source: $source, serial: $at}}
          - matches:
              thing: $target
              filter: {any: [opponent, [controller: opponent, in: [battlefield, stack, graveyard]]]}
              in: {you: $player}
        is: $serial
    - not: {happened: {word: copied, event: {copied: $source}}}
    - not: [happened: {word: targeted, event: {targeted: _, source: $source, whole: $earlier}}, not: {event: $earlier}]
  then:
    - occurs: {event: $event, form: {commits_crime: $player, source: $source, player: $player, serial: $serial}}

- rule: comes-off
  cites: [701.3d, 603.10c]
  says: What is attached becomes unattached when it moves to something else, or when it or its host leaves.
  when:
    - moment: before
    - event: $event
    - any:
        - - test: head($event) in ('attached', 'unattached', 'moves')
          - attached: {object: = subject($event), to: $host}
          - let: {$object: = subject($event)}
        - - match: {value: $event, is: {moves: $host}}
          - attached: {object: $object, to: $host}
          - not: {event: {event: {moves: $object}}}
    - zone: {object: $object, zone: battlefield}
    - zone: $host
  then:
    - occurs: {event: $event, form: {comes_off: $object, other: $host, player: $event.player, serial: $event.serial}}

- rule: each-counter-removed
  cites: 603.2c
  says: An ability that watches for a counter being removed triggers for each one.
  when:
    - watches: {word: counter_removed}
    - event: {event: {counters_removed: $holder, amount: $n, whole: $event}}
    - member: {of: "= numbers(1, $n)", is: $place}
  then:
    - occurs: {event: $event, form: "= but(recast($event, 'counter_removed', $holder), 'amount', 1, 'place', $place)"}

- rule: helper-crews-or-saddles
  cites: [702.122b, 702.171c]
  says: A creature crews a Vehicle, or saddles a Mount, when it is tapped to pay for that ability.
  when:
    - event: {event: {becomes_tapped: $helper, serial: $serial, whole: $event}}
    - stacked: {kind: ability, object: $proposed, source: $object, ability: $ability}
    - member: {of: [[crew, crews], [saddle, saddles]], is: [$ability.keyword, $word]}
    - zone: $proposed
    - not: {happened: {word: activated, event: {activated: _, other: $proposed}}}
  then:
    - occurs: {event: $event, form: "= term($word, $helper, 'other', $object, 'player', $event.player, 'serial', $serial)"}

- rule: becomes-crewed
  cites: 702.122e
  says: A Vehicle becomes crewed when a crew ability of it resolves.
  when:
    - event: {event: {ceases: $object, resolved: yes, whole: $event}}
    - stacked: {object: $object, source: $vehicle, ability: $ability}
    - test: $ability.keyword == 'crew'
  then:
    - occurs: {event: $event, form: {crewed: $vehicle, player: $event.player, serial: $event.serial}}

- rule: day-and-night-change-places
  cites: 731.1a
  says: Day becomes night, or night day, only in a game that was already one or the other.
  when: [event: {event: {dawns: $time, whole: $event}}, moment: before, daytime: $was, test: $was != $time]
  then: [occurs: {event: $event, form: {day_turns: $time, player: $event.player, serial: $event.serial}}]

- rule: place-in-combat-is-remembered
  cites: 608.2h
  says: A creature that has left the battlefield is known by what it last did in combat.
  when:
    - event: {event: {moves: $object, from: battlefield}}
    - any:
        - [attacking: $object, let: {$role: attacking}]
        - [blocking: $object, let: {$role: blocking}]
        - [blocked: $object, let: {$role: blocked}]
  then:
    - adds: {fact: {left_combat_as: $object, role: $role}}

- {define: attacking, kind: filter, when: [left_combat_as: {object: $it, role: attacking}]}
- {define: blocking, kind: filter, when: [left_combat_as: {object: $it, role: blocking}]}
- {define: blocked, kind: filter, when: [left_combat_as: {object: $it, role: blocked}]}

- rule: attachments-are-remembered
  cites: 608.2h
  says: A permanent that has left the battlefield is known by what was last attached to it.
  when: [event: {event: {moves: $host, from: battlefield}}, attached: {object: $other, to: $host}, zone: $other]
  then: [adds: {fact: {left_bearing: $host, other: $other}}]

- {define: bearing, kind: filter, when: [left_bearing: {object: $it, other: $other}, matches: {thing: $other, filter: $value}]}
# Only a host that is named can be meant once it has gone: "an Aura attached to a creature" speaks of the present.
- define: attached_to
  kind: filter
  when:
    - left_bearing: {object: $host, other: $it}
    - test: head($value) in ('is', 'self')
    - matches: {thing: $host, filter: $value}

- rule: ability-has-resolved
  when: [event: {event: {ceases: $object, resolved: yes, whole: $event}}, stacked: {object: $object, source: $source, id: $id}]
  then: [occurs: {event: $event, form: {resolved: $source, id: $id, player: $event.player, serial: $event.serial}}]

# Both count for the ability that is resolving, this time included.
- define: times_resolved
  kind: amount
  when:
    - stacked: {object: $in.stack_object, source: $source, id: $id}
    - count: {where: [happened: {word: resolved, event: {resolved: $source, id: $id}}], is: $n}
  gives: = $n + 1
- define: times_activated
  kind: amount
  when:
    - stacked: {object: $in.stack_object, source: $source, id: $id}
    - count:
        where: [happened: {word: activated, event: {activated: $source, other: $other}}, stacked: {object: $other, id: $id}]
        is: $n
  gives: $n

- rule: history-keeps-how-it-stood
  cites: 608.2i
  says: What looks back at an event asks about the types, subtypes and controller that the permanent had then.
  when:
    - moment: after
    - occurs: {event: $event, form: $form}
    - test: head($form) in ('enters', 'attacks', 'blocks', 'deals_damage', 'dealt_damage')
    - let: {$object: = subject($form)}
    - zone: {object: $object, zone: battlefield}
    - controller: {object: $object, player: $player}
    - collect: {of: $type, where: [type: {object: $object, type: $type}], is: $types}
    - collect: {of: $subtype, where: [subtype: {object: $object, subtype: $subtype}], is: $subtypes}
  then:
    - occurs:
        event: $event
        form: {stood: $object, serial: $form.serial, controller: $player, types: $types, subtypes: $subtypes}

- define: had_subtype
  kind: filter
  takes: [stood]
  when:
    - each: {of: $value, is: $subtype}
    - any:
        - test: $subtype in listed($stood.subtypes)
        - [test: "'every creature type' in listed($stood.subtypes)", not: {subtype_of: $subtype}]
