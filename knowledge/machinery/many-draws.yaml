# Draws come one at a time (121.2). Where nothing could tell, a great many unknown cards are drawn in one batch instead.

- rule: unwatched-draws-go-together
  when:
    - many_rounds: {instructions: {draw_one: _, as: $name}, times: $n, context: $context, own_words: $own}
    # A user's own rule might tell.
    - not: [member: {of: [draws, draws_cards, draw_one, moves, hand, library, happened, occurs], is: $word}, test: $word in $own]
    - library: {player: $context.actor, cards: $cards}
    - not: {sized_library: $context.actor}
    - not: [shelf: {player: $context.actor, cards: $named}, test: $named]
    - not: [member: {of: $cards, is: $card}, not: {card: {object: $card, layout: unknown}}]
    - not:
        - in_force: {ability: $ability}
        - member: {of: [draws, draws_cards, moves, hand, library, top, when, unread], is: $word}
        - test: $word in words($ability)
  then:
    - in_one_round: {instruction: {draw_these: {top: $n, of: $context.actor}, as: $name}}

- rule: draw-these-cards
  when:
    - doing: {instruction: {draw_these: $cards}, context: $context}
    - turn: {player: $active, step: $step}
    - each: {of: $cards, in: $context, is: $card}
  then:
    - proposes:
        event:
          draws: $context.actor
          amount: 1
          card: $card
          in_draw_step: = 'yes' if $step == 'draw' and $active == $context.actor else null

- rule: each-drawn-card-goes-to-hand
  cites: 121.1
  says: To draw is to put the top card of one's library into one's hand.
  when: [event: {event: {draws: _, card: $card}}, test: $card]
  then: [entails: {event: {moves: $card, to: hand, how: draw}}]
