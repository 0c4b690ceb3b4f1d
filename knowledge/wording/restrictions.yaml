# When a player may not cast, play or activate (101.2, 601.3, 602.5).
- version: 1

- phrase: barred
  reads:
    cast additional spells: {cast: spell, player: WHO}
    activate abilities that aren't mana abilities: {activated: anything, mana_ability: no, player: WHO}
    activate abilities that aren't mana abilities or loyalty abilities: {activated: anything, mana_ability: no, loyalty: no, player: WHO}
    cast <kind> or activate abilities that aren't mana abilities: [{cast: $kind, player: WHO}, {activated: anything, mana_ability: no, player: WHO}]
    cast spells or activate planeswalkers ' loyalty abilities: [{cast: spell, player: WHO}, {activated: planeswalker, loyalty: yes, player: WHO}]
    play land cards from graveyards: {played: anything, player: WHO, from: graveyard}
    play lands or cast spells from your hand: [{played: anything, player: WHO, from: hand}, {cast: spell, player: WHO, from: hand}]
    cast spells that share a color with the spell most recently cast this turn: {cast: {color: {colors_of: latest_spell}}, player: WHO}
    cast spells with the same name as (a|an) <filter>: {cast: {named: {names_of: {each: $filter}}}, player: WHO}
    play <kind> with the same name as (a|an) <filter>: {played: [$kind, {named: {names_of: {each: $filter}}}], player: WHO}

- phrase: player_test
  reads:
    players dealt damage this way: {is: {those: {ref: outcome, of: damage}, which: player}}

- phrase: clause
  reads:
    <player_test> can't <barred> <duration>: {effect: {cant: {fill: $barred, WHO: $player_test}}, until: $duration}
    each opponent can't cast <kind> during that player's next turn:
      {for_each: {each: opponent}, do: [{effect: {cant: {cast: $kind, player: {is: {that: each}}}}, until: {next_turn_of: {that: each}}}]}
    <duration>, <one_player> can't <barred>, and that player can't <barred2>:
      {subject: $one_player, does: {effect: {cant: {fill: [$barred, $barred2], WHO: {is: SUBJECT}}}, until: $duration}}
    <one_player> can't <barred> this turn if <condition> and can't <barred2> this turn if <condition2>:
      subject: $one_player
      does:
        - {if: $condition, then: [{effect: {cant: {fill: $barred, WHO: {is: SUBJECT}}}, until: end_of_turn}]}
        - {if: $condition2, then: [{effect: {cant: {fill: $barred2, WHO: {is: SUBJECT}}}, until: end_of_turn}]}

- phrase: one_player
  reads:
    target player who was dealt combat damage by ~ this turn: {target: [player, {such_that: {happened: {deals_damage: self, to: {is: {that: candidate}}, combat: yes}}}]}

- phrase: static
  reads:
    as long as <condition>, <rule> <time>: {+: $rule, while: [$condition, $time]}
    you can't cast ~ if <condition>: {cast_only: [{if: {not: $condition}}], from: stack}
    you can't play lands if ~ was cast this turn: {cant: {played: anything, player: you}, while: {happened: {cast: self}}}

- phrase: grant
  reads:
    (its|their) activated abilities with {T} in their costs can't be activated: {cant: {activated: {is: SUBJECT}, provided: {activation_costs: tap}}}
    can't attack, block, or crew vehicles: {cant: [{attacks: {is: SUBJECT}}, {blocks: {is: SUBJECT}}, {crews: {is: SUBJECT}, other: anything}]}

- phrase: time
  reads:
    during each opponent's <step>: [{turn_of: opponent}, {during: $step}]
    during an opponent's turn after their upkeep step: [{turn_of: opponent}, {not: {during: [untap, upkeep]}}]
    during an opponent's turn, before attackers are declared: [{turn_of: opponent}, {during: [upkeep, draw, main, combat]}, first_combat]
    during combat on your turn before blockers are declared: [{turn_of: you}, {during: [combat, attackers]}]
    before blockers are declared: [{during: [upkeep, draw, main, combat, attackers]}, first_combat]
    before the end of combat step: [{during: [upkeep, draw, main, combat, attackers, blockers, damage]}, first_combat]
    before combat: [{during: [upkeep, draw, main]}, first_combat]
    after combat: {during: [main 2, end, cleanup]}

- phrase: event
  reads:
    <player_test> activate(s) (an artifact's ability) without {T} in its activation cost: {activated: [artifact, permanent], player: $player_test, provided: {not: {activation_costs: tap}}}
    <player_test> activate(s) an ability of <one> without {T} in its activation cost: {activated: $one, player: $player_test, provided: {not: {activation_costs: tap}}}

- phrase: static
  reads:
    <known> <grants>. its activated abilities can't be activated unless they're mana abilities: {subject: $known, does: [$grants, {cant: {activated: {is: SUBJECT}, mana_ability: no}}]}

- phrase: static
  reads:
    you can't cast ~ during your first, second, or third turns of the game: {cast_only: [{if: {not: {early_turn: 3}}}], from: stack}

- phrase: fact
  reads:
    <its> power is even: {number: {power: $its}, is: even}
    <its> power is odd: {number: {power: $its}, is: {not: even}}
    you've played a land or cast a spell this turn from anywhere other than your hand:
      any: [{happened: {cast: [spell, {not: {cast_from: hand}}], player: you}}, {happened: {played: {not: {entered_from: hand}}, player: you}}]

- phrase: qualifier
  reads:
    that fought this turn: {such_that: {happened: {fights: {is: {that: candidate}}}}}
