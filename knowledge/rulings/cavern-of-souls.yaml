- version: 1

- rule: cavern-of-souls-any-part-of-the-cost
  ruling: {card: Cavern of Souls, date: 2018-12-07}
  cites: [106.6, 601.2f]
  says: The spell can't be countered even if the Cavern's mana paid only an additional cost, such as kicker.
  explains: [event: {event: {spends: _, origin: $origin, for: {cast: $spell}}}]
  when:
    - name: {object: $origin.source, name: Cavern of Souls}
    - test: $origin.on_spend
    - cast_with: {object: $spell, option: kicker}
