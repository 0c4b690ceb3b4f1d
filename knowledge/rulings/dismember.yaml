- version: 1

- rule: dismember-keeps-its-color
  ruling: {card: Dismember, date: 2011-06-01}
  cites: 202.2d
  says: It is black even when life was paid for its Phyrexian symbols.
  explains: [is_so: {object: $it, word: black}]
  when:
    - name: {object: $it, name: Dismember}

- rule: dismember-mana-value
  ruling: {card: Dismember, date: 2011-06-01}
  cites: 202.3g
  says: Each Phyrexian symbol adds one to its mana value.
  explains: [mana_value: $it]
  when:
    - name: {object: $it, name: Dismember}
