- version: 1

- rule: grand-arbiter-both-colors
  ruling: {card: Grand Arbiter Augustin IV, date: 2006-05-01}
  cites: 601.2f
  says: A spell that is both white and blue gets both reductions.
  explains: [cost_change: {source: $it, id: $id, how: less}]
  when:
    - name: {object: $it, name: Grand Arbiter Augustin IV}
    - cost_change: {source: $it, id: $other, how: less}
    - test: $other != $id
