# Base sizes, the links of tokens, and effects that a player may end.
- version: 2

- rule: starting-base-power
  when: [face: {object: $object, face: $face}, test: $face.power != null]
  then: [unboosted_power: {object: $object, amount: = $face.power if is_number($face.power) else 0}]

- rule: starting-base-toughness
  when: [face: {object: $object, face: $face}, test: $face.toughness != null]
  then: [unboosted_toughness: {object: $object, amount: = $face.toughness if is_number($face.toughness) else 0}]

- define: unboosted_power
  kind: filter
  when: [unboosted_power: {object: $it, amount: $n}, matches: {thing: $n, filter: $value}]
- define: unboosted_toughness
  kind: filter
  when: [unboosted_toughness: {object: $it, amount: $n}, matches: {thing: $n, filter: $value}]
- define: unboosted_power
  kind: amount
  when: [sum: {of: $amount, where: [each: {of: $value, is: $x}, unboosted_power: {object: $x, amount: $amount}], is: $n}]
  gives: $n
- define: unboosted_toughness
  kind: amount
  when: [sum: {of: $amount, where: [each: {of: $value, is: $x}, unboosted_toughness: {object: $x, amount: $amount}], is: $n}]
  gives: $n

- {define: created_with, kind: filter, when: [created_with: {object: $it, source: $source}, each: {of: $value, is: $source}]}

- define: token_face
  kind: things
  when:
    - match: {value: $value, is: {of_chosen_kind: $blank}}
    - collect: {of: $color, where: [each: {of: chosen, is: $color}, each: {of: any_color, is: $color}], is: $colors}
    - collect: {of: $type, where: [each: {of: chosen, is: $type}, test: $type not in $colors], is: $types}
    - each: {of: {token_face: "= but($blank, 'colors', $colors, 'subtypes', $types)"}, is: $face}
  gives: $face

- define: token_face
  kind: things
  cites: 201.5a
  says: Where an ability that is given to a token names what made it, it means that one object.
  when:
    - match: {value: $value, is: {knowing_its_maker: $token}}
    - each: {of: {token_face: $token}, is: $face}
    - each: {of: maker, is: $maker}
  gives: = swapped($face, 'maker', $maker)

- {define: maker, kind: things, when: [member: {of: $in.self, is: $x}], gives: $x}

# The player's choice comes first and is kept; the event then meets the second rule, before any other effect.
- rule: other-tokens-are-offered
  cites: [614.1a, 614.16]
  says: The player may choose other tokens, and as many of those are created in the same way.
  when:
    - event: {event: {creates: _, settled_by: null, whole: $event}}
    - in_force: {ability: {may_create_instead: $pattern, tokens: $tokens, whole: $ability}, source: $source, id: $id, context: $context}
    - occurs: {event: $event, form: $form}
    - holds: {condition: {fits: $form, pattern: $pattern}, in: $context}
    - exists: [member: {of: $tokens, is: $token}, each: {of: {token_face: $token}, in: $context, is: $_face}]
    - collect: {of: "= listed($token.subtypes)[0]", where: [member: {of: $tokens, is: $token}], is: $kinds}
    - collect:
        of: {if: {check: {that: kind}, is: {one_among: "= listed($token.subtypes)[0]"}}, then: {settle_token: $token}}
        where: [member: {of: $tokens, is: $token}]
        is: $ways
    - any:
        - [test: len($kinds) == 1, let: {$steps: {settle_token: "= listed($tokens)[0]"}}]
        - [test: len($kinds) > 1, let: {$steps: [{note: {choose: {one_among: $kinds}}, as: kind}, {do: $ways}]}]
  then:
    - replaces:
        {event: $event, source: $source, id: $id, ability: $ability, context: $context, rank: 4, optional: yes, first: $steps,
         becomes: "= but($event, 'settled_by', $source)"}

- rule: token-is-settled
  when:
    - doing: {instruction: {settle_token: $token}, context: $context}
    - each: {of: {token_face: $token}, in: $context, is: $face}
  then:
    - proposes: {event: {sets: {token_settled: $context.self, face: $face}, player: $context.you}}

- rule: later-token-replaces-the-earlier
  when: [event: {event: {sets: {token_settled: $source}}}, token_settled: $source]
  then: [drops: {fact: {token_settled: $source}}]

- rule: settled-tokens-are-created
  when:
    - event: {event: {creates: _, settled_by: $source, whole: $event}}
    - token_settled: {source: $source, face: $face}
  then:
    - replaces:
        {event: $event, source: $source, id: settled, rank: 0,
         also: "= but($event, 'creates', $face, 'settled_by', null, 'by_effect', 'yes')"}

- rule: effect-is-bought-off
  when:
    - doing: {instruction: {end_effect: _}, context: $context}
    - effect: {id: $id, ability: {affects: $objects, with: $changes}}
    - test: "$context.self in listed($objects) and 'ends_for' in heads($changes)"
  then:
    - proposes: {event: {ends: $id, player: $context.you}}

- rule: says-that-it-resolves
  when: [doing: {instruction: {resolves_anyway: _}, context: $context}]
  then: [expands: {instructions: [], context: $context}]

- define: commonest_colors
  kind: things
  when:
    - amount: {of: {greatest: {count: {those: $value, which: {color: {that: candidate}}}}, among: any_color}, is: $most}
    - each: {of: any_color, is: $color}
    - amount: {of: {count: {those: $value, which: {color: $color}}}, is: $most}
  gives: $color

- define: last_exiled
  kind: things
  when:
    - max: {of: $time, where: [each: {of: $value, is: $card}, timestamp: {object: $card, time: $time}], is: $latest}
    - each: {of: $value, is: $x}
    - timestamp: {object: $x, time: $latest}
  gives: $x

- define: caused_by_trigger
  kind: condition
  when:
    - stacked: {object: $in.event.during, kind: trigger, context: $theirs}
    - matches: {thing: $theirs.you, filter: $value}

# Dying is a form of the move, and the cause may be on the destruction or sacrifice that it comes of.
- define: resolving_for
  kind: condition
  when:
    - event: $deed
    - test: subject($deed) == $in.object and head($deed) in ('moves', 'destroyed', 'sacrificed') and $deed.cause
    - matches: {thing: $deed.cause, filter: $value}

# The `cause` of damage or of a gain of life is the controller of the spell or ability. Combat damage has none.
- {define: caused_by_own, kind: condition, when: [each: {of: $value, is: $player}, test: $in.event.cause == $player]}

- {define: never_triggered, kind: condition, when: [not: {has_triggered: $in.self}]}

- rule: single-triggering-is-noted
  when:
    - event: {event: {triggers: $source, id: $id}}
    - has_ability: {object: $source, ability: $ability, id: $id}
    - test: swapped($ability, 'never_triggered', 'self') != $ability
  then:
    - adds: {fact: {has_triggered: $source}}

# No card asks about more than a player's first three turns.
- rule: early-turn-is-counted
  when:
    - event: {event: {reaches: untap}}
    - turn: {player: $player, number: $number}
    - count: {of: $earlier, where: [took_turn: {player: $player, turn: $earlier}], is: $n}
    - test: $n < 3
  then:
    - adds: {fact: {took_turn: $player, turn: $number}}

# A game that was set up counts its turns from the set-up, so a caveat goes with this.
- define: early_turn
  kind: condition
  when:
    - turn: {player: $in.you}
    - count: {of: $earlier, where: [took_turn: {player: $in.you, turn: $earlier}], is: $n}
    - test: $n < $value

- rule: power-stands-in-for-toughness
  when:
    - in_force: {ability: {dies_by_power: $filter}, context: $context}
    - zone: {object: $object, zone: battlefield}
    - matches: {thing: $object, filter: $filter, in: $context}
    - power: {object: $object, amount: $power}
  then:
    - goes_by_power: $object
    - lethal_at: {object: $object, amount: "= max($power, 1)"}

- rule: ward-is-kept-from-triggering
  cites: 101.2
  says: An effect may say that ward abilities don't trigger.
  when:
    - in_force: {ability: {without_ward: $filter}, source: $by, context: $context}
    - noticed: {source: $source, id: $id, form: $form}
    - has_ability: {object: $source, ability: {ward: _}, id: $ward}
    - test: not is_number($id) and $id[:len($ward)] == $ward
    - matches: {thing: $source, filter: $filter, in: $context}
  then:
    - suppressed: {source: $source, id: $id, form: $form, by: $by}

- rule: number-is-kept
  when: [doing: {instruction: {keep_number: $amount}, context: $context}, amount: {of: $amount, in: $context, is: $n}]
  then: [proposes: {event: {sets: {chosen: $context.self, value: $n}, player: $context.you}}]

- define: number_among
  kind: amount
  when: [sum: {of: $x, where: [each: {of: $value, is: $x}, test: is_number($x)], is: $n}]
  gives: $n

# What stands in for mana is exiled in a context of its own, which does not know the spell as the object on the stack.
- rule: delving-is-noted
  when:
    - doing: {instruction: {exile: $things}, context: $context}
    - test: $context.paying and $context.stack_object == null
    - zone: {object: $context.self, zone: stack}
    - ability: {object: $context.self, ability: delve}
    - member: {of: $things, is: $card}
    - zone: {object: $card, zone: graveyard}
  then:
    - proposes: {event: {sets: {delved: $context.self, card: $card}, player: $context.you}}

- define: exiled_with
  kind: things
  cites: 607.2q
  says: A permanent can refer to the cards that were exiled to pay for it as a spell, while they stay there.
  when:
    - each: {of: $value, is: $object}
    - delved: {object: $object, card: $card}
    - became: {object: $card, new: $x}
    - zone: {object: $x, zone: exile}
  gives: $x

- rule: card-that-leaves-exile-is-still-counted
  when:
    - event: {event: {moves: $card, from: exile}}
    - exiled_with: {object: $card, source: $source}
    - ability: {object: $source, ability: $ability}
    - test: within($ability, 'ever_exiled_with')
  then:
    - adds: {fact: {once_exiled_with: $source, card: $card}}

- define: ever_exiled_with
  kind: amount
  when:
    - amount: {of: {count: {exiled_with: $value}}, is: $there}
    - count: {of: $card, where: [each: {of: $value, is: $source}, once_exiled_with: {object: $source, card: $card}], is: $gone}
  gives: = $there + $gone

- define: prime
  kind: filter
  when: [test: $it > 1, not: [member: {of: "= numbers(2, $it - 1)", is: $n}, test: $it % $n == 0]]

- define: fit_to_bear
  kind: filter
  when: [not: [each: {of: $value, is: $attachment}, not: {holds: {condition: {may_attach: $attachment, to: $it}}}]]

- {define: tenth, kind: amount, when: [amount: {of: $value, is: $n}], gives: = ($n + 9) // 10}

- define: bushido_points
  kind: amount
  when: [sum: {of: $points, where: [each: {of: $value, is: $x}, ability: {object: $x, ability: {bushido: $points}, id: $_id}], is: $n}]
  gives: $n

- {define: attachments_left, kind: things, when: [each: {of: $value, is: $host}, left_bearing: {object: $host, other: $x}], gives: $x}

- define: caused_by_keyword
  kind: condition
  when:
    - stacked: {object: $in.event.during, kind: trigger, source: $source, id: $id}
    - test: not is_number($id)
    - ability: {object: $source, ability: $keyword, id: $own}
    - test: head($keyword) == $value and $id[:len($own)] == $own

- rule: tokens-go-to-another-player
  cites: 616.1b
  says: An effect may change whose tokens they are, and that comes before any other change.
  when:
    - event: {event: {creates: _, player: $player, whole: $event}}
    - in_force: {ability: {takes_tokens: $who, whole: $ability}, source: $source, id: $id, context: $context}
    - matches: {thing: $player, filter: $who, in: $context}
  then:
    - replaces:
        {event: $event, source: $source, id: $id, ability: $ability, context: $context, rank: 1,
         becomes: "= but($event, 'player', $context.you)"}

# The record is kept only while some permanent asks for it.
- rule: start-of-the-turn-is-noted
  when:
    - event: {event: {before_untapping: _}}
    - exists: [ability: {object: $asker, ability: $ability}, test: "$ability.whenever and within($ability, 'began_untapped')", zone: $asker]
    - turn: {number: $turn}
  then:
    - adds: {fact: {start_noted: $turn}}

- rule: untapped-permanents-are-noted
  when:
    - adds: {fact: {start_noted: $turn}}
    - zone: {object: $object, zone: battlefield}
    - not: {tapped: $object}
    - controller: {object: $object, player: $player}
  then:
    - adds: {fact: {began_untapped: $object, player: $player, turn: $turn}}

- define: began_untapped
  kind: things
  when: [turn: {number: $turn}, each: {of: $value, is: $player}, began_untapped: {object: $x, player: $player, turn: $turn}]
  gives: $x

- rule: action-is-done-as-replaced
  when: [doing: {instruction: {replaced_action: $action, times: $n, first: $first}, context: $context}]
  then:
    - expands: {instructions: [{do: $first}, {repeat: $n, do: $action}], context: "= but($context, 'doubled', 'yes')"}
