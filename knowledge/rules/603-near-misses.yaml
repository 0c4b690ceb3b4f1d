# Why an ability that was watching for the right kind of event did not trigger.
- version: 1

- rule: event-does-not-match
  cites: 603.2
  says: An ability triggers only when every part of its trigger event matches.
  when:
    - seen: {word: $word, looks: $looks, form: $form}
    - watches: {word: $word, looks: $looks, source: $source, id: $id, pattern: $pattern, context: $context}
    - test: $word != 'step' or $form.step == $pattern.step
    - test: subject($pattern) != 'self' or subject($form) == $source
    - entry: {of: $pattern, key: $key, is: $wanted}
    - not: {holds: {condition: {key_fits: $key, event: $form, pattern: $pattern}, in: "= bind($context, $form)"}}
  then:
    - near_miss: {source: $source, id: $id, form: $form, reason: ["= 'it needs' if $key == $word else 'it needs ' + $key", $wanted]}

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
    - near_miss: {source: $source, id: $id, form: $form, reason: [it is not so that, $ability.if]}

- rule: was-suppressed
  when: [suppressed: {source: $source, id: $id, form: $form, by: $by}]
  then: [near_miss: {source: $source, id: $id, form: $form, reason: [it was stopped by, $by]}]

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
  then:
    - near_miss: {source: $source, id: [0, $place], form: $form, reason: it has lost that ability}
