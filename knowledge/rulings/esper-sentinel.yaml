- version: 1

- rule: esper-sentinel-earlier-spell-was-first
  ruling: {card: Esper Sentinel, date: 2021-06-18}
  cites: 603.2
  says: A noncreature spell cast before it arrived was still that opponent's first of the turn.
  explains: [near_miss: {source: $it, form: {cast: $spell, player: $player}}]
  when:
    - name: {object: $it, name: Esper Sentinel}
    - not: {any: [type: {object: $spell, type: Creature}, controller: {object: $it, player: $player}]}
    - timestamp: {object: $it, time: $arrived}
    - happened: {word: cast, event: {cast: $earlier, player: $player, serial: $cast}}
    - test: $cast < $arrived
    - not: {type: {object: $earlier, type: Creature}}

- rule: esper-sentinel-power-on-resolution
  ruling: {card: Esper Sentinel, date: 2021-06-18}
  cites: 608.2h
  says: The amount is its power as the trigger resolves, or its last known power if it has left.
  explains: [resolves: {object: $trigger, context: $context}]
  when:
    - name: {object: $context.self, name: Esper Sentinel}
    - match: {value: $context.event, is: {cast: _, serial: $cast}}
    - any:
        - was_in: {object: $context.self, zone: battlefield}
        - [counter_time: {holder: $context.self, time: $time}, test: $time > $cast]
        - - effect: {id: $time, context: $theirs, ability: $effect}
          - test: is_number($time) and $time > $cast
          - each: {of: $effect.affects, in: $theirs, is: $context.self}

- rule: esper-sentinel-negative-power
  ruling: {card: Esper Sentinel, date: 2021-06-18}
  cites: [107.1b, 118.5]
  says: With negative power the amount is {0}, which the opponent may still decline to pay.
  explains: [resolves: {context: $context}]
  when:
    - name: {object: $context.self, name: Esper Sentinel}
    - match: {value: $context.event, is: {cast: _}}
    - power: {object: $context.self, amount: $power}
    - test: $power < 0
