# Cards that the reader takes whole. tests/test_caveats.py leaves each sentence unread in turn, to try the clues.
- version: 1

- {card: Moor Rally, cost: "{0}", type_line: Instant, text: Creatures you control get +2/+2 until end of turn.}
- {card: Moor Fright, cost: "{0}", type_line: Sorcery, text: Creatures your opponents control can't block this turn.}
- {card: Moor Mist, cost: "{0}", type_line: Instant, text: Prevent all damage that would be dealt to creatures this turn.}
- {card: Moor Hush, cost: "{0}", type_line: Instant, text: Your opponents can't cast creature spells this turn.}
- card: Moor Stoat
  cost: "{3}"
  type_line: Creature — Weasel
  power: 1
  toughness: 1
  text: |-
    This spell costs {1} less to cast for each artifact you control.
    {0}: This creature gets +3/+0 until end of turn.
- card: Moor Bell
  cost: "{0}"
  type_line: Artifact
  text: |-
    Whenever a creature dies, target player loses 2 life. You gain 1 life.
    If you would draw a card, you gain 4 life instead.
