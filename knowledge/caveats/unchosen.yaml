# Set-up may leave out what a permanent chose as it entered. An answer that could rest on the choice says so.
- version: 1

- rule: choice-was-left-out
  when:
    - unchosen: {object: $object, what: $what, option: $option}
    - test: $what not in ('counter', 'size')
    - not: {chosen: $object}
  then:
    - choice_is_unknown:
        object: $object
        part: {unread: corner, text: "= 'which ' + $what + ' was chosen for it; set it up with ' + $option"}

- rule: choice-was-not-a-possible-one
  when: [chosen_amiss: {object: $object, text: $text}]
  then:
    - choice_is_unknown:
        object: $object
        part: {unread: corner, text: "= 'chosen=' + $text + ', which is not known as a choice that it allows'"}

- rule: counter-was-left-out
  when: [unchosen: {object: $object, what: counter, option: $option}, zone: $object]
  then:
    - doubt:
        object: $object
        part: {unread: corner, text: "= 'which counter it entered with; set it up with one, as in ' + $option"}
        aspect: characteristics

- rule: size-was-left-out
  when: [unchosen: {object: $object, what: size}, zone: $object, not: {took_shape: $object}, not: {face_down: $object}]
  then:
    - doubt:
        object: $object
        part: {unread: corner, text: which size it took as it entered; bring it in with 'enter'}
        aspect: characteristics

- rule: ability-refers-to-the-choice
  when:
    - choice_is_unknown: {object: $object, part: $part}
    - zone: $object
    - has_ability: {object: $object, ability: $ability}
    - test: head($ability) != 'as_enters' and swapped($ability, 'chosen', 'self') != $ability
  then:
    - hangs_on_the_choice: {object: $object, ability: $ability, part: $part}

- rule: static-ability-hangs-on-the-choice
  when:
    - hangs_on_the_choice: {object: $object, ability: $ability, part: $part}
    - test: head($ability) not in ('cost', 'whenever')
    - not: {passes_by_whatever_was_chosen: {object: $object, ability: $ability}}
    - let: {$does: "= heads(listed($ability.with or $ability.cant)) or (head($ability),)"}
    - member: {of: $does, is: $does_this}
    # A bonus kills nothing, so only the answers that read a size rest on it.
    - count: {where: [member: {of: "= within($ability, 'boost')", is: {boost: [_, $n]}}, test: "$n < 0 if is_number($n) else head($n) != 'counters'"], is: $shrinks}
    - let: {$word: "= 'bonus' if $does_this == 'boost' and not $shrinks else $does_this"}
    - collect:
        of: $aspect
        where:
          - member:
              of:
                - [pt, [boost, base_power, base_toughness]]
                - [pump, [bonus]]
                - [costs, [costs_less, costs_more]]
                - [casting, [cast, played, may_play]]
                - [activating, [activated]]
                - [mana, [activated, spends_as]]
                - [entering, [enters_with]]
                - [damage, [prevent, redirect, player_has]]
                - [targeting, [player_has]]
                - [triggers, [triggers_again]]
                - [turn, [hand_size]]
              is: [$aspect, $words]
          - test: $word in $words
        is: $aspects
    - member: {of: "= $aspects or 'characteristics'", is: $aspect}
  then:
    - doubt: {object: $object, part: $part, aspect: $aspect}

# Only where the choice just picks out what the ability applies to, and a wider choice could only pick out more.
- rule: no-choice-would-make-it-apply
  when:
    - hangs_on_the_choice: {object: $object, ability: $ability}
    - member: {of: [affects, for, may_play], is: $key}
    - entry: {of: $ability, key: $key, is: $scope}
    - let: {$rest: "= but($ability, $key, 'self')", $widest: "= swapped($scope, 'chosen', 'whatever_was_chosen')"}
    - test: swapped($rest, 'chosen', 'self') == $rest
    - test: swapped($scope, term('subtype', 'chosen'), 'self') == swapped($widest, term('subtype', 'whatever_was_chosen'), 'self')
    - test: not within($scope, 'not')
    - held_by: {object: $object, player: $player}
    - let: {$context: "= context($object, $player)"}
    - any:
        - [test: "$key == 'affects'", not: {each: {of: $widest, in: $context, is: $_thing}}]
        - - test: head($ability) in ('costs_less', 'costs_more')
          - pricing: $event
          - not: {holds: {condition: {fits: $event, pattern: $widest}, in: $context}}
        - - test: $key == 'may_play' and $scope.those
          - any: [intends: {card: $card}, casting: {card: $card}]
          - not: {each: {of: $scope.those, in: $context, is: $card}}
  then:
    - passes_by_whatever_was_chosen: {object: $object, ability: $ability}

- rule: trigger-hangs-on-the-choice
  when:
    - consulted: read triggered
    - hangs_on_the_choice: {object: $object, ability: {whenever: $patterns, whole: $ability}, part: $part}
    - test: "'chosen' in words(($patterns, $ability.if, $ability.while))"
    - member: {of: $patterns, is: $pattern}
    - occurs: {form: $form}
    - test: head($form) == head($pattern)
    - held_by: {object: $object, player: $player}
    - any:
        - test: "'chosen' in words((within($pattern, 'not'), within($pattern, 'number_among'), within($pattern, 'parity')))"
        - holds: {condition: {fits: $form, pattern: "= swapped($pattern, 'chosen', 'whatever_was_chosen')"}, in: "= context($object, $player)"}
  then:
    - doubt: {object: $object, part: $part}

- define: whatever_was_chosen
  kind: things
  when:
    - any:
        - each: {of: [any_type, basic_land_types], is: $x}
        - seat: $x
        - subtype: {subtype: $x}
        - type: {type: $x}
        - name: {name: $x}
        - mana_value: {amount: $x}
  gives: $x

- rule: instruction-hangs-on-the-choice
  when:
    - choice_is_unknown: {object: $object, part: $part}
    - any:
        - doing: {instruction: $instruction, context: $context}
        - adding: {instruction: $instruction, context: $context}
        - seeking: {term: $instruction, context: $context}
    - test: $context.self == $object
    - let: {$plain: "= but($instruction, 'spend_only', null) if $instruction.spend_only else $instruction"}
    - test: swapped($plain, 'chosen', 'self') != $plain
  then:
    - doubt: {object: $object, part: $part}

- rule: mana-hangs-on-the-choice
  when:
    - hangs_on_the_choice: {object: $object, ability: $ability, part: $part}
    - member: {of: "= within($ability.do, 'add')", is: $adding}
    - any:
        - [making_mana: {player: $player}, test: $player, any: [held_by: {object: $object, player: $player}, test: $adding.by]]
        - [examined: $object, consulted: read would_produce, test: "head($ability) == 'cost' and not $adding.spend_only"]
  then:
    - doubt: {object: $object, part: $part}

# With no choice made, as for a later copy, everything would pass for "not the chosen one" (607.5a).
- rule: protection-from-all-but-an-unmade-choice
  when:
    - ability: {object: $object, ability: {protection: $filter}}
    - test: "'chosen' in words(within($filter, 'not'))"
    - zone: {object: $object, zone: battlefield}
    - not: {choice_is_unknown: {object: $object}}
    - held_by: {object: $object, player: $player}
    - not: {each: {of: chosen, in: "= context($object, $player)", is: $_choice}}
  then:
    - doubt: {object: $object, part: {unread: corner, text: what an ability does when its choice was never made}, aspect: characteristics}

- rule: seeking-all-but-an-unmade-choice
  when:
    - seeking: {term: $term, context: $context}
    - test: "'chosen' in words(within($term, 'not'))"
    - let: {$object: "= $context.self"}
    - not: {choice_is_unknown: {object: $object}}
    - not: {each: {of: chosen, in: $context, is: $_choice}}
  then:
    - doubt: {object: $object, part: {unread: corner, text: what an ability does when its choice was never made}}

# Turns are counted from the set-up, which may stand for a later turn of the game.
- rule: turn-of-the-game-is-not-known
  when:
    - event: {event: {moves: $card, to: battlefield, becomes: $new, player: $player}}
    - has_ability: {object: $new, ability: {enters_tapped: self, if: {not: {early_turn: $turns}}}}
    - holds: {condition: {early_turn: $turns}, in: "= context($new, $player)"}
  then:
    - doubt: {object: $card, part: {unread: corner, text: how many turns were played before the set-up}, aspect: entering}

- rule: turn-for-casting-is-not-known
  when:
    - any: [intends: {card: $card, player: $player}, casting: {card: $card, player: $player}]
    - has_ability: {object: $card, ability: {cast_only: $limits}}
    - member: {of: "= within($limits, 'early_turn')", is: $early}
    - holds: {condition: $early, in: "= context($card, $player)"}
  then:
    - doubt: {object: $card, part: {unread: corner, text: how many turns were played before the set-up}}

- rule: start-of-the-turn-is-not-known
  when:
    - turn: {step: upkeep, number: $turn}
    - not: {start_noted: $turn}
    - ability: {object: $object, ability: {whenever: _, whole: $ability}}
    - test: within($ability, 'began_untapped')
    - zone: {object: $object, zone: battlefield}
  then:
    - doubt: {object: $object, part: {unread: corner, text: what was untapped as the turn began}, aspect: characteristics}
