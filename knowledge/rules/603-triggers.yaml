- version: 2

- rule: seen-looking-back
  cites: 603.10a
  says: Abilities that watch for something leaving look at the game as it was just before.
  when:
    - the event is seen from just before
    - an event counts as $form
  then:
    - abilities see, looking back, that $form

- rule: event-matches
  cites: 603.2
  says: An ability triggers whenever an event matches its trigger event.
  when:
    - $trigger is watching as $event happens
    - $event matches what $trigger watches for
    - any:
        - $trigger does not have a chapter
        - the ordinal of $event is among the chapters of $trigger
  then:
    - $trigger sees its event

- rule: first-time-is-the-whole-event
  cites: [603.2c, 700.1]
  says: When "one or more" things happen together for the first time in a turn, each is part of that first time.
  when:
    - $trigger sees its event
    - $another happens together with the first event of $trigger
  then:
    - $trigger also sees $another

- rule: intervening-if
  cites: 603.4
  says: An ability with an "if" after its event triggers only if that is true as the event happens.
  when:
    - the event of $trigger has happened
    - $trigger has a condition
    - any:
        - the event has just happened
        - the if of $trigger is about objects alone
    - the condition of $trigger holds
  then:
    - $trigger would trigger

- rule: intervening-if-after-looking-back
  cites: 603.4
  says: An ability with an "if" after its event triggers only if that is true once the event has happened.
  when:
    - $trigger saw its event by looking back
    - any:
        - the if of $trigger is about objects alone
        - the condition of $trigger holds
  then:
    - the condition of $trigger is met

- rule: once-for-each-occurrence
  cites: 603.2c
  says: An ability triggers once for each occurrence within an event.
  when:
    - $trigger would trigger
    - the occasion of $trigger is the event of $trigger
  then:
    - $trigger has an occasion to trigger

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
    - collect: {of: $other.to, where: [member: {of: $all, is: {deals_damage: _, whole: $other}}], is: $hit}
  then:
    - occasioned:
        source: $source
        id: $id
        ability: $ability
        context: = but($context, 'object', $objects, 'amount', $amount, 'to', $hit if len($hit) > 1 else $context.to)
        form: $form
        forms: $all

- rule: only-so-often-each-turn
  cites: [603.2, 603.7b]
  says: An ability with a limit, and a delayed one that triggers just once, stops triggering at that limit.
  when:
    - $trigger has an occasion to trigger
    - any:
        - $trigger has a limit
        - $trigger works only once
    - $used is the number of ways in which:
        - earlier this turn $trigger triggers
    - $trigger has $earlier occasions before this one
    - $limit is the limit of $trigger or else 1
    - $used plus $earlier is less than $limit
  then:
    - $trigger is within its limits

- rule: done-for-the-turn
  cites: 603.2h
  says: What may be done only once each turn stops triggering when it has been done.
  when:
    - earlier this turn $trigger does what it may do only once
  then:
    - what $trigger offers once a turn has been done

- rule: delayed-trigger-is-spent
  cites: 603.7b
  says: A delayed trigger with no stated duration triggers only once.
  when:
    - $trigger triggers
    - $trigger works only once
  then:
    - $trigger is over

- rule: reflexive-trigger
  cites: 603.12
  says: A "when you do" ability triggers at once from what was done during the resolution.
  when:
    - a player is told to "a trigger for each of $things to $instructions"
    - $things or else "you" names $occasion
  then:
    - a reflexive trigger to $instructions goes off for $occasion

- rule: state-trigger
  cites: 603.8
  says: A state trigger goes off as soon as its state holds, and not again until it has left the stack.
  when:
    - $effect says "when $condition, something"
    - $condition holds
    # A state that speaks of a choice that was never made is undefined (607.5a).
    - any:
        - not: $condition mentions "what was chosen for this"
        - each: {of: chosen, in: $effect_context, is: $_choice}
    - not:
        - $other_effect of the source of $effect has triggered and waits
        - the place of $other_effect is the place of $effect
    - not:
        - $other_effect of the source of $effect is on the stack as $object
        - the place of $other_effect is the place of $effect
        - $object is in some zone
  then:
    - $effect triggers on a state

- rule: active-player-stacks-first
  cites: [603.3b, 603.3]
  says: Waiting triggers go on the stack player by player, the active player's first, each in an order of their choosing.
  when:
    - $trigger has triggered and waits
    - $player is the controller of $trigger
    - $player sits $n places after the active player
    - $player has not lost
  then:
    - $player puts triggers on the stack in place $n

- rule: trigger-without-targets
  cites: 603.3d
  says: A trigger for which no legal choice can be made is removed from the stack.
  when:
    - the trigger of $source has no legal target
  then:
    - the trigger of $source is removed from the stack

- rule: trigger-sets-off-another
  cites: 603.3b
  says: An ability that triggers on another's triggering goes on the stack after that one.
  when:
    - stacking: {object: $trigger, id: $id, context: $context}
    - watches: {word: set_off}
    - test: head($context.event) == 'enters' and $id != 'reflexive'
  then:
    - proposes: {event: {set_off: $trigger, other: = subject($context.event), player: $context.you}}

- table: triggers-that-look-back
  cites: ["603.10", 603.10d]
  says: Abilities that watch for these are checked against the game as it was just before the event.
  sentence: an ability that watches for $word looks back in time
  columns: [word]
  rows: [dies, leaves, sacrificed, destroyed, exploits, phases_out, comes_off, countered, loses_game, day_turns,
         changes_control]

- table: moves-that-look-back
  cites: 603.10a
  says: So are abilities that watch for a card leaving one of these zones.
  sentence: an ability that watches for a card leaving $zone looks back in time
  columns: [zone]
  rows: [battlefield, graveyard]

- rule: a-step-begins
  cites: 603.2b
  says: As a step begins, the abilities that wait for it trigger.
  explains:
    - $trigger has triggered
  when:
    - the cause of $trigger is that the $step step of a player begins

- rule: controlled-as-it-triggered
  cites: [603.3a, 113.8]
  says: A trigger belongs to whoever controlled its source as it triggered, and not to the owner.
  explains:
    - $trigger has triggered
  when:
    - not: $trigger is a delayed trigger
    - $owner owns the source of $trigger
    - the controller of $trigger is not $owner

- rule: each-instance-triggers
  cites: 113.2c
  says: Each instance of an ability works by itself.
  explains:
    - $trigger has triggered
  when:
    - $trigger is one of several instances

- rule: delayed-trigger-of-a-spell
  cites: 603.7d
  says: A delayed trigger that a spell made has that spell's source and controller.
  explains:
    - $trigger has triggered
  when:
    - $trigger is a delayed trigger
    - the source of $trigger fits "spell"

- rule: delayed-trigger-of-an-ability
  cites: 603.7e
  says: A delayed trigger that an ability made has that ability's source and controller.
  explains:
    - $trigger has triggered
  when:
    - $trigger is a delayed trigger
    - there is the source of $trigger
    - not: the source of $trigger fits "spell"

- rule: phasing-out-looks-back
  cites: 603.10b
  says: An ability that watches for phasing out is checked as things stood just before.
  explains:
    - $trigger has triggered
  when:
    - the word for the cause of $trigger is "phases_out"

- rule: countering-looks-back
  cites: 603.10e
  says: An ability that watches for a spell being countered is checked as things stood just before.
  explains:
    - $trigger has triggered
  when:
    - the word for the cause of $trigger is "countered"

- rule: losing-looks-back
  cites: [603.9, 603.10f]
  says: An ability that watches for a player losing sees every way of losing, as things stood just before.
  explains:
    - $trigger has triggered
  when:
    - the word for the cause of $trigger is "loses_game"
