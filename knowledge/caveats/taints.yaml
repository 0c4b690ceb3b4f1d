# An action that runs past a doubt leaves a taint. These rules say which later answers it clouds. Once an action
# rests on a taint, the taint could have touched anything.
- version: 1

- rule: unbounded-taint
  when: [tainted: {taint: $taint, aspect: null}]
  then: [clouds: $taint]

# An unread effect that lasts is like an unread static ability.
- rule: lasting-taint
  when:
    - tainted: {taint: $taint, aspect: $aspect}
    - covers: {aspect: $aspect, consulted: $word}
    - at_stake: $word
    - not: {spares: $taint}
  then:
    - clouds: $taint

- rule: taint-ends-with-the-turn
  when:
    - tainted: {taint: $taint, aspect: $aspect, part: $part, turn: $began}
    - test: $part.this_turn and $aspect in listed($part.touches)
    - not: {turn: {number: $began}}
  then:
    - lapsed: $taint

- rule: taint-on-itself-spares-the-size-of-others
  when:
    - recalling: {record: pt, thing: $thing}
    - tainted: {taint: $taint, aspect: pump, object: $object, part: $part}
    - test: $part.on_itself and $thing != $object
    - not: {became: $object}
    - not:
        - in_force: {ability: {affects: _, whole: $ability}}
        - member: {of: = words($ability), is: $word}
        - test: $word in ('power', 'toughness')
  then:
    - spares: $taint

# A trigger that may be waiting matters once something resolves, needs an empty stack or could target it.
- rule: trigger-may-be-on-the-stack
  when:
    - tainted: {taint: $taint, aspect: stack, fresh: no}
    - any: [recalling: stack, at_stake: passing, at_stake: seeking, at_stake: stack is empty]
  then:
    - clouds: $taint

- rule: trigger-may-have-resolved
  when: [tainted: {taint: $taint, aspect: stack}, at_stake: passing_on]
  then: [clouds: $taint]

# If the action was illegal, what it changed is wrong, and nothing else is.
- rule: deed-may-not-have-been-done
  when:
    - tainted: {taint: $taint, aspect: deed, fresh: no}
    - not:
        - recalling: {record: $record, thing: $thing}
        - test: $record in ('life', 'pool', 'counters')
        - not: {changed_with: {taint: $taint, record: $record, thing: $thing}}
        - not: {changed_with: {taint: $taint, record: zone, thing: $thing}}
  then:
    - clouds: $taint

- rule: deed-was-part-of-a-resolution
  when: [tainted: {taint: $taint, aspect: deed}, at_stake: passing]
  then: [clouds: $taint]
