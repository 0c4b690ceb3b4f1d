# What a trigger watches for (603).
- version: 1

- phrase: trigger
  reads:
    (when|whenever) <events>: {whenever: $events}
    at <moment>: {whenever: $moment}
    at <moment> and (when|whenever) <events>: {whenever: [$moment, $events]}
    (when|whenever) <events> and at <moment>: {whenever: [$events, $moment]}
    when you control no <filter>: {when: {not: {exists: {each: [$filter, {controller: you}]}}}}
    when there are <how_much> <counted>: {when: {number: $counted, is: $how_much}}
    when ~ has <counters_on>: {when: {check: self, is: $counters_on}}

- phrase: moment
  reads:
    the beginning of (each of)? <whose> <step>: {step: $step, player: $whose}
    the beginning of (each|the) <step>: {step: $step}
    the beginning of each other player's <step>: {step: $step, player: [player, {not: you}]}
    the beginning of the <step> of <one_player>: {step: $step, player: {is: $one_player}}
    the beginning of combat on <whose> turn: {step: combat, player: $whose}
    the beginning of each? combat: {step: combat}
    the beginning of each of your main phases: [{step: main, player: you}, {step: main 2, player: you}]
    the? end of combat: {step: end of combat}
    the? end of combat on your turn: {step: end of combat, player: you}

- phrase: events
  reads:
    <timed_event>: $timed_event
    <timed_event> ,? (or|and whenever|and when|or when|or whenever) <events>: [$timed_event, $events]

- phrase: timed_event
  reads:
    <event>: $event
    <event> <time>: {+: $event, provided: $time}
    <event> while <condition>: {+: $event, provided: $condition}
    "&<counted_once> <event> for the first time each turn": {+: $event, nth: {equals: 1}}

# `nth` counts a player's events, so it is right for these, and not for "a creature".
- phrase: counted_once
  reads:
    (~|you|an opponent|a player|one or more|<enchanted>): yes

- phrase: event
  reads:
    "!<player_attacks> <one> <happenings>": {fill: $happenings, WHO: $one}
    <player_test> <doings>: {fill: $doings, WHO: $player_test}
    <one> (is|are) put into <whose> graveyard from the battlefield: {dies: [$one, {owner: $whose}]}
    one or more <counter_kind>? counters are put on <one>: {counters_put: [$one, as_permanent], kind: $counter_kind}
    (a|an) <counter_kind>? counter is put on <one>: {counter_put: $one, kind: $counter_kind}
    one or more <counter_kind>? counters are removed from <one>: {counters_removed: $one, kind: $counter_kind}
    the last <counter_kind> counter is removed from ~: {counters_removed: self, kind: $counter_kind, provided: {check: self, is: {not: {has_counter: $counter_kind}}}}
    one or more <filter> (is|are) milled: {milled: [one_or_more, $filter]}

- phrase: happenings
  reads:
    <happening>: $happening
    blocks or becomes blocked by <one>: [{blocks_creature: WHO, other: $one}, {blocked_by: WHO, other: $one}]
    <happening> (,|,? or) <happenings>: [$happening, $happenings]

- phrase: recipient
  reads:
    <player_test>: $player_test
    <one>: $one
    a player or (a)? <sort>: {any: [player, $sort]}
    (you or a planeswalker you control|you and/or one or more planeswalkers you control): {any: [you, [planeswalker, {controller: you}]]}

- phrase: combat
  reads:
    combat: yes
    non combat: no

# What happens to an object, WHO.
- phrase: happening
  reads:
    enter(s): {enters: WHO}
    enter(s) under <whose> control: {enters: [WHO, {controller: $whose}]}
    enter(s) tapped: {enters: [WHO, tapped]}
    enter(s) untapped: {enters: [WHO, untapped]}
    enter(s) from a graveyard: {enters: WHO, from: graveyard}
    enter(s) from your graveyard: {enters: [WHO, {owner: you}], from: graveyard}
    enter(s) from exile: {enters: WHO, from: exile}
    die(s): {dies: WHO}
    (is|are) put into (a|the) graveyard from the battlefield: {dies: WHO}
    (is|are) put into a graveyard from anywhere: {moves: WHO, to: graveyard}
    (is|are) put into <whose> graveyard from anywhere: {moves: [WHO, {owner: $whose}], to: graveyard}
    (is|are) put into <whose> graveyard from (your|their) <zone>: {moves: [WHO, {owner: $whose}], from: $zone, to: graveyard}
    (is|are) put into exile from the battlefield: {moves: WHO, from: battlefield, to: exile}
    leave(s) the battlefield: {leaves: WHO}
    leave(s) <whose> graveyard: {moves: [WHO, {owner: $whose}], from: graveyard}
    attack(s): {attacks: WHO}
    attacks alone: {attacks: WHO, alone: yes}
    attack(s) <recipient>: {attacks: WHO, to: $recipient}
    attacks and isn't blocked: {unblocked: WHO}
    attacks while saddled: {attacks: WHO, provided: {check: self, is: {marked: saddled}}}
    and at least <fixed> other creatures attack: {attacks: WHO, provided: {number: {count: {each: [another, attacking, creature]}}, is: {at_least: $fixed}}}
    block(s): {blocks: WHO}
    blocks <one>: {blocks_creature: WHO, other: $one}
    become(s) blocked: {becomes_blocked: WHO}
    becomes blocked by <one>: {blocked_by: WHO, other: $one}
    deal(s) <combat>? damage: {deals_total_damage: WHO, combat: $combat}
    deal(s) <combat>? damage to <recipient>: {deals_damage: WHO, to: $recipient, combat: $combat}
    deals <how_much> damage to <recipient>: {deals_damage: WHO, to: $recipient, amount: $how_much}
    (is|are|'re) dealt <combat>? damage: {dealt_damage: WHO, combat: $combat}
    become(s) tapped: {becomes_tapped: WHO}
    become(s) untapped: {becomes_untapped: WHO}
    become(s) the target of <one>: {targeted: [WHO, as_permanent], source: $one}
    is turned face up: {turned_face_up: WHO}
    transforms: {transforms: WHO}
    becomes attached to <one>: {attached: WHO, to: $one}
    becomes monstrous: {becomes_marked: WHO, mark: monstrous}
    becomes renowned: {becomes_marked: WHO, mark: renowned}
    becomes level <digits>: {becomes_marked: WHO, mark: {join: [level, $digits], with: " "}}
    is countered: {countered: WHO}
    is sacrificed: {sacrificed: WHO}
    is destroyed: {destroyed: WHO}
    is cast: {cast: WHO}
    (is|are) put into a graveyard from anywhere other than the battlefield: [{moves: WHO, from: hand, to: graveyard}, {moves: WHO, from: library, to: graveyard}, {moves: WHO, from: stack, to: graveyard}, {moves: WHO, from: exile, to: graveyard}]
    (is|are) put into exile from your graveyard: {moves: [WHO, {owner: you}], from: graveyard, to: exile}
    is returned to your hand: {moves: [WHO, {owner: you}], from: battlefield, to: hand}
    transforms into ~: {transforms: [WHO, {named: "~"}]}
    transforms into <one>: {transforms: [WHO, $one]}
    and at least one other creature attack: {attacks: WHO, provided: {exists: {each: [another, attacking, creature]}}}

- phrase: doings
  reads:
    <doing>: $doing
    <doing> or <doing2>: [$doing, $doing2]
    cast(s) or (copy|copies) <one>: [{cast: $one, player: WHO}, {copied: $one, player: WHO}]
    # A cycled card is discarded, and triggers this once (702.29d).
    cycle(s) or discard(s) <one>: {discarded: $one, player: WHO}
    create(s) or sacrifice(s) <one>: [{created: $one, player: WHO}, {sacrificed: $one, player: WHO}]
    gain(s) or lose(s) life: [{gains_life: WHO}, {loses_life: WHO}]
    cast(s) or cycle(s) ~: [{cast: self, player: WHO}, {cycled: self, player: WHO}]

# What a player, WHO, does.
- phrase: doing
  reads:
    cast(s) (a|an) <kind> from (your|a|their) <zone>: {cast: $kind, player: WHO, from: $zone}
    cast(s) (a|an) <kind> from exile: {cast: $kind, player: WHO, from: exile}
    cast(s) (a|an) <kind> from anywhere other than (your|their) hand: {cast: [$kind, {not: {cast_from: hand}}], player: WHO}
    cast(s) <one>: {cast: $one, player: WHO}
    cast(s) (your|their) <ordinal> <filter> (each turn|in a turn): {cast: $filter, player: WHO, nth: {equals: $ordinal}}
    cast(s) (your|their) <ordinal> <filter> <time>: {cast: $filter, player: WHO, nth: {equals: $ordinal}, provided: $time}
    play(s) <one>: {played: $one, player: WHO}
    gain(s) life: {gains_life: WHO}
    lose(s) life: {loses_life: WHO}
    draw(s) a card: {draws: WHO}
    draw(s) (your|their) <ordinal> card (each turn|in a turn): {draws: WHO, nth: {equals: $ordinal}}
    discard(s) <one>: {discarded: $one, player: WHO}
    cycle(s) <one>: {cycled: $one, player: WHO}
    sacrifice(s) <one>: {sacrificed: $one, player: WHO}
    mill(s) <one>: {milled: $one, player: WHO}
    create(s) <one>: {created: $one, player: WHO}
    attack(s): {declares_attack: WHO}
    attack(s) with <how_much> creatures: {declares_attack: WHO, amount: $how_much}
    attack(s) with one or more <filter>: {attacks: [one_or_more, $filter, {controller: WHO}]}
    (scry|scries): {scries: WHO}
    surveil(s): {surveils: WHO}
    search(es) (your|their) library: {searches: WHO}
    lose(s) the game: {loses_game: WHO}
    (is|are|'re) dealt <combat>? damage: {dealt_damage: WHO, combat: $combat}
    put(s) one or more <counter_kind>? counters on <one>: {counters_put: [$one, as_permanent], kind: $counter_kind, player: WHO}
    get(s) one or more {E}: {counters_put: WHO, kind: energy}
    activate(s) an ability that isn't a mana ability: {activated: anything, player: WHO, mana_ability: no}
    activate(s) an ability (of <one>)?: {activated: {first_of: [$one, anything]}, player: WHO}
    activate(s) an ability of <one> that isn't a mana ability: {activated: $one, player: WHO, mana_ability: no}
    activate(s) a loyalty ability (of <one>)?: {activated: {first_of: [$one, anything]}, player: WHO, loyalty: yes}
    activate(s) an exhaust ability: {activated: anything, player: WHO, keyword: exhaust}
    (copy|copies) <one>: {copied: $one, player: WHO}
    (is|are|'re) attacked: {attacks: [one_or_more, creature], to: WHO}

- phrase: player_attacks
  reads:
    (you|an opponent|a player|another player|enchanted player|enchanted opponent|one or more of your opponents|one or more players) attack(s): yes
