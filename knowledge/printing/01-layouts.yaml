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
    whose card is a <lower t> card: {revealed_as: $t}
    with a locked door: with_locked_door
    with the initiative: with_initiative
    protected by <one p>: {protected_by: $p}

- form: action
  prints:
    roll* a d<digits d>[ and subtract <amount n>]: {roll: $d, plus: {minus: [0, $n]}}
    roll* a d<digits d> and add <amount n>: {roll: $d, plus: $n}
    roll* <count n> d<digits d>[<yes h> and ignore all but the highest roll]: {roll: $d, count: $n, highest: $h}
    choose* one result: {pick_result: $_}
    put* <things t> onto the battlefield face down under its owner's control. It's a <text s> land:
      {enter_face_down: $t, under: owner, being: [{add_types: Land}, {add_subtypes: $s}]}
    put* <things t> onto the battlefield face down under its owner's control: {enter_face_down: $t, under: owner}
    put* <things t> onto the battlefield face down[<yes k> and tapped], as a <fixed p>/<fixed q> <text s> artifact creature:
      {enter_face_down: $t, tapped: $k, being: &cyberman [{add_types: [Artifact, Creature]}, {add_subtypes: $s}, {base_power: $p}, {base_toughness: $q}]}
    turn* <things t> face down, as a <fixed p>/<fixed q> <text s> artifact creature: {turn_down_as: $t, being: *cyberman}
    choose* <lower a> or <lower b>: {pick: card type, which: {one_among: [$a, $b]}}
    meld* <things t> into <text n>[<yes a>. It enters tapped][<yes b> and attacking]: {meld: $t, into: $n, tapped: $a, attacking: $b}
    return* this card to the battlefield transformed under its owner's control: {craft_from: $_}

- form: clause
  prints:
    <this> <singular><new_changes c>: {take_shape: $c}
    <options a>: {pick_shape: $a}
    <^subject t> become* prepared: {prepare: $t}
    <^subject t> become* unprepared: {unprepare: $t}
    "choose up to <words n> {P} worth of modes. You may choose the same mode more than once.\n<modes d>":
      {modes: $d, count: $n, at_least: 0, repeats: yes}
    "{P}": {pawprints: 1}
    "{P}{P}": {pawprints: 2}
    "{P}{P}{P}": {pawprints: 3}
    <sentences a>: {repeatable: $a}
    exile <this> and a permanent named <text n> that you both own and control, then meld them into <text m>:
      [{exile: [self, {choose: [permanent, {named: $n}, {owner: you}, {controller: you}]}], as: $l}, {meld: {that: $l}, into: $m}]
    you may cast <things t> from your graveyard as an Adventure <duration d>:
      {effect: {may_play: {those: {present: $t}, which: [{subtype: Adventure}, {in: graveyard}]}, only: spells}, until: $d}

- form: fact
  prints:
    you both own and control <this>: {check: self, is: [{in: battlefield}, {owner: you}, {controller: you}]}
    you haven't been dealt combat damage since your last turn: {not: hit_since_last_turn}
    <words n> or more <filters f> attacked this turn: {number: {different: {attacks: $f}}, is: {at_least: $n}}
    <words n> or more sources you controlled dealt damage this turn: {number: {different: {deals_damage: {controller: you}}}, is: {at_least: $n}}
    <this> has dealt <fixed n> or more damage this turn: {number: {total: {deals_damage: self}}, is: {at_least: $n}}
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
    craft with one or more <price c>: {craft: $c, with: $_, materials: {choose: [another, anything], in: [battlefield, graveyard], of: you, count: any, at_least: 1}}
    craft with <filter f> <price c>: {craft: $c, with: $_, materials: {choose: [another, $f], in: [battlefield, graveyard], of: you}}
    craft with <words n> <filters f> <price c>: {craft: $c, with: $_, materials: {choose: [another, $f], in: [battlefield, graveyard], of: you, count: $n}}
    craft with <words n> or more <filters f> <price c>:
      {craft: $c, with: $_, materials: {choose: [another, $f], in: [battlefield, graveyard], of: you, count: any, at_least: $n}}
    craft <price c>, exiling <things m>: {craft: $c, with: $_, materials: $m}

- form: rule
  prints:
    <this> enters prepared: {enters_prepared: self}
    as <this> transforms, <steps a>: {as_transforms: $a}
    you may look at <kinds f> any time: {sees_face_down: $f}
    if you would roll one or more dice, instead roll that many dice plus one and ignore the lowest roll: {rolls_one_more: you}
    after you roll a die, you may <actions c>. If you do, increase or decrease the result by 1[<yes o>. Do this only once each turn]: {shifts_roll: $c, once_a_turn: $o}
    <^kinds p> can't venture into the dungeon more than once each turn: {cant: {ventures: $p, nth: {at_least: 2}}}
    as <this> is turned face up, you may have it become a copy of <original t> until it is turned face down[, except <exceptions c>]: {turns_up_as_copy: $t, except: $c}
    room abilities of dungeons you own trigger an additional time: {triggers_again: [], of: your_dungeon}

- form: spending
  prints:
    to gain a Class level: {activated: {subtype: Class}, keyword: level}
