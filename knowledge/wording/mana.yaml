# Making mana, what it may be spent on, and effects that change it (106).
- version: 1

- phrase: mana_options
  reads:
    <made_mana> ,? or <made_mana2>: [$made_mana, $made_mana2]
    <made_mana>, <mana_options>: [$made_mana, $mana_options]

- phrase: mana_types
  reads:
    <mana_type> ,? (and/or|or) <mana_type2>: [$mana_type, $mana_type2]
    <mana_type>, <mana_types>: [$mana_type, $mana_types]

# After "mana of".
- phrase: palette
  reads:
    any one? color: any_color
    any one? type: any_type
    (the chosen|that) color: {ref: outcome, of: pick, else: chosen}
    any color in your commander's color identity: commander_colors
    any color that? <producers> could produce: {could_produce: $producers, only: colors}
    any type that? <producers> could produce: {could_produce: $producers}
    any type that (land|permanent|artifact|artifact token) produced: types_produced
    any (color|one of the colors) among <thing>: {colors_of: $thing}
    any of <its> colors: {colors_of: $its}
    any of the exiled cards ' colors: {colors_of: {exiled_with: self}}
    any color they choose: any_color

- phrase: producers
  reads:
    (a|an) <filter>: {each: $filter}
    <known>: $known
    that land: {ref: that, noun: land}

- phrase: production
  reads:
    (an additional)? <made_mana> <per>?: {add: $made_mana, times: $per}
    <mana_options>: {add: {one_of: $mana_options}}
    <how_many> <made_mana>: {add: $made_mana, times: $how_many}
    an amount of <made_mana> equal to <amount>: {add: $made_mana, times: $amount}
    (an additional)? <how_many> additional? mana of <palette> <per>?: {add: {one_type: $palette}, times: {times: [$how_many, $per]}}
    an amount of mana of <palette> equal to <amount>: {add: {one_type: $palette}, times: $amount}
    (an additional)? <how_many> mana in any combination of colors: {add: {combination: any_color}, times: $how_many}
    <how_many> mana in any combination of <mana_types>: {add: {combination: $mana_types}, times: $how_many}
    two mana of different colors: {add: {one_of: ["{W}{U}", "{W}{B}", "{W}{R}", "{W}{G}", "{U}{B}", "{U}{R}", "{U}{G}", "{B}{R}", "{B}{G}", "{R}{G}"]}}
    <mana_type> or one mana of the chosen color: {add: {one_type: [$mana_type, chosen]}}
    <mana_types> <per>: {add: {combination: $mana_types}, times: $per}

- phrase: action
  reads:
    add(s) <production>: $production
    double the amount of each type of unspent mana you have: [{add: "{W}", times: {unspent: W}}, {add: "{U}", times: {unspent: U}}, {add: "{B}", times: {unspent: B}}, {add: "{R}", times: {unspent: R}}, {add: "{G}", times: {unspent: G}}, {add: "{C}", times: {unspent: C}}]

- phrase: clause
  reads:
    for each color among <thing>, add one mana of that color: {add: {each_type: {colors_of: $thing}}}
    a player of your choice adds <production>: [{pick: player, as: adder}, {+: $production, by: {that: adder}}]
    for each color among the exiled cards used to craft ~, add one mana of that color: {add: {each_type: {colors_of: {exiled_with: self}}}}

- phrase: spending
  reads:
    cast (a|an)? <filter>: {cast: $filter}
    cast your commander: {cast: [commander, {owner: you}]}
    cast (a|an)? <kind> from (your|a) graveyard: {cast: $kind, from: graveyard}
    cast (a|an)? <kind> from exile: {cast: $kind, from: exile}
    activate (abilities|an ability): {activated: anything}
    activate (abilities|an ability) of (a|an)? <filter>: {activated: [$filter, as_permanent]}
    activate (equip abilities|an equip ability): {activated: anything, keyword: equip}
    cast (a|an)? <filter> or (a|an)? <filter2>: [{cast: $filter}, {cast: $filter2}]
    turn (a|an)? <filter> face up: {turned_face_up: $filter}
    pay a disturb cost: {cast: [spell, {cast_with: disturb}]}

- phrase: spendings
  reads:
    to? <spending> (,? (or|and)? <spendings>)?: [$spending, $spendings]

- phrase: sentence
  reads:
    spend this mana only <spendings>: {amend: add, every: yes, set: {spend_only: $spendings}}
    spend this mana only <spendings>, and that spell can't be countered: {amend: add, set: {spend_only: $spendings, on_spend: [{effect: {cant: {countered: {is: {that: object}}}}}]}}
    this mana can't be spent to cast (a|an)? <filter>: {amend: add, every: yes, set: {spend_only: [{cast: {not: $filter}}, {activated: anything}]}}
    if <spent_on>, <effect>: {amend: add, set: {on_spend: [{if: {check: {that: object}, is: $spent_on}, then: [$effect]}]}}
    when <spent_on>, <effect>: {amend: add, set: {on_spend: [{if: {check: {that: object}, is: $spent_on}, then: [{trigger: [$effect]}]}]}}

- phrase: rule
  reads:
    if <player_test> tap(s) <one> for mana, it produces twice as much of that mana instead: {if_produces: {tapped_for_mana: $one, player: $player_test}, times: 2}
    if <player_test> tap(s) <one> for mana, it produces three times as much of that mana instead: {if_produces: {tapped_for_mana: $one, player: $player_test}, times: 3}
    if <one> is tapped for two or more mana, it produces <made_mana> instead of any other type and amount: {if_produces: {tapped_for_mana: $one, amount: {at_least: 2}}, exactly: $made_mana}
    if <tapping>, (it|that land) produces <made_mana> instead of any other type and amount: {if_produces: $tapping, exactly: $made_mana}
    if <tapping>, (it|that land) produces <mana_type> instead of any other type: {if_produces: $tapping, type: $mana_type}
    if <tapping>, (it|that land) produces colorless mana instead of any other type: {if_produces: $tapping, type: C}
    <player_test> (don't|doesn't) lose unspent <color>? mana as steps and phases end: {keeps_mana: {first_of: [$color, any_type]}, who: $player_test}

- phrase: tapping
  reads:
    <one> is tapped for mana: {tapped_for_mana: $one}
    <player_test> tap(s) <one> for mana: {tapped_for_mana: $one, player: $player_test}
    <player_test> tap(s) <one> for <mana_type>: {tapped_for_mana: $one, player: $player_test, type: $mana_type}
    <one> is tapped for mana of the chosen color: {tapped_for_mana: $one, type: chosen}

- phrase: event
  reads:
    <tapping>: $tapping

- phrase: passage
  reads:
    choose a color of (a|an) <filter>. add one mana of that color: {add: {one_type: {colors_of: {each: $filter}}}}
    add one mana of <palette>. if <condition>, add <fixed> mana of that (type|color) instead: {add: {one_type: $palette}, times: {if: $condition, then: $fixed, else: 1}}

- phrase: spent_on
  reads:
    ((that|this) mana is spent|you spend this mana) (on|to cast) <one>: $one
    you spend this mana to cast a spell or activate an ability: {any: [spell, activated_ability]}

- phrase: static
  reads:
    if tapped for mana, <land_yields> instead of any other type: $land_yields

- phrase: land_yields
  reads:
    <land_type> produce <mana_type> (, and? <land_yields>)?: [{if_produces: {tapped_for_mana: {subtype: $land_type}}, type: $mana_type}, $land_yields]
