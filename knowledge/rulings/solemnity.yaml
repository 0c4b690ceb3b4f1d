- version: 1

- rule: solemnity-removes-nothing
  ruling: {card: Solemnity, date: 2017-07-14}
  cites: 614.17
  says: Counters that are already there stay.
  explains: [counters: {holder: $holder, kind: $kind}]
  when:
    - name: {object: $it, name: Solemnity}
    - zone: {object: $it, zone: battlefield}
    - any:
        - seat: $holder
        - - zone: {object: $holder, zone: battlefield}
          - type: {object: $holder, type: $type}
          - test: "$type in ('Artifact', 'Creature', 'Enchantment', 'Land')"

- rule: solemnity-entering-counters
  ruling: {card: Solemnity, date: 2017-07-14}
  cites: [122.6, 614.17]
  says: It also stops the counters that a permanent would enter with.
  explains: [impossible: {event: {counters_put: $holder, kind: $kind, whole: $event}}]
  when:
    - name: {object: $it, name: Solemnity}
    - zone: {object: $it, zone: battlefield}
    - entering: $holder

- rule: solemnity-cost-cannot-be-paid
  ruling: {card: Solemnity, date: 2017-07-14}
  cites: 614.17b
  says: A cost that puts counters on such a permanent can't be paid.
  explains: [impossible: {event: {counters_put: _, by_effect: no}}]
  when:
    - name: {object: $it, name: Solemnity}
    - zone: {object: $it, zone: battlefield}

- rule: solemnity-not-as-it-enters
  ruling: {card: Solemnity, date: 2017-07-14}
  cites: 614.17d
  says: A permanent that enters together with it still gets its counters.
  explains: [event: {event: {counters_put: $holder}}]
  when:
    - name: {object: $card, name: Solemnity}
    - event: {event: {moves: $card, to: battlefield}}
    - event: {event: {moves: _, to: battlefield, becomes: $holder}}

- rule: solemnity-wither
  ruling: {card: Solemnity, date: 2017-07-14}
  cites: [120.3d, 702.80a]
  says: Wither damage leaves neither counters nor damage on a creature, though it still counts as dealt.
  explains: [event: {event: {deals_damage: $source, to: $creature}}]
  when:
    - name: {object: $it, name: Solemnity}
    - zone: {object: $it, zone: battlefield}
    - type: {object: $creature, type: Creature}
    - ability: {object: $source, ability: wither}

- rule: solemnity-infect
  ruling: {card: Solemnity, date: 2017-07-14}
  cites: [120.3b, 120.3d]
  says: Infect damage gives no counters, costs no life and marks no damage, though it still counts as dealt.
  explains: [event: {event: {deals_damage: $source, to: $to}}]
  when:
    - name: {object: $it, name: Solemnity}
    - zone: {object: $it, zone: battlefield}
    - ability: {object: $source, ability: infect}
    - any: [seat: $to, type: {object: $to, type: Creature}]

- rule: solemnity-other-zones
  ruling: {card: Solemnity, date: 2017-07-14}
  cites: 109.2
  says: Cards outside the battlefield, such as suspended ones, still get counters.
  explains: [event: {event: {counters_put: $card}}]
  when:
    - name: {object: $it, name: Solemnity}
    - zone: {object: $it, zone: battlefield}
    - any:
        - [zone: {object: $card, zone: $zone}, test: $zone != 'battlefield']
        - [event: {event: {moves: _, to: $zone, becomes: $card}}, test: $zone != 'battlefield']

- rule: solemnity-cumulative-upkeep
  ruling: {card: Solemnity, date: 2017-07-14}
  cites: 702.24a
  says: Cumulative upkeep adds no age counter, so only those already there are paid for, which may be none.
  explains: [impossible: {event: {counters_put: _, kind: age}}]
  when:
    - name: {object: $it, name: Solemnity}
    - zone: {object: $it, zone: battlefield}

- rule: solemnity-tribute
  ruling: {card: Solemnity, date: 2017-07-14}
  cites: [702.104b, 614.17b]
  says: Tribute can't be paid, even by an opponent who would like to.
  explains: [triggered: {source: $new, context: $context}]
  when:
    - name: {object: $it, name: Solemnity}
    - zone: {object: $it, zone: battlefield}
    - match: {value: $context.event, is: {enters: $new}}
    - ability: {object: $new, ability: {tribute: _}}
