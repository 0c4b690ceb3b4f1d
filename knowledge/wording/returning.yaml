# Cards that come back from a graveyard, from exile or from a hand, and what has gone to a graveyard this turn.
- version: 2

- phrase: counted
  reads:
    card(s) (that were)? put into <whose> graveyard from anywhere this turn: {occurrences: {moves: [card, {owner: $whose}], to: graveyard}}
    card(s) (that were)? put into your graveyard from your hand or library this turn:
      plus:
        - {occurrences: {moves: [card, {owner: you}], from: hand, to: graveyard}}
        - {occurrences: {moves: [card, {owner: you}], from: library, to: graveyard}}

- phrase: fact
  reads:
    <how_much> cards were put into your graveyard from anywhere other than the battlefield this turn:
      number:
        minus:
          - {occurrences: {moves: [card, {owner: you}], to: graveyard}}
          - {occurrences: {moves: [card, {owner: you}], from: battlefield, to: graveyard}}
      is: $how_much
    there is (a|an) <kind> and (a|an) <kind2> in your graveyard:
      [{exists: {each: $kind, in: graveyard, of: you}}, {exists: {each: $kind2, in: graveyard, of: you}}]

- phrase: qualifier
  reads:
    that was put there from their library this turn: {such_that: {happened: {moves: {is: {that: candidate}}, from: library}}}
    that was discarded or put there from a library this turn:
      {such_that: {any: [{happened: {discarded: {is: {that: candidate}}}}, {happened: {moves: {is: {that: candidate}}, from: library}}]}}
    that were put into your graveyard from the battlefield this turn:
      [{in: graveyard}, {owner: you}, {such_that: {happened: {moves: {is: {that: candidate}}, from: battlefield}}}]
    that wasn't put there this combat: {not: {such_that: {this_combat: {moves: {is: {that: candidate}}}}}}
    with <lesser> toughness: {toughness: {fill: $lesser, THAT: {toughness: {ref: it}}}}
    with <lesser> mana value than the creature that died: {mana_value: {fill: $lesser, THAT: {mana_value: {that: object}}}}

- phrase: place
  reads:
    your hand or from the command zone: [{in: [hand, command]}, {owner: you}]

- phrase: group
  reads:
    all exiled <filter>: {each: $filter, in: exile}

- phrase: chosen
  reads:
    <quantity> face-up exiled <filter>: {choose: [$filter, {not: hidden}], in: exile, and: $quantity}

- phrase: returned
  reads:
    those cards from your graveyard: {those: {present: {ref: those, noun: card}}, which: {in: graveyard}}

- phrase: arrival
  reads:
    blocking <known>: {blocking: $known}

- phrase: things
  reads:
    <target>, <target2>, <target3>, <target4>, and/or <target5>: [$target, $target2, $target3, $target4, $target5]

- phrase: action
  reads:
    attach to <known> <chosen>: {attach: $chosen, to: $known}
    put onto the battlefield attached to <known> <chosen>: {move: $chosen, to: battlefield, attached_to: $known}

- phrase: passage
  reads:
    return to your hand the <kind> in your graveyard with the greatest power. if two or more cards are tied for greatest power, you choose one of them:
      move: {choose: [$kind, {power: {equals: {greatest: {power: {that: candidate}}, among: {each: $kind, in: graveyard, of: you}}}}], in: graveyard, of: you}
      to: hand

- phrase: effect
  reads:
    for each opponent, <clause>, then <clause2> unless that player <toll>:
      {for_each: {each: opponent}, do: [$clause, {pay: [$toll], by: {that: each}, else: [$clause2]}]}
    unless any player <toll>, <effect>: [{pay: [$toll], by: {each: player}, as: paid}, {if: {not: {did: paid}}, then: [$effect]}]

- phrase: static
  reads:
    you may look at cards exiled with ~: {may_look: {exiled_with: self}}

- phrase: clause
  reads:
    the next time you cast (a|an) <kind> from your hand this turn, put that card into your hand instead of into your graveyard as it resolves:
      effect:
        next_spell: [$kind, {entered_from: hand}, {owner: you}]
        who: you
        gains: [{if_would: {moves: self, to: graveyard, resolved: yes}, goes_to: hand, from: stack}]
      until: end_of_turn

- phrase: modes
  reads:
    choose one. if <condition> as you cast ~, choose one or more instead.: {modes: [], count: {if: $condition, then: every_mode, else: 1}, at_least: 1}

- phrase: fact
  reads:
    ~ is in your graveyard with (a|an) <kind> directly above it:
      - {check: self, is: {in: graveyard}}
      - exists:
          each:
            - $kind
            - lying_above: self
            - such_that:
                number: {count: {each: [card, {lying_above: self}], in: graveyard}}
                is: {equals: {plus: [1, {count: {each: [card, {lying_above: {that: candidate}}], in: graveyard}}]}}
          in: graveyard

- phrase: action
  reads:
    return all creatures blocking or blocked by <target> <destination>:
      subject: $target
      does: {move: {each: [creature, {any: [{blocking_creature: {is: SUBJECT}}, {blocked_by_creature: {is: SUBJECT}}]}]}, and: $destination}
