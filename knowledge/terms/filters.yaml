# The words that test one thing, `$it`. An object that has left its zone is tested as it last was.
- version: 1

- {define: is, kind: filter, when: [each: {of: [$value, present: $value], is: $it}]}
- {define: self, kind: filter, when: [test: $it == $in.self]}
- define: another
  kind: filter
  when:
    - test: $it != $in.self and $it != $in.became[$in.self]
    - not: [cast_from: $it, matches: {thing: $it, filter: own_spell}]
- {define: enchanted, kind: filter, when: [attached: {object: $in.self, to: $it}]}
- {define: anything, kind: filter, when: [test: $it != null]}
- {define: you, kind: filter, when: [test: $it == $in.you]}
- {define: player, kind: filter, when: [seat: $it]}
- {define: opponent, kind: filter, when: [seat: $it, test: $it != $in.you]}
- define: any_target
  kind: filter
  when: [any: [seat: $it, [type: {object: $it, type: $type}, test: "$type in ('Creature', 'Planeswalker', 'Battle')"]]]

- define: in
  kind: filter
  when:
    - member: {of: $value, is: $zone}
    - any: [zone: {object: $it, zone: $zone}, was_in: {object: $it, zone: $zone}]
- define: permanent
  kind: filter
  when: [any: [zone: {object: $it, zone: battlefield}, was_in: {object: $it, zone: battlefield}, entering: $it]]
- define: permanent_card
  kind: filter
  when:
    - type: {object: $it, type: $type}
    - test: $type in ('Artifact', 'Battle', 'Creature', 'Enchantment', 'Land', 'Planeswalker')
- {define: card, kind: filter, when: [owner: $it, not: {token: $it}, not: {spell_copy: $it}]}
- {define: spell, kind: filter, when: [matches: {thing: $it, filter: {in: stack}}, owner: $it]}
- {define: ability, kind: filter, when: [stacked: {object: $it, kind: $kind}, test: $kind != 'spell']}
- {define: activated_ability, kind: filter, when: [stacked: {object: $it, kind: ability}]}
- {define: triggered_ability, kind: filter, when: [stacked: {object: $it, kind: trigger}]}
- {define: token, kind: filter, when: [token: $it]}
- {define: commander, kind: filter, when: [commander: $it]}

- {define: artifact, kind: filter, when: [type: {object: $it, type: Artifact}]}
- {define: battle, kind: filter, when: [type: {object: $it, type: Battle}]}
- {define: creature, kind: filter, when: [type: {object: $it, type: Creature}]}
- {define: enchantment, kind: filter, when: [type: {object: $it, type: Enchantment}]}
- {define: instant, kind: filter, when: [type: {object: $it, type: Instant}]}
- {define: land, kind: filter, when: [type: {object: $it, type: Land}]}
- {define: planeswalker, kind: filter, when: [type: {object: $it, type: Planeswalker}]}
- {define: sorcery, kind: filter, when: [type: {object: $it, type: Sorcery}]}
- {define: basic, kind: filter, when: [supertype: {object: $it, supertype: Basic}]}
- {define: legendary, kind: filter, when: [supertype: {object: $it, supertype: Legendary}]}
- {define: snow, kind: filter, when: [supertype: {object: $it, supertype: Snow}]}
- define: historic
  kind: filter
  cites: 700.6
  says: Artifacts, legendaries and Sagas are historic.
  when: [matches: {thing: $it, filter: {any: [artifact, legendary, subtype: Saga]}}]
- {define: type, kind: filter, when: [each: {of: $value, is: $type}, type: {object: $it, type: $type}]}
- {define: subtype, kind: filter, when: [each: {of: $value, is: $subtype}, subtype: {object: $it, subtype: $subtype}]}
- define: subtype
  kind: filter
  when:
    - subtype: {object: $it, subtype: every creature type}
    - each: {of: $value, is: $subtype}
    - not: {subtype_of: $subtype}
- define: named
  kind: filter
  cites: 201.2a
  says: Objects have the same name if they have one in common.
  when: [each: {of: $value, is: $name}, name: {object: $it, name: $name}]

- {define: color, kind: filter, when: [each: {of: $value, is: $color}, color: {object: $it, color: $color}]}
- {define: colorless, kind: filter, when: [called: $it, not: {color: $it}]}
- {define: monocolored, kind: filter, when: [count: {where: [color: {object: $it, color: $color}], is: 1}]}
- {define: multicolored, kind: filter, when: [count: {where: [color: {object: $it, color: $color}], is: $n}, test: $n > 1]}

- define: controller
  kind: filter
  when: [held_by: {object: $it, player: $player}, matches: {thing: $player, filter: $value}]
- {define: owner, kind: filter, when: [owner: {object: $it, player: $player}, matches: {thing: $player, filter: $value}]}
- {define: tapped, kind: filter, when: [tapped: $it]}
- {define: untapped, kind: filter, when: [not: {tapped: $it}]}
- {define: attacking, kind: filter, when: [attacking: $it]}
- {define: blocking, kind: filter, when: [blocking: $it]}
- {define: blocked, kind: filter, when: [blocked: $it]}
- {define: face_down, kind: filter, when: [face_down: $it]}
- {define: marked, kind: filter, when: [marked: {object: $it, mark: $value}]}
- define: has
  kind: filter
  when:
    - ability: {object: $it, ability: $ability}
    - test: head($ability) == $value or ($value, head($ability)) == ('hexproof', 'hexproof from')
- {define: has_counter, kind: filter, when: [counters: {holder: $it, kind: $kind}, test: "$value in ('any', $kind)"]}
- {define: attached_to, kind: filter, when: [attached: {object: $it, to: $to}, matches: {thing: $to, filter: $value}]}
- define: bearing
  kind: filter
  when: [attached: {object: $other, to: $it}, zone: $other, matches: {thing: $other, filter: $value}]
- {define: cast_with, kind: filter, when: [cast_with: {object: $it, option: $value}]}
# The hand that a card speaks of is always the caster's own.
- define: cast_from
  kind: filter
  when:
    - cast_from: {object: $it, zone: $value}
    - not: [test: $value == 'hand', cast_by_another: $it]
- {define: was_cast, kind: filter, when: [cast_from: $it]}

- define: power
  kind: filter
  when:
    - power: {object: $it, amount: $n}
    - matches: {thing: $n, filter: $value}
    - not: [matches: {thing: $it, filter: permanent}, not: {type: {object: $it, type: Creature}}]
- define: toughness
  kind: filter
  when:
    - toughness: {object: $it, amount: $n}
    - matches: {thing: $n, filter: $value}
    - not: [matches: {thing: $it, filter: permanent}, not: {type: {object: $it, type: Creature}}]
- {define: mana_value, kind: filter, when: [mana_value: {object: $it, amount: $n}, matches: {thing: $n, filter: $value}]}
- {define: such_that, kind: filter, when: [holds: {condition: $value, in: "= but($in, 'candidate', $it)"}]}
- {define: equals, kind: filter, when: [amount: {of: $value, is: $it}]}
- {define: at_least, kind: filter, when: [amount: {of: $value, is: $n}, test: $it >= $n]}
- {define: at_most, kind: filter, when: [amount: {of: $value, is: $n}, test: $it <= $n]}

- {define: without_abilities, kind: filter, when: [called: $it, not: {ability: $it}]}
- define: attacking_at
  kind: filter
  when:
    - attacking: {object: $it, defender: $defender}
    - not: {no_longer_attacked: $defender}
    - matches: {thing: $defender, filter: $value}
- define: blocking_creature
  kind: filter
  when: [blocking: {object: $it, attacker: $attacker}, matches: {thing: $attacker, filter: $value}]
- define: blocked_by_creature
  kind: filter
  when:
    - any:
        - blocking: {object: $blocker, attacker: $it}
        - [left_blocking: {object: $blocker, attacker: $it}, test: $blocker == $in.self]
    # One that was removed from combat is blocked no longer (506.4).
    - any: [attacking: $it, not: {zone: $it}]
    - matches: {thing: $blocker, filter: $value}

- {define: even, kind: filter, when: [test: $it % 2 == 0]}
