# What an effect says of a card that it has just put onto the battlefield (611.2e, 614.1c).
- version: 2

- phrase: newcomer
  reads:
    (it|they|each of them): yes
    (that|the|those|each of those) (creature|permanent|creatures|permanents): yes

- phrase: arrival_change
  reads:
    (is|are|'s|'re) <becoming>: $becoming
    (has|have) <abilities>: {gain: $abilities}
    has no abilities: lose_abilities

- phrase: arrival_changes
  reads:
    <arrival_change> (and <arrival_change2>)?: [$arrival_change, $arrival_change2]
    <arrival_change>, and it loses all other abilities: [$arrival_change, lose_abilities]
    <arrival_change> and they gain <abilities>: [$arrival_change, {gain: $abilities}]
    ('s|is) <becoming> named <card_name>: [$becoming, {named: $card_name}]

- phrase: says_what_it_is
  reads:
    (is|are|'s|'re): yes
    (has|have) <abilities> and (is|are): yes

- phrase: extra_counter
  reads:
    an additional <counter_kind> counter on it: {enters_with: $counter_kind, amount: 1}
    <fixed> additional <counter_kind> counters on it: {enters_with: $counter_kind, amount: $fixed}

- phrase: entering_kind
  reads:
    (a|an) <sort> enters this way: $sort
    it enters as (a|an) <sort>: $sort

- phrase: sentence
  reads:
    <newcomer> &<says_what_it_is> <arrival_changes>: {amend: move, set: {being: $arrival_changes}}
    if <entering_kind>, it enters with <extra_counter>: {amend: move, set: {entering: [{+: $extra_counter, who: $entering_kind}]}}
    if <entering_kind>, it enters tapped: {amend: move, set: {entering: [{enters_tapped: $entering_kind}]}}
    each of them enters with <extra_counter> if it's (a|an) <sort> and <extra_counter2> if it's (a|an) <sort2>:
      {amend: move, set: {entering: [{+: $extra_counter, who: $sort}, {+: $extra_counter2, who: $sort2}]}}
