# Modes that may be chosen only once, and who chooses a mode or a target.
- version: 1

- {fact: taking_modes, fields: [object, modes], says: modes are chosen for $object, quiet: yes}
- {fact: mode_taken, fields: [object, mode, turn], says: $mode was chosen for $object in turn $turn, told: that mode was chosen for $object in turn $turn, on_leaving: remembered}
- {fact: spent_mode, fields: [number], says: mode $number has been chosen before}
- {fact: may_be_asked, fields: [player], says: $player may be the one to choose}
- {fact: named_to_choose, fields: [player], says: the text has a player such as $player choose, quiet: yes}
