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
