# Effects that limit what may be attached to what.
- version: 1

- rule: attachment-is-forbidden
  cites: [303.4c, 301.5c]
  says: An Aura or Equipment that an effect forbids to be where it is, is attached illegally.
  when:
    - in_force: {ability: {cant: $patterns}, context: $context}
    - member: {of: $patterns, is: {attached: _, whole: $pattern}}
    - attached: {object: $object, to: $host}
    - zone: {object: $object, zone: battlefield}
    - holds: {condition: {fits: {attached: $object, to: $host}, pattern: $pattern}, in: $context}
    - count: {where: [subtype: {object: $object, subtype: Aura}], is: $aura}
  then:
    - state_based: {event: "= term('moves', $object, 'to', 'graveyard') if $aura else term('unattached', $object, 'to', $host)"}

- rule: as-it-becomes-attached
  cites: 614.1c
  says: What is done as an Equipment becomes attached is done at once, without the stack.
  when:
    - event: {event: {attached: $object}}
    - in_force: {source: $object, ability: {as_attached: $instructions}, context: $context}
  then:
    - follows_up: {instructions: $instructions, context: $context}
