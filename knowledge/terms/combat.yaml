# Tests of a creature's or a player's part in combat, and of the damage that has been dealt.
- version: 2

- define: on_the_attack
  kind: filter
  when: [attacking: $attacker, controller: {object: $attacker, player: $it}, matches: {thing: $attacker, filter: {attacking_at: $value}}]

- {define: under_attack, kind: filter, when: [attacking: {defender: $it}, not: {no_longer_attacked: $it}]}

- define: attacked_last_turn
  kind: filter
  when: [attacked_in_last_turn: {player: $it, defender: $defender}, matches: {thing: $defender, filter: $value}]

- define: was_attacker_last_turn
  kind: filter
  when: [attacked_in_last_turn: {object: $it, player: $player}, held_by: {object: $it, player: $player}]

- {define: had_to_attack, kind: filter, when: [had_to_attack: $it]}

- define: declared_blocking
  kind: filter
  when:
    - any: [blocking_with: {object: $it, attacker: $attacker}, event: {event: {blocks_creature: $it, other: $attacker}}]
    - matches: {thing: $attacker, filter: $value}

- define: newly_controlled
  kind: filter
  when:
    - any:
        - [sick: $it, controller: {object: $it, player: $player}, turn: {player: $player}]
        - happened: {word: enters, event: {enters: $it}}
        - happened: {word: changes_control, event: {changes_control: $it}}

- define: has_landwalk
  kind: filter
  when: [ability: {object: $it, ability: {landwalk: $lands}}, test: $value in listed($lands)]

- define: banded_with
  kind: filter
  when: [in_band: {object: $it, band: $band}, each: {of: $value, is: $other}, in_band: {object: $other, band: $band}, test: $other != $it]

- define: has_ever_damaged
  kind: filter
  takes: [combat]
  when:
    - has_damaged: {source: $it, to: $to, combat: $was}
    - test: $combat in (null, $was)
    - matches: {thing: $to, filter: $value}

- define: ever_damaged_by
  kind: filter
  takes: [by_name, combat]
  when:
    - has_damaged: {source: $source, to: $it, combat: $was, name: $name}
    - test: $combat in (null, $was)
    - any:
        - [test: not $by_name, each: {of: $value, is: $source}]
        - [test: $by_name, each: {of: {names_of: $value}, is: $name}]

- {define: tapped_to_attack, kind: condition, when: [test: $in.event.to_attack]}

# Turns pass to the left.
- define: next_in_line
  kind: condition
  takes: [after, toward]
  when:
    - each: {of: $toward, is: $direction}
    - each: {of: $after, is: $player}
    - seat: {player: $player, place: $own}
    - count: {where: [seat: $_any], is: $seats}
    - min:
        of: "= ((($place - $own) if $direction == 'left' else ($own - $place)) % $seats, $other)"
        where: [seat: {player: $other, place: $place}, test: $other != $player, not: {lost: $other}]
        is: [_, $nearest]
    - each: {of: $value, is: $nearest}

- define: combats_to_come
  kind: amount
  when: [to_come: {steps: $steps}, count: {where: [member: {of: $steps, is: combat, place: $_place}], is: $n}]
  gives: $n

# A phase that is added later goes ahead of those already due, so the added one is the first to begin with as many after it as were due.
- define: in_added_combat
  kind: condition
  when:
    - amount: {of: $value, is: $due}
    - min:
        of: $at
        where: [happened: {word: combat_begins, event: {combat_begins: _, amount: $due, serial: $at}}, test: $at > arrival($in.stack_object)]
        is: $began
    - not: [happened: {word: combat_begins, event: {combat_begins: _, serial: $later}}, test: $later > $began]

# All that was dealt damage in the batch that set the ability off, of which the context names only one.
- define: just_damaged_by
  kind: things
  when:
    - each: {of: $value, is: $source}
    - happened: {word: deals_damage, event: {deals_damage: $source, to: $x, combat: $in.event.combat, serial: $at}}
    - test: $at >= $in.event.serial
  gives: $x

- define: last_roll
  kind: amount
  when:
    - each: {of: $value, is: $player}
    - max: {of: [$at, $result], where: [happened: {word: rolls, event: {rolls: $player, amount: $result, serial: $at}}], is: [_, $n]}
  gives: $n
