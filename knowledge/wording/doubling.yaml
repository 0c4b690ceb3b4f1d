# Abilities that make others trigger an additional time (603.2d).
- version: 1

- phrase: plain_static
  reads:
    if (a triggered|an) ability of <ability_holder> triggers, (it|that ability) triggers an additional time: {triggers_again: [], of: $ability_holder}
    if <deed_causing> causes a triggered ability of <ability_holder> to trigger, that ability triggers an additional time: {triggers_again: $deed_causing, of: $ability_holder}

- phrase: ability_holder
  reads:
    (a|an) <sort> or another <sort2> you control: [permanent, {controller: you}, {any: [$sort, [another, $sort2]]}]
    (a|an) <filter> or another <filter2>: {any: [[$filter], [another, as_permanent, $filter2]]}
    <one>: [$one, as_permanent]

- phrase: deed_causing
  reads:
    <one> dealing <combat>? damage to <recipient>: {deals_damage: $one, to: $recipient, combat: $combat}
    <one> being dealt damage: {dealt_damage: $one}
    <one> entering or leaving the battlefield: [{enters: $one}, {leaves: $one}]
    <one> becoming the target of a spell or ability: {targeted: [$one, as_permanent]}
    a player drawing a card: {draws: player}
    turning a face-down permanent face up: {turned_face_up: permanent}
