- version: 1

# An effect that is only supposed has no object to be its source. This stands in: a source with a controller and nothing more.
- {define: effect_of, kind: things, when: [seat: $value], gives: $term}
- {define: controller, kind: filter, when: [test: $it.effect_of, matches: {thing: $it.effect_of, filter: $value}]}
- define: controller_of
  kind: things
  when: [each: {of: $value, is: $source}, test: $source.effect_of]
  gives: $source.effect_of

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
    - count: {where: [test: $damage.spills_if, exists: {holds: {condition: $damage.spills_if, in: $dealing}}], is: $spills}
  then:
    - proposes:
        event:
          {deals_damage: $source, to: $to, amount: $n, unpreventable: $damage.unpreventable, player: $source.effect_of,
           spills: = 'yes' if $spills else null}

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

- rule: excess-damage
  cites: [120.4a, 120.10]
  says: Damage beyond what is lethal to a creature, or beyond a planeswalker's loyalty, is excess.
  when:
    - event: {event: {deals_damage: _, to: $object, whole: $event}}
    - any: [moment: before, test: $event.spills]
    - min:
        of: $enough
        where:
          - any:
              - - type: {object: $object, type: Creature}
                - toughness: {object: $object, amount: $toughness}
                - sum: {of: $n, where: [damage: {object: $object, amount: $n}], is: $marked}
                - count:
                    where: [event: {event: {deals_damage: $by, to: $object}}, ability: {object: $by, ability: deathtouch}]
                    is: $deadly
                - let: {$enough: "= max(min($toughness - $marked, 1) if $deadly else $toughness - $marked, 0)"}
              - [type: {object: $object, type: Planeswalker}, counters: {holder: $object, kind: loyalty, amount: $enough}]
        is: $lethal
    - sum: {of: $n, where: [event: {event: {deals_damage: _, to: $object, amount: $n}}], is: $total}
    - test: $total > $lethal
  then:
    - excess: {event: $event, object: $object, amount: = $total - $lethal}

- rule: excess-goes-to-the-controller
  cites: 120.4a
  says: Where an effect says so, the excess is dealt to the controller, before any other replacement applies.
  when:
    - event: {event: {deals_damage: $source, spills: yes, amount: $dealt, whole: $event}}
    - excess: {event: $event, object: $object, amount: $n}
    - controller: {object: $object, player: $player}
  then:
    - replaces:
        event: $event
        source: $source
        id: excess
        rank: 0
        becomes: = but($event, 'amount', $dealt - $n, 'spills', null) if $dealt > $n else null
        also: = but($event, 'to', $player, 'amount', $n, 'spills', null)

- rule: earlier-excess-is-forgotten
  when: [event: {event: {deals_damage: _, to: $object}}, last_excess: $object]
  then: [drops: {fact: {last_excess: $object}}]

- rule: excess-is-remembered
  when: [excess: {object: $object, amount: $n}]
  then: [adds: {fact: {last_excess: $object, amount: $n}}]

- rule: dealt-excess-damage
  cites: 120.10
  says: An ability may watch for a permanent being dealt excess damage, by all sources together.
  when:
    - last_excess: {object: $object, amount: $n}
    - moment: after
    - min: {of: $at, where: [event: {event: {deals_damage: _, to: $object, serial: $at}}], is: $serial}
    - event: {event: {deals_damage: _, serial: $serial, whole: $event}}
    - held_by: {object: $object, player: $player}
  then:
    - occurs:
        event: $event
        form: {dealt_excess_damage: $object, amount: $n, combat: $event.combat, player: $player, serial: $serial}

- define: excess_damage
  kind: amount
  when: [sum: {of: $amount, where: [each: {of: $value, is: $x}, last_excess: {object: $x, amount: $amount}], is: $n}]
  gives: $n
