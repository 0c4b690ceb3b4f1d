# What may, must or can't block, what has blocked, and how combat damage is assigned.
- version: 2

- phrase: qualifier
  reads:
    that's blocking <known>: {blocking_creature: {is: $known}}
    that blocked or was blocked by (a|an) <kind> this turn:
      {such_that: {any: [{happened: {blocks_creature: {is: {that: candidate}}, other: $kind}}, {happened: {blocked_by: {is: {that: candidate}}, other: $kind}}]}}
    that blocked ~ this turn: {such_that: {happened: {blocks_creature: {is: {that: candidate}}, other: self}}}
    with skulk: {has: skulk}
    with <walk>: {has_landwalk: $walk}
    without <keyword_name> or <walk>: [{not: {has: $keyword_name}}, {not: {has_landwalk: $walk}}]
    without <keyword_name>, <keyword_name2>, or <keyword_name3>: [{not: {has: $keyword_name}}, {not: {has: $keyword_name2}}, {not: {has: $keyword_name3}}]

- phrase: fact
  reads:
    <how_much> <kind> are blocking <known>: {number: {count: {each: [$kind, {blocking_creature: {is: $known}}]}}, is: $how_much}

- phrase: counted
  reads:
    creature blocking it beyond the first:
      if: {exists: {each: [creature, {blocking_creature: {is: {that: object}}}]}}
      then: {minus: [{count: {each: [creature, {blocking_creature: {is: {that: object}}}]}}, 1]}
      else: 0

# 509.3e.
- phrase: happening
  reads:
    blocks <fixed> or more creatures:
      {blocks: WHO, provided: {number: {count: {each: [creature, {blocked_by_creature: {is: {that: object}}}]}}, is: {at_least: $fixed}}}
    becomes blocked by <fixed> or more creatures:
      {becomes_blocked: WHO, provided: {number: {count: {each: [creature, {blocking_creature: {is: {that: object}}}]}}, is: {at_least: $fixed}}}
    fight(s): {fights: WHO}

- phrase: grant
  reads:
    can block as though (it|they) (was|were) untapped: {blocks_while_tapped: {is: SUBJECT}}
    can block <filter> as though it had reach: {blocks_as_though_reach: {is: SUBJECT}, other: $filter}
    can block an additional creature each combat <per>: {extra_blocks_for: $per, who: {is: SUBJECT}}
    can block an additional ninety-nine creatures each combat: {extra_blocks: 99, who: {is: SUBJECT}}
    can't attack you or block <filter>: {cant: [{attacks: {is: SUBJECT}, to: you}, {blocks_creature: {is: SUBJECT}, other: $filter}]}

- phrase: forbidden
  reads:
    be blocked by creatures with abilities: {blocked_by: {is: SUBJECT}, other: [creature, {not: without_abilities}]}
    be blocked by <filter> and/or <subtype>: {blocked_by: {is: SUBJECT}, other: {any: [[$filter], $subtype]}}

- phrase: static
  reads:
    <known> can't be blocked unless all creatures defending player controls block it:
      cant:
        blocked_by: {is: $known}
        other: anything
        provided: {exists: {each: [creature, {not: {declared_blocking: {is: {that: object}}}}], of: {controller_of: {that: other}}}}
    <known> can't be blocked unless defending player pays <fixed_mana> for each creature they control that's blocking it:
      {attack_tax: [{mana: $fixed_mana}], for: {blocked_by: {is: $known}, other: creature}}
    <known> can't block <filter> unless <payer> <toll_in_combat>: {attack_tax: [$toll_in_combat], for: {blocks_creature: {is: $known}, other: $filter}}
    all creatures able to block ~ or <enchanted> do so:
      [{must: {blocks_creature: creature, other: self}}, {must: {blocks_creature: creature, other: enchanted}}]
    <enchanted>'s controller may have it assign its combat damage as though it weren't blocked: {assigns_past_blockers: enchanted, optional: yes}
    you may assign ~'s combat damage divided as you choose among defending player and/or any number of creatures they control: {assigns_freely: self}
    if ~ is unblocked, you may have it assign its combat damage to a creature defending player controls: {assigns_to_any_creature: self}

- phrase: rule
  reads:
    creatures with <walk> can be blocked as though they didn't have <walk2>: {ignores_landwalk: $walk}
    <player_test> can't block with more than <fixed> creature(s):
      cant:
        blocks: [creature, {controller: $player_test}]
        provided: {number: {count: {each: being_declared, of: {controller_of: {that: object}}}}, is: {not: {at_most: $fixed}}}
    <group> can't block unless their controller pays {X} for each blocking creature they control:
      {attack_tax: [{mana: "{1}", times: X}], for: {blocks: {is: $group}}}
    the attacking player chooses how each creature blocks each combat: {directs_blocks: creature, who: active_player}

- phrase: clause
  reads:
    <rule> this combat: {effect: $rule, until: end_of_combat}
    you choose which creatures block <duration> and how those creatures block: {effect: {directs_blocks: creature, who: you}, until: $duration}
    <group> block this turn if able, and you choose how those creatures block:
      [{effect: {must: {blocks: {is: $group}}}, until: end_of_turn}, {effect: {directs_blocks: {is: $group}, who: you}, until: end_of_turn}]
    <target> blocks <target2> <duration> if able:
      - {note: {+: $target, as: blocker}}
      - {note: {+: $target2, as: attacker}}
      - {effect: {must: {blocks_creature: {is: {that: blocker}}, other: {is: {that: attacker}}}}, until: $duration}
    all <filter> able to block that creature this turn do so:
      {effect: {must: {blocks_creature: $filter, other: {is: {ref: that, noun: creature}}}}, until: end_of_turn}
    you may have <group> assign their combat damage this turn as though they weren't blocked:
      {may: [{effect: {assigns_past_blockers: {is: $group}}, until: end_of_turn}]}

- phrase: predicate
  reads:
    assign(s) (its|their) combat damage this turn as though (it|they) weren't blocked: {effect: {assigns_past_blockers: {is: SUBJECT}}, until: end_of_turn}
    blocks each attacking creature this turn if able: {effect: {must: {blocks_creature: {is: SUBJECT}, other: attacking}}, until: end_of_turn}
    attacks or blocks <duration> if able: [{effect: {must: {attacks: {is: SUBJECT}}}, until: $duration}, {effect: {must: {blocks: {is: SUBJECT}}}, until: $duration}]

- {rewrite: '\ball "bands with other" abilities', to: bands with other anything}

- phrase: keyword
  reads:
    trample over planeswalkers: trample over planeswalkers
    bands with other <filter>: {bands with other: $filter}
    bands with other anything: {bands with other: anything}

- phrase: static
  reads:
    <known> can't be blocked as long as defending player controls the most creatures or is tied for the most:
      cant:
        blocked_by: {is: $known}
        other: anything
        provided:
          number: {count: {each: creature, of: {controller_of: {that: other}}}}
          is: {at_least: {greatest: {count: {each: creature, of: {that: candidate}}}, among: {each: player}}}

- phrase: known
  reads:
    the blocking creature: {ref: that, noun: creature}
