# Gaining, losing and exchanging control (613.1b, 701.12).
- version: 2

# A player also loses control of a permanent that leaves the battlefield.
- phrase: event
  reads:
    you lose control of <known>: [{changes_control: {is: $known}, other: you}, {leaves: {is: $known}, player: you}]
    <player_test> gains control of <one> from you: {changes_control: [$one, as_permanent], player: $player_test, other: you}

- phrase: control_lost
  reads:
    you lose control of <known>: [{changes_control: {is: $known}, other: you}, {leaves: {is: $known}, player: you}]
    ~ becomes untapped or you lose control of ~: [{becomes_untapped: self}, {changes_control: self, other: you}, {leaves: self, player: you}]

- phrase: awaited
  reads:
    <control_lost>: $control_lost
    <known> <for_good>: {fill: $for_good, WHO: {is: $known}}

- phrase: sentence
  reads:
    when <control_lost>, <effect>: {effect: {whenever: $control_lost, do: [$effect]}, once: yes}
    <clause> when <awaited>: {first: $clause, within: {effect: {whenever: $awaited, do: [FIRST]}, once: yes}}

- phrase: shared_types
  reads:
    a card type: {card_types_of: {that: one}}
    a permanent type: {those: {card_types_of: {that: one}}, which: {not: {one_among: [Kindred]}}}

- phrase: action
  reads:
    exchange control of two target <filter> that share <shared_types>:
      exchange_control: [{target: $filter, as: one}, {target: [$filter, {not: {is: {that: one}}}, {type: $shared_types}]}]
    exchange control of target <filter> and target <filter2> that shares a card type with it:
      exchange_control: [{target: $filter, as: one}, {target: [$filter2, {type: {card_types_of: {that: one}}}]}]
    gain(s) control of <thing> for as long as (it|that creature) <lasting_state>:
      subject: $thing
      does: {effect: {affects: SUBJECT, with: [{control: {ref: actor}}]}, until: {no_longer: {check: SUBJECT, is: $lasting_state}}}

- phrase: lasting_state
  reads:
    has <counters_on>: $counters_on
    is enchanted: {bearing: {subtype: Aura}}

- phrase: clause
  reads:
    <duration>, you? gain control of <thing>: {effect: {affects: $thing, with: [{control: you}]}, until: $duration}
    <duration>, you gain control of <target> and it <change>: {effect: {affects: $target, with: [{control: you}, $change]}, until: $duration}

- phrase: qualifier
  reads:
    you own but don't control: [{owner: you}, {not: {controller: you}}]
    you neither own nor control: [{not: {owner: you}}, {not: {controller: you}}]
    whose controller controls (a|an) <kind>: {such_that: {exists: {each: $kind, of: {controller_of: {that: candidate}}}}}

- prefer: gain(s) control of <thing> for as long as (it|that creature) <lasting_state>
  in: action
  to: gain(s) control of <things> <duration>?
