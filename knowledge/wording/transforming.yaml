# When permanents transform, flip or are solved, and what else their two faces say.
- version: 1

# Only a card that has two faces can be what is transformed.
- {rewrite: '(exiled with ~, transform) it\b', to: '\1 ~'}
- {rewrite: '(If ~ has dealt [^,.]*, exile) it\b', to: '\1 ~'}
# If it is not exiled, there is nothing to return.
- {rewrite: '(If you win the flip, you may exile ~)\. If you do, (return it to the battlefield transformed)', to: '\1, then \2'}

- phrase: fact
  reads:
    cards with <how_much> different mana values are exiled with ~: {number: {distinct: mana values, among: {exiled_with: self}}, is: $how_much}
    ~ and at least <fixed> other creatures attacked this combat:
      [{this_combat: {attacks: self}}, {this_combat: {declares_attack: player, amount: {at_least: {plus: [$fixed, 1]}}}}]
    <known> has dealt <how_much> damage this turn: {number: {total: {deals_damage: {is: $known}}}, is: $how_much}
    <several> have total power <comparison>: {number: {power: $several}, is: $comparison}
    <fixed> or more <kind> attacked this turn: {number: {different: {attacks: $kind}}, is: {at_least: $fixed}}
    <fixed> or more sources you controlled dealt damage this turn: {number: {different: {deals_damage: {controller: you}}}, is: {at_least: $fixed}}
    <fixed> or more <kind> were put into graveyards from anywhere this turn:
      {number: {occurrences: {moves: $kind, to: graveyard}}, is: {at_least: $fixed}}

- phrase: state
  reads:
    is enchanted by <how_much> auras:
      {such_that: {number: {count: {each: [{subtype: Aura}, {attached_to: {is: {that: candidate}}}]}}, is: $how_much}}

- phrase: qualifier
  reads:
    that each have toughness greater than their power:
      {such_that: {number: {toughness: {that: candidate}}, is: {at_least: {plus: [{power: {that: candidate}}, 1]}}}}

- phrase: kind
  reads:
    <card_type> or double-faced card: [card, {any: [$card_type, double_faced]}]

- phrase: effect
  reads:
    if there are <how_much> <counter_kind> counters on <known>, you may remove those counters and <action>:
      subject: $known
      does:
        if: {number: {counters: $counter_kind, of: SUBJECT}, is: $how_much}
        then: [{may: [{remove_counters: $counter_kind, from: SUBJECT, amount: all}, $action]}]
    exile <known> at end of combat, then return it to the battlefield transformed under your control:
      subject: $known
      does: {effect: {whenever: {step: end of combat}, do: [{exile: SUBJECT, as: away}, {move: {that: away}, to: battlefield, transformed: yes}]}, once: yes}

- phrase: predicate
  reads:
    attacks ~ during its controller's next turn if able:
      {effect: {must: {attacks: {is: SUBJECT}, to: self}}, until: {next_turn_of: {controller_of: SUBJECT}}}

- phrase: player
  reads:
    each player dealt damage this way: {each: [player, {is: {ref: outcome, of: damage}}]}

- phrase: passage
  reads:
    flip a coin. if you lose the flip, <effect>. if you win the flip, <effect2>: {flip_coin: [$effect2], else: [$effect]}

# A trigger ends at a comma, so the list loses its own.
- {rewrite: "(that (?:doesn't )?have first strike), ([a-z ]+), ([a-z ]+), (?:and/)?or ", to: '\1 or \2 or \3 or '}
- phrase: keyword_choice
  reads:
    <keyword_name> or <keyword_name2> or <keyword_name3> or <keyword_name4>:
      {any: [{has: $keyword_name}, {has: $keyword_name2}, {has: $keyword_name3}, {has: $keyword_name4}]}

- phrase: qualifier
  reads:
    that have <keyword_choice>: $keyword_choice
    that doesn't have <keyword_choice>: {not: $keyword_choice}

- phrase: clause
  reads:
    its activated abilities can't be activated for as long as it remains tapped:
      subject: {ref: it}
      does: {effect: {cant: {activated: {is: SUBJECT}}}, until: {no_longer: {check: SUBJECT, is: tapped}}}

- {rewrite: '^(As ~ transforms into ~, attach) it\b', to: '\1 ~'}
