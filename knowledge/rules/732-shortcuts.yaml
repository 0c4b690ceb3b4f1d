- version: 2

- rule: what-comes-round-is-a-loop
  cites: [732.1b, 732.2a]
  says: Actions that can be repeated without end are a loop, and a player may take any number of rounds as a shortcut.
  when:
    - $player can repeat a round without end as $how
  then:
    - a judge would begin with $how for $player

- rule: a-shortcut-is-made-of-legal-actions
  cites: 732.2a
  says: A player may propose only as many rounds as could legally be played out.
  when:
    - $player has to stop repeating a round as $how
  then:
    - a judge would begin with $how for $player
