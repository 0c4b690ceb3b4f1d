# Model-labelled: rules as a new author might write them. Each line marked `#!` must be reported, with the words after the mark.
- version: 1

- {fact: noted, fields: [what]}
- {fact: mine, fields: [creature, keeper], sorts: {creature: object, keeper: player}}
- {fact: strong, fields: [creature]}
- {fact: odd, fields: [creature], sorts: {creature: objet}}  #! Did you mean 'object'?
- {rule: strong, when: [power: {object: $c, amount: 5}], then: [strong: $c]}

# Constants.
- {rule: a1, when: [zone: {object: $o, zone: Graveyard}], then: [noted: $o]}  #! Write 'graveyard'
- {rule: a2, when: [zone: {object: $o, zone: play}], then: [noted: $o]}  #! Write 'battlefield'
- {rule: a3, when: [type: {object: $o, type: Goblin}], then: [noted: $o]}  #! write 'subtype: Goblin'
- {rule: a4, when: [type: {object: $o, type: Legendary}], then: [noted: $o]}  #! write 'supertype: Legendary'
- {rule: a5, when: [subtype: {object: $o, subtype: Elves}], then: [noted: $o]}  #! Write 'Elf'
- {rule: a6, when: [subtype: {object: $o, subtype: dragon}], then: [noted: $o]}  #! Write 'Dragon'
- {rule: a7, when: [color: {object: $o, color: blue}], then: [noted: $o]}  #! Write 'U'
- {rule: a8, when: [color: {object: $o, color: {R}}], then: [noted: $o]}  #! Write 'R'
- {rule: a9, when: [turn: {player: $p, step: end step}], then: [noted: $p]}  #! Write 'end'
- {rule: a10, when: [turn: {player: $p, step: declare attackers}], then: [noted: $p]}  #! Write 'attackers'
- {rule: a11, when: [counters: {holder: $o, kind: 1/1}], then: [noted: $o]}  #! Write '+1/+1'
- {rule: a12, when: [counters: {holder: $p, kind: Poison}], then: [noted: $p]}  #! Write 'poison'
- {rule: a13, when: [life: {player: opponent, amount: $n}], then: [noted: $n]}  #! Write a variable
- {rule: a14, when: [life: {player: $p, amount: "20"}], then: [noted: $p]}  #! without quotes
- {rule: a15, when: [life: {player: $p, amount: "<= 5"}], then: [noted: $p]}  #! 'test: $n <= 5'
- {rule: a16, when: [tapped: Sol Ring], then: [noted: it]}  #! name: Sol Ring
- {rule: a17, when: [name: {object: $o, name: sol ring}], then: [noted: $o]}  #! Did you mean 'Sol Ring'?
- {rule: a18, when: [mana_cost: {object: $o, mana: 2G}], then: [noted: $o]}  #! "{2}{G}"
- {rule: a19, when: [pool: {player: $p, type: green}], then: [noted: $p]}  #! Write 'G'
- {rule: a20, when: [ability: {object: $o, ability: first_strike}], then: [noted: $o]}  #! Write 'first strike'
- {rule: a21, when: [ability: {object: $o, ability: ward}], then: [noted: $o]}  #! Write '{ward: _}'
- {rule: a22, when: [type: {object: $o, type: [Artifact, Creature]}], then: [noted: $o]}  #! 'member
- {rule: a23, when: [member: {of: [hand, libary], is: $z}, zone: {object: $o, zone: $z}], then: [noted: $o]}  #! 'library'
- {rule: a24, when: [mine: {creature: $c, keeper: me}], then: [noted: $c]}  #! "@me"
- {rule: a25, when: [happened: {word: died}], then: [noted: it]}  #! Did you mean 'dies'?
- {rule: a26, when: [supertype: {object: $o, supertype: basic}], then: [noted: $o]}  #! Write 'Basic'

# Tests and keys.
- {rule: b1, when: [zone: {object: $o, zone: $z}, test: $z == 'exiled'], then: [noted: $o]}  #! Write 'exile'
- {rule: b2, when: [type: {object: $o, type: $t}, test: "$t in ('Land', 'artifact')"], then: [noted: $o]}  #! 'Artifact'
- {rule: b3, when: [event: $e, test: head($e) == 'gain_life'], then: [noted: $e]}  #! Did you mean 'gains_life'?
- {rule: b4, when: [event: {event: {moves: _, whole: $e}}, test: $e.to == 'grave'], then: [noted: $e]}  #! 'graveyard'
- {rule: b5, when: [event: {event: {deals_damage: _, whole: $e}}, test: $e.target], then: [noted: $e]}  #! no key 'target'
- {rule: b6, when: [tapped: $c, test: $c.power > 3], then: [noted: $c]}  #! 'power: {object: $c, amount: $amount}'
- {rule: b7, when: [doing: {context: $c}, test: $c.controller], then: [noted: $c]}  #! The context has no key 'controller'
- {rule: b8, when: [controller: {object: $o, player: $p}, test: $p != 'me'], then: [noted: $o]}  #! "@me"
- {rule: b9, when: [tapped: $c, test: $c > 3], then: [noted: $c]}  #! $c is an object
- {rule: b10, when: [tapped: $c, life: {player: $c}], then: [noted: $c]}  #! For its controller
- {rule: b11, when: [strong: $c, life: {player: $c}], then: [noted: $c]}  #! $c is an object
- {rule: b12, when: [event: {event: {gains_life: $p, life: $n}}], then: [noted: $n]}  #! Its keys: amount
- {rule: b13, when: [in_force: {ability: $a}, test: $a.afects], then: [noted: $a]}  #! Did you mean 'affects'?

# Events.
- {rule: c1, when: [event: {event: {enters: $o}}], then: [noted: $o]}  #! 'occurs: {form: {enters: $thing}}'
- {rule: c2, when: [event: {event: {taps: $o}}], then: [noted: $o]}  #! No event 'taps' ever happens
- {rule: c3, when: [event: draws], then: [noted: it]}  #! Write '{draws: _}'
- {rule: c4, when: [tapped: $o], then: [state_based: {event: {dies: $o}}]}  #! from: battlefield, to: graveyard
- {rule: c5, when: [tapped: $o], then: [state_based: {event: {destroy: $o}}]}  #! Did you mean 'destroyed'?
- {rule: c6, when: [tapped: $o], then: [state_based: {event: {moves: $o}}]}  #! needs the key 'to'
- {rule: c7, when: [tapped: $o], then: [state_based: {event: {moves: $o, zone: exile}}]}  #! no key 'zone'
- {rule: c8, when: [tapped: $o], then: [state_based: {event: {loses_game: $o}}]}  #! a player is needed
- {rule: c9, when: [doing: {instruction: {destroy: $o}}], then: [proposes: {event: {shown: $o}}]}  #! Work it out first
- {rule: c10, when: [doing: {instruction: {drawn: $n}}], then: [noted: $n]}  #! Did you mean 'draw'?
- {rule: c11, when: [doing: proliferate], then: [noted: it]}  #! Write '{proliferate: _}'
- {rule: c12, when: [occurs: {form: {die: $o}}], then: [noted: $o]}  #! Did you mean 'dies'?
- rule: c13
  when: [event: {event: {gains_life: $p, amount: $n, whole: $e}}]
  then:
    - replaces: {event: $e, rank: 4, id: c13, becomes: "= but($e, 'ammount', $n * 2)"}  #! Did you mean 'amount'?

# The notation.
- {rule: d1, when: [tapped: $o, matches: {thing: $o, filter: creatures}], then: [noted: $o]}  #! Did you mean 'creature'?
- {rule: d2, when: [tapped: $o, matches: {thing: $o, filter: [creature, red]}], then: [noted: $o]}  #! '{color: R}'
- {rule: d3, when: [tapped: $o, matches: {thing: $o, filter: flying}], then: [noted: $o]}  #! '{has: flying}'
- {rule: d4, when: [tapped: $o, matches: {thing: $o, filter: {subtype: goblin}}], then: [noted: $o]}  #! Write 'Goblin'
- {rule: d5, when: [each: {of: creature, is: $o}], then: [noted: $o]}  #! '{each: creature}'
- {rule: d6, when: [amount: {of: {number_of: {each: land}}, is: $n}], then: [noted: $n]}  #! no amount word
- {rule: d7, when: [holds: {condition: {during: upkep}}], then: [noted: it]}  #! Did you mean 'upkeep'?
- {rule: d8, when: [seat: $p, holds: {condition: night, in: $p}], then: [noted: $p]}  #! a context is needed
- {rule: d9, when: [keyword: fear], then: [means: {keyword: fear, ability: {draw: 1}}]}  #! It is an instruction
- {rule: d10, when: [keyword: fear], then: [means: {keyword: fear, ability: {whenever: [attack: self], do: [draw: 1]}}]}  #! 'attacks'
- {rule: d11, when: [keyword: fear], then: [means: {keyword: fear, ability: {whenever: [dies: self], do: [damage: 2]}}]}  #! needs the key 'to'
- {rule: d12, when: [keyword: fear], then: [means: {keyword: fear, ability: {whenever: [dies: self], then: [draw: 1]}}]}  #! no key 'then'
- {rule: d13, when: [keyword: fear], then: [means: {keyword: fear, ability: Draw a card when it dies.}]}  #! no ability word
- {rule: d14, when: [casts_with: $c], then: [offers: {card: $c, option: cheap, alternative: "{1}"}]}  #! '{mana: "{1}"}'
- rule: d15
  when: [doing: {instruction: {scry: _}, context: $context}]
  then:
    - expands:
        context: $context
        instructions:
          - {exile: {target: creature, as: victim}}
          - {gain_life: {power: {that: victm}}}  #! no key 'victm'
          - {effect: {affects: self, with: [gain: flying]}, until: end of turn}  #! Write 'end_of_turn'
          - {put_counters: +1+1, on: self, amount: 1}  #! Write '+1/+1'
          - {draw: two}  #! 'two' is no amount word
          - {add: G}  #! "{G}"
- rule: d16
  when: [seat: $p]
  then:
    - in_force:
        source: $p
        context: "= context(null, $p)"
        ability: {affects: {each: creature}, with: [gains: haste]}  #! Did you mean 'gain'?
- {define: bulky, kind: filter, when: [type: {object: $it, type: creature}]}  #! Write 'Creature'

# No effect.
- {rule: e1, when: [life: {player: $p, amount: 1}], then: [lost: $p]}  #! loses_game
- {rule: e2, when: [attacking: $o], then: [tapped: $o]}  #! becomes_tapped
- {rule: e3, when: [token: $o], then: [zone: {object: $o, zone: exile}]}  #! moves
- {rule: e4, when: [seat: $p], then: [event: {event: {draws: $p}}]}  #! 'proposes'
- {rule: e5, when: [turn: {player: $p, step: upkeep}], then: [proposes: {event: {draws: $p}}]}  #! no instruction is in hand
- {rule: e6, when: [event: {event: {cast: $s, player: $p}}], then: [proposes: {event: {draws: $p}}]}  #! 'entails'
- {rule: e7, when: [tapped: $o], then: [entails: {event: {destroyed: $o}}]}  #! no event is in hand
- {rule: e8, when: [tapped: $o], then: [adds: {fact: {marked: $o, mark: sleepy}}]}  #! no event is in hand
- {rule: e9, when: [event: {event: {destroyed: $o}}], then: [impossible: {event: {destroyed: $o}}]}  #! the very event
- {rule: e10, when: [event: {event: {destroyed: $o}}], then: [impossible: $o]}  #! 'whole: $event'
- {rule: e11, when: [event: {event: {draws: $p}}], then: [forbidden: {subject: $p, reason: no}]}  #! 'impossible'
- {rule: e12, when: [event: {event: {draws: $p}}], then: [state_based: {event: {loses_game: $p}}]}  #! 'entails'
- {rule: e13, when: [event: {event: {draws: $p, whole: $e}}, moment: after], then: [impossible: $e]}  #! 'moment: proposed'
- {rule: e14, when: [event: {event: {draws: $p}}], then: [follows_up: {instructions: {mill: 1}}]}  #! has no 'context'
- {rule: e15, when: [event: {event: {attacks: $o}}], then: [adjusts: {fact: {power: $o}, by: 1}]}  #! cannot change it
- {rule: e16, when: [event: {event: {draws: $p}}], then: [adjusts: {fact: {lives: $p}, by: 1}]}  #! Did you mean 'life'?
- {rule: e17, when: [token: $o], then: [rule_alters: {object: $o, characteristic: power, how: set, value: 0}]}  #! no layer
- {rule: e18, when: [pricing: _], then: [cost_change: {how: reduce, mana: "{1}"}]}  #! Write 'less'
- {rule: e19, when: [occurs: {form: {dies: $o, whole: $f}}], then: [impossible: $f]}  #! only a form

# Equal conclusions.
- rule: f1
  when: [event: {event: {step: upkeep, player: $p}}, controller: {object: $c, player: $p}, tapped: $c]
  then: [entails: {event: {loses_life: $p, amount: 1}}]  #! 'part: $c'
- rule: f2
  when: [event: {event: {destroyed: $c, player: $p}}]
  then: [adjusts: {fact: {counters: $p, kind: grief}, by: 1}]  #! 'whole: $event'
- rule: f3
  when: [pricing: {event: {cast: _, player: $p}}, controller: {object: $c, player: $p}, token: $c]
  then: [cost_change: {how: less, mana: "{1}"}]  #! 'id: [$c]'
- rule: f4
  when: [event: {event: {gains_life: $p, amount: $n, serial: $serial}}]
  then: [adjusts: {fact: {life: $p}, by: $n, part: $serial}]  #! at the same time gives the same 'adjusts'
- rule: f5
  when: [doing: {instruction: {surveil: _}, context: $context}, each: {of: {each: creature}, in: $context, is: $c}]
  then: [proposes: {event: {gains_life: $context.you, amount: 1}}]  #! 'part: $c' to the event
- rule: f6-first
  when: [pricing: {event: {cast: $s}}, type: {object: $s, type: Artifact}]
  then: [cost_change: {source: $s, how: more, mana: "{2}"}]
- rule: f6
  when: [pricing: {event: {cast: $s}}, type: {object: $s, type: Creature}]
  then: [cost_change: {source: $s, how: more, mana: "{2}"}]  #! 'id: [f6]'
- rule: f7
  when: [event: {event: {step: end, player: $p}}, attacking: $c]
  then: [follows_up: {instructions: {draw: 1}, context: "= context(null, $p)"}]  #! but($context, 'part', $c)
- rule: f8
  when: [event: {event: {shuffles: $p}}, in_force: {ability: {mana_burn: _}}]
  then: [entails: {event: {loses_life: $p, amount: 3}}]  #! Two different abilities

# More of each kind.
- {rule: g1, when: [zone: {object: $o, zone: batlefield}], then: [noted: $o]}  #! battlefield
- {rule: g2, when: [cast_with: {object: $o, option: kicked}], then: [noted: $o]}  #! kicker
- {rule: g3, when: [marked: {object: $o, mark: Monstrous}], then: [noted: $o]}  #! monstrous
- {rule: g4, when: [ability: {object: $o, ability: {protection: red}}], then: [noted: $o]}  #! R
- {rule: g5, when: [event: {event: {deals_damage: $s, to: player}}], then: [noted: $s]}  #! variable
- {rule: g6, when: [event: {event: {deals_damage: $s, combat: true, amount: X}}], then: [noted: $s]}  #! number
- {rule: g7, when: [event: {event: {deals_damage: $s, combat: no}}], then: [noted: $s]}  #! null
- {rule: g8, when: [event: {event: {step: beginning of upkeep}}], then: [noted: it]}  #! upkeep
- {rule: g9, when: [event: {event: {player: $p, draws: $p}}], then: [noted: it]}  #! first
- {rule: g10, when: [casting: {spell: $s}, zone: {object: $s, zone: the stack}], then: [forbidden: $s]}  #! stack
- {rule: g11, when: [seat: $p], then: [library: {player: $p, cards: 60}]}  #! game
- {rule: g12, when: [type: {object: $o, type: Wall}], then: [noted: $o]}  #! subtype
- {rule: g13, when: [token: $o], then: [ability: {object: $o, ability: Haste, id: [9]}]}  #! haste
- {rule: g14, when: [event: {event: {attacks: $o}}], then: [expands: {instructions: {draw: 1}, context: "= context($o, null)"}]}  #! follows_up
- {rule: g15, when: [doing: {instruction: {draw: $n}, context: $c}], then: [entails: {event: {shuffles: $c.actor}}]}  #! proposes
- {rule: g16, when: [doing: {instruction: {draw: $n}, context: $c}], then: [proposes: {event: {loses_life: $c.self, amount: 1}}]}  #! player
- {rule: g17, when: [doing: {instruction: {mill: $n}, context: $c}], then: [proposes: {event: {lose_life: 1}}]}  #! loses_life
- {rule: g18, when: [attacking_with: $o, power: {object: $o, amount: $n}, test: $n == 'zero'], then: [forbidden: $o]}  #! number
- {rule: g19, when: [life: {player: $p, amount: $n}, test: $n.amount > 3], then: [noted: $p]}  #! key
- {rule: g20, when: [seat: $p, test: $p.life < 5], then: [noted: $p]}  #! life
- {rule: g21, when: [keyword: fear], then: [means: {keyword: fear, ability: {cost: [tap], do: [draw: 1]}}]}  #! tap
- {rule: g22, when: [keyword: fear], then: [means: {keyword: fear, ability: {affects: self, with: [boost: +1/+1]}}]}  #! [1, 1]
- {rule: g23, when: [keyword: fear], then: [means: {keyword: fear, ability: {cant: [block: self]}}]}  #! blocks
- {rule: g24, when: [keyword: fear], then: [means: {keyword: fear, ability: {whenever: [enters: this], do: [scry: 1]}}]}  #! self
- {rule: g25, when: [keyword: fear], then: [means: {keyword: fear, ability: {whenever: [dies: self], do: [create: {predefined: Tresure}]}}]}  #! Treasure
- {rule: g26, when: [keyword: fear], then: [means: {keyword: fear, ability: {whenever: [dies: self], do: [{move: self, to: Hand}]}}]}  #! hand
- {rule: g27, when: [keyword: fear], then: [means: {keyword: fear, ability: {do: [draw: 1], whenever: [dies: self]}}]}  #! first
- {rule: g28, when: [keyword: {ability: {frobnicate: $n, whole: $k}}], then: [means: {keyword: $k, ability: haste}]}  #! words
- {rule: g29, when: [layer: 7, token: $o], then: [rule_alters: {object: $o, characteristic: power, how: set, value: 1}]}  #! 7
- {rule: g30, when: [layer: "4", token: $o], then: [rule_alters: {object: $o, characteristic: type, how: add, value: artifact}]}  #! Artifact
- {rule: g31, when: [zone: {object: $o, zone: hand}, zone: {object: $o, zone: graveyard}], then: [noted: $o]}  #! never both
- {rule: g32, when: [event: {event: {draws: $p}}, doing: {instruction: {draw: _}}], then: [entails: {event: {shuffles: $p}}]}  #! never
- {rule: g33, when: [token: $o], then: [power: {object: $o, amount: 3}]}  #! rule_alters
- {rule: g34, when: [event: {event: {moves: $o, to: graveyard, whole: $e}}], then: [replaces: {event: $e, rank: 4, becomes: "= but($e, 'to', 'exiled')"}]}  #! exile
- {rule: g35, when: [event: {event: {draws: $p}}], then: [adds: {fact: {counters: $p, type: poison, amount: 1}}]}  #! kind
- {rule: g36, explains: [replaces: {source: $it, event: {gain_life: _}}], when: [name: {object: $it, name: Opt}]}  #! gains_life
- {rule: g37, explains: [triggered: {source: $it, context: $c}], when: [match: {value: $c.event, is: {casts: $s}}]}  #! cast
- {rule: g38, when: [turn: {player: $p, step: upkeep}], then: [skipped: draw step]}  #! draw
- {rule: g39, when: [count: {where: [type: {object: $o, type: Lands}], is: $n}], then: [noted: $n]}  #! Land
- {rule: g40, when: [commander: $o, card: {object: $o, layout: double-faced}], then: [noted: $o]}  #! layout
- {rule: g41, when: [event: {event: {attacks: $c, player: $p}}], then: [entails: {event: {gains_life: $p, amount: 1}}]}  #! part
- {rule: g42, when: [occurs: {form: {dies: $c, player: $p}}], then: [adjusts: {fact: {life: $p}, by: -1}]}  #! part
- {rule: g44, when: [seat: $p], then: [lacks_card: {player: $p}]}  #! game
- {rule: g45, when: [casts_with: $c], then: [offers: {card: $c, option: odd, from: grave}]}  #! graveyard
