# Descriptions of objects: "nontoken artifact creature you control with flying". Singular and plural read alike.
- version: 1

- phrase: card_type
  reads:
    artifact(s): artifact
    battle(s): battle
    creature(s): creature
    enchantment(s): enchantment
    instant(s): instant
    land(s): land
    planeswalker(s): planeswalker
    (sorcery|sorceries): sorcery
    kindred: {type: Kindred}

- phrase: subtype
  reads:
    <subtype_name>: {subtype: $subtype_name}
    outlaw(s): {subtype: [Assassin, Mercenary, Pirate, Rogue, Warlock]}

- phrase: sort
  reads:
    <card_type>: $card_type
    <subtype>: $subtype
    commander(s): commander

# What a list of types can end in.
- phrase: carrier
  reads:
    permanent card(s): permanent_card
    permanent spell(s): [spell, {any: [artifact, battle, creature, enchantment, planeswalker]}]
    card(s): card
    spell(s): spell
    permanent(s): permanent
    token(s): token
    source(s): [anything, {not: player}]

- phrase: noun
  reads:
    <carrier>: $carrier
    <sort>: $sort

- phrase: adjective
  reads:
    non <negated> (, &<non>)?: {not: $negated}
    <quality_word> (,? <or> <quality_word2>|, <quality_word2>, <or> <quality_word3>): {any: [$quality_word, $quality_word2, $quality_word3]}
    <quality_word>: $quality_word
    other: another

- phrase: non
  reads:
    non: yes

- phrase: negated
  reads:
    <sort>: $sort
    token: token
    <quality_word>: $quality_word

- phrase: quality_word
  reads:
    <color>: {color: $color}
    colorless: colorless
    multicolored: multicolored
    monocolored: monocolored
    basic: basic
    legendary: legendary
    snow: snow
    historic: historic
    tapped: tapped
    untapped: untapped
    attacking: attacking
    blocking: blocking
    blocked: blocked
    unblocked: [attacking, {not: blocked}, {such_that: {during: [blockers, damage, end of combat]}}]
    (face-down|face down): face_down
    kicked: {cast_with: kicker}
    bargained: {cast_with: bargain}
    enchanted: {bearing: {subtype: Aura}}
    equipped: {bearing: {subtype: Equipment}}
    modified: {any: [{has_counter: any}, {bearing: {subtype: Equipment}}, {bearing: [{subtype: Aura}, {controller: you}]}]}
    monstrous: {marked: monstrous}
    renowned: {marked: renowned}
    saddled: {marked: saddled}
    <digits>/<digits2>: [{power: {equals: $digits}}, {toughness: {equals: $digits2}}]

# Two or more bare nouns: "artifact, creature, or land".
- phrase: sorts
  reads:
    <sort> ,? <or> <sort2>: {any: [$sort, $sort2]}
    <sort>, <sorts>: {any: [$sort, $sorts]}

- phrase: subtypes
  reads:
    <subtype> ,? <or> <subtype2>: {any: [$subtype, $subtype2]}
    <subtype>, <subtypes>: {any: [$subtype, $subtypes]}

- phrase: simple_kind
  reads:
    <adjective>* <sort>+ <carrier>?: [$adjective, $sort, $carrier]
    <adjective>* <carrier>: [$adjective, $carrier]
    <adjective>* token <sort>: [$adjective, token, $sort]

# An adjective that reaches over a whole list: "nontoken artifact or creature".
- phrase: wide_adjective
  reads:
    other: another
    non token: {not: token}
    untapped: untapped
    tapped: tapped
    attacking: attacking
    legendary: legendary
    <color>: {color: $color}
    multicolored: multicolored

- phrase: last_member
  reads:
    <adjective>+ <sort>: [$adjective, $sort]
    <sort> <sort2>: [$sort, $sort2]
    <adjective>* (permanent|permanents): [$adjective, permanent]
    <sort>? token(s): [$sort, token]
    spell(s): spell
    player(s): player
    opponent(s): opponent

- phrase: kind
  reads:
    <simple_kind>: $simple_kind
    basic land <or> <subtype> card(s): [card, {any: [[basic, land], $subtype]}]
    basic <subtypes> card(s): [basic, $subtypes, card]
    <wide_adjective>* <subtypes> creature(s) <carrier>?: [$wide_adjective, $subtypes, creature, $carrier]
    <wide_adjective>* <sorts> <carrier>?: [$wide_adjective, $sorts, $carrier]
    <adjective>+ instant <or> sorcery <carrier>: [$adjective, {any: [instant, sorcery]}, $carrier]
    <sort> (, <sort2>)? (, <sort3>)? ,? or <last_member>: {any: [$sort, $sort2, $sort3, [$last_member]]}
    <sort> <sort2> or <sort3>: {any: [[$sort, $sort2], $sort3]}
    <adjective>* <sort>* <carrier> <or> <adjective2>* <sort2>* <carrier2>: {any: [[$adjective, $sort, $carrier], [$adjective2, $sort2, $carrier2]]}
    <adjective> <sort> <or> <adjective2> <sort2>: {any: [[$adjective, $sort], [$adjective2, $sort2]]}
    spell or <sort>: {any: [spell, $sort]}
    spell(s) <or> (ability|abilities): {any: [spell, ability]}
    activated or triggered ability: ability
    activated ability: activated_ability
    triggered ability: triggered_ability
    spell, activated ability, or triggered ability: {any: [spell, ability]}
    (player|players) <or> <sort>: {any: [player, $sort]}
    opponent <or> <sort>: {any: [opponent, $sort]}
    permanent or player: {any: [permanent, player]}
    opponent(s) who (was|were) dealt damage this turn: [opponent, {such_that: {happened: {dealt_damage: {is: {that: candidate}}}}}]
    opponent(s) who lost life this turn: [opponent, {such_that: {happened: {loses_life: {is: {that: candidate}}}}}]
    <color> or <sort> creature: [{any: [{color: $color}, $sort]}, creature]
    <adjective> <sort> <or> <sort2> <sort3>: {any: [[$adjective, $sort], [$sort2, $sort3]]}
    <sort> <sort2> <or> <adjective> <sort3>: {any: [[$sort, $sort2], [$adjective, $sort3]]}

- phrase: filter
  reads:
    # Only a creature has these, so they go with the last member of the list.
    <sort> (, <sort2>)? ,? or creature <body>: {any: [$sort, $sort2, [creature, $body]]}
    <sort> card or card with <keyword_name> <qualifier>*: [{any: [[$sort, card], [card, {has: $keyword_name}]]}, $qualifier]
    <kind> <qualifier>*: [$kind, $qualifier]
    other? player(s) !<or>: player
    opponent(s) !<or>: opponent

- phrase: comparison
  reads:
    <number> or (less|fewer): {at_most: $number}
    <number> or (greater|more): {at_least: $number}
    <number> or <number2>: {any: [{equals: $number}, {equals: $number2}]}
    exactly? <number>: {equals: $number}
    at least <number>: {at_least: $number}
    less than or equal to <amount>: {at_most: $amount}
    greater than or equal to <amount>: {at_least: $amount}
    (less|fewer) than <amount>: {at_most: {minus: [$amount, 1]}}
    (greater|more) than <amount>: {at_least: {plus: [$amount, 1]}}
    equal to <amount>: {equals: $amount}

- phrase: body
  reads:
    with <keyword_name> (or <keyword_name2>)?: {any: [{has: $keyword_name}, {has: $keyword_name2}]}
    without <keyword_name>: {not: {has: $keyword_name}}
    with power <comparison>: {power: $comparison}
    with toughness <comparison>: {toughness: $comparison}
    with power or toughness <comparison>: {any: [{power: $comparison}, {toughness: $comparison}]}

- phrase: counters_on
  reads:
    (a|an|one or more)? <counter_kind> counter(s) on (it|them): {has_counter: $counter_kind}
    (a|one or more)? counter(s) on (it|them): {has_counter: any}
    no <counter_kind>? counters on (it|them): {not: {has_counter: {first_of: [$counter_kind, any]}}}
    <fixed> or more <counter_kind>? counters on (it|them): {such_that: {number: {counters: {first_of: [$counter_kind, any]}, of: {that: candidate}}, is: {at_least: $fixed}}}

- phrase: qualifier
  reads:
    you control: {controller: you}
    you don't control: {not: {controller: you}}
    <player_test> control(s): {controller: $player_test}
    you own: {owner: you}
    you don't own: {not: {owner: you}}
    (an opponent owns|your opponents own): {owner: opponent}
    you (both)? own and control: [{owner: you}, {controller: you}]
    you control but don't own: [{controller: you}, {not: {owner: you}}]
    <body>: $body
    each? with mana value <comparison>: {mana_value: $comparison}
    with <counters_on>: $counters_on
    that (has|have) <counters_on>: $counters_on
    without (a|an) <counter_kind> counter on it: {not: {has_counter: $counter_kind}}
    (in|from) <place>: $place
    on the battlefield: {in: battlefield}
    named <card_name>: {named: $card_name}
    not named <card_name>: {not: {named: $card_name}}
    with the chosen name: {named: {ref: outcome, of: pick, else: chosen}}
    of the chosen creature? type: {subtype: {ref: outcome, of: pick, else: chosen}}
    of (the chosen|that) color: {color: {ref: outcome, of: pick, else: chosen}}
    that (aren't|isn't) of the chosen type: {not: {subtype: {ref: outcome, of: pick, else: chosen}}}
    other than ~: {not: self}
    other than <known> or ~: [{not: {is: $known}}, {not: self}]
    other than <known>: {not: {is: $known}}
    attached to <known>: {attached_to: {is: $known}}
    attached to (a|an) <filter>: {attached_to: $filter}
    (that's|that is|that are) <description>: $description
    that (isn't|aren't) <description>: {not: $description}
    that target(s) <one>: {targeting: $one}
    that shares a color with <known>: {color: {colors_of: $known}}
    (that was|that were)? dealt damage this turn: {such_that: {happened: {dealt_damage: {is: {that: candidate}}}}}
    dealt damage by ~ this turn: {such_that: {happened: {deals_damage: self, to: {is: {that: candidate}}}}}
    that dealt damage this turn: {such_that: {happened: {deals_damage: {is: {that: candidate}}}}}
    that entered this turn: {such_that: {happened: {enters: {is: {that: candidate}}}}}
    that attacked this turn: {such_that: {happened: {attacks: {is: {that: candidate}}}}}
    exiled with ~: [{in: exile}, {is: {exiled_with: self}}]
    with {X} in (its|their) mana cost(s): x_in_cost
    with a basic land type: {subtype: basic_land_types}
    that (has|have) <keyword_name>: {has: $keyword_name}
    that's both <color> and <color2>: [{color: $color}, {color: $color2}]
    that share(s) (a|at least one) creature type with <known>: {subtype: {creature_types_of: $known}}
    that share(s) a creature type with your commander: {subtype: {creature_types_of: {each: [commander, {owner: you}], in: [battlefield, command, stack, hand, graveyard, exile, library]}}}
    that share(s) a card type with <known>: {type: {card_types_of: $known}}
    with the same name as <known>: {named: {names_of: $known}}
    that target(s) only <one>: [{targeting: $one}, {such_that: {number: {count: {targets_of: {that: candidate}}}, is: {equals: 1}}}]
    with a single target: {such_that: {number: {times_targeted: {that: candidate}}, is: {equals: 1}}}
    with (a|an) <kind> attached to it: {bearing: $kind}
    that has been dealt damage this turn: {such_that: {happened: {dealt_damage: {is: {that: candidate}}}}}
    dealt damage by <enchanted> this turn: {such_that: {happened: {deals_damage: enchanted, to: {is: {that: candidate}}}}}
    except for <sorts>: {not: $sorts}
    with the (greatest|highest) power among <group>: {power: {equals: {greatest: {power: {that: candidate}}, among: $group}}}
    with the (greatest|highest) mana value among <group>: {mana_value: {equals: {greatest: {mana_value: {that: candidate}}, among: $group}}}
    that could produce <mana_type>: {could_make: $mana_type}
    that could produce any type of mana <known> could produce: {could_make: {could_produce: $known}}
    that is snow or could produce <mana_type>: {any: [snow, {could_make: $mana_type}]}
    that blocked this turn: {such_that: {happened: {blocks: {is: {that: candidate}}}}}
    other than <subtypes>: {not: $subtypes}
    that's not <description>: {not: $description}
    with mana cost <fixed_mana> (or <fixed_mana2>)?: {any: [{costing: $fixed_mana}, {costing: $fixed_mana2}]}

# What something "is".
- phrase: description
  reads:
    (a|an)? <kind>: $kind
    (a|an) <sort> (, (a|an) <sort2>)? ,? or (a|an) <sort3>: {any: [$sort, $sort2, $sort3]}
    <adjective>: $adjective
    one or more colors: {not: colorless}
    the chosen color: {color: {ref: outcome, of: pick, else: chosen}}

- phrase: card_name
  reads:
    "~": "~"
    <capitalized> <name_part>*: {join: [$capitalized, $name_part], with: " "}

- phrase: name_part
  reads:
    <capitalized>: $capitalized
    of the <capitalized>: {join: [of the, $capitalized], with: " "}
    of <capitalized>: {join: [of, $capitalized], with: " "}
    of ~: of ~

- phrase: zone
  reads:
    graveyard(s): graveyard
    hand(s): hand
    (library|libraries): library

- phrase: place
  reads:
    (a|any|all)? graveyard(s): {in: graveyard}
    <whose> <zone>: [{in: $zone}, {owner: $whose}]
    exile: {in: exile}
    the command zone: {in: command}

# A player as a test.
- phrase: player_test
  reads:
    you: you
    (an opponent|your opponents|one of your opponents|each opponent|opponents): opponent
    (one or more of your opponents|one or more opponents): [one_or_more, opponent]
    one or more players: [one_or_more, player]
    (a player|each player|players|any player): player
    (another player|each other player|other players): [player, {not: you}]
    <one_player>: {is: $one_player}

- phrase: whose
  reads:
    your: you
    (an opponent's|your opponents '|each opponent's|opponents '): opponent
    (a player's|each player's): player
    their: {is: {ref: player}}
    <one_player>'s: {is: $one_player}

# One object that an event or a rule is about: "~", "another creature you control".
- phrase: one
  reads:
    "~": self
    <enchanted>: enchanted
    ~ or (another|a|an) <filter>: {any: [self, [$filter]]}
    <enchanted> or (another|a|an) <filter>: {any: [enchanted, [$filter]]}
    another <filter>: [another, $filter]
    (a|an) <filter>: $filter
    one or more <filter>: [one_or_more, $filter]
    (a|an) <filter> or (a|an) <filter2>: {any: [[$filter], [$filter2]]}
    your commander: [commander, {owner: you}]
    you: you
    you or (a|an) <filter>: {any: [you, [$filter]]}
    <known>: {is: $known}
    ~ or <enchanted>: {any: [self, enchanted]}
    you or another <filter>: {any: [you, [another, $filter]]}
