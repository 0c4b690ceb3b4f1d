- version: 1

- rule: chromatic-lantern-adds-no-land-types
  ruling: {card: Chromatic Lantern, date: 2018-10-05}
  cites: [305.6, 613.1f]
  says: "Lands only gain an ability: they keep their others, and their land types do not change."
  explains: [is_not_so: {object: $land, word: $word}]
  when:
    - name: {object: $it, name: Chromatic Lantern}
    - zone: {object: $it, zone: battlefield}
    - controller: {object: $it, player: $player}
    - controller: {object: $land, player: $player}
    - type: {object: $land, type: Land}
    - zone: {object: $land, zone: battlefield}
    - test: $word in ('plains', 'island', 'swamp', 'mountain', 'forest')
