# The keywords that restrict blocking.
- version: 1

# An attacker's ability, unless the blocker may block as though it were not there.
- rule: evasion-counts
  when:
    - blocking_with: {object: $blocker, attacker: $attacker}
    - ability: {object: $attacker, ability: $ability}
    - not:
        - in_force: {ability: {blocks_despite: $word, who: $who}, context: $context}
        - test: $word == head($ability)
        - matches: {thing: $blocker, filter: $who, in: $context}
  then:
    - evades: {object: $attacker, blocker: $blocker, ability: $ability}

- rule: flying
  cites: [702.9b, 702.17b]
  says: Only a creature with flying or reach can block one with flying.
  when:
    - evades: {blocker: $blocker, ability: flying}
    - not: {any: [ability: {object: $blocker, ability: flying}, ability: {object: $blocker, ability: reach}]}
  then:
    - forbidden: {subject: $blocker, reason: it can't block a creature with flying}

- rule: menace
  cites: 702.111b
  says: A creature with menace can't be blocked by just one creature.
  when:
    - evades: {object: $attacker, ability: menace}
    - count: {where: [blocking_with: {object: $_blocker, attacker: $attacker}], is: 1}
  then:
    - forbidden: {subject: $attacker, reason: "it has menace, so name two or more blockers on one line"}

- rule: landwalk
  cites: 702.14c
  says: A creature with landwalk can't be blocked while the defending player has such a land.
  when:
    - evades: {object: $attacker, blocker: $blocker, ability: {landwalk: $filter}}
    - controller: {object: $blocker, player: $player}
    - each: {of: {each: $filter, of: you}, in: "= context($attacker, $player)", is: $_land}
  then:
    - forbidden: {subject: $attacker, reason: it has landwalk}

- rule: protection-from-blocking
  cites: 702.16f
  says: A creature with protection can't be blocked by creatures of that kind.
  when:
    - blocking_with: {object: $blocker, attacker: $attacker}
    - holds: {condition: {protected: $attacker, from: $blocker}, in: null}
  then:
    - forbidden: {subject: $attacker, reason: it has protection from that blocker}

- rule: fear
  cites: 702.36b
  says: Only an artifact creature or a black one can block a creature with fear.
  when:
    - evades: {object: $attacker, blocker: $blocker, ability: fear}
    - not: {matches: {thing: $blocker, filter: {any: [artifact, color: B]}, in: null}}
  then:
    - forbidden: {subject: $blocker, reason: it can't block a creature with fear}

- rule: intimidate
  cites: 702.13b
  says: Only an artifact creature, or one that shares a color with it, can block a creature with intimidate.
  when:
    - evades: {object: $attacker, blocker: $blocker, ability: intimidate}
    - not: {matches: {thing: $blocker, filter: {any: [artifact, color: {colors_of: $attacker}]}, in: null}}
  then:
    - forbidden: {subject: $blocker, reason: it can't block that creature with intimidate}

- rule: shadow
  cites: 702.28b
  says: Creatures with shadow and creatures without it can't block each other.
  when:
    - blocking_with: {object: $blocker, attacker: $attacker}
    - any:
        - [evades: {object: $attacker, blocker: $blocker, ability: shadow}, not: {ability: {object: $blocker, ability: shadow}}]
        - [ability: {object: $blocker, ability: shadow}, not: {ability: {object: $attacker, ability: shadow}}]
  then:
    - forbidden: {subject: $blocker, reason: only one of the two has shadow}

- rule: horsemanship
  cites: 702.31b
  says: Only a creature with horsemanship can block one that has it.
  when:
    - evades: {blocker: $blocker, ability: horsemanship}
    - not: {ability: {object: $blocker, ability: horsemanship}}
  then:
    - forbidden: {subject: $blocker, reason: it can't block a creature with horsemanship}

- rule: skulk
  cites: 702.118b
  says: A creature with skulk can't be blocked by one with greater power.
  when:
    - evades: {object: $attacker, blocker: $blocker, ability: skulk}
    - power: {object: $attacker, amount: $power}
    - power: {object: $blocker, amount: $theirs}
    - test: $theirs > $power
  then:
    - forbidden: {subject: $blocker, reason: it has more power than that creature with skulk}
