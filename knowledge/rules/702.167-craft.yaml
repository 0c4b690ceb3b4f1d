- version: 2

- rule: craft
  cites: [702.167a, 702.167b]
  says: At sorcery timing, craft exiles the permanent and its materials, and returns it transformed.
  when:
    - $keyword is craft for $cost with the materials $materials
  then:
    - $keyword means paying $cost and exiling this and $materials, as a sorcery, to craft it

- rule: crafted-card-returns
  cites: 702.167a
  says: The card comes back with its back face up, under its owner's control.
  when:
    - $player is told to "craft this from $things"
  then:
    - the source returns transformed for its owner, crafted with $things

- rule: cards-used-to-craft-it
  cites: 702.167c
  says: The new permanent knows the cards that were exiled to craft it.
  when:
    - $card moves to the battlefield, becoming $object
    - $card is being crafted with $material
  then:
    - from now on $material was exiled with $object
