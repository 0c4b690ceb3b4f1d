# Which abilities an object has, keywords spelled out, and which of them are working now.
- version: 1

- rule: own-abilities
  when: [ability: {object: $object, ability: $ability, id: $id}]
  then: [has_ability: {object: $object, ability: $ability, id: $id}]

- rule: keywords-present
  when: [has_ability: {ability: $ability}]
  then: [keyword: $ability]

- rule: keyword-stands-for-abilities
  when:
    - means: {keyword: $keyword, ability: $ability, place: $place}
    - has_ability: {object: $object, ability: $keyword, id: $id}
  then:
    - has_ability:
        object: $object
        ability: = but($ability, 'while', joined($ability.while, $keyword.while)) if $keyword.while else $ability
        id: = $id + ($place or 0,)

- rule: works-where-it-says
  cites: 113.6b
  says: An ability that names the zones it works in works only there.
  when:
    - has_ability: {object: $object, ability: $ability, id: $id}
    - member: {of: $ability.from, is: $zone}
    - zone: {object: $object, zone: $zone}
  then:
    - functions: {object: $object, ability: $ability, id: $id}

- rule: works-on-the-battlefield
  when:
    - zone: {object: $object, zone: battlefield}
    - has_ability: {object: $object, ability: $ability, id: $id}
    - test: $ability.from == null
    - not: {idle: $ability}
    - not: [goes_off_in: {ability: $ability}, test: len(listed($ability.whenever)) == 1]
  then:
    - functions: {object: $object, ability: $ability, id: $id}

- rule: works-on-the-stack
  cites: 113.6
  says: The abilities of an instant or sorcery work on the stack, as do those that change how a spell is cast.
  when:
    - zone: {object: $object, zone: stack}
    - has_ability: {object: $object, ability: $ability, id: $id}
    - test: $ability.from == null
    - any:
        - [type: {object: $object, type: $type}, test: "$type in ('Instant', 'Sorcery')"]
        - test: head($ability) in ('additional_cost', 'alternative_cost', 'cast_only')
        - test: $ability.for.cast == 'self' or $ability.as_though_flash.cast == 'self'
  then:
    - functions: {object: $object, ability: $ability, id: $id}

- rule: defining-ability-works-everywhere
  cites: 113.6a
  says: An ability that defines a characteristic works in every zone.
  when:
    - has_ability: {ability: {affects: _, defining: yes, whole: $ability}, object: $object, id: $id}
    - zone: $object
  then:
    - functions: {object: $object, ability: $ability, id: $id}

# A card that is discarded may end up in exile, or stay in the hand while the cost is paid.
- rule: where-a-trigger-can-go-off
  when:
    - keyword: {ability: {whenever: $patterns, from: null, whole: $ability}}
    - member: {of: $patterns, is: $pattern}
    - test: "'self' in listed(subject($pattern))"
    - member:
        of:
          - [cast, [stack]]
          - [countered, [stack]]
          - [milled, [graveyard, exile]]
          - [cycled, [hand, graveyard, exile]]
          - [discarded, [hand, graveyard, exile, library]]
          - [moves, "= () if $pattern.from == 'battlefield' else joined($pattern.to, $pattern.from) or every_zone()"]
        is: [= head($pattern), $zones]
    - member: {of: $zones, is: $zone}
  then:
    - goes_off_in: {ability: $ability, zone: $zone}

- rule: trigger-works-where-it-can
  cites: 113.6k
  says: A trigger that could never go off on the battlefield works in the zones where it can.
  when:
    - goes_off_in: {ability: $ability, zone: $zone}
    - has_ability: {ability: $ability, object: $object, id: $id}
    - zone: {object: $object, zone: $zone}
  then:
    - functions: {object: $object, ability: $ability, id: $id}

- rule: works-as-it-enters
  cites: [113.6h, 614.12]
  says: A permanent's abilities about its own entering apply if it would have them once on the battlefield.
  when:
    - entering: $object
    - has_ability: {object: $object, ability: $ability, id: $id}
    - test: >-
        head($ability) in ('as_enters', 'enters_as_copy', 'unread')
        or (head($ability) == 'enters_with' and $ability.who in (null, 'self'))
        or $ability.enters_tapped == 'self'
        or listed(listed($ability.cant or $ability.if_would)[0].counters_put) == ('self',)
    - test: $ability.from == null or 'battlefield' in listed($ability.from)
  then:
    - functions: {object: $object, ability: $ability, id: $id}

- rule: ability-in-force
  when:
    - functions: {object: $object, ability: $ability, id: $id}
    - held_by: {object: $object, player: $player}
    - let: {$context: "= context($object, $player)"}
    - holds: {condition: $ability.while, in: $context}
    - any: [timestamp: {object: $object, time: $time}, [entering: $object, let: {$time: 0}]]
  then:
    - in_force:
        source: $object
        id: $id
        ability: $ability
        context: $context
        time: = max($time, $id[1]) if $id[0] == 2 else $time

- rule: no-game-effect
  cites: 113.6n
  says: An ability about building a deck does its work before the game.
  when: [keyword: {ability: {no_game_effect: _, whole: $ability}}]
  then: [idle: $ability]

- rule: top-card-may-be-seen
  cites: 401.5
  says: Seeing the top card of a library changes nothing, since no information is hidden here.
  when: [keyword: {ability: {sees_top: _, whole: $ability}}]
  then: [idle: $ability]
