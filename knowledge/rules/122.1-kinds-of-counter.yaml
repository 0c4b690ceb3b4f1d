# The counters that do something of themselves.
- version: 1

- rule: counters-change-power-and-toughness
  cites: [122.1a, 613.4c]
  says: A +X/+Y counter adds to power and toughness.
  when:
    - layer: 7c
    - counters: {holder: $object, kind: $kind, amount: $n}
    - match: {value: = boost_of($kind), is: [$power, $toughness]}
    - zone: $object
  then:
    - rule_alters: {object: $object, characteristic: power, how: adjust, value: = $power * $n, id: $kind}
    - rule_alters: {object: $object, characteristic: toughness, how: adjust, value: = $toughness * $n, id: $kind}

- rule: keyword-counters
  cites: [122.1b, 613.7c]
  says: A keyword counter gives its keyword, with the counter's timestamp.
  when:
    - counters: {holder: $object, kind: $kind}
    - test: >-
        $kind in ('flying', 'first strike', 'double strike', 'deathtouch', 'decayed', 'exalted', 'haste', 'hexproof',
        'indestructible', 'lifelink', 'menace', 'reach', 'shadow', 'trample', 'vigilance')
    - zone: $object
    - max:
        of: $at
        where: [any: [timestamp: {object: $object, time: $at}, counter_time: {holder: $object, kind: $kind, time: $at}]]
        is: $time
  then:
    - continuous:
        effect: [$object, $kind]
        ability: {affects: self, with: [gain: $kind]}
        context: {self: $object}
        time: $time

- rule: shield-counter
  cites: [122.1c, 615.12]
  says: One shield counter is removed in place of destruction by an effect, or of all the damage dealt at one time.
  when:
    - any:
        - event: {event: {destroyed: $object, by_effect: yes, whole: $event}}
        - event: {event: {deals_damage: _, to: $object, whole: $event}}
    - counters: {holder: $object, kind: shield}
    - controller: {object: $object, player: $player}
    - count: {where: [unpreventable: $event], is: $unpreventable}
  then:
    - replaces:
        event: $event
        source: $object
        id: shield
        rank: 4
        context: = context($object, $player)
        becomes: = $event if $unpreventable else null
        instead: {remove_counters: shield, from: self, amount: 1}
        together: $object

- rule: stun-counter
  cites: 122.1d
  says: A stun counter is removed in place of untapping.
  when:
    - event: {event: {becomes_untapped: $object, whole: $event}}
    - counters: {holder: $object, kind: stun}
    - controller: {object: $object, player: $player}
  then:
    - replaces:
        event: $event
        source: $object
        id: stun
        rank: 4
        context: = context($object, $player)
        instead: {remove_counters: stun, from: self, amount: 1}

- rule: finality-counter
  cites: 122.1h
  says: A permanent with a finality counter is exiled in place of going to a graveyard.
  when:
    - event: {event: {moves: $object, from: battlefield, to: graveyard, whole: $event}}
    - counters: {holder: $object, kind: finality}
  then:
    - replaces: {event: $event, source: $object, id: finality, rank: 4, becomes: "= but($event, 'to', 'exile')"}

- rule: rad-counters
  cites: [122.1i, 728.1]
  says: As their first main phase begins, a player mills a card for each rad counter, and each nonland costs a life and a counter.
  when: [counters: {kind: rad, holder: $player}, seat: $player]
  then:
    - in_force:
        source: $player
        id: [rad]
        context: = context($player, $player)
        time: 0
        ability:
          whenever: [{step: main, player: you}]
          if: {check: you, is: {has_counter: rad}}
          do:
            - {mill: {counters: rad, of: you}, as: milled}
            - {note_amount: {count: {those: {that: milled}, which: {not: land}}}, as: nonlands}
            - lose_life: {count: {those: {that: milled}, which: {not: land}}}
            - {remove_counters: rad, from: you, amount: {that: nonlands}}
