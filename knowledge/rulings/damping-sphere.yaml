- version: 1

- rule: damping-sphere-order-is-chosen
  ruling: {card: Damping Sphere, date: 2018-04-27}
  cites: [616.1, 614.5]
  says: With other replacements on the same mana, its player picks one, looks again, and applies none twice.
  explains: [replaces: {source: $it, event: $event}]
  when:
    - name: {object: $it, name: Damping Sphere}
    - in_force: {source: $other, ability: {if_produces: {tapped_for_mana: _, whole: $pattern}}, context: $context}
    - test: $other != $it
    - holds: {condition: {fits: "= recast($event, 'tapped_for_mana', $event.produces)", pattern: $pattern}, in: $context}

- rule: damping-sphere-counts-earlier-spells
  ruling: {card: Damping Sphere, date: 2018-04-27}
  cites: 601.2f
  says: Spells cast this turn before it arrived are counted, itself included.
  explains: [cost_change: {source: $it}]
  when:
    - name: {object: $it, name: Damping Sphere}
    - casting: {player: $player}
    - timestamp: {object: $it, time: $arrived}
    - happened: {word: cast, event: {cast: _, player: $player, serial: $cast}}
    - test: $cast < $arrived

- rule: damping-sphere-increase-before-reduction
  ruling: {card: Damping Sphere, date: 2018-04-27}
  cites: 601.2f
  says: Its increase is added to the mana cost or alternative cost first, and reductions come off afterwards.
  explains: [cost_change: {source: $it}]
  when:
    - name: {object: $it, name: Damping Sphere}
    - any: [cost_change: {how: less}, [uses: {alternative: $cost}, test: $cost != null]]
