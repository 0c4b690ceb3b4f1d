# Finding and wording why an ability did not trigger.
- version: 2

- rule: event-does-not-match
  cites: 603.2
  says: An ability triggers only when every part of its trigger event matches.
  when:
    - seen: {word: $word, looks: $looks, form: $form}
    - watches: {word: $word, looks: $looks, source: $source, id: $id, pattern: $pattern, context: $context}
    - test: $word != 'step' or $form.step == $pattern.step
    - test: subject($pattern) != 'self' or subject($form) == $source
    - each: {of: {mismatch: $form, pattern: $pattern}, in: "= bind($context, $form)", is: $reason}
  then:
    - near_miss: {source: $source, id: $id, form: $form, reason: $reason}

# The first thing that keeps an event from fitting a pattern. Nothing, if it fits.
- define: mismatch
  kind: things
  takes: [pattern]
  when:
    - collect:
        of: $key
        where:
          - entry: {of: $pattern, key: $key, is: _}
          - not: {holds: {condition: {key_fits: $key, event: $value, pattern: $pattern}}}
        is: $keys
    - test: $keys
    - collect:
        of: $reason
        where: [each: {of: {shortfall: "= $keys[0]", event: $value, pattern: $pattern}, is: $reason}]
        is: $reasons
  gives: = $reasons[0]

# What is wrong with one key of an event, the most telling reason first.
- define: shortfall
  kind: things
  takes: [event, pattern]
  when:
    - let: {$wanted: "= $pattern[$value]", $found: "= $event[$value]"}
    - any:
        - member:
            of:
              - [alone, yes, it did not attack alone]
              - [combat, yes, that was not combat damage]
              - [combat, no, that was combat damage]
              - [mana_ability, no, that is a mana ability]
              - [loyalty, yes, that is not a loyalty ability]
              - [resolved, yes, it did not resolve]
              - [by_effect, yes, that is not the work of an effect]
            is: [$value, $wanted, $reason]
        - [test: $value == 'nth', let: {$reason: {wrong_place: $wanted}}]
        - [test: $value == 'provided', let: {$reason: {untrue: $wanted, of: $in.self}}]
        - - test: $value == 'amount' and $found != null
          - let: {$reason: {wrong_amount: $found, not: $wanted, of: $in.self}}
        - - test: is_player($found) and $wanted in ('you', 'opponent')
          - let: {$reason: "= 'it watches only ' + ('its controller' if $wanted == 'you' else 'the opponents of its controller')"}
        - - any: [called: $found, seat: $found]
          - member: {of: $wanted, is: $part}
          - not: {matches: {thing: $found, filter: $part}}
          - any:
              - [test: $part == 'another', let: {$reason: it watches only others}]
              - [match: {value: $part, is: {controller: you}}, let: {$reason: {someone_elses: $found}}]
              - [match: {value: $part, is: {owner: you}}, let: {$reason: {not_its_owners: $found}}]
              - [match: {value: $part, is: {not: $barred}}, let: {$reason: {barred: $found, as: $barred, of: $in.self}}]
              - [match: {value: $part, is: {is: $which}}, test: $which != 'chosen', let: {$reason: {another_one: $found}}]
              - - any:
                    - [match: {value: $part, is: {mana_value: $test}}, mana_value: {object: $found, amount: $n}]
                    - [match: {value: $part, is: {power: $test}}, power: {object: $found, amount: $n}]
                    - [match: {value: $part, is: {toughness: $test}}, toughness: {object: $found, amount: $n}]
                - let: {$reason: {wrong_size: $found, in: = head($part), has: $n, not: $test, of: $in.self}}
              - let: {$reason: {unfit: $found, for: $part, of: $in.self}}
        - [test: $value == 'from', let: {$reason: {wrong_origin: $wanted}}]
        - [test: $value == 'to' and head($event) == 'moves', let: {$reason: {wrong_destination: $wanted}}]
        - [test: $value == 'kind' and $found != null, let: {$reason: {wrong_kind: $found, not: $wanted}}]
        - [test: $value == 'keyword', let: {$reason: {wrong_keyword: $wanted}}]
        - [test: $value == 'type', let: {$reason: {wrong_mana: $wanted}}]
        - let: {$reason: {wrong_key: $value}}
  gives: $reason

- rule: not-quite-that-event
  cites: 603.2
  says: An event that only resembles the trigger event does not trigger the ability.
  when:
    - resembles: {form: $form, other: $other, reason: $reason}
    - watches: {word: = head($other), source: $source, id: $id, pattern: $pattern, context: $context}
    - holds: {condition: {fits: $other, pattern: $pattern}, in: "= bind($context, $other)"}
  then:
    - near_miss: {source: $source, id: $id, form: $form, reason: $reason}

- rule: leaving-is-not-dying
  cites: 700.4
  says: A permanent dies only if it goes to a graveyard.
  when:
    - moment: before
    - occurs: {form: {leaves: $object, whole: $form}, event: $event}
    - test: $event.to != 'graveyard'
  then:
    - resembles: {form: $form, other: "= recast($form, 'dies', $object)", reason: {went_to: $event.to}}

- rule: intervening-if-is-false
  cites: 603.4
  says: An ability with an "if" after its event does not trigger while that is false.
  when:
    - any:
        - - may_trigger: {source: $source, id: $id, ability: $ability, form: $form}
          - not: {would_trigger: {source: $source, id: $id, form: $form}}
        - - looked_back: {source: $source, id: $id, ability: $ability, context: $context}
          - not: {condition_met: {source: $source, id: $id}}
          - let: {$form: $context.event}
  then:
    - near_miss: {source: $source, id: $id, form: $form, reason: {untrue: $ability.if, of: $source}}

- rule: was-suppressed
  when: [suppressed: {source: $source, id: $id, form: $form, by: $by}]
  then: [near_miss: {source: $source, id: $id, form: $form, reason: {stopped_by: $by}}]

- rule: limit-was-reached
  cites: 603.2
  says: An ability that has triggered as often as it may this turn does not trigger again.
  when: [would_trigger: {source: $source, id: $id, form: $form}, not: {triggers_once: {source: $source, id: $id}}]
  then: [near_miss: {source: $source, id: $id, form: $form, reason: it has triggered as often as it may this turn}]

- rule: was-done-this-turn
  when: [done_for_the_turn: {source: $source, id: $id}, noticed: {source: $source, id: $id, form: $form}]
  then: [near_miss: {source: $source, id: $id, form: $form, reason: what it offers has been done this turn}]

- rule: source-was-gone
  cites: 603.10
  says: An ability triggers only if its object is there just after the event.
  when:
    - seen: {word: $word, looks: after, form: $form}
    - happened: {word: leaves, event: {leaves: $source, player: $player}}
    - ability: {object: $source, ability: {whenever: $patterns}, id: $id}
    - member: {of: $patterns, is: $pattern}
    - test: $word not in ('dies', 'leaves', 'sacrificed', 'destroyed', 'moves', 'step')
    - holds: {condition: {fits: $form, pattern: $pattern}, in: "= context($source, $player)"}
  then:
    - near_miss: {source: $source, id: $id, form: $form, reason: it had left the battlefield}

- rule: ability-was-lost
  cites: 613.1f
  says: An ability that has been removed does not trigger.
  when:
    - seen: {word: $word, form: $form, looks: $looks}
    - test: ($looks == 'before') == ($word in ('dies', 'leaves', 'sacrificed'))
    - zone: {object: $source, zone: battlefield}
    - face: {object: $source, face: $face}
    - member: {of: $face.abilities, is: {whenever: $patterns, whole: $ability}, place: $place}
    - not: {ability: {object: $source, ability: $ability}}
    - member: {of: $patterns, is: $pattern}
    - controller: {object: $source, player: $player}
    - holds: {condition: {fits: $form, pattern: $pattern}, in: "= context($source, $player)"}
    - show: [erased: {object: $source, value: $ability}]
  then:
    - near_miss: {source: $source, id: [0, $place], form: $form, reason: it has lost that ability}
