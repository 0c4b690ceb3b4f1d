- version: 1

- rule: cabal-coffers-counts-the-subtype
  ruling: {card: Cabal Coffers, date: 2021-06-18}
  cites: 205.3i
  says: It counts every land with the Swamp type, whatever its name.
  explains: [would_add: {event: {produces: $it, player: $player}}]
  when:
    - name: {object: $it, name: Cabal Coffers}
    - subtype: {object: $land, subtype: Swamp}
    - zone: {object: $land, zone: battlefield}
    - controller: {object: $land, player: $player}
    - not: {name: {object: $land, name: Swamp}}
