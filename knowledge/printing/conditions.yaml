# Conditions. A `fact` is tried first, then what a player's `standing` can say, then a `claim`, which says anything.
- version: 2

- form: fact
  prints:
    damage is prevented this way: {number: {that: prevented}, is: {at_least: 1}}
    each player <someone><^candidate><standing c>: {not: {exists: {each: [player, {not: {such_that: $c}}]}}}
    <one f> was put into a graveyard this way: {exists: {those: {that: $_}, which: [$f*, binned]}}
    it was put into a graveyard this way: {exists: {those: {that: $_}, which: binned}}
    at least one <like t><filter f> was <done t> this way: {exists: {those: $t, which: $f}}
    a <singular><called t> was <done t> this way: {exists: $t}
    no <like t><filter f> was <done t> this way: {not: {exists: {those: $t, which: $f}}}
    no <singular><called t> was <done t> this way: {not: {exists: $t}}
    <how_much n> <like t><filters f> were <done t> this way: {number: {count: {those: $t, which: $f}}, is: $n}
    excess damage was dealt this way: {number: {excess_damage: {that: $_}}, is: {at_least: 1}}
    <things t> was kicked twice: {check: $t, is: {such_that: {number: {times_kicked: {that: candidate}}, is: {at_least: 2}}}}
    you've been attacked this step: [{during: attackers}, {this_combat: {attacks: anything, to: you}}]
    you haven't cast <one f> from your hand this turn: {not: {happened: {cast: [$f*, {owner: you}], from: hand, player: you}}}
    it isn't the first card that player draws in their draw step: {not: first_draw_of_draw_step}
    <things t> has a single target: {number: {times_targeted: $t}, is: {equals: 1}}
    X isn't 0: {number: X, is: {at_least: 1}}
    <like t><one f> <past><singular>be* <done t> this way: {check: $t, is: $f}
    there is no monarch: {not: {exists: {each: [player, monarch]}}}
    an opponent <someone><^candidate><standing c>: {exists: {each: [opponent, {such_that: $c}]}}
    a player <someone><^candidate><standing c>: {exists: {each: [player, {such_that: $c}]}}
    no opponent <someone><^candidate><standing c>: {not: {exists: {each: [opponent, {such_that: $c}]}}}
    your opponents control <one f>: {exists: {each: [$f*, {controller: opponent}]}}
    your opponents control no <filters f>: {not: {exists: {each: [$f*, {controller: opponent}]}}}
    your opponents control <how_much n> <either f>: {number: {count: {each: [$f*, {controller: opponent}]}}, is: $n}
    there is <one f> in your graveyard: {number: {count: {each: $f, in: graveyard, of: you}}, is: {at_least: 1}}
    there are <how_much n> <counted_kinds f> in your graveyard: {number: {count: {each: $f, in: graveyard, of: you}}, is: $n}
    you have <how_much n> opponents: {number: {count: {each: opponent}}, is: $n}
    you have a full party: {number: party, is: {equals: 4}}
    you own <this>: {check: self, is: {owner: you}}
    you have max speed: {number: speed, is: {at_least: 4}}
    the gift was promised: {check: self, is: {cast_with: gift}}
    the gift wasn't promised: {check: self, is: {not: {cast_with: gift}}}
    <its_own> additional cost was paid: {check: self, is: {cast_with: additional}}
    <its_own> alternative cost was paid: {check: self, is: {cast_with: alternative}}
    <its_own> own alternative cost was paid: {check: self, is: cast_for_own_offer}
    <its_own> own alternative cost wasn't paid: {check: self, is: {not: cast_for_own_offer}}
    <its_own> <paid_keyword k> cost was paid: {check: self, is: {cast_with: $k}}
    tribute wasn't paid: {check: self, is: {not: {marked: paid tribute}}}
    you cast <things t>: {check: $t, is: was_cast}
    you cast <things t> from your hand: {check: $t, is: {cast_from: hand}}
    you cast <things u> from your hand: {check: $u, is: [{cast_from: hand}, {owner: you}]}
    you didn't cast <things t> from your hand: {check: $t, is: {not: {cast_from: hand}}}
    <this> is paired with another creature: {check: self, is: paired}
    <values v> was chosen: {check: chosen, is: {one_among: $v}}
    <symbol c> was spent to cast <things t>: {number: {mana_spent: $t, type: $c}, is: {at_least: 1}}
    at least <words n> <color c> mana was spent to cast <things t>: {number: {mana_spent: $t, type: $c}, is: {at_least: $n}}
    <how_much n> mana was spent to cast <things t>: {number: {mana_spent: $t}, is: $n}
    mana from <one f> was spent to cast <things t>: {number: {mana_from: $f, spent_on: $t}, is: {at_least: 1}}
    it's your turn: {turn_of: you}
    it's not your turn: {not: {turn_of: you}}
    it's <owners p> turn: {turn_of: $p}
    it's not <owners p> turn: {not: {turn_of: $p}}
    it's your main phase: [{turn_of: you}, {during: [main, main 2]}]
    it's combat: {during: [combat, attackers, blockers, damage, end of combat]}
    it's the <step s or>: {during: $s}
    it's night: night
    it's day: day
    it's neither day nor night: [{not: day}, {not: night}]
    you've completed a dungeon: completed_dungeon
    you don't have the city's blessing: {not: citys_blessing}
    it isn't a mana ability: {not: of_mana_ability}
    this is the <ordinal n> time this ability has resolved this turn: {number: times_resolved, is: {equals: $n}}
    this ability has been activated <how_much n> times this turn: {number: times_activated, is: $n}
    no spells were cast last turn: {number: {last_turn: {cast: spell}}, is: {equals: 0}}
    no creatures attacked this turn: {not: {happened: {attacks: creature}}}
    you descended this turn: {happened: {moves: [permanent_card, {owner: you}], to: graveyard}}
    <one f> died under your control this turn: {happened: {dies: [$f*, {controller: you}]}}
    <one f> left the battlefield under your control this turn: {happened: {leaves: [$f*, {controller: you}]}}
    <one f> entered under your control this turn: {happened: {enters: [$f*, {controller: you}]}}
    <how_much n> <filters f> entered under your control this turn: {number: {occurrences: {enters: [$f*, {controller: you}]}}, is: $n}
    <one f> died this turn: {number: {occurrences: {dies: $f}}, is: {at_least: 1}}
    <how_much n> <filters f> died this turn: {number: {occurrences: {dies: $f}}, is: $n}
    your library has no cards in it: {not: {exists: {each: card, in: library, of: you}}}
    you do: {did: $_}
    you don't: {not: {did: $_}}
    <^subject t> attacked or blocked this combat: {any: [{this_combat: {attacks: $t}}, {this_combat: {blocks: $t}}]}
    <^subject t> be* attacking alone: [{check: $t, is: attacking}, {number: {count: {each: attacking}}, is: {equals: 1}}]
    it was the <ordinal n> spell you cast this turn:
      {happened: {cast: spell, player: you, nth: {equals: $n}, provided: {check: {that: object}, is: self}}}
    a spell was warped this turn: {happened: {cast: [spell, {cast_with: warp}]}}
    <^subject t> <like t><state f>: {check: $t, is: $f}

- form: its_own
  prints: {"<this>'s": $_}

- form: paid_keyword
  prints: {madness: madness, surge: surge, prowl: prowl, spectacle: spectacle, evoke: evoke, dash: dash, blitz: blitz,
    emerge: emerge, sneak: sneak, freerunning: freerunning, mayhem: mayhem, warp: warp}

- form: standing
  prints:
    control* <one f> or <one g>: {any: [{exists: {each: [$f*, {controller: $it}]}}, {exists: {each: [$g*, {controller: $it}]}}]}
    control* <one f> and <one g>: [{exists: {each: [$f*, {controller: $it}]}}, {exists: {each: [$g*, {controller: $it}]}}]
    control* your commander: {exists: {each: [commander, {owner: you}, {controller: $it}]}}
    control* <one f>: {exists: {each: [$f*, {controller: $it}]}}
    control* <one g>: {exists: {each: $g, of: $it}}
    control* no <either f>: {not: {exists: {each: [$f*, {controller: $it}]}}}
    control* no <either g>: {not: {exists: {each: $g, of: $it}}}
    control* more <filters f> than you: {number: {count: {each: $f, of: $it}}, is: {at_least: {plus: [{count: {each: $f, of: you}}, 1]}}}
    control* <one h>: {number: {count: {each: [$h*, {controller: $it}]}}, is: {at_least: 1}}
    control* <how_much n> other <filters f>: {number: {count: {each: [$f, {not: self}, {controller: $it}]}}, is: $n}
    control* <how_much n> <counted_kinds f>: {number: {count: {each: [$f*, {controller: $it}]}}, is: $n}
    control* <how_much n> <counted_kinds g>: {number: {count: {each: $g, of: $it}}, is: $n}
    control* <how_much n> <filters f> with different powers: {number: {distinct: powers, among: {each: [$f*, {controller: $it}]}}, is: $n}
    control* creatures with total power <comparison n>: {number: {power: {each: [creature, {controller: $it}]}}, is: $n}
    have* more life than you: {number: {life: $it}, is: {at_least: {plus: [{life: you}, 1]}}}
    have* <how_large n> life: {number: {life: $it}, is: $n}
    have* more cards in hand than you: {number: {count: {each: card, in: hand, of: $it}}, is: {at_least: {plus: [{count: {each: card, in: hand, of: you}}, 1]}}}
    have* a card in hand: {number: {count: {each: card, in: hand, of: $it}}, is: {at_least: 1}}
    have* <how_much n> cards in hand: {number: {count: {each: card, in: hand, of: $it}}, is: $n}
    have* <how_much n> <filters f> in <their> <owned_zone z>: {number: {count: {each: $f, in: $z, of: $it}}, is: $n}
    have* <how_much n> <text k> counters: {number: {counters: $k, of: $it}, is: $n}
    gained <how_large n> life this turn: {number: {total: {gains_life: $it}}, is: $n}
    lost <how_large n> life this turn: {number: {total: {loses_life: $it}}, is: $n}
    <past>be* dealt <how_large n> damage this turn: {number: {total: {dealt_damage: $it}}, is: $n}
    have* cast another <filter f> this turn: {happened: {cast: [$f*, {not: self}], player: $it}}
    have* cast <one f> this turn: {number: {occurrences: {cast: $f, player: $it}}, is: {at_least: 1}}
    have* cast <how_much n> <filters f> this turn: {number: {occurrences: {cast: $f, player: $it}}, is: $n}
    have*n't cast <one f> this turn: {not: {happened: {cast: $f, player: $it}}}
    have* drawn <how_much n> cards this turn: {number: {occurrences: {draws: $it}}, is: $n}
    sacrificed <how_much n> <filters f> this turn: {number: {occurrences: {sacrificed: $f, player: $it}}, is: $n}
    attacked with <how_much n> <filters f> this turn: {number: {different: {attacks: [$f*, {controller: $it}]}}, is: $n}
    cast <how_much n> spells last turn: {number: {last_turn: {cast: spell, player: $it}}, is: $n}
    lost life last turn: {number: {last_turn: {loses_life: $it}}, is: {at_least: 1}}
    gained or lost life this turn: {any: [{happened: {gains_life: $it}}, {happened: {loses_life: $it}}]}
    didn't attack with a creature this turn: {not: {happened: {declares_attack: $it}}}
    <past><does e> this turn: {happened: $e}
    <past><happens e> this turn: {happened: $e}
    <didnt><happens e> this turn: {not: {happened: $e}}
    <state f>: {check: $it, is: $f}

- form: claim
  prints:
    <condition c or>: {any: $c}
    there is a <singular><members t>: {exists: {+: $t, each: $_}}
    there are no <plural><members t>: {not: {exists: {+: $t, each: $_}}}
    <words n> or more cards have been exiled with <this>: {number: {ever_exiled_with: self}, is: {at_least: $n}}
    a card is exiled with <this>: {exists: {exiled_with: self}}
    a spell was cast this way<were_cast t>: {exists: $t}
    no spell was cast this way<were_cast t>: {not: {exists: $t}}
    there is such a <label_of t><singular><called t>: {exists: $t}
    there is no such <label_of t><singular><called t>: {not: {exists: $t}}
    <as_card><one f> is exiled with <this>: {exists: {those: {exiled_with: self}, which: $f}}
    no <as_card><filter f> is exiled with <this>: {not: {exists: {those: {exiled_with: self}, which: $f}}}
    there is any of <things t>: {exists: $t}
    <group t> have total power <comparison c>: {number: {power: {+: $t, each: $_}}, is: $c}
    there is a <singular><counted n>: {number: $n, is: {at_least: 1}}
    there is exactly one <singular><counted n>: {number: $n, is: {equals: 1}}
    there are <how_much c> <plural><called t> <done t> this way: {number: {count: $t}, is: $c}
    there are <how_much c> of <label_of t><things t>: {number: {count: $t}, is: $c}
    there are <how_much c> <plural><counted n>: {number: $n, is: $c}
    <amount n> is <comparison c>: {number: $n, is: $c}
    <past><events e> this turn: {happened: $e}
    <past><events e> this combat: {this_combat: $e}
    <none_did e> this turn: {not: {happened: $e}}
    <didnt><events e> this turn: {not: {happened: $e}}
    <^subject t> <negated f>: {not: {check: $t, is: $f}}
    <amount n> isn't <comparison c>: {not: {number: $n, is: $c}}
    it isn't true that <condition c>: {not: $c}

- form: negated
  prints:
    be*n't <adjective f>: $f
    be*n't <adjective f or>: {any: $f}
    be*n't a <noun f>: $f
    do*n't have a nonbasic land type: {subtype: {except: basic_land_types, from: all_land_types}}

# What something is, as a test.
- form: state
  prints:
    be*n't owned by <one p>: {not: {owner: $p}}
    be* on the battlefield: {in: battlefield}
    be* on the stack: {in: stack}
    be* exiled<in_exile>: {in: exile}
    be* in your graveyard<in_graveyard>: [{in: graveyard}, {owner: you}]
    be* in <zone z or>: {in: $z}
    remain* on the battlefield under your control: [{in: battlefield}, {controller: you}]
    be* controlled by <one p>: {controller: $p}
    be* owned by <one p>: {owner: $p}
    be* the monarch: monarch
    be* poisoned: {has_counter: poison}
    be* attached to <one f>: {attached_to: $f}
    have* a <counter_kind k>counter on <them>: {has_counter: $k}
    have* no <counter_kind k>counters on <them>: {not: {has_counter: $k}}
    have* <how_much n> <counter_kind k>counters on <them>: {such_that: {number: {counters: $k, of: {that: candidate}}, is: $n}}
    have* <lower k>: {has: $k}
    do*n't have <lower k>: {not: {has: $k}}
    have* mana value <comparison c>: {mana_value: $c}
    be* <fixed p>/<fixed t>: [{power: {equals: $p}}, {toughness: {equals: $t}}]
    <state f> or <state g>: {any: [{+: $f, power: $_}, $g]}
    <state h> or <state g>: {any: [{+: $h, entered_from: $_}, $g]}
    have* power <comparison c>: {power: $c}
    have* toughness <comparison c>: {toughness: $c}
    target* <one f>: {targeting: $f}
    was kicked: {cast_with: kicker}
    wasn't kicked: {not: {cast_with: kicker}}
    was kicked with its <text m> kicker: {kicked_with: $m}
    was bargained: {cast_with: bargain}
    was foretold: {cast_with: foretold}
    escaped: {cast_with: escape}
    didn't escape: {not: {cast_with: escape}}
    was cast using <lower k>: {cast_with: $k}
    was cast: was_cast
    wasn't cast: {not: was_cast}
    was cast from <zone z>: {cast_from: $z}
    entered from <zone z>: {entered_from: $z}
    share* a creature type with <things t>: {subtype: {creature_types_of: $t}}
    share* a card type with <things t>: {type: {card_types_of: $t}}
    be* attacking <one f>: {attacking_it: $f}
    share* a color with <one f>: {color: {colors_of: {each: $f}}}
    share* a color with <things t>: {color: {colors_of: $t}}
    be* protected by <one p>: {protected_by: $p}
    wasn't cast from <zone z>: {not: {cast_from: $z}}
    be*n't attacking <one f>: {not: {attacking_at: $f}}
    have* a nonbasic land type: {subtype: {except: basic_land_types, from: all_land_types}}
    <^candidate><standing c>: {such_that: $c}

- form: being
  prints:
    be*n't <description f>: {not: $f}
    be* <description f>: $f

# When something holds, or may be done.
- form: time
  prints:
    during your turn: {turn_of: you}
    during an opponent's turn: {turn_of: opponent}
    during turns other than yours: {not: {turn_of: you}}
    during their turn: {turn_of: {is: {that: player}}}
    during your main phase: [{turn_of: you}, {during: [main, main 2]}]
    during combat: {during: [combat, attackers, blockers, damage, end of combat]}
    during your turn, before attackers are declared: [{turn_of: you}, {during: [upkeep, draw, main, combat]}, first_combat]
    during combat on <owners p> turn: [{turn_of: $p}, {during: [combat, attackers, blockers, damage, end of combat]}]
    during combat before blockers are declared: {during: [combat, attackers]}
    during combat after blockers are declared: [{during: [blockers, damage, end of combat]}, blocks_not_skipped]
    before attackers are declared: [{during: [upkeep, draw, main, combat]}, first_combat]
    before blockers are declared: [{during: [upkeep, draw, main, combat, attackers]}, first_combat]
    before the combat damage step: [{during: [upkeep, draw, main, combat, attackers, blockers]}, first_combat]
    during <owners p> <step s or>: [{turn_of: $p}, {during: $s}]
    during the <step s or>: {during: $s}

- form: step
  prints: {upkeep: upkeep, first main phase: main, postcombat main phase: main 2, declare attackers step: attackers,
    declare blockers step: blockers, beginning of combat step: combat, combat damage step: damage}

- form: limit
  prints:
    as a sorcery: as_sorcery
    as an instant: as_instant
    once: once
    once each turn: {times_a_turn: 1}
    twice each turn: {times_a_turn: 2}
    <words n> times each turn: {times_a_turn: $n}
    <time c>: {if: $c}
    if <condition c>: {if: $c}
    in a way that is not understood[ ("<verbatim t>")]: {unread: $_, text: $t}

- form: limits
  prints:
    with X equal to <amount n>: {x_is: $n}
    only <limit l> and <limits m>: [$m*, $l]
    only <limit l>: $l

- form: duration
  prints:
    until <this> is cast from exile: {no_longer: {not: {happened: {cast: {cast_card: self}, from: exile}}}}
    until end of turn: end_of_turn
    until end of combat: end_of_combat
    until <this> leaves the battlefield: {no_longer: {any: [{check: self, is: {in: battlefield}}, {is_phased_out: self}]}}
    for as long as you control <things t>: {no_longer: {check: $t, is: [{in: battlefield}, {controller: you}]}}
    for as long as <^things t> remain* on the battlefield: {no_longer: {check: $t, is: {in: battlefield}}}
    for as long as <^things t> remain* tapped: {no_longer: {check: $t, is: tapped}}
    for as long as <condition c>: {no_longer: $c}
    through <whose p> next untap step: {next_untap: $p}
    during <whose p> next turn: {next_turn_of: $p}
    until <whose p> next untap step: {untap_step_of: $p}

# The same, after "can't" and the like.
- form: span
  prints:
    this turn: end_of_turn
    this combat: end_of_combat
    <duration d>: $d

- form: not_standing
  prints:
    do*n't control <one f>: {exists: {each: $f, of: $it}}
    <didnt><happens e> this turn: {happened: $e}
    didn't <verb t> <like t><one f> this way: {exists: {those: {those: $t, which: {owner: $it}}, which: $f}}
    didn't <verb t> <like t><one g> this way: {exists: {those: {those: $t, which: {controller: $it}}, which: $g}}
    <didnt><happens e> this combat: {this_combat: $e}
    be*n't <how_much n> colors: {number: {distinct: colors, among: $it}, is: $n}
    do*n't <bare><standing c>: $c
