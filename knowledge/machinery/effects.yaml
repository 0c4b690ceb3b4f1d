# Starting and ending effects.
- version: 2

# A change with its numbers and players worked out once and for all.
- define: fixed
  kind: things
  cites: 608.2h
  says: An effect works out its numbers once, as it is applied.
  when:
    - any:
        - - match: {value: $value, is: {boost: [$power, $toughness]}}
          - amount: {of: {bonus: $power}, is: $p}
          - amount: {of: {bonus: $toughness}, is: $t}
          - let: {$change: {boost: [$p, $t]}}
        - - test: head($value) in ('base_power', 'base_toughness')
          - amount: {of: = subject($value), is: $n}
          - let: {$change: "= term(head($value), $n)"}
        - - match: {value: $value, is: {copy: $things, except: $changes}}
          - each: {of: $things, is: $original}
          - each: {of: {copied_face: $original, except: $changes}, is: $face}
          # The mark tells a copy of a face from the face itself (712.8e).
          - let: {$change: {copy: [], face: "= but($face, 'copied', 'yes')"}}
        - - test: head($value) in ('control', 'set_colors', 'add_colors', 'set_subtypes', 'add_subtypes')
          - collect: {of: $item, where: [each: {of: = subject($value), is: $item}], is: $items}
          - let: {$change: "= term(head($value), $items)"}
        - - match: {value: $value, is: {gain_keywords: $things, among: $words}}
          - each: {of: $things, is: $other}
          - ability: {object: $other, ability: $ability}
          - member: {of: $words, is: $word}
          - matches: {thing: $ability, filter: {instance_of: $word}}
          - let: {$change: {gain: $ability}}
        - [match: {value: $value, is: {gain_one_of: _}}, let: {$change: {gain: "= $in['your choice']"}}]
        - - test: head($value.gain) in ('protection', 'hexproof from', 'landwalk')
          - each: {of: {settled_keyword: $value.gain}, is: $ability}
          - let: {$change: {gain: $ability}}
        - [test: $value == 'lose_this_ability', stacked: {object: $in.stack_object, ability: $this}, let: {$change: {lose: $this}}]
  gives: $change

- define: fixed
  kind: things
  when:
    - test: >-
        head($value) not in ('boost', 'base_power', 'base_toughness', 'copy', 'control', 'set_colors', 'add_colors',
        'set_subtypes', 'add_subtypes', 'gain_activated', 'gain_one_of', 'gain_keywords', 'lose_this_ability')
        and head($value.gain) not in ('protection', 'hexproof from', 'landwalk')
  gives: $value

# A duration looks at the present, and never at a thing as it last was.
- define: still
  kind: condition
  when:
    - holds: {condition: $value}
    - not:
        - member: {of: $value, is: {check: $things}}
        - not: {each: {of: {present: $things}, is: $_any}}

- {define: can_begin, kind: condition, when: [test: not $value.no_longer]}
- define: can_begin
  kind: condition
  when:
    - test: $value.no_longer
    - not: {duration_over: $in.stack_object}
    - holds: {condition: {still: $value.no_longer}}

- {define: is_phased_out, kind: condition, when: [each: {of: $value, is: $object}, phased_out: $object]}

- rule: effect-waits-on-a-choice
  when:
    - doing: {instruction: {effect: {affects: _}, decided: null, whole: $effect}}
    - any:
        - [member: {of: "= within($effect, 'your_choice')", is: {your_choice: $kind}}, let: {$among: null}]
        - [member: {of: $effect.effect.with, is: {gain_one_of: $among}}, let: {$kind: keyword}]
    - any:
        - [test: $kind != 'color or colors', let: {$pick: {pick: $kind, among: $among, as: your choice}}]
        - - test: $kind == 'color or colors'
          - let: {$pick: {note: {choose: {one_among: [W, U, B, R, G]}, count: any, at_least: 1}, as: your choice}}
  then:
    - undecided: {effect: $effect, pick: $pick}

- rule: choice-is-made-first
  cites: 608.2d
  says: A choice that an effect calls for is made as the effect is applied.
  when: [undecided: {effect: $effect, pick: $pick}, doing: {instruction: $effect, context: $context}]
  then: [expands: {instructions: [$pick, "= but($effect, 'decided', 'yes')"], context: $context}]

- rule: keywords-to-pick
  when: [doing: {instruction: {pick: keyword, among: $among}}, member: {of: $among, is: $keyword}]
  then: [may_pick: $keyword]

- rule: color-or-colorless
  when: [doing: {instruction: {pick: color or colorless}}, member: {of: [W, U, B, R, G, C], is: $color}]
  then: [may_pick: $color]

- rule: color-or-artifacts
  when: [doing: {instruction: {pick: color or artifacts}}, member: {of: [W, U, B, R, G, artifacts], is: $quality}]
  then: [may_pick: $quality]

- rule: land-types-to-pick
  when:
    - doing: {instruction: {pick: land type, which: $wanted}, context: $context}
    - each: {of: [basic_land_types, all_land_types], in: $context, is: $type}
    - matches: {thing: $type, filter: $wanted, in: $context}
  then:
    - may_pick: $type

- {define: your_choice, kind: things, when: [member: {of: "= $in['your choice']", is: $x}], gives: $x}

- rule: start-one-effect-for-all
  when:
    - affected: {changes: $changes, until: $until, context: $context}
    - collect: {of: $object, where: [affected: {object: $object, changes: $changes, context: $context}], is: $objects}
  then:
    - proposes:
        event:
          starts: {affects: $objects, with: $changes}
          until: $until
          context: $context
          player: $context.you
          about: $objects

- define: open_ended
  kind: things
  when: [test: "not $in.untargeted or head($value) == 'whenever'"]
  gives: $value

# An overloaded spell notes its "each" under the name that the target had.
- define: open_ended
  kind: things
  cites: 611.2c
  says: The part of an effect that changes the rules also covers what comes to fit it later.
  when:
    - test: $in.untargeted and head($value) != 'whenever'
    - collect:
        of: $note
        where:
          - stacked: {object: $in.stack_object, instructions: $steps}
          - member: {of: $steps, is: {note: {each: _}, whole: $note}}
          - test: term('that', $note['as']) in within($value, 'that')
        is: $notes
  gives: = swapped($value, term('that', $notes[0]['as']), $notes[0].note) if $notes else $value

# "Enchanted creature" in a resolution is the one enchanted then, wherever the Aura goes afterwards.
- define: with_its_host
  kind: things
  when:
    - collect:
        of: $host
        where:
          - test: head($value) in ('cant', 'must', 'prevent', 'redirect', 'assigns_no_damage') and 'enchanted' in words($value)
          - test: "'controller_of' not in words($value) and 'colors_of' not in words($value)"
          - attached: {object: $in.self, to: $host}
        is: $hosts
    - let: {$host_itself: "= term('is', $hosts[0])", $watched: "= swapped(subject($value), term('is', 'enchanted'), 'enchanted')"}
  gives: >-
    = but($value, head($value), swapped($watched, 'enchanted', $host_itself), 'to', swapped($value.to, 'enchanted', $hosts[0]))
    if $hosts else $value

- define: with_numbers
  kind: things
  when:
    - any:
        - [test: not is_term($value.shield), let: {$fixed: $value}]
        - [test: is_term($value.shield), amount: {of: $value.shield, is: $n}, let: {$fixed: "= but($value, 'shield', $n)"}]
  gives: $fixed

# Each permanent has its own next untap step, so each gets an effect of its own.
- rule: start-for-the-next-untap-step
  cites: [611.2a, 502.3]
  says: An effect about the next untap step waits for that of each permanent's controller.
  when:
    - doing: {instruction: {effect: $ability, until: {next_untap: $things}, once: $once}, context: $context}
    - test: head($ability) != 'affects'
    # "Its controller's" follows the permanent, unless the effect is about other permanents than that one.
    - let: {$frozen: "= listed($ability.cant)[0].becomes_untapped", $its: = $things.controller_of}
    - let: {$own: "= $its != null and $frozen in ($its, term('is', $its), $its.each)"}
    - each: {of: "= term('present', $its) if $own else $things", in: $context, is: $thing}
  then:
    - proposes:
        event:
          starts: = term('cant', term('becomes_untapped', term('is', $thing), 'in_untap_step', 'yes')) if $own else $ability
          until: {next_untap: $thing}
          once: $once
          context: $context
          player: $context.you

- rule: effect-begins
  when:
    - event: {event: {starts: $ability, until: $until, once: $once, context: $context, serial: $id}}
    - turn: {number: $turn}
    - let: {$theirs: "= 'actor' in words(($ability.who, $ability.skips_turn, $ability.cant, $ability.must))"}
  then:
    - adds:
        fact:
          effect: $id
          ability: $ability
          context: = but($context, 'paying', null, 'actor', $context.actor if $theirs else $context.you)
          until: $until
          once: $once
          turn: $turn

- rule: effect-is-ended
  when: [event: {event: {ends: $id}}]
  then: [drops: {fact: {effect: $id}}]

# For what no notation word covers: a rule may make or drop any base fact through these.
- {rule: note-is-made, when: [event: {event: {sets: $fact}}], then: [adds: $fact]}

- {rule: note-is-dropped, when: [event: {event: {unsets: $fact}}], then: [drops: $fact]}

- rule: tally-changes
  when: [event: {event: {adjusts: $fact, amount: $n, serial: $serial}}]
  then: [adjusts: {fact: $fact, by: $n, part: $serial}]

- rule: inner-event
  when: [doing: {instruction: {make: $event}, context: $context}]
  then: [proposes: {event: "= but($event, 'player', $event.player or $context.actor)"}]
