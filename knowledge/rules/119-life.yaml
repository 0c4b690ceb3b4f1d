- version: 1

- rule: gain-life
  cites: 119.3
  says: An effect may have a player gain life; gaining none is no event.
  when:
    - doing: {instruction: {gain_life: $amount}, context: $context}
    - amount: {of: $amount, in: $context, is: $n}
    - test: $n > 0
  then:
    - proposes: {event: {gains_life: $context.actor, amount: $n, source: $context.self}}

- rule: lose-life
  cites: [119.3, 119.4]
  says: An effect may have a player lose life, and paying life is losing it.
  when:
    - any:
        - [doing: {instruction: {lose_life: $amount}, context: $context}, let: {$paid: null}]
        - [doing: {instruction: {pay_life: $amount}, context: $context}, let: {$paid: yes}]
    - amount: {of: $amount, in: $context, is: $n}
    - test: $n > 0
  then:
    - proposes: {event: {loses_life: $context.actor, amount: $n, paid: $paid}}

- rule: life-is-paid
  when: [event: {event: {loses_life: $player, paid: yes, whole: $event}}]
  then: [occurs: {event: $event, form: {pays_life: $player, amount: $event.amount, player: $player, serial: $event.serial}}]

- rule: damage-stops-at-a-floor
  cites: [120.4c, 614.1a]
  says: The damage is dealt in full, but the loss of life that it causes stops at the stated total.
  when:
    - event: {event: {loses_life: $player, amount: $n, from_damage: yes, whole: $event}}
    - in_force: {ability: {life_floor: $floor, who: $who, whole: $ability}, source: $source, id: $id, context: $context}
    - matches: {thing: $player, filter: $who, in: $context}
    - life: {player: $player, amount: $life}
    - test: $life >= $floor and $life - $n < $floor
  then:
    - replaces:
        {event: $event, source: $source, id: $id, ability: $ability, context: $context, rank: 4,
         becomes: "= but($event, 'amount', $life - $floor) if $life > $floor else null"}

- rule: too-little-life
  cites: 119.4
  says: A player can't pay more life than they have.
  when:
    - doing: {instruction: {pay_life: $amount}, context: $context}
    - amount: {of: $amount, in: $context, is: $n}
    - life: {player: $context.actor, amount: $life}
    - test: $n > 0 and $n > $life
  then:
    - forbidden: {subject: $context.actor, reason: "= text($n, ' life is more than they have')"}

- rule: set-life
  cites: 119.5
  says: Setting a life total is gaining or losing the difference.
  when:
    - doing: {instruction: {set_life: $amount}, context: $context}
    - amount: {of: $amount, in: $context, is: $n}
    - life: {player: $context.actor, amount: $life}
    - test: $n != $life
  then:
    - proposes: {event: "= term('gains_life' if $n > $life else 'loses_life', $context.actor, 'amount', abs($n - $life))"}

- rule: life-goes-up
  when: [event: {event: {gains_life: $player, amount: $n, serial: $serial}}]
  then: [adjusts: {fact: {life: $player}, by: $n, part: $serial}]

- rule: life-goes-down
  when: [event: {event: {loses_life: $player, amount: $n, serial: $serial}}]
  then: [adjusts: {fact: {life: $player}, by: = 0 - $n, part: $serial}]
