# How clauses make sentences, and how a sentence hangs on the one before it.
- version: 1

- phrase: sentence
  reads:
    then? <effect>: $effect
    if (you|they|that player|the player|a player) (do|does), <effect>: {if_done: $effect}
    if (you|they|that player|the player) (don't|doesn't|can't), <effect>: {if_not_done: $effect}
    when you do, if <condition>, <effect>: {if_done: {if: $condition, then: [{trigger: [{if: $condition, then: [$effect]}]}]}}
    when you do, <effect>: {if_done: {trigger: [$effect]}}
    otherwise, <effect>: {otherwise: $effect}
    if <condition>, instead <effect>: {in_place: $effect, if: $condition}
    if <condition>, <effect> instead: {in_place: $effect, if: $condition}
    <effect> instead if <condition>: {in_place: $effect, if: $condition}
    if <condition>, (it|~) deals <how_many> damage instead: {amend: damage, set: {damage: {if: $condition, then: $how_many, else: OLD}}}
    (it|~) deals <how_many> damage instead if <condition>: {amend: damage, set: {damage: {if: $condition, then: $how_many, else: OLD}}}
    (it|they|that creature|those creatures) can't be regenerated: {amend: destroy, set: {no_regeneration: yes}}
    a creature destroyed this way can't be regenerated: {amend: destroy, set: {no_regeneration: yes}}
    you may choose (new targets|a new target) for (the|that|each) (copy|copies): {amend: copy_spell, every: yes, set: {new_targets: yes}}
    if that spell is countered this way, exile it instead of putting it into its owner's graveyard: {amend: counter, set: {goes_to: exile}}
    (it's|they're) still (a|an)? <type_name>: {keeps_types: yes}
    if that spell is countered this way, put it into its owner's hand instead of into that player's graveyard: {amend: counter, set: {goes_to: hand}}
    if <condition>, create <how_many> of those tokens instead: {amend: create, set: {count: {if: $condition, then: $how_many, else: OLD}}}

- phrase: effect
  reads:
    # "Its" is not about the card that has yet to be drawn.
    draw a card if &<its> <condition>: {if: $condition, then: [{draw: 1}]}
    its controller may draw a card if &<its> <condition>: {if: $condition, then: [{player: {controller_of: {ref: its_owner}}, does: {may: [{draw: 1}]}}]}
    <clauses>: $clauses
    <clauses> <where>: {where: $where, does: $clauses}
    <clauses> <where> (,? then|,? and|,) <clauses2>: {where: $where, does: [$clauses, $clauses2]}
    if <condition>, <effect>: {if: $condition, then: [$effect]}
    <clause> if <condition>: {first: $clause, within: {if: $condition, then: [FIRST]}}
    <clause> unless <condition>: {first: $clause, within: {if: {not: $condition}, then: [FIRST]}}
    <player> <action> unless (they|that player) <toll>: {player: $player, does: {pay: [$toll], else: {+: [$action], by: actor}}}
    <clause> unless you <toll>: {first: $clause, within: {pay: [$toll], else: [FIRST]}}
    <clause> unless <one_player> <toll> <where>?: {first: $clause, within: {pay: [{fill: $toll, X: $where}], by: $one_player, else: [FIRST]}}
    <clause> <later>: {first: $clause, within: {effect: {whenever: $later, do: [FIRST]}, once: yes}}
    <later>, <effect>: {effect: {whenever: $later, do: [$effect]}, once: yes}
    (until end of turn|this turn), whenever <events>, <effect>: {effect: {whenever: $events, do: [$effect]}, until: end_of_turn}
    whenever <events> this turn, <effect>: {effect: {whenever: $events, do: [$effect]}, until: end_of_turn}
    when <events> this turn, <effect>: {effect: {whenever: $events, do: [$effect]}, until: end_of_turn, once: yes}
    when you next cast <one> this turn, <effect>: {effect: {whenever: {cast: $one, player: you}, do: [$effect]}, until: end_of_turn, once: yes}
    <clause>, then <effect>: [$clause, $effect]
    for each <filter>, <clauses>: {for_each: {each: $filter}, do: [$clauses]}

- phrase: later
  reads:
    at the beginning of the next <step>: {step: $step}
    at the beginning of the next turn's <step>: {step: $step, provided: in_a_later_turn}
    at the beginning of your next <step>: {step: $step, player: you}
    at (the)? end of combat: {step: end of combat}
    at the beginning of your next main phase: [{step: main, player: you}, {step: main 2, player: you}]

- phrase: clauses
  reads:
    <clause>: $clause
    <clause> (,? then|,? and|, and then|,) <clauses>: [$clause, $clauses]

- phrase: clause
  reads:
    you? may <optional>: $optional
    you? !<third_person> <action>: $action
    <player> may <optional>: {player: $player, does: $optional}
    <player> &<third_person> <acts>: {player: $player, does: $acts}
    they <orders>: {player: {ref: player}, does: $orders}
    <player> <action>: {player: $player, does: $action}
    <subject> each? <predicates>: {subject: $subject, does: $predicates}

- phrase: optional
  reads:
    pay !<x_symbol> <payment> and <deed>: {pay: [$payment, $deed]}
    pay !<x_symbol> <payment>: {pay: [$payment]}
    pay <x_mana>: {pay: [choose_x, {mana: $x_mana}]}
    pay x life: {pay: [choose_x, {pay_life: X}]}
    "&<reveals_x> <deed>": {pay: [choose_x, $deed]}
    "!<reveals_x> <orders>": {may: [$orders]}
    have <subject> <predicates>: {subject: $subject, does: {may: [$predicates]}}
    have <player> <action>: {may: [{player: $player, does: $action}]}

# The player chooses this X as the ability resolves (107.3f).
- phrase: reveals_x
  reads:
    reveal x: yes

- phrase: orders
  reads:
    "!<third_person> <action> ((,? then|,? and|, and then|,) <orders>)?": [$action, $orders]

# What a player who is named does: "draws a card and loses 1 life".
- phrase: acts
  reads:
    "&<third_person> <action> ((,? then|,? and|,) <acts>)?": [$action, $acts]

- word: third_person
  matches: '[a-z]+[^s]s'

# Objects only: what is said of a player is an action or a rule.
- phrase: subject
  reads:
    they: {ref: them}
    "!<player> <things>": $things

- phrase: predicates
  reads:
    <predicate>: [$predicate]
    <predicate> (,? and|,? then|,) <predicates>: [$predicate, $predicates]

- phrase: modes
  reads:
    choose one: {modes: []}
    choose <fixed>: {modes: [], count: $fixed}
    choose one or both: {modes: [], count: 2, at_least: 1}
    choose one or more: {modes: [], count: any, at_least: 1}
    choose up to <number>: {modes: [], count: $number, at_least: 0}
    choose one. if <condition> (as you cast ~)?, you may choose two instead.: {modes: [], count: {if: $condition, then: 2, else: 1}, at_least: 1}
    choose any number: {modes: [], count: any, at_least: 0}
    choose <fixed>. you may choose the same mode more than once.: {modes: [], count: $fixed, repeats: yes}
    choose one. if <condition> (as you cast ~)?, you may choose both instead.: {modes: [], count: {if: $condition, then: 2, else: 1}, at_least: 1}
    choose one. if <condition> (as you cast ~)?, choose both instead.: {modes: [], count: {if: $condition, then: 2, else: 1}}
    choose one.: {modes: []}

- phrase: x_symbol
  reads:
    ({X}|x): yes

- {word: x_mana, matches: '(\{X\})+(\{([0-9]+|[WUBRGC])\})*'}

- phrase: passage
  reads:
    draw a card for each <filter>. those creatures <predicate>: [{draw: {count: {each: $filter}}}, {subject: {each: $filter}, does: $predicate}]
    draw a card if &<its> <condition>. otherwise, <effect>: {if: {not: $condition}, then: [$effect], else: [{draw: 1}]}
    # The card, and not the permanent that it becomes, which may be a copy of something else.
    (put|return) <object> <destination>. you lose life equal to that card's mana value:
      [{move: $object, and: $destination}, {lose_life: {value_as_a_card: {ref: that, noun: card}}}]
