# Corners of the game that the rules in force leave out.
- version: 1

- rule: several-types-to-become
  cites: 616.1
  says: With several such effects the player picks one, and that choice is not asked for.
  when:
    - kept_as: {player: $player, type: $type, source: $source}
    - kept_as: {player: $player, type: $other}
    - test: $type != $other
    - pool: {player: $player}
  then:
    - doubt: {object: $source, part: {unread: corner, text: which type the mana becomes}, aspect: mana}

- rule: emblem-could-be-activated
  cites: 114.4
  says: The search for mana does not use an emblem's own ability.
  when:
    - effect: {ability: {cost: _, do: $steps}, context: $context}
    - test: "'add' in words($steps)"
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: the mana ability of its emblem}, aspect: characteristics}

- rule: ability-asks-what-lands-make
  when: [in_force: {ability: $asking, source: $source}, test: "within($asking, 'could_make')"]
  then: [asks_what_lands_make: $source]

- rule: could-make-is-not-sure
  when:
    - asks_what_lands_make: $source
    - in_force: {ability: $ability, source: $other}
    - any:
        - test: head($ability) == 'if_produces_color' or ($ability.if_produces and ($ability.type or $ability.exactly))
        - - type: {object: $other, type: Land}
          - member: {of: [could_produce, if, that, unread], is: $word}
          - test: $word in words($ability.do) and ('add' in words($ability.do) or $word == 'unread')
        - [type: {object: $other, type: Land}, test: "$ability.unread and 'mana' in listed($ability.may_affect)"]
  then:
    - doubt: {object: $source, part: {unread: corner, text: what a land could produce as things stand}, aspect: characteristics}

- rule: card-is-out-of-sight
  when: [any: [hidden_in_exile: $card, [set_aside: {object: $card, how: foretell}, zone: $card]]]
  then: [out_of_sight: $card]

- rule: ability-may-see-a-face-down-card
  when:
    - out_of_sight: _
    - has_ability: {object: $object, ability: $ability}
    - zone: {object: $object, zone: $zone}
    - test: $zone in ('battlefield', 'stack')
    - member: {of: [each, choose, target], is: $word}
    - member: {of: "= within($ability, $word)", is: $term}
    - test: "'exile' in listed($term.in) and listed(subject($term)) != listed('card') and not within($term, 'exiled_with')"
    - test: "'foretold' not in words($term) and 'warped' not in words($term) and 'hidden' not in words($term)"
  then:
    - doubt: {object: $object, part: {unread: corner, text: what it sees of a card exiled face down}, aspect: characteristics}

- rule: ability-counts-an-unknown-card
  when:
    - zone: {object: $card, zone: graveyard}
    - card: {object: $card, layout: unknown}
    - in_force: {source: $source, ability: $ability}
    - test: head($ability) not in ('cost', 'spell')
    - let: {$always: "= $ability.if if head($ability) == 'whenever' else $ability"}
    - member: {of: "= within($always, 'each')", is: {each: $filter, in: $zones}}
    - test: "'graveyard' in listed($zones)"
    - any: [holds: {condition: {asks_what_it_is: $filter}, in: null}, test: "within($always, 'distinct')"]
  then:
    - counts_the_unknown: $source

- rule: unknown-card-in-a-graveyard-may-count
  when: [counts_the_unknown: $source]
  then: [doubt: {object: $source, part: {unread: corner, text: what an unknown card of the library is}, aspect: characteristics}]

- rule: hangs-on-what-would-happen
  when:
    - consulted: read would_produce
    - would_resolve: {object: $object, ability: $ability, steps: $steps, context: $context}
    - let: {$step: "= $steps[0]"}
    - test: "'add' in words($step)"
    - member: {of: "= within($ability.do, 'note_amount') + within($step.if or but($step, 'on_spend', null), 'that')", is: $asking}
    - member: {of: "= within($asking, 'that')", is: {that: $name}}
    - test: head($step) in ('add', 'if') and $name not in ('candidate', 'player', 'each')
    - test: $context[$name] == null and 'types_produced' not in words($step)
    - not: {would_produce: {object: $object, ability: $ability}}
  then:
    - doubt: {object: $object, part: {unread: corner, text: what it adds until it resolves}}

- rule: cards-drawn-are-out-of-reach
  when:
    - doing: {instruction: {draw: _, as: $name}, context: $context}
    - test: $name
    - exists: {in_force: {ability: {if_would: {draws_cards: _}}}}
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: which cards a changed draw gave}}

- rule: question-about-a-face-down-card
  when:
    - asks: {object: $card}
    - any: [hidden_in_exile: $card, set_aside: {object: $card, how: foretell}]
  then:
    - doubt: {object: $card, part: {unread: corner, text: what a card is while it is exiled face down}}

- rule: untap-limits-overlap
  when:
    - doing: {instruction: {pick_to_untap: _}}
    - untap_limit: {filter: $filter, context: $context}
    - untap_limit: {filter: $other}
    - test: $other != $filter
    - each: {of: {each: [$filter, $other, tapped], of: active_player}, in: $context, is: $_both}
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: two limits on untapping the same permanent}}

- rule: told-too-late-how-to-enter
  when:
    - doing: {instruction: $instruction, context: $context}
    - any:
        - match: {value: $instruction, is: {will_enter_with: $kind, on: $things}}
        - [match: {value: $instruction, is: {will_enter_tapped: $things}}, let: {$kind: null}]
    - any:
        - test: head($things) == 'each'
        - - each: {of: {present: $things}, in: $context, is: $object}
          - zone: {object: $object, zone: battlefield}
          - any:
              - test: $kind == null
              - not: {entry: {of: $context.became, key: _, is: $object}}
              - counters: {holder: $object, kind: $kind}
              - - watches: {word: enters, ability: $ability, pattern: $pattern}
                - member: {of: "= words($pattern)", is: $word}
                - test: $ability.if or $word in ('power', 'toughness', 'has_counter', 'has', 'such_that')
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: how a permanent is to enter}}

- rule: prevented-amount-is-out-of-reach
  when:
    - doing: {instruction: $instruction, context: $context}
    - test: $context.prevented == null and head($instruction) not in ('effect', 'make') and 'prevented' in words($instruction)
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: how much damage was prevented}}

- rule: cascade-into-several-spells
  when:
    - doing: {instruction: {cascade_into: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $card}
    - card: {object: $card, faces: [_, _], layout: $layout}
    - test: $layout not in ('transform', 'flip')
  then:
    - doubt: {object: $card, part: {unread: corner, text: which of its faces is cast by cascade}}

- rule: unknown-card-is-inspected
  when:
    - inspected: {things: $things, context: $context}
    - each: {of: [$things, present: $things], in: $context, is: $card}
    - card: {object: $card, layout: unknown}
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: what an unknown card of the library is}}

- rule: library-has-no-size
  when:
    - looking: {term: $term, context: $context}
    - test: head($term) not in ('exists', 'not')
    - member: {of: "= within($term, 'each')", is: {each: $filter, in: $zones, whole: $cards}}
    - test: "'library' in listed($zones) and 'commander' not in listed($filter)"
    - exists:
        - any: [[test: $cards.of == null, seat: $player], each: {of: $cards.of, in: $context, is: $player}]
        - not: {sized_library: $player}
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: how many cards the library holds}}

# How much was spent is known, and so are its types if the cost has only colored symbols.
- rule: mana-taken-as-paid-is-unknown
  when:
    - consulted: read triggered
    - event: {event: {cast: $card}}
    - taken_as_paid: {object: $card, mana: $mana}
    - any:
        - has_ability: {object: $card, ability: $ability}
        - [in_force: {ability: $ability}, test: "'cast' in heads($ability.whenever) or ($ability.enters_with and $ability.who)"]
    - any:
        - test: within($ability, 'snow_spent') or within($ability, 'mana_from')
        - - test: mana_value($mana) > len(mana_symbols($mana)) or '/' in $mana or 'S' in $mana
          - any:
              - test: within($ability, 'colors_spent')
              - [member: {of: "= within($ability, 'mana_spent')", is: $part}, test: $part.type]
  then:
    - doubt: {object: $card, part: {unread: corner, text: "which mana was spent, if it was only taken as paid"}}

- rule: earlier-mana-taken-as-paid-is-unknown
  when:
    - consulted: read triggered
    - event: {event: {cast: _, player: $player}}
    - in_force: {ability: $ability, source: $source, context: {self: _, you: $player}}
    - test: within($ability.whenever, 'spells_of')
    - happened: {word: cast, event: {cast: $earlier, player: $player}}
    - not: {cast_from: $earlier}
  then:
    - doubt: {object: $source, part: {unread: corner, text: how much mana went on spells that were only counted}}

- rule: unknown-card-may-trigger
  when:
    - consulted: read triggered
    - exists: [event: {event: {moves: _, from: $from}}, test: "$from in ('library', 'hand', 'graveyard')"]
    - seen: {word: $word, looks: $looks, form: $form}
    - card: {object: = subject($form), layout: unknown}
    - watches: {word: $word, looks: $looks, pattern: $pattern, source: $source, context: $context}
    - holds: {condition: [asks_what_it_is: = subject($pattern), {fits: $form, pattern: "= but($pattern, $word, 'card')"}], in: $context}
  then:
    - doubt: {object: $source, part: {unread: corner, text: what an unknown card of the library is}}

- rule: paid-for-one-of-several
  when:
    - consulted: read total_cost
    - uses: $option
    - test: $option in ('replicate', 'casualty', 'conspire', 'offspring', 'squad')
    - casting: {spell: $spell}
    - count: {of: $id, where: [ability: {object: $spell, ability: $keyword, id: $id}, test: head($keyword) == $option], is: $n}
    - test: $n > 1
  then:
    - doubt: {object: $spell, part: {unread: corner, text: = 'paying each of several instances of ' + $option}}

# The largest X is sought without choosing targets.
- rule: discount-depends-on-targets
  when:
    - unaimed: _
    - casting: {player: $player}
    - in_force: {source: $source, ability: {costs_less: _, whole: $ability}, context: $context}
    - test: $context.you == $player and 'cast' in words($ability)
    - test: "'targeting' in words($ability) or 'targets_of' in words($ability)"
  then:
    - doubt: {object: $source, part: {unread: corner, text: a discount for targets that were not named}}

# 118.7e lets the player pick a half.
- rule: hybrid-reduction-is-not-covered
  when:
    - consulted: read total_cost
    - cost_change: {how: less, source: $source, mana: $off}
    - member: {of: = mana_symbols($off), is: $symbol}
    - test: "'/' in $symbol and $symbol[1:] != '/P'"
  then:
    - doubt: {object: $source, part: {unread: corner, text: which half of a hybrid symbol reduces the cost}}

- rule: players-taken-one-at-a-time
  when:
    - asked_of_several: {instruction: $instruction, context: $context}
    - test: head($instruction) in ('may', 'pay')
    - not: {decided_in_turn: _}
    - holds: {condition: {moves_objects: $instruction}, in: null}
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: these players acting at the same time}}

- rule: players-pick-ways-to-act
  when:
    - acting_together: {instruction: $instruction, context: $context}
    - test: "'either' in words(subject($instruction))"
    - holds: {condition: {moves_objects: $instruction}, in: null}
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: these players acting at the same time}}

- define: moves_objects
  kind: condition
  when: [member: {of: [create, move, exile, destroy, sacrifice, tap, untap], is: $word}, test: $word in words($value)]

- rule: land-played-during-a-resolution
  when:
    - told_to_play: {card: $card, context: $context}
    - card: {object: $card, layout: modal_dfc, faces: $faces}
    - exists: [member: {of: $faces, is: $face}, test: "'Land' in listed($face.types)"]
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: which face of a double-faced land is played}}
