- version: 1

# `looks` is the moment at which an ability is checked: before the event, or after it.
- rule: ability-watches
  when:
    - in_force: {ability: {whenever: $patterns, whole: $ability}, source: $source, id: $id, context: $context}
    - member: {of: $patterns, is: $pattern}
    - let:
        $back: >-
          = head($pattern) in ('dies', 'leaves', 'sacrificed', 'destroyed', 'countered', 'loses_game', 'exploits')
          or (head($pattern) == 'moves' and ($pattern.from in ('battlefield', 'graveyard') or $pattern.to in ('hand', 'library')))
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

- rule: seen-looking-back
  cites: 603.10a
  says: Abilities that watch for something leaving look at the game as it was just before.
  when: [moment: before, occurs: {form: $form}]
  then: [seen: {word: = head($form), looks: before, form: $form}]

- rule: event-matches
  cites: 603.2
  says: An ability triggers whenever an event matches its trigger event.
  when:
    - seen: {word: $word, looks: $looks, form: $form}
    - watches: {word: $word, looks: $looks, source: $source, id: $id, ability: $ability, pattern: $pattern, context: $context}
    - holds: {condition: {fits: $form, pattern: $pattern}, in: $context}
    - test: $ability.chapter == null or $form.place in listed($ability.chapter)
  then:
    - noticed: {source: $source, id: $id, ability: $ability, context: "= bind($context, $form)", form: $form}

- rule: kept-from-triggering
  cites: 101.2
  says: An effect may say that an event causes no abilities to trigger.
  when:
    - noticed: {source: $source, id: $id, form: $form}
    - in_force: {ability: {never_triggers: $patterns, of: $whose}, source: $by, context: $context}
    - matches: {thing: $source, filter: $whose, in: $context}
    - caused_by: {form: $form, patterns: $patterns, context: $context}
  then:
    - suppressed: {source: $source, id: $id, form: $form, by: $by}

# The event behind a trigger counts under each of its names: dying is also leaving the battlefield.
- rule: cause-fits
  when:
    - noticed: {form: $form}
    - any:
        - in_force: {ability: {never_triggers: $patterns}, context: $context}
        - in_force: {ability: {triggers_again: $patterns}, context: $context}
    - occurs: {form: $other}
    - test: $other.serial == $form.serial
    - member: {of: $patterns, is: $pattern}
    - holds: {condition: {fits: $other, pattern: $pattern}, in: $context}
  then:
    - caused_by: {form: $form, patterns: $patterns, context: $context}

- rule: would-trigger
  when:
    - noticed: {source: $source, id: $id, ability: $ability, context: $context, form: $form}
    - test: $ability.if == null
    - not: {suppressed: {source: $source, id: $id, form: $form}}
  then:
    - would_trigger: {source: $source, id: $id, ability: $ability, context: $context, form: $form}

- rule: intervening-if
  cites: 603.4
  says: An ability with an "if" after its event triggers only if that is true as the event happens.
  when:
    - noticed: {source: $source, id: $id, ability: $ability, context: $context, form: $form}
    - test: $ability.if != null
    - not: {suppressed: {source: $source, id: $id, form: $form}}
    - holds: {condition: $ability.if, in: $context}
  then:
    - would_trigger: {source: $source, id: $id, ability: $ability, context: $context, form: $form}

- rule: once-for-each-occurrence
  cites: 603.2c
  says: An ability triggers once for each occurrence within an event.
  when:
    - would_trigger: {source: $source, id: $id, ability: $ability, context: $context, form: $form}
    - test: $ability.batched == null and $ability.times_a_turn == null
    - not: {effect: {id: $id, once: yes}}
  then:
    - triggers_once: {source: $source, id: $id, ability: $ability, context: $context, form: $form}

- rule: once-for-one-or-more
  cites: 603.2c
  says: An ability that watches for "one or more" triggers once for all that happen together.
  when:
    - would_trigger: {source: $source, id: $id, ability: {whenever: _, batched: yes, times_a_turn: null, whole: $ability}, context: $context, form: $form}
    - collect:
        of: $other
        where:
          - would_trigger: {source: $source, id: $id, form: $other}
          - test: head($form) != 'deals_damage' or $other.to == $form.to
        is: $all
    - test: $all[0] == $form
    - collect: {of: = subject($other), where: [member: {of: $all, is: $other}], is: $objects}
    - sum: {of: = $other.amount or 1, where: [member: {of: $all, is: $other}], is: $amount}
  then:
    - triggers_once:
        source: $source
        id: $id
        ability: $ability
        context: = but($context, 'object', $objects, 'amount', $amount)
        form: $form

- rule: only-so-often-each-turn
  cites: [603.2h, 603.7b]
  says: An ability with a limit, and a delayed one that triggers just once, stops triggering at that limit.
  when:
    - would_trigger: {source: $source, id: $id, ability: $ability, context: $context, form: $form}
    - any: [test: $ability.times_a_turn, [test: $ability.batched == null, effect: {id: $id, once: yes}]]
    - count: {where: [happened: {word: triggers, event: {triggers: $source, id: $id}}], is: $used}
    - collect: {of: $other, where: [would_trigger: {source: $source, id: $id, form: $other}], is: $all}
    - member: {of: $all, is: $form, place: $place}
    - test: $used + $place < ($ability.times_a_turn or 1) and not ($ability.batched and $place > 0)
  then:
    - triggers_once: {source: $source, id: $id, ability: $ability, context: $context, form: $form}

- rule: triggers
  when:
    - triggers_once: {source: $source, id: $id, ability: $ability, context: $context}
    - count: {where: [triggered_mana_ability: {source: $source, id: $id}], is: $mana}
  then:
    - triggered: {source: $source, id: $id, ability: $ability, context: $context, mana_ability: = $mana > 0}

- rule: triggers-an-additional-time
  cites: 603.2d
  says: Each effect that makes an ability trigger an additional time adds one more trigger.
  when:
    - triggers_once: {source: $source, id: $id, ability: $ability, context: $context, form: $form}
    - in_force: {ability: {triggers_again: $patterns, of: $whose}, source: $by, id: $by_id, context: $theirs}
    - test: not is_number($id) and $ability.times_a_turn == null
    - matches: {thing: $source, filter: $whose, in: $theirs}
    - exists:
        - would_trigger: {source: $source, id: $id, form: $cause}
        - test: $cause == $form or $ability.batched
        - any: [test: not $patterns, caused_by: {form: $cause, patterns: $patterns, context: $theirs}]
    - count: {where: [triggered_mana_ability: {source: $source, id: $id}], is: $mana}
  then:
    - triggered: {source: $source, id: $id, ability: $ability, context: $context, mana_ability: = $mana > 0, again: [$by, $by_id]}

- rule: delayed-trigger-is-spent
  cites: 603.7b
  says: A delayed trigger with no stated duration triggers only once.
  when: [event: {event: {triggers: _, id: $id}}, effect: {id: $id, once: yes}]
  then: [drops: {fact: {effect: $id}}]

- rule: reflexive-trigger
  cites: 603.12
  says: A "when you do" ability triggers at once from what was done during the resolution.
  when: [doing: {instruction: {trigger: $instructions}, context: $context}]
  then: [triggered: {source: $context.self, id: reflexive, ability: {do: $instructions}, context: $context}]

- rule: state-trigger
  cites: 603.8
  says: A state trigger goes off as soon as its state holds, and not again until it has left the stack.
  when:
    - in_force: {ability: {when: $condition, whole: $ability}, source: $source, id: $id, context: $context}
    - holds: {condition: $condition, in: $context}
    - not: {waiting: {source: $source, id: $id}}
    - not: [stacked: {object: $trigger, source: $source, id: $id}, zone: $trigger]
  then:
    - state_triggered: {source: $source, id: $id, ability: $ability, context: $context}

- rule: active-player-stacks-first
  cites: 603.3b
  says: Waiting triggers go on the stack player by player, the active player's first, each in an order of their choosing.
  when:
    - waiting: {context: $context}
    - seat: {player: $context.you, place: $seat}
    - not: {lost: $context.you}
    - turn: {player: $active}
    - seat: {player: $active, place: $first}
    - count: {where: [seat: $_player], is: $seats}
  then:
    - stacks_triggers: {player: $context.you, place: = ($seat - $first) % $seats}

- rule: trigger-without-targets
  cites: 603.3d
  says: A trigger for which no legal choice can be made is removed from the stack.
  when: [without_targets: $source]
  then: [removed_from_stack: $source]
