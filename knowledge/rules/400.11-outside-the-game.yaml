# Cards outside the game are those that set-up put in a sideboard.
- version: 2

- rule: only-the-sideboard-is-outside
  cites: [400.11a, 400.11b, 108.3b, 701.23j]
  says: The cards that a player owns outside the game are those of their sideboard, and an effect can bring them in.
  when:
    - looking: {term: {choose: _, in: $zones}}
    - test: "'sideboard' in listed($zones)"
  then:
    - it is assumed that "no card is outside the game but those set up in a sideboard"

- rule: nothing-joins-a-commander-game
  cites: "903.11"
  says: An ordinary effect can't bring a card into a Commander game from outside it.
  when:
    - event: {event: {moves: _, from: sideboard, whole: $event}}
    - commander_game: _
  then:
    - $event can't happen
