# What was done "this way", and other things that a text speaks of again.
- version: 2

- form: fact
  prints:
    you put <one f> into your hand this way: {exists: {those: {that: $_}, which: [$f*, {owner: you}, {ended_in: hand}]}}
    you didn't put <one f> into your hand this way: {not: {exists: {those: {that: $_}, which: [$f*, {owner: you}, {ended_in: hand}]}}}
    <one f> was put <landing z> this way: {exists: {those: {that: $_}, which: [$f*, {ended_in: $z}]}}
    no <filter f> was put <landing z> this way: {not: {exists: {those: {that: $_}, which: [$f*, {ended_in: $z}]}}}
    <^player_test p> <did t> <like t><one f> this way: {exists: {those: {those: $t, which: {owner: $p}}, which: $f}}
    <^player_test q> <did t> <like t><one f> this way: {exists: {those: {those: $t, which: {controller: $q}}, which: $f}}
    two <filters f> that share a color were <done t> this way:
      {exists: {those: $t, which: [$f*, {such_that: {exists: {those: $t, which: [$_*, {color: {colors_of: {that: candidate}}}]}}}]}}
    <things t> is still in exile: {exists: {those: {present: $t}, which: {in: exile}}}
    <things t> wasn't put onto the battlefield with this ability: {check: $t, is: {not: {put_in_by: self}}}

- form: landing
  prints: {onto the battlefield: battlefield, into a hand: hand, into exile: exile, into a library: library,
    into a graveyard: graveyard}

- form: counted
  prints:
    <kind f> put into your hand this way: {count: {those: {that: $_}, which: [$f*, {owner: you}, {ended_in: hand}]}}
    <kind f> put <landing z> this way: {count: {those: {that: $_}, which: [$f*, {ended_in: $z}]}}
    <called t> put <landing z> this way: {count: {those: $t, which: {ended_in: $z}}}
    <kind f> put into your graveyard this way: {count: {those: {that: $_}, which: [$f*, {owner: you}, binned]}}
    <kind f> <done t> from a hand this way: {count: {those: $t, which: [$f*, {in: hand}]}}
    <like t><kind f> <^player_test p> <did t> this way: {count: {those: {those: $t, which: {owner: $p}}, which: $f}}
    (player|players) who (controls|control) at least <words n> more <filters f> than you:
      {count: {each: [player, {such_that: {number: {count: {each: $f, of: {that: candidate}}}, is: {at_least: {plus: [{count: {each: $f, of: you}}, $n]}}}}]}}

- form: amount
  prints:
    the greatest number of cards a player <did t> this way:
      {greatest: {count: {those: $t, which: {owner: {is: {that: candidate}}}}}, among: {each: player}}

- form: thing
  prints:
    <plural>the <filters f> put <landing z> this way: {those: {that: $_}, which: [$f*, {ended_in: $z}]}
    <plural>the <like t><filters f> <^player_test p> <did t> this way: {those: {those: $t, which: {owner: $p}}, which: $f}
    <plural>the rest of their cards: {those: {unmoved: $_}, which: {owner: {is: actor}}}
    <plural>the rest: {except: {that: $_}, from: {unmoved: $_}}

- form: qualifier
  prints:
    <who> attacked this combat: {such_that: {this_combat: {attacks: {is: {that: candidate}}}}}
    <who> you discarded this turn: {such_that: {happened: {discarded: {is: {that: candidate}}, player: you}}}
    with the same name as <one f>: {named: {names_of: {each: $f}}}
    with the same name as <one f> in your graveyard: {named: {names_of: {each: $f, in: graveyard, of: you}}}
    that do*n't have the same name as <one f>: {not: {named: {names_of: {each: $f}}}}
    with the same name as another <filter f>:
      {such_that: {exists: {each: [$f*, {not: self}, {not: {is: {that: candidate}}}, {named: {names_of: {that: candidate}}}]}}}
    that do*n't have the same name as another <filter f>:
      {not: {such_that: {exists: {each: [$f*, {not: {is: {that: candidate}}}, {named: {names_of: {that: candidate}}}]}}}}

- form: clause
  prints:
    when you search your library this way, <sentences a>: {if: searched_library, then: {trigger: $a}}
    if they search their library this way, they shuffle: {if: searched_library, then: {shuffle: yes, by: actor}, by: $_}
    <sentences a>: {process: $a}

- form: action
  prints:
    may <bare><actions a>: {may: $a}
    draw* cards equal to <amount n>, then discard* that many cards:
      [{note_amount: $n, as: $l}, {draw: $n}, {discard: {choose: card, count: {that: $l}, in: hand, of: actor}}]

- form: qualifier
  prints:
    who controls more <filters f> than they do:
      {such_that: {number: {count: {each: $f, of: {that: candidate}}}, is: {at_least: {plus: [{count: {each: $f, of: {that: player}}}, 1]}}}}
    that share* a permanent type with <things t>: {type: {those: {card_types_of: $t}, which: {one_among: $_}}}
    <who> <standing c> as you activate this ability: {any: [{such_that: $c}, already_targeted]}
    who has more cards in hand than they do:
      {such_that: {number: {count: {each: card, in: hand, of: {that: candidate}}}, is: {at_least: {plus: [{count: {each: card, in: hand, of: {that: player}}}, 1]}}}}
    whose graveyard has fewer <filters f> in it than their graveyard does:
      {such_that: {number: {minus: [0, {count: {each: $f, in: graveyard, of: {that: candidate}}}]}, is: $_}}

- form: keyword_wording
  prints:
    annihilator X, where X is <amount n>: {annihilator: {+: $n, counters: $_}}

- form: things
  prints:
    one of <things t>: {choose: [creature, even_if_gone], among: $t}
