- version: 1

# Each amount of mana that an `add` instruction offers, before replacements.
- define: offered_by
  kind: things
  when:
    - amount: {of: {natural: $value.times}, is: $n}
    - let: {$production: $value.add}
    - any:
        - [test: not is_term($production), let: {$mana: "= mana_times($production, $n)"}]
        - - match: {value: $production, is: {one_of: $options}}
          - member: {of: $options, is: $option}
          - let: {$mana: "= mana_times($option, $n)"}
        - - match: {value: $production, is: {one_type: $types}}
          - each: {of: $types, is: $type}
          - let: {$mana: "= mana_times(mana_of($type), $n)"}
        - - match: {value: $production, is: {combination: $types}}
          - collect: {of: $type, where: [each: {of: $types, is: $type}], is: $all}
          - member: {of: "= mana_combinations($all, $n)", is: $mana}
        - - match: {value: $production, is: {each_type: $types}}
          - collect: {of: $type, where: [each: {of: $types, is: $type}], is: $all}
          - let: {$mana: "= mana_times(mana_of($all), $n)"}
    - test: mana_types($mana)
  gives: $mana

- define: productions_of
  kind: things
  when:
    - each: {of: {offered_by: $value}, is: $mana}
    - let: {$riders: = $value.spend_only or $value.on_spend}
    - count: {where: [supertype: {object: $in.self, supertype: Snow}], is: $snow}
  gives:
    produces: = $in.self or $in.actor
    mana: $mana
    type: = mana_types($mana)
    amount: = mana_value($mana)
    player: $in.actor
    tapped: $in.tapped_for_mana
    mana_ability: = null if $in.stack_object else 'yes'
    origin:
      source: $in.self
      snow: = 'yes' if $snow else null
      spend_only: $value.spend_only
      on_spend: $value.on_spend
      stays: $value.stays
      context: = $in if $riders else null

- rule: ability-adds-mana
  cites: 106.3
  says: A spell or ability that says to add mana produces it.
  when:
    - adding: {instruction: $instruction, context: $context}
    - each: {of: {productions_of: $instruction}, in: $context, is: $event}
  then:
    - would_add: {event: $event, instruction: $instruction, context: $context}

- rule: undefined-type
  cites: 106.5
  says: An ability whose type of mana is undefined adds none.
  when:
    - adding: {instruction: $instruction, context: $context}
    - not: {would_add: {instruction: $instruction, context: $context}}
    - amount: {of: {natural: $instruction.times}, in: $context, is: $n}
    - test: $n > 0
  then:
    - adds_nothing: $context.self

- rule: mana-not-offered
  cites: 106.3
  says: An ability adds only the mana that it describes.
  when: [not_offered: {object: $object, mana: $mana}]
  then: [forbidden: {subject: $object, reason: "= 'it would not add ' + $mana"}]

- rule: tapping-for-mana
  cites: 106.12
  says: A permanent is tapped for mana when a mana ability of its own with {T} in the cost is activated.
  when:
    - mana_ability: {object: $object, id: $id, ability: $ability}
    - test: "'tap_symbol' in listed($ability.cost)"
  then:
    - taps_for_mana: {object: $object, id: $id, ability: $ability}

- rule: tapped-for-mana-triggers
  cites: 106.12a
  says: Abilities that watch for tapping for mana trigger when such an ability resolves and does produce mana.
  when:
    - event: {event: {produces: $permanent, tapped: yes, whole: $event}}
    - moment: after
  then:
    - occurs: {event: $event, form: "= recast($event, 'tapped_for_mana', $permanent)"}

- rule: tapped-for-mana-replacements
  cites: 106.12b
  says: An effect that applies when a permanent is tapped for mana changes the mana as that ability produces it.
  when:
    - event: {event: {produces: $permanent, tapped: yes, mana: $mana, amount: $amount, whole: $event}}
    - in_force: {ability: {if_produces: $pattern, whole: $ability}, source: $source, id: $id, context: $context}
    - match: {value: $pattern, is: {tapped_for_mana: _}}
    - holds: {condition: {fits: "= recast($event, 'tapped_for_mana', $permanent)", pattern: $pattern}, in: $context}
    - any:
        - [test: $ability.type == null, let: {$typed: = $ability.exactly or $mana}]
        - - each: {of: $ability.type, in: $context, is: $type}
          - let: {$typed: "= mana_times(mana_of($type), mana_value($ability.exactly or $mana))"}
    - let: {$made: "= mana_times($typed, $ability.times or 1)"}
  then:
    - replaces:
        event: $event
        source: $source
        id: $id
        ability: $ability
        context: $context
        rank: 4
        becomes: = but($event, 'mana', $made, 'type', mana_types($made), 'amount', mana_value($made))

- rule: another-color
  cites: [106.12b, 106.1a]
  says: An effect that changes the color of mana leaves colorless mana as it is.
  when:
    - event: {event: {produces: $permanent, tapped: yes, mana: $mana, whole: $event}}
    - in_force: {ability: {if_produces_color: $pattern, whole: $ability}, source: $source, id: $id, context: $context}
    - holds: {condition: {fits: "= recast($event, 'tapped_for_mana', $permanent)", pattern: $pattern}, in: $context}
    - each: {of: $ability.to, in: $context, is: $new}
    - collect:
        of: [$place, "= mana_of($type if $type == 'C' else $new)"]
        where: [member: {of: = mana_symbols($mana), is: $type, place: $place}]
        is: $each
    - let: {$made: = mana_sum(lasts($each))}
  then:
    - replaces:
        event: $event
        source: $source
        id: $id
        ability: $ability
        context: $context
        rank: 4
        becomes: = but($event, 'mana', $made, 'type', mana_types($made))

- rule: mana-is-added
  cites: [106.3, 605.1b]
  says: An ability may watch for mana being added, by whatever ability.
  when: [watches: {word: adds_mana}, moment: after, event: {event: {produces: $source, whole: $event}}]
  then: [occurs: {event: $event, form: "= recast($event, 'adds_mana', $source)"}]
