# Moving cards between zones, searching, and sorting the top of a library.
- version: 1

- phrase: arrival
  reads:
    tapped: {tapped: yes}
    tapped and attacking: {tapped: yes, attacking: yes}
    transformed: {transformed: yes}
    and transformed: {transformed: yes}
    under your control: {to: battlefield}
    under (its owner's|their owners '|their owner's) control: {under: owner}
    with <how_many> additional? <counter_kind> counter(s) on (it|them|each of them): {counters: $counter_kind, amount: $how_many}
    attached to <thing>: {attached_to: $thing}
    under their control: {to: battlefield}

- phrase: destination
  reads:
    (onto|to) the battlefield <arrival>*: {to: battlefield, and: $arrival}
    (into|to) <owners> hand(s): {to: hand}
    into <owners> graveyard(s): {to: graveyard}
    on top of <owners> (library|libraries): {to: library, position: top}
    on the bottom of <owners> (library|libraries) <in_order>?: {to: library, position: bottom, and: $in_order}
    on top of that library: {to: library, position: top}
    on the bottom of that library <in_order>?: {to: library, position: bottom, and: $in_order}

# A card goes to its owner's zone whatever the words say (400.3).
- phrase: owners
  reads:
    that player's: yes

- phrase: in_order
  reads:
    in any order: {to: library}
    in a random order: {at_random: yes}

- phrase: action
  reads:
    (put|puts|return|returns) <returned> <destination>: {move: $returned, and: $destination}
    (put|puts|return|returns) <destination> <object>: {move: $object, and: $destination}
    shuffle(s) (your library|their library)?: shuffle
    shuffle(s) that library: shuffle
    shuffle(s) <returned> into <owners> (library|libraries): {move: $returned, to: library, position: shuffled}
    shuffle(s) (your|their) <zone> (and <zone2>)? into (your|their) library: {move: {each: card, in: [$zone, $zone2], of: actor}, to: library, position: shuffled}
    search(es) (your|their) library for <sought>: $sought
    shuffle(s) and put(s) (that card|it|the card) on top: [shuffle, {move: {ref: outcome, of: search}, to: library, position: top}]
    reveal(s) (your|their) hand: {reveal: {each: card, in: hand, of: actor}}
    look(s) at <top_cards>: {look: $top_cards}
    look(s) at <whose> hand: {look: {each: [card, {in: hand}, {owner: $whose}]}}
    put them back in any order: {reorder: {ref: them}}
    put <how_many> card(s) from your hand on top of your library (in any order)?: {move: {choose: card, count: $how_many, in: hand, of: you}, to: library, position: top}
    search(es) (your|their) library for (a|an) <filter> and (a|an) <filter2>, put them <destination>: [{search: $filter, as: one}, {search: $filter2, as: two}, {move: [{that: one}, {that: two}], and: $destination}]
    put your commander into your hand from the command zone: {move: {choose: [commander, {owner: you}], in: command}, to: hand}

- phrase: sought
  reads:
    (a|an) <filter>: {search: $filter}
    up to <how_many> <filter>: {search: $filter, count: $how_many, up_to: yes}
    <how_many> <filter>: {search: $filter, count: $how_many}
    any number of <filter>: {search: $filter, count: any}
    (a|an) <filter> or (a|an) <filter2>: {search: {any: [[$filter], [$filter2]]}}

# Which of the cards in view, SEEN, are taken.
- phrase: taken
  reads:
    <number> of (them|those cards): {choose: card, count: $number, among: SEEN, as: taken}
    (one|one card): {choose: card, among: SEEN, as: taken}
    any number of (them|those cards): {choose: card, count: any, among: SEEN, as: taken}
    up to <number> of (them|those cards): {choose: card, count: $number, up_to: yes, among: SEEN, as: taken}
    <chosen> from among (them|those cards|the milled cards|the cards milled this way|the revealed cards): {+: $chosen, among: SEEN, as: taken}

- phrase: taking
  reads:
    put <taken> <destination>: {move: $taken, and: $destination}
    you may put <taken> <destination>: {may: [{move: $taken, and: $destination}]}
    you may reveal <taken> (and|, then) put (it|them|that card|the revealed cards|those cards) <destination>: {may: [{reveal: $taken}, {move: {that: taken}, and: $destination}]}
    put all <filter> (revealed this way|from among them) <destination>: [{note: {those: SEEN, which: $filter}, as: taken}, {move: {that: taken}, and: $destination}]

- phrase: viewing
  reads:
    look at <top_cards>: [{note: $top_cards, as: seen}, {look: {that: seen}}]
    reveal <top_cards>: [{note: $top_cards, as: seen}, {reveal: {that: seen}}]

- phrase: the_rest
  reads:
    (. then? put|,? and put?|, then put) the (rest|other) (of the cards)? <destination>: {move: {except: {that: taken}, from: {that: seen}}, and: $destination}
    (. then? put|,? and put?|, then put) the (rest|other) on the bottom <in_order>?: {move: {except: {that: taken}, from: {that: seen}}, to: library, position: bottom, and: $in_order}

# A wording of two or three sentences.
- phrase: passage
  reads:
    <viewing> <where>?. <taking> <the_rest>: {fill: [$viewing, $taking, $the_rest], SEEN: {that: seen}, X: $where}
    mill <cards>. <taking>: {fill: [{mill: $cards, as: seen}, $taking], SEEN: {that: seen}}
    <one_player> reveals their hand. you choose (a|an) <filter> from it <qualifier>?. that player discards that card: {subject: $one_player, does: [{reveal: {each: card, in: hand, of: SUBJECT}, by: SUBJECT}, {note: {choose: [$filter, $qualifier], in: hand, of: SUBJECT}, as: taken}, {discard: {that: taken}, by: SUBJECT}]}
    <one_player> reveals their hand. you choose (a|an) <filter> from it <qualifier>? (and|.) exile that card: {subject: $one_player, does: [{reveal: {each: card, in: hand, of: SUBJECT}, by: SUBJECT}, {exile: {choose: [$filter, $qualifier], in: hand, of: SUBJECT}}]}
    flip a coin. if you win the flip, <effect> (. if you lose the flip, <effect2>)?: {flip_coin: [$effect], else: $effect2}
    flip a coin. if you lose the flip, <effect>: {flip_coin: [], else: [$effect]}

- phrase: sentence
  reads:
    mill <cards>, then <taking>: {fill: [{mill: $cards, as: seen}, $taking], SEEN: {that: seen}}

# An Aura under another player's control goes to its owner's graveyard, which is not "your graveyard".
- {rewrite: '(?<=When enchanted creature dies, )(return ~ from your graveyard to the battlefield)\.', to: '\1 if you own ~.'}
