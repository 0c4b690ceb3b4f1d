# Turning things over, putting them onto the battlefield face down, and the values that a permanent takes as it arrives (708).
- version: 1

- phrase: quality_word
  reads:
    face-up: {not: face_down}

- phrase: body
  reads:
    with (a morph ability|morph abilities): {any: [{has: morph}, {has: megamorph}]}
    with disguise: {has: disguise}
    with level up: {has: level up}

- phrase: qualifier
  reads:
    that was turned face up this turn: {such_that: {happened: {turned_face_up: {is: {that: candidate}}}}}

- phrase: action
  reads:
    turn(s) <things> face up: {turn_face_up: $things}
    turn(s) (a|an) <filter> face up: {turn_face_up: {choose: [$filter, face_down]}}
    turn(s) <things> face down: {turn_face_down: $things}
    (put|return) <object> (onto|to) the battlefield face down (under your control)?: {enter_face_down: $object}
    (put|return) <object> (onto|to) the battlefield face down under its owner's control: {enter_face_down: $object, under: owner}
    manifest(s) <number> cards from (your|their) hand(s): {manifest: {choose: card, count: $number, in: hand, of: actor}}
    manifest(s) a number of cards from the top of your library equal to <amount>: {manifest: {top: $amount, of: you}}
    manifest(s) dread twice: {repeat: 2, do: [manifest_dread]}
    cloak(s) <picked>: {cloak: $picked}
    look(s) at <target>: {look: $target}
    look(s) at each <filter>: {look: {each: $filter}}
    # The order of the pile is hidden, and nothing here is.
    exile <object> in a face-down pile, shuffle that pile, then manifest (those cards|them): [{exile: $object, face_down: yes, as: hidden}, {manifest: {that: hidden}}]
    exile <object> in a face-down pile, shuffle that pile, then cloak (those cards|them): [{exile: $object, face_down: yes, as: hidden}, {cloak: {that: hidden}}]

- phrase: standing
  reads:
    turned a permanent face up this turn: {happened: {turned_face_up: permanent, player: {is: WHO}}}

- phrase: fact
  reads:
    a permanent entered face down under your control this turn: {happened: {enters: [face_down, {controller: you}]}}

- phrase: rule
  reads:
    you may look at &<face_down_ones> <filter> any time: {sees_face_down: $filter}

- {phrase: face_down_ones, reads: {face-down: yes}}

- phrase: static
  reads:
    you may look at the top card of your library and at &<face_down_ones> <filter> any time: [{sees_top: you}, {sees_face_down: $filter}]
    as ~ enters, it becomes your choice of <shapes>: {as_enters: [{pick_shape: $shapes}]}
    as ~ enters or is turned face up, it becomes your choice of <shapes>: [{as_enters: [{pick_shape: $shapes}]}, {as_turned_up: [{pick_shape: $shapes}]}]
    as ~ enters or is turned face up, put x <counter_kind> counters on it <where>:
      - {enters_with: $counter_kind, amount: $where}
      - {as_turned_up: [{put_counters: $counter_kind, on: self, amount: $where}]}

# It is a creature, and perhaps an artifact, already.
- phrase: shape
  reads:
    <base_size>: {take_shape: $base_size}
    a <base_size> <creature_type>? artifact? creature (with <abilities>)? (in addition to its other types)?:
      {take_shape: [$base_size, {add_subtypes: $creature_type}, {gain: $abilities}]}

- phrase: shapes
  reads:
    <shape> ,? or <shape2>: [$shape, $shape2]
    <shape>, <shapes>: [$shape, $shapes]
