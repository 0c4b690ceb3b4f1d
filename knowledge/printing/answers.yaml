# Votes, coins, piles, and players who act in turn.
- version: 2

- form: clause
  prints:
    each player votes for <option o or>: {vote: $o}
    each player votes for <votable v>: {vote_among: $_, +: $v}
    for each <singly n>, <steps a>: {repeat: $n, do: $a, at_once: yes}
    "for each <rounds p>, that player faces a villainous choice — <steps a>, or <steps b>": {for_each: $p, do: {villainous: {that: each}, either: [{do: $a}, {do: $b}]}}
    "<^player p> face* a villainous choice — <steps a>, or <steps b>": {villainous: $p, either: [{do: $a}, {do: $b}]}
    <^actor p> may <bare><actions a>[. If any of them does, <steps t>][. If no one does, <steps e>]: {may: $a, by: $p, anyone: each, then: $t, else: $e}
    <^actor p> may <bare><actions c>[. If any of them does, <steps t>][. If no one does, <steps e>]: {pay: $c, by: $p, anyone: each, then: $t, else: $e}
    until one does, <^actor p> may <bare><actions a>[. If one does, <steps t>][. If no one does, <steps e>]: {may: $a, by: $p, anyone: first, then: $t, else: $e}
    starting with you, each player may pay any amount of mana: {for_each: {starting_with: you, among: {each: player}}, do: {contribute: yes, by: {that: each}}}
    starting with you, <^actor p> may <bare><actions a>: {for_each: {starting_with: you, among: $p}, do: {may: $a, by: {that: each}}}
    starting with <player f>, for each <rounds p>, <steps a>: {for_each: {starting_with: $f, among: $p}, do: $a}

- form: action
  prints:
    choose* <option o or>: {choose_word: $o}
    choose* a number from <digits m> to <digits n>[<yes r> at random]: {name_number: $m, up_to: $n, at_random: $r}
    choose* a number[<yes r> at random]: {name_number: 0, at_random: $r}
    may pay any amount of mana: contribute
    flip* <count_each n> coin<s>[<yes u> without calling]<per n>: {flip_coins: $n, uncalled: $u}
    flip* a coin until <they> lose* a flip[<yes s> or choose to stop flipping]: {flip_until_loss: any, may_stop: $s}
    separate* <all t> into two piles: {separate: $t}
    separate* <all t> into <words n> piles: {separate: $t, piles: $n}
    choose* one of those piles[<yes r> at random]: {choose_pile: $_, at_random: $r}

- form: option
  prints:
    <color c>: $c
    <word o>: $o

- form: votable
  prints:
    another player: {vote_among: {each: [player, {not: {is: actor}}]}}
    up to one <filter f>: {vote_among: {each: $f}, up_to: yes}
    <one f>: {vote_among: {each: $f}}
    <one f> in your graveyard: {vote_among: {each: $f, in: graveyard, of: you}}

- form: singly
  prints:
    vote that you received: {votes_for: you, among: $_}
    <option o> vote: {votes_for: $o, among: $_}
    flip you win: {flips: won, among: $_}
    flip you lose: {flips: lost, among: $_}
    coin that comes up <text s>: {flips: $s, among: $_}

- form: counted
  prints:
    (vote|votes) that you received: {votes_for: you, among: $_}
    (vote|votes) that they received: {votes_for: actor, among: $_}
    (vote|votes) for it: {votes_for: {that: $_}, among: $_}
    (vote|votes) for that player or that permanent's controller: {votes_for: {controller_of: {that: candidate}}, among: $_}
    <option o> (vote|votes): {votes_for: $o, among: $_}
    (flip|flips) you won: {flips: won, among: $_}
    (flip|flips) you lost: {flips: lost, among: $_}
    (flip|flips): {flips: all, among: $_}
    (coin|coins) that came up <text s>: {flips: $s, among: $_}
    (player who has|players who have) lost the game: players_out

- form: fact
  prints:
    they win the flip<anothers_flip t>: {number: {flips: won, among: $t}, is: {at_least: 1}}
    they lose the flip<anothers_flip t>: {number: {flips: lost, among: $t}, is: {at_least: 1}}
    you win the flip: {number: {flips: won, among: $_}, is: {at_least: 1}}
    you lose the flip: {number: {flips: lost, among: $_}, is: {at_least: 1}}
    it comes up <text s>: {number: {flips: $s, among: $_}, is: {at_least: 1}}
    <option o> gets more votes: [{check: {most_voted: $_}, is: {one_among: $o}}, {number: {count: {most_voted: $_}}, is: {equals: 1}}]
    <option o> gets more votes or the vote is tied: {check: {most_voted: $_}, is: {one_among: $o}}
    <player p> chose <option o>: {check: $p, is: {answered: $o, among: $_}}
    nothing got votes: {not: {exists: {voted_for: $_}}}

- form: standing
  prints:
    chose a number <comparison c>: {number: {answer_of: $it, among: $_}, is: $c}
    received no votes: {number: {votes_for: $it, among: $_}, is: {equals: 0}}
    chose <option o>: {check: $it, is: {answered: $o, among: $_}}
    drew a card this way: {check: {owner_of: {that: $_}}, is: {is: $it}}
    owned <one f> <done t> this way: {check: $t, is: [$f*, {owner: {is: $it}}]}
    controlled <one f> <done t> this way: {check: $t, is: [$f*, {controller: {is: $it}}]}

- form: qualifier
  prints:
    whose coin comes up heads: {answered: heads, among: $_}
    whose coin comes up tails: {answered: tails, among: $_}
    for whom the flip was lost: {answered: lost, among: $_}
    who voted for a choice you voted for: {voted_like: you, among: $_}
    who voted for a choice you didn't vote for: {voted_unlike: you, among: $_}
    who is a friend: {answered: friend, among: $_}
    who is a foe: {answered: foe, among: $_}
    who chose <option o>: {answered: $o, among: $_}

- form: adjective
  prints:
    goaded: goaded

- form: thing
  prints:
    each one with the most votes or tied for most votes: {most_voted: $_}
    the <option o> votes: {ballots: $o, among: $_}
    the other pile: {other_piles: $_, among: $_}

- form: amount
  prints:
    the highest number chosen: {greatest: {answer_of: {that: candidate}, among: $_}, among: {each: player}}
    the lowest number chosen: {least: {answer_of: {that: candidate}, among: $_}, among: {each: player}}
    the number that <player p> chose: {answer_of: $p, among: $_}
    the total paid or chosen this way: {total_of_answers: $_}

- form: rule
  prints:
    while voting, you may vote an additional time: {extra_vote: you, optional: yes}
    while voting, you get an additional vote: {extra_vote: you}
    you choose how each player votes: {directs_votes: player}
    if <one f> would face a villainous choice, they face that choice an additional time: {faces_again: $f}
    if you would flip a coin, instead flip two coins and ignore one: {flips_two: you}
    the first time you flip one or more coins each turn, those coins come up heads and you win those flips: {wins_first_flips: you}
