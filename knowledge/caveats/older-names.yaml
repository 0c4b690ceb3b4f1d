# Version-1 files may conclude a doubt under one of these names, each of which was heeded at one question.
- version: 1

- rule: doubt-under-an-older-name
  when:
    - any:
        - beyond_the_rules: {object: $object, part: $part}
        - unread_production: {object: $object, part: $part}
        - unread_resolution: {object: $object, part: $part}
        - unread_answer: {object: $object, part: $part}
        - [unknown_option: _, unread_option: {object: $object, part: $part}]
        - [consulted: read triggered, may_have_triggered: {object: $object, part: $part}]
        - [consulted: read forbidden, unread_restriction: {object: $object, part: $part}]
        - [consulted: read total_cost, unread_cost: {object: $object, part: $part}]
        - [consulted: uses, unread_card: {object: $object, part: $part}]
        - [consulted: uses, unplayed_layout: {object: $object, part: $part}]
        - [recalling: stack, unread_on_stack: {object: $object, part: $part}]
        - [unaimed: _, discount_for_targets: {object: $object, part: $part}]
  then:
    - doubt: {object: $object, part: $part}
