# A library with no set size never runs out. These rules say so where a real one might have.
- version: 2

- rule: library-is-taken-to-be-deep
  when:
    - $player is told to "draw $amount cards" or "mill $amount cards"
    - not: the library of $player has a known size
    - $amount comes to $n
    - $n is at least 20
  then:
    - assumes: {text: "= ('your library' if $player == '@me' else 'the library of ' + $player[1:]) + ' does not run out, since it was given no size'"}

- rule: library-is-taken-not-to-be-empty
  when:
    - $player is told to "draw $amount cards"
    - in_force: {ability: {if_would: {draws: _, provided: $condition}}, context: $theirs}
    - test: $theirs.you == $player
    - member: {of: "= within($condition, 'each')", is: {each: _, in: $zones}}
    - test: "'library' in listed($zones)"
    - not: the library of $player has a known size
  then:
    - assumes: {text: "= ('your library' if $player == '@me' else 'the library of ' + $player[1:]) + ' does not run out, since it was given no size'"}
