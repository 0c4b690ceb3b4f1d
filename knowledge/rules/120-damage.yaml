- version: 1

# An effect that is only supposed has no object to be its source. This stands in: a source with a controller and nothing more.
- {define: effect_of, kind: things, when: [seat: $value], gives: $term}
- {define: controller, kind: filter, when: [test: $it.effect_of, matches: {thing: $it.effect_of, filter: $value}]}
- {define: controller_of, kind: things, when: [each: {of: $value, is: $source}, test: $source.effect_of], gives: $source.effect_of}

- define: takes_damage
  kind: condition
  when:
    - any:
        - [seat: $value, not: {lost: $value}]
        - [zone: {object: $value, zone: battlefield}, matches: {thing: $value, filter: any_target}]

- rule: deal-damage
  cites: [120.1, 120.8]
  says: A source deals damage to creatures, planeswalkers, battles and players; zero damage is not dealt at all.
  when:
    - doing: {instruction: {damage: $amount, to: $things, from: $sources, divided: $divided, whole: $damage}, context: $context}
    - each: {of: "= $sources or $context.self or term('effect_of', $context.you)", in: $context, is: $source}
    - let: {$dealing: "= but($context, 'dealer', $source)"}
    - each: {of: {present: $things}, in: $dealing, is: $to}
    - holds: {condition: {takes_damage: $to}, in: $context}
    - amount: {of: "= ($context.shares[$to] or 0) if $divided else $amount", in: "= but($dealing, 'candidate', $to)", is: $n}
    - test: $n > 0
  then:
    - proposes:
        event: {deals_damage: $source, to: $to, amount: $n, unpreventable: $damage.unpreventable, player: $source.effect_of}

- rule: source-withers-or-infects
  when:
    - event: {event: {deals_damage: $source, whole: $event}}
    - member: {of: [infect, wither], is: $keyword}
    - any:
        - ability: {object: $source, ability: $keyword}
        - - in_force: {ability: {dealt_as_though: $pattern, with: $keyword}, context: $context}
          - holds: {condition: {fits: $event, pattern: $pattern}, in: $context}
  then:
    - dealt_with: {event: $event, keyword: $keyword}

- rule: damage-to-a-player
  cites: 120.3a
  says: Damage to a player is that much life lost, unless the source has infect.
  when:
    - event: {event: {deals_damage: _, to: $player, amount: $n, serial: $serial, whole: $event}}
    - seat: $player
    - not: {dealt_with: {event: $event, keyword: infect}}
  then:
    - entails: {event: {loses_life: $player, amount: $n, from_damage: yes}, part: $serial}

- rule: infect-damage-to-a-player
  cites: [120.3b, 702.90b]
  says: Damage to a player from a source with infect is that many poison counters.
  when:
    - event: {event: {deals_damage: _, to: $player, amount: $n, player: $giver, combat: $combat, serial: $serial, whole: $event}}
    - seat: $player
    - dealt_with: {event: $event, keyword: infect}
  then:
    - entails: {event: {counters_put: $player, kind: poison, amount: $n, player: $giver, by_effect: = not $combat}, part: $serial}

- rule: damage-to-a-planeswalker
  cites: 120.3c
  says: Damage to a planeswalker removes that many loyalty counters.
  when:
    - event: {event: {deals_damage: _, to: $object}}
    - type: {object: $object, type: Planeswalker}
    - counters: {holder: $object, kind: loyalty, amount: $loyalty}
    - sum: {of: $n, where: [event: {event: {deals_damage: _, to: $object, amount: $n}}], is: $total}
  then:
    - entails: {event: {counters_removed: $object, kind: loyalty, amount: "= min($total, $loyalty)"}}

- rule: withering-damage
  cites: [120.3d, 702.80a]
  says: Damage to a creature from a source with wither or infect is that many -1/-1 counters.
  when:
    - event: {event: {deals_damage: _, to: $object, amount: $n, player: $giver, combat: $combat, serial: $serial, whole: $event}}
    - type: {object: $object, type: Creature}
    - exists: {dealt_with: $event}
  then:
    - entails: {event: {counters_put: $object, kind: -1/-1, amount: $n, player: $giver, by_effect: = not $combat}, part: $serial}

- rule: damage-to-a-creature
  cites: 120.3e
  says: Other damage to a creature is marked on it.
  when:
    - event: {event: {deals_damage: _, to: $object, amount: $n, serial: $serial, whole: $event}}
    - type: {object: $object, type: Creature}
    - not: {dealt_with: $event}
  then:
    - adjusts: {fact: {damage: $object}, by: $n, part: $serial}

- rule: lifelink
  cites: [120.3f, 702.15b]
  says: Damage from a source with lifelink also gains its controller that much life.
  when:
    - event: {event: {deals_damage: $source, amount: $n, player: $player, serial: $serial}}
    - ability: {object: $source, ability: lifelink}
  then:
    - entails: {event: {gains_life: $player, amount: $n, source: $source}, part: $serial}

- rule: toxic
  cites: [120.3g, 702.164c]
  says: Combat damage to a player from a creature with toxic also gives its total toxic value in poison counters.
  when:
    - event: {event: {deals_damage: $source, to: $player, combat: yes, player: $giver}}
    - seat: $player
    - ability: {object: $source, ability: {toxic: $n}, id: $id}
  then:
    - entails: {event: {counters_put: $player, kind: poison, amount: $n, player: $giver, by_effect: no}, part: [$source, $id]}

- rule: damage-taken-at-once
  cites: 120.4b
  says: All the damage that something is dealt at one time is one event for it.
  when:
    - event: {event: {deals_damage: _, to: $to, combat: $combat}}
    - moment: after
    - sum: {of: $n, where: [event: {event: {deals_damage: _, to: $to, amount: $n}}], is: $total}
    - min: {of: $at, where: [event: {event: {deals_damage: _, to: $to, serial: $at}}], is: $serial}
    - event: {event: {deals_damage: $source, serial: $serial, whole: $event}}
    - each: {of: {controller_of: $to}, in: null, is: $player}
  then:
    - occurs:
        event: $event
        form: {dealt_damage: $to, amount: $total, combat: $combat, source: $source, player: $player, serial: $serial}

- rule: damage-dealt-at-once
  cites: 120.4b
  says: All the damage that a source deals at one time is one event for it.
  when:
    - event: {event: {deals_damage: $source}}
    - moment: after
    - sum: {of: $n, where: [event: {event: {deals_damage: $source, amount: $n}}], is: $total}
    - min: {of: $at, where: [event: {event: {deals_damage: $source, serial: $at}}], is: $serial}
    - event: {event: {deals_damage: $source, serial: $serial, whole: $event}}
  then:
    - occurs:
        event: $event
        form: {deals_total_damage: $source, amount: $total, combat: $event.combat, player: $event.player, serial: $serial}

- rule: damage-about-to-be-dealt
  when:
    - event: {event: {deals_damage: $source, to: $to, whole: $event}}
    - moment: proposed
  then:
    - occurs: {event: $event, form: "= but(recast($event, 'dealt_damage', $to), 'source', $source)"}
    - occurs: {event: $event, form: "= recast($event, 'deals_total_damage', $source)"}
