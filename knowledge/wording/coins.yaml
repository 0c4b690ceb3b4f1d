# Coin flips (705).
- version: 2

# Only later words show that a flip is not called.
- {rewrite: '\b([Ff]lips? \w+ coins?)(?=.*\b(?:comes?|came) up (?:heads|tails))', to: '\1 without calling'}

- phrase: uncalled
  reads:
    without calling: yes

- phrase: deed
  reads:
    flip(s) <how_many> coin(s) <uncalled>?: {flip_coins: $how_many, uncalled: $uncalled}

- phrase: action
  reads:
    flip(s) a coin <uncalled>? for each <filter>: {for_each: {each: $filter}, do: [{flip_coins: 1, uncalled: $uncalled}]}
    flip(s) a coin until you lose a flip: {flip_until_loss: any}
    flip a coin until you lose a flip or choose to stop flipping: {flip_until_loss: any, may_stop: yes}

- phrase: flips
  reads:
    flip(s) you (win|won) (this way)?: {flips: won, among: {ref: outcome, of: [flip_coins, flip_until_loss]}}
    flip(s) you (lose|lost): {flips: lost, among: {ref: outcome, of: [flip_coins, flip_until_loss]}}
    coin(s) that (comes|came) up <coin_side>: {flips: $coin_side, among: {ref: outcome, of: flip_coins}}

- {word: coin_side, matches: heads|tails}

- phrase: counted
  reads:
    <flips>: $flips

- phrase: flip_result
  reads:
    (you|they) win the flip: {number: {flips: won, among: {ref: outcome, of: flip_coins}}, is: {at_least: 1}}
    (you|they) lose the flip: {number: {flips: lost, among: {ref: outcome, of: flip_coins}}, is: {at_least: 1}}
    it comes up <coin_side>: {number: {flips: $coin_side, among: {ref: outcome, of: flip_coins}}, is: {at_least: 1}}

- phrase: fact
  reads:
    <flip_result>: $flip_result
    both coins come up <coin_side>: {number: {flips: $coin_side, among: {ref: outcome, of: flip_coins}}, is: {equals: 2}}
    you won <fixed> flips this way: {number: {flips: won, among: {ref: outcome, of: flip_coins}}, is: {equals: $fixed}}

- phrase: qualifier
  reads:
    whose coin comes up <coin_side>: {answered: $coin_side, among: {ref: outcome, of: flip_coins}}

- phrase: which_players
  reads:
    whose coin comes up <coin_side>: {answered: $coin_side, among: {ref: outcome, of: flip_coins}}

- phrase: effect
  reads:
    for each <flips>, <clauses>: {repeat: $flips, do: [$clauses], at_once: yes}
    when <flip_result>, <effect>: {if: $flip_result, then: [{trigger: [$effect]}]}

# What hangs on a flip happens when and as often as the flip does.
- phrase: flip_stakes
  reads:
    if you win the flip, <effect> (. if you lose the flip, <effect2>)?: {flip_coin: [$effect], else: $effect2}
    if you lose the flip, <effect>: {flip_coin: [], else: [$effect]}

- phrase: passage
  reads:
    if <flip_result>, <effect>. if <flip_result2>, <effect2>: [{if: $flip_result, then: [$effect]}, {if: $flip_result2, then: [$effect2]}]
    for each <filter>, flip a coin. <flip_stakes>: {for_each: {each: $filter}, do: [$flip_stakes]}
    flip a coin <later>. <flip_stakes>: {effect: {whenever: $later, do: [$flip_stakes]}, once: yes}
    if <condition>, flip a coin. <flip_stakes>: {if: $condition, then: [$flip_stakes]}
    flip a coin for each opponent you have. for each flip you win, <clauses>. for each flip you lose, <clauses2>:
      - {for_each: {each: opponent}, do: [{flip_coins: 1}]}
      - {repeat: {flips: won, among: {ref: outcome, of: flip_coins}}, do: [$clauses], at_once: yes}
      - {for_each: {each: [opponent, {answered: lost, among: {ref: outcome, of: flip_coins}}]}, do: [$clauses2]}

- phrase: static
  reads:
    if you would flip a coin, instead flip two coins and ignore one: {flips_two: you}
    the first time you flip one or more coins each turn, those coins come up heads and you win those flips: {wins_first_flips: you}
