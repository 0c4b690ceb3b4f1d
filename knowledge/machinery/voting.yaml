# The inner steps of votes and villainous choices.
- version: 2

- rule: order-of-voting
  when:
    - doing: {instruction: {poll: _}, context: $context}
    - collect: {of: $each, where: [each: {of: {starting_with: you, among: {each: player}}, in: $context, is: $each}], is: $order}
    - member: {of: $order, is: $voter, place: $place}
  then:
    - due_to_vote: {player: $voter, place: $place}

- rule: votes-are-cast
  when:
    - doing: {instruction: {poll: $vote, as: $name}, context: $context}
    - has_votes: {player: $voter, place: $place, amount: $must, extra: $may}
    - let: {$ballot: {ballot: $vote, as: $name}}
    - member: {of: [{repeat: $must, do: $ballot}, {repeat: $may, do: {may: $ballot, asking: vote again}}], is: $steps, place: $later}
  then:
    - expands: {instructions: $steps, context: "= but($context, 'actor', $voter)", place: = 2 * $place + $later}

- {rule: voter-is-asked, when: [doing: {instruction: {ballot: _}, context: $context}], then: [being_asked: $context.actor]}

- rule: choice-is-faced
  when:
    - doing: {instruction: {villainous: _, either: $options}, context: $context}
    - faces_choice: {player: $player, place: $place, times: $n}
  then:
    - expands: {instructions: {repeat: $n, do: {dilemma: $options, by: $player}}, context: $context, place: $place}

- rule: vote-is-held
  when:
    - any:
        - doing: {instruction: {vote: _, whole: $instruction}, context: $context}
        - doing: {instruction: {vote_among: _, whole: $instruction}, context: $context}
    - let: {$name: = $instruction.as or 'votes'}
  then:
    - expands:
        instructions: [{poll: "= but($instruction, 'as', null)", as: $name}, end_vote: {that: $name}]
        context: $context

- rule: ballot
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
