# Which objects and players an instruction acts on. A `ref` is a pronoun; docs/wording.md says how it is resolved.
- version: 1

- phrase: enchanted
  reads:
    (enchanted|equipped|fortified) (creature|land|permanent|artifact|enchantment|planeswalker|forest|island|swamp|mountain|plains|equipment|wall): enchanted

- phrase: done
  reads:
    sacrificed: sacrifice
    exiled: exile
    discarded: discard
    destroyed: destroy
    revealed: reveal
    milled: mill
    tapped: tap
    returned: move
    created: create
    drawn: draw
    chosen: note
    countered: counter
    untapped: untap

# Something already spoken of.
- phrase: known
  reads:
    "~": self
    it: {ref: it}
    itself: SUBJECT
    <enchanted>: enchanted
    (that|the) <noun> <noun2>?: {ref: that, noun: {first_of: [$noun2, $noun]}}
    that (spell or ability|ability): {ref: that, noun: [spell, ability]}
    that (creature or planeswalker|artifact or creature): {ref: that, noun: permanent}
    the exiled card(s): {ref: outcome, of: exile, else: {exiled_with: self}}
    the <done> <noun>+: {ref: outcome, of: $done}
    the creature you control: {ref: that, noun: creature, whose: you}
    the creature (you don't control|an opponent controls): {ref: that, noun: creature, whose: others}
    the copy: {ref: outcome, of: [copy_card, copy_spell]}

- phrase: several
  reads:
    (them|they|each of them): {ref: them}
    (each of)? (those|the) <noun> <noun2>?: {ref: those, noun: {first_of: [$noun2, $noun]}}
    (each|all|the)? (card|cards) <done> this way: {ref: outcome, of: $done}
    (each|all|the)? !<the_other> <filter> <done> this way: {those: {ref: outcome, of: $done}, which: $filter}
    (each|all|the)? !<the_other> <filter> dealt damage this way: {those: {ref: outcome, of: damage}, which: $filter}
    the copies: {ref: outcome, of: [copy_card, copy_spell]}

- {phrase: the_other, reads: {other: yes}}

- phrase: quantity
  reads:
    up to <number>: {count: $number, up_to: yes}
    up to that many: {count: {ref: amount}, up_to: yes}
    any number of: {count: any}
    one or more: {count: any, at_least: 1}
    one or two: {count: 2, up_to: yes, at_least: 1}
    one, two, or three: {count: 3, up_to: yes, at_least: 1}
    <number>: {count: $number}

- phrase: target
  reads:
    <quantity>? target <filter>: {target: $filter, and: $quantity}
    <quantity>? (another|other) target <filter>: {target: [another, $filter], and: $quantity}
    any target: {target: any_target}
    (any other|another) target: {target: [another, any_target]}
    <quantity> target(s): {target: any_target, and: $quantity}

# Chosen as the instruction is followed.
- phrase: chosen
  reads:
    (a|an) <filter>: {choose: $filter}
    another <filter>: {choose: [another, $filter]}
    up to <number> <filter>: {choose: $filter, count: $number, up_to: yes}
    any number of <filter>: {choose: $filter, count: any}
    <how_many> <filter>: {choose: $filter, count: $how_many}
    (a|an) <filter> or (a|an) <filter2>: {choose: {any: [[$filter], [$filter2]]}}
    another <sort> or (a|an) <sort2>: {choose: {any: [[another, $sort], $sort2]}}

- phrase: group
  reads:
    (each|all) <filter>: {each: $filter}
    "!<enchanted> <filter>": {each: $filter}

- phrase: top_cards
  reads:
    the top card of <library>: {top: 1, of: $library}
    the top <number> cards of <library>: {top: $number, of: $library}
    cards from the top of <library> equal to <amount>: {top: $amount, of: $library}
    (a number of)? cards equal to <amount> from the top of <library>: {top: $amount, of: $library}
    that many cards from the top of <library>: {top: {ref: amount}, of: $library}

- phrase: library
  reads:
    your library: you
    their library: {ref: player}
    <player>'s library: $player

- phrase: thing
  reads:
    <known>: $known
    <several>: $several
    (each of)? <target>: $target
    <top_cards>: $top_cards
    <player>: $player
    <group>: $group
    your commander: {each: [commander, {owner: you}]}
    your ring-bearer: {each: [ring_bearer, {controller: you}]}

- phrase: things
  reads:
    <thing>: $thing
    <thing> and <thing2>: [$thing, $thing2]
    <thing>, <thing2>, and <thing3>: [$thing, $thing2, $thing3]
    <target>, <target2>, <target3>, and <target4>: [$target, $target2, $target3, $target4]

# What an instruction acts on, where "a creature" is a choice.
- phrase: object
  reads:
    <things>: $things
    <chosen>: $chosen

- phrase: one_player
  reads:
    you: you
    target player: {target: player}
    target opponent: {target: opponent}
    (that player|that opponent|they|the player): {ref: player}
    the? defending player: defending_player
    the active player: active_player
    enchanted (player|opponent): enchanted_player
    the chosen (player|opponent): {ref: outcome, of: pick, noun: player, else: chosen}
    its controller: {controller_of: {ref: its_owner}}
    its owner: {owner_of: {ref: its_owner}}
    <known>'s controller: {controller_of: $known}
    <known>'s owner: {owner_of: $known}
    (that player or that planeswalker's controller|that permanent's controller or that player): {controller_of: {ref: that, noun: planeswalker}}
    the monarch: {each: [player, monarch]}

- phrase: player
  reads:
    <one_player>: $one_player
    (each opponent|your opponents): {each: opponent}
    (each player|players): {each: player}
    each other player: {each: [another, player]}
    <quantity> target (player|players) each?: {target: player, and: $quantity}
    <quantity> target (opponent|opponents) each?: {target: opponent, and: $quantity}
    you and <one_player> each: [you, $one_player]
    each player who controls (a|an) <filter>: {each: [player, {such_that: {exists: {each: $filter, of: {that: candidate}}}}]}
    each opponent who controls (a|an) <filter>: {each: [opponent, {such_that: {exists: {each: $filter, of: {that: candidate}}}}]}
    each player who tapped a land for mana this turn: {each: [player, {such_that: {happened: {tapped_for_mana: land, player: {is: {that: candidate}}}}}]}

# "Its", "~'s": whose number is measured.
- phrase: its
  reads:
    its: {ref: it}
    <known>'s: $known
    <target>'s: $target
