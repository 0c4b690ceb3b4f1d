# The clause that a judge would cite for a step, where the rule that makes the step serves several.
- version: 2

- {rule: in-layer-2, cites: 613.1b, says: Control changes in layer 2., explains: [applying: {layer: "2"}]}
- {rule: in-layer-4, cites: 613.1d, says: Types change in layer 4., explains: [applying: {layer: "4"}]}
- {rule: in-layer-5, cites: 613.1e, says: Colors change in layer 5., explains: [applying: {layer: "5"}]}
- {rule: in-layer-6, cites: 613.1f, says: Abilities are added and removed in layer 6., explains: [applying: {layer: "6"}]}
- {rule: in-layer-7a, cites: 613.4a, says: Abilities that define a size apply in layer 7a., explains: [applying: {layer: 7a}]}
- {rule: in-layer-7b, cites: 613.4b, says: Effects that set a size apply in layer 7b., explains: [applying: {layer: 7b}]}

- rule: subtypes-follow-the-dash
  cites: 205.3b
  says: Each word after the dash of a type line is a subtype.
  explains: [is_so: {object: $object, word: $word}]
  when: [face: {object: $object, face: $face}, test: title($word) in listed($face.subtypes)]

- rule: an-alternative-cost-is-modified-too
  cites: 118.9d
  says: Increases, reductions and additional costs apply to an alternative cost as well.
  explains: [total_cost: {}]
  when:
    - uses: {alternative: $cost}
    - test: $cost != null
    - any: [cost_change: _, [cost_part: {place: $place}, test: "$place[0] != 0"]]

- rule: only-for-effects
  cites: 614.16
  says: What replaces an effect's making of tokens or counters also applies to those of a replacement effect.
  explains: [replaces: {ability: {if_would: $pattern}}]
  when: [test: $pattern.by_effect == 'yes']

- rule: types-are-kept
  cites: 205.1b
  says: An effect that adds a type leaves the others.
  explains: [applying: {layer: "4", ability: $ability}]
  when: [test: "'add_types' in heads($ability.with)"]

- rule: an-aura-resolves
  cites: 608.3c
  says: An Aura spell enters attached to its target.
  explains: [event: {event: {moves: _, from: stack, to: battlefield, attached_to: $host}}]
  when: [test: $host]
