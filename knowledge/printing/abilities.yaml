# The shapes of an ability, static abilities, and keywords that are more than a name and a value.
- version: 2

# Abilities whose wording tells their zone.
- form: whole
  prints:
    'not understood[: "<verbatim t>"]': {unread: $_, text: $t, +: $_}
    <this> can't be countered: {cant: {countered: self}, from: stack}
    as an additional cost to cast <this>, [<yes o>you may ]<actions c>[<yes n>, choosing how many as you cast it]: {additional_cost: $c, optional: $o, counted: $n, from: stack}
    "[if <condition c>, ]you may cast <this> without paying its mana cost": {alternative_cost: [], if: $c, from: stack}
    "[if <condition c>, ]you may <actions a> rather than pay <this>'s mana cost": {alternative_cost: $a, if: $c, from: stack}
    <this> <singular><price_change p> to cast<price_rate p>[ if <condition c>]: {+: $p, for: {cast: self}, from: stack, while: $c}
    cast <this> <limits l>: {cast_only: $l, from: stack}
    as long as <condition c>, you may cast <this> from <own_zone z or><singular><play_terms p>. If a spell cast this way would be put into your graveyard, exile it instead:
      {may_play: self, from: $z, while: $c, then_exile: yes, +: $p}
    you may cast <this> from <own_zone z or><singular><play_terms p>[ as long as <condition c>]: {may_play: self, from: $z, while: $c, +: $p}
    X can't be 0: {cast_only: {if: {number: X, is: {at_least: 1}}}, from: stack}
    you can't spend mana to cast <this>: {paid_only_by: {not: anything}, from: stack}
    <this> is also a <text t and>: {affects: self, with: {add_subtypes: $t}, defining: yes}
    you may cast <this> as though it had flash. If you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step: {flash_or_perish: self, from: stack}
    you may cast <this> as though it had flash if it's cast using teamwork: {as_though_flash: {cast: [self, {cast_with: teamwork}]}, from: stack}
    you may cast <this> as though it had flash if <condition c>: {as_though_flash: {cast: self, provided: $c}, from: stack}
    spend only <color c and/or> mana on X: {x_paid_with: $c, from: stack}
    you may cast <this> as though it had flash[ if <condition c>]: {as_though_flash: {cast: self}, from: stack, while: $c}
    you may cast <this> as though it had flash if you pay <text m> more to cast it: {flash_for: {mana: $m}, from: stack}
    <this> has <quoted k>[ as long as <condition c>]: {affects: self, with: {gain: $k}, from: stack, while: $c}
    if <this> would be put into a graveyard from anywhere, exile it instead: {if_would: {moves: self, to: graveyard}, from: [battlefield, stack, hand, library, exile, command], goes_to: exile}
    as long as <this> is in your graveyard[ and <condition c>], <static a><is_static a>: {+: $a, from: graveyard, while: $c}

- form: works_from
  prints:
    this ability works only on the battlefield: battlefield
    this ability works only on the stack: stack
    this ability works only from <own_zone z or>: $z
    this ability works from <zone z and>: $z

- form: conditional
  prints:
    once during each of your turns, <static a>: {+: {+: $a, may_play: $_}, once_a_turn: yes, while: {turn_of: you}}
    as long as <this> is paired with another creature, both creatures <plural><changes c>: {affects: [self, {paired_with: self}], with: $c, while: {check: self, is: paired}}
    max speed — <inner a>: {+: $a, while: {number: speed, is: {at_least: 4}}}
    solved — <inner a>: {+: $a, while: {check: self, is: {marked: solved}}}
    <is_static a><time c>, <static a>: {+: $a, while: $c}
    <static a> unless <condition c>: {+: {+: $a, cant: $_}, while: {not: $c}}
    if <condition c>, <static a>: {+: {+: $a, enters_as: $_}, while: $c}
    <is_static a>as long as <condition c>, <static a>: {+: $a, while: $c}
    as long as <condition c>, <this> has <own_quoted a>: {+: $a, while: $c}
    <inner a>: $a

- form: inner
  prints:
    "boast — <costs c>: <sentences d>": {cost: $c, do: $d, only: [{if: {happened: {attacks: self}}}, {times_a_turn: 1}], keyword: boast}
    "exhaust — <costs c>: <sentences d>[. <activation l>]": {cost: $c, do: $d, only: [$l*, once], keyword: exhaust}
    "power-up — <costs c>: <sentences d>[. <activation l>]": {cost: $c, do: $d, only: [$l*, once], keyword: power-up}
    <sentences d>: {spell: $d}
    "[<label k>]<costs c>: <sentences d>[. <activation l>]": {cost: $c, do: $d, only: $l, keyword: $k}
    <chapter n> — <sentences d>: {whenever: {counter_put: self, kind: lore}, chapter: $n, do: $d}
    to solve — <condition c>: {whenever: {step: end, player: you}, if: [$c*, {check: self, is: {not: {marked: solved}}}], do: {mark: self, with: solved}}
    <trigger a>, [if <condition c>, ]<effects d>[. This ability triggers only <limit_of n>]: {whenever: $_, +: $a, if: $c, do: $d, times_a_turn: $n}
    when <condition c>, <sentences d>: {when: $c, do: $d}
    <keyword a>: $a
    <static a>: $a

- form: limit_of
  prints:
    once each turn: 1
    twice each turn: 2
    <words n> times each turn: $n

- form: activation
  prints:
    any player may activate this ability: any_player
    any player may activate this ability but <limits l>: [$l*, any_player]
    this ability costs X, where X is <amount n>: {x_is: $n}
    activate <limits l>: $l

- form: keyword_wording
  prints:
    enchant <filter f>: {enchant: $f}
    enchant <filter f> in <zone z>: {enchant: $f, in: $z}
    equip <filter f> <price c>: {equip: $c, only: $f}
    protection from each of your opponents: {protection: {controller: opponent}}
    protection from <player p and>: {protection: {controller: {is: $p}}}
    protection from <protected q>: {protection: $q}
    hexproof from <protected q>: {hexproof from: $q}
    <lower t>walk: {landwalk: [land, {subtype: $t}]}
    <adjective a> <lower t>walk: {landwalk: [land, $a, {subtype: $t}]}
    artifact landwalk: {landwalk: [land, artifact]}
    <adjective a> landwalk: {landwalk: [land, $a]}
    <adjective b> landwalk: {landwalk: [$b, land]}
    <adjective c> landwalk: {landwalk: [land, $c, land]}
    affinity for <filters f>: {affinity: $f}
    <filter f>cycling <price c>: {cycling: $c, search: $f}
    splice onto <filter f> <price c>: {splice: $c, onto: $f}
    prototype <text m> — <fixed p>/<fixed t>: {prototype: $m, power: $p, toughness: $t}
    champion <one f>: {champion: $f}
    <text t> offering: {offering: $t}
    gift a <text g>: {gift: $g}
    for Mirrodin!: for mirrodin
    start your engines!: start your engines
    web-slinging <price c>: {web slinging: $c}
    More Than Meets the Eye <price c>: {more than meets the eye: $c}
    suspend <digits n>—<costs c>: {suspend: $n, cost: $c}
    awaken <digits n>—<costs c>: {awaken: $n, cost: $c}
    reinforce <digits n>—<costs c>: {reinforce: $n, cost: $c}
    impending <digits n>—<costs c>: {impending: $n, cost: $c}
    emerge from <filter f> <price c>: {emerge: $c, of: $f}
    crew <fixed n>. Activate <limits l>: {crew: $n, only: $l}

- form: protected
  prints:
    everything: anything
    each color: {not: colorless}
    the chosen color: {color: chosen}
    <adjective q>: $q
    <values c>: {color: $c}
    <as_source><filters f>: $f

- form: rule
  prints:
    <^kinds f> enter* with <ability_list a>: {enters_as: {gain: $a}, who: $f}
    as <^kinds f> enter*, <they> <new_changes c>: {enters_as: $c, who: $f}
    <^kinds p> skip* <their> [<text o> ]turns: {skips_turn: $p, only: $o}
    <^kinds f> can't attack unless you <plural><actions c>: {attack_tax: $c, for: {attacks: $f}}
    the "legend rule" doesn't apply to <kinds f>: {no_legend_rule: $f}
    damage that would reduce <owners p> life total to less than <fixed n> reduces it to <fixed n> instead: {life_floor: $n, who: $p}
    <^kinds p> can't untap more than <words n> <filter f><s> during <their> untap steps: {untaps_at_most: $n, of: $f, who: $p}
    <^kinds p> do*n't lose unspent mana as steps and phases end: {keeps_mana: any_type, who: $p}
    <^kinds p> do*n't lose unspent <color c> mana as steps and phases end: {keeps_mana: $c, who: $p}
    if you would lose unspent mana, that mana becomes <color c> instead: {lost_mana_becomes: $c, who: you}
    <^kinds p> do*n't lose the game for having 0 or less life: {survives_no_life: $p}
    <turns p> maximum hand size changes by <signed n>: {hand_size_change: $n, who: $p}
    if <would><events e>, <count n?> additional <token t> is created too: {also_creates: $e, token: $t, count: $n}
    "[<combat c>]damage can't be prevented": {unpreventable: {deals_damage: anything, combat: $c}}
    damage that would be dealt by <one f> can't be prevented: {unpreventable: {deals_damage: $f}}
    if <this> would enter, <actions a> instead. If you do, put <this> onto the battlefield. If you don't, put it into its owner's graveyard: {enters_only_if: $a}
    you may have <this> enter tapped as a copy of <original t>[, except <exceptions c>]: {enters_as_copy_and: $t, except: $c, then: {will_enter_tapped: self}}
    you may have <myself> enter as a copy of <original t>[, except <exceptions c>]. If you do, <steps a>: {enters_as_copy_and: $t, except: $c, then: $a}
    if a triggered ability of <one f> triggers, that ability triggers an additional time: {triggers_again: [], of: $f}
    each spell that would cost less than <words n> mana to cast costs <words n> mana to cast: {costs_at_least: $n, for: {cast: spell}}
    you can't spend mana to cast <this>: {paid_only_by: {not: anything}}
    spend only mana produced by <kinds f> to cast <this>: {paid_only_by: $f}
    if an effect would create one or more tokens under your control, it creates twice that many of those tokens instead: {if_would: {created: token, player: you, by_effect: yes}, amount: {times: [2, {that: amount}]}}
    if one or more <filters f> would be created[ under <owners p> control], <count n> of those tokens are created instead: {if_would: {created: $f, player: $p}, amount: $n}
    if a player would gain life, that player gains no life instead: {if_would: {gains_life: player}, instead: []}
    no more than <words n> creature<s> can attack each combat: {cant: {attacks: creature, provided: {number: {count: {each: being_declared}}, is: {not: {at_most: $n}}}}}
    no more than <words n> creature<s> can block each combat: {cant: {blocks: creature, provided: {number: {count: {each: being_declared}}, is: {not: {at_most: $n}}}}}
    "[<yes n>once each turn, ]you may <playing f> <play_source t><play_terms p>": {may_play: {those: $t, which: $f}, once_a_turn: $n, +: $p}
    <this> can be your companion, under a condition on your deck: {no_game_effect: companion}
    <this> enters tapped unless <condition c>: {enters_tapped: self, if: {not: $c}}
    as <this> enters, you may <actions a>. If you don't, it enters tapped[ if <condition c>]: {enters_tapped: self, unless_pay: $a, if: $c}
    <^kinds f> enter* tapped[ if <condition c>]: {enters_tapped: $f, if: $c}
    <this> escapes with <count n> <text k> counter<s> on it: {enters_with: $k, amount: $n, if: {check: self, is: {cast_with: escape}}}
    <^kinds f> enter* with <count_each n> additional <text k> counter<s> on <them><per n>[ if <condition c>]: {enters_with: $k, amount: $n, who: $f, if: $c}
    "[if <condition c>, ]<myself> enters with <count_each n> <text k> counter<s> on it<per n>": {enters_with: $k, amount: $n, if: $c}
    if it's neither day nor night, it becomes day as <this> enters: {as_enters: {if: [{not: day}, {not: night}], then: {set_daytime: day}}}
    as <myself> enters, <sentences a>: {as_enters: $a}
    as <myself> is turned face up, <sentences a>: {as_turned_up: $a}
    you may exert <this> as it attacks: {as_attacks: {may: {exert: self}}}
    you may exert <myself> as it attacks. <steps a>: {as_attacks: {may: {exert: self}, then: $a}}
    as <myself> attacks, <sentences a>: {as_attacks: $a}
    you may have <this> enter as a copy of <original t>[, except <exceptions c>]: {enters_as_copy: $t, except: $c, optional: yes}
    <this> enters as a copy of <original t>[, except <exceptions c>]: {enters_as_copy: $t, except: $c}
    <this>'s power and toughness are each equal to <amount n>: {affects: self, with: [{base_power: $n}, {base_toughness: $n}], defining: yes}
    <this>'s power is equal to <amount n> and its toughness is equal to that number plus <fixed m>: {affects: self, with: [{base_power: $n}, {base_toughness: {plus: [$n, $m]}}], defining: yes}
    <this>'s power is equal to <amount n>: {affects: self, with: {base_power: $n}, defining: yes}
    <this>'s toughness is equal to <amount n>: {affects: self, with: {base_toughness: $n}, defining: yes}
    <this> <singular><changes c>: {affects: self, with: $c, defining: yes}
    you control <things t>: {affects: $t, with: {control: you}}
    <filters f> you cast <plural><changes c>: {affects: {each: [$f*, {controller: you}], in: stack}, with: $c}
    partner, or a like ability that matters only in choosing commanders: {no_game_effect: commander}
    <this> has an ability that matters only in building a deck: {no_game_effect: deck building}
    if <this> is in your opening hand, you may begin the game with it on the battlefield: {no_game_effect: opening hand}
    draft <this> face up: {no_game_effect: drafting}
    remove <this> from your deck before playing if you're not playing for ante: {no_game_effect: ante}
    you may choose not to untap <kinds f> during your untap step: {may_stay_tapped: $f}
    you may look at the top card of your library any time: {sees_top: you}
    play with the top card of your library revealed: {sees_top: player}
    untap <every f> during each other player's untap step: {untaps_for_others: $f}
    <^kinds p> have* <quoted k>: {player_has: $k, who: $p}
    <^kinds p> have* no maximum hand size: {hand_size: unlimited, who: $p}
    <turns p> maximum hand size is <words n>: {hand_size: $n, who: $p}
    <^kinds p> may play <count n> additional land<s> on each of <their> turns: {extra_lands: $n, who: $p}
    skip your <step s>: {skips: $s, who: you}
    <^kinds p> skip* <their> <step s>: {skips: $s, who: $p}
    all creatures able to block <one g> do so: {must: {blocks_creature: creature, other: $g}}
    <bearer>'s activated abilities can't be activated[<unless_mana m>]: {cant: {activated: enchanted, mana_ability: $m}}
    activated abilities of <kinds f> can't be activated[<unless_mana m>]: {cant: {activated: $f, mana_ability: $m}}
    <^kinds f> can't attack unless defending player <someone><^candidate><standing c>: {cant: {attacks: $f, to: {any: [[player, {not: {such_that: $c}}], [permanent, {controller: [player, {not: {such_that: $c}}]}]]}}}
    <^priced e> <price_change p> <to_pay e><price_rate p>: {+: $p, for: $e}
    <^kinds p> may cast <kinds f> as though they had flash: {as_though_flash: {cast: $f, player: $p}}
    <^kinds p> can cast spells only any time they could cast a sorcery: {sorcery_timing: $p}
    any player may cast <kinds f> without paying their mana costs: {alternative_cost: [], for: {cast: $f}}
    if you would draw a card, you may skip that draw instead: {if_would: {draws: you}, instead: [], optional: yes}
    you may cast <kinds f>[<from_hand z>] without paying their mana costs: {alternative_cost: [], for: {cast: $f, player: you, from: $z}}
    "[<yes n>once each turn, ]you may cast <one f>[<from_hand z>] without paying its mana cost": {alternative_cost: [], for: {cast: $f, player: you, from: $z}, once_a_turn: $n}
    "[<yes n>once each turn, ]you may <actions a> rather than pay the mana cost for <priced e>": {alternative_cost: $a, for: $e, once_a_turn: $n}
    "[if <condition c>, ]you may <actions a> rather than pay the cost of <priced f>": {alternative_cost: $a, for: $f, if: $c}
    <kinds f> can't attack <one t> unless their controller <someone><actions c> for each of those creatures: {attack_tax: $c, for: {attacks: $f, to: $t}}
    <this> [<yes s>saddles Mounts and ]crews Vehicles as though its power were <digits n> greater: {crews_as: $n, saddles: $s}
    if <events e>, it produces twice as much of that mana instead: {if_produces: $e, times: 2}
    if <events e>, it produces <words n> times as much of that mana instead: {if_produces: $e, times: $n}
    if <events e>, it produces mana of a color of your choice instead of any other type: {if_produces: $e, type: any_color}
    if <events e>, it produces <symbol t> instead of any other type: {if_produces: $e, type: $t}
    if <events e>, it produces <text m> instead of any other type and amount: {if_produces: $e, exactly: $m}
    if <events e> and that causes a triggered ability of <one f> to trigger, that ability triggers an additional time: {triggers_again: $e, of: $f}
    <^kinds p> may spend [<color c> ]mana as though it were mana of <palette v>[ <spending e or>]: {spends_as: $v, who: $p, only: $c, for: $e}
    # Replacement and prevention.
    if <would><events e>, exile it instead: {if_would: $e, goes_to: exile}
    if <one f> would deal [<combat c>]damage[ to <one t>], it deals <more_damage n> instead: {if_would: {deals_damage: $f, to: $t, combat: $c}, amount: $n}
    if one or more [<text k> ]counters would be put on <one f>, <count n> [<text k> ]counters are put on it instead: {if_would: {counters_put: $f, kind: $k}, amount: $n}
    if <^one p> would put one or more counters on <one f>, <they> put half that many of each kind instead, rounded <text r>: {if_would: {counters_put: $f, player: $p}, amount: {half: {that: amount}, round: $r}}
    if <^one p> would put one or more counters on <one f>, <they> put <how_many n> of each kind instead: {if_would: {counters_put: $f, player: $p}, amount: $n}
    if you would gain life, you gain <more_life n> instead: {if_would: {gains_life: you}, amount: $n}
    if <would><events e>, the amount is halved instead, rounded <text r>: {if_would: $e, amount: {half: {that: amount}, round: $r}}
    if <would><events e>, <knowing e>[<yes o>you may choose that ]the amount is <amount n> instead: {if_would: $e, amount: $n, optional: $o}
    if <would><events e>, that doesn't happen: {if_would: $e, instead: []}
    if <would><events e>, <knowing e>you may <bare><actions a> instead: {if_would: $e, instead: $a, optional: yes}
    if <would><events e>, <knowing e>instead <steps a>: {if_would: $e, instead: $a}
    if <would><events e>, <knowing e>[<yes o>you may ]put it <position p?> its owner's <owned_zone z> instead[, and <steps a>]: {if_would: $e, goes_to: $z, position: $p, instead: $a, optional: $o}
    if <would><events e>, <knowing e>[<yes o>you may ]put it <position p?> <zone z> instead[, and <steps a>]: {if_would: $e, goes_to: $z, position: $p, instead: $a, optional: $o}
    prevent all [<combat c>]damage that would be dealt[ to <kinds t>]: {prevent: {deals_damage: anything, to: $t, combat: $c}}
    prevent all [<combat c>]damage that would be dealt[ to <kinds t>] by <as_source><kinds f>: {prevent: {deals_damage: $f, to: $t, combat: $c}}
    if <would><events e>, <knowing e>[<yes o>you may ]prevent <digits n> of that damage[. <sentences a>]: {prevent: $e, amount: $n, then: $a, optional: $o}
    if <would><events e>, <knowing e>[<yes o>you may ]prevent [the next <digits n> of ]that damage[. <sentences a>]: {prevent: $e, shield: $n, then: $a, optional: $o}
    if <would><events e>, [the next <digits n> of ]that damage is dealt to <other t> instead: {redirect: $e, to: $t, shield: $n}

- form: general_rule
  prints:
    <cant><events e>: {cant: $e}
    <events e> if able: {must: $e}
    <limited_leave a>: {+: $a, may_play: $_}
    "[<yes n>once each turn, ]<^actor w?> may <play_verb o?> <^group t><play_terms p>": {may_play: $t, who: $w, only: $o, once_a_turn: $n, +: $p}

- form: position
  prints: {on top of: top, on the bottom of: bottom, shuffled into: shuffled, into: $_}

- form: more_damage
  prints:
    double that damage: {times: [2, {that: amount}]}
    triple that damage: {times: [3, {that: amount}]}
    that much damage plus <digits n>: {plus: [{that: amount}, $n]}
    that much damage minus <digits n>: {minus: [{that: amount}, $n]}

- form: more_life
  prints:
    twice that much life: {times: [2, {that: amount}]}
    that much life plus <digits n>: {plus: [{that: amount}, $n]}

- form: original
  prints:
    any <singular><members t>: {choose: $_, +: $t}
    <things t>: $t

- form: every
  prints:
    <self f>: $f
    all <filters f>: $f

- form: from_hand
  prints: {" from your hand": hand}

- form: unless_mana
  prints: {" unless they're mana abilities": no}

- form: priced
  prints:
    <singular>the <ordinal n> <filter f> you cast each turn: {cast: $f, player: you, nth: {equals: $n}}
    <kinds f> your opponents cast[ <time c>]<plural>: {cast: $f, player: opponent, provided: $c}
    <filters f> you cast from anywhere other than your hand<plural>: {cast: [$f*, {not: [{cast_from: hand}, {owner: you}]}], player: you}
    <filters f> <^one p> cast*[ from <own_zone z>][ <time c>]<plural>: {cast: $f, player: $p, from: $z, provided: $c}
    <^kinds f>: {cast: $f}
    <plural>mana abilities of <this>: {activated: self, mana_ability: yes}
    <plural>power-up abilities<of_sources f>: {activated: $f, keyword: power-up}
    <plural>unlock costs you pay: {takes_action: anything, keyword: unlock, player: you}
    <plural>equip abilities you activate: {activated: anything, keyword: equip, player: you}
    <singular><this>'s <ability_called k> ability: {activated: self, keyword: $k}
    <plural>[<lower k> ]abilities you activate that target <one f>: {activated: anything, keyword: $k, player: you, provided: {check: {that: other}, is: {targeting: $f}}}
    <singular>plotting cards from your hand: {takes_action: {in: hand}, keyword: plot, player: you}
    <plural><lower k> costs you pay: {cast: [spell, {cast_with: $k}], player: you}
    "[<lower k> ][<yes l>loyalty ]abilities<of_source f> <^one p> activate*[<nonmana m>]<plural>": {activated: $f, player: $p, keyword: $k, loyalty: $l, mana_ability: $m}
    "activated abilities<of_sources f>[<other_than_mana m>]<plural>": {activated: $f, mana_ability: $m}
    loyalty abilities<of_sources f><plural>: {activated: $f, loyalty: yes}
    <singular>the first [<lower k> ]ability<of_source f> you activate each turn: {activated: $f, keyword: $k, player: you, nth: {equals: 1}}
    <singular>the first <filter f> each player casts during their turn: {cast: $f, player: {is: active_player}, nth: {equals: 1}}
    <singular>whatever is paid for when <events e>: $e

- form: to_pay
  prints:
    to cast: {cast: $_, +: $_}
    to activate: {activated: $_, +: $_}
    in all: $_

- form: price_change
  prints:
    cost* <price_mana p> less: {costs_less: $_, +: $p}
    cost* <price_mana p> more: {costs_more: $_, +: $p}

- form: price_mana
  prints:
    "{X}<not_per n>": {+: $_, costs_less: "{1}", times: $n}
    "{X}<not_per m>": {+: $_, costs_more: "{1}", times: $m}
    <text m>: {+: $_, costs_less: $m}
    <text n>: {+: $_, costs_more: $n}

# The keys that the words before have not told.
- form: price_rate
  prints:
    <price_rate p>. This effect reduces only the amount of colored mana you pay: {+: $p, only_colored: yes}
    <price_rate p>. This effect can't reduce the mana in that cost to less than <words n> mana: {+: $p, floor: $n}
    <price_rate p> if you <actions a> as an additional cost: {+: $p, for_paying: $a}
    <rate n?>: {costs_less: $_, times: $n}
    <rate m?>: {costs_more: $_, times: $m}

- form: rate
  prints:
    <only_per n>: $n
    ", where X is <amount n>": $n
    "": $_

- form: play_verb
  prints: {cast: spells, play lands among: lands, play: $_}


- form: grant
  prints:
    <granted_to><changes c>: {affects: $it, with: $c}
    doesn't untap during your untap step: {cant: {becomes_untapped: self, in_untap_step: yes}}
    do*n't untap during (its controller's|their controllers') untap step: {cant: {becomes_untapped: $it, in_untap_step: yes}}
    can block only <kinds f>: {cant: {blocks_creature: $it, other: {not: $f}}}
    can't attack or block, and its activated abilities can't be activated: {cant: [{attacks: $it}, {blocks: $it}, {activated: $it}]}
    can't <forbidden e or>: {cant: $e}
    can't be blocked by more than <words n> creature<s>: {blockers: $it, at_most: $n}
    can't be blocked except by <words n> or more creatures: {blockers: $it, at_least: $n}
    can block any number of creatures: {extra_blocks: any, who: $it}
    can block <count n> additional creature<s> each combat: {extra_blocks: $n, who: $it}
    can attack as though <they> didn't have defender: {attacks_despite_defender: $it}
    can attack as though <they> had haste: {attacks_as_though_haste: $it}
    attack* each combat if able: {must: {attacks: $it}}
    attack* a player other than you each combat if able: {must: {attacks: $it, to: [player, {not: you}]}}
    block* each combat if able: {must: {blocks: $it}}
    must be blocked if able: {must: {becomes_blocked: $it}}
    assign* combat damage equal to <their> toughness rather than <their> power: {assigns_by_toughness: $it}
    assign* no combat damage: {assigns_no_damage: $it}
    enter* untapped: {enters_untapped: $it}

- form: forbidden
  prints:
    attack you or planeswalkers you control: {attacks: $it, to: {any: [you, [planeswalker, {controller: you}]]}}
    attack[ <one t>][<yes a> alone]: {attacks: $it, to: $t, alone: $a}
    block: {blocks: $it}
    block <as_creature><kinds f>: {blocks_creature: $it, other: $f}
    be blocked: {blocked_by: $it, other: anything}
    be blocked except by <kinds f>: {blocked_by: $it, other: {not: $f}}
    be blocked by <as_creature><kinds f>: {blocked_by: $it, other: $f}
    have [<text k> ]counters put on <them>: {counters_put: $it, kind: $k}
    be the target of spells or abilities[ <plural><qualifier_of p>]: {targeted: $it, player: $p}
    be the target of <color c> spells or abilities from <color c> sources: {targeted: $it, source: [{color: $c}, {color: $c}]}
    be the target of <kinds spells>[ <plural><qualifier_of p>]: {targeted: $it, source: $spells, other: spell, player: $p}
    be the target of <as_spell_or_ability><kinds f>[ <plural><qualifier_of p>]: {targeted: $it, source: $f, player: $p}
    draw cards: {draws: $it}
    search libraries: {searches: $it}
    <bare><happens e>: $e

- form: qualifier_of
  prints:
    <^kinds p> control*: $p

- form: change
  prints:
    get* <bonus_each b><bonus_per b>: {boost: $b}
    have* base power and toughness <digits p>/<digits t>: [{base_power: $p}, {base_toughness: $t}]
    have* base power <digits p>: {base_power: $p}
    have* base toughness <digits t>: {base_toughness: $t}
    lose* all abilities: lose_abilities
    be* every creature type: all_creature_types
    be*n't a <lower t or>: {remove_types: $t}
    be*n't <lower t or>: {remove_supertypes: $t}
    be* <lower t and>: {add_supertypes: $t}
    be* <hue c>: {set_colors: $c}
    be* <hue c> in addition to <their> other colors: {add_colors: $c}
    be* <breed t>: {set_subtypes: $t}
    be* <breed t> in addition to <their> other types: {add_subtypes: $t}
    have* each of <lower k and> that is found among <group t>: {gain_keywords: $t, among: $k}
    gain* your choice of <quoted k or>: {gain_one_of: $k}
    lose* all <lower t> types: {lose_subtypes: $t}
    be* controlled by <player p>: {control: $p}
    be* a copy of <things t>[, except <exceptions c>]: {copy: $t, except: $c}
    have* <their> power and toughness switched: switch_pt

# As an effect brings it about.
- form: new_change
  prints:
    gain* all creature types: all_creature_types
    become* <hue c>: {set_colors: $c}
    become* <hue c> in addition to <their> other colors: {add_colors: $c}
    become* <breed t>: {set_subtypes: $t}
    become* <breed t> in addition to <their> other types: {add_subtypes: $t}
    become* a copy of <things t>[, except <exceptions c>]: {copy: $t, except: $c}

- form: hue
  prints:
    the chosen color: chosen
    <colors c>: $c

- form: breed
  prints:
    the chosen type: chosen
    every basic land type: basic_land_types
    a <text t and>: $t
    <values t>: $t

# The text boxes of a leveler (711.2) and a Class (716.2), which take no full stop.
- form: band
  prints:
    "<text m>: Level 2": {cost: {mana: $m}, do: {mark: self, with: level 2}, only: [as_sorcery, {if: {check: self, is: {not: {marked: level 2}}}}], keyword: level}
    "<text m>: Level 3": {cost: {mana: $m}, do: {mark: self, with: level 3}, only: [as_sorcery, {if: {check: self, is: [{marked: level 2}, {not: {marked: level 3}}]}}], keyword: level}
    "LEVEL <levels n>\n<fixed p>/<fixed t>": {affects: self, with: [{base_power: $p}, {base_toughness: $t}], while: {number: {counters: level, of: self}, is: $n}}
    "LEVEL <levels n>\n<ability a>": {+: $a, while: {number: {counters: level, of: self}, is: $n}}

- form: levels
  prints:
    <fixed m>-<fixed n>: [{at_least: $m}, {at_most: $n}]
    <fixed m>+: {at_least: $m}

- form: exceptions
  prints:
    it's <digits p>/<digits t>: [{base_power: $p}, {base_toughness: $t}]
    its name is <text n>[ and <exceptions c>]: [$c*, {named: $n}]
    <singular>it <changes c>: $c

- form: playing
  prints:
    play lands: [land, land]
    play lands and cast <filters f>: {any: [[land, land], [$f*, spell]]}
    cast <as_spell><filters f>: [$f*, spell]
    play cards: card
    play <as_card><filters f>: $f

- form: play_source
  prints:
    from your graveyard: {each: card, in: graveyard, of: you}
    from the top of your library: {top: 1, of: you}
    from among cards exiled with <this>: {exiled_with: self}
    from among cards you own exiled with <this>: {those: {exiled_with: self}, which: {owner: you}}
    from your hand: {each: card, in: hand, of: you}
    from any graveyard: {each: card, in: graveyard}
    from among <group t>: $t

# The keys of a permission that come after what may be played.
- form: play_terms
  prints:
    "": {may_play: $_}
    <play_terms p>. If a spell cast this way would be put into your graveyard, exile it instead: {+: $p, then_exile: yes}
    <play_terms p>. If you do, it enters with <words n> <text k> counters on it: {+: $p, counter: $k, amount: $n}
    <play_terms p>. If you cast a spell this way, it enters with a <text k> counter on it: {+: $p, counter: $k}
    <play_terms p>. Each land played this way enters tapped: {+: $p, tapped: lands}
    <play_terms p>. Whenever a card is played this way, <steps a>: {+: $p, then: $a}
    <play_terms p>. If you cast a spell this way, that permanent enters tapped: {+: $p, tapped: yes}
    <play_terms p>. If you do, it gains <quoted a> <duration d>: {+: $p, gains: $a, gains_until: $d}
    <play_terms p>. If you do, it gains <quoted a>: {+: $p, gains: $a}
    <play_terms p>. If you cast a spell this way, you may cast it as though it had flash: {+: $p, flash: yes}
    <play_terms p>. Spells you cast this way cost <text m> less to cast: {+: $p, costs_less: $m}
    <play_terms p>, and mana of any type can be spent to cast a spell this way: {+: $p, mana: any_type}
    <play_terms p>, and mana may be spent as though it were mana of any color to cast a spell this way: {+: $p, mana: any_color}
    <play_terms p> without paying (its mana cost|their mana costs): {+: $p, free: yes}
    <play_terms p> using its <lower k> ability: {+: $p, using: $k}
    <play_terms p> by <paying a> rather than paying (its mana cost|their mana costs): {+: $p, alternative: $a}
    <play_terms p> by <paying a> in addition to paying (its|their) other costs: {+: $p, additional: $a}

- form: of_sources
  prints:
    "": anything
    " of <kinds f>": $f

- form: other_than_mana
  prints: {" that aren't mana abilities": no, " that are mana abilities": yes}
