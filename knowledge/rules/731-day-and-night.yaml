- version: 1

- {define: day, kind: condition, when: [daytime: day]}
- {define: night, kind: condition, when: [daytime: night]}

# The first turn has no last turn, so nothing is true of one.
- define: last_turn
  kind: amount
  when:
    - last_player: _
    - count:
        of: $event
        where: [happened_before: {word: = head($value), event: $event}, holds: {condition: {fits: $event, pattern: $value}}]
        is: $n
  gives: $n

- rule: it-becomes-day-or-night
  cites: 731.1
  says: An effect can make it day or night.
  when:
    - doing: {instruction: {set_daytime: $time}, context: $context}
    - not: {daytime: $time}
  then: [proposes: {event: {dawns: $time, player: $context.you}}]

- rule: it-is-day-or-night
  when: [event: {event: {dawns: $time}}]
  then: [drops: {fact: {daytime: null}}, adds: {fact: {daytime: $time}}]

- rule: day-and-night-change
  cites: [731.2a, 731.2b]
  says: Day becomes night after a turn whose player cast no spell, and night becomes day after one in which they cast two.
  when:
    - event: {event: {before_untapping: $player}}
    - daytime: $time
    - last_player: $previous
    - count: {where: [happened_before: {word: cast, event: {cast: _, player: $previous}}], is: $n}
    - test: $n == 0 if $time == 'day' else $n >= 2
  then:
    - entails: {event: {dawns: = 'night' if $time == 'day' else 'day', player: $player}}

- rule: last-player
  when: [event: {event: {reaches: untap}}, turn: {player: $player}]
  then: [drops: {fact: {last_player: null}}, adds: {fact: {last_player: $player}}]

- rule: day-or-night-begins
  cites: [702.145d, 702.145g]
  says: If it is neither day nor night, a permanent with daybound makes it day, or else one with nightbound makes it night.
  when:
    - member: {of: [[daybound, day], [nightbound, night]], is: [$keyword, $time]}
    - ability: {ability: $keyword, object: $object}
    - not: {daytime: _}
    - zone: {object: $object, zone: battlefield}
    - not: [test: $time == 'night', ability: {ability: daybound, object: $other}, zone: {object: $other, zone: battlefield}]
    - turn: {player: $player}
  then:
    - state_based: {event: {dawns: $time, player: $player}}

- rule: shows-the-face-of-the-hour
  cites: [702.145c, 702.145f]
  says: A permanent with daybound transforms at night, and one with nightbound by day.
  when:
    - daytime: $time
    - ability: {ability: = 'daybound' if $time == 'night' else 'nightbound', object: $object}
    - zone: {object: $object, zone: battlefield}
    - card: {object: $object, layout: transform, faces: [_, _]}
    - not: {copying: $object}
  then:
    - state_based: {event: {transforms: $object, by_the_hour: yes}}

- rule: enters-by-night
  cites: 702.145b
  says: At night, a card with daybound enters transformed.
  when:
    - daytime: night
    - event: {event: {moves: $card, to: battlefield, face: $face, becomes: $new, whole: $event}}
    - test: not $face
    - ability: {object: $new, ability: daybound}
    - card: {object: $card, layout: transform, faces: [$front, _]}
    - test: "'daybound' in $front.abilities"
  then:
    - replaces: {event: $event, source: $new, id: daybound, rank: 2, becomes: "= but($event, 'face', 1)"}

- rule: transforms-only-by-the-hour
  cites: [702.145b, 702.145e]
  says: A permanent with daybound or nightbound transforms in no other way.
  when:
    - event: {event: {transforms: $object, by_the_hour: null, whole: $event}}
    - any: [ability: {object: $object, ability: daybound}, ability: {object: $object, ability: nightbound}]
  then:
    - impossible: $event
