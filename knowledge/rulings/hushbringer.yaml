- version: 1

- rule: hushbringer-works-as-it-goes
  ruling: {card: Hushbringer, date: 2019-10-04}
  cites: [603.6a, 603.10a]
  says: Its own arrival or death triggers nothing, nor does that of a creature that comes or goes with it.
  explains: [suppressed: {source: $source, by: $it, form: $form}]
  when:
    - name: {object: $it, name: Hushbringer}
    - any: [event: {event: {moves: $it}}, event: {event: {moves: _, becomes: $it}}]

- rule: hushbringer-sacrifice-still-triggers
  ruling: {card: Hushbringer, date: 2019-10-04}
  cites: [603.2, 701.21a]
  says: A trigger on what made the creature die, such as sacrificing it, still goes off.
  explains: [triggered: {context: $context}]
  when:
    - name: {object: $it, name: Hushbringer}
    - zone: {object: $it, zone: battlefield}
    - match: {value: $context.event, is: {sacrificed: $dead}}
    - type: {object: $dead, type: Creature}

- rule: hushbringer-leaving-by-dying
  ruling: {card: Hushbringer, date: 2019-10-04}
  cites: [603.6c, 700.4]
  says: A leaves-the-battlefield trigger is stopped when the creature leaves by dying.
  explains: [suppressed: {by: $it, form: {leaves: _}}]
  when:
    - name: {object: $it, name: Hushbringer}

- rule: hushbringer-leaving-to-enter
  ruling: {card: Hushbringer, date: 2019-10-04}
  cites: [603.10a, 101.2]
  says: A trigger on a card leaving a zone is stopped when the card leaves to enter as a creature.
  explains: [suppressed: {by: $it, form: {moves: _, to: battlefield}}]
  when:
    - name: {object: $it, name: Hushbringer}
    - moment: before

- rule: hushbringer-from-anywhere
  ruling: {card: Hushbringer, date: 2019-10-04}
  cites: 603.6c
  says: A "from anywhere" trigger still goes off if it is the dying card's own, or if Hushbringer leaves at the same time.
  explains: [triggered: {source: $source, ability: $ability, context: $context}]
  when:
    - name: {object: $it, name: Hushbringer}
    - member: {of: $ability.whenever, is: {moves: _, to: graveyard, from: null}}
    - match: {value: $context.event, is: {moves: _, from: battlefield, serial: $serial}}
    - event: {event: {moves: $dead, serial: $serial}}
    - type: {object: $dead, type: Creature}
    - any: [zone: {object: $it, zone: battlefield}, event: {event: {moves: $it, from: battlefield}}]
