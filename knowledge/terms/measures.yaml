# Comparisons, counts of kinds, and looking back at what happened.
- version: 2

- {define: greater, kind: amount, when: [max: {of: $x, where: [member: {of: $value, is: $one}, amount: {of: $one, is: $x}], is: $n}], gives: $n}
- {define: lesser, kind: amount, when: [min: {of: $x, where: [member: {of: $value, is: $one}, amount: {of: $one, is: $x}], is: $n}], gives: $n}
- define: counter_kinds
  kind: amount
  when: [count: {of: $kind, where: [each: {of: $value, is: $holder}, counters: {holder: $holder, kind: $kind}], is: $n}]
  gives: $n
- define: type_words
  kind: amount
  when:
    - count:
        of: $word
        where:
          - each: {of: $value, is: $x}
          - any: [supertype: {object: $x, supertype: $word}, type: {object: $x, type: $word}, subtype: {object: $x, subtype: $word}]
        is: $n
  gives: $n
- define: most_alike
  kind: amount
  when:
    - collect:
        of: $alike
        where:
          - each: {of: {creature_types_of: $value}, is: $type}
          - amount: {of: {count: {those: $value, which: {subtype: $type}}}, is: $alike}
        is: $all
  gives: = max($all) if $all else 0

- define: ahead_in
  kind: condition
  takes: [who]
  when:
    - each: {of: $who, is: $player}
    - amount: {of: $value, in: "= but($in, 'candidate', $player)", is: $own}
    - amount: {of: {greatest: $value, among: {each: [player, not: {is: $player}]}}, is: $others}
    - test: $own > $others

- {define: parity, kind: filter, when: [each: {of: $value, is: $word}, test: "$word == ('odd' if $it % 2 else 'even')"]}

- define: source_of
  kind: things
  when: [each: {of: $value, is: $thing}, stacked: {object: $thing, kind: $kind, source: $x}, test: $x and $kind != 'spell']
  gives: $x
- {define: from_source, kind: filter, when: [each: {of: {source_of: $it}, is: $source}, matches: {thing: $source, filter: $value}]}
- {define: loyalty_ability, kind: filter, when: [stacked: {object: $it, ability: $ability}, test: "'loyalty' in heads($ability.cost)"]}

- define: as_cast
  kind: amount
  when: [sum: {of: $x, where: [measured_as_cast: {object: $in.self, measure: $value, amount: $x}], is: $n}]
  gives: $n
- define: convokers_of
  kind: things
  cites: 702.51c
  says: The creatures that were tapped in place of a spell's mana convoked it.
  when: [each: {of: $value, is: $spell}, convoked: {object: $spell, by: $x}]
  gives: $x
- define: cast_this_turn
  kind: filter
  when: [became: {new: $it, object: $spell}, happened: {word: cast, event: {cast: $spell}}]

- define: earlier
  kind: amount
  when: [count: {of: $event, where: [each: {of: {this_turn: $value}, is: $event}, test: $event.serial < $in.event.serial], is: $n}]
  gives: $n
- define: happened_last_turn
  kind: condition
  when:
    - happened_before: {word: = head($value), event: $event}
    - collect:
        of: $was
        where: [happened_before: {word: stood, event: {stood: = subject($event), serial: $event.serial, whole: $was}}]
        is: $stood
    - holds: {condition: {fits: $event, pattern: "= but($value, head($value), as_it_stood(subject($value), $stood[0]))"}}

- {define: times_tempted, kind: amount, when: [sum: {of: $x, where: [tempted: {player: $in.you, amount: $x}], is: $n}], gives: $n}
# The choice that counts is the one made in the temptation that set the ability off.
- define: chose_bearer
  kind: condition
  when:
    - happened: {word: chooses_bearer, event: {chooses_bearer: $bearer, player: $in.you, serial: $at}}
    - test: $at < $in.event.serial
    - not: [happened: {word: is_tempted, event: {is_tempted: $in.you, serial: $other}}, test: $at < $other and $other < $in.event.serial]
    - matches: {thing: $bearer, filter: $value}

- define: toxic_value
  kind: amount
  when: [sum: {of: $x, where: [each: {of: $value, is: $object}, ability: {object: $object, ability: {toxic: $x}, id: $_id}], is: $n}]
  gives: $n

- {define: partnered, kind: filter, when: [ability: {object: $it, ability: {no_game_effect: commander}}]}

- define: aimed_at_on_entering
  kind: things
  when:
    - stacked: {source: $in.self, kind: trigger, object: $trigger, ability: $ability}
    - member: {of: $ability.whenever, is: {enters: self}}
    - targeting: {object: $trigger, target: $x}
  gives: $x

- define: shield_is_spent
  kind: condition
  when: [not: [effect: {ability: {regeneration_shield: _}, context: $its}, test: $its.stack_object == $in.stack_object]]
