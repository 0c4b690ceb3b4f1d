# Delayed and reflexive triggers (603.7, 603.12), beyond the plain ones in sentences.yaml.
- version: 1

# "Their" is the owner, who need not be the player that the trigger's event names.
- {rewrite: "(under its owner's control at the beginning of) their next", to: "\\1 its owner's next"}

- phrase: effect
  reads:
    until your next turn, whenever <events>, <effect>: {effect: {whenever: $events, do: [$effect]}, until: your_next_turn}
    whenever <target> <happenings> this turn, <effect>: [{note: $target}, {effect: {whenever: {fill: $happenings, WHO: {is: {ref: it}}}, do: [$effect]}, until: end_of_turn}]
    until end of turn, whenever <target> <happenings>, <effect>: [{note: $target}, {effect: {whenever: {fill: $happenings, WHO: {is: {ref: it}}}, do: [$effect]}, until: end_of_turn}]
    when <known> <for_good>, <effect>: {effect: {whenever: {fill: $for_good, WHO: {is: $known}}, do: [$effect]}, once: yes}
    when you next cast (a|an) <kind> from your hand this turn, <effect>: {effect: {whenever: {cast: $kind, player: you, from: hand}, do: [$effect]}, until: end_of_turn, once: yes}
    you may <clause> <later> if <condition>: {first: $clause, within: {effect: {whenever: $later, do: [{if: $condition, then: [{may: [FIRST]}]}]}, once: yes}}
    <clause> <later> if <condition>: {first: $clause, within: {effect: {whenever: $later, do: [{if: $condition, then: [FIRST]}]}, once: yes}}

# What a delayed trigger waits for, however long it takes.
- phrase: for_good
  reads:
    leaves the battlefield: {leaves: WHO}
    dies: {dies: WHO}
    leaves the battlefield or becomes untapped: [{leaves: WHO}, {becomes_untapped: WHO}]

- phrase: later
  reads:
    at the beginning of the next combat: {step: combat}
    at the beginning of (their|that player's) next <step>: {step: $step, player: {is: {ref: player}}}
    at the beginning of its owner's next <step>: {step: $step, player: {is: {owner_of: {ref: its_owner}}}}

- phrase: sentence
  reads:
    when (they|that player) (do|does), <effect>: {if_done: {trigger: [$effect]}}
    when you <deed_done> (a|an) <filter> this way, <effect>: {trigger: [$effect], for: {those: {ref: outcome, of: $deed_done}, which: $filter}}
    when you <deed_done> one or more <filter> this way, <effect>: {if: {check: {ref: outcome, of: $deed_done}, is: $filter}, then: [{trigger: [$effect]}]}

- word: deed_done
  matches: discard|sacrifice|exile|mill
