- version: 1

- rule: mox-amber-one-mana
  ruling: {card: Mox Amber, date: 2018-04-27}
  cites: 106.3
  says: It adds one mana of one of the legends' colors, not one of each.
  explains: [would_add: {event: {produces: $it, mana: $mana}}]
  when:
    - name: {object: $it, name: Mox Amber}
    - would_add: {event: {produces: $it, mana: $other}}
    - test: $other != $mana

- rule: mox-amber-no-legend
  ruling: {card: Mox Amber, date: 2018-04-27}
  cites: 106.5
  says: With no legendary creature or planeswalker it can be tapped, but adds nothing.
  explains: [produces_nothing: $it, adds_nothing: $it]
  when:
    - name: {object: $it, name: Mox Amber}
    - zone: {object: $it, zone: battlefield}
    - controller: {object: $it, player: $player}
    - not:
        - supertype: {object: $legend, supertype: Legendary}
        - zone: {object: $legend, zone: battlefield}
        - controller: {object: $legend, player: $player}
        - any: [type: {object: $legend, type: Creature}, type: {object: $legend, type: Planeswalker}]

- rule: mox-amber-colorless-legends
  ruling: {card: Mox Amber, date: 2018-04-27}
  cites: [105.4, 106.5]
  says: Colorless legends give it no color, so it adds nothing.
  explains: [produces_nothing: $it, adds_nothing: $it]
  when:
    - name: {object: $it, name: Mox Amber}
    - zone: {object: $it, zone: battlefield}
    - controller: {object: $it, player: $player}
    - supertype: {object: $legend, supertype: Legendary}
    - zone: {object: $legend, zone: battlefield}
    - controller: {object: $legend, player: $player}
    - any: [type: {object: $legend, type: Creature}, type: {object: $legend, type: Planeswalker}]
