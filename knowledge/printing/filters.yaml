# The words of a noun phrase. docs/printing.md explains the format.
- version: 2

- form: adjective
  prints:
    other: another
    unblocked: [attacking, {not: blocked}, {such_that: {during: [blockers, damage, end of combat]}}]
    <fixed p>/<fixed t>: [{power: {equals: $p}}, {toughness: {equals: $t}}]
    modified: {any: [{has_counter: any}, {bearing: {subtype: Equipment}}, {bearing: [{subtype: Aura}, {controller: you}]}]}
    <color c or>: {color: $c}
    non-<text t>: {not: {subtype: $t}}
    non<card_type t>: {not: $t}
    nontoken: {not: token}
    non<color c>: {not: {color: $c}}
    non<quality q>: {not: $q}
    <quality q>: $q
    face-down: face_down
    kicked: {cast_with: kicker}
    bargained: {cast_with: bargain}
    enchanted: {bearing: {subtype: Aura}}
    equipped: {bearing: {subtype: Equipment}}
    <lower m>: {marked: $m}

- form: quality
  prints: {colorless: colorless, multicolored: multicolored, monocolored: monocolored, basic: basic, legendary: legendary,
    snow: snow, historic: historic, tapped: tapped, untapped: untapped, attacking: attacking, blocking: blocking,
    blocked: blocked, paired: paired, even: even}

- form: color
  prints: {white: W, blue: U, black: B, red: R, green: G, colorless: C}

- form: colors
  prints:
    colorless: []
    all colors: [W, U, B, R, G]
    <values c>: $c

- form: card_type
  prints: {artifact: artifact, battle: battle, creature: creature, enchantment: enchantment, instant: instant, land: land,
    planeswalker: planeswalker, sorcery: sorcery, commander: commander}

- form: noun
  prints:
    spell or ability: {any: [spell, ability]}
    source: [anything, {not: player}]
    permanent spell: [spell, {any: [artifact, battle, creature, enchantment, planeswalker]}]
    outlaw: {subtype: [Assassin, Mercenary, Pirate, Rogue, Warlock]}
    <text t or>: {subtype: $t}
    <lower t or>: {type: $t}
    permanent card: permanent_card
    activated or triggered ability: ability
    activated ability: activated_ability
    triggered ability: triggered_ability
    creature, player, planeswalker, or battle: any_target
    Ring-bearer: ring_bearer
    object: anything
- form: noun
  prints: {artifact: artifact, battle: battle, creature: creature, enchantment: enchantment, instant: instant, land: land,
    planeswalker: planeswalker, sorcery: sorcery, commander: commander, card: card, spell: spell, permanent: permanent,
    token: token, player: player, opponent: opponent}

- form: qualifier
  prints:
    with the most life or tied for most life: {such_that: {number: {life: $it}, is: {equals: {greatest: {life: $it}, among: {each: player}}}}}
    cast using mana from <one f>: {such_that: {number: {mana_from: $f, spent_on: $it}, is: {at_least: 1}}}
    without {X} in <their> mana cost: {not: x_in_cost}
    exiled with <this>: {is: {exiled_with: self}}
    that becomes <things t>: {spell_from: $t}
    you both own and control: [{owner: you}, {controller: you}]
    you control but don't own: [{controller: you}, {not: {owner: you}}]
    you control: {controller: you}
    (an opponent controls|your opponents control): {controller: opponent}
    <^player_test p> control*: {controller: $p}
    <^player_test p> do*n't control: {not: {controller: $p}}
    exiled with <things t>: [{in: exile}, {is: {exiled_with: $t}}]
    in <owners p> <owned_zone z or>: [{in: $z}, {owner: $p}]
    <^player_test p> own*: {owner: $p}
    <^player_test p> do*n't own: {not: {owner: $p}}
    on the battlefield: {in: battlefield}
    on the stack: {in: stack}
    in any zone: {in: [battlefield, stack, hand, graveyard, exile, library, command]}
    from outside the game: {in: sideboard}
    in <zone z or>: {in: $z}
    with <lower k> or <lower l>: {any: [{has: $k}, {has: $l}]}
    with <lower k>: {has: $k}
    without <lower k>: {not: {has: $k}}
    with power or toughness <comparison c>: {any: [{power: $c}, {toughness: $c}]}
    with the greatest power among <group g>: {power: {equals: {greatest: {power: {that: candidate}}, among: $g}}}
    with the greatest mana value among <group g>: {mana_value: {equals: {greatest: {mana_value: {that: candidate}}, among: $g}}}
    with power <comparison c>: {power: $c}
    with toughness <comparison c>: {toughness: $c}
    with mana value equal to the chosen number: {mana_value: {is: chosen}}
    with an even mana value: {mana_value: even}
    with an odd mana value: {mana_value: {not: even}}
    with mana value <comparison c>: {mana_value: $c}
    with the same name as a card exiled with <this>: {named: {names_of: {exiled_with: self}}}
    with (a counter|counters) on <them>: {has_counter: any}
    with (a |)<text k> (counter|counters) on <them>: {has_counter: $k}
    with no <counter_kind k>counters on <them>: {not: {has_counter: $k}}
    with <how_much n> <counter_kind k>counters on <them>: {such_that: {number: {counters: $k, of: $it}, is: $n}}
    with the same name as <things t>: {named: {names_of: $t}}
    named <text n or>: {named: $n}
    with the chosen name: {named: chosen}
    with <values n>: {named: $n}
    not named <text n or>: {not: {named: $n}}
    with a basic land type: {subtype: basic_land_types}
    that share* a creature type with <things t>: {subtype: {creature_types_of: $t}}
    that share* a card type with <things t>: {type: {card_types_of: $t}}
    that share* a color with <things t>: {color: {colors_of: $t}}
    of the chosen type: {subtype: chosen}
    of the chosen card type: {type: chosen}
    of the chosen color: {color: chosen}
    of <values t>: {subtype: $t}
    of <values u>: {type: $u}
    of <values c>: {color: $c}
    that be*n't of the chosen type: {not: {subtype: chosen}}
    that be*n't of <values t>: {not: {subtype: {+: $t}}}
    other than <this>: {not: self}
    other than the one affected: {not: {is: {that: candidate}}}
    other than you: {not: you}
    other than <things t>: {not: {is: $t}}
    that be* one or more colors: {not: colorless}
    attached to <one f>: {attached_to: $f}
    with <one f> attached to <them>: {bearing: $f}
    that target* only <one f>: [{targeting: $f}, {such_that: {number: {count: {targets_of: $it}}, is: {equals: 1}}}]
    that target* <one f>: {targeting: $f}
    with a single target: {such_that: {number: {times_targeted: $it}, is: {equals: 1}}}
    dealt damage by <one f> this turn: {such_that: {happened: {deals_damage: $f, to: $it}}}
    <who> <past><happens e> this turn: {such_that: {happened: $e}}
    <who> <standing c>: {such_that: $c}
    with toughness greater than <their> power: {such_that: {number: {toughness: $it}, is: {not: {at_most: {power: $it}}}}}
    whose life total is <comparison c>: {such_that: {number: {life: $it}, is: $c}}
    with mana value <comparison d>: {such_that: {number: {mana_value: $it}, is: $d}}
    with toughness greater than <their> power<nothing>: {such_that: {number: {toughness: $it}, is: {at_least: {plus: [{power: $it}, 1]}}}}
    whose controller controls <one f>: {such_that: {exists: {each: $f, of: {controller_of: $it}}}}
    whose controller has <how_much n> cards in their <owned_zone z>: {such_that: {number: {count: {each: card, in: $z, of: {controller_of: $it}}}, is: $n}}
    that <one f> blocked this combat: {such_that: {this_combat: {blocks_creature: $f, other: $it}}}
    that <one f> blocked this turn: {such_that: {happened: {blocks_creature: $f, other: $it}}}
    that <one p> put [<text k> ]counters on this turn: {such_that: {happened: {counters_put: $it, kind: $k, player: $p}}}
    <who> <past><happens e> this combat: {such_that: {this_combat: $e}}
    <who> <past><happens e> or <happens f> this turn: {such_that: {any: [{happened: $e}, {happened: $f}]}}
    <who> <not_standing e>: {such_that: {not: $e}}
    for which <condition c>: {such_that: $c}
    <who> <standing d>: {not: {such_that: {not: $d}}}
    <who> <not_standing c>: {not: {such_that: $c}}
    for which it isn't true that <condition c>: {not: {such_that: $c}}
    with {X} in <their> mana cost: x_in_cost
    with a mana ability: with_mana_ability
    without mana abilities: {not: with_mana_ability}
    with no abilities: without_abilities
    that could produce <symbol t or>: {could_make: $t}
    with mana cost <text m>: {costing: $m}
    cast from <zone y>: {cast_from: $y}
    that <past>be*n't cast from <their> owner's hand: {not: {cast_from: hand}}
    cast from anywhere other than your hand: {not: [{cast_from: hand}, {owner: you}]}
    cast from <zone z>: [was_cast, {cast_from: $z}]
    that <past>be* cast: was_cast
    that <past>be*n't cast: {not: was_cast}
    cast using <lower k>: {cast_with: $k}
    that entered from <zone z>: {entered_from: $z}
    that be* the monarch: monarch
    that went to a graveyard: binned
    attacking <one f>: {attacking_at: $f}
    that be* attacking <one f>: {attacking_it: $f}
    blocking <one f>: {blocking_creature: $f}
    blocking <things t>: {blocking_it: $t}
    blocked by <one f>: {blocked_by_creature: $f}
    other than <bearer>: {not: enchanted}
    that be* <bearer>: enchanted
    that be* <this>: self
    that be* you: you
    that be* <things t>: {is: $t}
    cast as <things t>: {cast_card: $t}
    among <values v>: {one_among: $v}
    that be*n't <description f>: {not: $f}

- form: counter_kind
  prints:
    "": any
    "<text k> ": $k

- form: owned_zone
  prints: {graveyard: graveyard, hand: hand, library: library}

- form: zone
  prints: {a graveyard: graveyard, a hand: hand, a library: library, exile: exile, the command zone: command,
    the battlefield: battlefield, the stack: stack}

- form: own_zone
  prints: {your graveyard: graveyard, your hand: hand, exile: exile, the command zone: command}

- form: player_test
  prints:
    <^player p>: {is: $p}
    <as_player><^one f>: $f

# One object or player, as an event names it.
- form: one
  prints:
    <singular>anything: anything
    <singular>the chosen player: {is: chosen}
    <singular><one k> of your choice: [$k*, {is: {choose: $k, in: [battlefield, stack]}}]
    <singular><things t>: {spell_from: $t}
    <singular><things u>: {cast_card: $u}
    <someone>another player: [player, {not: you}]
    <singular>the monarch: [player, monarch]
    <singular>your commander: [commander, {owner: you}]
    <singular>the creature <this> haunts: haunted
    <singular>a spell or ability: {any: [spell, ability]}
    <this>, if it <singular><state f>,: [$f*, self]
    <bearer>, if it <singular><state f>,: [$f*, enchanted]
    <this> or <^things f>: {any: [self, {is: $f}]}
    <this> or <bearer><singular>: {any: [self, enchanted]}
    <this> or another <^filter f>: {any: [self, $f]}

- form: kinds
  prints:
    <plural>your opponents: opponent
    <this>, if it <singular><state f>,: [$f*, self]
    <bearer>, if it <singular><state f>,: [$f*, enchanted]
    <singular><one k> of your choice: [$k*, {is: {choose: $k, in: [battlefield, stack]}}]

- form: comparison
  prints:
    less than <amount n>: {at_most: {minus: [$n, 1]}}
    greater than <amount n>: {at_least: {plus: [$n, 1]}}
    <fixed n> or less: {at_most: $n}
    <fixed n> or greater: {at_least: $n}
    <fixed n>: {equals: $n}
    <fixed m> or <fixed n>: {any: [{equals: $m}, {equals: $n}]}
    less than or equal to <amount n>: {at_most: $n}
    greater than or equal to <amount n>: {at_least: $n}
    equal to <amount n>: {equals: $n}
    between <amount m> and <amount n>: [{at_least: $m}, {at_most: $n}]
    <comparison c or>: {any: $c}
    <comparison c> and <comparison d>: [$c, $d]
    even: even
    odd: {not: even}
    greater than <amount m>: {not: {at_most: $m}}
    less than <amount m>: {not: {at_least: $m}}
    not <comparison c>: {not: $c}

# Before a plural noun.
- form: how_much
  prints:
    "no": {equals: 0}
    more than <words n>: {at_least: {plus: [$n, 1]}}
    fewer than <words n>: {at_most: {minus: [$n, 1]}}
    <words n> or more: {at_least: $n}
    <words n> or fewer: {at_most: $n}
    exactly <words n>: {equals: $n}
    more than <words m>: {not: {at_most: $m}}
    between <words m> and <words n>: [{at_least: $m}, {at_most: $n}]

# Before "life", "damage" or "mana".
- form: how_large
  prints:
    <fixed n> or more: {at_least: $n}
    <fixed n> or less: {at_most: $n}
    exactly <fixed n>: {equals: $n}

# An adjective that the filter has after its noun.
- form: afterword
  prints:
    that be*n't (a token|tokens): {not: token}
    that be*n't <description f>: {not: {+: $f, subtype: $_}}
    that be* one or more colors: {not: colorless}
    that be*n't a <card_type t><only_singular>: {not: $t}
    that be* <color c>: {color: $c}
    that be* enchanted: {bearing: {subtype: Aura}}
    that be* equipped: {bearing: {subtype: Equipment}}
