# Restrictions and requirements in combat, and changes to the turn.
- version: 1

- {rewrite: '(?<= as it attacks\.) When you do,', to: ' Whenever you exert ~ as it attacks,'}

- phrase: trigger
  reads:
    whenever you exert ~ as it attacks: {whenever: {exerted: self}}

- phrase: static
  reads:
    you may exert ~ as it attacks: {as_attacks: [{may: [{exert: self}]}]}
    if ~ hasn't been exerted this turn, you may exert it as it attacks: {as_attacks: [{may: [{exert: self}]}], while: {not: {happened: {exerted: self}}}}
    <known> can't attack if defending player <standing>: {cant: {attacks: {is: $known}, to: {fill: {any: [UNFIT, [permanent, {controller: UNFIT}]]}, UNFIT: [player, {such_that: {fill: $standing, WHO: {that: candidate}}}]}}}
    <known> can't attack unless <payer> <toll_in_combat>: {attack_tax: [$toll_in_combat], for: {attacks: {is: $known}}}
    <known> can't block unless <payer> <toll_in_combat>: {attack_tax: [$toll_in_combat], for: {blocks: {is: $known}}}
    <known> can't attack or block unless <payer> <toll_in_combat>: [{attack_tax: [$toll_in_combat], for: {attacks: {is: $known}}}, {attack_tax: [$toll_in_combat], for: {blocks: {is: $known}}}]
    <known> can't attack unless (a|an) <filter> also attacks: {cant: {attacks: {is: $known}, provided: {not: {exists: {each: [$filter, being_declared, {not: {is: $known}}]}}}}}
    <known> can't attack unless at least <fixed> other creatures attack: {cant: {attacks: {is: $known}, provided: {number: {count: {each: being_declared}}, is: {at_most: $fixed}}}}
    <known> can't block unless at least <fixed> other creatures block: {cant: {blocks: {is: $known}, provided: {number: {count: {each: being_declared}}, is: {at_most: $fixed}}}}
    ~ can't attack a player it has already attacked this turn: {cant: {attacks: self, to: [player, {such_that: {happened: {attacks: self, to: {is: {that: candidate}}}}}]}}

- phrase: payer
  reads:
    (you|its controller): yes

- phrase: toll_in_combat
  reads:
    pay(s) <fixed_mana> <per>?: {mana: $fixed_mana, times: $per}
    sacrifice (a|an) <kind>: {sacrifice: {choose: $kind, of: actor}}
    sacrifice <fixed> <kind>: {sacrifice: {choose: $kind, of: actor, count: $fixed}}

- phrase: rule
  reads:
    no more than <fixed> creature(s) can attack each combat: {cant: {attacks: creature, provided: {number: {count: {each: being_declared}}, is: {not: {at_most: $fixed}}}}}
    no more than <fixed> creature(s) can block each combat: {cant: {blocks: creature, provided: {number: {count: {each: being_declared}}, is: {not: {at_most: $fixed}}}}}
    no more than <fixed> creature(s) can attack you each combat: {cant: {attacks: creature, to: you, provided: {number: {count: {each: {declared_against: you}}}, is: {not: {at_most: $fixed}}}}}
    no more than <fixed> creature(s) can attack ~ each combat: {cant: {attacks: creature, to: self, provided: {number: {count: {each: {declared_against: self}}}, is: {not: {at_most: $fixed}}}}}
    <group> can't block unless their controller pays <fixed_mana> for each (of those creatures|blocking creature they control): {attack_tax: [{mana: $fixed_mana}], for: {blocks: {is: $group}}}
    <group> can't attack unless their controller pays <fixed_mana> for each (of those creatures|attacking creature they control): {attack_tax: [{mana: $fixed_mana}], for: {attacks: {is: $group}}}
    all <filter> able to block <known> do so: {must: {blocks_creature: $filter, other: {is: $known}}}
    you may have <known> assign its combat damage as though it weren't blocked: {assigns_as_unblocked: {is: $known}}
    for each <filter>, you may have that creature assign its combat damage as though it weren't blocked: {assigns_as_unblocked: $filter}
    creatures with landwalk abilities can be blocked as though they didn't have those abilities: {blocks_despite: landwalk, who: creature}
    <player_test> can't untap more than <fixed> <filter> during (their|your) untap step(s): {untaps_at_most: $fixed, of: $filter, who: $player_test}
    (skip your|you skip your) untap step(s): {skips: untap, who: you}
    players skip their untap steps: {skips: untap, who: player}
    if <player_test> would begin an extra turn, that player skips that turn instead: {skips_turn: $player_test, only: extra}
    <whose> maximum hand size is increased by <fixed>: {hand_size_change: $fixed, who: $whose}
    <whose> maximum hand size is reduced by <fixed>: {hand_size_change: {times: [-1, $fixed]}, who: $whose}
    <whose> maximum hand size is equal to <amount>: {hand_size: $amount, who: $whose}

- phrase: plain_static
  reads:
    untap (all|each) <filter> during each other player's untap step: {untaps_for_others: $filter}

- phrase: grant
  reads:
    (is|are) goaded: [{must: {attacks: {is: SUBJECT}}}, {must: {attacks: {is: SUBJECT}, to: [player, {not: you}]}}]
    attack(s) each combat if able and attack(s) a player other than you if able: [{must: {attacks: {is: SUBJECT}}}, {must: {attacks: {is: SUBJECT}, to: [player, {not: you}]}}]
    can't block alone: {cant: {blocks: {is: SUBJECT}, provided: {number: {count: {each: being_declared}}, is: {equals: 1}}}}
    can't attack or block alone: {cant: [{attacks: {is: SUBJECT}, alone: yes}, {blocks: {is: SUBJECT}, provided: {number: {count: {each: being_declared}}, is: {equals: 1}}}]}
    can only attack alone: {cant: {attacks: {is: SUBJECT}, alone: no}}
    can't block or be blocked by <filter>: {cant: [{blocks_creature: {is: SUBJECT}, other: $filter}, {blocked_by: {is: SUBJECT}, other: $filter}]}
    can't attack, block, or transform: {cant: [{attacks: {is: SUBJECT}}, {blocks: {is: SUBJECT}}, {transforms: {is: SUBJECT}}]}
    can't attack, block, or be blocked: {cant: [{attacks: {is: SUBJECT}}, {blocks: {is: SUBJECT}}, {blocked_by: {is: SUBJECT}, other: anything}]}
    can attack as though (it|they) had haste: {attacks_as_though_haste: {is: SUBJECT}}
    can block an additional <fixed> creatures (each combat)?: {extra_blocks: $fixed, who: {is: SUBJECT}}
    can block up to <fixed> additional creatures: {extra_blocks: $fixed, who: {is: SUBJECT}}
    can block creatures with shadow as though (it had shadow|they didn't have shadow): {blocks_despite: shadow, who: {is: SUBJECT}}
    can block creatures with landwalk abilities as though they didn't have those abilities: {blocks_despite: landwalk, who: {is: SUBJECT}}
    must be blocked by (a|an) <filter> if able: {must: {blocked_by: {is: SUBJECT}, other: $filter}}
    assign(s) no combat damage: {assigns_no_damage: {is: SUBJECT}}
    all creatures able to block it do so: {must: {blocks_creature: creature, other: {is: SUBJECT}}}

- phrase: forbidden
  reads:
    transform: {transforms: {is: SUBJECT}}
    be turned face up: {turned_face_up: {is: SUBJECT}}
    be blocked by creatures with greater power: {blocked_by: {is: SUBJECT}, other: {power: {not: {at_most: {power: SUBJECT}}}}}

- phrase: predicate
  reads:
    become(s) blocked: {become_blocked: SUBJECT}
    attack(s) this combat if able: {effect: {must: {attacks: {is: SUBJECT}}}, until: end_of_combat}
    attack(s) you this turn if able: {effect: {must: {attacks: {is: SUBJECT}, to: you}}, until: end_of_turn}
    block(s) it <duration> if able: {effect: {must: {blocks_creature: {is: SUBJECT}, other: {is: {ref: it, besides: SUBJECT}}}}, until: $duration}
    block(s) <known> <duration> if able: {effect: {must: {blocks_creature: {is: SUBJECT}, other: {is: $known}}}, until: $duration}
    must be blocked (each combat this turn|this turn) if able: {effect: {must: {becomes_blocked: {is: SUBJECT}}}, until: end_of_turn}
    must be blocked this combat if able: {effect: {must: {becomes_blocked: {is: SUBJECT}}}, until: end_of_combat}
    can attack this turn as though (it|they) didn't have defender: {effect: {attacks_despite_defender: {is: SUBJECT}}, until: end_of_turn}
    don't untap during (their|that player's) next untap step: {effect: {cant: {becomes_untapped: {is: SUBJECT}, in_untap_step: yes}}, until: {next_untap: {controller_of: SUBJECT}}}
    <grants> during its controller's next turn: {effect: $grants, until: {next_turn_of: SUBJECT}}

- phrase: action
  reads:
    skip(s) (your|their) next turn: {effect: {skips_turn: {is: {ref: actor}}}, once: yes}
    skip(s) (your|their) next <skipped>: {effect: {skips: $skipped, who: {is: {ref: actor}}}, once: yes}
    skip(s) (your|their) next <skipped> this turn: {effect: {skips: $skipped, who: {is: {ref: actor}}}, once: yes, until: end_of_turn}
    skip(s) (your|their) next <fixed> turns: {repeat: $fixed, do: [{effect: {skips_turn: {is: {ref: actor}}}, once: yes}]}
    take(s) <fixed> extra turns after this one: {repeat: $fixed, do: [extra_turn]}

- phrase: skipped
  reads:
    untap step: untap
    draw step: draw
    combat phase: combat

- phrase: clause
  reads:
    after this main phase, there is an additional combat phase followed by an additional main phase: {if: {during: [main, main 2]}, then: [{extra_phases: [combat, main 2]}]}
    after this phase, there is an additional combat phase ,? followed by an additional main phase: {extra_phases: [combat, main 2]}
    there (is|'s) an additional combat phase after this phase ,? followed by an additional main phase: {extra_phases: [combat, main 2]}
    there (is|'s) an additional combat phase after this phase: extra_combat
    there is an additional beginning phase after this phase: {extra_phases: [untap]}
    that player gets an additional upkeep step after this step: {extra_step: upkeep}
    there is an additional end step after this step: {extra_step: end}
    it becomes night: {set_daytime: night}
    it becomes day: {set_daytime: day}
    during <target>'s next turn, creatures that player controls attack ~ if able: {subject: $target, does: {effect: {must: {attacks: [creature, {controller: {is: SUBJECT}}], to: self}}, until: {next_turn_of: SUBJECT}}}
    during <target>'s next turn, creatures that player controls attack you if able: {subject: $target, does: {effect: {must: {attacks: [creature, {controller: {is: SUBJECT}}], to: you}}, until: {next_turn_of: SUBJECT}}}
    <kind> <target> controls don't untap during (their|that player's) next untap step: {subject: $target, does: {effect: {cant: {becomes_untapped: [$kind, {controller: {is: SUBJECT}}], in_untap_step: yes}}, until: {next_untap: SUBJECT}}}
    <duration>, your life total can't change and you gain <player_keyword>: [{effect: {cant: [{gains_life: you}, {loses_life: you}]}, until: $duration}, {effect: {player_has: $player_keyword, who: you}, until: $duration}]
    this turn, <rule>: {effect: $rule, until: end_of_turn}
    after this main phase, there are two additional combat phases: {if: {during: [main, main 2]}, then: [extra_combat, extra_combat]}

- phrase: duration
  reads:
    until your next upkeep: your_next_upkeep
    until your next end step: your_next_end_step

- phrase: fact
  reads:
    it's day: day
    it's neither day nor night: [{not: day}, {not: night}]
    you've been attacked this step: [{during: attackers}, {this_combat: {attacks: anything, to: you}}]
    it's your combat phase: [{turn_of: you}, {during: [combat, attackers, blockers, damage, end of combat]}]
    <known> (is|'s) attacking alone: [{check: $known, is: attacking}, {number: {count: {each: attacking}}, is: {equals: 1}}]
    you have max speed: {number: speed, is: {equals: 4}}
    <known> (is|'s) blocking or blocked by (a|an) <filter>: {check: $known, is: {any: [{blocking_creature: $filter}, {blocked_by_creature: $filter}]}}

- phrase: qualifier
  reads:
    blocking <known>: {blocking_creature: {is: $known}}
    blocked by <known>: {blocked_by_creature: {is: $known}}
    <known> (is|'s) blocking: {blocked_by_creature: {is: $known}}
    blocking or blocked by <known>: {any: [{blocking_creature: {is: $known}}, {blocked_by_creature: {is: $known}}]}
    (that's|that are)? attacking you: {attacking_at: you}
    (that's|that are)? attacking you (or|and/or) (a planeswalker|planeswalkers) you control: {attacking_at: {any: [you, [planeswalker, {controller: you}]]}}
    (that's|that are)? attacking (one of your opponents|an opponent|your opponents): {attacking_at: opponent}
    that didn't attack this turn: {not: {such_that: {happened: {attacks: {is: {that: candidate}}}}}}
    that blocked or was blocked this turn: {such_that: {any: [{happened: {blocks: {is: {that: candidate}}}}, {happened: {becomes_blocked: {is: {that: candidate}}}}]}}

- clues: may_affect
  are:
    '\bblock.* if able|\bmust (be )?block|able to block|chooses? (how|which)[^.]* block': forced_blocks

- phrase: keyword
  prefer: yes
  reads:
    equip planeswalker <price>: {equip planeswalker: $price}

# Creatures that enter attacking or blocking.
- phrase: foe
  reads:
    (that player|that opponent): {ref: player}
    (that player|that opponent) or a planeswalker (they control|that player controls): {same_side_as: {ref: player}}
    defending player: defending_player

- phrase: token_state
  reads:
    (that's|that are) attacking: {attacking: yes}
    (that's|that are) tapped and attacking <foe>: {tapped: yes, attacking: $foe}
    (that's|that are) blocking <known>: {blocking: $known}
    (that's|that are) blocking <target>: {blocking: $target}

- phrase: arrival
  reads:
    tapped and attacking <foe>: {tapped: yes, attacking: $foe}

# Shared keywords (702.1c).
- phrase: passage
  reads:
    <known> gains <keyword_name> until end of turn if you control a creature with <keyword_name2>. the same is true for <keyword_names>: {effect: {affects: $known, with: [{gain_keywords: {each: creature, of: you}, among: [$keyword_name, $keyword_names]}]}, until: end_of_turn}
    <group> gain <keyword_name> until end of turn if a creature card in your graveyard has <keyword_name2>. the same is true for <keyword_names>: {effect: {affects: $group, with: [{gain_keywords: {each: creature, in: graveyard, of: you}, among: [$keyword_name, $keyword_names]}]}, until: end_of_turn}
