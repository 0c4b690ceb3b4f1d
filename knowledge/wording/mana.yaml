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
    a chosen color: chosen
    any color in your commander's color identity: commander_colors
    any color that? <producers> could produce: {could_produce: $producers, only: colors}
    any type that? <producers> could produce: {could_produce: $producers}
    any type that (land|permanent|artifact|artifact token) produced: types_produced
    any (color|one of the colors) among <thing>: {colors_of: $thing}
    any of <its> colors: {colors_of: $its}
    any of the exiled cards ' colors: {colors_of: {exiled_with: self}}
    any one? color they choose: any_color
    the type that land produced: types_produced

- phrase: producers
  reads:
    (a|an) <filter>: {each: $filter}
    <known>: $known

- phrase: production
  reads:
    (an additional)? <made_mana> <per>?: {add: $made_mana, times: $per}
    <mana_options>: {add: {one_of: $mana_options}}
    <how_many> <made_mana>: {add: $made_mana, times: $how_many}
    an amount of <made_mana> equal to <amount>: {add: $made_mana, times: $amount}
    # The color is chosen afresh for each.
    (an additional)? one additional? mana of any color <per>: {add: {combination: any_color}, times: $per}
    (an additional)? <how_many> additional? mana of <palette> <per>?: {add: {one_type: $palette}, times: {times: [$how_many, $per]}}
    an amount of mana of <palette> equal to <amount>: {add: {one_type: $palette}, times: $amount}
    (an additional)? <how_many> mana in any combination of colors: {add: {combination: any_color}, times: $how_many}
    <how_many> mana in any combination of <mana_types>: {add: {combination: $mana_types}, times: $how_many}
    two mana of different colors: {add: {one_of: ["{W}{U}", "{W}{B}", "{W}{R}", "{W}{G}", "{U}{B}", "{U}{R}", "{U}{G}", "{B}{R}", "{B}{G}", "{R}{G}"]}}
    <mana_type> or one mana of the chosen color: {add: {one_type: [$mana_type, chosen]}}
    <made_mana>, <made_mana2>, <made_mana3>, <made_mana4>, and <made_mana5>: [{add: $made_mana}, {add: $made_mana2}, {add: $made_mana3}, {add: $made_mana4}, {add: $made_mana5}]
    x <mana_type> or x <mana_type2>: {add: {one_type: [$mana_type, $mana_type2]}, times: X}
    <made_mana>, plus an additional <made_mana2> <per>: [{add: $made_mana}, {add: $made_mana2, times: $per}]
    <mana_types> <per>: {add: {combination: $mana_types}, times: $per}

- phrase: action
  reads:
    add(s) <production>: $production
    double the amount of each type of unspent mana you have: [{add: "{W}", times: {unspent: W}}, {add: "{U}", times: {unspent: U}}, {add: "{B}", times: {unspent: B}}, {add: "{R}", times: {unspent: R}}, {add: "{G}", times: {unspent: G}}, {add: "{C}", times: {unspent: C}}]

- phrase: action
  reads:
    lose(s) all unspent mana: lose_mana

- phrase: clause
  reads:
    for each color among <thing>, add one mana of that color: {add: {each_type: {colors_of: $thing}}}
    a player of your choice adds <production>: [{pick: player, as: adder}, {+: $production, by: {that: adder}}]
    for each color among the exiled cards used to craft ~, add one mana of that color: {add: {each_type: {colors_of: {exiled_with: self}}}}

- phrase: spending
  reads:
    cast (a|an)? <filter>: {cast: $filter}
    cast your commander: {cast: [commander, {owner: you}]}
    activate (abilities|an ability): {activated: anything}
    activate (abilities|an ability) of (a|an)? <filter>: {activated: [$filter, as_permanent]}
    activate (equip abilities|an equip ability): {activated: anything, keyword: equip}
    cast (a|an)? <filter> or (a|an)? <filter2>: [{cast: $filter}, {cast: $filter2}]
    turn (a|an)? <filter> face up: {turned_face_up: $filter}
    pay a disturb cost: {cast: [spell, {cast_with: disturb}]}
    foretell (a card from your hand|cards): {takes_action: anything, keyword: foretell}
    unlock (a door|doors): {takes_action: anything, keyword: unlock}
    pay cumulative upkeep costs: {pays_for: [{has: cumulative upkeep}, {such_that: {during: upkeep}}]}
    cast a spell from anywhere other than your hand: {cast: [spell, {not: [{cast_from: hand}, {owner: you}]}]}
    pay a cost that contains <made_mana>: {cost_contains: $made_mana}
    on costs that contain {X}: {cost_contains: "{X}"}
    cast a spell that's one or more colors without {X} in its mana cost: {cast: [spell, {not: colorless}, {not: x_in_cost}]}
    cast spells with exactly three colors: {cast: [spell, {such_that: {number: {distinct: colors, among: {that: candidate}}, is: {equals: 3}}}]}
    pay a mana cost to turn a manifested creature face up: {pays_to_turn_up: manifest}
    pay a morph cost: {pays_to_turn_up: morph}

- phrase: spendings
  reads:
    to? <spending> (,? (or|and)? <spendings>)?: [$spending, $spendings]

- phrase: sentence
  reads:
    spend this mana only <spendings>: {amend: add, every: yes, set: {spend_only: $spendings}}
    spend this mana only <spendings>, and that spell can't be countered: {amend: add, set: {spend_only: $spendings, on_spend: [{effect: {cant: {countered: {is: {that: object}}}}}]}}
    you can't spend this mana to cast spells from your hand: {amend: add, every: yes, set: {spend_only: [{cast: {not: {cast_from: hand}}}, {activated: anything}, {pays_for: anything}]}}
    this mana can't be spent to cast (a|an)? <filter>: {amend: add, every: yes, set: {spend_only: [{cast: {not: $filter}}, {activated: anything}, {pays_for: anything}]}}
    (this mana can't be spent|you can't spend this mana) to cast spells: {amend: add, every: yes, set: {spend_only: [{activated: anything}, {pays_for: anything}]}}
    this mana can't be spent to pay generic mana costs: {amend: add, every: yes, set: {spend_only: [{pays_symbols: anything}]}}
    until end of turn, (you|they) don't lose this mana as steps and phases end: {amend: add, every: yes, set: {stays: end_of_turn}}
    until end of combat, you don't lose this mana as steps (and phases)? end: {amend: add, every: yes, set: {stays: end_of_combat}}
    if <target> is tapped for mana, it produces colorless mana instead of <color> mana: {subject: $target, does: {effect: {if_produces: {tapped_for_mana: {is: SUBJECT}, type: $color}, type: C}}}
    <kind> you cast this turn can't be countered: {effect: {cant: {countered: [$kind, {controller: you}]}}, until: end_of_turn}
    if <spent_on>, <effect>: {amend: add, set: {on_spend: [{if: {check: {that: object}, is: $spent_on}, then: [$effect]}]}}
    when <spent_on>, <effect>: {amend: add, set: {on_spend: [{if: {check: {that: object}, is: $spent_on}, then: [{trigger: [$effect]}]}]}}

- phrase: any_mana
  reads:
    you may spend <spent_type>? mana as though it were mana of any color: {spends_as: any_color, only: $spent_type}
    you may spend <spent_type> mana as though it were <color> mana: {spends_as: $color, only: $spent_type}
    you may spend mana as though it were mana of any type: {spends_as: any_type}
    (mana of any type can be spent|you can spend mana of any type): {spends_as: any_type}

- phrase: spent_type
  reads:
    <color>: $color
    colorless: C

- phrase: rule
  reads:
    <any_mana> <spendings>?: {+: $any_mana, who: you, for: $spendings}
    <any_mana> to (activate|pay the activation costs of) ~'s abilities: {+: $any_mana, who: you, for: [{activated: self}]}
    players may spend mana as though it were mana of any color: {spends_as: any_color, who: player}
    if you would lose unspent mana, that mana becomes <spent_type> instead: {lost_mana_becomes: $spent_type, who: you}
    a player losing unspent mana causes that player to lose that much life: {mana_burn: player}
    if <tapping>, it produces one mana of a color of your choice instead of any other type and amount: {if_produces: $tapping, type: any_color, exactly: "{C}"}
    if <tapping>, it produces mana of a color of your choice instead of any other type: {if_produces: $tapping, type: any_color}
    if <tapping>, that <land_type> produces colorless mana instead of any other type: {if_produces: $tapping, type: C}
    <filter> tapped for mana produce mana of the chosen color instead of any other color: {if_produces_color: {tapped_for_mana: $filter}, to: {ref: outcome, of: pick, else: chosen}}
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
    a mana ability of <one> resolves: {adds_mana: $one, mana_ability: yes}
    <one>'s ability causes you to add one or more mana of the chosen color: {adds_mana: $one, player: you, type: chosen}
    you cast <one> using mana produced by ~: {cast: [$one, {such_that: {number: {mana_from: self, spent_on: {that: candidate}}, is: {at_least: 1}}}], player: you}

- phrase: qualifier
  reads:
    with (a mana ability|mana abilities): with_mana_ability
    without mana abilities: {not: with_mana_ability}

# Which mana was spent.
- phrase: measure
  reads:
    the amount of {S} spent to cast <known>: {snow_spent: $known}
    the amount of unspent mana you have: all_unspent
    the number of times it's been cast from the command zone this game: {casts_from_command: {ref: it}}
    the amount of mana (~|it) produced: {that: amount}

- phrase: counted
  reads:
    mana spent to cast <known>: {mana_spent: $known}
    "{S} spent to cast <known>": {snow_spent: $known}
    <mana_type> spent to cast <known>: {mana_spent: $known, type: $mana_type}
    <doubled_mana> spent to cast <known>: {half: {mana_spent: $known, type: $doubled_mana}, round: down}
    mana from (a|an) <filter> spent to cast <known>: {mana_from: $filter, spent_on: $known}

- phrase: fact
  reads:
    mana from (a|an) <filter> was spent to cast <known>: {number: {mana_from: $filter, spent_on: $known}, is: {at_least: 1}}
    <how_much> mana from <filter> was spent to cast <known>: {number: {mana_from: $filter, spent_on: $known}, is: $how_much}
    "{S} was spent to cast <known>": {number: {snow_spent: $known}, is: {at_least: 1}}
    <mana_type> wasn't spent to cast <known>: {number: {mana_spent: $known, type: $mana_type}, is: {equals: 0}}
    no colored mana was spent to cast <known>: {number: {colors_spent: $known}, is: {equals: 0}}
    <how_much> colors of mana were spent to cast <known>: {number: {colors_spent: $known}, is: $how_much}
    at least <fixed> colorless mana was spent to cast <known>: {number: {mana_spent: $known, type: C}, is: {at_least: $fixed}}
    <two_colors> was spent to cast ~: {fill: $two_colors, SPENT: {at_least: 1}}

- phrase: two_colors
  reads:
    "{W}{U}": [{number: {mana_spent: self, type: W}, is: SPENT}, {number: {mana_spent: self, type: U}, is: SPENT}]
    "{U}{B}": [{number: {mana_spent: self, type: U}, is: SPENT}, {number: {mana_spent: self, type: B}, is: SPENT}]
    "{B}{R}": [{number: {mana_spent: self, type: B}, is: SPENT}, {number: {mana_spent: self, type: R}, is: SPENT}]
    "{R}{G}": [{number: {mana_spent: self, type: R}, is: SPENT}, {number: {mana_spent: self, type: G}, is: SPENT}]
    "{G}{W}": [{number: {mana_spent: self, type: G}, is: SPENT}, {number: {mana_spent: self, type: W}, is: SPENT}]

- phrase: cost
  reads:
    add <made_mana>: {add: $made_mana}
    remove one or more <counter_kind> counters from ~: {remove_counters: $counter_kind, from: self, amount: {if: {number: X, is: {at_least: 1}}, then: X, else: 1}}

- phrase: duration
  reads:
    until ~ is cast from exile: {no_longer: {not: {happened: {cast: {cast_card: self}, from: exile}}}}

- phrase: counted
  reads:
    card(s) named ~ in each graveyard: {count: {each: [card, {named: {names_of: self}}], in: graveyard}}

- phrase: effect
  reads:
    until end of turn, <group> <change> and whenever <events>, <effect>: [{effect: {affects: $group, with: [$change]}, until: end_of_turn}, {effect: {whenever: $events, do: [$effect]}, until: end_of_turn}]
    until end of turn, <group> <change> and <rule>: [{effect: {affects: $group, with: [$change]}, until: end_of_turn}, {effect: $rule, until: end_of_turn}]

- phrase: fact
  reads:
    you don't have the city's blessing: {not: citys_blessing}
    you control <how_much> <filter> with the same name: {exists: {each: [$filter, {controller: you}, {has_namesakes: $how_much, among: [$filter, {controller: you}]}]}}

- phrase: thing
  reads:
    your commanders: {each: [commander, {owner: you}], in: [battlefield, command, graveyard, exile, hand, library, stack]}

- phrase: ability_rule
  reads:
    any player may activate this ability but only during their turn before the end step: [any_player, {if: [{turn_of: you}, {not: {during: [end, cleanup]}}]}]

- phrase: passage
  reads:
    count the number of <filter>. if the number is odd, <effect>. if the number is even, <effect2>: {if: {number: {count: {each: $filter}}, is: even}, then: [$effect2], else: [$effect]}
    choose a color of (a|an) <filter>. add one mana of that color: {add: {one_type: {colors_of: {each: $filter}}}}
    add one mana of <palette>. if <condition>, add <fixed> mana of that (type|color) instead: {add: {one_type: $palette}, times: {if: $condition, then: $fixed, else: 1}}

- phrase: spent_on
  reads:
    ((that|this) mana is spent|you spend this mana) (on|to cast) <one>: $one
    you spend this mana to cast a spell or activate an ability: {any: [spell, activated_ability]}

- phrase: static
  reads:
    spend only mana produced by <filter> to cast ~: {paid_only_by: $filter, from: stack}
    you can't spend mana to cast ~: {paid_only_by: {not: anything}, from: stack}
    if tapped for mana, <land_yields> instead of any other type: $land_yields

- phrase: land_yields
  reads:
    <land_type> produce <mana_type> (, and? <land_yields>)?: [{if_produces: {tapped_for_mana: {subtype: $land_type}}, type: $mana_type}, $land_yields]

- phrase: x_colors
  reads:
    spend only <color> (and/or <color2>)? mana on x: {x_paid_with: [$color, $color2]}

- phrase: static
  reads:
    <x_colors>: {+: $x_colors, from: stack}
    for each <mana_type> in a cost, you may pay <fixed> life rather than pay that mana: {life_for_mana: $mana_type, life: $fixed}
    <plain_static>. <any_mana> to activate those abilities: [$plain_static, {+: $any_mana, who: you, for: [{activated: self, provided: borrowed}]}]

- phrase: ability_rule
  reads:
    <x_colors>: $x_colors
    spend only mana of the chosen color to activate this ability: {paid_with: chosen}

# The symbols of mana costs.
- phrase: counted
  reads:
    <color> mana symbol(s) in the mana cost(s) of <thing>: {symbols: $color, of: $thing}
    <color> mana symbol(s) in (<its> mana cost|<several> ' mana costs): {symbols: $color, of: {first_of: [$its, $several]}}
    mana from (a|an) <filter> that was spent to cast <known>: {mana_from: $filter, spent_on: $known}

- phrase: qualifier
  reads:
    with {H} in its mana cost: {with_symbol: Phyrexian}
    with hybrid mana in its mana cost: {with_symbol: hybrid}
    with one or more <color> mana symbols in its mana cost: {such_that: {number: {symbols: $color, of: {that: candidate}}, is: {at_least: 1}}}
    with exactly <fixed> colors: {such_that: {number: {distinct: colors, among: {that: candidate}}, is: {equals: $fixed}}}

- phrase: state
  reads:
    has <how_much> colored mana symbols in its mana cost: {such_that: {number: {symbols: any_color, of: {that: candidate}}, is: $how_much}}

- phrase: fact
  reads:
    at least <fixed> mana of the same color was spent to cast (it|~):
      any: [{number: {mana_spent: self, type: W}, is: {at_least: $fixed}}, {number: {mana_spent: self, type: U}, is: {at_least: $fixed}}, {number: {mana_spent: self, type: B}, is: {at_least: $fixed}}, {number: {mana_spent: self, type: R}, is: {at_least: $fixed}}, {number: {mana_spent: self, type: G}, is: {at_least: $fixed}}]

- prefer: you control <how_much> <filter> with the same name
  in: fact
  to: you <standing>
