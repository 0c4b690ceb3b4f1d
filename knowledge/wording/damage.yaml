# Dealing damage, and what has dealt it or been dealt it.
- version: 2

- {rewrite: '\balso deals\b', to: deals}

- phrase: target
  reads:
    any target that (isn't|is not) <description>: {target: [any_target, {not: $description}]}
    any target that was dealt damage this turn: {target: [any_target, {such_that: {happened: {dealt_damage: {is: {that: candidate}}}}}]}
    <quantity> other targets: {target: [another, any_target], and: $quantity}
    a third target <filter>?: {target: [another, {first_of: [$filter, any_target]}]}
    target opponent, creature an opponent controls, or planeswalker an opponent controls:
      {target: {any: [opponent, [creature, {controller: opponent}], [planeswalker, {controller: opponent}]]}}

- phrase: damaged
  reads:
    that player or a planeswalker that player controls: {choose: {any: [player, planeswalker]}, among: {same_side_as: {ref: player}}}
    each of <target>, <target2>, and/or <target3>: [$target, $target2, $target3]
    another creature you control: {choose: [another, creature], of: you}

- phrase: damage
  reads:
    damage equal to their power to <damaged>: {damage: {power: {that: dealer}}, to: $damaged, from: SUBJECT}
    damage equal to its power divided as you choose among <target>: {damage: {power: SUBJECT}, to: $target, from: SUBJECT, divided: yes}

# "It" is the source, whatever else has come up.
- phrase: damage
  prefer: yes
  reads:
    damage equal to twice its power to <damaged>: {damage: {times: [2, {power: SUBJECT}]}, to: $damaged, from: SUBJECT}
    damage equal to the number of <counter_kind> counters on it to <damaged>: {damage: {counters: $counter_kind, of: SUBJECT}, to: $damaged, from: SUBJECT}

# Each measures itself, and not all of them together.
- phrase: clause
  prefer: yes
  reads:
    each of those creatures deals damage equal to its power to ~:
      {damage: {power: {that: dealer}}, to: self, from: {ref: those, noun: creature}}

# The division is announced with the targets, so the amount is worked out then and never again (601.2d).
- phrase: as_announced
  reads:
    as you (cast ~|activate this ability): yes

- phrase: effect
  reads:
    ~ deals x damage divided as you choose among <target> <where> <as_announced>: {damage: $where, to: $target, from: self, divided: yes}
    distribute x <counter_kind> counters among <target> <where> <as_announced>: {put_counters: $counter_kind, on: $target, amount: $where, divided: yes}

- phrase: toll
  reads:
    (has|have) ~ deal <how_many> damage to (them|you): {damage: $how_many, to: actor, from: self}
    (has|have) ~ deal damage to them equal to its power: {damage: {power: self}, to: actor, from: self}

- phrase: harmed
  reads:
    you: you
    "~": self
    a player: player
    an opponent: opponent
    a creature: creature
    another creature: [another, creature]

- phrase: qualifier
  reads:
    each with power greater than its base power: {such_that: {number: {power: {that: candidate}}, is: {not: {at_most: {unboosted_power: {that: candidate}}}}}}
    that dealt <combat>? damage to <harmed> this turn: {such_that: {happened: {deals_damage: {is: {that: candidate}}, to: $harmed, combat: $combat}}}
    dealt damage this turn by a source you controlled: {such_that: {happened: {deals_damage: anything, player: you, to: {is: {that: candidate}}}}}
    dealt damage this turn by <one>: {such_that: {happened: {deals_damage: $one, to: {is: {that: candidate}}}}}
    whose controller was dealt <combat>? damage by ~ this turn:
      {such_that: {happened: {deals_damage: self, to: {is: {controller_of: {that: candidate}}}, combat: $combat}}}

- phrase: kind
  reads:
    your? opponent(s) (who|that) (was|were) dealt combat damage this turn: [opponent, {such_that: {happened: {dealt_damage: {is: {that: candidate}}, combat: yes}}}]
    your? opponent(s) (who|that) (was|were) dealt combat damage by <one> this turn:
      [opponent, {such_that: {happened: {deals_damage: $one, to: {is: {that: candidate}}, combat: yes}}}]
    opponent previously dealt damage by (it|~): [opponent, {ever_damaged_by: self}]

- phrase: fact
  reads:
    <known> wasn't dealt damage this turn: {not: {happened: {dealt_damage: {is: $known}}}}
    <known> was dealt <combat> damage this turn: {happened: {dealt_damage: {is: $known}, combat: $combat}}
    <known> didn't deal <combat>? damage to <harmed> this turn: {not: {happened: {deals_damage: {is: $known}, to: $harmed, combat: $combat}}}
    (~|it) hasn't dealt <combat>? damage yet: {check: self, is: {not: {has_ever_damaged: anything, combat: $combat}}}
    (a|an) <kind> an opponent controlled was dealt excess damage this turn: {happened: {dealt_excess_damage: $kind, player: opponent}}

- phrase: measure
  reads:
    the (amount of)? damage dealt to you this turn: {total: {dealt_damage: you}}
    the (amount of)? damage dealt to you so far this turn by <filter>: {total: {deals_damage: $filter, to: you}}
    the amount of damage dealt to <known> this turn: {total: {dealt_damage: {is: $known}}}
    the amount of damage (it|~) dealt to that player: {ref: amount}
    the number of colors <known> is: {distinct: colors, among: $known}

- phrase: counted
  reads:
    creature you controlled that dealt combat damage to a player this turn: {different: {deals_damage: [creature, {controller: you}], to: player, combat: yes}}
    1 damage dealt to you this turn: {total: {dealt_damage: you}}

- phrase: event
  reads:
    <player_test> is dealt <how_much> damage by a single source: {deals_damage: [anything, {not: player}], to: $player_test, amount: $how_much}

- phrase: clause
  reads:
    (a|an) <kind> dealt damage this way can't <forbidden> this turn:
      {effect: {cant: {fill: $forbidden, SUBJECT: {those: {ref: outcome, of: damage}, which: $kind}}}, until: end_of_turn}
    prevent the next <number> damage that would be dealt this turn to <quantity> targets, divided as you choose:
      {shield_among: self, on: {target: any_target, and: $quantity}, amount: $number, divided: yes}
    ~ deals damage to target spell's controller equal to that spell's mana value:
      [{note: {target: spell, in: stack, as: aimed}}, {damage: {mana_value: {that: aimed}}, to: {controller_of: {that: aimed}}, from: self}]
    each time <would_damage_this_turn>, <damage_fate>: {effect: {fill: $damage_fate, HARM: $would_damage_this_turn}, until: end_of_turn}

- phrase: sentence
  reads:
    if (~|it) deals damage to you this way, tap it: {if: {check: {ref: outcome, of: damage}, is: you}, then: [{tap: self}]}
    if <condition>, instead ~ deals <how_many> damage to that permanent or player and the damage can't be prevented:
      {in_place: {damage: $how_many, to: {ref: that, noun: planeswalker}, from: self, unpreventable: yes}, if: $condition}

- phrase: new_recipient
  reads:
    (that creature|the chosen creature|the chosen permanent): {ref: outcome, of: note}

- phrase: effect
  reads:
    whenever that creature <happenings> this turn, <effect>:
      {effect: {whenever: {fill: $happenings, WHO: {is: {ref: that, noun: creature}}}, do: [$effect]}, until: end_of_turn}

- phrase: one
  reads:
    (either|any) of those creatures: {is: {ref: those, noun: creature}}

- phrase: effect
  reads:
    whenever (either|any) of those creatures <happenings> this combat, <effect>:
      {effect: {whenever: {fill: $happenings, WHO: {is: {ref: those, noun: creature}}}, do: [$effect]}, until: end_of_combat}
    at this turn's next end of combat, <effect>: {effect: {whenever: {step: end of combat}, do: [$effect]}, until: end_of_turn, once: yes}

- phrase: passage
  reads:
    ~ deals x damage divided as you choose among <target>. if <condition>, ~ deals twice x damage divided as you choose among them instead:
      {damage: {if: $condition, then: {times: [2, X]}, else: X}, to: $target, from: self, divided: yes}
