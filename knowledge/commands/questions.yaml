# The commands that ask something plain about one object.
- version: 1

- rule: power-and-toughness
  cites: 208.3
  says: A creature has power and toughness; on the battlefield nothing else does.
  when:
    - asked_about: $object
    - any: [type: {object: $object, type: Creature}, not: {zone: {object: $object, zone: battlefield}}]
    - power: {object: $object, amount: $power}
    - toughness: {object: $object, amount: $toughness}
  then:
    - power_and_toughness: {object: $object, power: $power, toughness: $toughness}

- rule: asks-about-a-status
  when:
    - asks: {verb: is, word: $word}
    - member:
        of: [[tapped, tapped], [untapped, [untapped, permanent]], [attacking, attacking], [blocking, blocking], [blocked, blocked],
             [face down, face_down], [face up, not: face_down], [token, token], [legendary, legendary], [snow, snow],
             [permanent, permanent], [spell, spell], [commander, commander],
             [monocolored, monocolored], [historic, historic], [unblocked, unblocked_attacker],
             [enchanted, bearing: {subtype: Aura}], [equipped, bearing: {subtype: Equipment}],
             [attached, attached_to: anything], [monstrous, marked: monstrous], [renowned, marked: renowned],
             [saddled, marked: saddled], [sick, status: sick], [transformed, status: transformed],
             [basic, basic], [colorless, colorless], [multicolored, multicolored], [white, color: W], [blue, color: U],
             [black, color: B], [red, color: R], [green, color: G]]
        is: [$word, $filter]
  then:
    - question_filter: $filter
    - answerable: $word

- {define: status, kind: filter, when: [test: $value == 'sick', summoning_sick: $it]}
- define: status
  kind: filter
  when: [test: $value == 'transformed', showing: {object: $it, place: 1}, zone: {object: $it, zone: battlefield}]

- rule: asks-about-a-type
  when: [asks: {verb: is a, word: $word}]
  then:
    - question_filter: {filter: {typed: $word}}
    - answerable: $word

- rule: it-fits-the-description
  when:
    - asks: {object: $object, word: $word}
    - asks_whether_it_fits: {filter: $filter, context: $context}
    - matches: {thing: $object, filter: $filter, in: $context}
  then:
    - is_so: {object: $object, word: $word}

- define: typed
  kind: filter
  when:
    - any: [type: {object: $it, type: $held}, supertype: {object: $it, supertype: $held}, subtype: {object: $it, subtype: $held}]
    - test: lower($held) == $value
- define: typed
  kind: filter
  when:
    - test: >-
        $value not in ('token', 'permanent', 'spell', 'commander', 'artifact', 'battle', 'creature', 'enchantment',
        'instant', 'kindred', 'tribal', 'land', 'planeswalker', 'sorcery', 'basic', 'legendary', 'snow', 'world')
    - matches: {thing: $it, filter: {subtype: = title($value)}}

- rule: asks-about-a-keyword
  when: [asks: {verb: has, word: $word}, test: is_keyword($word)]
  then:
    - question_filter: {filter: {has: $word}}
    - answerable: $word

- rule: asks-about-a-keyword-in-full
  when: [asks: {verb: has, word: $word}, asks_for: _]
  then: [answerable: $word]

- rule: it-has-the-keyword
  when:
    - asks: {verb: has, object: $object, word: $word}
    - asks_for: _
    - count: {of: $wanted, where: [asks_for: $wanted], is: $n}
    - count:
        of: $wanted
        where:
          - asks_for: $wanted
          - ability: {object: $object, ability: $held}
          - test: head($held) == head($wanted)
          - holds: {condition: {amounts_to: $held, wanted: $wanted}, in: "= context($object, null)"}
        is: $n
  then:
    - is_so: {object: $object, word: $word}

# Protection from everything or from each color is also protection from red.
- {define: amounts_to, kind: condition, when: [test: $value == $term.wanted]}
- define: amounts_to
  kind: condition
  when:
    - test: head($value) in ('protection', 'hexproof from')
    - match: {value: = subject($value), is: $held}
    - match: {value: = subject($term.wanted), is: $wanted}
    - any:
        - test: $held == 'anything'
        - test: "head($held) == 'any' and $wanted in listed(subject($held))"
        - [match: {value: $held, is: {not: colorless}}, test: head($wanted) == 'color']
        - - test: head($held) == head($wanted) and head($held) in ('color', 'subtype')
          - each: {of: = subject($held), is: = subject($wanted)}

- rule: fits-the-phrase
  when:
    - tallying: {term: {count: $things}, context: $context}
    - each: {of: $things, in: $context, is: $thing}
  then:
    - tallied: $thing

- rule: may-attack
  cites: 508.1a
  says: An untapped creature may attack if it is not summoning sick and nothing restricts it.
  when: [unhindered: {object: $object, other: $other, step: attackers}]
  then: [may_fight: {object: $object, verb: attack, other: $other}]

- rule: may-block
  cites: 509.1a
  says: An untapped creature may block an attacker if nothing restricts that.
  when: [unhindered: {object: $object, other: $other, step: blockers}]
  then: [may_fight: {object: $object, verb: block, other: $other}]

- rule: it-is-so
  when: [asks: {object: $object, word: $word}, question_filter: $filter, matches: {thing: $object, filter: $filter, in: null}]
  then: [is_so: {object: $object, word: $word}]

- rule: it-is-not-so
  when:
    - asks: {object: $object, word: $word}
    - not: {is_so: _}
    # This puts in the proof any effect that took a type or an ability away.
    - count: {where: [erased: {object: $object}], is: $_lost}
  then: [is_not_so: {object: $object, word: $word}]

# Two objects with the same traits are alike, so that choosing between them is no choice.
- rule: traits
  when:
    - comparing: $object
    - any:
        - [called: {object: $object, name: $name}, let: {$trait: [called, $name]}]
        - [copiable: {object: $object, face: $face}, let: {$trait: [face, $face]}]
        - [zone: {object: $object, zone: $zone}, let: {$trait: [zone, $zone]}]
        - [held_by: {object: $object, player: $player}, let: {$trait: [player, $player]}]
        - [ability: {object: $object, ability: $ability}, let: {$trait: [ability, $ability]}]
        - [type: {object: $object, type: $type}, let: {$trait: [type, $type]}]
        - [subtype: {object: $object, subtype: $type}, let: {$trait: [subtype, $type]}]
        - [color: {object: $object, color: $color}, let: {$trait: [color, $color]}]
        - [power: {object: $object, amount: $n}, let: {$trait: [power, $n]}]
        - [toughness: {object: $object, amount: $n}, let: {$trait: [toughness, $n]}]
        - [counters: {holder: $object, kind: $kind, amount: $n}, let: {$trait: [counters, $kind, $n]}]
        - [chosen: {object: $object, value: $value}, let: {$trait: [chosen, $value]}]
        - [damage: {object: $object, amount: $n}, let: {$trait: [damage, $n]}]
        - [tapped: $object, let: {$trait: tapped}]
        - [summoning_sick: $object, let: {$trait: sick}]
        - [token: $object, let: {$trait: token}]
        - [commander: $object, let: {$trait: commander}]
        - - any:
              - attached: $object
              - attached: {to: $object}
              - exiled_with: $object
              - exiled_with: {source: $object}
              - in_combat: $object
              - stacked: $object
              - marked: $object
              - [targeting: {object: $other, target: $object}, zone: $other]
              - [effect: {context: $context}, test: $object in words($context)]
              - [happened: {word: activated, event: {activated: $object}}, not: {tapped: $object}]
          - let: {$trait: [itself, $object]}
  then:
    - trait: $trait
