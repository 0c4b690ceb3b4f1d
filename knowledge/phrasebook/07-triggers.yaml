# Triggered abilities, from watching for an event to going on the stack. A `$trigger` is one ability with one event.
- version: 2

- sentence: $trigger watches for[ anything like] $pattern
  if:
    - $like!: [watches: {with: $trigger, word: $pattern_word, pattern: $pattern}]
    - $like?: [watches: {word: $pattern_word}]
- sentence: abilities see, <view>, that $form
  if: [seen: {word: $form_word, looks: $view, form: {like: $form, whole: $an_event}}]
  then: [seen: {word: = head($form), looks: $view, form: $form}]
- sentence: $trigger is watching as $event happens
  if:
    - seen: {word: $word, looks: $looks, form: $event}
    - watches: {with: $trigger, word: $word, looks: $looks}
    - test: subject($trigger_pattern) != 'self' or subject($event) == $trigger_context.self
    - let: {$trigger_form: $event, $next_trigger_context: "= bind($trigger_context, $event)"}
- {sentence: "$trigger[ of $source] sees its event", is: [noticed: {with: $trigger}]}
- sentence: $another happens together with the first event of $trigger
  if:
    - test: $trigger_ability.batched and $trigger_pattern.nth != null
    - seen: {word: = head($trigger_form), form: $another}
    - test: $trigger_pattern.player == null or $trigger_pattern.together or $another.player == $trigger_form.player
    - holds: {condition: {fits: $another, pattern: "= but($trigger_pattern, 'nth', null)"}, in: $trigger_context}
- sentence: $trigger also sees $another
  then: [noticed: {with: $trigger, form: $another, context: "= bind($trigger_context, $another)"}]
- {sentence: the event of $trigger has happened, if: [may_trigger: {with: $trigger}], means: And nothing has stopped it.}
- {sentence: the if of $trigger is about objects alone, if: [test: "heads($trigger_ability.if) == ('check',)"]}
- {sentence: $trigger saw its event by looking back, if: [looked_back: {with: $trigger}]}
- {sentence: the condition of $trigger is met, then: [condition_met: {with: $trigger}]}
- {sentence: "$trigger[ of $source] would trigger", is: [would_trigger: {with: $trigger}]}
- {sentence: the occasion of $trigger is $occasion, if: [occasion: {with: $trigger, occasion: $occasion}]}
- sentence: $trigger has an occasion to trigger
  if: [occasioned: {with: $trigger}]
  then: [occasioned: {with: $trigger, forms: [$trigger_form]}]
- sentence: $trigger has $n occasions before this one
  if:
    - collect: {of: $other, where: [occasioned: {source: $trigger_source, id: $trigger_id, form: $other}], is: $all}
    - member: {of: $all, is: $trigger_form, place: $n}
- {sentence: $trigger is within its limits, is: [triggers_once: {with: $trigger}]}
- {sentence: what $effect offers once a turn has been done, is: [done_for_the_turn: {with: $effect}]}
- sentence: $trigger[ of $source] has triggered[ once more because of $other][ as a mana ability]
  if:
    - $other!: [triggered: {with: $trigger, mana_ability: $ability}]
    - $other?: [triggered: {with: $trigger, mana_ability: $ability, again: [$other, _]}]
- {sentence: "$effect[ of $source] has triggered and waits", if: [waiting: {with: $effect}]}
- {sentence: $effect triggers on a state, then: [state_triggered: {with: $effect}]}
- {sentence: $trigger is a triggered mana ability, is: [triggered_mana_ability: {with: $trigger}]}
- sentence: a reflexive trigger to $instructions goes off for $occasion
  then:
    - triggered:
        {source: $the_context.self, id: reflexive, ability: {do: $instructions}, context: "= but($the_context, 'occasion', $occasion)"}
- {sentence: $player puts triggers on the stack in place $n, then: [stacks_triggers: {player: $player, place: $n}]}

- sentence: $patterns cause[ some occurrence of] $trigger
  if:
    - $of!: [caused_by: {form: $trigger_form, patterns: $patterns, context: $patterns_context}]
    - $of?:
        - member: {of: $trigger_forms, is: $each}
        - caused_by: {form: $each, patterns: $patterns, context: $patterns_context}
- {sentence: $object keeps $trigger from triggering, is: [suppressed: {with: $trigger, by: $object}]}
- sentence: $effect makes $trigger trigger once more
  then:
    - given: [count: {where: [triggered_mana_ability: {with: $trigger}], is: $mana}]
    - triggered: {with: $trigger, mana_ability: = $mana > 0, again: [$effect_source, $effect_id]}
- sentence: $trigger[ of $source] does not trigger when $form[ because $reason]
  is: [near_miss: {with: $trigger, form: $form, reason: $reason}]
- sentence: $form only resembles that <event> because $reason
  then: [resembles: {form: $form, other: "= recast($form, $event_word, subject($event))", reason: $reason}]
- {noun: the event of $trigger, is: $trigger_form}
- {noun: the cause of $effect, is: $effect_context.event, means: The event that made it trigger.}
- {noun: what $trigger watches for, is: $trigger_pattern}
- {event: $effect triggers, is: {triggers: $effect_source, id: $effect_id}}
- {event: $effect does what it may do only once, is: {did_once: $effect_source, id: $effect_id}}
- sentence: the ability that $object is using came with $grant
  if:
    - collect:
        of: $top
        where:
          - stacked: {object: $top, source: $object}
          - zone: {object: $top, zone: stack}
          - not: [zone: {object: $above, zone: stack}, test: arrival($above) > arrival($top)]
        is: $tops
    - each: {of: acquisition, in: {self: $object, stack_object: "= $tops[0]"}, is: $grant}
  means: It is not printed on the object, but was given by that effect or copy effect.
- {sentence: $trigger is a delayed trigger, if: [test: is_number($trigger_id)]}
- sentence: $trigger is one of several instances
  if: [has_ability: {object: $trigger_source, ability: $trigger_ability, id: $other}, test: $other != $trigger_id]
