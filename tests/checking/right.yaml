# Rules that come near to a mistake, and are none.
- version: 2

- {fact: noted, fields: [what]}
- {fact: just_drew, fields: [who]}
- {fact: grudge, fields: [player, amount]}
- {card: Lone Zubzub, cost: "{1}", type_line: Creature — Gobling, power: 1, toughness: 1, text: ""}
- {words: instruction, are: {"brood(amount)": brood $brood}}

- {rule: invented-types, when: [any: [subtype: {subtype: Gobling}, subtype: {subtype: Quuxling}]], then: [noted: it]}
- {rule: invented-counter, when: [counters: {holder: $o, kind: stubble}], then: [noted: $o]}
- {rule: a-named-player, when: [life: {player: "@me", amount: $n}], then: [noted: $n]}
- {rule: a-token-by-name, when: [name: {object: $o, name: Soldier}], then: [noted: $o]}

- rule: an-event-of-its-own
  when: [doing: {instruction: {brood: $amount}, context: $context}, amount: {of: $amount, in: $context, is: $n}]
  then: [proposes: {event: {broods: $context.actor, depth: $n}}]
- rule: which-is-acted-on
  when: [event: {event: {broods: $p, depth: $n, serial: $serial}}]
  then: [adjusts: {fact: {grudge: $p}, by: $n, part: $serial}]

- {rule: through-its-own-fact, when: [event: {event: {draws: $p}}], then: [just_drew: $p]}
- {rule: an-event-is-in-hand, when: [just_drew: $p], then: [entails: {event: {shuffles: $p}}]}

- rule: an-inner-word
  when: [event: {event: {step: end, player: $p}}]
  then: [follows_up: {instructions: [draw_one, {mill: 1, as: lost}, {gain_life: {that: lost}}], context: "= context(null, $p)"}]

- rule: destroyed-twice-is-destroyed
  when: [attached: {object: $aura, to: $o}, tapped: $aura]
  then: [state_based: {event: {destroyed: $o}}]
- rule: once-is-meant
  when: [event: {event: {step: draw, player: $p}}, exists: [controller: {object: $c, player: $p}, tapped: $c]]
  then: [entails: {event: {loses_life: $p, amount: 1}}]
- rule: each-has-its-part
  when: [event: {event: {step: upkeep, player: $p}}, controller: {object: $c, player: $p}, tapped: $c]
  then: [entails: {event: {loses_life: $p, amount: 1}, part: $c}]
- rule: the-event-settles-the-rest
  when: [event: {event: {destroyed: $c, serial: $serial}}, controller: {object: $c, player: $p}, owner: {object: $c, player: $q}]
  then: [entails: {event: {gains_life: $p, amount: 1}, part: $serial}]
- rule: counted-first
  when: [pricing: {event: {cast: $s, player: $p}}, count: {where: [controller: {object: $c, player: $p}], is: $n}]
  then: [cost_change: {source: $s, id: crowd, how: less, mana: = mana_generic($n)}]

- rule: when-low
  when: [event: {event: {step: main, player: $p}}, life: {player: $p, amount: $n}, test: $n < 5]
  then: [entails: {event: {gains_life: $p, amount: 2}}]
- rule: when-high
  when: [event: {event: {step: main, player: $player}}, life: {player: $player, amount: $life}, test: $life >= 30]
  then: [entails: {event: {gains_life: $player, amount: 2}}]
- rule: in-another-step
  when: [event: {event: {step: main 2, player: $p}}]
  then: [entails: {event: {gains_life: $p, amount: 2}}]

- {words: event, are: {"mopes(filter)": $mopes mopes}}
- rule: a-form-for-cards-to-watch
  when: [event: {event: {discarded: _, player: $p, whole: $event}}]
  then: [occurs: {event: $event, form: {mopes: $p, player: $p, serial: $event.serial}}]
