# The inner steps of keyword actions.
- version: 2

- rule: becomes-unattached
  when: [event: {event: {unattached: $object}}]
  then: [drops: {fact: {attached: $object}}]

- rule: goes-to-the-graveyard
  after: countered-spell
  when:
    - event: $event
    - test: head($event) in ('destroyed', 'sacrificed', 'discarded', 'milled')
  then:
    - entails: {event: {moves: = subject($event), to: = $event.goes_to or 'graveyard', position: $event.position}}

- rule: would-regenerate
  when: [event: {event: {destroyed: $object}}]
  then: [attempts: {form: {regenerates: $object}}]

- rule: regenerates
  after: goes-to-the-graveyard
  when: [event: {event: {regenerates: $object}}]
  then:
    - drops: {fact: {damage: $object}}
    - drops: {fact: {marked: $object, mark: touched by deathtouch}}
    - entails: {event: {leaves_combat: $object}}

- rule: regenerating-taps
  after: regenerates
  when: [event: {event: {regenerates: $object}}, not: {tapped: $object}]
  then: [entails: {event: {becomes_tapped: $object}}]

- {rule: becomes-tapped, when: [event: {event: {becomes_tapped: $object}}], then: [adds: {fact: {tapped: $object}}]}

- {rule: becomes-untapped, when: [event: {event: {becomes_untapped: $object}}], then: [drops: {fact: {tapped: $object}}]}

- rule: one-more-of-each-counter
  when:
    - doing: {instruction: {one_more_of_each: $things}, context: $context}
    - each: {of: $things, in: $context, is: $holder}
    - counters: {holder: $holder, kind: $kind}
  then:
    - proposes: {event: {counters_put: $holder, kind: $kind, amount: 1, player: $context.actor, by_effect: yes}}

- rule: gain-a-designation
  when:
    - doing: {instruction: {mark: $things, with: $mark}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - not: {marked: {object: $object, mark: $mark}}
  then:
    - proposes: {event: {becomes_marked: $object, mark: $mark}}

- rule: has-the-designation
  when: [event: {event: {becomes_marked: $object, mark: $mark, serial: $serial}}]
  then: [adds: {fact: {marked: $object, mark: $mark}}, adds: {fact: {marked_since: $object, mark: $mark, time: $serial}}]

- rule: options-to-pick-from
  when:
    - doing: {instruction: {pick: $kind, which: $wanted}, context: $context}
    - any:
        - [test: $kind == 'color', each: {of: any_color, in: $context, is: $value}]
        - [test: $kind == 'basic land type', each: {of: basic_land_types, in: $context, is: $value}]
        - [test: "$kind in ('player', 'opponent')", each: {of: {each: $kind}, in: "= but($context, 'you', $context.actor)", is: $value}]
        - [test: $kind == 'number', member: {of: [0, 1], is: $value}]
        - [test: $kind == 'card name', name: {object: $object, name: $value}, zone: {object: $object, zone: battlefield}]
        - [test: $kind == 'card name', let: {$value: no card in the game}]
        - - test: $kind == 'card type'
          - member: {of: [Artifact, Battle, Creature, Enchantment, Instant, Kindred, Land, Planeswalker, Sorcery], is: $value}
        - - test: $kind == 'creature type'
          - any: [[subtype: {subtype: $value}, not: {subtype_of: $value}, test: $value != 'every creature type'], let: {$value: Advisor}]
    - any: [test: $kind == 'card name', matches: {thing: $value, filter: $wanted, in: $context}]
  then:
    - may_pick: $value

- rule: mill-cards
  when: [doing: {instruction: {mill_cards: $things}, context: $context}, each: {of: $things, in: $context, is: $card}]
  then: [proposes: {event: {milled: $card}}]

- rule: library-is-among-the-zones
  when: [doing: {instruction: {search: _, in: $zones, of: null}}, test: "len(listed($zones)) > 1 and 'library' in $zones"]
  then: [assumes: {text: the library was among the zones searched}]

- define: searched_library
  kind: condition
  when: [happened: {word: searches, event: {searches: $in.actor, own: yes, during: $during}}, test: $during == $in.stack_object]

- define: library_holds_that_many
  kind: condition
  when:
    - library: {player: $in.you, cards: $cards}
    - any: [not: {sized_library: $in.you}, test: len($cards) >= $in.amount]

# The order of unknown cards, or of one card, is no choice.
- rule: arrange-the-rest
  when:
    - doing: {instruction: {arrange_the_rest: $things}, context: $context}
    - collect: {of: $card, where: [each: {of: {unmoved: $things}, in: $context, is: $card}], is: $cards}
    - count: {of: $name, where: [member: {of: $cards, is: $card}, card: {object: $card, name: $name}], is: $kinds}
    - test: $kinds > 1
  then:
    - expands: {instructions: {reorder: $cards}, context: $context}

- {rule: library-is-shuffled, when: [event: {event: {shuffles: $player}}], then: [adds: {fact: {shuffled: $player}}]}

- rule: order-after-a-shuffle
  when:
    - shuffled: $player
    - any:
        - [doing: {instruction: {draw_one: _}, context: $context}, test: $context.actor == $player]
        - - looking: {term: $term, context: $context}
          - member: {of: "= within($term, 'top') + within($term, 'down_to')", is: $cards}
          - each: {of: $cards.of, in: $context, is: $player}
  then:
    - assumes: {text: "the shuffled library kept its order, with any card shuffled into it far down"}

- define: down_to
  kind: things
  takes: [of, count]
  when:
    - each: {of: $of, is: $player}
    - library: {player: $player, cards: $cards}
    - amount: {of: {natural: $count}, is: $wanted}
    - collect: {of: $at, where: [member: {of: $cards, is: $card, place: $at}, matches: {thing: $card, filter: $value}], is: $hits}
    - test: $wanted > 0
    - member: {of: "= $cards[:$hits[$wanted - 1] + 1] if len($hits) >= $wanted else $cards", is: $x}
  gives: $x

# Whether a filter asks anything that an unknown card could answer either way.
- define: asks_what_it_is
  kind: condition
  when:
    - member: {of: = words($value), is: $word}
    - test: >-
        $word in ('artifact', 'battle', 'creature', 'enchantment', 'instant', 'land', 'planeswalker', 'sorcery', 'basic',
        'legendary', 'snow', 'historic', 'permanent_card', 'type', 'subtype', 'color', 'colorless', 'multicolored',
        'monocolored', 'named', 'has', 'power', 'toughness', 'mana_value', 'x_in_cost', 'costing')

- rule: cards-are-tested
  when:
    - looking: {term: $term, context: $context}
    - any:
        - member: {of: "= within($term, 'those')", is: {those: $things, which: $filter}}
        - member: {of: "= within($term, 'check')", is: {check: $things, is: $filter}}
        - member: {of: "= within($term, 'down_to')", is: {down_to: $filter, whole: $things}}
        - - member: {of: "= within($term, 'each') + within($term, 'choose')", is: $selector}
          - test: ($selector.in or $selector.among) and not ('library' in listed($selector.in) and head($selector) == 'choose')
          - let: {$filter: = subject($selector), $things: "= but($selector, head($selector), 'card')"}
    - holds: {condition: {asks_what_it_is: $filter}, in: null}
  then:
    - inspected: {things: $things, context: $context}

- rule: cards-are-measured
  when:
    - looking: {term: $term, context: $context}
    - member: {of: [mana_value, power, toughness, colors_of, names_of, card_types_of, creature_types_of, distinct, greatest], is: $word}
    - member: {of: "= within($term, $word)", is: $measure}
    - let: {$things: = $measure.among or subject($measure)}
    - test: head($things) in ('that', 'top', 'each', 'those', 'exiled_with')
  then:
    - inspected: {things: $things, context: $context}

- rule: unknown-card-enters
  when:
    - doing: {instruction: {move: $things, to: battlefield}, context: $context}
  then:
    - inspected: {things: $things, context: $context}

- rule: search-stops-at-the-named-cards
  when:
    - looking: {term: {choose: $filter, in: $zones}}
    - test: "'library' in listed($zones)"
    - holds: {condition: {asks_what_it_is: $filter}, in: null}
  then:
    - assumes: {text: the search found nothing among the unknown cards of the library}

- rule: pick-at-random
  when: [looking: {term: {choose: _, at_random: yes}}]
  then: [assumes: {text: a random pick went one way and could have gone another}]

- rule: keyword-action-is-seen
  after: prevention-is-watched
  when:
    - event: $event
    - member:
        of: [explores, connives, exerted, investigates, proliferates, shuffles, discovers, becomes_monarch, is_tempted,
             wins_flip, loses_flip, rolls, clashes, manifests_dread, collects_evidence, earthbends]
        is: = head($event)
  then:
    - occurs: {event: $event, form: $event}

- rule: evidence-is-collected
  when: [doing: {instruction: {collect_evidence: _}, context: $context}]
  then: [expands: {instructions: {make: {collects_evidence: $context.actor}}, context: $context, place: 1}]

- rule: clash-is-over
  when: [doing: {instruction: {end_clash: $players}, context: $context}, each: {of: $players, in: $context, is: $player}]
  then: [proposes: {event: {clashes: $player, player: $player}}]

- rule: fight-each-other
  when:
    - doing: {instruction: {fight_each_other: $things}, context: $context}
    - collect: {of: $object, where: [each: {of: $things, in: $context, is: $object}], is: [$one, $other]}
  then:
    - expands: {instructions: {fight: $one, with: $other}, context: $context}

- rule: gain-an-ability-of-choice
  when: [doing: {instruction: {gain_one_of: $abilities, on: $things, until: $until}, context: $context}]
  then:
    - expands:
        instructions: [{select: $abilities, of: ability, as: gained}, {gain_selected: $things, until: $until}]
        context: $context

- rule: gain-the-ability-chosen
  when: [doing: {instruction: {gain_selected: $things, until: $until}, context: $context}]
  then: [expands: {instructions: {effect: {affects: $things, with: [gain: $context.gained]}, until: $until}, context: $context}]

- rule: top-or-bottom
  when: [doing: {instruction: {top_or_bottom: $things}, context: $context}]
  then:
    - expands:
        instructions: [{select: [top, bottom], of: end of the library, as: end, by: {owner_of: $things}}, to_that_end: $things]
        context: $context

- rule: to-the-end-chosen
  when: [doing: {instruction: {to_that_end: $things}, context: $context}]
  then: [expands: {instructions: {move: $things, to: library, position: $context.end}, context: $context}]

- rule: put-a-card-face-down
  when: [doing: {instruction: {put_face_down: $how}, context: $context}]
  then: [proposes: {event: {moves: $context.each, to: battlefield, face_down: yes, how: $how, player: $context.actor}}]

- rule: is-manifested
  when: [event: {event: {moves: _, to: battlefield, becomes: $new, how: $how}}, test: "$how in ('manifest', 'cloak')"]
  then: [adds: {fact: {manifested: $new, cloaked: = $how == 'cloak'}}]

- rule: no-longer-manifested
  when: [event: {event: {turned_face_up: $object}}, manifested: $object]
  then: [drops: {fact: {manifested: $object}}]

- rule: is-to-enter-changed
  after: move-to-a-zone
  when:
    - doing: {instruction: {move: $things, to: battlefield, being: $changes}, context: $context}
    - test: $changes
    - each: {of: {present: $things}, in: $context, is: $object}
  then:
    - proposes: {event: {sets_off: $object, with: $changes, context: $context}}

- rule: die-was-rolled
  when: [doing: {instruction: {tell_roll: $n, natural: $natural, sides: $sides, die: $die}, context: $context}]
  then:
    - proposes: {event: {rolls: $context.actor, amount: $n, natural: $natural, sides: $sides, about: [{die: $die, result: $n}]}}

- rule: time-of-transforming
  when: [event: {event: {transforms: $object, serial: $time}}]
  then: [adds: {fact: {marked_since: $object, mark: turned over, time: $time}}]

- rule: several-act-in-turn
  when:
    - any:
        - doing: {instruction: {explore: $things}, context: $context}
        - doing: {instruction: {connive: $things}, context: $context}
    - collect: {of: $object, where: [each: {of: $things, in: $context, is: $object}], is: $all}
    - test: len($all) > 1
    - $nearest is the least $n where:
        - $object is among $all
        - $holder controls or else owns $object
        - $holder sits $n places after the active player
    - $player sits $nearest places after the active player
    - collect: {of: $object, where: [member: {of: $all, is: $object}, held_by: {object: $object, player: $player}], is: $own}
  then:
    - acts_next: {player: $player, own: $own, all: $all}

- rule: kept-out-face-down
  when:
    - event: {event: {moves: $card, to: battlefield, face_down: yes, from: $from, becomes: $new}}
    - in_force: {ability: {cant: $patterns}, context: $context}
    - member: {of: $patterns, is: {moves: $filter, from: $from, to: battlefield}}
    - matches: {thing: $new, filter: $filter, in: $context}
  then:
    - kept_out_face_down: $card

- {define: by_mana_cost, kind: condition, when: [test: $in.way == 'mana cost']}
