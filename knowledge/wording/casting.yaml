# What spells and abilities cost, and when and from where they may be cast (601).
- version: 1

- phrase: casts
  reads:
    each? <kind> <qualifier>* (<player_test> cast(s))? <qualifier2>*: {cast: [$kind, $qualifier, $qualifier2], player: $player_test}
    <kind> <player_test> cast(s) from (your|a) graveyard: {cast: $kind, player: $player_test, from: graveyard}
    <kind> <player_test> cast(s) from exile: {cast: $kind, player: $player_test, from: exile}
    <kind> <player_test> cast(s) from anywhere other than (your|their) hand(s): {cast: [$kind, {not: {cast_from: hand}}], player: $player_test}
    <kind> <player_test> cast(s) <time>: {cast: $kind, player: $player_test, provided: $time}
    the <ordinal> <filter> you cast each turn: {cast: $filter, player: you, nth: {equals: $ordinal}}
    the <ordinal> <filter> you cast <time>: {cast: $filter, player: you, nth: {equals: $ordinal}, provided: $time}
    <kind> <player_test> cast(s) but don't own: {cast: [$kind, {not: {owner: you}}], player: $player_test}
    <kind> <player_test> cast(s) from (graveyards|your graveyard) or from exile: {cast: [$kind, {any: [{cast_from: graveyard}, {cast_from: exile}]}], player: $player_test}

- phrase: activations
  reads:
    activated abilities of <filter>: {activated: [$filter, as_permanent]}
    <its> activated abilities: {activated: {is: $its}}
    equip (costs you pay|abilities you activate): {activated: anything, keyword: equip, player: you}
    cycling abilities you activate: {activated: anything, keyword: cycling, player: you}
    loyalty abilities of <filter>: {activated: $filter, loyalty: yes}
    activated abilities: {activated: anything}
    abilities <player_test> activate: {activated: anything, player: $player_test}
    abilities you activate that aren't mana abilities: {activated: anything, player: you, mana_ability: no}
    <activated_keyword> abilities you activate: {activated: anything, keyword: $activated_keyword, player: you}
    <activated_keyword> abilities of <filter>: {activated: [$filter, as_permanent], keyword: $activated_keyword}
    equip abilities you activate of <filter>: {activated: $filter, keyword: equip, player: you}

# FOR is what costs more or less.
- phrase: price_change
  reads:
    cost(s) <fixed_mana> less (to cast|to activate)? <per>?: {costs_less: $fixed_mana, for: FOR, times: $per}
    cost(s) <fixed_mana> more (to cast|to activate)? <per>?: {costs_more: $fixed_mana, for: FOR, times: $per}
    cost(s) {X} less (to cast|to activate) <where>: {costs_less: "{1}", for: FOR, times: $where}
    cost(s) {X} more (to cast|to activate) <where>: {costs_more: "{1}", for: FOR, times: $where}

- phrase: rule
  reads:
    <casts> <price_change>: {fill: $price_change, FOR: $casts}
    <activations> <price_change>: {fill: $price_change, FOR: $activations}
    <activations> <price_change> unless they're mana abilities: {fill: $price_change, FOR: {+: $activations, mana_ability: no}}
    <kind> <player_test> cast(s) <qualifier>* can't be countered: {cant: {countered: [$kind, $qualifier, {controller: $player_test}]}}
    <kind> you cast <qualifier>* (has|have) <abilities>: {affects: {each: [$kind, $qualifier, {controller: you}], in: stack}, with: [{gain: $abilities}]}
    <player_test> may cast <filter> as though they had flash: {as_though_flash: {cast: $filter, player: $player_test}}
    <player_test> can cast spells only any time they could cast a sorcery: {sorcery_timing: $player_test}
    you may play lands from your graveyard: {may_play: {each: land, in: graveyard, of: you}, only: lands}
    you may play lands from the top of your library: {may_play: {top: 1, of: you}, only: lands}
    you may play lands and cast spells from the top of your library: {may_play: {top: 1, of: you}}
    you may cast <sorts_or_sort> spells from the top of your library: {may_play: {those: {top: 1, of: you}, which: $sorts_or_sort}, only: spells}
    <cast_keyword> costs (<player_test> pay)? <price_change>: {fill: $price_change, FOR: {cast: [spell, {cast_with: $cast_keyword}], player: $player_test}}
    you may cast <sorts_or_sort> spells <qualifier>+ from the top of your library: {may_play: {those: {top: 1, of: you}, which: [$sorts_or_sort, $qualifier]}, only: spells}
    you may play lands and cast <sorts_or_sort> spells from the top of your library: {may_play: {those: {top: 1, of: you}, which: {any: [land, $sorts_or_sort]}}}
    <group> can't attack <defended> unless their controller pays <payment> for each (creature they control that's attacking <defended>|of those creatures): {attack_tax: [$payment], for: {attacks: {is: $group}, to: $defended}}

- phrase: sorts_or_sort
  reads:
    <sort>: $sort
    <sorts>: $sorts

- phrase: own_price
  reads:
    (~|it) <price_change>: {+: {fill: $price_change, FOR: {cast: self}}, from: stack}

- phrase: other_price
  reads:
    you may <toll> rather than pay ~'s mana cost: $toll
    you may cast ~ without paying its mana cost: []

- phrase: static
  reads:
    <own_price>: $own_price
    (<own_price> if <condition>|if <condition>, <own_price>|<own_price> as long as <condition>): {+: $own_price, while: $condition}
    (<own_price> <time>|<time>, <own_price>): {+: $own_price, while: $time}
    <activations> <price_change>. this effect can't reduce the mana in that cost to less than one mana: {+: {fill: $price_change, FOR: $activations}, floor: 1}
    each spell costs <fixed_mana> more to cast except during its controller's turn: {costs_more: $fixed_mana, for: {cast: spell, player: [player, {not: {is: active_player}}]}}
    each spell a player casts costs <fixed_mana> more to cast for each other spell that player has cast this turn: {costs_more: $fixed_mana, for: {cast: spell}, times: {occurrences: {cast: spell, player: {is: {that: player}}}}}
    as an additional cost to cast ~, <toll>: {additional_cost: [$toll], from: stack}
    as an additional cost to cast ~, you may <toll>: {additional_cost: [$toll], optional: yes, from: stack}
    (if <condition>,)? <other_price>: {alternative_cost: [$other_price], if: $condition, from: stack}
    <other_price> if <condition>: {alternative_cost: [$other_price], if: $condition, from: stack}
    you may <toll> rather than pay the mana cost for <casts>: {alternative_cost: [$toll], for: $casts}
    you may cast <kind> from your hand without paying their mana costs: {alternative_cost: [], for: {cast: $kind, player: you, from: hand}}
    cast ~ <limits>: {cast_only: $limits, from: stack}
    you may cast ~ from your graveyard ((as long as|if) <condition>)?: {may_play: self, from: graveyard, while: $condition}
    you may cast ~ from exile: {may_play: self, from: exile}
    you may cast ~ as though it had flash if <condition>: {as_though_flash: {cast: self}, from: stack, while: $condition}
    <own_price> if <condition> (and|. it also costs) <fixed_mana> less to cast if <condition2>: [{+: $own_price, while: $condition}, {costs_less: $fixed_mana, for: {cast: self}, from: stack, while: $condition2}]
    <kind> <qualifier>* you cast <qualifier2>* <price_change> and can't be countered: [{fill: $price_change, FOR: {cast: [$kind, $qualifier, $qualifier2], player: you}}, {cant: {countered: [$kind, $qualifier, $qualifier2, {controller: you}]}}]
    <casts> <price_change> and <activations> <price_change2>: [{fill: $price_change, FOR: $casts}, {fill: $price_change2, FOR: $activations}]
    equip <price>. this ability <price_change> (if <condition>)?: [{equip: $price}, {+: {fill: $price_change, FOR: {activated: self, keyword: equip}}, while: $condition}]
    you may cast ~ from your graveyard or from exile: {may_play: self, from: [graveyard, exile]}

- phrase: plain_static
  reads:
    each spell that would cost less than <fixed> mana to cast costs <fixed2> mana to cast: {costs_at_least: $fixed, for: {cast: spell}}

- phrase: activated_keyword
  reads:
    ninjutsu: ninjutsu
    boast: boast
    exhaust: exhaust

- phrase: defended
  reads:
    you: you
    you or (planeswalkers|a planeswalker) you control: {any: [you, [planeswalker, {controller: you}]]}

- phrase: cast_keyword
  reads:
    flashback: flashback
    dash: dash
    blitz: blitz

- phrase: clause
  reads:
    you may cast <filter> this turn as though they had flash: {effect: {as_though_flash: {cast: $filter, player: you}}, until: end_of_turn}
