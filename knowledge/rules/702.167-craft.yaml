- version: 2

- rule: craft
  cites: [702.167a, 702.167b]
  says: At sorcery timing, craft exiles the permanent and its materials, and returns it transformed.
  when:
    - keyword: {ability: {craft: $cost, materials: $materials, whole: $keyword}}
    - test: $materials
  then:
    - means:
        keyword: $keyword
        ability:
          cost: = joined($cost, term('exile', 'self'), term('exile', $materials, 'as', 'materials'))
          do: [craft_from: {that: materials}]
          only: [as_sorcery]
          keyword: craft

- rule: crafted-card-returns
  cites: 702.167a
  says: The card comes back with its back face up, under its owner's control.
  when:
    - $player is told to "craft this from $things"
  then:
    - $player does this:
        - note_materials: $things
        - {move: self, to: battlefield, transformed: yes, under: owner}

- rule: cards-used-to-craft-it
  cites: 702.167c
  says: The new permanent knows the cards that were exiled to craft it.
  when:
    - $card moves to the battlefield, becoming $object
    - $card is being crafted with $material
  then:
    - from now on $material was exiled with $object
