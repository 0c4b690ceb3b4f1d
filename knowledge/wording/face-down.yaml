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
    turn(s) a &<face_down_ones> <filter> face up: {turn_face_up: {choose: $filter}}
    turn(s) (a|an) !<face_down_ones> <filter> face up: {turn_face_up: {choose: [$filter, face_down]}}
    turn(s) <things> face down: {turn_face_down: $things}
    (put|return) <object> (onto|to) the battlefield face down (under your control)?: {enter_face_down: $object}
    (put|return) <object> (onto|to) the battlefield face down under its owner's control: {enter_face_down: $object, under: owner}
    (put|return) <object> (onto|to) the battlefield under your control face down and tapped: {enter_face_down: $object, tapped: yes}
    manifest(s) <number> cards from (your|their) hand(s): {manifest: {choose: card, count: $number, in: hand, of: actor}}
    manifest(s) a number of cards from the top of your library equal to <amount>: {manifest: {top: $amount, of: you}}
    manifest(s) dread twice: {repeat: 2, do: [manifest_dread]}
    exile(s) one face down: {exile: {choose: card, among: {ref: pile}}, face_down: yes}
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

- {phrase: done, reads: {manifested: manifest}}

- {phrase: arrival, reads: {face up: {to: battlefield}}}

- phrase: deed
  reads:
    exile a &<face_down_ones> <filter> face up: {exile: {choose: $filter}}

- phrase: clause
  reads:
    turn <known> face up or put a <counter_kind> counter on it:
      {subject: $known, does: {either: [{turn_face_up: SUBJECT}, {put_counters: $counter_kind, on: SUBJECT, amount: 1}]}}

# Each of these asks what the card is, and not what the face-down permanent is or was (708.12).
- phrase: effect
  reads:
    return <known> to the battlefield face down under its owner's control if it's a <kind>, then turn it face up:
      [{enter_face_down: {those: {present: $known}, which: $kind}, under: owner, as: back}, {turn_face_up: {that: back}}]

- phrase: passage
  reads:
    reveal target &<face_down_ones> <filter>. if it's a <type_name> card, you may turn it face up:
      - {reveal: {target: $filter, as: hidden}}
      - {if: {check: {that: hidden}, is: {revealed_as: $type_name}}, then: [{may: [{turn_face_up: {that: hidden}}]}]}
    turn the exiled card face up. if it's a <kind>, put it onto the battlefield under your control:
      [{turn_face_up: {exiled_with: self}}, {move: {those: {exiled_with: self}, which: $kind}, to: battlefield}]
    you may return <known> to the battlefield face down under its owner's control. it's a <land_type> land:
      {may: [{enter_face_down: $known, under: owner, being: [{add_types: Land}, {add_subtypes: $land_type}]}]}
    turn <things> face down. <cyberman>: {turn_down_as: $things, being: $cyberman}

- phrase: cyberman
  reads:
    (it's a|it becomes a|they're) <base_size> cyberman artifact creature(s):
      [{add_types: [Artifact, Creature]}, {add_subtypes: Cyberman}, $base_size]

- phrase: sentence
  reads:
    <cyberman>: {amend: enter_face_down, set: {being: $cyberman}}

- phrase: static
  reads:
    as ~ enters, flip a coin without calling. if the coin comes up heads, ~ enters as <shape>. if it comes up tails, ~ enters as <shape2>:
      as_enters:
        - {flip_coins: 1, uncalled: yes, as: coin}
        - {if: {number: {flips: heads, among: {that: coin}}, is: {at_least: 1}}, then: [$shape], else: [$shape2]}
