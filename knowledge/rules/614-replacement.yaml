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

- rule: do-something-else
  cites: 614.6
  says: A replaced event never happens; what replaces it happens in its place.
  when:
    - would_apply: {ability: {if_would: _, amount: null, goes_to: null, whole: $ability}, event: $event, source: $source, id: $id, context: $context}
  then:
    - replaces: {event: $event, source: $source, id: $id, ability: $ability, context: $context, rank: 4, instead: $ability.instead, optional: $ability.optional}

- rule: another-amount
  cites: 614.6
  says: The event happens with the changed amount.
  when:
    - would_apply: {ability: $ability, event: $event, source: $source, id: $id, context: $context}
    - test: $ability.amount != null
    - amount: {of: $ability.amount, in: $context, is: $n}
    - let: {$drawing: = head($event) == 'draws'}
  then:
    - replaces:
        event: $event
        source: $source
        id: $id
        ability: $ability
        context: $context
        rank: 4
        becomes: = but($event, 'amount', $n) if $n > 0 and not $drawing else null
        instead: = joined(term('draw', $n, 'by', $event.player), $ability.instead) if $drawing else $ability.instead
        optional: $ability.optional

- rule: another-zone
  cites: 614.6
  says: The object goes to the other zone.
  when:
    - would_apply: {ability: $ability, event: $event, source: $source, id: $id, context: $context}
    - test: $ability.goes_to and $ability.goes_to != $event.to
    - let: {$key: = 'to' if head($event) == 'moves' else 'goes_to'}
  then:
    - replaces:
        event: $event
        source: $source
        id: $id
        ability: $ability
        context: = but($context, 'became', term($event.moves, $event.becomes)) if $event.moves else $context
        rank: 4
        becomes: = but($event, $key, $ability.goes_to, 'position', $ability.position, 'source', $source, 'counters', null)
        instead: $ability.instead
        optional: $ability.optional

- rule: enters-with-counters
  cites: 614.1c
  says: '"Enters with" replaces how the permanent enters.'
  when:
    - occurs: {form: {enters: $new, whole: $form}, event: $event}
    - in_force: {ability: {enters_with: $kind, amount: $amount, who: $who, if: $if, whole: $ability}, source: $source, id: $id, context: $theirs}
    - let: {$context: "= bind($theirs, $form)"}
    - matches: {thing: $new, filter: = $who or 'self', in: $context}
    - holds: {condition: $if, in: $context}
    - amount: {of: {natural: $amount}, in: $context, is: $n}
  then:
    - replaces:
        event: $event
        source: $source
        id: $id
        ability: $ability
        context: $context
        rank: 3
        becomes: = but($event, 'counters', joined($event.counters, (($kind, $n),)))

- rule: enters-tapped
  cites: 614.1d
  says: '"Enters tapped" replaces how the permanent enters.'
  when:
    - occurs: {form: {enters: $new, whole: $form}, event: $event}
    - in_force: {ability: {enters_tapped: $who, if: $if, unless_pay: $cost, whole: $ability}, source: $source, id: $id, context: $theirs}
    - let: {$context: "= bind($theirs, $form)"}
    - matches: {thing: $new, filter: $who, in: $context}
    - holds: {condition: $if, in: $context}
  then:
    - replaces: {event: $event, source: $source, id: $id, ability: $ability, context: $context, rank: 3, unless: $cost, becomes: "= but($event, 'tapped', 'yes')"}

- rule: as-it-enters
  cites: [614.1c, 614.12a]
  says: What is done "as it enters" is done before it is on the battlefield.
  when:
    - occurs: {form: {enters: $new, whole: $form}, event: $event}
    - in_force: {source: $new, ability: {as_enters: $instructions, whole: $ability}, id: $id, context: $context}
  then:
    - replaces: {event: $event, source: $new, id: [as, $id], ability: $ability, context: "= bind($context, $form)", rank: 3, first: $instructions, becomes: $event}

- rule: entry-text-is-gone
  cites: 614.12
  says: A permanent that would not have an ability on the battlefield does not enter as that ability says.
  when:
    - occurs: {form: {enters: $new}, event: $event}
    - moment: proposed
    - copiable: {object: $new, face: $face}
    - member: {of: $face.abilities, is: $ability}
    - test: head($ability) in ('enters_with', 'enters_tapped', 'as_enters') and $event.face_down == null
    - not: {ability: {object: $new, ability: $ability}}
  then:
    - replaces: {event: $event, source: $new, id: no entry text, rank: 3, becomes: $event}

- rule: choice-is-kept
  cites: 607.2d
  says: An object's other abilities refer to what was chosen for it.
  when: [event: {event: {chooses: $object, value: $value}}]
  then:
    - drops: {fact: {chosen: $object}}
    - adds: {fact: {chosen: $object, value: $value}}

- rule: affected-player
  when:
    - replaces: $event
    - let: {$about: = $event.to if head($event) == 'deals_damage' else subject($event)}
    - any:
        - [test: "$event.to == 'battlefield' or head($event) in ('produces', 'creates')", let: {$player: $event.player}]
        - - test: $event.to != 'battlefield' and head($event) not in ('produces', 'creates')
          - each: {of: {controller_of: $about}, in: null, is: $player}
  then:
    - affected_player: {event: $event, player: $player}

- rule: affected-player-orders-replacements
  cites: 616.1
  says: Where several effects could replace an event, the affected player applies one, and then looks again.
  when:
    - replaces: {event: $event, rank: $rank}
    - test: $rank != 3
    - affected_player: {event: $event, player: $player}
  then:
    - orders_replacements: {event: $event, player: $player, rank: $rank}
