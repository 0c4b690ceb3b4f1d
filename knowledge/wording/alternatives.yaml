# One of two things, picked as the effect resolves, and clauses that share a duration or have a condition each.
- version: 2

- phrase: predicate
  reads:
    get(s) <signed>/<signed2> or <signed3>/<signed4> <duration>: {boost_either: [$signed, $signed2], or: [$signed3, $signed4], on: SUBJECT, until: $duration}
    get(s) an additional <signed>/<signed2> <duration> <per>: {effect: {affects: SUBJECT, with: [{boost: [{times: [$signed, $per]}, {times: [$signed2, $per]}]}]}, until: $duration}
    get(s) twice -X/-X <duration>: {effect: {affects: SUBJECT, with: [{boost: [{times: [-2, X]}, {times: [-2, X]}]}]}, until: $duration}
    lose(s) (your choice of)? <keyword> (, <keyword2>)? ,? or <keyword3> <duration>: {lose_one_of: [$keyword, $keyword2, $keyword3], on: SUBJECT, until: $duration}
    both gain your choice of <keyword> or <keyword2> <duration>: {gain_one_of: [$keyword, $keyword2], on: SUBJECT, until: $duration}

- phrase: action
  reads:
    destroy all <filter> or all <filter2>: {either: [{destroy: {each: $filter}}, {destroy: {each: $filter2}}]}
    destroy both creatures: {destroy: [{that: object}, {that: other}]}
    choose a number between <digits> and <digits2>: {choose_number: $digits2, at_least: $digits}
    choose odd or even: {choose_parity: yes, as: parity}
    destroy all <kind> of the creature type of your choice: [{pick: creature type, as: type}, {destroy: {each: [$kind, {subtype: {that: type}}]}}]
    untap all <kind> of the creature type of your choice: [{pick: creature type, as: type}, {untap: {each: [$kind, {subtype: {that: type}}]}}]
    destroy all <kind> of the color of your choice: [{pick: color, as: color}, {destroy: {each: [$kind, {color: {that: color}}]}}]
    switch the power and toughness of each of <target> <duration>: {effect: {affects: $target, with: [switch_pt]}, until: $duration}
    investigate(s) that many times: {investigate: {ref: amount}}
    investigate(s) an additional time: {investigate: 1}
    investigate(s) twice <per>: {investigate: {times: [2, $per]}}
    proliferate again: proliferate
    populate <number> times: {repeat: $number, do: [populate]}
    blights <number>: {blight: $number}
    amasses <creature_type> <number>: {amass: $number, type: $creature_type}
    discovers <number>: {discover: $number}
    discover again for the same value: {discover: {that: amount}}
    draw <fixed> cards, then discard one of them: [{draw: $fixed, as: drawn}, {discard: {choose: card, among: {that: drawn}}}]
    put your choice of <some_counters> or <some_counters2> on <thing>: {subject: $thing, does: {either: [$some_counters, $some_counters2]}}
    put (a|an) <counter_kind> counter on (one|either) of them: {put_counters: $counter_kind, on: {choose: permanent, among: {ref: them}}, amount: 1}
    roll the planar die: roll_planar_die

- phrase: qualifier
  reads:
    with mana value of the chosen quality: {mana_value: {parity: {ref: outcome, of: choose_parity, else: chosen}}}

- phrase: measure
  reads:
    the chosen number: {ref: outcome, of: [pick, choose_number]}

- phrase: clause
  reads:
    <duration>, <subject> <grants>, <subject2> <grants2>, and <subject3> <grants3>:
      - {subject: $subject, does: {effect: $grants, until: $duration}}
      - {subject: $subject2, does: {effect: $grants2, until: $duration}}
      - {subject: $subject3, does: {effect: $grants3, until: $duration}}
    ~ gets <signed>/<signed2> and <group> <grants> <duration>:
      - {subject: self, does: {effect: {affects: SUBJECT, with: [{boost: [$signed, $signed2]}]}, until: $duration}}
      - {subject: $group, does: {effect: $grants, until: $duration}}
    its activated abilities can't be activated this turn: {subject: {ref: it}, does: {effect: {cant: {activated: {is: SUBJECT}}}, until: end_of_turn}}
    for each <tally>, ~ gets <signed>/<signed2> <duration>: {effect: {affects: self, with: [{boost: [{times: [$signed, $tally]}, {times: [$signed2, $tally]}]}]}, until: $duration}
    <duration>, double <its> <doubled_size> and it <grants>:
      {subject: $its, does: [{effect: {affects: SUBJECT, with: [{boost: $doubled_size}]}, until: $duration}, {effect: $grants, until: $duration}]}
    <duration>, double <its> <doubled_size> <number> times:
      {subject: $its, does: {repeat: $number, do: [{effect: {affects: SUBJECT, with: [{boost: $doubled_size}]}, until: $duration}]}}

- phrase: effect
  reads:
    <clause> if <condition>, and <clause2> if <condition2>:
      [{first: $clause, within: {if: $condition, then: [FIRST]}}, {first: $clause2, within: {if: $condition2, then: [FIRST]}}]
    if <target> <state>, <effect>: [{note: $target}, {if: {check: {ref: it}, is: $state}, then: [$effect]}]
    if target player <standing>, <effect>: [{note: {target: player}}, {if: {fill: $standing, WHO: {ref: player}}, then: [$effect]}]

- phrase: sentence
  reads:
    (creatures|artifacts) destroyed this way can't be regenerated: {amend: destroy, every: yes, set: {no_regeneration: yes}}
    the creature can't be regenerated: {amend: destroy, set: {no_regeneration: yes}}
    destroy <target> and it can't be regenerated: {destroy: $target, no_regeneration: yes}

- phrase: passage
  reads:
    <later>, <effect>. &<on_its_entry> <effect2>: {effect: {whenever: $later, do: [$effect, $effect2]}, once: yes}
    choose <keyword> (, <keyword2>)? (, <keyword3>)? ,? or <keyword4>. <subject> gain(s) that ability <duration>:
      {gain_one_of: [$keyword, $keyword2, $keyword3, $keyword4], on: $subject, until: $duration}
    you may clash with an opponent. if you win, <effect>: {may: [{clash: yes, as: clash}, {if: {did: clash}, then: [$effect]}]}
    destroy all <filter> or all <filter2>. they can't be regenerated:
      {either: [{destroy: {each: $filter}, no_regeneration: yes}, {destroy: {each: $filter2}, no_regeneration: yes}]}
    destroy the creature with the least power. it can't be regenerated. if two or more creatures are tied for least power, you choose one of them:
      {destroy: {choose: [creature, {power: {equals: {least: {power: {that: candidate}}, among: {each: creature}}}}]}, no_regeneration: yes}
    whenever <events> this turn, <effect>. &<on_what_it_made> <effect2>: {effect: {whenever: $events, do: [$effect, $effect2]}, until: end_of_turn}

- phrase: on_its_entry
  reads:
    if it entered: yes

- phrase: on_what_it_made
  reads:
    (sacrifice them|it gains): yes

- phrase: full_name
  reads:
    <capitalized> the <capitalized2>: {join: [$capitalized, the, $capitalized2], with: " "}
