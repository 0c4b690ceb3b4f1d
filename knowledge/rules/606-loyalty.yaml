- version: 1

- rule: starting-loyalty
  cites: 306.5b
  says: A planeswalker enters with as many loyalty counters as its printed loyalty.
  when:
    - occurs: {form: {enters: $new, player: $player, whole: $form}, event: $event}
    - type: {object: $new, type: Planeswalker}
    - copiable: {object: $new, face: $face}
    - amount: {of: $face.loyalty, in: "= bind(context($new, $player), $form)", is: $n}
  then:
    - replaces:
        event: $event
        source: $new
        id: loyalty
        rank: 3
        becomes: = but($event, 'counters', joined($event.counters, (('loyalty', $n),)))

- rule: loyalty-timing
  cites: 606.3
  says: A loyalty ability is activated at sorcery timing.
  when:
    - attempts: {form: {activated: $object, loyalty: yes, player: $player, whole: $form}}
    - not: {sorcery_moment: $player}
    - not:
        - in_force: {ability: {as_though_flash: $pattern}, context: $context}
        - holds: {condition: {fits: $form, pattern: $pattern}, in: $context}
  then:
    - forbidden: {subject: $object, reason: a loyalty ability can't be activated now}

- rule: one-loyalty-ability-a-turn
  cites: 606.3
  says: Only one loyalty ability of a permanent is activated in a turn.
  when:
    - attempts: {form: {activated: $object, loyalty: yes}}
    - happened: {word: activated, event: {activated: $object, loyalty: yes}}
  then:
    - forbidden: {subject: $object, reason: one of its loyalty abilities was activated this turn}

- rule: loyalty-cost
  cites: 606.4
  says: A loyalty cost puts on, or takes off, that many loyalty counters.
  when:
    - doing: {instruction: {loyalty: $amount}, context: $context}
    - amount: {of: $amount, in: $context, is: $n}
    - test: $n != 0
  then:
    - proposes:
        event: >-
          = term('counters_put' if $n > 0 else 'counters_removed', $context.self, 'kind', 'loyalty',
          'amount', abs($n), 'player', $context.actor)

- rule: too-little-loyalty
  cites: 606.6
  says: A negative loyalty cost needs at least that many loyalty counters.
  when:
    - doing: {instruction: {loyalty: $amount}, context: $context}
    - amount: {of: {plus: [$amount, {counters: loyalty, of: self}]}, in: $context, is: $left}
    - test: $left < 0
  then:
    - forbidden: {subject: $context.self, reason: it has too few loyalty counters}

- rule: loyalty-costs-combine
  cites: 606.5
  says: All the loyalty counters that a cost adds or removes are taken together, as one change.
  when:
    - cost_part: {instruction: {loyalty: _}}
    - pricing: {context: $context}
    - sum:
        of: $n
        where: [cost_part: {instruction: {loyalty: $amount}, place: $_place}, amount: {of: $amount, in: $context, is: $n}]
        is: $total
  then:
    - other_cost: {instruction: {loyalty: $total}, place: [0], late: no}
