# The inner steps of keywords, and the words that they use.
- version: 2

- define: X
  kind: amount
  cites: [107.3e, 702.37f]
  says: A trigger on cycling, or on turning face up, uses the X that was paid for that.
  when: [test: "$in.event.x != null and head($in.event) in ('cycled', 'turned_face_up') and subject($in.event) == $in.self"]
  gives: $in.event.x

- rule: zombie-copy
  cites: [702.128a, 702.129a]
  says: The copy is also a Zombie, and has no mana cost.
  when:
    - doing: {instruction: {create_zombie_copy: $changes}, context: $context}
    - let: {$all: "= joined($changes, term('add_subtypes', ('Zombie',)))"}
    - each: {of: {copied_face: $context.self, except: $all}, in: $context, is: $face}
  then:
    - expands: {instructions: {create: "= but($face, 'cost', null)"}, context: $context}

- {define: newly_yours, kind: condition, when: [newly_held: {object: $in.self, player: $in.you}]}

- rule: upkeep-has-passed
  when: [event: {event: {step_ends: upkeep}}, newly_held: $object]
  then: [drops: {fact: {newly_held: $object}}]

- rule: haunts
  when: [event: {event: {moves: _, to: exile, becomes: $card, haunting: $victim}}, test: $victim]
  then: [adds: {fact: {haunts: $card, victim: $victim}}]

- {define: haunted, kind: filter, when: [haunts: {object: $in.self, victim: $it}]}

- {define: lacked, kind: condition, when: [not: {counters: {holder: $in.self, kind: $value}}]}

- {define: paired, kind: filter, when: [exists: {each: {of: {paired_with: $it}, is: $_other}}]}

# A pair ends in the middle of a resolution too, before the fact of it is dropped.
- define: paired_with
  kind: things
  when:
    - each: {of: $value, is: $one}
    - paired: {object: $one, with: $other, player: $player}
    - zone: $other
    - exists: [controller: {object: $one, player: $player}, controller: {object: $other, player: $player}]
  gives: $other

- define: outgrown
  kind: condition
  when:
    - matches: {thing: $in.self, filter: creature}
    - matches:
        thing: $in.object
        filter:
          - creature
          - any: [power: {at_least: {plus: [power: self, 1]}}, toughness: {at_least: {plus: [toughness: self, 1]}}]

- rule: exploiting-is-seen
  after: keyword-action-is-seen
  when: [event: {event: {sacrificed: $victim, exploited: yes, source: $source, whole: $event}}, zone: $source]
  then: [occurs: {event: $event, form: {exploits: $source, other: $victim, player: $event.player, serial: $event.serial}}]

- rule: keyword-deed-is-announced
  when: [doing: {instruction: {announce: $word, other: $other}, context: $context}]
  then: [proposes: {event: "= term($word, $context.self, 'other', listed($context[$other or ''])[0], 'player', $context.you)"}]

- rule: reconfigured-off
  when:
    - doing: {instruction: {reconfigures: []}, context: $context}
    - attached: {object: $context.self, to: $host}
    - zone: $context.self
  then: [proposes: {event: {unattached: $context.self, to: $host}}]

- rule: spell-ascends
  when:
    - doing: {instruction: {ascends: _}, context: $context}
    - matches: {thing: $context.self, filter: {any: [instant, sorcery]}, in: $context}
    - holds: {condition: {number: {count: {each: permanent, of: you}}, is: {at_least: 10}}, in: $context}
  then:
    - proposes: {event: {sets: {blessed: $context.you}, player: $context.you}}

- {define: citys_blessing, kind: condition, when: [blessed: $in.you]}

- {define: speed, kind: amount, when: [sum: {of: $amount, where: [speed: {player: $in.you, amount: $amount}], is: $n}], gives: $n}

- {define: blocking_it, kind: filter, when: [blocking: {object: $it, attacker: $attacker}, each: {of: $value, is: $attacker}]}

- define: opponents_attacked
  kind: amount
  when:
    - max: {of: $at, where: [any: [let: {$at: 0}, happened: {word: step, event: {step: combat, serial: $at}}]], is: $began}
    - count:
        of: $player
        where: [happened: {word: attacks, event: {attacks: _, to: $player, serial: $at}}, test: $at > $began, seat: $player]
        is: $n
  gives: $n

- {define: seasoned, kind: filter, when: [not: {summoning_sick: $it}]}

# The keywords of a permanent, and those that an effect gives a player.
- rule: permanent-has-keyword
  when:
    - seeking: _
    - may_be_target: $thing
    - zone: {object: $thing, zone: battlefield}
    - ability: {object: $thing, ability: $ability}
  then: [guarded_by: {thing: $thing, ability: $ability}]

- rule: player-has-keyword
  when:
    - in_force: {ability: {player_has: $granted, who: $who}, context: $context}
    - any:
        - [test: not $granted.protection, let: {$ability: $granted}]
        - [test: $granted.protection, each: {of: {settled_protection: $granted}, in: $context, is: $ability}]
    - seat: $player
    - matches: {thing: $player, filter: $who, in: $context}
  then:
    - guarded_by: {thing: $player, ability: $ability}

- define: protected
  kind: condition
  when:
    - ability: {object: $value, ability: {protection: $filter}, id: $id}
    - controller: {object: $value, player: $player}
    - matches: {thing: $term.from, filter: $filter, in: "= context($value, $player)"}
    - not:
        - attached: {object: $term.from, to: $value}
        - timestamp: {time: "= $id[1]", object: $granter}
        - ability: {object: $granter, ability: {stays_attached: $spared}}
        - test: $id[0] == 2
        - matches: {thing: $term.from, filter: $spared, in: {self: $granter}}

- rule: meal-is-remembered
  when: [doing: {instruction: {has_devoured: $amount}, context: $context}, amount: {of: $amount, in: $context, is: $n}]
  then: [proposes: {event: {adjusts: {devoured: $context.self}, amount: $n, player: $context.you}}]

- define: devoured
  kind: amount
  when: [sum: {of: $amount, where: [each: {of: $value, is: $x}, devoured: {object: $x, amount: $amount}], is: $n}]
  gives: $n

- define: earlier_spells
  kind: amount
  when: [count: {where: [happened: {word: cast, event: $cast}, test: $cast.serial < $in.event.serial], is: $n}]
  gives: $n

- {define: namesake, kind: filter, when: [name: {object: $in.self, name: $name}, name: {object: $it, name: $name}]}

- rule: cascade-casts
  cites: 702.85a
  says: The card that cascade finds is cast without paying its mana cost.
  when: [doing: {instruction: {cascade_into: $things}, context: $context}]
  then: [expands: {instructions: {cast: $things, free: yes}, context: $context}]

- rule: creature-has-the-cipher
  when:
    - doing: {instruction: {lend_cipher: $creature}, context: $context}
    - each: {of: {present: self}, in: $context, is: $card}
  then:
    - expands:
        instructions:
          effect:
            affects: $creature
            with:
              - gain:
                  whenever: [{deals_damage: self, to: player, combat: yes}]
                  do: [may: [{copy_card: $card, as: copy}, {cast: {that: copy}, free: yes}]]
          until: {no_longer: {exists: {present: $card}}}
        context: $context

# "Spells you cast have ..." covers the card that is about to be cast, so that the keyword's cost is on offer.
- {define: was_cast, kind: filter, when: [as_spell: $it, intends: {card: $it, player: $in.you}]}

- define: first_blitz_is
  kind: condition
  when:
    - collect: {of: $cost, where: [ability: {object: $in.self, ability: {blitz: $cost}}], is: $costs}
    - test: len($costs) < 2 or listed($costs[0]) == listed($value)

- rule: turned-down-by-an-effect
  when: [event: {event: {sets: {face_down: $object}}}]
  then: [adds: {fact: {turned_down: $object}}]

# The face is the one that it entered with. A copy effect adds its own abilities after those of the card that it copies.
- define: below_backup
  kind: things
  when:
    - any:
        - copying: {object: $value, face: $face}
        - [not: {copying: $value}, card: {object: $value, faces: $faces}, member: {of: $faces, is: $face}]
        - [not: {card: $value}, copiable: {object: $value, face: $face}]
    - max: {of: $at, where: [member: {of: $face.abilities, is: {backup: _}, place: $at}], is: $last}
    - min:
        of: = len($printed.abilities)
        where:
          - any: [let: {$printed: $face}, [card: {faces: $others}, member: {of: $others, is: $printed}]]
          - test: len(listed($printed.abilities)) > $last and $face.abilities[:len($printed.abilities)] == $printed.abilities
        is: $end
    - member: {of: "= $face.abilities[$last + 1:$end]", is: $ability}
  gives: $ability
