# Rooms, insets, battles, merging, crafting, dungeons, dice and what is face down.
- version: 2

- form: event
  prints:
    you unlock this door: {unlocks_door: self}
    you unlock the <text s> door: {unlocks_door: self, mark: $s}
    you fully unlock <one f>: {fully_unlocks: $f, player: you}
    the final chapter ability of <one f> resolves: {saga_ends: $f}

- form: happens
  prints:
    mutate*: {mutates: $it}
    venture* into the dungeon: {ventures: $it}
    complete* a dungeon: {completes_dungeon: $it}
    take* the initiative: {takes_initiative: $it}
    roll* a natural <digits n>: {rolls: $it, natural: {equals: $n}}
    roll* a die's highest natural result: {rolls: $it, provided: highest_natural}

- form: adjective
  prints:
    double-faced: double_faced
    transformed: transformed
    face-up: {not: face_down}

- form: qualifier
  prints:
    with an Adventure: {with_inset: Adventure}
    with an Omen: {with_inset: Omen}
    with a prepare spell: {with_inset: prepare spell}
    with a locked door: with_locked_door
    with the initiative: with_initiative
    protected by <one p>: {protected_by: $p}

- form: predicate
  prints:
    become* prepared: {prepare: $it}
    become* unprepared: {unprepare: $it}

- form: action
  prints:
    roll* a d<digits d>[ and subtract <amount n>]: {roll: $d, plus: {minus: [0, $n]}}
    roll* a d<digits d> and add <amount n>: {roll: $d, plus: $n}
    roll* <count n> d<digits d>[<yes h> and ignore all but the highest roll]: {roll: $d, count: $n, highest: $h}
    choose* one result: {pick_result: $_}
    put* <things t> onto the battlefield face down[ under <owner_word o> control][. It <singular><new_changes c>]: {enter_face_down: $t, under: $o, being: $c}
    meld* <things t> into <text n>[<yes a>. It enters tapped][<yes b> and attacking]: {meld: $t, into: $n, tapped: $a, attacking: $b}
    return* this card to the battlefield transformed under its owner's control: {craft_from: $_}

- form: clause
  prints:
    <this> <singular><new_changes c>: {take_shape: $c}
    <options a>: {pick_shape: $a}
    for <words n> of the pawprints: {pawprints: $n}

- form: fact
  prints:
    the result is <digits a> to <digits b>: {rolled: $_, is: [{at_least: $a}, {at_most: $b}]}
    the result is <comparison n>: {rolled: $_, is: $n}

- form: counted
  prints:
    (time|times) <things t> has mutated: {times_mutated: $t}
    unlocked (door|doors) among <group t>: {unlocked_doors: $t}
    different (result|results): {different_results: $_}
    differently named (dungeon|dungeons) you've completed: dungeons_completed
    even (result|results): {count: {results: $_, which: even}}
    (result|results) of <digits n>: {count: {results: $_, which: {equals: $n}}}

- form: rounds
  prints:
    even result: {results: $_, which: even}
    odd result: {results: $_, which: {not: even}}
    result of <digits n>: {results: $_, which: {equals: $n}}

- form: keyword_wording
  prints:
    craft <price c>, exiling <things m>: {craft: $c, with: $_, materials: $m}

- form: rule
  prints:
    <this> enters prepared: {enters_prepared: self}
    as <this> transforms, <steps a>: {as_transforms: $a}
    you may look at <kinds f> any time: {sees_face_down: $f}
    if you would roll one or more dice, instead roll that many dice plus one and ignore the lowest roll: {rolls_one_more: you}
    after you roll a die, you may <actions c>. If you do, increase or decrease the result by 1[<yes o>. Do this only once each turn]: {shifts_roll: $c, once_a_turn: $o}
    room abilities of dungeons you own trigger an additional time: {triggers_again: [], of: your_dungeon}
