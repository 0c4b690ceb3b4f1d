# What spells and abilities cost, and when and from where they may be cast (601).
- version: 1

- phrase: casts
  reads:
    <kind> <player_test> cast(s) that target(s) one or more <filter>: {cast: [$kind, {targeting: $filter}], player: $player_test}
    each? <kind> <qualifier>* (<player_test> cast(s))? <qualifier2>*: {cast: [$kind, $qualifier, $qualifier2], player: $player_test}
    <kind> <player_test> cast(s) from anywhere other than (your|their) hand(s): {cast: [$kind, {not: [{cast_from: hand}, {owner: $player_test}]}], player: $player_test}
    <kind> <player_test> cast(s) <time>: {cast: $kind, player: $player_test, provided: $time}
    the <ordinal> <filter> you cast each turn: {cast: $filter, player: you, nth: {equals: $ordinal}}
    the <ordinal> <filter> you cast <time>: {cast: $filter, player: you, nth: {equals: $ordinal}, provided: $time}
    <kind> <player_test> cast(s) but don't own: {cast: [$kind, {not: {owner: you}}], player: $player_test}
    <kind> <player_test> cast(s) from (graveyards|your graveyard) or from exile: {cast: [$kind, {any: [{cast_from: graveyard}, {cast_from: exile}]}], player: $player_test}
    the <ordinal> <filter> you cast during each of your turns: {cast: $filter, player: you, nth: {equals: $ordinal}, provided: {turn_of: you}}
    your commander: {cast: [commander, {owner: you}]}

- phrase: activations
  reads:
    equip abilities you activate that target <one>: {activated: anything, keyword: equip, player: you, provided: {check: {that: other}, is: {targeting: $one}}}
    abilities <player_test> activate that target <one>: {activated: anything, player: $player_test, provided: {check: {that: other}, is: {targeting: $one}}}
    the first activated ability of (a|an) <filter> you activate each turn: {activated: [$filter, as_permanent], player: you, nth: {equals: 1}}
    (~'s equip ability|~'s equip abilities): {activated: self, keyword: equip}
    plotting cards from your hand: {takes_action: {in: hand}, keyword: plot, player: you}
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
    cost(s) <fixed_mana> less to cast <per_spell>: {costs_less: $fixed_mana, for: FOR, times: $per_spell}
    cost(s) <fixed_mana> more to cast <per_spell>: {costs_more: $fixed_mana, for: FOR, times: $per_spell}
    cost(s) <fixed_mana> less (to cast|to activate)? <per>?: {costs_less: $fixed_mana, for: FOR, times: $per}
    cost(s) <fixed_mana> more (to cast|to activate)? <per>?: {costs_more: $fixed_mana, for: FOR, times: $per}
    cost(s) <fixed_mana> less to cast <per>?. this effect reduces only the amount of colored mana you pay: {costs_less: $fixed_mana, for: FOR, times: $per, only_colored: yes}
    cost(s) an additional <life> to (cast|activate): {costs_extra: [{pay_life: $life}], for: FOR}
    cost(s) an additional [ <signed_digits> ] to activate: {costs_extra: [{loyalty: $signed_digits}], for: FOR}
    cost(s) {X} less to activate, where x is the power of the creature it targets: {costs_less: "{1}", for: FOR, times: {power: {targets_of: {that: other}}}}
    cost(s) <fixed_mana> less to activate for each color of the creature it targets: {costs_less: $fixed_mana, for: FOR, times: {distinct: colors, among: {targets_of: {that: other}}}}
    cost(s) {X} less (to cast|to activate) <where>: {costs_less: "{1}", for: FOR, times: $where}
    cost(s) {X} more (to cast|to activate) <where>: {costs_more: "{1}", for: FOR, times: $where}

# Amounts that look at the spell being cast.
- phrase: per_spell
  reads:
    for each target: {count: {targets_of: {that: object}}}
    for each <kind> it targets: {count: {those: {targets_of: {that: object}}, which: $kind}}
    for each <kind> its controller controls: {count: {each: $kind, of: {that: player}}}
    for each card with the same name as that spell in your graveyard: {count: {each: {named: {names_of: {that: object}}}, in: graveyard, of: you}}
    for each card type they share with cards exiled with ~: {count: {except: {except: {card_types_of: {exiled_with: self}}, from: {card_types_of: {that: object}}}, from: {card_types_of: {that: object}}}}

- phrase: counted_cost
  reads:
    sacrifice any number of <filter>: {sacrifice: {choose: $filter, of: actor, count: any}}
    exile any number of <kind> from your <zone>: {exile: {choose: $kind, in: $zone, of: actor, count: any}}
    tap any number of <filter>: {tap: {choose: $filter, count: any}}

- phrase: rule
  reads:
    planeswalkers ' loyalty abilities you activate <price_change>: {fill: $price_change, FOR: {activated: planeswalker, loyalty: yes, player: you}}
    <activations> <price_change> if it targets <one>: {fill: $price_change, FOR: {+: $activations, provided: {check: {that: other}, is: {targeting: $one}}}}
    <casts> <price_change>: {fill: $price_change, FOR: $casts}
    <activations> <price_change>: {fill: $price_change, FOR: $activations}
    <activations> <price_change> unless they're mana abilities: {fill: $price_change, FOR: {+: $activations, mana_ability: no}}
    <kind> <player_test> cast(s) <qualifier>* can't be countered: {cant: {countered: [$kind, $qualifier, {controller: $player_test}]}}
    <kind> you cast <qualifier>* (has|have) <abilities>: {affects: {each: [$kind, $qualifier, {controller: you}], in: stack}, with: [{gain: $abilities}]}
    <player_test> may cast <filter> as though they had flash: {as_though_flash: {cast: $filter, player: $player_test}}
    <player_test> can cast spells only any time they could cast a sorcery: {sorcery_timing: $player_test}
    <cast_keyword> costs (<player_test> pay)? <price_change>: {fill: $price_change, FOR: {cast: [spell, {cast_with: $cast_keyword}], player: $player_test}}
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
    you may cast (~|it) without paying its mana cost: []
    rather than pay ~'s mana cost, you may <toll>: $toll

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
    as an additional cost to cast ~, you may <counted_cost>. ~ costs <fixed_mana> less to cast for each (card exiled|creature tapped|creature sacrificed|permanent sacrificed) this way:
      - {additional_cost: [$counted_cost], optional: yes, counted: yes, from: stack}
      - {costs_less: $fixed_mana, for: {cast: self}, times: things_paid, from: stack}
    as an additional cost to cast ~, you may <toll>. <own_price> if <condition>: [{additional_cost: [$toll], optional: yes, from: stack}, {+: $own_price, while: $condition}]
    as an additional cost to cast <kind>, you may pay <life>. those spells cost <fixed_mana> less to cast if you paid life this way. this effect reduces only the amount of <color> mana you pay:
      {costs_less: $fixed_mana, for: {cast: $kind, player: you}, only_colored: yes, for_paying: [{pay_life: $life}]}
    flashback <price>. ~ costs {X} less to cast this way <where>: [{flashback: $price}, {costs_less: "{1}", for: {cast: self}, times: $where, from: stack, while: {check: self, is: {cast_with: flashback}}}]
    <time>, <casts> <price_change> and <activations> <price_change2> unless they're mana abilities: {+: [{fill: $price_change, FOR: $casts}, {fill: $price_change2, FOR: {+: $activations, mana_ability: no}}], while: $time}
    as long as ~ is on the stack, spells that target it <price_change>: {+: {fill: $price_change, FOR: {cast: {targeting: self}}}, from: stack}
    you may cast <kind> <qualifier>* without paying their mana costs: {alternative_cost: [], for: {cast: [$kind, $qualifier], player: you}}
    any player may cast <kind> <qualifier>* without paying their mana costs and as though they had flash:
      - {alternative_cost: [], for: {cast: [$kind, $qualifier]}}
      - {as_though_flash: {cast: [$kind, $qualifier, {any: [{cast_with: alternative}, {cast_with: free}]}]}}
    <play_limit>, you may <toll> rather than pay the mana cost for (a|an) <casts>: {alternative_cost: [$toll], for: $casts, and: $play_limit}
    once each turn, you may <toll> rather than pay the mana cost for a spell you cast with mana value x or less <where>:
      {alternative_cost: [$toll], for: {cast: {mana_value: {at_most: $where}}, player: you}, once_a_turn: yes}
    <play_limit>, you may cast (a|an) <kind> by <tolling> rather than paying its mana cost: {alternative_cost: $tolling, for: {cast: $kind, player: you}, and: $play_limit}
    you may <toll> rather than pay the equip cost of the first equip ability you activate each turn: {alternative_cost: [$toll], for: {activated: anything, keyword: equip, player: you, nth: {equals: 1}}}
    you may <toll> rather than pay the equip cost of the first equip ability you activate during each of your turns: {alternative_cost: [$toll], for: {activated: anything, keyword: equip, player: you, nth: {equals: 1}}, if: {turn_of: you}}
    you may <toll> rather than pay cycling costs: {alternative_cost: [$toll], for: {activated: anything, keyword: cycling, player: you}}
    you may <toll> rather than pay ~'s crew cost: {alternative_cost: [$toll], for: {activated: self, keyword: crew}}
    you may cast ~ as though it had flash if you pay <fixed_mana> more to cast it: {flash_for: [{mana: $fixed_mana}], from: stack}
    you may cast ~ as though it had flash by <tolling> in addition to paying its other costs: {flash_for: $tolling, from: stack}
    you can't cast ~ unless <condition>: {cast_only: [{if: $condition}], from: stack}
    x can't be 0: {cast_only: [{if: {number: X, is: {at_least: 1}}}], from: stack}
    kicker <price>. x can't be 0: [{kicker: $price}, {cast_only: [{if: {any: [{number: X, is: {at_least: 1}}, {not: {check: self, is: {cast_with: kicker}}}]}}], from: stack}]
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
    warp: warp
    bestow: bestow

- phrase: clause
  reads:
    you may cast <filter> this turn as though they had flash: {effect: {as_though_flash: {cast: $filter, player: you}}, until: end_of_turn}
    mode cost <mana>: {mode_cost: [{mana: $mana}]}

# Spree and tiered print a cost with each mode. The game joins spree's lines into one choice.
- {rewrite: '^\+ ((?:\{[\w/]+\})+) — ', to: 'Choose one or more — • Mode cost \1. '}
- {rewrite: '^Tiered (?=•)', to: 'Choose one — '}
- {rewrite: '• [^—•]{1,40} — ((?:\{[\w/]+\})+) — ', to: '• Mode cost \1. '}

# How a spell was paid for.
- phrase: state
  reads:
    was kicked with its <mana> kicker: {kicked_with: $mana}
    was kicked twice: {such_that: {number: {times_kicked: {that: candidate}}, is: {at_least: 2}}}
    was foretold: {cast_with: foretold}
    was cast using teamwork: {cast_with: teamwork}
    was cast using web-slinging: {cast_with: web slinging}
    was cast for its <cast_keyword> cost: {cast_with: $cast_keyword}

- phrase: fact
  reads:
    (evidence was collected|~'s additional cost was paid): {check: self, is: {cast_with: additional}}

- phrase: measure
  reads:
    the greatest mana value of a commander you own on the battlefield or in the command zone:
      {greatest: {mana_value: {that: candidate}}, among: {each: [commander, {owner: you}], in: [battlefield, command]}}

- phrase: time
  reads:
    during combat on an opponent's turn: [{turn_of: opponent}, {during: [combat, attackers, blockers, damage, end of combat]}]
    before (attackers are declared|combat or during combat before attackers are declared): [{during: [upkeep, draw, main, combat]}, first_combat]
    before combat or during combat before blockers are declared: [{during: [upkeep, draw, main, combat, attackers]}, first_combat]

- phrase: ability_rule
  reads:
    x can't be 0: {if: {number: X, is: {at_least: 1}}}
    this ability <price_change> <time>: {+: $price_change, while: $time}

- phrase: paid_actions
  reads:
    cast spells or activate abilities: [{cast: anything}, {activated: anything}]
    cast spells or to activate abilities that aren't mana abilities: [{cast: anything}, {activated: anything, mana_ability: no}]

- phrase: plain_static
  reads:
    players can't pay life to <paid_actions>: {cant_pay_life: $paid_actions}
    players can't pay life or sacrifice <kind> to <paid_actions>: [{cant_pay_life: $paid_actions}, {cant_sacrifice: $kind, for: $paid_actions}]
    ~ crews vehicles as though its power were <digits> greater: {crews_as: $digits}
    ~ saddles mounts and crews vehicles as though its power were <digits> greater: {crews_as: $digits, saddles: yes}
    ~ crews vehicles using its toughness rather than its power: {crews_as: {minus: [{toughness: self}, {power: self}]}}
    ~ saddles mounts and crews vehicles using its toughness rather than its power: {crews_as: {minus: [{toughness: self}, {power: self}]}, saddles: yes}
    you may activate equip abilities any time you could cast an instant: {as_though_flash: {activated: anything, keyword: equip, player: you}}

# A keyword that is given to spells as they are cast.
- phrase: static
  reads:
    <kind> you cast <qualifier>* gain <abilities> as you cast them: {affects: {each: [$kind, $qualifier, {controller: you}], in: stack}, with: [{gain: $abilities}]}
    each <kind> you cast <qualifier>* has blitz. the blitz cost is equal to its mana cost: {affects: {each: [$kind, $qualifier, {controller: you}], in: stack}, with: [{gain: {blitz: [own_mana_cost]}}]}
    each <kind> you cast <qualifier>* has replicate. the replicate cost is equal to its mana cost: {affects: {each: [$kind, $qualifier, {controller: you}], in: stack}, with: [{gain: {replicate: [own_mana_cost]}}]}

# Text with cleave's brackets is read twice, as two modes of which the cost picks one.
- rewrite: '^([^\[\]]*)\[([A-Za-z][^\[\]]*)\]([^\[\]]*)(?:\[([^\[\]]*)\]([^\[\]]*))?$'
  to: 'Choose one — • Not cleaved. \1\2\3\4\5 • Cleaved. \1\3\5'

- phrase: clause
  reads:
    not cleaved: {brackets: kept}
    cleaved: {brackets: left out}

- phrase: qualifier
  reads:
    that wasn't cast from its owner's hand: {not: {cast_from: hand}}
