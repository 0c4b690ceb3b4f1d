# Version-1 files may conclude a doubt under one of these names, each of which was heeded at one question.
- version: 1

- rule: older-name-for-a-doubt
  when:
    - any:
        - [beyond_the_rules: {object: $object, part: $part}, let: {$question: null}]
        - [unread_production: {object: $object, part: $part}, let: {$question: null}]
        - [unread_resolution: {object: $object, part: $part}, let: {$question: null}]
        - [unread_answer: {object: $object, part: $part}, let: {$question: null}]
        - [may_have_triggered: {object: $object, part: $part}, let: {$question: read triggered}]
        - [unread_restriction: {object: $object, part: $part}, let: {$question: read forbidden}]
        - [unread_cost: {object: $object, part: $part}, let: {$question: read total_cost}]
        - [unread_card: {object: $object, part: $part}, let: {$question: uses}]
        - [unplayed_layout: {object: $object, part: $part}, let: {$question: uses}]
        - [unread_on_stack: {object: $object, part: $part}, let: {$question: recalling}]
        - [discount_for_targets: {object: $object, part: $part}, let: {$question: unaimed}]
  then:
    - older_doubt: {object: $object, part: $part, question: $question}

- rule: doubt-under-an-older-name
  when:
    - older_doubt: {object: $object, part: $part, question: $question}
    - any:
        - test: $question == null
        - [consulted: $question]
        - [test: $question == 'recalling', recalling: stack]
        - [test: $question == 'unaimed', unaimed: _]
  then:
    - doubt: {object: $object, part: $part}
