# Corners of triggering, looking back and linked abilities.
- version: 1

# These actions make no event of their own, or need not make any.
- rule: unread-trigger-may-watch-an-action
  when:
    - doing: {instruction: $instruction}
    - in_force: {ability: {unread: trigger, events: $events, whole: $part}, source: $object}
    - test: head($instruction) in listed($events)
  then:
    - doubt: {object: $object, part: $part, leaves: stack}

- rule: delayed-trigger-has-several-events
  when:
    - consulted: read triggered
    - effect: {id: $id, once: yes}
    - occasioned: {id: $id, source: $source, ability: $ability, form: $form}
    - occasioned: {id: $id, form: $other}
    - test: subject($form) != subject($other) and term('that', 'object') in within($ability.do, 'that')
  then:
    - doubt: {object: $source, part: {unread: corner, text: which of several events sets off its delayed trigger}, leaves: stack}

# Permanents that enter or leave one player at a time do not see each other as they should.
- rule: steps-taken-player-by-player
  when:
    - asked_of_several: {instruction: {do: $steps, by: $players}, context: $context}
    - not: {in_step: _}
    - count: {of: $player, where: [each: {of: $players, in: $context, is: $player}], is: $n}
    - test: $n > 1
    - any:
        - [member: {of: "= within($steps, 'move')", is: {move: _, to: battlefield}}, test: "'land' not in words($steps)"]
        - [test: "'sacrifice' in words($steps)", watches: {looks: before}]
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: these players acting at the same time}}

# "Spells you cast have" is read as "spells you control have".
- rule: spell-was-cast-before-the-grant
  when:
    - asks: {object: $spell}
    - zone: {object: $spell, zone: stack}
    - ability: {object: $spell, ability: $ability, id: $id}
    - timestamp: {object: $spell, time: $time}
    - test: $id[0] == 2 and $id[1] > $time
    - not: {effect: "= $id[1]"}
  then:
    - doubt: {object: $spell, part: {unread: corner, text: whether it gains an ability from what came after it was cast}}

- rule: ability-asks-how-it-stood
  when:
    - in_force: {ability: $ability, source: $source}
    - each: {of: {questions_on_status: $ability}, is: $word}
  then:
    - asks_how_it_stood: {source: $source, word: $word}

- rule: stacked-ability-asks-how-it-stood
  when:
    - stacked: {object: $top, ability: $ability, source: $source}
    - zone: $top
    - each: {of: {questions_on_status: $ability}, is: $word}
  then:
    - asks_how_it_stood: {source: $source, word: $word}

- define: questions_on_status
  kind: things
  when:
    - member: {of: [happened, occurrences, different, total, this_combat], is: $word}
    - member: {of: "= within($value, $word)", is: $asking}
    - let: {$pattern: = subject($asking)}
    - test: head($pattern) in ('enters', 'attacks', 'blocks', 'deals_damage', 'dealt_damage', 'counters_put', 'crews')
    - member: {of: [tapped, untapped, has_counter, attacking, blocking, bearing, named, marked], is: $status}
    - test: $status in words(subject($pattern))
  gives: = head($pattern)

- rule: history-keeps-too-little
  when:
    - exists: {happened: {word: stood}}
    - asks_how_it_stood: {source: $source, word: $word}
    - exists: {happened: {word: $word}}
  then:
    - doubt: {object: $source, part: {unread: corner, text: how a permanent stood earlier this turn}, aspect: characteristics}

# Only an ability on the stack knows which effect granted it.
- rule: gained-ability-may-be-linked
  when:
    - any: [[chosen: $object, let: {$word: chosen}], [exiled_with: {source: $object}, let: {$word: exiled_with}]]
    - ability: {object: $object, ability: $ability, id: $id}
    - test: $id[0] == 2
    - zone: {object: $object, zone: battlefield}
    - test: $word in words(but($ability, 'do', null) if $ability.do else $ability) or ('add' in words($ability.do) and $word in words($ability.do))
    - holds: {condition: {is_granted: $ability, id: $id}, in: {self: $object}}
  then:
    - doubt: {object: $object, part: {unread: corner, text: what an ability that it gained is linked to}, aspect: characteristics}
