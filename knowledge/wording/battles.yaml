# Attacking and protecting battles (310), and what the cards that have them say.
- version: 1

- phrase: qualifier
  reads:
    <player_test> protect(s): {protected_by: $player_test}

- phrase: damaged
  reads:
    each opponent and each battle they protect: {each: {any: [opponent, [battle, {protected_by: opponent}]]}}

- phrase: filter
  reads:
    planeswalker <player_test> controls or battle <player_test2> protects:
      {any: [[planeswalker, {controller: $player_test}], [battle, {protected_by: $player_test2}]]}

- phrase: state
  reads:
    (is|'s) attacking a battle: {attacking_at: battle}

- phrase: fact
  reads:
    <known> attacked a battle this turn: {happened: {attacks: {is: $known}, to: battle}}
    you haven't been dealt combat damage since your last turn: {not: hit_since_last_turn}

- phrase: description
  reads:
    exactly <fixed> colors: {such_that: {number: {distinct: colors, among: {that: candidate}}, is: {equals: $fixed}}}
