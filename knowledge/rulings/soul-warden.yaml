- version: 1

- rule: soul-warden-animation-is-not-entering
  ruling: {card: Soul Warden, date: 2004-10-04}
  cites: 603.6a
  says: A permanent that turns into a creature has not entered, so it gives no life.
  explains: [resolves: {object: $top}]
  when:
    - name: {object: $it, name: Soul Warden}
    - zone: {object: $it, zone: battlefield}
    - stacked: {object: $top, instructions: $instructions}
    - member: {of: "= joined(within($instructions, 'add_types'), within($instructions, 'set_types'))", is: $change}
    - test: "'Creature' in listed(subject($change))"

- rule: soul-warden-sees-companions
  ruling: {card: Soul Warden, date: 2004-10-04}
  cites: 603.6a
  says: It does not trigger for itself, but does for each creature that enters together with it.
  explains: [triggered: {source: $it}]
  when:
    - name: {object: $it, name: Soul Warden}
    - event: {event: {moves: _, becomes: $it}}

- rule: soul-warden-two-see-each-other
  ruling: {card: Soul Warden, date: 2005-08-01}
  cites: 603.6a
  says: Two that enter together each trigger for the other.
  explains: [triggered: {source: $it, context: $context}]
  when:
    - name: {object: $it, name: Soul Warden}
    - event: {event: {moves: _, becomes: $it}}
    - match: {value: $context.event, is: {enters: $other}}
    - name: {object: $other, name: Soul Warden}
