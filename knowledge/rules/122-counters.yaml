- version: 1

- rule: put-counters
  cites: 122.1
  says: Counters are put on objects and players.
  when:
    - doing: {instruction: {put_counters: $kind, on: $things, amount: $amount, divided: $divided}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $holder}
    - amount: {of: "= ($context.shares[$holder] or 0) if $divided else $amount", in: "= but($context, 'candidate', $holder)", is: $n}
    - test: $n > 0
  then:
    - proposes:
        event: {counters_put: $holder, kind: $kind, amount: $n, player: $context.actor, by_effect: = $context.paying != 'cost'}

- rule: remove-counters
  cites: 122.1
  says: An effect removes as many of the counters as are there to remove.
  when:
    - doing: {instruction: {remove_counters: $wanted, from: $things, amount: $amount}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $holder}
    - counters: {holder: $holder, kind: $kind, amount: $held}
    - test: $wanted in ('any', $kind)
    - sum:
        of: $other
        where: [counters: {holder: $holder, kind: $earlier, amount: $other}, test: $wanted == 'any' and $earlier < $kind]
        is: $taken
    - amount: {of: = $held + $taken if $amount == 'all' else $amount, in: $context, is: $n}
    - test: $n > $taken
  then:
    - proposes: {event: {counters_removed: $holder, kind: $kind, amount: "= min($n - $taken, $held)"}}

- rule: counters-of-any-kind
  when:
    - doing: {instruction: {remove_counters: any, from: $things, amount: $amount}, context: $context}
    - test: $amount != 'all'
    - each: {of: {present: $things}, in: $context, is: $holder}
    - count: {of: $kind, where: [counters: {holder: $holder, kind: $kind}], is: $kinds}
    - test: $kinds > 1
  then:
    - assumes: {text: counters of several kinds were removed in alphabetical order}

- rule: counters-arrive
  when: [event: {event: {counters_put: $holder, kind: $kind, amount: $n, serial: $serial}}]
  then:
    - adjusts: {fact: {counters: $holder, kind: $kind}, by: $n, part: $serial}
    - drops: {fact: {counter_time: $holder, kind: $kind}}
    - adds: {fact: {counter_time: $holder, kind: $kind, time: $serial}}

- rule: counters-leave
  when: [event: {event: {counters_removed: $holder, kind: $kind, amount: $n, serial: $serial}}]
  then: [adjusts: {fact: {counters: $holder, kind: $kind}, by: = 0 - $n, part: $serial}]

- rule: each-counter-is-put
  cites: [122.6, 603.2c]
  says: An ability that watches for "a counter" sees each one of several.
  when:
    - event: {event: {counters_put: $holder, kind: $kind, amount: $n, whole: $event}}
    - moment: after
    - counters: {holder: $holder, kind: $kind, amount: $held}
    - member: {of: "= numbers($held - $n + 1, $held)", is: $place}
  then:
    - occurs: {event: $event, form: {counter_put: $holder, kind: $kind, amount: 1, place: $place, player: $event.player, serial: $event.serial}}

- rule: counter-about-to-be-put
  when: [event: {event: {counters_put: $holder, whole: $event}}, moment: proposed]
  then: [occurs: {event: $event, form: "= recast($event, 'counter_put', $holder)"}]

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
  cites: 122.1c
  says: A shield counter is removed in place of destruction by an effect, or of damage.
  when:
    - any:
        - event: {event: {destroyed: $object, by_effect: yes, whole: $event}}
        - event: {event: {deals_damage: _, to: $object, whole: $event}}
    - counters: {holder: $object, kind: shield}
    - not: {unpreventable: $event}
    - controller: {object: $object, player: $player}
  then:
    - replaces:
        event: $event
        source: $object
        id: shield
        rank: 4
        context: = context($object, $player)
        instead: {remove_counters: shield, from: self, amount: 1}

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

- rule: counters-cease-with-the-object
  cites: 122.2
  says: Counters on an object that changes zones are not removed; they just stop existing.
  when:
    - occurs: {form: {leaves: $object, whole: $form}}
    - moment: before
    - counters: {holder: $object}
    - watches: {word: counters_removed, source: $source, id: $id, pattern: {counters_removed: $filter}, context: $context}
    - matches: {thing: $object, filter: $filter, in: $context}
  then:
    - near_miss: {source: $source, id: $id, form: $form, reason: its counters ceased to exist and were not removed}
