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
    any number of <pile>: {choose: card, count: any, among: $pile}
    (all|each) <filter> from among <pile>: {those: $pile, which: $filter}
    (a|an) <kind> and/or (a|an) <kind2> from among <pile>: [{choose: $kind, up_to: yes, among: $pile, as: one}, {choose: [$kind2, {not: {is: {that: one}}}], up_to: yes, among: $pile}]

- phrase: rest
  reads:
    the (rest|other) (of the cards|of those cards|of the revealed cards|of the exiled cards)?: {ref: rest}
    all other (cards revealed this way|revealed cards|cards exiled this way): {ref: rest}
    the other cards (revealed|exiled) this way: {ref: rest}

- phrase: sorting
  reads:
    <rest> <destination>: {move: $rest, and: $destination}
    <rest> on the bottom <in_order>?: {move: $rest, to: library, position: bottom, and: $in_order}
    <rest> back (on top (of (your|their) library)?)? in any order: {reorder: $rest}
    <picked> <destination>: {move: $picked, and: $destination}

- phrase: until_found
  reads:
    until (you|they) (reveal|exile) (a|an) <filter>: {down_to: $filter}
    until (you|they) (reveal|exile) <number> <filter>: {down_to: $filter, count: $number}
    until (a|an) <filter> is revealed: {down_to: $filter}
    until <number> <filter> are revealed: {down_to: $filter, count: $number}

- phrase: action
  reads:
    reveal(s) cards from the top of (your|their) library <until_found>: {reveal: {+: $until_found, of: actor}}
    exile(s) cards from the top of (your|their) library <until_found>: {exile: {+: $until_found, of: actor}}
    put(s) <sorting> (,? and <sorting2>)?: [$sorting, $sorting2]
    put(s) <object> <destination> and <sorting>: [{move: $object, and: $destination}, $sorting]
    return(s) <picked> <destination>: {move: $picked, and: $destination}
    put(s) one <destination> and <sorting>: [{move: {choose: card, among: {ref: pile}}, and: $destination}, $sorting]
    exile(s) <rest>: {exile: $rest}
    exile(s) <picked>: {exile: $picked}
    exile(s) <picked> face down: {exile: $picked, face_down: yes}
    reveal(s) <picked>: {reveal: $picked}
    choose(s) <picked>: {note: $picked}
    shuffle(s) <rest> into (your|their) library: {move: $rest, to: library, position: shuffled}
    shuffle(s) your library, then exile the top card: [shuffle, {exile: {top: 1, of: you}}]
    cast(s) <to_cast> from among <pile> without paying (its mana cost|their mana costs): {cast: {+: $to_cast, among: $pile}, free: yes}
    cast(s) any number of the copies without paying their mana costs: {cast: {choose: anything, count: any, among: {ref: outcome, of: copy_card}}, free: yes}
    cast(s) <to_cast> from your <zone> without paying (its mana cost|their mana costs): {cast: {+: $to_cast, in: $zone, of: actor}, free: yes}
    copy the exiled card: {copy_card: {ref: outcome, of: exile, else: {exiled_with: self}}}
    copy that card: {copy_card: {ref: that, noun: card}}
    put(s) <object> into (its owner's|your|their) library <depth> from the top: {bury: $object, below: $depth}
    put(s) <known> on the bottom of that player's library: {move: $known, to: library, position: bottom}
    put(s) any number of cards from your hand on the bottom of your library: {move: {choose: card, count: any, in: hand, of: actor}, to: library, position: bottom}

    search(es) your library (and/or|and) graveyard for <sought>: {+: $sought, in: [library, graveyard]}
    search(es) your graveyard, hand, and/or library for <sought>: {+: $sought, in: [graveyard, hand, library]}
    search(es) <one_player>'s library for <sought>: {+: $sought, of: $one_player}
    search(es) <one_player>'s graveyard, hand, and library for <sought>: {+: $sought, of: $one_player, in: [graveyard, hand, library]}
    search(es) (your|their) library for (a|an) <filter> (and|and/or) (a|an) <filter2>, reveal (them|those cards), put them <destination>: [{search: $filter, as: one}, {search: [$filter2, {not: {is: {that: one}}}], as: two}, {reveal: [{that: one}, {that: two}]}, {move: [{that: one}, {that: two}], and: $destination}]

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
