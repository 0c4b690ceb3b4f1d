- version: 2

- rule: creature-needs-a-sector
  cites: [702.158a, 702.158c, 704.5u]
  says: While a permanent has space sculptor, each creature's controller gives it a sector.
  when:
    - ability: {object: $sculptor, ability: space sculptor}
    - $sculptor is on the battlefield
    - $creature is a creature
    - $creature is on the battlefield
    - not: {sector: $creature}
    - $player controls $creature
  then:
    - state_based_choice:
        instruction: {put_in_sector: {choose: {one_among: [alpha, beta, gamma]}}}
        context: = context($creature, $player)

- rule: creature-gets-a-sector
  cites: 702.158b
  says: A sector is a designation of the permanent.
  when:
    - doing: {instruction: {put_in_sector: [$sector]}, context: $context}
  then:
    - proposes: {event: {sets: {sector: $context.self, name: $sector}, player: $context.you}}

- rule: sectors-end
  cites: 702.158b
  says: The sectors last until no permanent has space sculptor, and no ability of one is on the stack.
  when:
    - sector: $creature
    - not:
        - ability: {object: $sculptor, ability: space sculptor}
        - any: [zone: {object: $sculptor, zone: battlefield}, [stacked: {object: $ability, source: $sculptor}, zone: $ability]]
    - $player controls $creature
  then:
    - state_based: {event: {unsets: {sector: $creature}, player: $player}}

- define: in_sector
  kind: filter
  cites: [702.158d, 702.158e]
  says: A permanent is in the sector that it was given, along with all that were given the same.
  when: [sector: {object: $it, name: $sector}, each: {of: $value, is: $sector}]
