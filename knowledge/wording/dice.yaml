# Rolling dice, and their results (706).
- version: 1

- phrase: dice
  reads:
    <die>: $die
    six-sided dice: 6
    four-sided (die|dice): 4
    20-sided (die|dice): 20

- phrase: rolling
  reads:
    roll(s) (a|an) <dice>: {roll: $dice}
    roll(s) <number> <dice>: {roll: $dice, count: $number}

- phrase: action
  reads:
    <rolling>: $rolling
    <rolling> and add <amount>: {+: $rolling, plus: $amount}
    <rolling> and subtract <amount>: {+: $rolling, plus: {minus: [0, $amount]}}
    roll(s) two <dice> and ignore the lower roll: {roll: $dice, count: 2, highest: yes}
    roll(s) a <dice> <per> and ignore all but the highest roll: {roll: $dice, count: $per, highest: yes}
    <rolling> and choose one result: [$rolling, {pick_result: {ref: outcome, of: roll}}]

# What stands before the bar of a row. A range with a hyphen is one word, so it is given a dash first.
- {rewrite: '\b(\d+)-(\d+) \|', to: '\1—\2 |'}
- phrase: table_row
  reads:
    <row_range>: {rolled: {ref: outcome, of: roll}, is: $row_range}

- phrase: row_range
  reads:
    <digits>: {equals: $digits}
    <digits> — <digits2>: [{at_least: $digits}, {at_most: $digits2}]
    <digits> +: {at_least: $digits}
    <digits> or less: {at_most: $digits}

# In a trigger on rolling, the result is that of the event.
- {rewrite: '^(Whenever you roll (?:(?![Rr]oll ).)*)\bthe result\b', to: '\1the roll'}
- {rewrite: '^(Whenever you roll a [^,]*, put) that many ([^ ]+ counters on ~)', to: '\1 a number of \2 equal to the roll'}

- phrase: measure
  reads:
    the roll: {that: amount}
    the total of those results: {ref: outcome, of: roll}
    that result: {ref: outcome, of: pick_result}
    the other result: {minus: [{ref: outcome, of: roll}, {ref: outcome, of: pick_result}]}

- phrase: some_results
  reads:
    even result(s): {results: {ref: outcome, of: roll}, which: even}
    odd result(s): {results: {ref: outcome, of: roll}, which: {not: even}}
    result(s) of <digits>: {results: {ref: outcome, of: roll}, which: {equals: $digits}}

- phrase: counted
  reads:
    <some_results>: {count: $some_results}

- phrase: effect
  reads:
    for each <some_results>, <clauses>: {for_each: $some_results, do: [$clauses]}
    for each different result, create (a|an) <token>: {create: $token, count: {different_results: {ref: outcome, of: roll}}}

- phrase: comparison
  reads:
    <number> or higher: {at_least: $number}

- phrase: fact
  reads:
    you rolled <digits> exactly <fixed> times: {number: {count: {results: {ref: outcome, of: roll}, which: {equals: $digits}}}, is: {equals: $fixed}}
    you rolled doubles: {number: {different_results: {ref: outcome, of: roll}}, is: {equals: 1}}

- phrase: standing
  reads:
    (has|have|'ve)? rolled <how_much> (die|dice) this turn: {number: {occurrences: {rolls: {is: WHO}}}, is: $how_much}
    (has|have|'ve)? rolled a <digits> this turn: {happened: {rolls: {is: WHO}, amount: {equals: $digits}}}

- phrase: doing
  reads:
    roll(s) one or more dice: {rolls: [one_or_more, WHO]}
    roll(s) a <digits> or <digits2>: {rolls: WHO, amount: {any: [{equals: $digits}, {equals: $digits2}]}}
    roll(s) a natural <digits>: {rolls: WHO, natural: {equals: $digits}}
    roll(s) a die's highest natural result: {rolls: WHO, provided: highest_natural}
    roll(s) (your|their) <ordinal> die each turn: {rolls: WHO, nth: {equals: $ordinal}}

- phrase: static
  reads:
    if you would roll one or more dice, instead roll that many dice plus one and ignore the lowest roll: {rolls_one_more: you}
    after you roll a die, you may <toll>. if you do, increase or decrease the result by 1: {shifts_roll: [$toll]}
    after you roll a die, you may <toll>. if you do, increase or decrease the result by 1. do this only once each turn: {shifts_roll: [$toll], once_a_turn: yes}
    if you would roll one or more planar dice, instead roll that many planar dice plus one and ignore one: {no_game_effect: Planechase}

- phrase: passage
  reads:
    choose any number of <filter>. they block this turn if able:
      [{note: {choose: $filter, count: any}, as: called}, {effect: {must: {blocks: {is: {that: called}}}}, until: end_of_turn}]
