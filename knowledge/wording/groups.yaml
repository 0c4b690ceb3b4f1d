# Several targets, or several things chosen at once, that must meet a condition as a group.
- version: 2

- phrase: jointly
  reads:
    with total mana value <number> or less: {jointly: total mana value, at_most: $number}
    with total mana value less than or equal to <amount>: {jointly: total mana value, at_most: $amount}
    with total power <number> or less: {jointly: total power, at_most: $number}
    (with different names|that (each)? have different names): {jointly: different names}
    with different mana values: {jointly: different mana values}
    that each have a different mana value <comparison>: [{mana_value: $comparison}, {jointly: different mana values}]
    with different powers: {jointly: different powers}
    (from|in) a single graveyard: [{in: graveyard}, {jointly: the same owner}]
    from a single opponent's graveyard: [{in: graveyard}, {owner: opponent}, {jointly: the same owner}]
    controlled by the same player: {jointly: the same controller}
    controlled by the same opponent: [{controller: opponent}, {jointly: the same controller}]
    controlled by different players: {jointly: different controllers}
    that share no creature types: {jointly: no creature type in common}
    that share a creature type: {jointly: a creature type in common}
    that share a land type: {jointly: a land type in common}
    that share a card type: {jointly: a card type in common}

- phrase: joint_filter
  reads:
    <filter> <jointly> <qualifier>*: [$filter, $qualifier, $jointly]

- phrase: target
  reads:
    <quantity> target <joint_filter>: {target: $joint_filter, and: $quantity}
    <quantity> other target <joint_filter>: {target: [another, $joint_filter], and: $quantity}

- phrase: chosen
  reads:
    <quantity> <joint_filter>: {choose: $joint_filter, and: $quantity}

# Several cards from "an opponent's" graveyard are all from one.
- {rewrite: "(target (?:\\w+ )*cards from) an opponent's graveyard", to: "\\1 a single opponent's graveyard"}
