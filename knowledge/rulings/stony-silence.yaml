- version: 1

- rule: stony-silence-stops-mana-abilities
  ruling: {card: Stony Silence, date: 2017-03-14}
  cites: [602.5, 605.1a]
  says: Mana abilities are activated abilities, so artifacts can't be tapped for mana either.
  explains: [prohibited: {source: $it, form: {activated: _, mana_ability: yes}}]
  when:
    - name: {object: $it, name: Stony Silence}

- rule: stony-silence-battlefield-only
  ruling: {card: Stony Silence, date: 2017-03-14}
  cites: 109.2
  says: Abilities that an artifact card has in other zones, such as cycling, still work.
  explains: [total_cost: _]
  when:
    - name: {object: $it, name: Stony Silence}
    - zone: {object: $it, zone: battlefield}
    - activating: {object: $card}
    - type: {object: $card, type: Artifact}
    - not: {zone: {object: $card, zone: battlefield}}
