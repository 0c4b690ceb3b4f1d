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

- rule: this-damage-cannot-be-prevented
  cites: 615.12
  says: The effect that deals the damage may itself say that it can't be prevented.
  when: [event: {event: {deals_damage: _, unpreventable: yes, whole: $event}}]
  then: [unpreventable: $event]

- rule: prevent-damage
  cites: [615.1, 615.5, 615.7]
  says: A prevention effect stops some or all of the damage, and a shield is used up by what it stops.
  when:
    - event: {event: {deals_damage: _, amount: $dealt, whole: $event}}
    - in_force: {ability: {prevent: $pattern, whole: $ability}, source: $source, id: $id, context: $theirs}
    - occurs: {event: $event, form: $form}
    - holds: {condition: {fits: $form, pattern: $pattern}, in: $theirs}
    - let: {$context: "= bind($theirs, $form)"}
    - let: {$most: = $ability.amount if $ability.shield == null else $ability.shield}
    - amount: {of: = $dealt if $most == null else $most, in: $context, is: $size}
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
        context: = but($context, 'amount', $dealt if $most == null else $stopped, 'prevented', $stopped)
        rank: 4
        becomes: = but($event, 'amount', $dealt - $stopped) if $dealt > $stopped else null
        first: = term('make', term('adjusts', term('prevented', $id), 'amount', $stopped)) if $ability.shield else null
        also: = term('damage_prevented', $event.to, 'amount', $stopped) if $stopped else null
        instead: $ability.then
        optional: $ability.optional
        together: = null if 'object' in words($ability.then) else $event.to

- rule: prevention-is-watched
  cites: 615.13
  says: An ability may trigger when damage is prevented.
  when: [event: {event: {damage_prevented: _, whole: $event}}]
  then: [occurs: {event: $event, form: $event}]
