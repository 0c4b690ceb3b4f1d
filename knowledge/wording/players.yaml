# Which players an effect is about, in what order they act, and their life totals.
- version: 2

- phrase: which_players
  reads:
    who <standing>: {such_that: {fill: $standing, WHO: {that: candidate}}}
    with <how_much> life: {such_that: {number: {life: {that: candidate}}, is: $how_much}}
    with <how_much> <counter_kind> counters: {such_that: {number: {counters: $counter_kind, of: {that: candidate}}, is: $how_much}}
    whose life total is <comparison>: {such_that: {number: {life: {that: candidate}}, is: $comparison}}
    who (searches|searched) (a|their) library this way: has_searched
    being attacked: attacked
    you're attacking: [attacked, {such_that: {turn_of: you}}]
    you attacked (this turn)?: {such_that: {happened: {attacks: [creature, {controller: you}], to: {is: {that: candidate}}}}}
    ~ attacked this turn: {such_that: {happened: {attacks: self, to: {is: {that: candidate}}}}}

- phrase: some_players
  reads:
    opponent(s) <which_players>: [opponent, $which_players]
    player(s) <which_players>: [player, $which_players]

- phrase: filter
  reads:
    <some_players>: $some_players

- phrase: player
  reads:
    each <some_players>: {each: $some_players}

- phrase: one_player
  reads:
    the (player|opponent) to your <side>: {neighbor: you, side: $side}
    the player to their <side>: {neighbor: {ref: player}, side: $side}

- {word: side, matches: left|right}

- phrase: standing
  reads:
    controls fewer <filter> than you do?: {number: {count: {each: $filter, of: WHO}}, is: {at_most: {minus: [{count: {each: $filter, of: you}}, 1]}}}
    controls the most <filter>: {number: {count: {each: $filter, of: WHO}}, is: {equals: {greatest: {count: {each: $filter, of: {that: candidate}}}, among: {each: player}}}}
    controls the fewest <filter>: {number: {count: {each: $filter, of: WHO}}, is: {equals: {least: {count: {each: $filter, of: {that: candidate}}}, among: {each: player}}}}
    has less life than you do?: {number: {life: WHO}, is: {at_most: {minus: [{life: you}, 1]}}}
    has more cards in their hand than you: {number: {count: {each: card, in: hand, of: WHO}}, is: {at_least: {plus: [{count: {each: card, in: hand, of: you}}, 1]}}}
    (has|have) at least <fixed> life more than (your|their) starting life total: {number: {life: WHO}, is: {at_least: {plus: [starting_life, $fixed]}}}
    had <how_much> <filter> enter under their control this turn: {number: {occurrences: {enters: $filter, player: {is: WHO}}}, is: $how_much}
    (is|are|'re) not the monarch: {not: {check: WHO, is: monarch}}
    was dealt combat damage this turn: {happened: {dealt_damage: {is: WHO}, combat: yes}}
    (was|were) attacked this turn by (a|an) <kind> you controlled: {happened: {attacks: [$kind, {controller: you}], to: {is: WHO}}}
    own(s) <how_much> exiled cards with <counter_kind> counters on them: {number: {count: {each: [card, {has_counter: $counter_kind}], in: exile, of: WHO}}, is: $how_much}
    controls one or more of <several>: {check: $several, is: [{in: battlefield}, {controller: {is: {that: candidate}}}]}
    <deed_this_way>: $deed_this_way
    didn't <deed_this_way>: {not: $deed_this_way}

- phrase: deed_this_way
  reads:
    (draw|drew) a card this way: {check: {owner_of: {ref: outcome, of: draw}}, is: {is: WHO}}
    (discard|discarded) (a|an) <kind> this way: {check: {ref: outcome, of: discard}, is: [$kind, {owner: {is: WHO}}]}
    (sacrifice|sacrificed) (a|an) <kind> this way: {check: {ref: outcome, of: sacrifice}, is: [$kind, {controller: {is: WHO}}]}
    controlled (a|an) <kind> <done> this way: {check: {ref: outcome, of: $done}, is: [$kind, {controller: {is: WHO}}]}

- phrase: counted
  reads:
    player(s) who (has|have) lost the game: players_out

- phrase: fact
  reads:
    <how_much> players have lost the game: {number: players_out, is: $how_much}
    an opponent's life total is <comparison>: {exists: {each: [opponent, {such_that: {number: {life: {that: candidate}}, is: $comparison}}]}}
    a player's life total is <comparison>: {exists: {each: [player, {such_that: {number: {life: {that: candidate}}, is: $comparison}}]}}
    your life total is at least <fixed> greater than <amount>: {number: {life: you}, is: {at_least: {plus: [$amount, $fixed]}}}
    each opponent <standing>: {not: {exists: {each: [opponent, {not: {such_that: {fill: $standing, WHO: {that: candidate}}}}]}}}

- phrase: measure
  reads:
    (your|their) starting life total: starting_life
    the lowest life total among all players: {least: {life: {that: candidate}}, among: {each: player}}
    <one_player>'s life total as the turn began: {life_as_turn_began: $one_player}

# A whole number is less than half of another if it is less than that half rounded up.
- phrase: comparison
  reads:
    less than half (your|their) starting life total: {at_most: {minus: [{half: starting_life, round: up}, 1]}}
    less than or equal to half (your|their) starting life total: {at_most: {half: starting_life, round: down}}

- phrase: clause
  reads:
    your life total becomes equal to <amount>: {set_life: $amount}
    you may have your life total become <amount>: {may: [{set_life: $amount}]}
    you may have two target players exchange life totals: {subject: {target: player, count: 2}, does: {may: [{exchange_life: SUBJECT}]}}
    the game is a draw: draw_game

- phrase: clause
  prefer: yes
  reads:
    each player's life total becomes the number of <filter> they control: {set_life: {count: {each: $filter, of: actor}}, by: {each: player}}
    # All the players take each step together.
    each player exiles all <kind> from their graveyard, then sacrifices all <filter> they control, then puts all cards they exiled this way onto the battlefield:
      - {exile: {each: $kind, in: graveyard, of: actor}, by: {each: player}}
      - {sacrifice: {each: $filter, of: actor}, by: {each: player}}
      - {move: {ref: outcome, of: exile}, to: battlefield, under: owner}

- phrase: action
  reads:
    double your life total: {set_life: {times: [2, {life: you}]}}
    exchange your life total with ~'s <power_or_toughness>: {exchange_life_with: $power_or_toughness, of: self}
    exchange <one_player>'s life total with ~'s <power_or_toughness>: {exchange_life_with: $power_or_toughness, of: self, by: $one_player}
    redistribute any number of players ' life totals: redistribute_life

- {word: power_or_toughness, matches: power|toughness}

- phrase: passage
  reads:
    count <amount>. your life total becomes that number: {set_life: $amount}

# Players who act one after another.
- phrase: in_turn
  reads:
    starting with you, each player: {starting_with: you, among: {each: player}}
    starting with the next opponent in turn order, each player: {starting_with: {neighbor: you, side: left}, among: {each: player}}
    starting with the next opponent in turn order, each opponent: {starting_with: you, among: {each: opponent}}

- phrase: any_one
  reads:
    any player: {each: player}
    any opponent: {each: opponent}

- phrase: have
  reads:
    have: yes

- phrase: effect
  reads:
    <in_turn> <acts>: {for_each: $in_turn, do: [{player: {that: each}, does: $acts}]}
    <in_turn> may <optional>: {for_each: $in_turn, do: [{player: {that: each}, does: $optional}]}
    <any_one> may !<have> <optional>: {player: $any_one, does: {+: $optional, anyone: each}}
    <any_one> may have (~|it) deal <fixed> damage to them: {may: [{damage: $fixed, to: actor, from: self}], anyone: each, by: $any_one}

- phrase: sentence
  reads:
    if no (one|player) does, <effect>: {if_not_done: $effect}
    then? <clause>, then each player who does <acts>: [$clause, {if_done: {player: {ref: player}, does: $acts}}]
    <clause>, then each opponent who didn't <acts>:
      [$clause, {if_not_done: {if: {check: {ref: player}, is: opponent}, then: [{player: {ref: player}, does: $acts}]}}]

- phrase: player
  reads:
    you and each <some_players>: [you, {each: $some_players}]

- phrase: rule
  reads:
    players can't lose the game or win the game: {cant: [{loses_game: player}, {wins_game: player}]}

- phrase: static
  reads:
    as long as <condition>, you don't lose the game for having 0 or less life: {survives_no_life: you, while: $condition}
    you have no maximum hand size and don't lose the game for having 0 or less life: [{hand_size: unlimited, who: you}, {survives_no_life: you}]

- phrase: action
  reads:
    investigate once <per>: {investigate: $per}

- phrase: which_players
  reads:
    on your team: you

- phrase: rule
  reads:
    you can't lose the game and opponents can't win the game: {cant: [{loses_game: you}, {wins_game: opponent}]}
