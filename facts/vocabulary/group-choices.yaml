# Who makes a player's choices, and steps that a player may skip.
- version: 1

- {fact: decides_for, fields: [player, controller], says: $controller makes the choices of $player}
- {fact: decides_search, fields: [player, controller], says: $controller makes the choices of $player in a search}
- {fact: may_pass_over, fields: [step, instructions, context], says: the $step may be skipped}
- {fact: ballot_filler, fields: [voter, player], says: $player chooses how $voter votes, quiet: yes}
