# Static abilities. A `grant` is said of SUBJECT, and also serves effects with a duration.
- version: 1

- phrase: static
  reads:
    ~ is also (a|an) <creature_type>, <creature_type2>, <creature_type3>, and <creature_type4>: {affects: self, with: [{add_subtypes: [$creature_type, $creature_type2, $creature_type3, $creature_type4]}], defining: yes}
    ~ is <colors>: {affects: self, with: [{set_colors: $colors}], defining: yes}
    <known> can't attack unless defending player <standing>: {cant: {attacks: {is: $known}, to: {fill: {any: [UNFIT, [permanent, {controller: UNFIT}]]}, UNFIT: [player, {not: {such_that: {fill: $standing, WHO: {that: candidate}}}}]}}}
    as long as ~ is in the command zone or on the battlefield, <plain_static>: {+: $plain_static, from: [battlefield, command]}
    as long as ~ is on the stack, <plain_static>: {+: $plain_static, from: stack}
    <plain_static> <where>?: {first_of: [{where: $where, does: $plain_static}, $plain_static]}
    as long as ~ is in your graveyard (and <condition>)?, <plain_static>: {+: $plain_static, from: graveyard, while: $condition}
    as long as <condition>, <plain_static>: {+: $plain_static, while: $condition}
    <plain_static> as long as <condition>: {+: $plain_static, while: $condition}
    <plain_static> unless <condition>: {+: $plain_static, while: {not: $condition}}
    <time>, <plain_static>: {+: $plain_static, while: $time}
    <plain_static> <time>: {+: $plain_static, while: $time}
    ~'s power and toughness are each equal to <amount>: {affects: self, with: [{base_power: $amount}, {base_toughness: $amount}], defining: yes}
    ~'s power is equal to <amount>: {affects: self, with: [{base_power: $amount}], defining: yes}
    ~'s toughness is equal to <amount>: {affects: self, with: [{base_toughness: $amount}], defining: yes}
    ~'s power is equal to <amount> and its toughness is equal to that number plus <fixed>: {affects: self, with: [{base_power: $amount}, {base_toughness: {plus: [$amount, $fixed]}}], defining: yes}
    ~ can be your commander: {no_game_effect: commander}
    a deck can have (any number of|up to <fixed>) cards named ~: {no_game_effect: deck building}
    if ~ is in your opening hand, you may begin the game with it on the battlefield: {no_game_effect: opening hand}
    you may choose not to untap ~ during your untap step: {may_stay_tapped: self}
    you may look at the top card of your library any time: {sees_top: you}
    play with the top card of your library revealed: {sees_top: player}
    ~ <grants> if <condition>: {subject: self, does: $grants, while: $condition}
    draft ~ face up: {no_game_effect: drafting}
    untap ~ during each other player's untap step: {untaps_for_others: self}
    to solve — <condition>: {whenever: {step: end, player: you}, if: [$condition, {check: self, is: {not: {marked: solved}}}], do: [{mark: self, with: solved}]}
    <known> <grants> as long as <condition>. otherwise, it <grants2>: [{subject: $known, does: $grants, while: $condition}, {subject: $known, does: $grants2, while: {not: $condition}}]
    remove ~ from your deck before playing if you're not playing for ante: {no_game_effect: ante}

- phrase: plain_static
  reads:
    ~ has &<spell_keyword> <keyword>: {affects: self, with: [{gain: $keyword}], from: stack}
    ~ can't be countered: {cant: {countered: self}, from: stack}
    ~ has flash: {as_though_flash: {cast: self}, from: stack}
    <rule>: $rule
    <subject> each? <grants>: {subject: $subject, does: $grants}
    you control <enchanted>: {affects: enchanted, with: [{control: you}]}
    creatures with power <comparison> can't block it: {cant: {blocks_creature: [creature, {power: $comparison}], other: self}}
    you and <group> have <player_keyword>: [{player_has: $player_keyword, who: you}, {affects: $group, with: [{gain: $player_keyword}]}]
    ~ enters tapped and doesn't untap during your untap step: [{enters_tapped: self}, {cant: {becomes_untapped: self, in_untap_step: yes}}]

- phrase: grants
  reads:
    <grant> ((,|,? and) <grants>)?: [$grant, $grants]
    <grant>, and (it|they) <grants>: [$grant, $grants]

- phrase: grant
  reads:
    <change>: {affects: SUBJECT, with: [$change]}
    can't <forbidden>: {cant: $forbidden}
    can't attack or block: {cant: [{attacks: {is: SUBJECT}}, {blocks: {is: SUBJECT}}]}
    can't block or be blocked: {cant: [{blocks: {is: SUBJECT}}, {blocked_by: {is: SUBJECT}, other: anything}]}
    can block only <filter>: {cant: {blocks_creature: {is: SUBJECT}, other: {not: $filter}}}
    can't be blocked by more than one creature: {blockers: {is: SUBJECT}, at_most: 1}
    can't be blocked except by <fixed> or more creatures: {blockers: {is: SUBJECT}, at_least: $fixed}
    can block an additional creature (each combat)?: {extra_blocks: 1, who: {is: SUBJECT}}
    can block any number of creatures: {extra_blocks: any, who: {is: SUBJECT}}
    can attack as though (it|they) didn't have defender: {attacks_despite_defender: {is: SUBJECT}}
    (attack|attacks) each (combat|turn) if able: {must: {attacks: {is: SUBJECT}}}
    (block|blocks) each (combat|turn) if able: {must: {blocks: {is: SUBJECT}}}
    must be blocked if able: {must: {becomes_blocked: {is: SUBJECT}}}
    (doesn't|don't) untap during (your|its controller's|their controllers ') untap step(s): {cant: {becomes_untapped: {is: SUBJECT}, in_untap_step: yes}}
    its activated abilities can't be activated: {cant: {activated: {is: SUBJECT}}}
    its activated abilities can't be activated unless they're mana abilities: {cant: {activated: {is: SUBJECT}, mana_ability: no}}
    assign(s) combat damage equal to (its|their) toughness rather than (its|their) power: {assigns_by_toughness: {is: SUBJECT}}
    attacks or blocks each combat if able: [{must: {attacks: {is: SUBJECT}}}, {must: {blocks: {is: SUBJECT}}}]

- phrase: forbidden
  reads:
    attack: {attacks: {is: SUBJECT}}
    attack <recipient>: {attacks: {is: SUBJECT}, to: $recipient}
    attack you or planeswalkers you control: {attacks: {is: SUBJECT}, to: {any: [you, [planeswalker, {controller: you}]]}}
    attack alone: {attacks: {is: SUBJECT}, alone: yes}
    block: {blocks: {is: SUBJECT}}
    block <filter>: {blocks_creature: {is: SUBJECT}, other: $filter}
    block ~: {blocks_creature: {is: SUBJECT}, other: self}
    be blocked: {blocked_by: {is: SUBJECT}, other: anything}
    be blocked by <filter>: {blocked_by: {is: SUBJECT}, other: $filter}
    be blocked except by <filter>: {blocked_by: {is: SUBJECT}, other: {not: $filter}}
    become untapped: {becomes_untapped: {is: SUBJECT}}
    phase in: {phases_in: {is: SUBJECT}}
    phase out: {phases_out: {is: SUBJECT}}
    be countered: {countered: {is: SUBJECT}}
    be regenerated: {regenerates: {is: SUBJECT}}
    be sacrificed: {sacrificed: {is: SUBJECT}}
    have <counter_kind>? counters put on (it|them): {counters_put: {is: SUBJECT}, kind: $counter_kind}
    be the target(s) of spells or abilities: {targeted: {is: SUBJECT}}
    be the target(s) of spells or abilities your opponents control: {targeted: {is: SUBJECT}, player: opponent}
    be the target(s) of <color> spells or abilities from <color2> sources: {targeted: {is: SUBJECT}, source: [{color: $color}, {color: $color2}]}
    be the target(s) of non <color> spells or abilities from non <color2> sources: {targeted: {is: SUBJECT}, source: [{not: {color: $color}}, {not: {color: $color2}}]}
    be the target(s) of <adjective>? <subtype>? spells: {targeted: {is: SUBJECT}, source: [$adjective, $subtype, spell], other: spell}
    be the target(s) of <adjective>? spells your opponents control: {targeted: {is: SUBJECT}, source: [$adjective, spell], other: spell, player: opponent}

- phrase: change
  reads:
    get(s) (an additional)? <signed>/<signed2> <per>?: {boost: [{times: [$signed, $per]}, {times: [$signed2, $per]}]}
    (has|have|gain|gains) <abilities>: {gain: $abilities}
    lose(s) <abilities>: {lose: $abilities}
    lose(s) all abilities: lose_abilities
    (has|have) base power and toughness <number>/<number2>: [{base_power: $number}, {base_toughness: $number2}]
    (has|have) base power <number>: {base_power: $number}
    (has|have) base toughness <number>: {base_toughness: $number}
    (is|are|'s|'re|become|becomes) <becoming>: $becoming
    (is|are) every creature type: all_creature_types
    gain(s) all creature types: all_creature_types
    (isn't|aren't|is no longer|are no longer) (a|an)? <type_name>: {remove_types: $type_name}

- phrase: base_size
  reads:
    <number>/<number2>: [{base_power: $number}, {base_toughness: $number2}]

- phrase: besides
  reads:
    in addition to (its|his|her|their) other (creature|land)? types: yes
    (that's|that are) still (a|an)? (land|lands|planeswalker|enchantment|artifact): yes
    . (it's|they're) still (a|an)? (land|lands|planeswalker|enchantment|artifact): yes

- phrase: with_body
  reads:
    with <abilities>: {gain: $abilities}
    with base power and toughness <base_size> (and <abilities>)?: [$base_size, {gain: $abilities}]
    with (base)? power and (base)? toughness each equal to (its|their) mana value: [{base_power: {mana_value: {that: candidate}}}, {base_toughness: {mana_value: {that: candidate}}}]
    with (base)? power and toughness each equal to <amount>: [{base_power: $amount}, {base_toughness: $amount}]
    with <abilities> and base power and toughness equal to ~'s power and toughness: [{gain: $abilities}, {base_power: {power: self}}, {base_toughness: {toughness: self}}]
    with all creature types: all_creature_types
    with <abilities> and all creature types: [{gain: $abilities}, all_creature_types]

# What an object turns into (205.1).
- phrase: becoming
  reads:
    <colors>: {set_colors: $colors}
    <colors> in addition to (its|their) other colors: {add_colors: $colors}
    <supertype_name>: {add_supertypes: $supertype_name}
    the chosen color: {set_colors: {ref: outcome, of: pick, else: chosen}}
    the chosen type <besides>: {add_subtypes: {ref: outcome, of: pick, else: chosen}}
    the chosen type: {set_subtypes: {ref: outcome, of: pick, else: chosen}}
    every basic land type <besides>: {add_subtypes: basic_land_types}
    (a|an)? <land_type>: {set_subtypes: $land_type}
    a <land_type>, <land_type2>, and <land_type3>: {set_subtypes: [$land_type, $land_type2, $land_type3]}
    the chosen creature type <besides>: {add_subtypes: {ref: outcome, of: pick, else: chosen}}
    the chosen color in addition to (its|their) other colors: {add_colors: {ref: outcome, of: pick, else: chosen}}
    that type: {set_subtypes: {ref: outcome, of: pick}}
    (a|an)? <supertype_name> <becoming>: [{add_supertypes: $supertype_name}, $becoming]
    (a|an)? <creature_type>+ <with_body>?: [{set_subtypes: $creature_type}, $with_body]
    (a|an)? <base_size>? <colors>? <subtype_name>+ <with_body>? <besides>: [{add_subtypes: $subtype_name}, {set_colors: $colors}, $base_size, $with_body]
    (a|an)? <base_size>? <colors>? <subtype_name>* <type_name>+ <with_body>? <besides>: [{add_types: $type_name}, {add_subtypes: $subtype_name}, {set_colors: $colors}, $base_size, $with_body]
    # An "artifact creature" keeps its other types, but not its old creature types if it gets new ones (205.1b).
    (a|an)? <base_size>? <colors>? <subtype_name>* artifact creature(s) <with_body>?: [{add_types: [Artifact, Creature]}, {set_subtypes: $subtype_name}, {set_colors: $colors}, $base_size, $with_body]
    (a|an)? <base_size>? <colors>? <subtype_name>* <type_name>+ <with_body>?: [{set_types: $type_name}, {set_subtypes: $subtype_name}, {set_colors: $colors}, $base_size, $with_body]
    (a|an)? <base_size>? <colors> <subtype_name>* <type_name>* <with_body>? in addition to (its|their) other colors and types: [{add_colors: $colors}, {add_subtypes: $subtype_name}, {add_types: $type_name}, $base_size, $with_body]
    (a|an)? <base_size> <colors>? <creature_type>+ <with_body>?: [{set_subtypes: $creature_type}, {set_colors: $colors}, $base_size, $with_body]
    an aura <with_body>: [{set_subtypes: Aura}, $with_body]
    (a|an) <base_size> legendary <becoming>: [$base_size, {add_supertypes: Legendary}, $becoming]
    (a|an) <base_size>? <creature_type>+ artifact creature that's no longer an equipment: [{add_types: [Artifact, Creature]}, {remove_subtypes: Equipment}, {set_subtypes: $creature_type}, $base_size]
    (a|an)? <colors> <creature_type>+ <with_body>?: [{set_subtypes: $creature_type}, {set_colors: $colors}, $with_body]

# Rules of the game that an ability changes; an effect may give one a duration.
- phrase: rule
  reads:
    <player_test> (has|have) <player_keyword>: {player_has: $player_keyword, who: $player_test}
    <player_test> can't <barred>: {cant: {fill: $barred, WHO: $player_test}}
    <player_test> (has|have) no maximum hand size: {hand_size: unlimited, who: $player_test}
    <whose> maximum hand size is <fixed>: {hand_size: $fixed, who: $whose}
    <player_test> may play (an|<fixed>) additional land(s) (on|during) each of (your|their) turns: {extra_lands: {first_of: [$fixed, 1]}, who: $player_test}
    <combat>? damage can't be prevented: {unpreventable: {deals_damage: anything, combat: $combat}}
    activated abilities of <group> can't be activated: {cant: {activated: [{is: $group}, as_permanent]}}
    activated abilities of <group> can't be activated unless they're mana abilities: {cant: {activated: [{is: $group}, as_permanent], mana_ability: no}}
    <enchanted>'s activated abilities can't be activated: {cant: {activated: enchanted}}
    counters can't be put on <filter>: {cant: {counters_put: [$filter, as_permanent]}}
    <filter> can't be cast: {cant: {cast: $filter}}
    your life total can't change: {cant: [{gains_life: you}, {loses_life: you}]}
    skip your <step>: {skips: $step, who: you}
    players skip their <step>: {skips: $step, who: player}

- phrase: barred
  reads:
    gain life: {gains_life: WHO}
    lose life: {loses_life: WHO}
    draw cards: {draws: WHO}
    draw more than <fixed> card(s) each turn: {draws: WHO, nth: {at_least: {plus: [$fixed, 1]}}}
    search libraries: {searches: WHO}
    lose the game: {loses_game: WHO}
    win the game: {wins_game: WHO}
    lose the game and your opponents can't win the game: [{loses_game: WHO}, {wins_game: opponent}]
    get <counter_kind>? counters: {counters_put: WHO, kind: $counter_kind}
    cast <kind> from graveyards: {cast: $kind, player: WHO, from: graveyard}
    cast <kind> from anywhere other than their hands: {cast: [$kind, {not: [{cast_from: hand}, {owner: WHO}]}], player: WHO}
    cast <filter>: {cast: $filter, player: WHO}
    cast more than <fixed> <filter> each turn: {cast: $filter, player: WHO, nth: {at_least: {plus: [$fixed, 1]}}}
    cast spells or activate abilities of <filter>: [{cast: spell, player: WHO}, {activated: [$filter, as_permanent], player: WHO}]
    play lands: {played: land, player: WHO}

- phrase: player_keyword
  reads:
    hexproof: hexproof
    shroud: shroud
    protection from <quality>: {protection: $quality}

- {word: spell_keyword, matches: affinity|cascade|convoke|delve|improvise|rebound|split|storm}
