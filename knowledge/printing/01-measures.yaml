# Comparisons, history, and choices made on resolution. These come before the general wordings that would also fit.
- version: 2

- form: clause
  prints:
    the next <filter f> <^player_test p> cast* this turn has <quoted k and>: {effect: {next_spell: $f, who: $p, gains: $k}, until: end_of_turn}
    the next <filter f> <^player_test p> cast* this turn can't be countered: {effect: {next_spell: $f, who: $p, uncounterable: yes}, until: end_of_turn}
    the next <filter f> you cast this turn can be cast as though it had flash: {effect: {as_though_flash: {cast: $f, player: you}}, until: end_of_turn, once: yes}
    if <things t> doesn't have suspend, it gains suspend: {effect: {affects: {those: {present: $t}, which: {not: {has: suspend}}}, with: {gain: {suspend: 0, cost: []}}}}
    <one_clause a> unless any player <singular><actions c>: [{pay: $c, by: {each: player}, as: $l}, {if: {not: {did: $l}}, then: $a}]
    if any player <singular><actions c>, <steps a>: [{pay: $c, by: {each: player}, as: $l}, {if: {did: $l}, then: $a}]
    you may <bare><actions c>. If you do or if <condition d>, <steps a>: [{pay: $c, as: $l}, {if: {any: [{did: $l}, $d]}, then: $a}]
    <^subject t> get* +X/+X or -X/-X <duration d>, where X is <amount n>: {boost_either: [$n, $n], or: [{times: [-1, $n]}, {times: [-1, $n]}], on: $t, until: $d}
    <^subject t> get* <bonus_each a> or <bonus_each b> <duration d>: {boost_either: $a, or: $b, on: $t, until: $d}
    <^subject t> lose* your choice of <quoted k or> <duration d>: {lose_one_of: $k, on: $t, until: $d}
    <^subject t> be* no longer suspected: {clear_suspicion: $t}
    for each kind of counter on <things t>, put another counter of that kind on it or remove one from it: {add_or_remove: any, on: $t, every: yes}
    choose a counter on <things t>. Remove that counter or put another of that kind on it: {add_or_remove: any, on: $t}
    you may clash with an opponent. If you win, <steps a>: {may: [{clash: yes, as: $l}, {if: {did: $l}, then: $a}]}
    if a permanent's ability is countered this way, destroy that permanent: {destroy: {those: {source_of: {that: $_}}, which: permanent}}
    you may move any number of <text k> counters from <this> onto other creatures:
      {may: {for_each: {choose: [creature, {not: self}], count: any}, do: {move_counters: $k, from: self, to: {that: each}, amount: all, up_to: yes}}}
    put up to X <text k> counters on <this>, to a total of no more than <words n>:
      - {choose_number: {lesser: [X, {minus: [$n, {counters: $k, of: self}]}]}, most_first: yes, as: $l}
      - {put_counters: $k, on: self, amount: {that: $l}}
    for each planeswalker you control, you may activate one more of its loyalty abilities this turn:
      {effect: {another_use: {activated: [planeswalker, {controller: you}], loyalty: yes, player: you}}, until: end_of_turn}
    the next time <things t> adapts this turn, it adapts as though it had no +1/+1 counters on it: {effect: {adapts_anew: $t}, until: end_of_turn}
    the next time one or more <filters f> enter this turn, they enter as copies of <things t>: {effect: {enter_as_copies: $t, who: $f}, until: end_of_turn, once: yes}
    at the beginning of that combat, <steps a>: {effect: {whenever: {step: combat, provided: {in_added_combat: $_}}, do: $a}, until: end_of_turn, once: yes}
    when it regenerates this way, <steps a>: {effect: {whenever: {regenerates: self, provided: shield_is_spent}, do: $a}, until: end_of_turn, once: yes}
    <its t> activated abilities can't be activated this turn: {effect: {cant: {activated: {is: {+: $t, that: $_}}}}, until: end_of_turn}
    for each <rounds t>, its controller sacrifices it unless they <plural><actions c>:
      [{for_each: $t, do: {pay: $c, by: {controller_of: {that: each}}, else: {note: {that: each}, as: $l}}}, {sacrifice: {that: $l}, by: {each: player}}]
    for each <rounds t>, counter it unless its controller <singular><actions c>:
      [{for_each: $t, do: {pay: $c, by: {controller_of: {that: each}}, else: {note: {that: each}, as: $l}}}, {counter: {that: $l}}]
    for each <rounds t>, its controller sacrifices a permanent unless they <plural><actions c>:
      - {for_each: $t, do: {pay: $c, by: {controller_of: {that: each}}, else: {note: {that: each}, as: $l}}}
      - {sacrifice: {choose: permanent, of: actor, count: {count: {those: {that: $l}, which: $_}}}, by: {each: player}}
    for each <rounds t>, destroy it unless any player <singular><actions c>:
      - {for_each: $t, do: [{pay: $c, by: {each: player}, as: $m}, {if: {not: {did: $m}}, then: {note: {that: each}, as: $l}}]}
      - {destroy: {that: $l}}
    distribute up to <count n> <text k> counters among <things t>: [{put_counters: $k, on: $t, amount: $n, divided: yes}, divided_in_full]

- form: action
  prints:
    choose* a number between <fixed m> and <fixed n>: {choose_number: $n, at_least: $m}
    choose* a number from <fixed m> up to <amount n>: {choose_number: $n, at_least: $m}
    choose* a number up to <amount n>[<yes f>, as many as possible unless you say otherwise]: {choose_number: $n, most_first: $f}
    choose* odd or even: choose_parity
    put* a <text k> counter on <things t> or remove* one from it: {add_or_remove: $k, on: $t}
    distribute* <count n> <text k> counters among any number of <filters f>: {share_out: $k, amount: $n, among: $f}
    time travel*: time_travel
    pay* any amount of {E}: [{choose_number: {counters: energy, of: actor}, as: $l}, {remove_counters: energy, from: actor, amount: {that: $l}, as: $_}]
    pay* one or more {E}: [{choose_number: {counters: energy, of: actor}, at_least: 1, as: $l}, {remove_counters: energy, from: actor, amount: {that: $l}, as: $_}]
    change* the text of <things t> by replacing all instances of one <word_kind w> with another[, which can't be <text b>][ <duration d>]: {change_text: $t, words: $w, barred: $b, until: $d}
    change* the text of <things t> by replacing all instances of one <text w> with <text n>[ <duration d>]: {change_text: $t, words: $w, to: $n, until: $d}

- form: outcome
  prints: {the chosen number: choose_number}

- form: qualifier
  prints:
    with mana value of the chosen quality: {mana_value: {parity: $_}}
    that <past>be* cast this turn: cast_this_turn
    from a <adjective a> source: {from_source: $a}
    from a <adjective a> <adjective b> source: {from_source: [$a, $b]}
    from another <as_source><filter g>: {from_source: [$g*, another]}
    from <one f> source: {from_source: $f}
    that be* a loyalty ability: loyalty_ability
    with the greatest toughness among <group g>: {toughness: {equals: {greatest: {toughness: {that: candidate}}, among: $g}}}
    with the least power among <group g>: {power: {equals: {least: {power: {that: candidate}}, among: $g}}}
    with the least toughness among <group g>: {toughness: {equals: {least: {toughness: {that: candidate}}, among: $g}}}
    with the lowest mana value among <group g>: {mana_value: {equals: {least: {mana_value: {that: candidate}}, among: $g}}}
    with total power and toughness <comparison c>: {such_that: {number: {plus: [{power: $it}, {toughness: $it}]}, is: $c}}
    whose power and toughness aren't equal: {such_that: {number: {power: $it}, is: {not: {equals: {toughness: $it}}}}}
    that be* the <ordinal n> spell cast this turn: {such_that: {happened: {cast: spell, nth: {equals: $n}, provided: {check: {that: object}, is: $_}}}}
    that entered under your control this turn: {such_that: {happened: {enters: $it, player: you}}}
    that share* a color with <one f>: {color: {colors_of: {each: $f}}}
    that share* a creature type with <one f>: {subtype: {creature_types_of: {each: $f}}}
    that share* no creature type with <one f> or <one g> in your graveyard:
      {not: {subtype: {creature_types_of: [{each: $f}, {each: $g, in: graveyard, of: you}]}}}
    that share* no creature type with <one f>: {not: {subtype: {creature_types_of: {each: $f}}}}
    with partner: partnered

- form: thing
  prints:
    the source of <things t>: {source_of: $t}
    each creature that convoked <things t>: {convokers_of: $t}
    <someone>the player who was targeted as <this> entered: aimed_at_on_entering

- form: amount
  prints:
    the difference between <amount m> and <amount n>: {greater: [{minus: [$m, $n]}, {minus: [$n, $m]}]}
    <amount m> or <amount n>, whichever is greater: {greater: [$m, $n]}
    <amount m> or <amount n>, whichever is less: {lesser: [$m, $n]}
    a third of <amount n>, rounded <text r>: {third: $n, round: $r}
    the greatest number of <group t> that have a creature type in common: {most_alike: $t}
    the total life lost by all players this turn: {total: {loses_life: player}}
    <its t> total toxic value: {toxic_value: $t}
    <its t> base power: {unboosted_power: $t}
    the number of these that it has, <keyword_count a and>: {plus: $a}

- form: counted
  prints:
    (kind|kinds) of counter on <things t>: {counter_kinds: $t}
    (supertype|supertypes), card (type|types), and (subtype|subtypes) of <things t>: {type_words: $t}
    <kind f> you controlled as you cast <this>: {as_cast: {count: {each: $f, of: you}}}
    (time|times) <past><events e> earlier this turn: {earlier: $e}
    (time|times) the Ring has tempted you this game: times_tempted

- form: fact
  prints:
    you controlled <one f> as you cast <this>: {number: {as_cast: {count: {each: $f, of: you}}}, is: {at_least: 1}}
    it's the first time this turn that <past><events e>: {number: {earlier: $e}, is: {equals: 0}}
    <past><events e> last turn: {happened_last_turn: $e}
    you chose <one f> as your Ring-bearer: {chose_bearer: $f}
    the Ring has tempted you <how_much n> times this game: {number: times_tempted, is: $n}
    you had <one f> enter under your control last turn: {happened_last_turn: {enters: $f, player: you}}
    you control <things t>: {check: {+: $t, that: $_}, is: {controller: you}}
    an opponent controls <things t>: {check: {+: $t, that: $_}, is: {controller: opponent}}

- form: standing
  prints:
    have* more life than each other player: {ahead_in: {life: {that: candidate}}, who: $it}
    have* more cards in hand than each other player: {ahead_in: {count: {each: card, in: hand, of: {that: candidate}}}, who: $it}
    control* more <filters f> than each other player: {ahead_in: {count: {each: $f, of: {that: candidate}}}, who: $it}

- form: does
  prints:
    choose* <one f> as <their> Ring-bearer: {chooses_bearer: $f, player: $it}

- form: happens
  prints:
    forage*: {forages: $it}
    collect* evidence: {collects_evidence: $it}
    manifest* dread: {manifests_dread: $it}
    saddle* <one f>: {saddles: $it, other: $f}
    be* countered by <one f>: {countered: $it, source: $f}
    be* championed with <one f>: {championed: $it, other: $f}

- form: adjective
  prints:
    suspended: [{has: suspend}, {has_counter: time}]

- form: things
  prints:
    target permanent or suspended card: {target: {any: [permanent, [card, {has: suspend}, {has_counter: time}, {in: exile}]]}, in: [battlefield, exile]}

- form: activation
  prints:
    only your opponents may activate this ability: [any_player, {if: {check: self, is: {controller: opponent}}}]
    only your opponents may activate this ability and only as a sorcery: [any_player, {if: {check: self, is: {controller: opponent}}}, as_sorcery]
    any player may activate this ability but only during their turn: [any_player, {if: {turn_of: you}}]
    any player may activate this ability but only during their <step s>: [any_player, {if: [{turn_of: you}, {during: $s}]}]

- form: change
  prints:
    read* "<values n>" in place of "<values o>": {swap_word: $o, to: $n}

- form: word_kind
  prints: {color word: color, color word or basic land type: color or basic land type, <text w>: $w}

- form: keyword_count
  prints:
    <lower k>: {count: {those: $_, which: {has: $k}}}
    partner: {count: {those: $_, which: partnered}}
