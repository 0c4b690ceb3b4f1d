- version: 1

- rule: mana-reflection-needs-the-tap-symbol
  ruling: {card: Mana Reflection, date: 2020-08-07}
  cites: 106.12
  says: Only a mana ability with {T} in its cost taps a permanent for mana, so other mana abilities are not doubled.
  explains: [would_add: {event: {produces: $source, tapped: null, player: $player}}]
  when:
    - name: {object: $it, name: Mana Reflection}
    - zone: {object: $it, zone: battlefield}
    - controller: {object: $it, player: $player}
    - adding: {context: $context}
    - test: $context.event == null
    - any: [zone: {object: $source, zone: battlefield}, was_in: {object: $source, zone: battlefield}]

- rule: mana-reflection-leaves-triggers-alone
  ruling: {card: Mana Reflection, date: 2020-08-07}
  cites: [106.12b, 605.1b]
  says: The extra mana from a trigger on tapping for mana is not doubled.
  explains: [would_add: {event: {produces: _, player: $player}}]
  when:
    - name: {object: $it, name: Mana Reflection}
    - zone: {object: $it, zone: battlefield}
    - controller: {object: $it, player: $player}
    - adding: {context: $context}
    - test: head($context.event) == 'tapped_for_mana'

- rule: mana-reflection-keeps-riders
  ruling: {card: Mana Reflection, date: 2020-08-07}
  cites: 106.6a
  says: The added mana comes from the tapped permanent, so all of it carries that permanent's limits and bonuses.
  explains: [replaces: {source: $it, event: {produces: _, origin: $origin}}]
  when:
    - name: {object: $it, name: Mana Reflection}
    - test: $origin.spend_only or $origin.on_spend

- rule: mana-reflection-stacks
  ruling: {card: Mana Reflection, date: 2020-08-07}
  cites: [614.5, 616.1f]
  says: Each one doubles again, so two give four times the mana and three give eight.
  explains: [replaces: {source: $it, event: $event}]
  when:
    - name: {object: $it, name: Mana Reflection}
    - replaces: {source: $other, event: $event}
    - name: {object: $other, name: Mana Reflection}
    - test: $other != $it
