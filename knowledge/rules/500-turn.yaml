# The game makes three events of each new step: the old one ends, the turn reaches the new one, and it begins.
- version: 1

- rule: turn-moves-on
  cites: 500.1
  says: A turn goes through its steps in order.
  when: [event: {event: {reaches: $step, player: $player, number: $number}}]
  then:
    - drops: {fact: {turn: null}}
    - adds: {fact: {turn: $player, step: $step, number: $number}}

- rule: new-turn-has-no-history
  when: [event: {event: {reaches: untap}}]
  then: [drops: {fact: {happened: null}}]

- rule: extra-turn
  cites: 500.7
  says: An extra turn comes right after this one, the latest first.
  when: [doing: {instruction: {extra_turn: _}, context: $context}]
  then: [proposes: {event: {gets_extra_turn: $context.actor}}]

- rule: extra-turn-is-due
  when: [event: {event: {gets_extra_turn: $player, serial: $serial}}]
  then: [adds: {fact: {extra_turn: $player, serial: $serial}}]

- rule: untap-step
  cites: 502.3
  says: The active player untaps their permanents, all at once.
  when:
    - event: {event: {step: untap, player: $player}}
    - tapped: $object
    - zone: {object: $object, zone: battlefield}
    - controller: {object: $object, player: $player}
  then:
    - entails: {event: {becomes_untapped: $object, in_untap_step: yes}}

- rule: draw-step
  cites: 504.1
  says: The active player draws a card.
  when: [event: {event: {step: draw, player: $player}}]
  then: [follows_up: {instructions: {draw: 1}, context: "= context(null, $player)"}]

- rule: no-attackers-no-blocks
  cites: 508.8
  says: With no attackers, there is no step for blockers or for combat damage.
  when: [turn: {step: attackers}, not: {attacking: _}, member: {of: [blockers, damage], is: $step}]
  then: [skipped: $step]

- rule: discard-to-hand-size
  cites: [514.1, 402.2]
  says: In cleanup the active player discards down to their maximum hand size, normally seven.
  when:
    - event: {event: {step: cleanup, player: $player}}
    - count: {of: $card, where: [zone: {object: $card, zone: hand}, owner: {object: $card, player: $player}], is: $held}
    - collect:
        of: [$time, $size]
        where:
          - in_force: {ability: {hand_size: $amount, who: $who}, context: $context, time: $time}
          - matches: {thing: $player, filter: $who, in: $context}
          - amount: {of: = $held if $amount == 'unlimited' else $amount, in: $context, is: $size}
        is: $sizes
    - let: {$most: "= max($sizes)[1] if $sizes else 7"}
    - test: $held > $most
  then:
    - follows_up:
        instructions: {discard: {choose: card, in: hand, of: actor, count: = $held - $most}}
        context: = context(null, $player)

- rule: damage-wears-off
  cites: 514.2
  says: In cleanup, damage is removed from permanents.
  when: [event: {event: {step: cleanup}}]
  then: [drops: {fact: {damage: null}}]

- rule: sorcery-moment
  cites: 307.1
  says: Sorcery timing is a main phase of one's own turn, with nothing else on the stack.
  when:
    - turn: {player: $player, step: $step}
    - test: $step in ('main', 'main 2')
    - not: [zone: {object: $object, zone: stack}, not: {casting: {spell: $object}}]
  then:
    - sorcery_moment: $player
