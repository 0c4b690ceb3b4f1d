# Replacement and prevention effects (614, 615), and effects on triggering.
- version: 1

# How ~ enters.
- phrase: entry
  reads:
    tapped: {enters_tapped: self}
    with <entry_counters> (and <entry_counters2>)?: [$entry_counters, $entry_counters2]
    tapped (and)? with <entry_counters>: [{enters_tapped: self}, $entry_counters]

- phrase: entry_counters
  reads:
    (an|a)? <how_many>? additional? <counter_kind> counter(s) (on (it|them))? <per>? <where>?: {enters_with: $counter_kind, amount: {fill: {times: [$how_many, $per]}, X: $where}}
    a number of additional? <counter_kind> counters on (it|them) equal to <amount>: {enters_with: $counter_kind, amount: $amount}

- phrase: static
  reads:
    ~ enters <entry>: {subject: self, does: $entry}
    (~ enters <entry> if <condition>|if <condition>, (~|it) enters <entry>): {subject: self, does: {+: [$entry], if: $condition}}
    ~ enters <entry> unless <condition>: {subject: self, does: {+: [$entry], if: {not: $condition}}}
    ~ escapes with <entry_counters>: {+: $entry_counters, if: {check: self, is: {cast_with: escape}}}
    as ~ enters, you may <toll>. if you don't, (it|~) enters tapped: {enters_tapped: self, unless_pay: [$toll]}
    as ~ enters, <effect>: {as_enters: [$effect]}
    ~ enters tapped. as it enters, <effect>: [{enters_tapped: self}, {as_enters: [$effect]}]
    you may have ~ enter as a copy of (any|a|an) <filter> <exceptions>?: {enters_as_copy: {choose: $filter}, except: $exceptions, optional: yes}
    you may have ~ enter as a copy of another <filter> <exceptions>?: {enters_as_copy: {choose: [another, $filter]}, except: $exceptions, optional: yes}
    if ~ would be put into a graveyard from anywhere, exile it instead: {if_would: {moves: self, to: graveyard}, goes_to: exile, from: [battlefield, stack, hand, library, exile, command]}
    if ~ would be put into a graveyard from anywhere, reveal ~ and shuffle it into its owner's library instead: {if_would: {moves: self, to: graveyard}, goes_to: library, position: shuffled, from: [battlefield, stack, hand, library, exile, command]}
    ~ enters with <entry_counters>, <entry_counters2>, (<entry_counters3>,)? and <entry_counters4>: [$entry_counters, $entry_counters2, $entry_counters3, $entry_counters4]

- phrase: plain_static
  reads:
    <group> enter(s) tapped: {enters_tapped: {is: $group}}
    <group> enter(s) with <entry_counters>: {+: $entry_counters, who: {is: $group}}
    prevent all <combat>? damage that would be dealt to <things> (by <filter>)?: {prevent: {deals_damage: {first_of: [$filter, anything]}, to: {is: $things}, combat: $combat}}
    prevent all <combat>? damage that would be dealt by <things>: {prevent: {deals_damage: {is: $things}, combat: $combat}}
    prevent all <combat>? damage that would be dealt to and dealt by <known>: [{prevent: {deals_damage: {is: $known}, combat: $combat}}, {prevent: {deals_damage: anything, to: {is: $known}, combat: $combat}}]
    <entering_or_dying> don't cause abilities to trigger: {never_triggers: $entering_or_dying}
    <entering_or_dying> don't cause abilities of <filter> to trigger: {never_triggers: $entering_or_dying, of: $filter}
    if <cause> causes a triggered ability of <one> to trigger, that ability triggers an additional time: {triggers_again: $cause, of: $one}
    <group> enter(s) untapped: {enters_untapped: {is: $group}}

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

- phrase: would_damage
  reads:
    <one> would deal <combat>? damage (to <recipient>)?: {deals_damage: $one, to: $recipient, combat: $combat}
    <one> would deal <combat>? damage to an opponent or a permanent an opponent controls: {deals_damage: $one, to: {any: [opponent, [permanent, {controller: opponent}]]}, combat: $combat}
    <combat>? damage would be dealt to <recipient>: {deals_damage: anything, to: $recipient, combat: $combat}

- phrase: to_the_same
  reads:
    to (that permanent or player|that player or permanent|that player|that creature|that permanent|you|it): yes

- phrase: would_move
  reads:
    <one> would die: {dies: $one}
    <one> would be put into a graveyard from anywhere: {moves: $one, to: graveyard}
    <one> would be put into <whose> graveyard from anywhere: {moves: [$one, {owner: $whose}], to: graveyard}
    <one> would be put into a graveyard from the battlefield: {dies: $one}
    <one> would leave the battlefield: {leaves: $one}

- phrase: rule
  reads:
    if <would_move>, (exile (it|that card) instead|instead exile it) (of putting it anywhere else)?: {if_would: $would_move, goes_to: exile}
    if <would_move>, (put it on top of its owner's library) instead: {if_would: $would_move, goes_to: library, position: top}
    if <would_move>, return it to its owner's hand instead: {if_would: $would_move, goes_to: hand}
    if one or more <counter_kind>? counters would be put on <one>, <scaled> (<counter_kind2>|of each of those kinds of)? counters are put on (it|that creature|that permanent) instead: {if_would: {counters_put: [$one, as_permanent], kind: $counter_kind}, amount: $scaled}
    if an effect would put one or more counters on <one>, it puts <scaled> of those counters on that permanent instead: {if_would: {counters_put: [$one, as_permanent], by_effect: yes}, amount: $scaled}
    if <player_test> would put one or more <counter_kind>? counters on <one>, they? put <scaled> (<counter_kind2>|of each of those kinds of) counters on (it|that creature|that permanent|that permanent or player) instead: {if_would: {counters_put: [$one, as_permanent], kind: $counter_kind, player: $player_test}, amount: $scaled}
    if <player_test> would put one or more counters on <one>, they put half that many of each of those kinds of counters on that permanent or player instead <rounded>: {if_would: {counters_put: [$one, as_permanent], player: $player_test}, amount: {half: {that: amount}, round: $rounded}}
    if an effect would create one or more tokens under your control, it creates <scaled> of those tokens instead: {if_would: {created: token, player: you, by_effect: yes}, amount: $scaled}
    if one or more <kind> would be created under your control, <scaled> of those tokens are created instead: {if_would: {created: $kind, player: you}, amount: $scaled}
    if one or more <kind> would be created, <scaled> of those tokens are created instead: {if_would: {created: $kind}, amount: $scaled}
    if <player_test> would gain life (while <condition>)?, (you|they|that player) gain(s) <scaled> life instead: {if_would: {gains_life: $player_test, provided: $condition}, amount: $scaled}
    if <player_test> would gain life, (you|they|that player) gain(s) that much life plus <fixed> instead: {if_would: {gains_life: $player_test}, amount: {plus: [{that: amount}, $fixed]}}
    if <player_test> would gain life, instead? <clauses> instead?: {if_would: {gains_life: $player_test}, instead: [$clauses]}
    if <player_test> would lose life <time>?, (you|they|that player) lose(s) <scaled> life instead: {if_would: {loses_life: $player_test, provided: $time}, amount: $scaled}
    if <player_test> would draw a card (while <condition>)?, (instead <clauses>|<clauses> instead): {if_would: {draws: $player_test, provided: $condition}, instead: [$clauses]}
    if <would_damage>, (it|that source|that creature) deals <scaled> damage <to_the_same>? instead: {if_would: $would_damage, amount: $scaled}
    if <would_damage>, (it|that source) deals that much damage plus <amount> <to_the_same>? instead: {if_would: $would_damage, amount: {plus: [{that: amount}, $amount]}}
    if <would_damage>, prevent <fixed> of that damage: {prevent: $would_damage, amount: $fixed}
    if <would_damage>, prevent that damage: {prevent: $would_damage}
    if one or more <counter_kind> counters would be put on <one>, that many <counter_kind2> counters minus <fixed> are put on it instead: {if_would: {counters_put: [$one, as_permanent], kind: $counter_kind}, amount: {minus: [{that: amount}, $fixed]}}
    if <would_damage>, prevent that damage (and|.) <clauses>: {prevent: $would_damage, then: [$clauses]}
