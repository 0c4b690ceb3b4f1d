# The clause that a judge would cite for a step, where the rule that makes the step serves several.
- version: 2

- {rule: in-layer-2, cites: 613.1b, says: Control changes in layer 2., explains: [applying: {layer: "2"}]}
- {rule: in-layer-4, cites: 613.1d, says: Types change in layer 4., explains: [applying: {layer: "4"}]}
- {rule: in-layer-5, cites: 613.1e, says: Colors change in layer 5., explains: [applying: {layer: "5"}]}
- {rule: in-layer-6, cites: 613.1f, says: Abilities are added and removed in layer 6., explains: [applying: {layer: "6"}]}
- {rule: in-layer-7a, cites: 613.4a, says: Abilities that define a size apply in layer 7a., explains: [applying: {layer: 7a}]}
- {rule: in-layer-7b, cites: 613.4b, says: Effects that set a size apply in layer 7b., explains: [applying: {layer: 7b}]}

- rule: types-are-kept
  cites: 205.1b
  says: An effect that adds a type leaves the others.
  explains: [applying: {layer: "4", ability: $ability}]
  when: [test: "'add_types' in heads($ability.with)"]

- rule: the-later-effect-prevails
  cites: 613.9
  says: When one effect grants an ability and another removes it, the one that applies last prevails.
  explains: [erased: {object: $object, characteristic: ability, value: $ability}]
  when: [face: {object: $object, face: $face}, test: is_keyword(head($ability)) and $ability not in listed($face.abilities)]

- rule: subtypes-follow-the-dash
  cites: 205.3b
  says: Each word after the dash of a type line is a subtype.
  explains: [is_so: {object: $object, word: $word}]
  when: [face: {object: $object, face: $face}, test: title($word) in listed($face.subtypes)]

- rule: x-counts-on-the-stack
  cites: 202.3e
  says: X adds to a mana value only while the object is on the stack.
  explains: [mana_value: $object]
  when: [mana_cost: {object: $object, mana: $cost}, $cost has an X in it]

- rule: a-step-begins
  cites: 603.2b
  says: As a step begins, the abilities that wait for it trigger.
  explains: [triggered: {context: {self: _, event: {step: _}}}]

- rule: checked-as-attackers-are-declared
  cites: 508.2a
  says: An ability that waits for an attack looks at the creature only as it is declared.
  explains: [near_miss: {form: {attacks: _}}]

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
