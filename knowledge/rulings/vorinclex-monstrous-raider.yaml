- version: 1

- rule: vorinclex-who-puts-them
  ruling: {card: "Vorinclex, Monstrous Raider", date: 2021-02-05}
  cites: [122.6, 614.1a]
  says: Who puts the counters decides whether they are doubled or halved, not whose permanent gets them.
  explains: [replaces: {source: $it, event: {counters_put: $holder, whole: $event}}]
  when:
    - name: {object: $it, name: "Vorinclex, Monstrous Raider"}
    - each: {of: {controller_of: $holder}, in: null, is: $player}
    - test: $player != $event.player

- rule: vorinclex-entering-counters
  ruling: {card: "Vorinclex, Monstrous Raider", date: 2021-02-05}
  cites: 122.6a
  says: The counters that a permanent enters with are put by its controller, unless the effect names a player.
  explains: [replaces: {source: $it, event: {counters_put: $holder, whole: $event}}]
  when:
    - name: {object: $it, name: "Vorinclex, Monstrous Raider"}
    - entering: $holder

- rule: vorinclex-order-is-chosen
  ruling: {card: "Vorinclex, Monstrous Raider", date: 2021-02-05}
  cites: 616.1
  says: With several effects on the number of counters, the permanent's controller orders them, whoever controls the effects.
  explains: [orders_replacements: {event: $event}]
  when:
    - name: {object: $it, name: "Vorinclex, Monstrous Raider"}
    - replaces: {source: $it, event: $event}
    - replaces: {source: $other, event: $event}
    - test: $other != $it
