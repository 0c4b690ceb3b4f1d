# Effects that a resolving spell or ability starts, and how long they last.
- version: 1

# A change with its numbers and players worked out once and for all.
- define: fixed
  kind: things
  cites: 608.2h
  says: An effect works out its numbers once, as it is applied.
  when:
    - any:
        - - match: {value: $value, is: {boost: [$power, $toughness]}}
          - amount: {of: $power, is: $p}
          - amount: {of: $toughness, is: $t}
          - let: {$change: {boost: [$p, $t]}}
        - - test: head($value) in ('base_power', 'base_toughness')
          - amount: {of: = subject($value), is: $n}
          - let: {$change: "= term(head($value), $n)"}
        - - match: {value: $value, is: {copy: $things, except: $changes}}
          - each: {of: $things, is: $original}
          - each: {of: {copied_face: $original, except: $changes}, is: $face}
          - let: {$change: {copy: [], face: $face}}
        - - test: head($value) in ('control', 'set_colors', 'add_colors', 'set_subtypes', 'add_subtypes', 'gain_activated')
          - collect: {of: $item, where: [each: {of: = subject($value), is: $item}], is: $items}
          - let: {$change: "= term(head($value), $items)"}
        - - match: {value: $value, is: {gain_keywords: $things, among: $words}}
          - each: {of: $things, is: $other}
          - ability: {object: $other, ability: $ability}
          - test: head($ability) in $words
          - let: {$change: {gain: $ability}}
        - [match: {value: $value, is: {gain_one_of: _}}, let: {$change: {gain: "= $in['your choice']"}}]
        - - test: $value.gain.protection
          - each: {of: {settled_protection: $value.gain}, is: $ability}
          - let: {$change: {gain: $ability}}
  gives: $change
- define: fixed
  kind: things
  when:
    - test: >-
        head($value) not in ('boost', 'base_power', 'base_toughness', 'copy', 'control', 'set_colors', 'add_colors',
        'set_subtypes', 'add_subtypes', 'gain_activated', 'gain_one_of', 'gain_keywords')
        and not $value.gain.protection
  gives: $value

- rule: effect-waits-on-a-choice
  when:
    - doing: {instruction: {effect: {affects: _}, decided: null, whole: $effect}}
    - any:
        - [member: {of: "= within($effect, 'your_choice')", is: {your_choice: $kind}}, let: {$among: null}]
        - [member: {of: $effect.effect.with, is: {gain_one_of: $among}}, let: {$kind: keyword}]
  then:
    - undecided: {effect: $effect, pick: {pick: $kind, among: $among, as: your choice}}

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

- {define: your_choice, kind: things, when: [member: {of: "= $in['your choice']", is: $x}], gives: $x}

- rule: start-changing-objects
  cites: 611.2c
  says: An effect from a resolution changes only the objects that it finds as it begins.
  when:
    - doing: {instruction: {effect: {affects: $things, with: $changes}, until: $until, whole: $effect}, context: $context}
    - not: {undecided: $effect}
    - not: [match: {value: $until, is: {no_longer: $condition}}, not: {holds: {condition: $condition, in: $context}}]
    - each: {of: {present: $things}, in: $context, is: $object}
    - collect:
        of: [$place, $fixed]
        where:
          - member: {of: $changes, is: $change, place: $place}
          - each: {of: {fixed: $change}, in: "= but($context, 'candidate', $object)", is: $fixed}
          # An ability that it can't have is never given, even once the bar is gone (113.11).
          - not:
              - test: $fixed.gain
              - in_force: {ability: {affects: $barred, with: $bars}, context: $theirs}
              - member: {of: $bars, is: {cant_have: $ability}}
              - matches: {thing: $fixed.gain, filter: {instance_of: $ability}, in: null}
              - each: {of: $barred, in: $theirs, is: $object}
        is: $all
  then:
    - affected: {object: $object, changes: = lasts($all), until: $until, context: $context}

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

- rule: start-changing-the-rules
  cites: [611.2a, 603.7a]
  says: A resolution may also start a rule-changing effect, a replacement effect or a delayed trigger.
  when:
    - doing: {instruction: {effect: $ability, until: $until, once: $once}, context: $context}
    - test: head($ability) != 'affects' and not $until.next_untap
    - not: [match: {value: $until, is: {no_longer: $condition}}, not: {holds: {condition: $condition, in: $context}}]
    - each: {of: {with_numbers: $ability}, in: $context, is: $fixed}
  then:
    - proposes: {event: {starts: $fixed, until: $until, once: $once, context: $context, player: $context.you}}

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

- rule: emblem
  cites: 114.4
  says: An emblem's abilities work for the rest of the game.
  when: [doing: {instruction: {emblem: $abilities}, context: $context}, member: {of: $abilities, is: $ability}]
  then: [proposes: {event: {starts: $ability, context: "= context($context.self, $context.actor)", player: $context.actor}}]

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

- rule: effect-in-force
  cites: 611.2a
  says: An effect lasts as long as it says, or else for the rest of the game.
  when:
    - effect: {id: $id, ability: $ability, context: $context, until: $until}
    - any: [test: not $until.next_turn_of, its_turn_has_come: $id]
    - holds: {condition: [$until.no_longer, $ability.while], in: $context}
  then:
    - in_force: {source: $context.self, id: $id, ability: $ability, context: $context, time: $id}

- rule: its-turn-has-come
  cites: 611.2a
  says: An effect about a player's next turn works during that turn alone.
  when:
    - effect: {until: {next_turn_of: $things}, id: $id, context: $context, turn: $began}
    - turn: {player: $player, number: $now}
    - test: $now > $began
    - each: {of: {controller_of: $things}, in: $context, is: $player}
  then:
    - its_turn_has_come: $id

- rule: effect-is-ended
  when: [event: {event: {ends: $id}}]
  then: [drops: {fact: {effect: $id}}]

- rule: for-as-long-as
  cites: 611.2b
  says: An effect that lasts for as long as something is so ends for good when it stops being so.
  when:
    - effect: {until: {no_longer: $condition}, id: $id, context: $context}
    - not: {holds: {condition: $condition, in: $context}}
  then:
    - state_based: {event: {ends: $id, player: $context.you}}

- rule: until-end-of-turn
  cites: 514.2
  says: Effects that last until the end of a turn end in its cleanup step.
  when:
    - event: {event: {step: cleanup, player: $player}}
    - turn: {number: $now}
    - any:
        - effect: {until: end_of_turn, id: $id}
        - effect: {until: end_of_combat, id: $id}
        - its_turn_has_come: $id
        - - effect: {until: end_of_your_next_turn, id: $id, context: $context, turn: $began}
          - test: $context.you == $player and $now > $began
  then:
    - drops: {fact: {effect: $id}}

- rule: until-end-of-combat
  cites: 511.2
  says: Effects that last until end of combat end with that step.
  when: [event: {event: {step_ends: end of combat}}, effect: {until: end_of_combat, id: $id}]
  then: [drops: {fact: {effect: $id}}]

- rule: effect-of-a-player-who-left
  cites: 800.4a
  says: An effect that gives control to a player ends when that player leaves the game.
  when:
    - lost: $player
    - effect: {ability: {affects: _, with: $changes}, id: $id}
    - member: {of: $changes, is: {control: [$player]}}
  then:
    - state_based: {event: {ends: $id, player: $player}}

- rule: until-your-next-turn
  cites: 611.2a
  says: An effect that lasts until a player's next turn ends as that turn begins.
  when:
    - event: {event: {reaches: untap, player: $player}}
    - effect: {until: your_next_turn, id: $id, context: $context}
    - test: $context.you == $player
  then:
    - drops: {fact: {effect: $id}}

- rule: until-a-step-begins
  cites: [611.2a, 500.4]
  says: An effect that lasts until a step ends as that step begins.
  when:
    - event: {event: {step: $step, player: $player}}
    - effect: {until: $until, id: $id, context: $context}
    - any:
        - - test: $context.you == $player
          - member: {of: [[upkeep, your_next_upkeep], [end, your_next_end_step]], is: [$step, $until]}
        - - test: $step == 'untap'
          - match: {value: $until, is: {untap_step_of: $things}}
          - each: {of: {controller_of: $things}, in: $context, is: $player}
  then:
    - drops: {fact: {effect: $id}}

- rule: until-the-next-untap-step
  cites: 611.2a
  says: An effect about a player's next untap step ends with that step.
  when:
    - event: {event: {step_ends: untap, player: $player}}
    - effect: {until: {next_untap: $things}, id: $id, context: $context}
    - each: {of: {controller_of: $things}, in: $context, is: $player}
  then:
    - drops: {fact: {effect: $id}}

# For what no notation word covers: a rule may make or drop any base fact through these.
- {rule: note-is-made, when: [event: {event: {sets: $fact}}], then: [adds: $fact]}
- {rule: note-is-dropped, when: [event: {event: {unsets: $fact}}], then: [drops: $fact]}
- rule: tally-changes
  when: [event: {event: {adjusts: $fact, amount: $n, serial: $serial}}]
  then: [adjusts: {fact: $fact, by: $n, part: $serial}]
- rule: inner-event
  when: [doing: {instruction: {make: $event}, context: $context}]
  then: [proposes: {event: "= but($event, 'player', $event.player or $context.actor)"}]

- rule: granted-to-a-permanent-spell
  cites: [400.7b, 611.3d]
  says: A permanent keeps what a static ability granted it as a spell, if that works on the battlefield.
  when:
    - event: {event: {moves: $spell, from: stack, to: battlefield, becomes: $new, serial: $serial, player: $player}}
    - collect:
        of: {gain: $ability}
        where:
          - ability: {object: $spell, ability: $ability, id: $id}
          - test: $id[0] == 2 and $ability.from == null
          - not: {effect: "= $id[1]"}
          - test: >-
              head($ability) not in ('affinity', 'cascade', 'casualty', 'conspire', 'convoke', 'delve', 'demonstrate',
              'emerge', 'flash', 'freerunning', 'improvise', 'prowl', 'replicate', 'ripple', 'split second', 'storm')
        is: $gains
    - test: $gains
    - turn: {number: $turn}
  then:
    - adds: {fact: {effect: $serial, ability: {affects: [$new], with: $gains}, context: "= context($new, $player)", turn: $turn}}
