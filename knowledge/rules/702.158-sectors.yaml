- version: 2

- rule: creature-needs-a-sector
  cites: [702.158a, 702.158c, 704.5u]
  says: While a permanent has space sculptor, each creature's controller gives it a sector.
  when:
    - $sculptor has space sculptor
    - $sculptor is on the battlefield
    - $creature is a creature
    - $creature is on the battlefield
    - not: $creature is in some sector
    - $player controls $creature
  then:
    - $player has to give $creature a sector

- rule: sectors-end
  cites: 702.158b
  says: The sectors last until no permanent has space sculptor, and no ability of one is on the stack.
  when:
    - $creature is in $name sector
    - not:
        - $sculptor has space sculptor
        - $sculptor is on the battlefield
    - not: an ability of something with space sculptor is on the stack
    - $player controls $creature
  then:
    - as a state-based action for $player it stops being so that $creature is in $name sector

- define: in_sector
  kind: filter
  cites: [702.158d, 702.158e]
  says: A permanent is in the sector that it was given, along with all that were given the same.
  when:
    - $it is in $name sector
    - $value names $name
