# Hands that are shown, and cards that are picked from them.
- version: 2

# "It" is the hand that was revealed or looked at.
- phrase: picked
  reads:
    <chosen> from it: {+: $chosen, in: hand, of: {ref: outcome, of: hand}}
    (a|an) <filter> from it <qualifier>+: {choose: [$filter, $qualifier], in: hand, of: {ref: outcome, of: hand}}
    (a|an) <filter> from it <per>: {choose: $filter, count: $per, in: hand, of: {ref: outcome, of: hand}}
    all <filter> from it <qualifier>*: {each: [$filter, $qualifier], in: hand, of: {ref: outcome, of: hand}}

- phrase: hand_cards
  reads:
    those cards: {ref: those, noun: card}
    their hands: {each: card, in: hand, of: actor}
    all cards from (your|their) hand: {each: card, in: hand, of: actor}
    one or more <filter>: {choose: $filter, count: any, at_least: 1, in: hand, of: actor}

- phrase: some_of_the_hand
  reads:
    <how_many> card(s) in (your|their) hand: {choose: card, count: $how_many, in: hand, of: actor}
    up to <number> cards in (your|their) hand: {choose: card, count: $number, up_to: yes, in: hand, of: actor}

- phrase: action
  reads:
    reveal(s) a number of cards from (your|their) hand equal to <amount>: {reveal: {choose: card, count: $amount, in: hand, of: actor}}
    exile(s) cards from (your|their) hand equal to <amount>: {exile: {choose: card, count: $amount, in: hand, of: actor}}
    reveal(s) (your|their) hand and the top card of (your|their) library: {reveal: [{each: card, in: hand, of: actor}, {top: 1, of: actor}]}
    reveal a card from your hand or the top card of your library:
      {reveal: {choose: card, among: [{each: card, in: hand, of: you}, {top: 1, of: you}]}}
    choose(s) <some_of_the_hand> ,? (and|then) discard(s) the rest: {discard: {except: $some_of_the_hand, from: {each: card, in: hand, of: actor}}}
    choose(s) <some_of_the_hand> ,? (and|then) shuffle(s) the rest into (your|their) library:
      {move: {except: $some_of_the_hand, from: {each: card, in: hand, of: actor}}, to: library, position: shuffled}
    look(s) at (<known>|<several>): {look: {first_of: [$known, $several]}}
    pay <life> or put <known> <destination>: {pay: [{pay_life: $life}], else: [{move: $known, and: $destination}]}

# A permanent, or a card that is not on the battlefield.
- phrase: chosen
  reads:
    (a|an) <kind> (you|they) control or a card from (your|their) <zone> (or <zone2>)?:
      {choose: {any: [[$kind, permanent], [card, {not: permanent}]]}, in: [battlefield, $zone, $zone2], of: actor}
    a card from their hand or a permanent they control: {choose: {any: [card, permanent]}, in: [hand, battlefield], of: actor}
    <number> permanents they control and/or cards from their hand: {choose: {any: [permanent, card]}, count: $number, in: [battlefield, hand], of: actor}
    # The zone is that of the card, and not of what the comparison counts.
    (a|an) <kind> with mana value <comparison> from your hand: {choose: [$kind, {mana_value: $comparison}, {in: hand}, {owner: you}]}

- prefer: (a|an) <kind> with mana value <comparison> from your hand
  in: chosen
  to: (a|an) <filter>

- phrase: pickable
  reads:
    any card name: card name

- phrase: static
  reads:
    <player_test> play with their hands revealed: {on_show: hand, who: $player_test}
    play with your hand revealed: {on_show: hand, who: you}
    players play with the top card of their libraries revealed: {on_show: top card, who: player}
    skip your <step> if <condition>: {skips: $step, who: you, while: $condition}
    if an effect causes you to discard a card, discard it, but you may put it on top of your library instead of into your graveyard:
      {if_would: {discarded: card, player: you, provided: by_an_effect}, goes_to: library, position: top, optional: yes}
    if <their_effect> causes you to discard a card, you may reveal that card and put it on top of your library instead of putting it anywhere else:
      {if_would: {discarded: card, player: you, provided: {check: {that: source}, is: $their_effect}}, goes_to: library, position: top, optional: yes}
    # Set-up starts after all of these, and none is taken to have been used.
    you may reveal ~ from your opening hand. if you do, <any_text>+: {no_game_effect: opening reveal}
    if ~ is in your opening hand and you're not the starting player, you may begin the game with <any_text>+: {no_game_effect: opening land}
    any time you could mulligan and <any_text>+: {no_game_effect: mulligan, from: hand}

- phrase: standing
  reads:
    has at least <fixed> more cards in hand than you do?:
      {number: {count: {each: card, in: hand, of: WHO}}, is: {at_least: {plus: [{count: {each: card, in: hand, of: you}}, $fixed]}}}
    (has|have) exactly <fixed> or exactly <fixed2> cards in hand:
      {number: {count: {each: card, in: hand, of: WHO}}, is: {any: [{equals: $fixed}, {equals: $fixed2}]}}
    is your opponent: {check: WHO, is: opponent}
    (has|have|'ve)? surveilled this turn: {happened: {surveils: {is: WHO}}}

- phrase: fact
  reads:
    the player <standing>: {fill: $standing, WHO: {ref: player}}
    (that player|the player) <standing> and <standing2>: {fill: [$standing, $standing2], WHO: {ref: player}}
    you <standing> or <standing2>: {fill: {any: [[$standing], [$standing2]]}, WHO: you}
    that player or that planeswalker's controller <standing>: {fill: $standing, WHO: {controller_of: {ref: that, noun: planeswalker}}}

- phrase: effect
  reads:
    if target opponent <standing>, <effect>: [{note: {target: opponent}}, {if: {fill: $standing, WHO: {ref: player}}, then: [$effect]}]
    for each 1 life you lost, <clauses>: {repeat: {ref: amount}, do: [$clauses]}

- phrase: holding_cards
  reads:
    with <how_much> card(s) in hand: {such_that: {number: {count: {each: card, in: hand, of: {that: candidate}}}, is: $how_much}}

- phrase: player
  reads:
    each opponent <holding_cards>: {each: [opponent, $holding_cards]}

- phrase: counted
  reads:
    your opponents <holding_cards>: {count: {each: [opponent, $holding_cards]}}
    players who control (more|at least <fixed> more) <filter> than you:
      {count: {each: [player, {such_that: {number: {count: {each: $filter, of: {that: candidate}}}, is: {at_least: {plus: [{count: {each: $filter, of: you}}, {first_of: [$fixed, 1]}]}}}}]}}

- phrase: clause
  reads:
    you have no maximum hand size !<for_this_turn> <duration>: {effect: {hand_size: unlimited, who: you}, until: $duration}
    "!<you_have> <rule> for the rest of the game": {effect: $rule}

- {phrase: for_this_turn, reads: {this turn: yes}}
- {phrase: you_have, reads: {you have no: yes}}

- phrase: library
  reads:
    that opponent's library: {ref: player, noun: opponent}

- prefer: that opponent's library
  in: library
  to: <player>'s library

- phrase: clause
  reads:
    each player with fewer cards in hand than the player with the most cards in hand draws cards equal to the difference:
      - {note_amount: {greatest: {count: {each: card, in: hand, of: {that: candidate}}}, among: {each: player}}, as: most}
      - {draw: {minus: [{that: most}, {count: {each: card, in: hand, of: actor}}]}, by: {each: player}}

- phrase: action
  reads:
    choose(s) <chosen>: {note: $chosen}
    discard(s) all cards from their hand: {discard: {each: card, in: hand, of: actor}}
    cloak(s) a card from (your|their) hand: {cloak: {choose: card, in: hand, of: actor}}

- prefer: discard(s) all cards from their hand
  in: action
  to: discard(s) all <filter>

- phrase: counted
  reads:
    card fewer than <fixed> in their hand: {minus: [$fixed, {count: {each: card, in: hand, of: {ref: player}}}]}

# The condition is checked only as the target is chosen.
- phrase: target
  reads:
    target opponent who <standing> as you activate this ability:
      {target: [opponent, {any: [{such_that: {fill: $standing, WHO: {that: candidate}}}, already_targeted]}]}

- phrase: one_player
  reads:
    the player who has the most cards in hand:
      each:
        - player
        - such_that:
            number: {count: {each: card, in: hand, of: {that: candidate}}}
            is: {equals: {greatest: {count: {each: card, in: hand, of: {that: candidate}}}, among: {each: player}}}

- phrase: event
  reads:
    <their_effect> causes you to discard cards: {discarded: [one_or_more, card], player: you, source: $their_effect}

- {rewrite: '(four or more card types among cards in your graveyard, .*the number of) those card types', to: '\1 card types among cards in your graveyard'}

# Another player's hand is somewhere else too.
- phrase: not_from_hand
  reads:
    from anywhere other than your hand: [was_cast, {not: [{cast_from: hand}, {owner: you}]}]

- phrase: fact
  reads:
    ~ was cast <not_from_hand>: {check: self, is: $not_from_hand}

- phrase: counted
  reads:
    <kind> you've cast this turn <not_from_hand>: {occurrences: {cast: [$kind, $not_from_hand], player: you}}
    <kind> you've cast <not_from_hand> this turn: {occurrences: {cast: [$kind, $not_from_hand], player: you}}

- phrase: plain_static
  reads:
    the first <kind> you cast <not_from_hand> each turn has <abilities>:
      affects: {each: [$kind, $not_from_hand, {is: {first_cast: [$kind, $not_from_hand]}}], in: stack, of: you}
      with: [{gain: $abilities}]

- phrase: action
  reads:
    exile (a|an) <kind> from your hand with a number of <counter_kind> counters on it equal to its mana value:
      subject: {choose: $kind, in: hand, of: actor}
      does: [{exile: SUBJECT}, {put_counters: $counter_kind, on: SUBJECT, amount: {mana_value: SUBJECT}}]
    remove a <counter_kind> counter from ~ for each <counted>: {remove_counters: $counter_kind, from: self, amount: $counted}
