# Life totals, extra turns and phases, and control of a player.
- version: 2

- form: clause
  prints:
    take an extra turn after this one. At the beginning of that turn's end step, <steps a>:
      {extra_turn_for: you, then: {effect: {whenever: {step: end}, do: $a}, until: end_of_turn, once: yes}}
    take an extra turn after this one. During that turn, <static r>: {extra_turn_for: you, then: {effect: $r, until: end_of_turn}}
    take an extra turn after this one. During that turn, <static r>. At the beginning of that turn's end step, <steps a>:
      {extra_turn_for: you, then: [{effect: $r, until: end_of_turn}, {effect: {whenever: {step: end}, do: $a}, until: end_of_turn, once: yes}]}
    you control <player p> during that player's next turn[<yes e>. After that turn, that player takes an extra turn]:
      {effect: {controls_player: $p, then_extra_turn: $e}, until: {next_turn_of: $p}}
    <^player p> skip* all combat phases of their next turn: {effect: {skips: combat, who: {is: $p}}, until: {next_turn_of: $p}}
    after the second main phase this turn, there's an additional combat phase followed by an additional main phase[. At the beginning of that combat, <steps a>]:
      {after_second_main: [combat, main 2], then: $a}
    you get <count n> additional upkeep step<s> after this phase: {if: {turn_of: you}, then: {repeat: $n, do: {extra_phases: [upkeep]}}}
    you get an additional upkeep step after this step: {if: {turn_of: you}, then: {extra_step: upkeep}}
    exchange <whose p> life total with <its t> <text k>: {exchange_life_with: $k, of: $t, by: $p}
    exchange your life total with <its t> <text k>: {exchange_life_with: $k, of: $t}
    each player's life total becomes the number of <filters f> they control: {set_life: {count: {each: $f, of: actor}}, by: {each: player}}
    you may have your life total become <amount n>: {may: {set_life: $n}}
    you may have <player p> exchange life totals: {may: {exchange_life: $p}}

- form: action
  prints:
    choose* a player at random[<yes k>]: {pick: player, at_random: yes, keep: $k}

- form: rule
  prints:
    you control your opponents while they're searching their libraries: {controls_searchers: opponent}
    if you would begin your turn, you may skip that turn instead. If you do, <steps a>: {may_skip: turn, then: $a}
    if you would begin your <text s> step, you may skip that step instead. If you do, <steps a>: {may_skip: $s, then: $a}

- form: thing
  prints:
    <someone>the player to <whose p> <text s>: {neighbor: $p, side: $s}

- form: amount
  prints:
    your starting life total: starting_life
    <whose p> life total as the turn began: {life_as_turn_began: $p}

- form: qualifier
  prints:
    who searched a library this way: has_searched
    being attacked: attacked

- form: standing
  prints:
    have* the most life: {number: {life: $it}, is: {equals: {greatest: {life: $_}, among: {each: player}}}}
    have* the most life among your opponents: {number: {life: $it}, is: {equals: {greatest: {life: $_}, among: {each: opponent}}}}
    have* the least life: {number: {life: $it}, is: {equals: {least: {life: $_}, among: {each: player}}}}
    (was|were) the monarch as the turn began: {check: $it, is: monarch_as_turn_began}
    have* less life than you: {number: {life: $it}, is: {at_most: {minus: [{life: you}, 1]}}}
    have* at least <digits n> life more than <their> starting life total: {number: {life: $it}, is: {at_least: {plus: [starting_life, $n]}}}
    control* the most <filters f>: {number: {count: {each: $f, of: $it}}, is: {equals: {greatest: {count: {each: $f, of: $_}}, among: {each: player}}}}
    control* the fewest <filters f>: {number: {count: {each: $f, of: $it}}, is: {equals: {least: {count: {each: $f, of: $_}}, among: {each: player}}}}
    control* fewer <filters f> than you: {number: {count: {each: $f, of: $it}}, is: {at_most: {minus: [{count: {each: $f, of: you}}, 1]}}}
    (was|were) attacked this turn by <one f>: {happened: {attacks: $f, to: $it}}

- form: cost
  prints:
    waterbend <verbatim m>: {mana: $m, waterbend: yes}
    reveal the player you chose: {require: {exists: chosen}}

- form: action
  prints:
    waterbend* <verbatim m>: {mana: $m, waterbend: yes}
    reselect* the targets of <things t> at random, from among <things a>: {retarget: $t, to: $a}
    airbend* <all t>: {airbend: $t}
    exile* <all t> until an opponent becomes the monarch: {exile_until_crowning: $t}

- form: clause
  prints:
    you can't become the monarch this turn: {effect: {cant: {becomes_monarch: you}}, until: end_of_turn}

- form: whole
  prints:
    if <this> is your commander, choose a color before the game begins. <this> is the chosen color: {pregame_color: yes, from: $_}
    the monarch controls enchanted creature: {affects: enchanted, with: {control: {each: [player, monarch]}}, while: {exists: {each: [player, monarch]}}}
    enchanted creature doesn't untap during its controller's untap step unless that player is the monarch:
      {cant: {becomes_untapped: [enchanted, {not: {controller: monarch}}], in_untap_step: yes}}

- form: keyword_wording
  prints:
    devour <filter f> <digits n>: {devour: $n, of: $f}
