- version: 1

- rule: play-a-land
  cites: 305.1
  says: Playing a land puts it onto the battlefield without using the stack.
  when:
    - intends: {card: $card, player: $player, way: play, face: $face}
    - zone: {object: $card, zone: $zone}
  then:
    - proposes: {event: {moves: $card, to: battlefield, player: $player, face: $face, played: yes}}
    - attempts: {form: {played: $card, player: $player, from: $zone}}

- rule: land-was-played
  when: [event: {event: {moves: _, played: yes, becomes: $new, whole: $event}}, moment: after]
  then: [occurs: {event: $event, form: "= recast($event, 'played', $new)"}]

- rule: only-lands-are-played
  cites: 305.1
  says: Only a land card can be played as a land.
  when: [intends: {card: $card, way: play}, not: {type: {object: $card, type: Land}}]
  then: [forbidden: {subject: $card, reason: it is not a land}]

- rule: land-timing
  cites: 305.1
  says: A land is played in a main phase of its player's turn, with the stack empty.
  when: [intends: {card: $card, player: $player, way: play}, not: {sorcery_moment: $player}]
  then: [forbidden: {subject: $card, reason: a land can't be played now}]

- rule: land-plays
  cites: 305.2
  says: A player may play one land a turn, and as many more as effects allow.
  when:
    - intends: {player: $player, way: play}
    - sum:
        of: $extra
        where:
          - in_force: {ability: {extra_lands: $extra, who: $who}, context: $context}
          - matches: {thing: $player, filter: $who, in: $context}
        is: $more
    - count: {where: [happened: {word: played, event: {played: _, player: $player}}], is: $used}
  then:
    - land_plays: {player: $player, allowed: = 1 + $more, used: $used}

- rule: no-land-play-left
  cites: 305.2b
  says: A player who has used every land play of the turn can't play another.
  when: [intends: {card: $card, way: play}, land_plays: {allowed: $allowed, used: $used}, test: $used >= $allowed]
  then: [forbidden: {subject: $card, reason: no land play is left this turn}]

- rule: basic-land-type-taps-for-mana
  cites: 305.6
  says: A land with a basic land type has the ability to tap for that type's color.
  when:
    - layer: land types
    - member:
        of: [[Plains, "{W}"], [Island, "{U}"], [Swamp, "{B}"], [Mountain, "{R}"], [Forest, "{G}"]]
        is: [$subtype, $mana]
        place: $place
    - subtype: {object: $object, subtype: $subtype}
    - type: {object: $object, type: Land}
    - card: $object
  then:
    - rule_alters:
        object: $object
        characteristic: ability
        how: add
        value: {cost: [tap_symbol], do: [add: $mana]}
        id: [1, $place]

- rule: set-land-type-removes-text
  cites: 305.7
  says: A land whose type is set to a basic one loses the abilities of its own text, though not granted ones.
  when:
    - changes: {change: {set_subtypes: $values}, effect: $effect, object: $object, place: $place, context: $context}
    - each: {of: $values, in: $context, is: $subtype}
    - each: {of: basic_land_types, in: $context, is: $subtype}
  then:
    - alters: {effect: $effect, object: $object, characteristic: ability, how: clear, id: land type, place: $place}

- rule: lands-are-not-cast
  cites: 305.9
  says: A land is played, never cast, whatever other types it has.
  when: [casting: {spell: $spell}, type: {object: $spell, type: Land}]
  then: [forbidden: {subject: $spell, reason: a land can't be cast}]

- rule: no-land-to-play
  cites: 305.1
  says: A player plays a land from their hand.
  when: [lacks_card: {player: $player, name: $name, way: play}]
  then: [forbidden: {subject: $player, reason: "= text('no ', $name, ' is left to play')"}]
