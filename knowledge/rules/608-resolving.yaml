- version: 1

- rule: intervening-if-fails
  cites: [608.2a, 603.4]
  says: A trigger whose "if" is no longer true does nothing.
  when:
    - resolving: {object: $object, context: $context}
    - stacked: {object: $object, kind: trigger, ability: $ability}
    - not: {holds: {condition: $ability.if, in: $context}}
  then:
    - does_nothing: {object: $object, reason: its condition is no longer true}

- rule: already-done-this-turn
  cites: 603.2h
  says: What may be done only once each turn is not done again, though it had triggered already.
  when:
    - resolving: $object
    - stacked: {object: $object, source: $source, id: $id}
    - done_for_the_turn: {source: $source, id: $id}
  then:
    - does_nothing: {object: $object, reason: that has been done this turn}

- rule: every-target-is-illegal
  cites: 608.2b
  says: A spell or ability whose targets have all become illegal does not resolve.
  when:
    - resolving: {object: $object, context: $context}
    - targeting: $object
    - stacked: {object: $object, targets: $targets}
    - not: [member: {of: $targets, is: [$name, _]}, test: "$context[$name]"]
  then:
    - does_nothing: {object: $object, reason: all of its targets are illegal}

- rule: resolves
  cites: [608.1, 113.7a]
  says: The top object of the stack resolves, whatever has become of its source.
  when: [resolving: {object: $object, context: $context}, not: {does_nothing: $object}]
  then: [resolves: {object: $object, context: $context}]

- rule: ability-is-done
  cites: 608.2n
  says: An ability ceases to exist once it is done.
  when: [finishing: {object: $object, resolved: $resolved}, not: {card: $object}]
  then: [proposes: {event: {ceases: $object, resolved: $resolved}}]

- rule: spell-is-done
  cites: 608.2n
  says: An instant or sorcery, or a spell that did not resolve, goes to its owner's graveyard.
  when:
    - finishing: {object: $spell, resolved: $resolved}
    - card: $spell
    - not: [test: $resolved, matches: {thing: $spell, filter: permanent_card, in: null}]
    - collect: {of: $zone, where: [finishes_in: {object: $spell, zone: $zone}], is: $zones}
  then:
    - proposes: {event: {moves: $spell, to: "= $zones[0] or 'graveyard'", resolved: $resolved}}

- rule: permanent-spell-resolves
  cites: [608.3a, 608.3c]
  says: A permanent spell enters under its controller's control, an Aura attached to its target.
  when:
    - finishing: {object: $spell, resolved: yes, context: $context}
    - matches: {thing: $spell, filter: permanent_card, in: $context}
  then:
    - proposes: {event: {moves: $spell, to: battlefield, player: $context.you, attached_to: "= $context.enchanting[0]"}}
