# The numbers of the game that a group may change with `settings`. Rules read them as `the setting NAME`.
- version: 2

- setting: starting_life
  value: 20
  at_least: 1
  cites: 103.4
  says: The life total that each player begins with.

- setting: poison_to_lose
  value: 10
  at_least: 1
  cites: 704.5c
  says: How many poison counters make a player lose.

- setting: maximum_hand_size
  value: 7
  cites: 402.2
  says: How many cards a player may keep in the cleanup step, unless an effect changes that.

- setting: commander_life
  value: 40
  at_least: 1
  cites: 903.7
  says: The life total that each player begins a game of Commander with.

- setting: commander_damage
  value: 21
  at_least: 1
  cites: 903.10a
  says: How much combat damage from one commander makes a player lose.

- setting: commander_tax
  value: 2
  cites: 903.8
  says: How much more generic mana a commander costs for each earlier cast from the command zone.
