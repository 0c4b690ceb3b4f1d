# What is paid: before a colon, after a keyword, or after "unless".
- version: 1

- phrase: costs
  reads:
    <cost> ((,|,? and) <costs>)?: [$cost, $costs]
    <deed> or <deed2>: [{either: [{do: [$deed]}, {do: [$deed2]}]}]

- phrase: cost
  reads:
    "{T}": tap_symbol
    "{Q}": untap_symbol
    <mana>: {mana: $mana}
    pay(s) <payment>: $payment
    <deed>: $deed
    remove any number of <counter_kind> counters from ~: {remove_counters: $counter_kind, from: self, amount: X}
    put a card from your hand on top of your library: {move: {choose: card, in: hand, of: actor}, to: library, position: top}
    put ~ on the bottom of its owner's library: {move: self, to: library, position: bottom}
    exile any number of other cards from your graveyard with <fixed> or more card types among them: {exile_with_types: $fixed}
    exert ~: {exert: self}
    unattach (~|<granter>): {unattach: {first_of: [$granter, self]}}
    unattach (a|an) <kind> from ~: {unattach: {choose: [$kind, {attached_to: self}]}}
    put <number> cards from your graveyard on the bottom of your library: {move: {choose: card, count: $number, in: graveyard, of: actor}, to: library, position: bottom}
    sacrifice (a|an) <filter>, (a|an) <filter2>, and (a|an) <filter3>:
      - {note: {choose: $filter, of: actor, as: one}}
      - {note: {choose: [$filter2, {not: {is: {that: one}}}], of: actor, as: two}}
      - {sacrifice: [{that: one}, {that: two}, {choose: [$filter3, {not: {is: [{that: one}, {that: two}]}}], of: actor}]}
    sacrifice (a|an) <filter>, (a|an) <filter2>, and ~: {sacrifice: [{choose: $filter, of: actor}, {choose: $filter2, of: actor}, self]}
    tap any number of untapped creatures you control other than ~ with total power <fixed> or greater: {tap_creatures: another, total_power: $fixed}
    sacrifice one or more <filter>: {sacrifice: {choose: $filter, of: actor, count: any, at_least: 1}}
    exile one or more <kind> from your graveyard: {exile: {choose: $kind, in: graveyard, of: actor, count: any, at_least: 1}}
    exile <chosen> and ~: {exile: [$chosen, self]}
    exile ~ and <number> other <filter>: {exile: [self, {choose: [{not: self}, $filter], count: $number}]}
    exile cards from your graveyard equal to <amount>: {exile: {choose: card, in: graveyard, of: actor, count: $amount}}
    remove (a|an) <counter_kind> counter or (a|an) <counter_kind2> counter from (a|an) <filter>:
      either: [{remove_counters: $counter_kind, from: {choose: [$filter, {has_counter: $counter_kind}]}, amount: 1}, {remove_counters: $counter_kind2, from: {choose: [$filter, {has_counter: $counter_kind2}]}, amount: 1}]
    reveal your hand: {reveal: {each: card, in: hand, of: actor}}
    put (a|an) <filter> into (that player's|its owner's) graveyard: {move: {choose: $filter}, to: graveyard}

- phrase: payment
  reads:
    "{X}": {mana: "{1}", times: X}
    <fixed_mana> <per>?: {mana: $fixed_mana, times: $per}
    <life>: {pay_life: $life}
    <energy>: {remove_counters: energy, from: actor, amount: $energy}
    <fixed_mana> and <life>: [{mana: $fixed_mana}, {pay_life: $life}]
    <life> or <fixed_mana>: {either: [{pay_life: $life}, {mana: $fixed_mana}]}
    <its> mana cost (reduced by <fixed_mana>)?: {mana_cost_of: $its, less: $fixed_mana}
    <fixed_mana> or <fixed_mana2>: {either: [{mana: $fixed_mana}, {mana: $fixed_mana2}]}

# A cost that is a whole phrase: "sacrifice a creature or pay {3}".
- phrase: toll
  reads:
    pay(s) <payment>: $payment
    <deed>: $deed
    reveal your hand: {reveal: {each: card, in: hand, of: actor}}
    put a card an opponent owns from exile into that player's graveyard: {move: {choose: [card, {owner: opponent}], in: exile}, to: graveyard}
    sacrifice half the <filter> you control <rounded>: {sacrifice: {choose: $filter, of: actor, count: {half: {count: {each: $filter, of: actor}}, round: $rounded}}}
    behold (a|an) <kind> and exile it: {exile: {choose: $kind, in: [battlefield, hand], of: actor}}
    <cost> and <cost2>: [$cost, $cost2]
    <cost> or <cost2>: {either: [{do: [$cost]}, {do: [$cost2]}]}
    <cost>, <cost2>, or <cost3>: {either: [{do: [$cost]}, {do: [$cost2]}, {do: [$cost3]}]}
    discard (a|an) <kind> and another card: [{discard: {choose: $kind, in: hand, of: actor}}, {discard: {choose: card, in: hand, of: actor}}]
    have an opponent gain <life>: {gain_life: $life, by: {choose: opponent}}
    have each other player gain <life>: {gain_life: $life, by: {each: [player, {not: you}]}}

- phrase: counters_among
  reads:
    <how_many> <counter_kind>? counter(s) from (among|a|an) <filter>:
      repeat: $how_many
      do: [{remove_counters: {first_of: [$counter_kind, any]}, from: {choose: [$filter, {has_counter: {first_of: [$counter_kind, any]}}]}, amount: 1}]

- phrase: own
  reads:
    <known>: $known
    <several>: $several
    <chosen> (of their choice)?: {+: $chosen, of: actor}
    all <filter>: {each: $filter, of: actor}
    <target>: $target

- phrase: hand_cards
  reads:
    "~": self
    (your|their) hand: {each: card, in: hand, of: actor}
    all the cards in (your|their) hand: {each: card, in: hand, of: actor}
    <chosen>: {+: $chosen, in: hand, of: actor}
    <chosen> at random: {+: $chosen, in: hand, of: actor, at_random: yes}
    <cards>: {choose: card, count: $cards, in: hand, of: actor}
    (that card|it): {ref: that, noun: card}

# Done as a cost or as an effect alike.
- phrase: deed
  reads:
    sacrifice(s) <own>: {sacrifice: $own}
    sacrifice(s) <own> and <own2>: {sacrifice: [$own, $own2]}
    discard(s) <hand_cards>: {discard: $hand_cards}
    exile(s) ~ from your (graveyard|hand): {exile: self}
    exile(s) <object>: {exile: $object}
    tap(s) <object>: {tap: $object}
    untap(s) <object>: {untap: $object}
    mill(s) <cards>: {mill: $cards}
    reveal(s) ~ from your hand: {reveal: self}
    reveal(s) <object>: {reveal: $object}
    return(s) <returned> to <owners> hand(s): {move: $returned, to: hand}
    remove(s) <how_many> <counter_kind>? counter(s) from <object>: {remove_counters: {first_of: [$counter_kind, any]}, from: $object, amount: $how_many}
    remove(s) all <counter_kind>? counters from <object>: {remove_counters: {first_of: [$counter_kind, any]}, from: $object, amount: all}
    put(s) <how_many> <counter_kind> counter(s) on <object> <per>?: {put_counters: $counter_kind, on: $object, amount: {times: [$how_many, $per]}}
    remove(s) <counters_among>: $counters_among
    collect evidence <number>: {collect_evidence: $number}
    sacrifice(s) another <kind> or (a|an) <kind2>: {sacrifice: {choose: {any: [[another, $kind], [$kind2]]}, of: actor}}
    sacrifice(s) (a|an) <kind> or another <kind2>: {sacrifice: {choose: {any: [[$kind], [another, $kind2]]}, of: actor}}
    exile(s) (it|that card) from your graveyard: {exile: {those: {present: {ref: it}}, which: {in: [graveyard]}}}
    reveal(s) (a|an) <kind> or (a|an) <kind2> from your hand: {reveal: {choose: {any: [[$kind], [$kind2]]}, in: hand, of: actor}}

- phrase: owners
  reads:
    (its owner's|their owners '|their owner's|your|their): yes

- phrase: returned
  reads:
    (~ from your graveyard|~ from exile): self
    (it|that card) from your graveyard: {those: {present: {ref: it}}, which: {in: graveyard}}
    <object>: $object
    (~ from your hand): self
    <target>, <target2>, (<target3>,)? (<target4>,)? and <target5>: [$target, $target2, $target3, $target4, $target5]

# An X in an activation cost that the last sentence defines (107.3c).
- {rewrite: '(the exiled card\. X is the mana value of) that card', to: '\1 the exiled card'}
- {rewrite: '^(\{X\}[^:"]*: [^"]*\. )X is (?![^.]*\ban opponent)', to: '\1This ability costs X, where X is '}

- phrase: ability_rule
  reads:
    this ability costs x, where x is the mana value of the exiled card: {x_is: {mana_value: {exiled_with: self}}}
    this ability costs x <where>: {x_is: $where}

- phrase: static
  reads:
    you may discard ~ any time you could cast an instant: {special: [{discard: self}], do: [], from: hand}

# "{3}, {T} or {U}, {T}" is one cost of two.
- phrase: costs
  reads:
    <fixed_mana>, {T} or <fixed_mana2>, {T}: [{either: [{mana: $fixed_mana}, {mana: $fixed_mana2}]}, tap_symbol]

# An ability that an Equipment grants may name the Equipment (201.5a).
- rewrite: '(Equipped creature [^"]*"[^"]*\b(?:Sacrifice|Unattach|Tap) ([A-Z][\w'']+(?: [A-Z]\w+)*):[^"]*?)\2([^"]*?)\2'
  to: '\1the granter\3the granter'
- rewrite: '(Equipped creature [^"]*"[^"]*\b(?:Sacrifice|Unattach|Tap) ([A-Z][\w'']+(?: [A-Z]\w+)*):[^"]*?)\2'
  to: '\1the granter'
- rewrite: '(Equipped creature [^"]*"[^"]*\b(?:Sacrifice|Unattach|Tap) )[A-Z][\w'']+(?: [A-Z]\w+)*:'
  to: '\1the granter:'
- {rewrite: '(Unattach the granter: )It deals', to: '\1The granter deals'}

- {phrase: granter, reads: {the granter: granter}}
- {phrase: known, reads: {<granter>: $granter}}

# A cost that may be paid again and again. X stands for how often it was.
- {rewrite: '(When you pay this cost one or more times, [^.]*?)\bthat many([^.]*?)\bthat many', to: '\1X\2X'}
- {rewrite: '(When you pay this cost one or more times, [^.]*?)\bthat many', to: '\1X'}

- phrase: passage
  reads:
    you may pay <fixed_mana> any number of times. when you pay this cost one or more times, <effect>:
      pay: [choose_x, {mana: $fixed_mana, times: X}]
      then: [{if: {number: X, is: {at_least: 1}}, then: [{trigger: [$effect]}]}]

- rewrite: '(Equipped creature has ''[^"]*\bSacrifice )[A-Z]\w+:'
  to: '\1the granter:'

- phrase: cost
  reads:
    remove one or more <counter_kind> counters from among <filter>:
      repeat: {greater: [X, 1]}
      do: [{remove_counters: $counter_kind, from: {choose: [$filter, {has_counter: $counter_kind}]}, amount: 1}]
    remove (a|an) <counter_kind> counter from a permanent you control or suspended card you own:
      remove_counters: $counter_kind
      from: {choose: [{has_counter: $counter_kind}, {any: [permanent, {has: suspend}]}], in: [battlefield, exile], of: actor}
      amount: 1
