# Effects that prevent, change or redirect damage (614.9, 615).
- version: 1

# A filter for who deals damage, or is dealt it.
- phrase: party
  reads:
    <one_party>: $one_party
    <one_party> (and|or|and/or) <one_party2>: {any: [[$one_party], [$one_party2]]}
    <one_party>, <one_party2>, (and|or) <one_party3>: {any: [[$one_party], [$one_party2], [$one_party3]]}

- phrase: one_party
  reads:
    "~": self
    you: you
    <enchanted>: enchanted
    (a|an) <kind> of your choice <qualifier>*: [{chosen_source: {choose: [$kind, $qualifier, choosable_source], in: [battlefield, stack]}}, $kind, $qualifier]
    target spell: {chosen_source: {target: spell, in: stack}}
    (each of)? <target>: {is: $target}
    <known>: {is: $known}
    <several>: {is: $several}
    <player_test>: $player_test
    (a|an|any|each|all)? <filter>: $filter
    another <filter>: [another, $filter]
    (a|an) <color> or artifact source <qualifier>*: [{any: [{color: $color}, artifact]}, $qualifier]

- phrase: a_target_spell
  reads:
    target spell: yes

- phrase: would_damage
  reads:
    <party> would deal <combat>? damage (to <party2>)?: {deals_damage: $party, to: $party2, combat: $combat}
    <party> would deal <combat>? damage to <party2> while <condition>: {deals_damage: $party, to: $party2, combat: $combat, provided: $condition}
    <party> would deal <how_much> damage (to <party2>)?: {deals_damage: $party, to: $party2, amount: $how_much}
    <combat>? damage would be dealt to <party> (by <party2>)?: {deals_damage: {first_of: [$party2, anything]}, to: $party, combat: $combat}
    <combat>? damage would be dealt to <party> while <condition>: {deals_damage: anything, to: $party, combat: $combat, provided: $condition}
    <party> would be dealt <combat>? damage: {deals_damage: anything, to: $party, combat: $combat}

- phrase: would_damage_this_turn
  reads:
    <party> would deal <combat>? damage (this turn (to <party2>)?|to <party2> this turn): {deals_damage: $party, to: $party2, combat: $combat}
    <combat>? damage would be dealt to <party> this turn: {deals_damage: anything, to: $party, combat: $combat}

# After "all" or "the next 3".
- phrase: some_damage
  reads:
    <combat>? damage that would be dealt (to <party>)? (by <party2>)?: {deals_damage: {first_of: [$party2, anything]}, to: $party, combat: $combat}
    <combat>? damage that? <party2> would deal (to <party>)?: {deals_damage: $party2, to: $party, combat: $combat}

- phrase: some_damage_this_turn
  reads:
    <combat>? damage that would be dealt (this turn (to <party>)? (by <party2>)?|to <party> this turn (by <party2>)?|(to <party>)? by <party2> this turn): {deals_damage: {first_of: [$party2, anything]}, to: $party, combat: $combat}
    <combat>? damage that? <party2> would deal (this turn (to <party>)?|to <party> this turn): {deals_damage: $party2, to: $party, combat: $combat}

- phrase: preventing
  reads:
    prevent that damage: {prevent: HARM}
    prevent <number> of that damage <where>?: {prevent: HARM, amount: {fill: $number, X: $where}}
    prevent all but <fixed> of that damage: {prevent: HARM, amount: {minus: [{that: amount}, $fixed]}}
    prevent half that damage <rounded>: {prevent: HARM, amount: {half: {that: amount}, round: $rounded}}

- phrase: to_the_same
  reads:
    to (that permanent or player|that player or permanent|that creature or player|that player|that creature|that permanent|you|it|~|equipped creature|enchanted creature): yes

- phrase: the_source
  reads:
    (it|that source|that creature|that spell): yes

# What becomes of the damage, HARM.
- phrase: damage_fate
  reads:
    <preventing>: $preventing
    prevent that damage and that creature's owner shuffles it into their library: {prevent: HARM, then: [{move: {that: to}, to: library, position: shuffled}]}
    <preventing> (and|,|, then) <clauses>: {+: $preventing, then: [$clauses]}
    <the_source> deals <new_damage> <to_the_same>? instead: {if_would: HARM, amount: $new_damage}
    instead <the_source> deals <new_damage> <to_the_same>?: {if_would: HARM, amount: $new_damage}
    you may <preventing>: {+: $preventing, optional: yes}
    (that damage is dealt|<the_source> deals that damage) to <new_recipient> instead: {redirect: HARM, to: $new_recipient}
    you may have that damage dealt to <new_recipient> instead: {redirect: HARM, to: $new_recipient, optional: yes}
    put that many <counter_kind> counters on that creature instead: {if_would: HARM, instead: [{put_counters: $counter_kind, on: {that: to}, amount: {that: amount}}]}
    (instead <effect>|!<a_may> <effect> instead): {if_would: HARM, instead: [$effect]}
    you may (instead <orders>|<orders> instead): {if_would: HARM, instead: [$orders], optional: yes}

- phrase: new_damage
  reads:
    <scaled> damage: $scaled
    that much damage plus <amount> <where>?: {plus: [{that: amount}, {fill: $amount, X: $where}]}
    that much damage plus an amount of damage equal to <amount>: {plus: [{that: amount}, $amount]}
    that much damage minus <fixed>: {minus: [{that: amount}, $fixed]}
    half that damage <rounded>: {half: {that: amount}, round: $rounded}
    <fixed> damage: $fixed

- phrase: new_recipient
  reads:
    (its controller|that source's controller|that spell's controller): {controller_of: {that: object}}
    itself: {that: object}
    "!<player> (~|<enchanted>|<target>)": {first_of: [$enchanted, $target, self]}
    <one_player>: $one_player

# With no source named, "its controller" is not the source's.
- phrase: names_no_source
  reads:
    <combat>? damage that would be dealt (this turn)? to <party> (this turn)? is dealt to its controller: yes

- phrase: damage_rule
  reads:
    prevent all <some_damage>: {prevent: $some_damage}
    if <would_damage>, <damage_fate>: {fill: $damage_fate, HARM: $would_damage}
    double all <some_damage>: {if_would: $some_damage, amount: {times: [2, {that: amount}]}}
    all <combat>? damage that would be dealt to (~|<enchanted>) is dealt to its controller instead:
      {redirect: {deals_damage: anything, to: {first_of: [$enchanted, self]}, combat: $combat}, to: {controller_of: {that: to}}}
    all !<names_no_source> <some_damage> is dealt to <new_recipient> instead: {redirect: $some_damage, to: $new_recipient}

- phrase: rule
  reads:
    <damage_rule>: $damage_rule
    all damage is dealt (to <party>)? as though its source had infect: {dealt_as_though: {deals_damage: anything, to: $party}, with: infect}
    all damage is dealt (to <party>)? as though its source had wither: {dealt_as_though: {deals_damage: anything, to: $party}, with: wither}
    <some_damage> can't be prevented: {unpreventable: $some_damage}
    damage that would reduce your life total to less than <fixed> reduces it to <fixed2> instead: {life_floor: $fixed, who: you}
    if <party> would deal an amount of <combat>? damage less than <amount> to <party2>, that source deals damage equal to <amount2> instead: {if_would: {deals_damage: $party, to: $party2, combat: $combat, amount: {not: {at_least: $amount}}}, amount: $amount2}

- phrase: plain_static
  reads:
    prevent all <combat>? damage that would be dealt to and (dealt)? by <party>: [{prevent: {deals_damage: $party, combat: $combat}}, {prevent: {deals_damage: anything, to: $party, combat: $combat}}]
    if <condition>, damage that would reduce your life total to less than <fixed> reduces it to <fixed2> instead: {life_floor: $fixed, who: you, while: $condition}
    if <would_damage>, prevent that damage. <sentence>: {prevent: $would_damage, then: [$sentence]}
    prevent all <some_damage>. <prevention_rider>: {prevent: $some_damage, then: [$prevention_rider]}

# A prevention effect that a spell or ability sets up, with a place, RIDER, for what the next sentence adds.
- phrase: shielding
  reads:
    prevent all <some_damage_this_turn>: {effect: {prevent: $some_damage_this_turn, then: [RIDER]}, until: end_of_turn}
    prevent the next <number> !<for_each_of_several> <some_damage_this_turn>: {effect: {prevent: $some_damage_this_turn, shield: $number, then: [RIDER]}, until: end_of_turn}
    prevent the next x !<for_each_of_several> <some_damage_this_turn> <where>: [{note_amount: $where, as: shield_size}, {effect: {prevent: $some_damage_this_turn, shield: {that: shield_size}, then: [RIDER]}, until: end_of_turn}]
    prevent all <combat>? damage that (would be dealt (to <party>)? this turn by sources of the color of your choice|sources of the color of your choice would deal this turn): [{pick: color, as: hue}, {effect: {prevent: {deals_damage: {color: {that: hue}}, to: $party, combat: $combat}, then: [RIDER]}, until: end_of_turn}]
    the next time <would_damage_this_turn>, <preventing>: {effect: {+: {fill: $preventing, HARM: $would_damage_this_turn}, then: [RIDER]}, until: end_of_turn, once: yes}

# Each of them would have a shield of its own (615.11).
- phrase: for_each_of_several
  reads:
    <combat>? damage that would be dealt (this turn)? to (each|<quantity>|<several>|target <filter> and): yes

- {word: word_of_a_sentence, matches: '[^.]+'}

- phrase: speaks_of_prevention
  reads:
    <word_of_a_sentence>* prevented this way: yes

- phrase: prevention_rider
  reads:
    "&<speaks_of_prevention> <prevention_effect>": $prevention_effect

- phrase: prevention_effect
  reads:
    if damage is prevented this way, <effect>: {if: {number: {that: prevented}, is: {at_least: 1}}, then: [$effect]}
    when damage is prevented this way, <effect>: {if: {number: {that: prevented}, is: {at_least: 1}}, then: [{trigger: [$effect]}]}
    if damage from (a|an) <filter> is prevented this way, <effect>: {if: [{number: {that: prevented}, is: {at_least: 1}}, {check: {that: object}, is: $filter}], then: [$effect]}
    for each 1 damage prevented this way, put (a|an) <counter_kind> counter on (that creature|it): {put_counters: $counter_kind, on: {that: to}, amount: {that: prevented}}
    at the beginning of the next end step, put (a|an) <counter_kind> counter on that creature for each 1 damage prevented this way: [{note: {that: to}, as: healed}, {effect: {whenever: {step: end}, do: [{put_counters: $counter_kind, on: {that: healed}, amount: {that: prevented}}]}, once: yes}]
    if damage is prevented this way, create that many <token>: {create: $token, count: {that: prevented}}
    for each 1 damage prevented this way, create (a|an) <token>: {create: $token, count: {that: prevented}}
    exile cards from the top of your library equal to the damage prevented this way: {exile: {top: {that: prevented}, of: you}}
    "!<at_a_step> <clauses>": $clauses

- phrase: at_a_step
  reads:
    at the beginning: yes

- phrase: counts_the_excess
  reads:
    <word_of_a_sentence>* that (many|much|excess): yes

- phrase: happening
  reads:
    (is|are) dealt excess <combat>? damage: {dealt_excess_damage: WHO, combat: $combat}

- phrase: condition
  reads:
    <one> was dealt excess damage this turn: {happened: {dealt_excess_damage: $one}}

- phrase: measure
  reads:
    the (amount of)? excess damage dealt (to that creature)? this way: {excess_damage: {ref: outcome, of: damage}}
    the (amount of)? damage prevented this way: {that: prevented}

- phrase: counted
  reads:
    1 damage prevented this way: {that: prevented}

- phrase: passage
  reads:
    <shielding>. <prevention_rider> (. <prevention_rider2>)?: {fill: $shielding, RIDER: {do: [$prevention_rider, $prevention_rider2]}}

- phrase: clause
  reads:
    <shielding>: {fill: $shielding, RIDER: []}
    prevent the next <number> damage that would be dealt to each creature and each player this turn: {shield_each: {each: {any: [creature, player]}}, amount: $number}
    prevent the next <number> damage that would be dealt to <target> and each other creature that shares a color with it this turn:
      {subject: $target, does: {shield_each: [SUBJECT, {each: [creature, {color: {colors_of: SUBJECT}}]}], amount: $number}}
    prevent the next <number> damage that would be dealt to each <filter> this turn: {shield_each: {each: $filter}, amount: $number}
    if <would_damage_this_turn>, <damage_fate>: {effect: {fill: $damage_fate, HARM: $would_damage_this_turn}, until: end_of_turn}
    the next time <would_damage_this_turn>, <damage_fate>: {effect: {fill: $damage_fate, HARM: $would_damage_this_turn}, until: end_of_turn, once: yes}
    all !<names_no_source> <some_damage_this_turn> is dealt to <new_recipient> instead: {effect: {redirect: $some_damage_this_turn, to: $new_recipient}, until: end_of_turn}
    the next <number> !<for_each_of_several> !<names_no_source> <some_damage_this_turn> is dealt to <new_recipient> instead: {effect: {redirect: $some_damage_this_turn, to: $new_recipient, shield: $number}, until: end_of_turn}
    <duration>, prevent all <combat>? damage that would be dealt to and dealt by <thing>: {subject: $thing, does: [{effect: {prevent: {deals_damage: {is: SUBJECT}, combat: $combat}}, until: $duration}, {effect: {prevent: {deals_damage: anything, to: {is: SUBJECT}, combat: $combat}}, until: $duration}]}

- phrase: event
  reads:
    damage that would be dealt to you is prevented: {damage_prevented: you}

- phrase: static
  reads:
    if <condition>, ~ can't be countered and the damage can't be prevented: [{cant: {countered: self}, from: stack, while: $condition}, {unpreventable: {deals_damage: self}, from: stack, while: $condition}]

- phrase: sentence
  reads:
    excess damage is dealt to that creature's controller instead: {amend: damage, set: {spills_if: {exists: you}}}
    if the creature you control has trample, excess damage is dealt to that creature's controller instead: {amend: damage, set: {spills_if: {check: {that: dealer}, is: {has: trample}}}}
    if excess damage was dealt (to (a|that) (permanent|creature))? this way, !<counts_the_excess> <effect>: {if: {number: {excess_damage: {ref: outcome, of: damage}}, is: {at_least: 1}}, then: [$effect]}
    (the|that|this) damage can't be prevented: {amend: damage, set: {unpreventable: yes}}
