# Parts of a group, and who picks them. These come before the general wordings that would also fit.
- version: 2

- form: things
  prints:
    any number of <things t><plural>: {choose: anything, among: $t, count: {count: $t}, up_to: yes}

- form: all
  prints:
    any number of <things t><plural>: {choose: anything, among: $t, count: {count: $t}, up_to: yes}

- form: subject
  prints:
    <^subject t>: {present: $t}

- form: thing
  prints:
    <singular><this> from the top of your library: {those: {top: 1, of: you}, which: self}
    <^things t>: {those: {+: $t, first_cast: $_}, which: {in: stack}}

- form: rounds
  prints:
    choice with the most votes or tied for most votes: {most_voted: $_}

- form: counted
  prints:
    permanent (type|types) among <group t>:
      {count: {those: {card_types_of: $t}, which: {one_among: [Artifact, Battle, Creature, Enchantment, Land, Planeswalker]}}}
    <filter f> (spell|spells) you cast before <things t> this turn: {cast_before: $f, than: $t}

- form: clause
  prints:
    <^player p> choose* <things t>: {note: {+: $t, choose: $_, chooser: $p}, as: $_}
    ? <^player p> mill* a card, then repeat* this process until a creature card or X cards have been put into their graveyard this way.
      If a creature card was put there this way, sacrifice <this> and put one such card onto the battlefield under your control
    : - {note: {+: $p, as: $l}}
      - {note: {each: card, in: graveyard, of: {that: $l}}, as: $o}
      - process:
          - {mill: 1, by: {that: $l}, as: $m}
          - {note: {except: {that: $o}, from: {each: card, in: graveyard, of: {that: $l}}}, as: $n}
          - {if: [{did: $m}, {not: {check: {that: $n}, is: creature}}, {number: {count: {that: $n}}, is: {at_most: {minus: [X, 1]}}}], then: again}
      - {if: {check: {that: $n}, is: creature}, then: [{sacrifice: self}, {move: {choose: [creature, card], among: {that: $n}}, to: battlefield}]}

- form: owns
  prints:
    <^player p> own*: $p

- form: change
  prints:
    have* all activated abilities of <things t>: {gain_activated: $t}

- form: any_mana
  prints:
    mana of any type can be spent to cast a spell this way: any_type
    mana may be spent as though it were mana of any color to cast a spell this way: any_color
