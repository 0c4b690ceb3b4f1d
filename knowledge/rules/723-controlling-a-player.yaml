- version: 2

- rule: controlling-player-decides
  cites: [723.1, 723.1a, 723.1b, 723.5]
  says: For the next turn that a player really takes, whoever gained control of them last makes all of their choices.
  when:
    - in_force: {ability: {controls_player: $players}, context: $context, time: $time}
    - each: {of: $players, in: $context, is: $player}
    - not: {lost: $context.you}
    - not:
        - in_force: {ability: {controls_player: $others}, context: $theirs, time: $later}
        - $later is more than $time
        - not: {lost: $theirs.you}
        - each: {of: $others, in: $theirs, is: $player}
  then:
    - decides_for: {player: $player, controller: $context.you}

- rule: searching-player-is-controlled
  cites: [723.2, 723.1a]
  says: An effect may give control of a player just while they search, and the latest one works.
  when:
    - in_force: {ability: {controls_searchers: $who}, context: $context, time: $time}
    - $player is a player
    - matches: {thing: $player, filter: $who, in: $context}
    - not:
        - in_force: {ability: {controls_searchers: $others}, context: $theirs, time: $later}
        - $later is more than $time
        - matches: {thing: $player, filter: $others, in: $theirs}
  then:
    - decides_search: {player: $player, controller: $context.you}

# The extra turn is as old as the effect, so one that was gained meanwhile comes first.
- rule: extra-turn-after-a-controlled-one
  cites: [500.7, 723.1b]
  says: An extra turn that is to follow the controlled turn comes only once that turn has been taken.
  when:
    - the cleanup step of $player begins
    - in_force: {ability: {controls_player: _, then_extra_turn: yes}, time: $time}
  then:
    - adds: {fact: {extra_turn: $player, serial: $time}}
