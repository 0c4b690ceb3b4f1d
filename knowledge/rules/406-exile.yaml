# A card exiled face down has no characteristics (406.3a). It keeps them here, so that it can be played,
# and an answer that could rest on them has a caveat.
- version: 1

- rule: exiled-face-down
  cites: 406.3
  says: An effect may exile a card face down.
  when: [event: {event: {moves: _, to: exile, becomes: $new, hidden: yes}}]
  then: [adds: {fact: {hidden_in_exile: $new}}]
