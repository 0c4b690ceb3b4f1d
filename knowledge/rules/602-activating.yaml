- version: 1

- rule: activated-ability
  when:
    - has_ability: {object: $object, ability: $ability, id: $id}
    - test: head($ability) == 'cost' or $ability.unread == 'activated'
    - zone: $object
    - any: [test: $ability.while == null, in_force: {source: $object, id: $id}]
  then:
    - activated_ability: {object: $object, id: $id, ability: $ability}

- rule: ability-is-being-activated
  cites: 602.2
  says: An ability is activated by putting it on the stack and paying its costs.
  when:
    - activating: {object: $object, id: $id, ability: $ability, player: $player, context: $context}
    - count: {where: [mana_ability: {object: $object, id: $id}], is: $mana}
    - let:
        $event:
          activated: $object
          id: $id
          player: $player
          mana_ability: = $mana > 0
          loyalty: = 'loyalty' in heads($ability.cost)
          keyword: $ability.keyword
          other: $context.stack_object
  then:
    - pricing: {event: $event, context: $context}
    - attempts: $event

- rule: another-cost-to-activate
  cites: [118.9, 602.2b]
  says: An effect may offer a cost to pay in place of an ability's.
  when:
    - in_force:
        ability: {alternative_cost: $cost, for: {activated: _, whole: $pattern}, if: $condition}
        source: $source
        context: $context
    - pricing: $event
    - holds: {condition: [$condition, {fits: $event, pattern: $pattern}], in: $context}
    - activating: {ability: $ability}
  then:
    - other_activation_cost: {source: $source, cost: "= joined($cost, 'cycle' if 'cycle' in $ability.cost else null)"}

- rule: power-up
  cites: 702.193a
  says: A power-up ability costs less by its permanent's mana cost on the turn that the permanent entered.
  when:
    - activating: {ability: {cost: _, keyword: power-up}, object: $object, id: $id}
    - happened: {word: enters, event: {enters: $object}}
    - mana_cost: {object: $object, mana: $mana}
  then:
    - cost_change: {source: $object, id: $id, how: less, mana: "= mana_with_x($mana, 0)"}

- rule: no-such-ability
  cites: 602.1
  says: Only an ability with a cost and an effect, which the object has now, can be activated.
  when: [lacks_ability: $object]
  then: [forbidden: {subject: $object, reason: it has no such ability}]

- rule: only-its-controller-activates
  cites: 602.2
  says: Only an object's controller, or else its owner, may activate its abilities, unless it says otherwise.
  when:
    - activating: {object: $object, ability: $ability, player: $player}
    - not: {held_by: {object: $object, player: $player}}
    - not: {member: {of: $ability.only, is: any_player}}
  then:
    - forbidden: {subject: $object, reason: it is another player's}

- rule: ability-in-the-wrong-zone
  cites: 113.6
  says: An ability can be activated only in the zone where it works.
  when: [activating: {object: $object, id: $id}, not: {in_force: {source: $object, id: $id}}]
  then: [forbidden: {subject: $object, reason: that ability does not work where it is}]

- rule: activation-restriction
  cites: 602.5
  says: An ability's own text may limit when it is activated.
  when:
    - activating: {object: $object, id: $id, ability: $ability, context: $context}
    - member: {of: $ability.only, is: $restriction}
  then:
    - restricted: {subject: $object, restriction: $restriction, id: $id, context: $context}

- rule: only-as-a-sorcery
  cites: 602.5d
  says: '"Only as a sorcery" means sorcery timing.'
  when:
    - restricted: {restriction: as_sorcery, subject: $subject, context: $context}
    - not: {sorcery_moment: $context.you}
    - not:
        - in_force: {ability: {as_though_flash: {activated: _, whole: $pattern}}, context: $theirs}
        - pricing: {event: $event, context: $context}
        - holds: {condition: {fits: $event, pattern: $pattern}, in: $theirs}
  then:
    - forbidden: {subject: $subject, reason: that can be done only when a sorcery could be cast}

- rule: only-as-an-instant
  cites: 602.5e
  says: '"Only as an instant" rules out the middle of casting, activating or resolving.'
  when: [restricted: {restriction: as_instant, subject: $subject, context: $context}, test: $context.while_paying]
  then: [forbidden: {subject: $subject, reason: that can't be done while a cost is being paid}]

- rule: only-if
  cites: 602.5
  says: A stated condition must hold.
  when:
    - restricted: {restriction: {if: $condition}, subject: $subject, context: $context}
    - not: {holds: {condition: $condition, in: $context}}
  then:
    - forbidden: {subject: $subject, reason: [that can be done only if, $condition]}

- rule: only-so-often
  cites: 602.5b
  says: A limit on uses each turn stays with the object, whoever controls it.
  when:
    - restricted: {restriction: {times_a_turn: $most}, subject: $object, id: $id}
    - count: {where: [happened: {word: activated, event: {activated: $object, id: $id}}], is: $used}
    - test: $used >= $most
  then:
    - forbidden: {subject: $object, reason: that ability has been used as often as it may be this turn}

- rule: only-once
  cites: 602.5b
  says: An ability that may be used once is spent for as long as the object lasts.
  when: [restricted: {restriction: once, subject: $object, id: $id}, marked: {object: $object, mark: [used, $id]}]
  then: [forbidden: {subject: $object, reason: that ability has been used already}]

- rule: used-once
  when:
    - event: {event: {activated: $object, id: $id}}
    - activated_ability: {object: $object, id: $id, ability: $ability}
    - test: "'once' in listed($ability.only)"
  then:
    - adds: {fact: {marked: $object, mark: [used, $id]}}
