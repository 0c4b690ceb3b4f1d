- version: 2

- rule: take-the-initiative
  cites: [726.1, 726.3, 726.5]
  says: An effect may have a player take the initiative from whoever has it, themselves included.
  when:
    - $player is told to "take the initiative"
  then:
    - $player becomes the one with the initiative

- rule: abilities-of-the-initiative
  cites: 726.2
  says: Its holder ventures into Undercity on taking it and in their upkeep, and loses it to whoever deals them combat damage.
  when:
    - $object stands for the initiative of $player
  then:
    - $object has $player venture into Undercity on taking it and in their upkeep
    - $object passes from $player to whoever deals them combat damage

- rule: initiative-leaves-the-game
  cites: 726.4
  says: When the player with the initiative leaves, the active player, or else the next in turn, takes it.
  when:
    - $gone departs
    - $gone has the initiative, which is something
    - $nearest is the least $n where:
        - $player sits $n places after the active player
        - $player has not lost
    - $heir sits $nearest places after the active player
  then:
    - $heir becomes the one with the initiative
