# What is searched for, where, and what changes a search (701.23).
- version: 2

- phrase: sought
  reads:
    up to <how_many> <joint_filter>: {search: $joint_filter, count: $how_many, up_to: yes}
    any number of <joint_filter>: {search: $joint_filter, count: any}
    a number of <filter> equal to <amount>: {search: $filter, count: $amount}
    <several_kinds>: {search: [card, {one_of_each: {any: $several_kinds}}], count: any}
    a card with the same name !<name_goes_on>: {search: [card, {named: {names_of: {ref: that}}}]}
    a land card of each basic land type:
      {search: [land, card, {one_of_each: {any: [{subtype: Plains}, {subtype: Island}, {subtype: Swamp}, {subtype: Mountain}, {subtype: Forest}]}}], count: any}

- phrase: several_kinds
  reads:
    (a|an) <filter> ,? (and|and/or) (a|an) <filter2>: [[$filter], [$filter2]]
    (a|an) <filter>, <several_kinds>: [[$filter], $several_kinds]

# A different card for each description.
- phrase: kinds_apiece
  reads:
    (a|an) <kind>, <several_kinds>: {choose: [card, {one_of_each: {any: [[$kind], $several_kinds]}}], count: any, up_to: yes}

- phrase: chosen
  reads:
    (a|an) <kind> and (a|an) <kind2> from <place>: {choose: [card, {one_of_each: {any: [[$kind], [$kind2]]}}, $place], count: any}
    (a|an) <kind> and/or (a|an) <kind2> from <place>: {choose: [card, {one_of_each: {any: [[$kind], [$kind2]]}}, $place], count: any, up_to: yes}
    up to one <kind> and up to one <kind2> from <place>: {choose: [card, {one_of_each: {any: [[$kind], [$kind2]]}}, $place], count: any, up_to: yes}

- phrase: action
  reads:
    search the graveyard, hand, and library of <one_player> for <sought>: {+: $sought, of: $one_player, in: [graveyard, hand, library]}
    shuffle(s) and put(s) them on top (in any order)?: [shuffle, {put_in_order: {ref: outcome, of: search}}]
    shuffle(s) and put(s) that card <depth> from the top: [shuffle, {bury: {ref: outcome, of: search}, below: $depth}]
    for each card type, you may put a card of that type from among <pile> <destination>:
      move:
        choose: [card, {one_of_each: {any: [artifact, battle, creature, enchantment, instant, {type: Kindred}, land, planeswalker, sorcery]}}]
        count: any
        up_to: yes
        among: $pile
      and: $destination
    reveal (a|an) <kind> you own from outside the game or choose a face-up <kind2> you own in exile:
      {note: {choose: {any: [[$kind, {in: sideboard}], [$kind2, {in: exile}, {not: hidden}]]}, in: [sideboard, exile], of: you}}
    choose <type_choice>: {note: {choose: {one_among: $type_choice}}}
    scry a number of cards equal to <amount>: {scry: $amount}

- phrase: type_choice
  reads:
    land or non land: [land, nonland]
    creature or land: [Creature, Land]
    a permanent type: [Artifact, Battle, Creature, Enchantment, Land, Planeswalker]

- phrase: sentence
  reads:
    if they search their library this way, they shuffle: {if: searched_library, then: [{shuffle: yes, by: actor}], by: {ref: player}}
    if <condition>, search your library for up to <number> <filter> instead of <number2>:
      {amend: search, set: {count: {if: $condition, then: $number, else: OLD}}}
    if <condition>, put up to <number> <kind> from among the revealed cards into your hand instead of one:
      {amend: choose, set: {count: {if: $condition, then: $number, else: OLD}, up_to: yes}}

- phrase: place
  reads:
    outside the game: [{in: sideboard}, {owner: you}]
    <whose> <zone> <or> <zone2>: [{in: [$zone, $zone2]}, {owner: $whose}]
    all <zone> (and <zone2>)?: {in: [$zone, $zone2]}
    all opponents ' <zone> and <zone2>: [{in: [$zone, $zone2]}, {owner: opponent}]

- phrase: static
  reads:
    if <player_test> would search a library, that player searches the top <fixed> cards of that library instead: {searches_top: $fixed, who: $player_test}
    spells and abilities <player_test> control can't cause their controller to search their library:
      {cant: {searches: $player_test, own: yes, provided: by_their_own_effect}}
    if you would scry a number of cards, draw that many cards instead: {draws_to_scry: you}
    if you would scry a number of cards, scry that many cards plus <fixed> instead: {scries_more: {plus: [{that: amount}, $fixed]}, who: you}
    # Whoever looks at more cards may still leave them as they lay.
    you may look at an additional <fixed> cards each time you surveil: {surveils_more: {plus: [{that: amount}, $fixed]}, who: you}

- phrase: counted
  reads:
    card(s) looked at while scrying this way: {that: amount}

- phrase: event
  reads:
    a spell or ability causes a player to shuffle their library: {shuffles: player}
    you draw (a|an) <kind> as your first card each turn:
      {moves: [$kind, {owner: you}], from: library, to: hand, provided: [by_drawing, {number: {occurrences: {draws: you}}, is: {equals: 1}}]}

- {rewrite: '^Reveal the first card you draw each turn\. Whenever you reveal (an? [\w ]+ card) this way,', to: 'Whenever you draw \1 as your first card each turn,'}
- {rewrite: '^(As long as the top card of your library is [^,]*, [^.]*)\bthat card\b', to: '\1the top card of your library'}
- {rewrite: '\bYou may then\b', to: Then you may}

# Lists of types in which one member is an adjective, or has one.
- phrase: kind
  reads:
    <sort> (, <sort2>)? (, <sort3>)? ,? or <quality_word> <sort4> card(s): [{any: [$sort, $sort2, $sort3, [$quality_word, $sort4]]}, card]
    <sort>, <sort2>, or <quality_word> card(s): {any: [[$sort, card], [$sort2, card], [$quality_word, card]]}
    <quality_word> <or> <sort> card(s): {any: [[$quality_word, card], [$sort, card]]}
    <sort> and/or <quality_word> permanent cards: {any: [[$sort, permanent_card], [$quality_word, permanent_card]]}

- phrase: keyword_name
  reads: {embalm: embalm, eternalize: eternalize, awaken: awaken, warp: warp, unearth: unearth}

- phrase: qualifier
  reads:
    with <keyword_name>, <keyword_name2>, (<keyword_name3>,)? or <keyword_name4>:
      {any: [{has: $keyword_name}, {has: $keyword_name2}, {has: $keyword_name3}, {has: $keyword_name4}]}
    with a cycling ability: {has: cycling}
    (that each? have|and has) mana value <comparison>: {mana_value: $comparison}
    with <its> mana value: {mana_value: {equals: {mana_value: $its}}}
    with mana value less than or equal to that <noun>: {mana_value: {at_most: {mana_value: {ref: that, noun: $noun}}}}
    with total power and toughness <comparison>: {such_that: {number: {plus: [{power: {that: candidate}}, {toughness: {that: candidate}}]}, is: $comparison}}
    with the same total power and toughness:
      {such_that: {number: {plus: [{power: {that: candidate}}, {toughness: {that: candidate}}]}, is: {equals: {plus: [{power: {ref: it}}, {toughness: {ref: it}}]}}}}
    that each have a basic land type: {subtype: basic_land_types}
    that could enchant <known>: {able_to_enchant: $known}
    other than (a basic land card|basic land cards): {not: [basic, land]}
    of each of <its> colors: {color: {colors_of: $its}}
    of the chosen kind:
      any:
        - [land, {such_that: {check: {ref: outcome, of: pick}, is: {one_among: [land]}}}]
        - [{not: land}, {such_that: {check: {ref: outcome, of: pick}, is: {one_among: [nonland]}}}]
    drawn this turn: drawn_this_turn
    that (was|were) milled this turn: {such_that: {happened: {milled: {is: {that: candidate}}}}}
    that you (cycled or)? discarded this turn: {such_that: {happened: {discarded: {is: {that: candidate}}, player: you}}}
    (they|that player) own(s): {owner: {is: {ref: player}}}
    target player owns: {owner: {is: {target: player}}}

- phrase: happening
  reads:
    explores (a|an) <kind>: {explores_a: WHO, other: $kind}

- phrase: qualifier
  reads:
    attached to enchanted player: {attached_to: enchanted_player}
    that share(s) a color with the top card of your library: {color: {colors_of: {top: 1, of: you}}}

- phrase: doing
  reads:
    solve(s) a case: {becomes_marked: [{subtype: Case}, {controller: WHO}], mark: solved}
    activate(s) an eternalize or embalm ability: [{activated: anything, player: WHO, keyword: eternalize}, {activated: anything, player: WHO, keyword: embalm}]
    scries, surveils, or searches their library: [{scries: WHO}, {surveils: WHO}, {searches: WHO, own: yes}]

- phrase: qualifier
  reads:
    with power of the chosen quality: {power: {parity: {ref: outcome, of: choose_parity, else: chosen}}}

- phrase: counted
  reads:
    creature(s) that convoked ~: {count: {convokers_of: self}}

- phrase: qualifier
  reads:
    with enchant creature: {with_enchant: creature}

- {phrase: name_goes_on, reads: {as: yes}}
