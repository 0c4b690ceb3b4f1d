# Votes, villainous choices, and words or numbers that several players each choose.
- version: 2

- rule: vote
  cites: [701.38a, 701.38b]
  says: Each player votes for one of the choices, and the vote is over when all have done so.
  when:
    - any:
        - doing: {instruction: {vote: _, whole: $instruction}, context: $context}
        - doing: {instruction: {vote_among: _, whole: $instruction}, context: $context}
    - let: {$name: = $instruction.as or 'votes'}
  then:
    - expands:
        instructions: [{poll: "= but($instruction, 'as', null)", as: $name}, end_vote: {that: $name}]
        context: $context

- rule: vote-in-turn-order
  cites: [701.38a, 701.38d]
  says: Players vote in turn order from the controller, and a player with several votes casts them all at that time.
  when:
    - doing: {instruction: {poll: $vote, as: $name}, context: $context}
    - collect: {of: $each, where: [each: {of: {starting_with: you, among: {each: player}}, in: $context, is: $each}], is: $order}
    - $voter is among $order in place $place
    - $optional is among "no" along with "yes" in place $later
    - count:
        of: [$source, $id]
        where:
          - in_force: {ability: {extra_vote: $who, optional: $may}, source: $source, id: $id, context: $theirs}
          - test: ($may or 'no') == $optional
          - matches: {thing: $voter, filter: $who, in: $theirs}
        is: $more
    - let: {$ballot: {ballot: $vote, as: $name}}
  then:
    - expands:
        instructions: {repeat: = $more + 1 - $later, do: "= term('may', $ballot, 'asking', 'vote again') if $later else $ballot"}
        context: = but($context, 'actor', $voter)
        place: = 2 * $place + $later

- rule: ballot
  cites: 701.38b
  says: A vote is for one of the words listed, or for one of the objects or players described.
  when:
    - doing: {instruction: {ballot: $vote, as: $name}, context: $context}
    - ballot_filler: {voter: $context.actor, player: $filler}
    - let:
        $things: = subject($vote)
        $asking: >-
          = term('select', $things, 'of', 'vote', 'by', $filler, 'as', 'ballot') if head($vote) == 'vote'
          else term('select', (), 'among', $things, 'up_to', $vote.up_to, 'of', 'vote', 'chooser', $filler, 'as', 'ballot')
  then:
    - expands: {instructions: [$asking, tell_vote: {that: ballot}, {record: {that: ballot}, as: $name}], context: $context}

- rule: who-fills-the-ballot
  cites: 701.38a
  says: A player chooses their own vote, unless an effect gives that choice to another; the latest such effect wins.
  when:
    - doing: {instruction: {ballot: _}, context: $context}
    - collect:
        of: [$time, $theirs.you]
        where:
          - in_force: {ability: {directs_votes: $who}, context: $theirs, time: $time}
          - matches: {thing: $context.actor, filter: $who, in: $theirs}
        is: $directors
  then:
    - ballot_filler: {voter: $context.actor, player: "= max($directors)[1] if $directors else $context.actor"}

- rule: voting-is-finished
  cites: 701.38c
  says: Only an actual vote is voting, for abilities that watch for it.
  when:
    - doing: {instruction: {end_vote: $votes}, context: $context}
    - collect: {of: $ballot, where: [each: {of: $votes, in: $context, is: $ballot}], is: $ballots}
  then:
    - proposes: {event: {voting_ends: $context.you, player: $context.you, other: $ballots}}

- rule: villainous-choice
  cites: [701.55a, 701.55b, 701.55c, 701.55d]
  says: One at a time in turn order, each player picks an option, even an impossible one, and it is carried out.
  when:
    - doing: {instruction: {villainous: $players, either: $options}, context: $context}
    - each: {of: {present: $players}, in: $context, is: $player}
    - $player sits $place places after the active player
    - count:
        of: [$source, $id]
        where:
          - in_force: {ability: {faces_again: $who}, source: $source, id: $id, context: $theirs}
          - matches: {thing: $player, filter: $who, in: $theirs}
        is: $more
  then:
    - expands:
        instructions: {repeat: = $more + 1, do: {dilemma: $options, by: $player}}
        context: $context
        place: $place
