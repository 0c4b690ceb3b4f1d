# Votes, villainous choices, and words or numbers that several players each choose.
- version: 2

- rule: vote-in-turn-order
  cites: [701.38a, 701.38d]
  says: Each player votes in turn order, and a player with several votes casts them all at that time.
  when:
    - $voter is due to vote in place $place
    - $more is the number of ways in which:
        - $effect says "$who gets an additional vote (optional, $optional)"
        - $optional is nothing
        - $voter fits $who
    - $offered is the number of ways in which:
        - $other_effect says "$whoever gets an additional vote (optional, $may)"
        - there is $may
        - $voter fits $whoever
    - $votes is $more plus 1
  then:
    - $voter, in place $place, has $votes votes and may cast $offered more

- rule: who-fills-the-ballot
  cites: [701.38a, 701.38b]
  says: A player picks one of the words, objects or players offered, unless an effect has another player pick for them.
  when:
    - $voter is casting a vote
  cases:
    - when:
        - $latest is the greatest the place of $each_effect where:
            - $each_effect says "you choose how $whoever votes"
            - $voter fits $whoever
        - $effect says "you choose how $who votes"
        - the place of $effect is $latest
      then:
        - the controller of $effect chooses how $voter votes
    - then:
        - $voter chooses how $voter votes

- rule: voting-is-finished
  cites: 701.38c
  says: Only an actual vote is voting, for abilities that watch for it.
  when:
    - $player is told to "announce the votes $votes"
    - $ballots is the list of each $ballot where:
        - $votes names $ballot
  then:
    - $player ends the vote $ballots

- rule: villainous-choice
  cites: [701.55a, 701.55b, 701.55c, 701.55d]
  says: One at a time in turn order, each player picks an option, even an impossible one, and it is carried out.
  when:
    - a player is told to "have $players face a villainous choice of $options"
    - $player is one of $players
    - $player sits $place places after the active player
    - $more is the number of ways in which:
        - $effect says "$who faces each villainous choice an additional time"
        - $player fits $who
    - $times is $more plus 1
  then:
    - $player, in place $place, faces the choice $times times
