# Keyword actions that few cards have.
- version: 2

- rule: fateseal
  cites: 701.29a
  says: To fateseal is to scry with an opponent's library.
  when:
    - $player is told to "fateseal $amount"
    - $amount comes to $n
    - $n is more than 0
  then:
    - $player is to "sort the top $n cards of an opponent's library"

- rule: recruit
  cites: 701.70a
  says: The player draws and discards, and gets a Human Soldier if they discarded a nonland card.
  when:
    - $player is told to "recruit"
  then:
    - $player is to "draw and discard, with a Soldier for a nonland card"
