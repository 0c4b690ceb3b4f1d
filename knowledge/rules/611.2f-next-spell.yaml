# Effects that wait for the next spell that a player casts.
- version: 2

- rule: next-spell-is-changed
  cites: 611.2f
  says: An effect on the next spell that a player casts begins as they put such a spell on the stack, and is for that one alone.
  when:
    - effect: {id: $id, ability: {next_spell: $filter, who: $who, gains: $gains, uncounterable: $uncounterable}, context: $context}
    - event: {event: {moves: _, to: stack, becomes: $spell, player: $player}}
    - moment: after
    - matches: {thing: $player, filter: $who, in: $context}
    - matches: {thing: $spell, filter: $filter, in: $context}
    - collect: {of: {gain: $ability}, where: [member: {of: $gains, is: $ability}], is: $changes}
    - let: {$changed: {affects: $spell, with: $changes}, $shielded: {cant: [countered: {is: $spell}]}}
  then:
    - follows_up: {instructions: [make: {ends: $id}, effect: = $shielded if $uncounterable else $changed], context: $context}

- rule: flash-for-the-next-spell-is-used-up
  cites: 611.2f
  says: Leave to cast the next spell as though it had flash ends with that spell, whenever it is cast.
  when:
    - effect: {id: $id, ability: {as_though_flash: $pattern}, once: yes, context: $context}
    - event: {event: {cast: _, whole: $event}}
    - holds: {condition: {fits: $event, pattern: $pattern}, in: $context}
  then:
    - drops: {fact: {effect: $id}}
