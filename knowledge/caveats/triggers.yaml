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

- rule: unread-trigger-may-watch-phasing-in
  when:
    - phases_in: _
    - ability: {object: $object, ability: {unread: trigger, events: $events, whole: $part}}
    - test: "'phases_in' in listed($events)"
    - any: [phases_in: $object, zone: {object: $object, zone: battlefield}]
  then:
    - doubt: {object: $object, part: $part, leaves: stack}

- rule: history-keeps-too-little
  when:
    - happened: {word: stood}
    - any: [in_force: {ability: $ability, source: $source}, [stacked: {object: $top, ability: $ability, source: $source}, zone: $top]]
    - member: {of: [happened, occurrences, different, total, this_combat], is: $word}
    - member: {of: "= within($ability, $word)", is: $asking}
    - let: {$pattern: = subject($asking)}
    - test: head($pattern) in ('enters', 'attacks', 'blocks', 'deals_damage', 'dealt_damage')
    - member: {of: [tapped, untapped, has_counter, attacking, blocking, bearing, named, marked], is: $status}
    - test: $status in words(subject($pattern))
    - happened: {word: = head($pattern)}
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
