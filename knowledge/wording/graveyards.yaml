# Cards in graveyards and in exile: how they came there, where they lie, and bringing them back.
- version: 2

- phrase: qualifier
  reads:
    that (was|were) put there from the battlefield this turn: {such_that: {happened: {moves: {is: {that: candidate}}, from: battlefield}}}
    that (was|were) put there (from anywhere)? this turn: {such_that: {happened: {moves: {is: {that: candidate}}}}}
    that (was|were) put there from your <zone> this turn: [{owner: you}, {such_that: {happened: {moves: {is: {that: candidate}}, from: $zone}}}]
    with <lesser> mana value: {mana_value: {fill: $lesser, THAT: {mana_value: {ref: it}}}}
    with <lesser> power: {power: {fill: $lesser, THAT: {power: {ref: it}}}}
    with power less than ~'s: {power: {at_most: {minus: [{power: self}, 1]}}}
    with mana value less than ~'s loyalty: {mana_value: {at_most: {minus: [{counters: loyalty, of: self}, 1]}}}
    with mana value x plus <fixed>: {mana_value: {equals: {plus: [X, $fixed]}}}
    with (a cycling ability|cycling abilities): {has: cycling}
    exiled with it: [{in: exile}, {is: {exiled_with: self}}]
    owned by another player: {not: {owner: you}}
    you own or control: {any: [{owner: you}, {controller: you}]}

# Compared with THAT of the object last spoken of.
- phrase: lesser
  reads:
    lesser: {at_most: {minus: [THAT, 1]}}
    equal or lesser: {at_most: THAT}

- phrase: chosen
  reads:
    the top <kind> of <whose> graveyard: {choose: [$kind, {topmost: $kind}, {in: graveyard}, {owner: $whose}]}
    the bottom card of <whose> graveyard: {choose: [card, bottommost, {in: graveyard}, {owner: $whose}]}

- phrase: target
  reads:
    <quantity> other target creature(s) from the battlefield (or|and/or) creature card(s) from (a graveyard|graveyards):
      {target: [another, creature], in: [battlefield, graveyard], and: $quantity}

- phrase: returned
  reads:
    ~ from your graveyard or from exile: self
    that card from (a|its owner's) graveyard: {those: {present: {ref: that, noun: card}}, which: {in: [graveyard]}}

- phrase: action
  reads:
    return <object> to the battlefield <arrival>* with (a|an) <counter_kind> counter and (a|an) <counter_kind2> counter on it:
      subject: $object
      does:
        - {move: SUBJECT, to: battlefield, counters: $counter_kind, amount: 1, and: $arrival}
        - {will_enter_with: $counter_kind2, on: SUBJECT, amount: 1}
    return that card under your control with (a|an) <counter_kind> counter on it:
      {move: {ref: that, noun: card}, to: battlefield, counters: $counter_kind, amount: 1}

- phrase: destination
  reads:
    (into|to) that player's graveyard: {to: graveyard}
    to their owner's graveyard: {to: graveyard}

- phrase: action
  reads:
    return from your graveyard <destination> <quantity> target <joint_filter>: {move: {target: [$joint_filter, {in: graveyard}, {owner: you}], and: $quantity}, and: $destination}
    exile all creatures and graveyards: {exile: [{each: creature}, {each: card, in: graveyard}]}

- phrase: fact
  reads:
    no cards are in that graveyard: {not: {exists: {each: card, in: graveyard, of: {ref: player}}}}
    that <sort> is put into a graveyard this way: {exists: {those: {ref: outcome, of: destroy}, which: binned}}
    a graveyard has <how_much> cards in it:
      {exists: {each: [player, {such_that: {number: {count: {each: card, in: graveyard, of: {that: candidate}}}, is: $how_much}}]}}
    ~ is in your graveyard with <how_much> <kind> above it:
      [{check: self, is: {in: graveyard}}, {number: {count: {each: [$kind, {lying_above: self}], in: graveyard}}, is: $how_much}]
    ~ is the only <kind> in your graveyard:
      [{check: self, is: [{in: graveyard}, $kind]}, {not: {exists: {each: [another, $kind], in: graveyard, of: you}}}]

- clues: works_from
  are:
    'return ~ from your graveyard or from exile': exile
    '~ is the only [a-z ]+ in your graveyard': graveyard

- phrase: counted
  reads:
    <kind> put into your graveyard from the battlefield this turn: {occurrences: {dies: [$kind, {owner: you}]}}
    times you descended this turn: {occurrences: {moves: [permanent_card, {owner: you}], to: graveyard}}
    <kind> that were put into graveyards from the battlefield this turn: {occurrences: {dies: $kind}}
    card(s) named ~ in (each graveyard|all graveyards): {count: {each: [card, {named: "~"}], in: graveyard}}

- phrase: predicate
  reads:
    gets an additional <signed>/<signed2> <duration> <per>: {effect: {affects: SUBJECT, with: [{boost: [{times: [$signed, $per]}, {times: [$signed2, $per]}]}]}, until: $duration}

- prefer: card(s) exiled with it
  in: counted
  to: <filter>

- phrase: known
  reads:
    the card you exiled: {ref: outcome, of: exile}
