- version: 1

- rule: thalia-taxes-her-controller
  ruling: {card: "Thalia, Guardian of Thraben", date: 2018-03-16}
  cites: 601.2f
  says: Her own controller's noncreature spells cost more too.
  explains: [cost_change: {source: $it}]
  when:
    - name: {object: $it, name: "Thalia, Guardian of Thraben"}
    - controller: {object: $it, player: $player}
    - casting: {player: $player}
