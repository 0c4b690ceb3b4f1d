# What happened only looks like what a card is waiting for.
- version: 2

- rule: entering-is-not-casting
  cites: 601.2
  says: A card that an effect puts onto the battlefield has not been cast.
  when:
    - wondering: {now: no}
    - moment: after
    - event: {event: {moves: _, to: battlefield, from: $zone, becomes: $permanent, played: null, player: $player}}
    - $zone is not the stack
    - watches: {word: cast, source: $source, ability: $ability, pattern: $pattern, context: $context}
    - member: {of: $pattern.cast, is: $kind}
    - test: $kind in ('creature', 'artifact', 'enchantment', 'planeswalker')
    - matches: {thing: $permanent, filter: $kind, in: $context}
    - matches: {thing: $player, filter: $pattern.player, in: $context}
  then:
    - a judge would stress "$permanent is put onto the battlefield without being cast, so $source does not trigger for it" about $ability

- rule: dying-is-not-sacrificing
  cites: 701.21a
  says: A permanent is sacrificed only when its controller is told or chooses to sacrifice it.
  when:
    - wondering: {now: no}
    - moment: before
    - event: {event: {moves: $object, from: battlefield, to: graveyard}}
    - not: {event: {event: {sacrificed: $object}}}
    - $player controls $object
    - watches: {word: sacrificed, source: $source, ability: $ability, pattern: $pattern, context: $context}
    - holds: {condition: {fits: {sacrificed: $object, player: $player}, pattern: $pattern}, in: $context}
  then:
    - a judge would stress "$object goes to the graveyard without being sacrificed, so $source does not trigger" about $ability

- rule: losing-life-is-not-damage
  cites: [119.3, 120.1]
  says: An effect that makes a player lose life deals no damage.
  when:
    - wondering: {now: no, thing: $player}
    - moment: before
    - event: {event: {loses_life: $player, from_damage: null, paid: null}}
    - in_force: {source: $source, ability: $ability}
    - test: "'deals_damage' in heads(joined($ability.if_would, $ability.prevent))"
  then:
    - a judge would stress "losing life is not being dealt damage, so $source does not apply" about $player

- rule: a-fight-is-not-combat
  cites: 701.14d
  says: The damage of a fight is not combat damage.
  when:
    - wondering: {now: no}
    - doing: {instruction: {fight: _}}
    - proposes: {event: {deals_damage: $fighter}}
    - ability: {object: $fighter, ability: $keyword}
    - test: $keyword in ('first strike', 'double strike', 'trample')
  then:
    - a judge would stress "a fight is not combat, so the $keyword of $fighter does nothing, and both deal their damage at once" about $fighter

- rule: no-tax-from-elsewhere
  cites: 903.8
  says: Only a commander that is cast from the command zone is taxed.
  when:
    - wondering: {now: no}
    - pricing: {event: {cast: $spell}}
    - commander: $spell
    - cast_from: {object: $spell, zone: $zone}
    - $zone is not the command zone
  then:
    - a judge would stress "$spell is not being cast from the command zone, so there is no commander tax" about $spell

- rule: playing-a-land-is-not-casting
  cites: 305.1
  says: A land is played, and is never a spell.
  when:
    - wondering: {now: no}
    - moment: after
    - event: {event: {moves: _, played: yes, becomes: $land, player: $player}}
    - watches: {word: cast, source: $source, ability: $ability, pattern: {cast: $spells, whole: $pattern}, context: $context}
    - test: listed($spells) == listed('spell')
    - matches: {thing: $player, filter: $pattern.player, in: $context}
  then:
    - a judge would stress "a land is played and is never a spell, so $source does not trigger for $land" about $ability
