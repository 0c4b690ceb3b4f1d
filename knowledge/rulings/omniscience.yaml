- version: 1

- rule: omniscience-x-is-zero
  ruling: {card: Omniscience, date: 2018-07-13}
  cites: 107.3b
  says: A spell cast for free has X at 0.
  explains: [forbidden: $spell, total_cost: _]
  when:
    - name: {object: $it, name: Omniscience}
    - casting: {spell: $spell, player: $player}
    - zone: {object: $it, zone: battlefield}
    - controller: {object: $it, player: $player}
    - cast_from: {object: $spell, zone: hand}
    - uses: {alternative: []}
    - mana_cost: {object: $spell, mana: $mana}
    - test: "'{X}' in $mana"

- rule: omniscience-keeps-timing
  ruling: {card: Omniscience, date: 2018-07-13}
  cites: 117.1a
  says: A free spell is still cast only when its type allows.
  explains: [forbidden: $spell]
  when:
    - name: {object: $it, name: Omniscience}
    - casting: {spell: $spell, player: $player}
    - zone: {object: $it, zone: battlefield}
    - controller: {object: $it, player: $player}
    - not: {instant_timing: $spell}
    - not: {sorcery_moment: $player}

- rule: omniscience-additional-costs-remain
  ruling: {card: Omniscience, date: 2018-07-13}
  cites: 118.9d
  says: "Only the mana cost is waived: kicker may still be paid, and a required additional cost must be."
  explains: [total_cost: _]
  when:
    - name: {object: $it, name: Omniscience}
    - casting: {spell: $spell, player: $player}
    - zone: {object: $it, zone: battlefield}
    - controller: {object: $it, player: $player}
    - cast_from: {object: $spell, zone: hand}
    - uses: {alternative: []}
    - any:
        - [uses: {additional: $cost}, test: $cost]
        - in_force: {source: $spell, ability: {additional_cost: _, optional: null}}
