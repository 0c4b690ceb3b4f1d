- version: 1

- {words: ability, are: {rooted: rooted, "thrift(mana)": thrift $thrift}}
- {phrase: keyword, reads: {rooted: rooted}}
- {fact: stays_home, fields: [object], says: $object stays home}

- rule: rooted-stays-home
  cites: 999.1
  says: A rooted creature stays home.
  when: [ability: {object: $object, ability: rooted}]
  then: [stays_home: $object]

- rule: home-bodies-do-not-attack
  cites: 999.1
  says: A creature that stays home can't attack.
  when: [attacking_with: $object, stays_home: $object]
  then: [forbidden: {subject: $object, reason: it stays home}]

- rule: thrift
  cites: 999.2
  says: Thrift offers the mana cost, less what it names.
  when: [casts_with: {card: $card, ability: {thrift: $off}}, mana_cost: {object: $card, mana: $cost}]
  then: [offers: {card: $card, option: thrift, alternative: [mana: "= mana_less($cost, $off)"]}]

- {define: homely, kind: filter, when: [stays_home: $it]}

- rule: oak-ruling
  ruling: {card: Old Oak, date: 2020-01-02}
  says: It never leaves.
  explains: [stays_home: $it]
  when: [name: {object: $it, name: Old Oak}]

- {card: Old Oak, cost: "{2}{G}", type_line: Creature — Treefolk, power: 2, toughness: 5, text: Rooted}
- {card: Spare Change, cost: "{3}{R}", types: [Sorcery], abilities: [thrift: "{G}{R}", spell: [gain_life: 2]]}
