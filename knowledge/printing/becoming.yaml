# What a permanent is or becomes, how it enters, who controls it, and phasing.
- version: 2

- form: rule
  prints:
    <^kinds f> enter* as a copy of <things t>: {enter_as_copies: $t, who: $f}
    if you would create one or more tokens, you may instead <other_tokens t>: {may_create_instead: {created: token, player: you}, tokens: $t}
    the first time you would create one or more tokens each turn, you may instead <other_tokens t>: {may_create_instead: {created: token, player: you, nth: {equals: 1}}, tokens: $t}
    the first time you would create one or more tokens during each of your turns, you may instead <other_tokens t>:
      {may_create_instead: {created: token, player: you, nth: {equals: 1}, provided: {turn_of: you}}, tokens: $t}
    damage isn't removed from <kinds f> during cleanup steps: {keeps_damage: $f}
    you draw a card during <turns p> draw step: {draws_in_step: $p}
    your devotion to each color and each combination of colors is increased by <words n>: {more_devotion: $n}
    lethal damage dealt to <kinds f> is determined by their power rather than their toughness: {dies_by_power: $f}
    players can't cycle cards: {cant: {activated: anything, keyword: cycling}}
    as long as <condition c>, you may pay <text m> rather than pay cycling costs: {alternative_cost: {mana: $m}, for: {activated: anything, keyword: cycling, player: you}, if: $c}
    players can cast spells only during their own turns: {cant: {cast: spell, player: {not: {is: active_player}}}}
    players can cast spells and activate abilities only during their own turns:
      {cant: [{cast: spell, player: {not: {is: active_player}}}, {activated: anything, player: {not: {is: active_player}}}]}
    you can cast no more than two spells each turn: {cant: {cast: spell, player: you, nth: {at_least: 3}}}
    <this> can't be the target of abilities your opponents control: {cant: {targeted: self, other: {not: spell}, player: opponent}}
    enchanted creature can't be the target of abilities from artifact sources: {cant: {targeted: enchanted, source: artifact, other: {not: spell}}}
    <this> can't be the target of non<color c> spells your opponents control or abilities from such sources:
      {cant: {targeted: self, source: {not: {color: $c}}, player: opponent}}
    each token that would be created under an opponent's control is created under your control instead: {takes_tokens: opponent}
    if <one f> would explore, instead it explores twice: {explores_twice: $f}
    if <one f> would connive, instead you draw a card, then it connives: {draws_to_connive: $f}
    ward abilities of <kinds f> don't trigger: {without_ward: $f}
    you may activate the loyalty abilities of <kinds f> twice each turn rather than only once: {uses_a_turn: 2, for: {activated: $f, loyalty: yes, player: you}}
    <kinds f> can boast twice during each of your turns rather than once: {uses_a_turn: 2, for: {activated: $f, keyword: boast, provided: {turn_of: you}}}
    you may activate loyalty abilities of <kinds f> on any player's turn any time you could cast an instant: {as_though_flash: {activated: $f, loyalty: yes, player: you}}
    spells and abilities your opponents control can't cause you to sacrifice <kinds f>: {cant: {sacrificed: $f, player: you, source: {controller: opponent}}}
    spells and abilities your opponents control can't cause you to discard cards or sacrifice <kinds f>:
      {cant: [{discarded: card, player: you, source: {controller: opponent}}, {sacrificed: $f, player: you, source: {controller: opponent}}]}
    triggered abilities you control can't cause you to sacrifice or exile <kinds f>:
      cant:
        - {sacrificed: $f, player: you, provided: {caused_by_trigger: you}}
        - {moves: $f, from: battlefield, to: exile, provided: {caused_by_trigger: you}}

- form: other_tokens
  prints:
    create that many <plural><token t> or that many <plural><token u>: [$t, $u]
    create that many tokens that are copies of <things t>: {copy_of: $t}

- form: keyword_wording
  prints:
    landwalk of the chosen type: {landwalk: [land, {subtype: chosen}]}
    landwalk of that type: {landwalk: [land, {subtype: {that: $_}}]}
    mobilize X, where X is <amount n>: {mobilize: {+: $n, count: $_}}
    ward {X}, where X is <amount n>: {ward: {mana: "{1}", times: $n}}
    encore {X}, where X is its mana value: {encore: {mana: "{1}", times: {mana_value: self}}}

- form: whole
  prints:
    as <this> enters, choose odd or even: {as_enters: {keep_choice: {choose: {one_among: [odd, even]}}}}
    as <this> enters, choose a number between <digits a> and <digits b>: {as_enters: [{choose_number: $b, at_least: $a, as: $l}, {keep_number: {that: $l}}]}
    as <this> enters, pay any amount of life and note that number:
      {as_enters: [{choose_number: {life: you}, as: $l}, {pay_life: {that: $l}}, {keep_number: {that: $l}}]}
    <this> can't be copied: {cant: {copied: self}, from: stack}
    as <this> enters, choose a color and a <text w>: {as_enters: [{do: [{pick: color, as: $l}, {pick: $w, as: $m}]}, {keep_choice: [{that: $l}, {that: $m}]}]}
    you may have <this> enter as a copy of <original t>. If you do, <steps a>: {enters_as_copy_and: $t, except: [], then: $a}

- form: change
  prints:
    have* the loyalty abilities of <things t>: {gain_activated: $t, only: loyalty}
    have* all activated and triggered abilities of <things t>: {gain_activated: $t, triggered: yes}
    lose* all <lower k> abilities: {lose_every: $k}
    lose* this ability: lose_this_ability
    be* no longer a <text t or>: {remove_subtypes: $t}
    be* a copy of the chosen creature: {copy: chosen}

- form: predicate
  prints:
    become* a copy of <things t> <duration d>, except <exceptions c>: {effect: {affects: $it, with: {copy: $t, except: $c}}, until: $d}
    gain* protection from artifacts or from the color of your choice <duration d>: {effect: {affects: $it, with: {gain: {protection: {color: {your_choice: color or artifacts}}}}}, until: $d}
    gain* protection from the card type of your choice <duration d>: {effect: {affects: $it, with: {gain: {protection: {type: {your_choice: card type}}}}}, until: $d}
    phase* out until <other t> leaves the battlefield[<yes a>. It phases in tapped]: {phase_out: $it, until_leaves: $t, tapped: $a}
    phase* in: {phase_in: $it}

- form: clause
  prints:
    <^player q> gain* control of <things t>[ <duration d>]: {effect: {affects: $t, with: {control: {+: $q, target: $_}}}, until: $d}
    <^player r> gain* control of <things t>[ <duration d>]: {effect: {affects: $t, with: {control: {+: $r, each: $_}}}, until: $d}
    <^player s> gain* control of <things t>[ <duration d>]: {effect: {affects: $t, with: {control: {+: $s, neighbor: $_}}}, until: $d}
    <^player u> gain* control of <things t>[ <duration d>]: {effect: {affects: $t, with: {control: {+: $u, owner_of: $_}}}, until: $d}
    <this> loses this ability and becomes an Aura enchantment with <quoted k>. Attach it to <things t>. You may pay <text m> to end this effect:
      - {effect: {affects: self, with: [lose_this_ability, {set_types: Enchantment}, {set_subtypes: Aura}, {gain: $k}, {ends_for: {mana: $m}}]}}
      - {attach: self, to: $t}
    when you lose control of <one f>[ <span d>], <knowing_lost f><steps a>: {effect: {whenever: [{changes_control: $f, other: you}, {leaves: $f, player: you}], do: $a}, until: $d, once: yes}
    when <this> becomes untapped or you lose control of it, <steps a>:
      {effect: {whenever: [{becomes_untapped: self}, {changes_control: self, other: you}, {leaves: self, player: you}], do: $a}, once: yes}
    <one_clause a>. <entering_ways w>: {+: $a, entering: $w}

- form: entering_ways
  prints:
    if <one f> enters this way, it enters with <count n> additional <text k> counter<s> on it: {enters_with: $k, amount: $n, who: $f}
    if <one f> enters this way, it enters tapped: {enters_tapped: $f}
    only <filters f> can be enchanted this way: {enchant: $f}
    <entering_ways a>. Likewise, <entering_ways b>: [$a, $b]

- form: action
  prints:
    sacrifice* half the <kinds f> <they> control, rounded <text r>:
      {sacrifice: {choose: $f, of: actor, count: {half: {count: {each: $f, of: actor}}, round: $r}}}
    choose* one of <text t and>: {note: {choose: {one_among: $t}}}
    choose* a nonbasic land type[<yes k>]: {pick: land type, which: {not: {one_among: [Plains, Island, Swamp, Mountain, Forest]}}, keep: $k}
    choose* a <text w> other than <text t or>[<yes k>]: {pick: $w, which: {not: {one_among: $t}}, keep: $k}
    choose* <text t or><nothing w>[<yes k>]: {pick: $w, which: {one_among: $t}, keep: $k}
    choose* two colors: {keep_choice: {choose: {one_among: [W, U, B, R, G]}, count: 2}}

- form: token
  prints:
    <text n> token<s>: {named_card: $n}
    <token t>: {knowing_its_maker: $t}
    <size_of t> creature token<s> of the chosen color and type: {of_chosen_kind: $t}

- form: size_of
  prints:
    <digits p>/<digits t>: {name: "", types: Creature, power: $p, toughness: $t}

- form: event
  prints:
    you lose control of <one f>: [{changes_control: $f, other: you}, {leaves: $f, player: you}]
    <^one p> gain* control of <one f>[ from <one o>]: {changes_control: $f, player: $p, other: $o}

- form: happens
  prints:
    phase* in: {phases_in: $it}
    phase* out: {phases_out: $it}

- form: fact
  prints:
    all <kinds f> share a color:
      exists: {those: any_color, which: {such_that: {not: {exists: {except: {each: {color: {that: candidate}}}, from: {each: $f}}}}}}
    both targets are still legal: {both_legal: $_}
    the colors of <things t> are just the same:
      {number: {least: {distinct: colors, among: {that: candidate}}, among: $t}, is: {equals: {distinct: colors, among: $_}}}
    you control a prime number of <kinds f>: {number: {count: {each: $f, of: you}}, is: prime}
    you have less life than an opponent:
      {exists: {each: [opponent, {such_that: {not: {number: {life: {that: candidate}}, is: {at_most: {life: you}}}}}]}}
    you control fewer <kinds f> than an opponent:
      exists: {each: [opponent, {such_that: {not: {number: {count: {each: $f, of: {that: candidate}}}, is: {at_most: {count: {each: $f, of: you}}}}}}]}
    <this> started the turn untapped: {check: {began_untapped: {each: player}}, is: self}
    some color other than the chosen one is most common among <kinds f> the chosen player controls, or is tied for it:
      {exists: {except: chosen, from: {commonest_colors: {each: $f, of: {those: chosen, which: player}}}}}
    no other color is as common as the chosen one among <kinds f> the chosen player controls:
      {not: {exists: {except: chosen, from: {commonest_colors: {each: $f, of: {those: chosen, which: player}}}}}}
    no player has cast a creature spell since: {not: {exists: {each: [creature, spell, was_cast, {not: {is: {that: $_}}}], in: stack}}}
    the choice was <text t>: {check: {that: $_}, is: {one_among: $t}}
    this ability hasn't triggered before: never_triggered
    it isn't one of your first <words n> turns of the game: {not: {early_turn: $n}}
    it's one of your first <words n> turns of the game: {early_turn: $n}
    a spell or ability that <things t> controls causes it: {caused_by_own: $t}
    you cast <this> during your main phase: [{happened: {cast: self, player: you}}, {turn_of: you}, {during: [main, main 2]}]
    <color c> is the most common color among <group t> or is tied for most common: {check: {commonest_colors: $t}, is: {one_among: $c}}

- form: state
  prints:
    share* a color with the most common color among <group t> or a color tied for most common: {color: {commonest_colors: $t}}

- form: qualifier
  prints:
    that <things t> could be attached to: {fit_to_bear: $t}
    created with <things t>: {created_with: $t}
    with base power or toughness <comparison c>: {any: [{unboosted_power: $c}, {unboosted_toughness: $c}]}
    with base power <comparison c>: {unboosted_power: $c}
    with base toughness <comparison c>: {unboosted_toughness: $c}
    with power greater than <their> base power: {such_that: {number: {power: $it}, is: {not: {at_most: {unboosted_power: $it}}}}}
    you neither own nor control: [{not: {owner: you}}, {not: {controller: you}}]

- form: thing
  prints:
    the chosen creature: {those: chosen, which: permanent}
    the last chosen card: {those: chosen, which: {in: exile}}
    the permanent that created this token: {each: [permanent, {is: maker}]}

- form: amount
  prints:
    the number of untapped lands <things p> controlled at the beginning of this turn: {count: {those: {began_untapped: $p}, which: land}}
    the chosen number: {number_among: chosen}
