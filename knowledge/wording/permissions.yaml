# Where cards may be played from, and for what (601.3). A card that is about to be cast passes the filter `spell`.
- version: 1

- phrase: spells
  reads:
    (a|an)? <kind> <qualifier>*: [$kind, $qualifier]
    <kind> and <kind2>: {any: [[$kind], [$kind2]]}

- phrase: playing
  reads:
    cast <spells>: [spell, $spells]
    play cards: card
    play (a|an)? <kind>: [land, $kind]
    play (a|an)? <kind> (and|or) cast <spells>: {any: [[land, $kind], [spell, $spells]]}

- phrase: play_source
  reads:
    from your graveyard: {each: card, in: graveyard, of: you}
    from the top of your library: {top: 1, of: you}
    (from among)? cards? exiled with ~: {exiled_with: self}
    from among cards you own exiled with ~: {those: {exiled_with: self}, which: {owner: you}}
    from among the cards exiled with ~: {exiled_with: self}
    from among cards you own in exile with <counters_on>: {each: [card, $counters_on], in: exile, of: you}
    from among cards in exile with <counters_on>: {each: [card, $counters_on], in: exile}
    from among cards in your graveyard that were milled this turn: {each: [card, {such_that: {happened: {milled: {is: {that: candidate}}}}}], in: graveyard, of: you}
    from your hand or the top of your library: [{each: card, in: hand, of: you}, {top: 1, of: you}]

# A cost after "by".
- phrase: tolling
  reads:
    <toll_by> (,? and? <tolling>)?: [$toll_by, $tolling]

- phrase: toll_by
  reads:
    paying life equal to its mana value: {pay_life: {mana_value: self}}
    paying <payment>: $payment
    sacrificing <own>: {sacrifice: $own}
    discarding <hand_cards>: {discard: $hand_cards}
    exiling <object>: {exile: $object}
    tapping <object>: {tap: $object}
    removing <counters_among>: $counters_among

- phrase: play_terms
  reads:
    without paying (its|their) mana cost(s): {free: yes}
    by <tolling> in addition to paying (its|their) other costs: {additional: $tolling}
    by <tolling> rather than paying (its|their) mana cost(s): {alternative: $tolling}
    using its <cast_keyword> ability: {using: $cast_keyword}
    ". if you cast a spell this way, you? pay life equal to its mana value rather than (pay|paying) its mana cost": {alternative: [{pay_life: {mana_value: self}}]}

- phrase: play_rider
  reads:
    ". if a spell cast this way would be put into (your|a) graveyard, exile it instead": {then_exile: yes}
    ". if you cast (a spell|it|~) this way, (it|that creature|that artifact|that permanent) enters with (a|an) <counter_kind> counter on it": {counter: $counter_kind}
    ". if you do, it enters with (a|an) <counter_kind> counter on it": {counter: $counter_kind}
    ". if you cast a spell this way, that (creature|artifact|permanent) enters tapped": {tapped: yes}

- phrase: permission
  reads:
    you may play a land from your graveyard or cast <spells> from your graveyard: {may_play: {those: {each: card, in: graveyard, of: you}, which: {any: [land, [spell, $spells]]}}}
    you may <playing> <play_source> <play_terms>?: {may_play: {those: $play_source, which: $playing}, and: $play_terms}

- phrase: play_limit
  reads:
    once during each of your turns: {once_a_turn: yes, while: {turn_of: you}}
    once each turn: {once_a_turn: yes}

- phrase: static
  reads:
    <permission> <play_rider>?: {+: $permission, and: $play_rider}
    <play_limit>, <permission> <play_rider>?: {+: {+: $permission, and: $play_rider}, and: $play_limit}
    <play_limit>, <permission>. if you do, it gains <quotation>: {+: $permission, gains: $quotation, and: $play_limit}
    <time>, <permission> <play_rider>?: {+: {+: $permission, and: $play_rider}, while: $time}
    <time>, (if|as long as) <condition>, <permission>: {+: $permission, while: [$time, $condition]}
    you may look at the top card of your library any time, and <permission>: [{sees_top: you}, $permission]
    you may cast ~ from your graveyard <play_terms> (if <condition>)? <play_rider>?: {+: {may_play: self, from: graveyard, while: $condition, and: $play_terms}, and: $play_rider}
    you may cast ~ from your graveyard ((as long as|if) <condition>)? <play_rider>: {may_play: self, from: graveyard, while: $condition, and: $play_rider}
    as long as <condition>, you may cast ~ from your graveyard <play_terms>?: {may_play: self, from: graveyard, while: $condition, and: $play_terms}
    you may cast ~ from your graveyard, but not from anywhere else: [{may_play: self, from: graveyard}, {cast_only: [{if: {check: self, is: {cast_from: graveyard}}}], from: stack}]
    during each of your turns, you may play a land and cast a permanent spell of each permanent type from your graveyard:
      - {may_play: {each: land, in: graveyard, of: you}, only: lands, once_a_turn: yes, while: {turn_of: you}}
      - {may_play: {each: artifact, in: graveyard, of: you}, only: spells, once_a_turn: yes, while: {turn_of: you}}
      - {may_play: {each: creature, in: graveyard, of: you}, only: spells, once_a_turn: yes, while: {turn_of: you}}
      - {may_play: {each: enchantment, in: graveyard, of: you}, only: spells, once_a_turn: yes, while: {turn_of: you}}
      - {may_play: {each: planeswalker, in: graveyard, of: you}, only: spells, once_a_turn: yes, while: {turn_of: you}}
      - {may_play: {each: battle, in: graveyard, of: you}, only: spells, once_a_turn: yes, while: {turn_of: you}}
    (<time>,)? <graveyard_keyword>: {+: $graveyard_keyword, while: $time}

- phrase: plain_static
  reads:
    <permission>: $permission

# A keyword that is given to cards, with the card's own mana cost as its cost.
- phrase: at_own_cost
  reads:
    flashback: {flashback: [own_mana_cost]}
    escape: {escape: [own_mana_cost]}
    scavenge: {scavenge: [own_mana_cost]}
    harmonize: {harmonize: [own_mana_cost]}
    encore: {encore: [own_mana_cost]}
    embalm: {embalm: [own_mana_cost]}
    unearth: {unearth: [own_mana_cost]}
    mayhem: {mayhem: [own_mana_cost]}

- phrase: own_cost_is
  reads:
    (the|its) (flashback|escape|scavenge|harmonize|encore|embalm|unearth|mayhem) cost is equal to (its|that card's|the card's) mana cost: yes

- phrase: graveyard_keyword
  reads:
    each <kind> in your graveyard has <at_own_cost>. <own_cost_is>: {affects: {each: $kind, in: graveyard, of: you}, with: [{gain: $at_own_cost}]}
    each <kind> in your graveyard has escape. <own_cost_is> plus <deed>: {affects: {each: $kind, in: graveyard, of: you}, with: [{gain: {escape: [own_mana_cost, $deed]}}]}

- phrase: passage
  reads:
    <target> gains <at_own_cost> until end of turn. <own_cost_is>: {effect: {affects: $target, with: [{gain: $at_own_cost}]}, until: end_of_turn}
    each <kind> in your graveyard gains <at_own_cost> until end of turn. <own_cost_is>: {effect: {affects: {each: $kind, in: graveyard, of: you}, with: [{gain: $at_own_cost}]}, until: end_of_turn}

# What may not be cast or activated.
- phrase: cast_zones
  reads:
    graveyards: {cast_from: graveyard}
    graveyards or libraries: {any: [{cast_from: graveyard}, {cast_from: library}]}
    graveyards or exile: {any: [{cast_from: graveyard}, {cast_from: exile}]}

- phrase: rule
  reads:
    spells with the chosen name can't be cast and lands with the chosen name can't be played: {cant: [{cast: {named: {ref: outcome, of: pick, else: chosen}}}, {played: {named: {ref: outcome, of: pick, else: chosen}}}]}
    <player_test> can't cast <kind> from <cast_zones>: {cant: {cast: [$kind, $cast_zones], player: $player_test}}
    players can't cast spells from graveyards or activate abilities of cards in graveyards: {cant: [{cast: [spell, {cast_from: graveyard}]}, {activated: {in: graveyard}}]}
    players can't activate planeswalkers ' loyalty abilities: {cant: {activated: planeswalker, loyalty: yes}}
    each player who has cast (a|an) <kind> this turn can't cast additional <kind2>: {cant: {cast: $kind2, provided: {happened: {cast: $kind, player: {is: {that: player}}}}}}
    each opponent who attacked with a creature this turn can't cast spells: {cant: {cast: spell, player: opponent, provided: {happened: {declares_attack: {is: {that: player}}}}}}
    each opponent can't cast <kind> with mana value greater than the number of <filter> that player controls:
      {cant: {cast: $kind, player: opponent, provided: {number: {minus: [{mana_value: {that: object}}, {count: {each: $filter, of: {that: player}}}]}, is: {at_least: 1}}}}
    <kind> with mana value equal to the chosen number can't be cast: {cant: {cast: [$kind, {mana_value: {is: chosen}}]}}
    <player_test> can't cast spells with the same name as a card exiled with ~: {cant: {cast: {named: {names_of: {exiled_with: self}}}, player: $player_test}}
