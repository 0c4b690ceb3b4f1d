# The game makes two events ahead of the untapping: `before_untapping`, for phasing and nightfall, and `about_to_untap`.
- version: 1

- rule: untap-limit
  when:
    - turn: {step: untap, player: $player}
    - in_force: {ability: {untaps_at_most: $most, of: $filter, who: $who}, context: $context}
    - matches: {thing: $player, filter: $who, in: $context}
  then:
    - untap_limit: {filter: $filter, most: $most, context: $context}

- rule: pick-what-untaps
  cites: 502.3
  says: Where only so many permanents may untap, the active player picks them.
  when:
    - event: {event: {about_to_untap: $player}}
    - untap_limit: {filter: $filter}
    - min: {of: $n, where: [untap_limit: {filter: $filter, most: $n}], is: $most}
  then:
    - follows_up:
        instructions: {pick_to_untap: {choose: [$filter, tapped], of: you, count: $most}}
        context: = context(null, $player)

- rule: picked-to-untap
  when: [doing: {instruction: {pick_to_untap: $things}, context: $context}, member: {of: $things, is: $object}]
  then: [proposes: {event: {sets: {picked_to_untap: $object}, player: $context.you}}]

- rule: untap-step
  cites: 502.3
  says: The active player untaps their permanents, all at once.
  when:
    - event: {event: {step: untap, player: $player}}
    - tapped: $object
    - zone: {object: $object, zone: battlefield}
    - controller: {object: $object, player: $player}
    - any:
        - picked_to_untap: $object
        - not: [untap_limit: {filter: $filter, context: $context}, matches: {thing: $object, filter: $filter, in: $context}]
  then:
    - entails: {event: {becomes_untapped: $object, in_untap_step: yes}}

- rule: picks-are-spent
  when: [event: {event: {step_ends: untap}}, picked_to_untap: _]
  then: [drops: {fact: {picked_to_untap: null}}]

# It is not that permanent's own untap step, so what keeps it tapped in that step does not apply.
- rule: untaps-for-others
  cites: 502.3
  says: An effect may have permanents untap during the untap steps of other players.
  when:
    - event: {event: {step: untap, player: $player}}
    - in_force: {ability: {untaps_for_others: $filter}, context: $context}
    - test: $player != $context.you
    - each: {of: {each: [$filter, tapped]}, in: $context, is: $object}
    - not: {controller: {object: $object, player: $player}}
  then:
    - entails: {event: {becomes_untapped: $object}}

- rule: may-stay-tapped
  cites: 502.3
  says: An effect may let the active player keep a permanent tapped.
  when:
    - event: {event: {becomes_untapped: $object, in_untap_step: yes, whole: $event}}
    - in_force: {ability: {may_stay_tapped: $filter, whole: $ability}, source: $source, id: $id, context: $context}
    - matches: {thing: $object, filter: $filter, in: $context}
  then:
    - replaces: {event: $event, source: $source, id: $id, ability: $ability, context: $context, rank: 3, optional: yes}
