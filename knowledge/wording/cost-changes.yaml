# Changes to costs that last a while, costs that hang on what has happened, and keywords that are given with a cost.
- version: 1

# The spells that a resolving effect covers, without its duration.
- phrase: spells_this_turn
  reads:
    <kind> you cast this turn <qualifier>*: {cast: [$kind, $qualifier], player: you}
    spells you cast from exile this turn: {cast: spell, player: you, from: exile}
    spells they cast this turn: {cast: spell, player: {is: {ref: player}}}

- phrase: next_spell
  reads:
    the next <kind> <qualifier>* <player_test> cast(s): {cast: [$kind, $qualifier], player: $player_test}

- phrase: this_turn
  reads:
    this turn: end_of_turn

- phrase: fixed_change
  reads:
    cost(s) <fixed_mana> less to cast: {costs_less: $fixed_mana}
    cost(s) <fixed_mana> more to cast: {costs_more: $fixed_mana}
    can be cast without paying its mana cost: {alternative_cost: []}

# The number is worked out once, as the effect begins (608.2h).
- phrase: less_by
  reads:
    cost(s) {X} less to cast <where> (as this ability resolves)?: {note_amount: $where, as: less}
    cost(s) {1} less to cast <per>: {note_amount: $per, as: less}

- phrase: clause
  reads:
    <spells_this_turn> <fixed_change>: {effect: {+: $fixed_change, for: $spells_this_turn}, until: end_of_turn}
    <spells_this_turn> <less_by>: [$less_by, {effect: {costs_less: "{1}", for: $spells_this_turn, times: {that: less}}, until: end_of_turn}]
    <next_spell> <this_turn>? <fixed_change>: {effect: {+: $fixed_change, for: $next_spell}, until: $this_turn, once: yes}
    <next_spell> this turn <less_by>: [$less_by, {effect: {costs_less: "{1}", for: $next_spell, times: {that: less}}, until: end_of_turn, once: yes}]
    <next_spell> costs {X} less to cast: {effect: {costs_less: "{1}", for: $next_spell, times: X}, once: yes}
    <casts> <fixed_change> <duration>: {effect: {+: $fixed_change, for: $casts}, until: $duration}
    rather than pay the mana cost of <next_spell> this turn, you may pay life equal to that spell's mana value:
      {effect: {alternative_cost: [{pay_life: {mana_value: self}}], for: $next_spell}, until: end_of_turn, once: yes}

- phrase: casts
  reads:
    the <ordinal> <kind> you cast <qualifier>+ each turn: {cast: [$kind, $qualifier], player: you, nth: {equals: $ordinal}}

- phrase: activations
  reads:
    mana abilities of ~: {activated: self, mana_ability: yes}
    unlock costs you pay: {takes_action: anything, keyword: unlock, player: you}
    power-up abilities of <filter>: {activated: [$filter, as_permanent], keyword: power-up}

- phrase: price_change
  reads:
    cost(s) an additional <quoted_cost> to activate: {costs_extra: [$quoted_cost], for: FOR}
    cost(s) <fixed> life more to cast <per_spell>: {costs_extra: [{pay_life: $fixed}], for: FOR, times: $per_spell}
    cost(s) an additional <quoted_cost> to cast for each <color> mana symbol in their mana costs: {costs_extra: [$quoted_cost], for: FOR, times: {symbols: $color, of: {that: object}}}

- {rewrite: '(costs? an additional) "(Sacrifice an? \w+)"', to: '\1 [ \2 ]'}
- {phrase: quoted_cost, reads: {"[ <deed> ]": $deed}}

- phrase: per_spell
  reads:
    for each of the chosen colors it is: {count: {except: {except: {colors_of: {that: object}}, from: chosen}, from: chosen}}

- phrase: own_flash
  reads:
    you may cast ~ as though it had flash: {as_though_flash: {cast: self}, from: stack}

- phrase: static
  reads:
    (if|as long as) <condition>, <own_flash>: {+: $own_flash, while: $condition}
    <own_flash> if x is <comparison>: {as_though_flash: {cast: self, provided: {number: {x_of: self}, is: $comparison}}, from: stack}
    <own_flash> if it's cast using teamwork: {as_though_flash: {cast: [self, {cast_with: teamwork}]}, from: stack}
    <own_flash> if you <deed> as an additional cost to cast it: {flash_for: [$deed], from: stack}
    <own_flash>. if you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step: {flash_or_perish: self, from: stack}
    you may cast the <ordinal> <kind> you cast each turn as though it had flash: {as_though_flash: {cast: $kind, player: you, nth: {equals: $ordinal}}}
    if <condition>, you may cast ~ without paying its mana cost and as though it had flash:
      - {alternative_cost: [], if: $condition, from: stack}
      - {as_though_flash: {cast: [self, {any: [{cast_with: alternative}, {cast_with: free}]}]}, from: stack, while: $condition}
    as long as <condition>, you may <toll> rather than pay cycling costs: {alternative_cost: [$toll], for: {activated: anything, keyword: cycling, player: you}, if: $condition}
    you may <toll> rather than pay the cycling cost of the first card you cycle each turn: {alternative_cost: [$toll], for: {activated: anything, keyword: cycling, player: you, nth: {equals: 1}}}
    you may <toll> rather than pay the power-up cost of the first power-up ability you activate during each of your turns: {alternative_cost: [$toll], for: {activated: anything, keyword: power-up, player: you, nth: {equals: 1}}, if: {turn_of: you}}
    you may pay {X} rather than pay the mana cost for <casts>, where x is that spell's mana value: {alternative_cost: [{mana: "{1}", times: {mana_value: self}}], for: $casts}
    rather than pay the mana cost for a spell, its controller may discard a card that shares a color with that spell:
      {alternative_cost: [{discard: {choose: [card, {color: {colors_of: self}}], in: hand, of: actor}}], for: {cast: spell}}
    the first spell each player casts during each of their turns may be cast without paying its mana cost: {alternative_cost: [], for: {cast: spell, player: {is: active_player}, nth: {equals: 1}}}
    buyback costs cost <generic> less: {buyback_less: $generic}
    the first spell you cast each turn that mana from (a|an) <filter> was spent to cast has <keyword>:
      {affects: {those: {first_cast: [spell, {such_that: {number: {mana_from: $filter, spent_on: {that: candidate}}, is: {at_least: 1}}}]}, which: {in: stack}}, with: [{gain: $keyword}]}
    <time>, <group> <change> and <activations> <price_change>: {+: [{affects: $group, with: [$change]}, {fill: $price_change, FOR: $activations}], while: $time}
    you may cast aura spells with enchant creature as though they had flash: {as_though_flash: {cast: [{subtype: Aura}, {with_enchant: creature}], player: you}}
    as an additional cost to cast ~, you may <counted_cost>. ~ costs <fixed_mana> less to cast for each permanent sacrificed this way and <fixed_mana2> less to cast for each other <kind> you've sacrificed this turn:
      - {additional_cost: [$counted_cost], optional: yes, counted: yes, from: stack}
      - {costs_less: $fixed_mana, for: {cast: self}, times: things_paid, from: stack}
      - {costs_less: $fixed_mana2, for: {cast: self}, times: {occurrences: {sacrificed: $kind, player: you}}, from: stack}
    as an additional cost to cast ~, <toll>. x can't be greater than <amount>:
      [{additional_cost: [$toll], from: stack}, {cast_only: [{if: {number: X, is: {at_most: $amount}}}], from: stack}]
    each <kind> you cast has emerge. the emerge cost is equal to its mana cost: {affects: {each: [$kind, {controller: you}], in: stack}, with: [{gain: {emerge: [own_mana_cost]}}]}
    each <kind> in your hand without foretell has foretell. its foretell cost is equal to its mana cost reduced by <fixed_mana>:
      {affects: {each: [$kind, {not: {printed_with: foretell}}], in: hand, of: you}, with: [{gain: {foretell: [{mana_cost_of: self, less: $fixed_mana}]}}]}
    each <kind> in your hand has miracle. its miracle cost is equal to its mana cost reduced by <fixed_mana>:
      {affects: {each: $kind, in: hand, of: you}, with: [{gain: {miracle: [{mana_cost_of: self, less: $fixed_mana}]}}]}
    the top card of your library has plot. the plot cost is equal to its mana cost: {affects: {top: 1, of: you}, with: [{gain: {plot: [{mana_cost_of: self}]}}]}
    you may plot <kind> from the top of your library: {plots_from: {those: {top: 1, of: you}, which: $kind}}
    foretelling cards from your hand costs <fixed_mana> less and can be done on any player's turn:
      [{costs_less: $fixed_mana, for: {takes_action: anything, keyword: foretell, player: you}}, {foretells_any_turn: you}]
    the first card you foretell each turn costs {0} to foretell: {costs_less: "{2}", for: {takes_action: anything, keyword: foretell, player: you, provided: {not: {happened: {foretold: anything, player: you}}}}}
    each <kind> you cast has <keyword> if mana from (a|an) <filter> was spent to cast it:
      {affects: {each: [$kind, {controller: you}, {such_that: {number: {mana_from: $filter, spent_on: {that: candidate}}, is: {at_least: 1}}}], in: stack}, with: [{gain: $keyword}]}

- phrase: passage
  reads:
    <target> gains escape until end of turn. <own_cost_is> plus <deed>: {effect: {affects: $target, with: [{gain: {escape: [own_mana_cost, $deed]}}]}, until: end_of_turn}
    it becomes foretold. its foretell cost is its mana cost reduced by <fixed_mana>: {become_foretold: {ref: it}, cost: [{mana_cost_of: self, less: $fixed_mana}]}

- phrase: generic
  reads: {"{1}": 1, "{2}": 2, "{3}": 3}

- phrase: keyword
  reads:
    equip <price>. activate only once each turn: {cost: $price, do: [{attach: self, to: {target: [creature, {controller: you}]}}], only: [as_sorcery, {times_a_turn: 1}], keyword: equip}

- phrase: ability_rule
  reads:
    this ability costs <fixed_mana> less to activate if it targets <one>: {costs_less: $fixed_mana, times: {if: {check: {that: other}, is: {targeting: $one}}, then: 1, else: 0}}
    this ability costs <fixed_mana> less to activate if it targets <fixed> <filter>:
      {costs_less: $fixed_mana, times: {if: {number: {count: {those: {targets_of: {that: other}}, which: $filter}}, is: {at_least: $fixed}}, then: 1, else: 0}}

- phrase: modes
  reads:
    choose one. if <condition>, choose any number instead.: {modes: [], count: {if: $condition, then: every_mode, else: 1}, at_least: 1}

- phrase: clause
  reads:
    choose <target>, then choose another target creature? for each time ~ was kicked: {note: {+: $target, count: {plus: [1, {times_kicked: self}]}}}

- {rewrite: '(Transform ~\. Activate only if) it has', to: '\1 ~ has'}
- {rewrite: '(If ~ was kicked, it) also deals', to: '\1 deals'}

- phrase: predicate
  reads:
    becomes plotted: {become_plotted: SUBJECT}

- phrase: event
  reads:
    you give a gift: {gives_gift: you}
    you foretell a card: {foretold: anything, player: you}
    <one> becomes plotted: {plotted: $one}

# How a spell was paid for. Of a permanent that enters, "it" can only be that permanent.
- {rewrite: '^((?:When|As) ~ enters, (?:[^"]*\. (?:Then )?)?[Ii]f) it (was|wasn''t) kicked\b', to: '\1 ~ \2 kicked'}
- {rewrite: '\b([Ii]f) (?:his|her) (sneak cost)', to: '\1 its \2'}

- phrase: fact
  reads:
    the <fixed_mana> cost was paid: {check: self, is: cast_for_own_offer}
    that cost wasn't paid: {check: self, is: {not: cast_for_own_offer}}
    ~ was cast from your hand: {check: self, is: {cast_from: hand}}
    you (weren't|aren't) the starting player: {check: you, is: {not: starting_player}}
    you (were|are) the starting player: {check: you, is: starting_player}
    <how_much> <filter> (is|are) attacking: {number: {count: {each: [$filter, attacking]}}, is: $how_much}
    (a|an) <filter> is attacking you: {exists: {each: [$filter, {attacking_at: you}]}}
    at least one creature is blocking ~: {exists: {each: [creature, {blocking_creature: self}]}}
    mana from (a|an) <filter> was spent to activate this ability: {number: {mana_from: $filter, spent_on: {that: stack_object}}, is: {at_least: 1}}
    you've paid or lost <how_much> {E} this turn: {number: {total: {counters_removed: you, kind: energy}}, is: $how_much}
    <kind> you controlled dealt <how_much> non combat damage this turn: {number: {total: {deals_damage: [$kind, {controller: you}], combat: no}}, is: $how_much}
    ~ blocked or was blocked by <one> this turn: {any: [{happened: {blocks_creature: self, other: $one}}, {happened: {blocked_by: self, other: $one}}]}
    (its|~'s) sneak cost was paid this turn: [{check: self, is: {cast_with: sneak}}, {happened: {enters: self}}]
    you own a card in exile: {exists: {each: card, in: exile, of: you}}
    no <filter> are on the battlefield: {not: {exists: {each: $filter}}}
    there are <fixed> <counted>: {number: $counted, is: {equals: $fixed}}
    one or more cards left your graveyard this turn: {happened: {moves: [card, {owner: you}], from: graveyard}}
    <fixed> or more cards left your graveyard this turn: {number: {occurrences: {moves: [card, {owner: you}], from: graveyard}}, is: {at_least: $fixed}}
    a creature spell you cast this turn was countered by a spell or ability an opponent controlled: {happened: {countered: [creature, spell, {is: {spells_of: you}}], player: opponent}}
    (a|an) <kind> under your control was destroyed this turn by a spell or ability an opponent controlled: {happened: {destroyed: [$kind, {controller: you}], source: {controller: opponent}}}
    you've been dealt damage by <how_much> creatures this turn: {number: {different: {deals_damage: creature, to: you}}, is: $how_much}
    you control fewer <kind> than each opponent: {number: {count: {each: $kind, of: you}}, is: {at_most: {minus: [{least: {count: {each: $kind, of: {that: candidate}}}, among: {each: opponent}}, 1]}}}
    a library has <how_much> cards in it: {exists: {each: [player, {such_that: {number: {count: {each: card, in: library, of: {that: candidate}}}, is: $how_much}}]}}

- phrase: standing
  reads:
    searched their library this turn: {happened: {searches: {is: WHO}, own: yes}}
    had <how_much> <kind> enter under their control this turn: {number: {occurrences: {enters: $kind, player: {is: WHO}}}, is: $how_much}
    had <how_much> cards put into their graveyard from anywhere this turn: {number: {occurrences: {moves: [card, {owner: {is: WHO}}], to: graveyard}}, is: $how_much}
    (has|have) no <kind> in hand: {not: {exists: {each: $kind, in: hand, of: WHO}}}
    (has|have) exactly zero or <fixed> cards in hand: {number: {count: {each: card, in: hand, of: WHO}}, is: {any: [{equals: 0}, {equals: $fixed}]}}

- phrase: counted
  reads:
    mana values among <thing>: {distinct: mana values, among: $thing}
    permanent types among <thing>: {count: {those: {card_types_of: $thing}, which: {one_among: [Artifact, Battle, Creature, Enchantment, Land, Planeswalker]}}}
    "{E} you've paid or lost this turn": {total: {counters_removed: you, kind: energy}}
    of your opponents who lost life this turn: {count: {each: [opponent, {such_that: {happened: {loses_life: {is: {that: candidate}}}}}]}}
    times <known> was kicked: {times_kicked: $known}

# What a card's abilities are like.
- phrase: qualifier
  reads:
    (with|that has|that have) a cycling ability: {has: cycling}
    with a kicker ability: {any: [{has: kicker}, {has: multikicker}]}
    that has an activated ability with {T} in its cost: {with_activated_ability: tapping}
    with (an activated ability that isn't a mana ability|activated abilities that aren't mana abilities): {with_activated_ability: nonmana}
    whose controller <standing>: {such_that: {fill: $standing, WHO: {controller_of: {that: candidate}}}}

- phrase: counted
  reads:
    foretold card(s) you own in exile: {count: {each: [card, foretold], in: exile, of: you}}
    card in your hand and each foretold card you own in exile: {count: [{each: card, in: hand, of: you}, {each: [card, foretold], in: exile, of: you}]}

- {phrase: quality_word, reads: {warped: warped}}

- prefer: this ability costs <fixed_mana> less to activate if it targets <one>
  in: ability_rule
  to: this ability <price_change> (if <condition>)?
- prefer: <own_flash> if x is <comparison>
  in: static
  to: you may cast ~ as though it had flash if <condition>
