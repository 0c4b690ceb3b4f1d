- version: 2

- rule: affected-player-orders-replacements
  cites: 616.1
  says: Where several effects could replace an event, the affected player applies one, and then looks again.
  when:
    - $event would be replaced at rank $rank
    - $rank is not 3
    - $event affects $player
  then:
    - $player picks the order of the effects of rank $rank that replace $event
