- version: 1

- rule: draw-one-at-a-time
  cites: 121.2
  says: Drawing several cards is that many separate draws.
  when:
    - doing: {instruction: {draw: $amount, as: $name}, context: $context}
    - not: {in_force: {ability: {if_would: {draws_cards: _}}}}
  then: [expands: {instructions: {repeat: $amount, do: {draw_one: null, as: $name}, as: $name}, context: $context}]

- rule: told-to-draw
  cites: 121.2a
  says: An effect on how many cards are drawn applies to the instruction, before any single draw.
  when:
    - doing: {instruction: {draw: $amount}, context: $context}
    - exists: {in_force: {ability: {if_would: {draws_cards: _}}}}
    - amount: {of: $amount, in: $context, is: $n}
    - test: $n > 0
  then:
    - proposes: {event: {draws_cards: $context.actor, amount: $n}}

- rule: draws-as-told
  when: [event: {event: {draws_cards: $player, amount: $n, whole: $event}}]
  then:
    - occurs: {event: $event, form: $event}
    - follows_up: {instructions: {repeat: $n, do: draw_one}, context: "= context(null, $player)"}

- rule: draw-a-card
  when: [doing: {instruction: {draw_one: _}, context: $context}, turn: {player: $active, step: $step}]
  then:
    - proposes:
        event:
          draws: $context.actor
          amount: 1
          in_draw_step: = 'yes' if $step == 'draw' and $active == $context.actor else null

- define: first_draw_of_draw_step
  kind: condition
  when:
    - test: $in.event.in_draw_step
    - not:
        - happened: {word: draws, event: {draws: $in.object, in_draw_step: yes, serial: $serial}}
        - test: $serial < $in.event.serial

- rule: drawn-card-goes-to-hand
  cites: 121.1
  says: To draw is to put the top card of one's library into one's hand.
  when:
    - event: {event: {draws: $player}}
    - library: {player: $player, cards: $cards}
  then:
    - entails: {event: {moves: "= $cards[0]", to: hand}}
