- version: 1

- rule: damage-cannot-be-prevented
  cites: 615.12
  says: Prevention effects prevent none of the damage that can't be prevented.
  when:
    - event: {event: {deals_damage: _, whole: $event}}
    - in_force: {ability: {unpreventable: $pattern}, context: $context}
    - occurs: {event: $event, form: $form}
    - holds: {condition: {fits: $form, pattern: $pattern}, in: $context}
  then:
    - unpreventable: $event

- rule: prevent-damage
  cites: [615.1, 615.7]
  says: A prevention effect stops some or all of the damage, and a shield is used up by what it stops.
  when:
    - event: {event: {deals_damage: _, amount: $dealt, whole: $event}}
    - in_force: {ability: {prevent: $pattern, whole: $ability}, source: $source, id: $id, context: $theirs}
    - occurs: {event: $event, form: $form}
    - holds: {condition: {fits: $form, pattern: $pattern}, in: $theirs}
    - let: {$context: "= bind($theirs, $form)"}
    - amount: {of: = $ability.shield or $ability.amount or $dealt, in: $context, is: $size}
    - sum: {of: $n, where: [prevented: {id: $id, amount: $n}], is: $used}
    - test: $size > $used
    - count: {where: [unpreventable: $event], is: $unpreventable}
    - let: {$stopped: "= 0 if $unpreventable else min($dealt, $size - $used)"}
  then:
    - replaces:
        event: $event
        source: $source
        id: $id
        ability: $ability
        context: = but($context, 'amount', $stopped)
        rank: 4
        becomes: = but($event, 'amount', $dealt - $stopped) if $dealt > $stopped else null
        first: = term('make', term('adjusts', term('prevented', $id), 'amount', $stopped)) if $ability.shield else null
        instead: $ability.then
