# Effects that wait for the next spell that a player casts.
- version: 2

- sentence: $effect waits for the next spell, and that is $spell
  if:
    - in_force: {ability: {next_spell: $filter, who: $who, whole: $effect_ability}, source: $effect_source, id: $effect_id, context: $effect_context}
    - event: {event: {moves: _, to: stack, becomes: $spell, player: $caster}}
    - moment: after
    - matches: {thing: $caster, filter: $who, in: $effect_context}
    - matches: {thing: $spell, filter: $filter, in: $effect_context}
- sentence: what $effect has for the next spell goes to $spell
  then:
    - given:
        - collect: {of: {gain: $ability}, where: [member: {of: $effect_ability.gains, is: $ability}], is: $changes}
        - let: {$changed: {affects: $spell, with: $changes}, $shielded: {cant: [countered: {is: $spell}]}}
    - follows_up:
        instructions: [make: {ends: $effect_id}, effect: = $shielded if $effect_ability.uncounterable else $changed]
        context: $effect_context
