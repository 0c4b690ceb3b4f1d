- version: 1

- rule: tap-symbol
  cites: 107.5
  says: The tap symbol in a cost means tapping this permanent.
  when: [doing: {instruction: {tap_symbol: _}, context: $context}]
  then: [proposes: {event: {becomes_tapped: $context.self, player: $context.actor}}]

- rule: tap-symbol-needs-untapped
  cites: 107.5
  says: A permanent that is already tapped can't pay the tap symbol.
  when:
    - any:
        - [activating: {object: $object, ability: $ability}, test: "'tap_symbol' in listed($ability.cost)"]
        - [doing: {instruction: {tap_symbol: _}, context: $context}, let: {$object: $context.self}]
    - any: [tapped: $object, not: {zone: {object: $object, zone: battlefield}}]
  then:
    - forbidden: {subject: $object, reason: "it can't be tapped to pay {T}"}

- rule: untap-symbol
  cites: 107.6
  says: The untap symbol in a cost means untapping this permanent.
  when: [doing: {instruction: {untap_symbol: _}, context: $context}]
  then: [proposes: {event: {becomes_untapped: $context.self, player: $context.actor}}]

- rule: untap-symbol-needs-tapped
  cites: 107.6
  says: A permanent that is already untapped can't pay the untap symbol.
  when:
    - doing: {instruction: {untap_symbol: _}, context: $context}
    - not: [tapped: $context.self, zone: $context.self]
  then:
    - forbidden: {subject: $context.self, reason: "it is not tapped, so it can't pay {Q}"}

- rule: x-is-zero-when-not-paid
  cites: 107.3b
  says: When a spell is cast without paying a cost that has X in it, X must be 0.
  when:
    - casting: {spell: $spell, context: $context}
    - test: $context.x > 0
    - mana_cost: {object: $spell, mana: $cost}
    - test: "'X' in mana_symbols($cost)"
    - not: [cost_part: {instruction: $part}, test: "'X' in mana_symbols($part.mana) or 'X' in words($part)"]
  then:
    - forbidden: {subject: $spell, reason: X must be 0}
    - unpayable: {spell: $spell, reason: X must be 0}
