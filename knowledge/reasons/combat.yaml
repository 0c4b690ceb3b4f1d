# Why combat went as it did.
- version: 2

- rule: it-stays-blocked
  cites: [509.1h, 510.1c]
  says: A blocked creature deals no damage to the player that it attacks, even if its blockers are gone.
  when:
    - wondering: {now: no, verb: life, thing: $player}
    - moment: after
    - event: {event: {step: damage}}
    - attacking: {object: $attacker, defender: $player}
    - blocked: $attacker
    - $attacker does not have trample
  cases:
    - when: [blocking: {attacker: $attacker, object: $blocker}, $blocker is on the battlefield]
      then:
        - a judge would say "$attacker is blocked by $blocker, so it deals no damage to $player" about $player
    - then:
        - a judge would stress "$attacker stays blocked though its blockers are gone, so it deals no damage" about $player

- rule: the-rest-tramples-over
  cites: 702.19b
  says: A trampler assigns lethal damage to its blockers, and may assign the rest to what it attacks.
  when:
    - wondering: {now: no}
    - moment: before
    - event: {event: {deals_damage: $attacker, to: $defender, amount: $n, combat: yes}}
    - attacking: {object: $attacker, defender: $defender}
    - blocked: $attacker
    - $attacker has trample
  then:
    - a judge would stress "$attacker has trample, so it need assign only lethal damage to any blockers, and $n is left for $defender" about $attacker

- rule: a-touch-is-enough-to-trample
  cites: 702.2c
  says: Any damage from a source with deathtouch counts as lethal when damage is assigned.
  when:
    - wondering: {now: no}
    - moment: before
    - event: {event: {deals_damage: $attacker, to: $defender, combat: yes}}
    - attacking: {object: $attacker, defender: $defender}
    - blocking: {attacker: $attacker}
    - $attacker has trample
    - $attacker has deathtouch
  then:
    - a judge would stress "$attacker has deathtouch, so 1 damage to each blocker counts as lethal" about $attacker

- rule: killed-before-it-strikes
  cites: [702.7b, 510.4]
  says: A creature that is destroyed by first-strike damage deals none of its own.
  when:
    - wondering: {now: no, verb: $verb}
    - test: $verb in ('count', 'action')
    - moment: before
    - event: {event: {destroyed: $victim}}
    - any: [blocking: {object: $victim, attacker: $striker}, blocking: {object: $striker, attacker: $victim}]
    - struck_first: $striker
    - not: {struck_first: $victim}
    - not: {happened: {word: deals_damage, event: {deals_damage: $victim, combat: yes}}}
  then:
    - a judge would stress "$striker strikes first, so $victim is destroyed before it can deal combat damage" about $striker and $victim

- rule: it-strikes-twice
  cites: 702.4b
  says: A creature with double strike deals combat damage in both steps.
  when:
    - wondering: {now: no}
    - moment: before
    - event: {event: {deals_damage: $creature, combat: yes}}
    - $creature has double strike
    - happened: {word: deals_damage, event: {deals_damage: $creature, combat: yes}}
  then:
    - a judge would say "$creature has double strike, so it deals combat damage in both steps" about $creature

- rule: infect-takes-no-life
  cites: [702.90b, 120.3b]
  says: Damage to a player from a source with infect gives poison counters in place of lost life.
  when:
    - wondering: {now: no, thing: $player}
    - moment: before
    - event: {event: {deals_damage: $source, to: $player}}
    - $player is a player
    - $source has infect
  then:
    - a judge would stress "$source has infect, so its damage gives $player poison counters and takes no life" about $player

- rule: reach-blocks-flyers
  cites: [702.9b, 702.17b]
  says: A creature with flying can be blocked by one with flying or reach.
  when:
    - wondering: {now: yes, verb: action, answer: ok}
    - turn: {step: blockers}
    - blocking: {object: $blocker, attacker: $attacker}
    - $attacker has flying
    - ability: {object: $blocker, ability: $keyword}
    - test: $keyword in ('flying', 'reach')
  then:
    - a judge would stress "$attacker has flying, but $blocker has $keyword and so can block it" about $blocker

- rule: haste-attacks-at-once
  cites: 702.10b
  says: A creature with haste can attack however new it is.
  when:
    - wondering: {now: yes, verb: action, answer: ok}
    - turn: {step: attackers}
    - attacking: $attacker
    - sick: $attacker
    - $attacker has haste
  then:
    - a judge would stress "$attacker has haste, so it can attack though it has not been with its controller since the turn began" about $attacker

- rule: vigilance-stays-untapped
  cites: 702.20b
  says: Attacking does not tap a creature with vigilance.
  when:
    - wondering: {now: yes, verb: is, word: $word, thing: $attacker}
    - test: $word in ('tapped', 'untapped')
    - happened: {word: attacks, event: {attacks: $attacker}}
    - $attacker is untapped
    - $attacker has vigilance
  then:
    - a judge would stress "$attacker has vigilance, so attacking does not tap it" about $attacker

- rule: attacking-has-a-price
  cites: [508.1h, 508.1j]
  says: The costs that effects put on attacking must be paid in full.
  when:
    - wondering: {now: yes, verb: action, word: attack, answer: illegal, player: $player}
    - in_force: {source: $source, ability: {attack_tax: _, whole: $ability}, context: $context}
    - test: $context.you != $player
  then:
    - a judge would say "$source has $ability" about $player
