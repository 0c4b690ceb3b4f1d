# Cards from a library that are looked at, revealed, milled or exiled, and then sorted over several sentences.
- version: 1

- phrase: pile
  reads:
    (them|those cards): {ref: pile}
    (the revealed cards|the? cards revealed this way): {ref: pile, of: reveal}
    (the milled cards|the? cards milled this way): {ref: pile, of: mill}
    (the exiled cards|those exiled cards|the? cards exiled this way): {ref: pile, of: exile}
    the? cards exiled with ~: {exiled_with: self}

- phrase: picked
  reads:
    <chosen> from among <pile>: {+: $chosen, among: $pile}
    <number> of <pile>: {choose: card, count: $number, among: $pile}
    up to <number> of <pile>: {choose: card, count: $number, up_to: yes, among: $pile}
    all of <pile> <qualifier>+: {those: $pile, which: $qualifier}
    <quantity> of those <kind>: {choose: $kind, among: {ref: those, noun: $kind}, and: $quantity}
    any number of those <kind>: {choose: $kind, among: {ref: those, noun: $kind}, count: any}
    the exiled <kind> that weren't cast this way: {those: {ref: pile}, which: $kind}
    all but one of <pile>: {except: {choose: card, among: $pile}, from: $pile}
    <kinds_apiece> from among <pile>: {+: $kinds_apiece, among: $pile}
    any number of <pile>: {choose: card, count: any, among: $pile}
    (all|each) <filter> from among <pile>: {those: $pile, which: $filter}
    (a|an) <kind> and/or (a|an) <kind2> from among <pile>: [{choose: $kind, up_to: yes, among: $pile, as: one}, {choose: [$kind2, {not: {is: {that: one}}}], up_to: yes, among: $pile}]

- phrase: rest
  reads:
    the (rest|other) (of the cards|of those cards|of the revealed cards|of the exiled cards)?: {ref: rest}
    all other (cards revealed this way|revealed cards|cards exiled this way): {ref: rest, unpicked: yes}
    the other cards (revealed|exiled) this way: {ref: rest, unpicked: yes}
    the rest of (those exiled cards|the cards revealed this way): {ref: rest}
    (the|all) (exiled|revealed) cards (not|that weren't) cast this way: {ref: rest}
    all cards revealed this way that weren't put onto the battlefield: {ref: rest}

- phrase: sorting
  reads:
    <rest> <destination>: {move: $rest, and: $destination}
    <rest> on the bottom <in_order>?: {move: $rest, to: library, position: bottom, and: $in_order}
    <rest> back (on top (of <a_library>)?)? in any order: {reorder: $rest}
    <rest> on top (of <a_library>)? in any order: {put_in_order: $rest}
    <picked_or_one> <destination>: {move: $picked_or_one, and: $destination}
    <picked_or_one> back (on top of <a_library>)?: {move: $picked_or_one, to: library, position: top}
    <rest> back on top of <a_library>: {move: $rest, to: library, position: top}
    # They are moved, so that they are no part of "the rest", and then ordered.
    <picked> back? on top of <a_library> in any order: [{move: $picked, to: library, position: top, as: raised}, {reorder: {that: raised}}]
    <rest> on the top or bottom of <a_library>: {either: [{move: $rest, to: library, position: top}, {move: $rest, to: library, position: bottom}]}

- phrase: picked_or_one
  reads:
    <picked>: $picked
    one: {choose: card, among: {ref: pile}}

- phrase: a_library
  reads:
    (<owners>|that|the) library: yes

- phrase: until_found
  reads:
    until (you|they) (reveal|exile) (a|an) <filter>: {down_to: $filter}
    until (you|they) (reveal|exile) <number> <filter>: {down_to: $filter, count: $number}
    until (you|they) reveal that many <filter>: {down_to: $filter, count: {ref: amount}}
    until (you|they) reveal a number of <filter> equal to <amount>: {down_to: $filter, count: $amount}
    until (you|they|that player) (have|has) exiled cards with total mana value <fixed> or greater:
      {down_to: {such_that: {number: {mana_value: {down_to: {is: {that: candidate}}, of: actor}}, is: {at_least: $fixed}}}}
    until (a|an) <filter> is revealed: {down_to: $filter}
    until <number> <filter> are revealed: {down_to: $filter, count: $number}

- phrase: action
  reads:
    reveal(s) cards from the top of (your|their|that) library <until_found>: {reveal: {+: $until_found, of: actor}}
    exile(s) cards from the top of (your|their) library <until_found>: {exile: {+: $until_found, of: actor}}
    put(s) <sorting> (,? and <sorting2>)?: [$sorting, $sorting2]
    put(s) <object> <destination> and <sorting>: [{move: $object, and: $destination}, $sorting]
    return(s) <picked> <destination>: {move: $picked, and: $destination}
    put(s) <sorting>, <sorting2>, and <sorting3>: [$sorting, $sorting2, $sorting3]
    return(s) <rest> <destination>: {move: $rest, and: $destination}
    sacrifice(s) <picked>: {sacrifice: $picked}
    exile(s) <rest> with (a|an) <counter_kind> counter on it: [{exile: $rest, as: laid}, {put_counters: $counter_kind, on: {that: laid}, amount: 1}]
    choose one !<or>: {note: {choose: card, among: {ref: pile}}}
    shuffle(s) your library, then reveal the top card: [shuffle, {reveal: {top: 1, of: you}}]
    shuffle(s) your library, then reveal the top <number> cards: [shuffle, {reveal: {top: $number, of: you}}]
    shuffle(s) your library, then exile the top <number> cards: [shuffle, {exile: {top: $number, of: you}}]
    exile(s) <rest>: {exile: $rest}
    exile(s) <picked>: {exile: $picked}
    exile(s) <picked> face down: {exile: $picked, face_down: yes}
    reveal(s) <picked>: {reveal: $picked}
    manifest(s) <picked>: {manifest: $picked}
    put all <filter> revealed this way <destination>, then do the same for <filter2>:
      [{move: {those: {ref: pile}, which: $filter}, and: $destination}, {move: {those: {ref: pile}, which: $filter2}, and: $destination}]
    choose(s) <picked>: {note: $picked}
    shuffle(s) <rest> into (your|their) library: {move: $rest, to: library, position: shuffled}
    shuffle(s) your library, then exile the top card: [shuffle, {exile: {top: 1, of: you}}]
    cast(s) <to_cast> from among <pile> without paying (its mana cost|their mana costs): {cast: {+: $to_cast, among: $pile}, free: yes}
    cast(s) any number of the copies without paying their mana costs: {cast: {choose: anything, count: any, among: {ref: outcome, of: copy_card}}, free: yes}
    cast(s) <to_cast> from your <zone> without paying (its mana cost|their mana costs): {cast: {+: $to_cast, in: $zone, of: actor}, free: yes}
    copy the exiled card: {copy_card: {ref: outcome, of: exile, else: {exiled_with: self}}}
    copy that card: {copy_card: {ref: that, noun: card}}
    put(s) <returned> into (its owner's|your|their) library <depth> from the top: {bury: $returned, below: $depth}
    put(s) any number of cards from your hand on the bottom of your library: {move: {choose: card, count: any, in: hand, of: actor}, to: library, position: bottom}

    search(es) (your|their) <searched_zones> for <sought>: {+: $sought, in: $searched_zones}
    search(es) <one_player>'s library for <sought>: {+: $sought, of: $one_player}
    search(es) <one_player>'s graveyard, hand, and library for <sought>: {+: $sought, of: $one_player, in: [graveyard, hand, library]}
    search(es) (your|their) library for (a|an) <filter> (and|and/or) (a|an) <filter2>, reveal (them|those cards), put them <destination>: [{search: $filter, as: one}, {search: [$filter2, {not: {is: {that: one}}}], as: two}, {reveal: [{that: one}, {that: two}]}, {move: [{that: one}, {that: two}], and: $destination}]

- phrase: searched_zones
  reads:
    <zone> (and/or|and) <zone2>: [$zone, $zone2]
    <zone>, <zone2> ,? (and/or|and) <zone3>: [$zone, $zone2, $zone3]

- phrase: depth
  reads: {second: 1, third: 2, fourth: 3, fifth: 4, sixth: 5, seventh: 6}

# What is to be cast is still a card.
- phrase: to_cast
  reads:
    (a|an) <kind> <body_of_spell>?: {choose: [{fill: $kind, spell: card}, {not: land}, $body_of_spell]}
    any number of <kind> <body_of_spell>?: {choose: [{fill: $kind, spell: card}, {not: land}, $body_of_spell], count: any}
    up to <number> <kind> <body_of_spell>?: {choose: [{fill: $kind, spell: card}, {not: land}, $body_of_spell], count: $number, up_to: yes}

- phrase: body_of_spell
  reads:
    with mana value <comparison>: {mana_value: $comparison}

- phrase: sought
  reads:
    all <filter>: {search: $filter, every: yes}
    any card: {search: card}

- phrase: sentence
  reads:
    if you (search|searched) your library this way, shuffle: {if: searched_library, then: [shuffle]}
    (it's|that creature is|each of them is|they're|each of those creatures is) <becoming>: {amend: move, set: {being: [$becoming]}}
    if that spell is countered this way, put it on top of its owner's library instead of into that player's graveyard: {amend: counter, set: {goes_to: library, position: top}}
    if that spell is countered this way, put it on the bottom of its owner's library instead of into that player's graveyard: {amend: counter, set: {goes_to: library, position: bottom}}
    if <condition>, you may instead reveal <fixed> <kind> from among them and put them into your hand:
      {amend: choose, set: {count: {if: $condition, then: $fixed, else: OLD}, up_to: yes}}

- phrase: effect
  reads:
    for each card, put that card <destination> unless you <toll>: {for_each: {ref: pile}, do: [{pay: [$toll], else: [{move: {that: each}, and: $destination}]}]}
    for each of those cards, put that card <destination> unless any opponent <toll>:
      for_each: {ref: pile}
      do: [{pay: [$toll], by: {each: opponent}, as: paid}, {if: {not: {did: paid}}, then: [{move: {that: each}, and: $destination}]}]

- prefer: <cyberman>
  in: sentence
  to:
    - (it's|that creature is|each of them is|they're|each of those creatures is) <becoming>
    - <newcomer> &<says_what_it_is> <arrival_changes>
