# Leave to play cards for a while, and instructions to cast them at once (601.3, 608.2g).
- version: 1

# Cards that were just spoken of.
- phrase: those_cards
  reads:
    them: {ref: them, verb: cast}
    (those|the) cards: {ref: those, noun: card}
    (the|those) exiled cards: {ref: outcome, of: exile, else: {exiled_with: self}}
    the? cards exiled this way: {ref: outcome, of: exile}
    the? <adjective>+ cards exiled this way: {those: {ref: outcome, of: exile}, which: $adjective}
    those <adjective>+ cards: {those: {ref: outcome, of: exile}, which: $adjective}

# Cards that are known by where they are.
- phrase: cards_there
  reads:
    the? cards exiled with (~|it): {exiled_with: self}
    the? cards you own exiled with ~: {those: {exiled_with: self}, which: {owner: you}}
    other cards exiled with ~: {except: {present: {that: object}}, from: {exiled_with: self}}
    cards in exile with <counters_on>: {each: [card, $counters_on], in: exile}
    cards you own outside the game: {each: card, in: sideboard, of: you}
    cards you own in exile (with <counters_on>)?: {each: [card, $counters_on], in: exile, of: you}
    cards in exile your opponents own with <counters_on>: {each: [card, $counters_on, {owner: opponent}], in: exile}
    cards in your graveyard that were <put_there>: {each: [card, $put_there], in: graveyard, of: you}
    cards in graveyards that were <put_there>: {each: [card, $put_there], in: graveyard}
    cards exiled with ~ this turn: {those: {exiled_with: self}, which: {put_there_from: [battlefield, stack, hand, graveyard, library, command]}}
    face-up cards your opponents own from exile: {each: [card, {owner: opponent}, {not: hidden}], in: exile}

- phrase: put_there
  reads:
    put there from (your library|libraries) this turn: {put_there_from: library}
    put there from anywhere other than the battlefield this turn: {put_there_from: [stack, hand, exile, library, command]}
    put there from anywhere this turn: {put_there_from: [battlefield, stack, hand, exile, library, command]}

- phrase: qualifier
  reads:
    that was put there from anywhere this turn: {put_there_from: [battlefield, stack, hand, exile, library, command]}

- phrase: play_source
  reads:
    from among <those_cards>: {present: $those_cards}
    from among <cards_there>: $cards_there
    from (any|a) graveyard: {each: card, in: graveyard}
    from the top of your graveyard: {each: [card, {topmost: card}], in: graveyard, of: you}
    from your hand: {each: card, in: hand, of: you}
    from that player's <zone>: {each: card, in: $zone, of: {ref: player}}

- phrase: playing
  reads:
    play lands (and|or) cast <spells>: {any: [[land, land], [spell, $spells]]}
    play a land or cast <spells>: {any: [[land, land], [spell, $spells]]}

- phrase: playable
  reads:
    <known> (from exile|from your graveyard)?: $known
    <several>: $several
    the exiled (nonland card|non land card): {those: {present: {ref: outcome, of: exile}}, which: {not: land}}
    <target>: $target

# What may be played, before the terms.
- phrase: leave
  reads:
    (look at and)? play <playable>: {may_play: $playable}
    cast cards exiled this way: {may_play: {ref: outcome, of: exile}, only: spells}
    cast <playable>: {may_play: $playable, only: spells}
    cast (a|an) <kind> <qualifier>* <play_source>: {may_play: {those: $play_source, which: [spell, $kind, $qualifier]}, uses: 1}
    "!<a_single_play> <playing> <play_source>": {may_play: {those: $play_source, which: $playing}}
    play one of <those_cards>: {may_play: $those_cards, uses: 1}
    play up to <fixed> of <those_cards>: {may_play: $those_cards, uses: $fixed}
    play a card you own from outside the game: {may_play: {each: card, in: sideboard, of: you}, uses: 1}
    play a card exiled with ~: {may_play: {exiled_with: self}, uses: 1}
    play a card from exile with <counters_on>: {may_play: {each: [card, $counters_on], in: exile}, uses: 1}
    play <cards_there>: {may_play: $cards_there}
    play cards you own exiled this way: {may_play: {those: {present: {ref: outcome, of: exile}}, which: {owner: you}}}

- phrase: a_single_play
  reads:
    (cast|play) (a|an): yes

- phrase: any_mana_for_it
  reads:
    (you|they) may spend mana as though it were mana of any color to cast <spells_meant>: {mana: any_color}
    (you|they) may spend mana as though it were mana of any type to cast <spells_meant>: {mana: any_type}
    mana of any type can be spent to cast <spells_meant>: {mana: any_type}

- phrase: spells_meant
  reads:
    (it|them|that spell|those spells|spells this way|a spell this way): yes

- phrase: cast_term
  reads:
    without paying (its|their) mana cost(s): {free: yes}
    by <tolling> in addition to paying? (its|their) other costs: {additional: $tolling}
    by <tolling> rather than paying (its|their) mana cost(s): {alternative: $tolling}
    ",? and <any_mana_for_it>": $any_mana_for_it

- phrase: toll_by
  reads:
    paying life equal to (the|that) spell's mana value: {pay_life: {mana_value: self}}
    paying an amount of {E} equal to its mana value: {remove_counters: energy, from: actor, amount: {mana_value: self}}
    foraging: forage

- phrase: play_span
  reads:
    <duration>: $duration
    for as long as (it|they|that card|those cards) (remain|remains) exiled: forever
    during your next turn: {next_turn_of: you}
    until you exile another card with ~: next_exile
    until your next end step: your_next_end_step
    until the beginning of your next upkeep: your_next_upkeep

- phrase: duration
  reads:
    until the end of (their|that player's) next turn: {end_of_next_turn_of: {ref: player}}
    until (their|that player's) next end step: {next_end_step_of: {ref: player}}

- phrase: leave_holder
  reads:
    you: {}
    "!<you> <one_player>": {who: $one_player}

- {phrase: you, reads: {you: yes}}

- phrase: clause
  reads:
    <play_span>, <leave_holder> may <leave> <cast_term>*: {effect: {+: $leave, and: [$cast_term, $leave_holder]}, until: $play_span}
    <leave_holder> may <leave> <cast_term>* <play_span> <cast_term2>*: {effect: {+: $leave, and: [$cast_term, $cast_term2, $leave_holder]}, until: $play_span}
    during any turn <past_deed>, you may <leave> <cast_term>*: {effect: {+: $leave, while: $past_deed, and: $cast_term}}
    <play_span>, you may cast it if it's <description>: {effect: {may_play: {those: {present: {ref: that, noun: card}}, which: [spell, $description]}}, until: $play_span}
    you may look at <playable> for as long as (it|they) (remain|remains) exiled: {effect: {may_look: $playable}}
    <duration>, you may look at the top card of your library any time ,? and <permission>: [{effect: {sees_top: you}, until: $duration}, {effect: $permission, until: $duration}]
    you may cast <known> for as long as it remains exiled, and you may spend colorless mana as though it were mana of any color to cast that spell:
      [{effect: {may_play: $known, only: spells}}, {effect: {spends_as: any_color, only: C, who: you, for: [{cast: {cast_card: $known}, from: exile}]}}]

- phrase: past_deed
  reads:
    you attacked with ~: {happened: {attacks: self, player: you}}
    you attacked with (a|an) <kind>: {happened: {attacks: [$kind, {controller: you}]}}
    you attacked with <how_much> creatures: {number: {different: {attacks: [creature, {controller: you}]}}, is: $how_much}
    you put (a|an) <counter_kind> counter on ~: {happened: {counters_put: self, kind: $counter_kind, player: you}}

# What is cast as an effect resolves is still a card.
- phrase: spell_choice
  reads:
    (a|an) <spell_sort>: {choose: $spell_sort}
    any number of <spell_sort>: {choose: $spell_sort, count: any}
    up to <number> <spell_sort>: {choose: $spell_sort, count: $number, up_to: yes}
    "&<plural_spells> <spell_sort>": {choose: $spell_sort, count: any}

- phrase: plural_spells
  reads:
    <sorts_or_sort>? spells: yes

- phrase: spell_sort
  reads:
    <spell_kind> <spell_quality>*: [$spell_kind, card, {not: land}, $spell_quality]

- phrase: spell_kind
  reads:
    spell(s): []
    <kind>: {fill: $kind, spell: [], card: []}
    <sort> or <adjective> spell: {any: [$sort, $adjective]}
    <adjective> or <sort> spell: {any: [$adjective, $sort]}
    <sort> or <sort2> <sort3> spell: {any: [$sort, [$sort2, $sort3]]}

- phrase: spell_quality
  reads:
    "!<from_somewhere> <qualifier>": $qualifier
    with suspend: {has: suspend}

- phrase: from_somewhere
  reads:
    (from|in|exiled): yes

- phrase: cast_origin_now
  reads:
    from your <zone>: {in: $zone, of: actor}
    from your <zone> (or|and/or) <zone2>: {in: [$zone, $zone2], of: actor}
    from a graveyard: {in: graveyard}
    from your hand, from your graveyard, or from among cards you own in exile: {in: [hand, graveyard, exile], of: actor}
    from among <pile>: {among: $pile}
    from among <those_cards>: {among: $those_cards}
    from among <cards_there>: {among: $cards_there}
    exiled with ~: {among: {exiled_with: self}}

- phrase: measure
  reads:
    (that damage|the damage dealt|the amount of damage dealt): {ref: amount, of: damage}

- phrase: copies_meant
  reads:
    the copies: {ref: outcome, of: [copy_card, copy_spell]}

- phrase: cast_what
  reads:
    <spell_choice> <cast_origin_now>: {+: $spell_choice, and: $cast_origin_now}
    (a|an) <spell_kind> <cast_origin_now> <spell_quality>+: {choose: [$spell_kind, card, {not: land}, $spell_quality], and: $cast_origin_now}
    any number of cards exiled with ~: {choose: card, count: any, among: {exiled_with: self}}
    <copies_meant>: {choose: anything, count: {count: $copies_meant}, up_to: yes, among: $copies_meant}
    any number of <copies_meant>: {choose: anything, count: any, among: $copies_meant}
    up to <number> of <copies_meant>: {choose: anything, count: $number, up_to: yes, among: $copies_meant}
    that exiled card: {ref: outcome, of: exile}
    (it|that card) from your graveyard: {those: {present: {ref: it}}, which: {in: graveyard}}
    ~ from your graveyard: {those: {present: self}, which: {in: graveyard}}

- {phrase: spell_type, reads: {instant: instant, sorcery: sorcery}}

- phrase: spell_test
  reads:
    (that spell's|the spell's) mana value is <comparison>: {mana_value: $comparison}
    it's a spell with lesser mana value: {mana_value: {at_most: {minus: [{mana_value: {ref: that, noun: spell}}, 1]}}}
    it's a spell <spell_quality>+: $spell_quality
    it's (a|an) <spell_type> (or <spell_type2>)? spell <spell_quality>*: [{any: [$spell_type, $spell_type2]}, $spell_quality]
    the two spells have the same mana value: {mana_value: {equals: {mana_value: {that: object}}}}
    its mana value is odd: {mana_value: {not: even}}

- phrase: action
  reads:
    cast(s) <cast_what> <cast_term>*: {cast: $cast_what, and: $cast_term}
    cast(s) (<known>|<target>) <cast_term>+ (if able)?: {cast: {first_of: [$known, $target]}, and: $cast_term}
    cast(s) <known> <cast_term>* if <spell_test>: {cast: $known, which: $spell_test, and: $cast_term}
    cast(s) <spell_choice> with total mana value <number> or less <cast_origin_now> <cast_term>*: {cast: {+: $spell_choice, and: $cast_origin_now}, total: $number, and: $cast_term}
    cast(s) <spell_choice> <cast_origin_now> with total mana value <number> or less <cast_term>*: {cast: {+: $spell_choice, and: $cast_origin_now}, total: $number, and: $cast_term}
    cast a spell from your hand <cast_term>+ if it has the same name as a spell that was cast this turn:
      {cast: {choose: [card, {not: land}, {named: {names_of: {spells_of: {each: player}}}}], in: hand, of: actor}, and: $cast_term}
    choose an exiled card an opponent owns with <counters_on>: {note: {choose: [card, {owner: opponent}, $counters_on], in: exile}}
    put (all|the) (cards exiled this way|exiled cards) that weren't cast (this way)? <destination>: {move: {those: {present: {ref: outcome, of: exile}}, which: {in: exile}}, and: $destination}
    cast (a|an) <spell_sort> from each opponent's graveyard <cast_term>*: {cast: {choose: $spell_sort, in: graveyard, of: {each: opponent}, count: one_each, up_to: yes}, and: $cast_term}
    cast <copies_meant> if able <cast_term>*: {cast: $copies_meant, and: $cast_term}
    play <target> without paying its mana cost: {cast: $target, free: yes, or_play: yes}
    play one of <those_cards> without paying its mana cost: {cast: {choose: card, among: $those_cards}, free: yes, or_play: yes}
    play lands and cast spells from among <those_cards> without paying their mana costs: {cast: {choose: card, count: any, among: $those_cards}, free: yes, or_play: yes}

- phrase: cast_this_way
  reads:
    if you cast (a spell|it|that spell) this way,: yes

# A later sentence about what is cast that way.
- phrase: sentence
  reads:
    <cast_this_way>? <any_mana_for_it>: {amend: [may_play, cast], set: $any_mana_for_it}
    if (that spell|a spell cast (from your graveyard)? this way) would be put into (your|a) graveyard, exile it instead: {amend: [may_play, cast], every: yes, set: {then_exile: yes}}
    if those spells would be put into (your|a) graveyard, exile them instead: {amend: [may_play, cast], every: yes, set: {then_exile: yes}}
    <cast_this_way> you? pay life equal to (its|that spell's) mana value rather than (pay|paying) its mana cost: {amend: may_play, set: {alternative: [{pay_life: {mana_value: self}}]}}
    <cast_this_way> that creature enters with (a|an) <counter_kind> counter on it: {amend: may_play, set: {counter: $counter_kind}}
    (a|each) spell cast this way costs <fixed_mana> more to cast: {amend: may_play, set: {additional: [{mana: $fixed_mana}]}}
    each land played this way enters tapped: {amend: may_play, set: {tapped: lands}}
    spells you cast this way cost <fixed_mana> less to cast: {amend: may_play, set: {costs_less: $fixed_mana}}
    (it costs <fixed_mana> less to cast this way|that copy costs <fixed_mana> less to cast): {amend: cast, set: {costs_less: $fixed_mana}}

- phrase: fact
  reads:
    you don't cast (it|a spell) (this way)?: {not: {exists: {ref: outcome, of: cast}}}
    you don't copy a spell this way: {not: {exists: {ref: outcome, of: copy_spell}}}

- phrase: passage
  reads:
    you may <leave> this turn. if you do, it enters tapped: {effect: {+: $leave, tapped: yes}, until: end_of_turn}
    you may <leave> this turn. if you do, it has <keyword>: {effect: {+: $leave, gains: $keyword}, until: end_of_turn}
    <play_span>, you may <leave>. that spell has <keyword>: {effect: {+: $leave, gains: $keyword}, until: $play_span}

# The same, from static abilities.
- phrase: play_terms
  reads:
    by <tolling> in addition to (its|their) other costs: {additional: $tolling}
    if you pay <fixed_mana> more to cast it <per>: {additional: [{mana: $fixed_mana, times: $per}]}

- phrase: play_rider
  reads:
    ", and <any_mana_for_it>": $any_mana_for_it
    . <cast_this_way> <any_mana_for_it>: $any_mana_for_it
    . <cast_this_way> you may cast it as though it had flash: {flash: yes}
    . if you cast a creature spell this way, it gains <keyword> <duration>: {gains: $keyword, gains_until: $duration}
    . if you cast ~ this way and it would be put into your graveyard, exile it instead: {then_exile: yes}
    . you can't cast more than one spell this way each turn: {once_a_turn: yes}
    . if you do, (~|it) enters with (a|an) <counter_kind> counter on it: {counter: $counter_kind}
    . if you do, it enters with <fixed> <counter_kind> counters on it: {counter: $counter_kind, amount: $fixed}

- phrase: permission
  reads:
    you may play <cards_there>: {may_play: $cards_there}
    you may cast spells that have a cycling ability from your graveyard: {may_play: {those: {each: card, in: graveyard, of: you}, which: [spell, {has: cycling}]}}
    you may cast (a|an) <kind> <spell_quality>+ <play_source> without paying its mana cost: {may_play: {those: $play_source, which: [spell, $kind, $spell_quality]}, free: yes}
    you may play the top card of your library: {may_play: {top: 1, of: you}}
    you may play cards you don't own with <counters_on> from exile: {may_play: {each: [card, {not: {owner: you}}, $counters_on], in: exile}}
    you may cast (a|an) <kind> <play_source> <spell_quality>+: {may_play: {those: $play_source, which: [spell, $kind, $spell_quality]}}
    you may cast a spell <play_source> if it shares a card type with a card exiled with ~: {may_play: {those: $play_source, which: [spell, {type: {card_types_of: {exiled_with: self}}}]}}

- phrase: static
  reads:
    you may look at <cards_there>, and you may play lands and cast spells from among those cards: [{may_look: $cards_there}, {may_play: $cards_there}]
    you may play ~ from your graveyard: {may_play: self, from: graveyard}
    you may cast ~ from exile as long as <condition>: {may_play: self, from: exile, while: $condition}
    as long as <condition>, you may cast ~ from your graveyard <play_terms> <play_rider>: {may_play: self, from: graveyard, while: $condition, and: [$play_terms, $play_rider]}
    during each player's turn, that player may cast a spell from among the cards they don't own exiled with ~ <play_rider>:
      {may_play: {those: {exiled_with: self}, which: {not: {owner: {is: active_player}}}}, who: active_player, only: spells, once_a_turn: yes, and: $play_rider}
    <play_limit>, you may cast (a|an) <spell_kind> from your hand without paying its mana cost: {alternative_cost: [], for: {cast: [$spell_kind, spell], player: you, from: hand}, and: $play_limit}
    during each of your turns, you may play a land and cast a spell <play_source>:
      - {may_play: $play_source, only: lands, once_a_turn: yes, while: {turn_of: you}}
      - {may_play: $play_source, only: spells, once_a_turn: yes, while: {turn_of: you}}
    as long as ~ is (at the top|the top card) of your library, you may look at it any time and you may cast it:
      - {may_look: {those: {top: 1, of: you}, which: self}, from: library}
      - {may_play: {those: {top: 1, of: you}, which: self}, only: spells, from: library}
    as long as the top card of your library is <description>, you may look at it any time and you may cast it:
      - {sees_top: you, while: {check: {top: 1, of: you}, is: $description}}
      - {may_play: {top: 1, of: you}, only: spells, while: {check: {top: 1, of: you}, is: $description}}
    while an opponent is searching their library, they exile each card they find. you may play those cards for as long as they remain exiled, and <any_mana_for_it>:
      {takes_found: opponent, and: $any_mana_for_it}
    you may play any number of lands on each of your turns: {extra_lands: unlimited, who: you}

- prefer: cast (a|an) <spell_sort> from each opponent's graveyard <cast_term>*
  in: action
  to: cast <object> without paying its mana cost
