- version: 1

- rule: chandra-artisan-combat-damage-at-once
  ruling: {card: "Chandra, Fire Artisan", date: 2019-05-03}
  cites: 510.2
  says: Combat damage from several creatures at once removes her counters in one go, so she triggers once.
  explains: [triggered: {source: $chandra}]
  when:
    - name: {object: $chandra, name: "Chandra, Fire Artisan"}
    - count: {where: [event: {event: {deals_damage: _, to: $chandra, combat: yes}}], is: $n}
    - test: $n > 1

- rule: chandra-artisan-deals-damage-after-leaving
  ruling: {card: "Chandra, Fire Artisan", date: 2019-05-03}
  cites: 113.7a
  says: When her last counter is removed she still deals the damage, though she has left the battlefield.
  explains: [resolves: {context: $context}]
  when:
    - match: {value: $context.event, is: {counters_removed: $chandra}}
    - name: {object: $chandra, name: "Chandra, Fire Artisan"}
    - test: $chandra == $context.self
    - was_in: {object: $chandra, zone: battlefield}
    - not: {counters: {holder: $chandra, kind: loyalty}}

- rule: chandra-artisan-any-removal-counts
  ruling: {card: "Chandra, Fire Artisan", date: 2019-05-03}
  cites: [120.3c, 606.4]
  says: Damage, the cost of her last ability and effects all remove loyalty counters, and so trigger her.
  explains: [triggered: {source: $chandra, context: $context}]
  when:
    - name: {object: $chandra, name: "Chandra, Fire Artisan"}
    - match: {value: $context.event, is: {counters_removed: $chandra}}

- rule: chandra-artisan-leaving-removes-nothing
  ruling: {card: "Chandra, Fire Artisan", date: 2019-05-03}
  cites: 122.2
  says: Merely leaving the battlefield removes no counters, so she does not trigger.
  explains: [near_miss: {source: $chandra, form: {leaves: $chandra}}]
  when:
    - name: {object: $chandra, name: "Chandra, Fire Artisan"}

- rule: chandra-artisan-keeps-timing
  ruling: {card: "Chandra, Fire Artisan", date: 2019-05-03}
  cites: [117.1a, 305.2]
  says: The cards that she exiles keep their usual timing, and a land still needs a land play.
  explains: [forbidden: {reason: $reason}]
  when:
    - test: >-
        $reason in ('it can be cast only when a sorcery could', "a land can't be played now",
        'no land play is left this turn')
    - any: [casting: {card: $card}, intends: {card: $card}]
    - effect: {ability: {may_play: _}, context: $context}
    - name: {object: $context.self, name: "Chandra, Fire Artisan"}
    - entry: {of: $context.became, key: _, is: $card}

- rule: chandra-artisan-cast-once
  ruling: {card: "Chandra, Fire Artisan", date: 2019-05-03}
  cites: 400.7
  says: A card that was cast has left exile, so her permission does not let it be cast again.
  explains: [forbidden: {subject: $card}]
  when:
    - intends: {card: $card}
    - not: {permitted: $card}
    - effect: {ability: {may_play: _}, context: $context}
    - name: {object: $context.self, name: "Chandra, Fire Artisan"}
    - entry: {of: $context.became, key: _, is: $exiled}
    - became: {object: $exiled, new: $spell}
    - cast_from: {object: $spell, zone: exile}
    - each: {of: {later_selves: $spell}, in: null, is: $card}
