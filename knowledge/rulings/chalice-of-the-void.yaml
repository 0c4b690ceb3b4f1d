- version: 1

- rule: chalice-xx-is-twice-x
  ruling: {card: Chalice of the Void, date: 2021-03-19}
  cites: 107.3a
  says: Each of its two X symbols is paid, so it costs twice the chosen X.
  explains: [base_cost: _]
  when:
    - casting: {spell: $spell, context: $context}
    - name: {object: $spell, name: Chalice of the Void}
    - cost_part: {instruction: {mana: "{X}{X}"}}
    - test: $context.x > 0

- rule: chalice-counters-matter-as-cast
  ruling: {card: Chalice of the Void, date: 2021-03-19}
  cites: 603.2
  says: Its counters are compared only as the spell is cast; changing them afterwards changes nothing.
  explains: [resolves: {context: $context}]
  when:
    - match: {value: $context.event, is: {cast: $spell}}
    - name: {object: $context.self, name: Chalice of the Void}
    - amount: {of: {counters: charge, of: self}, in: $context, is: $now}
    - not: {mana_value: {object: $spell, amount: $now}}

- rule: chalice-late-counters-catch-nothing
  ruling: {card: Chalice of the Void, date: 2021-03-19}
  cites: 603.2
  says: Its counters are compared only as the spell is cast; coming to match it afterwards does not counter it.
  explains: [resolves: {object: $spell}]
  when:
    - happened: {word: cast, event: {cast: $spell, serial: $cast}}
    - name: {object: $chalice, name: Chalice of the Void}
    - zone: {object: $chalice, zone: battlefield}
    - happened: {event: $change}
    - test: $change.kind == 'charge' and subject($change) == $chalice and $change.serial > $cast
    - amount: {of: {counters: charge, of: $chalice}, in: null, is: $now}
    - mana_value: {object: $spell, amount: $now}

- rule: chalice-on-zero
  ruling: {card: Chalice of the Void, date: 2021-03-19}
  cites: 202.3a
  says: With no charge counters it counters spells of mana value 0, which includes face-down ones.
  explains: [triggered: {source: $chalice}]
  when:
    - name: {object: $chalice, name: Chalice of the Void}
    - not: {counters: {holder: $chalice, kind: charge}}

- rule: chalice-gone-before-casting-ends
  ruling: {card: Chalice of the Void, date: 2021-03-19}
  cites: 601.2i
  says: It must still be on the battlefield when casting is complete, so it does not trigger if it paid for the spell.
  explains: [near_miss: {source: $chalice, form: {cast: $spell}}]
  when:
    - name: {object: $chalice, name: Chalice of the Void}
    - timestamp: {object: $spell, time: $began}
    - happened: {word: leaves, event: {leaves: $chalice, serial: $left}}
    - test: $left > $began

- rule: chalice-gone-after-triggering
  ruling: {card: Chalice of the Void, date: 2021-03-19}
  cites: 113.7a
  says: Once it has triggered, the spell is countered even if the Chalice has left.
  explains: [resolves: {context: $context}]
  when:
    - match: {value: $context.event, is: {cast: _}}
    - name: {object: $context.self, name: Chalice of the Void}
    - was_in: {object: $context.self, zone: battlefield}
