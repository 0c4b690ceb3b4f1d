# Replacement effects (614), and effects on triggering. Those on entering and on damage have files of their own.
- version: 1

- {rewrite: '"legend rule"', to: legend rule}

- phrase: plain_static
  reads:
    <entering_or_dying> don't cause abilities to trigger: {never_triggers: $entering_or_dying}
    <entering_or_dying> don't cause abilities of <filter> to trigger: {never_triggers: $entering_or_dying, of: $filter}
    if <cause> causes a triggered ability of <one> to trigger, that ability triggers an additional time: {triggers_again: $cause, of: $one}

- phrase: entering_or_dying
  reads:
    <filter> entering: {enters: $filter}
    <filter> entering or dying: [{enters: $filter}, {dies: $filter}]

- phrase: cause
  reads:
    <one> entering: {enters: $one}
    <one> dying: {dies: $one}
    <one> attacking: {attacks: $one}
    <one> entering or leaving the battlefield: [{enters: $one}, {leaves: $one}]
    you casting or copying <one>: [{cast: $one, player: you}, {copied: $one, player: you}]

# The new amount, from the old.
- phrase: scaled
  reads:
    (twice that|double that) (many|much)?: {times: [2, {that: amount}]}
    (three times that|triple that) (many|much)?: {times: [3, {that: amount}]}
    that (many|much) plus <fixed>: {plus: [{that: amount}, $fixed]}
    that (many|much) minus <fixed>: {minus: [{that: amount}, $fixed]}
    half that (many|much) <rounded>: {half: {that: amount}, round: $rounded}

- phrase: a_graveyard
  reads:
    a graveyard: anything
    <whose> graveyard: {owner: $whose}

- phrase: would_move
  reads:
    <one> would die: {dies: $one}
    <one> would be put into <a_graveyard> from anywhere: {moves: [$one, $a_graveyard], to: graveyard}
    <one> would be put into <a_graveyard> from the battlefield: {dies: [$one, $a_graveyard]}
    <one> would be put into a graveyard: {moves: $one, to: graveyard}
    a card you didn't control would be put into an opponent's graveyard from anywhere: {moves: [card, {owner: opponent}, {not: {controller: you}}], to: graveyard}
    (a|an) <color> or <color2> permanent, spell, or card not on the battlefield would be put into a graveyard: {moves: {color: [$color, $color2]}, to: graveyard}
    <one> would leave the battlefield: {leaves: $one}
    <one> would enter and it wasn't cast: {enters: [$one, {not: was_cast}]}

- phrase: elsewhere
  reads:
    exile <the_moved>: {goes_to: exile}
    exile <the_moved> with <how_many> <counter_kind> counter(s) on it: {goes_to: exile, instead: [{put_counters: $counter_kind, on: {that: object}, amount: $how_many}]}
    exile <the_moved> and put <how_many> <counter_kind> counter(s) on it: {goes_to: exile, instead: [{put_counters: $counter_kind, on: {that: object}, amount: $how_many}]}
    exile <the_moved> and <clauses>: {goes_to: exile, instead: [$clauses]}
    put <the_moved> on top of (its owner's|your) library: {goes_to: library, position: top}
    put <the_moved> on the bottom of (its owner's|your) library: {goes_to: library, position: bottom}
    (reveal <the_moved> and)? shuffle <the_moved2> into its owner's library: {goes_to: library, position: shuffled}
    (return|put) <the_moved> (to|into) (its owner's|your) hand: {goes_to: hand}

- phrase: the_moved
  reads:
    (it|~|that card|that creature|that permanent|that spell|them): yes

- phrase: elsewhere_instead
  reads:
    instead <elsewhere>: $elsewhere
    <elsewhere> instead (of putting it anywhere else)?: $elsewhere
    you may <elsewhere> instead: {+: $elsewhere, optional: yes}

- phrase: done_instead
  reads:
    (instead <effect>|!<a_may> <effect> instead): {instead: [$effect]}
    you may (instead <orders>|<orders> instead): {instead: [$orders], optional: yes}
    (you|that player|they)? skip(s) that draw instead: {instead: []}
    you may skip that draw instead: {instead: [], optional: yes}
    instead that player skips that draw and <clauses>: {instead: [$clauses]}
    (you|that player|they) gain(s) no life instead: {instead: []}

- phrase: would_happen
  reads:
    <player_test> would draw a card (while <condition>)?: {draws: $player_test, provided: $condition}
    <player_test> would draw a card <time>: {draws: $player_test, provided: $time}
    <player_test> would draw a card except the first one (you|they) draw in each of (your|their) draw steps: {draws: $player_test, provided: {not: first_draw_of_draw_step}}
    <player_test> would draw <how_much> cards: {draws_cards: $player_test, amount: $how_much}
    <player_test> would gain life (while <condition>)?: {gains_life: $player_test, provided: $condition}
    you would pay life: {pays_life: you}
    you would pay life while your library has at least that many cards in it: {pays_life: you, provided: library_holds_that_many}
    <player_test> would lose the game: {loses_game: $player_test}
    <one> would die: {dies: $one}
    <one> would be destroyed: {destroyed: $one}
    <one> would untap during (your|its controller's) untap step: {becomes_untapped: $one, in_untap_step: yes}

# These start an ability whose effect runs on for several sentences. The reader fills in the empty list.
- phrase: replacement_lead
  reads:
    if <would_happen>, you may instead: {if_would: $would_happen, optional: yes, instead: []}
    if <would_happen>, !<a_may>: {if_would: $would_happen, instead: []}
    the first time <would_happen> each turn, !<a_may>: {if_would: {+: $would_happen, nth: {equals: 1}}, instead: []}
    if <would_damage>, prevent that damage (.|and|,): {prevent: $would_damage, then: []}
    if <would_damage>, !<a_may>: {if_would: $would_damage, instead: []}
    as ~ enters,: {as_enters: []}

- phrase: a_may
  reads:
    instead? (you|they|that player) may: yes

- phrase: would_get_counters
  reads:
    one or more <counter_kind>? counters would be put on <one>: {counters_put: [$one, as_permanent], kind: $counter_kind}
    an effect would put one or more counters on <one>: {counters_put: [$one, as_permanent], by_effect: yes}
    <player_test> would put one or more <counter_kind>? counters on <one>: {counters_put: [$one, as_permanent], kind: $counter_kind, player: $player_test}
    you would put one or more counters on (a|an) <filter> or on yourself: {counters_put: {any: [you, [$filter, permanent]]}, player: you}
    <player_test> would get one or more <counter_kind>? counters: {counters_put: $player_test, kind: $counter_kind}
    you would get one or more {E}: {counters_put: you, kind: energy}

- phrase: counters_instead
  reads:
    <scaled> (<counter_kind>|of each of those kinds of|of those)? counters are put on <counter_holder> instead: $scaled
    (it|they|you)? (put|puts) <scaled> (<counter_kind>|of each of those kinds of|of those) counters on <counter_holder> instead: $scaled
    they put half that many of each of those kinds of counters on <counter_holder> instead <rounded>: {half: {that: amount}, round: $rounded}
    that many <counter_kind> counters minus <fixed> are put on it instead: {minus: [{that: amount}, $fixed]}
    you get <scaled> ({E}|(<counter_kind>|of each of those kinds of) counters) instead: $scaled

- phrase: counter_holder
  reads:
    (it|~|that creature|that permanent|that planeswalker|that permanent or player): yes

- phrase: would_create
  reads:
    an effect would create one or more tokens under your control: {created: token, player: you, by_effect: yes}
    an effect would create one or more tokens: {created: token, by_effect: yes}
    one or more <kind> would be created under <whose> control: {created: $kind, player: $whose}
    one or more <kind> would be created: {created: $kind}
    <player_test> would create one or more <kind>: {created: $kind, player: $player_test}

- phrase: extra_tokens
  reads:
    (an additional|a|an) <token>: {token: $token}
    that many <token>: {token: $token, count: {that: amount}}

- phrase: rule
  reads:
    if <would_move>, <elsewhere_instead>: {if_would: $would_move, and: $elsewhere_instead}
    if <would_get_counters>, <counters_instead>: {if_would: $would_get_counters, amount: $counters_instead}
    if <would_create>, (it creates <scaled> of those tokens|<scaled> of those tokens are created|create <scaled> of those tokens) instead: {if_would: $would_create, amount: $scaled}
    if <would_create>, (those tokens plus <extra_tokens> are created instead|instead create those tokens plus <extra_tokens>): {also_creates: $would_create, and: $extra_tokens}
    if <would_create>, that many <token> are created instead: {creates_instead: $would_create, tokens: [$token]}
    if you would create (a|an) <kind>, create (a|an) <token> instead: {creates_instead: {created: $kind, player: you}, tokens: [$token]}
    if you would create a clue, food, or treasure token, instead create one of each: {creates_instead: {created: {subtype: [Clue, Food, Treasure]}, player: you}, tokens: [{predefined: Clue}, {predefined: Food}, {predefined: Treasure}]}
    if <player_test> would gain life (while <condition>)?, (you|they|that player) gain(s) <scaled> life instead: {if_would: {gains_life: $player_test, provided: $condition}, amount: $scaled}
    if <player_test> would gain life, (you|they|that player) gain(s) that much life plus <fixed> instead: {if_would: {gains_life: $player_test}, amount: {plus: [{that: amount}, $fixed]}}
    if <player_test> would lose life <time>?, (you|they|that player) lose(s) <scaled> life instead: {if_would: {loses_life: $player_test, provided: $time}, amount: $scaled}
    if you would draw one or more cards, you draw that many cards plus <fixed> instead: {if_would: {draws_cards: you}, amount: {plus: [{that: amount}, $fixed]}}
    if <player_test> would mill one or more cards, (they|you) mill (<scaled> cards|that many cards plus <fixed>) instead: {mills_more: {first_of: [$scaled, {plus: [{that: amount}, $fixed]}]}, who: $player_test}
    if you would proliferate, proliferate twice instead: {proliferates_twice: you}
    if <one> would be destroyed, regenerate it: {always_regenerates: $one}
    if <would_happen>, <done_instead>: {if_would: $would_happen, and: $done_instead}
    the first time <would_happen> each turn, <done_instead>: {if_would: {+: $would_happen, nth: {equals: 1}}, and: $done_instead}
    the legend rule doesn't apply (to <filter>)?: {no_legend_rule: {first_of: [$filter, permanent]}}
    stun counters can't be removed from <filter>: {cant: {counters_removed: [$filter, as_permanent], kind: stun}}
    <counter_kind>? counters can't be removed from <filter>: {cant: {counters_removed: [$filter, as_permanent], kind: $counter_kind}}

- phrase: static
  reads:
    if ~ would be put into a graveyard from anywhere, <elsewhere_instead>: {if_would: {moves: self, to: graveyard}, and: $elsewhere_instead, from: [battlefield, stack, hand, library, exile, command]}
    if <would_move>, (exile <the_moved> instead|instead exile <the_moved>). (if you do,)? <effect>: {if_would: $would_move, goes_to: exile, instead: [$effect]}
    if <would_move> or (a|an) <kind> not on the battlefield would be put into <a_graveyard>, exile that card instead: [{if_would: $would_move, goes_to: exile}, {if_would: {moves: [$kind, $a_graveyard, {not: permanent}], to: graveyard}, goes_to: exile}]
    if a spell or ability an opponent controls causes you to discard ~, put it onto the battlefield instead of putting it into your graveyard: {if_would: {discarded: self, provided: {check: {that: source}, is: {controller: opponent}}}, goes_to: battlefield, from: hand}
    as ~ is turned face up, <effect>: {subject: self, does: {as_turned_up: [$effect]}}
    you don't lose the game for having 0 or less life: {survives_no_life: you}
    ~ can't have more than <fixed> <counter_kind> counters on it: {counter_limit: $fixed, kind: $counter_kind}

- phrase: that_spell
  reads:
    (that spell|(a|an) <kind> cast this way|that card): {ref: it}
    (those spells|any of those spells): {ref: them}

- phrase: clause
  reads:
    if <that_spell> would be put into (a|your|their|its owner's) graveyard (this turn)?, <elsewhere_instead>: {effect: {if_would: {moves: {spell_from: $that_spell}, to: graveyard}, and: $elsewhere_instead}}
    if (a|an) <kind> dealt damage this way would die this turn, <elsewhere_instead>: {effect: {if_would: {dies: [$kind, {is: {ref: outcome, of: damage}}]}, and: $elsewhere_instead}, until: end_of_turn}
    if <one> would die this turn, <elsewhere_instead>: {effect: {if_would: {dies: $one}, and: $elsewhere_instead}, until: end_of_turn}
    if <one> would be put into <a_graveyard> from anywhere this turn, <elsewhere_instead>: {effect: {if_would: {moves: [$one, $a_graveyard], to: graveyard}, and: $elsewhere_instead}, until: end_of_turn}
    if <one> would be put into <a_graveyard> from the battlefield this turn, <elsewhere_instead>: {effect: {if_would: {dies: [$one, $a_graveyard]}, and: $elsewhere_instead}, until: end_of_turn}
    <duration>, <rule>, and <subject> <grants>: [{effect: $rule, until: $duration}, {subject: $subject, does: {effect: $grants, until: $duration}}]
    <duration>, <rule>, and <rule2>: [{effect: $rule, until: $duration}, {effect: $rule2, until: $duration}]
    the next time <would_happen> this turn, <done_instead>: {effect: {if_would: $would_happen, and: $done_instead}, until: end_of_turn, once: yes}

- phrase: doing
  reads:
    pay(s) life: {pays_life: WHO}

- phrase: other_tokens
  reads:
    create that many <token> (or that many <token2>)?: [$token, $token2]
    choose (a|an) <filter> and create that many tokens that are copies of that creature: [{copy_of: {choose: $filter}}]

- phrase: rule
  reads:
    if <would_create>, you may instead <other_tokens>: {may_create_instead: $would_create, tokens: $other_tokens}
    the first time <would_create> each turn, you may instead <other_tokens>: {may_create_instead: {+: $would_create, nth: {equals: 1}}, tokens: $other_tokens}
    the first time <would_create> during each of your turns, you may instead <other_tokens>: {may_create_instead: {+: $would_create, nth: {equals: 1}, provided: {turn_of: you}}, tokens: $other_tokens}
