# Rooms, battles, flip and preparation cards, insets, mutate, craft, pawprints, Sagas and double-faced cards.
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
    <player_test> protect(s): {protected_by: $player_test}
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
    time(s) <known> has mutated: {times_mutated: $known}
    unlocked door(s) among <group>: {unlocked_doors: $group}
    different names among unlocked doors of <group>: {distinct: names, among: $group}

- phrase: fact
  reads:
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
