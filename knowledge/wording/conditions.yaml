# What follows "if", "unless" or "as long as".
- version: 1

- phrase: condition
  reads:
    <fact>: $fact
    <fact> and <fact2>: [$fact, $fact2]
    <fact> or if? <fact2>: {any: [[$fact], [$fact2]]}

- phrase: how_much
  reads:
    <number> or more: {at_least: $number}
    <number> or (fewer|less): {at_most: $number}
    at least <number>: {at_least: $number}
    exactly <number>: {equals: $number}
    (more than) <fixed>: {at_least: {plus: [$fixed, 1]}}
    (fewer|less) than <fixed>: {at_most: {minus: [$fixed, 1]}}
    no: {equals: 0}
    (a|an|any): {at_least: 1}

# WHOSE is the test on the controller.
- phrase: holding
  reads:
    <how_much> other <land_type>: {number: {count: {each: [{subtype: $land_type}, {not: {is: {ref: it}}}, {controller: WHOSE}]}}, is: $how_much}
    (a|an) <filter>: {exists: {each: [$filter, {controller: WHOSE}]}}
    another <filter>: {exists: {each: [another, $filter, {controller: WHOSE}]}}
    no <filter>: {not: {exists: {each: [$filter, {controller: WHOSE}]}}}
    <how_much> <filter>: {number: {count: {each: [$filter, {controller: WHOSE}]}}, is: $how_much}
    your commander: {exists: {each: [commander, {owner: you}, {controller: WHOSE}]}}
    "~": {check: self, is: [{in: battlefield}, {controller: WHOSE}]}
    creatures with total power <comparison>: {number: {power: {each: [creature, {controller: WHOSE}]}}, is: $comparison}
    <how_much> <filter> with different powers: {number: {distinct: powers, among: {each: [$filter, {controller: WHOSE}]}}, is: $how_much}
    <how_much> <filter> with different names: {number: {distinct: names, among: {each: [$filter, {controller: WHOSE}]}}, is: $how_much}
    (a|an) <filter>, (a|an) <filter2>, or (a|an) <filter3>: {exists: {each: [{any: [[$filter], [$filter2], [$filter3]]}, {controller: WHOSE}]}}
    creatures named <card_name> and <card_name2>: [{exists: {each: [creature, {named: $card_name}, {controller: WHOSE}]}}, {exists: {each: [creature, {named: $card_name2}, {controller: WHOSE}]}}]

# What a player has or does. WHO is the player.
- phrase: standing
  reads:
    control(s) <holding>: {fill: $holding, WHOSE: {is: WHO}}
    control(s) <holding> or <holding2>: {fill: {any: [$holding, $holding2]}, WHOSE: {is: WHO}}
    control(s) <holding> and <holding2>: {fill: [$holding, $holding2], WHOSE: {is: WHO}}
    (don't|doesn't) control <holding>: {not: {fill: $holding, WHOSE: {is: WHO}}}
    controls more <filter> than you do?: {number: {count: {each: $filter, of: WHO}}, is: {at_least: {plus: [{count: {each: $filter, of: you}}, 1]}}}
    (has|have) <how_much> life: {number: {life: WHO}, is: $how_much}
    has more life than you do?: {number: {life: WHO}, is: {at_least: {plus: [{life: you}, 1]}}}
    (has|have) <how_much> card(s) in (your|their)? hand: {number: {count: {each: card, in: hand, of: WHO}}, is: $how_much}
    has more cards in hand than you do?: {number: {count: {each: card, in: hand, of: WHO}}, is: {at_least: {plus: [{count: {each: card, in: hand, of: you}}, 1]}}}
    (has|have) <how_much> <kind> in (your|their) <zone>: {number: {count: {each: $kind, in: $zone, of: WHO}}, is: $how_much}
    (has|have) <how_much> <counter_kind> counter(s): {number: {counters: $counter_kind, of: WHO}, is: $how_much}
    (has|have|'ve)? gained life this turn: {happened: {gains_life: {is: WHO}}}
    (has|have|'ve)? lost life this turn: {happened: {loses_life: {is: WHO}}}
    (has|have|'ve)? gained <how_much> life this turn: {number: {total: {gains_life: {is: WHO}}}, is: $how_much}
    (has|have|'ve)? lost <how_much> life this turn: {number: {total: {loses_life: {is: WHO}}}, is: $how_much}
    (has|have|'ve)? cast <how_much> <filter> this turn: {number: {occurrences: {cast: $filter, player: {is: WHO}}}, is: $how_much}
    (hasn't|haven't|didn't) cast (a|an) <filter> this turn: {not: {happened: {cast: $filter, player: {is: WHO}}}}
    (has|have|'ve)? (drawn|drew) <how_much> card(s) this turn: {number: {occurrences: {draws: {is: WHO}}}, is: $how_much}
    (has|have|'ve)? discarded (a|an) <filter> this turn: {happened: {discarded: $filter, player: {is: WHO}}}
    (has|have|'ve)? sacrificed <how_much> <filter> this turn: {number: {occurrences: {sacrificed: $filter, player: {is: WHO}}}, is: $how_much}
    (has|have|'ve)? created a token this turn: {happened: {created: token, player: {is: WHO}}}
    (has|have|'ve)? attacked (with a creature)? this turn: {happened: {declares_attack: {is: WHO}}}
    (was|were|has been|'ve been) dealt damage this turn: {happened: {dealt_damage: {is: WHO}}}
    (is|are|'re) the monarch: {check: WHO, is: monarch}
    (is|are) poisoned: {check: WHO, is: {has_counter: poison}}
    (has|have|'ve)? played a land this turn: {happened: {played: land, player: {is: WHO}}}
    (has|have|'ve)? gained or lost life this turn: {any: [{happened: {gains_life: {is: WHO}}}, {happened: {loses_life: {is: WHO}}}]}
    (has|have|'ve)? attacked with <how_much> <filter> this turn: {number: {different: {attacks: [$filter, {controller: {is: WHO}}]}}, is: $how_much}
    didn't attack with a creature this turn: {not: {happened: {declares_attack: {is: WHO}}}}
    (has|have|'ve)? cast another <filter> this turn: {happened: {cast: [{not: self}, $filter], player: {is: WHO}}}
    cast <how_much> spells last turn: {number: {last_turn: {cast: spell, player: {is: WHO}}}, is: $how_much}
    lost life last turn: {number: {last_turn: {loses_life: {is: WHO}}}, is: {at_least: 1}}
    was dealt <how_much> damage this turn: {number: {total: {dealt_damage: {is: WHO}}}, is: $how_much}
    controls at least <fixed> more <filter> than you: {number: {count: {each: $filter, of: WHO}}, is: {at_least: {plus: [{count: {each: $filter, of: you}}, $fixed]}}}
    (has|have) more cards in hand than each opponent: {number: {count: {each: card, in: hand, of: WHO}}, is: {at_least: {plus: [{greatest: {count: {each: card, in: hand, of: {that: candidate}}}, among: {each: opponent}}, 1]}}}
    (has|have) more life than an opponent: {number: {life: WHO}, is: {at_least: {plus: [{least: {life: {that: candidate}}, among: {each: opponent}}, 1]}}}
    (has|have|'ve)? gained and lost life this turn: [{happened: {gains_life: {is: WHO}}}, {happened: {loses_life: {is: WHO}}}]
    (didn't|haven't) (lose|lost) life this turn: {not: {happened: {loses_life: {is: WHO}}}}
    didn't play a land this turn: {not: {happened: {played: land, player: {is: WHO}}}}
    didn't activate a loyalty ability of a planeswalker this turn: {not: {happened: {activated: planeswalker, loyalty: yes, player: {is: WHO}}}}
    (has|have|'ve)? committed a crime this turn: {happened: {commits_crime: {is: WHO}}}
    (has|have|'ve)? cycled <how_much> cards this turn: {number: {occurrences: {cycled: anything, player: {is: WHO}}}, is: $how_much}
    (has|have|'ve)? cast both (a|an) <kind> and (a|an) <kind2> this turn: [{happened: {cast: $kind, player: {is: WHO}}}, {happened: {cast: $kind2, player: {is: WHO}}}]
    (has|have|'ve)? put (a|one or more) <counter_kind>? counter(s) on <one> this turn: {happened: {counters_put: $one, kind: $counter_kind, player: {is: WHO}}}
    (was|were|'ve been) dealt <how_much> damage this turn: {number: {total: {dealt_damage: {is: WHO}}}, is: $how_much}
    was dealt <how_much> combat damage this turn: {number: {total: {dealt_damage: {is: WHO}, combat: yes}}, is: $how_much}
    was dealt combat damage by <one> this turn: {happened: {deals_damage: $one, to: {is: WHO}, combat: yes}}
    had another land enter under their control this turn: {number: {occurrences: {enters: land, player: {is: WHO}}}, is: {at_least: 2}}
    (is|are|'re) the defending player: {check: defending_player, is: {is: WHO}}

# What an object is or did, as a test.
- phrase: state
  reads:
    (is|'s|was|remains) <description>: $description
    (isn't|wasn't|is not|'s not|was not) <description>: {not: $description}
    (is|'s|remains) still? on the battlefield: {in: battlefield}
    (is|'s) in <place>: $place
    (is|'s) attached to (a|an) <filter>: {attached_to: $filter}
    (has|had) <counters_on>: $counters_on
    (doesn't|didn't) have <counters_on>: {not: $counters_on}
    (has|had) <keyword_name>: {has: $keyword_name}
    doesn't have <keyword_name>: {not: {has: $keyword_name}}
    (has|had) mana value <comparison>: {mana_value: $comparison}
    (has|had) power <comparison>: {power: $comparison}
    (has|had) toughness <comparison>: {toughness: $comparison}
    targets <one>: {targeting: $one}
    was cast: was_cast
    wasn't cast: {not: was_cast}
    was cast from (a|your) graveyard: {cast_from: graveyard}
    was cast from exile: {cast_from: exile}
    escaped: {cast_with: escape}
    (is|'s) exiled: {in: exile}
    (is|'s) in the command zone or on the battlefield: {in: [command, battlefield]}
    (is|'s) on the stack: {in: stack}
    shares a creature type with <known>: {subtype: {creature_types_of: $known}}
    (is|'s) (a|an) <kind> <qualifier>+: [$kind, $qualifier]
    has <how_much> <counter_kind> counters on it: {such_that: {number: {counters: $counter_kind, of: {that: candidate}}, is: $how_much}}
    (is|'s) in your graveyard or on the battlefield: {any: [[{in: graveyard}, {owner: you}], {in: battlefield}]}
    (is|'s) exiled with (a|an) <counter_kind> counter on it: [{in: exile}, {has_counter: $counter_kind}]
    (is|'s) suspended: [{in: exile}, {has: suspend}, {has_counter: time}]
    didn't have <keyword_name>: {not: {has: $keyword_name}}
    has greater power or toughness than ~: {any: [{power: {at_least: {plus: [{power: self}, 1]}}}, {toughness: {at_least: {plus: [{toughness: self}, 1]}}}]}
    (is|'s) attacking <such_a_player>: {attacking_it: $such_a_player}
    shares a card type with <known>: {type: {card_types_of: $known}}
    entered from your graveyard: [{entered_from: graveyard}, {owner: you}]
    entered from your graveyard or you cast it from your graveyard: [{owner: you}, {any: [{entered_from: graveyard}, [{cast_from: graveyard}, {controller: you}]]}]
    entered from a graveyard or (you cast it|was cast) from a graveyard: {any: [{entered_from: graveyard}, {cast_from: graveyard}]}

- phrase: fact
  reads:
    you <standing>: {fill: $standing, WHO: you}
    an opponent <standing>: {exists: {each: [opponent, {such_that: {fill: $standing, WHO: {that: candidate}}}]}}
    (a|any) player <standing>: {exists: {each: [player, {such_that: {fill: $standing, WHO: {that: candidate}}}]}}
    no opponent <standing>: {not: {exists: {each: [opponent, {such_that: {fill: $standing, WHO: {that: candidate}}}]}}}
    your opponents control <holding>: {fill: $holding, WHOSE: opponent}
    (that player|they) <standing>: {fill: $standing, WHO: {ref: player}}
    defending player <standing>: {fill: $standing, WHO: defending_player}
    its controller <standing>: {fill: $standing, WHO: {controller_of: {ref: its_owner}}}
    <known> <state>: {check: $known, is: $state}
    <known> entered this turn: {happened: {enters: {is: $known}}}
    <known> attacked this turn: {happened: {attacks: {is: $known}}}
    <known> didn't attack this turn: {not: {happened: {attacks: {is: $known}}}}
    <known> attacked or blocked this turn: {any: [{happened: {attacks: {is: $known}}}, {happened: {blocks: {is: $known}}}]}
    <known> was dealt damage this turn: {happened: {dealt_damage: {is: $known}}}
    you cast <known>: {check: $known, is: was_cast}
    you own ~: {check: self, is: {owner: you}}
    you cast <known> from your hand: {check: $known, is: {cast_from: hand}}
    you didn't cast <known> from your hand: {check: $known, is: {not: {cast_from: hand}}}
    you have <how_much> opponents: {number: {count: {each: opponent}}, is: $how_much}
    you have the city's blessing: citys_blessing
    you have a full party: {number: party, is: {equals: 4}}
    the gift was promised: {check: self, is: {cast_with: gift}}
    the gift wasn't promised: {check: self, is: {not: {cast_with: gift}}}
    (its|~'s) <paid_keyword> cost was paid: {check: self, is: {cast_with: $paid_keyword}}
    <mana_type> was spent to cast (it|~): {number: {mana_spent: self, type: $mana_type}, is: {at_least: 1}}
    at least <fixed> <color> mana was spent to cast (it|~): {number: {mana_spent: self, type: $color}, is: {at_least: $fixed}}
    <how_much> mana was spent to cast <known>: {number: {mana_spent: $known}, is: $how_much}
    (it's|it is) your turn: {turn_of: you}
    (it's not|it isn't) your turn: {not: {turn_of: you}}
    it's an opponent's turn: {turn_of: opponent}
    it's your main phase: [{turn_of: you}, {during: [main, main 2]}]
    there (are|is|'s) <how_much> <counted>: {number: $counted, is: $how_much}
    <how_much> <kind> (are|is) (in <place>|on the battlefield): {number: {count: {each: [$kind, $place]}}, is: $how_much}
    <amount> (is|was) <comparison>: {number: $amount, is: $comparison}
    <filter> have total power <comparison>: {number: {power: {each: $filter}}, is: $comparison}
    <how_much> <filter> died this turn: {number: {occurrences: {dies: $filter}}, is: $how_much}
    (a|an) <filter> died under your control this turn: {happened: {dies: [$filter, {controller: you}]}}
    <one> left the battlefield under your control this turn: {happened: {leaves: [$one, {controller: you}]}}
    <one> left the battlefield this turn: {happened: {leaves: $one}}
    <one> entered under your control this turn: {happened: {enters: [$one, {controller: you}]}}
    you had <one> enter under your control this turn: {happened: {enters: [$one, {controller: you}]}}
    you descended this turn: {happened: {moves: [permanent_card, {owner: you}], to: graveyard}}
    (a|an) <filter> (is|was) <done> this way: {check: {ref: outcome, of: $done}, is: $filter}
    no spells were cast last turn: {number: {last_turn: {cast: spell}}, is: {equals: 0}}
    no creatures attacked this turn: {not: {happened: {attacks: creature}}}
    your library has no cards in it: {not: {exists: {each: card, in: library, of: you}}}
    you have the initiative: has_initiative
    you've completed a dungeon: completed_dungeon
    it's night: night
    there is no monarch: {not: {exists: {each: [player, monarch]}}}
    it's not their turn: {not: {turn_of: {is: {ref: player}}}}
    (a card is|there are cards) exiled with (~|it): {exists: {exiled_with: self}}
    <how_much> <filter> entered under your control this turn: {number: {occurrences: {enters: [$filter, {controller: you}]}}, is: $how_much}
    a permanent you controlled left the battlefield this turn: {happened: {leaves: [permanent, {controller: you}]}}
    <one> was put into your graveyard from anywhere this turn: {happened: {moves: [$one, {owner: you}], to: graveyard}}
    you attacked with creatures with total power <comparison> this combat: {attacked_with_power: $comparison}
    the top card of your library is <description>: {check: {top: 1, of: you}, is: $description}
    it's not that player's turn: {not: {turn_of: {is: {ref: player}}}}
    <fixed> or more of those creatures are attacking you and/or planeswalkers you control: {number: {count: {each: [creature, {attacking_it: {any: [you, [planeswalker, {controller: you}]]}}]}}, is: {at_least: $fixed}}
    that opponent has more life than another of your opponents: {number: {life: {ref: player}}, is: {at_least: {plus: [{least: {life: {that: candidate}}, among: {each: opponent}}, 1]}}}
    none of them were cast or no mana was spent to cast them: {number: {mana_spent: {ref: them}}, is: {equals: 0}}
    one or more of them entered from a graveyard or was cast from a graveyard: {check: {ref: them}, is: {any: [{entered_from: graveyard}, {cast_from: graveyard}]}}
    it doesn't have the same name as another creature you control or a creature card in your graveyard: {check: {that: object}, is: {not: {named: {names_of: [{each: [creature, {not: {is: {that: object}}}], of: you}, {each: [creature, card], in: graveyard, of: you}]}}}}
    <known> didn't die: {not: {happened: {dies: {is: $known}}}}
    <known> wasn't sacrificed: {not: {happened: {sacrificed: {is: $known}}}}
    <known> has a single target: {number: {times_targeted: $known}, is: {equals: 1}}
    a creature dealt damage by ~ this turn died: {happened: {dies: [creature, {such_that: {happened: {deals_damage: self, to: {is: {that: candidate}}}}}]}}
    (a|an) <kind> you controlled was put into a graveyard from the battlefield this turn: {happened: {dies: [$kind, {controller: you}]}}
    you control no permanents other than ~ and have no cards in hand: [{not: {exists: {each: [another, permanent], of: you}}}, {not: {exists: {each: card, in: hand, of: you}}}]
    all <filter> (on the battlefield)? are <description>: {not: {exists: {each: [$filter, {not: $description}]}}}
    one or more players being attacked are poisoned: {exists: {each: [creature, {attacking_it: [player, {has_counter: poison}]}]}}
    it isn't that player's turn: {not: {turn_of: {is: {ref: player}}}}
    it's the first combat phase of the turn: {number: {occurrences: {step: combat}}, is: {at_most: 1}}
    it isn't a mana ability: {not: of_mana_ability}
    this is the <ordinal> time this ability has resolved this turn: {number: times_resolved, is: {equals: $ordinal}}
    it's the <ordinal> time: {number: times_resolved, is: {equals: $ordinal}}
    this ability has been activated <how_much> times this turn: {number: times_activated, is: $how_much}
    <known> attacked this combat: {this_combat: {attacks: {is: $known}}}
    <known> attacked or blocked this combat: {any: [{this_combat: {attacks: {is: $known}}}, {this_combat: {blocks: {is: $known}}}]}
    <known> didn't enter this turn: {not: {happened: {enters: {is: $known}}}}
    <known> was blocked this turn: {happened: {becomes_blocked: {is: $known}}}
    <known> regenerated this turn: {happened: {regenerates: {is: $known}}}
    <known> dealt <combat>? damage to <recipient> this turn: {happened: {deals_damage: {is: $known}, to: $recipient, combat: $combat}}
    <how_much> damage was dealt to <known> this turn: {number: {total: {dealt_damage: {is: $known}}}, is: $how_much}
    (a|an) <counter_kind>? counter was put on <one> this turn: {happened: {counters_put: $one, kind: $counter_kind}}
    another <filter> died under your control this turn: {happened: {dies: [another, $filter, {controller: you}]}}
    another <filter> died this turn: {happened: {dies: [another, $filter]}}
    (a|an) <filter> died under an opponent's control this turn: {happened: {dies: [$filter, {controller: opponent}]}}
    (a|an) <filter> entered under an opponent's control this turn: {happened: {enters: $filter, player: opponent}}
    <one> was put into a graveyard from the battlefield this turn: {happened: {dies: $one}}
    <one> was put into your graveyard from the battlefield this turn: {happened: {dies: [$one, {owner: you}]}}
    a permanent was put into your hand from the battlefield this turn: {happened: {moves: {owner: you}, from: battlefield, to: hand}}
    (a|an) <filter> left your graveyard this turn: {happened: {moves: [$filter, {owner: you}], from: graveyard}}
    one or more cards were put into exile this turn: {happened: {moves: card, to: exile}}
    no permanents left the battlefield this turn: {not: {happened: {leaves: permanent}}}
    a spell was warped this turn: {happened: {cast: [spell, {cast_with: warp}]}}
    another <filter> is on the battlefield: {exists: {each: [another, $filter]}}
    each player <standing>: {not: {exists: {each: [player, {not: {such_that: {fill: $standing, WHO: {that: candidate}}}}]}}}
    <filter> have total toughness <comparison>: {number: {toughness: {each: $filter}}, is: $comparison}
    you control the <sort> with the greatest mana value or tied for the greatest mana value: {exists: {each: [$sort, {controller: you}, {mana_value: {equals: {greatest: {mana_value: {that: candidate}}, among: {each: $sort}}}}]}}
    you have the most life or are tied for most life: {number: {life: you}, is: {equals: {greatest: {life: {that: candidate}}, among: {each: player}}}}
    <how_much> cards have been exiled with ~: {number: {ever_exiled_with: self}, is: $how_much}
    <how_much> cards are exiled with ~: {number: {count: {exiled_with: self}}, is: $how_much}
    you control <how_much> <filter> with the same name as one another: {exists: {each: [$filter, {controller: you}, {has_namesakes: $how_much, among: [$filter, {controller: you}]}]}}
    ~ is paired with another creature: {check: self, is: paired}
    you cast <known> from anywhere other than your hand: {check: $known, is: [was_cast, {not: [{cast_from: hand}, {owner: you}]}]}
    <doubled_mana> was spent to cast (it|~): {number: {mana_spent: self, type: $doubled_mana}, is: {at_least: 2}}
    its power is greater than each other creature's power:
      {not: {exists: {each: [creature, {not: {is: {ref: it}}}, {power: {at_least: {power: {ref: it}}}}]}}}

- phrase: doubled_mana
  reads: {"{W}{W}": W, "{U}{U}": U, "{B}{B}": B, "{R}{R}": R, "{G}{G}": G}

- phrase: sentence
  reads:
    do this only once each turn: {if_done: once_this_turn}

# Soulbond's two creatures.
- phrase: static
  reads:
    as long as ~ is paired with another creature, (each of those creatures|both creatures) <grants>: {subject: [self, {paired_with: self}], does: $grants, while: {check: self, is: paired}}

- word: paid_keyword
  matches: madness|surge|prowl|spectacle|evoke|dash|blitz|emerge|sneak|freerunning|mayhem|warp

# When something may be done, or holds.
- phrase: time
  reads:
    during your turn: {turn_of: you}
    during (an opponent's|each opponent's) turn: {turn_of: opponent}
    during turns other than yours: {not: {turn_of: you}}
    during your <step>: [{turn_of: you}, {during: $step}]
    during (any|the|each) <step>: {during: $step}
    during an opponent's <step>: [{turn_of: opponent}, {during: $step}]
    during your main phase: [{turn_of: you}, {during: [main, main 2]}]
    during combat: {during: [combat, attackers, blockers, damage, end of combat]}
    during your turn, before attackers are declared: [{turn_of: you}, {during: [upkeep, draw, main, combat]}, first_combat]
    during the end of combat step: {during: end of combat}
    during combat on your turn: [{turn_of: you}, {during: [combat, attackers, blockers, damage, end of combat]}]
    during combat before blockers are declared: {during: [combat, attackers]}
    during combat after blockers are declared: [{during: [blockers, damage, end of combat]}, blocks_not_skipped]
    before the combat damage step: [{during: [upkeep, draw, main, combat, attackers, blockers]}, first_combat]
    during the <step> on an opponent's turn: [{turn_of: opponent}, {during: $step}]

- phrase: limit
  reads:
    as a sorcery: as_sorcery
    (as an instant|any time you could cast an instant): as_instant
    once each turn: {times_a_turn: 1}
    twice each turn: {times_a_turn: 2}
    once: once
    if <condition>: {if: $condition}
    <time>: {if: $time}

- phrase: limits
  reads:
    only <limit> (,? and? <limits>)?: [$limit, $limits]

# A sentence about the ability that holds it.
- phrase: ability_rule
  reads:
    activate <limits>: $limits
    activate no more than twice each turn: {times_a_turn: 2}
    activate no more than <fixed> times each turn: {times_a_turn: $fixed}
    any player may activate this ability (but <limits>)?: [any_player, $limits]
    this ability triggers only once each turn: {triggers: 1}
    this ability triggers only twice each turn: {triggers: 2}
    this ability <price_change> (if <condition>)?: {+: $price_change, while: $condition}
