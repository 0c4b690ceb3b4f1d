- version: 1

- rule: swiftspear-noncreature-only
  ruling: {card: Monastery Swiftspear, date: 2014-09-20}
  cites: 702.108a
  says: Prowess ignores any spell that is a creature, whatever other types it has, and lands are not cast at all.
  explains: [near_miss: {source: $it, form: {cast: $spell, player: $player}}]
  when:
    - name: {object: $it, name: Monastery Swiftspear}
    - controller: {object: $it, player: $player}
    - type: {object: $spell, type: Creature}
    - type: {object: $spell, type: $type}
    - test: $type != 'Creature'
