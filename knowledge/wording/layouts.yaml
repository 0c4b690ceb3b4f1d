# Rooms, flip and preparation cards, insets, mutate, craft, pawprints, Sagas and double-faced cards.
- version: 1

- phrase: doing
  reads:
    unlock(s) this door: {unlocks_door: self}
    fully unlock(s) <one>: {fully_unlocks: $one, player: WHO}

- phrase: happening
  reads:
    mutates: {mutates: WHO}
    enter(s) transformed: {enters: [WHO, transformed]}

- phrase: event
  reads:
    the final chapter ability of <one> resolves: {saga_ends: $one}

- clues: events
  are:
    '\bunlock': [unlocks_door, fully_unlocks]
    '\bmutate': mutates
    '\bchapter ability': saga_ends
    '\bprepared': becomes_marked

- phrase: action
  reads:
    unlock a locked door of <target>: {unlock_door: $target}
    unlock a locked door of a <filter>: {unlock_door: {choose: [$filter, with_locked_door]}}
    lock or unlock a door of <target>: {lock_or_unlock: $target}
    flip <known>: {flip: $known}
    return <known> to the battlefield flipped: {return_flipped: $known}
    (transform|convert) <chosen>: {transform: $chosen}
    put a lore counter on <target> or remove one from it: {add_or_remove: lore, on: $target}
    choose an exiled <kind> used to craft ~ at random: {note: {choose: $kind, among: {exiled_with: self}, at_random: yes}}
    choose <type_name> or <type_name2>: {pick: card type, which: {one_among: [$type_name, $type_name2]}}
    put <known> onto the battlefield or into your hand: {subject: $known, does: {may: [{move: SUBJECT, to: battlefield}], else: [{move: SUBJECT, to: hand}]}}

- phrase: clause
  reads:
    "&<returns_one> <action> or unlock a locked door of a <filter>":
      {either: [$action, {unlock_door: {choose: [$filter, with_locked_door]}}]}
    you may cast <known> from your graveyard as an adventure <duration>:
      {effect: {may_play: {those: {present: $known}, which: [{subtype: Adventure}, {in: graveyard}]}, only: spells}, until: $duration}

- {phrase: returns_one, reads: {return (a|an): yes}}

- phrase: kind
  reads:
    adventure instant or sorcery spell: [{subtype: Adventure}, {any: [instant, sorcery]}, spell]

- phrase: sought
  reads:
    (a|an) <kind>, (a|an) <kind2>, or (a|an) <kind3>: {search: {any: [[$kind], [$kind2], [$kind3]]}}

- phrase: spending
  reads:
    gain a class level: {activated: {subtype: Class}, keyword: level}

- {rewrite: '^Each (\w+ spell) you cast (costs \S+ less to cast) if it has mutate\.', to: 'Each \1 with mutate you cast \2.'}

- phrase: arrival
  reads:
    converted: {transformed: yes}

- phrase: predicate
  reads:
    become(s) prepared: {prepare: SUBJECT}
    become(s) unprepared: {unprepare: SUBJECT}

- phrase: static
  reads:
    ~ enters prepared: {enters_prepared: self}
    ~ has <keyword_name> as long as an exiled card used to craft it has <keyword_name2>. the same is true for <crafted_keywords>:
      {affects: self, with: [{gain_keywords: {exiled_with: self}, among: [$keyword_name, $crafted_keywords]}]}
    as ~ transforms into ~, <effect>: {as_transforms: [$effect]}

- phrase: quality_word
  reads:
    double-faced: double_faced
    transformed: transformed
    prepared: {marked: prepared}

- phrase: inset
  reads:
    an adventure: {with_inset: Adventure}
    an omen: {with_inset: Omen}
    a prepare spell: {with_inset: prepare spell}

- phrase: qualifier
  reads:
    that (has|have) <inset>: $inset
    that are instant cards, are? sorcery cards, and/or have <inset>: {any: [instant, sorcery, $inset]}
    that's an instant card, a sorcery card, or a card that has <inset>: {any: [instant, sorcery, $inset]}
    that doesn't have the same name as (a|an) <filter>: {not: {named: {names_of: {each: $filter}}}}
    they own in exile: [{in: exile}, {owner: {is: {ref: player}}}]
    used to craft (it|~): [{in: exile}, {is: {exiled_with: self}}]

- phrase: state
  reads:
    has <inset>: $inset

- phrase: known
  reads:
    the exiled card(s) used to craft (it|~): {exiled_with: self}

- phrase: chosen
  reads:
    an exiled <kind> used to craft (it|~): {choose: $kind, among: {exiled_with: self}}

- phrase: counted
  reads:
    <kind> you own in exile and in your graveyard <qualifier>: {count: {each: [$kind, $qualifier, {owner: you}], in: [exile, graveyard]}}
    time(s) <known> has mutated: {times_mutated: $known}
    unlocked door(s) among <group>: {unlocked_doors: $group}
    different names among unlocked doors of <group>: {distinct: names, among: $group}

- phrase: fact
  reads:
    you own a card in exile that has <inset>: {exists: {each: [card, $inset], in: exile, of: you}}
    you're activating a craft ability: {activating_now: craft}

- phrase: cast_keyword
  reads:
    mutate: mutate

# A material named by its type alone is a permanent or a card in the graveyard (702.167b).
- phrase: material
  reads:
    <sort>: {choose: [another, $sort], in: [battlefield, graveyard], of: you}

- phrase: materials
  reads:
    <material>: [$material]
    <fixed> <material>: [{+: $material, count: $fixed}]
    <fixed> or more <material>: [{+: $material, count: any, at_least: $fixed}]
    <fixed> or more <kind_of_card>: [{choose: $kind_of_card, in: graveyard, of: you, count: any, at_least: $fixed}]
    a <subtype>, a <subtype2>, a <subtype3>, and a <subtype4>:
      - {choose: [another, $subtype], in: [battlefield, graveyard], of: you, as: one}
      - {choose: [another, $subtype2, {not: {is: {that: one}}}], in: [battlefield, graveyard], of: you, as: two}
      - {choose: [another, $subtype3, {not: {is: [{that: one}, {that: two}]}}], in: [battlefield, graveyard], of: you, as: three}
      - {choose: [another, $subtype4, {not: {is: [{that: one}, {that: two}, {that: three}]}}], in: [battlefield, graveyard], of: you}
    one or more: [{choose: [another, anything], in: [battlefield, graveyard], of: you, count: any, at_least: 1}]

- phrase: kind_of_card
  reads:
    <color> instant and/or sorcery cards: [{color: $color}, {any: [instant, sorcery]}, card]

- phrase: keyword
  reads:
    craft with <materials> <mana>: {craft: [{mana: $mana}], with: materials, materials: $materials}

- phrase: pawprints
  reads: {"{P}": 1, "{P}{P}": 2, "{P}{P}{P}": 3}

- phrase: modes
  reads:
    choose up to <fixed> {P} worth of modes. you may choose the same mode more than once.: {modes: [], count: $fixed, at_least: 0, repeats: yes}

- phrase: sentence
  reads:
    <pawprints> — <effect>: [{pawprints: $pawprints}, $effect]

- phrase: crafted_keywords
  reads:
    protection, <crafted_keywords>: [protection, $crafted_keywords]
    <keyword_name>, and <keyword_name2>: [$keyword_name, $keyword_name2]
    <keyword_name>, <crafted_keywords>: [$keyword_name, $crafted_keywords]

- phrase: effect
  reads:
    until the end of your next turn, whenever <events>, <effect>: {effect: {whenever: $events, do: [$effect]}, until: end_of_your_next_turn}
    whenever <events> this combat, <effect>: {effect: {whenever: $events, do: [$effect]}, until: end_of_combat}

- phrase: effect
  reads:
    put up to one <kind> milled this way into your hand:
      {move: {choose: $kind, up_to: yes, among: {those: {present: {ref: pile, of: mill}}, which: where_milled}}, to: hand}
    put up to <number> lore counters on <known>:
      [{choose_number: $number, most_first: yes, as: verses}, {put_counters: lore, on: $known, amount: {that: verses}}]
