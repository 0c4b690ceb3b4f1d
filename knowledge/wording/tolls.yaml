# Payments made as an effect resolves: of an amount that the player picks, in one of two ways, or by anyone.
- version: 2

- {rewrite: 'pay \{X\}\. (If you do, [^.]*)\. X can''t be greater than ([^.]*)\.', to: 'pay {X}, where X is less than or equal to \2. \1.'}

- phrase: generic_mana
  reads: {"{1}": 1, "{2}": 2, "{3}": 3, "{4}": 4}

- phrase: payment
  reads:
    <generic_mana> plus an additional <generic_mana2> <per>: {mana: "{1}", times: {plus: [$generic_mana, {times: [$generic_mana2, $per]}]}}
    twice {X}: {mana: "{1}", times: {times: [2, X]}}
    mana equal to <amount>: {mana: "{1}", times: $amount}
    an amount of {E} equal to <amount>: {remove_counters: energy, from: actor, amount: $amount}
    <fixed_mana> or <life>: {either: [{mana: $fixed_mana}, {pay_life: $life}]}
    <fixed_mana> or <energy>: {either: [{mana: $fixed_mana}, {remove_counters: energy, from: actor, amount: $energy}]}
    <fixed_mana>, <fixed_mana2>, or <fixed_mana3>: {either: [{mana: $fixed_mana}, {mana: $fixed_mana2}, {mana: $fixed_mana3}]}
    six {C}: {mana: "{C}{C}{C}{C}{C}{C}"}

- phrase: open_payment
  reads:
    any amount of life: [{choose_number: {life: actor}, as: number}, {pay_life: {that: number}}]
    any amount of {E}: [{choose_number: {counters: energy, of: actor}, as: number}, {remove_counters: energy, from: actor, amount: {that: number}}]
    one or more {E}: [{choose_number: {counters: energy, of: actor}, at_least: 1, as: number}, {remove_counters: energy, from: actor, amount: {that: number}}]

- phrase: optional
  reads:
    pay <open_payment>: {pay: $open_payment}
    <deed> or <cost>: {pay: [{either: [{do: [$deed]}, {do: [$cost]}]}]}

- phrase: counted
  reads:
    "{E} paid this way": {ref: outcome, of: remove_counters}

- phrase: measure
  reads:
    the amount of {E} paid this way: {ref: outcome, of: remove_counters}
    the amount of {E} you have: {counters: energy, of: you}

- phrase: effect
  prefer: yes
  reads:
    you may pay x life <where>: {where: $where, does: {pay: [{pay_life: X}]}}

- phrase: effect
  reads:
    <clause> unless any player <toll>: {first: $clause, within: [{pay: [$toll], by: {each: player}, as: paid}, {if: {not: {did: paid}}, then: [FIRST]}]}
    if any player <toll>, <effect>: [{pay: [$toll], by: {each: player}, as: paid}, {if: {did: paid}, then: [$effect]}]
    unless target player <toll>, <clauses>: [{note: {target: player}}, {pay: [$toll], by: {ref: player}, else: [$clauses]}]
    for each <tally>, <clause> unless you <toll>: {repeat: $tally, do: [{pay: [$toll], else: [$clause]}]}
    for each <tally>, <player> <action> unless (they|that player) <toll>:
      {repeat: $tally, do: [{player: $player, does: {pay: [$toll], else: {+: [$action], by: actor}}}]}

# What is counted after "for each", and is no object that the clause could speak of.
- phrase: tally
  reads:
    <counter_kind>? counter on <known>: {counters: {first_of: [$counter_kind, any]}, of: $known}
    <counter_kind>? counter removed (this way)?: {ref: outcome, of: remove_counters}
    1 life you lost: {ref: amount}

- phrase: passage
  reads:
    you may pay {X}, where x is less than or equal to <amount>. if you do, <effect>:
      {pay: [{choose_number: $amount, as: number}, {mana: "{1}", times: {that: number}}], then: [{fill: $effect, X: {that: number}}]}
    you may <deed>. if you do or if <condition>, <effect>: [{pay: [$deed], as: paid}, {if: {any: [{did: paid}, [$condition]]}, then: [$effect]}]

# Costs that give something, after a keyword.
- phrase: price
  reads:
    — an opponent gains <life>: [{gain_life: $life, by: {choose: opponent}}]
    — draw a card: [{draw: 1}]
    — get <how_many> poison counters: [{put_counters: poison, on: actor, amount: $how_many}]

- phrase: own
  reads:
    (a|an) <filter> of their choice <qualifier>+: {choose: [$filter, $qualifier], of: actor}
    (a|an) <filter> (of their choice)? <per>: {choose: $filter, count: $per, of: actor}
    (a|an) <filter> or (a|an) <filter2> of their choice <per>: {choose: {any: [[$filter], [$filter2]]}, count: $per, of: actor}
    one or more <filter>: {choose: $filter, count: any, at_least: 1, of: actor}
    all <kind> they control except for <number>: {except: {choose: $kind, count: $number, of: actor}, from: {each: $kind, of: actor}}

# "You" in a restriction is whoever activates the ability.
- phrase: ability_rule
  reads:
    only your opponents may activate this ability (and <limits>)?: [any_player, {if: {check: self, is: {controller: opponent}}}, $limits]
    any player may activate this ability but only during their turn: [any_player, {if: {turn_of: you}}]
    any player may activate this ability but only during their <step>: [any_player, {if: [{turn_of: you}, {during: $step}]}]
    only this creatures owner may activate this ability: [any_player, {if: {check: self, is: {owner: you}}}]
