# Partner, choosing a Background and being the Doctor's companion are all written alike.
- version: 1

- rule: partner-is-asked-about
  when:
    - resolving: $trigger
    - stacked: {object: $trigger, source: $source, instructions: $steps}
    - test: "'partnered' in words($steps)"
    - ability: {object: $object, ability: {no_game_effect: commander}}
    - test: $object != $source
    - zone: {object: $object, zone: battlefield}
  then:
    - doubt: {object: $source, part: {unread: corner, text: whether another creature has partner or only an ability like it}}
