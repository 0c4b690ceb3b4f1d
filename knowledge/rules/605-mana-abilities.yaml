- version: 1

# An unread part counts if it is known to be about mana.
- {define: adds_mana, kind: condition, when: [test: "'add' in words($value)"]}
- {define: adds_mana, kind: condition, when: [holds: {condition: {may_add_mana: $value}}]}
- define: may_add_mana
  kind: condition
  when: [member: {of: "= within($value, 'unread')", is: $part}, test: "'mana' in listed($part.may_affect)"]

- define: is_mana_ability
  kind: condition
  when:
    - test: head($value) == 'cost'
    - holds: {condition: {adds_mana: $value.do}}
    - let: {$words: "= words(($value.cost, $value.do))"}
    - not: [member: {of: [target, loyalty, draw, mill, search, surveil, top, library], is: $word}, test: $word in $words]
- define: with_mana_ability
  kind: filter
  when:
    - ability: {object: $it, ability: $ability}
    - any:
        - holds: {condition: {is_mana_ability: $ability}}
        - - test: "'tapped_for_mana' in heads($ability.whenever) or 'adds_mana' in heads($ability.whenever)"
          - test: "'add' in words($ability.do) and 'target' not in words($ability.do)"

- rule: activated-mana-ability
  cites: 605.1a
  says: An activated ability is a mana ability if it could add mana and has no target, loyalty cost or library move.
  when:
    - in_force: {ability: {cost: _, whole: $ability}, source: $object, id: $id, context: $context}
    - holds: {condition: {is_mana_ability: $ability}, in: null}
  then:
    - mana_ability: {object: $object, id: $id, ability: $ability, player: $context.you}

- rule: triggered-mana-ability
  cites: [605.1b, 605.4a]
  says: A trigger off a mana ability that adds mana and has no target is a mana ability, and resolves at once.
  when:
    - would_trigger: {source: $source, id: $id, ability: $ability, form: $form}
    - test: (head($form) in ('tapped_for_mana', 'adds_mana') or $form.mana_ability) and 'target' not in words($ability.do)
    - holds: {condition: {adds_mana: $ability.do}, in: null}
  then:
    - triggered_mana_ability: {source: $source, id: $id}

- rule: mana-abilities-while-paying
  cites: 605.3a
  says: A player may activate mana abilities with priority, or whenever a mana payment is asked of them.
  when:
    - mana_ability: {object: $object, id: $id, ability: $ability, player: $controller}
    - any: [let: {$player: $controller}, [test: "'any_player' in listed($ability.only)", seat: {player: $player}]]
  then:
    - mana_source: {object: $object, id: $id, ability: $ability, player: $player}

- rule: uses-left-this-turn
  cites: 602.5b
  says: An ability that is limited can be used only as often as the limit still allows.
  when:
    - activating: {object: $object, id: $id, ability: $ability}
    - member: {of: $ability.only, is: $limit}
    - test: head($limit) in ('times_a_turn', 'once')
    - count: {where: [happened: {word: activated, event: {activated: $object, id: $id}}], is: $used}
  then:
    - uses_left: = 1 if $limit == 'once' else $limit.times_a_turn - $used
