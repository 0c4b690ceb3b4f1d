# Base sizes, the links of tokens, and what a permanent keeps.
- version: 2

- sentence: some effect defines or sets a size
  if: [exists: [any: [layer_effect: {layer: 7a}, layer_effect: {layer: 7b}]]]
- sentence: by rule the base power of $object is $n
  then: [rule_alters: {object: $object, characteristic: unboosted_power, how: set, value: $n}]
- sentence: by rule the base toughness of $object is $n
  then: [rule_alters: {object: $object, characteristic: unboosted_toughness, how: set, value: $n}]
- sentence: $source has just created $token, and has an ability that refers to its tokens
  if:
    - event: {event: {moves: _, created: yes, to: battlefield, becomes: $token, source: $source, whole: $an_event}}
    - test: $source
    - exists: [ability: {object: $source, ability: $ability}, test: "within($ability, 'created_with')"]
- sentence: that lets the controller of $object end it for $cost
  then:
    - alters:
        effect: $the_layered
        object: $object
        characteristic: ability
        how: add
        value: {special: $cost, do: [end_effect], keyword: end}
        id: [2, $the_time, = text($the_layered), $the_place]
        place: $the_place
- sentence: $spell says that no copy of it can be made
  if: [ability: {object: $spell, ability: {cant: $events}}, member: {of: $events, is: {copied: self}}]
- sentence: a lasting copy of $original would have the values $face
  if: [each: {of: {copied_face: $original}, in: null, is: $values}, let: {$face: "= but($values, 'copied', 'yes')"}]
- sentence: the instruction is for $object alone to explore $n times
  if:
    - doing: {instruction: $an_instruction, context: $its}
    - test: not $its.doubled
    - any:
        - [match: {value: $an_instruction, is: {explore: $things}}, let: {$n: 1}]
        - match: {value: $an_instruction, is: {replaced_action: {explore: $things}, times: $n}}
    - collect: {of: $x, where: [each: {of: $things, in: $its, is: $x}], is: [$object]}
- sentence: $effect has $object explore $n times instead
  then: [rewrites: {with: $effect, instruction: {replaced_action: {explore: {each: {is: $object}}}, times: $n, first: []}}]
- sentence: the instruction is for $object alone to do $action, which is to connive, after $steps
  if:
    - doing: {instruction: $an_instruction, context: $its}
    - test: not $its.doubled
    - any:
        - [match: {value: $an_instruction, is: {connive: $things}}, let: {$action: $an_instruction, $steps: []}]
        - match: {value: $an_instruction, is: {replaced_action: {connive: $things, whole: $action}, first: $steps}}
    - collect: {of: $x, where: [each: {of: $things, in: $its, is: $x}], is: [$object]}
- sentence: $effect has its controller draw between $steps and $action
  then:
    - rewrites:
        with: $effect
        instruction: {replaced_action: $action, times: 1, first: [{do: $steps}, {draw: 1, by: $effect_context.you}]}
