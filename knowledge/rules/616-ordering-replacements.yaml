- version: 1

- rule: affected-player
  when:
    - replaces: $event
    - let: {$about: = $event.to if head($event) == 'deals_damage' else subject($event)}
    - any:
        - [test: "$event.to == 'battlefield' or head($event) in ('produces', 'creates')", let: {$player: $event.player}]
        - - test: $event.to != 'battlefield' and head($event) not in ('produces', 'creates')
          - each: {of: {controller_of: $about}, in: null, is: $player}
  then:
    - affected_player: {event: $event, player: $player}

- rule: affected-player-orders-replacements
  cites: 616.1
  says: Where several effects could replace an event, the affected player applies one, and then looks again.
  when:
    - replaces: {event: $event, rank: $rank}
    - test: $rank != 3
    - affected_player: {event: $event, player: $player}
  then:
    - orders_replacements: {event: $event, player: $player, rank: $rank}
