# What a player does (`action`), what an object does (`predicate`), and whole clauses.
- version: 2

- form: clause
  prints:
    <things t> endures <digits n>: {endure: $t, amount: $n}
    clash with an opponent. If you win, <steps a>[. Otherwise, <steps b>]: [{clash: yes, as: $l}, {if: {did: $l}, then: $a, else: $b}]
    you draw <short_count m> card<s> and you lose <fixed n> life: [{draw: $m}, {lose_life: $n}]
    <^player p> reveal* their hand. You choose <one f> from it. That player discards that card:
      - {note: {+: $p, as: $l}}
      - {reveal: {each: card, in: hand, of: {that: $l}}, by: {that: $l}}
      - {note: {choose: $f, in: hand, of: {that: $l}}, as: $m}
      - {discard: {that: $m}, by: {that: $l}}
    <^player p> reveal* their hand. You choose <one f> from it. Exile that card:
      - {note: {+: $p, as: $l}}
      - {reveal: {each: card, in: hand, of: {that: $l}}, by: {that: $l}}
      - {exile: {choose: $f, in: hand, of: {that: $l}}}
    <one_clause a>. When you do, if <condition c>, <sentences b>: [{+: $a, as: $l}, {if: {did: $l}, then: {if: $c, then: {trigger: {if: $c, then: $b}}}}]
    <one_clause a>. When you do, <sentences b>: [{+: $a, as: $l}, {if: {did: $l}, then: {trigger: $b}}]
    when you <verb t> <one f> this way, <sentences a>: {trigger: $a, for: {those: $t, which: $f}}
    when you <verb t> one or more <filters f> this way, <sentences a>: {if: {check: $t, is: $f}, then: {trigger: $a}}
    <this> deals <much m> damage to <things t>. If <condition c>, <this> deals <much n> damage instead: {damage: {if: $c, then: $n, else: $m}, to: $t, from: self}
    create <count m> <token t>. If <condition c>, create <count n> of those tokens instead: {create: $t, count: {if: $c, then: $n, else: $m}}
    <sentences a>. If <this>'s cleave cost was paid, instead <sentences b>: {modes: [{do: [$a*, {brackets: kept}]}, {do: [$b*, {brackets: left out}]}]}
    an opponent separates those cards into two piles. Put one pile into your hand and the other into your graveyard: {split_and_take: {unmoved: $_}}
    after this main phase, there is an additional combat phase followed by an additional main phase: {extra_phases: [combat, main 2]}
    for each color among <group t>, add one mana of that color: {add: {each_type: {colors_of: $t}}}
    <spree a>: {modes: {do: $a}, count: any, at_least: 1}
    "<mode_count m><where> —\n<modes d>": {modes: $d, +: $m}
    "additional cost: <costs c>": {mode_cost: $c}
    <one_clause a> unless <^actor p> <actions c>. If <they> do, <steps t>: {pay: $c, by: {+: $p}, then: $t, else: $a}
    <^actor p?> may <bare><actions c>. When <they> do, <sentences t>: {pay: $c, by: $p, then: {trigger: $t}}
    <^actor p?> may <bare><actions a>. When <they> do, <sentences t>: {may: $a, by: $p, then: {trigger: $t}}
    <^actor p?> may <bare><actions a>. Do this only once each turn: {may: $a, by: $p, then: once_this_turn}
    <^player p> <actions a> unless they <plural><actions c>: {pay: $c, by: $p, else: {+: $a, by: actor}}
    <one_clause a> unless <^actor p?> <actions c>: {pay: $c, by: $p, else: $a}
    <^actor p?> may <bare><actions c>[. If <they> do, <steps t>][. If <they> don't, <steps e>]: {pay: $c, by: $p, then: $t, else: $e}
    <^actor p?> may <bare><actions a>[. If <they> do, <steps t>][. If <they> don't, <steps e>]: {may: $a, by: $p, then: $t, else: $e}
    <one_clause a> unless <condition c>: {if: {not: {+: $c, number: $_}}, then: $a}
    "do the following <repeats n><compound a>: <steps a>": {repeat: $n, do: $a}
    if you search your library this way, shuffle: {if: searched_library, then: shuffle}
    if <condition c>, <steps a>[. Otherwise, <steps b>]: {if: $c, then: $a, else: $b}
    when you do, <sentences a>: {trigger: $a}
    double the number of <text k> counters on <things t>: {for_each: $t, do: {put_counters: $k, on: {that: each}, amount: {counters: $k, of: {that: each}}}}
    <^subject t> deal* damage to itself equal to its power: {for_each: $t, do: {damage: {power: {that: each}}, to: {that: each}, from: {that: each}}}
    for each <rounds t>, <steps a>: {for_each: $t, do: $a}
    flip a coin. If you lose the flip, <steps b>: {flip_coin: [], else: $b}
    flip a coin. If you win the flip, <steps a>[. If you lose the flip, <steps b>]: {flip_coin: $a, else: $b}
    <whose p> life total becomes <amount n>: {set_life: $n, by: $p}
    your life total becomes <amount n>: {set_life: $n}
    the Ring tempts you: ring_tempts
    after this phase, there is an additional combat phase: extra_combat
    there is an additional combat phase after this phase: [{note_amount: combats_to_come, as: $_}, extra_combat]
    it becomes <text d>: {set_daytime: $d}
    do this only once each turn: once_this_turn
    the owner of <lengthy t> puts it on their choice of the top or bottom of their library: {top_or_bottom: $t}
    <its t> owner puts it on their choice of the top or bottom of their library: {top_or_bottom: $t}
    something that is not understood[ ("<verbatim t>")]: {unread: $_, text: $t, +: $_}
    # Effects that are not said of one object.
    <later e>, <afterthought a>: {effect: {whenever: $e, do: {+: $a, if: $_}}, once: yes}
    <one_clause a> <later e>: {effect: {whenever: $e, do: $a}, once: yes}
    <later e>, <steps a>: {effect: {whenever: $e, do: $a}, once: yes}
    when you next cast <one f> this turn, <knowing_cast f><steps a>: {effect: {whenever: {cast: $f, player: you}, do: $a}, until: end_of_turn, once: yes}
    when <events e>[ <span d>], <knowing e><steps a>: {effect: {whenever: {+: $e, dies: {is: $_}}, do: $a}, until: $d, once: yes}
    when <events f>[ <span d>], <knowing f><steps a>: {effect: {whenever: {+: $f, leaves: $_}, do: $a}, until: $d, once: yes}
    "the next time <events e>[ <span d>], <knowing e><steps a>": {effect: {whenever: $e, do: $a}, until: $d, once: yes}

- form: mode_count
  prints:
    choose one or both: {modes: $_, count: 2, at_least: 1}
    choose one or more: {modes: $_, count: any, at_least: 1}
    choose any number: {modes: $_, count: any, at_least: 0}
    choose up to <words n?>: {modes: $_, count: $n, at_least: 0}
    choose one. If <condition c>, you may choose both instead.: {modes: $_, count: {if: $c, then: 2, else: 1}, at_least: 1}
    choose <words n>. You may choose the same mode more than once.: {modes: $_, count: $n, repeats: yes}
    choose one. If <condition c>, choose both instead.: {modes: $_, count: {if: $c, then: 2, else: 1}}
    choose from <words m> to <words n>: {modes: $_, count: $n, at_least: $m}
    choose <words n?>: {modes: $_, count: $n}

- form: afterthought
  prints:
    <one_clause a> unless <condition c>: {if: {not: $c}, then: $a}
    <one_clause a> if <condition c>[. Otherwise, <steps b>]: {if: $c, then: $a, else: $b}
    <sentences i>: $i

# The instructions that a card begins with "you".
- set: said with you
  has: [gain_life, lose_life, emblem, win, lose, become_monarch, take_initiative]

# The verbs that take "you" when they follow another player's in a sentence.
- set: said with you after another
  has: [choose, create, destroy, discard, draw, exile, mill, put, return, sacrifice, scry, search, tap, untap]

# How two instructions that follow each other share a sentence.
- set: joined by then
  has: [[search, shuffle], [move, shuffle], [draw, discard], [discard, draw], [exile, move], [scry, draw], [mill, move]]

- set: joined by and
  has: [[lose_life, gain_life], [reveal, move]]

- form: predicate
  prints:
    deal* damage equal to <their> power to <things t>: {damage: {power: $it}, to: $t, from: $it}
    deal* <much n> damage to (itself|themselves): {damage: $n, to: $it, from: $it}
    deal* <damage a>, <damage b>, and <damage c>: [{+: $a, from: $it, damage: $_}, {+: $b, from: $it, together: yes}, {+: $c, from: $it, together: yes}]
    deal* <damage a> and <damage b>: [{+: $a, from: $it, damage: $_}, {+: $b, from: $it, together: yes}]
    deal* <damage a>: {damage: $_, +: $a, from: $it}
    fight* <things t>: {fight: $it, with: $t}
    fight* each other: {fight_each_other: $it}
    explore*: {explore: $it}
    connive*[ <digits n>]: {connive: $it, count: $n}
    phase* out: {phase_out: $it}
    become* blocked: {become_blocked: $it}
    become* <lower m>: {mark: $it, with: $m}
    gain* your choice of <quoted k or> <duration d>: {gain_one_of: $k, on: $it, until: $d}
    enter* with <count_each n> additional <text k> counter<s> on <them><per n>: {will_enter_with: $k, on: $it, amount: $n}
    do*n't untap during your next untap step: {effect: {cant: {becomes_untapped: $it, in_untap_step: yes, player: you}}, until: {next_untap: you}}
    do*n't untap during (its controller's|their controller's) next untap step: {effect: {cant: {becomes_untapped: $it, in_untap_step: yes}}, until: {next_untap: {controller_of: $it}}}
    attack*[ <one t>] this turn if able: {effect: {must: {attacks: $it, to: $t}}, until: end_of_turn}
    attack* that combat if able: {effect: {must: {attacks: $it, provided: {in_added_combat: $_}}}, until: end_of_turn}
    can't attack[ <one t>] that combat: {effect: {cant: {attacks: $it, to: $t, provided: {in_added_combat: $_}}}, until: end_of_turn}
    block* this turn if able: {effect: {must: {blocks: $it}}, until: end_of_turn}
    block* <one f> this turn if able: {effect: {must: {blocks_creature: $it, other: $f}}, until: end_of_turn}
    must be blocked this turn if able: {effect: {must: {becomes_blocked: $it}}, until: end_of_turn}
    can attack this turn as though <they> didn't have defender: {effect: {attacks_despite_defender: $it}, until: end_of_turn}
    can't be blocked this turn except by <kinds f>: {effect: {cant: {blocked_by: $it, other: {not: $f}}}, until: end_of_turn}
    get* <bonus_each b> <duration d><bonus_per b>: {effect: {affects: $it, with: {boost: $b}}, until: $d}
    <granted_to><new_changes c>[ <duration d>]: {effect: {affects: $it, with: $c}, until: $d}
    <grant g>[ <span d>]: {effect: $g, until: $d}

- form: damage
  prints:
    <much n> damage divided as you choose among <things t>: {damage: $n, to: $t, divided: yes}
    damage to <things t> equal to <equal n>: {damage: $n, to: $t}
    <much n> damage to <things t>: {damage: $n, to: $t}
    <damage d> at the same time: {+: $d, together: yes}
    <damage d>. The damage can't be prevented: {+: $d, unpreventable: yes}
    <damage d>. If <condition c>, excess damage is dealt to its controller instead: {+: $d, spills_if: $c}

- form: lasting
  prints:
    <duration u>, <inner a>: {effect: {+: $a, whenever: $_}, until: $u}
    "[<duration d>, ]<limited_leave a>": {effect: {+: $a, may_play: $_}, until: $d}
    <player w> may <play_verb o?> <^things t><play_terms p> for as long as <they> remain* exiled, and <any_mana m>: {effect: {may_play: $t, who: $w, only: $o, mana: $m, +: $p}}
    <player w> may <play_verb o?> <^things t><play_terms p> for as long as <they> remain* exiled: {effect: {may_play: $t, who: $w, only: $o, +: $p}}
    <duration d>, <^player w> may <play_verb o?> <^things t><play_terms p>: {effect: {may_play: $t, who: $w, only: $o, +: $p}, until: $d}
    during any turn in which <condition c>, <leave a>: {effect: {+: $a, may_play: $_, while: $c}}
    you may look at <^things t> for as long as <they> remain* exiled: {effect: {may_look: $t}}
    the next <singular><filter f> <^one p> cast*[ <span d>] <singular><next_price a>: {effect: {+: $a, for: {cast: $f, player: $p}}, until: $d, once: yes}
    <duration d>, <static a>: {effect: {+: $a, may_play: {those: $_, which: $_}}, until: $d}
    <leave a> for as long as they remain exiled, and <any_mana m>: {effect: {+: $a, may_play: {those: $_, which: $_}, mana: $m}}
    <leave a> for as long as they remain exiled: {effect: {+: $a, may_play: {those: $_, which: $_}}}
    <duration d>, you may play lands and cast spells from your graveyard: {effect: {may_play: {each: card, in: graveyard, of: you}}, until: $d}
    you may <play_verb o?> <^things t> <span d><play_terms p>: {effect: {may_play: $t, only: $o, +: $p}, until: $d}
    you may <play_verb o?> <^things t><play_terms p> for as long as <they> remain* exiled, and <any_mana m>: {effect: {may_play: $t, only: $o, mana: $m, +: $p}}
    you may <play_verb o?> <^things t><play_terms p> for as long as <they> remain* exiled: {effect: {may_play: $t, only: $o, +: $p}}
    <static a>: {effect: {+: $a, spends_as: $_}}
    <static b>: {effect: {+: $b, if_would: $_}}
    prevent all [<combat c>]damage that would be dealt[ to <kinds t>] by <^things f> this turn: {effect: {prevent: {deals_damage: {is: $f}, to: $t, combat: $c}}, until: end_of_turn}
    the next time <would><events e> this turn, <knowing e>prevent that damage[. <sentences a>]: {effect: {prevent: $e, then: $a}, until: end_of_turn, once: yes}
    the next time <would><events e> this turn, <knowing e>that damage is dealt to <other t> instead: {effect: {redirect: $e, to: $t}, until: end_of_turn, once: yes}
    the next time <would><events e> this turn, <knowing e>instead <steps a>: {effect: {if_would: $e, instead: $a}, until: end_of_turn, once: yes}
    the next <digits n> <some_damage e> is dealt to <other t> instead: {effect: {redirect: $e, to: $t, shield: $n}, until: end_of_turn}
    all <some_damage e> is dealt to <other t> instead: {effect: {redirect: $e, to: $t}, until: end_of_turn}
    prevent the next <digits n> <some_damage e>[. <knowing e><sentences a>]: {effect: {prevent: $e, shield: $n, then: $a}, until: end_of_turn}
    <^kinds p> skip* <their> next <step s>: {effect: {skips: $s, who: $p}, once: yes}
    <^kinds p> skip* <their> next turn: {effect: {skips_turn: $p}, once: yes}
    you may play <count n> additional land<s> this turn: {effect: {extra_lands: $n, who: you}, until: end_of_turn}
    you gain <quoted k> <duration d>: {effect: {player_has: $k, who: you}, until: $d}
    you may cast <kinds f> this turn as though they had flash: {effect: {as_though_flash: {cast: $f, player: you}}, until: end_of_turn}
    all creatures able to block <one f> this turn do so: {effect: {must: {blocks_creature: creature, other: $f}}, until: end_of_turn}
    if <one f> would die this turn, exile it instead: {effect: {if_would: {dies: $f}, goes_to: exile}, until: end_of_turn}
    if <one f> would leave the battlefield, exile it instead of putting it anywhere else: {effect: {if_would: {leaves: $f}, goes_to: exile}}
    prevent all [<combat c>]damage that would be dealt[ to <kinds t>] this turn: {effect: {prevent: {deals_damage: anything, to: $t, combat: $c}}, until: end_of_turn}
    prevent all [<combat c>]damage that would be dealt[ to <kinds t>] this turn by <as_source><kinds f>: {effect: {prevent: {deals_damage: $f, to: $t, combat: $c}}, until: end_of_turn}
    <static a> this turn: {effect: {+: $a, cant: $_}, until: end_of_turn}
    <static c> this turn: {effect: {+: $c, unpreventable: $_}, until: end_of_turn}
    <duration d>, <inner a>[<yes o>. This applies only once]: {effect: $a, until: $d, once: $o}
    <inner a>. This applies only once: {effect: $a, once: yes}
    <inner a> for the rest of the game: {effect: $a}

- form: some_damage
  prints:
    "[<combat c>]damage that would be dealt[ to <one t>] this turn": {deals_damage: anything, to: $t, combat: $c}
    "[<combat c>]damage that would be dealt[ to <one t>] this turn by <one f>": {deals_damage: $f, to: $t, combat: $c}

- form: action
  prints:
    <actions a>: {do: $a}
    draw* up to <words n> cards: {repeat: $n, do: {may: {draw: 1}}}
    draw* cards equal to <measured n>: {draw: $n}
    draw* <count_each n> card<s><per n>: {draw: $n}
    mill* cards equal to <measured n>: {mill: $n}
    mill* <count_each n> card<s><per n>: {mill: $n}
    gain* <life n>: {gain_life: $n}
    lose* <life n>: {lose_life: $n}
    pay* <life n>: {pay_life: $n}
    pay* <text m> and <life n>: [{mana: $m}, {pay_life: $n}]
    tap* or untap* <things t>: [{note: {+: $t, as: $l}}, {may: {tap: {that: $l}}, else: {untap: {that: $l}}}]
    exchange* life totals with <player p>: {exchange_life: [you, $p]}
    untap* <things t> and gain* control of it <duration d>: [{note: {+: $t, as: $l}}, {untap: {that: $l}}, {effect: {affects: {that: $l}, with: {control: you}}, until: $d}]
    pay* {X}: {mana: "{1}", times: X}
    pay* <text m><only_per n>: {mana: $m, times: $n}
    pay* {<digits n>}: {mana: "{1}", times: $n}
    pay* <text m>[ <words n> times]: {mana: $m, times: $n}
    pay* <text x>: [choose_x, {mana: $x}]
    pay* X life: [choose_x, {pay_life: X}]
    pay* its mana cost: own_mana_cost
    pay* <energy n>: {remove_counters: energy, from: actor, amount: $n}
    get* <energy n>: {put_counters: energy, on: actor, amount: $n}
    get* <count n> <text k> counter<s>: {put_counters: $k, on: actor, amount: $n}
    get* an emblem with <emblem a>: {emblem: $a}
    <options a>: {either: $a}
    scry* <digits n>: {scry: $n}
    surveil* <digits n>: {surveil: $n}
    destroy* all lands with no regeneration for land creatures:
      [{destroy: {each: [land, {not: creature}]}}, {destroy: {each: [land, creature]}, no_regeneration: yes, together: yes}]
    destroy* <^all t>. <they> can't be regenerated: {destroy: $t, no_regeneration: yes}
    destroy* <all t>: {destroy: $t}
    choose* <own t>, then sacrifice* the rest: {sacrifice: {except: {+: $t, choose: $f}, from: {each: $f, of: actor}}}
    sacrifice* <own t>: {sacrifice: $t}
    sacrifice* <all t>: {sacrifice: $t}
    discard* <this><in_hand>: {discard: self}
    discard* <their> hand: {discard: {each: card, in: hand, of: actor}}
    discard* <held t>: {discard: $t}
    discard* <taken t>: {discard: $t}
    exile* <self t><whence>: {exile: $t}
    exile* all opponents' graveyards: {exile: {each: card, in: graveyard, of: {each: opponent}}}
    exile* any number of target players' graveyards: {exile: {each: card, in: graveyard, of: {target: player, count: any}}}
    exile* all cards from <whose p> library: {exile: {each: card, in: library, of: $p}}
    exile* <whose p> <owned_zone z>: {exile: {each: card, in: $z, of: $p}}
    exile* all graveyards: {exile: {each: card, in: graveyard}}
    exile* cards from the top of <their> library until <they> exile <count n?> <filter f><s>: {exile: {down_to: $f, of: actor, count: $n}}
    exile* cards from the top of <their> library until <they> exile <count n?> <filter g><s>: {exile: {down_to: $g, of: $it, count: $n}}
    exile* <taken t>[<yes d> face down][ until <other u> leaves the battlefield]: {exile: $t, until_leaves: $u, face_down: $d}
    reveal* <their> hand: {reveal: {each: card, in: hand, of: actor}}
    reveal* <whose p> hand: {reveal: {each: card, in: hand, of: $p}}
    reveal* cards from the top of <their> library until <they> reveal <count n?> <filter f><s>: {reveal: {down_to: $f, of: actor, count: $n}}
    reveal* cards from the top of <their> library until <they> reveal <count n?> <filter g><s>: {reveal: {down_to: $g, of: $it, count: $n}}
    reveal* <self t><whence>: {reveal: $t}
    reveal* <taken t>: {reveal: $t}
    look* at <whose p> hand: {look: {each: card, in: hand, of: $p}}
    look* at <all t>: {look: $t}
    put* <things t> back in any order: {reorder: $t}
    counter* <all t>: {counter: $t}
    counter* <all t>. If that spell is countered this way, exile it instead of putting it into its owner's graveyard: {counter: $t, goes_to: exile}
    counter* <all t>. If that spell is countered this way, put it <destination d> instead of into that player's graveyard: {counter: $t, +: $d}
    copy* <things t>[ <repeats n>][<yes w>. You may choose new targets for the copy]: {copy_spell: $t, count: $n, new_targets: $w}
    copy* <things t>, except <exceptions c>[<yes w>. You may choose new targets for the copy]: {copy_spell: $t, except: $c, new_targets: $w}
    copy* <things t> for <singular>each <members e> that it could target. Each copy targets a different one of those: {copy_spell: $t, one_for_each: $e}
    copy* <things t>. The copy targets <things u>: {copy_spell: $t, aimed_at: $u}
    copy* <things u>: {copy_card: $u}
    cast* any number of the copies<are_copies t><plural><cast_terms p>: {cast: {choose: anything, count: any, among: $t}, +: $p}
    cast* the copies<are_copies t><plural><cast_terms p>: {cast: {choose: anything, count: {count: $_}, up_to: yes, among: $t}, +: $p}
    cast* up to <words n> of the copies<are_copies t><plural><cast_terms p>: {cast: {choose: anything, count: $n, up_to: yes, among: $t}, +: $p}
    exile* <^things t> with <count n> <text k> counter<s> on <them>: {move: $t, to: exile, counters: $k, amount: $n}
    cast* <^taken t>[<yes f> without paying (its mana cost|their mana costs)]: {cast: $t, free: $f}
    play* <^taken t>[<yes f> without paying <their> mana cost]: {cast: $t, free: $f, or_play: yes}
    cast* <^taken t><cast_terms p> if its mana value is odd: {cast: $t, which: {mana_value: {not: even}}, +: $p}
    cast* each spell <qualifier f> from among <several t><singular><cast_terms p>: {cast: $t, which: $f, +: $p}
    cast* <^taken t><cast_terms p> if it's a spell <qualifier f>: {cast: $t, which: $f, +: $p}
    cast* <^taken t><cast_terms p> if that spell is <one f>: {cast: $t, which: $f, +: $p}
    cast* <^taken t>[ with total mana value <amount n> or less]<cast_terms p>: {cast: $t, total: $n, +: $p}
    pay* the mana cost of <things t>[ reduced by <text m>]: {mana_cost_of: $t, less: $m}
    tap* <all t>: {tap: $t}
    untap* <all t>: {untap: $t}
    attach* <all t> to <things u>: {attach: $t, to: $u}
    transform* <all t>: {transform: $t}
    regenerate* <things t>: {regenerate: $t}
    put* <some_counters a>, <some_counters b>, <some_counters c>, <some_counters d>, and <some_counters e> on <things t>:
      [{+: $a, on: $t}, {+: $b, on: $t, together: yes}, {+: $c, on: $t, together: yes}, {+: $d, on: $t, together: yes}, {+: $e, on: $t, together: yes}]
    put* <some_counters a>, <some_counters b>, <some_counters c>, and <some_counters d> on <things t>:
      [{+: $a, on: $t}, {+: $b, on: $t, together: yes}, {+: $c, on: $t, together: yes}, {+: $d, on: $t, together: yes}]
    put* <some_counters a>, <some_counters b>, and <some_counters c> on <things t>: [{+: $a, on: $t}, {+: $b, on: $t, together: yes}, {+: $c, on: $t, together: yes}]
    put* <some_counters a> and <some_counters b> on <things t>: [{+: $a, on: $t}, {+: $b, on: $t, together: yes}]
    distribute* <words n> <text k> counters among <things t>: {put_counters: $k, on: $t, amount: $n, divided: yes}
    put* <count_each n> <text k> counter<s> on <each_of t><per n>: {put_counters: $k, on: $t, amount: $n}
    lose* all <counter_kind k>counters: {remove_counters: $k, from: actor, amount: all}
    remove* all <counter_kind k>counters from <things t>: {remove_counters: $k, from: $t, amount: all}
    remove* up to <words n> <counter_kind k>counters from <things t>: {remove_counters: $k, from: $t, amount: $n, up_to: yes}
    remove* <count n> <counter_kind k>counter<s> from <things t>: {remove_counters: $k, from: $t, amount: $n}
    remove* <count n> <counter_kind k>counter<s> from among <filters f>: {repeat: $n, do: {remove_counters: $k, from: {choose: [$f*, {has_counter: $k}]}, amount: 1}}
    move* all <counter_kind k>counters from <things t> onto <things u>: {move_counters: $k, from: $t, to: $u, amount: all}
    move* <count n> <counter_kind k>counter<s> from <things t> onto <things u>: {move_counters: $k, from: $t, to: $u, amount: $n}
    put* <its t> counters on <things u>: {copy_counters: $t, on: $u}
    move* one or more <counter_kind k>counters from <things t> onto <things u>: {move_counters: $k, from: $t, to: $u, amount: all, up_to: yes, at_least_one: yes}
    move* any number of <counter_kind k>counters from <things t> onto <things u>: {move_counters: $k, from: $t, to: $u, amount: all, up_to: yes}
    put* <its t> <text k> counters on <things u>: {copy_counters: $t, on: $u, kind: $k}
    put* your choice of a <text k or> counter on <things t>: {add_one: {choose: {one_among: $k}}, on: $t}
    double* the number of each kind of counter on <things t>: {double_counters: $t}
    proliferate*: proliferate
    goad* <all t>: {goad: $t}
    detain* <all t>: {detain: $t}
    exchange* control of <all t>: {exchange_control: $t}
    remove* <all t> from combat: {remove_from_combat: $t}
    <actions a> <repeats n>: {repeat: $n, do: $a}
    populate*. The token enters tapped and attacking: populate_attacking
    populate*: populate
    incubate* <digits n>: {incubate: $n}
    bolster* <digits n>: {bolster: $n}
    support* <fixed n>: {support: {target: [creature, {not: self}], count: $n, up_to: yes}}
    adapt* <digits n>: {adapt: $n}
    monstrosity <digits n>: {monstrosity: $n}
    amass* <filters_of t> <digits n>: {amass: $n, type: $t}
    earthbend* <digits n>: {earthbend: {target: [land, {controller: you}]}, amount: $n}
    harness* <things t>: {harness: $t}
    behold* <one f>: {behold: $f}
    blight* <digits n>: {blight: $n}
    forage*: forage
    prevent* the next <digits n> damage that would be dealt to <each_of t> this turn: {shield_each: $t, amount: $n}
    investigate*: {investigate: 1}
    investigate* <repeats n>: {investigate: $n}
    create* <tokens a>, <tokens b>, and <tokens c>: [{create: $_, +: $a}, {create: $_, +: $b, together: yes}, {create: $_, +: $c, together: yes}]
    create* <tokens a> and <tokens b>: [{create: $_, +: $a}, {create: $_, +: $b, together: yes}]
    create* <tokens a>: {create: $_, +: $a}
    add* <mana_made m><where>. This mana can't be spent to pay generic mana costs: {add: $_, +: $m, spend_only: {pays_symbols: anything}}
    add* <mana_made m><where>[. Spend this mana only <spending e or>][. <kept d>][. <on_spend s>]: {add: $_, +: $m, spend_only: $e, stays: $d, on_spend: $s}
    search* <searched s> for <sought s>: {search: $_, +: $s}
    shuffle* and put* that card on top: [shuffle, {move: {that: $_}, to: library, position: top}]
    shuffle*: shuffle
    shuffle* <their> <owned_zone z and> into <their> library: {move: {each: card, in: $z, of: actor}, to: library, position: shuffled}
    shuffle* <^taken t> into <home t> <library>: {move: $t, to: library, position: shuffled}
    <moves m> <^moved t> <arrival m>: {move: $t, +: $m}
    put* <^taken t> into <home t> <library> <next_ordinal n> from the top: {bury: $t, below: $n}
    gain* control of <all t>[ <duration d>]: {effect: {affects: $t, with: {control: $it}}, until: $d}
    switch* <its t> power and toughness <duration d>: {effect: {affects: $t, with: switch_pt}, until: $d}
    choose* a card name other than a basic land card name[<yes k>]: {pick: card name, which: {not: [basic, land]}, keep: $k}
    choose* <as_card><one f> name[<yes k>]: {pick: card name, which: $f, keep: $k}
    choose* a <text w>[<yes k>]: {pick: $w, keep: $k}
    choose* <values v or>: {keep_choice: {choose: {one_among: $v}}}
    choose* <words n> of <values v and>: {keep_choice: {choose: {one_among: $v}, count: $n}}
    note* <all t><unchosen t>: {note: $t}
    choose* <things t>: {note: $t}
    note* <amount n>: {note_amount: $n}
    win* the game: win
    lose* the game: lose
    take* an extra turn after this one: extra_turn
    become* the monarch: become_monarch
    take* the initiative: take_initiative
    roll* a d<fixed n>: {roll: $n}
    change* the target of <things t>: {retarget: $t}
    choose* new targets for <things t>: {retarget: $t, optional: yes}
    collect* evidence <digits n>: {collect_evidence: $n}
    discover* <digits n>: {discover: $n}

- form: life
  prints:
    half <their> life, rounded <text r>: {half: {life: actor}, round: $r}
    life equal to <measured n>: $n
    <much_each n> life<per n>: $n

- form: repeats
  prints:
    twice: 2
    for each <singular><counted n>: $n
    <words n> times: $n

- form: cost
  prints:
    "{T}": tap_symbol
    "{Q}": untap_symbol
    <text m>: {mana: $m}
    "0": {loyalty: 0}
    <loyalty n>: {loyalty: $n}

- form: price
  prints:
    <text m>: {mana: $m}
    <text m> or <text n>: {either: [{mana: $m}, {mana: $n}]}
    —<costs c>: $c

- form: destination
  prints:
    into its owner's hand: {counter: $_, goes_to: hand}
    on top of its owner's library: {counter: $_, goes_to: library, position: top}
    on the bottom of its owner's library: {counter: $_, goes_to: library, position: bottom}

- form: arrival
  prints:
    <onto t> the battlefield[<yes a> tapped][<yes b> and attacking][<yes c> transformed]<under t>[ with <count n> <text k> counter<s> on <them>][ attached to <other u>][. <they> <changes e>]:
      {move: $t, to: battlefield, tapped: $a, attacking: $b, transformed: $c, counters: $k, amount: $n, attached_to: $u, being: $e}
    <onto t> the battlefield[<yes a> tapped][<yes b> and attacking][<yes c> transformed] under <owner_word o> control[ with <count n> <text k> counter<s> on <them>][ attached to <other u>][. <they> <changes e>]:
      {move: $t, to: battlefield, tapped: $a, attacking: $b, transformed: $c, under: $o, counters: $k, amount: $n, attached_to: $u, being: $e}
    <into t> <home t> hand<s>: {move: $t, to: hand}
    into <home t> graveyard<s>: {move: $t, to: graveyard}
    into <home t> <library>: {move: $t, to: library}
    on top of <home t> <library>: {move: $t, to: library, position: top}
    on the bottom of <home t> <library>[<yes r> in a random order]: {move: $t, to: library, position: bottom, at_random: $r}
    into <zone z>: {move: $_, to: $z}

- form: some_counters
  prints:
    <count n> <text k> counter<s>: {put_counters: $k, amount: $n}

- form: owner_word
  prints: {(its owner's|their owners'): owner}

- form: tokens
  prints:
    <count_each n?> tapped and attacking <token t><per n?>: {create: {+: $t, copy_of: $_}, count: $n, tapped: yes, attacking: yes}
    <count_each n?> <token t> <that_is n?> tapped and attacking<per n?>: {create: $t, count: $n, tapped: yes, attacking: yes}
    <count_each n?> [<yes a>tapped ]<token t>[<yes b> <that_is n?> attacking][ attached to <things u>]<per n?>[ with <count m> <text k> counter<s> on it][. <made_it n?> <ability_list h>]:
      {create: $t, count: $n, tapped: $a, attacking: $b, attached_to: $u, counters: $k, amount: $m, having: $h}

- form: token
  prints:
    <text p> token<s>: {predefined: $p}
    token<s> <copies> of <things t>[, except <exceptions c>]: {copy_of: $t, except: $c}

- form: searched
  prints:
    <whose p> <owned_zone z and>: {search: $_, of: $p, in: $z, +: $_}
    <their> <owned_zone z and/or>: {search: $_, in: $z, +: $_}
    <zone z and>[ of <player p>]: {search: $_, in: $z, of: $p, +: $_}
    <whose p> library: {search: $_, of: $p, +: $_}
    <their> library: $_

- form: sought
  prints:
    <sought s>: {+: $s, of: $_}
    <sought t>: {+: $t, in: $_}
    all <filters f>: {search: $f, every: yes}
    any number of <filters f>: {search: $f, count: any}
    up to <words n> <either f>: {search: $f, count: $n, up_to: yes}
    <count n> card<s>: {search: card, count: $n}
    <words n> <either f>: {search: $f, count: $n}
    <one f>: {search: $f}

- form: mana_made
  prints:
    <text m>: {add: $m}
    <text m><only_per n>: {add: $m, times: $n}
    an amount of <text m> equal to <measured n>: {add: $m, times: $n}
    <words n> <text m>: {add: $m, times: $n}
    <text m or>[, <repeats n>]: {add: {one_of: $m}, times: $n}
    <symbol c> or one mana of the chosen color: {add: {one_type: [$c, chosen]}}
    one mana of <palette v>: {add: {one_type: $v}}
    <words n> mana of any one color: {add: {one_type: any_color}, times: $n}
    <words n> mana of <palette v>: {add: {one_type: $v}, times: $n}
    <words n?> mana in any combination of colors: {add: {combination: any_color}, times: $n}
    <words n?> mana in any combination of <symbol v and/or>: {add: {combination: $v}, times: $n}
    <production p>[, <repeats n>]: {add: $p, times: $n}

- form: palette
  prints:
    any color: any_color
    any type: any_type
    the chosen color: chosen
    any color in your commander's color identity: commander_colors
    any color that <any_of t> could produce: {could_produce: $t, only: colors}
    any type that <any_of t> could produce: {could_produce: $t}
    any type that land produced: types_produced
    any color among <group t>: {colors_of: $t}
    one type among <symbol v and>: $v
    <values v>: $v

- form: any_of
  prints:
    <one f>: {each: $f}
    <things t>: $t

- form: spending
  prints:
    to cast your commander: {cast: [commander, {owner: you}]}
    to cast <things u>: {cast: {cast_card: $u}}
    to cast <one f>: {cast: $f}
    to activate abilities: {activated: anything}
    to activate <lower k> abilities: {activated: anything, keyword: $k}
    to activate abilities of <kinds f>: {activated: $f}
    to turn <one f> face up: {turned_face_up: $f}
    to pay other costs: {pays_for: anything}
    to pay a cost that contains <text m>: {cost_contains: $m}
    to pay for mana symbols that aren't generic: {pays_symbols: anything}
    to foretell cards: {takes_action: anything, keyword: foretell}
    to unlock doors: {takes_action: anything, keyword: unlock}
    to pay cumulative upkeep costs: {pays_for: [{has: cumulative upkeep}, {such_that: {during: upkeep}}]}
    when <events e>: $e

- form: kept
  prints:
    <duration d>, you don't lose this mana as steps and phases end: $d

- form: on_spend
  prints:
    when that mana is spent to cast <one f>, <steps a>: {if: {check: {that: object}, is: $f}, then: {trigger: $a}}
    that spell can't be countered: {effect: {cant: {countered: {is: {that: object}}}}}
    if that mana is spent on <one f>, <steps a>: {if: {check: {that: object}, is: $f}, then: $a}
    if that mana is spent, <steps a>: $a

- form: that_is
  prints:
    that are<nothing n>: $n
    that's: $_

- form: made_it
  prints:
    they have<nothing n>: $n
    it has: $_
