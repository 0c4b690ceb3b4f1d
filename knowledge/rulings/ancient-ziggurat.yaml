- version: 1

- rule: ancient-ziggurat-pays-any-part
  ruling: {card: Ancient Ziggurat, date: 2009-02-01}
  cites: [106.6, 601.2f]
  says: Its mana can go to any part of a creature spell's total cost, such as kicker or an alternative cost.
  explains: [event: {event: {spends: _, origin: $origin, for: {cast: $spell}}}]
  when:
    - name: {object: $origin.source, name: Ancient Ziggurat}
    - cast_with: {object: $spell, option: $option}
