# How a doubt becomes a caveat. The game asks every view that an answer consulted, and says in `consulted` what it
# asked there: `read TYPE` for each fact type read, and the type of each question that it put.
- version: 1

- rule: doubt-about-the-answer
  when: [doubt: {aspect: null, object: $object, part: $part, leaves: $leaves}]
  then: [caveat: {object: $object, part: $part, leaves: $leaves}]

- rule: doubt-meets-the-answer
  when:
    - doubt: {aspect: $aspect, object: $object, part: $part, leaves: $leaves}
    - covers: {aspect: $aspect, consulted: $word}
    - at_stake: $word
  then:
    - caveat: {object: $object, part: $part, leaves: $leaves}

- rule: what-was-consulted-is-at-stake
  when: [consulted: $word]
  then: [at_stake: $word]

- rule: events-are-at-stake
  when: [moment: proposed, occurs: {form: $form}]
  then: [at_stake: = head($form)]

- rule: price-is-at-stake
  when: [any: [consulted: read total_cost, doing: {instruction: {unmask: _}}]]
  then: [at_stake: pricing]

- rule: special-action-is-at-stake
  when: [consulted: read forbidden, taking_action: _]
  then: [at_stake: casting]

# An ability that changes how often others trigger can't matter when none does.
- rule: triggering-is-at-stake
  when: [consulted: read triggered, noticed: _]
  then: [at_stake: triggered]

- rule: declaration-is-at-stake
  when:
    - declaring: $step
    - any:
        - [any: [attacking_with: _, blocking_with: _], let: {$word: $step}]
        - [not: {any: [attacking_with: _, blocking_with: _]}, could_declare: _, let: {$word: = 'no ' + $step}]
  then:
    - at_stake: $word

- rule: combat-damage-is-at-stake
  when: [assigning: _, in_combat: _]
  then: [at_stake: combat damage]

- rule: empty-stack-is-at-stake
  when: [consulted: read sorcery_moment]
  then: [at_stake: stack is empty]

- rule: check-is-at-stake
  when: [consulted: checking, state_hangs_on: $word]
  then: [at_stake: $word]

- rule: any-creature-might-die
  when: [type: {type: Creature, object: $object}, zone: {object: $object, zone: battlefield}]
  then: [state_hangs_on: survival]

- rule: a-bonus-might-save-it
  when:
    - any: [state_based: {event: {destroyed: $object}}, state_based: {event: {moves: $object}}]
    - type: {object: $object, type: Creature}
  then:
    - state_hangs_on: read toughness
