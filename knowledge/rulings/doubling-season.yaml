- version: 1

- rule: doubling-season-entering-counters
  ruling: {card: Doubling Season, date: 2020-08-07}
  cites: [122.6, 614.16]
  says: The counters that a permanent enters with are doubled.
  explains: [replaces: {source: $it, event: {counters_put: $holder, whole: $event}}]
  when:
    - name: {object: $it, name: Doubling Season}
    - entering: $holder

- rule: doubling-season-loyalty
  ruling: {card: Doubling Season, date: 2020-08-07}
  cites: [306.5b, 606.4, 614.16]
  says: A planeswalker enters with twice the loyalty, but loyalty added as an ability's cost is not doubled.
  explains:
    - proposes: {event: {counters_put: $walker, kind: loyalty}}
    - replaces: {event: {counters_put: $walker, kind: loyalty}}
  when:
    - name: {object: $it, name: Doubling Season}
    - zone: {object: $it, zone: battlefield}
    - controller: {object: $it, player: $player}
    - controller: {object: $walker, player: $player}
    - any: [entering: $walker, doing: {instruction: {loyalty: _}}]

- rule: doubling-season-stacks
  ruling: {card: Doubling Season, date: 2020-08-07}
  cites: [614.5, 616.1f]
  says: Each one doubles again, so two give four times the tokens or counters and three give eight.
  explains: [replaces: {source: $it, event: $event}]
  when:
    - name: {object: $it, name: Doubling Season}
    - replaces: {source: $other, event: $event}
    - name: {object: $other, name: Doubling Season}
    - test: $other != $it
