# Wordings that look back at what an earlier instruction did.
- version: 1

- phrase: did
  reads:
    (sacrifice|sacrificed): sacrifice
    (exile|exiled): exile
    (discard|discarded): discard
    (reveal|revealed): reveal
    (mill|milled): mill
    (return|returned): move
    (destroy|destroyed): destroy

- phrase: fact
  reads:
    you <did> (a|an) <kind> this way: {exists: {those: {ref: outcome, of: $did, own: yes}, which: $kind}}
    you put (a|an) <kind> onto the battlefield this way: {exists: {those: {ref: outcome, of: move}, which: [$kind, permanent]}}
    you didn't put (a|an) <kind> onto the battlefield this way: {not: {exists: {those: {ref: outcome, of: move}, which: [$kind, permanent]}}}
    you didn't create a token this way: {not: {exists: {ref: outcome, of: create}}}
    (at least one|one or more) <filter> (is|are|was|were) <done> this way: {exists: {those: {ref: outcome, of: $done}, which: $filter}}
    <fixed> or more <filter> (are|were) <done> this way: {number: {count: {those: {ref: outcome, of: $done}, which: $filter}}, is: {at_least: $fixed}}
    (a|an) <filter> (dies|is put into a graveyard) this way: {exists: {those: {ref: outcome, of: destroy}, which: [$filter, binned]}}
    that creature dies this way: {exists: {those: {ref: outcome, of: destroy}, which: binned}}
    (a|an) <filter> (is|was) dealt damage this way: {exists: {those: {ref: outcome, of: damage}, which: $filter}}
    you control the creature with the greatest power or tied for the greatest power: {exists: {each: [creature, {controller: you}, {power: {equals: {greatest: {power: {that: candidate}}, among: {each: creature}}}}]}}

- phrase: known
  reads:
    the <noun> <done> this way: {ref: outcome, of: $done}
    that (permanent or player|creature or player|player or planeswalker): {ref: that, noun: planeswalker}

- phrase: chosen
  reads:
    (a|an) <kind> (milled|revealed|exiled) this way: {choose: $kind, among: {ref: pile}}

- phrase: measure
  reads:
    the (power) of <target>: {power: $target}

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
    put(s) the cards in (your|their) hand <destination>: {move: {each: card, in: hand, of: actor}, and: $destination}
    shuffle(s) the cards from (your|their) hand into (your|their) library: {move: {each: card, in: hand, of: actor}, to: library, position: shuffled}
    shuffle(s) and put(s) those cards on top (in any order)?: [shuffle, {move: {ref: outcome, of: search}, to: library, position: top}]
    double <one_player>'s life total: {player: $one_player, does: {set_life: {times: [2, {life: actor}]}}}
    choose(s) (a|an) <kind> they control,? (then|and) sacrifices the rest: {sacrifice: {except: {choose: $kind, of: actor}, from: {each: $kind, of: actor}}}
    choose(s) up to <number> <kind> they control,? (then|and) sacrifices the rest: {sacrifice: {except: {choose: $kind, count: $number, up_to: yes, of: actor}, from: {each: $kind, of: actor}}}
    choose(s) <number> <kind> they control,? (then|and) sacrifices the rest: {sacrifice: {except: {choose: $kind, count: $number, of: actor}, from: {each: $kind, of: actor}}}
    choose up to <number> <filter>, then destroy the rest: {destroy: {except: {choose: $filter, count: $number, up_to: yes}, from: {each: $filter}}}
    gain life and draw cards equal to <amount>: {where: $amount, does: [{gain_life: X}, {draw: X}]}

- phrase: sentence
  reads:
    (it has|they have) <abilities>: {amend: create, set: {having: [$abilities]}}
    (the token enters|the tokens enter) tapped and attacking: {amend: create, set: {tapped: yes, attacking: yes}}
    if you don't put (the card|it) onto the battlefield, put it into your hand: {move: {left_behind: {ref: that, noun: card}}, to: hand}
    if you don't put (the card|it) into your hand, you may put it <destination>: {may: [{move: {left_behind: {ref: that, noun: card}}, and: $destination}]}
