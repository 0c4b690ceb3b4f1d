# What only arises in play: the meanings of keywords, and the inner words that rules break an instruction into.
# The file is named to be read first, so that its wordings are tried before the more general ones of the others.
- version: 2

# Meanings that would be hard to follow step by step.
- form: keyword_action
  prints:
    <this> gains haste. Exile it at the beginning of the next end step, or if it would leave the battlefield:
      - {effect: {affects: self, with: {gain: haste}}}
      - {effect: {whenever: {step: end}, do: {exile: self}}, once: yes}
      - {effect: {if_would: {moves: self, from: battlefield}, goes_to: exile}}
    for each opponent, create a token that's a copy of <this> that attacks that opponent this turn if able. The tokens gain haste. Sacrifice them at the beginning of the next end step:
      - {note: [], as: $l}
      - for_each: {each: opponent}
        do:
          - {create: {copy_of: self}, as: $m}
          - {effect: {must: {attacks: {is: {that: $m}}, to: {is: {that: each}}}}, until: end_of_turn}
          - {note: [{that: $l}, {that: $m}], as: $l}
      - {effect: {affects: {that: $l}, with: {gain: haste}}}
      - {effect: {whenever: {step: end}, do: {sacrifice: {that: $l}}}, once: yes}
    for <singular>each <members p>, you may create a token that's a copy of <this> that's tapped and attacking that player or a planeswalker they control. Exile the tokens at end of combat:
      may:
        - {note: {choose: player, among: $p, count: {count: $p}, up_to: yes}, as: $l}
        - {for_each: {that: $l}, do: {create: {copy_of: self}, tapped: yes, attacking: {same_side_as: {that: each}}, as: $m}}
        - {if: {did: $m}, then: {effect: {whenever: {step: end of combat}, do: {exile: {that: $m}}}, once: yes}}
    you may reveal <things t>, cast any of them with the same name as <this> without paying their mana costs, and put the rest on the bottom of your library:
      may:
        - {note: $t, as: $l}
        - {for_each: {those: {that: $l}, which: namesake}, do: {may: {cast: {that: each}, free: yes}}}
        - {move: {those: {present: {that: $l}}, which: {in: library}}, to: library, position: bottom}
    exile cards from the top of your library until you exile a nonland card with lesser mana value. You may cast it without paying its mana cost. Put the other exiled cards on the bottom of your library:
      - {note: {down_to: [{not: land}, {mana_value: {at_most: {minus: [{mana_value: self}, 1]}}}], of: you}, as: $l}
      - {note: {those: {that: $l}, which: [{not: land}, {mana_value: {at_most: {minus: [{mana_value: self}, 1]}}}]}, as: $m}
      - {exile: {that: $l}}
      - {if: {did: $m}, then: {may: {cascade_into: {that: $m}}}}
      - {move: {those: {present: {that: $l}}, which: {in: exile}}, to: library, position: bottom}
    you may copy <myself>. If you do, choose an opponent to copy it too. Each of you may choose new targets for their copy:
      may: [{copy_spell: self, new_targets: yes}, {pick: opponent, as: $l}, {copy_spell: self, new_targets: yes, by: {that: $l}}]
    if <condition c>, you may <bare><actions a>. If you don't or can't, <steps b>: {if: $c, then: {may: $a, else: $b}, else: $b}

- form: clause
  prints:
    <this> <text w> that creature. When it does, <sentences a>: [{announce: $w, other: $_}, {trigger: $a}]
    <this> <text w> that creature: {announce: $w, other: $_}
    <this> <text w>: {announce: $w}
    <happening e>: {make: $e}
    if <^things t> be* another creature, it gains the abilities printed below backup until end of turn: {back_up: $t}
    if you control ten or more permanents, you get the city's blessing: {ascends: self}
    <this> has devoured <things t>: {has_devoured: $t}

- form: action
  prints:
    cycle* <this>: cycle
    tap* any number of <crew f> you control with total power <digits n> or greater: {tap_creatures: $f, total_power: $n}
    put* <this><whence> onto the battlefield tapped and attacking in that creature's place: {take_its_place: {that: $_}}
    put* <this><whence> onto the battlefield tapped and attacking <things t>: {take_its_place: $t}
    exile* <myself> haunting <other t>: {start_haunting: $t}
    pair* <this> with <other t>: {pair_with: $t}
    sacrifice* <own t> to exploit it: {exploit_one: $t}
    unattach* <this>: {reconfigures: []}
    attach* <this> to <other t>: {reconfigures: $t}
    exile* <this> encoded on <other t>: {encode_on: $t}
    exile* <things t><whence> face down, foretold: {set_aside: $t, how: foretell}
    exile* <things t><whence>, plotted: {set_aside: $t, how: plot}
    exile* <things t>, to be cast from exile on a later turn: {set_aside: $t, how: warp}
    cast* <things t> without paying its mana cost: {cast: $t, with: suspend}
    cast* <things t> for its <lower k> cost: {cast: $t, with: $k}
    cast* <things u> without paying its mana cost: {cascade_into: $u}
    create* a token that's a copy of <this>, except it's a <fixed p>/<fixed t> <colors c> Zombie with no mana cost:
      {create_zombie_copy: [{set_colors: $c}, {base_power: $p}, {base_toughness: $t}]}
    create* a token that's a copy of <this>, except it's a <colors c> Zombie with no mana cost: {create_zombie_copy: {set_colors: $c}}

- form: crew
  prints:
    other untapped creatures: another
    untapped <filters f>: $f

# What a player chose on announcing the way to pay, when the cost is printed alone.
- form: cost
  prints:
    discard <this><in_hand>: cycle
    sacrifice the chosen permanent<unmentioned t>: {sacrifice: $t}
    tap the chosen creature<unmentioned t>: {tap: $t}
    exile the chosen card<unmentioned t>: {exile: $t}
    discard the chosen card<unmentioned t>: {discard: $t}
    return the chosen creature to its owner's hand<unmentioned t>: {move: $t, to: hand}
    return <one f> you control to its owner's hand:
      do: [{note: {choose: $f, of: you, as: $l}}, {note: {attacked_by: {that: $l}}, as: $_}, {move: {that: $l}, to: hand}]

- form: happening
  prints:
    the damage that an effect has prevented is counted: {adjusts: {prevented: $_}}
    <whose p> speed increases[ by <digits n>]: {adjusts: {speed: $p}, amount: $n}
    the Ring has tempted <player p> once more: {adjusts: {tempted: $p}, amount: 1}
    all damage is removed from <things t>: {unsets: {damage: $t}}
    <^subject t> be* to enter with <count n> <text k> counter<s>: {will_enter: $t, key: counters, value: [$k, $n]}
    <^subject t> be* to enter tapped: {will_enter: $t, key: tapped, value: yes}
    <^subject t> be* to enter under <whose p> control: {will_enter: $t, key: player, value: $p}
    <happening e>: {+: {+: $e, will_enter: $_}, player: $_}
    <happening f>: {+: {+: $f, adjusts: {speed: $_}}, player: $_}

- form: fact
  prints:
    <myself> is on the battlefield: {check: {each: permanent}, is: self}
    <myself> had no <text k> counters on it: {lacked: $k}
    <myself> had a <text k> counter on it: {not: {lacked: $k}}
    <myself> came under your control since the beginning of your last upkeep: newly_yours
    you have controlled <myself> since the beginning of your last upkeep: {not: newly_yours}
    that creature has greater power or toughness than <this>: outgrown
    that creature has neither greater power nor greater toughness than <this>: {not: outgrown}
    <^subject t> be* still in the same zone: {exists: {present: $t}}
    <^subject t> have* changed zones: {not: {exists: {present: $t}}}
    <this> is attached to something: {exists: enchanted}
    <this> isn't attached to anything: {not: {exists: enchanted}}
    tribute was paid: {not: {check: self, is: {not: {marked: paid tribute}}}}
    the gift wasn't promised: {not: {check: self, is: {cast_with: gift}}}
    <its_own> <paid_keyword k> cost wasn't paid: {not: {check: self, is: {cast_with: $k}}}

- form: state
  prints:
    be* the creature <this> haunts: haunted
    be*n't the creature <this> haunts: {not: haunted}
    be* a creature, ignoring effects that change types: printed_creature
    be*n't a creature, ignoring effects that change types: {not: printed_creature}

- form: negated
  prints:
    have* no <counter_kind k>counters on <them>: {has_counter: $k}
    didn't escape: {cast_with: escape}
    <past>be*n't cast using <lower k>: {cast_with: $k}
    be*n't the creature <this> haunts: haunted

- form: adjective
  prints:
    unpaired: {not: paired}

- form: one
  prints:
    <^named t>: [anything, {not: player}, {is: $t}]
    <singular>a <filter f> <done t> this way: [$f*, {is: $t}]
    <singular>a <filter f> that was <done t> this way: [$f*, {any: [{is: $t}, {is: {that: $_}}, {is: {that: $_}}]}]
    <singular>that <filter f>: [$f*, {is: {that: $_}}]

- form: things
  prints:
    <^things t>: {choose: anything, among: {+: $t, that: bearer}}

- form: noun
  prints:
    unblocked attacker: unblocked_attacker

- form: test
  prints:
    <values v or>: {one_among: $v}
    that <filter f>: [$f*, {is: {that: $_}}]

- form: qualifier
  prints:
    on the battlefield: {is: {each: creature}}
    that <this> doesn't haunt: {not: haunted}
    that <this> haunts: haunted
    that be*n't summoning sick: seasoned
    with the same name as <this>: namesake

- form: happens
  prints:
    be* put into a graveyard as it resolves: {moves: $it, from: stack, to: graveyard, resolved: yes}
    become* the target of a spell or ability <controller_test p>: {targeted: $it, player: $p}

- form: controller_test
  prints:
    <^one p> control*: $p

- form: event
  prints:
    you sacrifice <this> while casting a spell with <text w>:
      sacrificed: self
      player: you
      provided: {exists: {each: [card, {has: $w}, {controller: you}, {not: {such_that: {happened: {cast: {is: {that: candidate}}}}}}], in: stack}}
    the last <text k> counter is removed from <this>: {counters_removed: [self, {not: {has_counter: $k}}], kind: $k}
    the last <text j> counter is removed from <this>: {counters_removed: self, kind: $j, provided: {not: {check: self, is: {has_counter: $j}}}}

- form: counted
  prints:
    (permanent|permanents) put into a graveyard from the battlefield this turn: {occurrences: {dies: anything}}
    (spell|spells) cast before it this turn: earlier_spells
    (opponent|opponents) you attacked this combat: opponents_attacked
    (creature|creatures) blocking <things t> beyond the first: {natural: {minus: [{count: {each: {blocking_it: $t}}}, 1]}}
    (time|times) <its t> <lower k> cost was paid: {times_paid: $k, of: $t}

- form: amount
  prints:
    <amount n>, or 0 if that is less: {natural: $n}

- form: comparison
  prints:
    less than <amount n>: {not: {at_least: {+: $n, mana_spent: $_}}}

- form: predicate
  prints:
    enter* with <count n> additional <text k> counter<s> on <them> as tribute: [{will_enter_with: $k, on: $it, amount: $n}, {mark: $it, with: paid tribute}]
    enter* with <count n> <text k> counter<s> on <them> for each creature devoured this way:
      [{will_enter_with: $k, on: $it, amount: {times: [$n, {that: $l}]}}, {has_devoured: {that: $l}}]
    block* <one f> this combat if able: {effect: {must: {blocks_creature: $it, other: $f}}, until: end_of_combat}

- form: change
  prints:
    be* a copy of <copied f>: {copy: [], face: $f}

- form: rule
  prints:
    <this> can't block as long as it <singular><state f>: {cant: {blocks: [$f*, self]}}
    players can't cast other spells or activate abilities that aren't mana abilities: {cant: [{cast: another}, {activated: anything, mana_ability: no}]}

- form: inner
  prints:
    <inner a>: {+: $a, called: $_}
    "[<label k>]<costs c>: <sentences d>. This is a special action[ that you may take <limits l>]": {special: $c, do: $d, only: $l, keyword: $k}
