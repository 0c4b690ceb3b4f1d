# Instructions, events, their replacements and what they trigger.
- version: 1

- {fact: doing, fields: [instruction, context], says: $instruction, quiet: yes}
- fact: supposed
  fields: [verb, things, number, kind, context]
  says: "suppose: $verb[ $number][ $kind][ $things]"
  told:
    verb=put: an effect puts $number $kind <number:counter|counters> on $things:list
    verb=remove: an effect removes $number $kind <number:counter|counters> from $things:list
    verb=damage: an effect deals $number damage to $things:list
    verb=draw: an effect has a player draw <number:a card|$number cards>
    verb=gain: an effect has a player gain $number life
    verb=enter: an effect puts $things:list onto the battlefield
    verb=bury: an effect puts $things:list into the graveyard
    verb=bounce: an effect returns $things:list to hand
    verb=turn up: a player chooses to turn $things:list face up
    verb=sacrifice|discard: an effect has a player $verb $things:list
    otherwise: an effect is about to $verb[ $things:list]
- {fact: suits, fields: [verb], says: it suits $verb, quiet: yes}
- {fact: proposes, fields: [event], says: $event, quiet: yes}
- {fact: expands, fields: [instructions, context, place], says: $instructions, quiet: yes}
- {fact: may_pick, fields: [value], says: $value may be chosen, quiet: yes}
- {fact: remark, fields: [text], says: $text, aside: yes}
- {fact: assumes, fields: [text], says: $text, aside: yes}

# The moment is proposed (it would happen), before (looking back) or after.
- {fact: moment, fields: [moment], says: $moment, quiet: yes}
- {fact: event, fields: [event], says: $event}
- {fact: occurs, fields: [event, form], says: $form, quiet: yes}
- {fact: entering, fields: [object], says: $object is entering, quiet: yes}
- fact: impossible
  fields: [event]
  says: it can't happen that $event
  told: $event:cant
# `part` keeps equal results of different events apart, so that their amounts add up.
- {fact: entails, fields: [event, part], says: $event, quiet: yes}
- {fact: follows_up, fields: [instructions, context], says: $instructions, quiet: yes}
# Each holds a base fact as a term: its type is the first key, which holds its first field.
- {fact: adds, fields: [fact], says: $fact, quiet: yes}
- {fact: drops, fields: [fact], says: $fact, quiet: yes}
- {fact: adjusts, fields: [fact, by, part], says: $fact, quiet: yes}

- {fact: would_apply, fields: [event, source, id, ability, context], says: $source applies, quiet: yes}
# `first` is done at once and `instead` after the batch. With no `becomes`, the event does not happen.
# `also` lists events that join the batch; with `once`, the effect applies to only one event of the batch.
# An effect follows `instead` one time for all events with the same `together`, their amounts added up.
# Lower ranks apply first: 0 self-replacement, 1 control, 2 copying, 3 those whose order can't matter, 4 the rest.
- fact: replaces
  fields: [event, source, id, ability, context, rank, becomes, first, instead, unless, optional, also, once, together]
  says: "$source replaces the event[, so that $becomes][; $instead]"
  told:
    ability=prevent: $event:would, but $source prevents that damage, or some of it
    instead: '$event:would, but $source replaces that with "$instead:steps"'
    becomes: a replacement effect of $source applies $becomes:outcome
    otherwise: $event:would, but because of $source that does not happen
- {fact: affected_player, fields: [event, player], says: it affects $player, quiet: yes}
- {fact: orders_replacements, fields: [event, player, rank], says: $player picks the order of the replacement effects}

- {fact: watches, fields: [word, looks, source, id, ability, pattern, context], says: "$source: $ability", quiet: yes}
- {fact: seen, fields: [word, looks, form], says: $form, quiet: yes}
- {fact: noticed, fields: [source, id, ability, context, form, pattern], says: $source sees that $form, quiet: yes}
- {fact: caused_by, fields: [form, patterns, context], says: it is caused by $patterns, quiet: yes}
- {fact: suppressed, fields: [source, id, form, by], says: $by keeps $source from triggering}
- {fact: would_trigger, fields: [source, id, ability, context, form, pattern], says: $source would trigger, quiet: yes}
- {fact: triggers_once, fields: [source, id, ability, context, form, forms], says: $source would trigger, quiet: yes}
- {fact: triggered_mana_ability, fields: [source, id], says: the trigger of $source is a mana ability}
- fact: triggered
  fields: [source, id, ability, context, mana_ability, again]
  says: $source triggers
  told: $source:source triggers
- {fact: state_triggered, fields: [source, id, ability, context, mana_ability], says: $source triggers}
- fact: near_miss
  fields: [source, id, form, reason]
  says: "$source did not trigger when $form: $reason"
  told: $source:source did not trigger when $form, since $reason
  aside: yes
- fact: stacks_triggers
  fields: [player, place]
  says: $player takes a turn at putting triggers on the stack
  told: $player's triggers go on the stack
- {fact: without_targets, fields: [source], says: the trigger of $source has no legal target}
- fact: removed_from_stack
  fields: [source]
  says: the trigger of $source is removed from the stack
  told: the trigger of $source has no legal target, so it is removed from the stack

- fact: state_based
  fields: [event]
  says: "as a state-based action, $event"
  told: as a state-based action, $event:event
- fact: state_based_choice
  fields: [instruction, context]
  says: "as a state-based action, $instruction"
  told: a state-based action calls for a choice
- fact: skipped
  fields: [step]
  says: the $step step is skipped
  told: the $step:step is skipped
- {fact: unpreventable, fields: [event], says: the damage can't be prevented}
- {fact: affected, fields: [object, changes, until, context], says: $object is to be changed, quiet: yes}

# Choices during a resolution, and what is done at once.
- {fact: on_offer, fields: [instruction], says: $instruction, quiet: yes}
- fact: must_be_possible
  fields: [instructions]
  says: a player may choose to $instructions only if that can be done
  told: 'a player may choose "$instructions:steps" only if that can be done'
- {fact: asked_of_several, fields: [instruction, context], says: $instruction, quiet: yes}
- {fact: in_step, fields: [instruction], says: the players take each step together}
- {fact: decided_in_turn, fields: [instruction], says: the players decide in turn and act together}
- {fact: asked_for_each, fields: [instructions], says: $instructions, quiet: yes}
- {fact: simultaneous, fields: [word, amount, apart], says: $word can be done to several at once, quiet: yes}
- {fact: all_at_once, fields: [instructions], says: it is done for all of them at once}

- {fact: has_applied, fields: [source, id], says: $source has replaced the event, quiet: yes}
- {fact: had_its_chance, fields: [source, id], says: $source does not replace the event again}
- {fact: left_as_it_was, fields: [object], says: $object is last known as it was before these events}
- {fact: many_rounds, fields: [instructions, times, context, own_words], says: something is to be done $times times, quiet: yes}
- {fact: in_one_round, fields: [instruction], says: nothing could tell those rounds apart, quiet: yes}
