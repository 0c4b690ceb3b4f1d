# Effects that make abilities trigger more often, or not at all.
- version: 1

- rule: kept-from-triggering
  cites: 101.2
  says: An effect may say that an event causes no abilities to trigger.
  when:
    - noticed: {source: $source, id: $id, form: $form}
    - in_force: {ability: {never_triggers: $patterns, of: $whose}, source: $by, context: $context}
    - matches: {thing: $source, filter: $whose, in: $context}
    - any: [test: not $patterns, caused_by: {form: $form, patterns: $patterns, context: $context}]
    - not: [test: $patterns, moment: after, match: {value: $form, is: {moves: $source, to: graveyard}}]
  then:
    - suppressed: {source: $source, id: $id, form: $form, by: $by}

- rule: kept-from-triggering-on-the-way-in
  cites: [101.2, 603.10a]
  says: What stops entering from causing triggers also stops those that see the card leave its zone to enter.
  when:
    - in_force: {ability: {never_triggers: $patterns, of: $whose}, source: $by, context: $context}
    - moment: before
    - noticed: {source: $source, id: $id, form: {moves: $card, to: battlefield, whole: $form}}
    - member: {of: $patterns, is: {enters: $filter}}
    - matches: {thing: $card, filter: $filter, in: $context}
    - matches: {thing: $source, filter: $whose, in: $context}
  then:
    - suppressed: {source: $source, id: $id, form: $form, by: $by}

- rule: cause-fits
  when:
    - any:
        - in_force: {ability: {never_triggers: $patterns}, context: $context}
        - in_force: {ability: {triggers_again: $patterns}, context: $context}
    - noticed: {form: $form}
    - occurs: {form: $cause}
    - holds: {condition: {comes_of: $form, cause: $cause}, in: null}
    - member: {of: $patterns, is: $pattern}
    - holds: {condition: {fits: $cause, pattern: $pattern}, in: $context}
  then:
    - caused_by: {form: $form, patterns: $patterns, context: $context}

# One event has several names: dying is also leaving the battlefield. But a token's creation, or a card's leaving
# a graveyard, is not its entering.
- define: comes_of
  kind: condition
  takes: [cause]
  when:
    - test: $cause.serial == $value.serial
    - test: head($cause) != 'enters' or head($value) == 'enters'
- define: comes_of
  kind: condition
  takes: [cause]
  when:
    - test: head($cause) == 'attacks'
    - test: head($value) == 'declares_attack' or (head($value) == 'declares_attack_on' and $value.to == $cause.to)
- define: comes_of
  kind: condition
  takes: [cause]
  when:
    - test: head($cause) == 'deals_damage'
    - test: >-
        (head($value) == 'deals_total_damage' and subject($value) == subject($cause))
        or (head($value) == 'dealt_damage' and subject($value) == $cause.to)
- define: comes_of
  kind: condition
  takes: [cause]
  when: [test: "head($cause) == 'dealt_damage' and head($value) == 'deals_damage' and $value.to == subject($cause)"]

- rule: triggers-an-additional-time
  cites: 603.2d
  says: Each effect that makes an ability trigger an additional time adds one more trigger.
  when:
    - triggers_once: {source: $source, id: $id, ability: $ability, context: $context, forms: $forms}
    - in_force: {ability: {triggers_again: $patterns, of: $whose}, source: $by, id: $by_id, context: $theirs}
    - test: not is_number($id) and $ability.times_a_turn == null
    - matches: {thing: $source, filter: $whose, in: $theirs}
    - exists:
        - member: {of: $forms, is: $cause}
        - any: [test: not $patterns, caused_by: {form: $cause, patterns: $patterns, context: $theirs}]
    - count: {where: [triggered_mana_ability: {source: $source, id: $id}], is: $mana}
  then:
    - triggered:
        {source: $source, id: $id, ability: $ability, context: $context, mana_ability: = $mana > 0, again: [$by, $by_id]}
