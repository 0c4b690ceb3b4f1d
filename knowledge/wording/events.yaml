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
    (when|whenever) <state_of_affairs>: {when: $state_of_affairs}

# A state, as against something that has happened (603.8).
- phrase: state_of_affairs
  reads:
    "&<stative> <fact>": $fact
    no <filter> are on the battlefield: {not: {exists: {each: $filter}}}

- phrase: stative
  reads:
    (you|an opponent|a player) (control(s)|has|have) (<how_much>|another): yes
    (there (is|are)|~ has|~'s (power|toughness) is): yes

- phrase: moment
  reads:
    the beginning of (each of)? <whose> <step>: {step: $step, player: $whose}
    the beginning of (each|the) <step>: {step: $step}
    the beginning of each other player's <step>: {step: $step, player: [player, {not: you}]}
    the beginning of the <step> of <one_player>: {step: $step, player: {is: $one_player}}
    the beginning of combat on <whose> turn: {step: combat, player: $whose}
    the beginning of each? combat: {step: combat}
    the beginning of your combat step: {step: combat, player: you}
    the beginning of <whose> first upkeep each turn: {step: upkeep, player: $whose, nth: {equals: 1}}
    the beginning of each of your main phases: [{step: main, player: you}, {step: main 2, player: you}]
    the? end of combat: {step: end of combat}
    the? end of combat on your turn: {step: end of combat, player: you}

- phrase: events
  reads:
    <timed_event>: $timed_event
    <timed_event> or when it's turned face up: [$timed_event, {turned_face_up: self}]
    <timed_event> ,? (or|and whenever|and when|or when|or whenever) <events>: [$timed_event, $events]

- phrase: timed_event
  reads:
    <event>: $event
    <event> <time>: {+: $event, provided: $time}
    <event> during (their|each of their) turn(s): {+: $event, provided: {turn_of: {is: {that: player}}}}
    <event> while <condition>: {+: $event, provided: $condition}
    "&<counted_once> <event> for the first time each turn": {+: $event, nth: {equals: 1}}
    "&<counted_once> <event> for the first time during each of your turns": {+: $event, nth: {equals: 1}, provided: {turn_of: you}}
    "&<counted_once> <event> for the first time during each of their turns": {+: $event, nth: {equals: 1}, provided: {turn_of: {is: {that: player}}}}

# `nth` counts the events that match, so it is right for these, and not for "a creature".
- phrase: counted_once
  reads:
    (~|you|an opponent|a player|one or more|<enchanted>): yes

- phrase: event
  reads:
    # By the time that it is face up it is no longer face down.
    a (face-down|face down) <filter> is turned face up: {turned_face_up: $filter}
    "!<player_attacks> <one> <happenings>": {fill: $happenings, WHO: $one}
    "!<player_attacks> &<many_players> <player_test> <doings>": {+: {fill: $doings, WHO: $player_test}, together: yes}
    <player_test> <doings>: {fill: $doings, WHO: $player_test}
    <one> (is|are) put into <whose> graveyard from the battlefield: {dies: [$one, {owner: $whose}]}
    one or more <counter_kind>? counters are put on <one>: {counters_put: [$one, as_permanent], kind: $counter_kind}
    (a|an) <counter_kind>? counter is put on <one>: {counter_put: $one, kind: $counter_kind}
    one or more <counter_kind>? counters are removed from <one>: {counters_removed: $one, kind: $counter_kind}
    the last <counter_kind> counter is removed from ~: {counters_removed: self, kind: $counter_kind, provided: {check: self, is: {not: {has_counter: $counter_kind}}}}
    (a|an) <counter_kind> counter is removed from <one>: {counter_removed: $one, kind: $counter_kind}
    (a|an) <counter_kind> counter is removed from ~ while it's exiled: {counter_removed: self, kind: $counter_kind, provided: {check: self, is: {in: exile}}}
    the last <counter_kind> counter is removed from ~ while it's exiled: {counters_removed: self, kind: $counter_kind, provided: {check: self, is: [{in: exile}, {not: {has_counter: $counter_kind}}]}}
    one or more <filter> (is|are) milled: {milled: [one_or_more, $filter]}
    <several_ones> <happenings>: {fill: $happenings, WHO: $several_ones}
    (the creature it haunts|the creature ~ haunts) dies: {dies: haunted}
    <in_play> is put into a graveyard: {dies: $in_play}
    <in_play> is put into <whose> graveyard: {dies: [$in_play, {owner: $whose}]}
    <in_play> is returned to (a player's|its owner's) hand: {moves: $in_play, from: battlefield, to: hand}
    <player_test> puts <one> onto the battlefield: {enters: $one, player: $player_test}
    the <nth> <counter_kind> counter is put on ~: {counter_put: self, kind: $counter_kind, place: {equals: $nth}}
    the first <filter> of a turn is cast: {cast: $filter, nth: {equals: 1}}
    <fixed> or more <filter> attack: {declares_attack: player, provided: {number: {count: {each: [attacking, $filter]}}, is: {at_least: $fixed}}}
    <fixed> or more <filter> attack a player: {declares_attack_on: player, to: player, provided: {number: {count: {each: [{attacking_it: {is: {that: to}}}, $filter]}}, is: {at_least: $fixed}}}
    <combat>? damage is dealt to <recipient>: {dealt_damage: $recipient, combat: $combat}
    <player_test> is dealt <combat>? damage by <dealers>: {deals_damage: $dealers, to: $player_test, combat: $combat}
    <their_effect> causes you to discard <one>: {discarded: $one, player: you, source: $their_effect}
    <their_effect> destroys <one>: {destroyed: $one, source: $their_effect}
    a spell or ability you control counters a spell: {countered: spell, player: you}
    a spell you've cast is countered: {countered: [spell, was_cast, {controller: you}]}
    an ability of <one> is activated: {activated: $one}
    a permanent entering causes a triggered ability to trigger: {set_off: ability, other: anything}
    day becomes night or night becomes day: {day_turns: anything}
    ~ or a creature it's paired with is dealt damage: {dealt_damage: {any: [self, {is: {paired_with: self}}]}}
    the ring tempts you: {is_tempted: you}

# What only a permanent can be, so that it goes to a graveyard from the battlefield.
- phrase: in_play
  reads:
    <enchanted>: enchanted
    (a|an) <adjective>* permanent <qualifier>*: [$adjective, permanent, $qualifier]

- phrase: several_ones
  reads:
    ~ and/or one or more other <filter>: [one_or_more, {any: [self, [$filter]]}]

- phrase: dealers
  reads:
    <one>: $one
    <one> or by <one2>: {any: [[$one], [$one2]]}

# An event knows the spell that caused it, or the source of the ability that did.
- phrase: their_effect
  reads:
    a spell or ability an opponent controls: {controller: opponent}

- phrase: nth
  reads:
    <ordinal>: $ordinal
    sixth: 6
    seventh: 7
    tenth: 10
    twelfth: 12

- phrase: many_players
  reads:
    one or more players: player
    one or more (of your)? opponents: opponent
    your opponents: opponent
    one or more permanents and/or players: {any: [permanent, player]}
    one or more <filter>: $filter

# Whom a player attacks.
- phrase: attacked
  reads:
    you: you
    a player: player
    (an opponent|one of your opponents): opponent
    enchanted (player|opponent): enchanted_player
    a planeswalker you control: [planeswalker, {controller: you}]
    a player or planeswalker: anything

# All of them count as one attack.
- phrase: attacked_side
  reads:
    you and/or one or more planeswalkers you control: {any: [you, [planeswalker, {controller: you}]]}
    one or more planeswalkers you control: [planeswalker, {controller: you}]
    one or more of your opponents: opponent

- phrase: such_a_player
  reads:
    the player with the most life or tied for most life: [player, {such_that: {number: {life: {that: candidate}}, is: {equals: {greatest: {life: {that: candidate}}, among: {each: player}}}}}]
    the monarch: [player, monarch]
    (a|an) player who <standing>: [player, {such_that: {fill: $standing, WHO: {that: candidate}}}]
    an opponent who <standing>: [opponent, {such_that: {fill: $standing, WHO: {that: candidate}}}]

- phrase: happenings
  reads:
    <happening>: $happening
    blocks or becomes blocked by <one>: [{blocks_creature: WHO, other: $one}, {blocked_by: WHO, other: $one}]
    <happening> (,|,? or) <happenings>: [$happening, $happenings]

- phrase: recipient
  reads:
    <player_test>: $player_test
    <one>: $one
    (one of your opponents|an opponent) or a planeswalker (they control|an opponent controls): {any: [opponent, [planeswalker, {controller: opponent}]]}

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
    attacks <such_a_player>: {attacks: WHO, to: $such_a_player}
    attack(s) <recipient>: {attacks: WHO, to: $recipient}
    attacks and isn't blocked: {unblocked: WHO}
    attacks while saddled: {attacks: WHO, provided: {check: self, is: {marked: saddled}}}
    and at least <fixed> other creatures attack: {attacks: WHO, provided: {number: {count: {each: [another, attacking, creature]}}, is: {at_least: $fixed}}}
    and at least <fixed> other? <filter> attack: {attacks: WHO, provided: {number: {count: {each: [another, attacking, $filter]}}, is: {at_least: $fixed}}}
    attacks a player and isn't blocked: {unblocked: [WHO, {attacking_it: player}]}
    attack(s) you and (isn't|aren't) blocked: {unblocked: [WHO, {attacking_it: you}]}
    enters attacking: {enters: [WHO, attacking]}
    enters attached to <one>: {enters: [WHO, {attached_to: $one}]}
    enters from your hand: {enters: [WHO, {owner: you}], from: hand}
    enter(s) from anywhere other than your hand: {enters: [WHO, {not: [{entered_from: hand}, {owner: you}]}]}
    leave(s) the battlefield without dying: [{moves: WHO, from: battlefield, to: exile}, {moves: WHO, from: battlefield, to: hand}, {moves: WHO, from: battlefield, to: library}, {moves: WHO, from: battlefield, to: command}]
    dies or is put into exile: [{dies: WHO}, {moves: WHO, from: battlefield, to: exile}]
    (is|are) exiled from the battlefield: {moves: WHO, from: battlefield, to: exile}
    (is|are) put into exile from anywhere: {moves: WHO, to: exile}
    (is|are) put into exile from your <zone>: {moves: [WHO, {owner: you}], from: $zone, to: exile}
    (is|are) put into exile from your <zone> and/or your <zone2>: [{moves: [WHO, {owner: you}], from: $zone, to: exile}, {moves: [WHO, {owner: you}], from: $zone2, to: exile}]
    (is|are) put into exile from graveyards and/or the battlefield: [{moves: WHO, from: graveyard, to: exile}, {moves: WHO, from: battlefield, to: exile}]
    (is|are) put into graveyards from anywhere: {moves: WHO, to: graveyard}
    (is|are) put into a graveyard from a <zone>: {moves: WHO, from: $zone, to: graveyard}
    (is|are) put into your graveyard from your hand or library: [{moves: [WHO, {owner: you}], from: hand, to: graveyard}, {moves: [WHO, {owner: you}], from: library, to: graveyard}]
    (is|are) put into your graveyard from anywhere other than the battlefield: [{moves: [WHO, {owner: you}], from: hand, to: graveyard}, {moves: [WHO, {owner: you}], from: library, to: graveyard}, {moves: [WHO, {owner: you}], from: stack, to: graveyard}, {moves: [WHO, {owner: you}], from: exile, to: graveyard}]
    (is|are) put into the command zone from anywhere: {moves: WHO, to: command}
    is returned to your hand from the battlefield: {moves: [WHO, {owner: you}], from: battlefield, to: hand}
    deals <how_much> damage: {deals_total_damage: WHO, amount: $how_much}
    is dealt <how_much> damage: {dealt_damage: WHO, amount: $how_much}
    becomes unattached from a permanent: {comes_off: WHO, other: permanent}
    becomes saddled: {becomes_marked: WHO, mark: saddled}
    exploits <one>: {exploits: WHO, other: $one}
    mentors <one>: {mentors: WHO, other: $one}
    phase(s) out: {phases_out: WHO}
    crews <one>: {crews: WHO, other: $one}
    saddles <one>: {saddles: WHO, other: $one}
    saddles a mount or crews a vehicle: [{saddles: WHO, other: {subtype: Mount}}, {crews: WHO, other: {subtype: Vehicle}}]
    becomes crewed: {crewed: WHO}
    enlists <one>: {enlists: WHO, other: $one}
    die(s) under <whose> control: {dies: [WHO, {controller: $whose}]}
    becomes untapped during your untap step: {becomes_untapped: WHO, in_untap_step: yes, provided: {turn_of: you}}
    dies or is put into the command zone: [{dies: WHO}, {moves: WHO, from: battlefield, to: command}]
    (is|are) put into a library from anywhere: {moves: WHO, to: library}
    evolves: {evolves: WHO}
    trains: {trains: WHO}
    explores: {explores: WHO}
    connives: {connives: WHO}
    block(s): {blocks: WHO}
    blocks <one>: {blocks_creature: WHO, other: $one}
    become(s) blocked: {becomes_blocked: WHO}
    becomes blocked by <one>: {blocked_by: WHO, other: $one}
    deal(s) <combat>? damage: {deals_total_damage: WHO, combat: $combat}
    deal(s) <combat>? damage to <many_players>: {deals_damage: WHO, to: $many_players, combat: $combat, together: yes}
    deal(s) <combat>? damage to <such_a_player>: {deals_damage: WHO, to: $such_a_player, combat: $combat}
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
    is returned to your hand: {moves: [WHO, {owner: you}], from: battlefield, to: hand}
    transforms into ~: {transforms: [WHO, {named: "~"}]}
    transforms into <one>: {transforms: [WHO, $one]}

- phrase: doings
  reads:
    <doing>: $doing
    play(s) a land or cast(s) a spell from anywhere other than (your|their) hand: [{played: land, player: WHO, from: graveyard}, {played: land, player: WHO, from: exile}, {played: land, player: WHO, from: library}, {cast: [spell, {not: [{cast_from: hand}, {owner: WHO}]}], player: WHO}]
    play(s) a card: [{played: land, player: WHO}, {cast: [spell, card], player: WHO}]
    play(s) a card from exile: [{played: land, player: WHO, from: exile}, {cast: [spell, card], player: WHO, from: exile}]
    play(s) a land or cast(s) a spell from exile: [{played: land, player: WHO, from: exile}, {cast: spell, player: WHO, from: exile}]
    cast(s) a spell or play(s) a land you don't own: [{cast: [spell, {not: {owner: you}}], player: WHO}, {played: [land, {not: {owner: you}}], player: WHO}]
    <doing> or <doing2>: [$doing, $doing2]
    cast(s) or (copy|copies) <one>: [{cast: $one, player: WHO}, {copied: $one, player: WHO}]
    # A cycled card is discarded, and triggers this once (702.29d).
    cycle(s) or discard(s) <one>: {discarded: $one, player: WHO}
    create(s) or sacrifice(s) <one>: [{created: $one, player: WHO}, {sacrificed: $one, player: WHO}]
    gain(s) or lose(s) life: [{gains_life: WHO}, {loses_life: WHO}]
    cast(s) or cycle(s) ~: [{cast: self, player: WHO}, {cycled: self, player: WHO}]
    <doing>, <doing2>, or <doing3>: [$doing, $doing2, $doing3]
    activate(s) an eternalize or embalm ability: [{activated: anything, player: WHO, keyword: eternalize}, {activated: anything, player: WHO, keyword: embalm}]

# What a player, WHO, does.
- phrase: doing
  reads:
    cast(s) (a|an) <kind> from (your|a|their) <zone>: {cast: $kind, player: WHO, from: $zone}
    cast(s) (a|an) <kind> from exile: {cast: $kind, player: WHO, from: exile}
    cast(s) (a|an) <kind> from anywhere other than (your|their) hand: {cast: [$kind, {not: [{cast_from: hand}, {owner: WHO}]}], player: WHO}
    cast(s) <one>: {cast: $one, player: WHO}
    cast(s) (your|their) <ordinal> <filter> (each turn|in a turn): {cast: $filter, player: WHO, nth: {equals: $ordinal}}
    cast(s) (your|their) <ordinal> <filter> <time>: {cast: $filter, player: WHO, nth: {equals: $ordinal}, provided: $time}
    play(s) !<a_card_or_spell> <one>: {played: $one, player: WHO}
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
    search(es) (your|their) library: {searches: WHO, own: yes}
    lose(s) the game: {loses_game: WHO}
    (is|are|'re) dealt <combat>? damage: {dealt_damage: WHO, combat: $combat}
    put(s) one or more <counter_kind>? counters on <one>: {counters_put: [$one, as_permanent], kind: $counter_kind, player: WHO}
    get(s) one or more {E}: {counters_put: WHO, kind: energy}
    activate(s) an ability that isn't a mana ability: {activated: anything, player: WHO, mana_ability: no}
    activate(s) an ability: {activated: anything, player: WHO}
    activate(s) an ability of <one>: {activated: [$one, as_permanent], player: WHO}
    activate(s) an ability of <one> that isn't a mana ability: {activated: [$one, as_permanent], player: WHO, mana_ability: no}
    activate(s) a loyalty ability (of <one>)?: {activated: {first_of: [$one, anything]}, player: WHO, loyalty: yes}
    activate(s) an exhaust ability: {activated: anything, player: WHO, keyword: exhaust}
    (copy|copies) <one>: {copied: $one, player: WHO}
    attack(s) with creatures: {declares_attack: WHO}
    attack(s) with <how_much> <filter>: {declares_attack: WHO, provided: {number: {count: {each: [attacking, $filter]}}, is: $how_much}}
    attack(s) with creatures with total power <comparison>: {declares_attack: WHO, provided: {number: {power: {each: [attacking, creature]}}, is: $comparison}}
    attack(s) with your commander: {attacks: [commander, {owner: you}], player: WHO}
    attack(s) with ~ and another <filter>: {attacks: self, player: WHO, provided: {exists: {each: [another, attacking, $filter]}}}
    attack(s) <attacked> (with one or more creatures)?: {declares_attack_on: WHO, to: $attacked}
    attack(s) <attacked> with <fixed> or more creatures: {declares_attack_on: WHO, to: $attacked, amount: {at_least: $fixed}}
    attack(s) <attacked> with one or more <filter>: {declares_attack_on: WHO, to: $attacked, provided: {exists: {each: [{attacking_it: {is: {that: to}}}, $filter]}}}
    attack(s) <attacked_side>: {declares_attack: WHO, provided: {exists: {each: [creature, {attacking_it: $attacked_side}]}}}
    expend(s) <digits>: {cast: spell, player: WHO, provided: [{number: {mana_spent: {spells_of: {that: player}}}, is: {at_least: $digits}}, {number: {minus: [{mana_spent: {spells_of: {that: player}}}, {mana_spent: {that: object}}]}, is: {not: {at_least: $digits}}}]}
    commit(s) a crime: {commits_crime: WHO}
    tap(s) an untapped <filter>: {becomes_tapped: $filter, player: WHO}
    tap(s) one or more untapped <filter>: {becomes_tapped: [one_or_more, $filter], player: WHO}
    untap(s) one or more <filter>: {becomes_untapped: [one_or_more, $filter], player: WHO}
    turn(s) <one> face up: {turned_face_up: $one, player: WHO}
    put(s) (a|an) <counter_kind>? counter on <one>: {counter_put: [$one, as_permanent], kind: $counter_kind, player: WHO}
    cast(s) (a|an) <kind> that has the same name as a card in your graveyard: {cast: [$kind, {named: {names_of: {each: card, in: graveyard, of: you}}}], player: WHO}
    cast(s) (a|an) <kind> with the same name as a card in their graveyard: {cast: [$kind, {named: {names_of: {each: card, in: graveyard, of: {that: player}}}}], player: WHO}
    cast(s) (a|an) <kind> with a mana cost that contains {X}: {cast: [$kind, x_in_cost], player: WHO}
    untap(s) one or more <filter> during your untap step: {becomes_untapped: [one_or_more, $filter], player: WHO, in_untap_step: yes}
    cast(s) a spell during your turn other than your first spell that turn: {cast: spell, player: WHO, nth: {at_least: 2}, provided: {turn_of: you}}
    remove(s) (a|an) <counter_kind> counter from ~ while it's exiled: {counter_removed: self, kind: $counter_kind, player: WHO, provided: {check: self, is: {in: exile}}}
    activate(s) an ability that targets <recipient>: {activated: anything, player: WHO, provided: {check: {that: other}, is: {targeting: $recipient}}}
    kick(s) a spell: {cast: [spell, {cast_with: kicker}], player: WHO}
    cast(s) ~ from your hand: {cast: self, player: WHO, from: hand}
    cast(s) (a|an) <filter> other than (your|their) first spell each turn: {cast: $filter, player: WHO, provided: {number: {occurrences: {cast: spell, player: {is: {that: player}}}}, is: {at_least: 2}}}
    cast(s) your first <filter> during each of your turns: {cast: $filter, player: WHO, nth: {equals: 1}, provided: {turn_of: you}}
    cast(s) their <ordinal> <filter> during their turn: {cast: $filter, player: WHO, nth: {equals: $ordinal}, provided: {turn_of: {is: {that: player}}}}
    cast(s) a spell they don't own: {cast: spell, player: WHO, provided: {check: {that: object}, is: {not: {owner: {is: {that: player}}}}}}
    cast(s) a non creature or <subtype> spell: {cast: [spell, {any: [{not: creature}, $subtype]}], player: WHO}
    cast(s) a spell that's <color>, <color2>, <color3>, or <color4>: {cast: [spell, {color: [$color, $color2, $color3, $color4]}], player: WHO}
    cast(s) (a|an) <kind> with one or more targets: {cast: [$kind, {targeting: anything}], player: WHO}
    cast(s) (a|an) <kind> that targets only a single <filter>: {cast: [$kind, {targeting: $filter}], player: WHO, provided: {number: {count: {targets_of: {that: object}}}, is: {equals: 1}}}
    draw(s) their <ordinal> card during their turn: {draws: WHO, nth: {equals: $ordinal}, provided: {turn_of: {is: {that: player}}}}
    draw(s) your first or second card each turn: {draws: WHO, nth: {at_most: 2}}
    draw(s) a card except the first one (they|you) draw in each of (their|your) draw steps: {draws: WHO, provided: {not: first_draw_of_draw_step}}
    activate(s) (a|an) <activated_keyword> ability: {activated: anything, player: WHO, keyword: $activated_keyword}
    exert(s) <one>: {exerted: $one, player: WHO}
    investigate(s): {investigates: WHO}
    proliferate(s): {proliferates: WHO}
    discover(s): {discovers: WHO}
    shuffle(s) (your|their) library: {shuffles: WHO}
    become(s) the monarch: {becomes_monarch: WHO}
    win(s) a coin flip: {wins_flip: WHO}
    lose(s) a coin flip: {loses_flip: WHO}
    roll(s) a die: {rolls: WHO}
    roll(s) a <digits>: {rolls: WHO, amount: {equals: $digits}}
    roll(s) a <digits> or higher (on a die)?: {rolls: WHO, amount: {at_least: $digits}}
    (is|are|'re) attacked: {attacks: [one_or_more, creature], to: WHO}
    activate(s) ~'s outlast ability: {activated: self, player: WHO, keyword: outlast}
    remove(s) the last <counter_kind> counter from ~: {counters_removed: self, kind: $counter_kind, player: WHO, provided: {check: self, is: {not: {has_counter: $counter_kind}}}}

- word: activated_keyword
  matches: ninjutsu|boast|outlast|equip|power-up

- phrase: player_attacks
  reads:
    (you|an opponent|a player|another player|enchanted player|enchanted opponent|one or more of your opponents|one or more players) attack(s): yes

- clues: part
  are:
    '^when the creature ~ haunts dies': own trigger
    # A qualifier at the end of a trigger condition, with no second event after it.
    '^(that|with|without|while|from|during|using|whose|under|other than|for the first time)\b(?!.*\b(when|whenever|at the))(?!.*\b(or|and)\b.*\b(is|are|you|enters?|dies?|attacks?|blocks?|becomes?|casts?|cop(y|ies)|activates?|deals?|leaves?|plays?)\b)': only narrows

- clues: works_from
  are:
    '~ while it''s exiled': exile

- clues: events
  are:
    '\b(sticker|conjure|seek)': other

# To play one of these may be to cast it (701.18b), and `played` is only for lands.
- phrase: a_card_or_spell
  reads:
    a (card|spell): card
