# The words that pick out objects, players and values. `$in` is the context of the ability that uses the word.
- version: 1

# The first two say no more than the third. They bring their clauses into the proofs in which those matter.
# The first test keeps a static ability from reading the stack, which would tie the layers to it.
- define: self
  kind: things
  cites: 201.5b
  says: A card's name in an ability that another object has gained means that object.
  when:
    - test: $in.stack_object
    - member: {of: $in.self, is: $x}
    - stacked: {object: $in.stack_object, kind: ability, id: $id}
    - test: $id[0] == 2
  gives: $x
- define: self
  kind: things
  cites: "201.5"
  says: A card's own name means that one object, and no other of the name.
  when:
    - test: $in.stack_object
    - member: {of: $in.self, is: $x}
    - stacked: {object: $in.stack_object, kind: ability}
    - exists: [called: {object: $x, name: $name}, called: {object: $other, name: $name}, test: $other != $x, zone: {object: $other, zone: battlefield}]
  gives: $x
- {define: self, kind: things, when: [member: {of: $in.self, is: $x}], gives: $x}
- {define: you, kind: things, when: [member: {of: $in.you, is: $x}], gives: $x}
- {define: actor, kind: things, when: [member: {of: $in.actor, is: $x}], gives: $x}
- {define: that, kind: things, when: [member: {of: "= $in[$value]", is: $x}], gives: $x}
- {define: enchanted, kind: things, when: [attached: {object: $in.self, to: $x}], gives: $x}
- define: chosen
  kind: things
  when: [chosen: {object: $in.self, value: $x}, matches: {thing: $in.self, filter: {linked: choice}}]
  gives: $x
- {define: active_player, kind: things, when: [turn: {player: $x}], gives: $x}

- define: each
  kind: things
  when: [test: $term.in == null and $term.of == null, seat: $x, not: {lost: $x}, matches: {thing: $x, filter: $value}]
  gives: $x
- define: each
  kind: things
  takes: [of]
  when:
    # "Another" rules out just one object, and has to be worked out anew for each source, so it is tried last.
    - let: {$filter: "= $value[1:] + $value[:1] if $value[0] == 'another' else $value"}
    - member: {of: = $term.in or 'battlefield', is: $zone}
    - zone: {object: $x, zone: $zone}
    - any: [test: $of == null, [held_by: {object: $x, player: $player}, each: {of: $of, is: $player}]]
    - matches: {thing: $x, filter: $filter}
  gives: $x

# Where nothing has been picked yet, these two give everything that could be.
- define: target
  kind: things
  when: [each: {of: {each: $value, in: $term.in, of: $term.of}, is: $x}]
  gives: $x
- define: choose
  kind: things
  takes: [among]
  when:
    - any:
        - [test: $among == null, each: {of: {each: $value, in: $term.in, of: $term.of}, is: $x}]
        - [test: $among != null, each: {of: {present: $among}, is: $x}, matches: {thing: $x, filter: $value}]
  gives: $x

# The things as they are now: an object that the same effect moved is found where it went.
- define: present
  kind: things
  when: [each: {of: $value, is: $thing}, each: {of: {followed: $thing}, is: $x}]
  gives: $x
- define: followed
  kind: things
  when: [any: [zone: $value, [seat: $value, not: {lost: $value}]]]
  gives: $value
- define: followed
  kind: things
  cites: 400.7
  says: An effect or its trigger's event can find the object that it moved.
  when: [member: {of: "= $in.became[$value]", is: $new}, each: {of: {followed: $new}, is: $x}]
  gives: $x
- define: followed
  kind: things
  cites: 603.6e
  says: An Aura's trigger on its host leaving finds the Aura in the graveyard.
  when:
    - test: $value == $in.self and head($in.event) in ('dies', 'leaves', 'moves')
    - attached: {object: $value, to: $in.object}
    - became: {object: $value, new: $x}
    - zone: {object: $x, zone: graveyard}
  gives: $x

- define: top
  kind: things
  takes: [of]
  when:
    - amount: {of: $value, is: $depth}
    - each: {of: $of, is: $player}
    - library: {player: $player, cards: $cards}
    - member: {of: $cards, is: $x, place: $place}
    - test: $place < $depth
  gives: $x
- define: those
  kind: things
  takes: [which]
  when: [each: {of: $value, is: $x}, matches: {thing: $x, filter: $which}]
  gives: $x
- define: except
  kind: things
  when: [each: {of: $term.from, is: $x}, not: {each: {of: [$value, present: $value], is: $x}}]
  gives: $x
- define: controller_of
  kind: things
  when:
    - each: {of: $value, is: $thing}
    - any: [held_by: {object: $thing, player: $x}, [seat: $thing, let: {$x: $thing}]]
  gives: $x
- define: owner_of
  kind: things
  when: [each: {of: $value, is: $thing}, owner: {object: $thing, player: $x}]
  gives: $x
- define: defending_player
  kind: things
  cites: [508.5, 508.5a]
  says: The defending player is the one whom that creature attacks, or whose permanent it attacks.
  when: [each: {of: player_defending, is: $x}]
  gives: $x
- define: exiled_with
  kind: things
  when:
    - each: {of: $value, is: $source}
    - exiled_with: {object: $x, source: $source}
    - any: [test: $source != $in.self, matches: {thing: $x, filter: {linked: exile}}]
  gives: $x

- {define: any_color, kind: things, when: [member: {of: [W, U, B, R, G], is: $x}], gives: $x}
- {define: any_type, kind: things, when: [member: {of: [W, U, B, R, G, C], is: $x}], gives: $x}
- define: basic_land_types
  kind: things
  when: [member: {of: [Plains, Island, Swamp, Mountain, Forest], is: $x}]
  gives: $x
- define: colors_of
  kind: things
  when: [each: {of: $value, is: $thing}, color: {object: $thing, color: $x}]
  gives: $x
- define: commander_colors
  kind: things
  cites: 903.4
  says: A commander's color identity is the colors in its cost, text and indicator.
  when:
    - commander: $card
    - owner: {object: $card, player: $in.you}
    - card: {object: $card, identity: $colors}
    - member: {of: $colors, is: $x}
  gives: $x
- {define: types_produced, kind: things, when: [member: {of: $in.event.type, is: $x}], gives: $x}
# While 106.7 is being worked out, the context names one type that is supposed to be seen.
- define: could_produce
  kind: things
  takes: [only]
  when:
    - any:
        - member: {of: $in.seen, is: $x}
        - [test: $in.seen == null, each: {of: $value, is: $other}, could_produce: {permanent: $other, type: $x}]
    - test: $x != 'none' and ($only == null or $x != 'C')
  gives: $x

# An object and each object that it has since become.
- {define: later_selves, kind: things, when: [called: $value], gives: $value}
- define: later_selves
  kind: things
  when: [became: {object: $value, new: $new}, each: {of: {later_selves: $new}, is: $x}]
  gives: $x

- define: targets_of
  kind: things
  when: [each: {of: $value, is: $thing}, targeting: {object: $thing, target: $x}]
  gives: $x
- {define: names_of, kind: things, when: [each: {of: $value, is: $thing}, name: {object: $thing, name: $x}], gives: $x}
- {define: card_types_of, kind: things, when: [each: {of: $value, is: $thing}, type: {object: $thing, type: $x}], gives: $x}
# A changeling has whatever creature type anything else has.
- define: creature_types_of
  kind: things
  when:
    - each: {of: $value, is: $thing}
    - any:
        - subtype: {object: $thing, subtype: $x}
        - [subtype: {object: $thing, subtype: every creature type}, subtype: {subtype: $x}]
    - not: {subtype_of: $x}
  gives: $x
# A name follows a card onto the battlefield, so one that is there has moved.
- define: unmoved
  kind: things
  when: [each: {of: $value, is: $x}, zone: {object: $x, zone: $zone}, test: $zone != 'battlefield']
  gives: $x
- {define: left_behind, kind: things, when: [each: {of: {unmoved: $value}, is: $x}], gives: $x}
- define: attacked_by
  kind: things
  when:
    - each: {of: $value, is: $attacker}
    - any:
        - attacking: {object: $attacker, defender: $x}
        - - not: {zone: $attacker}
          - max: {of: $at, where: [happened: {word: attacks, event: {attacks: $attacker, serial: $at}}], is: $last}
          - happened: {word: attacks, event: {attacks: $attacker, to: $x, serial: $last}}
    - not: {no_longer_attacked: $x}
  gives: $x
- {define: binned, kind: filter, when: [became: {object: $it, new: $new}, matches: {thing: $new, filter: {in: graveyard}}]}

# "Of the chosen type" reads the same whether a subtype or a card type was chosen.
- define: subtype
  kind: filter
  when: [test: "head($value) in ('chosen', 'that')", each: {of: $value, is: $type}, type: {object: $it, type: $type}]
