- version: 1

- rule: city-of-brass-any-tapping
  ruling: {card: City of Brass, date: 2004-10-04}
  cites: 603.2e
  says: It hurts whenever it becomes tapped, not only when it is tapped for mana.
  explains: [triggered: {source: $it}]
  when:
    - name: {object: $it, name: City of Brass}
    - zone: {object: $top, zone: stack}
    - targeting: {object: $top, target: $it}

- rule: city-of-brass-waits-for-the-spell
  ruling: {card: City of Brass, date: 2004-10-04}
  cites: [603.3, 601.2g]
  says: Tapped during casting, its trigger waits and then goes on top of the spell, so the damage comes first.
  explains: [triggered: {source: $it}]
  when:
    - name: {object: $it, name: City of Brass}
    - zone: {object: $spell, zone: stack}
    - cast_from: $spell
    - not: {happened: {word: cast, event: {cast: $spell}}}
