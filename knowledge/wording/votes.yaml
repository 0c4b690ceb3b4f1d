# Votes, villainous choices, and words or numbers that each player chooses.
- version: 2

- {word: option_word, matches: '(?!(a|an|the|each|for|that|those|no|of|one|or|and|most|more)$)[a-z]+'}

- phrase: option
  reads:
    <color>: $color
    <option_word>: $option_word
    <capitalized> <name_part>*: {join: [$capitalized, $name_part], with: " "}

- phrase: options
  reads:
    <option> ,? or <option2>: [$option, $option2]
    <option>, <options>: [$option, $options]

- phrase: votable
  reads:
    <options>: {vote: $options}
    another player: {vote_among: {each: [player, {not: {is: actor}}]}}
    (a|an) <filter>: {vote_among: {each: $filter}}
    up to one <filter>: {vote_among: {each: $filter}, up_to: yes}

- phrase: effect
  reads:
    starting with you, each player votes for <votable>: $votable
    each player secretly votes for <votable>, then those votes are revealed: $votable
    for each <votes>, <clauses>: {repeat: $votes, do: [$clauses], at_once: yes}
    <player> faces <villainy>: {for_each: $player, do: [{villainous: {that: each}, either: $villainy}]}
    <one_player> faces <villainy> !<any_text>: {villainous: $one_player, either: $villainy}

- phrase: villainy
  reads:
    a villainous choice — <clauses>, or <clauses2>: [{do: [$clauses]}, {do: [$clauses2]}]

- prefer: <one_player> faces <villainy> !<any_text>
  in: effect
  to: <player> faces <villainy>

- phrase: votes
  reads:
    <option> vote(s): {votes_for: $option, among: {ref: outcome, of: vote}}
    vote(s) you received: {votes_for: you, among: {ref: outcome, of: vote_among}}
    vote(s) they received: {votes_for: {ref: player}, among: {ref: outcome, of: vote_among}}

- phrase: counted
  reads:
    <votes>: $votes

- phrase: fact
  reads:
    <option> gets more votes: [{check: {most_voted: {ref: outcome, of: vote}}, is: {one_among: [$option]}}, {number: {count: {most_voted: {ref: outcome, of: vote}}}, is: {equals: 1}}]
    <option> gets more votes or the vote is tied: {check: {most_voted: {ref: outcome, of: vote}}, is: {one_among: [$option]}}
    no <kind> got votes: {not: {exists: {voted_for: {ref: outcome, of: vote_among}}}}

- phrase: several
  reads:
    each <noun> with the most votes or tied for most votes: {most_voted: {ref: outcome, of: vote_among}}

- phrase: standing
  reads:
    received no votes: {number: {votes_for: WHO, among: {ref: outcome, of: vote_among}}, is: {equals: 0}}
    chose <option_word>: {check: WHO, is: {answered: $option_word, among: {ref: outcome, of: choose_word}}}

- phrase: which_players
  reads:
    who voted for a choice you voted for: {voted_like: you, among: {that: other}}
    who voted for a choice you didn't vote for: {voted_unlike: you, among: {that: other}}
    who chose <option_word>: {answered: $option_word, among: {ref: outcome, of: choose_word}}

- prefer: who chose <option_word>
  in: which_players
  to: who <standing>

- phrase: event
  reads:
    players finish voting: {voting_ends: anything}

- phrase: static
  reads:
    while voting, you may vote an additional time: {extra_vote: you, optional: yes}
    while voting, you get an additional vote: {extra_vote: you}
    if <player_test> would face a villainous choice, they face that choice an additional time: {faces_again: $player_test}

- phrase: rule
  reads:
    you choose how <player_test> votes: {directs_votes: $player_test}

- phrase: each_one
  reads:
    each player: {each: player}
    each opponent: {each: opponent}

- phrase: clause
  reads:
    <each_one> chooses !<description> <options>: {choose_word: $options, by: $each_one}
    <each_one> secretly chooses <options>, then the choices are revealed: {choose_word: $options, by: $each_one}
    for each player, choose friend or foe: {for_each: {each: player}, do: [{choose_word: [friend, foe]}]}
    starting with you, each player may pay any amount of mana:
      {for_each: {starting_with: you, among: {each: player}}, do: [{contribute: yes, by: {that: each}}]}
    each player may pay any amount of mana: {contribute: yes, by: {each: player}}

- phrase: player
  reads:
    each friend: {each: [player, {answered: friend, among: {ref: outcome, of: choose_word}}]}
    each foe: {each: [player, {answered: foe, among: {ref: outcome, of: choose_word}}]}

- phrase: measure
  reads:
    the total amount of mana paid this way: {total_of_answers: {ref: outcome, of: contribute}}
    the amount of mana they paid this way: {answer_of: {ref: player}, among: {ref: outcome, of: contribute}}
