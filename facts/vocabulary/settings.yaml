# The numbers of the game. knowledge/settings.yaml declares them.
- version: 1

- {fact: game_setting, fields: [name, value], says: $name is $value, quiet: yes}
- {fact: house_setting, fields: [name, value], says: $name is set to $value}
