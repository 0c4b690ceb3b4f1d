# Wordings that look back at what an earlier instruction did.
- version: 1

- phrase: did
  reads:
    (sacrifice(s)|sacrificed): sacrifice
    (exile(s)|exiled): exile
    (discard(s)|discarded): discard
    (reveal(s)|revealed): reveal
    (mill(s)|milled): mill
    (return(s)|returned): move
    (destroy(s)|destroyed): destroy
    (draw(s)|drew): draw

# Those that pass KIND, of the things that a move took to a zone.
- phrase: landed
  reads:
    (into|to) your hand: {those: {ref: outcome, of: to hand}, which: [KIND, {owner: you}, {ended_in: hand}]}
    (into|to) (its owner's|their owner's|their owners ') hand(s): {those: {ref: outcome, of: to hand}, which: [KIND, {ended_in: hand}]}
    into your graveyard: {those: {ref: outcome, of: to graveyard}, which: [KIND, {owner: you}, binned]}
    into (a|that) graveyard: {those: {ref: outcome, of: to graveyard}, which: [KIND, binned]}
    into (their|that player's) graveyard: {those: {ref: outcome, of: to graveyard}, which: [KIND, {owner: {is: {ref: player}}}, binned]}
    (onto|to) the battlefield: {those: {ref: outcome, of: to battlefield}, which: [KIND, {ended_in: battlefield}]}
    into exile: {those: {ref: outcome, of: to exile}, which: [KIND, {ended_in: exile}]}
    into your library: {those: {ref: outcome, of: to library}, which: [KIND, {owner: you}, {ended_in: library}]}

- phrase: done_this_way
  reads:
    (put|returned|shuffled) <landed> this way: $landed
    exiled from (their|your) <zone> this way: {those: {ref: outcome, of: exile}, which: [KIND, {in: $zone}]}
    you <did> this way: {those: {ref: outcome, of: $did, by: you}, which: KIND}
    (they|that player) <did> this way: {those: {ref: outcome, of: $did, by: {ref: player}}, which: KIND}
    you (put|returned) <landed> this way: $landed

- phrase: several
  reads:
    (each|all|the)? !<the_other> <filter> <done_this_way>: {fill: $done_this_way, KIND: $filter}

- phrase: standing
  reads:
    <did> (a|an|at least one|one or more) <filter> this way: {exists: {those: {ref: outcome, of: $did, by: WHO}, which: $filter}}
    <did> <fixed> or more <filter> this way: {number: {count: {those: {ref: outcome, of: $did, by: WHO}, which: $filter}}, is: {at_least: $fixed}}
    returned (a|an) <filter> <landed> this way: {exists: {fill: $landed, KIND: $filter}}
    shuffled (a|an) <filter> into their library this way:
      {exists: {those: {ref: outcome, of: to library}, which: [$filter, {owner: {is: WHO}}, {ended_in: library}]}}
    (didn't|don't|doesn't) <did> (a|an|any)? <filter> this way: {not: {exists: {those: {ref: outcome, of: $did, by: WHO}, which: $filter}}}

- phrase: fact
  reads:
    you (put|return|returned) (a|an) <filter> <landed> this way: {exists: {fill: $landed, KIND: $filter}}
    you (didn't put|don't put) (a|an) <filter> <landed> this way: {not: {exists: {fill: $landed, KIND: $filter}}}
    you put no <filter> <landed> this way: {not: {exists: {fill: $landed, KIND: $filter}}}
    you (didn't put|don't put) (it|that card|the card|the revealed card) <landed> (this way)?: {not: {exists: {fill: $landed, KIND: card}}}
    (a|an|one or more) <filter> (is|are|was|were) <done_this_way>: {exists: {fill: $done_this_way, KIND: $filter}}
    that card is <done_this_way>: {exists: {fill: $done_this_way, KIND: card}}
    another <filter> (is|was) <done> this way: {exists: {those: {ref: outcome, of: $done}, which: [{not: self}, $filter]}}
    no <filter> (is|are|was|were) <done> this way: {not: {exists: {those: {ref: outcome, of: $done}, which: $filter}}}
    all cards <done> this way are <filter>: {not: {exists: {those: {ref: outcome, of: $done}, which: {not: $filter}}}}
    you <did> it this way: {exists: {ref: outcome, of: $did, by: you}}
    two <filter> that share a color were <done> this way:
      exists:
        those: {ref: outcome, of: $done}
        which: [$filter, {such_that: {exists: {those: {ref: outcome, of: $done}, which: [$filter, {not: {is: {that: candidate}}}, {color: {colors_of: {that: candidate}}}]}}}]
    that spell is countered this way: {exists: {ref: outcome, of: counter}}
    you haven't cast <known>: {exists: {those: {present: $known}, which: {in: exile}}}
    <known> wasn't put onto the battlefield with this ability: {check: $known, is: {not: {put_in_by: self}}}
    you didn't create a token this way: {not: {exists: {ref: outcome, of: create}}}
    (at least one|one or more) <filter> (is|are|was|were) <done> this way: {exists: {those: {ref: outcome, of: $done}, which: $filter}}
    <fixed> or more <filter> (are|were) <done> this way: {number: {count: {those: {ref: outcome, of: $done}, which: $filter}}, is: {at_least: $fixed}}
    (a|an) <filter> dies this way: {exists: {those: {ref: outcome, of: destroy}, which: [$filter, binned]}}
    that creature dies this way: {exists: {those: {ref: outcome, of: destroy}, which: binned}}
    (a|an) <filter> (is|was) dealt damage this way: {exists: {those: {ref: outcome, of: damage}, which: $filter}}
    you control the creature with the greatest power or tied for the greatest power: {exists: {each: [creature, {controller: you}, {power: {equals: {greatest: {power: {that: candidate}}, among: {each: creature}}}}]}}

- phrase: known
  reads:
    the <noun> <done> this way: {ref: outcome, of: $done}
    the nonland card: {ref: that, noun: card}
    the exploited creature: {that: other}
    that (permanent or player|creature or player|player or planeswalker): {ref: that, noun: planeswalker}

- phrase: chosen
  reads:
    (a|an) <kind> &<from_a_pile> <done> this way: {choose: $kind, among: {ref: pile, of: $done}}
    <quantity> <kind> &<from_a_pile> <done> this way: {choose: $kind, among: {ref: pile, of: $done}, and: $quantity}

- {word: from_a_pile, matches: milled|revealed|exiled}

- phrase: measure
  reads:
    the (power) of <target>: {power: $target}
    the difference: {ref: difference}
    the number: {ref: outcome, of: pick}
    that damage: {ref: amount}
    the amount of damage it dealt to that player: {ref: amount}
    the damage dealt to <target> this turn: {total: {dealt_damage: {is: $target}}}

- phrase: counted
  reads:
    colors <known> was: {distinct: colors, among: $known}
    of the exiled cards: {count: {ref: outcome, of: exile}}
    1 damage dealt to them: {ref: amount}

- phrase: how_many
  reads:
    that many minus <fixed>: {minus: [{ref: amount}, $fixed]}

- phrase: cards
  reads:
    that many cards plus <fixed>: {plus: [{ref: amount}, $fixed]}
    that many cards minus <fixed>: {minus: [{ref: amount}, $fixed]}

- phrase: player
  reads:
    each of your opponents: {each: opponent}

- phrase: action
  reads:
    play <known> without paying its mana cost: {cast: $known, free: yes, or_play: yes}
    put(s) all the cards from (your|their) graveyard <destination>: {move: {each: card, in: graveyard, of: actor}, and: $destination}
    put(s) the cards (in|from) (your|their) hand <destination>: {move: {each: card, in: hand, of: actor}, and: $destination}
    shuffle(s) the cards from (your|their) hand into (your|their) library: {move: {each: card, in: hand, of: actor}, to: library, position: shuffled}
    shuffle(s) and put(s) those cards on top (in any order)?: [shuffle, {move: {ref: outcome, of: search}, to: library, position: top}]
    double <one_player>'s life total: {player: $one_player, does: {set_life: {times: [2, {life: actor}]}}}
    choose(s) (a|an) <kind> they control,? (then|and) sacrifices the rest: {sacrifice: {except: {choose: $kind, of: actor}, from: {each: $kind, of: actor}}}
    choose(s) up to <number> <kind> they control,? (then|and) sacrifices the rest: {sacrifice: {except: {choose: $kind, count: $number, up_to: yes, of: actor}, from: {each: $kind, of: actor}}}
    choose(s) <number> <kind> they control,? (then|and) sacrifices the rest: {sacrifice: {except: {choose: $kind, count: $number, of: actor}, from: {each: $kind, of: actor}}}
    choose up to <number> <filter>, then destroy the rest: {destroy: {except: {choose: $filter, count: $number, up_to: yes}, from: {each: $filter}}}
    gain life and draw cards equal to <amount>: {where: $amount, does: [{gain_life: X}, {draw: X}]}

- phrase: clause
  reads:
    # Everyone has finished before anyone draws.
    each player <action>, then draws cards equal to the greatest number of cards a player <did> this way:
      - {player: {each: player}, does: $action}
      - {draw: {greatest: {count: {ref: outcome, of: $did, by: {that: candidate}}}, among: {each: player}}, by: {each: player}}

- phrase: sentence
  reads:
    (it has|they have) <abilities>: {amend: create, set: {having: [$abilities]}}
    (the token enters|the tokens enter) tapped and attacking: {amend: create, set: {tapped: yes, attacking: yes}}
    put <known> <destination> if it wasn't cast this way: {move: {those: {present: $known}, which: {in: exile}}, and: $destination}
    if it (doesn't|isn't), <effect>: {otherwise: $effect}
    if <condition>, (it|~) deals double that damage instead: {amend: damage, set: {damage: {if: $condition, then: {times: [2, OLD]}, else: OLD}}}
    when you reveal (a|an) <filter> this way, <effect>: {trigger: [$effect], for: {those: {ref: outcome, of: reveal}, which: $filter}}
    when you search your library this way, <effect>: {if: searched_library, then: [{trigger: [$effect]}]}
    when it connives this way, <effect>: {trigger: [$effect]}
    if you don't put (the card|it) onto the battlefield, put it into your hand: {move: {left_behind: {ref: that, noun: card}}, to: hand}
    if you don't put (the card|it) into your hand, you may put it <destination>: {may: [{move: {left_behind: {ref: that, noun: card}}, and: $destination}]}

- phrase: passage
  reads:
    <effect>. if <condition>, (<clauses> and)? repeat this process: {process: [$effect, {if: $condition, then: [$clauses, again]}]}

- phrase: several
  reads:
    the cards exiled with (~|it): {exiled_with: self}

- phrase: its
  reads:
    your ring-bearer's: {each: [ring_bearer, {controller: you}]}
