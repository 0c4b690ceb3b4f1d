- version: 1

- rule: replacement-effect-applies
  cites: 614.1a
  says: An effect that says "instead" watches for an event, and replaces it before it happens.
  when:
    - moment: proposed
    - in_force: {ability: {if_would: $pattern, whole: $ability}, source: $source, id: $id, context: $context}
    - occurs: {event: $event, form: $form}
    - holds: {condition: {fits: $form, pattern: $pattern}, in: $context}
  then:
    - would_apply:
        event: $event
        source: $source
        id: $id
        ability: $ability
        context: = but(bind($context, $form), 'object', $event.moves or subject($form))

- rule: one-chance-to-replace
  cites: 614.5
  says: A replacement effect applies to an event only once, and not again to whatever that event becomes.
  when: [has_applied: {source: $source, id: $id}]
  then: [had_its_chance: {source: $source, id: $id}]

- rule: do-something-else
  cites: 614.6
  says: A replaced event never happens; what replaces it happens in its place.
  when:
    - would_apply: {ability: $ability, event: $event, source: $source, id: $id, context: $context}
    - test: $ability.amount == null and $ability.goes_to == null
  then:
    - replaces:
        event: $event
        source: $source
        id: $id
        ability: $ability
        context: $context
        rank: 4
        instead: $ability.instead
        optional: $ability.optional
        together: = $event.to if head($event) == 'deals_damage' and $ability.if_would.deals_damage == 'anything' else null

- rule: another-amount
  cites: [614.6, 614.16]
  says: The event happens with the changed amount, and is now the work of an effect even if it began as a cost.
  when:
    - would_apply: {ability: $ability, event: $event, source: $source, id: $id, context: $context}
    - test: $ability.amount != null
    - amount: {of: $ability.amount, in: $context, is: $n}
    - let: {$drawing: = head($event) == 'draws'}
    - let: {$by_effect: "= 'yes' if head($event) in ('counters_put', 'creates') else null"}
  then:
    - replaces:
        event: $event
        source: $source
        id: $id
        ability: $ability
        context: $context
        rank: 4
        becomes: = but($event, 'amount', $n, 'by_effect', $by_effect) if $n > 0 and not $drawing else null
        instead: = joined(term('draw', $n, 'by', $event.player), $ability.instead) if $drawing else $ability.instead
        optional: $ability.optional

- rule: another-zone
  cites: 614.6
  says: The object goes to the other zone.
  when:
    - would_apply: {ability: $ability, event: $event, source: $source, id: $id, context: $context}
    - test: $ability.goes_to and $ability.goes_to != $event.to
    - owner: {object: = subject($event), player: $owner}
    - let: {$key: = 'to' if head($event) == 'moves' else 'goes_to'}
  then:
    - replaces:
        event: $event
        source: $source
        id: $id
        ability: $ability
        context: = but($context, 'became', term($event.moves, $event.becomes)) if $event.moves else $context
        rank: 4
        becomes: >-
          = but($event, $key, $ability.goes_to, 'position', $ability.position, 'counters', null, 'face_down', null,
          'source', $source if $event.moves else $event.source, 'player', $owner if $event.moves else $event.player)
        instead: $ability.instead
        optional: $ability.optional

- rule: damage-is-redirected
  cites: 614.9
  says: Redirected damage is dealt to the other permanent or player, if that is still there to take it.
  when:
    - event: {event: {deals_damage: _, amount: $dealt, whole: $event}}
    - in_force: {ability: {redirect: $pattern, to: $things, whole: $ability}, source: $source, id: $id, context: $theirs}
    - holds: {condition: {fits: $event, pattern: $pattern}, in: $theirs}
    - let: {$context: "= bind($theirs, $event)"}
    - each: {of: $things, in: $context, is: $to}
    - holds: {condition: {takes_damage: $to}, in: $context}
    - test: $to != $event.to
    - amount: {of: = $dealt if $ability.shield == null else $ability.shield, in: $context, is: $size}
    - sum: {of: $n, where: [prevented: {id: $id, amount: $n}], is: $used}
    - test: $size > $used
    - let: {$moved: "= min($dealt, $size - $used)"}
  then:
    - replaces:
        event: $event
        source: $source
        id: $id
        ability: $ability
        context: $context
        rank: 4
        optional: $ability.optional
        becomes: = but($event, 'amount', $dealt - $moved) if $dealt > $moved else but($event, 'to', $to)
        also: = but($event, 'to', $to, 'amount', $moved) if $dealt > $moved else null
        first: = term('make', term('adjusts', term('prevented', $id), 'amount', $moved)) if $ability.shield else null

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
    - event: {event: {destroyed: $object, no_regeneration: null, whole: $event}}
    - in_force: {ability: {always_regenerates: $filter, whole: $ability}, source: $source, id: $id, context: $context}
    - matches: {thing: $object, filter: $filter, in: $context}
    - not: {prohibited: {form: {regenerates: $object}}}
  then:
    - replaces:
        {event: $event, source: $source, id: $id, ability: $ability, context: $context, rank: 4,
         becomes: {regenerates: $object, serial: $event.serial, player: $event.player}}

- rule: as-it-is-turned-face-up
  cites: [614.1e, 708.11]
  says: What is done "as it is turned face up" is done at once, and does not use the stack.
  when:
    - event: {event: {turned_face_up: $object, whole: $event}}
    - in_force: {source: $object, ability: {as_turned_up: $instructions}, context: $context}
  then:
    - follows_up: {instructions: $instructions, context: "= bind($context, $event)"}

- rule: effect-watches-an-action
  when:
    - any:
        - in_force: {ability: {mills_more: _, whole: $ability}, source: $source, id: $id, context: $context}
        - in_force: {ability: {proliferates_twice: _, whole: $ability}, source: $source, id: $id, context: $context}
  then:
    - watches_actions: {source: $source, id: $id, ability: $ability, context: $context}

- rule: more-cards-are-milled
  cites: [614.1a, 614.7]
  says: An instruction to mill one or more cards is followed with the changed number.
  when:
    - watches_actions: {ability: {mills_more: $more, who: $who, whole: $ability}, source: $source, id: $id, context: $theirs}
    - doing: {instruction: {mill: $amount, whole: $mill}, context: $context}
    - matches: {thing: $context.actor, filter: $who, in: $theirs}
    - amount: {of: $amount, in: $context, is: $old}
    - test: $old > 0
    - amount: {of: $more, in: "= but($theirs, 'amount', $old)", is: $n}
  then:
    - rewrites: {source: $source, id: $id, ability: $ability, instruction: "= but($mill, 'mill', $n)"}

- rule: proliferating-is-doubled
  cites: [614.1a, 614.5]
  says: Each such effect doubles how many times the player proliferates, and does not apply to its own result.
  when:
    - watches_actions: {ability: {proliferates_twice: $who, whole: $ability}, source: $source, id: $id, context: $theirs}
    - any:
        - [doing: {instruction: {proliferate: _}, context: $context}, let: {$n: 1}]
        - doing: {instruction: {proliferate_times: $n}, context: $context}
    - test: $context.doubled == null
    - matches: {thing: $context.actor, filter: $who, in: $theirs}
  then:
    - rewrites: {source: $source, id: $id, ability: $ability, instruction: {proliferate_times: = 2 * $n}}

- rule: proliferate-several-times
  when: [doing: {instruction: {proliferate_times: $n}, context: $context}]
  then: [expands: {instructions: {repeat: $n, do: proliferate}, context: "= but($context, 'doubled', 'yes')"}]

# The spell that a card became, the card being known as it was before the effect that names it moved it.
- define: spell_from
  kind: filter
  when:
    - zone: {object: $it, zone: stack}
    - each: {of: $value, is: $card}
    - any: [test: $it == $card, became: {object: $card, new: $it}, became: {object: "= $in.became[$card]", new: $it}]
