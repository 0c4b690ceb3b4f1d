# What has happened this turn or last, and how things stood as a spell was cast.
- version: 2

- phrase: qualifier
  reads:
    that entered under your control this turn: {such_that: {happened: {enters: {is: {that: candidate}}, player: you}}}
    that's the <ordinal> spell cast this turn: {such_that: {happened: {cast: spell, nth: {equals: $ordinal}, provided: {check: {that: object}, is: {is: {that: candidate}}}}}}

- phrase: thing
  reads:
    each creature that convoked (it|~): {convokers_of: self}

- phrase: known
  reads:
    the creature that died: {that: object}

- phrase: fact
  reads:
    you controlled (a|an) <filter> as you cast ~: {number: {as_cast: {count: {each: $filter, of: you}}}, is: {at_least: 1}}
    you revealed (a|an) <kind> or controlled (a|an) <filter> as you cast ~:
      {any: [{check: self, is: {cast_with: additional}}, {number: {as_cast: {count: {each: $filter, of: you}}}, is: {at_least: 1}}]}
    (a|an) <subtype> was beheld: {check: self, is: {cast_with: additional}}
    you had <one> enter under your control last turn: {happened_last_turn: {enters: $one, player: you}}
    it's the first time <counter_kind>? counters have been put on that <noun> this turn:
      {number: {earlier: {counters_put: {is: {that: object}}, kind: $counter_kind}}, is: {equals: 0}}
    it's the first time that creature has become tapped this turn: {number: {earlier: {becomes_tapped: {is: {that: object}}}}, is: {equals: 0}}
    it wasn't the first land you played this turn: {number: {earlier: {played: land, player: you}}, is: {at_least: 1}}
    (a|an) <counter_kind> counter was put on a permanent under your control this turn: {happened: {counters_put: [permanent, {controller: you}], kind: $counter_kind}}
    you chose (a|an) <filter> as your ring-bearer: {chose_bearer: $filter}
    the ring has tempted you <how_much> times this game: {number: times_tempted, is: $how_much}
    a card was put into exile this turn: {happened: {moves: card, to: exile}}
    your team gained life this turn: {happened: {gains_life: you}}
    you had <fixed> or more <filter> enter under your control this turn: {number: {occurrences: {enters: $filter, player: you}}, is: {at_least: $fixed}}

- phrase: counted
  reads:
    <filter> you controlled as you cast ~: {as_cast: {count: {each: $filter, of: you}}}
    <kind> (they've|they have|that player has) cast this turn: {occurrences: {cast: $kind, player: {is: {ref: player}}}}
    card(s) (target opponent) discarded this turn: {occurrences: {discarded: card, player: {is: {target: opponent}}}}
    <kind> that left the battlefield under your control this turn: {occurrences: {leaves: [$kind, {controller: you}]}}
    1 life (you|they) (gained|lost): {ref: amount}
    1 life lost this way: {ref: outcome, of: lose_life}
    <doubled_mana> spent to cast (it|~): {half: {mana_spent: self, type: $doubled_mana}, round: down}
    <kind> you controlled that were destroyed this way: {count: {those: {ref: outcome, of: destroy}, which: [$kind, {controller: you}]}}
    <kind> they controlled that were destroyed this way: {count: {those: {ref: outcome, of: destroy}, which: [$kind, {controller: {is: {ref: player}}}]}}

- phrase: measure
  reads:
    the amount of life you (gained|lost): {ref: amount}
    the total life lost by all players this turn: {total: {loses_life: player}}

- phrase: doing
  reads:
    choose(s) a creature as your ring-bearer: {chooses_bearer: creature, player: WHO}
    forage(s): {forages: WHO}
    collect(s) evidence: {collects_evidence: WHO}

- phrase: event
  reads:
    the <ordinal> spell of a turn is cast: {cast: spell, nth: {equals: $ordinal}}
    "&<holder_test> <such_a_player> <doings>": {fill: $doings, WHO: $such_a_player}
    (a|an) <filter> is championed with ~: {championed: $filter, other: self}

- phrase: holder_test
  reads:
    (a player|an opponent) who controls: yes

- phrase: several
  reads:
    each <filter> that had (a <counter_kind> counter|counters) put on it this way: {those: {ref: outcome, of: put_counters}, which: $filter}
    each of those <noun> <qualifier>+: {those: {ref: those, noun: $noun}, which: $qualifier}

- phrase: spending
  reads:
    activate power-up abilities: {activated: anything, keyword: power-up}

- phrase: passage
  reads:
    regenerate ~. when it regenerates this way, <effect>:
      [{regenerate: self}, {effect: {whenever: {regenerates: self, provided: shield_is_spent}, do: [$effect]}, until: end_of_turn, once: yes}]
