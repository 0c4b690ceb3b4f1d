- version: 2

- rule: controlling-player-decides
  cites: [723.1, 723.1a, 723.1b, 723.5]
  says: For the next turn that a player really takes, whoever gained control of them last makes all of their choices.
  when:
    - $effect says "you control $players"
    - $players names $player
    - $controller is the controller of $effect
    - $controller has not lost
    - not:
        - $later_effect says "you control $others"
        - the place of $later_effect is more than the place of $effect
        - $rival is the controller of $later_effect
        - $rival has not lost
        - $others names $player
  then:
    - $controller makes the choices of $player

- rule: searching-player-is-controlled
  cites: [723.2, 723.1a]
  says: An effect may give control of a player just while they search, and the latest one works.
  when:
    - $effect of $agent says "you control $who while they search their library"
    - $player is a player
    - $player fits $who
    - $agent has timestamp $time
    - not:
        - $later_effect of $rival says "you control $others while they search their library"
        - $rival has timestamp $later
        - $later is more than $time
        - $player fits $others
  then:
    - the controller of $effect makes the choices of $player in a search

- rule: controlled-player-finds-nothing-outside
  cites: "723.4"
  says: Whoever controls a player can't see that player's cards outside the game, and so can't choose one.
  when:
    - looking: {term: $instruction, context: $asked}
    - test: "'sideboard' in words($instruction)"
    - decides_for: {player: $player, controller: $other}
    - test: $player == $asked.actor and $other != $player
    - zone: {object: $card, zone: sideboard}
  then:
    - $card can't be chosen to go elsewhere
