# What a trigger, a replacement effect or a prohibition watches for.
- version: 2

- form: moments
  prints:
    at the beginning of each of your main phases: [{step: main, player: you}, {step: main 2, player: you}]

- form: moment
  prints:
    at the beginning of combat on <turns p> turn: {step: combat, player: $p}
    at the beginning of each combat: {step: combat}
    at end of combat[ on <turns p> turn]: {step: end of combat, player: $p}
    at the beginning of <turns p> <step s>: {step: $s, player: $p}
    at the beginning of each <step s>: {step: $s}
    <moment e><proviso_of n>: {+: $e, nth: $n}
    <moment e> while <condition c>: {+: $e, provided: $c}
    when <events e>: $e

- form: proviso_of
  prints: {" for the first time each turn": {equals: 1}}

- form: turns
  prints:
    each opponent's: opponent
    each player's: player
    each other player's: [player, {not: you}]
    <whose p>: {is: $p}
    enchanted player's: enchanted
    <owners p>: $p

# When a delayed trigger triggers.
- form: later
  prints:
    at end of combat: {step: end of combat}
    at the beginning of the next <step s>: {step: $s}
    at the beginning of <owners p> next <step s>: {step: $s, player: $p}
    at the beginning of your next main phase: [{step: main, player: you}, {step: main 2, player: you}]

# These take "when", as they happen to an object once.
- set: happens once
  has: [{enters: self}, {dies: self}, {leaves: self}, {cast: self, player: you}, {cycled: self, player: you},
    {turned_face_up: self}, {dies: enchanted}, {moves: self, to: graveyard}, {exploits: self, other: creature}]

- form: event
  prints:
    a spell or ability an opponent controls causes you to discard <batch f>: {discarded: $f, player: you, source: {controller: opponent}}
    an instant or sorcery spell you control that targets only a single creature deals damage to that creature:
      deals_damage: [{any: [instant, sorcery]}, spell, {controller: you}, {targeting: creature}, {such_that: {number: {count: {targets_of: {that: candidate}}}, is: {equals: 1}}}]
      to: {is: {those: {targets_of: {that: object}}, which: creature}}
    <things t> dies under your control: {dies: [{is: $t}, {controller: you}]}
    you cast a spell during your turn other than your first spell that turn: {cast: spell, player: you, nth: {at_least: 2}, provided: {turn_of: you}}
    a spell or ability an opponent controls causes <one f> to be put into your graveyard from the battlefield:
      {dies: [$f*, {owner: you}], provided: {resolving_for: opponent}}
    a spell or ability you control counters a spell: {countered: spell, player: you}
    <one f> transforms into <text n>: {transforms: [$f, {named: $n}]}
    you attack with <one f>: {attacks: $f, player: you}
    you get one or more {E}: {counters_put: you, kind: energy}
    <^one p> draw* a card except the first one <they> draw in each of <their> draw steps: {draws: $p, provided: {not: first_draw_of_draw_step}}
    an effect <singular>create* one or more <filters f> under <owners p> control: {created: $f, player: $p, by_effect: yes}
    an effect <singular>create* one or more <filters f>: {created: $f, by_effect: yes}
    an effect <singular>put* one or more [<text k> ]counters on <one f>: {counters_put: $f, kind: $k, by_effect: yes}
    <^one f> be* tapped for mana of the chosen color: {tapped_for_mana: $f, type: chosen}
    something that is not understood happens[ ("<verbatim t>")]: {unread: $_, text: $t, +: $_}
    <owners p> <step s> <singular>begin*: {step: $s, player: $p}
    the <step s> <singular>begin*: {step: $s}
    the Ring tempts you: {is_tempted: you}
    <this> and at least <words n> other creatures attack: {attacks: self, provided: {number: {count: {each: [another, attacking, creature]}}, is: {at_least: $n}}}
    <this> attacks while saddled: {attacks: self, provided: {check: self, is: {marked: saddled}}}
    you expend <fixed n>: {cast: spell, player: you, provided: [{number: {mana_spent: {spells_of: {that: player}}}, is: {at_least: $n}}, $_]}
    the last <text k> counter is removed from <this>: {counters_removed: self, kind: $k, provided: {check: self, is: {not: {has_counter: $k}}}}
    <^batch f> be* put into <owners p> graveyard from the battlefield: {dies: [$f*, {owner: $p}]}
    <^batch f> leave* <owners p> graveyard: {moves: [$f*, {owner: $p}], from: graveyard}
    <^batch f> be* put into <owners p> graveyard from <origin z?>: {moves: [$f*, {owner: $p}], to: graveyard, from: $z}
    <^batch f> enter* from your graveyard: {enters: [$f*, {owner: you}], from: graveyard}
    one or more [<text k> ]counters <plural>be* put on <one f>: {counters_put: $f, kind: $k}
    the <ordinal n> <text k> counter <singular>be* put on <one f>: {counter_put: $f, kind: $k, place: {equals: $n}}
    a [<text k> ]counter <singular>be* put on <one f>: {counter_put: $f, kind: $k}
    one or more [<text k> ]counters <plural>be* removed from <one f>: {counters_removed: $f, kind: $k}
    a [<text k> ]counter <singular>be* removed from <one f>: {counter_removed: $f, kind: $k}
    "[<combat c>]damage <singular>be* dealt[ to <one t>]": {deals_damage: anything, to: $t, combat: $c}
    an ability of <one f> <singular>be* activated: {activated: $f}
    day becomes night or night becomes day: {day_turns: anything}

- form: origin
  prints:
    your <owned_zone z>: $z
    <zone z>: $z
    anywhere: $_

- form: combat
  prints: {"combat ": yes, "noncombat ": no}

- form: proviso
  prints:
    " <time c>": {provided: $c}
    " while <condition c>": {provided: $c}
    " for the first time each turn": {nth: {equals: 1}}
    " for the <ordinal n> time each turn": {nth: {equals: $n}}
    " more than <words n> time<s> each turn": {nth: {at_least: {plus: [$n, 1]}}}
    " for a time this turn whose number is <test c>": {nth: $c}
    " because of <one p>": {player: $p}
    " (once for them all)": {together: yes}
    ", <limits l>": {only: $l}

# Said of the event's object.
- form: happens
  prints:
    exploit* <one f>: {exploits: $it, other: $f}
    crew* <one f>: {crews: $it, other: $f}
    untap* during its controller's untap step: {becomes_untapped: $it, in_untap_step: yes}
    be* tapped for <symbol t>: {tapped_for_mana: $it, type: $t}
    draw* one or more cards: {draws_cards: $it}
    roll* a <comparison n>: {rolls: $it, amount: $n}
    attack* with other creatures: {attacks: $it, alone: no}
    enter*[ from <zone z>]: {enters: $it, from: $z}
    die*<mortal>: {dies: $it}
    be* put into a graveyard from the battlefield: {dies: $it}
    leave* the battlefield: {leaves: $it}
    enter* from <zone y>: {moves: $it, to: battlefield, from: $y}
    be* put into <zone t> from <zone z>: {moves: $it, to: $t, from: $z}
    be* put into <zone t> from anywhere: {moves: $it, to: $t}
    leave* <zone z>: {moves: $it, from: $z}
    attack* alone: {attacks: $it, alone: yes}
    attack*[ <one t>]: {attacks: $it, to: $t}
    attack* and be*n't blocked: {unblocked: $it}
    block* or become* blocked by <batch f>: [{blocks_creature: $it, other: $f}, {blocked_by: $it, other: $f}]
    block*: {blocks: $it}
    block* <as_creature><batch f>: {blocks_creature: $it, other: $f}
    become* blocked: {becomes_blocked: $it}
    become* blocked by <as_creature><batch f>: {blocked_by: $it, other: $f}
    deal* [<how_large n> ][<combat c>]damage: {deals_total_damage: $it, combat: $c, amount: $n}
    deal* [<combat c>]damage to <some t>: {deals_damage: $it, to: $t, combat: $c, together: yes}
    deal* [<how_large n> ][<combat c>]damage[ to <one t>]: {deals_damage: $it, to: $t, combat: $c, amount: $n}
    be* dealt [<how_large n> ][<combat c>]damage: {dealt_damage: $it, combat: $c, amount: $n}
    be* dealt excess [<combat c>]damage: {dealt_excess_damage: $it, combat: $c}
    become* tapped: {becomes_tapped: $it}
    become* untapped: {becomes_untapped: $it}
    become* the target of <as_spell_or_ability><one f>: {targeted: $it, source: $f}
    become* the target of a spell or ability: {targeted: $it}
    be* turned face up: {turned_face_up: $it}
    transform*: {transforms: $it}
    become* attached[ to <as_permanent><one f>]: {attached: $it, to: $f}
    become* <lower m>: {becomes_marked: $it, mark: $m}
    be* countered: {countered: $it}
    be* sacrificed: {sacrificed: $it}
    be* destroyed: {destroyed: $it}
    be* discarded: {discarded: $it}
    be* milled: {milled: $it}
    be* created: {created: $it}
    be* regenerated: {regenerates: $it}
    be* cast[ from <zone z>]: {cast: $it, from: $z}
    be* played[ from <zone z>]: {played: $it, from: $z}
    be* tapped for mana: {tapped_for_mana: $it}
    be* tapped for <how_much n> mana: {tapped_for_mana: $it, amount: $n}
    gain* life: {gains_life: $it}
    lose* life: {loses_life: $it}
    draw* <their> <ordinal n> card each turn: {draws: $it, nth: {equals: $n}}
    draw* more than <words n> card<s> each turn: {draws: $it, nth: {at_least: {plus: [$n, 1]}}}
    draw* a card: {draws: $it}
    attack* with <how_much n> <filters f>: {declares_attack: $it, provided: {number: {count: {each: [$f*, attacking]}}, is: $n}}
    attack*[ with <how_much n> creatures]: {declares_attack: $it, amount: $n}
    attack* <one t>[ with <how_much n> creatures]: {declares_attack_on: $it, to: $t, amount: $n}
    scry*: {scries: $it}
    surveil*: {surveils: $it}
    search* <their> library: {searches: $it, own: yes}
    search* a library: {searches: $it}
    lose* the game: {loses_game: $it}
    win* the game: {wins_game: $it}
    commit* a crime: {commits_crime: $it}
    be* exerted: {exerted: $it}
    explore*: {explores: $it}
    roll* a die: {rolls: $it}

# Said of the event's player.
- form: does
  prints:
    cast* <this_spell>: {cast: self, player: $it}
    cycle* this card: {cycled: self, player: $it}
    cast* or copy* <batch f>: [{cast: $f, player: $it}, {copied: $f, player: $it}]
    cast* <their> <ordinal n> <filter f> <time c>: {cast: $f, player: $it, nth: {equals: $n}, provided: $c}
    cast* <their> <ordinal n> <filter f> each turn: {cast: $f, player: $it, nth: {equals: $n}}
    cast* more than <words n> <filter f><s> each turn: {cast: $f, player: $it, nth: {at_least: {plus: [$n, 1]}}}
    cast* <one f> from anywhere other than <their> hand: {cast: [$f*, {not: {cast_from: hand}}], player: $it}
    cast* <one g> from anywhere other than <their> hand: {cast: [$g*, {not: [{cast_from: hand}, {owner: $it}]}], player: $it}
    cast* <as_spell><batch f> from <their> <owned_zone z>: {cast: $f, player: $it, from: $z}
    cast* <as_spell><batch f>[ from <zone z>]: {cast: $f, player: $it, from: $z}
    play* <as_land><batch f>[ from <zone z>]: {played: $f, player: $it, from: $z}
    copy* <batch f>: {copied: $f, player: $it}
    discard* <batch f>: {discarded: $f, player: $it}
    cycle* <batch f>: {cycled: $f, player: $it}
    sacrifice* <batch f>: {sacrificed: $f, player: $it}
    mill* <batch f>: {milled: $f, player: $it}
    create* <batch f>: {created: $f, player: $it}
    exert* <batch f>: {exerted: $f, player: $it}
    put* <batch f> onto the battlefield: {enters: $f, player: $it}
    put* one or more [<text k> ]counters on <one f>: {counters_put: $f, kind: $k, player: $it}
    put* a [<text k> ]counter on <one f>: {counter_put: $f, kind: $k, player: $it}
    tap* <one f> for <symbol t>: {tapped_for_mana: $f, player: $it, type: $t}
    tap* <one f> for mana: {tapped_for_mana: $f, player: $it}
    tap* an untapped <filter f>: {becomes_tapped: $f, player: $it}
    foretell* a card: {takes_action: anything, keyword: foretell, player: $it}
    activate* a [<lower k> ][<yes l>loyalty ]ability<of_source f>[<nonmana m>]: {activated: $f, player: $it, keyword: $k, loyalty: $l, mana_ability: $m}

- form: of_source
  prints:
    "": anything
    " of <one f>": $f

- form: nonmana
  prints: {" that isn't a mana ability": no, " that is a mana ability": yes}

- form: "yes"
  prints: {"": yes}
