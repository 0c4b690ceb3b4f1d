# A card exiled face down has no characteristics (406.3a). It keeps them here, so that it can be played,
# and an answer that could rest on them has a caveat.
- version: 2

- rule: exiled-face-down
  cites: 406.3
  says: An effect may exile a card face down.
  when:
    - something moves to exile, becoming $card
    - the event is hidden
  then:
    - from now on $card was exiled face down
