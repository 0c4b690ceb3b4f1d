# The pipeline from an event to a trigger.
- version: 2

# `looks` is the moment at which an ability is checked: before the event, or after it.
- rule: ability-watches
  when:
    - in_force: {ability: {whenever: $patterns, whole: $ability}, source: $source, id: $id, context: $context}
    - member: {of: $patterns, is: $pattern}
    # "One or more" from several zones must be seen at one moment, or it would trigger at both.
    - count:
        where:
          - test: $ability.batched
          - member: {of: $patterns, is: {moves: _, from: $zone}}
          - test: $zone in ('battlefield', 'graveyard')
        is: $together
    - count:
        where:
          - hide:
              - any:
                  - an ability that watches for the word for $pattern looks back in time
                  - - $pattern reads "something moves"
                    - an ability that watches for a card leaving the zones of $pattern looks back in time
        is: $listed
    - let:
        $hidden: = $pattern.to in ('hand', 'library') and $pattern.from not in ('hand', 'library') and subject($pattern) != 'self'
        $back: = $listed or (head($pattern) == 'moves' and ($together or $hidden))
  then:
    - watches:
        word: = head($pattern)
        looks: = 'before' if $back else 'after'
        source: $source
        id: $id
        ability: $ability
        pattern: $pattern
        context: $context

- rule: seen-afterwards
  when: [moment: after, occurs: {form: $form}]
  then: [seen: {word: = head($form), looks: after, form: $form}]

- rule: may-trigger
  when:
    - noticed: {source: $source, id: $id, ability: $ability, context: $context, form: $form, pattern: $pattern}
    - test: $pattern.only == null
    - not: {suppressed: {source: $source, id: $id, form: $form}}
    - not: {done_for_the_turn: {source: $source, id: $id}}
  then:
    - may_trigger: {source: $source, id: $id, ability: $ability, context: $context, form: $form, pattern: $pattern}

# Looking back concerns objects. Any other "if" is about the game as the event leaves it, and is checked then.
- rule: would-trigger
  when:
    - may_trigger: {source: $source, id: $id, ability: $ability, context: $context, form: $form, pattern: $pattern}
    - any: [test: $ability.if == null, [moment: before, test: "heads($ability.if) != ('check',)"]]
  then:
    - would_trigger: {source: $source, id: $id, ability: $ability, context: $context, form: $form, pattern: $pattern}

# Occurrences with the same `occasion` count as one. It is the occurrence itself unless the ability lumps some together.
- rule: occasion
  when:
    - would_trigger: {source: $source, id: $id, ability: $ability, form: $form, pattern: $pattern}
    - let:
        $each_to: >-
          = not $pattern.together
          and (head($form) == 'deals_damage' or (head($form) == 'attacks' and $pattern.to in ('player', 'opponent')))
        $each_player: = $pattern.player != null and not $pattern.together
        $whole: = $pattern.together or (head($form) in ('counters_put', 'counters_removed') and $pattern.kind == null)
  then:
    - occasion:
        source: $source
        id: $id
        form: $form
        occasion: >-
          = ($form.to if $each_to else null, $form.player if $each_player else null) if $ability.batched
          else subject($form) if $whole else $form

- rule: no-limit
  when:
    - occasioned: {source: $source, id: $id, ability: $ability, context: $context, form: $form, forms: $forms}
    - test: $ability.times_a_turn == null
    - not: {effect: {id: $id, once: yes}}
  then:
    - triggers_once: {source: $source, id: $id, ability: $ability, context: $context, form: $form, forms: $forms}

- rule: do-this-only-once
  when:
    - doing: {instruction: {once_this_turn: _}, context: $context}
    - stacked: {object: $context.stack_object, source: $source, id: $id}
  then:
    - proposes: {event: {did_once: $source, id: $id, player: $context.you}}

- rule: triggers
  when:
    - triggers_once: {source: $source, id: $id, ability: $ability, context: $context}
    - count: {where: [triggered_mana_ability: {source: $source, id: $id}], is: $mana}
  then:
    - triggered: {source: $source, id: $id, ability: $ability, context: $context, mana_ability: = $mana > 0}

- define: value_as_a_card
  kind: amount
  when:
    - collect:
        of: $card
        where:
          - each: {of: $value, is: $thing}
          - any:
              - entry: {of: $in.became, key: $card, is: $thing}
              - [not: {entry: {of: $in.became, key: _, is: $thing}}, let: {$card: $thing}]
        is: $cards
    - amount: {of: {mana_value: $cards}, is: $n}
  gives: $n

- define: in_a_later_turn
  kind: condition
  when:
    - effect: {context: $context, turn: $began}
    - test: $context.self == $in.self and $context.stack_object == $in.stack_object
    - turn: {number: $now}
    - test: $began < $now

- rule: deed-is-seen
  after: dies
  when: [event: $event, member: {of: [evolves, trains, mentors, enlists, phases_out, set_off, did_once, changes_control], is: = head($event)}]
  then: [occurs: {event: $event, form: $event}]

- define: attacking_it
  kind: filter
  when: [attacking: {object: $it, defender: $defender}, matches: {thing: $defender, filter: $value}]

- {define: attacking, kind: filter, when: [left_combat_as: {object: $it, role: attacking}]}

- {define: blocking, kind: filter, when: [left_combat_as: {object: $it, role: blocking}]}

- {define: blocked, kind: filter, when: [left_combat_as: {object: $it, role: blocked}]}

- {define: bearing, kind: filter, when: [left_bearing: {object: $it, other: $other}, matches: {thing: $other, filter: $value}]}

# Only a host that is named can be meant once it has gone: "an Aura attached to a creature" speaks of the present.
- define: attached_to
  kind: filter
  when:
    - left_bearing: {object: $host, other: $it}
    - test: head($value) in ('is', 'self')
    - matches: {thing: $host, filter: $value}

# An Aura card "that was attached to it" is the card that the Aura became as it left the battlefield.
- define: attached_to
  kind: filter
  when:
    - test: head($value) in ('is', 'self')
    - zone: {object: $it, zone: graveyard}
    - became: {object: $aura, new: $it}
    - left_bearing: {object: $host, other: $aura}
    - matches: {thing: $host, filter: $value}

- rule: ability-has-resolved
  after: day-and-night-change-places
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
  after: ability-has-resolved
  cites: 608.2i
  says: What looks back at an event asks about the characteristics and controller that the permanent had then.
  when:
    - moment: after
    - occurs: {event: $event, form: $form}
    - any:
        - - test: >-
              head($form) in ('enters', 'attacks', 'blocks', 'blocks_creature', 'blocked_by', 'deals_damage', 'dealt_damage',
              'counters_put', 'crews')
          - member: {of: "= joined(subject($form), $form.other)", is: $object}
        - [test: "head($form) in ('destroyed', 'countered', 'discarded')", member: {of: $form.source, is: $object}]
    - zone: {object: $object, zone: battlefield}
    - controller: {object: $object, player: $player}
    - collect: {of: $type, where: [type: {object: $object, type: $type}], is: $types}
    - collect: {of: $subtype, where: [subtype: {object: $object, subtype: $subtype}], is: $subtypes}
    - collect:
        of: $test
        where:
          - any:
              - [supertype: {object: $object, supertype: $supertype}, let: {$test: = lower($supertype)}]
              - [color: {object: $object, color: $color}, let: {$test: {color: $color}}]
              - [ability: {object: $object, ability: $ability}, let: {$test: {has: = head($ability)}}]
              - [test: "'Creature' in $types", power: {object: $object, amount: $n}, let: {$test: {power: $n}}]
              - [test: "'Creature' in $types", toughness: {object: $object, amount: $n}, let: {$test: {toughness: $n}}]
              - [face_down: $object, let: {$test: face_down}]
        is: $traits
  then:
    - occurs:
        event: $event
        form: {stood: $object, serial: $form.serial, controller: $player, types: $types, subtypes: $subtypes, traits: $traits}

- define: had_subtype
  kind: filter
  takes: [stood]
  when:
    - each: {of: $value, is: $subtype}
    - any:
        - test: $subtype in listed($stood.subtypes)
        - [test: "'every creature type' in listed($stood.subtypes)", not: {subtype_of: $subtype}]

- define: had_trait
  kind: filter
  takes: [stood]
  when:
    - member: {of: $stood.traits, is: $trait}
    - test: head($trait) == head($value)
    - any:
        - test: $trait == $value
        - [test: head($value) == 'color', each: {of: = subject($value), is: $color}, test: $color == subject($trait)]
        - [test: "head($value) in ('power', 'toughness')", matches: {thing: = subject($trait), filter: = subject($value)}]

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
