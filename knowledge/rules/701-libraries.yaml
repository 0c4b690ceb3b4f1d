# Looking into a library. Below its named cards lie endless unknown ones, which pass no test but "card".
- version: 1

- rule: mill
  cites: 701.17a
  says: To mill is to put that many cards from the top of one's library into one's graveyard.
  when: [doing: {instruction: {mill: $amount, as: $name}, context: $context}]
  then: [expands: {instructions: {mill_cards: {top: $amount, of: actor}, as: $name}, context: $context}]

- rule: mill-cards
  when: [doing: {instruction: {mill_cards: $things}, context: $context}, each: {of: $things, in: $context, is: $card}]
  then: [proposes: {event: {milled: $card}}]

- rule: scry
  cites: 701.22a
  says: To scry is to look at the top cards and put any of them on the bottom.
  when:
    - doing: {instruction: {scry: $amount}, context: $context}
    - amount: {of: $amount, in: $context, is: $n}
    - test: $n > 0
  then:
    - expands:
        instructions:
          - {move: {choose: card, among: {top: $n, of: actor}, count: $n, up_to: yes, usually: none}, to: library, position: bottom}
          - make: {scries: $context.actor, amount: $n}
        context: $context

- rule: surveil
  cites: 701.25a
  says: To surveil is to look at the top cards and put any of them into the graveyard.
  when:
    - doing: {instruction: {surveil: $amount}, context: $context}
    - amount: {of: $amount, in: $context, is: $n}
    - test: $n > 0
  then:
    - expands:
        instructions:
          - {move: {choose: card, among: {top: $n, of: actor}, count: $n, up_to: yes, usually: none}, to: graveyard}
          - make: {surveils: $context.actor, amount: $n}
        context: $context

- rule: search
  cites: [701.23a, 701.23b]
  says: A player who searches a library finds cards that fit, or fails to.
  when:
    - doing: {instruction: {search: $filter, count: $count, of: $whose, as: $name, whole: $search}, context: $context}
    - let: {$most: = 5000 if $search.every else $count}
    - let: {$sought: {choose: $filter, in: = $search.in or 'library', of: = $whose or 'actor', count: $most, up_to: yes}}
  then:
    - expands:
        instructions:
          - {make: {searches: $context.actor}, as: searching}
          - {if: {did: searching}, then: [{note: $sought, as: $name}]}
        context: $context

- rule: shuffle
  cites: 701.24a
  says: To shuffle a library is to put it in an order that no one knows.
  when: [doing: {instruction: {shuffle: _}, context: $context}]
  then: [proposes: {event: {shuffles: $context.actor}}]

- rule: shuffle-in
  cites: 701.24a
  says: A library that cards are shuffled into is shuffled.
  when: [event: {event: {moves: $card, to: library, position: shuffled}}, owner: {object: $card, player: $player}]
  then: [entails: {event: {shuffles: $player}}]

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

- rule: two-piles
  cites: 700.3
  says: An opponent names the cards of the first pile, which may be empty, and the player takes that pile or the other.
  when: [doing: {instruction: {split_and_take: $cards}, context: $context}]
  then:
    - expands:
        instructions:
          - {pick: opponent, as: splitter}
          - {note: {choose: card, among: $cards, count: any}, as: pile, by: {that: splitter}}
          - may: [{move: {that: pile}, to: hand}]
            else: [{move: {except: {that: pile}, from: $cards}, to: hand}]
          - {move: {unmoved: $cards}, to: graveyard}
        context: $context

- rule: pick-at-random
  when: [looking: {term: {choose: _, at_random: yes}}]
  then: [assumes: {text: a random pick went one way and could have gone another}]
