- version: 2

- rule: replacement-effect-applies
  cites: 614.1a
  says: An effect that says "instead" watches for an event, and replaces it before it happens.
  when:
    - the event is about to happen
    - $effect says "if $pattern, instead ..."
    - $event counts as $form
    - $form matches $pattern
  then:
    - $effect applies to $event seen as $form

- rule: one-chance-to-replace
  cites: 614.5
  says: A replacement effect applies to an event only once, and not again to whatever that event becomes.
  when:
    - $effect has replaced the event
  then:
    - $effect does not replace the event again

- rule: next-time-is-used-up
  cites: 614.3
  says: An effect on the next time that something would happen ends when it is applied.
  when:
    - $effect replaces $event
    - the effect numbered the place of $effect works once
    - not: $effect reads "prevent it when something"
  then:
    - $event uses up the effect numbered the place of $effect

- rule: do-something-else
  cites: 614.6
  says: A replaced event never happens; what replaces it happens in its place.
  when:
    - $effect applies to $event
    - the new amount of $effect is nothing
    - $effect does not have a new zone
    - not: $effect is an offer to mill more cards than there are
  cases:
    - when:
        - $event is that something deals damage to $recipient
        - $effect reads "if anything deals damage, instead ..."
      then:
        - $effect replaces the event
        - the replacement carries out the instead text of $effect once for all that happens to $recipient
    - then:
        - $effect replaces the event
        - the replacement carries out the instead text of $effect

- rule: another-amount
  cites: [614.6, 614.16]
  says: The event happens with the changed amount, and is now the work of an effect even if it began as a cost.
  when:
    - $effect applies to $event
    - $effect has a new amount
    - the new amount of $effect comes to $n
  cases:
    - when:
        - $event is that $drawer draws a card
      then:
        - $effect replaces the event
        - the replacement carries out "$drawer draws $n cards"
        - the replacement carries out the instead text of $effect
    - then:
        - $effect replaces the event
        - instead only $n of it happens, as the work of an effect
        - the replacement carries out the instead text of $effect

- rule: another-zone
  cites: 614.6
  says: The object goes to the other zone.
  when:
    - $effect applies to $event
    - $zone is the new zone of $effect
    - there is $zone
    - $zone is not the destination of $event
    - $owner owns the subject of $event
    - let: {$key: = 'to' if $event.moves else 'goes_to'}
  then:
    - replaces:
        with: $effect
        event: $event
        context: = but($effect_context, 'became', term($event.moves, $event.becomes)) if $event.moves else $effect_context
        rank: 4
        becomes: >-
          = but($event, $key, $zone, 'position', $effect_ability.position, 'counters', null, 'face_down', null,
          'source', $effect_source if $event.moves else $event.source, 'player', $owner if $event.moves else $event.player)
        optional: $effect_ability.optional
    - the replacement carries out the instead text of $effect

- rule: damage-is-redirected
  cites: 614.9
  says: Redirected damage is dealt to the other permanent or player, if that is still there to take it.
  when:
    - something deals $dealt damage to $recipient
    - $effect says "when $pattern, it is dealt to $things instead"
    - the event matches $pattern
    - $effect takes note of the event
    - $things names $other
    - any:
        - all:
            - $other is a player
            - $other has not lost
        - all:
            - $other is on the battlefield
            - $other fits "creature, player, planeswalker or battle"
    - $other is not $recipient
    - $effect can stop $moved of $dealt damage
  cases:
    - when:
        - $dealt is more than $moved
      then:
        - $effect replaces the event
        - instead only $dealt minus $moved of it happens
        - the other $moved damage is dealt to $other
        - that uses up $moved of the shield of $effect
    - then:
        - $effect replaces the event
        - instead its recipient is $other
        - that uses up $moved of the shield of $effect

- rule: more-tokens-as-well
  cites: [614.1a, 614.16]
  says: The added tokens are created along with the others, and in the same way.
  when:
    - event: {event: {creates: _, whole: $event}}
    - in_force: {ability: {also_creates: $pattern, token: $token, whole: $ability}, source: $source, id: $id, context: $theirs}
    - occurs: {event: $event, form: $form}
    - holds: {condition: {fits: $form, pattern: $pattern}, in: $theirs}
    - let: {$context: "= bind($theirs, $form)"}
    - amount: {of: {natural: $ability.count}, in: $context, is: $n}
    - each: {of: {token_face: $token}, in: $context, is: $face}
  then:
    - replaces:
        event: $event
        source: $source
        id: $id
        ability: $ability
        context: $context
        rank: 4
        becomes: $event
        also: = but($event, 'creates', $face, 'amount', $n, 'attached_to', null, 'by_effect', 'yes')
        once: = null if $ability.count.that else 'yes'

- rule: other-tokens-instead
  cites: [614.1a, 614.16]
  says: As many of each of the other tokens are created, in the same way as the first would have been.
  when:
    - event: {event: {creates: _, whole: $event}}
    - in_force: {ability: {creates_instead: $pattern, whole: $ability}, source: $source, id: $id, context: $context}
    - occurs: {event: $event, form: $form}
    - holds: {condition: {fits: $form, pattern: $pattern}, in: $context}
    - collect:
        of: = but($event, 'creates', $face, 'by_effect', 'yes')
        where: [member: {of: $ability.tokens, is: $token}, each: {of: {token_face: $token}, in: $context, is: $face}]
        is: $others
  then:
    - replaces:
        {event: $event, source: $source, id: $id, ability: $ability, context: $context, rank: 4, also: $others,
         optional: $ability.optional}

- rule: regenerates-every-time
  cites: 701.19b
  says: A static ability that regenerates replaces each destruction, unless the permanent can't be regenerated.
  when:
    - $object is destroyed
    - the event is not beyond regeneration
    - $effect says "$filter regenerates whenever it would be destroyed"
    - $object fits $filter
    - not: it is prohibited that $object regenerates
  then:
    - $effect replaces the event
    - instead $object regenerates

- rule: as-it-is-turned-face-up
  cites: [614.1e, 708.11]
  says: What is done "as it is turned face up" is done at once, and does not use the stack.
  when:
    - $object is turned face up
    - $effect of $object says "as it is turned face up, $instructions"
    - $effect takes note of the event
  then:
    - $instructions are followed

- rule: more-cards-are-milled
  cites: [614.1a, 614.7]
  says: An instruction to mill one or more cards is followed with the changed number.
  when:
    - $effect watches actions and says "$who mills $more cards in place of that amount"
    - $player is told to "mill $amount cards"
    - $player fits $who
    - $amount comes to $old
    - $old is more than 0
    - $more comes to $n where that amount is $old
  then:
    - $effect has the player "mill $n cards" instead

- rule: exploring-is-doubled
  cites: [614.1a, 614.5]
  says: Each such effect doubles how many times the permanent explores, and does not apply to its own result.
  when:
    - $effect watches actions and says "$who explores twice in place of once"
    - the instruction is for $object alone to explore $n times
    - $object fits $who
    - $twice is 2 times $n
  then:
    - $effect has $object explore $twice times instead

- rule: conniving-starts-with-a-draw
  cites: [614.1a, 614.5]
  says: Each such effect puts one draw before the conniving, and does not apply to its own result.
  when:
    - $effect watches actions and says "you draw a card before $who connives"
    - the instruction is for $object alone to do $action, which is to connive, after $steps
    - $object fits $who
  then:
    - $effect has its controller draw between $steps and $action

- rule: proliferating-is-doubled
  cites: [614.1a, 614.5]
  says: Each such effect doubles how many times the player proliferates, and does not apply to its own result.
  when:
    - $effect watches actions and says "$who proliferates twice in place of once"
    - any:
        - all:
            - $player is told to "proliferate"
            - $n is 1
        - $player is told to "proliferate $n times"
    - not: the action is doubled already
    - $player fits $who
    - $twice is 2 times $n
  then:
    - $effect has the player "proliferate $twice times" instead
