# Libraries, hands and sideboards.
- version: 2

- form: action
  prints:
    put* <^taken t> on top of <home t> <library> in any order: {put_in_order: $t}
    put* <^taken t> on top of <home t> <library> in any order<nothing>: [{move: $t, to: library, position: top, as: $l}, {reorder: {that: $l}}]
    put* <things t> on their choice of the top or bottom of their library: {top_or_bottom: $t}
    put* the bottom card of <their> library into <their> graveyard:
      {move: {choose: card, among: {except: {top: {minus: [$_, 1]}, of: actor}, from: {each: card, in: library, of: actor}}, +: $_}, to: graveyard}
    exile* cards from the top of <their> library until <they> have exiled cards with total mana value <fixed n> or greater:
      {exile: {down_to: {such_that: {number: {mana_value: {down_to: $_, of: actor}}, is: {at_least: $n}}}, of: actor}}
    exchange* your <owned_zone y> and <owned_zone z>:
      - {note: {each: card, in: $z, of: you}, as: $l}
      - {move: {each: card, in: $y, of: you}, to: $z}
      - {move: {that: $l}, to: $y}
    choose* <held t> in <their> hand and discard* the rest: {discard: {except: $t, from: {each: card, in: hand, of: actor}}}
    choose* <values v or>: {note: {choose: {one_among: $v}}}
    choose* <one f> you own from outside the game or a face-up <filter f> you own in exile:
      {note: {choose: {any: [[$f*, {in: sideboard}], $_]}, in: [sideboard, exile], of: you}}

- form: clause
  prints:
    for each <singular><members t>, its owner puts it on their choice of the top or bottom of their library: {to_either_end: $t}
    during your next untap step, as you untap your permanents, return <things t> to its owner's hand: {return_on_untapping: $t}
    <steps a> unless any <filter p> <singular><actions c>: [{pay: $c, by: {each: $p}, as: $l}, {if: {not: {did: $l}}, then: $a}]
    counter <things t>. If that spell is countered this way, put it on your choice of the top or bottom of its owner's library instead:
      {either: [{counter: $t, goes_to: library, position: top}, {counter: $t, goes_to: library, position: bottom}]}
    the next time you cast <one f> from your hand this turn, put that card into your hand instead of into your graveyard as it resolves:
      {effect: {next_spell: [$f*, {entered_from: hand}, {owner: you}], who: you, gains: {if_would: $_, goes_to: hand, +: $_}}, until: end_of_turn}
    as many times as you choose, you may <bare><actions c>, <steps a>: {at_will: $a, cost: $c}

- form: arrival
  prints:
    onto the battlefield blocking <things u>: {move: $_, to: battlefield, blocking: $u}

- form: sought
  prints:
    <one f and>: {search: [$_*, {one_of_each: {any: $f}}], count: any}

- form: whereabouts
  prints:
    <^player p> own* from outside the game: {in: sideboard, of: $p}
    from outside the game: {in: sideboard}

- form: zone
  prints: {outside the game: sideboard}

- form: adjective
  prints:
    face-up: {not: hidden}

- form: qualifier
  prints:
    drawn this turn: drawn_this_turn
    that could enchant <things t>: {able_to_enchant: $t}
    among the top <words n> cards: {near_the_top: $n}
    of the chosen kind: {any: [[land, {such_that: $_}], [{not: land}, {such_that: $_}]]}

- form: event
  prints:
    you draw <one f> as your first card each turn:
      {moves: [$f*, {owner: you}], from: library, to: hand, provided: [by_drawing, {number: {occurrences: {draws: you}}, is: {equals: 1}}]}
    you draw <one f> as your first card during your turn:
      {moves: [$f*, {owner: you}], from: library, to: hand, provided: [by_drawing, {turn_of: you}, {number: {occurrences: {draws: you}}, is: {equals: 1}}]}
    <one f> explores <one g>: {explores_a: $f, other: $g}
