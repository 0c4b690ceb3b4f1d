# Leave to play cards, ways to pay, and the words that look at costs.
- version: 1

- form: limited_leave
  prints:
    you may cast <one_spell f> <play_source t><singular><play_terms p>: {may_play: {those: $t, which: [$f*, spell]}, uses: 1, +: $p}
    you may cast a spell <play_source t><singular><play_terms p>: {may_play: {those: $t, which: spell}, uses: 1, +: $p}
    you may play a card exiled with <things t><singular><play_terms p>: {may_play: {exiled_with: $t}, uses: 1, +: $p}
    you may play a card you own from outside the game: {may_play: {each: card, in: sideboard, of: you}, uses: 1}
    you may <play_verb o?> one of <group t><singular><play_terms p>: {may_play: $t, only: $o, uses: 1, +: $p}
    you may <play_verb o?> up to <words n> of <group t><play_terms p>: {may_play: $t, only: $o, uses: $n, +: $p}

- form: leave
  prints:
    <limited_leave a>: $a
    you may <playing f> <play_source t><play_terms p>: {may_play: {those: $t, which: $f}, +: $p}
    <^player w> may <play_verb o?> <^things t><play_terms p>: {may_play: $t, who: $w, only: $o, +: $p}
    you may <play_verb o?> <^things t><play_terms p>: {may_play: $t, only: $o, +: $p}

- form: cast_terms
  prints:
    "": {cast: $_}
    <cast_terms p>. If a spell cast this way would be put into a graveyard, exile it instead: {+: $p, then_exile: yes}
    <cast_terms p>. It costs <text m> less to cast this way: {+: $p, costs_less: $m}
    <cast_terms p>, and mana of any type can be spent to cast it: {+: $p, mana: any_type}
    <cast_terms p>, and you may spend mana as though it were mana of any color to cast it: {+: $p, mana: any_color}
    <cast_terms p> without paying (its mana cost|their mana costs): {+: $p, free: yes}
    <cast_terms p> by <paying a> rather than paying its mana cost: {+: $p, alternative: $a}
    <cast_terms p> by <paying a> in addition to paying its other costs: {+: $p, additional: $a}

- form: paying
  prints:
    paying life equal to its mana value: {pay_life: {mana_value: self}}
    paying an amount of {E} equal to its mana value: {remove_counters: energy, from: actor, amount: {mana_value: self}}

- form: next_price
  prints:
    costs {X} less to cast, where X is <amount n>: {costs_less: "{1}", times: $n}
    costs <text m> less to cast: {costs_less: $m}
    costs <text m> more to cast: {costs_more: $m}
    can be cast without paying its mana cost: {alternative_cost: []}
    can be cast by <paying a> rather than paying its mana cost: {alternative_cost: $a}

- form: rule
  prints:
    for each <symbol c> in a cost, you may pay <digits n> life rather than pay that mana: {life_for_mana: $c, life: $n}
    if you would copy a spell one or more times, instead copy it that many times plus an additional time. You may choose new targets for the additional copy: {copies_more: you}
    buyback costs cost {<digits n>} less: {buyback_less: $n}
    <^player w> may look at <group t>: {may_look: $t, who: $w}
    you may look at <group t>: {may_look: $t}
    while <^one p> be* searching their library, they exile each card they find. You may play those cards for as long as they remain exiled, and you may spend mana as though it were mana of any color to cast them: {takes_found: $p, mana: any_color}
    you may play any number of lands on each of your turns: {extra_lands: unlimited, who: you}
    <priced e> cost* an additional "<costs a>"[ <per n>] <to_pay e>: {costs_extra: $a, for: $e, times: $n}

- form: cost
  prints:
    its mana cost[ reduced by <text m>]: {mana_cost_of: self, less: $m}

- form: limits
  prints:
    only with mana of the chosen color: {paid_with: chosen}
    only with <color c and/or> mana spent on X: {x_paid_with: $c}

- form: duration
  prints:
    until the end of <its t> next turn: {end_of_next_turn_of: $t}
    until <its t> next end step: {next_end_step_of: $t}
    until you exile another card with <this>: next_exile

- form: thing
  prints:
    the permanent that grants this ability: granter
    <singular>the first <filter f> you cast this turn: {first_cast: $f}

- form: qualifier
  prints:
    that has an activated ability: {with_activated_ability: any}
    with an activated ability that isn't a mana ability: {with_activated_ability: nonmana}
    that has an activated ability with {T} in its cost: {with_activated_ability: tapping}
    with an exhaust ability: {with_activated_ability: exhaust}
    put there from a library this turn: {put_there_from: library}
    put there from anywhere other than the battlefield this turn: {put_there_from: [stack, hand, exile, library, command]}
    put there from anywhere this turn: {put_there_from: [battlefield, stack, hand, exile, library, command]}
    put there this turn: {put_there_from: [battlefield, stack, hand, graveyard, library, command]}
    without <lower k> of its own: {not: {printed_with: $k}}

- form: fact
  prints:
    you were the starting player: {check: you, is: starting_player}
    you weren't the starting player: {check: you, is: {not: starting_player}}
    its activation cost contains {T}: {activation_costs: tap}
    its activation cost doesn't contain {T}: {not: {activation_costs: tap}}
    its activation cost contains {X}: {activation_costs: X}

- form: does
  prints:
    foretell* a card: {foretold: anything}
