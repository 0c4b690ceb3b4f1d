# Keywords that offer a cost in place of the mana cost, and what comes of paying it.
- version: 1

- rule: plain-alternative-cost
  cites: [702.74a, 702.109a, 702.152a, 702.113a, 702.176a]
  says: Evoke, dash, blitz, awaken and impending each offer a cost in place of the mana cost.
  when:
    - casts_with: {card: $card, ability: $keyword, place: $place}
    - member: {of: [evoke, dash, blitz, awaken, impending], is: = head($keyword)}
  then:
    - offers: {card: $card, option: = head($keyword), alternative: = $keyword.cost or subject($keyword), place: $place}

- rule: evoke
  cites: 702.74a
  says: An evoked permanent is sacrificed when it enters.
  when: [keyword: {ability: {evoke: _, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [enters: self]
          if: {check: self, is: {cast_with: evoke}}
          do: [{sacrifice: self, by: {controller_of: self}}]

- rule: dash
  cites: 702.109a
  says: A dashed permanent has haste.
  when: [keyword: {ability: {dash: _, whole: $keyword}}]
  then:
    - means: {keyword: $keyword, ability: {affects: self, with: [gain: haste], while: {check: self, is: {cast_with: dash}}}}

- rule: blitz
  cites: 702.152a
  says: A blitzed permanent has haste, and draws a card when it dies.
  when: [keyword: {ability: {blitz: _, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          affects: self
          with: [gain: haste, gain: {whenever: [dies: self], do: [draw: 1]}]
          while: {check: self, is: {cast_with: blitz}}

- rule: gone-at-the-end-step
  cites: [702.109a, 702.152a, 702.185a]
  says: At the next end step, a dashed permanent returns to its owner's hand, a blitzed one is sacrificed, a warped one exiled.
  when:
    - event: {event: {moves: $spell, from: stack, to: battlefield, becomes: $new, player: $player}}
    - member:
        of: [[dash, {move: self, to: hand}], [blitz, {sacrifice: self}], [warp, {set_aside: self, how: warp}]]
        is: [$option, $fate]
    - cast_with: {object: $spell, option: $option}
  then:
    - follows_up: {instructions: {effect: {whenever: [step: end], do: [$fate]}, once: yes}, context: "= context($new, $player)"}

- rule: awaken
  cites: [702.113a, 702.113b]
  says: If its awaken cost was paid, the spell also makes a land a 0/0 Elemental with haste and that many +1/+1 counters.
  when: [uses: awaken, casting: {spell: $spell}, ability: {object: $spell, ability: {awaken: $n}}]
  then:
    - spell_text:
        place: [9]
        instructions:
          - {put_counters: +1/+1, on: {target: land, of: you, as: awakened}, amount: $n}
          - effect:
              affects: {that: awakened}
              with: [add_types: [Creature], add_subtypes: [Elemental], base_power: 0, base_toughness: 0, gain: haste]

- rule: impending
  cites: 702.176a
  says: Cast for its impending cost, it is no creature until its time counters have come off, one each end step.
  when:
    - keyword: {ability: {impending: $n, whole: $keyword}}
    - let: {$waiting: {check: self, is: [cast_with: impending, has_counter: time]}}
    - member:
        of:
          - {enters_with: time, amount: $n, if: {check: self, is: {cast_with: impending}}}
          - {affects: self, with: [remove_types: [Creature]], while: $waiting}
          - {whenever: [{step: end, player: you}], if: $waiting, do: [{remove_counters: time, from: self, amount: 1}]}
        is: $ability
        place: $place
  then:
    - means: {keyword: $keyword, ability: $ability, place: $place}

- rule: overload
  cites: [702.96a, 702.96b]
  says: For its overload cost, the spell says "each" in place of "target", and has no targets.
  when: [casts_with: {card: $card, ability: {overload: $cost}}]
  then: [offers: {card: $card, option: overload, alternative: $cost, notes: {untargeted: yes}}]

- rule: cleave
  cites: 702.148a
  says: For its cleave cost, the spell loses the text in square brackets.
  when: [casts_with: {card: $card, ability: {cleave: $cost}}]
  then: [offers: {card: $card, option: cleave, alternative: $cost, notes: {cleaved: yes}}]

- rule: which-text-stands
  cites: 702.148b
  says: Cleave changes the spell's text.
  when: [doing: {instruction: {brackets: $fate}}]
  then: [remark: {text: "= 'the text in brackets is ' + $fate"}]

- rule: surge
  cites: 702.117a
  says: The surge cost may be paid by a player who has cast another spell this turn.
  when: [casts_with: {card: $card, ability: {surge: $cost}}]
  then: [offers: {card: $card, option: surge, alternative: $cost, only: [if: {happened: {cast: anything, player: you}}]}]

- rule: spectacle
  cites: 702.137a
  says: The spectacle cost may be paid if an opponent lost life this turn.
  when: [casts_with: {card: $card, ability: {spectacle: $cost}}]
  then: [offers: {card: $card, option: spectacle, alternative: $cost, only: [if: {happened: {loses_life: opponent}}]}]

- rule: prowl
  cites: 702.76a
  says: The prowl cost may be paid if a source of its caster's that shares a creature type with it hit a player this turn.
  when:
    - casts_with: {card: $card, ability: {prowl: $cost}}
    - collect:
        of: $subtype
        where: [subtype: {object: $card, subtype: $subtype}, not: {subtype_of: $subtype}]
        is: $types
    - let: {$hit: {deals_damage: [subtype: $types, controller: you], to: player, combat: yes}}
  then:
    - offers: {card: $card, option: prowl, alternative: $cost, only: [if: {happened: $hit}]}

- rule: freerunning
  cites: 702.173a
  says: The freerunning cost may be paid if an Assassin or commander of its caster's hit a player this turn.
  when:
    - casts_with: {card: $card, ability: {freerunning: $cost}}
    - let: {$hit: {deals_damage: [any: [subtype: Assassin, commander], controller: you], to: player, combat: yes}}
  then:
    - offers: {card: $card, option: freerunning, alternative: $cost, only: [if: {happened: $hit}]}

- rule: emerge
  cites: [702.119a, 702.119b, 702.119c]
  says: Emerging takes the emerge cost and a sacrifice, which is picked as the cost is announced.
  when: [casts_with: {card: $card, ability: {emerge: $cost, of: $filter}}]
  then:
    - offers:
        card: $card
        option: emerge
        first: [note: {choose: = $filter or 'creature', of: you, as: host}]
        alternative: = joined($cost, term('sacrifice', term('that', 'host')))

- rule: emerge-costs-less
  cites: 702.119a
  says: The total is less by the mana value of what is to be sacrificed.
  when:
    - uses: emerge
    - casting: {spell: $spell, context: $context}
    - amount: {of: {mana_value: {that: host}}, in: $context, is: $n}
  then:
    - cost_change: {source: $spell, id: emerge, how: less, mana: = mana_generic($n)}

- rule: web-slinging
  cites: 702.188a
  says: Web-slinging takes its cost and the return of a tapped creature to its owner's hand.
  when:
    - casts_with: {card: $card, ability: {web slinging: $cost}}
    - let: {$return: {move: {choose: [creature, tapped], of: you}, to: hand}}
  then:
    - offers: {card: $card, option: web slinging, alternative: "= joined($cost, $return)"}

- rule: sneak
  cites: 702.190a
  says: Once blockers are declared, sneak takes its cost and the return of an unblocked attacker to its owner's hand.
  when: [casts_with: {card: $card, ability: {sneak: $cost}}]
  then:
    - offers:
        card: $card
        option: sneak
        only: [if: {during: blockers}]
        first:
          - note: {choose: unblocked_attacker, of: you, as: returned}
          - {note: {attacked_by: {that: returned}}, as: choice}
        alternative: = joined($cost, term('move', term('that', 'returned'), 'to', 'hand'))

- rule: sneaks-in-attacking
  cites: 702.190b
  says: The permanent enters tapped, and attacking whatever the returned creature was.
  when:
    - cast_with: {option: [sneak, _, _, [$defender]], object: $spell}
    - event: {event: {moves: $spell, to: battlefield, whole: $event}}
  then:
    - replaces:
        event: $event
        source: $spell
        id: sneak
        rank: 3
        becomes: = but($event, 'tapped', 'yes', 'joins_attack', $defender)

- rule: bestow
  cites: [702.103a, 702.103d]
  says: For its bestow cost, the card is cast as an Aura and judged as one.
  when:
    - casts_with: {card: $card, ability: {bestow: $cost}}
    - copiable: {object: $card, face: $face}
    - let: {$aura: {types: [Enchantment], subtypes: [Aura], abilities: "= joined($face.abilities, term('enchant', 'creature'))"}}
  then:
    - offers: {card: $card, option: bestow, alternative: $cost, looks: "= merge($face, $aura)"}

- rule: bestowed
  cites: [702.103b, 702.103f]
  says: It is bestowed on the stack, and then for as long as it stays attached.
  when:
    - cast_with: {option: bestow, object: $object}
    - any:
        - zone: {object: $object, zone: stack}
        - [zone: $object, attached: {object: $object, to: $host}, zone: $host]
  then:
    - bestowed: $object

- rule: bestowed-is-an-aura
  cites: 702.103b
  says: A bestowed object is an Aura enchantment with enchant creature, and not a creature.
  when:
    - bestowed: $object
    - any:
        - [layer: "4", member: {of: [[type, clear, Creature], [subtype, add, Aura]], is: [$what, $how, $value]}]
        - [layer: "4", subtype: {object: $object, subtype: $value}, not: {subtype_of: $value}, let: {$what: subtype, $how: clear}]
        - [layer: "6", let: {$what: ability, $how: add, $value: {enchant: creature}}]
  then:
    - rule_alters:
        object: $object
        characteristic: $what
        how: $how
        value: $value
        id: "= (1, 9) if $what == 'ability' else null"

- rule: bestow-without-its-target
  cites: 702.103e
  says: A bestowed spell whose target has become illegal resolves as a creature.
  when: [finishing: {object: $spell, resolved: no}, bestowed: $spell]
  then: [finishes_in: {object: $spell, zone: battlefield}]

- rule: bestowed-aura-falls-off
  cites: 702.103f
  says: A bestowed Aura that is not legally attached comes off and is a creature again, in place of going to the graveyard.
  when: [bestowed: $aura]
  then: [outlives_its_host: $aura]

- rule: prototype
  cites: [702.160a, 718.3b]
  says: A prototyped spell, and the permanent that it becomes, has the other mana cost, with its colors, and the other size.
  when:
    - casts_with: {card: $card, ability: {prototype: $mana, power: $power, toughness: $toughness}}
    - copiable: {object: $card, face: $face}
    - let: {$small: "= but($face, 'cost', $mana, 'power', $power, 'toughness', $toughness, 'colors', null)"}
  then:
    - offers: {card: $card, option: prototype, looks: $small, move: {shape: $small}}

- rule: morph
  cites: [702.37a, 702.37b, 702.37c, 702.168a]
  says: Morph, megamorph and disguise let the card be cast face down, as a 2/2 creature, for {3}.
  when:
    - casts_with: {card: $card, ability: $keyword}
    - member: {of: [[morph, morph], [megamorph, morph], [disguise, disguise]], is: [= head($keyword), $option]}
  then:
    - offers:
        card: $card
        option: $option
        alternative: [mana: "{3}"]
        looks: {types: [Creature], power: 2, toughness: 2}
        move: {face_down: yes}

- rule: disguise-has-ward
  cites: 702.168b
  says: A card cast in disguise has ward {2} while it is face down.
  when: [cast_with: {option: disguise, object: $object}, layer: "6", face_down: $object, zone: $object]
  then: [rule_alters: {object: $object, characteristic: ability, how: add, value: {ward: [mana: "{2}"]}, id: [1, 8]}]

- rule: turn-a-morph-up
  cites: [702.37e, 702.37b, 702.168d]
  says: Its controller may turn it face up at any time for that cost, and a megamorph then gets a +1/+1 counter.
  when:
    - supposed: {verb: turn up, things: [$object], context: $context}
    - face_down: $object
    - controller: {object: $object, player: $context.you}
    - copiable: {object: $object, face: $face}
    - member: {of: $face.abilities, is: $keyword}
    - test: head($keyword) in ('morph', 'megamorph', 'disguise')
    - let: {$bonus: "= term('put_counters', '+1/+1', 'on', 'self', 'amount', 1) if head($keyword) == 'megamorph' else null"}
  then:
    - suits: turn up
    - expands:
        instructions: [must_pay: = subject($keyword), unmask: self, do: = listed($bonus)]
        context: = but($context, 'self', $object)

- rule: unmask
  when: [doing: {instruction: {unmask: _}, context: $context}]
  then: [proposes: {event: {turned_face_up: $context.self, player: $context.actor, x: $context.x}}]

- rule: turned-face-up
  cites: [708.8, 613.7f]
  says: A permanent turned face up has its own values again, and a new timestamp; it has not entered.
  when: [event: {event: {turned_face_up: $object, serial: $time}}]
  then:
    - drops: {fact: {face_down: $object}}
    - drops: {fact: {timestamp: $object}}
    - adds: {fact: {timestamp: $object, time: $time}}
