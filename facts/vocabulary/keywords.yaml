# What the keywords of casting ask of the game.
- version: 1

- {fact: if_face_up, fields: [object, abilities], says: $object would have $abilities if it were face up, quiet: yes}
- {fact: turned_down, fields: [object], says: an effect turned $object face down, quiet: yes, on_leaving: ends}
- {fact: disguised, fields: [object], says: $object is in disguise}
