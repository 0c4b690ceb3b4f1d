- version: 1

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
    - let:
        $back: >-
          = head($pattern) in ('dies', 'leaves', 'sacrificed', 'destroyed', 'countered', 'loses_game')
          or head($pattern) in ('exploits', 'comes_off', 'phases_out', 'day_turns')
          or (head($pattern) == 'moves' and ($together or $pattern.from in ('battlefield', 'graveyard')
          or ($pattern.to in ('hand', 'library') and $pattern.from not in ('hand', 'library') and subject($pattern) != 'self')))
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
    - test: subject($pattern) != 'self' or subject($form) == $context.self
    - let: {$knowing: "= bind($context, $form)"}
    - holds: {condition: {fits: $form, pattern: $pattern}, in: $knowing}
    - test: $ability.chapter == null or $form.place in listed($ability.chapter)
  then:
    - noticed: {source: $source, id: $id, ability: $ability, context: $knowing, form: $form, pattern: $pattern}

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

- rule: intervening-if
  cites: 603.4
  says: An ability with an "if" after its event triggers only if that is true as the event happens.
  when:
    - may_trigger: {source: $source, id: $id, ability: $ability, context: $context, form: $form, pattern: $pattern}
    - test: $ability.if != null
    - any: [moment: after, test: "heads($ability.if) == ('check',)"]
    - holds: {condition: $ability.if, in: $context}
  then:
    - would_trigger: {source: $source, id: $id, ability: $ability, context: $context, form: $form, pattern: $pattern}

- rule: intervening-if-after-looking-back
  cites: 603.4
  says: An ability with an "if" after its event triggers only if that is true once the event has happened.
  when:
    - looked_back: {source: $source, id: $id, ability: $ability, context: $context}
    - any: [test: "heads($ability.if) == ('check',)", holds: {condition: $ability.if, in: $context}]
  then:
    - condition_met: {source: $source, id: $id, ability: $ability, context: $context}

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

- rule: once-for-each-occurrence
  cites: 603.2c
  says: An ability triggers once for each occurrence within an event.
  when:
    - would_trigger: {source: $source, id: $id, ability: $ability, context: $context, form: $form}
    - occasion: {source: $source, id: $id, form: $form, occasion: $form}
  then:
    - occasioned: {source: $source, id: $id, ability: $ability, context: $context, form: $form, forms: [$form]}

- rule: once-for-one-or-more
  cites: 603.2c
  says: An ability that watches for "one or more" triggers once for all that happen together.
  when:
    - would_trigger: {source: $source, id: $id, ability: $ability, context: $context, form: $form}
    - occasion: {source: $source, id: $id, form: $form, occasion: $occasion}
    - test: $occasion != $form
    - collect: {of: $other, where: [occasion: {source: $source, id: $id, form: $other, occasion: $occasion}], is: $all}
    - test: $all[0] == $form
    - collect: {of: = subject($other), where: [member: {of: $all, is: $other}], is: $objects}
    - sum: {of: = $other.amount or 1, where: [member: {of: $all, is: $other}], is: $amount}
  then:
    - occasioned:
        source: $source
        id: $id
        ability: $ability
        context: = but($context, 'object', $objects, 'amount', $amount)
        form: $form
        forms: $all

- rule: no-limit
  when:
    - occasioned: {source: $source, id: $id, ability: $ability, context: $context, form: $form, forms: $forms}
    - test: $ability.times_a_turn == null
    - not: {effect: {id: $id, once: yes}}
  then:
    - triggers_once: {source: $source, id: $id, ability: $ability, context: $context, form: $form, forms: $forms}

- rule: only-so-often-each-turn
  cites: [603.2, 603.7b]
  says: An ability with a limit, and a delayed one that triggers just once, stops triggering at that limit.
  when:
    - occasioned: {source: $source, id: $id, ability: $ability, context: $context, form: $form, forms: $forms}
    - any: [test: $ability.times_a_turn, effect: {id: $id, once: yes}]
    - count: {where: [happened: {word: triggers, event: {triggers: $source, id: $id}}], is: $used}
    - collect: {of: $other, where: [occasioned: {source: $source, id: $id, form: $other}], is: $all}
    - member: {of: $all, is: $form, place: $place}
    - test: $used + $place < ($ability.times_a_turn or 1)
  then:
    - triggers_once: {source: $source, id: $id, ability: $ability, context: $context, form: $form, forms: $forms}

- rule: do-this-only-once
  when:
    - doing: {instruction: {once_this_turn: _}, context: $context}
    - stacked: {object: $context.stack_object, source: $source, id: $id}
  then:
    - proposes: {event: {did_once: $source, id: $id, player: $context.you}}

- rule: done-for-the-turn
  cites: 603.2h
  says: What may be done only once each turn stops triggering when it has been done.
  when: [happened: {word: did_once, event: {did_once: $source, id: $id}}]
  then: [done_for_the_turn: {source: $source, id: $id}]

- rule: triggers
  when:
    - triggers_once: {source: $source, id: $id, ability: $ability, context: $context}
    - count: {where: [triggered_mana_ability: {source: $source, id: $id}], is: $mana}
  then:
    - triggered: {source: $source, id: $id, ability: $ability, context: $context, mana_ability: = $mana > 0}

- rule: delayed-trigger-is-spent
  cites: 603.7b
  says: A delayed trigger with no stated duration triggers only once.
  when: [event: {event: {triggers: _, id: $id}}, effect: {id: $id, once: yes}]
  then: [drops: {fact: {effect: $id}}]

- rule: reflexive-trigger
  cites: 603.12
  says: A "when you do" ability triggers at once from what was done during the resolution.
  when:
    - doing: {instruction: {trigger: $instructions, for: $things}, context: $context}
    - each: {of: = $things or 'you', in: $context, is: $occasion}
  then:
    - triggered:
        source: $context.self
        id: reflexive
        ability: {do: $instructions}
        context: = but($context, 'occasion', $occasion)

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

- rule: trigger-sets-off-another
  cites: 603.3b
  says: An ability that triggers on another's triggering goes on the stack after that one.
  when:
    - stacking: {object: $trigger, id: $id, context: $context}
    - watches: {word: set_off}
    - test: head($context.event) == 'enters' and $id != 'reflexive'
  then:
    - proposes: {event: {set_off: $trigger, other: = subject($context.event), player: $context.you}}
