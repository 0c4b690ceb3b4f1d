# Static abilities about libraries and hands.
- version: 2

- form: action
  prints:
    put* <^taken t> into <home t> <library> just beneath the top <digits n> cards of that library: {bury: $t, below: $n}

- form: rule
  prints:
    if <one p> would search a library, that player searches the top <words n> cards of that library instead: {searches_top: $n, who: $p}
    play with your hand revealed: {on_show: hand, who: you}
    <kinds p> play with their hands revealed: {on_show: hand, who: $p}
    <kinds p> play with the top card of their libraries revealed: {on_show: top card, who: $p}
    if you would scry a number of cards, scry that many cards plus <words n> instead: {scries_more: {plus: [{that: amount}, $n]}, who: you}
    you may look at an additional <words n> cards each time you surveil: {surveils_more: {plus: [{that: amount}, $n]}, who: you}
    if you would scry a number of cards, draw that many cards instead: {draws_to_scry: you}
    you may reveal <this> from your opening hand, before any game that is set up here: {no_game_effect: opening reveal}
    you may begin the game with <this> on the battlefield if you aren't the starting player: {no_game_effect: opening land}
    <this> offers another way to mulligan: {no_game_effect: mulligan}

- form: whole
  prints:
    spells and abilities <^player_test p> control* can't cause their controller to search their library:
      {cant: {searches: $p, own: yes, provided: by_their_own_effect}}

- form: state
  prints:
    was cast from anywhere other than your hand: [was_cast, {not: [{cast_from: hand}, {owner: you}]}]

- form: qualifier
  prints:
    cast from anywhere other than your hand: [was_cast, {not: [{cast_from: hand}, {owner: you}]}]
    with power of the chosen quality: {power: {parity: $_}}

- form: action
  prints:
    put* your choice of two different counters from among <text k and> on <things t>: {add_one: {choose: {one_among: $k}, count: 2}, on: $t}

- form: clause
  prints:
    until one does, <^actor p> may <bare><actions c>[. If one does, <steps t>][. If no one does, <steps e>]: {pay: $c, by: $p, anyone: first, then: $t, else: $e}

- form: mode_count
  prints:
    choose one. If <condition c>, choose one or more instead.: {modes: $_, count: {if: $c, then: every_mode, else: 1}, at_least: 1}

- form: condition
  prints:
    <this> is in your graveyard with <one f> directly above it:
      - {check: self, is: {in: graveyard}}
      - {exists: {each: [$f*, {lying_above: self}, {such_that: $_}], in: graveyard}}

- form: whole
  prints:
    the first <filter f> you cast from anywhere other than your hand each turn has <ability_list a>:
      affects: {each: [$f*, was_cast, {not: [{cast_from: hand}, {owner: you}]}, {is: {first_cast: $_}}], in: stack, of: you}
      with: [{gain: $a}]
