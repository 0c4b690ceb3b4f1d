# A player's mana pool, and what empties it.
- version: 1

- rule: mana-goes-to-the-pool
  cites: 106.4
  says: Mana that is produced goes into its player's pool.
  when:
    - event: {event: {produces: _, mana: $mana, type: $types, player: $player, origin: $origin, serial: $serial}}
    - member: {of: $types, is: $type}
  then:
    - adjusts: {fact: {pool: $player, type: $type, origin: $origin}, by: "= mana_showing($mana, ($type,))", part: $serial}

- define: unspent
  kind: amount
  cites: 106.4
  says: Unspent mana is the mana in a player's pool.
  when: [sum: {of: $amount, where: [pool: {player: $in.you, type: $value, amount: $amount}], is: $n}]
  gives: $n
- define: all_unspent
  kind: amount
  when: [sum: {of: $amount, where: [pool: {player: $in.you, amount: $amount}], is: $n}]
  gives: $n

- rule: pools-empty
  cites: [106.4, 500.5]
  says: Unspent mana is lost as each step and phase ends.
  when:
    - event: {event: {step_ends: $step}}
    - pool: {player: $player}
  then:
    - entails: {event: {pool_empties: $player, step: $step}}

- rule: losing-unspent-mana
  cites: 106.4
  says: An effect may have a player lose their unspent mana at once.
  when: [doing: {instruction: {lose_mana: _}, context: $context}]
  then: [proposes: {event: {pool_empties: $context.actor}}]

- rule: player-keeps-mana
  cites: [106.4, 101.1]
  says: An effect may let a player keep unspent mana as steps and phases end.
  when:
    - event: {event: {pool_empties: $player, step: $step}}
    - in_force: {ability: {keeps_mana: $types, who: $who}, context: $context}
    - test: $step
    - matches: {thing: $player, filter: $who, in: $context}
    - each: {of: $types, in: $context, is: $type}
    - pool: {player: $player, type: $type, origin: $origin}
  then:
    - mana_stays: {player: $player, type: $type, origin: $origin}

- rule: this-mana-stays
  cites: [106.4, 101.1]
  says: Mana that is kept until the turn or the combat ends is lost only then.
  when:
    - event: {event: {pool_empties: $player, step: $step}}
    - pool: {player: $player, type: $type, origin: $origin}
    - test: $step and $origin.stays and $step != 'cleanup'
    - test: $origin.stays == 'end_of_turn' or $step != 'end of combat'
  then:
    - mana_stays: {player: $player, type: $type, origin: $origin}

- rule: mana-would-be-lost
  when:
    - event: {event: {pool_empties: $player}}
    - pool: {player: $player, type: $type, origin: $origin, amount: $amount}
    - not: {mana_stays: {player: $player, type: $type, origin: $origin}}
  then:
    - mana_lost: {player: $player, type: $type, origin: $origin, amount: $amount}

- rule: emptied-pool
  cites: 106.4
  says: Mana that is lost leaves the pool.
  when: [mana_lost: {player: $player, type: $type, origin: $origin, amount: $amount}]
  then: [adjusts: {fact: {pool: $player, type: $type, origin: $origin}, by: = 0 - $amount}]

- rule: mana-would-change-type
  when:
    - in_force: {ability: {lost_mana_becomes: $type, who: $who}, source: $source, context: $context}
    - seat: {player: $player}
    - matches: {thing: $player, filter: $who, in: $context}
  then:
    - kept_as: {player: $player, type: $type, source: $source}

- rule: lost-mana-changes-type
  cites: [106.4, 614.1a]
  says: Mana that changes type instead of being lost keeps its restrictions and effects.
  when:
    - mana_lost: {player: $player, type: $type, origin: $origin, amount: $amount}
    - collect: {of: $new, where: [kept_as: {player: $player, type: $new}], is: $types}
    - test: $types
  then:
    - adjusts: {fact: {pool: $player, type: "= $types[0]", origin: $origin}, by: $amount, part: [$type, $origin]}

- rule: losing-mana-costs-life
  cites: 106.4
  says: Losing mana costs life only while an effect says so.
  when:
    - in_force: {ability: {mana_burn: $who}, source: $source, context: $context}
    - mana_lost: {player: $player, type: $type, origin: $origin, amount: $amount}
    - matches: {thing: $player, filter: $who, in: $context}
    - not: {kept_as: $player}
  then:
    - entails: {event: {loses_life: $player, amount: $amount}, part: [$source, $type, $origin]}

- rule: firebending
  cites: 702.189a
  says: Firebending adds red mana on attacking, which is kept until combat ends.
  when: [keyword: {ability: {firebending: $amount, whole: $keyword}}]
  then:
    - means: {keyword: $keyword, ability: {whenever: [attacks: self], do: [{add: "{R}", times: $amount, stays: end_of_combat}]}}
