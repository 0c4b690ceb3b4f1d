# What `show` says of a player.
- version: 1

- {fact: player_shown, fields: [player], says: $player is shown, quiet: yes}
- fact: bears_on_player
  fields: [player, source, ability]
  says: an effect of $source bears on $player
  told: an effect of $source applies to $player
  aside: yes
