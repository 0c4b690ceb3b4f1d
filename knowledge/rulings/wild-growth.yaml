- version: 1

- rule: wild-growth-not-the-lands-mana
  ruling: {card: Wild Growth, date: 2004-10-04}
  cites: 106.7
  says: The extra {G} comes from the Aura, so it is not something that the land could produce.
  explains: [could_produce: $land]
  when:
    - name: {object: $it, name: Wild Growth}
    - attached: {object: $it, to: $land}
    - zone: {object: $it, zone: battlefield}
    - not: {could_produce: {permanent: $land, type: G}}
