# The words that hold or do not, and how an event is matched against what an ability watches for.
- version: 1

- {define: exists, kind: condition, when: [each: {of: $value, is: $x}]}
- {define: exists, kind: condition, when: [test: head($value) == 'each', each: {of: {departed_doers: $value.each}, is: $x}]}
- define: check
  kind: condition
  when:
    # Section 711 and its like decide the stripes of a card.
    - test: "text($term.is.marked)[:6] != 'level ' and 'solved' not in ($term.is.marked, $term.is['not'].marked)"
    - test: "not within($term.is, 'in')"
    - each: {of: $value, is: $x}
    - matches: {thing: $x, filter: $term.is}
# Where a thing is, is asked of the present: what has left is nowhere, though it is otherwise known as it last was.
- define: check
  kind: condition
  when:
    - test: within($term.is, 'in')
    - each: {of: $value, is: $thing}
    - collect: {of: $x, where: [each: {of: {present: $thing}, is: $x}], is: $found}
    - matches: {thing: "= $found[0] or 'nothing'", filter: $term.is}
- define: number
  kind: condition
  when:
    - test: $value.counters != 'level'
    - not: [test: $value.counters == 'charge', face: {object: $in.self, face: $face}, test: "'station' in listed($face.abilities)"]
    - amount: {of: $value, is: $n}
    - matches: {thing: $n, filter: $term.is}
- {define: happened, kind: condition, when: [each: {of: {this_turn: $value}, is: $event}]}
- {define: turn_of, kind: condition, when: [turn: {player: $player}, matches: {thing: $player, filter: $value}]}
- {define: during, kind: condition, when: [turn: {step: $step}, test: $step in listed($value)]}
- {define: did, kind: condition, when: [test: "$in['did ' + $value]"]}

- define: this_turn
  kind: things
  when:
    - happened: {word: = head($value), event: $event}
    - collect:
        of: $was
        where: [happened: {word: stood, event: {stood: = subject($event), serial: $event.serial, whole: $was}}]
        is: $stood
    - let: {$then: "= but($value, head($value), as_it_stood(subject($value), $stood[0])) if $stood else $value"}
    - let: {$key: "= 'other' if $value.other else 'source'"}
    - collect:
        of: $was
        where: [test: "$value[$key]", happened: {word: stood, event: {stood: "= $event[$key]", serial: $event.serial, whole: $was}}]
        is: $second
    - holds: {condition: {fits: $event, pattern: "= but($then, $key, as_it_stood($value[$key], $second[0])) if $second else $then"}}
  gives: $event

- define: different
  kind: amount
  when: [count: {of: = subject($event), where: [each: {of: {this_turn: $value}, is: $event}], is: $n}]
  gives: $n

- define: fits
  kind: condition
  takes: [pattern]
  when:
    - test: head($value) == head($pattern)
    - holds: {condition: {keys_fit: $value, pattern: $pattern, keys: = keys($pattern)}}
- {define: keys_fit, kind: condition, takes: [keys], when: [test: not $keys]}
- define: keys_fit
  kind: condition
  takes: [pattern, keys]
  when:
    - test: $keys
    - holds: {condition: {key_fits: "= $keys[0]", event: $value, pattern: $pattern}}
    - holds: {condition: {keys_fit: $value, pattern: $pattern, keys: = rest($keys)}}

- define: key_fits
  kind: condition
  takes: [event, pattern]
  when:
    - let: {$wanted: "= $pattern[$value]", $found: "= $event[$value]"}
    - let:
        $literal: >-
          = $value in ('step', 'from', 'kind', 'mark', 'keyword') or $wanted in ('yes', 'no')
          or ($value == 'to' and head($event) == 'moves')
    - any:
        - test: $value in ('only', 'together')
        - [test: $literal, test: $wanted == ($found or 'no')]
        - - test: not $literal and $found != null and $value not in ('type', 'nth', 'provided', 'only')
          - matches: {thing: $found, filter: $wanted}
          - not: [test: "'permanent_card' in listed($wanted)", token: $found]
          - not:
              - test: $value in ('deals_damage', 'deals_total_damage')
              - holds: {condition: {means_permanents: $wanted}}
              - not: {matches: {thing: $found, filter: permanent}}
        - [test: $value == 'type', each: {of: $wanted, is: $type}, test: $type in listed($found)]
        - [test: $value == 'provided', holds: {condition: $wanted, in: "= bind($in, $event)"}]
        - - test: $value == 'nth'
          - count:
              of: $earlier
              where:
                - each: {of: {this_turn: "= but($pattern, 'nth', null, 'provided', null)"}, is: $earlier}
                - test: $earlier.player == $event.player or ($pattern.player == null and not is_player(subject($event)))
                - test: $event.serial == null or $earlier.serial < $event.serial
              is: $n
          - matches: {thing: = $n + 1, filter: $wanted}

# "A creature" or "a Goblin" is one on the battlefield (CR 109.2), though a card elsewhere can deal damage too.
- define: means_permanents
  kind: condition
  when:
    - test: "'creature' in words($value) or 'subtype' in words($value)"
    - not:
        - member: {of: = words($value), is: $word}
        - test: $word in ('anything', 'spell', 'card', 'self', 'in', 'chosen_source')

- define: this_combat
  kind: condition
  when:
    - max: {of: $at, where: [any: [let: {$at: 0}, happened: {word: step, event: {step: combat, serial: $at}}]], is: $began}
    - each: {of: {this_turn: $value}, is: $event}
    - test: $event.serial > $began

- {define: entered_from, kind: filter, when: [became: {new: $it, object: $old}, was_in: {object: $old, zone: $value}]}

- {define: of_mana_ability, kind: condition, when: [test: $in.event.mana_ability == 'yes']}

- define: has_namesakes
  kind: filter
  takes: [among]
  when:
    - name: {object: $it, name: $name}
    - count: {of: $other, where: [each: {of: {each: $among}, is: $other}, name: {object: $other, name: $name}], is: $n}
    - matches: {thing: $n, filter: $value}

- define: spells_of
  kind: things
  when: [each: {of: $value, is: $player}, happened: {word: cast, event: {cast: $spell, player: $player}}]
  gives: $spell
