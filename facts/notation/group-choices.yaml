# Votes, coins, piles and other choices whose results later words count or compare.
# The outcome of each instruction here is a list of answers, which the words that take `among` look through.
- version: 1

- words: instruction
  are:
    vote(text*): have each player vote for one of the words $vote
    vote_among(things) up_to?(flag): have each player pick one of $vote_among to vote for
    choose_word(text*): choose one of $choose_word
    name_number(amount) up_to?(amount) at_random?(flag): choose a number from $name_number[ to $up_to]
    contribute: pay any amount of mana
    # No one wins or loses an `uncalled` flip.
    flip_coins(amount) uncalled?(flag): flip $flip_coins coins
    flip_until_loss(amount|any) may_stop?(flag): flip a coin until a flip is lost, at most $flip_until_loss times
    random_new_counter(text*): put a counter on this of a kind, picked at random among $random_new_counter, that it lacks
    separate(things) piles?(number): separate $separate into[ $piles] piles
    choose_pile(things) at_random?(flag): choose one of the piles of $choose_pile[ (at random, $at_random)]
    villainous(things) either(instruction*): have $villainous face a villainous choice of $either

- words: amount
  are:
    votes_for(values) among(things): the number of votes for $votes_for
    flips(won|lost|heads|tails|all) among(things) of?(things): the number of flips[ of $of] that are $flips
    answer_of(things) among(things): the number that $answer_of gave
    total_of_answers(things): the total of the numbers given

- words: things
  are:
    most_voted(things): whatever has the most votes
    voted_for(things): whatever has a vote
    ballots(values) among(things): the votes for $ballots
    voter(things): the voter
    in_pile(things): the chosen pile
    other_piles(things) among(things): the other pile
    starting_with(things) among(things): $among, starting with $starting_with

- words: filter
  are:
    answered(text) among(things): for whom the answer is $answered
    voted_like(things) among(things): who voted for a choice that $voted_like voted for
    voted_unlike(things) among(things): who voted for a choice that $voted_unlike did not vote for

- words: event
  are:
    voting_ends(filter): players finish voting

- words: ability
  common: from?(zone*) while?(condition)
  are:
    extra_vote(filter) optional?(flag): $extra_vote gets an additional vote[ (optional, $optional)]
    directs_votes(filter): you choose how $directs_votes votes
    faces_again(filter): $faces_again faces each villainous choice an additional time
    flips_two(filter): $flips_two flips two coins in place of one, and ignores one
    wins_first_flips(filter): the first coins that $wins_first_flips flips each turn come up heads, and those flips are won
